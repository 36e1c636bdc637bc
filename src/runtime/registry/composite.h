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
} opmint_absence;

// Each step but an output makes one value, which later steps name by the step's number.
typedef struct opmint_step {
  enum {
    OPMINT_STEP_CONSTANT,
    OPMINT_STEP_ATTRIBUTE,
    OPMINT_STEP_INPUT,
    OPMINT_STEP_CALL,
    OPMINT_STEP_OUTPUT
  } kind;
  uint8_t absence;   // an opmint_absence
  bool on_bools;     // the call's dtype is bool, not the composite's
  uint8_t position;  // of the argument or output
  uint8_t operand_count;
  int16_t operands[3];  // the call's leading arguments; the rest have their defaults
  union {
    const opmint_op *op;
    opmint_scalar constant;
  };
} opmint_step;

// Every composite starts with these two constants.
enum { OPMINT_STEP_ZERO, OPMINT_STEP_NEGATIVE_ZERO };

typedef struct opmint_composite {
  const opmint_step *steps;
  int32_t step_count;
  bool reshapes;  // an output may have to be copied, expanded or summed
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
