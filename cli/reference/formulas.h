// Which formula says what an op must give.
#ifndef OPMINT_CLI_REFERENCE_FORMULAS_H
#define OPMINT_CLI_REFERENCE_FORMULAS_H

#include "runtime/registry/formula.h"

// For an op that invokes no other. NULL if there is none. `axis_arg` is set to the argument that
// lists the axes to sum over, or to -1 where the outputs' shapes say that.
const opmint_formula *find_formula(const opmint_op *op, int *axis_arg);

#endif
