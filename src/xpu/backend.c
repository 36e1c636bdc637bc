// The XPU backend's table of functions.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/plugins/attach_backend.h"
#include "runtime/registry/lists.h"
#include "xpu/program.h"
#include "xpu/run.h"
#include "xpu_lists.inc"

static void close_device(void *opened) {
  opmint_xpu_release_programs(opened);
  opmint_xpu_close(opened);
}

static xpu_queue *queue_of(void *opened) { return &((xpu_device *)opened)->queue; }

static void release(void *opened, void *buffer) {
  xpu_queue *queue = queue_of(opened);
  size_t bytes = 0;
  if (queue->count) clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
  opmint_xpu_release_buffer(queue, buffer, bytes);
}

// A sub-buffer lies in its parent, and a buffer that uses the host's memory lies in that.
static opmint_status locate(void *opened, void *buffer, void **memory, size_t *offset,
                            opmint_backend_error *error) {
  (void)opened;
  cl_mem parent = NULL;
  void *host = NULL;
  *offset = 0;
  cl_int code =
      clGetMemObjectInfo(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &parent, NULL);
  if (!code && parent)
    code = clGetMemObjectInfo(buffer, CL_MEM_OFFSET, sizeof *offset, offset, NULL);
  cl_mem whole = parent ? parent : buffer;
  if (!code) code = clGetMemObjectInfo(whole, CL_MEM_HOST_PTR, sizeof host, &host, NULL);
  *memory = host ? NULL : whole;
  *offset += (uintptr_t)host;
  return opmint_xpu_check(code, "query a buffer", error);
}

static opmint_status copy(void *opened, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  return opmint_xpu_enqueue_copy(queue_of(opened), from, from_offset, to, to_offset, bytes, error);
}

static opmint_status write_buffer(void *opened, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  return opmint_xpu_enqueue_write(queue_of(opened), buffer, offset, host, bytes, error);
}

static opmint_status report_fault(xpu_device *device, opmint_backend_error *error) {
  return opmint_xpu_report_fault(&device->queue, &device->fault, error);
}

static opmint_status read_buffer(void *opened, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  OPMINT_TRY(report_fault(opened, error));
  return opmint_xpu_read(queue_of(opened), buffer, offset, host, bytes, error);
}

static opmint_status synchronize(void *opened, opmint_backend_error *error) {
  OPMINT_TRY(opmint_xpu_finish(queue_of(opened), error));
  return report_fault(opened, error);
}

static bool is_misaligned(const opmint_tensor *tensor) {
  return tensor && tensor->device.generation && opmint_count(tensor) &&
         tensor->byte_offset % opmint_size_of(tensor->dtype);
}

static bool supports(void *state, const opmint_backend_call *call, opmint_backend_error *reason) {
  (void)state;
  bool misaligned = false;
  for (int i = 0; i < call->op->input_count; i++) {
    const opmint_tensors list = opmint_value_tensors(opmint_op_of(call->op), call->args, i);
    for (size_t n = 0; n < list.size; n++) misaligned |= is_misaligned(&list.data[n]);
  }
  for (size_t i = 0; i < call->output_count; i++) misaligned |= is_misaligned(call->outputs[i]);
  if (misaligned)
    snprintf(reason->text, sizeof reason->text, "an offset is no multiple of the element size");
  return !misaligned;
}

static void detach(void *attached) {
  xpu_state *state = attached;
  if (state->options.queue && opmint_xpu_claim_driver())
    clReleaseCommandQueue(state->options.queue);
  free(state);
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
  xpu_state *state = malloc(sizeof *state + length);
  if (!state) return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate the XPU backend");
  *state = (xpu_state){.options = given, .context = context};
  state->options.build_options = memcpy(state + 1, build_options, length);
  if (given.queue && opmint_xpu_claim_driver()) clRetainCommandQueue(given.queue);
  opmint_backend backend = {
      .struct_size = sizeof backend,
      .version = OPMINT_BACKEND_VERSION,
      .op_set = OPMINT_OP_SET,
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
      .locate = locate,
      .supports = supports,
  };
  opmint_status status = opmint_attach_xpu_backend(context, &backend);
  if (status != OPMINT_OK) detach(state);
  return status;
}
