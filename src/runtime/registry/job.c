#include "runtime/registry/job.h"

const char *opmint_input_name(const opmint_job *job, const opmint_tensor *tensor) {
  for (int i = 0; i < job->op->info.input_count; i++) {
    if (job->args[i].as.tensor == tensor) return job->op->params[i].name;
  }
  return "an input";
}

const char *opmint_ints_name(const opmint_job *job, opmint_ints ints) {
  for (int i = job->op->info.input_count; i < job->op->info.arg_count; i++) {
    const opmint_arg *arg = &job->args[i];
    if (arg->type == OPMINT_ARG_INTS && arg->as.ints.data == ints.data) {
      return job->op->params[i].name;
    }
  }
  return "an attribute";
}
