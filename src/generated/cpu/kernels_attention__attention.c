// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_ATTENTION \
  static opmint_status KERNEL(stub_attention)(const opmint_job *job) { \
    return KERNEL(attention)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.tensor, job->args[4].as.boolean, job->args[5].as.real, job->outputs[0]); \
  }

#define STUB_ATTENTION_GRAD \
  static opmint_status KERNEL(stub_attention_grad)(const opmint_job *job) { \
    return KERNEL(attention_grad)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.tensor, job->args[4].as.tensor, job->args[5].as.boolean, job->args[6].as.real, job->outputs[0], job->outputs[1], job->outputs[2], job->outputs[3]); \
  }

#define DTYPE float16
#include "impl/cpu/attention/attention.h"
STUB_ATTENTION
STUB_ATTENTION_GRAD
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/attention/attention.h"
STUB_ATTENTION
STUB_ATTENTION_GRAD
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/attention/attention.h"
STUB_ATTENTION
STUB_ATTENTION_GRAD
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/attention/attention.h"
STUB_ATTENTION
STUB_ATTENTION_GRAD
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__attention)[] = {
    [OPMINT_FLOAT16] = {.run = stub_attention_float16},
    [OPMINT_BFLOAT16] = {.run = stub_attention_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_attention_float32},
    [OPMINT_FLOAT64] = {.run = stub_attention_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__attention_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_attention_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_attention_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_attention_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_attention_grad_float64},
};
