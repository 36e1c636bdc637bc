// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE int8
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE uint8
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE int16
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE int32
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE int64
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE float32
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_max.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_max.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__max)[] = {
    [OPMINT_INT8] = {.run = rows_max_int8},
    [OPMINT_UINT8] = {.run = rows_max_uint8},
    [OPMINT_INT16] = {.run = rows_max_int16},
    [OPMINT_INT32] = {.run = rows_max_int32},
    [OPMINT_INT64] = {.run = rows_max_int64},
    [OPMINT_FLOAT16] = {.run = rows_max_float16},
    [OPMINT_BFLOAT16] = {.run = rows_max_bfloat16},
    [OPMINT_FLOAT32] = {.run = rows_max_float32},
    [OPMINT_FLOAT64] = {.run = rows_max_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__max_double_grad)[] = {
    [OPMINT_FLOAT16] = {.run = rows_max_double_grad_float32},
    [OPMINT_BFLOAT16] = {.run = rows_max_double_grad_float32},
    [OPMINT_FLOAT32] = {.run = rows_max_double_grad_float32},
    [OPMINT_FLOAT64] = {.run = rows_max_double_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__max_grad)[] = {
    [OPMINT_FLOAT16] = {.run = rows_max_grad_float16},
    [OPMINT_BFLOAT16] = {.run = rows_max_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = rows_max_grad_float32},
    [OPMINT_FLOAT64] = {.run = rows_max_grad_float64},
};
