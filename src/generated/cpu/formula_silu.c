// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_silu.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_silu.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_silu.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_silu.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__silu)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_silu_float16, .cost = 18},
    [OPMINT_BFLOAT16] = {.loop = fused_silu_bfloat16, .cost = 18},
    [OPMINT_FLOAT32] = {.loop = fused_silu_float32, .cost = 18},
    [OPMINT_FLOAT64] = {.loop = fused_silu_float64, .cost = 18},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__silu_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_silu_double_grad_float32, .cost = 43, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_silu_double_grad_float32, .cost = 43, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_silu_double_grad_float32, .cost = 43},
    [OPMINT_FLOAT64] = {.loop = fused_silu_double_grad_float64, .cost = 43},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__silu_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_silu_grad_float32, .cost = 39, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_silu_grad_float32, .cost = 39, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_silu_grad_float32, .cost = 39},
    [OPMINT_FLOAT64] = {.loop = fused_silu_grad_float64, .cost = 39},
};
