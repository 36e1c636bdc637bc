// What the row driver and the generated loops of a row formula agree on.
//
// The driver takes a *tile* of rows at a time. For each stage it runs the `step`, which computes
// per-row values, and then the `pass` over each *slice* of those rows, which reduces them or, in
// the last stage, writes the outputs. A vector holds neighbours *along* one row or, for short rows
// and an outer axis, one element of each of several rows, *across* them.
#ifndef OPMINT_RUNTIME_CPU_ROWS_STAGES_H
#define OPMINT_RUNTIME_CPU_ROWS_STAGES_H

#include "runtime/registry/op.h"

#define OPMINT_MAX_KEPT 16  // per-element values that one pass leaves for a later one
#define OPMINT_LOOKAHEADS 2

typedef enum opmint_reduction {
  OPMINT_REDUCE_SUM,
  OPMINT_REDUCE_MAX,
  OPMINT_REDUCE_MIN,
} opmint_reduction;

// A *group* is what one vector walks through: a row along, or a vector's worth of rows across.
typedef struct opmint_row_operand {
  char *data;     // never NULL, even if it takes no part; a per-row operand is dense
  int64_t pitch;  // bytes from one group to the next
  int64_t step;   // elements from one vector of a group to the next
} opmint_row_operand;

// Buffers are padded, so a loop may run on to the end of a vector. Memory that is not a buffer has
// at least one whole vector along, and only whole vectors across.
typedef struct opmint_row_tile {
  const opmint_arg *args;
  uint32_t given;  // a bit for each operand that is present or wanted
  // and for each gradient that is a sum, whose terms are added, in the computed dtype, to its data
  uint32_t summed;
  bool across;
  bool continues;      // `totals` hold those of earlier slices
  int64_t rows;        // of the tile
  int64_t count;       // the length of a whole row
  int64_t first;       // the position in it of the slice
  int64_t length;      // of the slice
  int64_t slot_bytes;  // a slot has one per-row value for each row of the tile
  char *slots;
  char *totals;  // the slots that this pass reduces to
  // Memory that the next tile will need, for a pass to prefetch as it goes. Steps are in bytes.
  bool looks_ahead;
  opmint_row_operand ahead[OPMINT_LOOKAHEADS];
  // The inputs, the outputs, and then the kept values.
  opmint_row_operand operands[OPMINT_MAX_OPERANDS + OPMINT_MAX_KEPT];
} opmint_row_tile;

typedef void (*opmint_row_loop)(const opmint_row_tile *tile);

typedef struct opmint_row_stage {
  opmint_row_loop step;  // either may be NULL
  opmint_row_loop pass;
  uint32_t operands;  // a bit for each that the pass reads or writes
  int32_t first_total;
  int32_t total_count;
  int32_t cost;  // of the pass, as in opmint_cpu_kernel
} opmint_row_stage;

typedef struct opmint_row_kernel {
  const opmint_row_stage *stages;
  int32_t stage_count;
  const uint8_t *reductions;  // the opmint_reduction of each of the first slots
  int32_t slot_count;
  int32_t kept_count;
  bool uses_index;
  opmint_dtype dtype;  // of the elements that the passes read and write
  int32_t lanes;
  // Folds one slot of totals into another.
  void (*combine)(opmint_reduction reduction, char *totals, const char *others, int64_t bytes);
} opmint_row_kernel;

#endif
