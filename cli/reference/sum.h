// Sums of arrays, and the error that a kernel's sum may have.
#ifndef OPMINT_CLI_REFERENCE_SUM_H
#define OPMINT_CLI_REFERENCE_SUM_H

#include "cli/reference/array.h"

// How far a blocked or pairwise sum of `count` random terms may be off, in epsilons. `total` is
// their sum, and `norm` the root of the sum of their squares.
double random_sum_error(double count, double total, double norm);

// Broadcasts `terms` to `domain`, and sums that to `shape`, which has ones in the dimensions to
// sum. `are_random` says that each term comes from random inputs of its own. False if there is no
// memory.
bool sum_to_shape(const arithmetic *rules, const array *terms, bool are_random,
                  const padded_shape *domain, const padded_shape *shape, array *sums);

#endif
