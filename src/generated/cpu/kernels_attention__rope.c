// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_ROPE \
  static opmint_status KERNEL(stub_rope)(const opmint_job *job) { \
    return KERNEL(rope)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.boolean, job->outputs[0]); \
  }

#define STUB_ROPE_DOUBLE_GRAD \
  static opmint_status KERNEL(stub_rope_double_grad)(const opmint_job *job) { \
    return KERNEL(rope_double_grad)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.tensor, job->args[4].as.tensor, job->args[5].as.tensor, job->args[6].as.tensor, job->args[7].as.boolean, job->outputs[0], job->outputs[1], job->outputs[2], job->outputs[3]); \
  }

#define STUB_ROPE_GRAD \
  static opmint_status KERNEL(stub_rope_grad)(const opmint_job *job) { \
    return KERNEL(rope_grad)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.tensor, job->args[4].as.boolean, job->outputs[0], job->outputs[1], job->outputs[2]); \
  }

#define DTYPE float16
#include "impl/cpu/attention/rope.h"
STUB_ROPE
STUB_ROPE_DOUBLE_GRAD
STUB_ROPE_GRAD
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/attention/rope.h"
STUB_ROPE
STUB_ROPE_DOUBLE_GRAD
STUB_ROPE_GRAD
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/attention/rope.h"
STUB_ROPE
STUB_ROPE_DOUBLE_GRAD
STUB_ROPE_GRAD
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/attention/rope.h"
STUB_ROPE
STUB_ROPE_DOUBLE_GRAD
STUB_ROPE_GRAD
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__rope)[] = {
    [OPMINT_FLOAT16] = {.run = stub_rope_float16},
    [OPMINT_BFLOAT16] = {.run = stub_rope_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_rope_float32},
    [OPMINT_FLOAT64] = {.run = stub_rope_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__rope_double_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_rope_double_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_rope_double_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_rope_double_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_rope_double_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__rope_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_rope_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_rope_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_rope_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_rope_grad_float64},
};
