// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_TRIL \
  static opmint_status KERNEL(stub_tril)(const opmint_job *job) { \
    return KERNEL(tril)(job, job->args[0].as.tensor, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_TRIL_GRAD \
  static opmint_status KERNEL(stub_tril_grad)(const opmint_job *job) { \
    return KERNEL(tril)(job, job->args[0].as.tensor, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_TRIU \
  static opmint_status KERNEL(stub_triu)(const opmint_job *job) { \
    return KERNEL(triu)(job, job->args[0].as.tensor, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_TRIU_GRAD \
  static opmint_status KERNEL(stub_triu_grad)(const opmint_job *job) { \
    return KERNEL(triu)(job, job->args[0].as.tensor, job->args[1].as.integer, job->outputs[0]); \
  }

#define DTYPE uint8
#include "impl/cpu/shaping/triangle.h"
STUB_TRIL
STUB_TRIL_GRAD
STUB_TRIU
STUB_TRIU_GRAD
#undef DTYPE

#define DTYPE uint16
#include "impl/cpu/shaping/triangle.h"
STUB_TRIL
STUB_TRIL_GRAD
STUB_TRIU
STUB_TRIU_GRAD
#undef DTYPE

#define DTYPE uint32
#include "impl/cpu/shaping/triangle.h"
STUB_TRIL
STUB_TRIL_GRAD
STUB_TRIU
STUB_TRIU_GRAD
#undef DTYPE

#define DTYPE uint64
#include "impl/cpu/shaping/triangle.h"
STUB_TRIL
STUB_TRIL_GRAD
STUB_TRIU
STUB_TRIU_GRAD
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/shaping/triangle.h"
STUB_TRIL
STUB_TRIU
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__tril)[] = {
    [OPMINT_BOOL] = {.run = stub_tril_uint8},
    [OPMINT_INT8] = {.run = stub_tril_uint8},
    [OPMINT_UINT8] = {.run = stub_tril_uint8},
    [OPMINT_INT16] = {.run = stub_tril_uint16},
    [OPMINT_UINT16] = {.run = stub_tril_uint16},
    [OPMINT_INT32] = {.run = stub_tril_uint32},
    [OPMINT_UINT32] = {.run = stub_tril_uint32},
    [OPMINT_INT64] = {.run = stub_tril_uint64},
    [OPMINT_UINT64] = {.run = stub_tril_uint64},
    [OPMINT_FLOAT16] = {.run = stub_tril_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_tril_uint16},
    [OPMINT_FLOAT32] = {.run = stub_tril_uint32},
    [OPMINT_FLOAT64] = {.run = stub_tril_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_tril_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_tril_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_tril_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_tril_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__tril_grad)[] = {
    [OPMINT_BOOL] = {.run = stub_tril_grad_uint8},
    [OPMINT_INT32] = {.run = stub_tril_grad_uint32},
    [OPMINT_INT64] = {.run = stub_tril_grad_uint64},
    [OPMINT_FLOAT16] = {.run = stub_tril_grad_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_tril_grad_uint16},
    [OPMINT_FLOAT32] = {.run = stub_tril_grad_uint32},
    [OPMINT_FLOAT64] = {.run = stub_tril_grad_uint64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__triu)[] = {
    [OPMINT_BOOL] = {.run = stub_triu_uint8},
    [OPMINT_INT8] = {.run = stub_triu_uint8},
    [OPMINT_UINT8] = {.run = stub_triu_uint8},
    [OPMINT_INT16] = {.run = stub_triu_uint16},
    [OPMINT_UINT16] = {.run = stub_triu_uint16},
    [OPMINT_INT32] = {.run = stub_triu_uint32},
    [OPMINT_UINT32] = {.run = stub_triu_uint32},
    [OPMINT_INT64] = {.run = stub_triu_uint64},
    [OPMINT_UINT64] = {.run = stub_triu_uint64},
    [OPMINT_FLOAT16] = {.run = stub_triu_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_triu_uint16},
    [OPMINT_FLOAT32] = {.run = stub_triu_uint32},
    [OPMINT_FLOAT64] = {.run = stub_triu_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_triu_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_triu_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_triu_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_triu_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__triu_grad)[] = {
    [OPMINT_BOOL] = {.run = stub_triu_grad_uint8},
    [OPMINT_INT32] = {.run = stub_triu_grad_uint32},
    [OPMINT_INT64] = {.run = stub_triu_grad_uint64},
    [OPMINT_FLOAT16] = {.run = stub_triu_grad_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_triu_grad_uint16},
    [OPMINT_FLOAT32] = {.run = stub_triu_grad_uint32},
    [OPMINT_FLOAT64] = {.run = stub_triu_grad_uint64},
};
