// embedding, index_select and take_along_axis. They differ only in how their indices broadcast.
#include "runtime/cpu/indexed/gather.h"

static inline opmint_status MOVER(embedding)(const opmint_job *job, const opmint_tensor *x,
                                             const opmint_tensor *weight, int64_t padding_idx,
                                             const opmint_tensor *out) {
  const opmint_indexing indexing = opmint_index_rows(weight, x, padding_idx, out);
  return opmint_cpu_gather(job, &indexing);
}

static inline opmint_status MOVER(index_select)(const opmint_job *job, const opmint_tensor *x,
                                                const opmint_tensor *index, int64_t axis,
                                                const opmint_tensor *out) {
  const opmint_indexing indexing = opmint_index_slices(x, index, axis, out);
  return opmint_cpu_gather(job, &indexing);
}

static inline opmint_status MOVER(take_along_axis)(const opmint_job *job, const opmint_tensor *arr,
                                                   const opmint_tensor *indices, int64_t axis,
                                                   const opmint_tensor *out) {
  const opmint_indexing indexing = opmint_index_along(arr, indices, axis, out);
  return opmint_cpu_gather(job, &indexing);
}
