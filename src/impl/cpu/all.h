// all and any. The driver turns other dtypes into bools as it reads them.
#include "impl/cpu/truth.h"
#include "impl/shapes/axes.h"

#define OPMINT_WANTS_AVX512

static inline opmint_status KERNEL(all_raw)(const opmint_job *job, const opmint_tensor *x,
                                            opmint_ints axis, bool keepdim, bool reduce_all,
                                            const opmint_tensor *out) {
  opmint_tensor totals = opmint_restore_axes(out, x->rank, axis, keepdim, reduce_all);
  opmint_cpu_reduce_to(job->context, x, OPMINT_BOOL, &all_reducer, &totals);
  return OPMINT_OK;
}

static inline opmint_status KERNEL(any)(const opmint_job *job, const opmint_tensor *x,
                                        opmint_ints axis, bool keepdim, const opmint_tensor *out) {
  opmint_tensor totals = opmint_restore_axes(out, x->rank, axis, keepdim, false);
  opmint_cpu_reduce_to(job->context, x, OPMINT_BOOL, &any_reducer, &totals);
  return OPMINT_OK;
}
