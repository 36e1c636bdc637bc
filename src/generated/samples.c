// Generated from the YAML files by codegen/. Do not edit.
// The calls that the key `samples` lists, for `opmint verify` and the tests.
#include "runtime/registry/samples.h"

#define ABSENT {OPMINT_ARG_TENSOR, {NULL}}
#define TENSOR(type, count, ...) {OPMINT_ARG_TENSOR, \
    {&(const opmint_tensor){.dtype = (type), .rank = (count), .shape = {__VA_ARGS__}}}}

const opmint_samples opmint_samples__by_op[] = {
    [171] = {.args = NULL},
};
