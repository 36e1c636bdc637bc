#include "cli/calls/numbers.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// A decimal number, read without rounding.
typedef struct decimal {
  bool has_fraction;
  bool fits;               // it is whole, and int64 or uint64 holds it
  bool has_implied_zeros;  // its exponent reaches past its last digit
  opmint_scalar integer;
} decimal;

static decimal read_decimal(const char *text) {
  const bool is_negative = *text == '-';
  const char *digit = text + (is_negative || *text == '+');
  const char *end = digit + strspn(digit, "0123456789.");
  const double exponent = *end == 'e' || *end == 'E' ? (double)strtol(end + 1, NULL, 10) : 0;
  double places = (double)strspn(digit, "0123456789") + exponent;  // left before the point
  decimal number = {0};
  if (end == digit || *end == 'x' || *end == 'X') return number;  // strtod also takes inf, and hex
  uint64_t size = 0;
  bool overflows = false;
  for (; digit < end || (places > 0 && size && !overflows); digit += digit < end) {
    if (digit < end && *digit == '.') continue;
    const unsigned value = digit < end ? (unsigned)(*digit - '0') : 0;
    number.has_implied_zeros = digit == end;
    if (places-- > 0) {
      overflows |= __builtin_mul_overflow(size, 10, &size);
      overflows |= __builtin_add_overflow(size, value, &size);
    } else if (value) {
      number.has_fraction = true;
    }
  }
  number.fits = !number.has_fraction && !overflows && (!is_negative || size <= (uint64_t)1 << 63);
  number.integer = is_negative ? opmint_scalar_int((int64_t)-size) : opmint_scalar_uint(size);
  return number;
}

bool needs_exact_reading(const char *token, size_t length) {
  char *end = NULL;
  const double real = fabs(strtod(token, &end));
  if (end != token + length || real != trunc(real) || real > 0x1p64) return false;
  return real >= 0x1p53 || read_decimal(token).has_fraction;
}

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

// Of a value that parse_real() has taken. Only text can hold more than a double does.
static decimal decimal_of(const json_t *value) {
  return json_is_string(value) ? read_decimal(json_string_value(value)) : (decimal){0};
}

static bool parse_number(const json_t *value, opmint_scalar *scalar) {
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

// The digits that a program prints for a large double end in implied zeros, and stand for it.
bool parse_scalar(const json_t *value, opmint_scalar *scalar) {
  if (!parse_number(value, scalar)) return false;
  const decimal exact = decimal_of(value);
  if (scalar->dtype != OPMINT_FLOAT64 || !exact.fits || exact.has_implied_zeros) return true;
  const double size = fabs(scalar->as.float64);
  const uint64_t bits = exact.integer.as.uint64;
  if (size >= 0x1p64 || (uint64_t)size != (scalar->as.float64 < 0 ? -bits : bits)) {
    *scalar = exact.integer;
  }
  return true;
}

bool loses_fraction(const json_t *value) { return decimal_of(value).has_fraction; }

bool parse_integer(const json_t *value, int64_t *integer) {
  opmint_scalar scalar;
  if (json_is_boolean(value) || !parse_element(value, OPMINT_INT64, &scalar)) return false;
  *integer = scalar.as.int64;
  return !loses_fraction(value);
}

bool parse_element(const json_t *value, opmint_dtype dtype, opmint_scalar *scalar) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (!parse_number(value, scalar)) return false;
  if (scalar->dtype == OPMINT_COMPLEX128) return info->kind == OPMINT_KIND_COMPLEX;
  if (info->precision) return true;
  const decimal exact = decimal_of(value);
  if (exact.fits) *scalar = exact.integer;
  if (scalar->dtype == OPMINT_FLOAT64) {  // 3.0 is an integer too
    double real = scalar->as.float64;
    if (real != trunc(real) || fabs(real) > 0x1p53) return false;
    *scalar = opmint_scalar_int((int64_t)real);
  }
  bool is_signed = info->kind == OPMINT_KIND_SIGNED;
  uint64_t largest = UINT64_MAX >> (64 - 8 * info->size + is_signed);
  if (scalar->dtype == OPMINT_UINT64 || scalar->as.int64 >= 0) return scalar->as.uint64 <= largest;
  return is_signed && ~scalar->as.uint64 <= largest;
}
