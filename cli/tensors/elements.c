#include "cli/tensors/elements.h"

#include <string.h>

bool is_row_major(const opmint_tensor *tensor) {
  int64_t stride = 1;
  for (int d = tensor->rank - 1; d >= 0; stride *= tensor->shape[d--]) {
    if (tensor->shape[d] > 1 && tensor->strides[d] != stride) return false;
  }
  return true;
}

char *element_at(const opmint_tensor *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 1; d >= 0; index /= tensor->shape[d--]) {
    offset += index % tensor->shape[d] * tensor->strides[d];
  }
  return (char *)tensor->data + tensor->byte_offset + offset * element_size(tensor);
}

opmint_scalar read_element_as(const void *element, opmint_dtype dtype, opmint_dtype wide) {
  opmint_scalar value;
  (void)opmint_scalar_read(element, dtype, &value);
  (void)opmint_scalar_convert(value, wide, &value.as);
  value.dtype = wide;
  return value;
}

void repeat_elements(char *start, size_t size, int64_t filled, int64_t count) {
  for (; filled < count; filled *= 2) {
    memcpy(start + (size_t)filled * size, start,
           (size_t)(filled < count - filled ? filled : count - filled) * size);
  }
}
