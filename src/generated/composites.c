// Generated from the YAML files by codegen/. Do not edit.
// Each formula op as a sequence of other ops. Operands are the numbers of earlier steps.
#include <math.h>

#include "runtime/plugins/hooks.h"

#define CONSTANT(...) {OPMINT_STEP_CONSTANT, .constant = __VA_ARGS__}
#define INPUT(index) {OPMINT_STEP_INPUT, .position = (index)}
#define ATTRIBUTE(index) {OPMINT_STEP_ATTRIBUTE, .position = (index)}
#define OUTPUT(index, value) {OPMINT_STEP_OUTPUT, .position = (index), .operand_count = 1, .operands = {value}}
#define INDEX() {.kind = OPMINT_STEP_INDEX}
#define COUNT() {.kind = OPMINT_STEP_COUNT}
#define OPERANDS(rule, count, ...) \
    .absence = OPMINT_ABSENT_##rule, .operand_count = (count), .operands = {__VA_ARGS__}
#define CHOICE(...) {OPMINT_STEP_CHOICE, OPERANDS(__VA_ARGS__)}
#define CALL(name, ...) {OPMINT_STEP_CALL, .op = &OP_##name, OPERANDS(__VA_ARGS__)}
#define REDUCE(name, ...) {OPMINT_STEP_REDUCE, .op = &OP_##name, OPERANDS(__VA_ARGS__)}
#define CALL_ON(type, name, ...) {OPMINT_STEP_CALL, .op = &OP_##name, .dtype = (type), OPERANDS(__VA_ARGS__)}
#define TO_NUMBER_ON(type, name, ...) \
    {OPMINT_STEP_TO_NUMBER, .op = &OP_##name, .dtype = (type), OPERANDS(__VA_ARGS__)}

extern const opmint_op opmint__abs;
#define OP_abs opmint__abs
extern const opmint_op opmint__add;
#define OP_add opmint__add
extern const opmint_op opmint__cast;
#define OP_cast opmint__cast
extern const opmint_op opmint__cos;
#define OP_cos opmint__cos
extern const opmint_op opmint__divide;
#define OP_divide opmint__divide
extern const opmint_op opmint__elementwise_pow;
#define OP_elementwise_pow opmint__elementwise_pow
extern const opmint_op opmint__equal;
#define OP_equal opmint__equal
extern const opmint_op opmint__erf;
#define OP_erf opmint__erf
extern const opmint_op opmint__erfc;
#define OP_erfc opmint__erfc
extern const opmint_op opmint__exp;
#define OP_exp opmint__exp
extern const opmint_op opmint__expand;
#define OP_expand opmint__expand
extern const opmint_op opmint__expm1;
#define OP_expm1 opmint__expm1
extern const opmint_op opmint__floor;
#define OP_floor opmint__floor
extern const opmint_op opmint__less_equal;
#define OP_less_equal opmint__less_equal
extern const opmint_op opmint__less_than;
#define OP_less_than opmint__less_than
extern const opmint_op opmint__log;
#define OP_log opmint__log
extern const opmint_op opmint__log1p;
#define OP_log1p opmint__log1p
extern const opmint_op opmint__logical_and;
#define OP_logical_and opmint__logical_and
extern const opmint_op opmint__logical_or;
#define OP_logical_or opmint__logical_or
extern const opmint_op opmint__max;
#define OP_max opmint__max
extern const opmint_op opmint__maximum;
#define OP_maximum opmint__maximum
extern const opmint_op opmint__min;
#define OP_min opmint__min
extern const opmint_op opmint__minimum;
#define OP_minimum opmint__minimum
extern const opmint_op opmint__multiply;
#define OP_multiply opmint__multiply
extern const opmint_op opmint__not_equal;
#define OP_not_equal opmint__not_equal
extern const opmint_op opmint__pow;
#define OP_pow opmint__pow
extern const opmint_op opmint__scale;
#define OP_scale opmint__scale
extern const opmint_op opmint__sigmoid;
#define OP_sigmoid opmint__sigmoid
extern const opmint_op opmint__sin;
#define OP_sin opmint__sin
extern const opmint_op opmint__sqrt;
#define OP_sqrt opmint__sqrt
extern const opmint_op opmint__subtract;
#define OP_subtract opmint__subtract
extern const opmint_op opmint__sum;
#define OP_sum opmint__sum
extern const opmint_op opmint__tanh;
#define OP_tanh opmint__tanh
extern const opmint_op opmint__where;
#define OP_where opmint__where

static const opmint_step steps_abs[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(abs, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__abs = {steps_abs, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_abs_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(0), CALL(not_equal, NEVER, 2, 3, 0), INPUT(2),
    CALL(less_than, NEVER, 2, 0, 3), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 3, 0), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(where, NEVER, 3, 8, 9, 3), CALL(where, NEVER, 3, 6, 7, 10),
    CALL(multiply, PRODUCT, 2, 5, 11), CALL(where, NEVER, 3, 4, 12, 0), OUTPUT(1, 13),
};
const opmint_composite opmint_composite__abs_double_grad = {steps_abs_double_grad, 15, true, false, &opmint_composite_hooks};

static const opmint_step steps_abs_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 0), INPUT(1), CALL(less_than, NEVER, 2, 0, 2),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 2, 0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(where, NEVER, 3, 7, 8, 2),
    CALL(where, NEVER, 3, 5, 6, 9), CALL(multiply, PRODUCT, 2, 4, 10),
    CALL(where, NEVER, 3, 3, 11, 0), OUTPUT(0, 12),
};
const opmint_composite opmint_composite__abs_grad = {steps_abs_grad, 14, true, false, &opmint_composite_hooks};

static const opmint_step steps_abs_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), OUTPUT(1, 0), INPUT(0), CALL(not_equal, NEVER, 2, 4, 0), INPUT(4),
    CALL(less_than, NEVER, 2, 0, 4), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 4, 0), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(where, NEVER, 3, 9, 10, 4), CALL(where, NEVER, 3, 7, 8, 11),
    CALL(multiply, PRODUCT, 2, 6, 12), CALL(where, NEVER, 3, 5, 13, 0), OUTPUT(2, 14),
};
const opmint_composite opmint_composite__abs_triple_grad = {steps_abs_triple_grad, 16, true, false, &opmint_composite_hooks};

static const opmint_step steps_adamw[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(5),
    CONSTANT({OPMINT_FLOAT64, {.float64 = NAN}}), CHOICE(DEFAULT, 2, 2, 3),
    CALL(not_equal, NEVER, 2, 4, 4), INPUT(0), CALL(where, NEVER, 3, 5, 6, 4), INPUT(2),
    ATTRIBUTE(11), CALL(scale, PRODUCT, 3, 8, 9, 1), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 10, 11, 12),
    CALL(multiply, PRODUCT, 2, 7, 13), INPUT(3), ATTRIBUTE(8), CALL(scale, PRODUCT, 3, 15, 16, 1),
    INPUT(1), CALL(scale, NEVER, 3, 16, 11, 12), CALL(multiply, PRODUCT, 2, 18, 19),
    CALL(add, SUM, 2, 17, 20), ATTRIBUTE(6), CALL(scale, NEVER, 3, 22, 11, 12),
    CALL(divide, QUOTIENT, 2, 12, 23), CALL(multiply, PRODUCT, 2, 21, 24), INPUT(4), ATTRIBUTE(9),
    CALL(scale, PRODUCT, 3, 26, 27, 1), CALL(scale, NEVER, 3, 27, 11, 12),
    CALL(multiply, PRODUCT, 2, 18, 29), CALL(multiply, PRODUCT, 2, 18, 30),
    CALL(add, SUM, 2, 28, 31), ATTRIBUTE(7), CALL(scale, NEVER, 3, 33, 11, 12),
    CALL(divide, QUOTIENT, 2, 12, 34), CALL(multiply, PRODUCT, 2, 32, 35), CALL(sqrt, NEVER, 1, 36),
    ATTRIBUTE(10), CALL(scale, NEVER, 3, 37, 12, 38), CALL(divide, QUOTIENT, 2, 25, 39),
    CALL(multiply, PRODUCT, 2, 8, 40), CALL(subtract, DIFFERENCE, 2, 14, 41), OUTPUT(0, 42),
    OUTPUT(1, 21), OUTPUT(2, 32), OUTPUT(3, 42),
};
const opmint_composite opmint_composite__adamw = {steps_adamw, 47, true, false, &opmint_composite_hooks};

static const opmint_step steps_add[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(add, SUM, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__add = {steps_add, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_add_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(3), CALL(add, SUM, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__add_double_grad = {steps_add_double_grad, 6, true, false, &opmint_composite_hooks};

static const opmint_step steps_add_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    OUTPUT(0, 2), OUTPUT(1, 2),
};
const opmint_composite opmint_composite__add_grad = {steps_add_grad, 5, true, false, &opmint_composite_hooks};

static const opmint_step steps_add_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    OUTPUT(0, 2), OUTPUT(1, 2),
};
const opmint_composite opmint_composite__add_triple_grad = {steps_add_triple_grad, 5, true, false, &opmint_composite_hooks};

static const opmint_step steps_clip[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    ATTRIBUTE(1), INPUT(0), CALL(less_equal, NEVER, 2, 2, 3), ATTRIBUTE(2),
    CALL(less_equal, NEVER, 2, 3, 5), CALL(maximum, NEVER, 2, 3, 2), CALL(minimum, NEVER, 2, 7, 5),
    CALL(where, NEVER, 3, 6, 3, 8), CALL(where, NEVER, 3, 4, 9, 8), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__clip = {steps_clip, 12, false, false, &opmint_composite_hooks};

static const opmint_step steps_clip_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), ATTRIBUTE(3), INPUT(0), CALL(less_equal, NEVER, 2, 3, 4), ATTRIBUTE(4),
    CALL(less_equal, NEVER, 2, 4, 6), INPUT(2), CALL(where, NEVER, 3, 7, 8, 0),
    CALL(where, NEVER, 3, 5, 9, 0), OUTPUT(1, 10),
};
const opmint_composite opmint_composite__clip_double_grad = {steps_clip_double_grad, 12, true, false, &opmint_composite_hooks};

static const opmint_step steps_clip_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    ATTRIBUTE(2), INPUT(0), CALL(less_equal, NEVER, 2, 2, 3), ATTRIBUTE(3),
    CALL(less_equal, NEVER, 2, 3, 5), INPUT(1), CALL(where, NEVER, 3, 6, 7, 0),
    CALL(where, NEVER, 3, 4, 8, 0), OUTPUT(0, 9),
};
const opmint_composite opmint_composite__clip_grad = {steps_clip_grad, 11, true, false, &opmint_composite_hooks};

static const opmint_step steps_cos[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(cos, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__cos = {steps_cos, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_cos_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(cos, NEVER, 1, 4), CALL(multiply, PRODUCT, 2, 3, 5),
    CALL(multiply, PRODUCT, 2, 2, 6), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 7, 8, 1), OUTPUT(0, 9), CALL(sin, NEVER, 1, 4),
    CALL(multiply, PRODUCT, 2, 2, 11), CALL(scale, PRODUCT, 3, 12, 8, 1), OUTPUT(1, 13),
};
const opmint_composite opmint_composite__cos_double_grad = {steps_cos_double_grad, 15, true, false, &opmint_composite_hooks};

static const opmint_step steps_cos_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(sin, NEVER, 1, 3), CALL(multiply, PRODUCT, 2, 2, 4),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 5, 6, 1), OUTPUT(0, 7),
};
const opmint_composite opmint_composite__cos_grad = {steps_cos_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_cos_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), INPUT(0), CALL(sin, NEVER, 1, 5), CALL(multiply, PRODUCT, 2, 4, 6),
    CALL(multiply, PRODUCT, 2, 3, 7), CALL(multiply, PRODUCT, 2, 2, 8), INPUT(4),
    CALL(cos, NEVER, 1, 5), CALL(multiply, PRODUCT, 2, 3, 11), CALL(multiply, PRODUCT, 2, 10, 12),
    CALL(subtract, DIFFERENCE, 2, 9, 13), OUTPUT(0, 14), CALL(multiply, PRODUCT, 2, 2, 12),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 16, 17, 1), OUTPUT(1, 18),
    CALL(multiply, PRODUCT, 2, 4, 11), CALL(multiply, PRODUCT, 2, 2, 20),
    CALL(scale, PRODUCT, 3, 21, 17, 1), CALL(multiply, PRODUCT, 2, 10, 6),
    CALL(subtract, DIFFERENCE, 2, 22, 23), OUTPUT(2, 24),
};
const opmint_composite opmint_composite__cos_triple_grad = {steps_cos_triple_grad, 26, true, false, &opmint_composite_hooks};

static const opmint_step steps_cross_entropy[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    ATTRIBUTE(2), CALL_ON(OPMINT_INT64, equal, NEVER, 2, 2, 3),
    CALL_ON(OPMINT_INT64, less_equal, NEVER, 2, 0, 2), COUNT(),
    CALL_ON(OPMINT_INT64, less_than, NEVER, 2, 2, 6), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = NAN}}), CALL(where, NEVER, 3, 7, 8, 9),
    CALL(where, NEVER, 3, 5, 10, 9), INPUT(0), REDUCE(max, NEVER, 1, 12), INDEX(),
    CALL_ON(OPMINT_INT64, equal, NEVER, 2, 14, 2), CALL(where, NEVER, 3, 15, 12, 0),
    REDUCE(sum, PRODUCT, 1, 16), CALL(subtract, DIFFERENCE, 2, 13, 17),
    CALL(subtract, DIFFERENCE, 2, 12, 13), CALL(exp, NEVER, 1, 19), REDUCE(sum, PRODUCT, 1, 20),
    CALL(log, NEVER, 1, 21), CALL(add, SUM, 2, 18, 22), CALL(multiply, PRODUCT, 2, 11, 23),
    CALL(where, NEVER, 3, 4, 0, 24), OUTPUT(0, 25),
};
const opmint_composite opmint_composite__cross_entropy = {steps_cross_entropy, 27, true, true, &opmint_composite_hooks};

static const opmint_step steps_cross_entropy_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    ATTRIBUTE(4), CALL_ON(OPMINT_INT64, equal, NEVER, 2, 2, 3), INPUT(3), INPUT(0),
    REDUCE(max, NEVER, 1, 6), CALL(subtract, DIFFERENCE, 2, 6, 7), CALL(exp, NEVER, 1, 8), INPUT(2),
    CALL_ON(OPMINT_INT64, less_equal, NEVER, 2, 0, 2), COUNT(),
    CALL_ON(OPMINT_INT64, less_than, NEVER, 2, 2, 12), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = NAN}}), CALL(where, NEVER, 3, 13, 14, 15),
    CALL(where, NEVER, 3, 11, 16, 15), REDUCE(sum, PRODUCT, 1, 9),
    CALL(divide, QUOTIENT, 2, 17, 18), CALL(multiply, PRODUCT, 2, 10, 19),
    CALL(multiply, PRODUCT, 2, 9, 20), CALL(multiply, PRODUCT, 2, 5, 21),
    CALL(multiply, PRODUCT, 2, 5, 9), REDUCE(sum, PRODUCT, 1, 23),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 19, 25, 1),
    CALL(divide, QUOTIENT, 2, 26, 18), CALL(multiply, PRODUCT, 2, 10, 27),
    CALL(multiply, PRODUCT, 2, 24, 28), CALL(multiply, PRODUCT, 2, 9, 29),
    CALL(add, SUM, 2, 22, 30), CALL(where, NEVER, 3, 4, 0, 31), OUTPUT(0, 32),
    CALL(multiply, PRODUCT, 2, 19, 24), INDEX(), CALL_ON(OPMINT_INT64, equal, NEVER, 2, 35, 2),
    CALL(where, NEVER, 3, 36, 5, 0), REDUCE(sum, PRODUCT, 1, 37),
    CALL(multiply, PRODUCT, 2, 17, 38), CALL(subtract, DIFFERENCE, 2, 34, 39),
    CALL(where, NEVER, 3, 4, 0, 40), OUTPUT(1, 41),
};
const opmint_composite opmint_composite__cross_entropy_double_grad = {steps_cross_entropy_double_grad, 43, true, true, &opmint_composite_hooks};

