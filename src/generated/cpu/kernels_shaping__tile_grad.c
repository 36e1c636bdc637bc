// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_TILE_GRAD \
  static opmint_status KERNEL(stub_tile_grad)(const opmint_job *job) { \
    return KERNEL(tile_grad)(job, job->args[1].as.tensor, job->outputs[0]); \
  }

#define DTYPE float16
#include "impl/cpu/shaping/tile_grad.h"
STUB_TILE_GRAD
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/shaping/tile_grad.h"
STUB_TILE_GRAD
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/shaping/tile_grad.h"
STUB_TILE_GRAD
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/shaping/tile_grad.h"
STUB_TILE_GRAD
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__tile_grad)[] = {
    [OPMINT_FLOAT16] = {.run = stub_tile_grad_float16},
    [OPMINT_BFLOAT16] = {.run = stub_tile_grad_bfloat16},
    [OPMINT_FLOAT32] = {.run = stub_tile_grad_float32},
    [OPMINT_FLOAT64] = {.run = stub_tile_grad_float64},
};
