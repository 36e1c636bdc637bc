#include "harness/mock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/reference_ops.h"
#include "runtime/base/context.h"

typedef struct mock_buffer {
  size_t size;
  unsigned char *bytes;
} mock_buffer;

static opmint_status fail(opmint_backend_error *error, opmint_status status, const char *cause) {
  snprintf(error->text, sizeof error->text, "%s", cause);
  return status;
}

static opmint_status count_step(mock *mock_env, opmint_status failure,
                                opmint_backend_error *error) {
  if (++mock_env->steps != mock_env->failing_step) return OPMINT_OK;
  return mock_env->failure = fail(error, failure, "injected");
}

static void *allocate_on_host(void *user, size_t bytes, size_t alignment) {
  mock *host = user;
  void *memory = NULL;
  if (count_step(host, OPMINT_OUT_OF_MEMORY, &(opmint_backend_error){""}) ||
      posix_memalign(&memory, alignment, bytes))
    return NULL;
  host->live_allocations++;
  return memory;
}

static void release_on_host(void *user, void *memory) {
  ((mock *)user)->live_allocations--;
  free(memory);
}

void use_mock_allocator(mock *host, opmint_context_options *options) {
  options->user = host;
  options->allocate = allocate_on_host;
  options->release = release_on_host;
}

static opmint_status open_device(void *state, int32_t ordinal, void **device,
                                 opmint_device_info *info, opmint_backend_error *error) {
  if (ordinal > 1) return fail(error, OPMINT_NOT_FOUND, "there are two");
  snprintf(info->name, sizeof info->name, "a mock");
  opmint_status status = count_step(*device = state, OPMINT_DEVICE_ERROR, error);
  if (!status) ((mock *)state)->open_devices++;
  return status;
}

static void close_device(void *device) { ((mock *)device)->open_devices--; }

static opmint_status allocate(void *device, size_t bytes, void **buffer,
                              opmint_backend_error *error) {
  if (bytes > (size_t)1 << 26) return fail(error, OPMINT_OUT_OF_MEMORY, "the mock is full");
  if (!bytes) abort();
  opmint_status status = count_step(device, OPMINT_OUT_OF_MEMORY, error);
  if (status) return status;
  mock_buffer *created = *buffer = malloc(sizeof *created);
  *created = (mock_buffer){bytes, memset(malloc(bytes), 0xdb, bytes)};
  ((mock *)device)->live_buffers++;
  return OPMINT_OK;
}

static void release(void *device, void *buffer) {
  ((mock *)device)->live_buffers--;
  free(((mock_buffer *)buffer)->bytes);
  free(buffer);
}

// The interface promises sizes above zero, in ranges that lie inside the buffer.
static unsigned char *checked_range(const mock_buffer *buffer, size_t offset, size_t bytes) {
  if (!bytes || offset > buffer->size || bytes > buffer->size - offset) abort();
  return buffer->bytes + offset;
}

static opmint_status copy_bytes(mock *device, void *to, const void *from, size_t bytes,
                                opmint_backend_error *error) {
  opmint_status status = count_step(device, OPMINT_DEVICE_ERROR, error);
  if (!status) memcpy(to, from, bytes);
  return status;
}

static opmint_status write_buffer(void *device, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  return copy_bytes(device, checked_range(buffer, offset, bytes), host, bytes, error);
}

static opmint_status read_buffer(void *device, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  return copy_bytes(device, host, checked_range(buffer, offset, bytes), bytes, error);
}

static opmint_status copy(void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  return copy_bytes(device, checked_range(to, to_offset, bytes),
                    checked_range(from, from_offset, bytes), bytes, error);
}

static opmint_tensor *on_host(const opmint_tensor *tensor, bool has_data, opmint_tensor *view) {
  if (!tensor) return NULL;
  has_data &= opmint_tensor_count(tensor) > 0;
  if (has_data && !tensor->device.generation) abort();
  *view = *tensor;
  view->device = (opmint_device){0};
  view->data = has_data ? ((const mock_buffer *)tensor->data)->bytes : NULL;
  return view;
}

