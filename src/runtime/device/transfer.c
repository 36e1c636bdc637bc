#include "runtime/device/transfer.h"

#include "runtime/composite.h"
#include "runtime/context.h"
#include "runtime/cpu/map.h"
#include "runtime/device/queue.h"
#include "runtime/storage.h"

static opmint_status read_span(opmint_context *context, const opmint_tensor *from, void *host,
                               uint64_t *moved) {
  opmint_span span = opmint_span_of(from);
  *moved += (uint64_t)(span.end - span.begin);
  return opmint_queue_read(context, from, span, host);
}

static opmint_status write_span(opmint_context *context, const opmint_tensor *to, const void *host,
                                uint64_t *moved) {
  opmint_span span = opmint_span_of(to);
  *moved += (uint64_t)(span.end - span.begin);
  return opmint_queue_write(context, to, span, host);
}

static opmint_status allocate_mirror(opmint_context *context, const opmint_tensor *tensor,
                                     opmint_tensor *mirror) {
  opmint_span span = opmint_span_of(tensor);
  *mirror = *tensor;
  mirror->device = (opmint_device){0};
  mirror->byte_offset -= span.begin;
  mirror->data = opmint_allocate(context, (size_t)(span.end - span.begin));
  return mirror->data ? OPMINT_OK : OPMINT_OUT_OF_MEMORY;
}

opmint_status opmint_mirror(opmint_context *context, const opmint_tensor *tensor,
                            opmint_tensor *mirror, uint64_t *moved) {
  OPMINT_TRY(allocate_mirror(context, tensor, mirror));
  opmint_status status = read_span(context, tensor, mirror->data, moved);
  if (status != OPMINT_OK) opmint_tensor_free(context, mirror);
  return status;
}

opmint_status opmint_download(opmint_context *context, const opmint_tensor *from,
                              const opmint_tensor *to, uint64_t *moved) {
  if (opmint_is_row_major(from) && opmint_is_row_major(to)) {
    return read_span(context, from, opmint_address(to), moved);
  }
  opmint_tensor mirror;
  OPMINT_TRY(opmint_mirror(context, from, &mirror, moved));
  opmint_cpu_copy(context, &mirror, to);
  opmint_tensor_free(context, &mirror);
  return OPMINT_OK;
}

static opmint_status upload_strided(opmint_context *context, const opmint_tensor *from,
                                    const opmint_tensor *to, uint64_t *moved) {
  // Bytes that lie between the elements are read first, to be written back as they were.
  opmint_span span = opmint_span_of(to);
  bool has_gaps = span.end - span.begin > opmint_count(to) * opmint_size_of(to->dtype);
  opmint_tensor mirror;
  OPMINT_TRY(has_gaps ? opmint_mirror(context, to, &mirror, moved)
                      : allocate_mirror(context, to, &mirror));
  opmint_cpu_copy(context, from, &mirror);
  opmint_status status = write_span(context, to, mirror.data, moved);
  opmint_tensor_free(context, &mirror);
  return status;
}

opmint_status opmint_upload(opmint_context *context, const opmint_tensor *from,
                            const opmint_tensor *to, uint64_t *moved) {
  if (opmint_is_row_major(from) && opmint_is_row_major(to)) {
    return write_span(context, to, opmint_address(from), moved);
  }
  pthread_mutex_t *lock = NULL;  // or another thread's write to the gaps could be undone
  OPMINT_TRY(opmint_queue_hold(context, to->device, &lock));
  opmint_status status = upload_strided(context, from, to, moved);
  pthread_mutex_unlock(lock);
  return status;
}

opmint_status opmint_transfer(opmint_context *context, const opmint_tensor *from,
                              const opmint_tensor *to) {
  uint64_t moved = 0;
  if (!from->device.generation) return opmint_upload(context, from, to, &moved);
  if (!to->device.generation) return opmint_download(context, from, to, &moved);
  if (!opmint_same_device(from->device, to->device))
    return opmint_copy_through_host(context, from, to);
  opmint_span span = opmint_span_of(to);
  bool overlap = opmint_spans_meet(from, opmint_span_of(from), to, span);
  if (!overlap && opmint_is_row_major(from) && opmint_is_row_major(to)) {
    return opmint_queue_copy(context, from, to, (size_t)(span.end - span.begin));
  }
  const opmint_op *expand = opmint_composite_plumbing.expand;
  if (!opmint_supports(context, expand, to->dtype, to->device)) {
    return opmint_copy_through_host(context, from, to);
  }
  opmint_tensor target = *to;
  const opmint_arg args[] = {{OPMINT_ARG_TENSOR, {from}}, {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}};
  return opmint_dispatch_step(context, expand, args, &target);
}
