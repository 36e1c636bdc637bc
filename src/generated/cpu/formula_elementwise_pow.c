// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_elementwise_pow.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_elementwise_pow.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_elementwise_pow.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_elementwise_pow.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__elementwise_pow)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_elementwise_pow_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_elementwise_pow_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_elementwise_pow_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_elementwise_pow_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__elementwise_pow_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_elementwise_pow_double_grad_float32, .cost = 118, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_elementwise_pow_double_grad_float32, .cost = 118, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_elementwise_pow_double_grad_float32, .cost = 118},
    [OPMINT_FLOAT64] = {.loop = fused_elementwise_pow_double_grad_float64, .cost = 118},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__elementwise_pow_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_elementwise_pow_grad_float32, .cost = 67, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_elementwise_pow_grad_float32, .cost = 67, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_elementwise_pow_grad_float32, .cost = 67},
    [OPMINT_FLOAT64] = {.loop = fused_elementwise_pow_grad_float64, .cost = 67},
};
