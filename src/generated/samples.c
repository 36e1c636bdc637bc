// Generated from the YAML files by codegen/. Do not edit.
// The calls that the key `samples` lists, for `opmint verify` and the tests.
#include "runtime/registry/samples.h"

#define SHAPED(type, count, ...) {.dtype = (type), .rank = (count), .shape = {__VA_ARGS__}}
#define ABSENT(type) {OPMINT_ARG_##type, {.tensors = {NULL, 0}}}
#define TENSOR(...) {OPMINT_ARG_TENSOR, {(const opmint_tensor[]){__VA_ARGS__}}}
#define TENSORS(count, ...) \
  {OPMINT_ARG_TENSORS, {.tensors = {(const opmint_tensor[]){__VA_ARGS__}, (count)}}}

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
    TENSOR(SHAPED(0, 0, 0)), {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 2, 3, 601)), {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 3, 5, 9, 21)), {OPMINT_ARG_INT, {.integer = 1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 2, 40, 3)), {OPMINT_ARG_INT, {.integer = 1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 2, 0, 4)), {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 1, 150000)), {OPMINT_ARG_INT, {.integer = 0}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_argmin[] = {
    TENSOR(SHAPED(0, 0, 0)), {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 2, 3, 601)), {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 3, 5, 9, 21)), {OPMINT_ARG_INT, {.integer = 1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 2, 40, 3)), {OPMINT_ARG_INT, {.integer = 1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 2, 0, 4)), {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 1, 150000)), {OPMINT_ARG_INT, {.integer = 0}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_attention[] = {
    TENSOR(SHAPED(0, 4, 2, 4, 19, 16)), TENSOR(SHAPED(0, 4, 2, 2, 70, 16)),
    TENSOR(SHAPED(0, 4, 2, 2, 70, 16)), ABSENT(TENSOR), {OPMINT_ARG_BOOL, {.boolean = true}},
    {OPMINT_ARG_FLOAT, {.real = 0.0}},
    TENSOR(SHAPED(0, 4, 1, 3, 1, 32)), TENSOR(SHAPED(0, 4, 1, 1, 300, 32)),
    TENSOR(SHAPED(0, 4, 1, 1, 300, 32)), TENSOR(SHAPED(0, 2, 1, 300)),
    {OPMINT_ARG_BOOL, {.boolean = false}}, {OPMINT_ARG_FLOAT, {.real = 0.0}},
    TENSOR(SHAPED(0, 4, 2, 1, 67, 5)), TENSOR(SHAPED(0, 4, 2, 1, 9, 5)),
    TENSOR(SHAPED(0, 4, 2, 1, 9, 3)), TENSOR(SHAPED(OPMINT_BOOL, 4, 2, 1, 67, 9)),
    {OPMINT_ARG_BOOL, {.boolean = false}}, {OPMINT_ARG_FLOAT, {.real = 0.25}},
    TENSOR(SHAPED(0, 4, 1, 2, 18, 7)), TENSOR(SHAPED(0, 4, 1, 2, 21, 7)),
    TENSOR(SHAPED(0, 4, 1, 2, 21, 7)), TENSOR(SHAPED(0, 3, 2, 18, 21)),
    {OPMINT_ARG_BOOL, {.boolean = true}}, {OPMINT_ARG_FLOAT, {.real = 0.0}},
    TENSOR(SHAPED(0, 4, 1, 2, 3, 4)), TENSOR(SHAPED(0, 4, 1, 1, 0, 4)),
    TENSOR(SHAPED(0, 4, 1, 1, 0, 4)), ABSENT(TENSOR), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_FLOAT, {.real = 0.0}},
};

static const opmint_arg samples_concat[] = {
    TENSORS(4, SHAPED(0, 2, 3, 17), SHAPED(0, 2, 1, 17), SHAPED(0, 2, 0, 17), SHAPED(0, 2, 4, 17)),
    {OPMINT_ARG_INT, {.integer = 0}},
    TENSORS(3, SHAPED(0, 3, 5, 2, 1), SHAPED(0, 3, 5, 2, 6), SHAPED(0, 3, 5, 2, 3)),
    {OPMINT_ARG_INT, {.integer = -1}},
    TENSORS(1, SHAPED(0, 1, 67)), {OPMINT_ARG_INT, {.integer = 0}},
};

static const opmint_arg samples_cumsum[] = {
    TENSOR(SHAPED(0, 0, 0)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 2, 3, 301)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 3, 5, 9, 21)), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(SHAPED(0, 2, 40, 3)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 2, 4, 0)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 2, 7, 9001)), {OPMINT_ARG_INT, {.integer = -1}},
};

