// The primitives of formulas on single values. None of this is shared with any kernel.
#ifndef OPMINT_CLI_REFERENCE_PRIMITIVES_H
#define OPMINT_CLI_REFERENCE_PRIMITIVES_H

#include "cli/reference/estimate.h"
#include "runtime/registry/formula.h"

// A step that has operands, applied to one element of each.
estimate apply_to_floats(const arithmetic *rules, const opmint_formula_step *step,
                         const estimate *const *operands);
estimate apply_to_integers(const arithmetic *rules, const opmint_formula_step *step,
                           const estimate *const *operands);

// The low bits of `value` that an integer dtype holds, with the sign extended.
uint64_t wrap_to(opmint_dtype dtype, uint64_t value);

#endif
