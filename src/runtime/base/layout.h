// The loop nest over a set of broadcast tensors, with as few dimensions as their strides allow.
#ifndef OPMINT_RUNTIME_BASE_LAYOUT_H
#define OPMINT_RUNTIME_BASE_LAYOUT_H

#include <opmint/tensor.h>

#include "runtime/base/limits.h"

// Dimensions run from the innermost out. There is at least one, and none but a lone one has size 1.
typedef struct opmint_layout {
  int rank;
  int operand_count;
  int64_t shape[OPMINT_MAX_RANK];
  int64_t strides[OPMINT_MAX_OPERANDS][OPMINT_MAX_RANK];  // in elements; 0 where it is broadcast
} opmint_layout;

// Each tensor is NULL or broadcasts to `domain`, which has elements. Dimensions are ordered as they
// lie in the memory of tensors[lead] or, where it has no say, of the tensors after it.
OPMINT_API void opmint_layout_init(opmint_layout *layout, const opmint_tensor *domain,
                                   const opmint_tensor *const *tensors, int count, int lead);

// Moves the dimensions along which `operand` is broadcast (or, if not `broadcast`, the others) to
// the inside, keeping their order. Returns how many they are.
OPMINT_API int opmint_layout_partition(opmint_layout *layout, int operand, bool broadcast);

#endif
