#include "number.h"

#include "attributes.h"

static opmint_dtype own_dtype(PyObject *number) {
  if (PyBool_Check(number)) return OPMINT_BOOL;
  if (!PyLong_Check(number)) return PyFloat_Check(number) ? OPMINT_FLOAT64 : OPMINT_COMPLEX128;
  int overflow = 0;
  (void)PyLong_AsLongLongAndOverflow(number, &overflow);
  return overflow > 0 ? OPMINT_UINT64 : OPMINT_INT64;
}

static int width_rank(opmint_dtype dtype) {
  static const opmint_dtype order[] = {OPMINT_DTYPE_NONE, OPMINT_BOOL,    OPMINT_INT64,
                                       OPMINT_UINT64,     OPMINT_FLOAT64, OPMINT_COMPLEX128};
  int rank = 0;
  while (order[rank] != dtype) rank++;
  return rank;
}

opmint_dtype widen_for(PyObject *number, opmint_dtype so_far) {
  opmint_dtype dtype = own_dtype(number);
  return width_rank(dtype) > width_rank(so_far) ? dtype : so_far;
}

static bool fits_integer(opmint_scalar scalar, const opmint_dtype_info *info) {
  bool is_signed = info->kind == OPMINT_KIND_SIGNED;
  int bits = info->kind == OPMINT_KIND_BOOL ? 1 : 8 * info->size - is_signed;
  uint64_t largest = UINT64_MAX >> (64 - bits);
  if (scalar.dtype == OPMINT_UINT64) return scalar.as.uint64 <= largest;
  if (scalar.dtype == OPMINT_INT64) {
    int64_t value = scalar.as.int64;
    return value < 0 ? is_signed && ~(uint64_t)value <= largest : (uint64_t)value <= largest;
  }
  double value = scalar.as.float64;
  double limit = ldexp(1, bits);
  return value == trunc(value) && value < limit && value >= (is_signed ? -limit : 0);
}

// The bits of a number as an element of a float dtype, or as one part of a complex one.
static uint64_t rounded(double value, opmint_dtype dtype) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (info->kind == OPMINT_KIND_COMPLEX) dtype = info->size == 8 ? OPMINT_FLOAT32 : OPMINT_FLOAT64;
  uint64_t bits = 0;
  opmint_scalar_convert(opmint_scalar_float(value), dtype, &bits);
  return bits;
}

// A dtype says nothing of its largest value, so a number overflows where it becomes what infinity
// or NaN does.
static bool overflows(double value, opmint_dtype dtype) {
  if (fabs(value) <= 2 || isnan(value)) return false;
  return rounded(value, dtype) == rounded(copysign(isinf(value) ? NAN : INFINITY, value), dtype);
}

static bool rounds_to_zero(double value, opmint_dtype dtype) {
  return rounded(value, dtype) == rounded(copysign(0, value), dtype);
}

// Why a number cannot be an element of the dtype, or NULL if it can.
static const char *misfit(opmint_scalar scalar, opmint_dtype dtype) {
  static const char use_cast[] = "; use cast";
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (scalar.dtype == OPMINT_COMPLEX128 && info->kind != OPMINT_KIND_COMPLEX) return use_cast;
  if (!info->precision) return fits_integer(scalar, info) ? NULL : use_cast;
  double parts[2] = {0, 0};
  opmint_scalar_convert(scalar, OPMINT_COMPLEX128, parts);
  if (overflows(parts[0], dtype) || overflows(parts[1], dtype)) return use_cast;
  bool vanishes = (parts[0] != 0 || parts[1] != 0) && rounds_to_zero(parts[0], dtype) &&
                  rounds_to_zero(parts[1], dtype);
  return vanishes ? ", in which it would be 0; use cast" : NULL;
}

bool make_operand(PyObject *number, opmint_dtype dtype, number_operand *operand) {
  opmint_scalar scalar;
  if (!read_scalar(number, &scalar)) return false;
  // An integer past 64 bits has been rounded, perhaps into range.
  bool is_rounded = PyLong_Check(number) && scalar.dtype == OPMINT_FLOAT64;
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  const char *why =
      is_rounded && !info->precision ? ", nor any other integer dtype" : misfit(scalar, dtype);
  if (why) return raise_error("ArgumentError", "%R does not fit %s%s", number, info->name, why);
  opmint_scalar_convert(scalar, dtype, operand->element);
  operand->tensor = opmint_tensor_view(operand->element, dtype, 0, NULL);
  return true;
}
