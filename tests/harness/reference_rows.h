// The textbook form of each built-in row op and of its first gradient, on one row in long double.
#ifndef OPMINT_TESTS_REFERENCE_ROWS_H
#define OPMINT_TESTS_REFERENCE_ROWS_H

#include "harness/reference_ops.h"

// A per-row tensor has one value, and any other has `length`. An output that is summed over the
// rows gets this row's terms.
typedef struct one_row {
  int64_t length;
  const long double *in[MAX_TENSORS];  // NULL where it is absent
  long double *out[MAX_TENSORS];
  const opmint_arg *attributes;
} one_row;

typedef void (*row_reference)(const one_row *row);

// NULL for an op that has none here.
row_reference find_row_reference(const char *op);

#endif
