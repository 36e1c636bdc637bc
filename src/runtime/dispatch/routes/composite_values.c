#include "runtime/dispatch/routes/composite_values.h"

#include <string.h>

#include "runtime/dispatch/call/dispatch.h"
#include "runtime/registry/composite.h"
#include "runtime/registry/rows.h"

static opmint_arg tensor_arg(const opmint_tensor *tensor) {
  return (opmint_arg){OPMINT_ARG_TENSOR, {tensor}};
}

opmint_status opmint_allocate_like(const opmint_job *job, const opmint_tensor *like,
                                   opmint_dtype dtype, opmint_tensor *created) {
  *created = opmint_tensor_view(NULL, dtype, like->rank, like->shape);
  created->device = job->device;
  return opmint_tensor_allocate(job->context, created);
}

opmint_status opmint_cast_value(const opmint_job *job, const opmint_tensor *from,
                                opmint_dtype dtype, opmint_tensor *to) {
  const opmint_arg args[] = {tensor_arg(from), {OPMINT_ARG_DTYPE, {.dtype = dtype}}};
  return opmint_dispatch_step(job->context, opmint_composite_helper_ops.cast, args, to);
}

// A 0-d CPU tensor may join a call on a device, but a broadcast view of it may not. `moved` gets a
// copy, for the caller to free, if one is needed.
static opmint_status bring_to_device(const opmint_job *job, const opmint_tensor **value,
                                     opmint_tensor *moved) {
  if (opmint_same_device((*value)->device, job->device)) return OPMINT_OK;
  OPMINT_TRY(opmint_allocate_like(job, *value, (*value)->dtype, moved));
  OPMINT_TRY(opmint_tensor_copy(job->context, *value, moved));
  *value = moved;
  return OPMINT_OK;
}

opmint_status opmint_reduce_value(const opmint_job *job, const opmint_op *op,
                                  const opmint_tensor *value, uint32_t axes, opmint_tensor *to) {
  opmint_tensor moved = {0};
  opmint_status status = bring_to_device(job, &value, &moved);
  const opmint_tensor terms = opmint_broadcast_view(value, &job->domain);
  int64_t list[OPMINT_MAX_RANK];
  size_t count = 0;
  for (; axes; axes &= axes - 1) list[count++] = __builtin_ctz(axes);
  opmint_arg args[OPMINT_MAX_ARGS] = {tensor_arg(&terms)};
  for (int i = 1; i < op->info.arg_count; i++) {
    args[i].type = op->params[i].type;
    if (args[i].type == OPMINT_ARG_INTS) args[i].as.ints = (opmint_ints){list, count};
    if (args[i].type == OPMINT_ARG_DTYPE) args[i].as.dtype = value->dtype;
    if (args[i].type == OPMINT_ARG_BOOL) args[i].as.boolean = true;
  }
  if (status == OPMINT_OK) status = opmint_dispatch_step(job->context, op, args, to);
  opmint_tensor_free(job->context, &moved);
  return status;
}

opmint_status opmint_make_indices(const opmint_job *job, opmint_tensor *created) {
  opmint_tensor on_host = {.dtype = OPMINT_INT64};
  opmint_keep_axes(&job->domain, job->row_axes, &on_host);
  OPMINT_TRY(opmint_tensor_allocate(job->context, &on_host));
  for (int64_t i = opmint_count(&on_host); i--;) ((int64_t *)on_host.data)[i] = i;
  opmint_status status = opmint_allocate_like(job, &on_host, OPMINT_INT64, created);
  if (status == OPMINT_OK) status = opmint_tensor_copy(job->context, &on_host, created);
  opmint_tensor_free(job->context, &on_host);
  return status;
}

static opmint_status expand(const opmint_job *job, const opmint_tensor *value, opmint_tensor *to) {
  const opmint_arg args[] = {tensor_arg(value),
                             {OPMINT_ARG_INTS, {.ints = {to->shape, (size_t)to->rank}}}};
  return opmint_dispatch_step(job->context, opmint_composite_helper_ops.expand, args, to);
}

// `to` has the dtype of `value`.
static opmint_status reshape(const opmint_job *job, const opmint_tensor *domain,
                             const opmint_tensor *value, opmint_tensor *to) {
  if (opmint_count(to) == opmint_count(domain)) return expand(job, value, to);
  if (opmint_count(domain) == 0) {
    uint64_t zero = 0;
    const opmint_tensor no_terms = opmint_tensor_view(&zero, value->dtype, 0, NULL);
    return expand(job, &no_terms, to);
  }
  opmint_tensor totals = *to;
  uint32_t axes = 0;
  totals.rank = domain->rank;
  for (int d = 0; d < domain->rank; d++) {
    int kept = d - (domain->rank - to->rank);
    totals.shape[d] = kept >= 0 ? to->shape[kept] : 1;
    totals.strides[d] = kept >= 0 ? to->strides[kept] : 0;
    if (totals.shape[d] != domain->shape[d]) axes |= 1U << d;
  }
  return opmint_reduce_value(job, opmint_composite_helper_ops.sum, value, axes, &totals);
}

opmint_status opmint_deliver_value(const opmint_job *job, const opmint_tensor *domain,
                                   const opmint_tensor *value, opmint_tensor *target) {
  const bool is_whole = opmint_count(target) == opmint_count(domain);
  opmint_tensor view = *value;  // without the leading ones that the target may lack
  for (; view.rank > target->rank && is_whole; view.rank--) {
    memmove(view.shape, view.shape + 1, sizeof view.shape - sizeof *view.shape);
    memmove(view.strides, view.strides + 1, sizeof view.strides - sizeof *view.strides);
  }
  if (target->dtype == view.dtype) return reshape(job, domain, &view, target);
  if (is_whole && opmint_same_shape(&view, target)) {
    return opmint_cast_value(job, &view, target->dtype, target);
  }
  opmint_tensor shaped = {0};
  opmint_status status = opmint_allocate_like(job, target, view.dtype, &shaped);
  if (status == OPMINT_OK) status = reshape(job, domain, &view, &shaped);
  if (status == OPMINT_OK) status = opmint_cast_value(job, &shaped, target->dtype, target);
  opmint_tensor_free(job->context, &shaped);
  return status;
}
