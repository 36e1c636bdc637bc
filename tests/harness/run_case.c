// Running a case, on the CPU or on a device, and judging its outputs.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "case.h"

// The bound that docs/numerics.md states for sums, in units of eps times the terms' magnitudes.
static const long double sum_bound = 8;

static bool is_near(long double actual, long double exact, long double slack, opmint_dtype dtype) {
  if (fabsl(actual - exact) <= slack) return true;
  long double low = cast_number((number){exact - slack, 0}, OPMINT_FLOAT64, dtype).real;
  long double high = cast_number((number){exact + slack, 0}, OPMINT_FLOAT64, dtype).real;
  if (isnan(actual)) return isnan(low) || isnan(high);
  if (isinf(exact)) return actual == exact;
  return !isnan(exact) && !(actual < low) && !(actual > high);
}

static bool is_right(const test_case *call, opmint_dtype dtype, const unsigned char *bytes,
                     const expectation *expected) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  number actual = decode_number(dtype, bytes);
  number exact = expected->result.value;
  if (expected->result.bytes) return memcmp(bytes, expected->result.bytes, (size_t)info->size) == 0;
  if (dtype == OPMINT_BOOL) return *bytes == exact.real;
  if (!info->precision) return actual.real == exact.real;
  if (expected->term_count <= 1 && !call->info->approximate) {
    return same_number(actual, cast_number(exact, OPMINT_FLOAT64, dtype));
  }
  long double epsilon = 2 / (long double)(1ULL << opmint_describe_dtype(info->computed)->precision);
  long double slack = sum_bound * epsilon * expected->magnitude;
  // A transcendental function's error scales with the values inside the formula, which may cancel.
  if (call->info->approximate)
    slack += 64 * epsilon * (expected->magnitude + (long double)expected->term_count);
  return is_near(actual.real, exact.real, slack, dtype) &&
         is_near(actual.imaginary, exact.imaginary, slack, dtype);
}

static bool judge(test_case *call, int index, uint64_t *digest) {
  const operand *tensor = &call->tensors[index];
  const char *name = opmint_op_output(call->request.op, index - call->info->input_count)->name;
  opmint_dtype dtype = tensor->view.dtype;
  for (int64_t i = 0, count = opmint_tensor_count(&tensor->view); i < count; i++) {
    const unsigned char *bytes = operand_element(tensor, i);
    for (int b = 0; b < opmint_describe_dtype(dtype)->size; b++)
      *digest = (*digest ^ bytes[b]) * 0x100000001b3U;
    if (is_right(call, dtype, bytes, &call->expected[index][i])) continue;
    snprintf(call->verdict, sizeof call->verdict, "%s (%s) has %.20Lg at %lld, not %.20Lg", name,
             opmint_describe_dtype(dtype)->name, decode_number(dtype, bytes).real, (long long)i,
             call->expected[index][i].result.value.real);
    return false;
  }
  if (guards_are_whole(tensor)) return true;
  snprintf(call->verdict, sizeof call->verdict, "bytes outside %s were written", name);
  return false;
}

static opmint_tensor all_bytes(const operand *tensor) {
  return opmint_tensor_view(tensor->memory, OPMINT_UINT8, 1, &tensor->bytes);
}

static opmint_status call_on(test_case *call, opmint_context *context, opmint_device device) {
  int input_count = call->info->input_count;
  opmint_tensor buffers[MAX_TENSORS] = {0};
  opmint_tensor views[MAX_TENSORS];
  opmint_tensor *outputs[MAX_TENSORS];
  opmint_arg args[MAX_TENSORS];
  memcpy(args, call->args, sizeof args);
  opmint_status status = OPMINT_OK;
  for (int i = 0; i < call->tensor_count; i++) {
    operand *tensor = &call->tensors[i];
    views[i] = tensor->view;
    if (i >= input_count) outputs[i - input_count] = tensor->present ? &views[i] : NULL;
    if (!tensor->memory) continue;
    if (i < input_count) args[i].as.tensor = &views[i];
    if (i >= input_count) poison_operand(tensor);
    if (!device.generation || status) continue;
    opmint_tensor host = all_bytes(tensor);
    buffers[i] = opmint_tensor_view(NULL, OPMINT_UINT8, 1, &tensor->bytes);
    views[i].device = buffers[i].device = device;
    status = opmint_tensor_allocate(context, &buffers[i]);
    if (!status) status = opmint_tensor_copy(context, &host, &buffers[i]);
    views[i].data = buffers[i].data;
  }
  if (!status)
    status = opmint_call(context, call->request.op, args, (size_t)call->info->arg_count, outputs,
                         (size_t)call->info->output_count);
  for (int i = 0; i < call->tensor_count; i++) {
    opmint_tensor host = all_bytes(&call->tensors[i]);
    if (!status && i >= input_count && buffers[i].data)
      status = opmint_tensor_copy(context, &buffers[i], &host);
    opmint_tensor_free(context, &buffers[i]);
  }
  return status;
}

const char *run_case(test_case *call, opmint_context *context, opmint_device device,
                     uint64_t *digest) {
  *digest = 0;
  if (call_on(call, context, device) != OPMINT_OK) return opmint_last_error();
  for (int i = call->info->input_count; i < call->tensor_count; i++) {
    if (call->tensors[i].present && !judge(call, i, digest)) return call->verdict;
  }
  return "";
}
