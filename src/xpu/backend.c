// The XPU backend's table of functions.
#include <stdlib.h>
#include <string.h>

#include "runtime/plugins/attach_backend.h"
#include "xpu/program.h"
#include "xpu/run.h"
#include "xpu_lists.inc"

static void close_device(void *opened) {
  opmint_xpu_release_programs(opened);
  opmint_xpu_close(opened);
}

static void release(void *opened, void *buffer) {
  (void)opened;
  clReleaseMemObject(buffer);  // OpenCL keeps it until the queue is done with it
}

static opmint_status copy(void *opened, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  const xpu_device *device = opened;
  cl_int code =
      clEnqueueCopyBuffer(device->queue, from, to, from_offset, to_offset, bytes, 0, NULL, NULL);
  return opmint_xpu_check(code, "copy a buffer", error);
}

// A blocking write would wait for the whole queue, and any other would need `host` to stay. A new
// buffer in host memory takes the bytes at once, and is copied in its turn.
static opmint_status write_buffer(void *opened, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  const xpu_device *device = opened;
  cl_int code = CL_SUCCESS;
  cl_mem upload = clCreateBuffer(device->context,
                                 CL_MEM_READ_ONLY | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR,
                                 bytes, (void *)host, &code);
  OPMINT_TRY(opmint_xpu_check(code, "write a buffer", error));
  opmint_status status = copy(opened, upload, 0, buffer, offset, bytes, error);
  clReleaseMemObject(upload);
  return status;
}

static opmint_status read_buffer(void *opened, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  const xpu_device *device = opened;
  cl_int code =
      clEnqueueReadBuffer(device->queue, buffer, CL_TRUE, offset, bytes, host, 0, NULL, NULL);
  return opmint_xpu_check(code, "read a buffer", error);
}

static opmint_status synchronize(void *opened, opmint_backend_error *error) {
  const xpu_device *device = opened;
  return opmint_xpu_check(clFinish(device->queue), "finish the queue", error);
}

static void detach(void *state) {
  opmint_xpu_options *options = state;
  if (options->queue) clReleaseCommandQueue(options->queue);
  free(options);
}

opmint_status opmint_xpu_attach(opmint_context *context, const opmint_xpu_options *options) {
  opmint_xpu_options given = {0};
  if (options && options->struct_size < offsetof(opmint_xpu_options, queue)) {
    return opmint_refuse("options.struct_size must be set to sizeof(opmint_xpu_options)");
  }
  if (options)
    memcpy(&given, options,
           options->struct_size < sizeof given ? options->struct_size : sizeof given);
  const char *build_options = given.build_options ? given.build_options : "";
  size_t length = strlen(build_options) + 1;
  opmint_xpu_options *state = malloc(sizeof *state + length);
  if (!state) return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate the XPU backend");
  *state = given;
  state->build_options = memcpy(state + 1, build_options, length);
  if (state->queue) clRetainCommandQueue(state->queue);
  opmint_backend backend = {
      .struct_size = sizeof backend,
      .version = OPMINT_BACKEND_VERSION,
      .name = "xpu",
      .generations = xpu_generations,
      .generation_count = XPU_GENERATION_COUNT,
      .state = state,
      .detach = detach,
      .open = opmint_xpu_open,
      .close = close_device,
      .allocate = opmint_xpu_allocate,
      .release = release,
      .write = write_buffer,
      .read = read_buffer,
      .copy = copy,
      .launch = opmint_xpu_run,
      .synchronize = synchronize,
  };
  opmint_status status = opmint_attach_xpu_backend(context, &backend);
  if (status != OPMINT_OK) detach(state);
  return status;
}
