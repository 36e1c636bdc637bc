// An RMS norm on the XPU, in the CPU's two passes. In a statement, v0, v1, ... are the operands'
// values. manual_rms_norm_cl is the text of manual_rms_norm.cl.
#include "shapes/rows.h"

static const xpu_element squaring = {"\n", "v1 = v0 * v0", ""};
static const xpu_element normalising = {
    manual_rms_norm_cl, "v3 = normalise(v0, v1, v2, width, epsilon)", "V width, V epsilon,"};

static inline opmint_status launch_manual_rms_norm(const xpu_job *job, const opmint_tensor *x,
                                                   const opmint_tensor *weight, double epsilon,
                                                   const opmint_tensor *out) {
  opmint_tensor totals = row_totals(x);
  OPMINT_TRY(job->services->allocate(job, &totals));
  const xpu_sweep summing = {.element = &squaring,
                             .domain = x,
                             .input_count = 1,
                             .operand_count = 2,
                             .tensors = {x, &totals}};
  const xpu_sweep scaling = {
      .element = &normalising,
      .domain = x,
      .input_count = 3,
      .operand_count = 4,
      .tensors = {x, weight, &totals, out},
      .attribute_count = 2,
      .attributes = {opmint_scalar_int(x->shape[x->rank - 1]), opmint_scalar_float(epsilon)}};
  opmint_status status = job->services->sweep(job, &summing);
  if (status == OPMINT_OK) status = job->services->sweep(job, &scaling);
  job->services->release(&totals);
  return status;
}
