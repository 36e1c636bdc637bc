// What the body of a kernel uses to call opmint's ops.
#ifndef OPMINT_PADDLE_CALL_H
#define OPMINT_PADDLE_CALL_H

#include <initializer_list>
#include <mutex>

#include "values.h"

namespace opmint {

// One call of a kernel by Paddle. The functions below serve the calling thread's.
class KernelCall {
 public:
  explicit KernelCall(const phi::CustomContext &context);
  KernelCall(const KernelCall &) = delete;
  ~KernelCall();

  const phi::CustomContext &context;
  const opmint_device device;
  opmint_route route = OPMINT_ROUTE_NATIVE;  // the slowest that any of its ops has taken

 private:
  KernelCall *const outer;  // Paddle may run a kernel while it serves another
};

// Leaves the call to Paddle's CPU kernel unless the condition holds. Nothing may be written before.
struct Declined {
  const char *needed;  // or null, if no call would do
};
inline void require(bool condition, const char *needed) {
  if (!condition) throw Declined{needed};
}

// It points to its value, so it lasts only as long as the call that it is written in.
struct Arg : opmint_arg {
  Arg(const Tensor &value) : Arg(OPMINT_ARG_TENSOR) { as.tensor = value ? &value : nullptr; }
  Arg(const Tensors &value) : Arg(OPMINT_ARG_TENSORS) { as.tensors = {value.data(), value.size()}; }
  Arg(bool value) : Arg(OPMINT_ARG_BOOL) { as.boolean = value; }
  Arg(int64_t value) : Arg(OPMINT_ARG_INT) { as.integer = value; }
  Arg(int value) : Arg(int64_t{value}) {}
  Arg(double value) : Arg(OPMINT_ARG_FLOAT) { as.real = value; }
  Arg(const Ints &value) : Arg(OPMINT_ARG_INTS) { as.ints = as_ints(value); }
  Arg(opmint_scalar value) : Arg(OPMINT_ARG_SCALAR) { as.scalar = value; }
  Arg(Dtype value) : Arg(OPMINT_ARG_DTYPE) { as.dtype = value.value; }
  explicit Arg(opmint_arg_type kind = OPMINT_ARG_DEFAULT) : opmint_arg{kind, {}} {}
};
using Args = std::initializer_list<Arg>;

// Runs a built-in op, and allocates its outputs. One that Paddle has given a shape with the right
// number of elements keeps it, so the two may differ in axes of size 1, or one may be flat.
void run(const char *op, Args args, const Outputs &outputs);

// The same for an op's first output, as a temporary.
Tensor evaluate(const char *op, Args args);

// The tensor in another dtype, which is the tensor itself if it has that one or is absent.
Tensor converted(const Tensor &tensor, opmint_dtype dtype);

// Gives an output memory, unless it has enough, and returns its view.
Tensor allocate(Output output, const opmint_tensor &like);

// The view of an output that has memory already, with its strides.
Tensor view_of(Output output);

void copy(const Tensor &from, const Tensor &to);

}  // namespace opmint

#endif
