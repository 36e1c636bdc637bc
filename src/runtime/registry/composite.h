// A formula op as a sequence of registry calls, for a device that has only the primitives.
#ifndef OPMINT_RUNTIME_REGISTRY_COMPOSITE_H
#define OPMINT_RUNTIME_REGISTRY_COMPOSITE_H

#include "runtime/base/text.h"
#include "runtime/registry/op.h"

// What becomes of a call when some of its operands are absent.
typedef enum opmint_absence {
  OPMINT_ABSENT_NEVER,       // they count as zero
  OPMINT_ABSENT_PRODUCT,     // it is absent if any is
  OPMINT_ABSENT_QUOTIENT,    // it is absent if the first is
  OPMINT_ABSENT_SUM,         // it is the other operand
  OPMINT_ABSENT_DIFFERENCE,  // it is the first operand, or the second negated
  OPMINT_ABSENT_DEFAULT,     // it is the second operand; otherwise it is just the first
} opmint_absence;

// Each step but an output makes one value, which later steps name by the step's number.
typedef struct opmint_step {
  enum {
    OPMINT_STEP_CONSTANT,
    OPMINT_STEP_ATTRIBUTE,
    OPMINT_STEP_INPUT,
    OPMINT_STEP_INDEX,   // a tensor of each element's position in its row
    OPMINT_STEP_COUNT,   // the length of a row
    OPMINT_STEP_CHOICE,  // one of its operands, as `absence` says
    OPMINT_STEP_CALL,
    OPMINT_STEP_REDUCE,     // a call along the row, which keeps its axes
    OPMINT_STEP_TO_NUMBER,  // a call of cast
    OPMINT_STEP_OUTPUT
  } kind;
  uint8_t absence;   // an opmint_absence
  uint8_t dtype;     // of the call's operands, where that is not the composite's: bool or int64
  uint8_t position;  // of the argument or output
  uint8_t operand_count;
  int16_t operands[3];  // the call's leading arguments; the rest have their defaults
  union {
    const opmint_op *op;
    opmint_scalar constant;
  };
} opmint_step;

static inline bool opmint_is_call(const opmint_step *step) {
  return step->kind >= OPMINT_STEP_CALL && step->kind < OPMINT_STEP_OUTPUT;
}

// Every composite starts with these two constants.
enum { OPMINT_STEP_ZERO, OPMINT_STEP_NEGATIVE_ZERO };

typedef struct opmint_composite {
  const opmint_step *steps;
  int32_t step_count;
  bool reshapes;     // an output may have to be copied, expanded or summed
  bool has_indices;  // among its inputs, which may need a cast to int64
  const struct opmint_hooks *hooks;
} opmint_composite;

// The ops that bring values into a composite and take them out. Each is NULL if there is none.
typedef struct opmint_helper_ops {
  const opmint_op *cast, *expand, *sum;
} opmint_helper_ops;

extern const opmint_helper_ops opmint_composite_helper_ops;

// A kernel that a composite may call.
typedef struct opmint_requirement {
  const char *name;
  const opmint_op *op;      // NULL if the registry lacks it
  opmint_dtype_set dtypes;  // empty where this entry needs nothing
} opmint_requirement;

// Requirement number `index` of a call in `dtype`; false past the last.
bool opmint_composite_requirement(const opmint_composite *composite, opmint_dtype dtype, int index,
                                  opmint_requirement *required);

// The steps, one on a line.
void opmint_describe_composite(const opmint_op *op, opmint_dtype dtype, opmint_text *text);

#endif
