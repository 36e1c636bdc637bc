// Generated from the YAML files by codegen/. Do not edit.
// Each formula as data, for `opmint verify` and `replay`. Operands are the numbers of earlier steps.
#include <math.h>

#include "runtime/registry/formula.h"

#define CONSTANT(...) {OPMINT_PRIMITIVE_CONSTANT, .number = __VA_ARGS__}
#define LEAF(name, index) {OPMINT_PRIMITIVE_##name, .position = (index)}
#define POWER(base, ...) {OPMINT_PRIMITIVE_POW, .operand_count = 1, .operands = {base}, .number = __VA_ARGS__}
#define STEP(name, rule, count, ...) {OPMINT_PRIMITIVE_##name, \
    .absence = OPMINT_ABSENT_##rule, .operand_count = (count), .operands = {__VA_ARGS__}}

static const opmint_formula_step steps_abs[] = {
    LEAF(INPUT, 0), STEP(ABS, NEVER, 1, 0),
};

static const opmint_formula_step steps_abs_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 2), STEP(SIGN, NEVER, 1, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(NE, NEVER, 2, 0, 3), STEP(MUL, PRODUCT, 2, 1, 2), STEP(WHERE, NEVER, 3, 4, 5, 3),
};

static const opmint_formula_step steps_abs_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(SIGN, NEVER, 1, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(NE, NEVER, 2, 0, 3), STEP(MUL, PRODUCT, 2, 1, 2), STEP(WHERE, NEVER, 3, 4, 5, 3),
};

static const opmint_formula_step steps_abs_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 4), STEP(SIGN, NEVER, 1, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(NE, NEVER, 2, 0, 3), STEP(MUL, PRODUCT, 2, 1, 2), STEP(WHERE, NEVER, 3, 4, 5, 3),
};

static const opmint_formula_step steps_add[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(ADD, SUM, 2, 0, 1),
};

static const opmint_formula_step steps_add_double_grad[] = {
    LEAF(INPUT, 2), LEAF(INPUT, 3), STEP(ADD, SUM, 2, 0, 1),
};

static const opmint_formula_step steps_add_grad[] = {
    LEAF(INPUT, 2),
};

static const opmint_formula_step steps_add_triple_grad[] = {
    LEAF(INPUT, 2),
};

static const opmint_formula_step steps_cos[] = {
    LEAF(INPUT, 0), STEP(COS, NEVER, 1, 0),
};

static const opmint_formula_step steps_cos_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), STEP(SIN, NEVER, 1, 0), STEP(COS, NEVER, 1, 0),
    STEP(MUL, PRODUCT, 2, 1, 4), STEP(MUL, PRODUCT, 2, 2, 5), STEP(NEG, PRODUCT, 1, 6),
    STEP(MUL, PRODUCT, 2, 2, 3), STEP(NEG, PRODUCT, 1, 8),
};

static const opmint_formula_step steps_cos_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(SIN, NEVER, 1, 0), STEP(MUL, PRODUCT, 2, 1, 2),
    STEP(NEG, PRODUCT, 1, 3),
};

static const opmint_formula_step steps_cos_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4),
    STEP(SIN, NEVER, 1, 0), STEP(COS, NEVER, 1, 0), STEP(MUL, PRODUCT, 2, 1, 6),
    STEP(MUL, PRODUCT, 2, 1, 5), STEP(MUL, PRODUCT, 2, 2, 8), STEP(MUL, PRODUCT, 2, 2, 6),
    STEP(MUL, PRODUCT, 2, 3, 9), STEP(MUL, PRODUCT, 2, 4, 10), STEP(SUB, DIFFERENCE, 2, 11, 12),
    STEP(MUL, PRODUCT, 2, 3, 10), STEP(NEG, PRODUCT, 1, 14), STEP(MUL, PRODUCT, 2, 3, 7),
    STEP(NEG, PRODUCT, 1, 16), STEP(MUL, PRODUCT, 2, 4, 5), STEP(SUB, DIFFERENCE, 2, 17, 18),
};

static const opmint_formula_step steps_divide[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(DIV, QUOTIENT, 2, 0, 1),
};

static const opmint_formula_step steps_divide_double_grad[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}), LEAF(INPUT, 4),
    STEP(LT, NEVER, 2, 2, 1), STEP(LT, NEVER, 2, 1, 2), STEP(OR, NEVER, 2, 3, 4),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(WHERE, NEVER, 3, 5, 6, 1),
    STEP(MUL, PRODUCT, 2, 0, 7), LEAF(INPUT, 2), STEP(LT, NEVER, 2, 9, 1), STEP(LT, NEVER, 2, 1, 9),
    STEP(OR, NEVER, 2, 10, 11), STEP(AND, NEVER, 2, 5, 12), STEP(WHERE, NEVER, 3, 13, 6, 1),
    STEP(MUL, PRODUCT, 2, 0, 14), LEAF(INPUT, 1), LEAF(INPUT, 3), STEP(LT, NEVER, 2, 17, 1),
    STEP(LT, NEVER, 2, 1, 17), STEP(OR, NEVER, 2, 18, 19), STEP(WHERE, NEVER, 3, 20, 6, 1),
    STEP(MUL, PRODUCT, 2, 9, 21), STEP(DIV, QUOTIENT, 2, 8, 16), STEP(DIV, QUOTIENT, 2, 15, 16),
    STEP(DIV, QUOTIENT, 2, 22, 16), STEP(NEG, PRODUCT, 1, 23), STEP(NEG, PRODUCT, 1, 24),
    STEP(DIV, QUOTIENT, 2, 26, 16), STEP(DIV, QUOTIENT, 2, 27, 16), STEP(NEG, PRODUCT, 1, 14),
    STEP(DIV, QUOTIENT, 2, 30, 16), STEP(DIV, QUOTIENT, 2, 31, 16), STEP(MUL, PRODUCT, 2, 9, 32),
    STEP(MUL, PRODUCT, 2, 2, 33), STEP(NEG, PRODUCT, 1, 25), STEP(DIV, QUOTIENT, 2, 35, 16),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), STEP(MUL, PRODUCT, 2, 29, 37),
    STEP(NEG, PRODUCT, 1, 38), STEP(DIV, QUOTIENT, 2, 39, 16), STEP(MUL, PRODUCT, 2, 9, 40),
    STEP(MUL, PRODUCT, 2, 17, 36), STEP(MUL, PRODUCT, 2, 2, 41), STEP(ADD, SUM, 2, 42, 43),
    STEP(DIV, QUOTIENT, 2, 17, 16), STEP(MUL, PRODUCT, 2, 2, 28), STEP(ADD, SUM, 2, 45, 46),
};