static const opmint_step steps_cross_entropy_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    ATTRIBUTE(3), CALL_ON(OPMINT_INT64, equal, NEVER, 2, 2, 3), INPUT(0), REDUCE(max, NEVER, 1, 5),
    CALL(subtract, DIFFERENCE, 2, 5, 6), CALL(exp, NEVER, 1, 7), INPUT(2),
    CALL_ON(OPMINT_INT64, less_equal, NEVER, 2, 0, 2), COUNT(),
    CALL_ON(OPMINT_INT64, less_than, NEVER, 2, 2, 11), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = NAN}}), CALL(where, NEVER, 3, 12, 13, 14),
    CALL(where, NEVER, 3, 10, 15, 14), REDUCE(sum, PRODUCT, 1, 8),
    CALL(divide, QUOTIENT, 2, 16, 17), CALL(multiply, PRODUCT, 2, 9, 18),
    CALL(multiply, PRODUCT, 2, 8, 19), CALL(where, NEVER, 3, 4, 0, 20), INDEX(),
    CALL_ON(OPMINT_INT64, equal, NEVER, 2, 22, 2), CALL(multiply, PRODUCT, 2, 9, 16),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 24, 25, 1),
    CALL(where, NEVER, 3, 4, 0, 26), CALL(where, NEVER, 3, 23, 27, 0), CALL(add, SUM, 2, 21, 28),
    OUTPUT(0, 29),
};
const opmint_composite opmint_composite__cross_entropy_grad = {steps_cross_entropy_grad, 31, true, true, &opmint_composite_hooks};

static const opmint_step steps_divide[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(divide, QUOTIENT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__divide = {steps_divide, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_divide_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(4),
    INPUT(2), CALL(less_than, NEVER, 2, 2, 0), CALL(less_than, NEVER, 2, 3, 0),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 0, 3),
    CALL(where, NEVER, 3, 7, 6, 0), CALL(where, NEVER, 3, 5, 6, 8), CALL(less_than, NEVER, 2, 0, 2),
    CALL(where, NEVER, 3, 10, 9, 0), CALL(where, NEVER, 3, 4, 9, 11),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 12, 13, 1), INPUT(1),
    CALL(divide, QUOTIENT, 2, 14, 15), CALL(divide, QUOTIENT, 2, 16, 15),
    CALL(multiply, PRODUCT, 2, 3, 17), CALL(multiply, PRODUCT, 2, 2, 18), OUTPUT(0, 19), INPUT(3),
    CALL(less_than, NEVER, 2, 21, 0), CALL(less_than, NEVER, 2, 0, 21),
    CALL(where, NEVER, 3, 23, 6, 0), CALL(where, NEVER, 3, 22, 6, 24),
    CALL(multiply, PRODUCT, 2, 3, 25), CALL(divide, QUOTIENT, 2, 26, 15),
    CALL(scale, PRODUCT, 3, 27, 13, 1), CALL(divide, QUOTIENT, 2, 28, 15),
    CALL(multiply, PRODUCT, 2, 21, 29), INPUT(0), CALL(multiply, PRODUCT, 2, 31, 12),
    CALL(divide, QUOTIENT, 2, 32, 15), CALL(scale, PRODUCT, 3, 33, 13, 1),
    CALL(divide, QUOTIENT, 2, 34, 15), CONSTANT({OPMINT_INT64, {.int64 = -2}}),
    CALL(scale, PRODUCT, 3, 35, 36, 1), CALL(divide, QUOTIENT, 2, 37, 15),
    CALL(multiply, PRODUCT, 2, 3, 38), CALL(multiply, PRODUCT, 2, 2, 39), CALL(add, SUM, 2, 30, 40),
    OUTPUT(1, 41), CALL(divide, QUOTIENT, 2, 21, 15), CALL(where, NEVER, 3, 10, 6, 0),
    CALL(where, NEVER, 3, 4, 6, 44), CALL(multiply, PRODUCT, 2, 31, 45),
    CALL(divide, QUOTIENT, 2, 46, 15), CALL(scale, PRODUCT, 3, 47, 13, 1),
    CALL(divide, QUOTIENT, 2, 48, 15), CALL(multiply, PRODUCT, 2, 2, 49), CALL(add, SUM, 2, 43, 50),
    OUTPUT(2, 51),
};
const opmint_composite opmint_composite__divide_double_grad = {steps_divide_double_grad, 53, true, false, &opmint_composite_hooks};

static const opmint_step steps_divide_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(1), CALL(divide, QUOTIENT, 2, 2, 3), OUTPUT(0, 4), INPUT(0),
    CALL(less_than, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 9, 8, 0),
    CALL(where, NEVER, 3, 7, 8, 10), CALL(multiply, PRODUCT, 2, 6, 11),
    CALL(divide, QUOTIENT, 2, 12, 3), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 13, 14, 1), CALL(divide, QUOTIENT, 2, 15, 3),
    CALL(multiply, PRODUCT, 2, 2, 16), OUTPUT(1, 17),
};
const opmint_composite opmint_composite__divide_grad = {steps_divide_grad, 19, true, false, &opmint_composite_hooks};

static const opmint_step steps_elementwise_pow[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(elementwise_pow, NEVER, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__elementwise_pow = {steps_elementwise_pow, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_elementwise_pow_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    CALL(not_equal, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, NEVER, 3, 2, 4, 5),
    CALL(not_equal, NEVER, 2, 6, 0), INPUT(3), INPUT(2), CALL(abs, NEVER, 1, 2),
    CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}), CALL(equal, NEVER, 2, 10, 11), INPUT(0),
    CALL(elementwise_pow, NEVER, 2, 13, 6), CALL(equal, NEVER, 2, 14, 0),
    CALL(where, NEVER, 3, 15, 4, 2), CALL(where, NEVER, 3, 12, 16, 2),
    CALL(less_than, NEVER, 2, 9, 0), CALL(less_than, NEVER, 2, 8, 0),
    CALL(less_than, NEVER, 2, 0, 8), CALL(where, NEVER, 3, 20, 4, 0),
    CALL(where, NEVER, 3, 19, 4, 21), CALL(less_than, NEVER, 2, 0, 9),
    CALL(where, NEVER, 3, 23, 22, 0), CALL(where, NEVER, 3, 18, 22, 24),
    CALL(scale, NEVER, 3, 6, 4, 5), CALL(elementwise_pow, NEVER, 2, 13, 26),
    CALL(less_than, NEVER, 2, 0, 27), CALL(less_than, NEVER, 2, 27, 0),
    CALL(where, NEVER, 3, 29, 5, 27), CALL(where, NEVER, 3, 28, 4, 30),
    CALL(where, NEVER, 3, 20, 27, 31), CALL(where, NEVER, 3, 19, 27, 32),
    CALL(where, NEVER, 3, 23, 33, 31), CALL(where, NEVER, 3, 18, 33, 34),
    CALL(multiply, PRODUCT, 2, 25, 35), CALL(abs, NEVER, 1, 6), CALL(equal, NEVER, 2, 37, 11),
    CALL(equal, NEVER, 2, 27, 0), CALL(where, NEVER, 3, 39, 4, 6), CALL(where, NEVER, 3, 38, 40, 6),
    CALL(multiply, PRODUCT, 2, 36, 41), CALL(multiply, PRODUCT, 2, 17, 42),
    CALL(multiply, PRODUCT, 2, 9, 43), CALL(multiply, PRODUCT, 2, 8, 44),
    CALL(where, NEVER, 3, 7, 45, 0), CALL(equal, NEVER, 2, 13, 0), CALL(less_equal, NEVER, 2, 0, 2),
    INPUT(4), CALL(less_than, NEVER, 2, 49, 0), CALL(less_than, NEVER, 2, 0, 49),
    CALL(where, NEVER, 3, 51, 4, 0), CALL(where, NEVER, 3, 50, 4, 52),
    CALL(where, NEVER, 3, 23, 53, 0), CALL(where, NEVER, 3, 18, 53, 54),
    CALL(less_than, NEVER, 2, 0, 14), CALL(less_than, NEVER, 2, 14, 0),
    CALL(where, NEVER, 3, 57, 5, 14), CALL(where, NEVER, 3, 56, 4, 58),
    CALL(where, NEVER, 3, 51, 14, 59), CALL(where, NEVER, 3, 50, 14, 60),
    CALL(where, NEVER, 3, 23, 61, 59), CALL(where, NEVER, 3, 18, 61, 62),
    CALL(multiply, PRODUCT, 2, 55, 63), CALL(multiply, PRODUCT, 2, 64, 17),
    CALL(equal, NEVER, 2, 13, 11), CALL(log, NEVER, 1, 13), CALL(where, NEVER, 3, 66, 4, 67),
    CALL(where, NEVER, 3, 3, 68, 67), CALL(multiply, PRODUCT, 2, 65, 69),
    CALL(multiply, PRODUCT, 2, 9, 70), CALL(multiply, PRODUCT, 2, 49, 71),
    CALL(where, NEVER, 3, 48, 0, 72), CALL(where, NEVER, 3, 47, 73, 72), CALL(add, SUM, 2, 46, 74),
    CALL(where, NEVER, 3, 3, 75, 0), CALL(elementwise_pow, NEVER, 2, 13, 2),
    CALL(less_than, NEVER, 2, 0, 77), CALL(less_than, NEVER, 2, 77, 0),
    CALL(where, NEVER, 3, 79, 5, 77), CALL(where, NEVER, 3, 78, 4, 80),
    CALL(where, NEVER, 3, 51, 77, 81), CALL(where, NEVER, 3, 50, 77, 82),
    CALL(where, NEVER, 3, 23, 83, 81), CALL(where, NEVER, 3, 18, 83, 84),
    CALL(multiply, PRODUCT, 2, 85, 55), CALL(divide, QUOTIENT, 2, 86, 13),
    CALL(multiply, PRODUCT, 2, 9, 87), CALL(multiply, PRODUCT, 2, 49, 88),
    CALL(where, NEVER, 3, 66, 0, 89), CALL(where, NEVER, 3, 3, 90, 89),
    CALL(where, NEVER, 3, 48, 0, 91), CALL(where, NEVER, 3, 47, 92, 91), CALL(add, SUM, 2, 76, 93),
    OUTPUT(0, 94), CALL(multiply, PRODUCT, 2, 86, 69), CALL(multiply, PRODUCT, 2, 69, 96),
    CALL(multiply, PRODUCT, 2, 9, 97), CALL(multiply, PRODUCT, 2, 49, 98),
    CALL(where, NEVER, 3, 48, 0, 99), CALL(where, NEVER, 3, 47, 100, 99),
    CALL(less_equal, NEVER, 2, 0, 6), CALL(where, NEVER, 3, 20, 14, 59),
    CALL(where, NEVER, 3, 19, 14, 103), CALL(where, NEVER, 3, 23, 104, 59),
    CALL(where, NEVER, 3, 18, 104, 105), CALL(multiply, PRODUCT, 2, 106, 25),
    CALL(where, NEVER, 3, 7, 4, 67), CALL(where, NEVER, 3, 66, 108, 67),
    CALL(multiply, PRODUCT, 2, 107, 109), CALL(multiply, PRODUCT, 2, 17, 110),
    CALL(multiply, PRODUCT, 2, 9, 111), CALL(multiply, PRODUCT, 2, 8, 112),
    CALL(where, NEVER, 3, 102, 0, 113), CALL(where, NEVER, 3, 47, 114, 113),
    CALL(where, NEVER, 3, 3, 115, 0), CALL(add, SUM, 2, 101, 116),
    CALL(multiply, PRODUCT, 2, 9, 107), CALL(multiply, PRODUCT, 2, 8, 118),
    CALL(where, NEVER, 3, 3, 119, 0), CALL(where, NEVER, 3, 15, 0, 120),
    CALL(where, NEVER, 3, 12, 121, 120), CALL(add, SUM, 2, 117, 122), OUTPUT(1, 123),
    CALL(multiply, PRODUCT, 2, 104, 22), CALL(multiply, PRODUCT, 2, 125, 17),
    CALL(multiply, PRODUCT, 2, 8, 126), CALL(where, NEVER, 3, 3, 127, 0),
    CALL(multiply, PRODUCT, 2, 83, 53), CALL(multiply, PRODUCT, 2, 129, 69),
    CALL(multiply, PRODUCT, 2, 49, 130), CALL(where, NEVER, 3, 48, 0, 131),
    CALL(where, NEVER, 3, 47, 132, 131), CALL(add, SUM, 2, 128, 133), OUTPUT(2, 134),
};
const opmint_composite opmint_composite__elementwise_pow_double_grad = {steps_elementwise_pow_double_grad, 136, true, false, &opmint_composite_hooks};

static const opmint_step steps_elementwise_pow_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    CALL(not_equal, NEVER, 2, 2, 0), INPUT(2), CALL(less_than, NEVER, 2, 4, 0),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 0, 4),
    CALL(where, NEVER, 3, 7, 6, 0), CALL(where, NEVER, 3, 5, 6, 8), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, NEVER, 3, 2, 6, 11),
    CALL(elementwise_pow, NEVER, 2, 10, 12), CALL(less_than, NEVER, 2, 0, 13),
    CALL(less_than, NEVER, 2, 13, 0), CALL(where, NEVER, 3, 15, 11, 13),
    CALL(where, NEVER, 3, 14, 6, 16), CALL(where, NEVER, 3, 7, 13, 17),
    CALL(where, NEVER, 3, 5, 13, 18), CALL(multiply, PRODUCT, 2, 9, 19), CALL(abs, NEVER, 1, 2),
    CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}), CALL(equal, NEVER, 2, 21, 22),
    CALL(equal, NEVER, 2, 13, 0), CALL(where, NEVER, 3, 24, 6, 2), CALL(where, NEVER, 3, 23, 25, 2),
    CALL(multiply, PRODUCT, 2, 20, 26), CALL(multiply, PRODUCT, 2, 4, 27),
    CALL(where, NEVER, 3, 3, 28, 0), OUTPUT(0, 29), CALL(equal, NEVER, 2, 10, 0),
    CALL(less_equal, NEVER, 2, 0, 2), CALL(elementwise_pow, NEVER, 2, 10, 2),
    CALL(less_than, NEVER, 2, 0, 33), CALL(less_than, NEVER, 2, 33, 0),
    CALL(where, NEVER, 3, 35, 11, 33), CALL(where, NEVER, 3, 34, 6, 36),
    CALL(where, NEVER, 3, 7, 33, 37), CALL(where, NEVER, 3, 5, 33, 38),
    CALL(multiply, PRODUCT, 2, 39, 9), CALL(equal, NEVER, 2, 10, 22), CALL(log, NEVER, 1, 10),
    CALL(where, NEVER, 3, 41, 6, 42), CALL(where, NEVER, 3, 3, 43, 42),
    CALL(multiply, PRODUCT, 2, 40, 44), CALL(multiply, PRODUCT, 2, 4, 45),
    CALL(where, NEVER, 3, 32, 0, 46), CALL(where, NEVER, 3, 31, 47, 46), OUTPUT(1, 48),
};
const opmint_composite opmint_composite__elementwise_pow_grad = {steps_elementwise_pow_grad, 50, true, false, &opmint_composite_hooks};

static const opmint_step steps_elu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(less_than, NEVER, 2, 0, 2), CALL(expm1, NEVER, 1, 2), ATTRIBUTE(1),
    CALL(scale, PRODUCT, 3, 4, 5, 1), CALL(where, NEVER, 3, 3, 2, 6), OUTPUT(0, 7),
};
const opmint_composite opmint_composite__elu = {steps_elu, 9, false, false, &opmint_composite_hooks};

static const opmint_step steps_elu_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(less_than, NEVER, 2, 0, 2), INPUT(2), INPUT(1), CALL(less_than, NEVER, 2, 5, 0),
    CALL(less_than, NEVER, 2, 4, 0), CALL(exp, NEVER, 1, 2), CALL(less_than, NEVER, 2, 0, 4),
    CALL(less_than, NEVER, 2, 0, 8), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 8, 0), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(where, NEVER, 3, 12, 13, 8), CALL(where, NEVER, 3, 10, 11, 14),
    CALL(where, NEVER, 3, 9, 8, 15), CALL(where, NEVER, 3, 7, 8, 16),
    CALL(less_than, NEVER, 2, 0, 5), CALL(where, NEVER, 3, 18, 17, 15),
    CALL(where, NEVER, 3, 6, 17, 19), CALL(where, NEVER, 3, 9, 11, 0),
    CALL(where, NEVER, 3, 7, 11, 21), CALL(where, NEVER, 3, 18, 22, 0),
    CALL(where, NEVER, 3, 6, 22, 23), CALL(multiply, PRODUCT, 2, 20, 24), ATTRIBUTE(3),
    CALL(scale, PRODUCT, 3, 25, 26, 1), CALL(multiply, PRODUCT, 2, 5, 27),
    CALL(multiply, PRODUCT, 2, 4, 28), CALL(where, NEVER, 3, 3, 0, 29), OUTPUT(0, 30),
    CALL(scale, PRODUCT, 3, 8, 26, 1), CALL(where, NEVER, 3, 3, 11, 32),
    CALL(multiply, PRODUCT, 2, 4, 33), OUTPUT(1, 34),
};
const opmint_composite opmint_composite__elu_double_grad = {steps_elu_double_grad, 36, true, false, &opmint_composite_hooks};

static const opmint_step steps_elu_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 0, 3), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(exp, NEVER, 1, 3), ATTRIBUTE(2), CALL(scale, PRODUCT, 3, 6, 7, 1),
    CALL(where, NEVER, 3, 4, 5, 8), CALL(multiply, PRODUCT, 2, 2, 9), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__elu_grad = {steps_elu_grad, 12, true, false, &opmint_composite_hooks};

