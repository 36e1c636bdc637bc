// Views: other ways to see a tensor's elements, on any device. They copy nothing and own nothing,
// so the tensor must outlive them, and they are not given to opmint_tensor_free().
//
// Each takes the arguments of the op of its name, which copies. `view` may be `x` itself. It is
// left untouched if the call is refused.
#ifndef OPMINT_VIEW_H
#define OPMINT_VIEW_H

#include <opmint/call.h>

// Dimension d of the view is dimension perm[d] of `x`.
OPMINT_API opmint_status opmint_view_transpose(const opmint_tensor *x, opmint_ints perm,
                                               opmint_tensor *view);

// The same elements in row-major order, in another shape, of which one size may be -1. It is
// refused if no strides can give that, as when two dimensions that were transposed are to merge.
OPMINT_API opmint_status opmint_view_reshape(const opmint_tensor *x, opmint_ints shape,
                                             opmint_tensor *view);

// Python's x[start:end:step] along each of `axes`. If `steps` is empty, each step is 1.
OPMINT_API opmint_status opmint_view_slice(const opmint_tensor *x, opmint_ints axes,
                                           opmint_ints starts, opmint_ints ends, opmint_ints steps,
                                           opmint_tensor *view);

#endif
