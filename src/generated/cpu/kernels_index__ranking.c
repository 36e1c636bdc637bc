// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_ARGMAX \
  static opmint_status KERNEL(stub_argmax)(const opmint_job *job) { \
    return KERNEL(argmax)(job, job->args[0].as.tensor, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_ARGMIN \
  static opmint_status KERNEL(stub_argmin)(const opmint_job *job) { \
    return KERNEL(argmin)(job, job->args[0].as.tensor, job->args[1].as.integer, job->outputs[0]); \
  }

#define STUB_TOPK \
  static opmint_status KERNEL(stub_topk)(const opmint_job *job) { \
    return KERNEL(topk)(job, job->args[0].as.tensor, job->args[2].as.integer, job->args[3].as.boolean, job->outputs[0], job->outputs[1]); \
  }

#define DTYPE int8
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/index/ranking.h"
STUB_ARGMAX
STUB_ARGMIN
STUB_TOPK
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__argmax)[] = {
    [OPMINT_INT8] = {.run = stub_argmax_int8},
    [OPMINT_UINT8] = {.run = stub_argmax_uint8},
    [OPMINT_INT16] = {.run = stub_argmax_int16},
    [OPMINT_INT32] = {.run = stub_argmax_int32},
    [OPMINT_INT64] = {.run = stub_argmax_int64},
    [OPMINT_FLOAT16] = {.run = stub_argmax_float16},
    [OPMINT_BFLOAT16] = {.run = stub_argmax_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_argmax_float32},
    [OPMINT_FLOAT64] = {.run = stub_argmax_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__argmin)[] = {
    [OPMINT_INT8] = {.run = stub_argmin_int8},
    [OPMINT_UINT8] = {.run = stub_argmin_uint8},
    [OPMINT_INT16] = {.run = stub_argmin_int16},
    [OPMINT_INT32] = {.run = stub_argmin_int32},
    [OPMINT_INT64] = {.run = stub_argmin_int64},
    [OPMINT_FLOAT16] = {.run = stub_argmin_float16},
    [OPMINT_BFLOAT16] = {.run = stub_argmin_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_argmin_float32},
    [OPMINT_FLOAT64] = {.run = stub_argmin_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__topk)[] = {
    [OPMINT_INT8] = {.run = stub_topk_int8},
    [OPMINT_UINT8] = {.run = stub_topk_uint8},
    [OPMINT_INT16] = {.run = stub_topk_int16},
    [OPMINT_INT32] = {.run = stub_topk_int32},
    [OPMINT_INT64] = {.run = stub_topk_int64},
    [OPMINT_FLOAT16] = {.run = stub_topk_float16},
    [OPMINT_BFLOAT16] = {.run = stub_topk_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_topk_float32},
    [OPMINT_FLOAT64] = {.run = stub_topk_float64},
};
