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
    [OPMINT_FLOAT16] = {.loop = fused_silu_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_silu_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_silu_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_silu_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__silu_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_silu_double_grad_float32, .cost = 41, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_silu_double_grad_float32, .cost = 41, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_silu_double_grad_float32, .cost = 41},
    [OPMINT_FLOAT64] = {.loop = fused_silu_double_grad_float64, .cost = 41},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__silu_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_silu_grad_float32, .cost = 37, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_silu_grad_float32, .cost = 37, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_silu_grad_float32, .cost = 37},
    [OPMINT_FLOAT64] = {.loop = fused_silu_grad_float64, .cost = 37},
};
