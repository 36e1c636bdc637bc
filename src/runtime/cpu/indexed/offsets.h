// Finding an item of a loop nest by its number.
#ifndef OPMINT_RUNTIME_CPU_INDEXED_OFFSETS_H
#define OPMINT_RUNTIME_CPU_INDEXED_OFFSETS_H

#include "runtime/base/layout.h"

// In elements, for up to three operands.
typedef struct opmint_offsets {
  int64_t of[3];
} opmint_offsets;

// Item `number` of the dimensions from `first` outwards. The outermost costs no division.
static inline opmint_offsets opmint_offsets_at(const opmint_layout *layout, int first,
                                               int64_t number) {
  opmint_offsets offsets = {{0}};
  for (int d = first; d < layout->rank; d++) {
    int64_t coordinate = number;
    if (d + 1 < layout->rank) {
      coordinate = number % layout->shape[d];
      number /= layout->shape[d];
    }
    for (int i = 0; i < 3 && i < layout->operand_count; i++)
      offsets.of[i] += coordinate * layout->strides[i][d];
  }
  return offsets;
}

#endif
