// A step's array has only the shape that its operands broadcast to, and is freed after its last
// use.
#include "cli/reference/evaluate.h"

#include <stdlib.h>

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
  const opmint_arg *arg = &call->args[step->position];
  if (is_absent(step, values)) return true;
  switch (step->primitive) {
    case OPMINT_PRIMITIVE_CONSTANT: return single_value(number(rules, step->number), result);
    case OPMINT_PRIMITIVE_ATTRIBUTE: return single_value(number(rules, attribute(arg)), result);
    case OPMINT_PRIMITIVE_INPUT:
      return !arg->as.tensor || array_from_tensor(rules, arg->as.tensor, result);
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
    ok = (terms->elements || single_value(number(&call->rules, opmint_scalar_int(0)), terms)) &&
         sum_to_shape(&call->rules, terms, call->has_random_inputs, &call->domain, shapes[i],
                      &outputs[i]);
  }
  for (int i = 0; values && i < formula->step_count; i++) array_free(&values[i]);
  free(uses);
  free(values);
  return ok;
}
