#include "cases.h"

#include <inttypes.h>
#include <string.h>

#include "spec.h"

typedef enum layout { DENSE, TRANSPOSED, GAPPED, REVERSED } layout;

typedef struct scenario {
  int rank;
  int64_t shape[5];
  uint32_t ones[3];  // for three inputs in turn, the dimensions in which each is broadcast
  uint32_t axes;     // to reduce
  layout inputs, outputs;
  bool edges;  // NaN, infinities and signed zeros, or the ends of an integer's range
} scenario;

static const scenario scenarios[] = {
    {.rank = 0},
    {1, {1}, .axes = 1},
    {1, {67}, .edges = true},
    {1, {4099}, .axes = 1},
    {1, {70001}, .ones = {0, 1, 0}},
    {2, {5, 0}, .axes = 2},
    {2, {0, 3}, .ones = {1, 0, 0}, .axes = 1},
    {2, {37, 64}, .ones = {0, 1, 2}, .axes = 1},
    {2, {64, 37}, .ones = {2, 0, 1}, .axes = 2},
    {2, {3001, 3}, .ones = {1, 0, 0}, .axes = 1},
    {2, {3001, 3}, .ones = {2, 0, 3}, .axes = 2},
    {2, {3, 5003}, .ones = {2, 1, 0}, .axes = 2},
    {2, {33, 40}, .axes = 1, .inputs = TRANSPOSED},
    {2, {9, 20}, .ones = {0, 1, 0}, .axes = 2, .outputs = TRANSPOSED},
    {3, {4, 7, 16}, .ones = {5, 2, 0}, .axes = 5},
    {3, {6, 5, 7}, .ones = {2, 0, 4}, .axes = 2, .inputs = GAPPED, .outputs = GAPPED},
    {3, {3, 8, 12}, .ones = {0, 3, 0}, .axes = 6, .inputs = REVERSED},
    {5, {2, 3, 2, 3, 4}, .ones = {10, 21, 0}, .axes = 10, .outputs = REVERSED},
};
enum { SCENARIO_COUNT = sizeof scenarios / sizeof *scenarios };

int case_count(void) { return SCENARIO_COUNT; }

typedef struct draft {
  opmint_arg args[MAX_ARGS];
  opmint_tensor inputs[MAX_ARGS];
  opmint_tensor outputs[MAX_OUTPUTS];
  int64_t axes[OPMINT_MAX_RANK];
} draft;

typedef struct recipe {
  const scenario *scene;
  int index;
  opmint_dtype dtype;
  opmint_dtype result_dtype;
} recipe;

static opmint_arg draft_attribute(const opmint_op *op, int position, recipe plan, int64_t *axes) {
  const opmint_param *param = opmint_op_arg(op, position);
  opmint_arg arg = {param->type, {.ints = {plan.scene->shape, (size_t)plan.scene->rank}}};
  if (param->type == OPMINT_ARG_INTS && strcmp(param->name, "axis") == 0) {
    arg.as.ints = (opmint_ints){axes, 0};
    for (int d = 0; d < plan.scene->rank; d++) {
      if (plan.scene->axes >> d & 1) axes[arg.as.ints.size++] = d;
    }
  }
  switch (param->type) {
    case OPMINT_ARG_BOOL: arg.as.boolean = plan.index % (position + 2) == 1; break;
    case OPMINT_ARG_INT: arg.as.integer = 2; break;
    case OPMINT_ARG_FLOAT: arg.as.real = 0.5 + position; break;
    case OPMINT_ARG_SCALAR:
      arg.as.scalar = opmint_describe_dtype(plan.dtype)->precision
                          ? opmint_scalar_float(position - 2.7)
                          : opmint_scalar_int(position + 2);
      break;
    case OPMINT_ARG_DTYPE: {
      bool is_key = position == opmint_describe_op(op)->dtype_arg;
      arg.as.dtype = is_key ? plan.dtype : plan.result_dtype;
      if (!is_key && param->default_value.type && plan.index % 3) arg = param->default_value;
      break;
    }
    default: break;
  }
  return arg;
}

static bool draft_call(const opmint_op *op, recipe plan, draft *call);

static void draft_forward(const opmint_op *op, recipe plan, draft *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  bool reduces = false;
  for (int i = info->input_count; i < info->arg_count; i++) {
    call->args[i] = draft_attribute(op, i, plan, call->axes);
    reduces |= strcmp(opmint_op_arg(op, i)->name, "axis") == 0;
  }
  for (int i = 0; i < info->input_count; i++) {
    uint32_t ones = reduces || opmint_op_arg(op, i)->shape_only ? 0 : plan.scene->ones[i % 3];
    int64_t shape[OPMINT_MAX_RANK];
    for (int d = 0; d < plan.scene->rank; d++) shape[d] = ones >> d & 1 ? 1 : plan.scene->shape[d];
    call->inputs[i] = opmint_tensor_view(NULL, plan.dtype, plan.scene->rank, shape);
  }
}

