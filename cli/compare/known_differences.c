#include "cli/compare/known_differences.h"

#include "cli/compare/device_error.h"
#include "cli/reference/reference.h"
#include "cli/tensors/elements.h"

static opmint_scalar value_at(const opmint_tensor *tensor, int64_t index) {
  return read_element_as(element_at(tensor, index), tensor->dtype, OPMINT_COMPLEX128);
}

static uint32_t kinds_of(opmint_scalar value, opmint_dtype dtype) {
  uint32_t kinds = 0;
  for (int i = 0; i < 2 && opmint_describe_dtype(dtype)->precision; i++) {
    const double part = value.as.complex128[i];
    if (isnan(part)) kinds |= OPMINT_DIFFERS_AT_NAN;
    if (isinf(part)) kinds |= OPMINT_DIFFERS_AT_INFINITY;
    if (part == 0 && signbit(part)) kinds |= OPMINT_DIFFERS_AT_SIGNED_ZERO;
    if (part != 0 && fabs(part) < smallest_normal(dtype)) kinds |= OPMINT_DIFFERS_AT_SUBNORMAL;
  }
  return kinds;
}

static bool is_out_of_range(double value, opmint_dtype dtype) {
  if (dtype == OPMINT_BOOL || isnan(value) || fabs(value) < 1) return false;
  opmint_scalar stored;
  (void)opmint_scalar_convert(opmint_scalar_float(value), dtype, &stored.as);
  const double held = read_element_as(&stored.as, dtype, OPMINT_FLOAT64).as.float64;
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (info->precision) return isfinite(value) && !(fabs(held - value) < fabs(value) / 4);
  // The greatest 64-bit integers are read back as the power of two that they lie below.
  return held != trunc(value) || value >= (info->kind == OPMINT_KIND_SIGNED ? 0x1p63 : 0x1p64);
}

static uint32_t kinds_of_input(const opmint_tensor *input, int64_t index, opmint_dtype result) {
  const opmint_scalar value = value_at(input, index);
  const bool overflows = input->dtype != result && is_out_of_range(value.as.complex128[0], result);
  return kinds_of(value, input->dtype) | (overflows ? OPMINT_DIFFERS_AT_OUT_OF_RANGE : 0);
}

// In the inputs' elements that go into element `index` of the result, or in all of them for -1.
static uint32_t kinds_in_inputs(const parsed_call *call, const opmint_tensor *inputs, int64_t index,
                                opmint_dtype result) {
  uint32_t kinds = 0;
  for (int i = 0; i < call->input_count; i++) {
    if (!call->inputs[i].present || call->inputs[i].param->shape_only) continue;
    if (index >= 0) {
      const opmint_tensor view = broadcast_to_domain(call, &inputs[i]);
      kinds |= kinds_of_input(&view, index, result);
    }
    for (int64_t n = index < 0 ? opmint_tensor_count(&inputs[i]) : 0; n--;)
      kinds |= kinds_of_input(&inputs[i], n, result);
  }
  return kinds;
}

// A result that should be tiny, or a zero, may not become just any number.
static uint32_t kinds_of_result(opmint_scalar expected, opmint_scalar actual, opmint_dtype dtype) {
  const double *should = expected.as.complex128;
  const double *is = actual.as.complex128;
  uint32_t kinds = kinds_of(expected, dtype) & ~(uint32_t)OPMINT_DIFFERS_AT_SIGNED_ZERO;
  if (!(fmax(fabs(is[0]), fabs(is[1])) <= smallest_normal(dtype)) || isnan(is[0] + is[1]))
    kinds &= ~(uint32_t)OPMINT_DIFFERS_AT_SUBNORMAL;
  if (opmint_describe_dtype(dtype)->precision && is[0] == should[0] && is[1] == should[1])
    kinds |= OPMINT_DIFFERS_AT_SIGNED_ZERO;
  return kinds;
}

bool excuse_known_differences(const parsed_call *call, const opmint_tensor *inputs,
                              uint32_t differs_at, const opmint_tensor *baseline,
                              const opmint_tensor *actual) {
  if (!differs_at) return false;
  const opmint_dtype dtype = actual->dtype;
  const size_t size = (size_t)element_size(actual);
  const bool pointwise = is_pointwise(call, actual);
  const uint32_t anywhere = pointwise ? 0 : kinds_in_inputs(call, inputs, -1, dtype);
  bool changed = false;
  for (int64_t i = opmint_tensor_count(actual); i--;) {
    if (memcmp(element_at(actual, i), element_at(baseline, i), size) == 0) continue;
    const opmint_scalar expected = value_at(baseline, i);
    const opmint_scalar got = value_at(actual, i);
    if (isnan(expected.as.complex128[0]) && isnan(got.as.complex128[0])) continue;
    const uint32_t kinds = kinds_of_result(expected, got, dtype) |
                           (pointwise ? kinds_in_inputs(call, inputs, i, dtype) : anywhere);
    if (!(kinds & differs_at)) continue;
    memcpy(element_at(actual, i), element_at(baseline, i), size);
    changed = true;
  }
  return changed;
}
