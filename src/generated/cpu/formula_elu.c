// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_elu.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_elu.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_elu.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_elu.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__elu)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_elu_float16, .cost = 19},
    [OPMINT_BFLOAT16] = {.loop = fused_elu_bfloat16, .cost = 19},
    [OPMINT_FLOAT32] = {.loop = fused_elu_float32, .cost = 19},
    [OPMINT_FLOAT64] = {.loop = fused_elu_float64, .cost = 19},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__elu_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_elu_double_grad_float32, .cost = 29, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_elu_double_grad_float32, .cost = 29, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_elu_double_grad_float32, .cost = 29},
    [OPMINT_FLOAT64] = {.loop = fused_elu_double_grad_float64, .cost = 29},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__elu_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_elu_grad_float32, .cost = 21, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_elu_grad_float32, .cost = 21, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_elu_grad_float32, .cost = 21},
    [OPMINT_FLOAT64] = {.loop = fused_elu_grad_float64, .cost = 21},
};
