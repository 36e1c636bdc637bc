#include "runtime/device/queue.h"

#include "runtime/device/backend_call.h"
#include "runtime/device/black_list.h"
#include "runtime/registry/hooks.h"

// A locked, open device.
typedef struct locked_device {
  opmint_device device;
  opmint_target target;
  const opmint_backend *backend;
  opmint_queue *queue;
  opmint_backend_error error;
} locked_device;

static opmint_status unlock_device(locked_device *locked, opmint_status status) {
  pthread_mutex_unlock(&locked->queue->lock);
  if (status == OPMINT_OK) return status;
  const opmint_phrase device = opmint_show_device(locked->device);
  const char *cause = opmint_backend_message(&locked->error);
  if ((unsigned)status > OPMINT_IO_ERROR) {  // a driver's own code, most likely
    return opmint_fail(OPMINT_DEVICE_ERROR, "%s: %s (status %d)", device.text, cause, (int)status);
  }
  return opmint_fail(status, "%s: %s", device.text, cause);
}

static opmint_status lock_device(const opmint_context *context, opmint_device device,
                                 locked_device *locked) {
  locked->device = device;
  locked->target = opmint_find_target(context, device.generation);
  locked->error.text[0] = '\0';
  if (!locked->target.attached) return opmint_fail_unattached(device);
  if (device.ordinal < 0 || device.ordinal >= OPMINT_MAX_ORDINALS) {
    return opmint_fail(OPMINT_NOT_FOUND, "%s has no ordinal %d", device.generation->name,
                       device.ordinal);
  }
  if (!opmint_claim_backend(locked->target.attached)) {
    return opmint_fail(OPMINT_DEVICE_ERROR,
                       "%s: this process was forked after its parent had used the backend; fork "
                       "before using a device, or spawn a new process",
                       opmint_show_device(device).text);
  }
  locked->backend = &locked->target.attached->backend;
  opmint_queue *queue = locked->queue = &locked->target.attached->queues[device.ordinal];
  pthread_mutex_lock(&queue->lock);
  if (queue->open) return OPMINT_OK;
  opmint_status status = opmint_open_queue(locked->target.attached, device.ordinal, &locked->error);
  if (status != OPMINT_OK) return unlock_device(locked, status);
  opmint_check_black_list(context);
  return OPMINT_OK;
}

opmint_status opmint_open_device(opmint_context *context, opmint_device device,
                                 const opmint_device_info **info) {
  static const opmint_device_info cpu = {.struct_size = sizeof cpu, .name = "cpu"};
  if (!device.generation) {
    if (info) *info = &cpu;
    return OPMINT_OK;
  }
  locked_device locked;
  OPMINT_TRY(lock_device(context, device, &locked));
  if (info) *info = &locked.queue->info;
  return unlock_device(&locked, OPMINT_OK);
}

opmint_status opmint_synchronize(opmint_context *context, opmint_device device) {
  if (!device.generation) return OPMINT_OK;
  locked_device locked;
  OPMINT_TRY(lock_device(context, device, &locked));
  return unlock_device(&locked, locked.backend->synchronize(locked.queue->device, &locked.error));
}

opmint_status opmint_queue_lock(opmint_context *context, opmint_device device,
                                pthread_mutex_t **lock) {
  locked_device locked;
  OPMINT_TRY(lock_device(context, device, &locked));
  *lock = &locked.queue->lock;
  return OPMINT_OK;
}

opmint_status opmint_queue_allocate(opmint_context *context, opmint_device device, size_t bytes,
                                    void **buffer) {
  locked_device locked;
  OPMINT_TRY(lock_device(context, device, &locked));
  void *allocated = NULL;
  OPMINT_TRY(unlock_device(
      &locked, locked.backend->allocate(locked.queue->device, bytes, &allocated, &locked.error)));
  if (!allocated) {
    return opmint_fail(OPMINT_DEVICE_ERROR, "%s: allocate succeeded, but gave a NULL buffer",
                       opmint_show_device(device).text);
  }
  *buffer = allocated;
  return OPMINT_OK;
}

void opmint_queue_release(opmint_context *context, opmint_device device, void *buffer) {
  // A forked child leaves the buffer to its parent, and that is no error.
  opmint_attached_backend *attached = opmint_find_target(context, device.generation).attached;
  if (attached && !opmint_claim_backend(attached)) return;
  locked_device locked;
  if (lock_device(context, device, &locked) != OPMINT_OK) return;
  locked.backend->release(locked.queue->device, buffer);
  unlock_device(&locked, OPMINT_OK);
}

opmint_status opmint_queue_locate(opmint_context *context, const opmint_tensor *tensor,
                                  void **memory, size_t *offset) {
  const opmint_attached_backend *attached =
      opmint_find_target(context, tensor->device.generation).attached;
  *memory = tensor->data;
  *offset = 0;
  if (!attached || !attached->backend.locate) return OPMINT_OK;
  locked_device locked;
  OPMINT_TRY(lock_device(context, tensor->device, &locked));
  return unlock_device(&locked, locked.backend->locate(locked.queue->device, tensor->data, memory,
                                                       offset, &locked.error));
}

opmint_status opmint_queue_write(opmint_context *context, const opmint_tensor *to, opmint_span span,
                                 const void *host) {
  locked_device locked;
  OPMINT_TRY(lock_device(context, to->device, &locked));
  return unlock_device(
      &locked, locked.backend->write(locked.queue->device, to->data, (size_t)span.begin, host,
                                     (size_t)(span.end - span.begin), &locked.error));
}

opmint_status opmint_queue_read(opmint_context *context, const opmint_tensor *from,
                                opmint_span span, void *host) {
  locked_device locked;
  OPMINT_TRY(lock_device(context, from->device, &locked));
  return unlock_device(
      &locked, locked.backend->read(locked.queue->device, from->data, (size_t)span.begin, host,
                                    (size_t)(span.end - span.begin), &locked.error));
}

opmint_status opmint_queue_copy(opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to, size_t bytes) {
  locked_device locked;
  OPMINT_TRY(lock_device(context, to->device, &locked));
  return unlock_device(
      &locked, locked.backend->copy(locked.queue->device, from->data, (size_t)from->byte_offset,
                                    to->data, (size_t)to->byte_offset, bytes, &locked.error));
}

opmint_status opmint_queue_launch(const opmint_job *job, const opmint_arg *args,
                                  opmint_backend_error *error) {
  locked_device locked;
  OPMINT_TRY(lock_device(job->context, job->device, &locked));
  opmint_normalized_call normalized;
  opmint_normalize_call(job, args, locked.target, &normalized);
  const opmint_backend_call *call = &normalized.call;
  const opmint_status launched =
      opmint_backend_supports(locked.target, call, &locked.error)
          ? locked.backend->launch(locked.queue->device, call, &locked.error)
          : OPMINT_NO_KERNEL;
  const opmint_status status = unlock_device(&locked, launched);
  if (status != OPMINT_NO_KERNEL) return status;
  *error = locked.error;
  const opmint_decline_observer *observer = &locked.target.attached->observer;
  if (observer->notify) observer->notify(observer->user, call, error->text);
  return status;
}
