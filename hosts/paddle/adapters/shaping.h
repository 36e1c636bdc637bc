// Paddle's meaning of the kernels that create, copy and cut tensors.
#ifndef OPMINT_PADDLE_ADAPTERS_SHAPING_H
#define OPMINT_PADDLE_ADAPTERS_SHAPING_H

#include <algorithm>
#include <cmath>

#include "elementwise.h"

namespace opmint::adapter {

inline void contiguous(const Tensor &x, Output out) {
  out->meta.dims = dims_of(x.sizes());
  out->meta.strides = phi::DenseTensorMeta::calc_strides(out->meta.dims);
  out->meta.offset = 0;
  copy(x, allocate(out, x));
}

// Whether one element may stand at two places of the tensor.
inline bool may_overlap(const Tensor &x) {
  std::vector<std::pair<int64_t, int64_t>> axes(x.rank);
  for (int d = 0; d < x.rank; d++) axes[d] = {std::abs(x.strides[d]), x.shape[d]};
  std::sort(axes.begin(), axes.end());
  int64_t reach = 0;
  for (const auto &[stride, size] : axes) {
    if (size > 1 && stride <= reach) return true;
    reach += stride * (size - 1);
  }
  return false;
}

// Where the target overlaps itself, the last write stays.
inline void copy_in_order(const Tensor &from, const Tensor &to, int64_t axis = 0) {
  if (to.count() == 0 || !may_overlap(to)) return copy(from, to);
  for (int64_t i = 0; i < to.shape[axis]; i++) {
    copy_in_order(from.sliced({axis}, {i}, {i + 1}), to.sliced({axis}, {i}, {i + 1}), axis + 1);
  }
}

// `out` has its memory, and becomes the view of it that is written.
inline void strided_copy(const Tensor &x, const Ints &shape, const Ints &strides, int64_t offset,
                         Output out) {
  out->meta.dims = dims_of(shape);
  out->meta.strides = dims_of(strides);
  out->meta.dtype = paddle_dtype(x.dtype);
  out->meta.offset = offset;
  copy_in_order(x, view_of(out));
}

inline void full(const Ints &shape, Scalar value, Dtype dtype, Output out) {
  if (opmint_supports(nullptr, opmint_find_op(nullptr, "full"), dtype.value, {})) {
    return run("full", {shape, for_dtype(value, dtype), dtype}, {out});
  }
  run("tile", {constant(for_dtype(value, dtype), dtype.value), shape}, {out});
}

inline void fill(Scalar value, Output out) {
  full(sizes_of(out->meta.dims), value, dtype_of(out->meta.dtype), out);
}

inline void full_like(const Tensor &x, Scalar value, Dtype dtype, Output out) {
  const Dtype own = dtype.value ? dtype : Dtype{x.dtype};
  const double given = value.real(), held = item(constant(value, own.value)).real();
  require(own.is_inexact() ? std::isinf(held) == std::isinf(given) : std::abs(held - given) < 1,
          "a value in the dtype's range");
  run("full", {x.sizes(), value, own}, {out});
}

// The bounds are cut to integers first.
inline void arange_tensor(const Tensor &start, const Tensor &end, const Tensor &step, Output out) {
  const auto whole = [](const Tensor &value) { return opmint_scalar_int(item(value).integer()); };
  run("arange", {whole(start), whole(end), whole(step), Dtype{start.dtype}}, {out});
}

inline void stack_grad(const Tensor &out_grad, int axis, const Outputs &x_grad) {
  run("split", {out_grad, Ints(x_grad.size(), 1), axis}, x_grad);
}

inline void split_with_num(const Tensor &x, int num, Scalar axis, const Outputs &out) {
  const int64_t along = x.positive_axis(axis.integer());
  require(num > 0 && along >= 0 && along < x.rank, "a valid axis and number");
  run("split", {x, Ints(num, x.shape[along] / num), along}, out);
}

// x[-1] comes as the range from -1 to 0, on an axis that is dropped.
inline Ints slice_ends(const Ints &axes, const Ints &starts, Ints ends, const Ints &dropped) {
  for (size_t i = 0; i < std::min({axes.size(), starts.size(), ends.size()}); i++) {
    const bool is_dropped = std::count(dropped.begin(), dropped.end(), axes[i]) > 0;
    if (is_dropped && starts[i] == -1 && ends[i] == 0) ends[i] = INT64_MAX;
  }
  return ends;
}

inline void slice(const Tensor &x, const Ints &axes, const Ints &starts, const Ints &ends,
                  const Ints &decrease_axis, Output out) {
  run("slice", {x, axes, starts, slice_ends(axes, starts, ends, decrease_axis)}, {out});
}

inline void slice_grad(const Tensor &x, const Tensor &out_grad, const Ints &axes,
                       const Ints &starts, const Ints &ends, const Ints &decrease_axis,
                       Output x_grad) {
  const Ints stops = slice_ends(axes, starts, ends, decrease_axis);
  const Tensor part = out_grad.reshaped(x.sliced(axes, starts, stops).sizes());
  run("slice_grad", {x, part, axes, starts, stops}, {x_grad});
}

}  // namespace opmint::adapter

#endif
