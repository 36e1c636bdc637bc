// An op's formula as data, from which the opmint command works out what a kernel must give. The
// library holds none of these tables: the command has the built-in ones, and a plug-in its own.
#ifndef OPMINT_RUNTIME_REGISTRY_FORMULA_H
#define OPMINT_RUNTIME_REGISTRY_FORMULA_H

#include "runtime/registry/composite.h"

// The records of codegen/formula/primitives.py, without those that only a fused loop has.
typedef enum opmint_primitive {
  OPMINT_PRIMITIVE_CONSTANT,
  OPMINT_PRIMITIVE_INPUT,
  OPMINT_PRIMITIVE_ATTRIBUTE,
  OPMINT_PRIMITIVE_ADD,
  OPMINT_PRIMITIVE_SUB,
  OPMINT_PRIMITIVE_MUL,
  OPMINT_PRIMITIVE_DIV,
  OPMINT_PRIMITIVE_NEG,
  OPMINT_PRIMITIVE_POW,
  OPMINT_PRIMITIVE_LT,
  OPMINT_PRIMITIVE_LE,
  OPMINT_PRIMITIVE_EQ,
  OPMINT_PRIMITIVE_NE,
  OPMINT_PRIMITIVE_AND,
  OPMINT_PRIMITIVE_OR,
  OPMINT_PRIMITIVE_NOT,
  OPMINT_PRIMITIVE_ISNAN,
  OPMINT_PRIMITIVE_WHERE,
  OPMINT_PRIMITIVE_MINIMUM,
  OPMINT_PRIMITIVE_MAXIMUM,
  OPMINT_PRIMITIVE_ABS,
  OPMINT_PRIMITIVE_SIGN,
  OPMINT_PRIMITIVE_SQRT,
  OPMINT_PRIMITIVE_EXP,
  OPMINT_PRIMITIVE_EXPM1,
  OPMINT_PRIMITIVE_LOG,
  OPMINT_PRIMITIVE_LOG1P,
  OPMINT_PRIMITIVE_SIN,
  OPMINT_PRIMITIVE_COS,
  OPMINT_PRIMITIVE_TANH,
  OPMINT_PRIMITIVE_ERF,
  OPMINT_PRIMITIVE_ERFC,
  OPMINT_PRIMITIVE_SIGMOID,
  OPMINT_PRIMITIVE_POWER,
  OPMINT_PRIMITIVE_FLOOR,
  OPMINT_PRIMITIVE_DEFAULT,
  OPMINT_PRIMITIVE_SUM,
  OPMINT_PRIMITIVE_MAX,
  OPMINT_PRIMITIVE_MIN,
  OPMINT_PRIMITIVE_INDEX,
  OPMINT_PRIMITIVE_COUNT,
  OPMINT_PRIMITIVE_TO_NUMBER,
  OPMINT_PRIMITIVE_TO_INDEX,
  OPMINT_PRIMITIVE_INDEX_ADD,
  OPMINT_PRIMITIVE_INDEX_SUB,
  OPMINT_PRIMITIVE_INDEX_MUL,
  OPMINT_PRIMITIVE_INDEX_LT,
  OPMINT_PRIMITIVE_INDEX_LE,
  OPMINT_PRIMITIVE_INDEX_EQ,
  OPMINT_PRIMITIVE_INDEX_NE,
} opmint_primitive;

// Each step makes one value, which later steps name by the step's number.
typedef struct opmint_formula_step {
  opmint_primitive primitive;
  uint8_t absence;  // an opmint_absence
  uint8_t operand_count;
  int16_t operands[3];
  uint8_t position;      // of an input or an attribute
  opmint_scalar number;  // a constant, or a power's exponent
} opmint_formula_step;

typedef struct opmint_formula {
  const opmint_formula_step *steps;  // NULL for an op that has no formula
  int32_t step_count;
  int16_t outputs[OPMINT_MAX_OUTPUTS];  // the step that gives each
} opmint_formula;

extern const opmint_formula opmint_formulas__by_op[];  // by the index of a built-in op

#endif
