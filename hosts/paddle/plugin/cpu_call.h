// A call of Paddle's own CPU kernel, on copies of the tensors. Paddle decides whether to fall back
// from the dtype alone, so this serves the calls that a kernel declines for their other arguments.
#ifndef OPMINT_PADDLE_CPU_CALL_H
#define OPMINT_PADDLE_CPU_CALL_H

#include <list>

#include "abi/kernels.h"
#include "values.h"

namespace opmint {

using PaddleTensors = std::vector<const phi::DenseTensor *>;

// Its `variadic_function` is null if Paddle has none.
const phi::Kernel &cpu_kernel(const std::string &name, opmint_dtype dtype);

struct KernelName {
  const char *name;
  int dtype_input;  // the one whose dtype chooses among the kernels of that name
};

class CpuCall {
 public:
  CpuCall(const phi::CustomContext &device, KernelName declined, const char *reason)
      : context(device), kernel(declined), needed(reason) {}

  // `Params` are the types of the kernel's parameters.
  template <typename... Params>
  void run(const Params &...args) {
    std::tuple<Params...> moved{to_host(args)...};
    auto *function = reinterpret_cast<void (*)(const phi::DeviceContext &, Params...)>(find());
    std::apply([&](auto &...each) { function(cpu_context(), each...); }, moved);
    move_outputs_back();
  }

 private:
  const phi::DenseTensor &to_host(const phi::DenseTensor &input);
  const phi::OptionalTensor &to_host(const phi::OptionalTensor &input);
  const PaddleTensors &to_host(const PaddleTensors &list);
  Output to_host(const Output &output);
  Outputs to_host(const Outputs &list);
  template <typename Attribute>
  const Attribute &to_host(const Attribute &attribute) {
    return attribute;
  }

  void *find() const;
  static const phi::DeviceContext &cpu_context();
  void move_outputs_back() const;

  const phi::CustomContext &context;
  KernelName kernel;
  const char *needed;
  int inputs_seen = 0;
  opmint_dtype dtype = OPMINT_DTYPE_NONE;
  std::list<phi::DenseTensor> copies;
  std::vector<std::pair<const phi::DenseTensor *, phi::DenseTensor *>> inputs;  // with their copies
  std::list<phi::OptionalTensor> optionals;
  std::list<PaddleTensors> lists;
  std::vector<std::pair<Output, phi::DenseTensor *>> outputs;
};

}  // namespace opmint

#endif
