// The words of a row formula's passes and steps; runtime/cpu/rows/stages.h has the terms. Included
// once for each DTYPE, after lanes.h and indices.h.
#ifndef SLICE
#include "runtime/cpu/rows/driver.h"

#define SLICE MATH(slice)
#define CHAINS MATH(chains)

// A pass takes a group in runs of vectors. Each run has totals of its own, which keeps the rounding
// error of a sum small. Where a line is no whole number of vectors, the last run is one vector that
// starts `back` elements early.
typedef struct vector_run {
  int64_t left;  // whole vectors after this run, or -1 in the tail
  int64_t count;
  int64_t back;
} vector_run;

// Where the vectors of `operand` begin in a group.
INLINE void *group_start(const opmint_row_tile *tile, int operand, int64_t group) {
  return tile->operands[operand].data + group * tile->operands[operand].pitch;
}

// Whether `bits` and `expected` agree where `mask` is set.
INLINE bool has_bits(uint32_t bits, uint32_t mask, uint32_t expected) {
  return ((bits ^ expected) & mask) == 0;
}

typedef struct lookahead {
  bool is_on;
  uintptr_t at[OPMINT_LOOKAHEADS];  // which may lie past the end of a tensor
} lookahead;

INLINE lookahead start_lookahead(const opmint_row_tile *tile, int64_t group) {
  lookahead ahead = {tile->looks_ahead, {0}};
  for (int i = 0; ahead.is_on && i < OPMINT_LOOKAHEADS; i++) {
    ahead.at[i] = (uintptr_t)tile->ahead[i].data + (uintptr_t)(group * tile->ahead[i].pitch);
  }
  return ahead;
}

INLINE void look_ahead(const opmint_row_tile *tile, lookahead *ahead) {
  if (__builtin_expect(!ahead->is_on, true)) return;
#pragma GCC unroll 4
  for (int i = 0; i < OPMINT_LOOKAHEADS; i++) {
    prefetch_for_later(ahead->at[i]);
    ahead->at[i] += (uintptr_t)tile->ahead[i].step;
  }
}
#endif

#if !IS_NARROW

typedef struct SLICE {
  int64_t groups;
  int64_t whole;  // vectors in each
  int64_t rest;   // elements after those
  MASK tail;      // the lanes that hold them
} SLICE;

INLINE SLICE OF(slice_of)(const opmint_row_tile *tile) {
  if (tile->across) {
    return (SLICE){(tile->rows + LANE_COUNT - 1) / LANE_COUNT, tile->length, 0, {0}};
  }
  const int64_t whole = tile->length / LANE_COUNT;
  const int64_t rest = tile->length % LANE_COUNT;
  const vu8 tail =
      whole ? last_bytes(rest * OF(size)) : ~last_bytes((LANE_COUNT - rest) * OF(size));
  return (SLICE){tile->rows, whole, rest, (MASK)tail};
}

INLINE bool OF(next_run)(const SLICE *slice, vector_run *run) {
  enum { RUN_VECTORS = 64 };
  if (run->left > 0) {
    run->count = opmint_min64(run->left, RUN_VECTORS);
    run->left -= run->count;
    return true;
  }
  if (run->left < 0 || !slice->rest) return false;
  *run = (vector_run){-1, 1, slice->whole ? LANE_COUNT - slice->rest : 0};
  return true;
}

// Per-row values

INLINE T *OF(slot)(const opmint_row_tile *tile, int slot) {
  return (T *)(tile->slots + slot * tile->slot_bytes);
}

// A slot's bits for the rows of a group.
INLINE V OF(row_value)(const opmint_row_tile *tile, int slot, int64_t group) {
  const OF(signed_bits) *bits = (const void *)OF(slot)(tile, slot);
  if (tile->across) return (V)load_vector(bits + group * LANE_COUNT);
  OF(signed_bits) own = 0;
  memcpy(&own, bits + group, sizeof own);
  return (V)((MASK){0} + own);
}

// The same for rows `first` and on, in a step.
INLINE V OF(load_slot)(const opmint_row_tile *tile, int slot, int64_t first) {
  return (V)load_vector(OF(slot)(tile, slot) + first);
}

INLINE void OF(store_slot)(const opmint_row_tile *tile, int slot, int64_t first, V values) {
  store_vector(OF(slot)(tile, slot) + first, (vu8)values);
}

#if IS_FLOAT
// Indices take two slots.
INLINE INDICES OF(indices_of)(V low, V high) {
  INDICES indices;
  memcpy(&indices.low, &low, sizeof low);
  memcpy(&indices.high, &high, sizeof high);
  return indices;
}