static const opmint_formula_step steps_divide_grad[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}), LEAF(INPUT, 3),
    STEP(LT, NEVER, 2, 2, 1), STEP(LT, NEVER, 2, 1, 2), STEP(OR, NEVER, 2, 3, 4),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(WHERE, NEVER, 3, 5, 6, 1),
    STEP(MUL, PRODUCT, 2, 0, 7), LEAF(INPUT, 1), STEP(DIV, QUOTIENT, 2, 8, 9),
    STEP(DIV, QUOTIENT, 2, 2, 9), STEP(NEG, PRODUCT, 1, 10), STEP(DIV, QUOTIENT, 2, 12, 9),
    STEP(MUL, PRODUCT, 2, 2, 13),
};

static const opmint_formula_step steps_exp[] = {
    LEAF(INPUT, 0), STEP(EXP, NEVER, 1, 0),
};

static const opmint_formula_step steps_exp_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), STEP(MUL, PRODUCT, 2, 1, 2),
    STEP(MUL, PRODUCT, 2, 0, 2),
};

static const opmint_formula_step steps_exp_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(MUL, PRODUCT, 2, 0, 1),
};

static const opmint_formula_step steps_gelu[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}), STEP(MUL, PRODUCT, 2, 0, 4),
    STEP(ERFC, NEVER, 1, 5), STEP(MUL, PRODUCT, 2, 6, 3), STEP(MUL, PRODUCT, 2, 2, 7),
};

static const opmint_formula_step steps_gelu_double_grad[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), STEP(MINIMUM, NEVER, 2, 2, 3), LEAF(INPUT, 1),
    LEAF(INPUT, 2), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}), STEP(MUL, PRODUCT, 2, 4, 8),
    STEP(MUL, PRODUCT, 2, 0, 8), STEP(ERFC, NEVER, 1, 10), STEP(MUL, PRODUCT, 2, 11, 7),
    STEP(MUL, PRODUCT, 2, 10, 10), STEP(NEG, PRODUCT, 1, 13), STEP(EXP, NEVER, 1, 14),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}), STEP(MUL, PRODUCT, 2, 15, 16),
    STEP(MUL, PRODUCT, 2, 17, 8), STEP(MUL, PRODUCT, 2, 18, 7), STEP(MUL, PRODUCT, 2, 4, 19),
    STEP(ADD, SUM, 2, 12, 20), CONSTANT({OPMINT_INT64, {.int64 = 2}}), STEP(MUL, PRODUCT, 2, 9, 22),
    STEP(MUL, PRODUCT, 2, 23, 8), STEP(MUL, PRODUCT, 2, 15, 24), STEP(MUL, PRODUCT, 2, 25, 16),
    STEP(MUL, PRODUCT, 2, 26, 8), STEP(MUL, PRODUCT, 2, 27, 7), STEP(MUL, PRODUCT, 2, 4, 28),
    STEP(SUB, DIFFERENCE, 2, 19, 29), STEP(ADD, SUM, 2, 19, 30), STEP(MUL, PRODUCT, 2, 5, 31),
    STEP(MUL, PRODUCT, 2, 6, 32), STEP(MUL, PRODUCT, 2, 6, 21),
};

static const opmint_formula_step steps_gelu_grad[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), STEP(MINIMUM, NEVER, 2, 2, 3), LEAF(INPUT, 1),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}), STEP(MUL, PRODUCT, 2, 0, 7),
    STEP(ERFC, NEVER, 1, 8), STEP(MUL, PRODUCT, 2, 9, 6), STEP(MUL, PRODUCT, 2, 8, 8),
    STEP(NEG, PRODUCT, 1, 11), STEP(EXP, NEVER, 1, 12),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}), STEP(MUL, PRODUCT, 2, 13, 14),
    STEP(MUL, PRODUCT, 2, 15, 7), STEP(MUL, PRODUCT, 2, 16, 6), STEP(MUL, PRODUCT, 2, 4, 17),
    STEP(ADD, SUM, 2, 10, 18), STEP(MUL, PRODUCT, 2, 5, 19),
};