static const opmint_step steps_erf[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(erf, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__erf = {steps_erf, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_erf_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(multiply, PRODUCT, 2, 4, 4), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 5, 6, 1), CALL(exp, NEVER, 1, 7),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 4, 9),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 10, 11),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 12, 13, 1),
    CALL(multiply, PRODUCT, 2, 8, 14), CONSTANT({OPMINT_FLOAT64, {.float64 = 1.1283791670955126}}),
    CALL(scale, PRODUCT, 3, 15, 16, 1), CALL(multiply, PRODUCT, 2, 3, 17),
    CALL(multiply, PRODUCT, 2, 2, 18), CALL(scale, PRODUCT, 3, 19, 6, 1), OUTPUT(0, 20),
    CALL(scale, PRODUCT, 3, 8, 16, 1), CALL(multiply, PRODUCT, 2, 2, 22), OUTPUT(1, 23),
};
const opmint_composite opmint_composite__erf_double_grad = {steps_erf_double_grad, 25, true, false, &opmint_composite_hooks};

static const opmint_step steps_erf_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(multiply, PRODUCT, 2, 3, 3), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 4, 5, 1), CALL(exp, NEVER, 1, 6),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 1.1283791670955126}}), CALL(scale, PRODUCT, 3, 7, 8, 1),
    CALL(multiply, PRODUCT, 2, 2, 9), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__erf_grad = {steps_erf_grad, 12, true, false, &opmint_composite_hooks};

static const opmint_step steps_erfc[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(erfc, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__erfc = {steps_erfc, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_erfc_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(multiply, PRODUCT, 2, 4, 4), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 5, 6, 1), CALL(exp, NEVER, 1, 7),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 4, 9),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 10, 11),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 12, 13, 1),
    CALL(multiply, PRODUCT, 2, 8, 14), CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}),
    CALL(scale, PRODUCT, 3, 15, 16, 1), CALL(multiply, PRODUCT, 2, 3, 17),
    CALL(multiply, PRODUCT, 2, 2, 18), CALL(scale, PRODUCT, 3, 19, 6, 1), OUTPUT(0, 20),
    CALL(scale, PRODUCT, 3, 8, 16, 1), CALL(multiply, PRODUCT, 2, 2, 22), OUTPUT(1, 23),
};
const opmint_composite opmint_composite__erfc_double_grad = {steps_erfc_double_grad, 25, true, false, &opmint_composite_hooks};

static const opmint_step steps_erfc_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(multiply, PRODUCT, 2, 3, 3), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 4, 5, 1), CALL(exp, NEVER, 1, 6),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}), CALL(scale, PRODUCT, 3, 7, 8, 1),
    CALL(multiply, PRODUCT, 2, 2, 9), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__erfc_grad = {steps_erfc_grad, 12, true, false, &opmint_composite_hooks};

static const opmint_step steps_exp[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(exp, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__exp = {steps_exp, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_exp_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(2), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(0),
    CALL(multiply, PRODUCT, 2, 6, 3), OUTPUT(1, 7),
};
const opmint_composite opmint_composite__exp_double_grad = {steps_exp_double_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_exp_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__exp_grad = {steps_exp_grad, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_expm1[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(expm1, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__expm1 = {steps_expm1, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_expm1_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 0), CALL(less_than, NEVER, 2, 3, 0), INPUT(0),
    CALL(exp, NEVER, 1, 6), CALL(less_than, NEVER, 2, 0, 3), CALL(less_than, NEVER, 2, 0, 7),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 7, 0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(where, NEVER, 3, 11, 12, 7),
    CALL(where, NEVER, 3, 9, 10, 13), CALL(where, NEVER, 3, 8, 7, 14),
    CALL(where, NEVER, 3, 5, 7, 15), CALL(less_than, NEVER, 2, 0, 2),
    CALL(where, NEVER, 3, 17, 16, 14), CALL(where, NEVER, 3, 4, 16, 18),
    CALL(where, NEVER, 3, 8, 10, 0), CALL(where, NEVER, 3, 5, 10, 20),
    CALL(where, NEVER, 3, 17, 21, 0), CALL(where, NEVER, 3, 4, 21, 22),
    CALL(multiply, PRODUCT, 2, 19, 23), CALL(multiply, PRODUCT, 2, 3, 24),
    CALL(multiply, PRODUCT, 2, 2, 25), OUTPUT(0, 26), CALL(where, NEVER, 3, 17, 7, 14),
    CALL(where, NEVER, 3, 4, 7, 28), CALL(where, NEVER, 3, 17, 10, 0),
    CALL(where, NEVER, 3, 4, 10, 30), CALL(multiply, PRODUCT, 2, 29, 31),
    CALL(multiply, PRODUCT, 2, 2, 32), OUTPUT(1, 33),
};
const opmint_composite opmint_composite__expm1_double_grad = {steps_expm1_double_grad, 35, true, false, &opmint_composite_hooks};

static const opmint_step steps_expm1_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    CALL(less_than, NEVER, 2, 2, 0), INPUT(0), CALL(exp, NEVER, 1, 4),
    CALL(less_than, NEVER, 2, 0, 2), CALL(less_than, NEVER, 2, 0, 5),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 5, 0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(where, NEVER, 3, 9, 10, 5),
    CALL(where, NEVER, 3, 7, 8, 11), CALL(where, NEVER, 3, 6, 5, 12),
    CALL(where, NEVER, 3, 3, 5, 13), CALL(where, NEVER, 3, 6, 8, 0),
    CALL(where, NEVER, 3, 3, 8, 15), CALL(multiply, PRODUCT, 2, 14, 16),
    CALL(multiply, PRODUCT, 2, 2, 17), OUTPUT(0, 18),
};
const opmint_composite opmint_composite__expm1_grad = {steps_expm1_grad, 20, true, false, &opmint_composite_hooks};

static const opmint_step steps_floor[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(floor, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__floor = {steps_floor, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_floor_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), OUTPUT(1, 0),
};
const opmint_composite opmint_composite__floor_double_grad = {steps_floor_double_grad, 4, true, false, &opmint_composite_hooks};

static const opmint_step steps_floor_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0),
};
const opmint_composite opmint_composite__floor_grad = {steps_floor_grad, 3, true, false, &opmint_composite_hooks};

static const opmint_step steps_gelu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 2, 3),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}), CALL(scale, PRODUCT, 3, 2, 5, 1),
    CALL(erfc, NEVER, 1, 6), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CALL(scale, PRODUCT, 3, 7, 8, 1), CALL(multiply, PRODUCT, 2, 4, 9), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__gelu = {steps_gelu, 12, false, false, &opmint_composite_hooks};

static const opmint_step steps_gelu_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}),
    CALL(scale, PRODUCT, 3, 4, 5, 1), CALL(multiply, PRODUCT, 2, 6, 6),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 7, 8, 1),
    CALL(exp, NEVER, 1, 9), CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}),
    CALL(scale, PRODUCT, 3, 10, 11, 1), CALL(scale, PRODUCT, 3, 12, 5, 1),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), CALL(scale, PRODUCT, 3, 13, 14, 1),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 4, 16),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 17, 18),
    CALL(scale, PRODUCT, 3, 19, 5, 1), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    CALL(scale, PRODUCT, 3, 20, 21, 1), CALL(scale, PRODUCT, 3, 22, 5, 1),
    CALL(multiply, PRODUCT, 2, 10, 23), CALL(scale, PRODUCT, 3, 24, 11, 1),
    CALL(scale, PRODUCT, 3, 25, 5, 1), CALL(scale, PRODUCT, 3, 26, 14, 1),
    CALL(multiply, PRODUCT, 2, 19, 27), CALL(subtract, DIFFERENCE, 2, 15, 28),
    CALL(add, SUM, 2, 15, 29), CALL(multiply, PRODUCT, 2, 3, 30), CALL(multiply, PRODUCT, 2, 2, 31),
    OUTPUT(0, 32), CALL(erfc, NEVER, 1, 6), CALL(scale, PRODUCT, 3, 34, 14, 1),
    CALL(multiply, PRODUCT, 2, 19, 15), CALL(add, SUM, 2, 35, 36),
    CALL(multiply, PRODUCT, 2, 2, 37), OUTPUT(1, 38),
};
const opmint_composite opmint_composite__gelu_double_grad = {steps_gelu_double_grad, 40, true, false, &opmint_composite_hooks};

static const opmint_step steps_gelu_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}),
    CALL(scale, PRODUCT, 3, 3, 4, 1), CALL(erfc, NEVER, 1, 5),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), CALL(scale, PRODUCT, 3, 6, 7, 1),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 3, 9),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 10, 11),
    CALL(multiply, PRODUCT, 2, 5, 5), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 13, 14, 1), CALL(exp, NEVER, 1, 15),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}),
    CALL(scale, PRODUCT, 3, 16, 17, 1), CALL(scale, PRODUCT, 3, 18, 4, 1),
    CALL(scale, PRODUCT, 3, 19, 7, 1), CALL(multiply, PRODUCT, 2, 12, 20), CALL(add, SUM, 2, 8, 21),
    CALL(multiply, PRODUCT, 2, 2, 22), OUTPUT(0, 23),
};
const opmint_composite opmint_composite__gelu_grad = {steps_gelu_grad, 25, true, false, &opmint_composite_hooks};

static const opmint_step steps_gelu_tanh[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 2, 3),
    CALL(multiply, PRODUCT, 2, 2, 2), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.07135481627260025}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 1.5957691216057308}}), CALL(scale, NEVER, 3, 5, 6, 7),
    CALL(multiply, PRODUCT, 2, 2, 8), CALL(sigmoid, NEVER, 1, 9), CALL(multiply, PRODUCT, 2, 4, 10),
    OUTPUT(0, 11),
};
const opmint_composite opmint_composite__gelu_tanh = {steps_gelu_tanh, 13, false, false, &opmint_composite_hooks};

static const opmint_step steps_gelu_tanh_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 4, 5),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 6, 7),
    CALL(multiply, PRODUCT, 2, 8, 8), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.07135481627260025}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 1.5957691216057308}}), CALL(scale, NEVER, 3, 9, 10, 11),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 8, 13, 1),
    CALL(scale, PRODUCT, 3, 14, 10, 1), CALL(multiply, PRODUCT, 2, 8, 15),
    CALL(add, SUM, 2, 12, 16), CALL(multiply, PRODUCT, 2, 4, 4), CALL(scale, NEVER, 3, 18, 10, 11),
    CALL(multiply, PRODUCT, 2, 4, 19), CALL(sigmoid, NEVER, 1, 20),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 20, 22, 1),
    CALL(sigmoid, NEVER, 1, 23), CALL(multiply, PRODUCT, 2, 21, 24),
    CALL(multiply, PRODUCT, 2, 17, 25), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.1427096325452005}}),
    CALL(scale, PRODUCT, 3, 8, 27, 1), CALL(add, SUM, 2, 15, 28), CALL(add, SUM, 2, 15, 29),
    CALL(multiply, PRODUCT, 2, 25, 30), CALL(multiply, PRODUCT, 2, 24, 26),
    CALL(multiply, PRODUCT, 2, 21, 26), CALL(subtract, DIFFERENCE, 2, 32, 33),
    CALL(multiply, PRODUCT, 2, 17, 34), CALL(add, SUM, 2, 31, 35),
    CALL(multiply, PRODUCT, 2, 8, 36), CALL(add, SUM, 2, 26, 37), CALL(add, SUM, 2, 26, 38),
    CALL(multiply, PRODUCT, 2, 3, 39), CALL(multiply, PRODUCT, 2, 2, 40), OUTPUT(0, 41),
    CALL(multiply, PRODUCT, 2, 8, 26), CALL(add, SUM, 2, 21, 43), CALL(multiply, PRODUCT, 2, 2, 44),
    OUTPUT(1, 45),
};
const opmint_composite opmint_composite__gelu_tanh_double_grad = {steps_gelu_tanh_double_grad, 47, true, false, &opmint_composite_hooks};

static const opmint_step steps_gelu_tanh_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(multiply, PRODUCT, 2, 3, 3),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.07135481627260025}}),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 1.5957691216057308}}), CALL(scale, NEVER, 3, 4, 5, 6),
    CALL(multiply, PRODUCT, 2, 3, 7), CALL(sigmoid, NEVER, 1, 8),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 3, 10),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 11, 12),
    CALL(multiply, PRODUCT, 2, 13, 13), CALL(scale, NEVER, 3, 14, 5, 6),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 13, 16, 1),
    CALL(scale, PRODUCT, 3, 17, 5, 1), CALL(multiply, PRODUCT, 2, 13, 18),
    CALL(add, SUM, 2, 15, 19), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 8, 21, 1), CALL(sigmoid, NEVER, 1, 22),
    CALL(multiply, PRODUCT, 2, 9, 23), CALL(multiply, PRODUCT, 2, 20, 24),
    CALL(multiply, PRODUCT, 2, 13, 25), CALL(add, SUM, 2, 9, 26), CALL(multiply, PRODUCT, 2, 2, 27),
    OUTPUT(0, 28),
};
const opmint_composite opmint_composite__gelu_tanh_grad = {steps_gelu_tanh_grad, 30, true, false, &opmint_composite_hooks};

static const opmint_step steps_gelu_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), INPUT(0), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.7071067811865476}}),
    CALL(scale, PRODUCT, 3, 5, 6, 1), CALL(multiply, PRODUCT, 2, 7, 7),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 8, 9, 1),
    CALL(exp, NEVER, 1, 10), CONSTANT({OPMINT_INT64, {.int64 = -1024}}),
    CALL(maximum, NEVER, 2, 5, 12), CONSTANT({OPMINT_INT64, {.int64 = 1024}}),
    CALL(minimum, NEVER, 2, 13, 14), CALL(scale, PRODUCT, 3, 15, 6, 1),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 16, 17, 1),
    CALL(scale, PRODUCT, 3, 18, 6, 1), CALL(multiply, PRODUCT, 2, 11, 19),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -1.1283791670955126}}),
    CALL(scale, PRODUCT, 3, 20, 21, 1), CALL(scale, PRODUCT, 3, 22, 6, 1),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), CALL(scale, PRODUCT, 3, 23, 24, 1),
    CALL(scale, PRODUCT, 3, 25, 9, 1), CONSTANT({OPMINT_FLOAT64, {.float64 = 1.0000000000000002}}),
    CALL(scale, PRODUCT, 3, 11, 27, 1), CALL(multiply, PRODUCT, 2, 19, 20),
    CALL(subtract, DIFFERENCE, 2, 28, 29), CALL(scale, PRODUCT, 3, 30, 21, 1),
    CALL(scale, PRODUCT, 3, 31, 6, 1), CALL(scale, PRODUCT, 3, 32, 24, 1),
    CALL(multiply, PRODUCT, 2, 15, 33), CALL(add, SUM, 2, 25, 34),
    CALL(subtract, DIFFERENCE, 2, 26, 35), CALL(subtract, DIFFERENCE, 2, 36, 25),
    CALL(multiply, PRODUCT, 2, 4, 37), CALL(multiply, PRODUCT, 2, 3, 38),
    CALL(multiply, PRODUCT, 2, 2, 39), INPUT(4), CALL(scale, PRODUCT, 3, 11, 21, 1),
    CALL(scale, PRODUCT, 3, 42, 6, 1), CALL(scale, PRODUCT, 3, 43, 24, 1),
    CALL(multiply, PRODUCT, 2, 15, 25), CALL(subtract, DIFFERENCE, 2, 44, 45),
    CALL(add, SUM, 2, 44, 46), CALL(multiply, PRODUCT, 2, 3, 47),
    CALL(multiply, PRODUCT, 2, 41, 48), CALL(add, SUM, 2, 40, 49), OUTPUT(0, 50),
    CALL(multiply, PRODUCT, 2, 2, 48), OUTPUT(1, 52), CALL(multiply, PRODUCT, 2, 4, 47),
    CALL(multiply, PRODUCT, 2, 2, 54), CALL(erfc, NEVER, 1, 7), CALL(scale, PRODUCT, 3, 56, 24, 1),
    CALL(multiply, PRODUCT, 2, 15, 44), CALL(add, SUM, 2, 57, 58),
    CALL(multiply, PRODUCT, 2, 41, 59), CALL(add, SUM, 2, 55, 60), OUTPUT(2, 61),
};
const opmint_composite opmint_composite__gelu_triple_grad = {steps_gelu_triple_grad, 63, true, false, &opmint_composite_hooks};

