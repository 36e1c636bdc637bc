// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_erfc.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_erfc.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_erfc.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_erfc.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__erfc)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_erfc_float16, .cost = 17},
    [OPMINT_BFLOAT16] = {.loop = fused_erfc_bfloat16, .cost = 17},
    [OPMINT_FLOAT32] = {.loop = fused_erfc_float32, .cost = 17},
    [OPMINT_FLOAT64] = {.loop = fused_erfc_float64, .cost = 17},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__erfc_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_erfc_double_grad_float32, .cost = 26, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_erfc_double_grad_float32, .cost = 26, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_erfc_double_grad_float32, .cost = 26},
    [OPMINT_FLOAT64] = {.loop = fused_erfc_double_grad_float64, .cost = 26},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__erfc_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_erfc_grad_float32, .cost = 20, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_erfc_grad_float32, .cost = 20, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_erfc_grad_float32, .cost = 20},
    [OPMINT_FLOAT64] = {.loop = fused_erfc_grad_float64, .cost = 20},
};
