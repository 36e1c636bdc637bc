#include "runtime/device/copy_kernel.h"

#include "runtime/device/black_list.h"
#include "runtime/device/op_lists.h"
#include "runtime/device/queue.h"
#include "runtime/registry/composite.h"

static bool tiles(opmint_dtype dtype, const opmint_tensor *tensor) {
  int64_t size = opmint_size_of(dtype);
  int64_t element = opmint_size_of(tensor->dtype);
  return element % size == 0 && tensor->byte_offset % size == 0 &&
         (element == size || tensor->rank < OPMINT_MAX_RANK);
}

opmint_dtype opmint_copy_kernel_dtype(const opmint_context *context, opmint_device device,
                                      const opmint_tensor *from, const opmint_tensor *to) {
  const opmint_op *expand = opmint_composite_helper_ops.expand;
  if (!expand || opmint_is_black_listed(context, expand)) return OPMINT_DTYPE_NONE;
  opmint_dtype_set usable = opmint_listed_dtypes(context, device.generation, expand) &
                            ~opmint_unavailable_dtypes(context, device);
  opmint_dtype widest = OPMINT_DTYPE_NONE;
  for (opmint_dtype dtype = 1; opmint_is_dtype(dtype); dtype++) {
    if (!opmint_has_dtype(usable, dtype) || !tiles(dtype, from) || !tiles(dtype, to)) continue;
    if (dtype == to->dtype) return dtype;
    if (!widest || opmint_size_of(dtype) > opmint_size_of(widest)) widest = dtype;
  }
  return widest;
}

// The parts of an element become a last dimension.
static opmint_tensor view_as(const opmint_tensor *tensor, opmint_dtype dtype) {
  opmint_tensor view = *tensor;
  int64_t parts = opmint_size_of(tensor->dtype) / opmint_size_of(dtype);
  view.dtype = dtype;
  if (parts == 1) return view;
  for (int d = 0; d < view.rank; d++) view.strides[d] *= parts;
  view.shape[view.rank] = parts;
  view.strides[view.rank++] = 1;
  return view;
}

opmint_status opmint_launch_copy_kernel(opmint_context *context, opmint_dtype dtype,
                                        const opmint_tensor *from, const opmint_tensor *to,
                                        bool *ran) {
  const opmint_tensor x = view_as(from, dtype);
  const opmint_tensor out = view_as(to, dtype);
  const opmint_arg args[] = {{OPMINT_ARG_TENSOR, {&x}}, {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}};
  const opmint_job job = {.context = context,
                          .op = opmint_composite_helper_ops.expand,
                          .dtype = dtype,
                          .device = to->device,
                          .outputs = {&out}};
  opmint_backend_error reason;
  opmint_status status = opmint_queue_launch(&job, args, &reason);
  *ran = status != OPMINT_NO_KERNEL;
  return *ran ? status : OPMINT_OK;
}
