// A step's array has only the shape that its operands broadcast to, and is freed after its last
// use.
#include "cli/reference/evaluate.h"

#include <stdlib.h>
#include <string.h>

#include "cli/reference/primitives.h"
#include "cli/reference/sum.h"

static bool single_value(estimate value, array *result) {
  const padded_shape shape = shape_of(NULL);
  if (!array_create(&shape, result)) return false;
  result->elements[0] = value;
  return true;
}

// Constants and attributes are converted to the dtype that the formula is computed in.
static estimate number(const arithmetic *rules, opmint_scalar scalar) {
  opmint_scalar converted;
  (void)opmint_scalar_convert(scalar, rules->dtype, &converted.as);
  return read_estimate(rules, &converted.as, rules->dtype);
}

static opmint_scalar attribute(const opmint_arg *arg) {
  switch (arg->type) {
    case OPMINT_ARG_BOOL: return opmint_scalar_int(arg->as.boolean);
    case OPMINT_ARG_INT: return opmint_scalar_int(arg->as.integer);
    case OPMINT_ARG_FLOAT: return opmint_scalar_float(arg->as.real);
    default: return arg->as.scalar;
  }
}

// A float saturates as it is converted, but an integer would wrap.
static opmint_scalar saturated(opmint_scalar bound, opmint_dtype dtype) {
  if (bound.dtype != OPMINT_INT64 && bound.dtype != OPMINT_UINT64) return bound;
  if (opmint_describe_dtype(dtype)->precision || dtype == OPMINT_BOOL) return bound;
  const bool is_negative = bound.dtype == OPMINT_INT64 && bound.as.int64 < 0;
  const uint64_t wrapped = wrap_to(dtype, bound.as.uint64);
  const bool wraps_to_negative =
      opmint_describe_dtype(dtype)->kind == OPMINT_KIND_SIGNED && wrapped >> 63;
  if (wrapped == bound.as.uint64 && wraps_to_negative == is_negative) return bound;
  return opmint_scalar_float(is_negative ? -INFINITY : INFINITY);
}

static estimate attribute_value(const evaluation *call, int position) {
  const opmint_scalar given = attribute(&call->args[position]);
  const bool saturates = call->op->params[position].saturates;
  return number(&call->rules, saturates ? saturated(given, call->rules.dtype) : given);
}

// From the constant or the attribute itself, whose bits a float may not hold.
static estimate as_index(const evaluation *call, const opmint_formula_step *leaf) {
  const bool is_constant = leaf->primitive == OPMINT_PRIMITIVE_CONSTANT;
  int64_t index = 0;
  (void)opmint_scalar_convert(is_constant ? leaf->number : attribute(&call->args[leaf->position]),
                              OPMINT_INT64, &index);
  return exact_index(index);
}

static bool read_input(const evaluation *call, int position, array *result) {
  const opmint_tensor *input = call->args[position].as.tensor;
  if (!input) return true;
  if (!array_from_tensor(&call->rules, input, result)) return false;
  if (call->op->params[position].per_row) result->shape = call->geometry.rows;
  return true;
}

static bool first_present(const opmint_formula_step *step, const array *values, array *result) {
  const array *chosen = &values[step->operands[!values[step->operands[0]].elements]];
  if (!chosen->elements) return true;
  if (!array_create(&chosen->shape, result)) return false;
  memcpy(result->elements, chosen->elements, (size_t)chosen->count * sizeof *chosen->elements);
  return true;
}

static bool reduce(const evaluation *call, const opmint_formula_step *step, const array *values,
                   array *result) {
  const call_geometry *geometry = &call->geometry;
  estimate zero = number(&call->rules, opmint_scalar_int(0));
  const array absent = {shape_of(NULL), 1, &zero};
  const array *terms = values[step->operands[0]].elements ? &values[step->operands[0]] : &absent;
  if (step->primitive != OPMINT_PRIMITIVE_SUM) {
    return extremes_of_rows(&call->rules, step, terms, geometry, result);
  }
  return sum_to_shape(&call->rules, terms, call->has_random_inputs, &geometry->domain,
                      &geometry->rows, result);
}

static bool is_absent(const opmint_formula_step *step, const array *values) {
  int absent_count = 0;
  for (int i = 0; i < step->operand_count; i++) absent_count += !values[step->operands[i]].elements;
  switch (step->absence) {
    case OPMINT_ABSENT_PRODUCT: return absent_count > 0;
    case OPMINT_ABSENT_QUOTIENT: return !values[step->operands[0]].elements;
    case OPMINT_ABSENT_SUM:
    case OPMINT_ABSENT_DIFFERENCE: return absent_count == step->operand_count;
    default: return false;
  }
}

