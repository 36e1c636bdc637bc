// A whole array of estimates, which is what each step of a formula takes and gives.
#ifndef OPMINT_CLI_REFERENCE_ARRAY_H
#define OPMINT_CLI_REFERENCE_ARRAY_H

#include "cli/reference/estimate.h"

// Aligned at the right, with ones before it, so that shapes broadcast whatever their ranks.
typedef struct padded_shape {
  int64_t sizes[OPMINT_MAX_RANK];
} padded_shape;

padded_shape shape_of(const opmint_tensor *tensor);  // NULL stands for a 0-d one
padded_shape broadcast_shapes(const padded_shape *a, const padded_shape *b);
double element_count(const padded_shape *shape);  // a double, which cannot overflow

typedef struct array {
  padded_shape shape;
  int64_t count;
  estimate *elements;  // row-major; NULL if it is absent, as an optional input may be
} array;

// These give false if there is no memory. A bool is read as 0 or 1, and an integer among floats as
// an index.
bool array_create(const padded_shape *shape, array *created);
bool array_from_tensor(const arithmetic *rules, const opmint_tensor *host, array *created);
void array_free(array *freed);

// The index of the element that element `index` of a shape to which `source` broadcasts comes from.
int64_t source_index(const array *source, const array *broadcast, int64_t index);

static inline bool computes_integers(const arithmetic *rules) {
  return opmint_describe_dtype(rules->dtype)->precision == 0;
}

// One element of a host tensor, as the kernel may read it.
estimate read_estimate(const arithmetic *rules, const void *element, opmint_dtype dtype);

#endif
