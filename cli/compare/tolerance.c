#include "cli/compare/tolerance.h"

#include <math.h>

#include "cli/common/registry.h"
#include "cli/common/samples.h"
#include "cli/compare/magnitude.h"
#include "cli/reference/reference.h"
#include "cli/reference/rows.h"
#include "cli/reference/sum.h"
#include "cli/tensors/elements.h"
#include "cli/tensors/input_values.h"
#include "runtime/base/view.h"
#include "runtime/registry/op.h"

double machine_epsilon(opmint_dtype dtype) {
  return ldexp(1, 1 - opmint_describe_dtype(dtype)->precision);
}

double smallest_subnormal(opmint_dtype dtype) {
  return ldexp(machine_epsilon(dtype), opmint_describe_dtype(dtype)->min_exponent);
}

static double largest_input(const parsed_call *call) {
  double largest = 0;
  for (int i = 0; i < call->info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    const bool is_index = param->dtype_rule == OPMINT_DTYPE_RULE_INDEX;
    if (!call->inputs[i].present || param->mask || is_index || param->shape_only) continue;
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
    largest = largest_finite(&terms);
  }
  opmint_tensor_free(context, &terms);
  return largest;
}

// In epsilons of the terms' magnitude. Terms that a line gives may all round the same way, and a
// sum has no more of them than its largest input has elements.
static double summation_error(const parsed_call *call) {
  double most = RANDOM_TERMS_EPSILONS;
  bool is_given = false;
  for (int i = 0; i < call->info->input_count; i++) {
    const parsed_tensor *input = &call->inputs[i];
    if (!input->present || !opmint_describe_dtype(input->view.dtype)) continue;
    is_given |=
        (input->data || input->shares) && opmint_describe_dtype(input->view.dtype)->precision;
    most = fmax(most, (double)opmint_tensor_count(&input->view));
  }
  return is_given ? most : RANDOM_TERMS_EPSILONS;
}

// For an op whose inputs do not broadcast to its terms. `described` is the op that has the samples.
static tolerance sampled_tolerance(opmint_context *context, const parsed_call *call,
                                   const opmint_op *described, const opmint_arg *args, int index,
                                   opmint_dtype dtype, double flushed) {
  if (!opmint_describe_op(described)->approximate || !opmint_describe_dtype(dtype)->precision)
    return (tolerance){.exact = true, .flushed_up_to = flushed};
  const double error = summation_error(call);
  const double epsilon = machine_epsilon(opmint_describe_dtype(dtype)->computed);
  return (tolerance){
      .relative = machine_epsilon(dtype),
      .absolute = error * (epsilon * term_magnitude(context, call->op, args, index) + flushed) +
                  4 * smallest_subnormal(dtype),
  };
}

// A row's sums reach all of its results, so each may be off by a part of the largest. What may
// cancel on the way is the size of an input, or in a gradient that of a sum of them.
static tolerance row_tolerance(const parsed_call *call, const opmint_arg *args,
                               const opmint_tensor *output, double terms) {
  const call_geometry geometry = find_geometry(call->op, args);
  const double count = fmax(element_count(&geometry.row), terms);
  const double result = largest_finite(output);
  double cancelled = terms > 1 ? largest_input(call) : fmin(largest_input(call), result);
  if (call->info->forward) cancelled *= has_random_terms(call) ? sqrt(count) : count;
  const double epsilon = machine_epsilon(opmint_describe_dtype(output->dtype)->computed);
  return (tolerance){
      .relative = machine_epsilon(output->dtype),
      .absolute = random_sum_error(count, result, cancelled) * 2 * epsilon +
                  4 * smallest_subnormal(output->dtype),
  };
}

tolerance differential_tolerance(opmint_context *context, const parsed_call *call,
                                 const opmint_arg *args, int index, const opmint_tensor *output,
                                 device_error allowed) {
  const double flushed = allowed.flushed >> output->dtype & 1 ? smallest_normal(output->dtype) : 0;
  const opmint_op *described = sample_count(call->op) ? call->op : implementing_op(call->op);
  if (sample_count(described) || call->op->has_lists)
    return sampled_tolerance(context, call, described, args, index, output->dtype, flushed);
  const padded_shape shape = broadcast_domain(call->info, args);
  opmint_tensor domain = opmint_tensor_view(NULL, output->dtype, OPMINT_MAX_RANK, shape.sizes);
  double terms = fmax(element_count(&shape) / fmax((double)opmint_tensor_count(output), 1), 1);
  bool approximate = call->info->approximate || allowed.approximates;
  if (call->info->row_axis && opmint_describe_dtype(output->dtype)->precision) {
    tolerance for_rows = row_tolerance(call, args, output, terms);
    for_rows.absolute += terms * flushed;
    return for_rows;
  }
  if (terms == 1 && !approximate) return (tolerance){.exact = true, .flushed_up_to = flushed};
  double largest = largest_input(call);
  if (terms > 1 && call->info->formula)
    largest = fmax(largest, largest_term(context, call, args, index, &domain));

  // In epsilons. Of terms that a line gives, only their magnitudes limit the partial sums.
  double relative = 16;
  double absolute = 4 * terms * largest;
  double if_random = random_sum_error(terms, 0, sqrt(terms) * largest);
  if (has_random_terms(call) && if_random < absolute / 2) {
    relative = random_sum_error(terms, 1, 0) * (approximate ? 4 : 1);
    absolute = if_random;
  }
  double epsilon = machine_epsilon(opmint_describe_dtype(output->dtype)->computed);
  return (tolerance){
      .relative = machine_epsilon(output->dtype) + relative * epsilon,
      .absolute = (approximate ? 4 : 1) * absolute * epsilon +
                  4 * smallest_subnormal(output->dtype) + terms * flushed,
  };
}
