#include "cpu_call.h"

namespace opmint {
namespace {

constexpr phi::Place host{0, phi::AllocationType::CPU, 0};

bool is_on_host(const phi::DenseTensor &tensor) {
  return tensor.has_allocation() && tensor.place().type == host.type;
}

}  // namespace

const phi::Kernel &cpu_kernel(const std::string &name, opmint_dtype dtype) {
  return phi::KernelFactory::Instance().SelectKernel(name,
                                                     {phi::Backend::CPU, 0, paddle_dtype(dtype)});
}

const phi::DenseTensor &CpuCall::to_host(const phi::DenseTensor &input) {
  if (inputs_seen++ == kernel.dtype_input) dtype = dtype_of(input.meta.dtype).value;
  if (!input.initialized() || is_on_host(input)) return input;
  phi::Copy<phi::DeviceContext>(context, input, host, true, &copies.emplace_back());
  return *inputs.emplace_back(&input, &copies.back()).second;
}

const phi::OptionalTensor &CpuCall::to_host(const phi::OptionalTensor &input) {
  if (!input.is_present) return input;
  return optionals.emplace_back(phi::OptionalTensor::borrow(&to_host(*input.get())));
}

const PaddleTensors &CpuCall::to_host(const PaddleTensors &list) {
  PaddleTensors &moved = lists.emplace_back();
  for (const phi::DenseTensor *input : list) moved.push_back(&to_host(*input));
  return moved;
}

// An output that is an input is that on the host too. The kernel allocates any other.
Output CpuCall::to_host(const Output &output) {
  if (!output || is_on_host(*output)) return output;
  const phi::DenseTensor *like = output;
  for (const auto &[input, copy] : inputs) {
    if (output->initialized() && output->data() == input->data()) like = copy;
  }
  phi::DenseTensor &moved = copies.emplace_back(*like);
  moved.meta.dims = output->meta.dims;
  moved.meta.strides = output->meta.strides;
  moved.meta.dtype = output->meta.dtype;
  moved.meta.offset = 0;
  return outputs.emplace_back(output, &moved).second;
}

Outputs CpuCall::to_host(const Outputs &list) {
  Outputs moved;
  for (const Output &output : list) moved.push_back(to_host(output));
  return moved;
}

void *CpuCall::find() const {
  const std::string cause = kernel.name +
                            (needed ? " runs in opmint only with " + std::string(needed)
                                    : " has no kernel on the device") +
                            ", and ";
  if (!paddle_flags::FLAGS_enable_api_kernel_fallback) {
    fail(common::UNIMPLEMENTED, cause + "FLAGS_enable_api_kernel_fallback forbids the CPU");
  }
  void *function = cpu_kernel(kernel.name, dtype).variadic_function;
  if (!function) {
    fail(common::UNIMPLEMENTED, cause + "Paddle has no CPU kernel for " + Dtype{dtype}.info().name);
  }
  return function;
}

const phi::DeviceContext &CpuCall::cpu_context() {
  return *phi::DeviceContextPool::Instance().Get(host);
}

void CpuCall::move_outputs_back() const {
  for (const auto &[output, moved] : outputs) {
    if (!is_on_host(*moved)) continue;
    phi::Copy<phi::DeviceContext>(context, *moved, context.GetPlace(), true, output);
  }
}

}  // namespace opmint