static const opmint_step steps_hardswish[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -3}}), CALL(less_equal, NEVER, 2, 2, 3),
    CONSTANT({OPMINT_INT64, {.int64 = 3}}), CALL(less_equal, NEVER, 2, 5, 2),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 2, 7, 5),
    CALL(multiply, PRODUCT, 2, 2, 8), CONSTANT({OPMINT_INT64, {.int64 = 6}}),
    CALL(divide, QUOTIENT, 2, 9, 10), CALL(where, NEVER, 3, 6, 2, 11),
    CALL(where, NEVER, 3, 4, 0, 12), OUTPUT(0, 13),
};
const opmint_composite opmint_composite__hardswish = {steps_hardswish, 15, false, false, &opmint_composite_hooks};

static const opmint_step steps_hardswish_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -3}}), CALL(less_equal, NEVER, 2, 2, 3),
    CONSTANT({OPMINT_INT64, {.int64 = 3}}), CALL(less_equal, NEVER, 2, 5, 2), INPUT(2), INPUT(1),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CONSTANT({OPMINT_INT64, {.int64 = 6}}),
    CALL(divide, QUOTIENT, 2, 9, 10), CALL(multiply, PRODUCT, 2, 8, 11),
    CALL(multiply, PRODUCT, 2, 7, 12), CALL(where, NEVER, 3, 6, 0, 13),
    CALL(where, NEVER, 3, 4, 0, 14), OUTPUT(0, 15), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 2, 17, 5), CALL(add, SUM, 2, 2, 18), CALL(divide, QUOTIENT, 2, 19, 10),
    CALL(where, NEVER, 3, 6, 17, 20), CALL(multiply, PRODUCT, 2, 7, 21),
    CALL(where, NEVER, 3, 4, 0, 22), OUTPUT(1, 23),
};
const opmint_composite opmint_composite__hardswish_double_grad = {steps_hardswish_double_grad, 25, true, false, &opmint_composite_hooks};

static const opmint_step steps_hardswish_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -3}}), CALL(less_equal, NEVER, 2, 2, 3), INPUT(1),
    CONSTANT({OPMINT_INT64, {.int64 = 3}}), CALL(less_equal, NEVER, 2, 6, 2),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 2, 8, 6), CALL(add, SUM, 2, 2, 9),
    CONSTANT({OPMINT_INT64, {.int64 = 6}}), CALL(divide, QUOTIENT, 2, 10, 11),
    CALL(where, NEVER, 3, 7, 8, 12), CALL(multiply, PRODUCT, 2, 5, 13),
    CALL(where, NEVER, 3, 4, 0, 14), OUTPUT(0, 15),
};
const opmint_composite opmint_composite__hardswish_grad = {steps_hardswish_grad, 17, true, false, &opmint_composite_hooks};

static const opmint_step steps_isfinite[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(abs, NEVER, 1, 2), CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}),
    CALL(less_than, NEVER, 2, 3, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__isfinite = {steps_isfinite, 7, false, false, &opmint_composite_hooks};

static const opmint_step steps_isinf[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(abs, NEVER, 1, 2), CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}),
    CALL(equal, NEVER, 2, 3, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__isinf = {steps_isinf, 7, false, false, &opmint_composite_hooks};

static const opmint_step steps_isnan[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__isnan = {steps_isnan, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_layer_norm[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(0), REDUCE(sum, PRODUCT, 1, 3), COUNT(), CALL(divide, QUOTIENT, 2, 4, 5),
    CALL(subtract, DIFFERENCE, 2, 3, 6), REDUCE(sum, PRODUCT, 1, 7),
    CALL(divide, QUOTIENT, 2, 8, 5), CALL(subtract, DIFFERENCE, 2, 7, 9),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(multiply, PRODUCT, 2, 7, 7),
    REDUCE(sum, PRODUCT, 1, 12), CALL(divide, QUOTIENT, 2, 13, 5), CALL(multiply, PRODUCT, 2, 9, 9),
    CALL(subtract, DIFFERENCE, 2, 14, 15), CALL(less_than, NEVER, 2, 16, 0),
    CALL(where, NEVER, 3, 17, 0, 16), ATTRIBUTE(3), CALL(scale, NEVER, 3, 18, 11, 19),
    CALL(sqrt, NEVER, 1, 20), CALL(divide, QUOTIENT, 2, 11, 21), CALL(multiply, PRODUCT, 2, 10, 22),
    INPUT(1), CHOICE(DEFAULT, 2, 24, 11), CALL(multiply, PRODUCT, 2, 23, 25),
    CALL(add, SUM, 2, 2, 26), OUTPUT(0, 27), CALL(multiply, PRODUCT, 2, 6, 6),
    CALL(less_than, NEVER, 2, 29, 16), CALL(where, NEVER, 3, 30, 9, 0),
    CALL(subtract, DIFFERENCE, 2, 9, 31), CALL(add, SUM, 2, 6, 32), OUTPUT(1, 33), OUTPUT(2, 18),
};
const opmint_composite opmint_composite__layer_norm = {steps_layer_norm, 36, true, false, &opmint_composite_hooks};

static const opmint_step steps_layer_norm_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(7),
    INPUT(3), CONSTANT({OPMINT_INT64, {.int64 = 1}}), INPUT(0), REDUCE(sum, PRODUCT, 1, 5), COUNT(),
    CALL(divide, QUOTIENT, 2, 6, 7), CALL(subtract, DIFFERENCE, 2, 5, 8),
    CALL(multiply, PRODUCT, 2, 9, 9), REDUCE(sum, PRODUCT, 1, 10), CALL(divide, QUOTIENT, 2, 11, 7),
    REDUCE(sum, PRODUCT, 1, 9), CALL(divide, QUOTIENT, 2, 13, 7),
    CALL(multiply, PRODUCT, 2, 14, 14), CALL(subtract, DIFFERENCE, 2, 12, 15),
    CALL(less_than, NEVER, 2, 16, 0), CALL(where, NEVER, 3, 17, 0, 16), ATTRIBUTE(9),
    CALL(scale, NEVER, 3, 18, 4, 19), CALL(sqrt, NEVER, 1, 20), CALL(divide, QUOTIENT, 2, 4, 21),
    CALL(multiply, PRODUCT, 2, 3, 22), CALL(multiply, PRODUCT, 2, 2, 23),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 24, 25, 1),
    REDUCE(sum, PRODUCT, 1, 26), CALL(divide, QUOTIENT, 2, 27, 7), CALL(add, SUM, 2, 24, 28),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), CALL(divide, QUOTIENT, 2, 30, 21),
    CALL(divide, QUOTIENT, 2, 14, 7), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    CALL(scale, PRODUCT, 3, 32, 33, 1), CALL(multiply, PRODUCT, 2, 31, 34),
    CALL(divide, QUOTIENT, 2, 35, 21), CALL(divide, QUOTIENT, 2, 36, 21), INPUT(6),
    REDUCE(sum, PRODUCT, 1, 38), CALL(multiply, PRODUCT, 2, 37, 39),
    CALL(divide, QUOTIENT, 2, 31, 7), CALL(divide, QUOTIENT, 2, 41, 21),
    CALL(scale, PRODUCT, 3, 42, 25, 1), CALL(divide, QUOTIENT, 2, 43, 21),
    CALL(scale, PRODUCT, 3, 9, 33, 1), CALL(multiply, PRODUCT, 2, 38, 45),
    REDUCE(sum, PRODUCT, 1, 46), CALL(multiply, PRODUCT, 2, 44, 47), CALL(add, SUM, 2, 40, 48),
    INPUT(1), CHOICE(DEFAULT, 2, 50, 4), CALL(multiply, PRODUCT, 2, 3, 51),
    CALL(multiply, PRODUCT, 2, 49, 52), CALL(scale, PRODUCT, 3, 53, 25, 1),
    REDUCE(sum, PRODUCT, 1, 54), CALL(divide, QUOTIENT, 2, 55, 7),
    CALL(multiply, PRODUCT, 2, 38, 52), CALL(subtract, DIFFERENCE, 2, 9, 14),
    CALL(multiply, PRODUCT, 2, 3, 58), CALL(multiply, PRODUCT, 2, 2, 59), CALL(add, SUM, 2, 57, 60),
    CALL(divide, QUOTIENT, 2, 39, 7), CALL(multiply, PRODUCT, 2, 62, 52),
    CALL(subtract, DIFFERENCE, 2, 61, 63), REDUCE(sum, PRODUCT, 1, 64),
    CALL(multiply, PRODUCT, 2, 37, 65), CALL(multiply, PRODUCT, 2, 51, 58),
    CALL(multiply, PRODUCT, 2, 3, 67), REDUCE(sum, PRODUCT, 1, 68),
    CALL(multiply, PRODUCT, 2, 44, 35), CALL(multiply, PRODUCT, 2, 31, 35),
    CALL(divide, QUOTIENT, 2, 71, 21), CALL(divide, QUOTIENT, 2, 72, 7),
    CALL(multiply, PRODUCT, 2, 42, 35), CALL(add, SUM, 2, 73, 74),
    CALL(divide, QUOTIENT, 2, 75, 21), CALL(subtract, DIFFERENCE, 2, 70, 76),
    CALL(divide, QUOTIENT, 2, 77, 21), CALL(multiply, PRODUCT, 2, 69, 78),
    CALL(multiply, PRODUCT, 2, 47, 79), CALL(multiply, PRODUCT, 2, 34, 72),
    CALL(multiply, PRODUCT, 2, 35, 36), CALL(add, SUM, 2, 81, 82),
    CALL(divide, QUOTIENT, 2, 83, 21), CALL(multiply, PRODUCT, 2, 35, 37),
    CALL(add, SUM, 2, 84, 85), CALL(divide, QUOTIENT, 2, 86, 21),
    CALL(multiply, PRODUCT, 2, 69, 87), CALL(multiply, PRODUCT, 2, 39, 88),
    CALL(divide, QUOTIENT, 2, 4, 7), CALL(divide, QUOTIENT, 2, 90, 7),
    CALL(scale, PRODUCT, 3, 91, 33, 1), CALL(multiply, PRODUCT, 2, 31, 92),
    CALL(divide, QUOTIENT, 2, 93, 21), CALL(divide, QUOTIENT, 2, 94, 21),
    CALL(multiply, PRODUCT, 2, 69, 95), INPUT(5), CALL(multiply, PRODUCT, 2, 97, 92),
    CALL(subtract, DIFFERENCE, 2, 96, 98), CALL(multiply, PRODUCT, 2, 39, 99),
    CALL(add, SUM, 2, 89, 100), CALL(add, SUM, 2, 80, 101), CALL(add, SUM, 2, 66, 102),
    CALL(add, SUM, 2, 56, 103), CALL(multiply, PRODUCT, 2, 44, 65),
    CALL(multiply, PRODUCT, 2, 31, 41), CALL(scale, PRODUCT, 3, 106, 25, 1),
    CALL(divide, QUOTIENT, 2, 107, 21), CALL(multiply, PRODUCT, 2, 34, 108),
    CALL(multiply, PRODUCT, 2, 41, 36), CALL(subtract, DIFFERENCE, 2, 109, 110),
    CALL(divide, QUOTIENT, 2, 111, 21), CALL(multiply, PRODUCT, 2, 41, 37),
    CALL(subtract, DIFFERENCE, 2, 112, 113), CALL(divide, QUOTIENT, 2, 114, 21),
    CALL(multiply, PRODUCT, 2, 69, 115), CALL(multiply, PRODUCT, 2, 39, 116),
    CALL(divide, QUOTIENT, 2, 108, 7), CALL(multiply, PRODUCT, 2, 41, 42),
    CALL(subtract, DIFFERENCE, 2, 118, 119), CALL(divide, QUOTIENT, 2, 120, 21),
    CALL(scale, PRODUCT, 3, 121, 25, 1), CALL(multiply, PRODUCT, 2, 41, 44),
    CALL(subtract, DIFFERENCE, 2, 122, 123), CALL(divide, QUOTIENT, 2, 124, 21),
    CALL(multiply, PRODUCT, 2, 69, 125), CALL(multiply, PRODUCT, 2, 47, 126),
    CALL(add, SUM, 2, 117, 127), CALL(add, SUM, 2, 105, 128), CALL(multiply, PRODUCT, 2, 45, 129),
    CALL(divide, QUOTIENT, 2, 97, 7), CALL(multiply, PRODUCT, 2, 69, 44),
    CALL(add, SUM, 2, 131, 132), CALL(scale, PRODUCT, 3, 133, 33, 1),
    CALL(multiply, PRODUCT, 2, 38, 134), CALL(add, SUM, 2, 53, 135), CALL(add, SUM, 2, 130, 136),
    CALL(add, SUM, 2, 104, 137), CALL(where, NEVER, 3, 17, 0, 138), CALL(add, SUM, 2, 29, 139),
    OUTPUT(0, 140), CALL(multiply, PRODUCT, 2, 38, 23), CALL(multiply, PRODUCT, 2, 62, 23),
    CALL(subtract, DIFFERENCE, 2, 142, 143), CALL(multiply, PRODUCT, 2, 49, 59),
    CALL(where, NEVER, 3, 17, 0, 145), CALL(add, SUM, 2, 144, 146), OUTPUT(1, 147), OUTPUT(2, 0),
    INPUT(8), CALL(multiply, PRODUCT, 2, 51, 22), CALL(multiply, PRODUCT, 2, 38, 151),
    CALL(multiply, PRODUCT, 2, 58, 22), CALL(multiply, PRODUCT, 2, 2, 153),
    CALL(add, SUM, 2, 152, 154), CALL(add, SUM, 2, 150, 155), CALL(multiply, PRODUCT, 2, 151, 62),
    CALL(subtract, DIFFERENCE, 2, 156, 157), CALL(multiply, PRODUCT, 2, 67, 49),
    CALL(where, NEVER, 3, 17, 0, 159), CALL(add, SUM, 2, 158, 160), OUTPUT(3, 161), OUTPUT(4, 62),
    CALL(divide, QUOTIENT, 2, 47, 7), CALL(multiply, PRODUCT, 2, 34, 39),
    CALL(subtract, DIFFERENCE, 2, 164, 165), CALL(where, NEVER, 3, 17, 0, 166), OUTPUT(5, 167),
};
const opmint_composite opmint_composite__layer_norm_double_grad = {steps_layer_norm_double_grad, 169, true, false, &opmint_composite_hooks};

static const opmint_step steps_layer_norm_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(1), CONSTANT({OPMINT_INT64, {.int64 = 1}}), CHOICE(DEFAULT, 2, 3, 4), INPUT(0),
    REDUCE(sum, PRODUCT, 1, 6), COUNT(), CALL(divide, QUOTIENT, 2, 7, 8),
    CALL(subtract, DIFFERENCE, 2, 6, 9), CALL(multiply, PRODUCT, 2, 10, 10),
    REDUCE(sum, PRODUCT, 1, 11), CALL(divide, QUOTIENT, 2, 12, 8), REDUCE(sum, PRODUCT, 1, 10),
    CALL(divide, QUOTIENT, 2, 14, 8), CALL(multiply, PRODUCT, 2, 15, 15),
    CALL(subtract, DIFFERENCE, 2, 13, 16), CALL(less_than, NEVER, 2, 17, 0),
    CALL(where, NEVER, 3, 18, 0, 17), ATTRIBUTE(6), CALL(scale, NEVER, 3, 19, 4, 20),
    CALL(sqrt, NEVER, 1, 21), CALL(divide, QUOTIENT, 2, 4, 22), CALL(multiply, PRODUCT, 2, 5, 23),
    CALL(multiply, PRODUCT, 2, 2, 24), INPUT(4), CALL(divide, QUOTIENT, 2, 26, 8),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 25, 28, 1),
    REDUCE(sum, PRODUCT, 1, 29), CALL(divide, QUOTIENT, 2, 30, 8), CALL(add, SUM, 2, 27, 31),
    CALL(add, SUM, 2, 25, 32), CALL(subtract, DIFFERENCE, 2, 10, 15),
    CALL(multiply, PRODUCT, 2, 5, 34), CALL(multiply, PRODUCT, 2, 2, 35),
    REDUCE(sum, PRODUCT, 1, 36), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CALL(divide, QUOTIENT, 2, 38, 22), CALL(divide, QUOTIENT, 2, 15, 8),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 40, 41, 1),
    CALL(multiply, PRODUCT, 2, 39, 42), CALL(divide, QUOTIENT, 2, 43, 22),
    CALL(divide, QUOTIENT, 2, 44, 22), CALL(multiply, PRODUCT, 2, 37, 45), INPUT(5),
    CALL(multiply, PRODUCT, 2, 47, 42), CALL(subtract, DIFFERENCE, 2, 46, 48),
    CALL(divide, QUOTIENT, 2, 47, 8), CALL(divide, QUOTIENT, 2, 39, 8),
    CALL(divide, QUOTIENT, 2, 51, 22), CALL(scale, PRODUCT, 3, 52, 28, 1),
    CALL(divide, QUOTIENT, 2, 53, 22), CALL(multiply, PRODUCT, 2, 37, 54),
    CALL(add, SUM, 2, 50, 55), CALL(scale, PRODUCT, 3, 10, 41, 1),
    CALL(multiply, PRODUCT, 2, 56, 57), CALL(add, SUM, 2, 49, 58), CALL(where, NEVER, 3, 18, 0, 59),
    CALL(add, SUM, 2, 33, 60), OUTPUT(0, 61), CALL(multiply, PRODUCT, 2, 34, 23),
    CALL(multiply, PRODUCT, 2, 2, 63), OUTPUT(1, 64), OUTPUT(2, 2),
};
const opmint_composite opmint_composite__layer_norm_grad = {steps_layer_norm_grad, 67, true, false, &opmint_composite_hooks};

