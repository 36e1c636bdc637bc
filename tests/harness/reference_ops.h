// A plain reference for each handwritten op. Every op is a loop over a domain that computes
// one term for each output and folds it into the output element that it broadcasts to.
#ifndef OPMINT_TESTS_REFERENCE_OPS_H
#define OPMINT_TESTS_REFERENCE_OPS_H

#include "harness/number.h"

enum { MAX_TENSORS = 32 };

typedef struct term {
  number value;
  const unsigned char *bytes;  // of the element that it is a copy of, or NULL
} term;

typedef struct reference_op {
  const char *op;
  // The shape of each input, then '>', then of each output: D is the domain, B broadcasts to it,
  // and R is its reduction. NULL for an elementwise op, whose shapes follow from its forward.
  const char *shapes;
  // An absent input is zero. The terms are then cast to their outputs' dtypes.
  void (*terms)(const term *inputs, term *outputs);
  enum { FOLD_SUM, FOLD_ALL, FOLD_ANY } fold;
  bool casts;  // the result is computed, so a bool becomes 0 or 1
} reference_op;

// NULL for an op that has none here.
const reference_op *find_reference_op(const char *op);

#endif
