#include "cli/cases/values.h"

#include <math.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static void add(value_list *list, opmint_scalar value) { list->values[list->count++] = value; }

static void add_floats(value_list *list, const double *values, size_t count) {
  for (size_t i = 0; i < count; i++) add(list, opmint_scalar_float(values[i]));
}

// With the low bits that the dtype holds.
static void add_integer(value_list *list, opmint_dtype dtype, uint64_t bits) {
  opmint_scalar stored;
  opmint_scalar value;
  if (dtype == OPMINT_BOOL) dtype = OPMINT_UINT8;  // any byte is a bool
  (void)opmint_scalar_convert(opmint_scalar_uint(bits), dtype, &stored.as);
  (void)opmint_scalar_read(&stored.as, dtype, &value);
  add(list, value);
}

static uint64_t next_bits(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return *state ^ *state >> 32;
}

// From -1 to 1.
static double next_fraction(uint64_t *state) {
  return (double)(next_bits(state) >> 11) * 0x1p-52 - 1;
}

static void add_special(value_list *list, opmint_dtype dtype) {
  static const double floats[] = {NAN, INFINITY, -INFINITY, -0.0, 0.0, 1.5, -2.5};
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (info->precision) {
    add_floats(list, floats, COUNT_OF(floats));
    return;
  }
  const int64_t signed_max = INT64_MAX >> (64 - 8 * info->size);
  const int64_t signeds[] = {signed_max, -signed_max - 1, -1, 0, 1, 2, -3};
  const int64_t unsigneds[] = {signed_max, 0, 1, 2, 128, 255, -1};
  for (size_t i = 0; i < COUNT_OF(signeds); i++)
    add_integer(list, dtype, (uint64_t)(info->kind == OPMINT_KIND_SIGNED ? signeds : unsigneds)[i]);
}

static void add_one_kind(value_list *list, double special) {
  const double values[] = {special, 1.5, -special, 0.0, -2.5};
  add_floats(list, values, COUNT_OF(values));
}

// Subnormals, and normal numbers whose sum or product is one.
static void add_subnormals(value_list *list, const opmint_dtype_info *info) {
  const double normal = ldexp(1, info->min_exponent);
  const double least = ldexp(normal, 1 - info->precision);
  const double values[] = {least,  -3 * least,    normal - least,  -normal / 2,
                           normal, -1.5 * normal, sqrt(normal) / 4};
  add_floats(list, values, COUNT_OF(values));
}

static void add_float_range(value_list *list, value_request request) {
  static const double edges[] = {
      0.5,     -0.99, 2.5,    127.5,          -128.5, 255.5,  256,     32768,  -32769.,   65504,
      65519.9, 65520, 0x1p31, -0x1.000002p31, 0x1p32, 0x1p63, -0x1p63, 0x1p64, 0x1.ffp127};
  const opmint_dtype_info *info = opmint_describe_dtype(request.dtype);
  const int top = 1 - info->min_exponent;
  const double largest = ldexp(2 - ldexp(1, 1 - info->precision), top);
  uint64_t state = (uint64_t)request.position + 1;
  for (size_t i = 0; i < COUNT_OF(edges); i++)
    add(list, opmint_scalar_float(fabs(edges[i]) < largest ? edges[i] : (double)i / 4));
  for (int i = 0; i < 48; i++) {
    // Functions change most near 1, so most exponents are small.
    const int exponent = i < 32 ? i / 2 - 7 : (int)(next_fraction(&state) * (top - 1));
    const double fraction = next_fraction(&state);
    add(list, opmint_scalar_float(ldexp(fraction + copysign(1, fraction), exponent)));
  }
  // Ties in the result's dtype, and a near tie that goes wrong if it is rounded twice.
  const double half = ldexp(1, -opmint_describe_dtype(request.result)->precision);
  const double rest[] = {largest, -largest, 1 + half, -1 - 3 * half,
                         1 + half + ldexp(1, 1 - info->precision)};
  add_floats(list, rest, COUNT_OF(rest));
}

