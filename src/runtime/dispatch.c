// The path of every call: shape rule, storage, table lookup, kernel.
#include "runtime/context.h"
#include "runtime/cpu/dense.h"
#include "runtime/cpu/run.h"
#include "runtime/device/run.h"
#include "runtime/outputs.h"
#include "runtime/route.h"
#include "runtime/trace.h"

static opmint_status run_job(opmint_job *job, const opmint_op *called, const opmint_arg *args,
                             opmint_tensor *const *outputs) {
  OPMINT_TRY(opmint_bind_outputs(job, outputs));
  opmint_route route = OPMINT_ROUTE_NONE;
  OPMINT_TRY(opmint_route_job(job, OPMINT_ROUTE_NATIVE, NULL, &route));
  if (job->context->trace) OPMINT_TRY(opmint_trace_call(job->context->trace, called, args, job));
  opmint_status status = opmint_allocate_results(job);
  if (status == OPMINT_OK) {
    status = job->device.generation ? opmint_run_on_device(job, route) : opmint_run_on_cpu(job);
  }
  return opmint_deliver_results(job, outputs, status);
}

// Out of line, so that the short cut does not pay for this frame.
__attribute__((noinline)) static opmint_status run_call(opmint_context *context,
                                                        const opmint_op *op, const opmint_arg *args,
                                                        opmint_tensor *const *outputs) {
  opmint_job job;
  opmint_job_storage storage;
  job.context = context;
  opmint_status status = opmint_prepare(&job, &storage, op, args, outputs);
  if (status == OPMINT_OK) status = run_job(&job, op, args, outputs);
  return opmint_blame(op, status);
}

opmint_status opmint_dispatch(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                              opmint_tensor *const *outputs) {
  if (!context) return opmint_blame(op, opmint_refuse("context is NULL"));
  bool may_be_dense = op->info.elementwise && op->info.output_count == 1 && !context->trace;
  if (may_be_dense && opmint_try_dense(context, op, args, outputs[0])) return OPMINT_OK;
  return run_call(context, op, args, outputs);
}
