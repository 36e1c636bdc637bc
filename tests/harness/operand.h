// A tensor of a test: random strides and values, between guard bytes.
#ifndef OPMINT_TESTS_OPERAND_H
#define OPMINT_TESTS_OPERAND_H

#include "harness/guard_page.h"
#include "harness/number.h"

typedef struct operand {
  bool present;
  opmint_tensor view;
  int64_t extents[OPMINT_MAX_RANK];  // along each dimension of the case's domain; 1 if broadcast
  unsigned char *memory;
  int64_t bytes;
  guard_page_position guard_page;
  bool shares_storage;  // between its own elements, perhaps
} operand;

static inline int64_t element_size(const operand *tensor) {
  return opmint_describe_dtype(tensor->view.dtype)->size;
}

typedef enum layout {
  DENSE,
  UNALIGNED,   // dense, but a byte off
  TRANSPOSED,  // column-major
  REVERSED,    // dense, with some strides negated
  REPEATED,    // an input with some strides zero
  ANY_STRIDES,
  ANY_STRIDES_OR_ALIGNMENT,
  LAYOUT_COUNT,
} layout;

// Gives the view, whose shape, dtype and guard page are set, strides and memory that is all guard
// bytes. The elements of an input may share storage, as those of a sliding window do.
void allocate_operand(operand *tensor, layout how, bool is_input, uint64_t *seed);

typedef enum distribution {
  ORDINARY,        // small values, with some ties and zeros
  NEAR_ONE,        // from 0.75 to 1.25
  SPECIAL_VALUES,  // NaN, infinities, the ends of the range, and any bits at all
  MOSTLY_TRUE,     // so that an `all` is decided late, or not at all
  MOSTLY_FALSE,
  NEARLY_ALL_TRUE,  // but for up to three elements, however many there are
  NEARLY_ALL_FALSE,
} distribution;

void fill_operand(operand *tensor, distribution values, uint64_t *seed);

// Element number `index`, in row-major order.
unsigned char *operand_element(const operand *tensor, int64_t index);

void free_operand(operand *tensor);
void poison_operand(operand *tensor);
bool guards_intact(const operand *tensor);

#endif
