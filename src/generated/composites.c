// Generated from the YAML files by codegen/. Do not edit.
// Each formula op as a sequence of other ops. Operands are the numbers of earlier steps.
#include <math.h>

#include "runtime/plugins/hooks.h"

#define CONSTANT(...) {OPMINT_STEP_CONSTANT, .constant = __VA_ARGS__}
#define INPUT(index) {OPMINT_STEP_INPUT, .position = (index)}
#define ATTRIBUTE(index) {OPMINT_STEP_ATTRIBUTE, .position = (index)}
#define OUTPUT(index, value) {OPMINT_STEP_OUTPUT, .position = (index), .operand_count = 1, .operands = {value}}
#define STEP(target, rule, count, ...) OPMINT_STEP_CALL, .op = &target, \
    .absence = OPMINT_ABSENT_##rule, .operand_count = (count), .operands = {__VA_ARGS__}
#define CALL(name, ...) {STEP(OP_##name, __VA_ARGS__)}
#define CALL_ON_BOOLS(name, ...) {STEP(OP_##name, __VA_ARGS__), .on_bools = true}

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
extern const opmint_op opmint__equal;
#define OP_equal opmint__equal
extern const opmint_op opmint__exp;
#define OP_exp opmint__exp
extern const opmint_op opmint__expand;
#define OP_expand opmint__expand
extern const opmint_op opmint__less_than;
#define OP_less_than opmint__less_than
extern const opmint_op opmint__log;
#define OP_log opmint__log
extern const opmint_op opmint__logical_and;
#define OP_logical_and opmint__logical_and
extern const opmint_op opmint__logical_or;
#define OP_logical_or opmint__logical_or
extern const opmint_op opmint__maximum;
#define OP_maximum opmint__maximum
extern const opmint_op opmint__minimum;
#define OP_minimum opmint__minimum
extern const opmint_op opmint__multiply;
#define OP_multiply opmint__multiply
extern const opmint_op opmint__not_equal;
#define OP_not_equal opmint__not_equal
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
const opmint_composite opmint_composite__abs = {steps_abs, 5, false, &opmint_all_hooks};

static const opmint_step steps_abs_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(0), CALL(not_equal, NEVER, 2, 3, 0), INPUT(2),
    CALL(less_than, NEVER, 2, 0, 3), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 3, 0), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(where, NEVER, 3, 8, 9, 3), CALL(where, NEVER, 3, 6, 7, 10),
    CALL(multiply, PRODUCT, 2, 5, 11), CALL(where, NEVER, 3, 4, 12, 0), OUTPUT(1, 13),
};
const opmint_composite opmint_composite__abs_double_grad = {steps_abs_double_grad, 15, true, &opmint_all_hooks};

static const opmint_step steps_abs_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 0), INPUT(1), CALL(less_than, NEVER, 2, 0, 2),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(less_than, NEVER, 2, 2, 0),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(where, NEVER, 3, 7, 8, 2),
    CALL(where, NEVER, 3, 5, 6, 9), CALL(multiply, PRODUCT, 2, 4, 10),
    CALL(where, NEVER, 3, 3, 11, 0), OUTPUT(0, 12),
};
const opmint_composite opmint_composite__abs_grad = {steps_abs_grad, 14, true, &opmint_all_hooks};

static const opmint_step steps_abs_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), OUTPUT(1, 0), INPUT(0), CALL(not_equal, NEVER, 2, 4, 0), INPUT(4),
    CALL(less_than, NEVER, 2, 0, 4), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 4, 0), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(where, NEVER, 3, 9, 10, 4), CALL(where, NEVER, 3, 7, 8, 11),
    CALL(multiply, PRODUCT, 2, 6, 12), CALL(where, NEVER, 3, 5, 13, 0), OUTPUT(2, 14),
};
const opmint_composite opmint_composite__abs_triple_grad = {steps_abs_triple_grad, 16, true, &opmint_all_hooks};

