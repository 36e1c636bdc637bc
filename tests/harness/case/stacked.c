// Outputs that are too large for the reference loop, checked as copies of a small case.
#include <stdlib.h>
#include <string.h>

#include "harness/case/case.h"
#include "harness/random.h"
#include "runtime/base/view.h"
#include "runtime/cpu/map.h"

static int64_t dense_bytes(const operand *tensor) {
  return opmint_tensor_count(&tensor->view) * element_size(tensor);
}

// Its elements in row-major order, for the caller to free.
static unsigned char *gather(const operand *tensor) {
  int64_t size = element_size(tensor);
  unsigned char *dense = malloc((size_t)dense_bytes(tensor));
  for (int64_t i = opmint_tensor_count(&tensor->view); i--;)
    memcpy(dense + i * size, operand_element(tensor, i), (size_t)size);
  return dense;
}

// Gives a new first dimension to the kernel's own input and to each tensor that spans the domain.
// The others broadcast along it.
static operand stack(const test_case *call, int index, int64_t copies, uint64_t *seed) {
  const operand *small = &call->tensors[index];
  size_t shape_bytes = (size_t)call->request.rank * sizeof(int64_t);
  bool spans = memcmp(small->extents, call->request.shape, shape_bytes) == 0;
  if (!small->present || !(spans || (call->info->elementwise && index == call->info->dtype_arg)))
    return *small;
  operand large = {.present = true, .guard_page = small->guard_page};
  large.view = (opmint_tensor){
      .dtype = small->view.dtype, .rank = call->request.rank + 1, .shape = {copies}};
  memcpy(large.view.shape + 1, small->extents, shape_bytes);
  if (!small->memory) return large;
  bool is_input = index < call->info->input_count;
  allocate_operand(&large, random_below(seed, 8) ? DENSE : UNALIGNED, is_input, seed);
  if (!is_input) return large;
  unsigned char *dense = gather(small);
  for (int64_t copy = 0, bytes = dense_bytes(small); copy < copies; copy++)
    memcpy(operand_element(&large, 0) + copy * bytes, dense, (size_t)bytes);
  free(dense);
  return large;
}

static bool holds_copies(const operand *large, const operand *small) {
  unsigned char *dense = gather(small);
  bool same = true;
  for (int64_t copy = 0, bytes = dense_bytes(small); copy < large->view.shape[0]; copy++)
    same &= memcmp(operand_element(large, 0) + copy * bytes, dense, (size_t)bytes) == 0;
  free(dense);
  return same;
}

const char *run_stacked(test_case *call, opmint_context *context) {
  int input_count = call->info->input_count;
  int64_t largest_output = 1;
  for (int i = input_count; i < call->tensor_count; i++) {
    if (call->tensors[i].present)
      largest_output = opmint_max64(largest_output, dense_bytes(&call->tensors[i]));
  }
  int64_t copies = opmint_divide_up(OPMINT_STREAMING_BYTES, largest_output) + 1;
  int64_t shape[OPMINT_MAX_RANK + 1] = {copies};
  memcpy(shape + 1, call->request.shape, sizeof call->request.shape);

  uint64_t seed = call->request.seed;
  operand tensors[MAX_TENSORS];
  opmint_tensor *outputs[MAX_TENSORS];
  opmint_arg args[MAX_TENSORS];
  for (int i = 0; i < call->info->arg_count; i++) {
    args[i] = call->args[i];
    if (args[i].type == OPMINT_ARG_INTS)
      args[i].as.ints = (opmint_ints){shape, (size_t)call->request.rank + 1};
  }
  for (int i = 0; i < call->tensor_count; i++) {
    tensors[i] = stack(call, i, copies, &seed);
    opmint_tensor *view = tensors[i].present ? &tensors[i].view : NULL;
    if (i < input_count) args[i].as.tensor = view;
    if (i >= input_count) outputs[i - input_count] = view;
  }
  opmint_status status = opmint_call(context, call->request.op, args, (size_t)call->info->arg_count,
                                     outputs, (size_t)call->info->output_count);
  const char *message = status ? opmint_last_error() : "";
  for (int i = 0; i < call->tensor_count; i++) {
    if (!status && i >= input_count && tensors[i].present &&
        !holds_copies(&tensors[i], &call->tensors[i]))
      message = "a large output differs from the small one";
    if (tensors[i].memory != call->tensors[i].memory) free_operand(&tensors[i]);
  }
  return message;
}
