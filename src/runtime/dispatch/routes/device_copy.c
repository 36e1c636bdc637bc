#include "runtime/dispatch/routes/device_copy.h"

#include "runtime/device/aliases.h"
#include "runtime/device/queue.h"
#include "runtime/device/transfer.h"
#include "runtime/dispatch/call/dispatch.h"
#include "runtime/dispatch/call/storage.h"
#include "runtime/registry/composite.h"

opmint_status opmint_device_copy(opmint_context *context, const opmint_tensor *from,
                                 const opmint_tensor *to) {
  uint64_t moved = 0;
  if (!from->device.generation) return opmint_upload(context, from, to, &moved);
  if (!to->device.generation) return opmint_download(context, from, to, &moved);
  if (!opmint_same_device(from->device, to->device))
    return opmint_copy_through_host(context, from, to);
  opmint_span span = opmint_span_of(to);
  bool overlap = false;
  OPMINT_TRY(opmint_device_spans_meet(context, from, to, &overlap));
  if (!overlap && opmint_is_row_major(from) && opmint_is_row_major(to)) {
    return opmint_queue_copy(context, from, to, (size_t)(span.end - span.begin));
  }
  const opmint_op *expand = opmint_composite_helper_ops.expand;
  if (!opmint_supports(context, expand, to->dtype, to->device)) {
    return opmint_copy_through_host(context, from, to);
  }
  opmint_tensor target = *to;
  const opmint_arg args[] = {{OPMINT_ARG_TENSOR, {from}}, {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}};
  return opmint_dispatch_step(context, expand, args, &target);
}
