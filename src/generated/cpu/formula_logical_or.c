// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE boolean
#include "cpu/formula_logical_or.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__logical_or)[] = {
    [OPMINT_BOOL] = {.loop = fused_logical_or_boolean, .cost = 3},
};
