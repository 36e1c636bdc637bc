// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_mish.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_mish.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_mish.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_mish.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__mish)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_mish_float16, .cost = 54},
    [OPMINT_BFLOAT16] = {.loop = fused_mish_bfloat16, .cost = 54},
    [OPMINT_FLOAT32] = {.loop = fused_mish_float32, .cost = 54},
    [OPMINT_FLOAT64] = {.loop = fused_mish_float64, .cost = 54},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__mish_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_mish_double_grad_float32, .cost = 119, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_mish_double_grad_float32, .cost = 119, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_mish_double_grad_float32, .cost = 119},
    [OPMINT_FLOAT64] = {.loop = fused_mish_double_grad_float64, .cost = 119},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__mish_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_mish_grad_float32, .cost = 99, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_mish_grad_float32, .cost = 99, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_mish_grad_float32, .cost = 99},
    [OPMINT_FLOAT64] = {.loop = fused_mish_grad_float64, .cost = 99},
};
