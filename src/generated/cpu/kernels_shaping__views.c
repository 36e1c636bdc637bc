// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_RESHAPE \
  static opmint_status KERNEL(stub_reshape)(const opmint_job *job) { \
    return KERNEL(reshape)(job, job->args[0].as.tensor, job->outputs[0]); \
  }

#define STUB_RESHAPE_GRAD \
  static opmint_status KERNEL(stub_reshape_grad)(const opmint_job *job) { \
    return KERNEL(reshape)(job, job->args[1].as.tensor, job->outputs[0]); \
  }

#define STUB_SLICE \
  static opmint_status KERNEL(stub_slice)(const opmint_job *job) { \
    return KERNEL(slice)(job, job->args[0].as.tensor, job->args[1].as.ints, job->args[2].as.ints, job->args[3].as.ints, job->args[4].as.ints, job->outputs[0]); \
  }

#define STUB_SLICE_GRAD \
  static opmint_status KERNEL(stub_slice_grad)(const opmint_job *job) { \
    return KERNEL(slice_grad)(job, job->args[1].as.tensor, job->args[2].as.ints, job->args[3].as.ints, job->args[4].as.ints, job->args[5].as.ints, job->outputs[0]); \
  }

#define STUB_TILE \
  static opmint_status KERNEL(stub_tile)(const opmint_job *job) { \
    return KERNEL(tile)(job, job->args[0].as.tensor, job->outputs[0]); \
  }

#define STUB_TRANSPOSE \
  static opmint_status KERNEL(stub_transpose)(const opmint_job *job) { \
    return KERNEL(transpose)(job, job->args[0].as.tensor, job->args[1].as.ints, job->outputs[0]); \
  }

#define STUB_TRANSPOSE_GRAD \
  static opmint_status KERNEL(stub_transpose_grad)(const opmint_job *job) { \
    return KERNEL(transpose_grad)(job, job->args[0].as.tensor, job->args[1].as.ints, job->outputs[0]); \
  }

#define DTYPE uint8
#include "impl/cpu/shaping/views.h"
STUB_RESHAPE
STUB_RESHAPE_GRAD
STUB_SLICE
STUB_TILE
STUB_TRANSPOSE
STUB_TRANSPOSE_GRAD
#undef DTYPE

#define DTYPE uint16
#include "impl/cpu/shaping/views.h"
STUB_RESHAPE
STUB_RESHAPE_GRAD
STUB_SLICE
STUB_SLICE_GRAD
STUB_TILE
STUB_TRANSPOSE
STUB_TRANSPOSE_GRAD
#undef DTYPE

#define DTYPE uint32
#include "impl/cpu/shaping/views.h"
STUB_RESHAPE
STUB_RESHAPE_GRAD
STUB_SLICE
STUB_SLICE_GRAD
STUB_TILE
STUB_TRANSPOSE
STUB_TRANSPOSE_GRAD
#undef DTYPE

