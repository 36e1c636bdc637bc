#include "cli/cases/generate.h"

#include <math.h>
#include <string.h>

#include "cli/common/samples.h"

typedef enum layout { DENSE, TRANSPOSED, GAPPED, REVERSED } layout;

typedef struct case_scenario {
  int rank;
  int64_t shape[5];
  uint32_t
      broadcast_dims[3];  // for three inputs in turn, the dimensions in which each is broadcast
  uint32_t axes;          // to reduce
  layout inputs, outputs;
  bool has_special_values;  // NaN, infinities and signed zeros, or the ends of an integer's range
  bool is_long_sum;         // for the ops that sum, up to the first gradients
  bool is_for_rows;
} case_scenario;

static const case_scenario scenarios[] = {
    {.rank = 0},
    {1, {1}, .axes = 1},
    {1, {67}, .has_special_values = true},
    {1, {4099}, .axes = 1},
    {1, {70001}, .broadcast_dims = {0, 1, 0}},
    {2, {5, 0}, .axes = 2},
    {2, {0, 3}, .broadcast_dims = {1, 0, 0}, .axes = 1},
    {2, {37, 64}, .broadcast_dims = {0, 1, 2}, .axes = 1},
    {2, {64, 37}, .broadcast_dims = {2, 0, 1}, .axes = 2},
    {2, {3001, 3}, .broadcast_dims = {1, 0, 0}, .axes = 1},
    {2, {3001, 3}, .broadcast_dims = {2, 0, 3}, .axes = 2},
    {2, {3, 5003}, .broadcast_dims = {2, 1, 0}, .axes = 2},
    {2, {33, 40}, .axes = 1, .inputs = TRANSPOSED},
    {2, {9, 20}, .broadcast_dims = {0, 1, 0}, .axes = 2, .outputs = TRANSPOSED},
    {3, {4, 7, 16}, .broadcast_dims = {5, 2, 0}, .axes = 5},
    {3, {6, 5, 7}, .broadcast_dims = {2, 0, 4}, .axes = 2, .inputs = GAPPED, .outputs = GAPPED},
    {3, {3, 8, 12}, .broadcast_dims = {0, 3, 0}, .axes = 6, .inputs = REVERSED},
    {5, {2, 3, 2, 3, 4}, .broadcast_dims = {10, 21, 0}, .axes = 10, .outputs = REVERSED},
    {1, {300007}, .broadcast_dims = {1, 0, 1}, .is_long_sum = true},
    {2, {67, 2}, .axes = 2, .has_special_values = true, .is_for_rows = true},
    {2, {2, 67}, .axes = 1, .has_special_values = true, .is_for_rows = true},
    {2, {19, 1}, .broadcast_dims = {0, 1, 1}, .axes = 2, .is_for_rows = true},
    {3, {5, 3, 33}, .broadcast_dims = {0, 1, 1}, .axes = 6, .is_for_rows = true},
};
enum { SCENARIO_COUNT = sizeof scenarios / sizeof *scenarios };

// Each sample is run with each layout, and an exact op's once more with special values.
enum { LAYOUT_COUNT = REVERSED + 1, SAMPLE_VARIANTS = LAYOUT_COUNT + 1 };

int case_count(const opmint_op *op) {
  return sample_count(op) ? sample_count(op) * SAMPLE_VARIANTS : SCENARIO_COUNT;
}

typedef struct case_params {
  const case_scenario *scenario;
  int index;
  opmint_dtype dtype;
  opmint_dtype result_dtype;
} case_params;

// For an op that takes a single axis: the scenario's first, or the last axis where it has none.
static int64_t single_axis(case_params params) {
  const case_scenario *scenario = params.scenario;
  if (!scenario->axes) return -1;
  return __builtin_ctz(scenario->axes) - (params.index % 2 ? scenario->rank : 0);
}

static bool gives_the_row(const opmint_op_info *info, int position) {
  return info->row_axis > OPMINT_ROW_LAST_AXIS && position == info->axis_arg;
}

// A bit for each dimension of the scenario's shape that is in the op's row.
static uint32_t row_dims(const opmint_op *op, const case_scenario *scenario) {
  const opmint_op_info *info = opmint_describe_op(op);
  const uint32_t every = (1U << scenario->rank) - 1;
  const uint32_t last = every & ~(every >> 1);
  if (info->row_axis == OPMINT_ROW_LAST_AXIS) return last;
  if (opmint_op_arg(op, info->axis_arg)->type == OPMINT_ARG_INTS) {
    return scenario->axes ? scenario->axes : every;
  }
  const uint32_t first = scenario->axes ? scenario->axes & -scenario->axes : last;
  return info->row_axis == OPMINT_ROW_FROM_AXIS ? every & -first : first;
}

