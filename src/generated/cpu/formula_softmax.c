// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_softmax.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_softmax.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_softmax.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_softmax.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__softmax)[] = {
    [OPMINT_FLOAT16] = {.run = rows_softmax_float16},
    [OPMINT_BFLOAT16] = {.run = rows_softmax_bfloat16},
    [OPMINT_FLOAT32] = {.run = rows_softmax_float32},
    [OPMINT_FLOAT64] = {.run = rows_softmax_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__softmax_double_grad)[] = {
    [OPMINT_FLOAT16] = {.run = rows_softmax_double_grad_float32},
    [OPMINT_BFLOAT16] = {.run = rows_softmax_double_grad_float32},
    [OPMINT_FLOAT32] = {.run = rows_softmax_double_grad_float32},
    [OPMINT_FLOAT64] = {.run = rows_softmax_double_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__softmax_grad)[] = {
    [OPMINT_FLOAT16] = {.run = rows_softmax_grad_float16},
    [OPMINT_BFLOAT16] = {.run = rows_softmax_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = rows_softmax_grad_float32},
    [OPMINT_FLOAT64] = {.run = rows_softmax_grad_float64},
};
