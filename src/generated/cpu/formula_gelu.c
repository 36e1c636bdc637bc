// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_gelu.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_gelu.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_gelu.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_gelu.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__gelu)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_gelu_float16, .cost = 20},
    [OPMINT_BFLOAT16] = {.loop = fused_gelu_bfloat16, .cost = 20},
    [OPMINT_FLOAT32] = {.loop = fused_gelu_float32, .cost = 20},
    [OPMINT_FLOAT64] = {.loop = fused_gelu_float64, .cost = 20},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__gelu_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_gelu_double_grad_float32, .cost = 49, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_gelu_double_grad_float32, .cost = 49, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_gelu_double_grad_float32, .cost = 49},
    [OPMINT_FLOAT64] = {.loop = fused_gelu_double_grad_float64, .cost = 49},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__gelu_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_gelu_grad_float32, .cost = 42, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_gelu_grad_float32, .cost = 42, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_gelu_grad_float32, .cost = 42},
    [OPMINT_FLOAT64] = {.loop = fused_gelu_grad_float64, .cost = 42},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__gelu_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_gelu_triple_grad_float32, .cost = 60, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_gelu_triple_grad_float32, .cost = 60, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_gelu_triple_grad_float32, .cost = 60},
    [OPMINT_FLOAT64] = {.loop = fused_gelu_triple_grad_float64, .cost = 60},
};