static opmint_arg generate_attribute(const opmint_op *op, int position, case_params params,
                                     int64_t *axes) {
  const opmint_param *param = opmint_op_arg(op, position);
  opmint_arg arg = {param->type, {.ints = {params.scenario->shape, (size_t)params.scenario->rank}}};
  const bool is_axis = gives_the_row(opmint_describe_op(op), position);
  if (param->type == OPMINT_ARG_INTS && (is_axis || strcmp(param->name, "axis") == 0)) {
    arg.as.ints = (opmint_ints){axes, 0};
    for (int d = 0; d < params.scenario->rank; d++) {
      if (params.scenario->axes >> d & 1) axes[arg.as.ints.size++] = d;
    }
  }
  switch (param->type) {
    case OPMINT_ARG_BOOL: arg.as.boolean = params.index % (position + 2) == 1; break;
    case OPMINT_ARG_INT: arg.as.integer = is_axis ? single_axis(params) : 2; break;
    case OPMINT_ARG_FLOAT: arg.as.real = 0.5 + position; break;
    case OPMINT_ARG_SCALAR:
      arg.as.scalar = opmint_describe_dtype(params.dtype)->precision
                          ? opmint_scalar_float(position - 2.7)
                          : opmint_scalar_int(position + 2);
      break;
    case OPMINT_ARG_DTYPE: {
      bool is_key = position == opmint_describe_op(op)->dtype_arg;
      arg.as.dtype = is_key ? params.dtype : params.result_dtype;
      if (!is_key && param->default_value.type && params.index % 3) arg = param->default_value;
      break;
    }
    default: break;
  }
  return arg;
}

static bool generate_call(const opmint_op *op, case_params params, generated_call *call);

// The first input that must be there has the whole shape, so that the row is the scenario's.
static void generate_row_inputs(const opmint_op *op, case_params params, generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  const case_scenario *scenario = params.scenario;
  const uint32_t in_row = row_dims(op, scenario);
  const bool keeps_dims = info->keepdim_arg && call->args[info->keepdim_arg].as.boolean;
  bool has_whole_shape = false;
  for (int i = 0; i < info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    const uint32_t ones = param->per_row    ? in_row
                          : has_whole_shape ? scenario->broadcast_dims[i % 3]
                                            : 0;
    has_whole_shape |= !param->per_row && !param->optional;
    int64_t shape[OPMINT_MAX_RANK];
    int rank = 0;
    for (int d = 0; d < scenario->rank; d++) {
      if (ones >> d & 1 && param->per_row && !keeps_dims) continue;
      shape[rank++] = ones >> d & 1 ? 1 : scenario->shape[d];
    }
    call->inputs[i] = opmint_tensor_view(NULL, params.dtype, rank, shape);
  }
}

static void generate_forward(const opmint_op *op, case_params params, generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  bool reduces = false;
  for (int i = info->input_count; i < info->arg_count; i++) {
    call->args[i] = generate_attribute(op, i, params, call->axes);
    reduces |= strcmp(opmint_op_arg(op, i)->name, "axis") == 0;
  }
  if (info->row_axis) {
    generate_row_inputs(op, params, call);
    return;
  }
  for (int i = 0; i < info->input_count; i++) {
    uint32_t broadcast_dims =
        reduces || opmint_op_arg(op, i)->shape_only ? 0 : params.scenario->broadcast_dims[i % 3];
    int64_t shape[OPMINT_MAX_RANK];
    for (int d = 0; d < params.scenario->rank; d++)
      shape[d] = broadcast_dims >> d & 1 ? 1 : params.scenario->shape[d];
    call->inputs[i] = opmint_tensor_view(NULL, params.dtype, params.scenario->rank, shape);
  }
}

// A gradient's arguments take their shapes from a call of its forward op.
static bool generate_gradient(const opmint_op *op, case_params params, generated_call *call) {
  generated_call forward;
  if (!generate_call(opmint_describe_op(op)->forward, params, &forward)) return false;
  memcpy(call->axes, forward.axes, sizeof call->axes);
  const opmint_param *param = NULL;
  for (int i = 0; (param = opmint_op_arg(op, i)); i++) {
    int from = param->origin_index;
    if (param->type == OPMINT_ARG_TENSOR) {
      call->inputs[i] =
          param->origin == OPMINT_ORIGIN_ARG ? forward.inputs[from] : forward.outputs[from];
    } else {
      call->args[i] = param->origin ? forward.args[from] : param->default_value;
      if (param->type == OPMINT_ARG_INTS && call->args[i].as.ints.data == forward.axes) {
        call->args[i].as.ints.data = call->axes;
      }
    }
  }
  return true;
}