static const opmint_formula_step steps_gelu_triple_grad[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), STEP(MINIMUM, NEVER, 2, 2, 3), LEAF(INPUT, 1),
    LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}), STEP(MUL, PRODUCT, 2, 4, 10),
    STEP(MUL, PRODUCT, 2, 0, 10), STEP(ERFC, NEVER, 1, 12), STEP(MUL, PRODUCT, 2, 13, 9),
    STEP(MUL, PRODUCT, 2, 12, 12), STEP(NEG, PRODUCT, 1, 15), STEP(EXP, NEVER, 1, 16),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}), STEP(MUL, PRODUCT, 2, 17, 18),
    STEP(MUL, PRODUCT, 2, 19, 10), STEP(MUL, PRODUCT, 2, 20, 9), STEP(MUL, PRODUCT, 2, 4, 21),
    STEP(ADD, SUM, 2, 14, 22), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    STEP(MUL, PRODUCT, 2, 11, 24), STEP(MUL, PRODUCT, 2, 25, 10), STEP(MUL, PRODUCT, 2, 17, 26),
    STEP(MUL, PRODUCT, 2, 27, 18), STEP(MUL, PRODUCT, 2, 28, 10), STEP(MUL, PRODUCT, 2, 29, 9),
    STEP(MUL, PRODUCT, 2, 4, 30), STEP(SUB, DIFFERENCE, 2, 21, 31), STEP(ADD, SUM, 2, 21, 32),
    STEP(MUL, PRODUCT, 2, 5, 33), STEP(NEG, PRODUCT, 1, 30),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 1.0000000000000002}}), STEP(MUL, PRODUCT, 2, 26, 27),
    STEP(MUL, PRODUCT, 2, 17, 36), STEP(SUB, DIFFERENCE, 2, 38, 37), STEP(MUL, PRODUCT, 2, 39, 18),
    STEP(MUL, PRODUCT, 2, 40, 10), STEP(MUL, PRODUCT, 2, 41, 9), STEP(MUL, PRODUCT, 2, 4, 42),
    STEP(ADD, SUM, 2, 30, 43), STEP(SUB, DIFFERENCE, 2, 35, 44), STEP(SUB, DIFFERENCE, 2, 45, 30),
    STEP(MUL, PRODUCT, 2, 5, 46), STEP(MUL, PRODUCT, 2, 6, 47), STEP(MUL, PRODUCT, 2, 6, 33),
    STEP(MUL, PRODUCT, 2, 7, 48), STEP(MUL, PRODUCT, 2, 8, 49), STEP(ADD, SUM, 2, 50, 51),
    STEP(MUL, PRODUCT, 2, 7, 49), STEP(MUL, PRODUCT, 2, 7, 34), STEP(MUL, PRODUCT, 2, 8, 23),
    STEP(ADD, SUM, 2, 54, 55),
};

static const opmint_formula_step steps_isfinite[] = {
    LEAF(INPUT, 0), STEP(ABS, NEVER, 1, 0), CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}),
    STEP(LT, NEVER, 2, 1, 2),
};

static const opmint_formula_step steps_isinf[] = {
    LEAF(INPUT, 0), STEP(ABS, NEVER, 1, 0), CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}),
    STEP(EQ, NEVER, 2, 1, 2),
};

static const opmint_formula_step steps_isnan[] = {
    LEAF(INPUT, 0), STEP(ISNAN, NEVER, 1, 0),
};

static const opmint_formula_step steps_log[] = {
    LEAF(INPUT, 0), STEP(LOG, NEVER, 1, 0),
};

static const opmint_formula_step steps_log_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 0}}), LEAF(INPUT, 2),
    STEP(LT, NEVER, 2, 3, 2), STEP(LT, NEVER, 2, 2, 3), STEP(OR, NEVER, 2, 4, 5),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(WHERE, NEVER, 3, 6, 7, 2),
    STEP(MUL, PRODUCT, 2, 1, 8), STEP(DIV, QUOTIENT, 2, 9, 0), STEP(NEG, PRODUCT, 1, 10),
    STEP(DIV, QUOTIENT, 2, 11, 0), STEP(MUL, PRODUCT, 2, 3, 12), STEP(DIV, QUOTIENT, 2, 3, 0),
};

static const opmint_formula_step steps_log_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(DIV, QUOTIENT, 2, 1, 0),
};

