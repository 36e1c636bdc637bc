// What each handwritten op means, written plainly. Every op is a loop over a domain that computes
// one term for each output and folds it into the output element that it broadcasts to.
#ifndef OPMINT_TESTS_MEANING_H
#define OPMINT_TESTS_MEANING_H

#include "number.h"

enum { MAX_TENSORS = 32 };

typedef struct term {
  number value;
  const unsigned char *bytes;  // of the element that it is a copy of, or NULL
} term;

typedef struct meaning {
  const char *op;
  // The shape of each input, then '>', then of each output: D is the domain, B broadcasts to it,
  // and R is its reduction. NULL for an elementwise op, whose shapes follow from its forward.
  const char *shapes;
  // An absent input is zero. The terms are then cast to their outputs' dtypes.
  void (*terms)(const term *inputs, term *outputs);
  enum { SUM, EVERY, SOME } fold;
  bool casts;  // the result is computed, so a bool becomes 0 or 1
} meaning;

// NULL for an op that has none here.
const meaning *find_meaning(const char *op);

#endif
