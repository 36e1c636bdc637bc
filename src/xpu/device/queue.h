// The one way to a device's command queue. It keeps an event for each command, so that a failure is
// reported; it waits when too much is pending; and it splits a launch that is too large.
#ifndef OPMINT_XPU_DEVICE_QUEUE_H
#define OPMINT_XPU_DEVICE_QUEUE_H

#include "xpu/device/opencl.h"

enum { XPU_MAX_PENDING = 1024 };

typedef struct xpu_command {
  cl_event event;
  const char *name;     // for the message, should it fail
  uint64_t held_bytes;  // of buffers that were released while it was the newest command
} xpu_command;

typedef struct xpu_queue {
  cl_context context;
  cl_command_queue handle;
  uint64_t budget;     // for `held_bytes`
  uint64_t max_items;  // in one launch

  // The commands that are not known to have finished: a ring, in the order of the queue.
  xpu_command pending[XPU_MAX_PENDING];
  size_t oldest, count;
  uint64_t held_bytes;

  // The first failure. It stays, since OpenCL promises nothing of a context after one.
  const char *failed_command;
  cl_int failure;
} xpu_queue;

// Sets the budget and the cap to suit the device.
void opmint_xpu_limit_queue(xpu_queue *queue, uint64_t memory_bytes, cl_uint address_bits);

// Waits for the queue, and releases it and its context; either may be NULL.
void opmint_xpu_close_queue(xpu_queue *queue);

// Queued work may go on using a buffer after its release, which never waits.
opmint_status opmint_xpu_create_buffer(xpu_queue *queue, size_t bytes, cl_mem *buffer,
                                       opmint_backend_error *error);
void opmint_xpu_release_buffer(xpu_queue *queue, cl_mem buffer, size_t bytes);
// For buffers that were released without that function.
void opmint_xpu_count_released(xpu_queue *queue, uint64_t bytes);

// Runs `groups` work-groups, in several launches if need be. The kernel's parameter number
// `first_group_arg` is a long, which gets the number of groups in the launches before this one.
opmint_status opmint_xpu_enqueue_kernel(xpu_queue *queue, cl_kernel kernel, cl_uint first_group_arg,
                                        int64_t groups, size_t group_size,
                                        opmint_backend_error *error);
opmint_status opmint_xpu_enqueue_copy(xpu_queue *queue, cl_mem from, size_t from_offset, cl_mem to,
                                      size_t to_offset, size_t bytes, opmint_backend_error *error);
opmint_status opmint_xpu_enqueue_write(xpu_queue *queue, cl_mem to, size_t offset, const void *host,
                                       size_t bytes, opmint_backend_error *error);

// Starts what is queued.
opmint_status opmint_xpu_flush(xpu_queue *queue, opmint_backend_error *error);

// These two wait for the queue, and fail if any command in it ever has.
opmint_status opmint_xpu_read(xpu_queue *queue, cl_mem from, size_t offset, void *host,
                              size_t bytes, opmint_backend_error *error);
opmint_status opmint_xpu_finish(xpu_queue *queue, opmint_backend_error *error);

#endif
