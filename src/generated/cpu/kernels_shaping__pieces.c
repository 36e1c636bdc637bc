// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_CONCAT \
  static opmint_status KERNEL(stub_concat)(const opmint_job *job) { \
    return KERNEL(concat)(job, job->args[0].as.tensors, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_CONCAT_GRAD \
  static opmint_status KERNEL(stub_concat_grad)(const opmint_job *job) { \
    return KERNEL(concat_grad)(job, job->args[0].as.tensors, job->args[1].as.tensor, job->args[2].as.integer, job->flat_outputs + 0, job->flat_output_count - 0); \
  }

#define STUB_SPLIT \
  static opmint_status KERNEL(stub_split)(const opmint_job *job) { \
    return KERNEL(split)(job, job->args[0].as.tensor, job->args[1].as.ints, job->args[2].as.integer, job->flat_outputs + 0, job->flat_output_count - 0); \
  }

#define STUB_STACK \
  static opmint_status KERNEL(stub_stack)(const opmint_job *job) { \
    return KERNEL(concat)(job, job->args[0].as.tensors, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_STACK_GRAD \
  static opmint_status KERNEL(stub_stack_grad)(const opmint_job *job) { \
    return KERNEL(concat_grad)(job, job->args[0].as.tensors, job->args[1].as.tensor, job->args[2].as.integer, job->flat_outputs + 0, job->flat_output_count - 0); \
  }

#define DTYPE uint8
#include "impl/cpu/shaping/pieces.h"
STUB_CONCAT
STUB_SPLIT
STUB_STACK
STUB_STACK_GRAD
#undef DTYPE

#define DTYPE uint16
#include "impl/cpu/shaping/pieces.h"
STUB_CONCAT
STUB_CONCAT_GRAD
STUB_SPLIT
STUB_STACK
STUB_STACK_GRAD
#undef DTYPE

#define DTYPE uint32
#include "impl/cpu/shaping/pieces.h"
STUB_CONCAT
STUB_CONCAT_GRAD
STUB_SPLIT
STUB_STACK
STUB_STACK_GRAD
#undef DTYPE

#define DTYPE uint64
#include "impl/cpu/shaping/pieces.h"
STUB_CONCAT
STUB_CONCAT_GRAD
STUB_SPLIT
STUB_STACK
STUB_STACK_GRAD
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/shaping/pieces.h"
STUB_CONCAT
STUB_SPLIT
STUB_STACK
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__concat)[] = {
    [OPMINT_BOOL] = {.run = stub_concat_uint8},
    [OPMINT_INT8] = {.run = stub_concat_uint8},
    [OPMINT_UINT8] = {.run = stub_concat_uint8},
    [OPMINT_INT16] = {.run = stub_concat_uint16},
    [OPMINT_UINT16] = {.run = stub_concat_uint16},
    [OPMINT_INT32] = {.run = stub_concat_uint32},
    [OPMINT_UINT32] = {.run = stub_concat_uint32},
    [OPMINT_INT64] = {.run = stub_concat_uint64},
    [OPMINT_UINT64] = {.run = stub_concat_uint64},
    [OPMINT_FLOAT16] = {.run = stub_concat_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_concat_uint16},
    [OPMINT_FLOAT32] = {.run = stub_concat_uint32},
    [OPMINT_FLOAT64] = {.run = stub_concat_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_concat_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_concat_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_concat_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_concat_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__concat_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_concat_grad_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_concat_grad_uint16},
    [OPMINT_FLOAT32] = {.run = stub_concat_grad_uint32},
    [OPMINT_FLOAT64] = {.run = stub_concat_grad_uint64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__split)[] = {
    [OPMINT_BOOL] = {.run = stub_split_uint8},
    [OPMINT_INT8] = {.run = stub_split_uint8},
    [OPMINT_UINT8] = {.run = stub_split_uint8},
    [OPMINT_INT16] = {.run = stub_split_uint16},
    [OPMINT_UINT16] = {.run = stub_split_uint16},
    [OPMINT_INT32] = {.run = stub_split_uint32},
    [OPMINT_UINT32] = {.run = stub_split_uint32},
    [OPMINT_INT64] = {.run = stub_split_uint64},
    [OPMINT_UINT64] = {.run = stub_split_uint64},
    [OPMINT_FLOAT16] = {.run = stub_split_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_split_uint16},
    [OPMINT_FLOAT32] = {.run = stub_split_uint32},
    [OPMINT_FLOAT64] = {.run = stub_split_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_split_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_split_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_split_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_split_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__stack)[] = {
    [OPMINT_BOOL] = {.run = stub_stack_uint8},
    [OPMINT_INT8] = {.run = stub_stack_uint8},
    [OPMINT_UINT8] = {.run = stub_stack_uint8},
    [OPMINT_INT16] = {.run = stub_stack_uint16},
    [OPMINT_UINT16] = {.run = stub_stack_uint16},
    [OPMINT_INT32] = {.run = stub_stack_uint32},
    [OPMINT_UINT32] = {.run = stub_stack_uint32},
    [OPMINT_INT64] = {.run = stub_stack_uint64},
    [OPMINT_UINT64] = {.run = stub_stack_uint64},
    [OPMINT_FLOAT16] = {.run = stub_stack_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_stack_uint16},
    [OPMINT_FLOAT32] = {.run = stub_stack_uint32},
    [OPMINT_FLOAT64] = {.run = stub_stack_uint64},
    [OPMINT_COMPLEX64] = {.run = stub_stack_uint64},
    [OPMINT_COMPLEX128] = {.run = stub_stack_complex128},
    [OPMINT_FLOAT8_E4M3FN] = {.run = stub_stack_uint8},
    [OPMINT_FLOAT8_E5M2] = {.run = stub_stack_uint8},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__stack_grad)[] = {
    [OPMINT_INT8] = {.run = stub_stack_grad_uint8},
    [OPMINT_UINT8] = {.run = stub_stack_grad_uint8},
    [OPMINT_INT16] = {.run = stub_stack_grad_uint16},
    [OPMINT_INT32] = {.run = stub_stack_grad_uint32},
    [OPMINT_INT64] = {.run = stub_stack_grad_uint64},
    [OPMINT_FLOAT16] = {.run = stub_stack_grad_uint16},
    [OPMINT_BFLOAT16] = {.run = stub_stack_grad_uint16},
    [OPMINT_FLOAT32] = {.run = stub_stack_grad_uint32},
    [OPMINT_FLOAT64] = {.run = stub_stack_grad_uint64},
};