static opmint_dtype input_dtype(opmint_dtype_rule rule, case_params params) {
  switch (rule) {
    case OPMINT_DTYPE_RULE_BOOL: return OPMINT_BOOL;
    case OPMINT_DTYPE_RULE_INDEX: return params.index % 2 ? OPMINT_INT32 : OPMINT_INT64;
    case OPMINT_DTYPE_RULE_COMPUTED: return opmint_describe_dtype(params.dtype)->computed;
    default: return params.dtype;
  }
}

static bool generate_call(const opmint_op *op, case_params params, generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  if (!info->forward) {
    generate_forward(op, params, call);
  } else if (!generate_gradient(op, params, call)) {
    return false;
  }
  for (int i = 0; i < info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    bool absent = param->optional && (params.index + 2 * i) % 5 == 0;
    call->inputs[i].dtype = input_dtype(param->dtype_rule, params);
    call->args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {absent ? NULL : &call->inputs[i]}};
  }
  return infer_outputs(op, call->args, call->outputs) == OPMINT_OK;
}

static void set_strides(opmint_tensor *tensor, layout order) {
  int64_t stride = order == GAPPED ? 2 : 1;
  for (int n = 0; n < tensor->rank; n++) {
    int d = order == TRANSPOSED ? n : tensor->rank - 1 - n;
    tensor->strides[d] = order == REVERSED ? -stride : stride;
    stride = stride * tensor->shape[d] + (order == GAPPED);
  }
}

// The lists of three inputs in turn differ in length, so that every pair of values meets.
static value_list special_values(opmint_dtype dtype, int position) {
  static const double floats[] = {NAN, INFINITY, -INFINITY, -0.0, 0.0, 1.5, -2.5};
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  uint64_t all_ones = info->precision ? 0 : UINT64_MAX >> (64 - 8 * info->size);
  int64_t signed_max = (int64_t)(all_ones >> 1);
  const int64_t signeds[] = {signed_max, -signed_max - 1, -1, 0, 1, 2, -3};
  const int64_t unsigneds[] = {signed_max, 0, 1, 2, 128, 255};
  value_list list = {0};
  for (size_t i = 0; i < sizeof floats / sizeof *floats; i++) {
    list.values[list.count++] = info->precision                    ? opmint_scalar_float(floats[i])
                                : info->kind == OPMINT_KIND_SIGNED ? opmint_scalar_int(signeds[i])
                                : i < sizeof unsigneds / sizeof *unsigneds
                                    ? opmint_scalar_int(unsigneds[i])
                                    : opmint_scalar_uint(all_ones);
  }
  for (int i = 0; i < position % 3; i++) list.values[list.count++] = opmint_scalar_int(i);
  return list;
}

// Their sum is exact and stays small, so that one lost term shows even in a narrow float.
static value_list cancelling_values(opmint_dtype dtype) {
  static const int values[] = {1, -2, 3, -1, 2, -4, 1};
  value_list list = {0};
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  const bool is_signed = info->precision || info->kind == OPMINT_KIND_SIGNED;
  for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
    list.values[list.count++] =
        opmint_scalar_int(is_signed || values[i] > 0 ? values[i] : -values[i]);
  }
  return list;
}

static bool takes_long_sum(const opmint_op_info *info, const generated_call *call) {
  if (info->forward && opmint_describe_op(info->forward)->forward) return false;
  bool has_long_input = false;
  bool has_single_output = false;
  for (int i = 0; i < info->input_count; i++) {
    has_long_input |= opmint_tensor_count(&call->inputs[i]) > 1;
  }
  for (int i = 0; i < info->output_count; i++) {
    has_single_output |= opmint_tensor_count(&call->outputs[i]) == 1;
  }
  return has_long_input && has_single_output;
}

// Both ends of the row, and the value of an integer attribute. In some cases, positions outside the
// row follow, of which the last would be inside if it lost its upper half.
static value_list index_values(const opmint_op *op, case_params params, opmint_dtype dtype) {
  const uint32_t in_row = opmint_describe_op(op)->row_axis ? row_dims(op, params.scenario) : 0;
  int64_t length = 1;
  for (int d = 0; d < params.scenario->rank; d++) {
    if (in_row >> d & 1) length *= params.scenario->shape[d];
  }
  const int64_t far = dtype == OPMINT_INT64 ? INT64_C(1) << 32 : INT32_MIN;
  const int64_t values[] = {length - 1, 0, length / 2, 2, length / 3, length, -1, far};
  value_list list = {.count = params.index % 3 ? 5 : 8};
  for (int i = 0; i < list.count; i++) list.values[i] = opmint_scalar_int(values[i]);
  return list;
}

