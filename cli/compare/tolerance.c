#include "cli/compare/tolerance.h"

#include <math.h>

#include "cli/common/registry.h"
#include "cli/tensors/elements.h"
#include "cli/tensors/input_values.h"
#include "runtime/base/view.h"

double machine_epsilon(opmint_dtype dtype) {
  return ldexp(1, 1 - opmint_describe_dtype(dtype)->precision);
}

double smallest_subnormal(opmint_dtype dtype) {
  return ldexp(machine_epsilon(dtype), opmint_describe_dtype(dtype)->min_exponent);
}

// The largest size that any input has in each dimension, aligned at the right.
static opmint_tensor broadcast_domain(const parsed_call *call) {
  opmint_tensor domain = {.rank = OPMINT_MAX_RANK};
  for (int d = 0; d < OPMINT_MAX_RANK; d++) domain.shape[d] = 1;
  for (int i = 0; i < call->info->input_count; i++) {
    const opmint_tensor *input = call->args[i].as.tensor;
    for (int d = 0; input && d < input->rank; d++) {
      int64_t *size = &domain.shape[OPMINT_MAX_RANK - input->rank + d];
      if (input->shape[d] != 1) *size = input->shape[d];
    }
  }
  return domain;
}

static double largest_input(const parsed_call *call) {
  double largest = 0;
  for (int i = 0; i < call->info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    if (!call->inputs[i].present || param->mask || param->shape_only) continue;
    largest = fmax(largest, max_input_magnitude(&call->inputs[i]));
  }
  return largest;
}

// A formula's terms can dwarf its inputs. With every input broadcast to the domain, nothing is
// summed, and the output is the terms themselves.
static double largest_term(opmint_context *context, const parsed_call *call, const opmint_arg *args,
                           int index, const opmint_tensor *domain) {
  opmint_tensor broadcast[OPMINT_MAX_ARGS];
  opmint_arg broadcast_args[OPMINT_MAX_ARGS];
  for (int i = 0; i < call->info->arg_count; i++) {
    broadcast_args[i] = args[i];
    const opmint_tensor *input = i < call->info->input_count ? args[i].as.tensor : NULL;
    if (!input) continue;
    broadcast[i] = opmint_broadcast_view(input, domain);
    broadcast_args[i].as.tensor = &broadcast[i];
  }
  opmint_tensor terms = {0};
  opmint_tensor *outputs[OPMINT_MAX_OUTPUTS] = {NULL};
  outputs[index] = &terms;
  double largest = 0;
  if (!opmint_call(context, call->op, broadcast_args, (size_t)call->info->arg_count, outputs,
                   (size_t)index + 1)) {
    for (int64_t i = opmint_tensor_count(&terms); i--;) {
      double size =
          fabs(read_element_as(element_at(&terms, i), terms.dtype, OPMINT_FLOAT64).as.float64);
      if (isfinite(size) && size > largest) largest = size;
    }
  }
  opmint_tensor_free(context, &terms);
  return largest;
}

tolerance differential_tolerance(opmint_context *context, const parsed_call *call,
                                 const opmint_arg *args, int index, const opmint_tensor *output) {
  opmint_tensor domain = broadcast_domain(call);
  double terms =
      (double)opmint_tensor_count(&domain) / fmax((double)opmint_tensor_count(output), 1);
  bool approximate = call->info->approximate;
  if (terms <= 1 && !approximate) return (tolerance){.exact = true};
  double largest = largest_input(call);
  if (terms > 1 && call->info->formula)
    largest = fmax(largest, largest_term(context, call, args, index, &domain));
  double epsilon = machine_epsilon(opmint_describe_dtype(output->dtype)->computed);
  return (tolerance){
      .relative = machine_epsilon(output->dtype) + 16 * epsilon,
      .absolute = (approximate ? 16 : 4) * epsilon * fmax(terms, 1) * largest +
                  4 * smallest_subnormal(output->dtype),
  };
}