static const opmint_step steps_leaky_relu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(less_than, NEVER, 2, 0, 2), ATTRIBUTE(1), CALL(equal, NEVER, 2, 4, 0),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -INFINITY}}), CALL(equal, NEVER, 2, 2, 6),
    CALL(scale, PRODUCT, 3, 2, 4, 1), CALL(where, NEVER, 3, 7, 0, 8),
    CALL(where, NEVER, 3, 5, 9, 8), CALL(where, NEVER, 3, 3, 2, 10), OUTPUT(0, 11),
};
const opmint_composite opmint_composite__leaky_relu = {steps_leaky_relu, 13, false, false, &opmint_composite_hooks};

static const opmint_step steps_leaky_relu_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(0), CALL(less_than, NEVER, 2, 0, 3), INPUT(2),
    CALL(where, NEVER, 3, 4, 5, 0), ATTRIBUTE(3), CALL(equal, NEVER, 2, 7, 0),
    CONSTANT({OPMINT_FLOAT64, {.float64 = -INFINITY}}), CALL(equal, NEVER, 2, 3, 9),
    CALL(scale, PRODUCT, 3, 5, 7, 1), CALL(where, NEVER, 3, 10, 0, 11),
    CALL(where, NEVER, 3, 8, 12, 11), CALL(where, NEVER, 3, 4, 0, 13), CALL(add, SUM, 2, 6, 14),
    OUTPUT(1, 15),
};
const opmint_composite opmint_composite__leaky_relu_double_grad = {steps_leaky_relu_double_grad, 17, true, false, &opmint_composite_hooks};

static const opmint_step steps_leaky_relu_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(less_than, NEVER, 2, 0, 2), INPUT(1), CALL(where, NEVER, 3, 3, 4, 0), ATTRIBUTE(2),
    CALL(equal, NEVER, 2, 6, 0), CONSTANT({OPMINT_FLOAT64, {.float64 = -INFINITY}}),
    CALL(equal, NEVER, 2, 2, 8), CALL(scale, PRODUCT, 3, 4, 6, 1), CALL(where, NEVER, 3, 9, 0, 10),
    CALL(where, NEVER, 3, 7, 11, 10), CALL(where, NEVER, 3, 3, 0, 12), CALL(add, SUM, 2, 5, 13),
    OUTPUT(0, 14),
};
const opmint_composite opmint_composite__leaky_relu_grad = {steps_leaky_relu_grad, 16, true, false, &opmint_composite_hooks};

static const opmint_step steps_log[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(log, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__log = {steps_log, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_log1p[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(log1p, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__log1p = {steps_log1p, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_log1p_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 6, 5, 0), CALL(where, NEVER, 3, 4, 5, 7),
    CALL(multiply, PRODUCT, 2, 3, 8), INPUT(0), CALL(scale, NEVER, 3, 10, 5, 5),
    CALL(divide, QUOTIENT, 2, 9, 11), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 12, 13, 1), CALL(divide, QUOTIENT, 2, 14, 11),
    CALL(multiply, PRODUCT, 2, 2, 15), OUTPUT(0, 16), CALL(divide, QUOTIENT, 2, 2, 11),
    OUTPUT(1, 18),
};
const opmint_composite opmint_composite__log1p_double_grad = {steps_log1p_double_grad, 20, true, false, &opmint_composite_hooks};

static const opmint_step steps_log1p_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 3, 4, 4),
    CALL(divide, QUOTIENT, 2, 2, 5), OUTPUT(0, 6),
};
const opmint_composite opmint_composite__log1p_grad = {steps_log1p_grad, 8, true, false, &opmint_composite_hooks};

static const opmint_step steps_log_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 6, 5, 0), CALL(where, NEVER, 3, 4, 5, 7),
    CALL(multiply, PRODUCT, 2, 3, 8), INPUT(0), CALL(divide, QUOTIENT, 2, 9, 10),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 11, 12, 1),
    CALL(divide, QUOTIENT, 2, 13, 10), CALL(multiply, PRODUCT, 2, 2, 14), OUTPUT(0, 15),
    CALL(divide, QUOTIENT, 2, 2, 10), OUTPUT(1, 17),
};
const opmint_composite opmint_composite__log_double_grad = {steps_log_double_grad, 19, true, false, &opmint_composite_hooks};

static const opmint_step steps_log_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(divide, QUOTIENT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__log_grad = {steps_log_grad, 6, true, false, &opmint_composite_hooks};

static const opmint_step steps_log_softmax[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(max, NEVER, 1, 2), CALL(subtract, DIFFERENCE, 2, 2, 3), CALL(exp, NEVER, 1, 4),
    REDUCE(sum, PRODUCT, 1, 5), CALL(log, NEVER, 1, 6), CALL(subtract, DIFFERENCE, 2, 4, 7),
    OUTPUT(0, 8),
};
const opmint_composite opmint_composite__log_softmax = {steps_log_softmax, 10, true, false, &opmint_composite_hooks};

static const opmint_step steps_log_softmax_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(0), CALL(exp, NEVER, 1, 3), INPUT(1), REDUCE(sum, PRODUCT, 1, 5),
    CALL(multiply, PRODUCT, 2, 4, 6), CALL(multiply, PRODUCT, 2, 2, 7),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 8, 9, 1), OUTPUT(0, 10),
    CALL(multiply, PRODUCT, 2, 2, 4), CALL(scale, PRODUCT, 3, 12, 9, 1),
    REDUCE(sum, PRODUCT, 1, 13), CALL(add, SUM, 2, 2, 14), OUTPUT(1, 15),
};
const opmint_composite opmint_composite__log_softmax_double_grad = {steps_log_softmax_double_grad, 17, true, false, &opmint_composite_hooks};

static const opmint_step steps_log_softmax_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(exp, NEVER, 1, 3), REDUCE(sum, PRODUCT, 1, 2), CALL(multiply, PRODUCT, 2, 4, 5),
    CALL(subtract, DIFFERENCE, 2, 2, 6), OUTPUT(0, 7),
};
const opmint_composite opmint_composite__log_softmax_grad = {steps_log_softmax_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_log_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), CALL(less_than, NEVER, 2, 2, 0), CALL(less_than, NEVER, 2, 3, 0),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 0, 3),
    CALL(where, NEVER, 3, 8, 7, 0), CALL(where, NEVER, 3, 6, 7, 9), CALL(less_than, NEVER, 2, 0, 2),
    CALL(where, NEVER, 3, 11, 10, 0), CALL(where, NEVER, 3, 5, 10, 12),
    CALL(multiply, PRODUCT, 2, 4, 13), INPUT(0), CALL(divide, QUOTIENT, 2, 14, 15),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 16, 17, 1),
    CALL(divide, QUOTIENT, 2, 18, 15), CONSTANT({OPMINT_INT64, {.int64 = -2}}),
    CALL(scale, PRODUCT, 3, 19, 20, 1), CALL(divide, QUOTIENT, 2, 21, 15),
    CALL(multiply, PRODUCT, 2, 3, 22), CALL(multiply, PRODUCT, 2, 2, 23), INPUT(4),
    CALL(less_than, NEVER, 2, 25, 0), CALL(less_than, NEVER, 2, 0, 25),
    CALL(where, NEVER, 3, 27, 7, 0), CALL(where, NEVER, 3, 26, 7, 28),
    CALL(multiply, PRODUCT, 2, 3, 29), CALL(divide, QUOTIENT, 2, 30, 15),
    CALL(scale, PRODUCT, 3, 31, 17, 1), CALL(divide, QUOTIENT, 2, 32, 15),
    CALL(multiply, PRODUCT, 2, 25, 33), CALL(add, SUM, 2, 24, 34), OUTPUT(0, 35),
    CALL(scale, PRODUCT, 3, 13, 17, 1), CALL(divide, QUOTIENT, 2, 37, 15),
    CALL(divide, QUOTIENT, 2, 38, 15), CALL(multiply, PRODUCT, 2, 3, 39),
    CALL(multiply, PRODUCT, 2, 2, 40), OUTPUT(1, 41), CALL(where, NEVER, 3, 11, 7, 0),
    CALL(where, NEVER, 3, 5, 7, 43), CALL(multiply, PRODUCT, 2, 4, 44),
    CALL(divide, QUOTIENT, 2, 45, 15), CALL(scale, PRODUCT, 3, 46, 17, 1),
    CALL(divide, QUOTIENT, 2, 47, 15), CALL(multiply, PRODUCT, 2, 2, 48),
    CALL(divide, QUOTIENT, 2, 25, 15), CALL(add, SUM, 2, 49, 50), OUTPUT(2, 51),
};
const opmint_composite opmint_composite__log_triple_grad = {steps_log_triple_grad, 53, true, false, &opmint_composite_hooks};

static const opmint_step steps_logical_and[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 0), INPUT(1), CALL(not_equal, NEVER, 2, 4, 0),
    CALL_ON(OPMINT_BOOL, logical_and, NEVER, 2, 3, 5), OUTPUT(0, 6),
};
const opmint_composite opmint_composite__logical_and = {steps_logical_and, 8, false, false, &opmint_composite_hooks};

static const opmint_step steps_logical_not[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(equal, NEVER, 2, 2, 0), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__logical_not = {steps_logical_not, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_logical_or[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 0), INPUT(1), CALL(not_equal, NEVER, 2, 4, 0),
    CALL_ON(OPMINT_BOOL, logical_or, NEVER, 2, 3, 5), OUTPUT(0, 6),
};
const opmint_composite opmint_composite__logical_or = {steps_logical_or, 8, false, false, &opmint_composite_hooks};

static const opmint_step steps_logsumexp[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(max, NEVER, 1, 2), CALL(abs, NEVER, 1, 3),
    CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}), CALL(less_than, NEVER, 2, 4, 5),
    CALL(where, NEVER, 3, 6, 3, 0), CALL(subtract, DIFFERENCE, 2, 2, 7), CALL(exp, NEVER, 1, 8),
    REDUCE(sum, PRODUCT, 1, 9), CALL(log, NEVER, 1, 10), CALL(add, SUM, 2, 7, 11), OUTPUT(0, 12),
};
const opmint_composite opmint_composite__logsumexp = {steps_logsumexp, 14, true, false, &opmint_composite_hooks};

static const opmint_step steps_logsumexp_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(0), REDUCE(max, NEVER, 1, 3), CALL(abs, NEVER, 1, 4),
    CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}), CALL(less_than, NEVER, 2, 5, 6),
    CALL(where, NEVER, 3, 7, 4, 0), CALL(subtract, DIFFERENCE, 2, 3, 8), CALL(exp, NEVER, 1, 9),
    INPUT(1), REDUCE(sum, PRODUCT, 1, 10), CALL(divide, QUOTIENT, 2, 11, 12),
    CALL(multiply, PRODUCT, 2, 10, 13), CALL(multiply, PRODUCT, 2, 2, 14),
    CALL(multiply, PRODUCT, 2, 2, 10), REDUCE(sum, PRODUCT, 1, 16),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 13, 18, 1),
    CALL(divide, QUOTIENT, 2, 19, 12), CALL(multiply, PRODUCT, 2, 17, 20),
    CALL(multiply, PRODUCT, 2, 10, 21), CALL(add, SUM, 2, 15, 22), OUTPUT(0, 23),
    CALL(divide, QUOTIENT, 2, 17, 12), OUTPUT(1, 25),
};
const opmint_composite opmint_composite__logsumexp_double_grad = {steps_logsumexp_double_grad, 27, true, false, &opmint_composite_hooks};

static const opmint_step steps_logsumexp_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(max, NEVER, 1, 2), CALL(abs, NEVER, 1, 3),
    CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}), CALL(less_than, NEVER, 2, 4, 5),
    CALL(where, NEVER, 3, 6, 3, 0), CALL(subtract, DIFFERENCE, 2, 2, 7), CALL(exp, NEVER, 1, 8),
    INPUT(1), REDUCE(sum, PRODUCT, 1, 9), CALL(divide, QUOTIENT, 2, 10, 11),
    CALL(multiply, PRODUCT, 2, 9, 12), OUTPUT(0, 13),
};
const opmint_composite opmint_composite__logsumexp_grad = {steps_logsumexp_grad, 15, true, false, &opmint_composite_hooks};

static const opmint_step steps_max[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(max, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__max = {steps_max, 5, true, false, &opmint_composite_hooks};

static const opmint_step steps_max_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(0), CALL(not_equal, NEVER, 2, 3, 3), INPUT(2), REDUCE(max, NEVER, 1, 3),
    CALL(equal, NEVER, 2, 3, 6), CALL(where, NEVER, 3, 7, 5, 0), CALL(where, NEVER, 3, 4, 5, 8),
    REDUCE(sum, PRODUCT, 1, 9), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(where, NEVER, 3, 7, 11, 0), CALL(where, NEVER, 3, 4, 11, 12), REDUCE(sum, PRODUCT, 1, 13),
    CALL(divide, QUOTIENT, 2, 10, 14), OUTPUT(1, 15),
};
const opmint_composite opmint_composite__max_double_grad = {steps_max_double_grad, 17, true, false, &opmint_composite_hooks};

static const opmint_step steps_max_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(max, NEVER, 1, 2), CALL(equal, NEVER, 2, 2, 3), INPUT(1),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(not_equal, NEVER, 2, 2, 2),
    CALL(where, NEVER, 3, 7, 6, 0), CALL(where, NEVER, 3, 4, 6, 8), REDUCE(sum, PRODUCT, 1, 9),
    CALL(divide, QUOTIENT, 2, 5, 10), CALL(where, NEVER, 3, 7, 11, 0),
    CALL(where, NEVER, 3, 4, 11, 12), OUTPUT(0, 13),
};
const opmint_composite opmint_composite__max_grad = {steps_max_grad, 15, true, false, &opmint_composite_hooks};

static const opmint_step steps_maximum[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(maximum, NEVER, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__maximum = {steps_maximum, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_maximum_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), INPUT(3), CALL(where, NEVER, 3, 4, 5, 6),
    OUTPUT(0, 7),
};
const opmint_composite opmint_composite__maximum_double_grad = {steps_maximum_double_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_maximum_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), CALL(where, NEVER, 3, 4, 5, 0),
    OUTPUT(0, 6), CALL(where, NEVER, 3, 4, 0, 5), OUTPUT(1, 8),
};
const opmint_composite opmint_composite__maximum_grad = {steps_maximum_grad, 10, true, false, &opmint_composite_hooks};

static const opmint_step steps_mean[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(sum, PRODUCT, 1, 2), COUNT(), CALL(divide, QUOTIENT, 2, 3, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__mean = {steps_mean, 7, true, false, &opmint_composite_hooks};

static const opmint_step steps_mean_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(2), REDUCE(sum, PRODUCT, 1, 3), COUNT(), CALL(divide, QUOTIENT, 2, 4, 5),
    OUTPUT(1, 6),
};
const opmint_composite opmint_composite__mean_double_grad = {steps_mean_double_grad, 8, true, false, &opmint_composite_hooks};

static const opmint_step steps_mean_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    COUNT(), CALL(divide, QUOTIENT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__mean_grad = {steps_mean_grad, 6, true, false, &opmint_composite_hooks};

static const opmint_step steps_min[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(min, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__min = {steps_min, 5, true, false, &opmint_composite_hooks};

static const opmint_step steps_min_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(0), CALL(not_equal, NEVER, 2, 3, 3), INPUT(2), REDUCE(min, NEVER, 1, 3),
    CALL(equal, NEVER, 2, 3, 6), CALL(where, NEVER, 3, 7, 5, 0), CALL(where, NEVER, 3, 4, 5, 8),
    REDUCE(sum, PRODUCT, 1, 9), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(where, NEVER, 3, 7, 11, 0), CALL(where, NEVER, 3, 4, 11, 12), REDUCE(sum, PRODUCT, 1, 13),
    CALL(divide, QUOTIENT, 2, 10, 14), OUTPUT(1, 15),
};
const opmint_composite opmint_composite__min_double_grad = {steps_min_double_grad, 17, true, false, &opmint_composite_hooks};

static const opmint_step steps_min_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(min, NEVER, 1, 2), CALL(equal, NEVER, 2, 2, 3), INPUT(1),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(not_equal, NEVER, 2, 2, 2),
    CALL(where, NEVER, 3, 7, 6, 0), CALL(where, NEVER, 3, 4, 6, 8), REDUCE(sum, PRODUCT, 1, 9),
    CALL(divide, QUOTIENT, 2, 5, 10), CALL(where, NEVER, 3, 7, 11, 0),
    CALL(where, NEVER, 3, 4, 11, 12), OUTPUT(0, 13),
};
const opmint_composite opmint_composite__min_grad = {steps_min_grad, 15, true, false, &opmint_composite_hooks};

static const opmint_step steps_minimum[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(minimum, NEVER, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__minimum = {steps_minimum, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_minimum_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), INPUT(3), CALL(where, NEVER, 3, 4, 5, 6),
    OUTPUT(0, 7),
};
const opmint_composite opmint_composite__minimum_double_grad = {steps_minimum_double_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_minimum_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), CALL(where, NEVER, 3, 4, 5, 0),
    OUTPUT(0, 6), CALL(where, NEVER, 3, 4, 0, 5), OUTPUT(1, 8),
};
const opmint_composite opmint_composite__minimum_grad = {steps_minimum_grad, 10, true, false, &opmint_composite_hooks};

static const opmint_step steps_mish[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 2, 3),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 5, 2, 0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 2, 7, 1),
    CALL(where, NEVER, 3, 5, 8, 2), CALL(exp, NEVER, 1, 9), CALL(log1p, NEVER, 1, 10),
    CALL(add, SUM, 2, 6, 11), CALL(tanh, NEVER, 1, 12), CALL(multiply, PRODUCT, 2, 4, 13),
    OUTPUT(0, 14),
};
const opmint_composite opmint_composite__mish = {steps_mish, 16, false, false, &opmint_composite_hooks};

