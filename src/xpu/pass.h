// One launch over a set of tensors, elementwise or reducing.
#ifndef OPMINT_XPU_PASS_H
#define OPMINT_XPU_PASS_H

#include "runtime/base/layout.h"
#include "xpu/launch.h"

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

// Completes the variant for a layout, and sets `source` to the entry `run` of `kernel`.
// `total_size` is that of a reduction's running total, or 0.
opmint_status opmint_xpu_choose_source(xpu_pass *pass, const opmint_layout *layout,
                                       int64_t total_size, const char *kernel, xpu_source *source);

enum {
  XPU_MAX_INDICES = OPMINT_MAX_RANK * (OPMINT_MAX_OPERANDS + 1) + OPMINT_MAX_OPERANDS,
  XPU_MAX_OWN_ARGUMENTS = 2,  // buffers, and scalars, that a kernel has beside those of the pass
};

// The arguments that the map and reduce kernels both begin with, and room for their own.
typedef struct xpu_arguments {
  cl_mem buffers[OPMINT_MAX_OPERANDS + XPU_MAX_OWN_ARGUMENTS];
  int buffer_count;
  xpu_scalar scalars[OPMINT_MAX_ARGS + 1 + XPU_MAX_OWN_ARGUMENTS];
  int scalar_count;
  int64_t nest[XPU_MAX_INDICES];
} xpu_arguments;

void opmint_xpu_list_arguments(const xpu_pass *pass, const opmint_layout *layout,
                               xpu_arguments *arguments);

// One argument of `count` values. They are narrowed, in place, to the program's index type.
xpu_scalar opmint_xpu_pack_indices(const xpu_pass *pass, int64_t *values, size_t count);

// How many chunks dimensions [first, last) have.
int64_t opmint_xpu_count_items(const xpu_pass *pass, const opmint_layout *layout, int first,
                               int last);

#endif
