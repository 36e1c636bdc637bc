// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_expm1.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_expm1.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_expm1.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_expm1.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__expm1)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_expm1_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_expm1_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_expm1_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_expm1_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__expm1_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_expm1_double_grad_float32, .cost = 27, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_expm1_double_grad_float32, .cost = 27, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_expm1_double_grad_float32, .cost = 27},
    [OPMINT_FLOAT64] = {.loop = fused_expm1_double_grad_float64, .cost = 27},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__expm1_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_expm1_grad_float32, .cost = 22, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_expm1_grad_float32, .cost = 22, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_expm1_grad_float32, .cost = 22},
    [OPMINT_FLOAT64] = {.loop = fused_expm1_grad_float64, .cost = 22},
};
