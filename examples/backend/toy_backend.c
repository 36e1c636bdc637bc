// A whole backend with two kernels, as a plug-in:
//   opmint verify --device toy:v1 --plugin libtoy_backend.so
// Its "device" is the heap, so that it runs anywhere. Each SDK comment marks where a vendor's call
// would go.
#include <opmint/backend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BIT(dtype) ((opmint_dtype_set)1 << (dtype))

static const opmint_listed_op listed[] = {
    {"less_than", BIT(OPMINT_FLOAT32)},
    {"where", BIT(OPMINT_FLOAT32) | BIT(OPMINT_INT32)},
};
static const opmint_generation generations[] = {{"toy:v1", listed, 2}};

static opmint_status fail(opmint_backend_error *error, opmint_status status, const char *cause) {
  snprintf(error->text, sizeof error->text, "%s", cause);
  return status;
}

static opmint_status open_device(void *state, int32_t ordinal, void **device,
                                 opmint_device_info *info, opmint_backend_error *error) {
  if (ordinal > 0) return fail(error, OPMINT_NOT_FOUND, "there is one toy");
  *device = state;  // SDK: select the device, and create a stream
  snprintf(info->name, sizeof info->name, "a toy, on the heap");
  return OPMINT_OK;
}

static void close_device(void *device) { (void)device; }  // SDK: wait, and destroy the stream

static opmint_status allocate(void *device, size_t bytes, void **buffer,
                              opmint_backend_error *error) {
  (void)device;
  *buffer = malloc(bytes);  // SDK: allocate device memory
  return *buffer ? OPMINT_OK : fail(error, OPMINT_OUT_OF_MEMORY, "device memory is exhausted");
}

static void release(void *device, void *buffer) {
  (void)device;
  free(buffer);  // SDK: free it once the stream is done with it
}

static opmint_status copy(void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  (void)device, (void)error;
  memcpy((char *)to + to_offset, (char *)from + from_offset, bytes);  // SDK: device to device
  return OPMINT_OK;
}

static opmint_status write_buffer(void *device, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  return copy(device, (void *)host, 0, buffer, offset, bytes, error);  // SDK: host to device
}

static opmint_status read_buffer(void *device, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  return copy(device, buffer, offset, host, 0, bytes, error);  // SDK: wait, then device to host
}

static opmint_status synchronize(void *device, opmint_backend_error *error) {
  (void)device, (void)error;
  return OPMINT_OK;  // SDK: wait for the stream, and report any fault in it
}

// The element of a tensor that element `index` of the domain broadcasts to.
static void *element(const opmint_tensor *tensor, const opmint_tensor *domain, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 1, outer = domain->rank - 1; d >= 0; d--, outer--) {
    if (tensor->shape[d] > 1) offset += index % domain->shape[outer] * tensor->strides[d];
    index /= domain->shape[outer];
  }
  return (char *)tensor->data + tensor->byte_offset +
         offset * (tensor->dtype == OPMINT_BOOL ? 1 : 4);
}

static void less_than(const opmint_backend_call *call, int64_t index) {
  float x = 0;
  float y = 0;
  memcpy(&x, element(call->args[0].as.tensor, call->domain, index), sizeof x);
  memcpy(&y, element(call->args[1].as.tensor, call->domain, index), sizeof y);
  *(uint8_t *)element(call->outputs[0], call->domain, index) = x < y;
}

static void where(const opmint_backend_call *call, int64_t index) {
  const uint8_t *condition = element(call->args[0].as.tensor, call->domain, index);
  const opmint_tensor *picked = call->args[*condition ? 1 : 2].as.tensor;
  memmove(element(call->outputs[0], call->domain, index), element(picked, call->domain, index), 4);
}

static opmint_status launch(void *device, const opmint_backend_call *call,
                            opmint_backend_error *error) {
  (void)device;
  // What the hardware cannot do is declined, and falls back to the CPU.
  if (call->domain->rank > 4) return fail(error, OPMINT_NO_KERNEL, "the rank is above 4");
  int64_t count = 1;
  for (int d = 0; d < call->domain->rank; d++) count *= call->domain->shape[d];
  void (*kernel)(const opmint_backend_call *, int64_t) =
      strcmp(call->op->name, "where") == 0 ? where : less_than;
  for (int64_t index = 0; index < count; index++) kernel(call, index);  // SDK: queue the kernel
  return OPMINT_OK;
}

const opmint_backend *opmint_plugin_backend(void) {
  static const opmint_backend backend = {
      .struct_size = sizeof backend,
      .version = OPMINT_BACKEND_VERSION,
      .op_set = 2,  // the built-in ops that its list was written for
      .name = "toy",
      .generations = generations,
      .generation_count = 1,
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
  return &backend;
}
