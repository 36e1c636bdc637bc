#include "runtime/registry/composite.h"

#include <inttypes.h>

bool opmint_composite_requirement(const opmint_composite *composite, opmint_dtype dtype, int index,
                                  opmint_requirement *required) {
  const opmint_helper_ops *helpers = &opmint_composite_helper_ops;
  opmint_dtype_set computed = OPMINT_BIT(opmint_dtypes[dtype].computed);
  opmint_dtype_set converted = computed == OPMINT_BIT(dtype) ? 0 : computed | OPMINT_BIT(dtype);
  opmint_dtype_set reshaped = composite->reshapes ? computed : 0;
  if (composite->has_indices) converted |= OPMINT_BIT(OPMINT_INT32) | OPMINT_BIT(OPMINT_INT64);
  const opmint_requirement around[] = {{"cast", helpers->cast, converted},
                                       {"expand", helpers->expand, reshaped},
                                       {"sum", helpers->sum, reshaped}};
  if (index >= composite->step_count) {
    if (index - composite->step_count >= (int)(sizeof around / sizeof *around)) return false;
    *required = around[index - composite->step_count];
    return true;
  }
  const opmint_step *step = &composite->steps[index];
  *required = (opmint_requirement){0};
  if (opmint_is_call(step)) {
    *required = (opmint_requirement){step->op->info.name, step->op,
                                     step->dtype ? OPMINT_BIT(step->dtype) : computed};
    if (step->kind == OPMINT_STEP_TO_NUMBER) required->dtypes |= computed;
  }
  return true;
}

static bool is_described(const opmint_step *step) {
  return opmint_is_call(step) || step->kind == OPMINT_STEP_CHOICE;
}

static void append_value(const opmint_op *op, int number, opmint_text *text) {
  const opmint_step *step = &op->composite->steps[number];
  if (is_described(step)) {
    int calls = 0;
    for (int i = 0; i <= number; i++) calls += is_described(&op->composite->steps[i]);
    opmint_append(text, "t%d", calls);
  } else if (step->kind == OPMINT_STEP_INDEX || step->kind == OPMINT_STEP_COUNT) {
    opmint_append(text, step->kind == OPMINT_STEP_INDEX ? "index" : "count");
  } else if (step->kind != OPMINT_STEP_CONSTANT) {
    opmint_append(text, "%s", op->params[step->position].name);
  } else if (step->constant.dtype == OPMINT_INT64) {
    opmint_append(text, "%" PRId64, step->constant.as.int64);
  } else {
    opmint_append(text, "%g", step->constant.as.float64);
  }
}

void opmint_describe_composite(const opmint_op *op, opmint_dtype dtype, opmint_text *text) {
  opmint_dtype computed = opmint_dtypes[dtype].computed;
  if (computed != dtype)
    opmint_append(text, "\n  cast the inputs to %s", opmint_show_dtype(computed));
  for (int number = 0; number < op->composite->step_count; number++) {
    const opmint_step *step = &op->composite->steps[number];
    if (step->kind == OPMINT_STEP_OUTPUT) {
      opmint_append(text, "\n  %s = ", opmint_output_params(op)[step->position].name);
      append_value(op, step->operands[0], text);
    }
    if (!is_described(step)) continue;
    opmint_append(text, "\n  ");
    append_value(op, number, text);
    opmint_append(text, " = %s", opmint_is_call(step) ? step->op->info.name : "default");
    for (int i = 0; i < step->operand_count; i++) {
      opmint_append(text, i ? ", " : "(");
      append_value(op, step->operands[i], text);
    }
    opmint_append(text, step->kind == OPMINT_STEP_REDUCE ? ") along the row" : ")");
  }
  if (op->composite->reshapes) opmint_append(text, "\n  expand or sum each output to its shape");
  if (computed != dtype)
    opmint_append(text, "\n  cast the outputs to %s", opmint_show_dtype(dtype));
}
