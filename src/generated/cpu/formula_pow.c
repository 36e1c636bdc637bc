// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_pow.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_pow.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_pow.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_pow.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__pow)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_pow_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_pow_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_pow_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_pow_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__pow_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_pow_double_grad_float32, .cost = 55, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_pow_double_grad_float32, .cost = 55, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_pow_double_grad_float32, .cost = 55},
    [OPMINT_FLOAT64] = {.loop = fused_pow_double_grad_float64, .cost = 55},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__pow_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_pow_grad_float32, .cost = 28, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_pow_grad_float32, .cost = 28, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_pow_grad_float32, .cost = 28},
    [OPMINT_FLOAT64] = {.loop = fused_pow_grad_float64, .cost = 28},
};
