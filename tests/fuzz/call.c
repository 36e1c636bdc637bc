// The generic call, with arbitrary shapes, strides and attributes, on the CPU and on each route of
// a device. Each tensor's memory is exactly what its view spans, so the sanitizers see any stray
// access. A call must agree with inference, keep nothing, and if refused say why and write nothing.
#include <string.h>

#include "arbitrary.h"
#include "broadcast.h"
#include "cli/common/samples.h"
#include "harness/mock.h"
#include "harness/reference_ops.h"
#include "target.h"

enum { MAX_BYTES = 1 << 20, MAX_WORK = 1 << 17, PATTERN = 0x3c };

// The tensors of input lists lie at the end, since the ops that take lists have few others.
enum { FIRST_ITEM = 16, MAX_ITEMS = 4 };

typedef struct fuzzed_call {
  byte_source bytes;
  opmint_context *context;
  opmint_device device;
  const opmint_op *op;
  const opmint_op_info *info;
  opmint_arg args[MAX_TENSORS + 1];
  int64_t ints[MAX_TENSORS][MAX_LIST_LENGTH];
  opmint_tensor tensors[MAX_TENSORS];  // the inputs, then the outputs
  opmint_tensor storage[MAX_TENSORS];
  opmint_tensor *outputs[MAX_TENSORS];
  opmint_tensor inferred[MAX_TENSORS];
  int item_count;
  int output_count;  // with each tensor of a list as one
} fuzzed_call;

static mock *mock_env;

static void run_backwards(void *user, int32_t count, opmint_task task, void *state) {
  (void)user;
  while (count--) task(state, count);
}

static opmint_context *consume_context(byte_source *bytes) {
  static opmint_context *contexts[8];
  if (!mock_env) mock_env = create_mock();
  int choice = consume_below(bytes, 8);
  if (contexts[choice]) return contexts[choice];
  opmint_context_options options = {.struct_size = sizeof options,
                                    .parallel_for = run_backwards,
                                    .isa = choice & 1 ? "baseline" : NULL,
                                    .threads = choice & 2 ? 7 : 1,
                                    .force_composite = choice > 5};
  use_mock_allocator(mock_env, &options);
  opmint_backend backend = describe_mock(mock_env);
  REQUIRE(!opmint_context_create(&options, &contexts[choice]));
  REQUIRE(!opmint_attach_backend(contexts[choice], &backend));
  return contexts[choice];
}

static opmint_device consume_device(byte_source *bytes) {
  int choice = consume_below(bytes, 8);
  return (opmint_device){choice < 5 ? NULL : &mock_env->generations[choice % 2], choice == 7};
}

// Bytes from element (0, 0, ...) to the two ends of a view. False where there is nothing to hold.
static bool byte_range(const opmint_tensor *view, long double *below, long double *above) {
  const opmint_dtype_info *type = opmint_describe_dtype(view->dtype);
  if (!type || opmint_tensor_count(view) <= 0) return false;
  *below = 0;
  *above = type->size;
  for (int d = 0; d < view->rank; d++) {
    long double last_offset = (long double)(view->shape[d] - 1) * view->strides[d] * type->size;
    *(last_offset < 0 ? below : above) += last_offset;
  }
  return true;
}

static void fill(fuzzed_call *call, const opmint_tensor *storage, bool is_input) {
  static uint8_t host[MAX_BYTES + 16];
  int64_t size = storage->shape[0];
  int64_t period = is_input ? 1 + consume_below(&call->bytes, 17) : 1;
  for (int64_t i = 0; i < period; i++)
    host[i] = is_input ? consume_below(&call->bytes, 256) : PATTERN;
  for (; period < size; period *= 2)
    memcpy(host + period, host, (size_t)(period < size - period ? period : size - period));
  opmint_tensor from = opmint_tensor_view(host, OPMINT_UINT8, 1, &size);
  REQUIRE(!opmint_tensor_copy(call->context, &from, storage));
}

// A view that is too large to hold gets no data, or an address that the call must not follow.
static void allocate_view(fuzzed_call *call, int index) {
  opmint_tensor *view = &call->tensors[index];
  long double below = 0;
  long double above = 0;
  consume_strides(&call->bytes, view);
  view->data = NULL;
  if (!byte_range(view, &below, &above)) return;
  if (above - below > 0x1p63L) view->data = call;
  if (above - below > MAX_BYTES || rarely(&call->bytes)) return;
  int shift = consume_below(&call->bytes, 4) == 3 ? consume_below(&call->bytes, 16) : 0;
  int64_t size = (int64_t)(above - below) + shift;
  opmint_tensor *storage =
      &call->storage[consume_below(&call->bytes, 4) == 3 ? consume_below(&call->bytes, index + 1)
                                                         : index];
  if (!storage->data || storage->shape[0] < size) {
    storage = &call->storage[index];
    *storage = opmint_tensor_view(NULL, OPMINT_UINT8, 1, &size);
    storage->device = view->device;
    REQUIRE(!opmint_tensor_allocate(call->context, storage));
    fill(call, storage,
         index < call->info->input_count || (call->item_count && index >= FIRST_ITEM));
  }
  view->data = storage->data;
  view->device = storage->device;
  view->byte_offset = shift - (int64_t)below;
}

