#include "runtime/dispatch/plan/lists.h"

#include <inttypes.h>

#include "runtime/dispatch/plan/infer.h"
#include "runtime/registry/lists.h"

static opmint_status check_length(const opmint_param *param, opmint_tensors list) {
  if (list.size > OPMINT_MAX_LIST) {
    return opmint_refuse("%s has %zu tensors, more than %d", param->name, list.size,
                         OPMINT_MAX_LIST);
  }
  if (list.size && !list.data)
    return opmint_refuse("%s has %zu tensors, but its data is NULL", param->name, list.size);
  if (list.size || param->optional) return OPMINT_OK;
  return opmint_refuse("%s is an empty list, but needs at least one tensor", param->name);
}

// A name is spelled out only for a tensor that is refused.
static opmint_status check_list(const opmint_param *param, opmint_tensors list) {
  OPMINT_TRY(check_length(param, list));
  for (size_t i = 0; i < list.size; i++) {
    const opmint_tensor *item = &list.data[i];
    if (opmint_tensor_count(item) < 0)
      return opmint_check_shape(item, opmint_show_item(param, i).text);
    if (param->shape_only || item->dtype == list.data->dtype) continue;
    return opmint_refuse("%s is %s, but %s[0] is %s; use cast to give them one dtype",
                         opmint_show_item(param, i).text, opmint_show_dtype(item->dtype),
                         param->name, opmint_show_dtype(list.data->dtype));
  }
  return OPMINT_OK;
}

static opmint_status count_outputs(opmint_job *job) {
  const opmint_op *op = job->op;
  const size_t singles = job->flat_output_count = opmint_single_outputs(op);
  if (!opmint_has_list_output(op)) return OPMINT_OK;
  const int source = (uint8_t)op->output_rules[singles].like;
  const opmint_arg *arg = &job->args[source];
  const int64_t length = arg->type == OPMINT_ARG_INT    ? arg->as.integer
                         : arg->type == OPMINT_ARG_INTS ? (int64_t)arg->as.ints.size
                                                        : (int64_t)arg->as.tensors.size;
  if (length < 0 || length > OPMINT_MAX_LIST) {
    return opmint_refuse("%s asks for %" PRId64 " tensors in %s, but a list has 0 to %d",
                         op->params[source].name, length, opmint_output_params(op)[singles].name,
                         OPMINT_MAX_LIST);
  }
  job->flat_output_count += (size_t)length;
  return OPMINT_OK;
}

opmint_status opmint_start_list_job(opmint_list_job *started, opmint_context *context,
                                    const opmint_op *op, const opmint_arg *args) {
  for (int i = 0; i < op->info.arg_count; i++) {
    started->args[i] = args[i];
    if (!opmint_is_list(&op->params[i])) continue;
    OPMINT_TRY(check_list(&op->params[i], args[i].as.tensors));
    if (!args[i].as.tensors.size) started->args[i].as.tensors.data = NULL;
  }
  OPMINT_TRY(opmint_start_job(&started->job, &started->storage, context, op, started->args,
                              OPMINT_CHECK_INPUTS));
  started->job.flat_outputs = NULL;
  return count_outputs(&started->job);
}

opmint_status opmint_infer_list_job(opmint_job *job, opmint_tensor *const *outputs) {
  const opmint_op *op = job->op;
  OPMINT_TRY(opmint_choose_device(job, outputs));
  for (size_t i = opmint_single_outputs(op); i < job->flat_output_count; i++) {
    opmint_tensor *result = &job->results[i];
    memset(result, 0, offsetof(opmint_tensor, shape));
    result->device = job->device;
    result->dtype = opmint_output_dtype(op, op->info.output_count - 1, job->dtype);
  }
  OPMINT_TRY(opmint_infer_results(job));
  for (size_t i = 0; i < job->flat_output_count; i++) {
    if (opmint_tensor_count(&job->results[i]) < 0)
      return opmint_check_shape(&job->results[i], opmint_show_flat_output(op, i).text);
  }
  return OPMINT_OK;
}
