// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_abs.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_abs.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_abs.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_abs.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__abs)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_abs_float16, .cost = 1},
    [OPMINT_BFLOAT16] = {.loop = fused_abs_bfloat16, .cost = 1},
    [OPMINT_FLOAT32] = {.loop = fused_abs_float32, .cost = 1},
    [OPMINT_FLOAT64] = {.loop = fused_abs_float64, .cost = 1},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__abs_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_abs_double_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_abs_double_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_abs_double_grad_float32, .cost = 3},
    [OPMINT_FLOAT64] = {.loop = fused_abs_double_grad_float64, .cost = 3},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__abs_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_abs_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_abs_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_abs_grad_float32, .cost = 3},
    [OPMINT_FLOAT64] = {.loop = fused_abs_grad_float64, .cost = 3},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__abs_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_abs_triple_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_abs_triple_grad_float32, .cost = 3, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_abs_triple_grad_float32, .cost = 3},
    [OPMINT_FLOAT64] = {.loop = fused_abs_triple_grad_float64, .cost = 3},
};
