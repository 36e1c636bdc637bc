#include "cli/calls/numbers.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool parse_text(const char *text, opmint_scalar *scalar) {
  char *end = NULL;
  errno = 0;
  *scalar = opmint_scalar_uint(strtoull(text, &end, 10));
  if (*text >= '0' && *text <= '9' && !*end && !errno) return true;
  errno = 0;
  *scalar = opmint_scalar_int(strtoll(text, &end, 10));
  if (scalar->as.int64 < 0 && !*end && !errno) return true;  // "-0" is a float
  *scalar = opmint_scalar_float(strtod(text, &end));
  return end != text && !*end;
}

static bool parse_real(const json_t *value, opmint_scalar *scalar) {
  if (json_is_string(value)) return parse_text(json_string_value(value), scalar);
  *scalar = json_is_real(value)      ? opmint_scalar_float(json_real_value(value))
            : json_is_boolean(value) ? opmint_scalar_int(json_is_true(value))
                                     : opmint_scalar_int(json_integer_value(value));
  return json_is_number(value) || json_is_boolean(value);
}

double real_value(opmint_scalar scalar) {
  if (scalar.dtype == OPMINT_INT64) return (double)scalar.as.int64;
  return scalar.dtype == OPMINT_UINT64 ? (double)scalar.as.uint64 : scalar.as.float64;
}

bool parse_scalar(const json_t *value, opmint_scalar *scalar) {
  if (json_array_size(value) != 2) return parse_real(value, scalar);
  opmint_scalar real;
  opmint_scalar imaginary;
  if (!parse_real(json_array_get(value, 0), &real) ||
      !parse_real(json_array_get(value, 1), &imaginary)) {
    return false;
  }
  *scalar = opmint_scalar_complex(real_value(real), real_value(imaginary));
  return true;
}

bool parse_element(const json_t *value, opmint_dtype dtype, opmint_scalar *scalar) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (!parse_scalar(value, scalar)) return false;
  if (scalar->dtype == OPMINT_COMPLEX128) return info->kind == OPMINT_KIND_COMPLEX;
  if (info->precision) return true;
  if (scalar->dtype == OPMINT_FLOAT64) {  // 3.0 is an integer too, while a double can tell
    double real = scalar->as.float64;
    if (real != trunc(real) || fabs(real) > 0x1p53) return false;
    *scalar = opmint_scalar_int((int64_t)real);
  }
  bool is_signed = info->kind == OPMINT_KIND_SIGNED;
  uint64_t largest = UINT64_MAX >> (64 - 8 * info->size + is_signed);
  if (scalar->dtype == OPMINT_UINT64 || scalar->as.int64 >= 0) return scalar->as.uint64 <= largest;
  return is_signed && ~scalar->as.uint64 <= largest;
}