static const opmint_step steps_add[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(add, SUM, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__add = {steps_add, 6, false, &opmint_all_hooks};

static const opmint_step steps_add_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(3), CALL(add, SUM, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__add_double_grad = {steps_add_double_grad, 6, true, &opmint_all_hooks};

static const opmint_step steps_add_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    OUTPUT(0, 2), OUTPUT(1, 2),
};
const opmint_composite opmint_composite__add_grad = {steps_add_grad, 5, true, &opmint_all_hooks};

static const opmint_step steps_add_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    OUTPUT(0, 2), OUTPUT(1, 2),
};
const opmint_composite opmint_composite__add_triple_grad = {steps_add_triple_grad, 5, true, &opmint_all_hooks};

static const opmint_step steps_cos[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(cos, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__cos = {steps_cos, 5, false, &opmint_all_hooks};

static const opmint_step steps_cos_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(cos, NEVER, 1, 4), CALL(multiply, PRODUCT, 2, 3, 5),
    CALL(multiply, PRODUCT, 2, 2, 6), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 7, 8, 1), OUTPUT(0, 9), CALL(sin, NEVER, 1, 4),
    CALL(multiply, PRODUCT, 2, 2, 11), CALL(scale, PRODUCT, 3, 12, 8, 1), OUTPUT(1, 13),
};
const opmint_composite opmint_composite__cos_double_grad = {steps_cos_double_grad, 15, true, &opmint_all_hooks};

static const opmint_step steps_cos_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(sin, NEVER, 1, 3), CALL(multiply, PRODUCT, 2, 2, 4),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 5, 6, 1), OUTPUT(0, 7),
};
const opmint_composite opmint_composite__cos_grad = {steps_cos_grad, 9, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__cos_triple_grad = {steps_cos_triple_grad, 26, true, &opmint_all_hooks};

static const opmint_step steps_divide[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(divide, QUOTIENT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__divide = {steps_divide, 6, false, &opmint_all_hooks};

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
const opmint_composite opmint_composite__divide_double_grad = {steps_divide_double_grad, 53, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__divide_grad = {steps_divide_grad, 19, true, &opmint_all_hooks};

static const opmint_step steps_exp[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(exp, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__exp = {steps_exp, 5, false, &opmint_all_hooks};

static const opmint_step steps_exp_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(2), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(0),
    CALL(multiply, PRODUCT, 2, 6, 3), OUTPUT(1, 7),
};
const opmint_composite opmint_composite__exp_double_grad = {steps_exp_double_grad, 9, true, &opmint_all_hooks};

static const opmint_step steps_exp_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__exp_grad = {steps_exp_grad, 6, false, &opmint_all_hooks};

static const opmint_step steps_isfinite[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(abs, NEVER, 1, 2), CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}),
    CALL(less_than, NEVER, 2, 3, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__isfinite = {steps_isfinite, 7, false, &opmint_all_hooks};

static const opmint_step steps_isinf[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(abs, NEVER, 1, 2), CONSTANT({OPMINT_FLOAT64, {.float64 = INFINITY}}),
    CALL(equal, NEVER, 2, 3, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__isinf = {steps_isinf, 7, false, &opmint_all_hooks};

static const opmint_step steps_isnan[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__isnan = {steps_isnan, 5, false, &opmint_all_hooks};

static const opmint_step steps_log[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(log, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__log = {steps_log, 5, false, &opmint_all_hooks};

static const opmint_step steps_log_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 0), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(less_than, NEVER, 2, 0, 2), CALL(where, NEVER, 3, 6, 5, 0), CALL(where, NEVER, 3, 4, 5, 7),
    CALL(multiply, PRODUCT, 2, 3, 8), INPUT(0), CALL(divide, QUOTIENT, 2, 9, 10),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 11, 12, 1),
    CALL(divide, QUOTIENT, 2, 13, 10), CALL(multiply, PRODUCT, 2, 2, 14), OUTPUT(0, 15),
    CALL(divide, QUOTIENT, 2, 2, 10), OUTPUT(1, 17),
};
const opmint_composite opmint_composite__log_double_grad = {steps_log_double_grad, 19, true, &opmint_all_hooks};

static const opmint_step steps_log_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(divide, QUOTIENT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__log_grad = {steps_log_grad, 6, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__log_triple_grad = {steps_log_triple_grad, 53, true, &opmint_all_hooks};

static const opmint_step steps_logical_and[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 0), INPUT(1), CALL(not_equal, NEVER, 2, 4, 0),
    CALL_ON_BOOLS(logical_and, NEVER, 2, 3, 5), OUTPUT(0, 6),
};
const opmint_composite opmint_composite__logical_and = {steps_logical_and, 8, false, &opmint_all_hooks};

static const opmint_step steps_logical_not[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(equal, NEVER, 2, 2, 0), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__logical_not = {steps_logical_not, 5, false, &opmint_all_hooks};

static const opmint_step steps_logical_or[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(not_equal, NEVER, 2, 2, 0), INPUT(1), CALL(not_equal, NEVER, 2, 4, 0),
    CALL_ON_BOOLS(logical_or, NEVER, 2, 3, 5), OUTPUT(0, 6),
};
const opmint_composite opmint_composite__logical_or = {steps_logical_or, 8, false, &opmint_all_hooks};

static const opmint_step steps_maximum[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(maximum, NEVER, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__maximum = {steps_maximum, 6, false, &opmint_all_hooks};

static const opmint_step steps_maximum_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), INPUT(3), CALL(where, NEVER, 3, 4, 5, 6),
    OUTPUT(0, 7),
};
const opmint_composite opmint_composite__maximum_double_grad = {steps_maximum_double_grad, 9, true, &opmint_all_hooks};

static const opmint_step steps_maximum_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), CALL(where, NEVER, 3, 4, 5, 0),
    OUTPUT(0, 6), CALL(where, NEVER, 3, 4, 0, 5), OUTPUT(1, 8),
};
const opmint_composite opmint_composite__maximum_grad = {steps_maximum_grad, 10, true, &opmint_all_hooks};

static const opmint_step steps_minimum[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(minimum, NEVER, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__minimum = {steps_minimum, 6, false, &opmint_all_hooks};

static const opmint_step steps_minimum_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), INPUT(3), CALL(where, NEVER, 3, 4, 5, 6),
    OUTPUT(0, 7),
};
const opmint_composite opmint_composite__minimum_double_grad = {steps_minimum_double_grad, 9, true, &opmint_all_hooks};

static const opmint_step steps_minimum_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(less_than, NEVER, 2, 2, 3), INPUT(2), CALL(where, NEVER, 3, 4, 5, 0),
    OUTPUT(0, 6), CALL(where, NEVER, 3, 4, 0, 5), OUTPUT(1, 8),
};
const opmint_composite opmint_composite__minimum_grad = {steps_minimum_grad, 10, true, &opmint_all_hooks};

static const opmint_step steps_multiply[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__multiply = {steps_multiply, 6, false, &opmint_all_hooks};

static const opmint_step steps_multiply_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(4), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(3),
    CALL(multiply, PRODUCT, 2, 2, 6), OUTPUT(1, 7), INPUT(1), CALL(multiply, PRODUCT, 2, 9, 6),
    INPUT(0), CALL(multiply, PRODUCT, 2, 11, 3), CALL(add, SUM, 2, 10, 12), OUTPUT(2, 13),
};
const opmint_composite opmint_composite__multiply_double_grad = {steps_multiply_double_grad, 15, true, &opmint_all_hooks};

static const opmint_step steps_multiply_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(2), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(0),
    CALL(multiply, PRODUCT, 2, 6, 3), OUTPUT(1, 7),
};
const opmint_composite opmint_composite__multiply_grad = {steps_multiply_grad, 9, true, &opmint_all_hooks};

static const opmint_step steps_multiply_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(4),
    INPUT(7), CALL(multiply, PRODUCT, 2, 2, 3), OUTPUT(0, 4), INPUT(3),
    CALL(multiply, PRODUCT, 2, 6, 3), OUTPUT(1, 7), INPUT(5), CALL(multiply, PRODUCT, 2, 2, 9),
    INPUT(6), CALL(multiply, PRODUCT, 2, 6, 11), CALL(add, SUM, 2, 10, 12), OUTPUT(2, 13), INPUT(2),
    CALL(multiply, PRODUCT, 2, 15, 11), INPUT(1), CALL(multiply, PRODUCT, 2, 17, 3),
    CALL(add, SUM, 2, 16, 18), OUTPUT(3, 19), CALL(multiply, PRODUCT, 2, 15, 9), INPUT(0),
    CALL(multiply, PRODUCT, 2, 22, 3), CALL(add, SUM, 2, 21, 23), OUTPUT(4, 24),
};
const opmint_composite opmint_composite__multiply_triple_grad = {steps_multiply_triple_grad, 26, true, &opmint_all_hooks};

static const opmint_step steps_relu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(maximum, NEVER, 2, 2, 0), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__relu = {steps_relu, 5, false, &opmint_all_hooks};

static const opmint_step steps_relu_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), INPUT(0), CALL(less_than, NEVER, 2, 0, 3), INPUT(2),
    CALL(where, NEVER, 3, 4, 5, 0), OUTPUT(1, 6),
};
const opmint_composite opmint_composite__relu_double_grad = {steps_relu_double_grad, 8, true, &opmint_all_hooks};

static const opmint_step steps_relu_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(less_than, NEVER, 2, 0, 2), INPUT(1), CALL(where, NEVER, 3, 3, 4, 0), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__relu_grad = {steps_relu_grad, 7, true, &opmint_all_hooks};

static const opmint_step steps_relu_triple_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    OUTPUT(0, 0), OUTPUT(1, 0), INPUT(0), CALL(less_than, NEVER, 2, 0, 4), INPUT(4),
    CALL(where, NEVER, 3, 5, 6, 0), OUTPUT(2, 7),
};
const opmint_composite opmint_composite__relu_triple_grad = {steps_relu_triple_grad, 9, true, &opmint_all_hooks};

static const opmint_step steps_scale[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}),
    ATTRIBUTE(3), INPUT(0), ATTRIBUTE(1), ATTRIBUTE(2), CALL(scale, NEVER, 3, 3, 4, 5),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 3, 7, 5),
    CALL(scale, PRODUCT, 3, 8, 4, 1), CALL(where, NEVER, 3, 2, 6, 9), OUTPUT(0, 10),
};
const opmint_composite opmint_composite__scale = {steps_scale, 12, false, &opmint_all_hooks};

