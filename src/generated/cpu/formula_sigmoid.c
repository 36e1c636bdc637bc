// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_sigmoid.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_sigmoid.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_sigmoid.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_sigmoid.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__sigmoid)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sigmoid_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_sigmoid_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_sigmoid_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_sigmoid_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sigmoid_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sigmoid_double_grad_float32, .cost = 5, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sigmoid_double_grad_float32, .cost = 5, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sigmoid_double_grad_float32, .cost = 5},
    [OPMINT_FLOAT64] = {.loop = fused_sigmoid_double_grad_float64, .cost = 5},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sigmoid_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sigmoid_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sigmoid_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sigmoid_grad_float32, .cost = 3},
    [OPMINT_FLOAT64] = {.loop = fused_sigmoid_grad_float64, .cost = 3},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sigmoid_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sigmoid_triple_grad_float32, .cost = 10, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sigmoid_triple_grad_float32, .cost = 10, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sigmoid_triple_grad_float32, .cost = 10},
    [OPMINT_FLOAT64] = {.loop = fused_sigmoid_triple_grad_float64, .cost = 10},
};
