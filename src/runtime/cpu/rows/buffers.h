// Bringing a slice of an operand to a pass, and taking it back. A pass works on the tensor's own
// memory where its lines are dense, and on a buffer otherwise.
#ifndef OPMINT_RUNTIME_CPU_ROWS_BUFFERS_H
#define OPMINT_RUNTIME_CPU_ROWS_BUFFERS_H

#include "runtime/cpu/rows/plan.h"
#include "runtime/cpu/tiling/accessor.h"

// One slice of one tile, and what a thread needs to move it.
typedef struct opmint_row_slice {
  const opmint_row_plan *plan;
  const opmint_mover *mover;
  char *staging;  // between a strided copy and a conversion
  opmint_cpu_tile tile;
  int64_t width, lines;
} opmint_row_slice;

// Notes whether the lines of a per-element operand are dense and evenly spaced. `in_place`: it is
// an output that has an input's storage.
void opmint_prepare_row_accessor(opmint_accessor *accessor, const opmint_row_plan *plan,
                                 bool in_place);

// How a pass sees `data`, whose lines are `pitch` elements of `size` bytes apart.
static inline opmint_row_operand opmint_lines_at(const opmint_row_plan *plan, char *data,
                                                 int64_t pitch, int64_t size) {
  return plan->across ? (opmint_row_operand){data, plan->lanes * size, pitch}
                      : (opmint_row_operand){data, pitch * size, plan->lanes};
}

// The memory of a dense operand's slice in the tile that is `offset` elements on, with its step in
// bytes.
opmint_row_operand opmint_slice_ahead(const opmint_row_slice *slice,
                                      const opmint_accessor *accessor, int64_t offset);

opmint_row_operand opmint_read_slice(const opmint_row_slice *slice, opmint_accessor *input);

// Where a pass should write an output, and the call that then sends it on.
opmint_row_operand opmint_begin_slice(const opmint_row_slice *slice, const opmint_accessor *output);
void opmint_finish_slice(const opmint_row_slice *slice, const opmint_accessor *output);

// The same for a per-row operand, which always passes through its buffer. The slice has one element
// of each of `rows` rows.
void opmint_read_per_row(const opmint_row_slice *slice, const opmint_accessor *input, int64_t rows);
void opmint_write_per_row(const opmint_row_slice *slice, const opmint_accessor *output,
                          int64_t rows);

#endif
