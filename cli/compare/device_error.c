#include "cli/compare/device_error.h"

#include "cli/reference/formulas.h"
#include "cli/tensors/elements.h"

static opmint_dtype_set dtypes_of(const opmint_tensor *tensor) {
  if (!tensor) return 0;
  return OPMINT_BIT(tensor->dtype) | OPMINT_BIT(opmint_describe_dtype(tensor->dtype)->computed);
}

static bool divides_or_takes_roots(const opmint_op *op) {
  int axis_arg = -1;
  const opmint_formula *formula = find_formula(opmint_resolve(op), &axis_arg);
  for (int32_t i = 0; formula && i < formula->step_count; i++) {
    const opmint_primitive primitive = formula->steps[i].primitive;
    if (primitive == OPMINT_PRIMITIVE_DIV || primitive == OPMINT_PRIMITIVE_SQRT) return true;
  }
  return false;
}

device_error find_device_error(const parsed_call *call, opmint_tensor *const *outputs,
                               const opmint_device_info *device) {
  opmint_dtype_set used = 0;
  for (int i = 0; i < call->info->input_count; i++) used |= dtypes_of(call->args[i].as.tensor);
  for (int i = 0; i < call->info->output_count; i++) used |= dtypes_of(outputs[i]);
  return (device_error){
      .approximates = device->approximates_divide_sqrt && used & OPMINT_BIT(OPMINT_FLOAT32) &&
                      divides_or_takes_roots(call->op),
      .flushed = device->flushes_subnormals & used,
  };
}

bool flush_subnormals(const opmint_tensor *tensor) {
  const double limit = smallest_normal(tensor->dtype);
  bool found = false;
  for (int64_t i = opmint_tensor_count(tensor); i--;) {
    char *element = element_at(tensor, i);
    opmint_scalar value = read_element_as(element, tensor->dtype, OPMINT_COMPLEX128);
    for (double *part = value.as.complex128; part < value.as.complex128 + 2; part++) {
      if (*part == 0 || !(fabs(*part) < limit)) continue;
      *part = copysign(0, *part);
      (void)opmint_scalar_convert(value, tensor->dtype, element);
      found = true;
    }
  }
  return found;
}
