#include "runtime/dispatch/call/generic.h"

#include "runtime/dispatch/call/dispatch.h"
#include "runtime/dispatch/call/list_call.h"
#include "runtime/dispatch/plan/infer.h"
#include "runtime/dispatch/plan/lists.h"

static const char *type_name(opmint_arg_type type) {
  static const char *const names[] = {
      [OPMINT_ARG_TENSOR] = "a tensor",         [OPMINT_ARG_BOOL] = "a bool",
      [OPMINT_ARG_INT] = "an integer",          [OPMINT_ARG_FLOAT] = "a float",
      [OPMINT_ARG_INTS] = "a list of integers", [OPMINT_ARG_SCALAR] = "a scalar",
      [OPMINT_ARG_DTYPE] = "a dtype",           [OPMINT_ARG_TENSORS] = "a list of tensors",
  };
  bool known = type >= OPMINT_ARG_TENSOR && type <= OPMINT_ARG_TENSORS;
  return known ? names[type] : "of no known type";
}

static opmint_status complete_arg(const opmint_param *param, const opmint_arg *given,
                                  opmint_arg *arg) {
  if (!given || given->type == OPMINT_ARG_DEFAULT) {
    *arg = param->default_value;
    return arg->type == OPMINT_ARG_DEFAULT ? opmint_refuse("%s is required", param->name)
                                           : OPMINT_OK;
  }
  *arg = *given;
  if (given->type == param->type) return OPMINT_OK;
  return opmint_refuse("%s must be %s, but is %s", param->name, type_name(param->type),
                       type_name(given->type));
}

opmint_status opmint_complete_call(const opmint_op *op, const opmint_arg *args, size_t arg_count,
                                   opmint_tensor *const *outputs, size_t output_count,
                                   opmint_completed_call *call) {
  const opmint_op_info *info = &op->info;
  if (arg_count > (size_t)info->arg_count ||
      (output_count > (size_t)info->output_count && !op->has_lists)) {
    return opmint_refuse("got %zu arguments and %zu outputs, but the signature is %s", arg_count,
                         output_count, info->signature);
  }
  if ((arg_count && !args) || (output_count && !outputs)) {
    return opmint_refuse("the array of %s is NULL", arg_count && !args ? "arguments" : "outputs");
  }
  for (size_t i = 0; i < (size_t)info->arg_count; i++) {
    OPMINT_TRY(complete_arg(&op->params[i], i < arg_count ? &args[i] : NULL, &call->args[i]));
  }
  for (size_t i = 0; i < (size_t)info->output_count; i++) {
    call->outputs[i] = i < output_count ? outputs[i] : NULL;
  }
  return OPMINT_OK;
}

opmint_status opmint_call(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                          size_t arg_count, opmint_tensor *const *outputs, size_t output_count) {
  if (!op) return opmint_refuse("opmint_call: op is NULL");
  opmint_completed_call call;
  opmint_status status = opmint_complete_call(op, args, arg_count, outputs, output_count, &call);
  if (status != OPMINT_OK) return opmint_prefix_with_op(op, status);
  if (op->has_lists) return opmint_call_lists(context, op, call.args, outputs, output_count);
  return opmint_dispatch(context, op, call.args, call.outputs);
}

opmint_status opmint_count_outputs(const opmint_op *op, const opmint_arg *args, size_t arg_count,
                                   size_t *output_count) {
  if (!op || !output_count)
    return opmint_refuse("opmint_count_outputs: %s is NULL", op ? "output_count" : "op");
  if (!op->has_lists) {
    *output_count = (size_t)op->info.output_count;
    return OPMINT_OK;
  }
  opmint_completed_call call;
  opmint_list_job started;
  opmint_status status = opmint_complete_call(op, args, arg_count, NULL, 0, &call);
  if (status == OPMINT_OK) status = opmint_start_list_job(&started, NULL, op, call.args);
  if (status == OPMINT_OK) *output_count = started.job.flat_output_count;
  return opmint_prefix_with_op(op, status);
}

opmint_status opmint_infer(const opmint_op *op, const opmint_arg *args, size_t arg_count,
                           opmint_tensor *const *outputs, size_t output_count) {
  if (!op) return opmint_refuse("opmint_infer: op is NULL");
  opmint_completed_call call;
  opmint_job job;
  opmint_job_storage storage;
  opmint_status status = opmint_complete_call(op, args, arg_count, outputs, output_count, &call);
  if (status == OPMINT_OK && op->has_lists)
    return opmint_prefix_with_op(op, opmint_infer_lists(op, call.args, outputs, output_count));
  if (status == OPMINT_OK) status = opmint_infer_job(&job, &storage, NULL, op, call.args, NULL);
  if (status != OPMINT_OK) return opmint_prefix_with_op(op, status);
  for (size_t i = 0; i < output_count; i++) {
    if (outputs[i]) opmint_report_result(&job.results[i], outputs[i]);
  }
  return OPMINT_OK;
}
