// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_CUMSUM \
  static opmint_status KERNEL(stub_cumsum)(const opmint_job *job) { \
    return KERNEL(cumsum)(job, job->args[0].as.tensor, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_CUMSUM_GRAD \
  static opmint_status KERNEL(stub_cumsum_grad)(const opmint_job *job) { \
    return KERNEL(cumsum_grad)(job, job->args[1].as.tensor, job->args[2].as.integer, job->outputs[0]); \
  }

#define DTYPE int8
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
STUB_CUMSUM_GRAD
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
STUB_CUMSUM_GRAD
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
STUB_CUMSUM_GRAD
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
STUB_CUMSUM_GRAD
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
STUB_CUMSUM_GRAD
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/index/cumsum.h"
STUB_CUMSUM
STUB_CUMSUM_GRAD
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__cumsum)[] = {
    [OPMINT_INT8] = {.run = stub_cumsum_int8},
    [OPMINT_UINT8] = {.run = stub_cumsum_uint8},
    [OPMINT_INT16] = {.run = stub_cumsum_int16},
    [OPMINT_INT32] = {.run = stub_cumsum_int32},
    [OPMINT_INT64] = {.run = stub_cumsum_int64},
    [OPMINT_FLOAT16] = {.run = stub_cumsum_float16},
    [OPMINT_BFLOAT16] = {.run = stub_cumsum_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_cumsum_float32},
    [OPMINT_FLOAT64] = {.run = stub_cumsum_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__cumsum_grad)[] = {
    [OPMINT_INT32] = {.run = stub_cumsum_grad_int32},
    [OPMINT_INT64] = {.run = stub_cumsum_grad_int64},
    [OPMINT_FLOAT16] = {.run = stub_cumsum_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_cumsum_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_cumsum_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_cumsum_grad_float64},
};
