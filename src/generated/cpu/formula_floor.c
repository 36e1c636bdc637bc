// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_floor.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_floor.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_floor.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_floor.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__floor)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_floor_float16, .cost = 1},
    [OPMINT_BFLOAT16] = {.loop = fused_floor_bfloat16, .cost = 1},
    [OPMINT_FLOAT32] = {.loop = fused_floor_float32, .cost = 1},
    [OPMINT_FLOAT64] = {.loop = fused_floor_float64, .cost = 1},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__floor_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_floor_double_grad_float32, .cost = 0, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_floor_double_grad_float32, .cost = 0, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_floor_double_grad_float32, .cost = 0},
    [OPMINT_FLOAT64] = {.loop = fused_floor_double_grad_float64, .cost = 0},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__floor_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_floor_grad_float32, .cost = 0, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_floor_grad_float32, .cost = 0, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_floor_grad_float32, .cost = 0},
    [OPMINT_FLOAT64] = {.loop = fused_floor_grad_float64, .cost = 0},
};
