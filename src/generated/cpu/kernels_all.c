// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_ALL_RAW \
  static opmint_status KERNEL(stub_all_raw)(const opmint_job *job) { \
    return KERNEL(all_raw)(job, job->args[0].as.tensor, job->args[1].as.ints, job->args[2].as.boolean, job->args[3].as.boolean, job->outputs[0]); \
  }

#define STUB_ANY \
  static opmint_status KERNEL(stub_any)(const opmint_job *job) { \
    return KERNEL(any)(job, job->args[0].as.tensor, job->args[1].as.ints, job->args[2].as.boolean, job->outputs[0]); \
  }

#define DTYPE boolean
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE int8
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE complex64
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/all.h"
STUB_ALL_RAW
STUB_ANY
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__all_raw)[] = {
    [OPMINT_BOOL] = {.run = stub_all_raw_boolean},
    [OPMINT_INT8] = {.run = stub_all_raw_int8},
    [OPMINT_UINT8] = {.run = stub_all_raw_uint8},
    [OPMINT_INT16] = {.run = stub_all_raw_int16},
    [OPMINT_INT32] = {.run = stub_all_raw_int32},
    [OPMINT_INT64] = {.run = stub_all_raw_int64},
    [OPMINT_FLOAT16] = {.run = stub_all_raw_float16},
    [OPMINT_BFLOAT16] = {.run = stub_all_raw_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_all_raw_float32},
    [OPMINT_FLOAT64] = {.run = stub_all_raw_float64},
    [OPMINT_COMPLEX64] = {.run = stub_all_raw_complex64},
    [OPMINT_COMPLEX128] = {.run = stub_all_raw_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__any)[] = {
    [OPMINT_BOOL] = {.run = stub_any_boolean},
    [OPMINT_INT8] = {.run = stub_any_int8},
    [OPMINT_UINT8] = {.run = stub_any_uint8},
    [OPMINT_INT16] = {.run = stub_any_int16},
    [OPMINT_INT32] = {.run = stub_any_int32},
    [OPMINT_INT64] = {.run = stub_any_int64},
    [OPMINT_FLOAT16] = {.run = stub_any_float16},
    [OPMINT_BFLOAT16] = {.run = stub_any_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_any_float32},
    [OPMINT_FLOAT64] = {.run = stub_any_float64},
    [OPMINT_COMPLEX64] = {.run = stub_any_complex64},
    [OPMINT_COMPLEX128] = {.run = stub_any_complex128},
};
