// An RMS norm in two passes. The drivers bring strides, broadcasting, half types and threads, so
// each loop sees only dense runs of COMPUTED values.
#include <tgmath.h>

#include "shapes/rows.h"

static void KERNEL(square)(int64_t count, void *const *data, const opmint_arg *args) {
  (void)args;
  const COMPUTED *x = data[0];
  COMPUTED *squares = data[1];
  VECTORIZE
  for (int64_t i = 0; i < count; i++) squares[i] = x[i] * x[i];
}

static void KERNEL(normalise)(int64_t count, void *const *data, const opmint_arg *args) {
  const COMPUTED width = (COMPUTED)args[0].as.integer;
  const COMPUTED epsilon = (COMPUTED)args[1].as.real;
  const COMPUTED *x = data[0];
  const COMPUTED *weight = data[1];
  const COMPUTED *total = data[2];
  COMPUTED *out = data[3];
  VECTORIZE
  for (int64_t i = 0; i < count; i++) out[i] = x[i] / sqrt(total[i] / width + epsilon) * weight[i];
}

static inline opmint_status KERNEL(manual_rms_norm)(const opmint_job *job, const opmint_tensor *x,
                                                    const opmint_tensor *weight, double epsilon,
                                                    const opmint_tensor *out) {
  opmint_tensor totals = row_totals(x);
  OPMINT_TRY(opmint_tensor_allocate(job->context, &totals));
  const opmint_dtype dtypes[] = {totals.dtype, totals.dtype, totals.dtype, totals.dtype};
  const opmint_arg args[] = {{OPMINT_ARG_INT, {.integer = x->shape[x->rank - 1]}},
                             {OPMINT_ARG_FLOAT, {.real = epsilon}}};
  opmint_pass pass = {.context = job->context, .domain = x, .args = args, .dtypes = dtypes};

  pass.loop = KERNEL(square);
  pass.tensors = (const opmint_tensor *[]){x, &totals};
  pass.input_count = 1;
  pass.operand_count = 2;
  opmint_cpu_reduce(&pass, opmint_sum_for(job->context, totals.dtype));

  pass.loop = KERNEL(normalise);
  pass.tensors = (const opmint_tensor *[]){x, weight, &totals, out};
  pass.input_count = 3;
  pass.operand_count = 4;
  opmint_cpu_map(&pass);

  opmint_tensor_free(job->context, &totals);
  return OPMINT_OK;
}