// Few shapes drawn at random would suit a per-row input, so it loses the last axis, or every one.
static void reduce_shape(byte_source *bytes, opmint_tensor *input) {
  if (input->rank < 1 || input->rank > OPMINT_MAX_RANK) return;
  int choice = consume_below(bytes, 4);
  if (choice == 3) input->shape[input->rank - 1] = 1;
  if (choice < 3) input->rank = choice == 2 ? 0 : input->rank - 1;
}

static opmint_dtype dtype_by_rule(byte_source *bytes, opmint_dtype_rule rule, opmint_dtype dtype) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  switch (rule) {
    case OPMINT_DTYPE_RULE_BOOL: return OPMINT_BOOL;
    case OPMINT_DTYPE_RULE_INDEX: return consume_below(bytes, 2) ? OPMINT_INT32 : OPMINT_INT64;
    case OPMINT_DTYPE_RULE_COMPUTED: return info ? info->computed : dtype;
    default: return dtype;
  }
}

// Each tensor starts as its model, or as the one model if `step` is 0.
static void consume_list(fuzzed_call *call, int arg, opmint_tensors models, size_t step) {
  const int first = FIRST_ITEM + call->item_count;
  for (size_t n = 0; n < models.size; n++) {
    const int index = FIRST_ITEM + call->item_count++;
    call->tensors[index] = models.data[n * step];
    call->tensors[index].device =
        rarely(&call->bytes) ? consume_device(&call->bytes) : call->device;
    if (rarely(&call->bytes)) vary_shape(&call->bytes, &call->tensors[index]);
    if (rarely(&call->bytes)) call->tensors[index].dtype = consume_dtype(&call->bytes);
    allocate_view(call, index);
  }
  call->args[arg].as.tensors = (opmint_tensors){&call->tensors[first], models.size};
}

static void consume_args(fuzzed_call *call) {
  byte_source *bytes = &call->bytes;
  opmint_tensor domain = {.dtype = consume_dtype(bytes), .device = call->device};
  consume_shape(bytes, &domain);
  for (int i = 0; i < call->info->arg_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    call->args[i] = consume_attribute(bytes, param->type, &domain, call->ints[i]);
    if (i && i == call->info->axis_arg && call->args[i].type == OPMINT_ARG_INT && !rarely(bytes))
      call->args[i].as.integer = (consume_below(bytes, 6) + 2) % 6 - 3;
    if (param->type == OPMINT_ARG_TENSORS && call->args[i].type == param->type)
      consume_list(call, i, (opmint_tensors){&domain, consume_below(bytes, MAX_ITEMS + 1)}, 0);
    if (i >= call->info->input_count || call->args[i].type != OPMINT_ARG_TENSOR) continue;
    opmint_tensor *input = &call->tensors[i];
    *input = domain;
    if (param->per_row) reduce_shape(bytes, input);
    if (!param->per_row || rarely(bytes)) vary_shape(bytes, input);
    input->dtype = dtype_by_rule(bytes, param->dtype_rule, input->dtype);
    if (rarely(bytes)) input->dtype = consume_dtype(bytes);
    if (rarely(bytes)) input->device = consume_device(bytes);
    allocate_view(call, i);
    if (param->optional ? consume_below(bytes, 4) < 3 : !rarely(bytes))
      call->args[i].as.tensor = input;
  }
}

// Arbitrary arguments would seldom get past the shape rule of an op that has samples.
static void consume_sample(fuzzed_call *call) {
  byte_source *bytes = &call->bytes;
  const int index = consume_below(bytes, sample_count(call->op));
  const opmint_dtype dtype = consume_dtype(bytes);
  sample_call sample;
  if (!opmint_describe_dtype(dtype) ||
      make_sample_call(call->op, index, dtype,
                       consume_below(bytes, 2) ? OPMINT_INT32 : OPMINT_INT64, &sample)) {
    consume_args(call);
    return;
  }
  for (int i = 0; i < call->info->arg_count; i++) {
    call->args[i] = sample.args[i];
    if (i >= call->info->input_count || !sample.args[i].as.tensor) continue;
    if (sample.args[i].type == OPMINT_ARG_TENSORS) {
      consume_list(call, i, sample.args[i].as.tensors, 1);
      continue;
    }
    opmint_tensor *input = &call->tensors[i];
    *input = sample.inputs[i];
    input->device = call->device;
    if (rarely(bytes)) vary_shape(bytes, input);
    allocate_view(call, i);
    call->args[i].as.tensor = input;
  }
}