#define DTYPE uint64
#include "impl/cpu/shaping/views.h"
STUB_RESHAPE
STUB_RESHAPE_GRAD
STUB_SLICE
STUB_SLICE_GRAD
STUB_TILE
STUB_TRANSPOSE
STUB_TRANSPOSE_GRAD
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/shaping/views.h"
STUB_RESHAPE
STUB_SLICE
STUB_TILE
STUB_TRANSPOSE
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__reshape)[] = {
    [OPMINT_BOOL] = {.run = stub_reshape_uint8},
    [OPMINT_INT8] = {.run = stub_reshape_uint8},
    [OPMINT_UINT8] = {.run = stub_reshape_uint8},
    [OPMINT_INT16] = {.run = stub_reshape_uint16},
    [OPMINT_UINT16] = {.run = stub_reshape_uint16},
    [OPMINT_INT32] = {.run = stub_reshape_uint32},
    [OPMINT_UINT32] = {.run = stub_reshape_uint32},
    [OPMINT_INT64] = {.run = stub_reshape_uint64},
    [OPMINT_UINT64] = {.run = stub_reshape_uint64},
    [OPMINT_FLOAT16] = {.run = stub_reshape_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_reshape_uint16},
    [OPMINT_FLOAT32] = {.run = stub_reshape_uint32},
    [OPMINT_FLOAT64] = {.run = stub_reshape_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_reshape_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_reshape_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_reshape_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_reshape_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__reshape_grad)[] = {
    [OPMINT_BOOL] = {.run = stub_reshape_grad_uint8},
    [OPMINT_INT32] = {.run = stub_reshape_grad_uint32},
    [OPMINT_INT64] = {.run = stub_reshape_grad_uint64},
    [OPMINT_FLOAT16] = {.run = stub_reshape_grad_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_reshape_grad_uint16},
    [OPMINT_FLOAT32] = {.run = stub_reshape_grad_uint32},
    [OPMINT_FLOAT64] = {.run = stub_reshape_grad_uint64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__slice)[] = {
    [OPMINT_BOOL] = {.run = stub_slice_uint8},
    [OPMINT_INT8] = {.run = stub_slice_uint8},
    [OPMINT_UINT8] = {.run = stub_slice_uint8},
    [OPMINT_INT16] = {.run = stub_slice_uint16},
    [OPMINT_UINT16] = {.run = stub_slice_uint16},
    [OPMINT_INT32] = {.run = stub_slice_uint32},
    [OPMINT_UINT32] = {.run = stub_slice_uint32},
    [OPMINT_INT64] = {.run = stub_slice_uint64},
    [OPMINT_UINT64] = {.run = stub_slice_uint64},
    [OPMINT_FLOAT16] = {.run = stub_slice_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_slice_uint16},
    [OPMINT_FLOAT32] = {.run = stub_slice_uint32},
    [OPMINT_FLOAT64] = {.run = stub_slice_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_slice_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_slice_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_slice_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_slice_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__slice_grad)[] = {
    [OPMINT_INT32] = {.run = stub_slice_grad_uint32},
    [OPMINT_FLOAT16] = {.run = stub_slice_grad_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_slice_grad_uint16},
    [OPMINT_FLOAT32] = {.run = stub_slice_grad_uint32},
    [OPMINT_FLOAT64] = {.run = stub_slice_grad_uint64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__tile)[] = {
    [OPMINT_BOOL] = {.run = stub_tile_uint8},
    [OPMINT_INT8] = {.run = stub_tile_uint8},
    [OPMINT_UINT8] = {.run = stub_tile_uint8},
    [OPMINT_INT16] = {.run = stub_tile_uint16},
    [OPMINT_UINT16] = {.run = stub_tile_uint16},
    [OPMINT_INT32] = {.run = stub_tile_uint32},
    [OPMINT_UINT32] = {.run = stub_tile_uint32},
    [OPMINT_INT64] = {.run = stub_tile_uint64},
    [OPMINT_UINT64] = {.run = stub_tile_uint64},
    [OPMINT_FLOAT16] = {.run = stub_tile_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_tile_uint16},
    [OPMINT_FLOAT32] = {.run = stub_tile_uint32},
    [OPMINT_FLOAT64] = {.run = stub_tile_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_tile_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_tile_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_tile_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_tile_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__transpose)[] = {
    [OPMINT_BOOL] = {.run = stub_transpose_uint8},
    [OPMINT_INT8] = {.run = stub_transpose_uint8},
    [OPMINT_UINT8] = {.run = stub_transpose_uint8},
    [OPMINT_INT16] = {.run = stub_transpose_uint16},
    [OPMINT_UINT16] = {.run = stub_transpose_uint16},
    [OPMINT_INT32] = {.run = stub_transpose_uint32},
    [OPMINT_UINT32] = {.run = stub_transpose_uint32},
    [OPMINT_INT64] = {.run = stub_transpose_uint64},
    [OPMINT_UINT64] = {.run = stub_transpose_uint64},
    [OPMINT_FLOAT16] = {.run = stub_transpose_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_transpose_uint16},
    [OPMINT_FLOAT32] = {.run = stub_transpose_uint32},
    [OPMINT_FLOAT64] = {.run = stub_transpose_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_transpose_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_transpose_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_transpose_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_transpose_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__transpose_grad)[] = {
    [OPMINT_BOOL] = {.run = stub_transpose_grad_uint8},
    [OPMINT_INT32] = {.run = stub_transpose_grad_uint32},
    [OPMINT_INT64] = {.run = stub_transpose_grad_uint64},
    [OPMINT_FLOAT16] = {.run = stub_transpose_grad_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_transpose_grad_uint16},
    [OPMINT_FLOAT32] = {.run = stub_transpose_grad_uint32},
    [OPMINT_FLOAT64] = {.run = stub_transpose_grad_uint64},
};
