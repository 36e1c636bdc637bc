// A call on its way through the dispatcher: what shape rules, kernels and routes are given.
#ifndef OPMINT_RUNTIME_JOB_H
#define OPMINT_RUNTIME_JOB_H

#include "runtime/error.h"
#include "runtime/op.h"
#include "runtime/view.h"

struct opmint_job {
  opmint_context *context;
  const opmint_op *op;  // never one that invokes another
  const opmint_arg *args;
  opmint_dtype dtype;  // the kernel's
  opmint_device device;
  bool is_step;  // of a composite, so it is not one itself, and only its fallback is counted
  opmint_tensor domain;  // elementwise ops: the shape that the inputs broadcast to

  // A shape rule sets each result's rank and shape, and its dtype where that is not the kernel's.
  opmint_tensor *results;
  // What a kernel writes to; NULL where an output is not wanted.
  const opmint_tensor *outputs[OPMINT_MAX_OUTPUTS];
};

// The entry of every typed function. `args` and `outputs` are complete, and of the right types.
opmint_status opmint_dispatch(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                              opmint_tensor *const *outputs);

// The same, for an op whose table must have been attached to the context.
OPMINT_API opmint_status opmint_dispatch_attached(opmint_context *context,
                                                  const opmint_op_table *table, const opmint_op *op,
                                                  const opmint_arg *args,
                                                  opmint_tensor *const *outputs);

// The same, for a step of a composite.
opmint_status opmint_dispatch_step(opmint_context *context, const opmint_op *op,
                                   const opmint_arg *args, opmint_tensor *output);

// Room for what a job points to.
typedef struct opmint_job_storage {
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor results[OPMINT_MAX_OUTPUTS];
} opmint_job_storage;

// Resolves `invoke`, checks the arguments, picks dtype and device, and infers the results.
// `outputs` is read only for the device, and may be NULL.
opmint_status opmint_prepare(opmint_job *job, opmint_job_storage *storage, const opmint_op *op,
                             const opmint_arg *args, opmint_tensor *const *outputs);

// Three of its steps. `bound` gets the arguments of the op that `op` invokes.
opmint_status opmint_check_attributes(const opmint_op *op, const opmint_arg *args);
void opmint_bind_invoke(const opmint_op *op, const opmint_arg *args, opmint_arg *bound);
opmint_status opmint_choose_dtype(opmint_job *job);

// Puts the op's name before the error message, and returns `status`.
opmint_status opmint_blame(const opmint_op *op, opmint_status status);

// An input that has data to read, or else NULL.
static inline const opmint_tensor *opmint_value_input(const opmint_job *job, int index) {
  return job->op->params[index].shape_only ? NULL : job->args[index].as.tensor;
}

static inline bool opmint_overwrites_an_input(const opmint_job *job, const opmint_tensor *output) {
  for (int i = 0; i < job->op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    if (input && opmint_count(input) && opmint_same_elements(input, output)) return true;
  }
  return false;
}

// Whether some wanted output has an element.
static inline bool opmint_has_work(const opmint_job *job) {
  for (int i = 0; i < job->op->info.output_count; i++) {
    if (job->outputs[i] && opmint_count(job->outputs[i])) return true;
  }
  return false;
}

// For messages: the name of the input that is `tensor`, or of the attribute that is `ints`.
OPMINT_API const char *opmint_input_name(const opmint_job *job, const opmint_tensor *tensor);
OPMINT_API const char *opmint_ints_name(const opmint_job *job, opmint_ints ints);

#endif
