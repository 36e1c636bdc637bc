// The device's kernels, as the generator lists them, and what their launchers are written with.
#ifndef OPMINT_XPU_LAUNCH_H
#define OPMINT_XPU_LAUNCH_H

#include "xpu/pass.h"

// A kernel has a launcher, or else is a loop that the fields after it describe. Sets of operands
// have a bit for each input and then for each output.
typedef struct xpu_kernel {
  const char *op;
  opmint_dtype_set dtypes;
  uint32_t with_data;  // the operands that are not shape-only
  opmint_status (*launch)(const xpu_job *job);
  xpu_element element;
  uint32_t bools;       // the operands that are bool whatever the dtype
  uint32_t attributes;  // a bit for each argument that `element` takes as a parameter
  bool moves;           // it only moves elements, so one program serves each size
} xpu_kernel;

extern const xpu_kernel opmint_xpu_kernels[];  // sorted by op
extern const size_t opmint_xpu_kernel_count;

// Refuses a tensor that reaches past its buffer, and declines one that is not aligned.
opmint_status opmint_xpu_check_buffers(const xpu_job *job, const xpu_kernel *kernel);

opmint_status opmint_xpu_run_loop(const xpu_job *job, const xpu_kernel *kernel);

// These broadcast `from` to the shape of `to`. The first keeps every bit, in one dtype.
opmint_status opmint_xpu_copy(const xpu_job *job, const opmint_tensor *from,
                              const opmint_tensor *to);
opmint_status opmint_xpu_cast(const xpu_job *job, const opmint_tensor *from,
                              const opmint_tensor *to);
opmint_status opmint_xpu_fill(const xpu_job *job, opmint_scalar value, const opmint_tensor *to);

typedef enum xpu_reduction {
  XPU_SUM,            // of the elements, each cast to the result's dtype
  XPU_SUM_OF_TOTALS,  // which are not rounded first
  XPU_EVERY,
} xpu_reduction;

// Reduces `from` to the shape of `to`, which broadcasts to it.
opmint_status opmint_xpu_reduce_to(const xpu_job *job, const opmint_tensor *from,
                                   const opmint_tensor *to, xpu_reduction reduction);

#endif
