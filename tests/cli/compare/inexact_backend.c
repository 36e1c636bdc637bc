// A backend on the heap whose float32 arithmetic is not IEEE's. These macros, 0 by default, say
// how:
//   ULPS          how far each quotient and square root is off
//   PRODUCT_ULPS  the same for a product, which OpenCL never allows
//   FLUSH_BELOW   smaller operands and results become zero
//   APPROXIMATES, FLUSHES  what it admits to in its device's info
#include <math.h>
#include <opmint/backend.h>
#include <stdlib.h>
#include <string.h>

#ifndef ULPS
#define ULPS 0
#endif
#ifndef PRODUCT_ULPS
#define PRODUCT_ULPS 0
#endif
#ifndef FLUSH_BELOW
#define FLUSH_BELOW 0
#endif
#ifndef APPROXIMATES
#define APPROXIMATES 0
#endif
#ifndef FLUSHES
#define FLUSHES 0
#endif

#define FLOAT32 ((opmint_dtype_set)1 << OPMINT_FLOAT32)
#define FLOAT64 ((opmint_dtype_set)1 << OPMINT_FLOAT64)

static const opmint_listed_op listed[] = {
    {"cast", FLOAT32 | FLOAT64}, {"divide", FLOAT32}, {"less_than", FLOAT32},
    {"multiply", FLOAT32},       {"sqrt", FLOAT32},
};
static const opmint_generation generation = {"inexact:v1", listed, sizeof listed / sizeof *listed};

static opmint_status open_device(void *state, int32_t ordinal, void **device,
                                 opmint_device_info *info, opmint_backend_error *error) {
  (void)error;
  *device = state;
  info->approximates_divide_sqrt = APPROXIMATES;
  info->flushes_subnormals = FLUSHES ? FLOAT32 : 0;
  return ordinal ? OPMINT_NOT_FOUND : OPMINT_OK;
}

static void close_device(void *device) { (void)device; }

static opmint_status allocate(void *device, size_t bytes, void **buffer,
                              opmint_backend_error *error) {
  (void)device, (void)error;
  *buffer = malloc(bytes);
  return *buffer ? OPMINT_OK : OPMINT_OUT_OF_MEMORY;
}

static void release(void *device, void *buffer) {
  (void)device;
  free(buffer);
}

static opmint_status copy(void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  (void)device, (void)error;
  memcpy((char *)to + to_offset, (char *)from + from_offset, bytes);
  return OPMINT_OK;
}

static opmint_status write_buffer(void *device, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  return copy(device, (void *)host, 0, buffer, offset, bytes, error);
}

static opmint_status read_buffer(void *device, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  return copy(device, buffer, offset, host, 0, bytes, error);
}

static opmint_status synchronize(void *device, opmint_backend_error *error) {
  (void)device, (void)error;
  return OPMINT_OK;
}

static void *element(const opmint_tensor *tensor, const opmint_tensor *domain, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 1, outer = domain->rank - 1; d >= 0; d--, outer--) {
    if (tensor->shape[d] > 1) offset += index % domain->shape[outer] * tensor->strides[d];
    index /= domain->shape[outer];
  }
  const int size = tensor->dtype == OPMINT_BOOL ? 1 : tensor->dtype == OPMINT_FLOAT32 ? 4 : 8;
  return (char *)tensor->data + tensor->byte_offset + offset * size;
}

static float flush(float value) { return fabsf(value) < FLUSH_BELOW ? copysignf(0, value) : value; }

static double load(const opmint_tensor *tensor, const opmint_tensor *domain, int64_t index) {
  const void *from = element(tensor, domain, index);
  return tensor->dtype == OPMINT_FLOAT32 ? flush(*(const float *)from) : *(const double *)from;
}

static float off_by(int ulps, float value) {
  for (int i = 0; i < ulps && isnormal(value); i++) value = nextafterf(value, 0);
  return value;
}

static opmint_status launch(void *device, const opmint_backend_call *call,
                            opmint_backend_error *error) {
  (void)device, (void)error;
  const opmint_tensor *out = call->outputs[0];
  int64_t count = 1;
  for (int d = 0; d < out->rank; d++) count *= out->shape[d];
  for (int64_t i = 0; i < count; i++) {
    const double x = load(call->args[0].as.tensor, out, i);
    const double y = load(call->args[call->op->input_count - 1].as.tensor, out, i);
    const char op = call->op->name[0];
    const double result = op == 'd'   ? off_by(ULPS, (float)(x / y))
                          : op == 's' ? off_by(ULPS, (float)sqrt(x))
                          : op == 'm' ? off_by(PRODUCT_ULPS, (float)(x * y))
                          : op == 'l' ? x < y
                                      : x;
    void *to = element(out, out, i);
    if (out->dtype == OPMINT_BOOL) *(uint8_t *)to = result != 0;
    if (out->dtype == OPMINT_FLOAT32) *(float *)to = flush((float)result);
    if (out->dtype == OPMINT_FLOAT64) *(double *)to = result;
  }
  return OPMINT_OK;
}

const opmint_backend *opmint_plugin_backend(void) {
  static const opmint_backend backend = {
      .struct_size = sizeof backend,
      .version = OPMINT_BACKEND_VERSION,
      .name = "inexact",
      .generations = &generation,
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
