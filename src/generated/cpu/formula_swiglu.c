// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_swiglu.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_swiglu.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_swiglu.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_swiglu.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__swiglu)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_swiglu_float16, .cost = 19},
    [OPMINT_BFLOAT16] = {.loop = fused_swiglu_bfloat16, .cost = 19},
    [OPMINT_FLOAT32] = {.loop = fused_swiglu_float32, .cost = 19},
    [OPMINT_FLOAT64] = {.loop = fused_swiglu_float64, .cost = 19},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__swiglu_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_swiglu_double_grad_float32, .cost = 55, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_swiglu_double_grad_float32, .cost = 55, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_swiglu_double_grad_float32, .cost = 55},
    [OPMINT_FLOAT64] = {.loop = fused_swiglu_double_grad_float64, .cost = 55},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__swiglu_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_swiglu_grad_float32, .cost = 44, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_swiglu_grad_float32, .cost = 44, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_swiglu_grad_float32, .cost = 44},
    [OPMINT_FLOAT64] = {.loop = fused_swiglu_grad_float64, .cost = 44},
};
