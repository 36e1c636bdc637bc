// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_hardswish.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_hardswish.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_hardswish.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_hardswish.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__hardswish)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_hardswish_float16, .cost = 6},
    [OPMINT_BFLOAT16] = {.loop = fused_hardswish_bfloat16, .cost = 6},
    [OPMINT_FLOAT32] = {.loop = fused_hardswish_float32, .cost = 6},
    [OPMINT_FLOAT64] = {.loop = fused_hardswish_float64, .cost = 6},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__hardswish_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_hardswish_double_grad_float32, .cost = 11, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_hardswish_double_grad_float32, .cost = 11, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_hardswish_double_grad_float32, .cost = 11},
    [OPMINT_FLOAT64] = {.loop = fused_hardswish_double_grad_float64, .cost = 11},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__hardswish_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_hardswish_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_hardswish_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_hardswish_grad_float32, .cost = 7},
    [OPMINT_FLOAT64] = {.loop = fused_hardswish_grad_float64, .cost = 7},
};
