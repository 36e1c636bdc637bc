// The loop that converts SOURCE to DTYPE. Included once for each pair of dtypes.
#include "impl/dtypes/round_to_odd.h"

#define FROM(trait) JOIN(SOURCE, trait)
#define PAIR(name) JOIN(JOIN(name, SOURCE), JOIN(to, DTYPE))

// What is left of the source once a complex number has dropped its imaginary part.
#define REAL FROM(real)

INLINE T PAIR(convert_value)(FROM(computed) computed) {
#if IS_BOOL
  return computed != 0;
#elif IS_COMPLEX
  return (T)computed;
#else
  REAL value = (REAL)computed;
#if IS_INTEGER && FROM(kind) >= KIND_FLOAT
  // Both bounds are powers of two, or zero, so they are exact in any float.
  const T largest = (T)(UINT64_MAX >> (64 - 8 * OF(size) + IS_SIGNED));
  const T smallest = (T)(IS_SIGNED ? ~largest : 0);
  const REAL above = (REAL)((largest >> 1) + 1) * 2;
  const bool fits = (value > (REAL)smallest) & (value < above);
  T truncated = (T)(fits ? value : 0);
  truncated = value <= (REAL)smallest ? smallest : truncated;
  return value >= above ? largest : truncated;
#elif IS_NARROW && FROM(size) <= 2
  return OF(from_float32)((float)value);
#elif IS_NARROW
  return OF(from_float32)(_Generic(value, float
                                   : odd_from_float, int64_t
                                   : odd_from_int64, uint64_t
                                   : odd_from_uint64, default
                                   : odd_from_double)(value));
#else
  return (T)value;
#endif
#endif
}

INLINE T PAIR(convert_one)(FROM(storage) element) {
  return IS_BOOL ? (T)FROM(is_nonzero)(element) : PAIR(convert_value)(FROM(value)(element));
}

static inline void PAIR(convert)(int64_t count, const void *source, void *target) {
  const FROM(storage) *from = source;
  T *to = target;
  int64_t i = 0;
#if FROM(has_lanes) && IS_FLOAT && OF(size) == 4
  for (; i + F32_LANES <= count; i += F32_LANES) {
    store_vector(to + i, (vu8)FROM(load_lanes)(from + i));
  }
#elif FROM(has_lanes) && !IS_BOOL
  enum { BLOCK = 4 * F32_LANES };
  for (; i + BLOCK <= count; i += BLOCK) {
    float values[BLOCK];
    for (int at = 0; at < BLOCK; at += F32_LANES) {
      store_vector(values + at, (vu8)FROM(load_lanes)(from + i + at));
    }
    VECTORIZE
    for (int at = 0; at < BLOCK; at++) to[i + at] = PAIR(convert_value)(values[at]);
  }
#elif OF(has_lanes) && FROM(kind) == KIND_FLOAT && FROM(size) == 4
#if OF(has_parts)
  for (; i + 2 * F32_LANES <= count; i += 2 * F32_LANES) {
    const vf32 first = (vf32)load_vector(from + i),
               second = (vf32)load_vector(from + i + F32_LANES);
    store_vector(to + i, (vu8)unzip_halves(OF(join_parts)(first, second)));
  }
#endif
  for (; i + F32_LANES <= count; i += F32_LANES) {
    OF(store_lanes)(to + i, (vf32)load_vector(from + i));
  }
#endif
  VECTORIZE
  for (; i < count; i++) to[i] = PAIR(convert_one)(from[i]);
}

#undef REAL
#undef PAIR
#undef FROM
