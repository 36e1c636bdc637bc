// The words of a fused loop for positions and integer inputs, which are exact to 64 bits whatever
// the dtype. Included once for each DTYPE, after lanes.h.
#ifndef INDICES
#define INDICES MATH(indices)
#endif

#if IS_FLOAT && !IS_NARROW
#if OF(size) == 4

// In halves, so that a comparison gives a mask with the lanes of a vector of values.
typedef struct INDICES {
  vu32 low;
  vi32 high;
} INDICES;

INLINE int64_t OF(index_lane)(INDICES a, int lane) {
  return (int64_t)((uint64_t)a.high[lane] << 32 | a.low[lane]);
}

INLINE INDICES OF(load_indices)(const int64_t *from) {
  INDICES a = {{0}, {0}};
  EACH_LANE a.low[lane] = (uint32_t)from[lane], a.high[lane] = (int32_t)(from[lane] >> 32);
  return a;
}

INLINE INDICES OF(splat_index)(int64_t value) {
  return (INDICES){(vu32){0} + (uint32_t)value, (vi32){0} + (int32_t)(value >> 32)};
}

INLINE INDICES OF(index_add)(INDICES a, INDICES b) {
  return (INDICES){a.low + b.low, a.high + b.high - (a.low + b.low < a.low)};
}

INLINE INDICES OF(index_sub)(INDICES a, INDICES b) {
  return (INDICES){a.low - b.low, a.high - b.high + (a.low < b.low)};
}

INLINE MASK OF(index_eq)(INDICES a, INDICES b) { return (a.low == b.low) & (a.high == b.high); }

INLINE MASK OF(index_lt)(INDICES a, INDICES b) {
  return (a.high < b.high) | ((a.high == b.high) & (a.low < b.low));
}

INLINE V OF(to_number)(INDICES a) {
  V numbers = __builtin_convertvector((vi32)a.low, V);
  if (any_lane((vu8)(a.high != (vi32)a.low >> 31))) {
    EACH_LANE numbers[lane] = (T)OF(index_lane)(a, lane);
  }
  return numbers;
}

#else

typedef struct INDICES {
  vu64 low;
  vi64 high;  // always zero
} INDICES;

INLINE int64_t OF(index_lane)(INDICES a, int lane) { return (int64_t)a.low[lane]; }
INLINE INDICES OF(load_indices)(const int64_t *from) {
  return (INDICES){(vu64)load_vector(from), {0}};
}
INLINE INDICES OF(splat_index)(int64_t value) {
  return (INDICES){(vu64){0} + (uint64_t)value, {0}};
}
INLINE INDICES OF(index_add)(INDICES a, INDICES b) { return (INDICES){a.low + b.low, {0}}; }
INLINE INDICES OF(index_sub)(INDICES a, INDICES b) { return (INDICES){a.low - b.low, {0}}; }
INLINE MASK OF(index_eq)(INDICES a, INDICES b) { return a.low == b.low; }
INLINE MASK OF(index_lt)(INDICES a, INDICES b) { return (vi64)a.low < (vi64)b.low; }
INLINE V OF(to_number)(INDICES a) { return __builtin_convertvector((vi64)a.low, V); }

#endif

INLINE MASK OF(index_ne)(INDICES a, INDICES b) { return ~OF(index_eq)(a, b); }
INLINE MASK OF(index_le)(INDICES a, INDICES b) { return ~OF(index_lt)(b, a); }

INLINE INDICES OF(index_mul)(INDICES a, INDICES b) {
  int64_t products[LANE_COUNT];
  EACH_LANE products[lane] = OF(index_lane)(a, lane) * OF(index_lane)(b, lane);
  return OF(load_indices)(products);
}

#endif
