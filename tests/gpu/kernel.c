#include "kernel.h"

#include <string.h>

#include "harness/case/case.h"

typedef struct case_shape {
  int32_t rank;
  int64_t shape[3];
  bool simple;
} case_shape;

// The timed call repeats the first. The last two split a reduction among work-groups.
enum { TILE = 1024 };
static const case_shape shapes[] = {
    {1, {TILE}, true},     {0, {0}, true},       {1, {19}, false},       {2, {5, 33}, false},
    {3, {3, 4, 6}, false}, {2, {40, 64}, false}, {2, {20000, 3}, false}, {2, {2, 35000}, false},
};
enum { SHAPE_COUNT = sizeof shapes / sizeof *shapes };

// No tensor is left out, since each choice would be another program to compile.
static test_case *make_case(const kernel_record *kernel, int index, opmint_dtype other) {
  const case_shape *shape = &shapes[index % SHAPE_COUNT];
  case_request request = {kernel->op,
                          kernel->dtype,
                          other,
                          shape->rank,
                          .seed = (uint64_t)kernel->dtype * 100 + (uint64_t)index,
                          .simple = shape->simple,
                          .aligned = true,
                          .sets_omitted = true};
  memcpy(request.shape, shape->shape, sizeof shape->shape);
  return create_case(&request);
}

static bool passes(opmint_context *context, opmint_device device, kernel_record *kernel, int index,
                   opmint_dtype other) {
  test_case *call = make_case(kernel, index, other);
  if (!call) return FAIL(&kernel->failure, "the tests have no reference for it");
  uint64_t digest = 0;
  const char *fault = run_case(call, context, device, &digest);
  bool passed = !*fault || FAIL(&kernel->failure, "case %d: %.4000s", index, fault);
  destroy_case(call);
  return passed;
}

void verify_kernel(opmint_context *context, opmint_device device, kernel_record *kernel) {
  const opmint_device_info *info = NULL;
  kernel->state = RUNNING;
  bool passed = succeeded(opmint_open_device(context, device, &info), &kernel->failure);
  if (passed && info->unavailable >> kernel->dtype & 1) {
    kernel->state = UNAVAILABLE;
    return;
  }
  opmint_op_counts before = {.struct_size = sizeof before};
  opmint_op_counts after = before;
  opmint_count_calls(context, kernel->op, &before);
  int count = 0;
  while (passed && count < SHAPE_COUNT)
    passed = passes(context, device, kernel, count++, kernel->dtype);
  // `cast` has a kernel for each pair of dtypes.
  if (passed && kernel->op == opmint_find_op(context, "cast")) {
    opmint_dtype_set others = opmint_op_dtypes(context, kernel->op, device) & ~info->unavailable;
    for (opmint_dtype other = 1; passed && opmint_describe_dtype(other); other++) {
      if (others >> other & 1)
        passed = passes(context, device, kernel, SHAPE_COUNT * count++, other);
    }
  }
  opmint_count_calls(context, kernel->op, &after);
  if (passed && after.native - before.native != (uint64_t)count)
    passed = FAIL(&kernel->failure, "a case did not run on the device's own kernel");
  kernel->state = passed ? VERIFIED : FAILED;
}

// A tensor on the device that is `small`, repeated. One that a reduction has shrunk stays as it is.
static opmint_status enlarge(opmint_context *context, opmint_device device, const operand *small,
                             bool is_input, int64_t repeats, opmint_tensor *large) {
  *large = opmint_tensor_view(NULL, small->view.dtype, small->view.rank, small->view.shape);
  large->device = device;
  const int64_t count = opmint_tensor_count(large);
  if (count == TILE) large->shape[0] *= repeats;
  if (!small->memory) return OPMINT_OK;  // only its shape is used
  opmint_status status = opmint_tensor_allocate(context, large);
  if (status || !is_input) return status;
  opmint_tensor filled = small->view;
  filled.device = device;
  filled.data = large->data;
  filled.byte_offset = 0;
  status = opmint_tensor_copy(context, &small->view, &filled);
  return status || count != TILE || repeats == 1 ? status : repeat_start(context, large, TILE);
}

void time_kernel(opmint_context *context, opmint_device device, int64_t tensor_bytes,
                 kernel_record *kernel) {
  // A sample cannot be enlarged, so one of the large ones is timed as it is.
  const bool is_sampled = case_sample_count(kernel->op);
  test_case *call = is_sampled ? create_case(&(case_request){kernel->op,
                                                             kernel->dtype,
                                                             kernel->dtype,
                                                             1,
                                                             {INT32_MAX},
                                                             .simple = true,
                                                             .aligned = true,
                                                             .sets_omitted = true})
                               : make_case(kernel, 0, kernel->dtype);
  const int input_count = call->input_count;
  int64_t widest = 1;
  for (int i = 0; i < call->tensor_count; i++) {
    const operand *tensor = &call->tensors[i];
    if (tensor->memory && opmint_tensor_count(&tensor->view) == TILE &&
        element_size(tensor) > widest)
      widest = element_size(tensor);
  }
  const int64_t repeats = is_sampled ? 1 : tensor_bytes / widest / TILE;
  if (call->shape_attribute[0] == TILE) call->shape_attribute[0] *= repeats;

  opmint_tensor tensors[MAX_TENSORS] = {0};
  opmint_tensor *outputs[MAX_TENSORS];
  opmint_arg args[MAX_TENSORS];
  const size_t output_count = bind_tensors(call, tensors, args, outputs);
  timed_call timed = {context, device, kernel->op, args, outputs, output_count, 0};
  bool ok = true;
  for (int i = 0; ok && i < call->tensor_count; i++) {
    if (!call->tensors[i].present) continue;
    ok = succeeded(
        enlarge(context, device, &call->tensors[i], i < input_count, repeats, &tensors[i]),
        &kernel->failure);
    if (tensors[i].data)
      timed.bytes += opmint_tensor_count(&tensors[i]) * element_size(&call->tensors[i]);
  }
  ok = ok && time_call(&timed, &kernel->seconds, &kernel->failure);
  kernel->bytes = timed.bytes;
  kernel->state = ok ? TIMED : FAILED;
  for (int i = 0; i < call->tensor_count; i++) opmint_tensor_free(context, &tensors[i]);
  destroy_case(call);
}