static const opmint_formula_step steps_log_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 0}}), LEAF(INPUT, 3),
    STEP(LT, NEVER, 2, 3, 2), STEP(LT, NEVER, 2, 2, 3), STEP(OR, NEVER, 2, 4, 5),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(WHERE, NEVER, 3, 6, 7, 2),
    STEP(MUL, PRODUCT, 2, 1, 8), LEAF(INPUT, 2), STEP(LT, NEVER, 2, 10, 2),
    STEP(LT, NEVER, 2, 2, 10), STEP(OR, NEVER, 2, 11, 12), STEP(AND, NEVER, 2, 6, 13),
    STEP(WHERE, NEVER, 3, 14, 7, 2), STEP(MUL, PRODUCT, 2, 1, 15), LEAF(INPUT, 4),
    STEP(LT, NEVER, 2, 17, 2), STEP(LT, NEVER, 2, 2, 17), STEP(OR, NEVER, 2, 18, 19),
    STEP(WHERE, NEVER, 3, 20, 7, 2), STEP(MUL, PRODUCT, 2, 10, 21), STEP(DIV, QUOTIENT, 2, 9, 0),
    STEP(DIV, QUOTIENT, 2, 16, 0), STEP(NEG, PRODUCT, 1, 23), STEP(NEG, PRODUCT, 1, 24),
    STEP(DIV, QUOTIENT, 2, 25, 0), STEP(DIV, QUOTIENT, 2, 26, 0), STEP(DIV, QUOTIENT, 2, 22, 0),
    STEP(NEG, PRODUCT, 1, 15), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    STEP(MUL, PRODUCT, 2, 28, 31), STEP(NEG, PRODUCT, 1, 32), STEP(DIV, QUOTIENT, 2, 33, 0),
    STEP(MUL, PRODUCT, 2, 10, 34), STEP(NEG, PRODUCT, 1, 29), STEP(DIV, QUOTIENT, 2, 36, 0),
    STEP(MUL, PRODUCT, 2, 3, 35), STEP(MUL, PRODUCT, 2, 17, 37), STEP(ADD, SUM, 2, 38, 39),
    STEP(DIV, QUOTIENT, 2, 30, 0), STEP(DIV, QUOTIENT, 2, 41, 0), STEP(MUL, PRODUCT, 2, 10, 42),
    STEP(MUL, PRODUCT, 2, 3, 43), STEP(MUL, PRODUCT, 2, 3, 27), STEP(DIV, QUOTIENT, 2, 17, 0),
    STEP(ADD, SUM, 2, 45, 46),
};

static const opmint_formula_step steps_logical_and[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(NE, NEVER, 2, 0, 2), STEP(NE, NEVER, 2, 1, 2), STEP(AND, NEVER, 2, 3, 4),
};

static const opmint_formula_step steps_logical_not[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(EQ, NEVER, 2, 0, 1),
};

static const opmint_formula_step steps_logical_or[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(NE, NEVER, 2, 0, 2), STEP(NE, NEVER, 2, 1, 2), STEP(OR, NEVER, 2, 3, 4),
};

static const opmint_formula_step steps_maximum[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(MAXIMUM, NEVER, 2, 0, 1),
};

static const opmint_formula_step steps_maximum_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), STEP(LT, NEVER, 2, 1, 0),
    STEP(WHERE, NEVER, 3, 4, 2, 3),
};

static const opmint_formula_step steps_maximum_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), STEP(LT, NEVER, 2, 1, 0),
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(WHERE, NEVER, 3, 3, 2, 4),
    STEP(WHERE, NEVER, 3, 3, 4, 2),
};

static const opmint_formula_step steps_minimum[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(MINIMUM, NEVER, 2, 0, 1),
};

static const opmint_formula_step steps_minimum_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), STEP(LT, NEVER, 2, 0, 1),
    STEP(WHERE, NEVER, 3, 4, 2, 3),
};

static const opmint_formula_step steps_minimum_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), STEP(LT, NEVER, 2, 0, 1),
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(WHERE, NEVER, 3, 3, 2, 4),
    STEP(WHERE, NEVER, 3, 3, 4, 2),
};

static const opmint_formula_step steps_multiply[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(MUL, PRODUCT, 2, 0, 1),
};

static const opmint_formula_step steps_multiply_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4),
    STEP(MUL, PRODUCT, 2, 2, 4), STEP(MUL, PRODUCT, 2, 2, 3), STEP(MUL, PRODUCT, 2, 1, 3),
    STEP(MUL, PRODUCT, 2, 0, 4), STEP(ADD, SUM, 2, 7, 8),
};

static const opmint_formula_step steps_multiply_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), STEP(MUL, PRODUCT, 2, 1, 2),
    STEP(MUL, PRODUCT, 2, 0, 2),
};

static const opmint_formula_step steps_multiply_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4), LEAF(INPUT, 5),
    LEAF(INPUT, 6), LEAF(INPUT, 7), STEP(MUL, PRODUCT, 2, 4, 7), STEP(MUL, PRODUCT, 2, 3, 7),
    STEP(MUL, PRODUCT, 2, 4, 5), STEP(MUL, PRODUCT, 2, 3, 6), STEP(ADD, SUM, 2, 10, 11),
    STEP(MUL, PRODUCT, 2, 2, 6), STEP(MUL, PRODUCT, 2, 1, 7), STEP(ADD, SUM, 2, 13, 14),
    STEP(MUL, PRODUCT, 2, 2, 5), STEP(MUL, PRODUCT, 2, 0, 7), STEP(ADD, SUM, 2, 16, 17),
};

static const opmint_formula_step steps_relu[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
};

static const opmint_formula_step steps_relu_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 2), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(LT, NEVER, 2, 2, 0), STEP(WHERE, NEVER, 3, 3, 1, 2),
};

static const opmint_formula_step steps_relu_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(LT, NEVER, 2, 2, 0), STEP(WHERE, NEVER, 3, 3, 1, 2),
};

static const opmint_formula_step steps_relu_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 4), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(LT, NEVER, 2, 2, 0), STEP(WHERE, NEVER, 3, 3, 1, 2),
};

static const opmint_formula_step steps_scale[] = {
    LEAF(INPUT, 0), LEAF(ATTRIBUTE, 1), LEAF(ATTRIBUTE, 2), LEAF(ATTRIBUTE, 3),
    STEP(MUL, PRODUCT, 2, 0, 1), STEP(ADD, SUM, 2, 2, 4), STEP(ADD, SUM, 2, 0, 2),
    STEP(MUL, PRODUCT, 2, 1, 6), STEP(WHERE, NEVER, 3, 3, 5, 7),
};

