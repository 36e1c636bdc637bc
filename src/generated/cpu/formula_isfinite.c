// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE float32
#include "cpu/formula_isfinite.h"
#undef DTYPE

#define DTYPE float64
#include "cpu/formula_isfinite.h"
#undef DTYPE

#define DTYPE float16
#include "cpu/formula_isfinite.h"
#undef DTYPE

#define DTYPE bfloat16
#include "cpu/formula_isfinite.h"
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__isfinite)[] = {
    [OPMINT_FLOAT16] = {.loop = fused_isfinite_float16, .cost = 2},
    [OPMINT_BFLOAT16] = {.loop = fused_isfinite_bfloat16, .cost = 2},
    [OPMINT_FLOAT32] = {.loop = fused_isfinite_float32, .cost = 2},
    [OPMINT_FLOAT64] = {.loop = fused_isfinite_float64, .cost = 2},
};
