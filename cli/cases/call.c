#include "cli/cases/call.h"

#include <inttypes.h>
#include <math.h>

#include "cli/common/extent.h"
#include "cli/common/output.h"
#include "runtime/registry/op.h"

void set_layout(opmint_tensor *tensor, layout order, int position) {
  if (order == MIXED) order = (layout)((position + 1) % REPEATED);
  if (order == SHIFTED)
    tensor->byte_offset = (1 + position % 3) * opmint_describe_dtype(tensor->dtype)->size;
  int64_t stride = order == GAPPED ? 2 : 1;
  for (int n = 0; n < tensor->rank; n++) {
    const int d = order == TRANSPOSED ? n : tensor->rank - 1 - n;
    const bool repeats = order == REPEATED && d == position % tensor->rank;
    tensor->strides[d] = repeats ? 0 : order == REVERSED ? -stride : stride;
    if (!repeats) stride = stride * tensor->shape[d] + (order == GAPPED);
  }
}

bool set_values(generated_call *call, value_kind kind) {
  const opmint_op_info *info = opmint_describe_op(call->op);
  for (int i = 0; i < info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    const opmint_tensor *input = call->operands.args[i].as.tensor;
    const bool holds_values = !param->dtype_rule ||
                              param->dtype_rule == OPMINT_DTYPE_RULE_COMPUTED ||
                              (param->mask && kind == VALUES_SPECIAL);
    const bool has_values = input && holds_values && !param->shape_only;
    const value_request request = {has_values ? kind : VALUES_RANDOM,
                                   has_values ? input->dtype : OPMINT_BOOL,
                                   call->operands.outputs[0].dtype, i, info->row_axis};
    if (!make_values(request, &call->data[i])) return false;
  }
  return true;
}

static size_t tensor_count(const opmint_arg *input) {
  return input->type == OPMINT_ARG_TENSORS ? input->as.tensors.size : input->as.tensor != NULL;
}

int64_t largest_operand(const generated_call *call) {
  const sample_call *operands = &call->operands;
  int64_t largest = 0;
  for (int i = 0; i < opmint_describe_op(call->op)->input_count; i++) {
    for (size_t n = 0; n < tensor_count(&operands->args[i]); n++) {
      const int64_t count = opmint_tensor_count(&operands->args[i].as.tensor[n]);
      if (count > largest) largest = count;
    }
  }
  for (size_t i = 0; i < operands->output_count; i++) {
    const int64_t count = opmint_tensor_count(&operands->outputs[i]);
    if (count > largest) largest = count;
  }
  return largest;
}

int omitted_output(const opmint_op *op, int case_number) {
  const int count = opmint_describe_op(op)->output_count;
  return count > 1 && case_number % 4 == 1 ? case_number / 4 % count : -1;
}

static json_t *json_tensor(const opmint_tensor *tensor) {
  const size_t rank = (size_t)tensor->rank;
  const opmint_tensor dense = opmint_tensor_view(NULL, tensor->dtype, tensor->rank, tensor->shape);
  json_t *object = json_pack("{ss so}", "dtype", dtype_name(tensor->dtype), "shape",
                             json_ints(tensor->shape, rank));
  if (memcmp(tensor->strides, dense.strides, rank * sizeof *dense.strides) != 0)
    json_object_set_new(object, "strides", json_ints(tensor->strides, rank));
  if (tensor->byte_offset)
    add_integer(object, "offset", tensor->byte_offset / opmint_describe_dtype(tensor->dtype)->size);
  return object;
}

// Jansson's integers are signed and its reals are finite, so other numbers are written as text.
static json_t *json_scalar(opmint_scalar value) {
  if (value.dtype == OPMINT_UINT64 && value.as.uint64 > INT64_MAX)
    return json_sprintf("%" PRIu64, value.as.uint64);
  if (value.dtype != OPMINT_FLOAT64) return json_integer(value.as.int64);
  const double real = value.as.float64;
  if (isfinite(real)) return json_real(real);
  return json_string(isnan(real) ? "nan" : real > 0 ? "inf" : "-inf");
}

