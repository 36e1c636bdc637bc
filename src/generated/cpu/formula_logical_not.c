// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE boolean
#include "cpu/formula_logical_not.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__logical_not)[] = {
    [OPMINT_BOOL] = {.loop = fused_logical_not_boolean, .cost = 1},
};
