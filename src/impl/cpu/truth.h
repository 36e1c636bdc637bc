// The reducers of all and any, over bool bytes. `every` tells them apart: it is the value that a
// total starts from, and keeps until an element of the other truth decides it.
#ifndef OPMINT_IMPL_CPU_TRUTH_H
#define OPMINT_IMPL_CPU_TRUTH_H

#include "runtime/cpu/kernel.h"

INLINE vu8 join_truths(bool every, vu8 a, vu8 b) { return every ? min_bytes(a, b) : a | b; }

INLINE bool decides(bool every, vu8 joined) {
  return any_lane(every ? (vu8)(joined == 0) : (vu8)(joined != 0));
}

// Reading an element twice changes nothing, so the last vector overlaps the one before it.
INLINE bool row_decides(bool every, const char *row, int64_t width) {
  if (width < VECTOR_BYTES) {
    bool decided = false;
    for (int64_t i = 0; i < width; i++) decided |= (row[i] != 0) != every;
    return decided;
  }
  enum { STEP = 4 * VECTOR_BYTES };
  vu8 joined = load_vector(row + width - VECTOR_BYTES);
  int64_t i = 0;
  for (; i + STEP <= width; i += STEP) {
    const char *at = row + i;
    vu8 low = join_truths(every, load_vector(at), load_vector(at + STEP / 4));
    vu8 high = join_truths(every, load_vector(at + STEP / 2), load_vector(at + STEP - STEP / 4));
    if (decides(every, join_truths(every, low, high))) return true;
  }
  for (; i + VECTOR_BYTES < width; i += VECTOR_BYTES) {
    joined = join_truths(every, joined, load_vector(row + i));
  }
  return decides(every, joined);
}

INLINE void truth_rows(bool every, opmint_block block, opmint_bool *totals) {
  for (int64_t r = 0; r < block.rows; r++) {
    if (totals[r] != every) continue;
    totals[r] = row_decides(every, block.data + r * block.pitch, block.width) != every;
  }
}

INLINE void truth_columns(bool every, opmint_block block, opmint_bool *totals) {
  for (int64_t r = 0; r < block.rows; r++) {
    const char *row = block.data + r * block.pitch;
    VECTORIZE
    for (int64_t i = 0; i < block.width; i++) {
      totals[i] = every ? totals[i] & (row[i] != 0) : totals[i] | (row[i] != 0);
    }
  }
}

static void all_start(void *totals, int64_t count) { memset(totals, true, (size_t)count); }
static void any_start(void *totals, int64_t count) { memset(totals, false, (size_t)count); }
static void all_rows(const opmint_block *block, void *totals) { truth_rows(true, *block, totals); }
static void any_rows(const opmint_block *block, void *totals) { truth_rows(false, *block, totals); }

static void all_columns(const opmint_block *block, void *totals) {
  truth_columns(true, *block, totals);
}

static void any_columns(const opmint_block *block, void *totals) {
  truth_columns(false, *block, totals);
}

static bool all_settled(const void *totals, int64_t count) {
  return !memchr(totals, true, (size_t)count);
}

static bool any_settled(const void *totals, int64_t count) {
  return !memchr(totals, false, (size_t)count);
}

static const opmint_reducer all_reducer = {OPMINT_BOOL, true,        all_start,  all_rows,
                                           all_columns, all_columns, all_settled};
static const opmint_reducer any_reducer = {OPMINT_BOOL, false,       any_start,  any_rows,
                                           any_columns, any_columns, any_settled};

#endif
