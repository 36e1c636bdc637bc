// Generated from the YAML files by codegen/. Do not edit.
// The calls that the key `samples` lists, for `opmint verify` and the tests.
#include "runtime/registry/samples.h"

#define ABSENT {OPMINT_ARG_TENSOR, {NULL}}
#define TENSOR(type, count, ...) {OPMINT_ARG_TENSOR, \
    {&(const opmint_tensor){.dtype = (type), .rank = (count), .shape = {__VA_ARGS__}}}}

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

static const opmint_arg samples_rope[] = {
    TENSOR(0, 4, 2, 3, 5, 38), TENSOR(0, 2, 5, 19), TENSOR(0, 2, 5, 19),
    {OPMINT_ARG_BOOL, {.boolean = false}},
    TENSOR(0, 3, 4, 3, 16), TENSOR(0, 3, 4, 1, 8), TENSOR(0, 1, 8),
    {OPMINT_ARG_BOOL, {.boolean = true}},
    TENSOR(0, 2, 0, 6), TENSOR(0, 1, 3), TENSOR(0, 1, 3), {OPMINT_ARG_BOOL, {.boolean = false}},
};

const opmint_samples opmint_samples__by_op[] = {
    [13] = {samples_attention, 5},
    [130] = {samples_rope, 3},
    [176] = {.args = NULL},
};
