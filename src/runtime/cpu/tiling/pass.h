// One sweep over a set of tensors, which map.h and reduce.h run.
#ifndef OPMINT_RUNTIME_CPU_TILING_PASS_H
#define OPMINT_RUNTIME_CPU_TILING_PASS_H

#include "runtime/registry/op.h"

typedef struct opmint_pass {
  const opmint_context *context;
  const opmint_tensor *domain;  // the shape that every tensor broadcasts to
  opmint_loop loop;             // without one, the value is that of the only input
  const opmint_arg *args;
  int32_t cost;
  int input_count;
  int operand_count;
  const opmint_tensor *const *tensors;  // inputs, then outputs; NULL for those not taking part
  const opmint_dtype *dtypes;           // of each, as the loop sees it
  bool keeps_bits;                      // without a loop: a bool is not made 0 or 1
} opmint_pass;

#endif
