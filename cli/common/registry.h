// Shorthands for queries of the library's ops and dtypes.
#ifndef OPMINT_CLI_COMMON_REGISTRY_H
#define OPMINT_CLI_COMMON_REGISTRY_H

#include <opmint/opmint.h>
#include <string.h>

#include "runtime/base/limits.h"

static inline const char *dtype_name(opmint_dtype dtype) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  return info ? info->name : "none";
}

static inline opmint_dtype_set dtype_bit(opmint_dtype dtype) { return OPMINT_DTYPE_BIT(dtype); }

static inline bool same_dtype_and_shape(const opmint_tensor *a, const opmint_tensor *b) {
  return a->dtype == b->dtype && a->rank == b->rank &&
         memcmp(a->shape, b->shape, sizeof a->shape) == 0;
}

// The op that this one invokes, or else itself.
static inline const opmint_op *implementing_op(const opmint_op *op) {
  const opmint_op *target = opmint_describe_op(op)->invokes;
  return target ? target : op;
}

// The dtype and shape of every output of a call that gives all of its op's arguments. Each tensor
// of a list is one, as far as there is room. `count` gets the number that there are in all.
static inline opmint_status infer_outputs(const opmint_op *op, const opmint_arg *args,
                                          opmint_tensor outputs[OPMINT_MAX_OUTPUTS],
                                          size_t *count) {
  const opmint_op_info *info = opmint_describe_op(op);
  opmint_tensor *pointers[OPMINT_MAX_OUTPUTS];
  for (int i = 0; i < OPMINT_MAX_OUTPUTS; i++) pointers[i] = &outputs[i];
  const opmint_status status = opmint_count_outputs(op, args, (size_t)info->arg_count, count);
  if (status != OPMINT_OK) return status;
  return opmint_infer(op, args, (size_t)info->arg_count, pointers,
                      *count < OPMINT_MAX_OUTPUTS ? *count : OPMINT_MAX_OUTPUTS);
}

#endif
