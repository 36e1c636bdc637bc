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
  if (job->context->trace && !job->is_step) {
    OPMINT_TRY(opmint_trace_call(job->context->trace, called, args, job));
  }
  opmint_status status = opmint_allocate_results(job);
  if (status == OPMINT_OK) {
    bool is_plain = !job->device.generation && route == OPMINT_ROUTE_NATIVE;
    status = is_plain ? opmint_run_on_cpu(job) : opmint_run_by_route(job, route);
  }
  return opmint_deliver_results(job, outputs, status);
}

// Out of line, so that the short cut does not pay for this frame.
__attribute__((noinline)) static opmint_status run_call(opmint_context *context,
                                                        const opmint_op *op, const opmint_arg *args,
                                                        opmint_tensor *const *outputs,
                                                        bool is_step) {
  if (!is_step) op = opmint_in_force(context, op);
  opmint_job job;
  opmint_job_storage storage;
  job.context = context;
  job.is_step = is_step;
  opmint_status status = opmint_prepare(&job, &storage, op, args, outputs);
  if (status == OPMINT_OK) status = run_job(&job, op, args, outputs);
  return opmint_blame(op, status);
}

__attribute__((noinline)) static opmint_status run_small_job(opmint_context *context,
                                                             const opmint_op *op,
                                                             const opmint_arg *args,
                                                             opmint_tensor *const *outputs) {
  opmint_status status = OPMINT_OK;
  if (!opmint_try_dense_job(context, op, args, outputs[0], &status)) {
    return run_call(context, op, args, outputs, false);
  }
  return status == OPMINT_OK ? status : opmint_blame(op, status);
}

opmint_status opmint_dispatch(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                              opmint_tensor *const *outputs) {
  if (!context) return opmint_blame(op, opmint_refuse("context is NULL"));
  if (op->info.output_count == 1 && context->takes_short_cut) {
    if (!op->info.elementwise || op->info.invokes) return run_small_job(context, op, args, outputs);
    if (opmint_try_dense_loop(context, op, args, outputs[0])) return OPMINT_OK;
  }
  return run_call(context, op, args, outputs, false);
}

opmint_status opmint_dispatch_step(opmint_context *context, const opmint_op *op,
                                   const opmint_arg *args, opmint_tensor *output) {
  return run_call(context, op, args, (opmint_tensor *[OPMINT_MAX_OUTPUTS]){output}, true);
}
