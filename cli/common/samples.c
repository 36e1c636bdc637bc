#include "cli/common/samples.h"

#include "runtime/base/error.h"
#include "runtime/registry/samples.h"

static opmint_samples own_samples(const opmint_op *op) {
  const opmint_samples *by_op = op->table ? op->table->samples : opmint_samples__by_op;
  return by_op ? by_op[op->index] : (opmint_samples){NULL, 0};
}

int sample_count(const opmint_op *op) {
  while (!own_samples(op).count && op->info.forward) op = op->info.forward;
  return own_samples(op).count;
}

static opmint_dtype dtype_by_rule(const opmint_param *param, opmint_dtype dtype,
                                  opmint_dtype index_dtype) {
  switch (param->dtype_rule) {
    case OPMINT_DTYPE_RULE_BOOL: return OPMINT_BOOL;
    case OPMINT_DTYPE_RULE_INDEX: return index_dtype;
    case OPMINT_DTYPE_RULE_COMPUTED: return opmint_describe_dtype(dtype)->computed;
    default: return dtype;
  }
}

// A gradient's argument, from the call of its forward op.
static opmint_arg inherited_arg(const opmint_param *param, sample_call *forward) {
  if (param->origin == OPMINT_ORIGIN_NONE) return param->default_value;
  if (param->origin == OPMINT_ORIGIN_ARG) return forward->args[param->origin_index];
  opmint_tensor *output = &forward->outputs[param->origin_index];
  const size_t size =
      param->type == OPMINT_ARG_TENSORS ? forward->output_count - (size_t)param->origin_index : 1;
  // A widened result still has a gradient in every dtype.
  for (size_t i = 0; i < size; i++) output[i].dtype = OPMINT_DTYPE_NONE;
  return (opmint_arg){param->type, {.tensors = {output, size}}};
}

static opmint_status refuse_long_list(const opmint_op *op, const char *name, size_t size,
                                      int room) {
  return opmint_refuse("%s: a sample has %zu tensors in %s, but may have %d", op->info.name, size,
                       name, room);
}

static opmint_tensor resized_view(const opmint_tensor *from, opmint_dtype dtype, resizing resize) {
  int64_t shape[OPMINT_MAX_RANK];
  for (int d = 0; d < from->rank; d++)
    shape[d] = from->shape[d] == resize.from ? resize.to : from->shape[d];
  return opmint_tensor_view(NULL, dtype, from->rank, shape);
}

opmint_status make_resized_sample_call(const opmint_op *op, int index, opmint_dtype dtype,
                                       opmint_dtype index_dtype, resizing resize,
                                       sample_call *call) {
  const opmint_arg *given = own_samples(op).args;
  sample_call forward;
  if (!given) {
    OPMINT_TRY(
        make_resized_sample_call(op->info.forward, index, dtype, index_dtype, resize, &forward));
    resize = (resizing){0, 0};
  }
  for (int i = 0; i < op->info.arg_count; i++) {
    const opmint_param *param = &op->params[i];
    opmint_arg *arg = &call->args[i];
    *arg = given ? given[index * op->info.arg_count + i] : inherited_arg(param, &forward);
    if (arg->type == OPMINT_ARG_DTYPE &&
        (i == op->info.dtype_arg || (!arg->as.dtype && !param->default_value.type))) {
      arg->as.dtype = dtype;
    }
    if (i >= op->info.input_count || !arg->as.tensor) continue;
    const bool is_list = arg->type == OPMINT_ARG_TENSORS;
    const size_t size = is_list ? arg->as.tensors.size : 1;
    if (size > SAMPLE_LIST_ROOM) return refuse_long_list(op, param->name, size, SAMPLE_LIST_ROOM);
    opmint_tensor *to = is_list ? call->lists[i] : &call->inputs[i];
    for (size_t n = 0; n < size; n++) {
      const opmint_tensor *from = &arg->as.tensor[n];
      to[n] = resized_view(
          from, from->dtype ? from->dtype : dtype_by_rule(param, dtype, index_dtype), resize);
    }
    arg->as.tensor = to;
  }
  OPMINT_TRY(infer_outputs(op, call->args, call->outputs, &call->output_count));
  if (call->output_count <= OPMINT_MAX_OUTPUTS) return OPMINT_OK;
  return refuse_long_list(op, "its outputs", call->output_count, OPMINT_MAX_OUTPUTS);
}

opmint_status make_sample_call(const opmint_op *op, int index, opmint_dtype dtype,
                               opmint_dtype index_dtype, sample_call *call) {
  return make_resized_sample_call(op, index, dtype, index_dtype, (resizing){0, 0}, call);
}
