// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_leaky_relu.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_leaky_relu.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_leaky_relu.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_leaky_relu.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__leaky_relu)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_leaky_relu_float16, .cost = 5},
    [OPMINT_BFLOAT16] = {.loop = fused_leaky_relu_bfloat16, .cost = 5},
    [OPMINT_FLOAT32] = {.loop = fused_leaky_relu_float32, .cost = 5},
    [OPMINT_FLOAT64] = {.loop = fused_leaky_relu_float64, .cost = 5},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__leaky_relu_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_leaky_relu_double_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_leaky_relu_double_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_leaky_relu_double_grad_float32, .cost = 7},
    [OPMINT_FLOAT64] = {.loop = fused_leaky_relu_double_grad_float64, .cost = 7},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__leaky_relu_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_leaky_relu_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_leaky_relu_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_leaky_relu_grad_float32, .cost = 7},
    [OPMINT_FLOAT64] = {.loop = fused_leaky_relu_grad_float64, .cost = 7},
};
