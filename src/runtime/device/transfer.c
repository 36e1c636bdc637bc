#include "runtime/device/transfer.h"

#include "runtime/cpu/drivers/copy.h"
#include "runtime/device/copy_kernel.h"
#include "runtime/device/queue.h"
#include "runtime/device/runs.h"

enum {
  FEW_RUNS = 8,      // cheaper than a kernel
  MANY_RUNS = 1024,  // past this, runs must pay for their calls into the backend
  RUN_COST = 1024,   // in bytes that a detour would move
};

static const opmint_device host_device = {0};

static int64_t span_bytes(const opmint_tensor *tensor) {
  opmint_span span = opmint_span_of(tensor);
  return span.end - span.begin;
}

// Gives `tensor` storage for all that its strides span.
static opmint_status allocate_span(opmint_context *context, opmint_device device,
                                   opmint_tensor *tensor) {
  size_t bytes = (size_t)span_bytes(tensor);
  tensor->byte_offset -= opmint_span_of(tensor).begin;
  tensor->device = device;
  tensor->data = NULL;
  if (device.generation) return opmint_queue_allocate(context, device, bytes, &tensor->data);
  tensor->data = opmint_allocate(context, bytes);
  return tensor->data ? OPMINT_OK : OPMINT_OUT_OF_MEMORY;
}

// Passes `status` on.
static opmint_status release(opmint_context *context, opmint_tensor *tensor, opmint_status status) {
  if (tensor->device.generation) {
    opmint_queue_release(context, tensor->device, tensor->data);
  } else {
    opmint_release(context, tensor->data);
  }
  tensor->data = NULL;
  return status;
}

// The view in which each broadcast element occurs once.
static opmint_tensor unbroadcast(const opmint_tensor *tensor) {
  opmint_tensor view = *tensor;
  for (int d = 0; d < view.rank; d++) {
    if (!view.strides[d]) view.shape[d] = 1;
  }
  return view;
}

static bool has_gaps(const opmint_tensor *tensor) {
  const opmint_tensor distinct = unbroadcast(tensor);
  return span_bytes(tensor) > opmint_count(&distinct) * opmint_size_of(tensor->dtype);
}

// The layout with the gaps closed, and each dimension's place and direction kept.
static opmint_tensor packed_like(const opmint_tensor *tensor) {
  opmint_tensor packed = *tensor;
  packed.byte_offset = 0;
  for (int d = 0; d < tensor->rank; d++) {
    int64_t own = tensor->shape[d] > 1 ? opmint_abs64(tensor->strides[d]) : 0;
    packed.strides[d] = !own ? 0 : tensor->strides[d] < 0 ? -1 : 1;
    for (int e = 0; e < tensor->rank; e++) {
      int64_t other = tensor->shape[e] > 1 ? opmint_abs64(tensor->strides[e]) : 0;
      if (other && (other < own || (other == own && e > d))) packed.strides[d] *= tensor->shape[e];
    }
  }
  return packed;
}

static bool same_strides(const opmint_tensor *a, const opmint_tensor *b) {
  for (int d = 0; d < a->rank; d++) {
    if (a->shape[d] > 1 && a->strides[d] != b->strides[d]) return false;
  }
  return true;
}

// One tensor is on the host, and both have the same strides.
static opmint_status copy_span(opmint_transfer *transfer, const opmint_tensor *from,
                               const opmint_tensor *to) {
  const opmint_span source = opmint_span_of(from);
  const opmint_span target = opmint_span_of(to);
  transfer->moved += (uint64_t)(source.end - source.begin);
  return from->device.generation
             ? opmint_queue_read(transfer->context, from, source, (char *)to->data + target.begin)
             : opmint_queue_write(transfer->context, to, target, (char *)from->data + source.begin);
}

// A tensor on the host, which is packed, crosses in one piece, and the kernel does the rest.
static opmint_status copy_by_kernel(opmint_transfer *transfer, opmint_device device,
                                    const opmint_tensor *from, const opmint_tensor *to, bool *ran) {
  opmint_context *context = transfer->context;
  const bool uploads = !from->device.generation;
  const bool downloads = !to->device.generation;
  opmint_tensor staged = packed_like(uploads ? from : to);
  const opmint_tensor *source = uploads ? &staged : from;
  const opmint_tensor *target = downloads ? &staged : to;
  OPMINT_TRY(opmint_open_device(context, device, NULL));
  const opmint_dtype dtype = opmint_copy_kernel_dtype(context, device, source, target);
  if (!dtype) return OPMINT_OK;
  if (!uploads && !downloads) return opmint_launch_copy_kernel(context, dtype, from, to, ran);

  OPMINT_TRY(allocate_span(context, device, &staged));
  opmint_status status = uploads ? copy_span(transfer, from, &staged) : OPMINT_OK;
  if (status == OPMINT_OK) status = opmint_launch_copy_kernel(context, dtype, source, target, ran);
  if (status == OPMINT_OK && *ran && downloads) status = copy_span(transfer, &staged, to);
  return release(context, &staged, status);
}

