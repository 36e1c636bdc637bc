// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_relu.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_relu.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_relu.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_relu.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__relu)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_relu_float16, .cost = 1},
    [OPMINT_BFLOAT16] = {.loop = fused_relu_bfloat16, .cost = 1},
    [OPMINT_FLOAT32] = {.loop = fused_relu_float32, .cost = 1},
    [OPMINT_FLOAT64] = {.loop = fused_relu_float64, .cost = 1},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__relu_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_relu_double_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_relu_double_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_relu_double_grad_float32, .cost = 2},
    [OPMINT_FLOAT64] = {.loop = fused_relu_double_grad_float64, .cost = 2},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__relu_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_relu_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_relu_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_relu_grad_float32, .cost = 2},
    [OPMINT_FLOAT64] = {.loop = fused_relu_grad_float64, .cost = 2},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__relu_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_relu_triple_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_relu_triple_grad_float32, .cost = 2, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_relu_triple_grad_float32, .cost = 2},
    [OPMINT_FLOAT64] = {.loop = fused_relu_triple_grad_float64, .cost = 2},
};
