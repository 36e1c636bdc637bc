#include "xpu/device/queue.h"

#include "runtime/base/error.h"
#include "runtime/base/view.h"

enum { LARGEST_BUDGET = 256 << 20, MEMORY_PER_BUDGET = 16 };

void opmint_xpu_limit_queue(xpu_queue *queue, uint64_t memory_bytes, cl_uint address_bits) {
  queue->budget =
      (uint64_t)opmint_min64((int64_t)(memory_bytes / MEMORY_PER_BUDGET), LARGEST_BUDGET);
  // A global size must fit the device's size_t, and AMD's drivers take 32 bits whatever that is.
  queue->max_items = ((uint64_t)1 << opmint_min64(address_bits, 32)) - 1;
}

static xpu_command *pending_at(xpu_queue *queue, size_t index) {
  return &queue->pending[(queue->oldest + index) % XPU_MAX_PENDING];
}

// CL_COMPLETE, a positive state on the way there, or a negative code.
static cl_int state_of(cl_event event) {
  cl_int state = CL_QUEUED;
  cl_int code =
      clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
  return code ? code : state;
}

// Only its event tells how a command ended: clFinish, and the commands after it, may well succeed.
static cl_int await(cl_event event) {
  cl_int state = state_of(event);
  if (state <= CL_COMPLETE) return state;
  cl_int code = clWaitForEvents(1, &event);
  state = state_of(event);
  return state <= CL_COMPLETE ? state : code;
}

static void retire_event(xpu_queue *queue, cl_event event, const char *name) {
  cl_int outcome = await(event);
  clReleaseEvent(event);
  if (outcome == CL_COMPLETE || queue->failure) return;
  queue->failure = outcome;
  queue->failed_command = name;
}

// Waits for the `count` oldest commands, and forgets all but their first failure.
static void retire(xpu_queue *queue, size_t count) {
  if (count > 1) await(pending_at(queue, count - 1)->event);  // one sleep, not one for each
  for (; count; count--) {
    const xpu_command *command = pending_at(queue, 0);
    retire_event(queue, command->event, command->name);
    queue->held_bytes -= command->held_bytes;
    queue->oldest = (queue->oldest + 1) % XPU_MAX_PENDING;
    queue->count--;
  }
}

// Waiting for half of what is pending leaves the device with work, and makes waits rare.
static void make_room(xpu_queue *queue) {
  if (queue->count == XPU_MAX_PENDING) retire(queue, XPU_MAX_PENDING / 2);
  if (queue->held_bytes <= queue->budget) return;
  size_t count = 0;
  for (uint64_t held = queue->held_bytes; held > queue->budget / 2; count++)
    held -= pending_at(queue, count)->held_bytes;
  retire(queue, count);
}

static void keep(xpu_queue *queue, cl_event event, const char *name) {
  *pending_at(queue, queue->count++) = (xpu_command){event, name, 0};
}

static opmint_status report_failure(const xpu_queue *queue, opmint_backend_error *error) {
  if (!queue->failure) return OPMINT_OK;
  return XPU_FAIL(
      error, OPMINT_DEVICE_ERROR,
      "a queued %s failed with OpenCL error %d, so the device's data cannot be trusted; "
      "use a new context",
      queue->failed_command, queue->failure);
}

void opmint_xpu_close_queue(xpu_queue *queue) {
  if (queue->handle) {
    clFinish(queue->handle);
    retire(queue, queue->count);
    clReleaseCommandQueue(queue->handle);
  }
  if (queue->context) clReleaseContext(queue->context);
}

opmint_status opmint_xpu_create_buffer(xpu_queue *queue, size_t bytes, cl_mem *buffer,
                                       opmint_backend_error *error) {
  make_room(queue);
  cl_int code = CL_SUCCESS;
  *buffer = clCreateBuffer(queue->context, CL_MEM_READ_WRITE, bytes, NULL, &code);
  return opmint_xpu_check(code, "allocate a buffer", error);
}