// A gradient's arguments take their shapes from a call of its forward op.
static bool draft_gradient(const opmint_op *op, recipe plan, draft *call) {
  draft forward;
  if (!draft_call(opmint_describe_op(op)->forward, plan, &forward)) return false;
  memcpy(call->axes, forward.axes, sizeof call->axes);
  const opmint_param *param = NULL;
  for (int i = 0; (param = opmint_op_arg(op, i)); i++) {
    int from = param->origin_index;
    if (param->type == OPMINT_ARG_TENSOR) {
      call->inputs[i] =
          param->origin == OPMINT_ORIGIN_ARG ? forward.inputs[from] : forward.outputs[from];
      call->inputs[i].dtype = plan.dtype;
    } else {
      call->args[i] = param->origin ? forward.args[from] : param->default_value;
      if (param->type == OPMINT_ARG_INTS && call->args[i].as.ints.data == forward.axes) {
        call->args[i].as.ints.data = call->axes;
      }
    }
  }
  return true;
}

static bool draft_call(const opmint_op *op, recipe plan, draft *call) {
  const opmint_op_info *info = opmint_describe_op(op);
  if (!info->forward) {
    draft_forward(op, plan, call);
  } else if (!draft_gradient(op, plan, call)) {
    return false;
  }
  for (int i = 0; i < info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    bool absent = param->optional && (plan.index + 2 * i) % 5 == 0;
    if (param->mask) call->inputs[i].dtype = OPMINT_BOOL;
    call->args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {absent ? NULL : &call->inputs[i]}};
  }
  opmint_tensor *outputs[MAX_OUTPUTS];
  for (int i = 0; i < MAX_OUTPUTS; i++) outputs[i] = &call->outputs[i];
  return opmint_infer(op, call->args, (size_t)info->arg_count, outputs,
                      (size_t)info->output_count) == OPMINT_OK;
}

static json_t *json_ints(const int64_t *values, size_t count) {
  json_t *list = json_array();
  for (size_t i = 0; i < count; i++) json_array_append_new(list, json_integer(values[i]));
  return list;
}

static json_t *json_tensor(const opmint_tensor *tensor, layout order) {
  size_t rank = (size_t)tensor->rank;
  json_t *object = json_pack("{ss so}", "dtype", dtype_name(tensor->dtype), "shape",
                             json_ints(tensor->shape, rank));
  if (order == DENSE) return object;
  int64_t strides[OPMINT_MAX_RANK];
  int64_t stride = order == GAPPED ? 2 : 1;
  for (size_t n = 0; n < rank; n++) {
    size_t d = order == TRANSPOSED ? n : rank - 1 - n;
    strides[d] = order == REVERSED ? -stride : stride;
    stride = stride * tensor->shape[d] + (order == GAPPED);
  }
  json_object_set_new(object, "strides", json_ints(strides, rank));
  return object;
}

// Each input goes through the list at a pace of its own, so that every pair of values meets.
static json_t *edge_values(opmint_dtype dtype, int position) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  uint64_t all_ones = info->precision ? 0 : UINT64_MAX >> (64 - 8 * info->size);
  json_int_t most = (json_int_t)(all_ones >> 1);
  json_t *values = NULL;
  if (info->precision) {
    values = json_pack("[s s s f f f f]", "nan", "inf", "-inf", -0.0, 0.0, 1.5, -2.5);
  } else if (info->kind == OPMINT_KIND_SIGNED) {
    values = json_pack("[I I i i i i i]", most, -most - 1, -1, 0, 1, 2, -3);
  } else {  // as text, since Jansson's integers are signed
    values =
        json_pack("[I i i i i i o]", most, 0, 1, 2, 128, 255, json_sprintf("%" PRIu64, all_ones));
  }
  for (int i = 0; i < position % 3; i++) json_array_append_new(values, json_integer(i));
  return values;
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

// Member number `turn` of a set that is not empty, going round.
static opmint_dtype pick(opmint_dtype_set dtypes, int turn) {
  for (turn %= __builtin_popcountll(dtypes); turn > 0; turn--) dtypes &= dtypes - 1;
  return __builtin_ctzll(dtypes);
}

json_t *make_case(const opmint_op *op, opmint_dtype dtype, opmint_dtype_set result_dtypes,
                  int index) {
  const opmint_op_info *info = opmint_describe_op(op);
  const scenario *scene = &scenarios[index];
  draft call;
  if (!draft_call(op, (recipe){scene, index, dtype, pick(result_dtypes, index + dtype)}, &call))
    return NULL;
  json_t *inputs = json_object();
  json_t *attrs = json_object();
  json_t *outputs = json_object();
  for (int i = 0; i < info->arg_count; i++) {
    const char *name = opmint_op_arg(op, i)->name;
    if (i >= info->input_count) {
      json_object_set_new(attrs, name, json_attribute(&call.args[i]));
    } else if (call.args[i].as.tensor) {
      json_t *input = json_tensor(&call.inputs[i], scene->inputs);
      if (scene->edges) json_object_set_new(input, "data", edge_values(call.inputs[i].dtype, i));
      json_object_set_new(inputs, name, input);
    }
  }
  for (int i = 0; i < info->output_count; i++) {
    if (info->output_count > 1 && index % 4 == 1 && index / 4 % info->output_count == i) continue;
    json_object_set_new(outputs, opmint_op_output(op, i)->name,
                        json_tensor(&call.outputs[i], scene->outputs));
  }
  return json_pack("{ss so so so}", "op", info->name, "inputs", inputs, "attrs", attrs, "outputs",
                   outputs);
}
