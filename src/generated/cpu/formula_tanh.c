// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_tanh.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_tanh.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_tanh.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_tanh.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__tanh)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_tanh_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_tanh_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_tanh_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_tanh_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__tanh_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_tanh_double_grad_float32, .cost = 6, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_tanh_double_grad_float32, .cost = 6, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_tanh_double_grad_float32, .cost = 6},
    [OPMINT_FLOAT64] = {.loop = fused_tanh_double_grad_float64, .cost = 6},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__tanh_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_tanh_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_tanh_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_tanh_grad_float32, .cost = 3},
    [OPMINT_FLOAT64] = {.loop = fused_tanh_grad_float64, .cost = 3},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__tanh_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_tanh_triple_grad_float32, .cost = 11, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_tanh_triple_grad_float32, .cost = 11, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_tanh_triple_grad_float32, .cost = 11},
    [OPMINT_FLOAT64] = {.loop = fused_tanh_triple_grad_float64, .cost = 11},
};
