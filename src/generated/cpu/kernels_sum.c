// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_EXPAND_AS_GRAD \
  static opmint_status KERNEL(stub_expand_as_grad)(const opmint_job *job) { \
    return KERNEL(sum_to_shape)(job, job->args[1].as.tensor, job->outputs[0]); \
  }

#define STUB_EXPAND_GRAD \
  static opmint_status KERNEL(stub_expand_grad)(const opmint_job *job) { \
    return KERNEL(sum_to_shape)(job, job->args[1].as.tensor, job->outputs[0]); \
  }

#define STUB_SUM \
  static opmint_status KERNEL(stub_sum)(const opmint_job *job) { \
    return KERNEL(sum)(job, job->args[0].as.tensor, job->args[1].as.ints, job->args[3].as.boolean, job->outputs[0]); \
  }

#define STUB_SUM_GRAD \
  static opmint_status KERNEL(stub_sum_grad)(const opmint_job *job) { \
    return KERNEL(sum_grad)(job, job->args[1].as.tensor, job->args[2].as.ints, job->args[3].as.boolean, job->args[4].as.boolean, job->outputs[0]); \
  }

#define DTYPE boolean
#include "impl/cpu/sum.h"
STUB_SUM
STUB_SUM_GRAD
#undef DTYPE

#define DTYPE int8
#include "impl/cpu/sum.h"
STUB_SUM
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/sum.h"
STUB_SUM
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/sum.h"
STUB_SUM
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/sum.h"
STUB_EXPAND_AS_GRAD
STUB_EXPAND_GRAD
STUB_SUM
STUB_SUM_GRAD
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/sum.h"
STUB_EXPAND_AS_GRAD
STUB_EXPAND_GRAD
STUB_SUM
STUB_SUM_GRAD
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/sum.h"
STUB_EXPAND_AS_GRAD
STUB_EXPAND_GRAD
STUB_SUM
STUB_SUM_GRAD
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/sum.h"
STUB_EXPAND_AS_GRAD
STUB_EXPAND_GRAD
STUB_SUM
STUB_SUM_GRAD
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/sum.h"
STUB_EXPAND_AS_GRAD
STUB_EXPAND_GRAD
STUB_SUM
STUB_SUM_GRAD
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/sum.h"
STUB_EXPAND_AS_GRAD
STUB_EXPAND_GRAD
STUB_SUM
STUB_SUM_GRAD
#undef DTYPE

#define DTYPE complex64
#include "impl/cpu/sum.h"
STUB_SUM
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/sum.h"
STUB_SUM
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__expand_as_grad)[] = {
    [OPMINT_INT32] = {.run = stub_expand_as_grad_int32},
    [OPMINT_INT64] = {.run = stub_expand_as_grad_int64},
    [OPMINT_FLOAT16] = {.run = stub_expand_as_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_expand_as_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_expand_as_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_expand_as_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__expand_grad)[] = {
    [OPMINT_INT32] = {.run = stub_expand_grad_int32},
    [OPMINT_INT64] = {.run = stub_expand_grad_int64},
    [OPMINT_FLOAT16] = {.run = stub_expand_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_expand_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_expand_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_expand_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sum)[] = {
    [OPMINT_BOOL] = {.run = stub_sum_boolean},
    [OPMINT_INT8] = {.run = stub_sum_int8},
    [OPMINT_UINT8] = {.run = stub_sum_uint8},
    [OPMINT_INT16] = {.run = stub_sum_int16},
    [OPMINT_INT32] = {.run = stub_sum_int32},
    [OPMINT_INT64] = {.run = stub_sum_int64},
    [OPMINT_FLOAT16] = {.run = stub_sum_float16},
    [OPMINT_BFLOAT16] = {.run = stub_sum_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_sum_float32},
    [OPMINT_FLOAT64] = {.run = stub_sum_float64},
    [OPMINT_COMPLEX64] = {.run = stub_sum_complex64},
    [OPMINT_COMPLEX128] = {.run = stub_sum_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__sum_grad)[] = {
    [OPMINT_BOOL] = {.run = stub_sum_grad_boolean},
    [OPMINT_INT32] = {.run = stub_sum_grad_int32},
    [OPMINT_INT64] = {.run = stub_sum_grad_int64},
    [OPMINT_FLOAT16] = {.run = stub_sum_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_sum_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_sum_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_sum_grad_float64},
};
