// The tensors of a call as one array, inputs and then outputs, which is how loops number them on
// every device.
#ifndef OPMINT_RUNTIME_REGISTRY_OPERANDS_H
#define OPMINT_RUNTIME_REGISTRY_OPERANDS_H

#include "runtime/base/view.h"
#include "runtime/registry/op.h"

typedef struct opmint_operand {
  const opmint_param *param;
  const opmint_tensor *tensor;  // NULL if it is absent, not wanted, or gives only its shape
  bool is_bool;                 // whatever the dtype of the kernel
} opmint_operand;

typedef struct opmint_operands {
  int input_count;
  int count;
  opmint_operand at[OPMINT_MAX_OPERANDS];
} opmint_operands;

static inline void opmint_list_operands(const opmint_op *op, const opmint_arg *args,
                                        const opmint_tensor *const *outputs,
                                        opmint_operands *operands) {
  operands->input_count = op->info.input_count;
  operands->count = op->info.input_count + op->info.output_count;
  opmint_operand *next = operands->at;
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_param *param = &op->params[i];
    *next++ = (opmint_operand){param, param->shape_only ? NULL : args[i].as.tensor, param->mask};
  }
  for (int i = 0; i < op->info.output_count; i++) {
    *next++ =
        (opmint_operand){&opmint_output_params(op)[i], outputs[i], op->output_rules[i].is_bool};
  }
}

// The dtype in which a loop that works on `values` sees an operand.
static inline opmint_dtype opmint_loop_dtype(const opmint_operand *operand, opmint_dtype values) {
  if (operand->is_bool) return OPMINT_BOOL;
  return operand->param->dtype_rule == OPMINT_DTYPE_RULE_INDEX ? OPMINT_INT64 : values;
}

// Whether `output` has the very storage of an input that is read.
static inline bool opmint_is_in_place(const opmint_operands *operands,
                                      const opmint_tensor *output) {
  for (int i = 0; i < operands->input_count; i++) {
    const opmint_tensor *input = operands->at[i].tensor;
    if (input && opmint_count(input) && opmint_same_elements(input, output)) return true;
  }
  return false;
}

#endif
