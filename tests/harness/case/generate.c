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

// For each tensor of an elementwise or row op, the dimensions along which it is broadcast.
static void random_broadcasts(const test_case *call, const opmint_op *op, dims *broadcast_dims,
                              uint64_t *seed) {
  const opmint_op_info *info = opmint_describe_op(op);
  dims *outputs = broadcast_dims + info->input_count;
  if (!info->forward) {
    dims shared = ~(dims)0;
    int spanning[MAX_TENSORS];  // the inputs that the domain's shape can come from
    uint64_t count = 0;
    for (int i = 0; i < info->input_count; i++) {
      broadcast_dims[i] = random_dims(call, seed);
      if (opmint_op_arg(op, i)->per_row || opmint_op_arg(op, i)->optional) continue;
      shared &= broadcast_dims[i];
      spanning[count++] = i;
    }
    if (count) broadcast_dims[spanning[random_below(seed, count)]] &= ~shared;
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
    if (role == 'R' || tensor_param(call, i)->per_row) {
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

static int64_t random_axis(const test_case *call, uint64_t *seed) {
  const int rank = call->request.rank;
  const int first = rank ? __builtin_ctz(call->row_axes) : 0;
  return random_below(seed, 2) ? first : first - (rank ? rank : 1);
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
  const bool gives_row =
      call->info->row_axis > OPMINT_ROW_LAST_AXIS && index == call->info->axis_arg;
  switch (param->type) {
    case OPMINT_ARG_INTS:
      arg.as.ints = gives_row || strcmp(param->name, "axis") == 0
                        ? random_axes(call, reduced, seed)
                        : random_shape_attribute(call, seed);
      break;
    case OPMINT_ARG_BOOL:
      arg.as.boolean = strcmp(param->name, "keepdim") == 0      ? reduced.keepdim
                       : strcmp(param->name, "reduce_all") == 0 ? reduced.reduce_all
                                                                : random_below(seed, 2);
      break;
    case OPMINT_ARG_INT:
      arg.as.integer = gives_row ? random_axis(call, seed) : (int64_t)random_below(seed, 3) + 1;
      break;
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
  // The check allows for terms of about 1 that cancel, and ordinary values raised to ordinary
  // powers give terms in the thousands. tests/impl/test_gradients.py covers those.
  if (!strcmp(call->info->name, "elementwise_pow_double_grad")) return NEAR_ONE;
  bool is_approximate =
      call->info->approximate ||
      (call->info->row_axis && opmint_describe_dtype(call->request.dtype)->precision);
  return is_summed(call) || is_approximate || random_below(seed, 2) ? ORDINARY : SPECIAL_VALUES;
}

// In half of the cases with guard pages every tensor is dense, to reach the fast paths.
layout random_layout(const case_request *request, uint64_t *seed) {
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

static opmint_dtype input_dtype(const test_case *call, int index, uint64_t *seed) {
  const opmint_param *param = opmint_op_arg(call->request.op, index);
  switch (param->dtype_rule) {
    case OPMINT_DTYPE_RULE_BOOL: return OPMINT_BOOL;
    case OPMINT_DTYPE_RULE_INDEX: return random_below(seed, 2) ? OPMINT_INT32 : OPMINT_INT64;
    case OPMINT_DTYPE_RULE_COMPUTED: return opmint_describe_dtype(call->request.dtype)->computed;
    default:
      return param->shape_only && index != call->info->dtype_arg ? call->request.other_dtype
                                                                 : call->request.dtype;
  }
}

// Positions in the row, its ends most often. A few are outside it, or would be inside if they lost
// their upper half.
static void fill_indices(const test_case *call, operand *tensor, uint64_t *seed) {
  int64_t length = 1;
  for (int d = 0; d < call->request.rank; d++) {
    if (call->row_axes >> d & 1) length *= call->request.shape[d];
  }
  const int64_t far = tensor->view.dtype == OPMINT_INT64 ? INT64_C(1) << 32 : INT32_MIN;
  for (int64_t i = opmint_tensor_count(&tensor->view); i--;) {
    const int64_t inside = (int64_t)random_below(seed, (uint64_t)length + !length);
    const int64_t unusual[] = {0, 0, length - 1, length - 1, length, -1, far + inside};
    const uint64_t choice = random_below(seed, 24);
    encode_number(tensor->view.dtype, (number){choice < 7 ? unusual[choice] : inside, 0},
                  operand_element(tensor, i));
  }
}

// The gradient of an input that is absent cannot have that input's shape, so the library is asked.
static void shape_unmatched_gradient(test_case *call, int index) {
  const opmint_param *output = tensor_param(call, index);
  const int input_count = call->info->input_count;
  bool is_unmatched = false;
  for (int i = 0; i < input_count; i++) {
    const opmint_param *input = tensor_param(call, i);
    is_unmatched |= input->origin == OPMINT_ORIGIN_ARG &&
                    input->origin_index == output->origin_index && !call->tensors[i].present;
  }
  if (!call->info->row_axis || !is_unmatched || output->per_row) return;
  opmint_tensor inferred;
  opmint_tensor *outputs[MAX_TENSORS] = {NULL};
  outputs[index - input_count] = &inferred;
  if (opmint_infer(call->request.op, call->args, (size_t)call->info->arg_count, outputs,
                   (size_t)call->info->output_count))
    abort();
  operand *tensor = &call->tensors[index];
  const int padding = call->request.rank - inferred.rank;
  tensor->view = opmint_tensor_view(NULL, inferred.dtype, inferred.rank, inferred.shape);
  for (int d = 0; d < call->request.rank; d++) {
    tensor->extents[d] = d < padding ? 1 : inferred.shape[d - padding];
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
    if (!param) shape_unmatched_gradient(call, i);
    tensor->view.dtype = param ? input_dtype(call, i, seed) : output_dtype(call, i - input_count);
    if (param && param->shape_only) continue;
    if (request->guard_pages)
      tensor->guard_page = random_below(seed, 3) ? GUARD_PAGE_AFTER : GUARD_PAGE_BEFORE;
    allocate_operand(tensor, random_layout(request, seed), param, seed);
    if (param && param->dtype_rule == OPMINT_DTYPE_RULE_INDEX) {
      fill_indices(call, tensor, seed);
    } else if (param) {
      fill_operand(tensor, values, seed);
    }
  }
}

// The nearest to `wanted` that the op can take as its row.
static dims allowed_row(const case_request *request, dims wanted) {
  const opmint_op_info *info = opmint_describe_op(request->op);
  const dims all = (1U << request->rank) - 1;
  const dims first = wanted & -wanted;
  if (info->row_axis == OPMINT_ROW_LAST_AXIS) return all & ~(all >> 1);
  if (info->row_axis == OPMINT_ROW_FROM_AXIS) return all & -first;
  return opmint_op_arg(request->op, info->axis_arg)->type == OPMINT_ARG_INT ? first : wanted;
}

test_case *create_case(const case_request *request) {
  return case_sample_count(request->op) ? create_sampled_case(request)
                                        : create_row_case(request, 0);
}

test_case *create_row_case(const case_request *request, uint32_t row_axes) {
  const opmint_op_info *info = opmint_describe_op(request->op);
  const reference_op *reference = find_reference_op(info->name);
  if (!reference && !(info->invokes ? opmint_describe_op(info->invokes) : info)->formula)
    return NULL;
  test_case *call = calloc(1, sizeof *call);
  call->request = *request;
  call->info = info;
  call->reference = reference;
  call->input_count = info->input_count;
  call->tensor_count = info->input_count + info->output_count;
  for (int i = 0; i < info->input_count; i++) call->arg_of[i] = i;
  uint64_t seed = request->seed;
  dims all = (1U << request->rank) - 1;
  reduction reduced = {.axes = (dims)random_below(&seed, all + 1)};
  reduced.axes = reduced.axes ? reduced.axes : all;
  reduced.keepdim = random_below(&seed, 2);
  reduced.reduce_all =
      reduced.axes == all && strstr(info->signature, "reduce_all") && random_below(&seed, 2);
  if (info->row_axis) {
    call->row_axes = reduced.axes = allowed_row(request, row_axes ? row_axes : reduced.axes);
    reduced.keepdim &= info->keepdim_arg != 0;
  }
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

bool case_has_storage(const test_case *call) {
  bool found = false;
  for (int i = 0; i < call->tensor_count; i++) found |= call->tensors[i].memory != NULL;
  return found;
}

int64_t case_bytes_per_element(const test_case *call) {
  int64_t bytes = 0;
  bool reduces =
      call->reference && call->reference->shapes && strstr(call->reference->shapes, ">R");
  for (int i = 0; i < (reduces ? call->input_count : call->tensor_count); i++) {
    if (call->tensors[i].memory && !tensor_param(call, i)->per_row)
      bytes += opmint_describe_dtype(call->tensors[i].view.dtype)->size;
  }
  return bytes;
}
