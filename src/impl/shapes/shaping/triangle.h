// The part of a matrix that tril and triu keep, for their kernels on any device.
#ifndef OPMINT_IMPL_SHAPES_SHAPING_TRIANGLE_H
#define OPMINT_IMPL_SHAPES_SHAPING_TRIANGLE_H

#include "runtime/base/view.h"

// The elements whose column less their row is in [begin, end).
typedef struct opmint_band {
  int64_t begin;
  int64_t end;
} opmint_band;

static inline opmint_band opmint_triangle_band(int64_t diagonal, bool lower) {
  const int64_t far = OPMINT_MAX_COUNT;  // past every matrix, and safe to add a row to
  diagonal = opmint_max64(-far, opmint_min64(diagonal, far));
  return lower ? (opmint_band){-far, diagonal + 1} : (opmint_band){diagonal, far};
}

#endif
