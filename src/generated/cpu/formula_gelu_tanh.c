// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_gelu_tanh.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_gelu_tanh.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_gelu_tanh.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_gelu_tanh.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__gelu_tanh)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_gelu_tanh_float16, .cost = 21},
    [OPMINT_BFLOAT16] = {.loop = fused_gelu_tanh_bfloat16, .cost = 21},
    [OPMINT_FLOAT32] = {.loop = fused_gelu_tanh_float32, .cost = 21},
    [OPMINT_FLOAT64] = {.loop = fused_gelu_tanh_float64, .cost = 21},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__gelu_tanh_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_gelu_tanh_double_grad_float32, .cost = 54, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_gelu_tanh_double_grad_float32, .cost = 54, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_gelu_tanh_double_grad_float32, .cost = 54},
    [OPMINT_FLOAT64] = {.loop = fused_gelu_tanh_double_grad_float64, .cost = 54},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__gelu_tanh_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_gelu_tanh_grad_float32, .cost = 46, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_gelu_tanh_grad_float32, .cost = 46, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_gelu_tanh_grad_float32, .cost = 46},
    [OPMINT_FLOAT64] = {.loop = fused_gelu_tanh_grad_float64, .cost = 46},
};
