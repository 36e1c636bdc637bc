// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_rsqrt.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_rsqrt.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_rsqrt.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_rsqrt.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__rsqrt)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_rsqrt_float16, .cost = 2},
    [OPMINT_BFLOAT16] = {.loop = fused_rsqrt_bfloat16, .cost = 2},
    [OPMINT_FLOAT32] = {.loop = fused_rsqrt_float32, .cost = 2},
    [OPMINT_FLOAT64] = {.loop = fused_rsqrt_float64, .cost = 2},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__rsqrt_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_rsqrt_double_grad_float32, .cost = 19, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_rsqrt_double_grad_float32, .cost = 19, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_rsqrt_double_grad_float32, .cost = 19},
    [OPMINT_FLOAT64] = {.loop = fused_rsqrt_double_grad_float64, .cost = 19},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__rsqrt_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_rsqrt_grad_float32, .cost = 8, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_rsqrt_grad_float32, .cost = 8, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_rsqrt_grad_float32, .cost = 8},
    [OPMINT_FLOAT64] = {.loop = fused_rsqrt_grad_float64, .cost = 8},
};
