// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE int8
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE uint8
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE int16
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE int32
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE int64
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE float32
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_divide.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_divide.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__divide)[] = {
    [OPMINT_INT8] = {.loop = fused_divide_int8, .cost = 1},
    [OPMINT_UINT8] = {.loop = fused_divide_uint8, .cost = 1},
    [OPMINT_INT16] = {.loop = fused_divide_int16, .cost = 1},
    [OPMINT_INT32] = {.loop = fused_divide_int32, .cost = 1},
    [OPMINT_INT64] = {.loop = fused_divide_int64, .cost = 1},
    [OPMINT_FLOAT16] = {.loop = fused_divide_float16, .cost = 1},
    [OPMINT_BFLOAT16] = {.loop = fused_divide_bfloat16, .cost = 1},
    [OPMINT_FLOAT32] = {.loop = fused_divide_float32, .cost = 1},
    [OPMINT_FLOAT64] = {.loop = fused_divide_float64, .cost = 1},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__divide_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_divide_double_grad_float32, .cost = 24, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_divide_double_grad_float32, .cost = 24, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_divide_double_grad_float32, .cost = 24},
    [OPMINT_FLOAT64] = {.loop = fused_divide_double_grad_float64, .cost = 24},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__divide_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_divide_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_divide_grad_float32, .cost = 7, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_divide_grad_float32, .cost = 7},
    [OPMINT_FLOAT64] = {.loop = fused_divide_grad_float64, .cost = 7},
};
