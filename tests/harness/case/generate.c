// Generating a call at random: shapes, attributes, strides and values.
#include <stdlib.h>
#include <string.h>

#include "harness/case/case.h"
#include "harness/random.h"

// Sets of the domain's dimensions, as bits.
typedef uint32_t dims;

static dims random_dims(const test_case *call, uint64_t *seed) {
  return call->request.simple || random_below(seed, 3) == 0
             ? 0
             : (dims)random_below(seed, 1U << call->request.rank);
}

// For each tensor of an elementwise op, the dimensions along which it is broadcast.
static void random_broadcasts(const test_case *call, const opmint_op *op, dims *broadcast_dims,
                              uint64_t *seed) {
  const opmint_op_info *info = opmint_describe_op(op);
  dims *outputs = broadcast_dims + info->input_count;
  if (!info->forward) {
    dims shared = ~(dims)0;
    for (int i = 0; i < info->input_count; i++)
      shared &= broadcast_dims[i] = random_dims(call, seed);
    if (info->input_count)
      broadcast_dims[random_below(seed, (uint64_t)info->input_count)] &= ~shared;
    for (int i = 0; i < info->output_count; i++) outputs[i] = 0;
    return;
  }
  dims forward[MAX_TENSORS] = {0};
  random_broadcasts(call, info->forward, forward, seed);
  const dims *forward_outputs = forward + opmint_describe_op(info->forward)->input_count;
  for (int i = 0; i < info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    broadcast_dims[i] =
        (param->origin == OPMINT_ORIGIN_ARG ? forward : forward_outputs)[param->origin_index];
  }
  for (int i = 0; i < info->output_count; i++)
    outputs[i] = forward[opmint_op_output(op, i)->origin_index];
}

// A dimension in `broadcast_dims` has size 1, and is left out of the shape if also in `dropped`.
static void shape_tensor(test_case *call, int index, dims broadcast_dims, dims dropped) {
  operand *tensor = &call->tensors[index];
  for (int d = 0; d < call->request.rank; d++) {
    tensor->extents[d] = broadcast_dims >> d & 1 ? 1 : call->request.shape[d];
    if (!((broadcast_dims & dropped) >> d & 1))
      tensor->view.shape[tensor->view.rank++] = tensor->extents[d];
  }
}

static dims leading_dims(dims broadcast_dims) { return broadcast_dims & ~(broadcast_dims + 1); }

typedef struct reduction {
  dims axes;
  bool keepdim;
  bool reduce_all;
} reduction;

static void shape_tensors(test_case *call, reduction reduced, uint64_t *seed) {
  const char *roles = call->reference ? call->reference->shapes : NULL;
  dims broadcast_dims[MAX_TENSORS] = {0};
  dims broadcast = random_dims(call, seed);
  bool drops = random_below(seed, 2);
  if (!roles) random_broadcasts(call, call->request.op, broadcast_dims, seed);
  for (int i = 0; i < call->tensor_count; i++) {
    int role = roles ? roles[i + (i >= call->info->input_count)] : 'D';
    if (role == 'R') {
      shape_tensor(call, i, reduced.axes, reduced.keepdim ? 0 : reduced.axes);
    } else {
      dims own_dims = role == 'B' ? broadcast : broadcast_dims[i];
      shape_tensor(call, i, own_dims, drops ? leading_dims(own_dims) : 0);
    }
  }
}

static opmint_ints random_axes(test_case *call, reduction reduced, uint64_t *seed) {
  int rank = call->request.rank;
  opmint_ints axes = {call->axis_attribute, 0};
  bool reduces_every_axis = reduced.axes == (1U << rank) - 1;
  for (int d = rank - 1; d >= 0; d--) {
    if (reduced.axes >> d & 1)
      call->axis_attribute[axes.size++] = random_below(seed, 2) ? d : d - rank;
  }
  if (reduces_every_axis && random_below(seed, 2)) axes.size = reduced.reduce_all && rank ? 1 : 0;
  return axes;
}

static opmint_ints random_shape_attribute(test_case *call, uint64_t *seed) {
  const operand *x = &call->tensors[0];
  int rank = call->request.rank;
  for (int d = 0; d < rank; d++) {
    bool kept = call->info->input_count && d >= rank - x->view.rank &&
                x->extents[d] == call->request.shape[d];
    call->shape_attribute[d] = kept && random_below(seed, 2) ? -1 : call->request.shape[d];
  }
  return (opmint_ints){call->shape_attribute, (size_t)rank};
}

static opmint_scalar random_scalar(const test_case *call, uint64_t *seed) {
  switch (random_below(seed, call->reference ? 4 : 2)) {
    case 0: return opmint_scalar_int((int64_t)random_below(seed, 9) - 4);
    case 1: return opmint_scalar_float((double)random_below(seed, 400) / 97 + 0.3);
    case 2: return opmint_scalar_uint(UINT64_MAX - random_below(seed, 1ULL << 62));
    default: return opmint_scalar_complex(-1e10, 0.1);
  }
}

