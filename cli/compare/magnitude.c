#include "cli/compare/magnitude.h"

#include <math.h>

#include "cli/common/registry.h"
#include "cli/tensors/elements.h"

double largest_finite(const opmint_tensor *tensor) {
  double largest = 0;
  for (int64_t i = 0, count = opmint_tensor_count(tensor); i < count; i++) {
    opmint_scalar value = {0};
    (void)opmint_scalar_read(element_at(tensor, i), tensor->dtype, &value);
    const double magnitude = value.dtype == OPMINT_COMPLEX128
                                 ? hypot(value.as.complex128[0], value.as.complex128[1])
                                 : fabs(value.as.float64);
    if (isfinite(magnitude) && magnitude > largest) largest = magnitude;
  }
  return largest;
}

// A row-major copy with the sign of each part cleared. It has no data if memory runs out.
static opmint_tensor absolute_copy(opmint_context *context, const opmint_tensor *input) {
  const opmint_dtype_info *type = opmint_describe_dtype(input->dtype);
  opmint_tensor copy = opmint_tensor_view(NULL, input->dtype, input->rank, input->shape);
  if (opmint_tensor_allocate(context, &copy) || opmint_tensor_copy(context, input, &copy)) {
    opmint_tensor_free(context, &copy);
    return copy;
  }
  for (int64_t i = 0, count = opmint_tensor_count(&copy); i < count; i++) {
    char *element = (char *)copy.data + i * type->size;
    opmint_scalar value = {0};
    (void)opmint_scalar_read(element, copy.dtype, &value);
    for (int part = 0; part < (value.dtype == OPMINT_COMPLEX128 ? 2 : 1); part++)
      value.as.complex128[part] = fabs(value.as.complex128[part]);
    (void)opmint_scalar_convert(value, copy.dtype, element);
  }
  return copy;
}

static double largest_output(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                             int index) {
  opmint_tensor output = {0};
  opmint_tensor *outputs[OPMINT_MAX_OUTPUTS + OPMINT_MAX_LIST] = {NULL};
  outputs[index] = &output;
  const size_t arg_count = (size_t)opmint_describe_op(op)->arg_count;
  if (opmint_call(context, op, args, arg_count, outputs, (size_t)index + 1)) return 0;
  const double largest = largest_finite(&output);
  opmint_tensor_free(context, &output);
  return largest;
}

double term_magnitude(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                      int index) {
  const opmint_op_info *info = opmint_describe_op(op);
  opmint_tensor copies[OPMINT_MAX_ARGS] = {0};
  opmint_arg absolute[OPMINT_MAX_ARGS];
  double largest_input = 0;
  for (int i = 0; i < info->arg_count; i++) {
    absolute[i] = args[i];
    const opmint_tensor *input = args[i].type == OPMINT_ARG_TENSOR ? args[i].as.tensor : NULL;
    if (!input || opmint_op_arg(op, i)->shape_only) continue;
    if (!opmint_describe_dtype(input->dtype)->precision) continue;
    copies[i] = absolute_copy(context, input);
    if (!copies[i].data) continue;
    absolute[i].as.tensor = &copies[i];
    // A mask's values may be huge, and only choose the terms.
    if (!opmint_op_arg(op, i)->dtype_rule)
      largest_input = fmax(largest_input, largest_finite(&copies[i]));
  }
  const double largest =
      fmax(largest_output(context, op, args, index), largest_output(context, op, absolute, index));
  for (int i = 0; i < info->arg_count; i++) opmint_tensor_free(context, &copies[i]);
  return largest + largest_input * largest_input;
}