static const opmint_arg samples_embedding[] = {
    TENSOR(SHAPED(0, 0, 0)), TENSOR(SHAPED(0, 2, 5, 3)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 2, 3, 7)), TENSOR(SHAPED(0, 2, 6, 37)), {OPMINT_ARG_INT, {.integer = 2}},
    TENSOR(SHAPED(0, 1, 9)), TENSOR(SHAPED(0, 2, 40, 1)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 2, 2, 0)), TENSOR(SHAPED(0, 2, 4, 3)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 2, 2, 100)), TENSOR(SHAPED(0, 2, 150, 300)), {OPMINT_ARG_INT, {.integer = -1}},
};

static const opmint_arg samples_index_select[] = {
    TENSOR(SHAPED(0, 0, 0)), TENSOR(SHAPED(0, 1, 1)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(SHAPED(0, 2, 7, 19)), TENSOR(SHAPED(0, 1, 11)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(SHAPED(0, 3, 3, 5, 4)), TENSOR(SHAPED(0, 1, 9)), {OPMINT_ARG_INT, {.integer = -2}},
    TENSOR(SHAPED(0, 2, 6, 13)), TENSOR(SHAPED(0, 1, 20)), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(SHAPED(0, 2, 4, 3)), TENSOR(SHAPED(0, 1, 0)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(SHAPED(0, 2, 120, 300)), TENSOR(SHAPED(0, 1, 350)), {OPMINT_ARG_INT, {.integer = 1}},
};

static const opmint_arg samples_matmul[] = {
    TENSOR(SHAPED(0, 2, 29, 37)), TENSOR(SHAPED(0, 2, 37, 70)),
    {OPMINT_ARG_BOOL, {.boolean = false}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 2, 1, 83)), TENSOR(SHAPED(0, 2, 21, 83)),
    {OPMINT_ARG_BOOL, {.boolean = false}}, {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 3, 2, 1, 19)), TENSOR(SHAPED(0, 2, 19, 131)),
    {OPMINT_ARG_BOOL, {.boolean = false}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 4, 3, 1, 9, 7)), TENSOR(SHAPED(0, 3, 2, 11, 9)),
    {OPMINT_ARG_BOOL, {.boolean = true}}, {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 1, 5)), TENSOR(SHAPED(0, 3, 2, 5, 3)), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 3, 2, 6, 33)), TENSOR(SHAPED(0, 1, 33)), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 1, 40)), TENSOR(SHAPED(0, 1, 40)), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 2, 3, 0)), TENSOR(SHAPED(0, 2, 0, 2)), {OPMINT_ARG_BOOL, {.boolean = false}},
    {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_reshape[] = {
    TENSOR(SHAPED(0, 2, 6, 35)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){10, -1, 3}, 3}}},
    TENSOR(SHAPED(0, 3, 4, 3, 16)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-1}, 1}}},
    TENSOR(SHAPED(0, 1, 1)), {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
    TENSOR(SHAPED(0, 2, 0, 3)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){5, 0}, 2}}},
};

static const opmint_arg samples_rope[] = {
    TENSOR(SHAPED(0, 4, 2, 3, 5, 38)), TENSOR(SHAPED(0, 2, 5, 19)), TENSOR(SHAPED(0, 2, 5, 19)),
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 3, 4, 3, 16)), TENSOR(SHAPED(0, 3, 4, 1, 8)), TENSOR(SHAPED(0, 1, 8)),
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 2, 0, 6)), TENSOR(SHAPED(0, 1, 3)), TENSOR(SHAPED(0, 1, 3)),
    {OPMINT_ARG_BOOL, {.boolean = false}},
};

static const opmint_arg samples_slice[] = {
    TENSOR(SHAPED(0, 2, 9, 40)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){3}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-2}, 1}}}, {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
    TENSOR(SHAPED(0, 3, 7, 5, 6)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-1, 0}, 2}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){9, 1}, 2}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0, 99}, 2}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-2, 3}, 2}}},
    TENSOR(SHAPED(0, 2, 4, 3)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){3}, 1}}},
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1}, 1}}}, {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
};

static const opmint_arg samples_split[] = {
    TENSOR(SHAPED(0, 2, 8, 17)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){3, 0, -1, 1}, 4}}},
    {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(SHAPED(0, 3, 5, 2, 10)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1, 6, 3}, 3}}},
    {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 1, 67)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){-1}, 1}}},
    {OPMINT_ARG_INT, {.integer = 0}},
};

