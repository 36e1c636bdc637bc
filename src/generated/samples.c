// Generated from the YAML files by codegen/. Do not edit.
// The calls that the key `samples` lists, for `opmint verify` and the tests.
#include "runtime/registry/samples.h"

#define ABSENT {OPMINT_ARG_TENSOR, {NULL}}
#define TENSOR(type, count, ...) {OPMINT_ARG_TENSOR, \
    {&(const opmint_tensor){.dtype = (type), .rank = (count), .shape = {__VA_ARGS__}}}}

static const opmint_arg samples_arange[] = {
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 0}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 67}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 1}}}},
    {OPMINT_ARG_DTYPE, {.dtype = OPMINT_DTYPE_NONE}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 100}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = -3}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = -7}}}},
    {OPMINT_ARG_DTYPE, {.dtype = OPMINT_DTYPE_NONE}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_FLOAT64, {.float64 = -1.3}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 100}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_FLOAT64, {.float64 = 0.1}}}},
    {OPMINT_ARG_DTYPE, {.dtype = OPMINT_DTYPE_NONE}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 5}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 5}}}},
    {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 1}}}},
    {OPMINT_ARG_DTYPE, {.dtype = OPMINT_DTYPE_NONE}},
};

static const opmint_arg samples_argmax[] = {
    TENSOR(0, 0, 0), {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 2, 3, 601), {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 3, 5, 9, 21), {OPMINT_ARG_INT, {.integer = 1}}, {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 2, 40, 3), {OPMINT_ARG_INT, {.integer = 1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 2, 0, 4), {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 1, 150000), {OPMINT_ARG_INT, {.integer = 0}}, {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_argmin[] = {
    TENSOR(0, 0, 0), {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 2, 3, 601), {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 3, 5, 9, 21), {OPMINT_ARG_INT, {.integer = 1}}, {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 2, 40, 3), {OPMINT_ARG_INT, {.integer = 1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 2, 0, 4), {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 1, 150000), {OPMINT_ARG_INT, {.integer = 0}}, {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_attention[] = {
    TENSOR(0, 4, 2, 4, 19, 16), TENSOR(0, 4, 2, 2, 70, 16), TENSOR(0, 4, 2, 2, 70, 16), ABSENT,
    {OPMINT_ARG_BOOL, {.boolean = true}}, {OPMINT_ARG_FLOAT, {.real = 0.0}},
    TENSOR(0, 4, 1, 3, 1, 32), TENSOR(0, 4, 1, 1, 300, 32), TENSOR(0, 4, 1, 1, 300, 32),
    TENSOR(0, 2, 1, 300), {OPMINT_ARG_BOOL, {.boolean = false}}, {OPMINT_ARG_FLOAT, {.real = 0.0}},
    TENSOR(0, 4, 2, 1, 67, 5), TENSOR(0, 4, 2, 1, 9, 5), TENSOR(0, 4, 2, 1, 9, 3),
    TENSOR(OPMINT_BOOL, 4, 2, 1, 67, 9), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_FLOAT, {.real = 0.25}},
    TENSOR(0, 4, 1, 2, 18, 7), TENSOR(0, 4, 1, 2, 21, 7), TENSOR(0, 4, 1, 2, 21, 7),
    TENSOR(0, 3, 2, 18, 21), {OPMINT_ARG_BOOL, {.boolean = true}},
    {OPMINT_ARG_FLOAT, {.real = 0.0}},
    TENSOR(0, 4, 1, 2, 3, 4), TENSOR(0, 4, 1, 1, 0, 4), TENSOR(0, 4, 1, 1, 0, 4), ABSENT,
    {OPMINT_ARG_BOOL, {.boolean = false}}, {OPMINT_ARG_FLOAT, {.real = 0.0}},
};

static const opmint_arg samples_cumsum[] = {
    TENSOR(0, 0, 0), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 2, 3, 301), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 3, 5, 9, 21), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(0, 2, 40, 3), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 2, 4, 0), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 2, 7, 9001), {OPMINT_ARG_INT, {.integer = -1}},
};

static const opmint_arg samples_embedding[] = {
    TENSOR(0, 0, 0), TENSOR(0, 2, 5, 3), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 2, 3, 7), TENSOR(0, 2, 6, 37), {OPMINT_ARG_INT, {.integer = 2}},
    TENSOR(0, 1, 9), TENSOR(0, 2, 40, 1), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 2, 2, 0), TENSOR(0, 2, 4, 3), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 2, 2, 100), TENSOR(0, 2, 150, 300), {OPMINT_ARG_INT, {.integer = -1}},
};

static const opmint_arg samples_index_select[] = {
    TENSOR(0, 0, 0), TENSOR(0, 1, 1), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(0, 2, 7, 19), TENSOR(0, 1, 11), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(0, 3, 3, 5, 4), TENSOR(0, 1, 9), {OPMINT_ARG_INT, {.integer = -2}},
    TENSOR(0, 2, 6, 13), TENSOR(0, 1, 20), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(0, 2, 4, 3), TENSOR(0, 1, 0), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(0, 2, 120, 300), TENSOR(0, 1, 350), {OPMINT_ARG_INT, {.integer = 1}},
};

