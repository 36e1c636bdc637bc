// One launch over a set of tensors, elementwise or reducing.
#ifndef OPMINT_XPU_LAUNCH_H
#define OPMINT_XPU_LAUNCH_H

#include "runtime/base/layout.h"
#include "xpu/program.h"

typedef struct xpu_attribute {
  size_t size;
  _Alignas(16) char bytes[16];
} xpu_attribute;

typedef struct xpu_pass {
  const xpu_job *job;
  const opmint_tensor *domain;
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];  // NULL for those not taking part
  xpu_variant variant;                                // rank, width and index are filled in later
  xpu_attribute attributes[OPMINT_MAX_ARGS];
  int attribute_count;
} xpu_pass;

// The dtype that stands for all of its size, where elements are only moved.
uint8_t opmint_xpu_dtype_of_size(opmint_dtype dtype);

// Adds a kernel parameter, converted to `dtype`.
void opmint_xpu_add_attribute(xpu_pass *pass, opmint_scalar value, opmint_dtype dtype);

// A program for a layout, and the arguments that the map and reduce kernels both begin with.
typedef struct xpu_launch {
  const xpu_pass *pass;
  const xpu_program *program;
  cl_uint next_arg;
  cl_int code;  // the first failure in setting an argument
} xpu_launch;

// Completes the variant. `total_size` is that of a reduction's running total, or 0.
opmint_status opmint_xpu_begin_launch(xpu_pass *pass, const opmint_layout *layout,
                                      int64_t total_size, xpu_launch *launch);
void opmint_xpu_add_operands(xpu_launch *launch, const opmint_layout *layout);
void opmint_xpu_add_arg(xpu_launch *launch, size_t size, const void *value);
// One argument that is `count` values of the program's index type.
void opmint_xpu_add_indices(xpu_launch *launch, const int64_t *values, size_t count);
opmint_status opmint_xpu_enqueue(const xpu_launch *launch, int64_t groups);

// How many chunks dimensions [first, last) have.
int64_t opmint_xpu_count_items(const xpu_pass *pass, const opmint_layout *layout, int first,
                               int last);

#endif
