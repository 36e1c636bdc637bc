#include "harness/number.h"

#include <math.h>
#include <string.h>

typedef struct format {
  int bits;
  int fraction;
  int min_exponent;
  bool has_infinity;
} format;

static format format_of(const opmint_dtype_info *info) {
  int bits = 8 * info->size / (info->kind == OPMINT_KIND_COMPLEX ? 2 : 1);
  return (format){bits, info->precision - 1, info->min_exponent,
                  info->size > 1 || !strstr(info->name, "fn")};
}

static uint64_t low_bits(int count) {
  return count == 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

// From a table, since ldexpl() would take most of the tests' time.
static long double power_of_two(int exponent) {
  enum { MAX_EXPONENT = 1200 };
  static _Thread_local long double powers[2 * MAX_EXPONENT];
  if (powers[MAX_EXPONENT + exponent] == 0) powers[MAX_EXPONENT + exponent] = ldexpl(1, exponent);
  return powers[MAX_EXPONENT + exponent];
}

// The first magnitude that is no finite number.
static uint64_t first_non_finite_code(format f) {
  return f.has_infinity ? low_bits(f.bits - 1) & ~low_bits(f.fraction) : low_bits(f.bits - 1);
}

// The formats that C has are left to the compiler, which is quicker.
typedef union native {
  uint64_t code;
  float float32;
  double float64;
} native;

static long double decode_float(format f, uint64_t code) {
  if (f.bits == 32) return (native){code}.float32;
  if (f.bits == 64) return (native){code}.float64;
  uint64_t magnitude = code & low_bits(f.bits - 1);
  int exponent = (int)(magnitude >> f.fraction);
  uint64_t digits = (magnitude & low_bits(f.fraction)) | (uint64_t)(exponent > 0) << f.fraction;
  long double value = (long double)digits *
                      power_of_two((exponent ? exponent - 1 : 0) + f.min_exponent - f.fraction);
  if (magnitude >= first_non_finite_code(f))
    value = f.has_infinity && magnitude == first_non_finite_code(f) ? INFINITY : NAN;
  return code >> (f.bits - 1) ? -value : value;
}

// Rounds to nearest even.
static uint64_t encode_float(format f, long double value) {
  uint64_t sign = (uint64_t)(signbit(value) != 0) << (f.bits - 1);
  if (isnan(value)) return sign | low_bits(f.bits - 1);
  if (f.bits == 32) return (native){.float32 = (float)value}.code & low_bits(32);
  if (f.bits == 64) return (native){.float64 = (double)value}.code;
  int exponent = fabsl(value) < power_of_two(f.min_exponent) ? f.min_exponent : ilogbl(value);
  if (isinf(value) || exponent > 2 - f.min_exponent) return sign | first_non_finite_code(f);
  uint64_t digits = (uint64_t)rintl(fabsl(value) * power_of_two(f.fraction - exponent));
  uint64_t code = ((uint64_t)(exponent - f.min_exponent) << f.fraction) + digits;
  return sign | (code < first_non_finite_code(f) ? code : first_non_finite_code(f));
}

static long double wrap(uint64_t code, const opmint_dtype_info *info) {
  int bits = 8 * info->size;
  code &= low_bits(bits);
  bool negative = info->kind == OPMINT_KIND_SIGNED && code >> (bits - 1);
  return negative ? (long double)code - power_of_two(bits) : (long double)code;
}

static uint64_t twos_complement(long double value) {
  return value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value;
}

number decode_number(opmint_dtype dtype, const void *element) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  size_t part = (size_t)format_of(info).bits / 8;
  uint64_t codes[2] = {0, 0};
  memcpy(&codes[0], element, part);
  if (info->kind == OPMINT_KIND_BOOL) return (number){codes[0] != 0, 0};
  if (!info->precision) return (number){wrap(codes[0], info), 0};
  if (info->kind == OPMINT_KIND_COMPLEX) memcpy(&codes[1], (const char *)element + part, part);
  return (number){decode_float(format_of(info), codes[0]),
                  codes[1] ? decode_float(format_of(info), codes[1]) : 0};
}

void encode_number(opmint_dtype dtype, number value, void *element) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  size_t part = (size_t)format_of(info).bits / 8;
  uint64_t code =
      info->precision ? encode_float(format_of(info), value.real) : twos_complement(value.real);
  memcpy(element, &code, part);
  if (info->kind != OPMINT_KIND_COMPLEX) return;
  code = encode_float(format_of(info), value.imaginary);
  memcpy((char *)element + part, &code, part);
}

number cast_number(number value, opmint_dtype from, opmint_dtype to) {
  const opmint_dtype_info *info = opmint_describe_dtype(to);
  if (info->kind == OPMINT_KIND_BOOL) return (number){value.real != 0 || value.imaginary != 0, 0};
  if (info->precision) {
    format f = format_of(info);
    long double imaginary =
        info->kind == OPMINT_KIND_COMPLEX ? decode_float(f, encode_float(f, value.imaginary)) : 0;
    return (number){decode_float(f, encode_float(f, value.real)), imaginary};
  }
  if (!opmint_describe_dtype(from)->precision)
    return (number){wrap(twos_complement(value.real), info), 0};
  bool is_signed = info->kind == OPMINT_KIND_SIGNED;
  long double largest = (long double)low_bits(8 * info->size - is_signed);
  long double clamped = fminl(fmaxl(truncl(value.real), is_signed ? -largest - 1 : 0), largest);
  return (number){isnan(value.real) || clamped == 0 ? 0 : clamped, 0};
}

long double add_wrapping(long double a, long double b, opmint_dtype dtype) {
  return wrap(twos_complement(a) + twos_complement(b), opmint_describe_dtype(dtype));
}

static bool same_part(long double a, long double b) {
  return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

bool same_number(number a, number b) {
  return same_part(a.real, b.real) && same_part(a.imaginary, b.imaginary);
}
