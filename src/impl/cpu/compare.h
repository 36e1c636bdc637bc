// The six comparisons, exact by IEEE's rules: -0 equals +0, and NaN is unordered.
#include "impl/cpu/relation.h"

#define OPMINT_WANTS_AVX512

INLINE bool KERNEL(holds)(relation kind, T x, T y) {
  COMPUTED a = OF(value)(x);
  COMPUTED b = OF(value)(y);
#if !IS_COMPLEX
  if (kind == LESS) return a < b;
  if (kind == LESS_OR_EQUAL) return a <= b;
#endif
  return kind == EQUAL ? a == b : a != b;
}

#if defined(HAS_MASK_REGISTERS) && (OF(size) >= 4 ? !IS_COMPLEX : OF(last_ordered) && OF(size) == 2)
#define COMPARES_VECTORS 1

INLINE vu8 KERNEL(relate_bytes)(relation kind, const T *x, const T *y) {
  uint64_t bits = 0;
#pragma GCC unroll 8
  for (int i = 0; i < VECTOR_BYTES; i += VECTOR_BYTES / OF(size)) {
#if OF(size) == 2
    bits |= (uint64_t)relate_halves_to_bits(kind, OF(last_ordered), x + i, y + i) << i;
#else
    typedef T lanes VECTOR;
    const lanes a = (lanes)load_vector(x + i), b = (lanes)load_vector(y + i);
    const vu8 mask = (vu8)(kind == LESS ? a < b : kind == LESS_OR_EQUAL ? a <= b : a == b);
    bits |= lane_bits(mask, OF(size)) << i;
#endif
  }
  return select_by_bits(bits, ~(vu8){0}, (vu8){0}, 1);
}

#elif OF(last_ordered) && OF(size) == 2
#define COMPARES_VECTORS 1

INLINE vu8 KERNEL(relate_bytes)(relation kind, const T *x, const T *y) {
  const int half = VECTOR_BYTES / 2;
  return pack_masks(relate_halves(kind, OF(last_ordered), x, y),
                    relate_halves(kind, OF(last_ordered), x + half, y + half));
}

#elif OF(size) >= 4 && !IS_COMPLEX
#define COMPARES_VECTORS 1

// The compiler's own narrowing of these masks takes more instructions than the comparing does.
INLINE vi32 KERNEL(relate)(relation kind, const T *x, const T *y) {
  typedef T lanes VECTOR;
  lanes a = (lanes)load_vector(x);
  lanes b = (lanes)load_vector(y);
  return (vi32)(kind == LESS ? a < b : kind == LESS_OR_EQUAL ? a <= b : a == b);
}

INLINE vu8 KERNEL(relate_bytes)(relation kind, const T *x, const T *y) {
  vi32 masks[4];
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++, x += F32_LANES, y += F32_LANES) {
    masks[i] = KERNEL(relate)(kind, x, y);
    if (sizeof(T) == 4) continue;
    vi32 upper = KERNEL(relate)(kind, x + F32_LANES / 2, y + F32_LANES / 2);
    masks[i] = (vi32)pack_masks((vi16)masks[i], (vi16)upper);
  }
  return pack_word_masks(masks);
}

#endif

INLINE void KERNEL(compare)(relation kind, int64_t count, const T *x, const T *y,
                            opmint_bool *out) {
#ifdef COMPARES_VECTORS
  // The last step overlaps the one before, which is safe because `out` is narrower than the inputs,
  // and so never one of them.
  const int64_t last = count - VECTOR_BYTES;
  for (int64_t i = 0; last >= 0; i = opmint_min64(i + VECTOR_BYTES, last)) {
    vu8 mask = KERNEL(relate_bytes)(kind, x + i, y + i);
    store_vector(out + i, (kind == UNEQUAL ? ~mask : mask) & 1);
    if (i == last) return;
  }
#ifdef HAS_MASK_REGISTERS
  vu8 a[sizeof(T)], b[sizeof(T)];  // the run is shorter than a vector of bools
  for (int64_t i = 0, bytes = count * (int64_t)sizeof(T); i < (int64_t)sizeof(T); i++) {
    const int64_t at = opmint_min64(i * VECTOR_BYTES, bytes);
    a[i] = load_first((const char *)x + at, bytes - at);
    b[i] = load_first((const char *)y + at, bytes - at);
  }
  const vu8 mask = KERNEL(relate_bytes)(kind, (const T *)a, (const T *)b);
  store_first(out, (kind == UNEQUAL ? ~mask : mask) & 1, count);
  return;
#endif
#else
  VECTORIZE_BYTES
#endif
  for (int64_t i = 0; i < count; i++) out[i] = KERNEL(holds)(kind, x[i], y[i]);
}

#undef COMPARES_VECTORS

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
