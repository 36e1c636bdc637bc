// The layout of Paddle 3.3's tensors and attributes, and the functions of libphi_core.so that work
// on them. Declaring these here lets the plug-in be built where Paddle is not installed. The tests
// compare this folder with Paddle's own headers.
#ifndef OPMINT_PADDLE_ABI_TENSOR_H
#define OPMINT_PADDLE_ABI_TENSOR_H

#include <cstdint>
#include <cstring>
#include <exception>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace common {

struct DDim {
  static constexpr int max_rank = 9;
  int64_t sizes[max_rank];
  int rank;
};

enum ErrorCode { INVALID_ARGUMENT = 1, RESOURCE_EXHAUSTED = 5, UNIMPLEMENTED = 9, EXTERNAL = 12 };

struct ErrorSummary {
  ErrorCode code;
  std::string message;
};

namespace enforce {

// The exception that Paddle hands on to Python. Any other ends the process.
struct EnforceNotMet : std::exception {
  EnforceNotMet(const ErrorSummary &error, const char *file, int line);
  ~EnforceNotMet() override;
  const char *what() const noexcept override;
  char state[80];
};

}  // namespace enforce
}  // namespace common

namespace phi {

enum class DataType {
  UNDEFINED,
  BOOL,
  UINT8,
  INT8,
  UINT16,
  INT16,
  UINT32,
  INT32,
  UINT64,
  INT64,
  FLOAT32,
  FLOAT64,
  COMPLEX64,
  COMPLEX128,
  PSTRING,
  FLOAT16,
  BFLOAT16,
  FLOAT8_E4M3FN,
  FLOAT8_E5M2,
};

enum class AllocationType : int8_t { CPU = 1, CUSTOM = 9 };

struct Place {
  int8_t device;
  AllocationType type;
  size_t device_type_id;
};

struct TensorBase {
  char state[16];
};

struct DenseTensorMeta {
  static common::DDim calc_strides(const common::DDim &dims);

  bool flags[2];
  common::DDim dims;
  DataType dtype;
  char layout_and_lod[28];
  size_t offset;  // in bytes
  common::DDim strides;
};

struct DenseTensor : TensorBase {
  DenseTensor();
  DenseTensor(const DenseTensor &other);  // shares its memory
  ~DenseTensor();
  DenseTensor &Resize(const common::DDim &dims);
  bool has_allocation() const;
  bool initialized() const;  // false where only the shape was kept for a gradient
  const Place &place() const;
  const void *data() const;

  DenseTensorMeta meta;
  char storage[40];
};

// paddle::optional<DenseTensor>.
struct OptionalTensor {
  // Borrows the bytes of `tensor`, which may be null, and must outlive this.
  static OptionalTensor borrow(const DenseTensor *tensor) {
    OptionalTensor optional{tensor != nullptr, {}};
    if (tensor) std::memcpy(optional.value, static_cast<const void *>(tensor), sizeof *tensor);
    return optional;
  }
  const DenseTensor *get() const {
    return is_present ? reinterpret_cast<const DenseTensor *>(value) : nullptr;
  }

  bool is_present;
  alignas(16) char value[sizeof(DenseTensor)];
};

struct TensorRef {
  const DenseTensor *tensor;
};

struct DeviceContext {
  void *Alloc(TensorBase *tensor, DataType dtype, size_t bytes = 0, bool pinned = false,
              bool fake = false) const;
};

struct CustomContext : DeviceContext {
  const Place &GetPlace() const;
};

struct DeviceContextPool {
  static DeviceContextPool &Instance();
  DeviceContext *Get(const Place &place);
};

template <typename Context>
void Copy(const Context &context, const DenseTensor &from, Place place, bool blocking,
          DenseTensor *to);

}  // namespace phi

namespace paddle::experimental {

template <typename Tensor>
struct ScalarBase {
  explicit ScalarBase(const Tensor &tensor);

  bool is_from_tensor;
  phi::DataType dtype;
  alignas(16) char value[16];
};

template <typename Tensor>
struct IntArrayBase {
  explicit IntArrayBase(const Tensor &tensor);
  explicit IntArrayBase(const std::vector<phi::TensorRef> &tensors);

  std::vector<int64_t> values;
  bool is_from_tensor;
};

}  // namespace paddle::experimental

namespace phi {

using Scalar = paddle::experimental::ScalarBase<DenseTensor>;
using IntArray = paddle::experimental::IntArrayBase<DenseTensor>;

}  // namespace phi

#pragma GCC visibility pop

#endif