// Any pending command may use the bytes, so they count until the newest has finished.
void opmint_xpu_count_released(xpu_queue *queue, uint64_t bytes) {
  if (!queue->count) return;
  pending_at(queue, queue->count - 1)->held_bytes += bytes;
  queue->held_bytes += bytes;
}

void opmint_xpu_release_buffer(xpu_queue *queue, cl_mem buffer, size_t bytes) {
  clReleaseMemObject(buffer);
  opmint_xpu_count_released(queue, bytes);
}

opmint_status opmint_xpu_enqueue_kernel(xpu_queue *queue, cl_kernel kernel, cl_uint first_group_arg,
                                        int64_t groups, size_t group_size,
                                        opmint_backend_error *error) {
  const int64_t max_groups = opmint_max64((int64_t)(queue->max_items / group_size), 1);
  for (cl_long first = 0; first < groups; first += max_groups) {
    make_room(queue);
    const size_t items = (size_t)opmint_min64(groups - first, max_groups) * group_size;
    cl_event event = NULL;
    cl_int code = clSetKernelArg(kernel, first_group_arg, sizeof first, &first);
    if (!code) {
      code = clEnqueueNDRangeKernel(queue->handle, kernel, 1, NULL, &items, &group_size, 0, NULL,
                                    &event);
    }
    OPMINT_TRY(opmint_xpu_check(code, "queue a kernel", error));
    keep(queue, event, "kernel");
  }
  return OPMINT_OK;
}

static cl_int enqueue_copy(xpu_queue *queue, const char *name, cl_mem from, size_t from_offset,
                           cl_mem to, size_t to_offset, size_t bytes) {
  cl_event event = NULL;
  cl_int code =
      clEnqueueCopyBuffer(queue->handle, from, to, from_offset, to_offset, bytes, 0, NULL, &event);
  if (!code) keep(queue, event, name);
  return code;
}

opmint_status opmint_xpu_enqueue_copy(xpu_queue *queue, cl_mem from, size_t from_offset, cl_mem to,
                                      size_t to_offset, size_t bytes, opmint_backend_error *error) {
  make_room(queue);
  cl_int code = enqueue_copy(queue, "copy", from, from_offset, to, to_offset, bytes);
  return opmint_xpu_check(code, "copy a buffer", error);
}

// A blocking write would wait for the whole queue, and any other would need `host` to stay. A new
// buffer in host memory takes the bytes at once, and is copied in its turn.
opmint_status opmint_xpu_enqueue_write(xpu_queue *queue, cl_mem to, size_t offset, const void *host,
                                       size_t bytes, opmint_backend_error *error) {
  make_room(queue);
  cl_int code = CL_SUCCESS;
  cl_mem staging = clCreateBuffer(queue->context,
                                  CL_MEM_READ_ONLY | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR,
                                  bytes, (void *)host, &code);
  if (!code) {
    code = enqueue_copy(queue, "write", staging, 0, to, offset, bytes);
    opmint_xpu_release_buffer(queue, staging, bytes);
  }
  return opmint_xpu_check(code, "write a buffer", error);
}

opmint_status opmint_xpu_flush(xpu_queue *queue, opmint_backend_error *error) {
  return opmint_xpu_check(clFlush(queue->handle), "start the queue", error);
}

opmint_status opmint_xpu_read(xpu_queue *queue, cl_mem from, size_t offset, void *host,
                              size_t bytes, opmint_backend_error *error) {
  cl_event event = NULL;
  cl_int code =
      clEnqueueReadBuffer(queue->handle, from, CL_TRUE, offset, bytes, host, 0, NULL, &event);
  retire(queue, queue->count);
  if (event) retire_event(queue, event, "read");
  OPMINT_TRY(report_failure(queue, error));
  return opmint_xpu_check(code, "read a buffer", error);
}

opmint_status opmint_xpu_finish(xpu_queue *queue, opmint_backend_error *error) {
  cl_int code = clFinish(queue->handle);
  retire(queue, queue->count);
  OPMINT_TRY(report_failure(queue, error));
  return opmint_xpu_check(code, "finish the queue", error);
}