static const opmint_step steps_sigmoid[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(sigmoid, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__sigmoid = {steps_sigmoid, 5, false, &opmint_all_hooks};

static const opmint_step steps_sigmoid_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 4, 5, 6),
    CALL(subtract, DIFFERENCE, 2, 7, 4), CALL(multiply, PRODUCT, 2, 3, 8),
    CALL(multiply, PRODUCT, 2, 2, 9), OUTPUT(0, 10), CALL(multiply, PRODUCT, 2, 4, 7),
    CALL(multiply, PRODUCT, 2, 2, 12), OUTPUT(1, 13),
};
const opmint_composite opmint_composite__sigmoid_double_grad = {steps_sigmoid_double_grad, 15, true, &opmint_all_hooks};

static const opmint_step steps_sigmoid_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = -1}}), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 3, 4, 5), CALL(multiply, PRODUCT, 2, 3, 6),
    CALL(multiply, PRODUCT, 2, 2, 7), OUTPUT(0, 8),
};
const opmint_composite opmint_composite__sigmoid_grad = {steps_sigmoid_grad, 10, false, &opmint_all_hooks};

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
const opmint_composite opmint_composite__sigmoid_triple_grad = {steps_sigmoid_triple_grad, 27, true, &opmint_all_hooks};

static const opmint_step steps_silu[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CONSTANT({OPMINT_INT64, {.int64 = -1024}}), CALL(maximum, NEVER, 2, 2, 3),
    CALL(sigmoid, NEVER, 1, 2), CALL(multiply, PRODUCT, 2, 4, 5), OUTPUT(0, 6),
};
const opmint_composite opmint_composite__silu = {steps_silu, 8, false, &opmint_all_hooks};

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
const opmint_composite opmint_composite__silu_double_grad = {steps_silu_double_grad, 28, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__silu_grad = {steps_silu_grad, 18, true, &opmint_all_hooks};

static const opmint_step steps_sin[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(sin, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__sin = {steps_sin, 5, false, &opmint_all_hooks};

static const opmint_step steps_sin_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CALL(sin, NEVER, 1, 4), CALL(multiply, PRODUCT, 2, 3, 5),
    CALL(multiply, PRODUCT, 2, 2, 6), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 7, 8, 1), OUTPUT(0, 9), CALL(cos, NEVER, 1, 4),
    CALL(multiply, PRODUCT, 2, 2, 11), OUTPUT(1, 12),
};
const opmint_composite opmint_composite__sin_double_grad = {steps_sin_double_grad, 14, true, &opmint_all_hooks};

static const opmint_step steps_sin_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(cos, NEVER, 1, 3), CALL(multiply, PRODUCT, 2, 2, 4), OUTPUT(0, 5),
};
const opmint_composite opmint_composite__sin_grad = {steps_sin_grad, 7, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__sin_triple_grad = {steps_sin_triple_grad, 26, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__softplus_double_grad = {steps_softplus_double_grad, 26, true, &opmint_all_hooks};

static const opmint_step steps_softplus_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(less_than, NEVER, 2, 0, 3), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CALL(scale, PRODUCT, 3, 3, 5, 1), CALL(where, NEVER, 3, 4, 6, 3), CALL(exp, NEVER, 1, 7),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(where, NEVER, 3, 4, 5, 9),
    CALL(multiply, PRODUCT, 2, 8, 10), CALL(scale, NEVER, 3, 8, 9, 9),
    CALL(divide, QUOTIENT, 2, 11, 12), CALL(multiply, PRODUCT, 2, 2, 13),
    CALL(where, NEVER, 3, 4, 2, 0), CALL(add, SUM, 2, 14, 15), OUTPUT(0, 16),
};
const opmint_composite opmint_composite__softplus_grad = {steps_softplus_grad, 18, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__softplus_triple_grad = {steps_softplus_triple_grad, 44, true, &opmint_all_hooks};

static const opmint_step steps_sqrt[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(sqrt, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__sqrt = {steps_sqrt, 5, false, &opmint_all_hooks};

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
const opmint_composite opmint_composite__sqrt_double_grad = {steps_sqrt_double_grad, 27, true, &opmint_all_hooks};

static const opmint_step steps_sqrt_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    CONSTANT({OPMINT_FLOAT64, {.float64 = 0.5}}), INPUT(0), CALL(sqrt, NEVER, 1, 4),
    CALL(divide, QUOTIENT, 2, 3, 5), CALL(multiply, PRODUCT, 2, 2, 6), OUTPUT(0, 7),
};
const opmint_composite opmint_composite__sqrt_grad = {steps_sqrt_grad, 9, true, &opmint_all_hooks};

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
const opmint_composite opmint_composite__sqrt_triple_grad = {steps_sqrt_triple_grad, 72, true, &opmint_all_hooks};

static const opmint_step steps_subtract[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    INPUT(1), CALL(subtract, DIFFERENCE, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__subtract = {steps_subtract, 6, false, &opmint_all_hooks};

static const opmint_step steps_subtract_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(3), CALL(subtract, DIFFERENCE, 2, 2, 3), OUTPUT(0, 4),
};
const opmint_composite opmint_composite__subtract_double_grad = {steps_subtract_double_grad, 6, true, &opmint_all_hooks};

static const opmint_step steps_subtract_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    OUTPUT(0, 2), CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 2, 4, 1),
    OUTPUT(1, 5),
};
const opmint_composite opmint_composite__subtract_grad = {steps_subtract_grad, 7, true, &opmint_all_hooks};

static const opmint_step steps_tanh[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(0),
    CALL(tanh, NEVER, 1, 2), OUTPUT(0, 3),
};
const opmint_composite opmint_composite__tanh = {steps_tanh, 5, false, &opmint_all_hooks};

static const opmint_step steps_tanh_double_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(2),
    INPUT(1), INPUT(0), CONSTANT({OPMINT_INT64, {.int64 = 2}}), CALL(scale, PRODUCT, 3, 4, 5, 1),
    CALL(multiply, PRODUCT, 2, 3, 6), CALL(multiply, PRODUCT, 2, 2, 7),
    CONSTANT({OPMINT_INT64, {.int64 = -1}}), CALL(scale, PRODUCT, 3, 8, 9, 1), OUTPUT(0, 10),
    CALL(multiply, PRODUCT, 2, 4, 4), CONSTANT({OPMINT_INT64, {.int64 = 1}}),
    CALL(scale, NEVER, 3, 12, 9, 13), CALL(multiply, PRODUCT, 2, 2, 14), OUTPUT(1, 15),
};
const opmint_composite opmint_composite__tanh_double_grad = {steps_tanh_double_grad, 17, true, &opmint_all_hooks};

static const opmint_step steps_tanh_grad[] = {
    CONSTANT({OPMINT_INT64, {.int64 = 0}}), CONSTANT({OPMINT_FLOAT64, {.float64 = -0.0}}), INPUT(1),
    INPUT(0), CALL(multiply, PRODUCT, 2, 3, 3), CONSTANT({OPMINT_INT64, {.int64 = -1}}),
    CONSTANT({OPMINT_INT64, {.int64 = 1}}), CALL(scale, NEVER, 3, 4, 5, 6),
    CALL(multiply, PRODUCT, 2, 2, 7), OUTPUT(0, 8),
};
const opmint_composite opmint_composite__tanh_grad = {steps_tanh_grad, 10, false, &opmint_all_hooks};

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
const opmint_composite opmint_composite__tanh_triple_grad = {steps_tanh_triple_grad, 29, true, &opmint_all_hooks};

const opmint_helper_ops opmint_composite_helper_ops = {
    .cast = &opmint__cast,
    .expand = &opmint__expand,
    .sum = &opmint__sum,
};