static const opmint_step steps_mish_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(less_than, NEVER, 2, 0, 4), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 4, 6, 1), CALL(where, NEVER, 3, 5, 7, 4), CALL(exp, NEVER, 1, 8),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(where, NEVER, 3, 5, 6, 10),
    CALL(multiply, PRODUCT, 2, 9, 11), CALL(scale, NEVER, 3, 9, 10, 10),
    CALL(divide, QUOTIENT, 2, 12, 13), CALL(where, NEVER, 3, 5, 4, 0), CALL(log1p, NEVER, 1, 9),
    CALL(add, SUM, 2, 15, 16), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    CALL(scale, PRODUCT, 3, 17, 18, 1), CALL(sigmoid, NEVER, 1, 19),
    CALL(scale, PRODUCT, 3, 19, 6, 1), CALL(sigmoid, NEVER, 1, 21),
    CALL(multiply, PRODUCT, 2, 20, 22), CONSTANT({OPMINT_INT64, {.int64 = 4}}),
    CALL(scale, PRODUCT, 3, 23, 24, 1), CALL(multiply, PRODUCT, 2, 14, 25),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 4, 27),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 28, 29),
    CALL(multiply, PRODUCT, 2, 11, 12), CALL(multiply, PRODUCT, 2, 12, 14),
    CALL(subtract, DIFFERENCE, 2, 31, 32), CALL(divide, QUOTIENT, 2, 33, 13),
    CALL(multiply, PRODUCT, 2, 25, 34), CALL(scale, PRODUCT, 3, 14, 18, 1),
    CALL(multiply, PRODUCT, 2, 23, 36), CALL(multiply, PRODUCT, 2, 22, 37),
    CALL(multiply, PRODUCT, 2, 20, 37), CALL(subtract, DIFFERENCE, 2, 38, 39),
    CALL(scale, PRODUCT, 3, 40, 24, 1), CALL(multiply, PRODUCT, 2, 14, 41),
    CALL(add, SUM, 2, 35, 42), CALL(multiply, PRODUCT, 2, 30, 43), CALL(add, SUM, 2, 26, 44),
    CALL(add, SUM, 2, 26, 45), CALL(multiply, PRODUCT, 2, 3, 46), CALL(multiply, PRODUCT, 2, 2, 47),
    CALL(scale, PRODUCT, 3, 23, 18, 1), CALL(multiply, PRODUCT, 2, 22, 49),
    CONSTANT({OPMINT_INT64, {.int64 = -2}}), CALL(scale, PRODUCT, 3, 23, 51, 1),
    CALL(multiply, PRODUCT, 2, 20, 52), CALL(add, SUM, 2, 50, 53),
    CALL(scale, PRODUCT, 3, 54, 24, 1), CALL(multiply, PRODUCT, 2, 14, 55),
    CALL(multiply, PRODUCT, 2, 30, 56), CALL(add, SUM, 2, 25, 57),
    CALL(multiply, PRODUCT, 2, 3, 58), CALL(multiply, PRODUCT, 2, 30, 41),
    CALL(add, SUM, 2, 25, 60), CALL(multiply, PRODUCT, 2, 3, 61),
    CALL(multiply, PRODUCT, 2, 30, 55), CALL(multiply, PRODUCT, 2, 3, 63),
    CALL(add, SUM, 2, 62, 64), CALL(add, SUM, 2, 59, 65), CALL(multiply, PRODUCT, 2, 2, 66),
    CALL(where, NEVER, 3, 5, 67, 0), CALL(add, SUM, 2, 48, 68), OUTPUT(0, 69),
    CALL(tanh, NEVER, 1, 17), CALL(multiply, PRODUCT, 2, 30, 26), CALL(add, SUM, 2, 71, 72),
    CALL(multiply, PRODUCT, 2, 2, 73), CALL(minimum, NEVER, 2, 4, 29),
    CALL(multiply, PRODUCT, 2, 75, 25), CALL(multiply, PRODUCT, 2, 2, 76),
    CALL(where, NEVER, 3, 5, 77, 0), CALL(add, SUM, 2, 74, 78), OUTPUT(1, 79),
};
const opmint_composite opmint_composite__mish_double_grad = {steps_mish_double_grad, 81, true, false, &opmint_composite_hooks};

static const opmint_step steps_mish_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 0, 3), CALL(where, NEVER, 3, 4, 3, 0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 3, 6, 1),
    CALL(where, NEVER, 3, 4, 7, 3), CALL(exp, NEVER, 1, 8), CALL(log1p, NEVER, 1, 9),
    CALL(add, SUM, 2, 5, 10), CALL(tanh, NEVER, 1, 11), CONSTANT({OPMINT_INT64, {.int64 = -1024}}),
    CALL(maximum, NEVER, 2, 3, 13), CONSTANT({OPMINT_INT64, {.int64 = 1024}}),
    CALL(minimum, NEVER, 2, 14, 15), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(where, NEVER, 3, 4, 6, 17), CALL(multiply, PRODUCT, 2, 9, 18),
    CALL(scale, NEVER, 3, 9, 17, 17), CALL(divide, QUOTIENT, 2, 19, 20),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 11, 22, 1),
    CALL(sigmoid, NEVER, 1, 23), CALL(scale, PRODUCT, 3, 23, 6, 1), CALL(sigmoid, NEVER, 1, 25),
    CALL(multiply, PRODUCT, 2, 24, 26), CONSTANT({OPMINT_INT64, {.int64 = 4}}),
    CALL(scale, PRODUCT, 3, 27, 28, 1), CALL(multiply, PRODUCT, 2, 21, 29),
    CALL(multiply, PRODUCT, 2, 16, 30), CALL(add, SUM, 2, 12, 31),
    CALL(multiply, PRODUCT, 2, 2, 32), CALL(minimum, NEVER, 2, 3, 15),
    CALL(multiply, PRODUCT, 2, 34, 29), CALL(multiply, PRODUCT, 2, 2, 35),
    CALL(where, NEVER, 3, 4, 36, 0), CALL(add, SUM, 2, 33, 37), OUTPUT(0, 38),
};
const opmint_composite opmint_composite__mish_grad = {steps_mish_grad, 40, true, false, &opmint_composite_hooks};

static const opmint_step steps_multiply[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__multiply = {steps_multiply, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_multiply_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(4), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(3),
    CALL(multiply, PRODUCT, 2, 2, 6), OUTPUT(1, 7), INPUT(1), CALL(multiply, PRODUCT, 2, 9, 6),
    INPUT(0), CALL(multiply, PRODUCT, 2, 11, 3), CALL(add, SUM, 2, 10, 12), OUTPUT(2, 13),
};
const opmint_composite opmint_composite__multiply_double_grad = {steps_multiply_double_grad, 15, true, false, &opmint_composite_hooks};

static const opmint_step steps_multiply_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(2), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(0),
    CALL(multiply, PRODUCT, 2, 6, 3), OUTPUT(1, 7),
};
const opmint_composite opmint_composite__multiply_grad = {steps_multiply_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_multiply_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(4),
    INPUT(7), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(3),
    CALL(multiply, PRODUCT, 2, 6, 3), OUTPUT(1, 7), INPUT(5), CALL(multiply, PRODUCT, 2, 2, 9),
    INPUT(6), CALL(multiply, PRODUCT, 2, 6, 11), CALL(add, SUM, 2, 10, 12), OUTPUT(2, 13), INPUT(2),
    CALL(multiply, PRODUCT, 2, 15, 11), INPUT(1), CALL(multiply, PRODUCT, 2, 17, 3),
    CALL(add, SUM, 2, 16, 18), OUTPUT(3, 19), CALL(multiply, PRODUCT, 2, 15, 9), INPUT(0),
    CALL(multiply, PRODUCT, 2, 22, 3), CALL(add, SUM, 2, 21, 23), OUTPUT(4, 24),
};
const opmint_composite opmint_composite__multiply_triple_grad = {steps_multiply_triple_grad, 26, true, false, &opmint_composite_hooks};

static const opmint_step steps_pow[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    ATTRIBUTE(1), CALL(pow, NEVER, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__pow = {steps_pow, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_pow_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    ATTRIBUTE(3), CALL(not_equal, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, NEVER, 3, 2, 4, 5),
    CALL(not_equal, NEVER, 2, 6, 0), INPUT(2), INPUT(1), CALL(abs, NEVER, 1, 2),
    CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}), CALL(equal, NEVER, 2, 10, 11), INPUT(0),
    CALL(elementwise_pow, NEVER, 2, 13, 6), CALL(equal, NEVER, 2, 14, 0),
    CALL(where, NEVER, 3, 15, 4, 2), CALL(where, NEVER, 3, 12, 16, 2),
    CALL(less_than, NEVER, 2, 8, 0), CALL(less_than, NEVER, 2, 9, 0),
    CALL(scale, NEVER, 3, 6, 4, 5), CALL(elementwise_pow, NEVER, 2, 13, 20),
    CALL(less_than, NEVER, 2, 0, 9), CALL(less_than, NEVER, 2, 0, 21),
    CALL(less_than, NEVER, 2, 21, 0), CALL(where, NEVER, 3, 24, 5, 21),
    CALL(where, NEVER, 3, 23, 4, 25), CALL(where, NEVER, 3, 22, 21, 26),
    CALL(where, NEVER, 3, 19, 21, 27), CALL(less_than, NEVER, 2, 0, 8),
    CALL(where, NEVER, 3, 29, 28, 26), CALL(where, NEVER, 3, 18, 28, 30),
    CALL(where, NEVER, 3, 22, 4, 0), CALL(where, NEVER, 3, 19, 4, 32),
    CALL(where, NEVER, 3, 29, 33, 0), CALL(where, NEVER, 3, 18, 33, 34),
    CALL(multiply, PRODUCT, 2, 31, 35), CALL(abs, NEVER, 1, 6), CALL(equal, NEVER, 2, 37, 11),
    CALL(equal, NEVER, 2, 21, 0), CALL(where, NEVER, 3, 39, 4, 6), CALL(where, NEVER, 3, 38, 40, 6),
    CALL(multiply, PRODUCT, 2, 36, 41), CALL(multiply, PRODUCT, 2, 17, 42),
    CALL(multiply, PRODUCT, 2, 9, 43), CALL(multiply, PRODUCT, 2, 8, 44),
    CALL(where, NEVER, 3, 7, 45, 0), CALL(where, NEVER, 3, 3, 46, 0), OUTPUT(0, 47),
    CALL(less_than, NEVER, 2, 0, 14), CALL(less_than, NEVER, 2, 14, 0),
    CALL(where, NEVER, 3, 50, 5, 14), CALL(where, NEVER, 3, 49, 4, 51),
    CALL(where, NEVER, 3, 29, 14, 52), CALL(where, NEVER, 3, 18, 14, 53),
    CALL(where, NEVER, 3, 29, 4, 0), CALL(where, NEVER, 3, 18, 4, 55),
    CALL(multiply, PRODUCT, 2, 54, 56), CALL(multiply, PRODUCT, 2, 57, 17),
    CALL(multiply, PRODUCT, 2, 8, 58), CALL(where, NEVER, 3, 3, 59, 0), OUTPUT(1, 60),
};
const opmint_composite opmint_composite__pow_double_grad = {steps_pow_double_grad, 62, true, false, &opmint_composite_hooks};

static const opmint_step steps_pow_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    ATTRIBUTE(2), CALL(not_equal, NEVER, 2, 2, 0), INPUT(1), CALL(less_than, NEVER, 2, 4, 0),
    INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = 1}}), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, NEVER, 3, 2, 7, 8), CALL(elementwise_pow, NEVER, 2, 6, 9),
    CALL(less_than, NEVER, 2, 0, 4), CALL(less_than, NEVER, 2, 0, 10),
    CALL(less_than, NEVER, 2, 10, 0), CALL(where, NEVER, 3, 13, 8, 10),
    CALL(where, NEVER, 3, 12, 7, 14), CALL(where, NEVER, 3, 11, 10, 15),
    CALL(where, NEVER, 3, 5, 10, 16), CALL(where, NEVER, 3, 11, 7, 0),
    CALL(where, NEVER, 3, 5, 7, 18), CALL(multiply, PRODUCT, 2, 17, 19), CALL(abs, NEVER, 1, 2),
    CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}), CALL(equal, NEVER, 2, 21, 22),
    CALL(equal, NEVER, 2, 10, 0), CALL(where, NEVER, 3, 24, 7, 2), CALL(where, NEVER, 3, 23, 25, 2),
    CALL(multiply, PRODUCT, 2, 20, 26), CALL(multiply, PRODUCT, 2, 4, 27),
    CALL(where, NEVER, 3, 3, 28, 0), OUTPUT(0, 29),
};
const opmint_composite opmint_composite__pow_grad = {steps_pow_grad, 31, true, false, &opmint_composite_hooks};

static const opmint_step steps_relu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(maximum, NEVER, 2, 2, 0), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__relu = {steps_relu, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_relu_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(0), CALL(less_than, NEVER, 2, 0, 3), INPUT(2),
    CALL(where, NEVER, 3, 4, 5, 0), OUTPUT(1, 6),
};
const opmint_composite opmint_composite__relu_double_grad = {steps_relu_double_grad, 8, true, false, &opmint_composite_hooks};

static const opmint_step steps_relu_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(less_than, NEVER, 2, 0, 2), INPUT(1), CALL(where, NEVER, 3, 3, 4, 0), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__relu_grad = {steps_relu_grad, 7, true, false, &opmint_composite_hooks};