// An absent operand counts as zero. Where it is added, that is -0, which changes nothing.
static estimate absent_operand(const arithmetic *rules, const opmint_formula_step *step,
                               int index) {
  const bool is_added = step->absence == OPMINT_ABSENT_SUM ||
                        (step->absence == OPMINT_ABSENT_DIFFERENCE && index == 0);
  return number(rules, opmint_scalar_float(is_added ? -0.0 : 0.0));
}

static bool elementwise(const arithmetic *rules, const opmint_formula_step *step,
                        const array *values, array *result) {
  padded_shape shape = shape_of(NULL);
  estimate zeros[3];
  const estimate *operands[3] = {NULL};
  for (int i = 0; i < step->operand_count; i++) {
    const array *operand = &values[step->operands[i]];
    if (operand->elements) shape = broadcast_shapes(&shape, &operand->shape);
    zeros[i] = absent_operand(rules, step, i);
    operands[i] = &zeros[i];
  }
  if (!array_create(&shape, result)) return false;
  const bool on_integers = computes_integers(rules);
  for (int64_t index = 0; index < result->count; index++) {
    for (int i = 0; i < step->operand_count; i++) {
      const array *operand = &values[step->operands[i]];
      if (operand->elements) operands[i] = &operand->elements[source_index(operand, result, index)];
    }
    result->elements[index] = on_integers ? apply_to_integers(rules, step, operands)
                                          : apply_to_floats(rules, step, operands);
  }
  return true;
}

// Leaves `result` alone if it is absent.
static bool run_step(const evaluation *call, const opmint_formula_step *step, const array *values,
                     array *result) {
  const arithmetic *rules = &call->rules;
  if (is_absent(step, values)) return true;
  switch (step->primitive) {
    case OPMINT_PRIMITIVE_CONSTANT: return single_value(number(rules, step->number), result);
    case OPMINT_PRIMITIVE_ATTRIBUTE:
      return single_value(attribute_value(call, step->position), result);
    case OPMINT_PRIMITIVE_INPUT: return read_input(call, step->position, result);
    case OPMINT_PRIMITIVE_DEFAULT: return first_present(step, values, result);
    case OPMINT_PRIMITIVE_SUM:
    case OPMINT_PRIMITIVE_MAX:
    case OPMINT_PRIMITIVE_MIN: return reduce(call, step, values, result);
    case OPMINT_PRIMITIVE_INDEX: return positions_in_row(&call->geometry, result);
    case OPMINT_PRIMITIVE_COUNT:
      return single_value(exact_index((int64_t)element_count(&call->geometry.row)), result);
    case OPMINT_PRIMITIVE_TO_INDEX:
      return single_value(as_index(call, &call->formula->steps[step->operands[0]]), result);
    default: return elementwise(rules, step, values, result);
  }
}

// `uses` counts the steps and outputs that still need each value.
static bool run_steps(const evaluation *call, int *uses, array *values) {
  const opmint_formula *formula = call->formula;
  for (int index = formula->step_count - 1; index >= 0; index--) {
    const opmint_formula_step *step = &formula->steps[index];
    for (int i = 0; uses[index] && i < step->operand_count; i++) uses[step->operands[i]]++;
  }
  for (int index = 0; index < formula->step_count; index++) {
    const opmint_formula_step *step = &formula->steps[index];
    if (!uses[index]) continue;
    if (!run_step(call, step, values, &values[index])) return false;
    for (int i = 0; i < step->operand_count; i++) {
      if (--uses[step->operands[i]] == 0) array_free(&values[step->operands[i]]);
    }
  }
  return true;
}

bool evaluate(const evaluation *call, int output_count, const padded_shape *const *shapes,
              array *outputs) {
  const opmint_formula *formula = call->formula;
  array *values = calloc((size_t)formula->step_count, sizeof *values);
  int *uses = calloc((size_t)formula->step_count, sizeof *uses);
  bool ok = values && uses;
  for (int i = 0; ok && i < output_count; i++) uses[formula->outputs[i]] += shapes[i] != NULL;
  ok = ok && run_steps(call, uses, values);
  for (int i = 0; ok && i < output_count; i++) {
    array *terms = &values[formula->outputs[i]];
    if (!shapes[i]) continue;
    const bool per_row = opmint_output_params(call->op)[i].per_row;
    const padded_shape *domain = per_row ? &call->geometry.rows : &call->geometry.domain;
    ok = (terms->elements || single_value(number(&call->rules, opmint_scalar_int(0)), terms)) &&
         sum_to_shape(&call->rules, terms, call->has_random_inputs, domain,
                      per_row ? domain : shapes[i], &outputs[i]);
  }
  for (int i = 0; values && i < formula->step_count; i++) array_free(&values[i]);
  free(uses);
  free(values);
  return ok;
}
