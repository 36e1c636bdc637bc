#include "number.h"

#include "attributes.h"

opmint_dtype widen_for(PyObject *number, opmint_dtype so_far) {
  opmint_dtype dtype = PyBool_Check(number)    ? OPMINT_BOOL
                       : PyLong_Check(number)  ? OPMINT_INT64
                       : PyFloat_Check(number) ? OPMINT_FLOAT64
                                               : OPMINT_COMPLEX128;
  return dtype > so_far ? dtype : so_far;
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

// A dtype says nothing of its largest value, so a number overflows where it becomes what infinity
// or NaN does.
static bool overflows(double value, opmint_dtype dtype, const opmint_dtype_info *info) {
  if (fabs(value) <= 2 || isnan(value)) return false;
  if (info->kind == OPMINT_KIND_COMPLEX) dtype = info->size == 8 ? OPMINT_FLOAT32 : OPMINT_FLOAT64;
  uint64_t rounded = 0;
  uint64_t limit = 0;
  opmint_scalar_convert(opmint_scalar_float(value), dtype, &rounded);
  opmint_scalar_convert(opmint_scalar_float(copysign(isinf(value) ? NAN : INFINITY, value)), dtype,
                        &limit);
  return rounded == limit;
}

static bool fits(opmint_scalar scalar, opmint_dtype dtype) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (scalar.dtype == OPMINT_COMPLEX128) {
    return info->kind == OPMINT_KIND_COMPLEX && !overflows(scalar.as.complex128[0], dtype, info) &&
           !overflows(scalar.as.complex128[1], dtype, info);
  }
  if (!info->precision) return fits_integer(scalar, info);
  double value = 0;
  opmint_scalar_convert(scalar, OPMINT_FLOAT64, &value);
  return !overflows(value, dtype, info);
}

bool make_operand(PyObject *number, opmint_dtype dtype, number_operand *operand) {
  opmint_scalar scalar;
  if (!read_scalar(number, &scalar)) return false;
  // An integer past 64 bits has been rounded, perhaps into range.
  bool is_rounded = PyLong_Check(number) && scalar.dtype == OPMINT_FLOAT64;
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (!fits(scalar, dtype) || (is_rounded && !info->precision)) {
    return raise_error("ArgumentError", "%R does not fit %s; use cast", number, info->name);
  }
  opmint_scalar_convert(scalar, dtype, operand->element);
  operand->tensor = opmint_tensor_view(operand->element, dtype, 0, NULL);
  return true;
}
