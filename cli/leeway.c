#include "leeway.h"

#include <math.h>

#include "contents.h"

// The largest size that any input has in each dimension, aligned at the right.
static opmint_tensor domain_of(const call_spec *spec) {
  opmint_tensor domain = {.rank = OPMINT_MAX_RANK};
  for (int d = 0; d < OPMINT_MAX_RANK; d++) domain.shape[d] = 1;
  for (int i = 0; i < spec->info->input_count; i++) {
    const opmint_tensor *input = spec->args[i].as.tensor;
    for (int d = 0; input && d < input->rank; d++) {
      int64_t *size = &domain.shape[OPMINT_MAX_RANK - input->rank + d];
      if (input->shape[d] != 1) *size = input->shape[d];
    }
  }
  return domain;
}

static double largest_input(const call_spec *spec) {
  double largest = 0;
  for (int i = 0; i < spec->info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(spec->op, i);
    if (!spec->inputs[i].present || param->mask || param->shape_only) continue;
    largest = fmax(largest, largest_value(&spec->inputs[i]));
  }
  return largest;
}

// A formula's terms can dwarf its inputs. With every input spread over the domain, nothing is
// summed, and the output is the terms themselves.
static double largest_term(opmint_context *context, const call_spec *spec, const opmint_arg *args,
                           int index, const opmint_tensor *domain) {
  opmint_tensor spread[MAX_ARGS];
  opmint_arg spread_args[MAX_ARGS];
  for (int i = 0; i < spec->info->arg_count; i++) {
    spread_args[i] = args[i];
    const opmint_tensor *input = i < spec->info->input_count ? args[i].as.tensor : NULL;
    if (!input) continue;
    spread[i] = *input;
    spread[i].rank = domain->rank;
    for (int d = 0; d < domain->rank; d++) {
      int own = d - (domain->rank - input->rank);
      spread[i].shape[d] = domain->shape[d];
      spread[i].strides[d] = own >= 0 && input->shape[own] != 1 ? input->strides[own] : 0;
    }
    spread_args[i].as.tensor = &spread[i];
  }
  opmint_tensor terms = {0};
  opmint_tensor *outputs[MAX_OUTPUTS] = {NULL};
  outputs[index] = &terms;
  double largest = 0;
  if (!opmint_call(context, spec->op, spread_args, (size_t)spec->info->arg_count, outputs,
                   (size_t)index + 1)) {
    for (int64_t i = opmint_tensor_count(&terms); i--;) {
      double size = fabs(widened(element_at(&terms, i), terms.dtype, OPMINT_FLOAT64).as.float64);
      if (isfinite(size) && size > largest) largest = size;
    }
  }
  opmint_tensor_free(context, &terms);
  return largest;
}

tolerance between_paths(opmint_context *context, const call_spec *spec, const opmint_arg *args,
                        int index, const opmint_tensor *output) {
  opmint_tensor domain = domain_of(spec);
  double terms =
      (double)opmint_tensor_count(&domain) / fmax((double)opmint_tensor_count(output), 1);
  bool approximate = spec->info->approximate;
  if (terms <= 1 && !approximate) return (tolerance){.exact = true};
  double largest = largest_input(spec);
  if (terms > 1 && spec->info->formula)
    largest = fmax(largest, largest_term(context, spec, args, index, &domain));
  double step = epsilon_of(opmint_describe_dtype(output->dtype)->computed);
  return (tolerance){
      .relative = epsilon_of(output->dtype) + 16 * step,
      .absolute =
          (approximate ? 16 : 4) * step * fmax(terms, 1) * largest + 4 * tiniest_of(output->dtype),
  };
}
