// Checking a case's outputs against the expected results.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "harness/case/case.h"

// The bound that docs/numerics.md states for sums, in units of eps times the terms' magnitudes.
static const long double sum_bound = 8;

static bool is_near(long double actual, long double exact, long double tolerance,
                    opmint_dtype dtype) {
  if (fabsl(actual - exact) <= tolerance) return true;
  long double low = cast_number((number){exact - tolerance, 0}, OPMINT_FLOAT64, dtype).real;
  long double high = cast_number((number){exact + tolerance, 0}, OPMINT_FLOAT64, dtype).real;
  if (isnan(actual)) return isnan(low) || isnan(high);
  if (isinf(exact)) return actual == exact;
  return !isnan(exact) && !(actual < low) && !(actual > high);
}

static bool is_correct(const test_case *call, opmint_dtype dtype, const unsigned char *bytes,
                       const expectation *expected) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  number actual = decode_number(dtype, bytes);
  number exact = expected->result.value;
  if (expected->result.bytes) return memcmp(bytes, expected->result.bytes, (size_t)info->size) == 0;
  if (dtype == OPMINT_BOOL) return *bytes == exact.real;
  if (!info->precision) return actual.real == exact.real;
  if (expected->tolerance > 0) {
    return same_number(actual, exact) ||
           (is_near(actual.real, exact.real, expected->tolerance, dtype) &&
            is_near(actual.imaginary, exact.imaginary, expected->tolerance, dtype));
  }
  if (expected->term_count <= 1 && !call->info->approximate && !call->info->row_axis) {
    return same_number(actual, exact) ||
           same_number(actual, cast_number(exact, OPMINT_FLOAT64, dtype));
  }
  long double epsilon = 2 / (long double)(1ULL << opmint_describe_dtype(info->computed)->precision);
  long double tolerance = sum_bound * epsilon * expected->magnitude;
  // A transcendental function's error scales with the values inside the formula, which may cancel.
  if (call->info->row_axis) {
    tolerance += 32 * epsilon * sqrtl(expected->inner_squares);
  } else if (call->info->approximate) {
    tolerance += 64 * epsilon * (expected->magnitude + (long double)expected->term_count);
  }
  return is_near(actual.real, exact.real, tolerance, dtype) &&
         is_near(actual.imaginary, exact.imaginary, tolerance, dtype);
}

static bool check_output(test_case *call, int index) {
  const operand *tensor = &call->tensors[index];
  const char *name = tensor_param(call, index)->name;
  opmint_dtype dtype = tensor->view.dtype;
  for (int64_t i = 0, count = opmint_tensor_count(&tensor->view); i < count; i++) {
    const unsigned char *bytes = operand_element(tensor, i);
    if (is_correct(call, dtype, bytes, &call->expected[index][i])) continue;
    snprintf(call->message, sizeof call->message, "%s (%s) has %.20Lg at %lld, not %.20Lg", name,
             opmint_describe_dtype(dtype)->name, decode_number(dtype, bytes).real, (long long)i,
             call->expected[index][i].result.value.real);
    return false;
  }
  if (guards_intact(tensor)) return true;
  snprintf(call->message, sizeof call->message, "bytes outside %s were written", name);
  return false;
}

const char *check_case(test_case *call) {
  for (int i = call->input_count; i < call->tensor_count; i++) {
    if (call->tensors[i].present && !check_output(call, i)) return call->message;
  }
  return "";
}

uint64_t digest_case(const test_case *call) {
  uint64_t digest = 0;
  for (int i = call->input_count; i < call->tensor_count; i++) {
    const operand *tensor = &call->tensors[i];
    for (int64_t at = 0; at < tensor->bytes; at += 8) {
      uint64_t word = 0;
      memcpy(&word, tensor->memory + at, tensor->bytes - at < 8 ? (size_t)(tensor->bytes - at) : 8);
      digest = (digest ^ digest >> 31 ^ word) * 0x9e3779b97f4a7c15U;
    }
  }
  return digest;
}
