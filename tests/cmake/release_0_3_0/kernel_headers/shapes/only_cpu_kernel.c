#include "runtime/cpu/kernel.h"

#include "helpers.h"

// The job is one of `probe`.
const char *check_cpu_kernel(const opmint_job *job) {
  const opmint_tensor *x = job->args[0].as.tensor;
  EXPECT(job->context && job->dtype == x->dtype && opmint_same_device(job->device, x->device));
  EXPECT(!job->is_step && sizeof job->domain.shape == sizeof x->shape);
  EXPECT(opmint_same_shape(&job->results[0], job->outputs[0]));
  EXPECT(!strcmp(job->op->info.name, "probe") && !strcmp(job->op->params[1].name, "axis"));
  EXPECT(opmint_has_dtype(job->op->dtypes, job->dtype));
  EXPECT(opmint_resolve(job->op) == opmint_op_of(&job->op->info));
  EXPECT(!strcmp(opmint_output_params(job->op)->name, "out"));
  EXPECT(opmint_value_input(job, 0) == x && opmint_has_work(job));
  EXPECT(!opmint_overwrites_an_input(job, job->outputs[0]));
  EXPECT(!strcmp(opmint_input_name(job, x), "x"));
  EXPECT(!strcmp(opmint_ints_name(job, job->args[1].as.ints), "axis"));

  // It brings the drivers and the vectors too.
  EXPECT(opmint_sum_for(job->context, OPMINT_FLOAT32)->start && sizeof(opmint_tail));
  opmint_bool truths[VECTOR_BYTES];
  VECTORIZE_BYTES
  for (int i = 0; i < VECTOR_BYTES; i++) truths[i] = i == 3;
  EXPECT(load_vector(truths)[3] == 1);
  return check_helpers();
}
