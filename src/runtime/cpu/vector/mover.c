// Strided copies, for the buffers of accessors and for the ops that only move data. Compiled per
// instruction set.
#include "runtime/base/view.h"
#include "runtime/cpu/vector/simd.h"
#include "runtime/cpu/vector/streaming.h"
#include "runtime/cpu/vector/tables.h"
#include "runtime/cpu/vector/transpose.h"

// Every INLINE function here is called with a constant `size`, so a memcpy is one instruction.

INLINE vu8 splat(const char *from, int64_t size) {
  uint64_t words[2] = {0, 0};
  memcpy(words, from, (size_t)size);
  uint16_t half = 0;
  uint32_t word = 0;
  switch (size) {
    case 1: return (vu8){0} + (uint8_t)*from;
    case 2: memcpy(&half, from, 2); return (vu8)((vu16){0} + half);
    case 4: memcpy(&word, from, 4); return (vu8)((vu32){0} + word);
    case 8: return (vu8)((vu64){0} + words[0]);
    default: {
      vu64 pairs;
      for (int lane = 0; lane < VECTOR_BYTES / 8; lane++) pairs[lane] = words[lane % 2];
      return (vu8)pairs;
    }
  }
}

INLINE void copy_run(char *to, int64_t to_step, const char *from, int64_t from_step, int64_t count,
                     int64_t size) {
  VECTORIZE
  for (int64_t i = 0; i < count; i++) {
    switch (size) {  // typed moves, which the compiler can vectorise
      typedef uint16_t __attribute__((aligned(1))) any_u16;
      typedef uint32_t __attribute__((aligned(1))) any_u32;
      case 1: to[i * to_step] = from[i * from_step]; break;
      case 2: *(any_u16 *)(to + i * to_step) = *(const any_u16 *)(from + i * from_step); break;
      case 4: *(any_u32 *)(to + i * to_step) = *(const any_u32 *)(from + i * from_step); break;
      default: memcpy(to + i * to_step, from + i * from_step, (size_t)size);
    }
  }
}

// Each row repeats one element.
INLINE void fill_rows(opmint_plane plane, int64_t size) {
  int64_t bytes = plane.width * size;
  int64_t row = 0;
  // A store of a fixed size spills into the rows that follow, which are written next.
  for (; bytes <= 16 && plane.to_pitch == bytes && (plane.rows - row) * bytes >= 16; row++) {
    const vu8 pattern = splat(plane.from + row * plane.from_pitch, size);
    memcpy(plane.to + row * bytes, &pattern, 16);
  }
  for (; bytes < VECTOR_BYTES && plane.to_pitch == bytes &&
         (plane.rows - row) * bytes >= VECTOR_BYTES;
       row++) {
    store_vector(plane.to + row * bytes, splat(plane.from + row * plane.from_pitch, size));
  }
  for (; row < plane.rows; row++) {
    char *to = plane.to + row * plane.to_pitch;
    const char *from = plane.from + row * plane.from_pitch;
    if (bytes < VECTOR_BYTES) {
#ifdef HAS_MASK_REGISTERS
      store_first(to, splat(from, size), bytes);
#else
      for (int64_t i = 0; i < bytes; i += size) memcpy(to + i, from, (size_t)size);
#endif
      continue;
    }
    vu8 pattern = splat(from, size);
    for (int64_t i = 0; i < bytes - VECTOR_BYTES; i += VECTOR_BYTES) store_vector(to + i, pattern);
    store_vector(to + bytes - VECTOR_BYTES, pattern);
  }
}

INLINE opmint_plane swap_axes(opmint_plane plane) {
  return (opmint_plane){plane.to,    plane.from,     plane.size,
                        plane.rows,  plane.to_pitch, plane.from_pitch,
                        plane.width, plane.to_step,  plane.from_step};
}

// Transposes `squares` squares side by side, down all the `rows`, starting at a column.
INLINE void transpose_band(const opmint_plane *all, int64_t column, int64_t rows, int squares,
                           int64_t size) {
  const int64_t side = SQUARE_BYTES / size;
  const char *from = all->from + column * all->from_step;
  for (int64_t row = 0; row < rows; row += side) {
    transpose_squares(all->to + row * all->to_pitch + column * size, all->to_pitch,
                      from + row * size, all->from_step, squares, size);
  }
}

