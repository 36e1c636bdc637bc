// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_log1p.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_log1p.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_log1p.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_log1p.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__log1p)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_log1p_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_log1p_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_log1p_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_log1p_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__log1p_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_log1p_double_grad_float32, .cost = 8, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_log1p_double_grad_float32, .cost = 8, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_log1p_double_grad_float32, .cost = 8},
    [OPMINT_FLOAT64] = {.loop = fused_log1p_double_grad_float64, .cost = 8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__log1p_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_log1p_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_log1p_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_log1p_grad_float32, .cost = 2},
    [OPMINT_FLOAT64] = {.loop = fused_log1p_grad_float64, .cost = 2},
};