static const opmint_step steps_relu_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), OUTPUT(1, 0), INPUT(0), CALL(less_than, NEVER, 2, 0, 4), INPUT(4),
    CALL(where, NEVER, 3, 5, 6, 0), OUTPUT(2, 7),
};
const opmint_composite opmint_composite__relu_triple_grad = {steps_relu_triple_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_rms_norm[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(multiply, PRODUCT, 2, 3, 3),
    REDUCE(sum, PRODUCT, 1, 5), COUNT(), CALL(divide, QUOTIENT, 2, 6, 7), ATTRIBUTE(2),
    CALL(scale, NEVER, 3, 8, 4, 9), CALL(sqrt, NEVER, 1, 10), CALL(divide, QUOTIENT, 2, 4, 11),
    CALL(multiply, PRODUCT, 2, 3, 12), CALL(multiply, PRODUCT, 2, 2, 13), OUTPUT(0, 14),
};
const opmint_composite opmint_composite__rms_norm = {steps_rms_norm, 16, true, false, &opmint_composite_hooks};

static const opmint_step steps_rms_norm_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 2, 3, 1), INPUT(3),
    CALL(multiply, PRODUCT, 2, 5, 4), REDUCE(sum, PRODUCT, 1, 6), INPUT(2), INPUT(1),
    CALL(multiply, PRODUCT, 2, 2, 9), CALL(multiply, PRODUCT, 2, 8, 10),
    REDUCE(sum, PRODUCT, 1, 11), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CALL(multiply, PRODUCT, 2, 2, 2), REDUCE(sum, PRODUCT, 1, 14), COUNT(),
    CALL(divide, QUOTIENT, 2, 15, 16), CONSTANT({OPMINT_INT64, {.int64 = 1}}), ATTRIBUTE(5),
    CALL(scale, NEVER, 3, 17, 18, 19), CALL(sqrt, NEVER, 1, 20), CALL(divide, QUOTIENT, 2, 13, 21),
    CALL(divide, QUOTIENT, 2, 22, 16), CALL(multiply, PRODUCT, 2, 22, 23),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 24, 25, 1),
    CALL(divide, QUOTIENT, 2, 26, 21), CALL(divide, QUOTIENT, 2, 27, 16),
    CALL(divide, QUOTIENT, 2, 23, 21), CALL(multiply, PRODUCT, 2, 23, 29),
    CALL(subtract, DIFFERENCE, 2, 28, 30), CALL(divide, QUOTIENT, 2, 31, 21),
    CALL(scale, PRODUCT, 3, 32, 25, 1), CALL(scale, PRODUCT, 3, 29, 25, 1),
    CALL(divide, QUOTIENT, 2, 34, 21), CALL(multiply, PRODUCT, 2, 23, 35),
    CALL(subtract, DIFFERENCE, 2, 33, 36), CALL(divide, QUOTIENT, 2, 37, 21),
    CALL(multiply, PRODUCT, 2, 12, 38), CALL(multiply, PRODUCT, 2, 7, 39),
    CALL(multiply, PRODUCT, 2, 9, 8), CALL(multiply, PRODUCT, 2, 5, 41), INPUT(4),
    CALL(multiply, PRODUCT, 2, 2, 8), CALL(multiply, PRODUCT, 2, 43, 44), CALL(add, SUM, 2, 42, 45),
    REDUCE(sum, PRODUCT, 1, 46), CALL(multiply, PRODUCT, 2, 35, 47), CALL(add, SUM, 2, 40, 48),
    CALL(multiply, PRODUCT, 2, 4, 49), CALL(multiply, PRODUCT, 2, 35, 7),
    CALL(multiply, PRODUCT, 2, 41, 51), CALL(multiply, PRODUCT, 2, 12, 35),
    CALL(scale, PRODUCT, 3, 53, 3, 1), CALL(multiply, PRODUCT, 2, 5, 54),
    CALL(divide, QUOTIENT, 2, 18, 21), CALL(multiply, PRODUCT, 2, 8, 56),
    CALL(multiply, PRODUCT, 2, 43, 57), CALL(add, SUM, 2, 55, 58), CALL(add, SUM, 2, 52, 59),
    CALL(add, SUM, 2, 50, 60), OUTPUT(0, 61), CALL(multiply, PRODUCT, 2, 5, 57),
    CALL(multiply, PRODUCT, 2, 44, 51), CALL(add, SUM, 2, 63, 64), OUTPUT(1, 65),
    CALL(multiply, PRODUCT, 2, 10, 51), CALL(multiply, PRODUCT, 2, 9, 56),
    CALL(multiply, PRODUCT, 2, 5, 68), CALL(multiply, PRODUCT, 2, 2, 56),
    CALL(multiply, PRODUCT, 2, 43, 70), CALL(add, SUM, 2, 69, 71), CALL(add, SUM, 2, 67, 72),
    OUTPUT(2, 73),
};
const opmint_composite opmint_composite__rms_norm_double_grad = {steps_rms_norm_double_grad, 75, true, false, &opmint_composite_hooks};

static const opmint_step steps_rms_norm_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CONSTANT({OPMINT_INT64, {.int64 = 1}}), INPUT(0), CALL(multiply, PRODUCT, 2, 5, 5),
    REDUCE(sum, PRODUCT, 1, 6), COUNT(), CALL(divide, QUOTIENT, 2, 7, 8), ATTRIBUTE(3),
    CALL(scale, NEVER, 3, 9, 4, 10), CALL(sqrt, NEVER, 1, 11), CALL(divide, QUOTIENT, 2, 4, 12),
    CALL(multiply, PRODUCT, 2, 3, 13), CALL(multiply, PRODUCT, 2, 2, 14),
    CALL(multiply, PRODUCT, 2, 5, 3), CALL(multiply, PRODUCT, 2, 2, 16),
    REDUCE(sum, PRODUCT, 1, 17), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}),
    CALL(divide, QUOTIENT, 2, 19, 12), CALL(divide, QUOTIENT, 2, 20, 8),
    CALL(divide, QUOTIENT, 2, 21, 12), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 22, 23, 1), CALL(divide, QUOTIENT, 2, 24, 12),
    CALL(multiply, PRODUCT, 2, 18, 25), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    CALL(scale, PRODUCT, 3, 5, 27, 1), CALL(multiply, PRODUCT, 2, 26, 28),
    CALL(add, SUM, 2, 15, 29), OUTPUT(0, 30), CALL(multiply, PRODUCT, 2, 5, 13),
    CALL(multiply, PRODUCT, 2, 2, 32), OUTPUT(1, 33),
};
const opmint_composite opmint_composite__rms_norm_grad = {steps_rms_norm_grad, 35, true, false, &opmint_composite_hooks};

static const opmint_step steps_rsqrt[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), INPUT(0), CALL(sqrt, NEVER, 1, 3),
    CALL(divide, QUOTIENT, 2, 2, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__rsqrt = {steps_rsqrt, 7, false, false, &opmint_composite_hooks};

static const opmint_step steps_rsqrt_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), INPUT(0), CALL(sqrt, NEVER, 1, 5),
    CALL(divide, QUOTIENT, 2, 4, 6), CALL(less_than, NEVER, 2, 3, 0),
    CALL(less_than, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 11, 10, 0),
    CALL(where, NEVER, 3, 9, 10, 12), CALL(less_than, NEVER, 2, 0, 3),
    CALL(where, NEVER, 3, 14, 13, 0), CALL(where, NEVER, 3, 8, 13, 15),
    CALL(multiply, PRODUCT, 2, 7, 16), CALL(multiply, PRODUCT, 2, 7, 17),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 18, 19, 1),
    CALL(divide, QUOTIENT, 2, 20, 6), CALL(divide, QUOTIENT, 2, 17, 6),
    CALL(multiply, PRODUCT, 2, 7, 22), CALL(subtract, DIFFERENCE, 2, 21, 23),
    CALL(divide, QUOTIENT, 2, 24, 6), CALL(scale, PRODUCT, 3, 25, 19, 1),
    CALL(scale, PRODUCT, 3, 22, 19, 1), CALL(divide, QUOTIENT, 2, 27, 6),
    CALL(multiply, PRODUCT, 2, 7, 28), CALL(subtract, DIFFERENCE, 2, 26, 29),
    CALL(divide, QUOTIENT, 2, 30, 6), CALL(multiply, PRODUCT, 2, 3, 31),
    CALL(multiply, PRODUCT, 2, 2, 32), OUTPUT(0, 33), CALL(multiply, PRODUCT, 2, 7, 13),
    CALL(divide, QUOTIENT, 2, 35, 6), CALL(scale, PRODUCT, 3, 36, 19, 1),
    CALL(divide, QUOTIENT, 2, 37, 6), CALL(multiply, PRODUCT, 2, 2, 38), OUTPUT(1, 39),
};
const opmint_composite opmint_composite__rsqrt_double_grad = {steps_rsqrt_double_grad, 41, true, false, &opmint_composite_hooks};

static const opmint_step steps_rsqrt_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), INPUT(0), CALL(sqrt, NEVER, 1, 4),
    CALL(divide, QUOTIENT, 2, 3, 5), CALL(less_than, NEVER, 2, 2, 0),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 0, 2),
    CALL(where, NEVER, 3, 9, 8, 0), CALL(where, NEVER, 3, 7, 8, 10),
    CALL(multiply, PRODUCT, 2, 6, 11), CALL(divide, QUOTIENT, 2, 12, 5),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 13, 14, 1),
    CALL(divide, QUOTIENT, 2, 15, 5), CALL(multiply, PRODUCT, 2, 2, 16), OUTPUT(0, 17),
};
const opmint_composite opmint_composite__rsqrt_grad = {steps_rsqrt_grad, 19, true, false, &opmint_composite_hooks};

static const opmint_step steps_scale[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    ATTRIBUTE(3), INPUT(0), ATTRIBUTE(1), ATTRIBUTE(2), CALL(scale, NEVER, 3, 3, 4, 5),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 3, 7, 5),
    CALL(scale, PRODUCT, 3, 8, 4, 1), CALL(where, NEVER, 3, 2, 6, 9), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__scale = {steps_scale, 12, false, false, &opmint_composite_hooks};

static const opmint_step steps_sgd[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    CONSTANT({OPMINT_FLOAT64, {.float64 = NAN}}), CHOICE(DEFAULT, 2, 2, 3),
    CALL(not_equal, NEVER, 2, 4, 4), INPUT(0), CALL(where, NEVER, 3, 5, 6, 4), INPUT(1), INPUT(2),
    CALL(multiply, PRODUCT, 2, 8, 9), CALL(subtract, DIFFERENCE, 2, 7, 10), OUTPUT(0, 11),
    OUTPUT(1, 11),
};
const opmint_composite opmint_composite__sgd = {steps_sgd, 14, true, false, &opmint_composite_hooks};

static const opmint_step steps_sigmoid[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(sigmoid, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__sigmoid = {steps_sigmoid, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_sigmoid_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 4, 5, 6),
    CALL(subtract, DIFFERENCE, 2, 7, 4), CALL(multiply, PRODUCT, 2, 3, 8),
    CALL(multiply, PRODUCT, 2, 2, 9), OUTPUT(0, 10), CALL(multiply, PRODUCT, 2, 4, 7),
    CALL(multiply, PRODUCT, 2, 2, 12), OUTPUT(1, 13),
};
const opmint_composite opmint_composite__sigmoid_double_grad = {steps_sigmoid_double_grad, 15, true, false, &opmint_composite_hooks};

static const opmint_step steps_sigmoid_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = -1}}), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 3, 4, 5), CALL(multiply, PRODUCT, 2, 3, 6),
    CALL(multiply, PRODUCT, 2, 2, 7), OUTPUT(0, 8),
};
const opmint_composite opmint_composite__sigmoid_grad = {steps_sigmoid_grad, 10, false, false, &opmint_composite_hooks};

static const opmint_step steps_sigmoid_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), CONSTANT({OPMINT_INT64, {.int64 = -2}}), CALL(scale, PRODUCT, 3, 4, 5, 1),
    CALL(multiply, PRODUCT, 2, 3, 6), CALL(multiply, PRODUCT, 2, 2, 7), INPUT(4), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 10, 11, 12), CALL(subtract, DIFFERENCE, 2, 13, 10),
    CALL(multiply, PRODUCT, 2, 3, 14), CALL(multiply, PRODUCT, 2, 9, 15), CALL(add, SUM, 2, 8, 16),
    OUTPUT(0, 17), CALL(multiply, PRODUCT, 2, 2, 15), OUTPUT(1, 19),
    CALL(multiply, PRODUCT, 2, 4, 14), CALL(multiply, PRODUCT, 2, 2, 21),
    CALL(multiply, PRODUCT, 2, 10, 13), CALL(multiply, PRODUCT, 2, 9, 23),
    CALL(add, SUM, 2, 22, 24), OUTPUT(2, 25),
};
const opmint_composite opmint_composite__sigmoid_triple_grad = {steps_sigmoid_triple_grad, 27, true, false, &opmint_composite_hooks};

static const opmint_step steps_silu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 2, 3),
    CALL(sigmoid, NEVER, 1, 2), CALL(multiply, PRODUCT, 2, 4, 5), OUTPUT(0, 6),
};
const opmint_composite opmint_composite__silu = {steps_silu, 8, false, false, &opmint_composite_hooks};

static const opmint_step steps_silu_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(3), CALL(multiply, PRODUCT, 2, 2, 3), INPUT(0), CALL(sigmoid, NEVER, 1, 5),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 5, 7, 1),
    CALL(sigmoid, NEVER, 1, 8), CALL(multiply, PRODUCT, 2, 6, 9),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 5, 11),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 12, 13),
    CALL(subtract, DIFFERENCE, 2, 9, 6), CALL(multiply, PRODUCT, 2, 14, 15),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CONSTANT({OPMINT_INT64, {.int64 = 2}}),
    CALL(scale, NEVER, 3, 16, 17, 18), CALL(multiply, PRODUCT, 2, 10, 19),
    CALL(multiply, PRODUCT, 2, 4, 20), OUTPUT(0, 21), CALL(multiply, PRODUCT, 2, 14, 9),
    CALL(scale, NEVER, 3, 23, 17, 17), CALL(multiply, PRODUCT, 2, 6, 24),
    CALL(multiply, PRODUCT, 2, 3, 25), OUTPUT(1, 26),
};
const opmint_composite opmint_composite__silu_double_grad = {steps_silu_double_grad, 28, true, false, &opmint_composite_hooks};

static const opmint_step steps_silu_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(0), CALL(sigmoid, NEVER, 1, 3), CONSTANT({OPMINT_INT64, {.int64 = -1024}}),
    CALL(maximum, NEVER, 2, 3, 5), CONSTANT({OPMINT_INT64, {.int64 = 1024}}),
    CALL(minimum, NEVER, 2, 6, 7), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 3, 9, 1), CALL(sigmoid, NEVER, 1, 10),
    CALL(multiply, PRODUCT, 2, 8, 11), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 12, 13, 13), CALL(multiply, PRODUCT, 2, 4, 14),
    CALL(multiply, PRODUCT, 2, 2, 15), OUTPUT(0, 16),
};
const opmint_composite opmint_composite__silu_grad = {steps_silu_grad, 18, true, false, &opmint_composite_hooks};

static const opmint_step steps_sin[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(sin, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__sin = {steps_sin, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_sin_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(sin, NEVER, 1, 4), CALL(multiply, PRODUCT, 2, 3, 5),
    CALL(multiply, PRODUCT, 2, 2, 6), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 7, 8, 1), OUTPUT(0, 9), CALL(cos, NEVER, 1, 4),
    CALL(multiply, PRODUCT, 2, 2, 11), OUTPUT(1, 12),
};
const opmint_composite opmint_composite__sin_double_grad = {steps_sin_double_grad, 14, true, false, &opmint_composite_hooks};

static const opmint_step steps_sin_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(cos, NEVER, 1, 3), CALL(multiply, PRODUCT, 2, 2, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__sin_grad = {steps_sin_grad, 7, true, false, &opmint_composite_hooks};

static const opmint_step steps_sin_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), INPUT(0), CALL(cos, NEVER, 1, 5), CALL(multiply, PRODUCT, 2, 4, 6),
    CALL(multiply, PRODUCT, 2, 3, 7), CALL(multiply, PRODUCT, 2, 2, 8),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 9, 10, 1), INPUT(4),
    CALL(sin, NEVER, 1, 5), CALL(multiply, PRODUCT, 2, 3, 13), CALL(multiply, PRODUCT, 2, 12, 14),
    CALL(subtract, DIFFERENCE, 2, 11, 15), OUTPUT(0, 16), CALL(multiply, PRODUCT, 2, 2, 14),
    CALL(scale, PRODUCT, 3, 18, 10, 1), OUTPUT(1, 19), CALL(multiply, PRODUCT, 2, 12, 6),
    CALL(multiply, PRODUCT, 2, 4, 13), CALL(multiply, PRODUCT, 2, 2, 22),
    CALL(subtract, DIFFERENCE, 2, 21, 23), OUTPUT(2, 24),
};
const opmint_composite opmint_composite__sin_triple_grad = {steps_sin_triple_grad, 26, true, false, &opmint_composite_hooks};

static const opmint_step steps_softmax[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    REDUCE(max, NEVER, 1, 2), CALL(subtract, DIFFERENCE, 2, 2, 3), CALL(exp, NEVER, 1, 4),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), REDUCE(sum, PRODUCT, 1, 5),
    CALL(divide, QUOTIENT, 2, 6, 7), CALL(multiply, PRODUCT, 2, 5, 8), OUTPUT(0, 9),
};
const opmint_composite opmint_composite__softmax = {steps_softmax, 11, true, false, &opmint_composite_hooks};

static const opmint_step steps_softmax_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(multiply, PRODUCT, 2, 4, 3), REDUCE(sum, PRODUCT, 1, 5),
    CALL(subtract, DIFFERENCE, 2, 3, 6), CALL(multiply, PRODUCT, 2, 2, 7),
    CALL(multiply, PRODUCT, 2, 4, 2), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 9, 10, 1), REDUCE(sum, PRODUCT, 1, 11),
    CALL(multiply, PRODUCT, 2, 3, 12), CALL(add, SUM, 2, 8, 13), OUTPUT(0, 14),
    CALL(multiply, PRODUCT, 2, 4, 12), CALL(add, SUM, 2, 9, 16), OUTPUT(1, 17),
};
const opmint_composite opmint_composite__softmax_double_grad = {steps_softmax_double_grad, 19, true, false, &opmint_composite_hooks};

