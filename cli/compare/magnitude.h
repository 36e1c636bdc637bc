// The size of the terms of a handwritten op, which limits how far two correct results lie apart.
// The tests use this module too.
#ifndef OPMINT_CLI_COMPARE_MAGNITUDE_H
#define OPMINT_CLI_COMPARE_MAGNITUDE_H

#include <opmint/opmint.h>

// How many epsilons of the magnitude two sums of random terms may differ by, in any order. Their
// partial sums grow like the root of their count, and so their errors grow no faster than this.
enum { RANDOM_TERMS_EPSILONS = 32 };

// The largest finite element of output number `index`, with the inputs as they are or with their
// absolute values, plus the square of the largest input. For a sum of products that is at least the
// sum of its terms' magnitudes. `args` are those of a valid call, with data on the host.
double term_magnitude(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                      int index);

// The largest finite magnitude in a host tensor of floats.
double largest_finite(const opmint_tensor *tensor);

#endif