static const opmint_formula_step steps_sigmoid[] = {
    LEAF(INPUT, 0), STEP(SIGMOID, NEVER, 1, 0),
};

static const opmint_formula_step steps_sigmoid_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    STEP(SUB, DIFFERENCE, 2, 3, 0), STEP(MUL, PRODUCT, 2, 0, 4), STEP(SUB, DIFFERENCE, 2, 4, 0),
    STEP(MUL, PRODUCT, 2, 1, 6), STEP(MUL, PRODUCT, 2, 2, 7), STEP(MUL, PRODUCT, 2, 2, 5),
};

static const opmint_formula_step steps_sigmoid_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    STEP(SUB, DIFFERENCE, 2, 2, 0), STEP(MUL, PRODUCT, 2, 0, 3), STEP(MUL, PRODUCT, 2, 1, 4),
};

static const opmint_formula_step steps_sigmoid_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(SUB, DIFFERENCE, 2, 5, 0),
    STEP(MUL, PRODUCT, 2, 0, 6), STEP(SUB, DIFFERENCE, 2, 6, 0), STEP(MUL, PRODUCT, 2, 1, 8),
    CONSTANT({OPMINT_INT64, {.int64 = -2}}), STEP(MUL, PRODUCT, 2, 1, 10),
    STEP(MUL, PRODUCT, 2, 2, 11), STEP(MUL, PRODUCT, 2, 2, 8), STEP(MUL, PRODUCT, 2, 3, 12),
    STEP(MUL, PRODUCT, 2, 4, 13), STEP(ADD, SUM, 2, 14, 15), STEP(MUL, PRODUCT, 2, 3, 13),
    STEP(MUL, PRODUCT, 2, 3, 9), STEP(MUL, PRODUCT, 2, 4, 7), STEP(ADD, SUM, 2, 18, 19),
};

static const opmint_formula_step steps_silu[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
    STEP(SIGMOID, NEVER, 1, 0), STEP(MUL, PRODUCT, 2, 2, 3),
};

static const opmint_formula_step steps_silu_double_grad[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), STEP(MINIMUM, NEVER, 2, 2, 3), LEAF(INPUT, 2),
    LEAF(INPUT, 3), STEP(SIGMOID, NEVER, 1, 0), STEP(NEG, PRODUCT, 1, 0),
    STEP(SIGMOID, NEVER, 1, 8), STEP(MUL, PRODUCT, 2, 5, 6), STEP(MUL, PRODUCT, 2, 7, 9),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), STEP(SUB, DIFFERENCE, 2, 9, 7),
    STEP(MUL, PRODUCT, 2, 4, 13), STEP(ADD, SUM, 2, 14, 12), STEP(MUL, PRODUCT, 2, 11, 15),
    STEP(MUL, PRODUCT, 2, 10, 16), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    STEP(MUL, PRODUCT, 2, 4, 9), STEP(ADD, SUM, 2, 19, 18), STEP(MUL, PRODUCT, 2, 7, 20),
    STEP(MUL, PRODUCT, 2, 6, 21),
};

static const opmint_formula_step steps_silu_grad[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), STEP(MAXIMUM, NEVER, 2, 0, 1),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), STEP(MINIMUM, NEVER, 2, 2, 3), LEAF(INPUT, 2),
    STEP(SIGMOID, NEVER, 1, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(NEG, PRODUCT, 1, 0),
    STEP(SIGMOID, NEVER, 1, 8), STEP(MUL, PRODUCT, 2, 4, 9), STEP(ADD, SUM, 2, 10, 7),
    STEP(MUL, PRODUCT, 2, 6, 11), STEP(MUL, PRODUCT, 2, 5, 12),
};

static const opmint_formula_step steps_sin[] = {
    LEAF(INPUT, 0), STEP(SIN, NEVER, 1, 0),
};

static const opmint_formula_step steps_sin_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), STEP(COS, NEVER, 1, 0), STEP(SIN, NEVER, 1, 0),
    STEP(MUL, PRODUCT, 2, 1, 4), STEP(MUL, PRODUCT, 2, 2, 5), STEP(NEG, PRODUCT, 1, 6),
    STEP(MUL, PRODUCT, 2, 2, 3),
};

static const opmint_formula_step steps_sin_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(COS, NEVER, 1, 0), STEP(MUL, PRODUCT, 2, 1, 2),
};

static const opmint_formula_step steps_sin_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4),
    STEP(COS, NEVER, 1, 0), STEP(SIN, NEVER, 1, 0), STEP(MUL, PRODUCT, 2, 1, 6),
    STEP(MUL, PRODUCT, 2, 1, 5), STEP(MUL, PRODUCT, 2, 2, 8), STEP(MUL, PRODUCT, 2, 2, 6),
    STEP(MUL, PRODUCT, 2, 3, 9), STEP(NEG, PRODUCT, 1, 11), STEP(MUL, PRODUCT, 2, 4, 10),
    STEP(SUB, DIFFERENCE, 2, 12, 13), STEP(MUL, PRODUCT, 2, 3, 10), STEP(NEG, PRODUCT, 1, 15),
    STEP(MUL, PRODUCT, 2, 3, 7), STEP(MUL, PRODUCT, 2, 4, 5), STEP(SUB, DIFFERENCE, 2, 18, 17),
};

