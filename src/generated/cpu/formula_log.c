// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_log.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_log.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_log.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_log.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__log)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_log_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_log_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_log_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_log_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__log_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_log_double_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_log_double_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_log_double_grad_float32, .cost = 7},
    [OPMINT_FLOAT64] = {.loop = fused_log_double_grad_float64, .cost = 7},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__log_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_log_grad_float32, .cost = 1, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_log_grad_float32, .cost = 1, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_log_grad_float32, .cost = 1},
    [OPMINT_FLOAT64] = {.loop = fused_log_grad_float64, .cost = 1},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__log_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_log_triple_grad_float32, .cost = 24, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_log_triple_grad_float32, .cost = 24, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_log_triple_grad_float32, .cost = 24},
    [OPMINT_FLOAT64] = {.loop = fused_log_triple_grad_float64, .cost = 24},
};
