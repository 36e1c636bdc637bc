// The device, its memory and its queue. Here the memory is the heap, and all work is done at once.
#include <opmint/backend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "elements.h"
#include "kernels.h"
#include "starter_op_list.h"

static void explain(opmint_backend_error *error, const char *cause) {
  snprintf(error->text, sizeof error->text, "%s", cause);
}

static opmint_status open_device(void *state, int32_t ordinal, void **device,
                                 opmint_device_info *info, opmint_backend_error *error) {
  if (ordinal != 0) {
    explain(error, "there is only one device");
    return OPMINT_NOT_FOUND;
  }
  // SDK: select the device and create a stream. Set info->memory_bytes, and put the dtypes that the
  // hardware lacks in info->unavailable, so that no report advises them.
  *device = state;
  snprintf(info->name, sizeof info->name, "starter, on the heap");
  return OPMINT_OK;
}

static void close_device(void *device) {
  (void)device;  // SDK: wait for the stream, and destroy it
}

static opmint_status allocate(void *device, size_t bytes, void **buffer,
                              opmint_backend_error *error) {
  (void)device;
  *buffer = malloc(bytes);  // SDK: allocate device memory
  if (*buffer) return OPMINT_OK;
  explain(error, "the device is out of memory");
  return OPMINT_OUT_OF_MEMORY;
}

static void release(void *device, void *buffer) {
  (void)device;
  free(buffer);  // SDK: free it after the work that is queued
}

static opmint_status write_buffer(void *device, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  (void)device, (void)error;
  memcpy((char *)buffer + offset, host, bytes);  // SDK: be done with `host` before returning
  return OPMINT_OK;
}

static opmint_status read_buffer(void *device, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  (void)device, (void)error;
  memcpy(host, (char *)buffer + offset, bytes);  // SDK: wait for the stream first
  return OPMINT_OK;
}

static opmint_status copy(void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  (void)device, (void)error;
  memcpy((char *)to + to_offset, (char *)from + from_offset, bytes);  // SDK: queue the copy
  return OPMINT_OK;
}

static opmint_status synchronize(void *device, opmint_backend_error *error) {
  (void)device, (void)error;
  return OPMINT_OK;  // SDK: wait for the stream, and report any fault in it
}

// A call that is declined takes the next route, and `opmint replay` shows the reason.
static bool supports(void *state, const opmint_backend_call *call, opmint_backend_error *reason) {
  (void)state;
  if (!find_kernel(call->op->name)) {
    snprintf(reason->text, sizeof reason->text, "kernels.c has no kernel for %s", call->op->name);
    return false;
  }
  for (size_t i = 0; i < call->output_count; i++) {
    if (!call->outputs[i] || opmint_dtype_in(call->outputs[i]->dtype, ELEMENT_DTYPES)) continue;
    explain(reason, "elements.c cannot write the result's dtype");
    return false;
  }
  return true;
}

static opmint_status launch(void *device, const opmint_backend_call *call,
                            opmint_backend_error *error) {
  (void)device, (void)error;
  find_kernel(call->op->name)(call);  // SDK: queue the kernel
  return OPMINT_OK;
}

static opmint_backend backend = {
    .struct_size = sizeof backend,
    .version = OPMINT_BACKEND_VERSION,
    .open = open_device,
    .close = close_device,
    .allocate = allocate,
    .release = release,
    .write = write_buffer,
    .read = read_buffer,
    .copy = copy,
    .supports = supports,
    .launch = launch,
    .synchronize = synchronize,
};

const opmint_backend *opmint_plugin_backend(void) {
  starter_set_op_lists(&backend);
  return &backend;
}
