// Every call into a backend: each opens the device if need be, takes its lock, and turns a failure
// into this thread's error message.
#ifndef OPMINT_RUNTIME_DEVICE_QUEUE_H
#define OPMINT_RUNTIME_DEVICE_QUEUE_H

#include <pthread.h>

#include "runtime/registry/job.h"

opmint_status opmint_queue_allocate(opmint_context *context, opmint_device device, size_t bytes,
                                    void **buffer);
void opmint_queue_release(opmint_context *context, opmint_device device, void *buffer);

// As the backend's `locate`. Without one, each buffer is a memory of its own.
opmint_status opmint_queue_locate(opmint_context *context, const opmint_tensor *tensor,
                                  void **memory, size_t *offset);

// Keeps other threads off the device until the lock, which this sets, is unlocked.
opmint_status opmint_queue_lock(opmint_context *context, opmint_device device,
                                pthread_mutex_t **lock);

// These move `span` of the tensor's buffer.
opmint_status opmint_queue_write(opmint_context *context, const opmint_tensor *to, opmint_span span,
                                 const void *host);
opmint_status opmint_queue_read(opmint_context *context, const opmint_tensor *from,
                                opmint_span span, void *host);

opmint_status opmint_queue_copy(opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to, size_t bytes);

// Runs the job with `args` in place of its own. When the backend declines it, the status is
// OPMINT_NO_KERNEL and `error` has the reason.
opmint_status opmint_queue_launch(const opmint_job *job, const opmint_arg *args,
                                  opmint_backend_error *error);

#endif