static const opmint_formula_step steps_softplus[] = {
    LEAF(INPUT, 0), CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(LT, NEVER, 2, 1, 0),
    STEP(WHERE, NEVER, 3, 2, 0, 1), STEP(NEG, PRODUCT, 1, 0), STEP(WHERE, NEVER, 3, 2, 4, 0),
    STEP(EXP, NEVER, 1, 5), STEP(LOG1P, NEVER, 1, 6), STEP(ADD, SUM, 2, 3, 7),
};

static const opmint_formula_step steps_softplus_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(LT, NEVER, 2, 3, 0), STEP(NEG, PRODUCT, 1, 0), STEP(WHERE, NEVER, 3, 4, 5, 0),
    STEP(EXP, NEVER, 1, 6), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), STEP(WHERE, NEVER, 3, 4, 9, 8),
    STEP(MUL, PRODUCT, 2, 7, 10), STEP(ADD, SUM, 2, 7, 8), STEP(DIV, QUOTIENT, 2, 11, 12),
    STEP(MUL, PRODUCT, 2, 10, 11), STEP(MUL, PRODUCT, 2, 11, 13), STEP(SUB, DIFFERENCE, 2, 14, 15),
    STEP(DIV, QUOTIENT, 2, 16, 12), STEP(MUL, PRODUCT, 2, 1, 17), STEP(MUL, PRODUCT, 2, 2, 18),
    STEP(MUL, PRODUCT, 2, 2, 13), STEP(WHERE, NEVER, 3, 4, 2, 3), STEP(ADD, SUM, 2, 20, 21),
};

static const opmint_formula_step steps_softplus_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 0}}),
    STEP(LT, NEVER, 2, 2, 0), STEP(NEG, PRODUCT, 1, 0), STEP(WHERE, NEVER, 3, 3, 4, 0),
    STEP(EXP, NEVER, 1, 5), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), STEP(WHERE, NEVER, 3, 3, 8, 7),
    STEP(MUL, PRODUCT, 2, 6, 9), STEP(ADD, SUM, 2, 6, 7), STEP(DIV, QUOTIENT, 2, 10, 11),
    STEP(MUL, PRODUCT, 2, 1, 12), STEP(WHERE, NEVER, 3, 3, 1, 2), STEP(ADD, SUM, 2, 13, 14),
};

static const opmint_formula_step steps_softplus_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4),
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(LT, NEVER, 2, 5, 0), STEP(NEG, PRODUCT, 1, 0),
    STEP(WHERE, NEVER, 3, 6, 7, 0), STEP(EXP, NEVER, 1, 8), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), STEP(WHERE, NEVER, 3, 6, 11, 10),
    STEP(MUL, PRODUCT, 2, 9, 12), STEP(ADD, SUM, 2, 9, 10), STEP(DIV, QUOTIENT, 2, 13, 14),
    STEP(MUL, PRODUCT, 2, 12, 13), STEP(MUL, PRODUCT, 2, 13, 15), STEP(SUB, DIFFERENCE, 2, 16, 17),
    STEP(DIV, QUOTIENT, 2, 18, 14), STEP(MUL, PRODUCT, 2, 1, 19), STEP(MUL, PRODUCT, 2, 12, 16),
    STEP(MUL, PRODUCT, 2, 15, 16), STEP(MUL, PRODUCT, 2, 13, 19), STEP(ADD, SUM, 2, 22, 23),
    STEP(SUB, DIFFERENCE, 2, 21, 24), STEP(SUB, DIFFERENCE, 2, 25, 23),
    STEP(DIV, QUOTIENT, 2, 26, 14), STEP(MUL, PRODUCT, 2, 1, 27), STEP(MUL, PRODUCT, 2, 2, 28),
    STEP(MUL, PRODUCT, 2, 2, 19), STEP(MUL, PRODUCT, 2, 3, 29), STEP(MUL, PRODUCT, 2, 4, 30),
    STEP(ADD, SUM, 2, 31, 32), STEP(MUL, PRODUCT, 2, 3, 30), STEP(MUL, PRODUCT, 2, 3, 20),
    STEP(MUL, PRODUCT, 2, 4, 15), STEP(ADD, SUM, 2, 35, 36), STEP(WHERE, NEVER, 3, 6, 4, 5),
    STEP(ADD, SUM, 2, 37, 38),
};

static const opmint_formula_step steps_sqrt[] = {
    LEAF(INPUT, 0), STEP(SQRT, NEVER, 1, 0),
};

static const opmint_formula_step steps_sqrt_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), STEP(SQRT, NEVER, 1, 0),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), STEP(DIV, QUOTIENT, 2, 4, 3),
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(LT, NEVER, 2, 1, 6), STEP(LT, NEVER, 2, 6, 1),
    STEP(OR, NEVER, 2, 7, 8), STEP(LT, NEVER, 2, 2, 6), STEP(LT, NEVER, 2, 6, 2),
    STEP(OR, NEVER, 2, 10, 11), STEP(AND, NEVER, 2, 9, 12), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    STEP(WHERE, NEVER, 3, 13, 14, 6), STEP(MUL, PRODUCT, 2, 5, 15), STEP(MUL, PRODUCT, 2, 5, 16),
    STEP(NEG, PRODUCT, 1, 17), STEP(DIV, QUOTIENT, 2, 18, 3), STEP(MUL, PRODUCT, 2, 1, 19),
    STEP(MUL, PRODUCT, 2, 2, 20), STEP(MUL, PRODUCT, 2, 2, 5),
};

static const opmint_formula_step steps_sqrt_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(SQRT, NEVER, 1, 0),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), STEP(DIV, QUOTIENT, 2, 3, 2),
    STEP(MUL, PRODUCT, 2, 1, 4),
};

