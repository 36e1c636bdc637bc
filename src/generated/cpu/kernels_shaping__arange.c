// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_ARANGE \
  static opmint_status KERNEL(stub_arange)(const opmint_job *job) { \
    return KERNEL(arange)(job, job->args[0].as.scalar, job->args[2].as.scalar, job->outputs[0]); \
  }

#define DTYPE int8
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/shaping/arange.h"
STUB_ARANGE
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__arange)[] = {
    [OPMINT_INT8] = {.run = stub_arange_int8},
    [OPMINT_UINT8] = {.run = stub_arange_uint8},
    [OPMINT_INT16] = {.run = stub_arange_int16},
    [OPMINT_INT32] = {.run = stub_arange_int32},
    [OPMINT_INT64] = {.run = stub_arange_int64},
    [OPMINT_FLOAT16] = {.run = stub_arange_float16},
    [OPMINT_BFLOAT16] = {.run = stub_arange_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_arange_float32},
    [OPMINT_FLOAT64] = {.run = stub_arange_float64},
};
