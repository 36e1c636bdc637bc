#include "cli/reference/reference.h"

#include "cli/reference/evaluate.h"
#include "cli/reference/formulas.h"

// They bound a call's memory and its time; docs/limits.md states them. The second is for calls that
// give no data, of which a model's trace has thousands.
enum { MAX_ELEMENTS = 1 << 22, MAX_ELEMENTS_WITHOUT_DATA = 1 << 18, MAX_WORK = 1 << 25 };

padded_shape broadcast_domain(const opmint_op_info *op, const opmint_arg *args) {
  return find_geometry(opmint_op_of(op), args).domain;
}

bool is_pointwise(const parsed_call *call, const opmint_tensor *output) {
  const opmint_op *op = opmint_resolve(call->op);
  if (!op->info.elementwise && op->result_dtype_arg < 0) return false;
  const padded_shape domain = broadcast_domain(call->info, call->args);
  return element_count(&domain) == (double)opmint_tensor_count(output);
}

opmint_tensor broadcast_to_domain(const parsed_call *call, const opmint_tensor *input) {
  const padded_shape shape = broadcast_domain(call->info, call->args);
  const opmint_tensor domain = opmint_tensor_view(NULL, input->dtype, OPMINT_MAX_RANK, shape.sizes);
  return opmint_broadcast_like(input, &domain);
}

static bool repeats_elements(const opmint_tensor *tensor) {
  double span = 1;
  for (int d = 0; d < tensor->rank; d++) {
    if (tensor->shape[d] > 1 && tensor->strides[d] == 0) return true;
    span += fabs((double)tensor->strides[d]) * (double)(tensor->shape[d] - 1);
  }
  return span < (double)opmint_tensor_count(tensor);
}

bool has_random_terms(const parsed_call *call) {
  const padded_shape domain = broadcast_domain(call->info, call->args);
  bool fills_domain = false;
  for (int i = 0; i < call->info->input_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    const parsed_tensor *input = &call->inputs[i];
    const bool is_index = param->dtype_rule == OPMINT_DTYPE_RULE_INDEX;
    if (!input->present || param->mask || is_index || param->shape_only) continue;
    // The product of an input with itself is never negative, so its sums do not cancel.
    if (input->data || input->shares || repeats_elements(&input->view)) return false;
    fills_domain |= (double)opmint_tensor_count(&input->view) == element_count(&domain);
  }
  return fills_domain;
}

static double element_limit(const parsed_call *call) {
  for (int i = 0; i < call->info->input_count; i++) {
    if (call->inputs[i].data) return MAX_ELEMENTS;
  }
  return MAX_ELEMENTS_WITHOUT_DATA;
}

// The arguments that `op` gives to the op that does its work.
static void resolve_args(const opmint_op *op, const opmint_arg *args, opmint_arg *resolved) {
  for (int i = 0; i < opmint_resolve(op)->info.arg_count; i++) {
    const opmint_invoke_arg *from = op->info.invokes ? &op->invoke_args[i] : NULL;
    if (!from || from->source == OPMINT_FROM_ARG) {
      resolved[i] = args[from ? from->index : i];
    } else if (from->source == OPMINT_FROM_DTYPE_OF) {
      resolved[i] = (opmint_arg){OPMINT_ARG_DTYPE, {.dtype = args[from->index].as.tensor->dtype}};
    } else {
      resolved[i] = from->constant;
    }
  }
}

static padded_shape reduced_shape(const opmint_tensor *x, opmint_ints axes) {
  padded_shape shape = shape_of(axes.size ? x : NULL);
  for (size_t i = 0; i < axes.size && x->rank > 0; i++) {
    shape.sizes[OPMINT_MAX_RANK + axes.data[i] - (axes.data[i] < 0 ? 0 : x->rank)] = 1;
  }
  return shape;
}

