#include "values.h"

#include <algorithm>
#include <array>

#include "memory.h"

namespace opmint {
namespace {

// In the order of phi::DataType.
constexpr opmint_dtype dtypes[] = {
    OPMINT_DTYPE_NONE, OPMINT_BOOL,     OPMINT_UINT8,         OPMINT_INT8,       OPMINT_UINT16,
    OPMINT_INT16,      OPMINT_UINT32,   OPMINT_INT32,         OPMINT_UINT64,     OPMINT_INT64,
    OPMINT_FLOAT32,    OPMINT_FLOAT64,  OPMINT_COMPLEX64,     OPMINT_COMPLEX128, OPMINT_DTYPE_NONE,
    OPMINT_FLOAT16,    OPMINT_BFLOAT16, OPMINT_FLOAT8_E4M3FN, OPMINT_FLOAT8_E5M2};

using Element = std::array<double, 2>;  // room for one of any dtype

// The view functions want data, which a tensor that is kept only for its shape does not have.
template <typename Change>
Tensor viewed(const Tensor &tensor, const Change &change) {
  Tensor view = tensor;
  if (!view.data) view.data = &view;
  if (view) check(change(&view));
  view.data = tensor.data;
  return view;
}

}  // namespace

Dtype dtype_of(phi::DataType dtype) { return {dtypes[static_cast<int>(dtype)]}; }

phi::DataType paddle_dtype(opmint_dtype dtype) {
  const auto *found = std::find(std::begin(dtypes), std::end(dtypes), dtype);
  return static_cast<phi::DataType>(found == std::end(dtypes) ? 0 : found - dtypes);
}

int64_t Scalar::integer() const {
  int64_t value = 0;
  check(opmint_scalar_convert(*this, OPMINT_INT64, &value));
  return value;
}

double Scalar::real() const {
  double value = 0;
  check(opmint_scalar_convert(*this, OPMINT_FLOAT64, &value));
  return value;
}

Tensor::Tensor(const phi::DenseTensor &tensor, opmint_device otherwise)
    : opmint_tensor(opmint_tensor_view(nullptr, dtype_of(tensor.meta.dtype).value,
                                       tensor.meta.dims.rank, tensor.meta.dims.sizes)) {
  device = otherwise;
  if (count() <= 0 || !tensor.initialized()) return;
  if (tensor.meta.strides.rank == rank) std::copy_n(tensor.meta.strides.sizes, rank, strides);
  locate(tensor.data(), this);
}

Tensor Tensor::reshaped(const Ints &sizes) const {
  return viewed(*this, [&](Tensor *x) { return opmint_view_reshape(x, as_ints(sizes), x); });
}

Tensor Tensor::sliced(const Ints &axes, const Ints &starts, const Ints &ends) const {
  return viewed(*this, [&](Tensor *x) {
    return opmint_view_slice(x, as_ints(axes), as_ints(starts), as_ints(ends), {}, x);
  });
}

Tensor constant(opmint_scalar value, opmint_dtype dtype) {
  Tensor tensor;
  tensor.owner = std::make_shared<Element>();
  tensor.data = tensor.owner.get();
  tensor.dtype = dtype;
  check(opmint_scalar_convert(value, dtype, tensor.data));
  return tensor;
}

Scalar item(const Tensor &tensor) {
  const Tensor source = tensor.reshaped({}), copy = constant(0, tensor.dtype);
  check(opmint_tensor_copy(SharedContext(), &source, &copy));
  Scalar value{};
  check(opmint_scalar_read(copy.data, copy.dtype, &value));
  return value;
}

Ints sizes_of(const common::DDim &dims) {
  return {dims.sizes, dims.sizes + std::max(dims.rank, 0)};
}

common::DDim dims_of(const Ints &sizes) {
  if (sizes.size() > common::DDim::max_rank) {
    fail(common::INVALID_ARGUMENT, "a result has more axes than a tensor of Paddle's can");
  }
  common::DDim dims{};
  dims.rank = static_cast<int>(sizes.size());
  std::copy(sizes.begin(), sizes.end(), dims.sizes);
  return dims;
}

}  // namespace opmint
