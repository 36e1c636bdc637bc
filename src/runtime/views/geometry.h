// The shapes and strides of views, for the public functions and for the ops that copy them.
// Each takes a tensor with a valid shape, lists that can be read, and a `view` that is not `x`.
#ifndef OPMINT_RUNTIME_VIEWS_GEOMETRY_H
#define OPMINT_RUNTIME_VIEWS_GEOMETRY_H

#include <opmint/call.h>

typedef struct opmint_slices {
  opmint_ints axes;
  opmint_ints starts;
  opmint_ints ends;
  opmint_ints steps;  // may be empty
} opmint_slices;

// The strides of `x` may be any numbers, since shape inference does not check them.
OPMINT_API opmint_status opmint_transposed(const opmint_tensor *x, opmint_ints perm,
                                           opmint_tensor *view);
OPMINT_API opmint_status opmint_sliced(const opmint_tensor *x, opmint_slices slices,
                                       opmint_tensor *view);

// Sets only the rank and the shape, with a size of -1 worked out.
OPMINT_API opmint_status opmint_reshaped(const opmint_tensor *x, opmint_ints shape,
                                         opmint_tensor *view);

// Sets the strides with which `view`, which has as many elements as `x`, walks them in row-major
// order. Returns -1, or else a dimension of `x` that would have to merge with the next and cannot.
int opmint_restride(const opmint_tensor *x, opmint_tensor *view);

// A view of `x` in the shape of `like`, which has as many elements. False if that needs a copy.
OPMINT_API bool opmint_view_like(const opmint_tensor *x, const opmint_tensor *like,
                                 opmint_tensor *view);

#endif
