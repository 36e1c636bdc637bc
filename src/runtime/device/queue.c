#include "runtime/device/queue.h"

#include "runtime/device/backends.h"
#include "runtime/device/black_list.h"
#include "runtime/hooks.h"

// A locked, open device.
typedef struct device_turn {
  opmint_device device;
  opmint_target target;
  const opmint_backend *backend;
  opmint_queue *queue;
  opmint_backend_error error;
} device_turn;

static opmint_status end_turn(device_turn *turn, opmint_status status) {
  pthread_mutex_unlock(&turn->queue->lock);
  if (status == OPMINT_OK) return status;
  turn->error.text[sizeof turn->error.text - 1] = '\0';
  const opmint_phrase device = opmint_show_device(turn->device);
  const char *cause = turn->error.text[0] ? turn->error.text : "the backend gave no reason";
  if ((unsigned)status > OPMINT_IO_ERROR) {  // a driver's own code, most likely
    return opmint_fail(OPMINT_DEVICE_ERROR, "%s: %s (status %d)", device.text, cause, (int)status);
  }
  return opmint_fail(status, "%s: %s", device.text, cause);
}

static opmint_status begin_turn(const opmint_context *context, opmint_device device,
                                device_turn *turn) {
  turn->device = device;
  turn->target = opmint_find_target(context, device.generation);
  turn->error.text[0] = '\0';
  if (!turn->target.attachment) return opmint_fail_unattached(device);
  if (device.ordinal < 0 || device.ordinal >= OPMINT_MAX_ORDINALS) {
    return opmint_fail(OPMINT_NOT_FOUND, "%s has no ordinal %d", device.generation->name,
                       device.ordinal);
  }
  turn->backend = &turn->target.attachment->backend;
  opmint_queue *queue = turn->queue = &turn->target.attachment->queues[device.ordinal];
  pthread_mutex_lock(&queue->lock);
  if (queue->open) return OPMINT_OK;
  queue->info = (opmint_device_info){.struct_size = sizeof queue->info};
  opmint_status status = turn->backend->open(turn->backend->state, device.ordinal, &queue->device,
                                             &queue->info, &turn->error);
  if (status != OPMINT_OK) return end_turn(turn, status);
  queue->info.name[sizeof queue->info.name - 1] = '\0';
  queue->open = true;
  opmint_review_black_list(context);
  return OPMINT_OK;
}

opmint_status opmint_open_device(opmint_context *context, opmint_device device,
                                 const opmint_device_info **info) {
  static const opmint_device_info cpu = {sizeof cpu, "cpu", 0, 0};
  if (!device.generation) {
    if (info) *info = &cpu;
    return OPMINT_OK;
  }
  device_turn turn;
  OPMINT_TRY(begin_turn(context, device, &turn));
  if (info) *info = &turn.queue->info;
  return end_turn(&turn, OPMINT_OK);
}

opmint_status opmint_synchronize(opmint_context *context, opmint_device device) {
  if (!device.generation) return OPMINT_OK;
  device_turn turn;
  OPMINT_TRY(begin_turn(context, device, &turn));
  return end_turn(&turn, turn.backend->synchronize(turn.queue->device, &turn.error));
}

opmint_status opmint_queue_hold(opmint_context *context, opmint_device device,
                                pthread_mutex_t **lock) {
  device_turn turn;
  OPMINT_TRY(begin_turn(context, device, &turn));
  *lock = &turn.queue->lock;
  return OPMINT_OK;
}

opmint_status opmint_queue_allocate(opmint_context *context, opmint_device device, size_t bytes,
                                    void **buffer) {
  device_turn turn;
  OPMINT_TRY(begin_turn(context, device, &turn));
  return end_turn(&turn, turn.backend->allocate(turn.queue->device, bytes, buffer, &turn.error));
}

void opmint_queue_release(opmint_context *context, opmint_device device, void *buffer) {
  device_turn turn;
  if (begin_turn(context, device, &turn) != OPMINT_OK) return;
  turn.backend->release(turn.queue->device, buffer);
  end_turn(&turn, OPMINT_OK);
}

opmint_status opmint_queue_write(opmint_context *context, const opmint_tensor *to, opmint_span span,
                                 const void *host) {
  device_turn turn;
  OPMINT_TRY(begin_turn(context, to->device, &turn));
  return end_turn(&turn, turn.backend->write(turn.queue->device, to->data, (size_t)span.begin, host,
                                             (size_t)(span.end - span.begin), &turn.error));
}

opmint_status opmint_queue_read(opmint_context *context, const opmint_tensor *from,
                                opmint_span span, void *host) {
  device_turn turn;
  OPMINT_TRY(begin_turn(context, from->device, &turn));
  return end_turn(&turn, turn.backend->read(turn.queue->device, from->data, (size_t)span.begin,
                                            host, (size_t)(span.end - span.begin), &turn.error));
}

opmint_status opmint_queue_copy(opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to, size_t bytes) {
  device_turn turn;
  OPMINT_TRY(begin_turn(context, to->device, &turn));
  return end_turn(
      &turn, turn.backend->copy(turn.queue->device, from->data, (size_t)from->byte_offset, to->data,
                                (size_t)to->byte_offset, bytes, &turn.error));
}

opmint_status opmint_queue_launch(const opmint_job *job, const opmint_arg *args,
                                  opmint_backend_error *error) {
  device_turn turn;
  OPMINT_TRY(begin_turn(job->context, job->device, &turn));
  opmint_backend_call call = {
      .struct_size = sizeof call,
      .op = &job->op->info,
      .dtype = job->dtype,
      .generation = turn.target.generation,
      .args = args,
      .outputs = job->outputs,
      .domain = job->op->info.elementwise ? &job->domain : NULL,
  };
  opmint_status status =
      end_turn(&turn, turn.backend->launch(turn.queue->device, &call, &turn.error));
  if (status == OPMINT_NO_KERNEL) *error = turn.error;
  return status;
}
