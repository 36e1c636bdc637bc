#include "cli/cases/from_signature.h"

#include "cli/cases/scenarios.h"
#include "runtime/registry/op.h"

// A call with more tensors leaves out the sizes past the first of these, to spare the memory.
enum { MANY_ELEMENTS = 1 << 22, FEW_TENSORS = 4 };

typedef struct case_params {
  const case_scenario *scenario;
  int index;
  opmint_dtype dtype;
  opmint_dtype result_dtype;
  bool asks_for_result_dtype;  // even if the op has a default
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

static opmint_scalar scalar_attribute(int position, case_params params) {
  if (opmint_describe_dtype(params.dtype)->precision) return opmint_scalar_float(position - 2.7);
  // It takes all the bits of its dtype, so in int64 more than a double has.
  const int64_t large = (INT64_MAX >> (66 - 8 * opmint_describe_dtype(params.dtype)->size)) - 2;
  const bool is_large = params.scenario->values == VALUES_WHOLE_RANGE;
  return opmint_scalar_int(position + (is_large ? large : 2));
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
    case OPMINT_ARG_SCALAR: arg.as.scalar = scalar_attribute(position, params); break;
    case OPMINT_ARG_DTYPE: {
      bool is_key = position == opmint_describe_op(op)->dtype_arg;
      arg.as.dtype = is_key ? params.dtype : params.result_dtype;
      if (!is_key && param->default_value.type && !params.asks_for_result_dtype)
        arg = param->default_value;
      break;
    }
    default: break;
  }
  return arg;
}

static bool generate_call(const opmint_op *op, case_params params, generated_call *call);

static opmint_tensor input_view(case_params params, int rank, const int64_t *shape) {
  for (; params.scenario->drops_leading_ones && rank && *shape == 1; rank--) shape++;
  return opmint_tensor_view(NULL, params.dtype, rank, shape);
}

// The first input that must be there has the whole shape, so that the row is the scenario's.
static void generate_row_inputs(const opmint_op *op, case_params params, generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  const case_scenario *scenario = params.scenario;
  const uint32_t in_row = row_dims(op, scenario);
  const bool keeps_dims = info->keepdim_arg && call->operands.args[info->keepdim_arg].as.boolean;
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
    call->operands.inputs[i] = param->per_row ? opmint_tensor_view(NULL, params.dtype, rank, shape)
                                              : input_view(params, rank, shape);
  }
}