// Transposes the whole squares of a plane whose source is contiguous down its columns, and leaves
// `plane` as the rows below them. The columns beside them are copied here, one element at a time.
INLINE void transpose_plane(opmint_plane *plane, int64_t size) {
  const opmint_plane all = *plane;
  const int64_t side = SQUARE_BYTES / size;
  const int64_t rows = all.rows & -side;
  int64_t i = 0;
  for (; i + MAX_SQUARES * side <= all.width; i += MAX_SQUARES * side) {
    transpose_band(&all, i, rows, MAX_SQUARES, size);
  }
  for (; MAX_SQUARES > 1 && i + side <= all.width; i += side)
    transpose_band(&all, i, rows, 1, size);
  for (; i < all.width; i++) {
    copy_run(all.to + i * size, all.to_pitch, all.from + i * all.from_step, size, rows, size);
  }
  plane->to += rows * all.to_pitch;
  plane->from += rows * size;
  plane->rows -= rows;
}

INLINE void copy_elements(opmint_plane plane, int64_t size) {
  if (plane.to_step == size && plane.from_step == 0) {
    fill_rows(plane, size);
    return;
  }
  if (size < SQUARE_BYTES && opmint_min64(plane.width, plane.rows) >= 8) {
    if (plane.from_step == size && plane.to_pitch == size) plane = swap_axes(plane);
    if (plane.to_step == size && plane.from_pitch == size) transpose_plane(&plane, size);
  } else if (plane.width < 8 && plane.rows > plane.width) {
    plane = swap_axes(plane);  // long runs, at the price of wide steps
  }
  for (int64_t row = 0; row < plane.rows; row++) {
    char *to = plane.to + row * plane.to_pitch;
    const char *from = plane.from + row * plane.from_pitch;
    // Picking every second, third or fourth element vectorises, once the step is a constant.
    bool picks = plane.to_step == size && size <= 4;
    if (picks && plane.from_step == 2 * size) {
      copy_run(to, size, from, 2 * size, plane.width, size);
    } else if (picks && plane.from_step == 3 * size) {
      copy_run(to, size, from, 3 * size, plane.width, size);
    } else if (picks && plane.from_step == 4 * size) {
      copy_run(to, size, from, 4 * size, plane.width, size);
    } else {
      for (int64_t i = 0; i < plane.width; i++, to += plane.to_step, from += plane.from_step) {
        memcpy(to, from, (size_t)size);
      }
    }
  }
}

// One row, repeated end to end: each copy doubles what is there, while that fits the L1 cache.
static void repeat_row(char *to, const char *from, int64_t row_bytes, int64_t bytes) {
  memcpy(to, from, (size_t)row_bytes);
  for (int64_t done = row_bytes, step = row_bytes; done < bytes;) {
    memcpy(to + done, to, (size_t)opmint_min64(step, bytes - done));
    done += step;
    if (done <= 16 * 1024) step = done;
  }
}

static void copy_plane(opmint_plane plane) {
  int64_t bytes = plane.width * plane.size;
  if (plane.to_step == plane.size && plane.from_step == plane.size) {
    if (plane.from_pitch == 0 && plane.to_pitch == bytes && bytes < 2048) {
      repeat_row(plane.to, plane.from, bytes, bytes * plane.rows);
      return;
    }
    if (plane.width > 4) {
      for (int64_t row = 0; row < plane.rows; row++) {
        memcpy(plane.to + row * plane.to_pitch, plane.from + row * plane.from_pitch, (size_t)bytes);
      }
      return;
    }
  }
  switch (plane.size) {
    case 1: copy_elements(plane, 1); break;
    case 2: copy_elements(plane, 2); break;
    case 4: copy_elements(plane, 4); break;
    case 8: copy_elements(plane, 8); break;
    default: copy_elements(plane, 16);
  }
}

static void fill(char *to, const char *element, int64_t size, int64_t count) {
  copy_plane((opmint_plane){to, element, size, count, size, 0, 1, 0, 0});
}

const opmint_mover PER_ISA(opmint_mover)[] = {
    {copy_plane, fill, stream, stream_loop, finish_streaming}};
