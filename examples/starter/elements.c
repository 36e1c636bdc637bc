#include "elements.h"

#include <math.h>
#include <string.h>

typedef union element {
  uint8_t byte;
  uint16_t narrow_float;
  int32_t int32;
  int64_t int64;
  float float32;
  double float64;
} element;

// float16 and bfloat16 differ only in how many of their 16 bits the fraction has.
static int fraction_bits(opmint_dtype dtype) { return dtype == OPMINT_FLOAT16 ? 10 : 7; }
static int exponent_bias(opmint_dtype dtype) { return dtype == OPMINT_FLOAT16 ? 15 : 127; }

static double widen(uint16_t bits, opmint_dtype dtype) {
  const int width = fraction_bits(dtype);
  const int exponent = (bits & 0x7fff) >> width;
  const int fraction = bits & ((1 << width) - 1);
  double size = ldexp(exponent ? fraction + (1 << width) : fraction,
                      (exponent ? exponent : 1) - exponent_bias(dtype) - width);
  if (exponent == 0x7fff >> width) size = fraction ? NAN : INFINITY;
  return bits >> 15 ? -size : size;
}

// To nearest even. A long double holds any int64, so that it is rounded only once.
static uint16_t narrow(long double value, opmint_dtype dtype) {
  const int width = fraction_bits(dtype);
  const int bias = exponent_bias(dtype);
  const int sign = signbit(value) ? 0x8000 : 0;
  const int infinity = 0x7fff >> width << width;
  if (!isfinite(value)) return (uint16_t)(sign | (isnan(value) ? 0x7fff : infinity));
  const int exponent = value == 0 || ilogbl(value) < 1 - bias ? 1 - bias : ilogbl(value);
  // A significand that rounds up to a power of two carries into the exponent.
  const int size =
      ((exponent + bias - 1) << width) + (int)rintl(ldexpl(fabsl(value), width - exponent));
  return (uint16_t)(sign | (size < infinity ? size : infinity));
}

static opmint_scalar decode(element stored, opmint_dtype dtype) {
  switch (dtype) {
    case OPMINT_BOOL: return opmint_scalar_int(stored.byte != 0);
    case OPMINT_INT32: return opmint_scalar_int(stored.int32);
    case OPMINT_INT64: return opmint_scalar_int(stored.int64);
    case OPMINT_FLOAT32: return opmint_scalar_float(stored.float32);
    case OPMINT_FLOAT64: return opmint_scalar_float(stored.float64);
    default: return opmint_scalar_float(widen(stored.narrow_float, dtype));
  }
}

static element encode(opmint_scalar value, opmint_dtype dtype) {
  const bool is_integer = value.dtype == OPMINT_INT64;
  const double real = opmint_scalar_to_double(value);
  int64_t whole = opmint_scalar_to_int64(value);
  switch (dtype) {
    case OPMINT_BOOL: return (element){.byte = real != 0};
    case OPMINT_INT32:
      if (!is_integer)
        whole = whole > INT32_MAX ? INT32_MAX : whole < INT32_MIN ? INT32_MIN : whole;
      return (element){.int32 = (int32_t)whole};
    case OPMINT_INT64: return (element){.int64 = whole};
    case OPMINT_FLOAT32: return (element){.float32 = is_integer ? (float)whole : (float)real};
    case OPMINT_FLOAT64: return (element){.float64 = real};
    default:
      return (element){.narrow_float = narrow(is_integer ? (long double)whole : real, dtype)};
  }
}

void *element_at(const opmint_tensor *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 1; d >= 0 && index; d--) {
    offset += index % tensor->shape[d] * tensor->strides[d];
    index /= tensor->shape[d];
  }
  return (char *)tensor->data + tensor->byte_offset + offset * opmint_dtype_size(tensor->dtype);
}

opmint_scalar load(const opmint_tensor *tensor, int64_t index) {
  element stored = {0};
  memcpy(&stored, element_at(tensor, index), (size_t)opmint_dtype_size(tensor->dtype));
  return decode(stored, tensor->dtype);
}

void store(const opmint_tensor *tensor, int64_t index, opmint_scalar value) {
  const element stored = encode(value, tensor->dtype);
  memcpy(element_at(tensor, index), &stored, (size_t)opmint_dtype_size(tensor->dtype));
}

opmint_scalar convert(opmint_scalar value, opmint_dtype dtype) {
  return decode(encode(value, dtype), dtype);
}