static void consume_outputs(fuzzed_call *call) {
  for (int i = 0; i < call->output_count; i++) {
    int index = call->info->input_count + i;
    int choice = consume_below(&call->bytes, 8);
    call->outputs[i] = choice == 7 ? NULL : &call->tensors[index];
    if (choice == 6) call->outputs[i] = &call->tensors[consume_below(&call->bytes, index + 1)];
    if (choice > 3) continue;
    call->tensors[index] = call->inferred[i];
    if (rarely(&call->bytes)) vary_shape(&call->bytes, &call->tensors[index]);
    if (rarely(&call->bytes)) call->tensors[index].dtype = consume_dtype(&call->bytes);
    if (call->tensors[index].dtype) allocate_view(call, index);
  }
}

// Zero strides and broadcasting let a small call ask for any amount of work.
static bool is_small(const fuzzed_call *call) {
  broadcast_shape domain = {0};
  for (int i = 0; i < call->info->input_count + call->output_count; i++) {
    bool is_input = i < call->info->input_count;
    const opmint_tensor *tensor =
        is_input ? &call->tensors[i] : &call->inferred[i - call->info->input_count];
    if (opmint_tensor_count(tensor) > MAX_WORK) return false;
    if (is_input) broadcast_with(&domain, tensor);
  }
  for (int i = 0; i < call->item_count; i++) {
    if (opmint_tensor_count(&call->tensors[FIRST_ITEM + i]) > MAX_WORK) return false;
  }
  return broadcast_count(&domain) <= MAX_WORK;
}

static void check_untouched(const fuzzed_call *call) {
  for (int i = 0; i < call->output_count; i++) {
    const opmint_tensor *storage = &call->storage[call->info->input_count + i];
    const uint8_t *bytes = storage->data;
    if (!bytes || storage->device.generation) continue;
    REQUIRE(bytes[0] == PATTERN && !memcmp(bytes, bytes + 1, (size_t)storage->shape[0] - 1));
  }
}

static void make_call(fuzzed_call *call, size_t arg_count, opmint_status inferred) {
  size_t output_count = (size_t)call->output_count;
  bool allocates[MAX_TENSORS];
  for (size_t i = 0; i < output_count; i++)
    allocates[i] = call->outputs[i] && !call->outputs[i]->dtype;
  opmint_status status =
      opmint_call(call->context, call->op, call->args, arg_count, call->outputs, output_count);
  REQUIRE(status || !inferred);
  if (status) {
    REQUIRE(status == OPMINT_INVALID_ARGUMENT || status == OPMINT_NO_KERNEL);
    REQUIRE(!strncmp(opmint_last_error(), call->info->name, strlen(call->info->name)));
    check_untouched(call);
    return;
  }
  for (size_t i = 0; i < output_count; i++) {
    opmint_tensor *output = call->outputs[i];
    if (!output) continue;
    REQUIRE(output->dtype == call->inferred[i].dtype && output->rank == call->inferred[i].rank);
    REQUIRE(
        !memcmp(output->shape, call->inferred[i].shape, (size_t)output->rank * sizeof(int64_t)));
    if (allocates[i]) opmint_tensor_free(call->context, output);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static int op_count;
  while (opmint_op_at(NULL, (size_t)op_count)) op_count++;
  fuzzed_call call = {.bytes = {data, size}};
  call.op = opmint_op_at(NULL, (size_t)consume_below(&call.bytes, op_count));
  call.info = opmint_describe_op(call.op);
  call.context = consume_context(&call.bytes);
  call.device = consume_device(&call.bytes);
  mock_env->declines = rarely(&call.bytes);
  int64_t live = unpooled_allocations(mock_env, call.context) + mock_env->live_buffers;

  if (sample_count(call.op) && consume_below(&call.bytes, 4)) {
    consume_sample(&call);
  } else {
    consume_args(&call);
  }
  int arg_count = rarely(&call.bytes) ? consume_below(&call.bytes, call.info->arg_count + 2)
                                      : call.info->arg_count;
  size_t output_count = (size_t)call.info->output_count;
  if (opmint_count_outputs(call.op, call.args, (size_t)arg_count, &output_count) ||
      (int)output_count > call.info->output_count + MAX_ITEMS)
    output_count = (size_t)call.info->output_count;
  call.output_count = (int)output_count;
  for (int i = 0; i < call.output_count; i++) call.outputs[i] = &call.inferred[i];
  opmint_status inferred =
      opmint_infer(call.op, call.args, (size_t)arg_count, call.outputs, output_count);
  consume_outputs(&call);
  if (inferred || is_small(&call)) make_call(&call, (size_t)arg_count, inferred);

  for (int i = 0; i < MAX_TENSORS; i++) opmint_tensor_free(call.context, &call.storage[i]);
  REQUIRE(unpooled_allocations(mock_env, call.context) + mock_env->live_buffers == live);
  return 0;
}
