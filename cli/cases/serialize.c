#include "cli/cases/serialize.h"

#include <inttypes.h>
#include <math.h>

#include "cli/common/registry.h"

static json_t *json_ints(const int64_t *values, size_t count) {
  json_t *list = json_array();
  for (size_t i = 0; i < count; i++) json_array_append_new(list, json_integer(values[i]));
  return list;
}

static json_t *json_tensor(const opmint_tensor *tensor, bool with_strides) {
  size_t rank = (size_t)tensor->rank;
  json_t *object = json_pack("{ss so}", "dtype", dtype_name(tensor->dtype), "shape",
                             json_ints(tensor->shape, rank));
  if (with_strides) json_object_set_new(object, "strides", json_ints(tensor->strides, rank));
  return object;
}

// Jansson's integers are signed and its reals are finite, so other numbers are written as text.
static json_t *json_element(opmint_scalar value) {
  if (value.dtype == OPMINT_INT64) return json_integer(value.as.int64);
  if (value.dtype == OPMINT_UINT64) return json_sprintf("%" PRIu64, value.as.uint64);
  double real = value.as.float64;
  if (isfinite(real)) return json_real(real);
  return json_string(isnan(real) ? "nan" : real > 0 ? "inf" : "-inf");
}

static json_t *json_input(const generated_call *call, int index, size_t item) {
  json_t *input = json_tensor(&call->args[index].as.tensor[item], call->strided_inputs);
  const value_list *data = &call->data[index];
  if (!data->count) return input;
  json_t *list = json_array();
  for (int i = 0; i < data->count; i++) json_array_append_new(list, json_element(data->values[i]));
  json_object_set_new(input, "data", list);
  return input;
}

static json_t *json_attribute(const opmint_arg *arg) {
  switch (arg->type) {
    case OPMINT_ARG_BOOL: return json_boolean(arg->as.boolean);
    case OPMINT_ARG_INT: return json_integer(arg->as.integer);
    case OPMINT_ARG_FLOAT: return json_real(arg->as.real);
    case OPMINT_ARG_INTS: return json_ints(arg->as.ints.data, arg->as.ints.size);
    case OPMINT_ARG_DTYPE: return json_string(dtype_name(arg->as.dtype));
    default:
      return arg->as.scalar.dtype == OPMINT_INT64 ? json_integer(arg->as.scalar.as.int64)
                                                  : json_real(arg->as.scalar.as.float64);
  }
}

static json_t *json_output(const generated_call *call, int index) {
  if (opmint_op_output(call->op, index)->type != OPMINT_ARG_TENSORS)
    return json_tensor(&call->outputs[index], call->strided_outputs);
  json_t *list = json_array();
  for (int n = 0; n < call->list_outputs; n++)
    json_array_append_new(list, json_tensor(&call->outputs[index + n], call->strided_outputs));
  return list;
}

json_t *call_to_json(const generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(call->op);
  json_t *inputs = json_object();
  json_t *attrs = json_object();
  json_t *outputs = json_object();
  for (int i = 0; i < info->arg_count; i++) {
    const char *name = opmint_op_arg(call->op, i)->name;
    if (i >= info->input_count) {
      json_object_set_new(attrs, name, json_attribute(&call->args[i]));
    } else if (call->args[i].as.tensor && call->args[i].type == OPMINT_ARG_TENSORS) {
      json_t *list = json_array();
      for (size_t n = 0; n < call->args[i].as.tensors.size; n++)
        json_array_append_new(list, json_input(call, i, n));
      json_object_set_new(inputs, name, list);
    } else if (call->args[i].as.tensor) {
      json_object_set_new(inputs, name, json_input(call, i, 0));
    }
  }
  for (int i = 0; i < info->output_count; i++) {
    if (i == call->omitted_output) continue;
    json_object_set_new(outputs, opmint_op_output(call->op, i)->name, json_output(call, i));
  }
  return json_pack("{ss so so so}", "op", info->name, "inputs", inputs, "attrs", attrs, "outputs",
                   outputs);
}