static value_list input_values(const opmint_op *op, case_params params, opmint_dtype dtype,
                               int position) {
  const case_scenario *scenario = params.scenario;
  if (opmint_op_arg(op, position)->dtype_rule == OPMINT_DTYPE_RULE_INDEX) {
    return index_values(op, params, dtype);
  }
  if (scenario->has_special_values) return special_values(dtype, position);
  return scenario->is_long_sum ? cancelling_values(dtype) : (value_list){0};
}

// Member number `n` of a set that is not empty, wrapping round.
static opmint_dtype nth_dtype(opmint_dtype_set dtypes, int n) {
  for (n %= __builtin_popcountll(dtypes); n > 0; n--) dtypes &= dtypes - 1;
  return __builtin_ctzll(dtypes);
}

static bool generate_from_sample(const opmint_op *op, opmint_dtype dtype, int index,
                                 generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  const int variant = index % SAMPLE_VARIANTS;
  const bool has_special_values = variant == LAYOUT_COUNT;
  if (has_special_values && info->approximate) return false;
  sample_call sample;
  *call = (generated_call){.op = op, .strided_inputs = true, .strided_outputs = true};
  call->refused = make_sample_call(op, index / SAMPLE_VARIANTS, dtype,
                                   index % 2 ? OPMINT_INT32 : OPMINT_INT64, &sample) != OPMINT_OK;
  if (call->refused) return false;
  memcpy(call->args, sample.args, (size_t)info->arg_count * sizeof *sample.args);
  for (int i = 0; i < info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    const bool absent = is_optional_gradient(param) && (index + 2 * i) % 3 == 0;
    if (absent || !sample.args[i].as.tensor) {
      call->args[i].as.tensors = (opmint_tensors){NULL, 0};
      continue;
    }
    const bool is_list = param->type == OPMINT_ARG_TENSORS;
    opmint_tensor *tensors = is_list ? call->lists[i] : &call->inputs[i];
    for (int n = 0; n < (is_list ? (int)sample.args[i].as.tensors.size : 1); n++) {
      tensors[n] = sample.args[i].as.tensor[n];
      set_strides(&tensors[n], variant ? (layout)((variant + i + n) % LAYOUT_COUNT) : DENSE);
    }
    call->args[i].as.tensor = tensors;
    if (has_special_values && !param->dtype_rule) call->data[i] = special_values(tensors->dtype, i);
  }
  for (size_t i = 0; i < sample.output_count; i++) {
    call->outputs[i] = sample.outputs[i];
    set_strides(&call->outputs[i], (layout)(variant * 3 % LAYOUT_COUNT));
  }
  call->list_outputs = (int)sample.output_count - info->output_count + 1;
  call->omitted_output =
      info->output_count > 1 && index % 4 == 1 ? index / 4 % info->output_count : -1;
  return true;
}

bool generate_case(const opmint_op *op, opmint_dtype dtype, opmint_dtype_set result_dtypes,
                   int index, generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  call->refused = false;
  if (sample_count(op)) return generate_from_sample(op, dtype, index, call);
  const case_scenario *scenario = &scenarios[index];
  case_params params = {scenario, index, dtype, nth_dtype(result_dtypes, index + dtype)};
  if (scenario->is_long_sum) params.result_dtype = dtype;
  if (scenario->is_for_rows && !info->row_axis) return false;
  if (!generate_call(op, params, call)) return false;
  if (scenario->is_long_sum && !takes_long_sum(info, call)) return false;
  call->op = op;
  call->strided_inputs = scenario->inputs != DENSE;
  call->strided_outputs = scenario->outputs != DENSE;
  for (int i = 0; i < info->input_count; i++) {
    set_strides(&call->inputs[i], scenario->inputs);
    call->data[i] = call->args[i].as.tensor ? input_values(op, params, call->inputs[i].dtype, i)
                                            : (value_list){0};
  }
  for (int i = 0; i < info->output_count; i++) set_strides(&call->outputs[i], scenario->outputs);
  call->omitted_output =
      info->output_count > 1 && index % 4 == 1 ? index / 4 % info->output_count : -1;
  return true;
}
