// Running a formula's steps, each over whole arrays.
#ifndef OPMINT_CLI_REFERENCE_EVALUATE_H
#define OPMINT_CLI_REFERENCE_EVALUATE_H

#include "cli/reference/rows.h"

// A call of a formula. Its arguments' data is on the host.
typedef struct evaluation {
  const opmint_op *op;
  const opmint_formula *formula;
  const opmint_arg *args;
  arithmetic rules;
  call_geometry geometry;
  bool has_random_inputs;  // as has_random_terms() says
} evaluation;

// Sets `outputs[i]` to the formula's output i, summed or broadcast to `shapes[i]`, unless that is
// NULL. False if there is no memory. The caller frees the outputs in either case.
bool evaluate(const evaluation *call, int output_count, const padded_shape *const *shapes,
              array *outputs);

#endif
