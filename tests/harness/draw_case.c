// Drawing a call: shapes, attributes, strides and values.
#include <stdlib.h>
#include <string.h>

#include "case.h"

// Sets of the domain's dimensions, as bits.
typedef uint32_t dims;

static dims draw_dims(const test_case *call, uint64_t *seed) {
  return call->request.plain || draw(seed, 3) == 0 ? 0 : (dims)draw(seed, 1U << call->request.rank);
}

// For each tensor of an elementwise op, the dimensions along which it is broadcast.
static void draw_broadcasts(const test_case *call, const opmint_op *op, dims *ones,
                            uint64_t *seed) {
  const opmint_op_info *info = opmint_describe_op(op);
  dims *outputs = ones + info->input_count;
  if (!info->forward) {
    dims common = ~(dims)0;
    for (int i = 0; i < info->input_count; i++) common &= ones[i] = draw_dims(call, seed);
    if (info->input_count) ones[draw(seed, (uint64_t)info->input_count)] &= ~common;
    for (int i = 0; i < info->output_count; i++) outputs[i] = 0;
    return;
  }
  dims forward[MAX_TENSORS] = {0};
  draw_broadcasts(call, info->forward, forward, seed);
  const dims *forward_outputs = forward + opmint_describe_op(info->forward)->input_count;
  for (int i = 0; i < info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    ones[i] = (param->origin == OPMINT_ORIGIN_ARG ? forward : forward_outputs)[param->origin_index];
  }
  for (int i = 0; i < info->output_count; i++)
    outputs[i] = forward[opmint_op_output(op, i)->origin_index];
}

// A dimension in `ones` has size 1, and is left out of the shape if it is in `dropped` too.
static void shape_tensor(test_case *call, int index, dims ones, dims dropped) {
  operand *tensor = &call->tensors[index];
  for (int d = 0; d < call->request.rank; d++) {
    tensor->extents[d] = ones >> d & 1 ? 1 : call->request.shape[d];
    if (!((ones & dropped) >> d & 1)) tensor->view.shape[tensor->view.rank++] = tensor->extents[d];
  }
}

static dims leading(dims ones) { return ones & ~(ones + 1); }

typedef struct reduction {
  dims axes;
  bool keepdim;
  bool reduce_all;
} reduction;

static void shape_tensors(test_case *call, reduction how, uint64_t *seed) {
  const char *roles = call->meaning ? call->meaning->shapes : NULL;
  dims ones[MAX_TENSORS] = {0};
  dims broadcast = draw_dims(call, seed);
  bool drops = draw(seed, 2);
  if (!roles) draw_broadcasts(call, call->request.op, ones, seed);
  for (int i = 0; i < call->tensor_count; i++) {
    int role = roles ? roles[i + (i >= call->info->input_count)] : 'D';
    if (role == 'R') {
      shape_tensor(call, i, how.axes, how.keepdim ? 0 : how.axes);
    } else {
      dims own = role == 'B' ? broadcast : ones[i];
      shape_tensor(call, i, own, drops ? leading(own) : 0);
    }
  }
}

static opmint_ints draw_axes(test_case *call, reduction how, uint64_t *seed) {
  int rank = call->request.rank;
  opmint_ints axes = {call->axis_attribute, 0};
  bool is_every = how.axes == (1U << rank) - 1;
  for (int d = rank - 1; d >= 0; d--) {
    if (how.axes >> d & 1) call->axis_attribute[axes.size++] = draw(seed, 2) ? d : d - rank;
  }
  if (is_every && draw(seed, 2)) axes.size = how.reduce_all && rank ? 1 : 0;
  return axes;
}

static opmint_ints draw_shape(test_case *call, uint64_t *seed) {
  const operand *x = &call->tensors[0];
  int rank = call->request.rank;
  for (int d = 0; d < rank; d++) {
    bool kept = call->info->input_count && d >= rank - x->view.rank &&
                x->extents[d] == call->request.shape[d];
    call->shape_attribute[d] = kept && draw(seed, 2) ? -1 : call->request.shape[d];
  }
  return (opmint_ints){call->shape_attribute, (size_t)rank};
}

static opmint_scalar draw_scalar(const test_case *call, uint64_t *seed) {
  switch (draw(seed, call->meaning ? 4 : 2)) {
    case 0: return opmint_scalar_int((int64_t)draw(seed, 9) - 4);
    case 1: return opmint_scalar_float((double)draw(seed, 400) / 97 + 0.3);
    case 2: return opmint_scalar_uint(UINT64_MAX - draw(seed, 1ULL << 62));
    default: return opmint_scalar_complex(-1e10, 0.1);
  }
}

static opmint_arg draw_attribute(test_case *call, int index, reduction how, uint64_t *seed) {
  const opmint_param *param = opmint_op_arg(call->request.op, index);
  opmint_arg arg = {.type = param->type};
  switch (param->type) {
    case OPMINT_ARG_INTS:
      arg.as.ints =
          strcmp(param->name, "axis") == 0 ? draw_axes(call, how, seed) : draw_shape(call, seed);
      break;
    case OPMINT_ARG_BOOL:
      arg.as.boolean = strcmp(param->name, "keepdim") == 0      ? how.keepdim
                       : strcmp(param->name, "reduce_all") == 0 ? how.reduce_all
                                                                : draw(seed, 2);
      break;
    case OPMINT_ARG_INT: arg.as.integer = (int64_t)draw(seed, 3) + 1; break;
    case OPMINT_ARG_FLOAT: arg.as.real = (double)draw(seed, 200) / 97 + 0.5; break;
    case OPMINT_ARG_SCALAR: arg.as.scalar = draw_scalar(call, seed); break;
    default:
      arg.as.dtype =
          index == call->info->dtype_arg ? call->request.dtype : call->request.other_dtype;
      if (param->default_value.type && index != call->info->dtype_arg && draw(seed, 3))
        arg.as.dtype = OPMINT_DTYPE_NONE;
  }
  return arg;
}