static const opmint_arg samples_stack[] = {
    TENSORS(2, SHAPED(0, 2, 3, 17), SHAPED(0, 2, 3, 17)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSORS(3, SHAPED(0, 2, 5, 4), SHAPED(0, 2, 5, 4), SHAPED(0, 2, 5, 4)),
    {OPMINT_ARG_INT, {.integer = -1}},
    TENSORS(2, SHAPED(0, 0, 0), SHAPED(0, 0, 0)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSORS(1, SHAPED(0, 2, 0, 2)), {OPMINT_ARG_INT, {.integer = 1}},
};

static const opmint_arg samples_take_along_axis[] = {
    TENSOR(SHAPED(0, 0, 0)), TENSOR(SHAPED(0, 0, 0)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(SHAPED(0, 2, 5, 19)), TENSOR(SHAPED(0, 2, 5, 23)), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(SHAPED(0, 4, 3, 6, 1, 9)), TENSOR(SHAPED(0, 4, 3, 8, 2, 1)),
    {OPMINT_ARG_INT, {.integer = -3}},
    TENSOR(SHAPED(0, 2, 1, 4)), TENSOR(SHAPED(0, 2, 0, 2)), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(SHAPED(0, 2, 150, 200)), TENSOR(SHAPED(0, 2, 170, 200)),
    {OPMINT_ARG_INT, {.integer = 0}},
};

static const opmint_arg samples_tile[] = {
    TENSOR(SHAPED(0, 2, 3, 17)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){2, 3}, 2}}},
    TENSOR(SHAPED(0, 1, 5)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){3, 1, 4}, 3}}},
    TENSOR(SHAPED(0, 3, 2, 1, 3)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){7, 1}, 2}}},
    TENSOR(SHAPED(0, 2, 2, 3)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0}, 1}}},
};

static const opmint_arg samples_topk[] = {
    TENSOR(SHAPED(0, 0, 0)), {OPMINT_ARG_INT, {.integer = 1}}, {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 2, 3, 601)), {OPMINT_ARG_INT, {.integer = 7}},
    {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 3, 5, 9, 4)), {OPMINT_ARG_INT, {.integer = 9}},
    {OPMINT_ARG_INT, {.integer = 1}}, {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(SHAPED(0, 2, 4, 5)), {OPMINT_ARG_INT, {.integer = 0}}, {OPMINT_ARG_INT, {.integer = -1}},
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(SHAPED(0, 1, 150000)), {OPMINT_ARG_INT, {.integer = 50}},
    {OPMINT_ARG_INT, {.integer = -1}}, {OPMINT_ARG_BOOL, {.boolean = true}},
};

static const opmint_arg samples_transpose[] = {
    TENSOR(SHAPED(0, 2, 37, 64)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1, 0}, 2}}},
    TENSOR(SHAPED(0, 4, 2, 5, 3, 16)),
    {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){0, -2, 1, 3}, 4}}},
    TENSOR(SHAPED(0, 0, 0)), {OPMINT_ARG_INTS, {.ints = {NULL, 0}}},
    TENSOR(SHAPED(0, 2, 0, 3)), {OPMINT_ARG_INTS, {.ints = {(const int64_t[]){1, 0}, 2}}},
};

static const opmint_arg samples_tril[] = {
    TENSOR(SHAPED(0, 2, 67, 70)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(SHAPED(0, 4, 3, 2, 5, 4)), {OPMINT_ARG_INT, {.integer = -1}},
    TENSOR(SHAPED(0, 2, 4, 9)), {OPMINT_ARG_INT, {.integer = 20}},
    TENSOR(SHAPED(0, 3, 2, 0, 3)), {OPMINT_ARG_INT, {.integer = 0}},
};

static const opmint_arg samples_triu[] = {
    TENSOR(SHAPED(0, 2, 70, 67)), {OPMINT_ARG_INT, {.integer = 0}},
    TENSOR(SHAPED(0, 4, 3, 2, 4, 5)), {OPMINT_ARG_INT, {.integer = 1}},
    TENSOR(SHAPED(0, 2, 9, 4)), {OPMINT_ARG_INT, {.integer = 20}},
    TENSOR(SHAPED(0, 3, 2, 0, 3)), {OPMINT_ARG_INT, {.integer = 0}},
};

const opmint_samples opmint_samples__by_op[] = {
    [12] = {samples_arange, 4},
    [13] = {samples_argmax, 6},
    [14] = {samples_argmin, 6},
    [17] = {samples_attention, 5},
    [24] = {samples_concat, 3},
    [34] = {samples_cumsum, 6},
    [46] = {samples_embedding, 5},
    [83] = {samples_index_select, 6},
    [113] = {samples_matmul, 8},
    [146] = {samples_reshape, 4},
    [152] = {samples_rope, 3},
    [172] = {samples_slice, 3},
    [182] = {samples_split, 3},
    [189] = {samples_stack, 4},
    [201] = {samples_take_along_axis, 5},
    [208] = {samples_tile, 4},
    [211] = {samples_topk, 5},
    [214] = {samples_transpose, 4},
    [217] = {samples_tril, 4},
    [220] = {samples_triu, 4},
    [226] = {.args = NULL},
};
