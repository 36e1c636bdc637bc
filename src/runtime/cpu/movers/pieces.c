#include "runtime/cpu/movers/pieces.h"

#include <string.h>

#include "runtime/base/dtype.h"
#include "runtime/base/threads.h"
#include "runtime/cpu/drivers/copy.h"
#include "runtime/views/pieces.h"

// Every piece's part of this much of the whole is copied before the next, so that the whole passes
// through the cache only once.
enum { BLOCK_BYTES = 16 * 1024 };

typedef struct cutting {
  const opmint_tensor *whole;
  int axis;
  opmint_tensors shapes;               // which are the pieces themselves when they are joined
  const opmint_tensor *const *pieces;  // NULL when they are joined
  int64_t row_bytes;                   // of the whole, from the axis inward
  int64_t slice_bytes;                 // of one index on the axis, in one row
} cutting;

static const opmint_tensor *piece_at(const cutting *cut, size_t index) {
  return cut->pieces ? cut->pieces[index] : &cut->shapes.data[index];
}

typedef struct rows {
  char *first;
  int64_t pitch;
} rows;

__attribute__((always_inline)) static inline void move_rows(rows to, rows from, int64_t count,
                                                            int64_t bytes) {
#pragma GCC unroll 4
  for (int64_t i = 0; i < count; i++)
    memcpy(to.first + i * to.pitch, from.first + i * from.pitch, (size_t)bytes);
}

// A row of `part` to twice that many bytes is two moves of a fixed size, which may overlap.
__attribute__((always_inline)) static inline void move_short_rows(rows to, rows from, int64_t count,
                                                                  int64_t bytes, int64_t part) {
  move_rows(to, from, count, part);
  to.first += bytes - part;
  from.first += bytes - part;
  if (bytes > part) move_rows(to, from, count, part);
}

static void copy_rows(rows to, rows from, int64_t count, int64_t bytes) {
  switch (63 - __builtin_clzll((uint64_t)bytes)) {
    case 0: move_short_rows(to, from, count, bytes, 1); break;
    case 1: move_short_rows(to, from, count, bytes, 2); break;
    case 2: move_short_rows(to, from, count, bytes, 4); break;
    case 3: move_short_rows(to, from, count, bytes, 8); break;
    case 4: move_short_rows(to, from, count, bytes, 16); break;
    default: move_rows(to, from, count, bytes);
  }
}

static void copy_dense_rows(const void *state, int64_t begin, int64_t end) {
  const cutting *cut = state;
  // A piece is visited for several rows at least, or finding it would cost more than its copy.
  const int64_t block = opmint_max64(BLOCK_BYTES / cut->row_bytes, 8);
  for (; begin < end; begin += block) {
    const int64_t count = opmint_min64(block, end - begin);
    rows whole = {opmint_address(cut->whole) + begin * cut->row_bytes, cut->row_bytes};
    for (size_t i = 0; i < cut->shapes.size; i++) {
      const int64_t bytes =
          opmint_piece_size(cut->whole, &cut->shapes.data[i], cut->axis) * cut->slice_bytes;
      const opmint_tensor *piece = piece_at(cut, i);
      if (piece && bytes) {
        const rows own = {opmint_address(piece) + begin * bytes, bytes};
        copy_rows(cut->pieces ? own : whole, cut->pieces ? whole : own, count, bytes);
      }
      whole.first += bytes;
    }
  }
}

static void copy_pieces(const opmint_context *context, cutting cut) {
  const int64_t bytes = opmint_count(cut.whole) * opmint_size_of(cut.whole->dtype);
  if (!bytes) return;
  int64_t row_count = 1;
  for (int d = 0; d < cut.axis; d++) row_count *= cut.whole->shape[d];
  cut.row_bytes = bytes / row_count;
  cut.slice_bytes = cut.row_bytes / cut.whole->shape[cut.axis];
  // Long runs are left to the general copy, which can share one between threads.
  bool by_rows = cut.row_bytes / (int64_t)cut.shapes.size < OPMINT_WORK_PER_THREAD &&
                 opmint_is_row_major(cut.whole);
  for (size_t i = 0; by_rows && i < cut.shapes.size; i++)
    by_rows = !piece_at(&cut, i) || opmint_is_row_major(piece_at(&cut, i));
  if (by_rows) {
    const int64_t threads = opmint_min64(opmint_threads_for(context, 2 * bytes), row_count);
    opmint_split_work(context, (int32_t)threads, row_count, copy_dense_rows, &cut);
    return;
  }
  int64_t start = 0;
  for (size_t i = 0; i < cut.shapes.size; i++) {
    const opmint_tensor part = opmint_next_piece(cut.whole, &cut.shapes.data[i], cut.axis, &start);
    const opmint_tensor *piece = piece_at(&cut, i);
    if (!piece || !opmint_count(piece)) continue;
    opmint_cpu_copy(context, cut.pieces ? &part : piece, cut.pieces ? piece : &part);
  }
}

void opmint_cpu_join(const opmint_context *context, opmint_tensors pieces, int axis,
                     const opmint_tensor *whole) {
  copy_pieces(context, (cutting){whole, axis, pieces, .pieces = NULL});
}

void opmint_cpu_cut(const opmint_context *context, const opmint_tensor *whole, int axis,
                    opmint_tensors shapes, const opmint_tensor *const *pieces) {
  copy_pieces(context, (cutting){whole, axis, shapes, .pieces = pieces});
}