static const opmint_step steps_softmax_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(multiply, PRODUCT, 2, 2, 3), REDUCE(sum, PRODUCT, 1, 4),
    CALL(subtract, DIFFERENCE, 2, 3, 5), CALL(multiply, PRODUCT, 2, 2, 6), OUTPUT(0, 7),
};
const opmint_composite opmint_composite__softmax_grad = {steps_softmax_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_softplus[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 3, 2, 0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 2, 5, 1),
    CALL(where, NEVER, 3, 3, 6, 2), CALL(exp, NEVER, 1, 7), CALL(log1p, NEVER, 1, 8),
    CALL(add, SUM, 2, 4, 9), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__softplus = {steps_softplus, 12, false, false, &opmint_composite_hooks};

static const opmint_step steps_softplus_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(less_than, NEVER, 2, 0, 4), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(where, NEVER, 3, 5, 6, 7),
    CALL(scale, PRODUCT, 3, 4, 6, 1), CALL(where, NEVER, 3, 5, 9, 4), CALL(exp, NEVER, 1, 10),
    CALL(multiply, PRODUCT, 2, 11, 8), CALL(multiply, PRODUCT, 2, 8, 12),
    CALL(scale, NEVER, 3, 11, 7, 7), CALL(divide, QUOTIENT, 2, 12, 14),
    CALL(multiply, PRODUCT, 2, 12, 15), CALL(subtract, DIFFERENCE, 2, 13, 16),
    CALL(divide, QUOTIENT, 2, 17, 14), CALL(multiply, PRODUCT, 2, 3, 18),
    CALL(multiply, PRODUCT, 2, 2, 19), OUTPUT(0, 20), CALL(multiply, PRODUCT, 2, 2, 15),
    CALL(where, NEVER, 3, 5, 2, 0), CALL(add, SUM, 2, 22, 23), OUTPUT(1, 24),
};
const opmint_composite opmint_composite__softplus_double_grad = {steps_softplus_double_grad, 26, true, false, &opmint_composite_hooks};

static const opmint_step steps_softplus_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 0, 3), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 3, 5, 1), CALL(where, NEVER, 3, 4, 6, 3), CALL(exp, NEVER, 1, 7),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(where, NEVER, 3, 4, 5, 9),
    CALL(multiply, PRODUCT, 2, 8, 10), CALL(scale, NEVER, 3, 8, 9, 9),
    CALL(divide, QUOTIENT, 2, 11, 12), CALL(multiply, PRODUCT, 2, 2, 13),
    CALL(where, NEVER, 3, 4, 2, 0), CALL(add, SUM, 2, 14, 15), OUTPUT(0, 16),
};
const opmint_composite opmint_composite__softplus_grad = {steps_softplus_grad, 18, true, false, &opmint_composite_hooks};

static const opmint_step steps_softplus_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), INPUT(0), CALL(less_than, NEVER, 2, 0, 5),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(where, NEVER, 3, 6, 7, 8), CALL(scale, PRODUCT, 3, 5, 7, 1),
    CALL(where, NEVER, 3, 6, 10, 5), CALL(exp, NEVER, 1, 11), CALL(multiply, PRODUCT, 2, 12, 9),
    CALL(multiply, PRODUCT, 2, 9, 13), CALL(multiply, PRODUCT, 2, 9, 14),
    CALL(scale, NEVER, 3, 12, 8, 8), CALL(divide, QUOTIENT, 2, 13, 16),
    CALL(multiply, PRODUCT, 2, 17, 14), CALL(multiply, PRODUCT, 2, 13, 17),
    CALL(subtract, DIFFERENCE, 2, 14, 19), CALL(divide, QUOTIENT, 2, 20, 16),
    CALL(multiply, PRODUCT, 2, 13, 21), CALL(add, SUM, 2, 18, 22),
    CALL(subtract, DIFFERENCE, 2, 15, 23), CALL(subtract, DIFFERENCE, 2, 24, 22),
    CALL(divide, QUOTIENT, 2, 25, 16), CALL(multiply, PRODUCT, 2, 4, 26),
    CALL(multiply, PRODUCT, 2, 3, 27), CALL(multiply, PRODUCT, 2, 2, 28), INPUT(4),
    CALL(multiply, PRODUCT, 2, 3, 21), CALL(multiply, PRODUCT, 2, 30, 31),
    CALL(add, SUM, 2, 29, 32), OUTPUT(0, 33), CALL(multiply, PRODUCT, 2, 2, 31), OUTPUT(1, 35),
    CALL(multiply, PRODUCT, 2, 4, 21), CALL(multiply, PRODUCT, 2, 2, 37),
    CALL(multiply, PRODUCT, 2, 30, 17), CALL(add, SUM, 2, 38, 39), CALL(where, NEVER, 3, 6, 30, 0),
    CALL(add, SUM, 2, 40, 41), OUTPUT(2, 42),
};
const opmint_composite opmint_composite__softplus_triple_grad = {steps_softplus_triple_grad, 44, true, false, &opmint_composite_hooks};

static const opmint_step steps_sqrt[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(sqrt, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__sqrt = {steps_sqrt, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_sqrt_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), INPUT(0), CALL(sqrt, NEVER, 1, 5),
    CALL(divide, QUOTIENT, 2, 4, 6), CALL(less_than, NEVER, 2, 3, 0),
    CALL(less_than, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 11, 10, 0),
    CALL(where, NEVER, 3, 9, 10, 12), CALL(less_than, NEVER, 2, 0, 3),
    CALL(where, NEVER, 3, 14, 13, 0), CALL(where, NEVER, 3, 8, 13, 15),
    CALL(multiply, PRODUCT, 2, 7, 16), CALL(multiply, PRODUCT, 2, 7, 17),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 18, 19, 1),
    CALL(divide, QUOTIENT, 2, 20, 6), CALL(multiply, PRODUCT, 2, 3, 21),
    CALL(multiply, PRODUCT, 2, 2, 22), OUTPUT(0, 23), CALL(multiply, PRODUCT, 2, 2, 7),
    OUTPUT(1, 25),
};
const opmint_composite opmint_composite__sqrt_double_grad = {steps_sqrt_double_grad, 27, true, false, &opmint_composite_hooks};

static const opmint_step steps_sqrt_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), INPUT(0), CALL(sqrt, NEVER, 1, 4),
    CALL(divide, QUOTIENT, 2, 3, 5), CALL(multiply, PRODUCT, 2, 2, 6), OUTPUT(0, 7),
};
const opmint_composite opmint_composite__sqrt_grad = {steps_sqrt_grad, 9, true, false, &opmint_composite_hooks};

static const opmint_step steps_sqrt_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), INPUT(0),
    CALL(sqrt, NEVER, 1, 6), CALL(divide, QUOTIENT, 2, 5, 7), CALL(less_than, NEVER, 2, 2, 0),
    CALL(less_than, NEVER, 2, 3, 0), CALL(less_than, NEVER, 2, 4, 0),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 0, 4),
    CALL(where, NEVER, 3, 13, 12, 0), CALL(where, NEVER, 3, 11, 12, 14),
    CALL(less_than, NEVER, 2, 0, 3), CALL(where, NEVER, 3, 16, 15, 0),
    CALL(where, NEVER, 3, 10, 15, 17), CALL(less_than, NEVER, 2, 0, 2),
    CALL(where, NEVER, 3, 19, 18, 0), CALL(where, NEVER, 3, 9, 18, 20),
    CALL(multiply, PRODUCT, 2, 8, 21), CALL(multiply, PRODUCT, 2, 8, 22),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 23, 24, 1),
    CALL(divide, QUOTIENT, 2, 25, 7), CALL(multiply, PRODUCT, 2, 8, 26),
    CONSTANT({OPMINT_INT64, {.int64 = -2}}), CALL(scale, PRODUCT, 3, 27, 28, 1),
    CALL(subtract, DIFFERENCE, 2, 29, 27), CALL(divide, QUOTIENT, 2, 30, 7),
    CALL(multiply, PRODUCT, 2, 4, 31), CALL(multiply, PRODUCT, 2, 3, 32),
    CALL(multiply, PRODUCT, 2, 2, 33), INPUT(4), CALL(less_than, NEVER, 2, 35, 0),
    CALL(less_than, NEVER, 2, 0, 35), CALL(where, NEVER, 3, 37, 12, 0),
    CALL(where, NEVER, 3, 36, 12, 38), CALL(where, NEVER, 3, 16, 39, 0),
    CALL(where, NEVER, 3, 10, 39, 40), CALL(multiply, PRODUCT, 2, 8, 41),
    CALL(multiply, PRODUCT, 2, 8, 42), CALL(scale, PRODUCT, 3, 43, 24, 1),
    CALL(divide, QUOTIENT, 2, 44, 7), CALL(multiply, PRODUCT, 2, 3, 45),
    CALL(multiply, PRODUCT, 2, 35, 46), CALL(add, SUM, 2, 34, 47), OUTPUT(0, 48),
    CALL(where, NEVER, 3, 19, 12, 0), CALL(where, NEVER, 3, 9, 12, 50),
    CALL(where, NEVER, 3, 16, 51, 0), CALL(where, NEVER, 3, 10, 51, 52),
    CALL(multiply, PRODUCT, 2, 8, 53), CALL(multiply, PRODUCT, 2, 8, 54),
    CALL(scale, PRODUCT, 3, 55, 24, 1), CALL(divide, QUOTIENT, 2, 56, 7),
    CALL(multiply, PRODUCT, 2, 3, 57), CALL(multiply, PRODUCT, 2, 2, 58), OUTPUT(1, 59),
    CALL(where, NEVER, 3, 19, 15, 0), CALL(where, NEVER, 3, 9, 15, 61),
    CALL(multiply, PRODUCT, 2, 8, 62), CALL(multiply, PRODUCT, 2, 8, 63),
    CALL(scale, PRODUCT, 3, 64, 24, 1), CALL(divide, QUOTIENT, 2, 65, 7),
    CALL(multiply, PRODUCT, 2, 4, 66), CALL(multiply, PRODUCT, 2, 2, 67),
    CALL(multiply, PRODUCT, 2, 35, 8), CALL(add, SUM, 2, 68, 69), OUTPUT(2, 70),
};
const opmint_composite opmint_composite__sqrt_triple_grad = {steps_sqrt_triple_grad, 72, true, false, &opmint_composite_hooks};

static const opmint_step steps_subtract[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(subtract, DIFFERENCE, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__subtract = {steps_subtract, 6, false, false, &opmint_composite_hooks};

static const opmint_step steps_subtract_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(3), CALL(subtract, DIFFERENCE, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__subtract_double_grad = {steps_subtract_double_grad, 6, true, false, &opmint_composite_hooks};

static const opmint_step steps_subtract_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    OUTPUT(0, 2), CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 2, 4, 1),
    OUTPUT(1, 5),
};
const opmint_composite opmint_composite__subtract_grad = {steps_subtract_grad, 7, true, false, &opmint_composite_hooks};

static const opmint_step steps_swiglu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 3, 4),
    CALL(sigmoid, NEVER, 1, 3), CALL(multiply, PRODUCT, 2, 5, 6), CALL(multiply, PRODUCT, 2, 2, 7),
    OUTPUT(0, 8),
};
const opmint_composite opmint_composite__swiglu = {steps_swiglu, 10, false, false, &opmint_composite_hooks};

static const opmint_step steps_swiglu_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), CALL(less_than, NEVER, 2, 3, 0), CALL(less_than, NEVER, 2, 2, 0),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 0, 2),
    CALL(where, NEVER, 3, 8, 7, 0), CALL(where, NEVER, 3, 6, 7, 9), CALL(less_than, NEVER, 2, 0, 3),
    CALL(where, NEVER, 3, 11, 10, 0), CALL(where, NEVER, 3, 5, 10, 12),
    CALL(multiply, PRODUCT, 2, 4, 13), INPUT(0), CALL(sigmoid, NEVER, 1, 15),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 15, 17, 1),
    CALL(sigmoid, NEVER, 1, 18), CALL(multiply, PRODUCT, 2, 16, 19),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 15, 21),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 22, 23),
    CALL(multiply, PRODUCT, 2, 19, 20), CALL(multiply, PRODUCT, 2, 16, 20),
    CALL(subtract, DIFFERENCE, 2, 25, 26), CALL(multiply, PRODUCT, 2, 24, 27),
    CALL(add, SUM, 2, 20, 28), CALL(add, SUM, 2, 20, 29), CALL(multiply, PRODUCT, 2, 14, 30),
    CALL(multiply, PRODUCT, 2, 3, 31), CALL(multiply, PRODUCT, 2, 2, 32), INPUT(4),
    CALL(multiply, PRODUCT, 2, 24, 20), CALL(add, SUM, 2, 16, 35),
    CALL(multiply, PRODUCT, 2, 3, 36), CALL(multiply, PRODUCT, 2, 34, 37),
    CALL(add, SUM, 2, 33, 38), OUTPUT(0, 39), CALL(multiply, PRODUCT, 2, 2, 37), OUTPUT(1, 41),
    CALL(multiply, PRODUCT, 2, 4, 10), CALL(multiply, PRODUCT, 2, 43, 36),
    CALL(multiply, PRODUCT, 2, 2, 44), CALL(multiply, PRODUCT, 2, 22, 16),
    CALL(multiply, PRODUCT, 2, 34, 46), CALL(add, SUM, 2, 45, 47), OUTPUT(2, 48),
};
const opmint_composite opmint_composite__swiglu_double_grad = {steps_swiglu_double_grad, 50, true, false, &opmint_composite_hooks};

static const opmint_step steps_swiglu_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 6, 5, 0), CALL(where, NEVER, 3, 4, 5, 7),
    CALL(multiply, PRODUCT, 2, 3, 8), INPUT(0), CALL(sigmoid, NEVER, 1, 10),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 10, 12),
    CONSTANT({OPMINT_INT64, {.int64 = 1024}}), CALL(minimum, NEVER, 2, 13, 14),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 10, 16, 1),
    CALL(sigmoid, NEVER, 1, 17), CALL(multiply, PRODUCT, 2, 11, 18),
    CALL(multiply, PRODUCT, 2, 15, 19), CALL(add, SUM, 2, 11, 20),
    CALL(multiply, PRODUCT, 2, 9, 21), CALL(multiply, PRODUCT, 2, 2, 22), OUTPUT(0, 23),
    CALL(multiply, PRODUCT, 2, 13, 11), CALL(multiply, PRODUCT, 2, 2, 25), OUTPUT(1, 26),
};
const opmint_composite opmint_composite__swiglu_grad = {steps_swiglu_grad, 28, true, false, &opmint_composite_hooks};

static const opmint_step steps_tanh[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(tanh, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__tanh = {steps_tanh, 5, false, false, &opmint_composite_hooks};

static const opmint_step steps_tanh_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 4, 5, 1),
    CALL(multiply, PRODUCT, 2, 3, 6), CALL(multiply, PRODUCT, 2, 2, 7),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 8, 9, 1), OUTPUT(0, 10),
    CALL(multiply, PRODUCT, 2, 4, 4), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 12, 9, 13), CALL(multiply, PRODUCT, 2, 2, 14), OUTPUT(1, 15),
};
const opmint_composite opmint_composite__tanh_double_grad = {steps_tanh_double_grad, 17, true, false, &opmint_composite_hooks};

static const opmint_step steps_tanh_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(multiply, PRODUCT, 2, 3, 3), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 4, 5, 6),
    CALL(multiply, PRODUCT, 2, 2, 7), OUTPUT(0, 8),
};
const opmint_composite opmint_composite__tanh_grad = {steps_tanh_grad, 10, false, false, &opmint_composite_hooks};

static const opmint_step steps_tanh_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(3),
    INPUT(2), INPUT(1), CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 4, 5, 1),
    CALL(multiply, PRODUCT, 2, 3, 6), CALL(multiply, PRODUCT, 2, 2, 7),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 8, 9, 1), INPUT(4), INPUT(0),
    CALL(scale, PRODUCT, 3, 12, 5, 1), CALL(multiply, PRODUCT, 2, 3, 13),
    CALL(multiply, PRODUCT, 2, 11, 14), CALL(subtract, DIFFERENCE, 2, 10, 15), OUTPUT(0, 16),
    CALL(multiply, PRODUCT, 2, 2, 14), CALL(scale, PRODUCT, 3, 18, 9, 1), OUTPUT(1, 19),
    CALL(multiply, PRODUCT, 2, 12, 12), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 21, 9, 22), CALL(multiply, PRODUCT, 2, 11, 23),
    CALL(multiply, PRODUCT, 2, 4, 13), CALL(multiply, PRODUCT, 2, 2, 25),
    CALL(subtract, DIFFERENCE, 2, 24, 26), OUTPUT(2, 27),
};
const opmint_composite opmint_composite__tanh_triple_grad = {steps_tanh_triple_grad, 29, true, false, &opmint_composite_hooks};

const opmint_helper_ops opmint_composite_helper_ops = {
    .cast = &opmint__cast,
    .expand = &opmint__expand,
    .sum = &opmint__sum,
};
