// What manual_rms_norm's kernels on both devices share.
#ifndef OWN_OPS_SHAPES_ROWS_H
#define OWN_OPS_SHAPES_ROWS_H

#include <opmint/tensor.h>

// One total for each row of `x`, in the dtype that it is computed in. It has no storage yet.
static inline opmint_tensor row_totals(const opmint_tensor *x) {
  opmint_tensor like = *x;
  like.shape[like.rank - 1] = 1;
  return opmint_tensor_view(NULL, opmint_describe_dtype(x->dtype)->computed, like.rank, like.shape);
}

#endif
