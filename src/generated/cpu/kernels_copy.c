// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_ASSIGN \
  static opmint_status KERNEL(stub_assign)(const opmint_job *job) { \
    return KERNEL(assign)(job, job->args[0].as.tensor, job->outputs[0]); \
  }

#define STUB_CAST \
  static opmint_status KERNEL(stub_cast)(const opmint_job *job) { \
    return KERNEL(cast)(job, job->args[0].as.tensor, job->outputs[0]); \
  }

#define STUB_EXPAND \
  static opmint_status KERNEL(stub_expand)(const opmint_job *job) { \
    return KERNEL(assign)(job, job->args[0].as.tensor, job->outputs[0]); \
  }

#define STUB_EXPAND_AS \
  static opmint_status KERNEL(stub_expand_as)(const opmint_job *job) { \
    return KERNEL(assign)(job, job->args[0].as.tensor, job->outputs[0]); \
  }

#define STUB_FULL \
  static opmint_status KERNEL(stub_full)(const opmint_job *job) { \
    return KERNEL(full)(job, job->args[1].as.scalar, job->outputs[0]); \
  }

#define DTYPE boolean
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE int8
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/copy.h"
STUB_ASSIGN
STUB_CAST
STUB_EXPAND
STUB_EXPAND_AS
STUB_FULL
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE uint16
#include "impl/cpu/copy.h"
STUB_ASSIGN
STUB_CAST
STUB_EXPAND
STUB_EXPAND_AS
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE uint32
#include "impl/cpu/copy.h"
STUB_ASSIGN
STUB_CAST
STUB_EXPAND
STUB_EXPAND_AS
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE uint64
#include "impl/cpu/copy.h"
STUB_ASSIGN
STUB_CAST
STUB_EXPAND
STUB_EXPAND_AS
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE complex64
#include "impl/cpu/copy.h"
STUB_CAST
STUB_FULL
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/copy.h"
STUB_ASSIGN
STUB_CAST
STUB_EXPAND
STUB_EXPAND_AS
STUB_FULL
#undef DTYPE

#define DTYPE float8_e4m3fn
#include "impl/cpu/copy.h"
STUB_CAST
#undef DTYPE

#define DTYPE float8_e5m2
#include "impl/cpu/copy.h"
STUB_CAST
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__assign)[] = {
    [OPMINT_BOOL] = {.run = stub_assign_uint8},
    [OPMINT_INT8] = {.run = stub_assign_uint8},
    [OPMINT_UINT8] = {.run = stub_assign_uint8},
    [OPMINT_INT16] = {.run = stub_assign_uint16},
    [OPMINT_INT32] = {.run = stub_assign_uint32},
    [OPMINT_INT64] = {.run = stub_assign_uint64},
    [OPMINT_FLOAT16] = {.run = stub_assign_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_assign_uint16},
    [OPMINT_FLOAT32] = {.run = stub_assign_uint32},
    [OPMINT_FLOAT64] = {.run = stub_assign_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_assign_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_assign_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__cast)[] = {
    [OPMINT_BOOL] = {.run = stub_cast_boolean},
    [OPMINT_INT8] = {.run = stub_cast_int8},
    [OPMINT_UINT8] = {.run = stub_cast_uint8},
    [OPMINT_INT16] = {.run = stub_cast_int16},
    [OPMINT_UINT16] = {.run = stub_cast_uint16},
    [OPMINT_INT32] = {.run = stub_cast_int32},
    [OPMINT_UINT32] = {.run = stub_cast_uint32},
    [OPMINT_INT64] = {.run = stub_cast_int64},
    [OPMINT_UINT64] = {.run = stub_cast_uint64},
    [OPMINT_FLOAT16] = {.run = stub_cast_float16},
    [OPMINT_BFLOAT16] = {.run = stub_cast_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_cast_float32},
    [OPMINT_FLOAT64] = {.run = stub_cast_float64},
    [OPMINT_COMPLEX64] = {.run = stub_cast_complex64},
    [OPMINT_COMPLEX128] = {.run = stub_cast_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_cast_float8_e4m3fn},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_cast_float8_e5m2},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__expand)[] = {
    [OPMINT_BOOL] = {.run = stub_expand_uint8},
    [OPMINT_INT8] = {.run = stub_expand_uint8},
    [OPMINT_UINT8] = {.run = stub_expand_uint8},
    [OPMINT_INT16] = {.run = stub_expand_uint16},
    [OPMINT_INT32] = {.run = stub_expand_uint32},
    [OPMINT_INT64] = {.run = stub_expand_uint64},
    [OPMINT_FLOAT16] = {.run = stub_expand_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_expand_uint16},
    [OPMINT_FLOAT32] = {.run = stub_expand_uint32},
    [OPMINT_FLOAT64] = {.run = stub_expand_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_expand_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_expand_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__expand_as)[] = {
    [OPMINT_BOOL] = {.run = stub_expand_as_uint8},
    [OPMINT_INT8] = {.run = stub_expand_as_uint8},
    [OPMINT_UINT8] = {.run = stub_expand_as_uint8},
    [OPMINT_INT16] = {.run = stub_expand_as_uint16},
    [OPMINT_INT32] = {.run = stub_expand_as_uint32},
    [OPMINT_INT64] = {.run = stub_expand_as_uint64},
    [OPMINT_FLOAT16] = {.run = stub_expand_as_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_expand_as_uint16},
    [OPMINT_FLOAT32] = {.run = stub_expand_as_uint32},
    [OPMINT_FLOAT64] = {.run = stub_expand_as_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_expand_as_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_expand_as_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__full)[] = {
    [OPMINT_BOOL] = {.run = stub_full_boolean},
    [OPMINT_INT8] = {.run = stub_full_int8},
    [OPMINT_UINT8] = {.run = stub_full_uint8},
    [OPMINT_INT16] = {.run = stub_full_int16},
    [OPMINT_INT32] = {.run = stub_full_int32},
    [OPMINT_INT64] = {.run = stub_full_int64},
    [OPMINT_FLOAT16] = {.run = stub_full_float16},
    [OPMINT_BFLOAT16] = {.run = stub_full_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_full_float32},
    [OPMINT_FLOAT64] = {.run = stub_full_float64},
    [OPMINT_COMPLEX64] = {.run = stub_full_complex64},
    [OPMINT_COMPLEX128] = {.run = stub_full_complex128},
};
