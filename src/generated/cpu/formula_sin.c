// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_sin.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_sin.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_sin.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_sin.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__sin)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sin_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_sin_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_sin_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_sin_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sin_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sin_double_grad_float32, .cost = 36, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sin_double_grad_float32, .cost = 36, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sin_double_grad_float32, .cost = 36},
    [OPMINT_FLOAT64] = {.loop = fused_sin_double_grad_float64, .cost = 36},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sin_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sin_grad_float32, .cost = 18, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sin_grad_float32, .cost = 18, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sin_grad_float32, .cost = 18},
    [OPMINT_FLOAT64] = {.loop = fused_sin_grad_float64, .cost = 18},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sin_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_sin_triple_grad_float32, .cost = 42, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_sin_triple_grad_float32, .cost = 42, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_sin_triple_grad_float32, .cost = 42},
    [OPMINT_FLOAT64] = {.loop = fused_sin_triple_grad_float64, .cost = 42},
};
