// arange, in integer arithmetic, so that it rounds once on a device that has no float64. One
// program serves every dtype.

typedef struct {
  ulong magnitude;  // times 2^exponent
  int exponent;
  int negative;
} dyadic;

typedef struct {
  ulong high, low;
} wide;

INLINE int bit_length(wide value) {
  return value.high ? 128 - (int)clz(value.high) : 64 - (int)clz(value.low);
}

// value * 2^by, rounded to odd: the last bit is set if any was lost. mul_hi() stands for
// a right shift, since Oclgrind cannot run the funnel shift that a pair of shifts compiles to.
INLINE wide scale_to_odd(wide value, int by) {
  if (by == 0) return value;
  if (by >= 64) return (wide){value.low << (by - 64), 0};
  if (by > 0) return (wide){value.high << by | mul_hi(value.low, 1UL << by), value.low << by};
  if (by <= -128) return (wide){0, (value.high | value.low) != 0};
  if (by <= -64) {
    value = (wide){0, value.high | (value.low != 0)};
    by += 64;
  }
  if (by == 0) return value;
  ulong lost = value.low << (64 + by) != 0;
  return (wide){value.high >> -by,
                value.high << (64 + by) | mul_hi(value.low, 1UL << (64 + by)) | lost};
}

INLINE wide difference(wide larger, wide smaller) {
  return (wide){larger.high - smaller.high - (larger.low < smaller.low), larger.low - smaller.low};
}

// start + index * step, rounded to odd at over 120 bits.
INLINE wide term_at(dyadic start, dyadic step, ulong index, int *exponent, bool *negative) {
  wide first = {0, start.magnitude};
  wide added = {mul_hi(step.magnitude, index), step.magnitude * index};
  int first_top = start.exponent + bit_length(first);
  int added_top = step.exponent + bit_length(added);
  *exponent = (!index || (first.low && first_top > added_top) ? first_top : added_top) - 126;
  first = scale_to_odd(first, start.exponent - *exponent);
  added = scale_to_odd(added, step.exponent - *exponent);
  bool is_below = first.high != added.high ? first.high < added.high : first.low < added.low;
  *negative = is_below ? step.negative : start.negative;
  if (start.negative != step.negative)
    return is_below ? difference(added, first) : difference(first, added);
  ulong low = first.low + added.low;
  return (wide){first.high + added.high + (low < first.low), low};
}

// The bits of the nearest IEEE float, without its sign.
INLINE ulong float_bits(wide term, int exponent, int precision, int min_exponent) {
  int top = max(exponent + bit_length(term) - 1, min_exponent);
  if (top > 1 - min_exponent) return (ulong)(3 - 2 * min_exponent) << (precision - 1);
  ulong kept = scale_to_odd(term, exponent - (top - precision - 1)).low;  // with two bits more
  ulong rounded = (kept + 1 + (kept >> 2 & 1)) >> 2;
  return ((ulong)(top - min_exponent) << (precision - 1)) + rounded;
}

// Truncated and saturated, as `cast` does it.
INLINE ulong integer_bits(wide term, int exponent, bool negative, int size, bool is_signed) {
  ulong largest = ULONG_MAX >> (64 - 8 * size + is_signed);
  ulong limit = !negative ? largest : is_signed ? largest + 1 : 0;
  wide doubled = scale_to_odd(term, exponent + 1);
  ulong whole = doubled.low >> 1 | (doubled.high ? 1UL << 63 : 0);
  whole = bit_length(term) + exponent > 64 ? limit : min(whole, limit);
  return negative ? -whole : whole;
}

INLINE ulong wrapped(dyadic number) {
  ulong magnitude = number.magnitude << number.exponent;
  return number.negative ? -magnitude : magnitude;
}

// `format` has the size, the precision and the least exponent of a float, and whether it is signed.
kernel void arange(global uchar *out, long offset, long stride, long count, dyadic start,
                   dyadic step, int4 format, int wraps, long first_group) {
  long index = GLOBAL_ID;
  if (index >= count) return;
  int size = format.x;
  ulong bits = 0;
  if (wraps) {
    bits = wrapped(start) + index * wrapped(step);
  } else {
    int exponent;
    bool negative;
    wide term = term_at(start, step, index, &exponent, &negative);
    if (bit_length(term)) {
      bits = format.y ? float_bits(term, exponent, format.y, format.z) | (ulong)negative
                                                                             << (8 * size - 1)
                      : integer_bits(term, exponent, negative, size, format.w);
    }
  }
  out += offset + index * stride * size;
  if (size == 8) *(global ulong *)out = bits;
  if (size == 4) *(global uint *)out = (uint)bits;
  if (size == 2) *(global ushort *)out = (ushort)bits;
  if (size == 1) *out = (uchar)bits;
}
