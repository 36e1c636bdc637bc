// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_layer_norm.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_layer_norm.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_layer_norm.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_layer_norm.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__layer_norm)[] = {
    [OPMINT_FLOAT16] = {.run = rows_layer_norm_float16},
    [OPMINT_BFLOAT16] = {.run = rows_layer_norm_bfloat16},
    [OPMINT_FLOAT32] = {.run = rows_layer_norm_float32},
    [OPMINT_FLOAT64] = {.run = rows_layer_norm_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__layer_norm_double_grad)[] = {
    [OPMINT_FLOAT16] = {.run = rows_layer_norm_double_grad_float32},
    [OPMINT_BFLOAT16] = {.run = rows_layer_norm_double_grad_float32},
    [OPMINT_FLOAT32] = {.run = rows_layer_norm_double_grad_float32},
    [OPMINT_FLOAT64] = {.run = rows_layer_norm_double_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__layer_norm_grad)[] = {
    [OPMINT_FLOAT16] = {.run = rows_layer_norm_grad_float16},
    [OPMINT_BFLOAT16] = {.run = rows_layer_norm_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = rows_layer_norm_grad_float32},
    [OPMINT_FLOAT64] = {.run = rows_layer_norm_grad_float64},
};
