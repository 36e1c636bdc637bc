#include "runtime/dispatch/routes/composite_plan.h"

enum { ABSENT = -1 };

static int32_t value_of(const opmint_job *job, const opmint_step *step, int32_t self,
                        const int32_t *operands) {
  if (step->kind == OPMINT_STEP_INPUT) return job->args[step->position].as.tensor ? self : ABSENT;
  switch (step->absence) {
    case OPMINT_ABSENT_PRODUCT:
      return operands[0] == ABSENT || operands[1] == ABSENT ? ABSENT : self;
    case OPMINT_ABSENT_QUOTIENT: return operands[0] == ABSENT ? ABSENT : self;
    case OPMINT_ABSENT_SUM:
      return operands[0] == ABSENT ? operands[1] : operands[1] == ABSENT ? operands[0] : self;
    case OPMINT_ABSENT_DIFFERENCE: return operands[1] == ABSENT ? operands[0] : self;
    case OPMINT_ABSENT_DEFAULT: return operands[operands[0] == ABSENT];
    default: return self;
  }
}

void opmint_plan_composite(const opmint_job *job, opmint_planned_step *plan) {
  const opmint_composite *composite = job->op->composite;
  for (int32_t number = 0; number < composite->step_count; number++) {
    const opmint_step *step = &composite->steps[number];
    opmint_planned_step *planned = &plan[number];
    *planned = (opmint_planned_step){.last_use = -1};
    for (int i = 0; i < step->operand_count; i++)
      planned->operands[i] = plan[step->operands[i]].value;
    planned->value = value_of(job, step, number, planned->operands);
    for (int i = 0; i < step->operand_count; i++) {
      if (planned->operands[i] != ABSENT) continue;
      // -0 - y is exactly -y.
      planned->operands[i] =
          step->absence == OPMINT_ABSENT_DIFFERENCE ? OPMINT_STEP_NEGATIVE_ZERO : OPMINT_STEP_ZERO;
    }
  }
  for (int32_t number = composite->step_count - 1; number >= 0; number--) {
    const opmint_step *step = &composite->steps[number];
    const opmint_tensor *output =
        step->kind == OPMINT_STEP_OUTPUT ? job->outputs[step->position] : NULL;
    if (output && opmint_count(output)) plan[number].last_use = number;
    for (int i = 0; plan[number].last_use >= 0 && i < step->operand_count; i++) {
      opmint_planned_step *operand = &plan[plan[number].operands[i]];
      if (operand->last_use < 0) operand->last_use = number;
    }
  }
}
