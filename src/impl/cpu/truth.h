// The reducers of all and any, over bool bytes. `every` tells them apart: it is the value that a
// total starts from, and keeps until an element of the other truth decides it.
#ifndef OPMINT_IMPL_CPU_TRUTH_H
#define OPMINT_IMPL_CPU_TRUTH_H

#include "runtime/cpu/kernel.h"

INLINE vu8 join_truths(bool every, vu8 a, vu8 b) { return every ? min_bytes(a, b) : a | b; }

INLINE bool decides(bool every, vu8 joined) {
  return any_lane(every ? (vu8)(joined == 0) : (vu8)(joined != 0));
}

INLINE vu8 join_four(bool every, const char *first, int64_t step) {
  return join_truths(
      every, join_truths(every, load_vector(first), load_vector(first + step)),
      join_truths(every, load_vector(first + 2 * step), load_vector(first + 3 * step)));
}

// A run of a vector or more. Reading an element twice changes nothing, so the last vector overlaps
// the one before it.
INLINE bool run_decides(bool every, const char *run, int64_t length) {
  enum { STEP = 4 * VECTOR_BYTES, LONG_RUN = 16 * 1024 };
  int64_t i = 0;
  if (length >= LONG_RUN) {  // memory serves four distant streams faster than one
    const int64_t quarter = length / 4 & -STEP;
    for (; i < quarter; i += 2 * VECTOR_BYTES) {
      vu8 joined = join_truths(every, join_four(every, run + i, quarter),
                               join_four(every, run + i + VECTOR_BYTES, quarter));
      if (decides(every, joined)) return true;
    }
    i = 4 * quarter;
  }
  for (; i + STEP <= length; i += STEP) {
    if (decides(every, join_four(every, run + i, VECTOR_BYTES))) return true;
  }
  vu8 joined = load_vector(run + length - VECTOR_BYTES);
  for (; i + VECTOR_BYTES < length; i += VECTOR_BYTES) {
    joined = join_truths(every, joined, load_vector(run + i));
  }
  return decides(every, joined);
}

// Rows that are shorter than a vector. Where they lie end to end, a vector may reach into the rows
// that follow, and a mask hides those.
INLINE void truth_short_rows(bool every, opmint_block block, opmint_bool *totals) {
  const vu8 others = last_bytes(VECTOR_BYTES - block.width);
  const int64_t bytes = block.pitch == block.width ? block.rows * block.width : 0;
  int64_t r = 0;
  for (int64_t at = 0; at + VECTOR_BYTES <= bytes; at += block.width, r++) {
    vu8 row = load_vector(block.data + at);
    bool decided = decides(every, every ? row | others : row & ~others);
    totals[r] = every ? totals[r] & !decided : totals[r] | decided;
  }
  for (; r < block.rows; r++) {
    const char *row = block.data + r * block.pitch;
#ifdef HAS_MASK_REGISTERS
    const uint64_t bits = nonzero_bits(load_first(row, block.width));
    totals[r] = every ? totals[r] & (bits == first_bits(block.width)) : totals[r] | (bits != 0);
#else
    for (int64_t i = 0; i < block.width; i++) {
      totals[r] = every ? totals[r] & (row[i] != 0) : totals[r] | (row[i] != 0);
    }
#endif
  }
}

INLINE void truth_rows(bool every, opmint_block block, opmint_bool *totals) {
  // Masks are mostly uniform, and one sweep then serves all the rows.
  const int64_t bytes = block.rows * block.width;
  bool is_one_run = block.rows > 1 && block.pitch == block.width && bytes >= VECTOR_BYTES;
  if (is_one_run && !run_decides(every, block.data, bytes)) return;
  if (block.width < VECTOR_BYTES) {
    truth_short_rows(every, block, totals);
    return;
  }
  for (int64_t r = 0; r < block.rows; r++) {
    if (totals[r] != every) continue;
    totals[r] = run_decides(every, block.data + r * block.pitch, block.width) != every;
  }
}

INLINE void truth_columns(bool every, opmint_block block, opmint_bool *totals) {
  int64_t r = 0;
  const int64_t last = block.width - VECTOR_BYTES;
  for (; r + 4 <= block.rows && last >= 0; r += 4) {
    const char *top = block.data + r * block.pitch;
    for (int64_t next = 0; next < block.width; next += VECTOR_BYTES) {
      int64_t i = opmint_min64(next, last);
      vu8 truths = min_bytes(join_four(every, top + i, block.pitch), (vu8){0} + 1);
      store_vector(totals + i, join_truths(every, truths, load_vector(totals + i)));
    }
  }
  for (; r < block.rows; r++) {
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

static const opmint_reducer all_reducer = {
    .total_dtype = OPMINT_BOOL,
    .empty_is_true = true,
    .takes_any_row = true,
    .start = all_start,
    .add_rows = all_rows,
    .add_columns = all_columns,
    .add_totals = all_columns,
    .settled = all_settled,
};

static const opmint_reducer any_reducer = {
    .total_dtype = OPMINT_BOOL,
    .empty_is_true = false,
    .takes_any_row = true,
    .start = any_start,
    .add_rows = any_rows,
    .add_columns = any_columns,
    .add_totals = any_columns,
    .settled = any_settled,
};

#endif
