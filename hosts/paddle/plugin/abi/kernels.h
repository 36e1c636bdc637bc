// Paddle 3.3's registry of kernels, and the arguments that a static graph gives to one.
#ifndef OPMINT_PADDLE_ABI_KERNELS_H
#define OPMINT_PADDLE_ABI_KERNELS_H

#include <typeindex>

#include "tensor.h"

#pragma GCC visibility push(default)

namespace phi {

enum class Backend : uint8_t { ALL_BACKEND, CPU };

struct KernelKey {
  Backend backend;
  int layout;  // 0 for any
  DataType dtype;
};

struct TensorArgDef {
  Backend backend;
  int layout;
  DataType dtype;
  std::type_index type;
};

template <typename T, size_t inline_capacity>
struct SmallVector {
  T *begin() const { return items; }
  T *end() const { return items + size; }

  T *items;
  uint32_t size, capacity;
  alignas(T) char inline_items[inline_capacity * sizeof(T)];
};

struct Kernel {
  char callbacks[72];
  void *variadic_function;  // null if there is no such kernel
  SmallVector<TensorArgDef, 15> inputs, outputs;
  SmallVector<int, 15> attribute_types;
  int registered_type;
};

struct KernelResult {
  const Kernel &kernel;
  bool has_fallback_cpu, is_stride_kernel;
};

struct KernelFactory {
  static KernelFactory &Instance();
  const Kernel &SelectKernel(const std::string &name, const KernelKey &key) const;
  KernelResult SelectKernelOrThrowError(const std::string &name, const KernelKey &key,
                                        bool strided) const;
};

// A variant. In place of a Scalar or an IntArray, it may hold the tensors that have the values.
struct Attribute {
  enum : unsigned { TENSOR_REF = 18, TENSOR_REFS = 19 };

  template <typename T>
  const T &as() const {
    return *reinterpret_cast<const T *>(value);
  }

  alignas(16) char value[48];
  unsigned index;
};

struct KernelContext {
  const Attribute &AttrAt(size_t index) const __attribute__((abi_tag("cxx11")));
};

}  // namespace phi

namespace paddle_flags {
extern bool FLAGS_enable_api_kernel_fallback;
}

extern "C" {

enum PD_KernelArgumentType {
  PD_ARG_TYPE_TENSOR = 1,
  PD_ARG_TYPE_BOOL = 2,
  PD_ARG_TYPE_FLOAT32 = 5,
  PD_ARG_TYPE_FLOAT64 = 6,
  PD_ARG_TYPE_INT32 = 7,
  PD_ARG_TYPE_INT64 = 8,
  PD_ARG_TYPE_STRING = 9,
  PD_ARG_TYPE_SCALAR = 10,
  PD_ARG_TYPE_INT_ARRAY = 11,
  PD_ARG_TYPE_DATA_TYPE = 12,
  PD_ARG_TYPE_LIST_INT32 = 16,
  PD_ARG_TYPE_LIST_INT64 = 17,
  PD_ARG_TYPE_LIST_SCALAR = 23,
  PD_ARG_TYPE_OPTIONAL_TENSOR = 24,
  PD_ARG_TYPE_LIST_TENSOR = 25,
};

struct PD_List {
  size_t size;
  void *data;
};

// A dtype and a layout of 0 are the undefined ones. `describe` sees the key and the kernel just
// before they enter the registry.
void PD_RegisterPhiKernel(const char *name, const char *backend, int dtype, int layout,
                          size_t input_count, const PD_KernelArgumentType *inputs,
                          size_t attribute_count, const PD_KernelArgumentType *attributes,
                          size_t output_count, const PD_KernelArgumentType *outputs,
                          void (*describe)(phi::KernelKey *, phi::Kernel *),
                          void (*boxed_function)(phi::KernelContext *), void *variadic_function);

const phi::CustomContext *PD_KernelContextGetDeviceContext(phi::KernelContext *context);
const phi::DenseTensor *PD_KernelContextInputAt(phi::KernelContext *context, size_t index);
phi::DenseTensor *PD_KernelContextOutputAt(phi::KernelContext *context, size_t index);
PD_List PD_KernelContextMultiInputAt(phi::KernelContext *context, size_t index);
PD_List PD_KernelContextMultiOutputAt(phi::KernelContext *context, size_t index);
void PD_DeletePointerList(PD_List list);
}

#pragma GCC visibility pop

#endif
