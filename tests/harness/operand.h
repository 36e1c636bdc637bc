// A tensor of a test: random strides and values, between guard bytes.
#ifndef OPMINT_TESTS_OPERAND_H
#define OPMINT_TESTS_OPERAND_H

#include "number.h"

typedef struct operand {
  bool present;
  opmint_tensor view;
  int64_t extents[OPMINT_MAX_RANK];  // along each dimension of the case's domain; 1 if broadcast
  unsigned char *memory;
  int64_t bytes;
} operand;

// A number below `bound`.
uint64_t draw(uint64_t *seed, uint64_t bound);

typedef enum placement { DENSE, ANY_STRIDES, ANY_STRIDES_OR_ALIGNMENT } placement;

// Gives the view, whose shape and dtype are set, strides and memory that is all guard bytes.
// The elements of an input may share storage, as those of a sliding window do.
void place_operand(operand *tensor, placement how, bool is_input, uint64_t *seed);

typedef enum flavour {
  ORDINARY,     // small values, with some ties and zeros
  EDGES,        // NaN, infinities, the ends of the range, and any bits at all
  MOSTLY_TRUE,  // so that an `all` is decided late, or not at all
  MOSTLY_FALSE,
} flavour;

void fill_operand(operand *tensor, flavour values, uint64_t *seed);

// Element number `index`, in row-major order.
unsigned char *operand_element(const operand *tensor, int64_t index);

void poison_operand(operand *tensor);
bool guards_are_whole(const operand *tensor);

#endif