static void add_integer_range(value_list *list, value_request request) {
  const int width = 8 * opmint_describe_dtype(request.dtype)->size;
  const int precision = opmint_describe_dtype(request.result)->precision;
  uint64_t state = (uint64_t)request.position + 1;
  for (int i = 0; i < 64; i++) {
    const uint64_t bits = next_bits(&state) >> (64 - width) >> i % width;
    add_integer(list, request.dtype, i % 3 ? bits : -bits);
  }
  const uint64_t high = (uint64_t)1 << (width - 2);
  const uint64_t half = precision ? high >> precision : 0;
  const uint64_t rest[] = {high, high + 1, high + half, high + 3 * half, high + half + 1};
  for (size_t i = 0; i < COUNT_OF(rest); i++) add_integer(list, request.dtype, rest[i]);
}

static void add_spread(value_list *list, value_request request, double centre, double spread) {
  uint64_t state = (uint64_t)request.position + 1;
  for (int i = 0; i < 61; i++)
    add(list, opmint_scalar_float(centre + spread * next_fraction(&state)));
}

// Their sum is exact and stays small, so that one lost term shows even in a narrow float.
static void add_cancelling(value_list *list, bool is_signed) {
  static const int values[] = {1, -2, 3, -1, 2, -4, 1};
  for (size_t i = 0; i < COUNT_OF(values); i++)
    add(list, opmint_scalar_int(is_signed || values[i] > 0 ? values[i] : -values[i]));
}

static void set_last(value_list *list, value_request request, bool is_signed) {
  const bool is_high = request.kind == VALUES_LAST_HIGH;
  list->has_last = true;
  if (request.result == OPMINT_BOOL || !is_signed) {
    add(list, opmint_scalar_int(!is_high));
    list->last = opmint_scalar_int(is_high);
    return;
  }
  // In a softmax, a larger one would turn all the others into zeros.
  const bool is_narrow = opmint_describe_dtype(request.dtype)->size == 1;
  const bool is_float = opmint_describe_dtype(request.dtype)->precision;
  const int size = request.is_for_rows && is_float ? 12 : is_narrow ? 100 : 1000;
  list->last = opmint_scalar_int(is_high ? size : -size);
}

static void add_float_values(value_list *list, value_request request) {
  const opmint_dtype_info *result = opmint_describe_dtype(request.result);
  switch (request.kind) {
    case VALUES_NANS: add_one_kind(list, NAN); break;
    case VALUES_INFINITIES: add_one_kind(list, INFINITY); break;
    case VALUES_ZEROS: add_one_kind(list, -0.0); break;
    case VALUES_SUBNORMAL:
      add_subnormals(list, opmint_describe_dtype(request.dtype));
      if (result->precision && request.result != request.dtype) add_subnormals(list, result);
      add_floats(list, (const double[]){0, 1, -0.25, 64}, 4);
      break;
    case VALUES_TENS: add_spread(list, request, 0, 12); break;
    case VALUES_HUNDREDS: add_spread(list, request, 0, 200); break;
    default: add_spread(list, request, 200, 1);
  }
}

bool make_values(value_request request, value_list *list) {
  const opmint_dtype_info *info = opmint_describe_dtype(request.dtype);
  const bool is_signed = info->precision || info->kind == OPMINT_KIND_SIGNED;
  list->count = 0;
  list->has_last = false;
  switch (request.kind) {
    case VALUES_RANDOM: return true;
    case VALUES_CANCELLING: add_cancelling(list, is_signed); return true;
    case VALUES_LAST_HIGH:
    case VALUES_LAST_LOW: set_last(list, request, is_signed); return true;
    case VALUES_SPECIAL: add_special(list, request.dtype); break;
    case VALUES_WHOLE_RANGE:
      (info->precision ? add_float_range : add_integer_range)(list, request);
      break;
    default:
      if (!info->precision) return false;
      add_float_values(list, request);
  }
  for (int i = 0; i < request.position % 3; i++) add(list, opmint_scalar_int(i));
  return true;
}
