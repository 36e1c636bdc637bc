// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE boolean
#include "cpu/formula_logical_and.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__logical_and)[] = {
    [OPMINT_BOOL] = {.loop = fused_logical_and_boolean, .cost = 3},
};
