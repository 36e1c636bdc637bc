// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_EMBEDDING_GRAD \
  static opmint_status KERNEL(stub_embedding_grad)(const opmint_job *job) { \
    return KERNEL(embedding_grad)(job, job->args[0].as.tensor, job->args[2].as.tensor, job->args[3].as.integer, job->outputs[0]); \
  }

#define STUB_INDEX_SELECT_GRAD \
  static opmint_status KERNEL(stub_index_select_grad)(const opmint_job *job) { \
    return KERNEL(index_select_grad)(job, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.integer, job->outputs[0]); \
  }

#define STUB_TAKE_ALONG_AXIS_GRAD \
  static opmint_status KERNEL(stub_take_along_axis_grad)(const opmint_job *job) { \
    return KERNEL(take_along_axis_grad)(job, job->args[1].as.tensor, job->args[2].as.tensor, job->args[3].as.integer, job->outputs[0]); \
  }

#define DTYPE float16
#include "impl/cpu/index/scatter.h"
STUB_EMBEDDING_GRAD
STUB_INDEX_SELECT_GRAD
STUB_TAKE_ALONG_AXIS_GRAD
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/index/scatter.h"
STUB_EMBEDDING_GRAD
STUB_INDEX_SELECT_GRAD
STUB_TAKE_ALONG_AXIS_GRAD
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/index/scatter.h"
STUB_EMBEDDING_GRAD
STUB_INDEX_SELECT_GRAD
STUB_TAKE_ALONG_AXIS_GRAD
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/index/scatter.h"
STUB_EMBEDDING_GRAD
STUB_INDEX_SELECT_GRAD
STUB_TAKE_ALONG_AXIS_GRAD
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__embedding_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_embedding_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_embedding_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_embedding_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_embedding_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__index_select_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_index_select_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_index_select_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_index_select_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_index_select_grad_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__take_along_axis_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_take_along_axis_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_take_along_axis_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_take_along_axis_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_take_along_axis_grad_float64},
};
