// One launch over a set of tensors, elementwise or reducing.
#ifndef OPMINT_XPU_PASS_H
#define OPMINT_XPU_PASS_H

#include "runtime/layout.h"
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

// Each output has as many elements as the domain.
opmint_status opmint_xpu_map(xpu_pass *pass);

// Reduces to the operand `variant.reduced`, which has fewer elements than the domain.
opmint_status opmint_xpu_reduce(xpu_pass *pass);

// What the two share: a program for a layout, and the arguments that both kernels begin with.
typedef struct xpu_launch {
  const xpu_pass *pass;
  const xpu_program *program;
  cl_uint next_arg;
  cl_int code;  // the first failure in setting an argument
} xpu_launch;

// Settles the variant. `total_size` is that of a reduction's running total, or 0.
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