static opmint_arg random_attribute(test_case *call, int index, reduction reduced, uint64_t *seed) {
  const opmint_param *param = opmint_op_arg(call->request.op, index);
  opmint_arg arg = {.type = param->type};
  switch (param->type) {
    case OPMINT_ARG_INTS:
      arg.as.ints = strcmp(param->name, "axis") == 0 ? random_axes(call, reduced, seed)
                                                     : random_shape_attribute(call, seed);
      break;
    case OPMINT_ARG_BOOL:
      arg.as.boolean = strcmp(param->name, "keepdim") == 0      ? reduced.keepdim
                       : strcmp(param->name, "reduce_all") == 0 ? reduced.reduce_all
                                                                : random_below(seed, 2);
      break;
    case OPMINT_ARG_INT: arg.as.integer = (int64_t)random_below(seed, 3) + 1; break;
    case OPMINT_ARG_FLOAT: arg.as.real = (double)random_below(seed, 200) / 97 + 0.5; break;
    case OPMINT_ARG_SCALAR: arg.as.scalar = random_scalar(call, seed); break;
    default:
      arg.as.dtype =
          index == call->info->dtype_arg ? call->request.dtype : call->request.other_dtype;
      if (param->default_value.type && index != call->info->dtype_arg && random_below(seed, 3))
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
  return summed && (!call->reference || call->reference->fold == FOLD_SUM);
}

static distribution random_distribution(const test_case *call, uint64_t *seed) {
  if (call->reference && call->reference->fold != FOLD_SUM && random_below(seed, 4)) {
    bool all = call->reference->fold == FOLD_ALL;
    if (random_below(seed, 3)) return all ? NEARLY_ALL_TRUE : NEARLY_ALL_FALSE;
    return all ? MOSTLY_TRUE : MOSTLY_FALSE;
  }
  bool is_approximate = call->info->approximate;
  return is_summed(call) || is_approximate || random_below(seed, 2) ? ORDINARY : SPECIAL_VALUES;
}

// In half of the cases with guard pages every tensor is dense, to reach the fast paths.
static layout random_layout(const case_request *request, uint64_t *seed) {
  if (request->simple) return DENSE;
  if (!request->guard_pages) return request->aligned ? ANY_STRIDES : ANY_STRIDES_OR_ALIGNMENT;
  uint64_t case_seed = ~request->seed;
  switch (random_below(&case_seed, 6)) {
    case 0: return (layout)random_below(&case_seed, LAYOUT_COUNT);
    case 1: return random_below(seed, 2) ? DENSE : (layout)random_below(seed, LAYOUT_COUNT);
    case 2: return (layout)random_below(seed, LAYOUT_COUNT);
    default: return DENSE;
  }
}

static void create_tensors(test_case *call, uint64_t *seed) {
  const case_request *request = &call->request;
  int input_count = call->info->input_count;
  distribution values = random_distribution(call, seed);
  int optional_count = 0;
  for (int i = 0; i < call->tensor_count; i++) {
    operand *tensor = &call->tensors[i];
    const opmint_param *param = i < input_count ? opmint_op_arg(request->op, i) : NULL;
    bool may_be_absent = param ? param->optional : call->info->output_count > 1;
    bool is_given = request->sets_omitted ? !(request->omitted >> optional_count & 1)
                                          : request->simple || random_below(seed, 3);
    tensor->present = !may_be_absent || is_given;
    optional_count += may_be_absent;
    if (param)
      call->args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {tensor->present ? &tensor->view : NULL}};
    if (!tensor->present) continue;
    tensor->view.dtype = !param        ? output_dtype(call, i - input_count)
                         : param->mask ? OPMINT_BOOL
                         : param->shape_only && i != call->info->dtype_arg ? request->other_dtype
                                                                           : request->dtype;
    if (param && param->shape_only) continue;
    if (request->guard_pages)
      tensor->guard_page = random_below(seed, 3) ? GUARD_PAGE_AFTER : GUARD_PAGE_BEFORE;
    allocate_operand(tensor, random_layout(request, seed), param, seed);
    if (param) fill_operand(tensor, values, seed);
  }
}

test_case *create_case(const case_request *request) {
  const opmint_op_info *info = opmint_describe_op(request->op);
  const reference_op *reference = find_reference_op(info->name);
  if (!reference && !(info->invokes ? opmint_describe_op(info->invokes) : info)->formula)
    return NULL;
  test_case *call = calloc(1, sizeof *call);
  call->request = *request;
  call->info = info;
  call->reference = reference;
  call->tensor_count = info->input_count + info->output_count;
  uint64_t seed = request->seed;
  dims all = (1U << request->rank) - 1;
  reduction reduced = {.axes = (dims)random_below(&seed, all + 1)};
  reduced.axes = reduced.axes ? reduced.axes : all;
  reduced.keepdim = random_below(&seed, 2);
  reduced.reduce_all =
      reduced.axes == all && strstr(info->signature, "reduce_all") && random_below(&seed, 2);
  shape_tensors(call, reduced, &seed);
  for (int i = info->input_count; i < info->arg_count; i++)
    call->args[i] = random_attribute(call, i, reduced, &seed);
  create_tensors(call, &seed);
  compute_expected(call);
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
  bool reduces =
      call->reference && call->reference->shapes && strstr(call->reference->shapes, ">R");
  for (int i = 0; i < (reduces ? call->info->input_count : call->tensor_count); i++) {
    if (call->tensors[i].memory) bytes += opmint_describe_dtype(call->tensors[i].view.dtype)->size;
  }
  return bytes;
}