static opmint_dtype output_dtype(const test_case *call, int index) {
  const case_request *request = &call->request;
  for (int i = call->info->input_count; i < call->info->arg_count; i++) {
    if (call->args[i].type == OPMINT_ARG_DTYPE && call->args[i].as.dtype)
      return call->args[i].as.dtype;
  }
  opmint_dtype dtype = opmint_op_output_dtype(request->op, index, request->dtype);
  return dtype ? dtype : request->other_dtype;
}

static bool is_summed(const test_case *call) {
  bool summed = false;
  for (int i = call->info->input_count; i < call->tensor_count; i++) {
    for (int d = 0; d < call->request.rank; d++)
      summed |= call->tensors[i].extents[d] < call->request.shape[d];
  }
  return summed && (!call->meaning || call->meaning->fold == SUM);
}

static flavour draw_flavour(const test_case *call, uint64_t *seed) {
  if (call->meaning && call->meaning->fold != SUM && draw(seed, 4)) {
    bool every = call->meaning->fold == EVERY;
    if (draw(seed, 3)) return every ? NEARLY_ALL_TRUE : NEARLY_ALL_FALSE;
    return every ? MOSTLY_TRUE : MOSTLY_FALSE;
  }
  bool is_approximate = call->info->approximate;
  return is_summed(call) || is_approximate || draw(seed, 2) ? ORDINARY : EDGES;
}

// In half of the fenced cases every tensor is dense, since that is where the fast paths are.
static placement draw_placement(const case_request *request, uint64_t *seed) {
  if (request->plain) return DENSE;
  if (!request->fenced) return request->aligned ? ANY_STRIDES : ANY_STRIDES_OR_ALIGNMENT;
  uint64_t common = ~request->seed;
  switch (draw(&common, 6)) {
    case 0: return (placement)draw(&common, PLACEMENT_COUNT);
    case 1: return draw(seed, 2) ? DENSE : (placement)draw(seed, PLACEMENT_COUNT);
    case 2: return (placement)draw(seed, PLACEMENT_COUNT);
    default: return DENSE;
  }
}

static void create_tensors(test_case *call, uint64_t *seed) {
  const case_request *request = &call->request;
  int input_count = call->info->input_count;
  flavour values = draw_flavour(call, seed);
  int choices = 0;
  for (int i = 0; i < call->tensor_count; i++) {
    operand *tensor = &call->tensors[i];
    const opmint_param *param = i < input_count ? opmint_op_arg(request->op, i) : NULL;
    bool may_be_absent = param ? param->optional : call->info->output_count > 1;
    bool is_given =
        request->chooses ? !(request->left_out >> choices & 1) : request->plain || draw(seed, 3);
    tensor->present = !may_be_absent || is_given;
    choices += may_be_absent;
    if (param)
      call->args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {tensor->present ? &tensor->view : NULL}};
    if (!tensor->present) continue;
    tensor->view.dtype = !param        ? output_dtype(call, i - input_count)
                         : param->mask ? OPMINT_BOOL
                         : param->shape_only && i != call->info->dtype_arg ? request->other_dtype
                                                                           : request->dtype;
    if (param && param->shape_only) continue;
    if (request->fenced) tensor->fence = draw(seed, 3) ? ENDS_AT_FENCE : STARTS_AT_FENCE;
    place_operand(tensor, draw_placement(request, seed), param, seed);
    if (param) fill_operand(tensor, values, seed);
  }
}

test_case *create_case(const case_request *request) {
  const opmint_op_info *info = opmint_describe_op(request->op);
  const meaning *known = find_meaning(info->name);
  if (!known && !(info->invokes ? opmint_describe_op(info->invokes) : info)->formula) return NULL;
  test_case *call = calloc(1, sizeof *call);
  call->request = *request;
  call->info = info;
  call->meaning = known;
  call->tensor_count = info->input_count + info->output_count;
  uint64_t seed = request->seed;
  dims every = (1U << request->rank) - 1;
  reduction how = {.axes = (dims)draw(&seed, every + 1)};
  how.axes = how.axes ? how.axes : every;
  how.keepdim = draw(&seed, 2);
  how.reduce_all = how.axes == every && strstr(info->signature, "reduce_all") && draw(&seed, 2);
  shape_tensors(call, how, &seed);
  for (int i = info->input_count; i < info->arg_count; i++)
    call->args[i] = draw_attribute(call, i, how, &seed);
  create_tensors(call, &seed);
  work_out_results(call);
  return call;
}

void destroy_case(test_case *call) {
  for (int i = 0; call && i < call->tensor_count; i++) {
    free_operand(&call->tensors[i]);
    free(call->expected[i]);
  }
  free(call);
}

int64_t case_bytes_per_element(const test_case *call) {
  int64_t bytes = 0;
  bool reduces = call->meaning && call->meaning->shapes && strstr(call->meaning->shapes, ">R");
  for (int i = 0; i < (reduces ? call->info->input_count : call->tensor_count); i++) {
    if (call->tensors[i].memory) bytes += opmint_describe_dtype(call->tensors[i].view.dtype)->size;
  }
  return bytes;
}
