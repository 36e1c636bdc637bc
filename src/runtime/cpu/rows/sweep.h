// Running the stages of a row formula over its tiles, on one thread or several.
#ifndef OPMINT_RUNTIME_CPU_ROWS_SWEEP_H
#define OPMINT_RUNTIME_CPU_ROWS_SWEEP_H

#include "runtime/cpu/rows/summed.h"

#define OPMINT_PREFETCHING_STAGES 8

// What one thread moves operands with.
typedef struct opmint_row_worker {
  opmint_row_slice slice;
  opmint_accessor accessors[OPMINT_MAX_OPERANDS];
  // What the stages of a tile leave for each other. The threads of a split row use the first's.
  char *slots;
  char *chunk_totals;
  char *kept;
} opmint_row_worker;

typedef struct opmint_row_sweep {
  const opmint_job *job;
  const opmint_row_kernel *kernel;
  opmint_row_plan plan;
  // Each has a bit for an operand.
  uint32_t given;  // it is present or wanted
  uint32_t moved;  // and has data to read or write
  uint32_t per_row;
  uint32_t outputs;
  uint32_t summed;
  uint32_t prefetched[OPMINT_PREFETCHING_STAGES];  // by the pass of each stage, for the next tile
  opmint_summed_output sums[OPMINT_MAX_OUTPUTS];
  int64_t value_size;   // of the dtype that is computed in
  int32_t most_totals;  // of any one stage
  bool splits_rows;     // threads share out the chunks of each tile, not the tiles
  int32_t worker_count;
  opmint_row_worker *workers;
} opmint_row_sweep;

void opmint_sweep_rows(const opmint_row_sweep *sweep);

#endif
