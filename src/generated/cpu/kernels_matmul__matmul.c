// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_MATMUL \
  static opmint_status KERNEL(stub_matmul)(const opmint_job *job) { \
    return KERNEL(matmul)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.boolean, job->args[3].as.boolean, job->outputs[0]); \
  }

#define STUB_MATMUL_DOUBLE_GRAD \
  static opmint_status KERNEL(stub_matmul_double_grad)(const opmint_job *job) { \
    return KERNEL(matmul_double_grad)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.tensor, job->args[4].as.tensor, job->args[5].as.boolean, job->args[6].as.boolean, job->outputs[0], job->outputs[1], job->outputs[2]); \
  }

#define STUB_MATMUL_GRAD \
  static opmint_status KERNEL(stub_matmul_grad)(const opmint_job *job) { \
    return KERNEL(matmul_grad)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.boolean, job->args[4].as.boolean, job->outputs[0], job->outputs[1]); \
  }

#define DTYPE float16
#include "impl/cpu/matmul/matmul.h"
STUB_MATMUL
STUB_MATMUL_DOUBLE_GRAD
STUB_MATMUL_GRAD
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/matmul/matmul.h"
STUB_MATMUL
STUB_MATMUL_DOUBLE_GRAD
STUB_MATMUL_GRAD
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/matmul/matmul.h"
STUB_MATMUL
STUB_MATMUL_DOUBLE_GRAD
STUB_MATMUL_GRAD
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/matmul/matmul.h"
STUB_MATMUL
STUB_MATMUL_DOUBLE_GRAD
STUB_MATMUL_GRAD
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__matmul)[] = {
    [OPMINT_FLOAT16] = {.run = stub_matmul_float16},
    [OPMINT_BFLOAT16] = {.run = stub_matmul_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_matmul_float32},
    [OPMINT_FLOAT64] = {.run = stub_matmul_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__matmul_double_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_matmul_double_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_matmul_double_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_matmul_double_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_matmul_double_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__matmul_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_matmul_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_matmul_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_matmul_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_matmul_grad_float64},
};