static const opmint_arg samples_matmul[] = {
    TENSOR(0, 2, 29, 37), TENSOR(0, 2, 37, 70), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 2, 1, 83), TENSOR(0, 2, 21, 83), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 3, 2, 1, 19), TENSOR(0, 2, 19, 131), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 4, 3, 1, 9, 7), TENSOR(0, 3, 2, 11, 9), {OPMINT_ARG_BOOL, {.boolean = true}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 1, 5), TENSOR(0, 3, 2, 5, 3), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 3, 2, 6, 33), TENSOR(0, 1, 33), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 1, 40), TENSOR(0, 1, 40), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 2, 3, 0), TENSOR(0, 2, 0, 2), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_reshape[] = {
    TENSOR(0, 2, 6, 35), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){10, -1, 3}, 3}}},
    TENSOR(0, 3, 4, 3, 16), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-1}, 1}}},
    TENSOR(0, 1, 1), {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
    TENSOR(0, 2, 0, 3), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){5, 0}, 2}}},
};

static const opmint_arg samples_rope[] = {
    TENSOR(0, 4, 2, 3, 5, 38), TENSOR(0, 2, 5, 19), TENSOR(0, 2, 5, 19),
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 3, 4, 3, 16), TENSOR(0, 3, 4, 1, 8), TENSOR(0, 1, 8),
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 2, 0, 6), TENSOR(0, 1, 3), TENSOR(0, 1, 3), {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_slice[] = {
    TENSOR(0, 2, 9, 40), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){3}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-2}, 1}}}, {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
    TENSOR(0, 3, 7, 5, 6), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-1, 0}, 2}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){9, 1}, 2}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0, 99}, 2}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-2, 3}, 2}}},
    TENSOR(0, 2, 4, 3), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){3}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1}, 1}}}, {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
};

static const opmint_arg samples_take_along_axis[] = {
    TENSOR(0, 0, 0), TENSOR(0, 0, 0), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(0, 2, 5, 19), TENSOR(0, 2, 5, 23), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(0, 4, 3, 6, 1, 9), TENSOR(0, 4, 3, 8, 2, 1), {OPMINT_ARG_INT, {.integer = -3}},
    TENSOR(0, 2, 1, 4), TENSOR(0, 2, 0, 2), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(0, 2, 150, 200), TENSOR(0, 2, 170, 200), {OPMINT_ARG_INT, {.integer = 0}},
};

static const opmint_arg samples_tile[] = {
    TENSOR(0, 2, 3, 17), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){2, 3}, 2}}},
    TENSOR(0, 1, 5), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){3, 1, 4}, 3}}},
    TENSOR(0, 3, 2, 1, 3), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){7, 1}, 2}}},
    TENSOR(0, 2, 2, 3), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0}, 1}}},
};

static const opmint_arg samples_topk[] = {
    TENSOR(0, 0, 0), {OPMINT_ARG_INT, {.integer = 1}}, {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 2, 3, 601), {OPMINT_ARG_INT, {.integer = 7}}, {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 3, 5, 9, 4), {OPMINT_ARG_INT, {.integer = 9}}, {OPMINT_ARG_INT, {.integer = 1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 2, 4, 5), {OPMINT_ARG_INT, {.integer = 0}}, {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 1, 150000), {OPMINT_ARG_INT, {.integer = 50}}, {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
};

static const opmint_arg samples_transpose[] = {
    TENSOR(0, 2, 37, 64), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1, 0}, 2}}},
    TENSOR(0, 4, 2, 5, 3, 16), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0, -2, 1, 3}, 4}}},
    TENSOR(0, 0, 0), {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
    TENSOR(0, 2, 0, 3), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1, 0}, 2}}},
};

static const opmint_arg samples_tril[] = {
    TENSOR(0, 2, 67, 70), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(0, 4, 3, 2, 5, 4), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(0, 2, 4, 9), {OPMINT_ARG_INT, {.integer = 20}},
    TENSOR(0, 3, 2, 0, 3), {OPMINT_ARG_INT, {.integer = 0}},
};

static const opmint_arg samples_triu[] = {
    TENSOR(0, 2, 70, 67), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(0, 4, 3, 2, 4, 5), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(0, 2, 9, 4), {OPMINT_ARG_INT, {.integer = 20}},
    TENSOR(0, 3, 2, 0, 3), {OPMINT_ARG_INT, {.integer = 0}},
};

const opmint_samples opmint_samples__by_op[] = {
    [11] = {samples_arange, 4},
    [12] = {samples_argmax, 6},
    [13] = {samples_argmin, 6},
    [16] = {samples_attention, 5},
    [30] = {samples_cumsum, 6},
    [42] = {samples_embedding, 5},
    [79] = {samples_index_select, 6},
    [109] = {samples_matmul, 8},
    [142] = {samples_reshape, 4},
    [148] = {samples_rope, 3},
    [167] = {samples_slice, 3},
    [190] = {samples_take_along_axis, 5},
    [197] = {samples_tile, 4},
    [200] = {samples_topk, 5},
    [203] = {samples_transpose, 4},
    [206] = {samples_tril, 4},
    [209] = {samples_triu, 4},
    [215] = {.args = NULL},
};
