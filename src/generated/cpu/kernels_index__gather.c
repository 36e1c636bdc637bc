// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_EMBEDDING \
  static opmint_status KERNEL(stub_embedding)(const opmint_job *job) { \
    return KERNEL(embedding)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.integer, job->outputs[0]); \
  }

#define STUB_INDEX_SELECT \
  static opmint_status KERNEL(stub_index_select)(const opmint_job *job) { \
    return KERNEL(index_select)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.integer, job->outputs[0]); \
  }

#define STUB_TAKE_ALONG_AXIS \
  static opmint_status KERNEL(stub_take_along_axis)(const opmint_job *job) { \
    return KERNEL(take_along_axis)(job, job->args[0].as.tensor, job->args[1].as.tensor, job->args[2].as.integer, job->outputs[0]); \
  }

#define DTYPE uint8
#include "impl/cpu/index/gather.h"
STUB_EMBEDDING
STUB_INDEX_SELECT
STUB_TAKE_ALONG_AXIS
#undef DTYPE

#define DTYPE uint16
#include "impl/cpu/index/gather.h"
STUB_EMBEDDING
STUB_INDEX_SELECT
STUB_TAKE_ALONG_AXIS
#undef DTYPE

#define DTYPE uint32
#include "impl/cpu/index/gather.h"
STUB_EMBEDDING
STUB_INDEX_SELECT
STUB_TAKE_ALONG_AXIS
#undef DTYPE

#define DTYPE uint64
#include "impl/cpu/index/gather.h"
STUB_EMBEDDING
STUB_INDEX_SELECT
STUB_TAKE_ALONG_AXIS
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/index/gather.h"
STUB_EMBEDDING
STUB_INDEX_SELECT
STUB_TAKE_ALONG_AXIS
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__embedding)[] = {
    [OPMINT_BOOL] = {.run = stub_embedding_uint8},
    [OPMINT_INT8] = {.run = stub_embedding_uint8},
    [OPMINT_UINT8] = {.run = stub_embedding_uint8},
    [OPMINT_INT16] = {.run = stub_embedding_uint16},
    [OPMINT_INT32] = {.run = stub_embedding_uint32},
    [OPMINT_INT64] = {.run = stub_embedding_uint64},
    [OPMINT_FLOAT16] = {.run = stub_embedding_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_embedding_uint16},
    [OPMINT_FLOAT32] = {.run = stub_embedding_uint32},
    [OPMINT_FLOAT64] = {.run = stub_embedding_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_embedding_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_embedding_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__index_select)[] = {
    [OPMINT_BOOL] = {.run = stub_index_select_uint8},
    [OPMINT_INT8] = {.run = stub_index_select_uint8},
    [OPMINT_UINT8] = {.run = stub_index_select_uint8},
    [OPMINT_INT16] = {.run = stub_index_select_uint16},
    [OPMINT_INT32] = {.run = stub_index_select_uint32},
    [OPMINT_INT64] = {.run = stub_index_select_uint64},
    [OPMINT_FLOAT16] = {.run = stub_index_select_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_index_select_uint16},
    [OPMINT_FLOAT32] = {.run = stub_index_select_uint32},
    [OPMINT_FLOAT64] = {.run = stub_index_select_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_index_select_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_index_select_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__take_along_axis)[] = {
    [OPMINT_BOOL] = {.run = stub_take_along_axis_uint8},
    [OPMINT_INT8] = {.run = stub_take_along_axis_uint8},
    [OPMINT_UINT8] = {.run = stub_take_along_axis_uint8},
    [OPMINT_INT16] = {.run = stub_take_along_axis_uint16},
    [OPMINT_INT32] = {.run = stub_take_along_axis_uint32},
    [OPMINT_INT64] = {.run = stub_take_along_axis_uint64},
    [OPMINT_FLOAT16] = {.run = stub_take_along_axis_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_take_along_axis_uint16},
    [OPMINT_FLOAT32] = {.run = stub_take_along_axis_uint32},
    [OPMINT_FLOAT64] = {.run = stub_take_along_axis_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_take_along_axis_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_take_along_axis_complex128},
};
