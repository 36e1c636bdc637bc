// The six comparisons, exact by IEEE's rules: -0 equals +0, and NaN is unordered.
#include "impl/cpu/relation.h"

INLINE bool KERNEL(holds)(relation kind, T x, T y) {
  COMPUTED a = OF(value)(x);
  COMPUTED b = OF(value)(y);
#if !IS_COMPLEX
  if (kind == LESS) return a < b;
  if (kind == LESS_OR_EQUAL) return a <= b;
#endif
  return kind == EQUAL ? a == b : a != b;
}

INLINE void KERNEL(compare)(relation kind, int64_t count, const T *x, const T *y,
                            opmint_bool *out) {
#if OF(last_ordered) && OF(size) == 2
  if (count >= VECTOR_BYTES) {
    compare_halves(kind, OF(last_ordered), count, x, y, out);
    return;
  }
#endif
  VECTORIZE_BYTES
  for (int64_t i = 0; i < count; i++) out[i] = KERNEL(holds)(kind, x[i], y[i]);
}

static inline void KERNEL(equal)(int64_t count, const T *x, const T *y, opmint_bool *out) {
  KERNEL(compare)(EQUAL, count, x, y, out);
}

static inline void KERNEL(not_equal)(int64_t count, const T *x, const T *y, opmint_bool *out) {
  KERNEL(compare)(UNEQUAL, count, x, y, out);
}

#if !IS_COMPLEX

static inline void KERNEL(less_than)(int64_t count, const T *x, const T *y, opmint_bool *out) {
  KERNEL(compare)(LESS, count, x, y, out);
}

static inline void KERNEL(less_equal)(int64_t count, const T *x, const T *y, opmint_bool *out) {
  KERNEL(compare)(LESS_OR_EQUAL, count, x, y, out);
}

static inline void KERNEL(greater_than)(int64_t count, const T *x, const T *y, opmint_bool *out) {
  KERNEL(less_than)(count, y, x, out);
}

static inline void KERNEL(greater_equal)(int64_t count, const T *x, const T *y, opmint_bool *out) {
  KERNEL(less_equal)(count, y, x, out);
}

#endif