static json_t *json_input(const opmint_tensor *tensor, const value_list *data) {
  json_t *input = json_tensor(tensor);
  if (data->count) json_object_set_new(input, "data", json_array());
  for (int i = 0; i < data->count; i++)
    json_array_append_new(json_object_get(input, "data"), json_scalar(data->values[i]));
  if (data->has_last) json_object_set_new(input, "last", json_scalar(data->last));
  return input;
}

static json_t *json_argument(const opmint_arg *arg, const value_list *data) {
  switch (arg->type) {
    case OPMINT_ARG_TENSOR: return json_input(arg->as.tensor, data);
    case OPMINT_ARG_BOOL: return json_boolean(arg->as.boolean);
    case OPMINT_ARG_INT: return json_integer(arg->as.integer);
    case OPMINT_ARG_FLOAT: return json_scalar(opmint_scalar_float(arg->as.real));
    case OPMINT_ARG_INTS: return json_ints(arg->as.ints.data, arg->as.ints.size);
    case OPMINT_ARG_DTYPE: return json_string(dtype_name(arg->as.dtype));
    case OPMINT_ARG_TENSORS: break;
    default: return json_scalar(arg->as.scalar);
  }
  json_t *list = json_array();
  for (size_t n = 0; n < arg->as.tensors.size; n++)
    json_array_append_new(list, json_input(&arg->as.tensors.data[n], data));
  return list;
}

static json_t *json_output(const generated_call *call, int index) {
  const sample_call *operands = &call->operands;
  if (opmint_op_output(call->op, index)->type != OPMINT_ARG_TENSORS)
    return json_tensor(&operands->outputs[index]);
  json_t *list = json_array();
  for (size_t n = (size_t)index; n < operands->output_count; n++)
    json_array_append_new(list, json_tensor(&operands->outputs[n]));
  return list;
}

static json_t *call_to_json(const generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(call->op);
  json_t *inputs = json_object();
  json_t *attrs = json_object();
  for (int i = 0; i < info->arg_count; i++) {
    const opmint_arg *arg = &call->operands.args[i];
    if (i < info->input_count && !arg->as.tensor) continue;
    json_object_set_new(i < info->input_count ? inputs : attrs, opmint_op_arg(call->op, i)->name,
                        json_argument(arg, &call->data[i]));
  }
  json_t *line = json_pack("{ss so so}", "op", info->name, "inputs", inputs, "attrs", attrs);
  json_t *outputs = call->expects_error ? json_true() : json_object();
  for (int i = 0; !call->expects_error && i < info->output_count; i++) {
    if (i == call->omitted_output) continue;
    json_object_set_new(outputs, opmint_op_output(call->op, i)->name, json_output(call, i));
  }
  json_object_set_new(line, call->expects_error ? "error" : "outputs", outputs);
  return line;
}

void append_call(json_t *lines, const generated_call *call) {
  json_array_append_new(lines, call_to_json(call));
}

// In any other call, the library would give the kernel a temporary.
static bool reaches_kernel_in_place(const generated_call *call, int output, int input) {
  const opmint_op *op = call->op;
  const opmint_tensor *read = call->operands.args[input].as.tensor;
  if (op->has_lists || output == call->omitted_output || !read || op->params[input].shape_only ||
      !same_dtype_and_shape(read, &call->operands.outputs[output])) {
    return false;
  }
  return opmint_resolve(op)->info.elementwise ||
         (!op->info.invokes && op->output_rules[output].in_place >> input & 1);
}

static void set_in_place(json_t *line, const opmint_op *op, int output, int input) {
  json_t *written =
      json_object_get(json_object_get(line, "outputs"), opmint_op_output(op, output)->name);
  json_object_del(written, "strides");
  json_object_del(written, "offset");
  json_object_set_new(written, "in_place", json_string(opmint_op_arg(op, input)->name));
}