// Reads all that the device tensor spans, and for an upload writes it back.
static opmint_status copy_with_gaps(opmint_transfer *transfer, const opmint_tensor *from,
                                    const opmint_tensor *to) {
  const bool uploads = !from->device.generation;
  const opmint_tensor *remote = uploads ? to : from;
  opmint_tensor mirror = *remote;
  OPMINT_TRY(allocate_span(transfer->context, host_device, &mirror));
  opmint_status status = copy_span(transfer, remote, &mirror);
  if (status == OPMINT_OK) {
    opmint_cpu_copy(transfer->context, uploads ? from : &mirror, uploads ? &mirror : to);
    if (uploads) status = copy_span(transfer, &mirror, to);
  }
  return release(transfer->context, &mirror, status);
}

static opmint_status make_detour(opmint_transfer *transfer, opmint_device device,
                                 const opmint_tensor *from, const opmint_tensor *to) {
  transfer->detour = device;
  if (transfer->forbids_detour) return OPMINT_NO_KERNEL;
  if (from->device.generation && to->device.generation)
    return opmint_copy_between_devices(transfer, from, to);
  pthread_mutex_t *lock = NULL;  // or another thread's write to the gaps could be undone
  OPMINT_TRY(opmint_queue_lock(transfer->context, device, &lock));
  opmint_status status = copy_with_gaps(transfer, from, to);
  pthread_mutex_unlock(lock);
  return status;
}

// The tensors do not overlap, and one that is on the host is packed like the other.
static opmint_status copy_strided(opmint_transfer *transfer, const opmint_tensor *from,
                                  const opmint_tensor *to) {
  const opmint_device device = to->device.generation ? to->device : from->device;
  opmint_runs runs;
  opmint_find_runs(from, to, &runs);
  if (runs.count > FEW_RUNS) {
    bool ran = false;
    OPMINT_TRY(copy_by_kernel(transfer, device, &runs.from, &runs.to, &ran));
    if (ran) return OPMINT_OK;
  }
  if (runs.count > MANY_RUNS &&
      runs.count > span_bytes(from) / RUN_COST + span_bytes(to) / RUN_COST) {
    return make_detour(transfer, device, &runs.from, &runs.to);
  }
  if (!from->device.generation || !to->device.generation)
    transfer->moved += (uint64_t)(runs.count * runs.bytes);
  return opmint_copy_runs(transfer->context, &runs);
}

// The layout in which a device tensor's elements cross to or from the host.
static opmint_tensor layout_on_host(const opmint_tensor *tensor) {
  return has_gaps(tensor) ? packed_like(tensor) : *tensor;
}

// The tensor that is on the host has that layout.
static opmint_status cross(opmint_transfer *transfer, const opmint_tensor *from,
                           const opmint_tensor *to) {
  if (same_strides(from, to)) return copy_span(transfer, from, to);
  const opmint_tensor source = unbroadcast(from);
  const opmint_tensor target = unbroadcast(to);
  return copy_strided(transfer, &source, &target);
}

opmint_status opmint_download_new(opmint_transfer *transfer, const opmint_tensor *tensor,
                                  opmint_tensor *copy) {
  *copy = layout_on_host(tensor);
  OPMINT_TRY(allocate_span(transfer->context, host_device, copy));
  opmint_status status = cross(transfer, tensor, copy);
  return status == OPMINT_OK ? status : release(transfer->context, copy, status);
}

opmint_status opmint_download(opmint_transfer *transfer, const opmint_tensor *from,
                              const opmint_tensor *to) {
  opmint_tensor copy = layout_on_host(from);
  if (same_strides(&copy, to)) return cross(transfer, from, to);
  OPMINT_TRY(opmint_download_new(transfer, from, &copy));
  opmint_cpu_copy(transfer->context, &copy, to);
  return release(transfer->context, &copy, OPMINT_OK);
}

opmint_status opmint_upload(opmint_transfer *transfer, const opmint_tensor *from,
                            const opmint_tensor *to) {
  opmint_tensor copy = layout_on_host(to);
  if (same_strides(&copy, from)) return cross(transfer, from, to);
  OPMINT_TRY(allocate_span(transfer->context, host_device, &copy));
  opmint_cpu_copy(transfer->context, from, &copy);
  return release(transfer->context, &copy, cross(transfer, &copy, to));
}

opmint_status opmint_copy_between_devices(opmint_transfer *transfer, const opmint_tensor *from,
                                          const opmint_tensor *to) {
  opmint_tensor copy;
  OPMINT_TRY(opmint_download_new(transfer, from, &copy));
  return release(transfer->context, &copy, opmint_upload(transfer, &copy, to));
}

opmint_status opmint_copy_within_device(opmint_transfer *transfer, const opmint_tensor *from,
                                        const opmint_tensor *to, bool overlap) {
  if (!overlap) return copy_strided(transfer, from, to);
  opmint_tensor copy = packed_like(to);
  OPMINT_TRY(allocate_span(transfer->context, to->device, &copy));
  opmint_status status = copy_strided(transfer, from, &copy);
  if (status == OPMINT_OK) status = copy_strided(transfer, &copy, to);
  return release(transfer->context, &copy, status);
}
