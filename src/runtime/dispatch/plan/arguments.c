#include "runtime/dispatch/plan/arguments.h"

opmint_status opmint_prefix_with_op(const opmint_op *op, opmint_status status) {
  if (status == OPMINT_OK) return status;
  if (op->info.invokes) {
    opmint_prefix_error("%s (as %s)", op->info.name, op->info.invokes->info.name);
  } else {
    opmint_prefix_error("%s", op->info.name);
  }
  return status;
}

static opmint_status check_input(const opmint_param *param, const opmint_tensor *input) {
  if (!input) return param->optional ? OPMINT_OK : opmint_refuse("%s is required", param->name);
  if (!param->shape_only && !opmint_is_dtype(input->dtype)) {
    return opmint_refuse("%s has no known dtype (%d)", param->name, input->dtype);
  }
  return opmint_check_shape(input, param->name);
}

static opmint_status check_attribute(const opmint_param *param, const opmint_arg *arg) {
  switch (param->type) {
    case OPMINT_ARG_INTS:
      if (arg->as.ints.size && !arg->as.ints.data) {
        return opmint_refuse("%s has %zu entries, but its data is NULL", param->name,
                             arg->as.ints.size);
      }
      return OPMINT_OK;
    case OPMINT_ARG_SCALAR:
      if (opmint_is_scalar(arg->as.scalar)) return OPMINT_OK;
      return opmint_refuse("%s is not tagged int64, uint64, float64 or complex128", param->name);
    case OPMINT_ARG_DTYPE: {
      bool may_be_none = param->default_value.type == OPMINT_ARG_DTYPE &&
                         param->default_value.as.dtype == OPMINT_DTYPE_NONE;
      if (opmint_is_dtype(arg->as.dtype) || (may_be_none && !arg->as.dtype)) return OPMINT_OK;
      return opmint_refuse("%s is no known dtype (%d)", param->name, arg->as.dtype);
    }
    default: return OPMINT_OK;
  }
}

opmint_status opmint_check_attributes(const opmint_op *op, const opmint_arg *args) {
  for (int i = op->info.input_count; i < op->info.arg_count; i++) {
    OPMINT_TRY(check_attribute(&op->params[i], &args[i]));
  }
  return OPMINT_OK;
}

static opmint_status check_args(const opmint_op *op, const opmint_arg *args,
                                opmint_input_checks checks) {
  for (int i = 0; checks == OPMINT_CHECK_INPUTS && i < op->info.input_count; i++) {
    OPMINT_TRY(check_input(&op->params[i], args[i].as.tensor));
  }
  return opmint_check_attributes(op, args);
}

// `bound` gets the arguments of the op that `op` invokes.
static void bind_invoke(const opmint_op *op, const opmint_arg *args, opmint_arg *bound) {
  for (int i = 0; i < op->info.invokes->info.arg_count; i++) {
    const opmint_invoke_arg *from = &op->invoke_args[i];
    switch (from->source) {
      case OPMINT_FROM_ARG: bound[i] = args[from->index]; break;
      case OPMINT_FROM_CONSTANT: bound[i] = from->constant; break;
      case OPMINT_FROM_DTYPE_OF:
        bound[i] = (opmint_arg){OPMINT_ARG_DTYPE, {.dtype = args[from->index].as.tensor->dtype}};
        break;
    }
  }
}

static opmint_status choose_dtype(opmint_job *job) {
  const opmint_op *op = job->op;
  int key = op->info.dtype_arg;
  const char *key_name = op->params[key].name;
  job->dtype =
      key < op->info.input_count ? job->args[key].as.tensor->dtype : job->args[key].as.dtype;
  if (!opmint_is_dtype(job->dtype)) {
    return opmint_refuse("%s has no known dtype (%d)", key_name, job->dtype);
  }
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    const opmint_param *param = &op->params[i];
    if (!input || input->dtype == opmint_input_dtype(op, i, job->dtype)) continue;
    if (param->dtype_rule == OPMINT_DTYPE_RULE_INDEX) {
      if (input->dtype == OPMINT_INT32) continue;
      return opmint_refuse("%s is %s, but must be int32 or int64; use cast", param->name,
                           opmint_show_dtype(input->dtype));
    }
    if (param->dtype_rule) {
      const bool takes_bool = param->dtype_rule == OPMINT_DTYPE_RULE_OWN_OR_BOOL;
      if (takes_bool && input->dtype == OPMINT_BOOL) continue;
      return opmint_refuse("%s is %s, but must be %s%s; use cast", param->name,
                           opmint_show_dtype(input->dtype), takes_bool ? "bool or " : "",
                           opmint_show_dtype(opmint_input_dtype(op, i, job->dtype)));
    }
    return opmint_refuse("%s is %s, but %s is %s; use cast to give them one dtype", param->name,
                         opmint_show_dtype(input->dtype), key_name, opmint_show_dtype(job->dtype));
  }
  return OPMINT_OK;
}

opmint_status opmint_start_job(opmint_job *job, opmint_job_storage *storage,
                               opmint_context *context, const opmint_op *op, const opmint_arg *args,
                               opmint_input_checks checks) {
  OPMINT_TRY(check_args(op, args, checks));
  if (op->info.invokes) {
    bind_invoke(op, args, storage->args);
    args = storage->args;
    op = op->info.invokes;
    OPMINT_TRY(check_args(op, args, checks));  // the target may need more of them
  }
  opmint_job_init(job, context, op, args, storage->results);
  return choose_dtype(job);
}
