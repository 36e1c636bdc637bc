// Bringing a composite's values to the dtype, device and shape that a step or an output needs.
#ifndef OPMINT_RUNTIME_DISPATCH_ROUTES_COMPOSITE_VALUES_H
#define OPMINT_RUNTIME_DISPATCH_ROUTES_COMPOSITE_VALUES_H

#include "runtime/registry/job.h"

// A new tensor on the job's device.
opmint_status opmint_allocate_like(const opmint_job *job, const opmint_tensor *like,
                                   opmint_dtype dtype, opmint_tensor *created);

opmint_status opmint_cast_value(const opmint_job *job, const opmint_tensor *from,
                                opmint_dtype dtype, opmint_tensor *to);

// Calls the reduction `op` on `value`, broadcast to the domain. The result keeps the `axes`.
opmint_status opmint_reduce_value(const opmint_job *job, const opmint_op *op,
                                  const opmint_tensor *value, uint32_t axes, opmint_tensor *to);

// A new int64 tensor that has each element's position in its row, and broadcasts to the domain.
opmint_status opmint_make_indices(const opmint_job *job, opmint_tensor *created);

// Casts, expands or sums `value`, broadcast to `domain`, to give `target`.
opmint_status opmint_deliver_value(const opmint_job *job, const opmint_tensor *domain,
                                   const opmint_tensor *value, opmint_tensor *target);

#endif
