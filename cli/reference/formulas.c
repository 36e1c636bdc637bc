#include "cli/reference/formulas.h"

#include <string.h>

#define INPUT(index) \
  { OPMINT_PRIMITIVE_INPUT, .position = (index) }

static const opmint_formula_step first_input[] = {INPUT(0)};
static const opmint_formula_step second_input[] = {INPUT(1)};
static const opmint_formula_step each_branch[] = {
    INPUT(0),
    INPUT(3),
    {OPMINT_PRIMITIVE_CONSTANT, .number = {OPMINT_INT64, {.int64 = 0}}},
    {OPMINT_PRIMITIVE_WHERE, .operand_count = 3, .operands = {0, 1, 2}},
    {OPMINT_PRIMITIVE_WHERE, .operand_count = 3, .operands = {0, 2, 1}},
};

// The terms of the handwritten ops that sum, each found by the start of its signature.
static const struct {
  const char *signature;
  opmint_formula terms;
  int axis_arg;
} sums[] = {
    {"sum(Tensor x, IntArray axis", {first_input, 1, {0}}, 1},
    {"expand_grad(Tensor x, Tensor out_grad", {second_input, 1, {0}}, -1},
    {"expand_as_grad(Tensor x, Tensor out_grad", {second_input, 1, {0}}, -1},
    {"where_grad(Tensor condition, Tensor x, Tensor y, Tensor out_grad)",
     {each_branch, 5, {3, 4}},
     -1},
};

const opmint_formula *find_formula(const opmint_op *op, int *axis_arg) {
  const opmint_formula *formulas = op->table ? op->table->formulas : opmint_formulas__by_op;
  *axis_arg = -1;
  if (formulas && formulas[op->index].steps) return &formulas[op->index];
  for (size_t i = 0; !op->table && i < sizeof sums / sizeof *sums; i++) {
    if (strncmp(op->info.signature, sums[i].signature, strlen(sums[i].signature)) != 0) continue;
    *axis_arg = sums[i].axis_arg;
    return &sums[i].terms;
  }
  return NULL;
}
