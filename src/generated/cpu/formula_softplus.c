// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_softplus.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_softplus.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_softplus.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_softplus.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__softplus)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_softplus_float16, .cost = 36},
    [OPMINT_BFLOAT16] = {.loop = fused_softplus_bfloat16, .cost = 36},
    [OPMINT_FLOAT32] = {.loop = fused_softplus_float32, .cost = 36},
    [OPMINT_FLOAT64] = {.loop = fused_softplus_float64, .cost = 36},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__softplus_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_softplus_double_grad_float32, .cost = 27, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_softplus_double_grad_float32, .cost = 27, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_softplus_double_grad_float32, .cost = 27},
    [OPMINT_FLOAT64] = {.loop = fused_softplus_double_grad_float64, .cost = 27},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__softplus_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_softplus_grad_float32, .cost = 24, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_softplus_grad_float32, .cost = 24, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_softplus_grad_float32, .cost = 24},
    [OPMINT_FLOAT64] = {.loop = fused_softplus_grad_float64, .cost = 24},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__softplus_triple_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_softplus_triple_grad_float32, .cost = 36, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_softplus_triple_grad_float32, .cost = 36, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_softplus_triple_grad_float32, .cost = 36},
    [OPMINT_FLOAT64] = {.loop = fused_softplus_triple_grad_float64, .cost = 36},
};