// The positions of the first vector of each group.
INLINE INDICES OF(first_indices)(const opmint_row_tile *tile) {
  int64_t positions[LANE_COUNT];
  EACH_LANE positions[lane] = tile->first + (tile->across ? 0 : lane);
  return OF(load_indices)(positions);
}

#endif

// Reductions. A float maximum is kept as the minimum of the negated values.

#if IS_FLOAT
#if OF(size) == 4
#define LESSER lesser_f32
#else
#define LESSER lesser_f64
#endif

// The two agree unless the operands are zeros or one is NaN, and then their bits join to -0 or NaN.
INLINE V OF(join)(opmint_reduction reduction, V a, V b) {
  return reduction == OPMINT_REDUCE_SUM ? a + b : (V)((MASK)LESSER(a, b) | (MASK)LESSER(b, a));
}
#undef LESSER

INLINE V OF(as_total)(opmint_reduction reduction, V x) {
  return reduction == OPMINT_REDUCE_MAX ? -x : x;
}

INLINE V OF(no_total)(opmint_reduction reduction) {
  return reduction == OPMINT_REDUCE_SUM ? SPLAT(-0.0) : SPLAT(INFINITY);
}
#else
INLINE V OF(join)(opmint_reduction reduction, V a, V b) {
  return reduction == OPMINT_REDUCE_SUM   ? a + b
         : reduction == OPMINT_REDUCE_MAX ? OF(maximum)(a, b)
                                          : OF(minimum)(a, b);
}

INLINE V OF(as_total)(opmint_reduction reduction, V x) {
  (void)reduction;
  return x;
}

INLINE V OF(no_total)(opmint_reduction reduction) {
  const V largest = SPLAT(UINT64_MAX >> (64 - 8 * OF(size) + IS_SIGNED));
  return reduction == OPMINT_REDUCE_SUM   ? SPLAT(0)
         : reduction == OPMINT_REDUCE_MAX ? ~largest
                                          : largest;
}
#endif

INLINE V OF(accumulate)(opmint_reduction reduction, V total, V x) {
  return OF(join)(reduction, total, OF(as_total)(reduction, x));
}

// Two running totals take the vectors in turn, so that neither waits for the other.
typedef struct CHAINS {
  V next, last;
} CHAINS;

INLINE CHAINS OF(no_chains)(opmint_reduction reduction) {
  return (CHAINS){OF(no_total)(reduction), OF(no_total)(reduction)};
}

INLINE CHAINS OF(extend)(opmint_reduction reduction, CHAINS chains, V x) {
  return (CHAINS){chains.last, OF(accumulate)(reduction, chains.next, x)};
}

INLINE V OF(add_run)(opmint_reduction reduction, V total, CHAINS chains, const SLICE *slice,
                     vector_run run) {
  if (run.left < 0) chains.last = OF(where)(slice->tail, chains.last, OF(no_total)(reduction));
  return OF(join)(reduction, total, OF(join)(reduction, chains.next, chains.last));
}

INLINE void OF(store_total)(opmint_reduction reduction, V total, const opmint_row_tile *tile,
                            int number, int64_t group) {
  T *totals = (T *)(tile->totals + number * tile->slot_bytes);
  if (tile->across) {
    totals += group * LANE_COUNT;
    if (tile->continues) total = OF(accumulate)(reduction, total, (V)load_vector(totals));
    if (reduction == OPMINT_REDUCE_SUM && !tile->count) total = SPLAT(0);
    store_vector(totals, (vu8)OF(as_total)(reduction, total));
    return;
  }
#pragma GCC unroll 8
  for (int bytes = VECTOR_BYTES / 2; bytes >= OF(size); bytes /= 2) {
    total = OF(join)(reduction, total, (V)upper_half((vu8)total, bytes));
  }
  if (tile->continues) total = OF(accumulate)(reduction, total, SPLAT(totals[group]));
  totals[group] = OF(as_total)(reduction, total)[0];
}

static inline void OF(combine_totals)(opmint_reduction reduction, char *totals, const char *others,
                                      int64_t bytes) {
  for (int64_t at = 0; at < bytes; at += VECTOR_BYTES) {
    const V own = OF(as_total)(reduction, (V)load_vector(totals + at));
    const V both = OF(accumulate)(reduction, own, (V)load_vector(others + at));
    store_vector(totals + at, (vu8)OF(as_total)(reduction, both));
  }
}

#endif

// Stores a gradient or, if it `is_summed`, adds to the values at `to`, which are then COMPUTED.
INLINE void OF(store_gradient)(T *to, V x, bool is_summed, const SLICE *slice, vector_run run) {
  if (!is_summed) {
    OF(store)(to, x);
    return;
  }
  x = (V)((MASK)x & (run.left < 0 ? slice->tail : ~(MASK){0}));
  MATH(store)((COMPUTED *)to, MATH(load)((COMPUTED *)to) + x);
}