static void generate_forward(const opmint_op *op, case_params params, generated_call *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  bool reduces = false;
  for (int i = info->input_count; i < info->arg_count; i++) {
    call->operands.args[i] = generate_attribute(op, i, params, call->axes);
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
    call->operands.inputs[i] = input_view(params, params.scenario->rank, shape);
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
      call->operands.inputs[i] = param->origin == OPMINT_ORIGIN_ARG
                                     ? forward.operands.inputs[from]
                                     : forward.operands.outputs[from];
    } else {
      call->operands.args[i] = param->origin ? forward.operands.args[from] : param->default_value;
      if (param->type == OPMINT_ARG_INTS && call->operands.args[i].as.ints.data == forward.axes) {
        call->operands.args[i].as.ints.data = call->axes;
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

static bool infer(const opmint_op *op, generated_call *call) {
  sample_call *operands = &call->operands;
  return infer_outputs(op, operands->args, operands->outputs, &operands->output_count) == OPMINT_OK;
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
    call->operands.inputs[i].dtype = input_dtype(param->dtype_rule, params);
    call->operands.args[i] =
        (opmint_arg){OPMINT_ARG_TENSOR, {absent ? NULL : &call->operands.inputs[i]}};
  }
  return infer(op, call);
}

static int64_t smallest_output(const generated_call *call) {
  int64_t smallest = INT64_MAX;
  for (size_t i = 0; i < call->operands.output_count; i++) {
    const int64_t count = opmint_tensor_count(&call->operands.outputs[i]);
    if (count < smallest) smallest = count;
  }
  return smallest;
}

static bool is_pointwise_call(const generated_call *call) {
  return !call->op->info.row_axis && smallest_output(call) == largest_operand(call);
}

static bool has_one_result(const generated_call *call) {
  const opmint_op *forward = call->op->info.forward;
  return !(forward && forward->info.forward) && largest_operand(call) > 1 &&
         smallest_output(call) == 1;
}

static bool fits_limit(const case_request *request, const generated_call *call) {
  const opmint_op_info *info = &call->op->info;
  const int64_t count = largest_operand(call);
  return count <= request->max_elements &&
         (count < MANY_ELEMENTS || info->input_count + info->output_count <= FEW_TENSORS);
}

static bool is_in_scope(const case_request *request, const case_scenario *scenario,
                        const generated_call *call) {
  switch (scenario->scope) {
    case FOR_ROWS: return call->op->info.row_axis;
    case FOR_POINTWISE:
    case FOR_EACH_CONVERSION: return is_pointwise_call(call);
    case FOR_ONE_RESULT: return has_one_result(call);
    case FOR_KNOWN_DIFFERENCES: return request->has_known_differences;
    case FOR_LARGE: return fits_limit(request, call);
    case FOR_LARGE_ONCE:
      return request->is_representative && fits_limit(request, call) &&
             (scenario->values != VALUES_LAST_LOW || has_one_result(call));
    default: return true;
  }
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

static void append_scenario(const case_request *request, case_params params, generated_call *call,
                            json_t *lines) {
  const opmint_op *op = request->op;
  const case_scenario *scenario = params.scenario;
  sample_call *operands = &call->operands;
  call->op = op;
  call->expects_error = false;
  call->omitted_output =
      scenario->in_place || scenario->shared ? -1 : omitted_output(op, params.index);
  const bool has_no_use_for_last = scenario->values >= VALUES_LAST_HIGH && is_pointwise_call(call);
  if (!is_in_scope(request, scenario, call) ||
      !set_values(call, has_no_use_for_last ? VALUES_RANDOM : scenario->values)) {
    return;
  }
  for (int i = 0; i < op->info.input_count; i++) {
    set_layout(&operands->inputs[i], scenario->inputs, i);
    if (op->params[i].dtype_rule == OPMINT_DTYPE_RULE_INDEX)
      call->data[i] = index_values(op, params, operands->inputs[i].dtype);
  }
  for (int i = 0; i < op->info.output_count; i++)
    set_layout(&operands->outputs[i], scenario->outputs, i + 2);
  if (scenario->in_place) {
    append_in_place_calls(lines, call, scenario->in_place);
  } else if (scenario->shared) {
    append_shared_calls(lines, call, scenario->shared);
  } else {
    append_call(lines, call);
  }
}

// An attribute may name the result's dtype, or an input whose values are not read may have it.
static bool generate_with_result_dtype(const case_request *request, case_params params,
                                       generated_call *call) {
  const opmint_op *op = request->op;
  if (!generate_call(op, params, call)) return false;
  bool has_choice = false;
  for (int i = 0; i < op->info.arg_count; i++) {
    if (i == op->info.dtype_arg) continue;
    has_choice |= op->params[i].type == OPMINT_ARG_DTYPE;
    if (!op->params[i].shape_only || params.result_dtype == params.dtype) continue;
    call->operands.inputs[i].dtype = params.result_dtype;
    has_choice = true;
  }
  opmint_route on_cpu = OPMINT_ROUTE_NONE;
  return has_choice && infer(op, call) && call->operands.outputs[0].dtype == params.result_dtype &&
         opmint_explain_call(request->context, op, call->operands.args, (size_t)op->info.arg_count,
                             NULL, 0, &on_cpu, NULL, 0) == OPMINT_OK &&
         on_cpu != OPMINT_ROUTE_NONE;
}

// A cast reaches the backend only if the result's dtype is listed too. Other ops always do.
static void append_each_result_dtype(const case_request *request, case_params params,
                                     json_t *lines) {
  const bool must_be_listed = opmint_resolve(request->op)->result_dtype_arg >= 0;
  const opmint_dtype_set results = must_be_listed ? request->listed : request->available;
  params.asks_for_result_dtype = true;
  for (params.result_dtype = 1; opmint_describe_dtype(params.result_dtype); params.result_dtype++) {
    generated_call call;
    if (opmint_dtype_in(params.result_dtype, results) &&
        generate_with_result_dtype(request, params, &call)) {
      append_scenario(request, params, &call, lines);
    }
  }
}

// Member number `n` of a set that is not empty, wrapping round.
static opmint_dtype nth_dtype(opmint_dtype_set dtypes, int n) {
  for (n %= __builtin_popcountll(dtypes); n > 0; n--) dtypes &= dtypes - 1;
  return __builtin_ctzll(dtypes);
}

void append_cases_from_signature(const case_request *request, json_t *lines) {
  for (int index = 0; index < scenario_count; index++) {
    const case_scenario *scenario = &scenarios[index];
    const case_params params = {
        scenario, index, request->dtype, nth_dtype(request->listed, index + request->dtype),
        index % 3 == 0 && scenario->values == VALUES_RANDOM && scenario->scope == FOR_ANY};
    generated_call call;
    if (scenario->scope == FOR_EACH_RESULT_DTYPE || scenario->scope == FOR_EACH_CONVERSION) {
      append_each_result_dtype(request, params, lines);
    } else if (generate_call(request->op, params, &call)) {
      append_scenario(request, params, &call, lines);
    }
  }
}
