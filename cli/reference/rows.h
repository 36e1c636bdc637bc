// The rows of a call, and the primitives that look along them.
#ifndef OPMINT_CLI_REFERENCE_ROWS_H
#define OPMINT_CLI_REFERENCE_ROWS_H

#include "cli/reference/array.h"
#include "runtime/registry/formula.h"

typedef struct call_geometry {
  padded_shape domain;  // the shape that the per-element inputs broadcast to
  padded_shape rows;    // the same with ones along the row; a per-row tensor has its order
  padded_shape row;     // the same with ones elsewhere, and only ones unless it is a row op
} call_geometry;

// `args` are those of a valid call, in which one that is left out may stand for its default.
call_geometry find_geometry(const opmint_op *op, const opmint_arg *args);

// These give false if there is no memory.
bool positions_in_row(const call_geometry *geometry, array *positions);

// The greatest or least element of each row, as the step says.
bool extremes_of_rows(const arithmetic *rules, const opmint_formula_step *step, const array *terms,
                      const call_geometry *geometry, array *extremes);

#endif
