// The outputs of a row op that are smaller than its domain: gradients of broadcast operands. The
// passes give their terms, which are gathered in scratch memory and summed when all rows are done.
#ifndef OPMINT_RUNTIME_CPU_ROWS_SUMMED_H
#define OPMINT_RUNTIME_CPU_ROWS_SUMMED_H

#include "runtime/cpu/rows/buffers.h"

typedef struct opmint_summed_output {
  const opmint_tensor *output;
  const opmint_reducer *reducer;
  // All rows share it, as they do a weight, so each batch of tiles adds its terms up as it goes.
  // Otherwise every term is kept.
  bool is_shared;
  opmint_tensor terms;
} opmint_summed_output;

// Returns the tensor that stands for `output` in the plan.
const opmint_tensor *opmint_prepare_summed(opmint_summed_output *summed, const opmint_job *job,
                                           const opmint_tensor *output);

// The scratch memory that `terms.data` needs.
int64_t opmint_summed_bytes(const opmint_summed_output *summed, const opmint_row_plan *plan);

// Where a pass should add the terms of a slice, and the call that then sends them on. The slice
// `starts` the sums of its batch if it is of the batch's first tile.
typedef struct opmint_row_batch {
  int64_t number;
  bool starts;
} opmint_row_batch;

opmint_row_operand opmint_begin_terms(const opmint_summed_output *summed,
                                      const opmint_row_slice *slice,
                                      const opmint_accessor *accessor, opmint_row_batch batch);
void opmint_finish_terms(const opmint_summed_output *summed, const opmint_row_slice *slice,
                         const opmint_accessor *accessor, opmint_row_batch batch);

// Writes the output, which is operand number `operand` of the plan.
void opmint_finish_summed(const opmint_summed_output *summed, const opmint_context *context,
                          const opmint_row_plan *plan, int operand);

#endif
