#include "cli/tensors/input_values.h"

#include <math.h>
#include <string.h>

#include "cli/calls/numbers.h"
#include "cli/tensors/elements.h"

// Random values repeat after this many, a prime, so that the period lines up with no shape.
enum { RANDOM_PERIOD = 32749 };

static void store_item(const json_t *item, const opmint_tensor *to, int64_t index) {
  opmint_scalar element;
  parse_element(item, to->dtype, &element);
  // Bools are raw bytes.
  (void)opmint_scalar_convert(element, to->dtype == OPMINT_BOOL ? OPMINT_UINT8 : to->dtype,
                              element_at(to, index));
}

bool data_to_tensor(opmint_context *context, const parsed_tensor *tensor, opmint_tensor *values,
                    error_message *error) {
  int64_t count = (int64_t)json_array_size(tensor->data);
  opmint_dtype dtype = tensor->view.dtype;
  *values = opmint_tensor_view(NULL, dtype, 1, &count);
  if (!succeeded(opmint_tensor_allocate(context, values), error)) return false;
  for (int64_t i = 0; i < count; i++)
    store_item(json_array_get(tensor->data, (size_t)i), values, i);
  return true;
}

static uint64_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (*state ^ *state >> 29) * 0x9e3779b97f4a7c15U;
}

// Magnitudes from 1/8 to 2, with a few small integers among them, so that ties and zeros occur.
static double random_real(uint64_t bits) {
  if (bits >> 60 == 0) return (double)((bits >> 32) % 5) - 2;
  double magnitude = 0.125 + 1.875 * (double)(bits >> 7 & ((1ULL << 52) - 1)) * 0x1p-52;
  return bits >> 59 & 1 ? -magnitude : magnitude;
}

static double random_component(const opmint_dtype_info *info, uint64_t bits) {
  if (info->precision) return random_real(bits);
  if (info->kind == OPMINT_KIND_BOOL) return (double)(bits >> 63);
  return (double)((bits >> 32) % 41) - (info->kind == OPMINT_KIND_SIGNED ? 20 : 0);
}

static double random_index(index_range range, uint64_t bits) {
  return (double)(range.lowest + (int64_t)((bits >> 16) % (uint64_t)range.count));
}

static bool random_values(opmint_context *context, const parsed_tensor *tensor, int64_t count,
                          uint64_t seed, opmint_tensor *values, error_message *error) {
  const opmint_dtype dtype = tensor->view.dtype;
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  *values = opmint_tensor_view(NULL, dtype, 1, &count);
  if (!succeeded(opmint_tensor_allocate(context, values), error)) return false;
  for (int64_t i = 0; i < count; i++) {
    const uint64_t bits = next_random(&seed);
    double real =
        tensor->indices.count ? random_index(tensor->indices, bits) : random_component(info, bits);
    double imaginary =
        info->kind == OPMINT_KIND_COMPLEX ? random_component(info, next_random(&seed)) : 0;
    (void)opmint_scalar_convert(opmint_scalar_complex(real, imaginary), dtype,
                                element_at(values, i));
  }
  return true;
}

static void fill_repeating(const opmint_tensor *values, const opmint_tensor *to) {
  size_t size = (size_t)element_size(to);
  int64_t count = opmint_tensor_count(to);
  int64_t period = values->shape[0];
  if (!is_row_major(to)) {
    for (int64_t i = 0; i < count; i++) {
      memcpy(element_at(to, i), element_at(values, i % period), size);
    }
    return;
  }
  char *start = element_at(to, 0);
  int64_t done = period < count ? period : count;
  memcpy(start, values->data, (size_t)done * size);
  repeat_elements(start, size, done, count);
}

static void fill_causal(const opmint_tensor *mask) {
  int64_t columns = mask->rank > 0 ? mask->shape[mask->rank - 1] : 1;
  int64_t rows = mask->rank > 1 ? mask->shape[mask->rank - 2] : 1;
  int64_t step = mask->rank > 0 ? mask->strides[mask->rank - 1] : 0;
  for (int64_t row = 0; row < opmint_tensor_count(mask) / columns; row++) {
    char *start = element_at(mask, row * columns);
    int64_t diagonal = row % rows;
    for (int64_t column = 0; column < columns; column++) {
      start[column * step] = (char)(column <= diagonal);
    }
  }
}

static bool fill_elements(opmint_context *context, const parsed_tensor *tensor, uint64_t seed,
                          const buffer *input, error_message *error) {
  opmint_tensor span = buffer_span(input);
  int64_t count = span.shape[0];
  if (count == 0) return true;
  if (tensor->fill == FILL_TRUE) {
    memset(span.data, 1, (size_t)count);
    return true;
  }
  if (tensor->fill == FILL_CAUSAL) {
    fill_causal(&input->view);
    return true;
  }
  opmint_tensor values = {0};
  bool ok = tensor->data
                ? data_to_tensor(context, tensor, &values, error)
                : random_values(context, tensor, count < RANDOM_PERIOD ? count : RANDOM_PERIOD,
                                seed, &values, error);
  if (ok) fill_repeating(&values, tensor->data && values.shape[0] > 1 ? &input->view : &span);
  opmint_tensor_free(context, &values);
  return ok;
}

bool fill_input(opmint_context *context, const parsed_tensor *tensor, uint64_t seed,
                const buffer *input, error_message *error) {
  if (!fill_elements(context, tensor, seed, input, error)) return false;
  const int64_t count = opmint_tensor_count(&input->view);
  if (tensor->last && count) store_item(tensor->last, &input->view, count - 1);
  return true;
}

static double finite_magnitude(const json_t *item) {
  opmint_scalar element;
  if (!item || !parse_scalar(item, &element)) return 0;
  const double size = element.dtype == OPMINT_COMPLEX128
                          ? hypot(element.as.complex128[0], element.as.complex128[1])
                          : fabs(real_value(element));
  return isfinite(size) ? size : 0;
}

double max_input_magnitude(const parsed_tensor *tensor) {
  double largest = finite_magnitude(tensor->last);
  if (!tensor->data)
    return fmax(largest, opmint_describe_dtype(tensor->view.dtype)->precision ? 2 : 40);
  for (size_t i = 0; i < json_array_size(tensor->data); i++)
    largest = fmax(largest, finite_magnitude(json_array_get(tensor->data, i)));
  return largest;
}