static const opmint_formula_step steps_sqrt_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4),
    STEP(SQRT, NEVER, 1, 0), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    STEP(DIV, QUOTIENT, 2, 6, 5), CONSTANT({OPMINT_INT64, {.int64 = 0}}), STEP(LT, NEVER, 2, 2, 8),
    STEP(LT, NEVER, 2, 8, 2), STEP(OR, NEVER, 2, 9, 10), STEP(LT, NEVER, 2, 3, 8),
    STEP(LT, NEVER, 2, 8, 3), STEP(OR, NEVER, 2, 12, 13), STEP(AND, NEVER, 2, 11, 14),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(WHERE, NEVER, 3, 15, 16, 8),
    STEP(MUL, PRODUCT, 2, 7, 17), STEP(LT, NEVER, 2, 4, 8), STEP(LT, NEVER, 2, 8, 4),
    STEP(OR, NEVER, 2, 19, 20), STEP(AND, NEVER, 2, 11, 21), STEP(WHERE, NEVER, 3, 22, 16, 8),
    STEP(MUL, PRODUCT, 2, 7, 23), STEP(LT, NEVER, 2, 1, 8), STEP(LT, NEVER, 2, 8, 1),
    STEP(OR, NEVER, 2, 25, 26), STEP(AND, NEVER, 2, 11, 27), STEP(AND, NEVER, 2, 14, 28),
    STEP(WHERE, NEVER, 3, 29, 16, 8), STEP(MUL, PRODUCT, 2, 7, 30), STEP(AND, NEVER, 2, 14, 27),
    STEP(WHERE, NEVER, 3, 32, 16, 8), STEP(MUL, PRODUCT, 2, 7, 33), STEP(MUL, PRODUCT, 2, 7, 18),
    STEP(MUL, PRODUCT, 2, 7, 24), STEP(MUL, PRODUCT, 2, 7, 31), STEP(MUL, PRODUCT, 2, 7, 34),
    STEP(NEG, PRODUCT, 1, 35), STEP(NEG, PRODUCT, 1, 36), STEP(NEG, PRODUCT, 1, 37),
    STEP(NEG, PRODUCT, 1, 38), STEP(DIV, QUOTIENT, 2, 39, 5), STEP(DIV, QUOTIENT, 2, 40, 5),
    STEP(DIV, QUOTIENT, 2, 41, 5), STEP(DIV, QUOTIENT, 2, 42, 5), STEP(MUL, PRODUCT, 2, 1, 46),
    STEP(MUL, PRODUCT, 2, 7, 45), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    STEP(MUL, PRODUCT, 2, 48, 49), STEP(NEG, PRODUCT, 1, 50), STEP(SUB, DIFFERENCE, 2, 51, 48),
    STEP(DIV, QUOTIENT, 2, 52, 5), STEP(MUL, PRODUCT, 2, 1, 53), STEP(MUL, PRODUCT, 2, 2, 54),
    STEP(MUL, PRODUCT, 2, 2, 43), STEP(MUL, PRODUCT, 2, 2, 44), STEP(MUL, PRODUCT, 2, 3, 55),
    STEP(MUL, PRODUCT, 2, 4, 57), STEP(ADD, SUM, 2, 58, 59), STEP(MUL, PRODUCT, 2, 3, 56),
    STEP(MUL, PRODUCT, 2, 3, 47), STEP(MUL, PRODUCT, 2, 4, 7), STEP(ADD, SUM, 2, 62, 63),
};

static const opmint_formula_step steps_subtract[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), STEP(SUB, DIFFERENCE, 2, 0, 1),
};

static const opmint_formula_step steps_subtract_double_grad[] = {
    LEAF(INPUT, 2), LEAF(INPUT, 3), STEP(SUB, DIFFERENCE, 2, 0, 1),
};

static const opmint_formula_step steps_subtract_grad[] = {
    LEAF(INPUT, 2), STEP(NEG, PRODUCT, 1, 0),
};

static const opmint_formula_step steps_tanh[] = {
    LEAF(INPUT, 0), STEP(TANH, NEVER, 1, 0),
};

static const opmint_formula_step steps_tanh_double_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    STEP(MUL, PRODUCT, 2, 0, 0), STEP(SUB, DIFFERENCE, 2, 3, 4),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), STEP(MUL, PRODUCT, 2, 0, 6),
    STEP(MUL, PRODUCT, 2, 1, 7), STEP(MUL, PRODUCT, 2, 2, 8), STEP(NEG, PRODUCT, 1, 9),
    STEP(MUL, PRODUCT, 2, 2, 5),
};

static const opmint_formula_step steps_tanh_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    STEP(MUL, PRODUCT, 2, 0, 0), STEP(SUB, DIFFERENCE, 2, 2, 3), STEP(MUL, PRODUCT, 2, 1, 4),
};

