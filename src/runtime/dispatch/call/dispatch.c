#include "runtime/dispatch/call/dispatch.h"

#include "runtime/base/float_mode.h"
#include "runtime/dispatch/call/execute.h"
#include "runtime/dispatch/call/fast_path.h"
#include "runtime/registry/attached_ops.h"
#include "runtime/registry/lookup.h"
#include "runtime/trace/trace.h"

// Out of line, so that the fast path does not pay for this frame.
__attribute__((noinline)) static opmint_status run_call(opmint_context *context,
                                                        const opmint_op *op, const opmint_arg *args,
                                                        opmint_tensor *const *outputs,
                                                        bool is_step) {
  if (!is_step) op = opmint_effective_op(context, op);
  opmint_call_plan plan;
  opmint_status status = opmint_plan_call(&plan, context, op, args, outputs, is_step);
  if (status == OPMINT_OK && context->trace && !is_step)
    status = opmint_trace_call(context->trace, op, args, &plan.job);
  if (status == OPMINT_OK) status = opmint_execute(&plan, outputs);
  return opmint_prefix_with_op(op, status);
}

__attribute__((noinline)) static opmint_status run_small_job(opmint_context *context,
                                                             const opmint_op *op,
                                                             const opmint_arg *args,
                                                             opmint_tensor *const *outputs) {
  opmint_status status = OPMINT_OK;
  if (!opmint_try_fast_job(context, op, args, outputs[0], &status)) {
    return run_call(context, op, args, outputs, false);
  }
  return status == OPMINT_OK ? status : opmint_prefix_with_op(op, status);
}

// Starts the call again. Out of line, so that a host with the default mode pays only for the test.
__attribute__((noinline)) static opmint_status run_in_default_mode(opmint_context *context,
                                                                   const opmint_op *op,
                                                                   const opmint_arg *args,
                                                                   opmint_tensor *const *outputs) {
  const opmint_float_mode mode = opmint_get_float_mode();
  opmint_set_float_mode(OPMINT_DEFAULT_FLOAT_MODE);
  const opmint_status status = opmint_dispatch(context, op, args, outputs);
  opmint_set_float_mode(mode);
  return status;
}

__attribute__((noinline)) opmint_status opmint_dispatch(opmint_context *context,
                                                        const opmint_op *op, const opmint_arg *args,
                                                        opmint_tensor *const *outputs) {
  if (!context) return opmint_prefix_with_op(op, opmint_refuse("context is NULL"));
  if (!opmint_is_default_float_mode(opmint_get_float_mode())) {
    return run_in_default_mode(context, op, args, outputs);
  }
  if (op->info.output_count == 1 && context->allows_fast_path) {
    if (!op->info.elementwise || op->info.invokes) return run_small_job(context, op, args, outputs);
    if (opmint_try_fast_loop(context, op, args, outputs[0])) return OPMINT_OK;
  }
  return run_call(context, op, args, outputs, false);
}

opmint_status opmint_dispatch_attached(opmint_context *context, const opmint_op_table *table,
                                       const opmint_op *op, const opmint_arg *args,
                                       opmint_tensor *const *outputs) {
  if (context && !opmint_find_attached_ops(context, table)) return opmint_refuse_unattached(table);
  return opmint_dispatch(context, op, args, outputs);
}

opmint_status opmint_dispatch_step(opmint_context *context, const opmint_op *op,
                                   const opmint_arg *args, opmint_tensor *output) {
  return run_call(context, op, args, (opmint_tensor *[OPMINT_MAX_OUTPUTS]){output}, true);
}
