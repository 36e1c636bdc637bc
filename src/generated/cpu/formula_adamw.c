// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_adamw.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_adamw.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__adamw)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_adamw_float32, .cost = 20, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_adamw_float32, .cost = 20, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_adamw_float32, .cost = 20},
    [OPMINT_FLOAT64] = {.loop = fused_adamw_float64, .cost = 20},
};