static const opmint_formula_step steps_tanh_triple_grad[] = {
    LEAF(INPUT, 0), LEAF(INPUT, 1), LEAF(INPUT, 2), LEAF(INPUT, 3), LEAF(INPUT, 4),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), STEP(MUL, PRODUCT, 2, 0, 0),
    STEP(SUB, DIFFERENCE, 2, 5, 6), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    STEP(MUL, PRODUCT, 2, 0, 8), STEP(MUL, PRODUCT, 2, 1, 9), STEP(MUL, PRODUCT, 2, 1, 8),
    STEP(MUL, PRODUCT, 2, 2, 11), STEP(MUL, PRODUCT, 2, 2, 9), STEP(MUL, PRODUCT, 2, 3, 12),
    STEP(NEG, PRODUCT, 1, 14), STEP(MUL, PRODUCT, 2, 4, 13), STEP(SUB, DIFFERENCE, 2, 15, 16),
    STEP(MUL, PRODUCT, 2, 3, 13), STEP(NEG, PRODUCT, 1, 18), STEP(MUL, PRODUCT, 2, 3, 10),
    STEP(MUL, PRODUCT, 2, 4, 7), STEP(SUB, DIFFERENCE, 2, 21, 20),
};

const opmint_formula opmint_formulas__by_op[] = {
    [0] = {steps_abs, 2, {1}},
    [1] = {steps_abs_double_grad, 7, {3, 6}},
    [2] = {steps_abs_grad, 7, {6}},
    [3] = {steps_abs_triple_grad, 7, {3, 3, 6}},
    [4] = {steps_add, 3, {2}},
    [5] = {steps_add_double_grad, 3, {2}},
    [6] = {steps_add_grad, 1, {0, 0}},
    [7] = {steps_add_triple_grad, 1, {0, 0}},
    [15] = {steps_cos, 2, {1}},
    [16] = {steps_cos_double_grad, 10, {7, 9}},
    [17] = {steps_cos_grad, 5, {4}},
    [18] = {steps_cos_triple_grad, 20, {13, 15, 19}},
    [19] = {steps_divide, 3, {2}},
    [20] = {steps_divide_double_grad, 48, {34, 44, 47}},
    [21] = {steps_divide_grad, 15, {11, 14}},
    [23] = {steps_exp, 2, {1}},
    [24] = {steps_exp_double_grad, 5, {3, 4}},
    [25] = {steps_exp_grad, 3, {2}},
    [32] = {steps_gelu, 9, {8}},
    [33] = {steps_gelu_double_grad, 35, {33, 34}},
    [34] = {steps_gelu_grad, 21, {20}},
    [35] = {steps_gelu_triple_grad, 57, {52, 53, 56}},
    [38] = {steps_isfinite, 4, {3}},
    [39] = {steps_isinf, 4, {3}},
    [40] = {steps_isnan, 2, {1}},
    [43] = {steps_log, 2, {1}},
    [44] = {steps_log_double_grad, 15, {13, 14}},
    [45] = {steps_log_grad, 3, {2}},
    [46] = {steps_log_triple_grad, 48, {40, 44, 47}},
    [47] = {steps_logical_and, 6, {5}},
    [48] = {steps_logical_not, 3, {2}},
    [49] = {steps_logical_or, 6, {5}},
    [50] = {steps_maximum, 3, {2}},
    [51] = {steps_maximum_double_grad, 6, {5}},
    [52] = {steps_maximum_grad, 7, {5, 6}},
    [53] = {steps_minimum, 3, {2}},
    [54] = {steps_minimum_double_grad, 6, {5}},
    [55] = {steps_minimum_grad, 7, {5, 6}},
    [56] = {steps_multiply, 3, {2}},
    [57] = {steps_multiply_double_grad, 10, {5, 6, 9}},
    [58] = {steps_multiply_grad, 5, {3, 4}},
    [59] = {steps_multiply_triple_grad, 19, {8, 9, 12, 15, 18}},
    [61] = {steps_relu, 3, {2}},
    [62] = {steps_relu_double_grad, 5, {2, 4}},
    [63] = {steps_relu_grad, 5, {4}},
    [64] = {steps_relu_triple_grad, 5, {2, 2, 4}},
    [65] = {steps_scale, 9, {8}},
    [67] = {steps_sigmoid, 2, {1}},
    [68] = {steps_sigmoid_double_grad, 10, {8, 9}},
    [69] = {steps_sigmoid_grad, 6, {5}},
    [70] = {steps_sigmoid_triple_grad, 21, {16, 17, 20}},
    [71] = {steps_silu, 5, {4}},
    [72] = {steps_silu_double_grad, 23, {17, 22}},
    [73] = {steps_silu_grad, 14, {13}},
    [74] = {steps_sin, 2, {1}},
    [75] = {steps_sin_double_grad, 9, {7, 8}},
    [76] = {steps_sin_grad, 4, {3}},
    [77] = {steps_sin_triple_grad, 20, {14, 16, 19}},
    [78] = {steps_softplus, 9, {8}},
    [79] = {steps_softplus_double_grad, 23, {19, 22}},
    [80] = {steps_softplus_grad, 16, {15}},
    [81] = {steps_softplus_triple_grad, 40, {33, 34, 39}},
    [82] = {steps_sqrt, 2, {1}},
    [83] = {steps_sqrt_double_grad, 23, {21, 22}},
    [84] = {steps_sqrt_grad, 6, {5}},
    [85] = {steps_sqrt_triple_grad, 65, {60, 61, 64}},
    [86] = {steps_subtract, 3, {2}},
    [87] = {steps_subtract_double_grad, 3, {2}},
    [88] = {steps_subtract_grad, 2, {0, 1}},
    [92] = {steps_tanh, 2, {1}},
    [93] = {steps_tanh_double_grad, 12, {10, 11}},
    [94] = {steps_tanh_grad, 6, {5}},
    [95] = {steps_tanh_triple_grad, 23, {17, 19, 22}},
    [99] = {.steps = NULL},
};
