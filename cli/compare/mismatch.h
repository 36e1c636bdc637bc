// Where an output differs from what it should be.
#ifndef OPMINT_CLI_COMPARE_MISMATCH_H
#define OPMINT_CLI_COMPARE_MISMATCH_H

#include "cli/tensors/elements.h"

enum { SHOWN_ELEMENTS = 8 };

typedef struct mismatch {
  int64_t count;  // of wrong elements
  int64_t first;  // in row-major order
  // A few neighbours that include the first, from number `shown_from` on.
  int64_t shown_from;
  int shown_count;
  element_text expected[SHOWN_ELEMENTS];
} mismatch;

// Counts a wrong element of `total`, and says whether it is the first. The caller then fills in
// `expected`.
static inline bool count_wrong(mismatch *found, int64_t index, int64_t total) {
  if (found->count++) return false;
  found->first = index;
  found->shown_count = total < SHOWN_ELEMENTS ? (int)total : SHOWN_ELEMENTS;
  found->shown_from = index < total - found->shown_count ? index : total - found->shown_count;
  return true;
}

#endif
