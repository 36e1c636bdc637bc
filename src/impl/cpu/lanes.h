// The words of a fused loop, on one vector of DTYPE. Included once for each DTYPE.
#include <math.h>

#include "impl/cpu/formula/tail.h"

#ifndef V
#define V MATH(vector)
#define MASK MATH(mask)  // a comparison's result: each lane is all ones or all zeros
#define LANE_COUNT ((int64_t)(VECTOR_BYTES / sizeof(COMPUTED)))
#define SPLAT(value) ((COMPUTED)(value) - (V){0})  // subtracting +0 keeps the sign of a zero
#define RARE static __attribute__((noinline, cold, unused))
#define EACH_LANE for (int lane = 0; lane < LANE_COUNT; lane++)
#endif

// A narrow float has only loads and stores of its own. Its other words are those of float32, for
// which this file is included first. ROUGH() names one that need only be as precise as DTYPE.
#undef MATH
#undef ROUGH
#if IS_NARROW
#define MATH(word) float32_##word
#define ROUGH(word) float32_rough_##word

INLINE V OF(load)(const T *from) { return OF(load_lanes)(from); }
INLINE void OF(store)(T *to, V values) { OF(store_lanes)(to, values); }

#else
#define MATH(word) OF(word)
#define ROUGH(word) OF(word)

typedef T V VECTOR;
typedef OF(signed_bits) MASK VECTOR;

INLINE V OF(load)(const T *from) {
  V values = (V)load_vector(from);
  return IS_BOOL ? -(V)(values != 0) : values;
}

INLINE void OF(store)(T *to, V values) { store_vector(to, (vu8)values); }

INLINE MASK OF(load_mask)(const opmint_bool *from) {
#ifdef HAS_MASK_REGISTERS
  return (MASK)load_truths(from, sizeof(T));
#else
  MASK lanes = {0};
  EACH_LANE lanes[lane] = from[lane];
  return lanes != 0;
#endif
}

INLINE void OF(store_mask)(opmint_bool *to, MASK mask) {
  typedef opmint_bool bytes __attribute__((vector_size(LANE_COUNT)));
  bytes truths = __builtin_convertvector(-mask, bytes);
  memcpy(to, &truths, sizeof truths);
}

INLINE MASK OF(truth)(const opmint_arg *arg) { return arg->as.boolean ? ~(MASK){0} : (MASK){0}; }

INLINE V OF(attribute)(const opmint_arg *arg) {
  const opmint_scalar scalar = opmint_scalar_of(arg);
  // A streamed loop starts afresh every few vectors, so the usual cases make no call.
  if (IS_FLOAT && scalar.dtype == OPMINT_FLOAT64) return SPLAT(scalar.as.float64);
  if (!IS_BOOL && scalar.dtype == OPMINT_INT64) return SPLAT(scalar.as.int64);
  T value = 0;
  (void)opmint_scalar_convert(scalar, OF(dtype), &value);
  return SPLAT(value);
}

INLINE MASK OF(where_mask)(MASK condition, MASK yes, MASK no) {
#if VECTOR_BYTES == 64
  return (condition & yes) | (~condition & no);  // which compilers make one masked move
#else
  return (MASK)select_lanes((vu8)condition, (vu8)yes, (vu8)no);
#endif
}

INLINE V OF(where)(MASK condition, V yes, V no) {
  return (V)OF(where_mask)(condition, (MASK)yes, (MASK)no);
}

INLINE MASK OF(isnan)(V x) { return ~(x <= SPLAT(0)) & ~(x > SPLAT(0)); }

// Zeros and NaN are their own sign.
INLINE V OF(sign)(V x) {
  return OF(where)(x > SPLAT(0), SPLAT(1), OF(where)(x < SPLAT(0), -SPLAT(1), x));
}

#if IS_FLOAT

INLINE V OF(div)(V x, V y) { return x / y; }

INLINE V OF(abs)(V x) { return (V)((MASK)x & ~(MASK)SPLAT(-0.0)); }

// Where neither is below the other, they are equal or one is NaN. Joining their bits then gives the
// negative zero, or a NaN.
INLINE V OF(minimum)(V x, V y) { return (V)((~(y < x) & (MASK)x) | (~(x < y) & (MASK)y)); }

INLINE V OF(maximum)(V x, V y) { return -OF(minimum)(-x, -y); }

#include "impl/cpu/elementary.h"

#else

// Truncates, gives 0 for x / 0, and wraps for the one quotient that overflows.
INLINE V OF(div)(V x, V y) {
  EACH_LANE x[lane] = y[lane] == 0 ? 0
                      : IS_SIGNED && y[lane] == (T)-1 ? (T)-x[lane]
                                                      : (T)(x[lane] / y[lane]);
  return x;
}

INLINE V OF(abs)(V x) { return OF(where)(x < SPLAT(0), -x, x); }
INLINE V OF(minimum)(V x, V y) { return OF(where)(x < y, x, y); }
INLINE V OF(maximum)(V x, V y) { return OF(where)(x > y, x, y); }

#endif
#endif

INLINE V OF(load_ahead)(const T *from) {
  prefetch_ahead(from);
  return OF(load)(from);
}

#include "impl/cpu/formula/parts.h"
