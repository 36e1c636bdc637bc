// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_sqrt.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_sqrt.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_sqrt.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_sqrt.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__sqrt)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sqrt_float16, .cost = 1},
    [OPMINT_BFLOAT16] = {.loop = fused_sqrt_bfloat16, .cost = 1},
    [OPMINT_FLOAT32] = {.loop = fused_sqrt_float32, .cost = 1},
    [OPMINT_FLOAT64] = {.loop = fused_sqrt_float64, .cost = 1},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sqrt_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sqrt_double_grad_float32, .cost = 11, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sqrt_double_grad_float32, .cost = 11, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sqrt_double_grad_float32, .cost = 11},
    [OPMINT_FLOAT64] = {.loop = fused_sqrt_double_grad_float64, .cost = 11},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sqrt_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sqrt_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sqrt_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sqrt_grad_float32, .cost = 3},
    [OPMINT_FLOAT64] = {.loop = fused_sqrt_grad_float64, .cost = 3},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sqrt_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sqrt_triple_grad_float32, .cost = 32, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sqrt_triple_grad_float32, .cost = 32, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sqrt_triple_grad_float32, .cost = 32},
    [OPMINT_FLOAT64] = {.loop = fused_sqrt_triple_grad_float64, .cost = 32},
};
