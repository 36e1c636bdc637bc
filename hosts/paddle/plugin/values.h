// Paddle's tensors and attributes, as opmint's.
#ifndef OPMINT_PADDLE_VALUES_H
#define OPMINT_PADDLE_VALUES_H

#include <memory>

#include "context.h"

namespace opmint {

using Ints = std::vector<int64_t>;

struct Dtype {
  const opmint_dtype_info &info() const { return *opmint_describe_dtype(value); }
  bool is_inexact() const { return info().precision > 0; }  // float or complex
  opmint_dtype value;
};

Dtype dtype_of(phi::DataType dtype);
phi::DataType paddle_dtype(opmint_dtype dtype);  // UNDEFINED if Paddle lacks it

struct Scalar : opmint_scalar {
  int64_t integer() const;
  double real() const;
};

// A view, which keeps a temporary alive. Without a dtype, it is an absent input.
struct Tensor : opmint_tensor {
  Tensor() : opmint_tensor{} {}
  // `otherwise` is the device of a tensor that has no memory to say where it is.
  Tensor(const phi::DenseTensor &tensor, opmint_device otherwise);

  explicit operator bool() const { return dtype != OPMINT_DTYPE_NONE; }
  Ints sizes() const { return {shape, shape + rank}; }
  int64_t count() const { return opmint_tensor_count(this); }
  int64_t positive_axis(int64_t axis) const { return axis < 0 ? axis + rank : axis; }
  opmint_dtype computed() const { return Dtype{dtype}.info().computed; }

  // Views. Each is absent if this tensor is.
  Tensor reshaped(const Ints &sizes) const;
  Tensor sliced(const Ints &axes, const Ints &starts, const Ints &ends) const;

  std::shared_ptr<void> owner;
};

using Tensors = std::vector<opmint_tensor>;
using Output = phi::DenseTensor *;  // null if it is not wanted
using Outputs = std::vector<Output>;

// A 0-d tensor on the host, which may join a call on any device.
Tensor constant(opmint_scalar value, opmint_dtype dtype);
inline Tensor constant(double value, opmint_dtype dtype) {
  return constant(opmint_scalar_float(value), dtype);
}

// The value of a tensor with one element. It waits for the device.
Scalar item(const Tensor &tensor);

Ints sizes_of(const common::DDim &dims);
common::DDim dims_of(const Ints &sizes);
inline opmint_ints as_ints(const Ints &values) { return {values.data(), values.size()}; }

}  // namespace opmint

#endif
