#include "cli/tensors/elements.h"

#include <inttypes.h>
#include <stdio.h>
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

element_text format_element(const char *element, opmint_dtype dtype) {
  element_text value;
  opmint_dtype_kind kind = opmint_describe_dtype(dtype)->kind;
  const opmint_scalar number = read_element_as(element, dtype, OPMINT_COMPLEX128);
  const double *parts = number.as.complex128;
  uint64_t integer =
      read_element_as(element, dtype == OPMINT_BOOL ? OPMINT_UINT8 : dtype, OPMINT_UINT64)
          .as.uint64;
  if (kind == OPMINT_KIND_COMPLEX) {
    snprintf(value.text, sizeof value.text, "[%.17g, %.17g]", parts[0], parts[1]);
  } else if (kind == OPMINT_KIND_FLOAT) {
    snprintf(value.text, sizeof value.text, "%.*g", dtype == OPMINT_FLOAT64 ? 17 : 9, parts[0]);
  } else if (kind == OPMINT_KIND_SIGNED) {
    snprintf(value.text, sizeof value.text, "%" PRId64, (int64_t)integer);
  } else {
    snprintf(value.text, sizeof value.text, "%" PRIu64, integer);
  }
  return value;
}

void repeat_elements(char *start, size_t size, int64_t filled, int64_t count) {
  for (; filled < count; filled *= 2) {
    memcpy(start + (size_t)filled * size, start,
           (size_t)(filled < count - filled ? filled : count - filled) * size);
  }
}
