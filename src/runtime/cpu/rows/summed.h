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

// Adds the slice in `accessor`'s buffer to the sums of a batch, or starts them with it.
void opmint_add_shared_terms(const opmint_summed_output *summed, const opmint_row_slice *slice,
                             const opmint_accessor *accessor, int64_t batch, bool starts);

// Writes the output, which is operand number `operand` of the plan.
void opmint_finish_summed(const opmint_summed_output *summed, const opmint_context *context,
                          const opmint_row_plan *plan, int operand);

#endif
