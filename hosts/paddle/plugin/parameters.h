// The types of a Paddle kernel's parameters: how each is registered, read from the context of a
// static graph, and converted for the kernel's body.
#ifndef OPMINT_PADDLE_PARAMETERS_H
#define OPMINT_PADDLE_PARAMETERS_H

#include "call.h"
#include "cpu_call.h"

namespace opmint {

enum Role { INPUT, ATTRIBUTE, OUTPUT };

// `Type` is what Paddle passes.
template <Role its_role, PD_KernelArgumentType its_code, typename T>
struct Parameter {
  static constexpr Role role = its_role;
  static constexpr PD_KernelArgumentType code = its_code;
  using Type = T;

  static T read(phi::KernelContext *context, size_t index) {
    return context->AttrAt(index).as<std::decay_t<T>>();
  }
  static T convert(T value, opmint_device) { return value; }
};

template <typename Pointer>
std::vector<Pointer> take_list(PD_List list) {
  const auto *first = static_cast<const Pointer *>(list.data);
  std::vector<Pointer> pointers(first, first + list.size);
  PD_DeletePointerList(list);
  return pointers;
}

namespace parameter {

struct Input : Parameter<INPUT, PD_ARG_TYPE_TENSOR, const phi::DenseTensor &> {
  static Type read(phi::KernelContext *context, size_t index) {
    return *PD_KernelContextInputAt(context, index);
  }
  static Tensor convert(Type tensor, opmint_device device) { return {tensor, device}; }
};

struct OptionalInput : Parameter<INPUT, PD_ARG_TYPE_OPTIONAL_TENSOR, const phi::OptionalTensor &> {
  static phi::OptionalTensor read(phi::KernelContext *context, size_t index) {
    return phi::OptionalTensor::borrow(PD_KernelContextInputAt(context, index));
  }
  static Tensor convert(Type optional, opmint_device device) {
    return optional.is_present ? Tensor(*optional.get(), device) : Tensor();
  }
};

struct InputList : Parameter<INPUT, PD_ARG_TYPE_LIST_TENSOR, const PaddleTensors &> {
  static PaddleTensors read(phi::KernelContext *context, size_t index) {
    return take_list<const phi::DenseTensor *>(PD_KernelContextMultiInputAt(context, index));
  }
  static Tensors convert(Type list, opmint_device device) {
    require(list.size() <= OPMINT_MAX_LIST, "a shorter list");
    Tensors views;
    for (const phi::DenseTensor *tensor : list) views.push_back(Tensor(*tensor, device));
    return views;
  }
};

struct Result : Parameter<OUTPUT, PD_ARG_TYPE_TENSOR, Output> {
  static Output read(phi::KernelContext *context, size_t index) {
    return PD_KernelContextOutputAt(context, index);
  }
};

struct ResultList : Parameter<OUTPUT, PD_ARG_TYPE_LIST_TENSOR, Outputs> {
  static Outputs read(phi::KernelContext *context, size_t index) {
    return take_list<Output>(PD_KernelContextMultiOutputAt(context, index));
  }
  static Outputs convert(const Outputs &list, opmint_device) {
    require(list.size() <= OPMINT_MAX_LIST, "a shorter list");
    return list;
  }
};

using Bool = Parameter<ATTRIBUTE, PD_ARG_TYPE_BOOL, bool>;
using Int32 = Parameter<ATTRIBUTE, PD_ARG_TYPE_INT32, int32_t>;
using Int64 = Parameter<ATTRIBUTE, PD_ARG_TYPE_INT64, int64_t>;
using Float32 = Parameter<ATTRIBUTE, PD_ARG_TYPE_FLOAT32, float>;
using Float64 = Parameter<ATTRIBUTE, PD_ARG_TYPE_FLOAT64, double>;
using String = Parameter<ATTRIBUTE, PD_ARG_TYPE_STRING, const std::string &>;
using Int64List = Parameter<ATTRIBUTE, PD_ARG_TYPE_LIST_INT64, const Ints &>;
using ScalarList = Parameter<ATTRIBUTE, PD_ARG_TYPE_LIST_SCALAR, const std::vector<phi::Scalar> &>;

struct Int32List : Parameter<ATTRIBUTE, PD_ARG_TYPE_LIST_INT32, const std::vector<int32_t> &> {
  static Ints convert(Type values, opmint_device) { return {values.begin(), values.end()}; }
};

struct DataType : Parameter<ATTRIBUTE, PD_ARG_TYPE_DATA_TYPE, phi::DataType> {
  static Dtype convert(Type dtype, opmint_device) { return dtype_of(dtype); }
};

struct Scalar : Parameter<ATTRIBUTE, PD_ARG_TYPE_SCALAR, const phi::Scalar &> {
  static phi::Scalar read(phi::KernelContext *context, size_t index) {
    const phi::Attribute &given = context->AttrAt(index);
    if (given.index != given.TENSOR_REF) return given.as<phi::Scalar>();
    return phi::Scalar(*given.as<phi::TensorRef>().tensor);
  }
  static opmint::Scalar convert(Type scalar, opmint_device) {
    opmint::Scalar value{};
    check(opmint_scalar_read(scalar.value, dtype_of(scalar.dtype).value, &value));
    return value;
  }
};

struct IntArray : Parameter<ATTRIBUTE, PD_ARG_TYPE_INT_ARRAY, const phi::IntArray &> {
  static phi::IntArray read(phi::KernelContext *context, size_t index) {
    const phi::Attribute &given = context->AttrAt(index);
    if (given.index == given.TENSOR_REF) return phi::IntArray(*given.as<phi::TensorRef>().tensor);
    if (given.index != given.TENSOR_REFS) return given.as<phi::IntArray>();
    return phi::IntArray(given.as<std::vector<phi::TensorRef>>());
  }
  static const Ints &convert(Type array, opmint_device) { return array.values; }
};

}  // namespace parameter
}  // namespace opmint

#endif
