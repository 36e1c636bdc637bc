// A call on its way through the dispatcher: what shape rules, kernels and routes are given.
#ifndef OPMINT_RUNTIME_REGISTRY_JOB_H
#define OPMINT_RUNTIME_REGISTRY_JOB_H

#include <string.h>

#include "runtime/base/error.h"
#include "runtime/base/view.h"
#include "runtime/registry/operands.h"

// Whose memory a kernel writes an output to.
typedef enum opmint_output_storage {
  OPMINT_STORAGE_NONE,       // the output is not wanted
  OPMINT_STORAGE_CALLERS,    // the tensor that the caller gave
  OPMINT_STORAGE_ALLOCATED,  // a new tensor, which the caller gets
  OPMINT_STORAGE_TEMPORARY,  // a new tensor, copied to the caller's, which overlaps an input
} opmint_output_storage;

struct opmint_job {
  opmint_context *context;
  const opmint_op *op;  // never one that invokes another
  const opmint_arg *args;
  opmint_dtype dtype;  // the kernel's
  opmint_device device;
  bool is_step;  // of a composite, so it is not one itself, and only its fallback is counted
  opmint_tensor domain;  // elementwise and row ops: the shape that the inputs broadcast to
  uint32_t row_axes;     // row ops: a bit for each axis of the domain that is in the row

  // A shape rule sets each result's rank and shape, and its dtype where that is not the kernel's.
  opmint_tensor *results;
  // What a kernel writes to; NULL where an output is not wanted.
  const opmint_tensor *outputs[OPMINT_MAX_OUTPUTS];
  uint8_t storage[OPMINT_MAX_OUTPUTS];  // the opmint_output_storage of each

  // Set only for an op with lists: `outputs`, with each tensor of a list as one. So are `results`.
  const opmint_tensor *const *flat_outputs;
  size_t flat_output_count;
};

// Sets every field, as those of a CPU job with a 0-d domain and no dtype or outputs yet. An
// initialiser would clear the domain's unused dimensions too, at a tenth of a small call's time.
static inline void opmint_job_init(opmint_job *job, opmint_context *context, const opmint_op *op,
                                   const opmint_arg *args, opmint_tensor *results) {
  job->context = context;
  job->op = op;
  job->args = args;
  job->dtype = OPMINT_DTYPE_NONE;
  job->device = (opmint_device){0};
  job->is_step = false;
  memset(&job->domain, 0, offsetof(opmint_tensor, shape));
  job->row_axes = 0;
  job->results = results;
  for (int i = 0; i < op->info.output_count; i++) {
    job->outputs[i] = NULL;
    job->storage[i] = OPMINT_STORAGE_NONE;
  }
}

// An input that has data to read, or else NULL.
static inline const opmint_tensor *opmint_value_input(const opmint_job *job, int index) {
  return job->op->params[index].shape_only ? NULL : job->args[index].as.tensor;
}

static inline bool opmint_overwrites_an_input(const opmint_job *job, const opmint_tensor *output) {
  opmint_operands operands;
  opmint_list_operands(job->op, job->args, job->outputs, &operands);
  return opmint_is_in_place(&operands, output);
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
