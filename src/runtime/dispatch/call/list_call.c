#include "runtime/dispatch/call/list_call.h"

#include <stdlib.h>

#include "runtime/base/float_mode.h"
#include "runtime/cpu/run.h"
#include "runtime/cpu/tiling/scratch.h"
#include "runtime/dispatch/call/list_outputs.h"
#include "runtime/dispatch/plan/infer.h"
#include "runtime/dispatch/plan/lists.h"
#include "runtime/dispatch/plan/route.h"
#include "runtime/registry/attached_ops.h"
#include "runtime/registry/hooks.h"
#include "runtime/registry/lists.h"
#include "runtime/registry/lookup.h"
#include "runtime/trace/trace.h"

// The outputs as the caller gave them: some, and then more.
typedef struct given_outputs {
  opmint_tensor *const *first;
  size_t first_count;
  opmint_tensor *const *rest;
  size_t rest_count;
  bool may_be_fewer;
} given_outputs;

static opmint_status check_count(const opmint_job *job, given_outputs given) {
  const size_t count = given.first_count + given.rest_count;
  if ((given.first_count && !given.first) || (given.rest_count && !given.rest))
    return opmint_refuse("the array of outputs is NULL");
  if (given.may_be_fewer ? count <= job->flat_output_count : count == job->flat_output_count)
    return OPMINT_OK;
  return opmint_refuse("got %zu outputs, but these arguments give %zu", count,
                       job->flat_output_count);
}

static opmint_status run(opmint_job *job, opmint_route route, opmint_tensor *const *outputs) {
  for (size_t i = 0; i < job->flat_output_count; i++) {
    if (job->flat_outputs[i] == &job->results[i])
      OPMINT_TRY(opmint_tensor_allocate(job->context, &job->results[i]));
  }
  OPMINT_TRY(job->device.generation ? job->context->hooks->run(job, route)
                                    : opmint_run_on_cpu(job));
  for (size_t i = 0; i < job->flat_output_count; i++) {
    if (job->flat_outputs[i] == &job->results[i] && outputs[i]->dtype)
      OPMINT_TRY(opmint_tensor_copy(job->context, &job->results[i], outputs[i]));
  }
  return OPMINT_OK;
}

static opmint_status execute(opmint_job *job, opmint_route route, opmint_tensor *const *outputs) {
  const opmint_status status = run(job, route, outputs);
  for (size_t i = 0; i < job->flat_output_count; i++) {
    if (job->flat_outputs[i] != &job->results[i]) continue;
    if (status == OPMINT_OK && !outputs[i]->dtype) {
      *outputs[i] = job->results[i];
    } else {
      opmint_tensor_free(job->context, &job->results[i]);
    }
  }
  return status;
}

// `memory` holds the results, the caller's outputs, the written ones, and then the extents.
static opmint_status plan_and_execute(opmint_list_job *call, const opmint_op *op,
                                      given_outputs given, void *memory) {
  opmint_job *job = &call->job;
  const size_t count = job->flat_output_count;
  job->results = memory;
  opmint_tensor **outputs = (opmint_tensor **)(job->results + count + 1);
  const opmint_tensor **written = (const opmint_tensor **)(outputs + count);
  for (size_t i = 0; i < count; i++) outputs[i] = i < given.first_count ? given.first[i] : NULL;
  for (size_t i = 0; i < given.rest_count; i++) outputs[given.first_count + i] = given.rest[i];

  OPMINT_TRY(opmint_infer_list_job(job, outputs));
  OPMINT_TRY(opmint_bind_list_outputs(job, outputs, written, (opmint_extent *)(written + count)));
  opmint_set_flat_outputs(job, written);
  opmint_route route = OPMINT_ROUTE_NONE;
  OPMINT_TRY(opmint_route_job(job, &route));
  if (job->context->trace)
    OPMINT_TRY(opmint_trace_list_call(job->context->trace, op, call->args, job));
  return execute(job, route, outputs);
}

__attribute__((noinline)) static opmint_status call_op(opmint_context *context, const opmint_op *op,
                                                       const opmint_arg *args,
                                                       given_outputs given) {
  opmint_list_job call;
  OPMINT_TRY(opmint_start_list_job(&call, context, op, args));
  OPMINT_TRY(check_count(&call.job, given));
  const size_t outputs = call.job.flat_output_count;
  size_t tensors = outputs;
  for (int i = 0; i < call.job.op->info.input_count; i++)
    tensors += opmint_tensors_of(&call.job.args[i]).size;
  const size_t bytes = (outputs + 1) * (sizeof(opmint_tensor) + 2 * sizeof(opmint_tensor *)) +
                       tensors * sizeof(opmint_extent);
  void *memory = opmint_lease_scratch(context, (int64_t)bytes);
  if (!memory) return OPMINT_OUT_OF_MEMORY;
  const opmint_status status = plan_and_execute(&call, op, given, memory);
  opmint_return_scratch(context, memory);
  return status;
}

static opmint_status dispatch(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                              given_outputs given) {
  if (!context) return opmint_prefix_with_op(op, opmint_refuse("context is NULL"));
  op = opmint_effective_op(context, op);
  const opmint_float_mode mode = opmint_use_default_float_mode();
  const opmint_status status = call_op(context, op, args, given);
  opmint_restore_float_mode(mode);
  return opmint_prefix_with_op(op, status);
}

opmint_status opmint_dispatch_lists(opmint_context *context, const opmint_op *op,
                                    const opmint_arg *args, opmint_tensor *const *singles,
                                    opmint_tensor *const *list, size_t length) {
  if (context && op->table && !opmint_find_attached_ops(context, op->table))
    return opmint_refuse_unattached(op->table);
  return dispatch(context, op, args,
                  (given_outputs){singles, opmint_single_outputs(op), list, length, false});
}

opmint_status opmint_call_lists(opmint_context *context, const opmint_op *op,
                                const opmint_arg *args, opmint_tensor *const *outputs,
                                size_t output_count) {
  return dispatch(context, op, args, (given_outputs){outputs, output_count, NULL, 0, true});
}

opmint_status opmint_infer_lists(const opmint_op *op, const opmint_arg *args,
                                 opmint_tensor *const *outputs, size_t output_count) {
  opmint_list_job call;
  opmint_job *job = &call.job;
  OPMINT_TRY(opmint_start_list_job(&call, NULL, op, args));
  OPMINT_TRY(check_count(job, (given_outputs){outputs, output_count, NULL, 0, true}));
  opmint_tensor *many = NULL;
  if (job->flat_output_count >= OPMINT_MAX_OUTPUTS) {
    job->results = many = malloc((job->flat_output_count + 1) * sizeof *many);
    if (!many) return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate the list of results");
  }
  const opmint_status status = opmint_infer_list_job(job, NULL);
  for (size_t i = 0; status == OPMINT_OK && i < output_count; i++) {
    if (outputs[i]) opmint_report_result(&job->results[i], outputs[i]);
  }
  free(many);
  return status;
}
