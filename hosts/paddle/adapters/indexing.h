// Paddle's meaning of the kernels that take indices.
#ifndef OPMINT_PADDLE_ADAPTERS_INDEXING_H
#define OPMINT_PADDLE_ADAPTERS_INDEXING_H

#include "../plugin/call.h"

namespace opmint::adapter {

// Paddle's index may be 0-d, or a column.
inline Tensor as_list(const Tensor &index) {
  require(index.rank < 2 || (index.rank == 2 && index.shape[1] == 1), "a list of indices");
  return index.reshaped({index.count()});
}

inline void index_select(const Tensor &x, const Tensor &index, int axis, Output out) {
  require(x.count() > 0, "an element to choose");
  run("index_select", {x, as_list(index), axis}, {out});
}

inline void index_select_grad(const Tensor &x, const Tensor &index, const Tensor &out_grad,
                              int axis, Output x_grad) {
  const int64_t along = x.positive_axis(axis);
  require(x.count() > 0 && along >= 0 && along < x.rank, "an element to choose");
  Ints sizes = x.sizes();
  sizes[along] = index.count();
  run("index_select_grad", {x, as_list(index), out_grad.reshaped(sizes), axis}, {x_grad});
}

inline void gather(const Tensor &x, const Tensor &index, Scalar axis, Output out) {
  index_select(x, index, axis.integer(), out);
}

inline void gather_grad(const Tensor &x, const Tensor &index, const Tensor &out_grad, Scalar axis,
                        Output x_grad) {
  index_select_grad(x, index, out_grad, axis.integer(), x_grad);
}

// Paddle's fallback would apply a sparse gradient to memory that it has not filled.
inline void embedding_sparse_grad() {
  fail(common::UNIMPLEMENTED,
       "sparse gradients cannot be used; make the embedding with sparse=False");
}

// Where the sizes differ, Paddle takes a corner of `arr` and opmint would broadcast.
inline void require_same_sizes(const Tensor &arr, const Tensor &indices, int axis) {
  bool same = arr.rank == indices.rank && arr.count() > 0;
  for (int d = 0; same && d < arr.rank; d++) {
    same = d == arr.positive_axis(axis) || arr.shape[d] == indices.shape[d];
  }
  require(same, "indices that have the sizes of the other axes");
}

inline void take_along_axis(const Tensor &arr, const Tensor &indices, int axis, Output out) {
  require_same_sizes(arr, indices, axis);
  run("take_along_axis", {arr, indices, axis}, {out});
}

inline void take_along_axis_grad(const Tensor &arr, const Tensor &indices, const Tensor &out_grad,
                                 int axis, Output arr_grad) {
  require_same_sizes(arr, indices, axis);
  run("take_along_axis_grad", {arr, indices, out_grad, axis}, {arr_grad});
}

}  // namespace opmint::adapter

#endif
