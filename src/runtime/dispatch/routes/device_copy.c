#include "runtime/dispatch/routes/device_copy.h"

#include "runtime/device/aliases.h"
#include "runtime/device/op_lists.h"
#include "runtime/device/transfer.h"
#include "runtime/registry/attached_ops.h"
#include "runtime/registry/composite.h"

// The generations of a backend share each ordinal, and so its buffers.
static bool share_a_queue(const opmint_context *context, opmint_device a, opmint_device b) {
  const opmint_attached_backend *backend = opmint_find_target(context, a.generation).attached;
  return backend && a.ordinal == b.ordinal &&
         backend == opmint_find_target(context, b.generation).attached;
}

static opmint_status copy(opmint_transfer *transfer, const opmint_tensor *from,
                          const opmint_tensor *to) {
  opmint_context *context = transfer->context;
  if (!from->device.generation) return opmint_upload(transfer, from, to);
  if (!to->device.generation) return opmint_download(transfer, from, to);
  if (!share_a_queue(context, from->device, to->device))
    return opmint_copy_between_devices(transfer, from, to);
  opmint_tensor source = *from;
  source.device = to->device;
  bool overlap = false;
  OPMINT_TRY(opmint_device_spans_meet(context, &source, to, &overlap));
  return opmint_copy_within_device(transfer, &source, to, overlap);
}

static void explain_detour(const opmint_transfer *transfer, const opmint_tensor *to,
                           opmint_text *text) {
  opmint_append(text,
                "%s has no expand kernel that takes a strided copy of %s %s, which has too many "
                "pieces to move one by one. %s",
                transfer->detour.generation->name, opmint_show_dtype(to->dtype),
                opmint_show_shape(to).text,
                transfer->forbids_detour ? "Fallback to the cpu is forbidden."
                                         : "The copy falls back to the cpu.");
}

// A detour is a fallback of `expand`, whose kernel would have avoided it.
static void record_detour(const opmint_transfer *transfer, const opmint_tensor *to,
                          opmint_status status) {
  opmint_context *context = transfer->context;
  const opmint_op *expand = opmint_composite_helper_ops.expand;
  if (expand) {
    opmint_op_counters *counters = opmint_counters_of(context, expand);
    counters->calls[OPMINT_ROUTE_FALLBACK] += status == OPMINT_OK;
    counters->fallback_bytes += transfer->moved;
    opmint_target target = opmint_find_target(context, transfer->detour.generation);
    opmint_dtype_set bit = OPMINT_BIT(to->dtype);
    if (atomic_fetch_or(&opmint_list_entry_of(context, target, expand)->logged, bit) & bit) return;
  }
  if (!context->options.log) return;
  char line[1024];
  explain_detour(transfer, to, &(opmint_text){line, sizeof line, 0});
  context->options.log(context->options.user, line);
}

opmint_status opmint_device_copy(opmint_context *context, const opmint_tensor *from,
                                 const opmint_tensor *to) {
  opmint_transfer transfer = {
      .context = context, .forbids_detour = context->options.fallback == OPMINT_FALLBACK_FORBID};
  const opmint_status status = copy(&transfer, from, to);
  if (!transfer.detour.generation) return status;
  if (transfer.forbids_detour) {
    opmint_text error = opmint_begin_error();
    explain_detour(&transfer, to, &error);
  } else {
    record_detour(&transfer, to, status);
  }
  return status;
}