static opmint_status launch(void *device, const opmint_backend_call *call,
                            opmint_backend_error *error) {
  mock *self = device;
  if (self->declines) return fail(error, OPMINT_NO_KERNEL, "not today");
  opmint_status status = count_step(self, OPMINT_DEVICE_ERROR, error);
  if (status) return status;
  const opmint_op *op = opmint_find_op(NULL, call->op->name);
  opmint_tensor views[MAX_TENSORS];
  opmint_tensor *next = views;
  opmint_tensor *outputs[MAX_TENSORS];
  opmint_arg args[MAX_TENSORS];
  memcpy(args, call->args, (size_t)call->op->arg_count * sizeof *args);
  for (int i = 0; i < call->op->input_count; i++) {
    const opmint_tensor *given = args[i].as.tensor;
    const size_t size = args[i].type == OPMINT_ARG_TENSORS ? args[i].as.tensors.size : 1;
    if (given) args[i].as.tensor = next;
    if (next + size + call->output_count > views + MAX_TENSORS) abort();
    for (size_t n = 0; given && n < size; n++)
      on_host(&given[n], !opmint_op_arg(op, i)->shape_only, next++);
  }
  for (size_t i = 0; i < call->output_count; i++)
    outputs[i] = on_host(call->outputs[i], true, next++);
  status =
      opmint_call(self->cpu, op, args, (size_t)call->op->arg_count, outputs, call->output_count);
  if (!status) return OPMINT_OK;
  // The library has checked the call, so only the value of an index can be refused.
  if (status != OPMINT_INVALID_ARGUMENT || !strstr(opmint_last_error(), "out of range")) abort();
  return fail(error, status, "an index is out of range");
}

static opmint_status synchronize(void *device, opmint_backend_error *error) {
  return count_step(device, OPMINT_DEVICE_ERROR, error);
}

int64_t unpooled_allocations(const mock *host, const opmint_context *context) {
  int64_t live = host->live_allocations;
  for (int i = 0; context && i < OPMINT_POOLED_SLABS; i++) live -= context->slabs[i] != NULL;
  return live;
}

opmint_backend describe_mock(mock *device) {
  return (opmint_backend){
      .struct_size = sizeof(opmint_backend),
      .version = OPMINT_BACKEND_VERSION,
      .op_set = OPMINT_OP_SET,
      .name = "mock",
      .generations = device->generations,
      .generation_count = 2,
      .state = device,
      .open = open_device,
      .close = close_device,
      .allocate = allocate,
      .release = release,
      .write = write_buffer,
      .read = read_buffer,
      .copy = copy,
      .launch = launch,
      .synchronize = synchronize,
  };
}

mock *create_mock(void) {
  mock *mock_env = calloc(1, sizeof *mock_env);
  opmint_context_options options = {.struct_size = sizeof options, .trace = "", .threads = 1};
  if (opmint_context_create(&options, &mock_env->cpu)) abort();
  size_t count = 0;
  while (opmint_op_at(NULL, count)) count++;
  mock_env->listed = calloc(count + 1, sizeof *mock_env->listed);
  for (size_t i = 0; i < count; i++) {
    const opmint_op *op = opmint_op_at(NULL, i);
    mock_env->listed[i] = (opmint_listed_op){opmint_describe_op(op)->name,
                                             opmint_op_dtypes(NULL, op, (opmint_device){0})};
  }
  mock_env->listed[count] = (opmint_listed_op){"an_op_of_some_other_build", 2};
  mock_env->generations[0] = (opmint_generation){"mock:all", mock_env->listed, count + 1};
  mock_env->generations[1] = (opmint_generation){"mock:none", NULL, 0};
  return mock_env;
}

void destroy_mock(mock *mock_env) {
  opmint_context_destroy(mock_env->cpu);
  free(mock_env->listed);
  free(mock_env);
}
