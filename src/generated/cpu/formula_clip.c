// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE int8
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE uint8
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE int16
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE int32
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE int64
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE float32
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_clip.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_clip.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__clip)[] = {
    [OPMINT_INT8] = {.loop = fused_clip_int8, .cost = 4},
    [OPMINT_UINT8] = {.loop = fused_clip_uint8, .cost = 4},
    [OPMINT_INT16] = {.loop = fused_clip_int16, .cost = 4},
    [OPMINT_INT32] = {.loop = fused_clip_int32, .cost = 4},
    [OPMINT_INT64] = {.loop = fused_clip_int64, .cost = 4},
    [OPMINT_FLOAT16] = {.loop = fused_clip_float16, .cost = 4},
    [OPMINT_BFLOAT16] = {.loop = fused_clip_bfloat16, .cost = 4},
    [OPMINT_FLOAT32] = {.loop = fused_clip_float32, .cost = 4},
    [OPMINT_FLOAT64] = {.loop = fused_clip_float64, .cost = 4},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__clip_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_clip_double_grad_float32, .cost = 4, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_clip_double_grad_float32, .cost = 4, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_clip_double_grad_float32, .cost = 4},
    [OPMINT_FLOAT64] = {.loop = fused_clip_double_grad_float64, .cost = 4},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__clip_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_clip_grad_float32, .cost = 4, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_BFLOAT16] = {.loop = fused_clip_grad_float32, .cost = 4, .loop_dtype = OPMINT_FLOAT32},
    [OPMINT_FLOAT32] = {.loop = fused_clip_grad_float32, .cost = 4},
    [OPMINT_FLOAT64] = {.loop = fused_clip_grad_float64, .cost = 4},
};
