// Everything about a call that can be settled without its data: checks, dtype, device and shapes.
#include "runtime/job.h"

opmint_status opmint_blame(const opmint_op *op, opmint_status status) {
  if (status == OPMINT_OK) return status;
  if (op->info.invokes) {
    opmint_prefix_error("%s (as %s)", op->info.name, op->info.invokes->info.name);
  } else {
    opmint_prefix_error("%s", op->info.name);
  }
  return status;
}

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

static opmint_status check_args(const opmint_op *op, const opmint_arg *args) {
  for (int i = 0; i < op->info.input_count; i++) {
    OPMINT_TRY(check_input(&op->params[i], args[i].as.tensor));
  }
  return opmint_check_attributes(op, args);
}

void opmint_bind_invoke(const opmint_op *op, const opmint_arg *args, opmint_arg *bound) {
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

opmint_status opmint_choose_dtype(opmint_job *job) {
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
    if (!input || input->dtype == (param->mask ? OPMINT_BOOL : job->dtype)) continue;
    if (param->mask) {
      return opmint_refuse("%s is %s, but must be bool; use cast", param->name,
                           opmint_show_dtype(input->dtype));
    }
    return opmint_refuse("%s is %s, but %s is %s; use cast to give them one dtype", param->name,
                         opmint_show_dtype(input->dtype), key_name, opmint_show_dtype(job->dtype));
  }
  return OPMINT_OK;
}

// The first tensor that has a say in the device settles it, and the others must agree.
static opmint_status settle_device(opmint_job *job, const char **settled_by,
                                   const opmint_tensor *tensor, const char *name) {
  if (!*settled_by) {
    *settled_by = name;
    job->device = tensor->device;
  }
  if (opmint_same_device(tensor->device, job->device)) return OPMINT_OK;
  return opmint_refuse("%s is on %s, but %s is on %s", name,
                       opmint_show_device(tensor->device).text, *settled_by,
                       opmint_show_device(job->device).text);
}

static opmint_status choose_device(opmint_job *job, opmint_tensor *const *outputs) {
  const opmint_op *op = job->op;
  const char *settled_by = NULL;
  job->device = (opmint_device){0};
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    if (!input || (input->rank == 0 && !input->device.generation)) continue;
    OPMINT_TRY(settle_device(job, &settled_by, input, op->params[i].name));
  }
  for (int i = 0; outputs && i < op->info.output_count; i++) {
    if (!outputs[i] || (!outputs[i]->dtype && !outputs[i]->device.generation)) continue;
    OPMINT_TRY(settle_device(job, &settled_by, outputs[i], opmint_output_params(op)[i].name));
  }
  for (int i = 0; !settled_by && !job->device.generation && i < op->info.input_count; i++) {
    if (job->args[i].as.tensor) job->device = job->args[i].as.tensor->device;
  }
  return OPMINT_OK;
}

static opmint_status broadcast_inputs(opmint_job *job) {
  opmint_tensor *domain = &job->domain;
  int input_count = job->op->info.input_count;
  domain->rank = 0;
  for (int i = 0; i < input_count; i++) {
    const opmint_tensor *input = job->args[i].as.tensor;
    if (input && input->rank > domain->rank) domain->rank = input->rank;
  }
  for (int d = 0; d < domain->rank; d++) {
    int widest = 0;
    domain->shape[d] = 1;
    for (int i = 0; i < input_count; i++) {
      const opmint_tensor *input = job->args[i].as.tensor;
      if (!input || d < domain->rank - input->rank) continue;
      int64_t size = input->shape[d - (domain->rank - input->rank)];
      if (size == 1 || size == domain->shape[d]) continue;
      if (domain->shape[d] != 1) {
        return opmint_refuse("%s has shape %s, which does not broadcast with %s's %s",
                             job->op->params[i].name, opmint_show_shape(input).text,
                             job->op->params[widest].name,
                             opmint_show_shape(job->args[widest].as.tensor).text);
      }
      domain->shape[d] = size;
      widest = i;
    }
  }
  return opmint_check_shape(domain, "the inputs' broadcast");
}

static const opmint_tensor *shape_source(const opmint_job *job, const opmint_output_rule *rule) {
  if (rule->like < 0) return &job->domain;
  if (job->args[rule->like].as.tensor) return job->args[rule->like].as.tensor;
  return rule->else_like < 0 ? &job->domain : job->args[rule->else_like].as.tensor;
}

static opmint_status infer_results(opmint_job *job) {
  const opmint_op *op = job->op;
  if (op->info.elementwise) OPMINT_TRY(broadcast_inputs(job));
  for (int i = 0; i < op->info.output_count; i++) {
    opmint_tensor *result = &job->results[i];
    result->data = NULL;
    result->byte_offset = 0;
    result->device = job->device;
    result->dtype = op->output_rules[i].is_bool ? OPMINT_BOOL : job->dtype;
    if (!op->infer) opmint_copy_shape(result, shape_source(job, &op->output_rules[i]));
  }
  if (!op->infer) return OPMINT_OK;
  OPMINT_TRY(op->infer(job));
  for (int i = 0; i < op->info.output_count; i++) {
    OPMINT_TRY(opmint_check_shape(&job->results[i], opmint_output_params(op)[i].name));
  }
  return OPMINT_OK;
}

opmint_status opmint_prepare(opmint_job *job, opmint_job_storage *storage, const opmint_op *op,
                             const opmint_arg *args, opmint_tensor *const *outputs) {
  OPMINT_TRY(check_args(op, args));
  if (op->info.invokes) {
    opmint_bind_invoke(op, args, storage->args);
    args = storage->args;
    op = op->info.invokes;
    OPMINT_TRY(check_args(op, args));
  }
  job->op = op;
  job->args = args;
  job->results = storage->results;
  OPMINT_TRY(opmint_choose_dtype(job));
  OPMINT_TRY(choose_device(job, outputs));
  return infer_results(job);
}