// Whether a sum in `to` can take the values of `from` as they are.
static bool needs_no_cast(opmint_dtype from, opmint_dtype to) {
  const opmint_dtype_info *source = opmint_describe_dtype(from);
  const opmint_dtype_info *target = opmint_describe_dtype(to);
  if (!target->precision) return !source->precision && to != OPMINT_BOOL;
  return from == to || to == source->computed || (source->precision && to == OPMINT_FLOAT64);
}

static bool is_complex(opmint_dtype dtype) {
  return opmint_describe_dtype(dtype)->kind == OPMINT_KIND_COMPLEX;
}

// The dtype of the call's values, or none if the reference cannot hold them.
static opmint_dtype value_dtype(const opmint_op *op, const opmint_arg *args,
                                const opmint_tensor *summed) {
  const opmint_tensor *key = args[op->info.dtype_arg].as.tensor;
  if (args[op->info.dtype_arg].type != OPMINT_ARG_TENSOR || !key || is_complex(key->dtype)) {
    return OPMINT_DTYPE_NONE;
  }
  if (!summed) return key->dtype;
  return needs_no_cast(key->dtype, summed->dtype) ? summed->dtype : OPMINT_DTYPE_NONE;
}

static arithmetic rules_for(const opmint_op *op, opmint_dtype dtype,
                            const opmint_device_info *device, error_bound each_step) {
  const opmint_dtype computed = opmint_describe_dtype(dtype)->computed;
  const bool is_rough = computed != dtype && opmint_describe_dtype(dtype)->size == 2 &&
                        !op->info.forward && !op->info.row_axis;
  return (arithmetic){
      .dtype = computed,
      .is_exact = !op->info.approximate && !is_stated(each_step),
      .approximates_divide = device->approximates_divide_sqrt && computed == OPMINT_FLOAT32,
      .flushed = device->flushes_subnormals,
      .extra_ulps = each_step.ulps,
      .extra_absolute = each_step.absolute,
      .rough_ulps = is_rough ? 160 : 0,
  };
}

reference_gap compute_reference(const parsed_call *call, const opmint_arg *args,
                                opmint_tensor *const *outputs, const opmint_device_info *device,
                                error_bound each_step, reference *computed) {
  *computed = (reference){0};
  const opmint_op *op = opmint_resolve(call->op);
  int axis_arg = -1;
  const opmint_formula *formula = find_formula(op, &axis_arg);
  if (!formula) return GAP_NO_FORMULA;
  opmint_arg resolved[OPMINT_MAX_ARGS] = {0};
  resolve_args(call->op, args, resolved);
  const opmint_dtype dtype = value_dtype(op, resolved, axis_arg < 0 ? NULL : outputs[0]);
  if (!dtype) return GAP_DTYPE;
  computed->rules = rules_for(op, dtype, device, each_step);
  const evaluation run = {
      op, formula, resolved, computed->rules, find_geometry(op, resolved), has_random_terms(call)};

  // An empty domain can have inputs and outputs that are not.
  double largest = 1;
  for (int d = 0; d < OPMINT_MAX_RANK; d++)
    largest *= fmax((double)run.geometry.domain.sizes[d], 1);
  if (largest > element_limit(call) || largest * formula->step_count > MAX_WORK)
    return GAP_TOO_LARGE;

  padded_shape shapes[OPMINT_MAX_OUTPUTS];
  const padded_shape *wanted[OPMINT_MAX_OUTPUTS] = {NULL};
  for (int i = 0; i < op->info.output_count; i++) {
    if (!outputs[i]) continue;
    shapes[i] = axis_arg < 0 ? shape_of(outputs[i])
                             : reduced_shape(resolved[0].as.tensor, resolved[axis_arg].as.ints);
    wanted[i] = &shapes[i];
  }
  return evaluate(&run, op->info.output_count, wanted, computed->outputs) ? GAP_NONE
                                                                          : GAP_TOO_LARGE;
}

void free_reference(reference *computed) {
  for (int i = 0; i < OPMINT_MAX_OUTPUTS; i++) array_free(&computed->outputs[i]);
}
