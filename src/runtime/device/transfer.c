#include "runtime/device/transfer.h"

#include "runtime/base/context.h"
#include "runtime/cpu/drivers/copy.h"
#include "runtime/device/queue.h"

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

// A mirror is a host tensor with the strides of a device tensor.
static opmint_status allocate_mirror(opmint_context *context, const opmint_tensor *tensor,
                                     opmint_tensor *mirror) {
  opmint_span span = opmint_span_of(tensor);
  *mirror = *tensor;
  mirror->device = (opmint_device){0};
  mirror->byte_offset -= span.begin;
  mirror->data = opmint_allocate(context, (size_t)(span.end - span.begin));
  return mirror->data ? OPMINT_OK : OPMINT_OUT_OF_MEMORY;
}

static void release_mirror(opmint_context *context, opmint_tensor *mirror) {
  opmint_release(context, mirror->data);
  mirror->data = NULL;
}

opmint_status opmint_download_span(opmint_context *context, const opmint_tensor *tensor,
                                   opmint_tensor *mirror, uint64_t *moved) {
  OPMINT_TRY(allocate_mirror(context, tensor, mirror));
  opmint_status status = read_span(context, tensor, mirror->data, moved);
  if (status != OPMINT_OK) release_mirror(context, mirror);
  return status;
}

opmint_status opmint_download(opmint_context *context, const opmint_tensor *from,
                              const opmint_tensor *to, uint64_t *moved) {
  if (opmint_is_row_major(from) && opmint_is_row_major(to)) {
    return read_span(context, from, opmint_address(to), moved);
  }
  opmint_tensor mirror;
  OPMINT_TRY(opmint_download_span(context, from, &mirror, moved));
  opmint_cpu_copy(context, &mirror, to);
  release_mirror(context, &mirror);
  return OPMINT_OK;
}

static opmint_status upload_strided(opmint_context *context, const opmint_tensor *from,
                                    const opmint_tensor *to, uint64_t *moved) {
  // Bytes that lie between the elements are read first, to be written back as they were.
  opmint_span span = opmint_span_of(to);
  bool has_gaps = span.end - span.begin > opmint_count(to) * opmint_size_of(to->dtype);
  opmint_tensor mirror;
  OPMINT_TRY(has_gaps ? opmint_download_span(context, to, &mirror, moved)
                      : allocate_mirror(context, to, &mirror));
  opmint_cpu_copy(context, from, &mirror);
  opmint_status status = write_span(context, to, mirror.data, moved);
  release_mirror(context, &mirror);
  return status;
}

opmint_status opmint_upload(opmint_context *context, const opmint_tensor *from,
                            const opmint_tensor *to, uint64_t *moved) {
  if (opmint_is_row_major(from) && opmint_is_row_major(to)) {
    return write_span(context, to, opmint_address(from), moved);
  }
  pthread_mutex_t *lock = NULL;  // or another thread's write to the gaps could be undone
  OPMINT_TRY(opmint_queue_lock(context, to->device, &lock));
  opmint_status status = upload_strided(context, from, to, moved);
  pthread_mutex_unlock(lock);
  return status;
}