void append_in_place_calls(json_t *lines, const generated_call *call, int limit) {
  const opmint_op_info *info = opmint_describe_op(call->op);
  for (int output = 0; output < info->output_count; output++) {
    for (int input = 0; limit > 0 && input < info->input_count; input++) {
      if (!reaches_kernel_in_place(call, output, input)) continue;
      json_t *line = call_to_json(call);
      set_in_place(line, call->op, output, input);
      json_array_append_new(lines, line);
      limit--;
    }
  }
}

typedef struct input_place {
  const opmint_param *param;
  const opmint_tensor *tensor;
  int arg;
  int item;  // in a list, or -1
} input_place;

enum { MAX_PLACES = OPMINT_MAX_ARGS * SAMPLE_LIST_ROOM };

// Indices are left out, since another input's values would not suit them.
static int list_sharable_inputs(const generated_call *call, input_place *places) {
  int count = 0;
  for (int i = 0; i < call->op->info.input_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    const opmint_arg *arg = &call->operands.args[i];
    if (param->shape_only || param->bound.is_set || param->dtype_rule == OPMINT_DTYPE_RULE_INDEX)
      continue;
    for (int n = 0; n < (int)tensor_count(arg); n++) {
      const opmint_tensor *tensor = &arg->as.tensor[n];
      if (opmint_tensor_count(tensor) > 0)
        places[count++] = (input_place){param, tensor, i, arg->type == OPMINT_ARG_TENSORS ? n : -1};
    }
  }
  return count;
}

// Of two inputs that could each hold the other, the first is the owner.
static bool may_share(const input_place *input, const input_place *owner) {
  return input->param->mask == owner->param->mask && lies_within(input->tensor, owner->tensor) &&
         (owner < input || !lies_within(owner->tensor, input->tensor));
}

static void set_shares(json_t *line, const input_place *input, const input_place *owner) {
  json_t *object = json_object_get(json_object_get(line, "inputs"), input->param->name);
  if (input->item >= 0) object = json_array_get(object, (size_t)input->item);
  json_object_del(object, "data");
  json_object_del(object, "last");
  const char *name = owner->param->name;
  json_object_set_new(
      object, "shares",
      owner->item < 0 ? json_string(name) : json_sprintf("%s[%d]", name, owner->item));
}

static void append_sharing(json_t *lines, const generated_call *call, const input_place *owner,
                           const input_place *const *inputs, int count) {
  json_t *line = call_to_json(call);
  for (int i = 0; i < count; i++) set_shares(line, inputs[i], owner);
  json_array_append_new(lines, line);
  for (int output = 0; output < call->op->info.output_count; output++) {
    bool is_allowed = reaches_kernel_in_place(call, output, owner->arg);
    for (int i = 0; is_allowed && i < count; i++) {
      is_allowed = same_layout(inputs[i]->tensor, owner->tensor) &&
                   reaches_kernel_in_place(call, output, inputs[i]->arg);
    }
    if (!is_allowed) continue;
    json_t *in_place = json_deep_copy(line);
    set_in_place(in_place, call->op, output, owner->arg);
    json_array_append_new(lines, in_place);
    return;
  }
}

void append_shared_calls(json_t *lines, const generated_call *call, int limit) {
  input_place places[MAX_PLACES];
  const int count = list_sharable_inputs(call, places);
  int most = 1;  // pairs have their own cases
  for (const input_place *owner = places; owner < places + count; owner++) {
    const input_place *inputs[MAX_PLACES];
    int found = 0;
    for (const input_place *input = places; input < places + count; input++) {
      if (may_share(input, owner)) inputs[found++] = input;
    }
    for (int i = 0; i < found && limit > 0; i++, limit--)
      append_sharing(lines, call, owner, &inputs[i], 1);
    if (found <= most) continue;
    most = found;
    append_sharing(lines, call, owner, inputs, found);
  }
}
