// Access to the elements of a host tensor.
#ifndef OPMINT_CLI_TENSORS_ELEMENTS_H
#define OPMINT_CLI_TENSORS_ELEMENTS_H

#include <opmint/opmint.h>

static inline int64_t element_size(const opmint_tensor *tensor) {
  return opmint_describe_dtype(tensor->dtype)->size;
}

// Where element number `index`, in row-major order, lies in a host tensor.
char *element_at(const opmint_tensor *tensor, int64_t index);

bool is_row_major(const opmint_tensor *tensor);

// Repeats the first `filled` elements of `size` bytes until there are `count`.
void repeat_elements(char *start, size_t size, int64_t filled, int64_t count);

// One element as a scalar of the dtype `wide`. It needs no kernel, so any build has it.
opmint_scalar read_element_as(const void *element, opmint_dtype dtype, opmint_dtype wide);

typedef struct element_text {
  char text[80];
} element_text;

// With enough digits to give the same bits when it is read again.
element_text format_element(const char *element, opmint_dtype dtype);

#endif
