#include "cli/cases/from_samples.h"

#include "cli/common/indices.h"

// Which ops a variant is for. Two right results of an inexact one differ too much on hard values.
typedef enum variant_scope { FOR_ALL, FOR_EXACT, FOR_FORWARD } variant_scope;

typedef struct sample_variant {
  layout order;
  value_kind values;
  variant_scope scope;
} sample_variant;

static const sample_variant variants[] = {
    {DENSE, VALUES_RANDOM, FOR_ALL},        {TRANSPOSED, VALUES_RANDOM, FOR_ALL},
    {GAPPED, VALUES_RANDOM, FOR_ALL},       {REVERSED, VALUES_RANDOM, FOR_ALL},
    {DENSE, VALUES_SPECIAL, FOR_EXACT},     {SHIFTED, VALUES_RANDOM, FOR_ALL},
    {REPEATED, VALUES_RANDOM, FOR_FORWARD}, {DENSE, VALUES_SUBNORMAL, FOR_EXACT},
    {DENSE, VALUES_WHOLE_RANGE, FOR_EXACT}, {DENSE, VALUES_LAST_HIGH, FOR_EXACT},
    {DENSE, VALUES_TENS, FOR_FORWARD},
};
enum { VARIANT_COUNT = sizeof variants / sizeof *variants };

enum { PAST_GRID = 65539, PAST_A_MILLION = (1 << 20) + 263, MAX_GROWN = 1 << 22, GROWN_AXES = 4 };

static bool is_in_scope(const opmint_op_info *info, variant_scope scope) {
  return scope == FOR_ALL || (scope == FOR_EXACT ? !info->approximate : !info->forward);
}

static bool make_call(const case_request *request, int sample, int number, resizing resize,
                      generated_call *call) {
  call->op = request->op;
  call->expects_error = false;
  call->omitted_output = -1;
  return make_resized_sample_call(request->op, sample, request->dtype,
                                  number % 2 ? OPMINT_INT32 : OPMINT_INT64, resize,
                                  &call->operands) == OPMINT_OK;
}

// In the three strided layouts, each tensor of the call has another.
static void set_layouts(generated_call *call, layout order, int number) {
  sample_call *operands = &call->operands;
  const bool rotates = order > DENSE && order < REPEATED;
  for (int i = 0; i < opmint_describe_op(call->op)->input_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    opmint_arg *arg = &operands->args[i];
    if (!arg->as.tensor || (is_optional_gradient(param) && (number + 2 * i) % 3 == 0)) {
      arg->as.tensors = (opmint_tensors){NULL, 0};
      continue;
    }
    const bool is_list = param->type == OPMINT_ARG_TENSORS;
    opmint_tensor *tensors = is_list ? operands->lists[i] : &operands->inputs[i];
    for (int n = 0; n < (is_list ? (int)arg->as.tensors.size : 1); n++)
      set_layout(&tensors[n], rotates ? MIXED : order, (rotates ? (int)order - 1 : 0) + i + n);
  }
  const layout written = rotates            ? (layout)(order * 3 % REPEATED)
                         : order == SHIFTED ? order
                                            : DENSE;
  for (size_t i = 0; i < operands->output_count; i++) set_layout(&operands->outputs[i], written, 2);
}

static bool has_work(const generated_call *call) {
  return opmint_tensor_count(&call->operands.outputs[0]) > 0;
}

// The last index is the first that is out of range.
static void append_bad_index(generated_call *call, json_t *lines) {
  const opmint_op_info *info = opmint_describe_op(call->op);
  for (int i = 0; !info->forward && has_work(call) && i < info->input_count; i++) {
    const index_range range = valid_indices(opmint_op_arg(call->op, i), call->operands.args);
    if (!range.count || !call->operands.args[i].as.tensor) continue;
    call->data[i].has_last = call->expects_error = true;
    call->data[i].last = opmint_scalar_int(range.lowest + range.count);
    append_call(lines, call);
    return;
  }
}

static bool append_sample(const case_request *request, int sample, json_t *lines) {
  generated_call call;
  for (int i = 0; i < VARIANT_COUNT; i++) {
    const int number = sample * VARIANT_COUNT + i;
    if (!is_in_scope(opmint_describe_op(request->op), variants[i].scope)) continue;
    if (!make_call(request, sample, number, (resizing){0, 0}, &call)) return false;
    set_layouts(&call, variants[i].order, number);
    const bool ignores_values = !opmint_describe_op(request->op)->input_count && variants[i].values;
    if (ignores_values || !set_values(&call, variants[i].values)) continue;
    call.omitted_output = omitted_output(request->op, number);
    append_call(lines, &call);
    if (i > 0) continue;
    append_in_place_calls(lines, &call, 2);
    append_shared_calls(lines, &call, 3);
    append_bad_index(&call, lines);
  }
  return true;
}

// A sample in which one size has grown past a grid's limit, and a tensor past 2^20 elements.
static bool grow_sample(const case_request *request, int sample, int64_t size,
                        generated_call *call) {
  for (int64_t grown = PAST_GRID; grown < 2 * PAST_A_MILLION; grown = 2 * grown + 1) {
    if (!make_call(request, sample, 0, (resizing){size, grown}, call) || !has_work(call)) break;
    const int64_t count = largest_operand(call);
    if (count >= PAST_A_MILLION) return count <= MAX_GROWN && count <= request->max_elements;
  }
  return false;
}

// In batched arithmetic the last axis is a size such as a head's, which no model makes large, and
// whose square a kernel may take time for.
static bool may_grow(const opmint_op *op, const opmint_tensor *input, int axis) {
  const bool keeps_last = opmint_describe_op(op)->approximate && input->rank > 2;
  return axis < input->rank - keeps_last && input->shape[axis] > 1;
}

// One for each axis of each input, from the first sample that allows it.
static void append_grown_samples(const case_request *request, json_t *lines) {
  const opmint_op *described = request->op;
  while (opmint_describe_op(described)->forward) described = opmint_describe_op(described)->forward;
  if (!sample_count(described) || sample_count(described) != sample_count(request->op))
    described = request->op;
  const size_t first_line = json_array_size(lines);
  for (int place = 0; place < GROWN_AXES * opmint_describe_op(described)->input_count; place++) {
    for (int sample = 0; sample < sample_count(request->op); sample++) {
      sample_call plain;
      generated_call call;
      if (make_sample_call(described, sample, request->dtype, OPMINT_INT64, &plain)) continue;
      const opmint_tensor *input = plain.args[place / GROWN_AXES].as.tensor;
      const int axis = place % GROWN_AXES;
      if (!input || !may_grow(described, input, axis)) continue;
      if (!grow_sample(request, sample, input->shape[axis], &call)) continue;
      set_values(&call, VALUES_RANDOM);
      append_call(lines, &call);
      const size_t last = json_array_size(lines) - 1;
      bool is_new = true;
      for (size_t i = first_line; i < last; i++)
        is_new &= !json_equal(json_array_get(lines, i), json_array_get(lines, last));
      if (!is_new) json_array_remove(lines, last);
      break;
    }
  }
}

bool append_cases_from_samples(const case_request *request, json_t *lines) {
  for (int sample = 0; sample < sample_count(request->op); sample++) {
    if (!append_sample(request, sample, lines)) return false;
  }
  if (request->is_representative && request->max_elements >= PAST_A_MILLION)
    append_grown_samples(request, lines);
  return true;
}
