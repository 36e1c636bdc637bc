#include "call.h"

#include <algorithm>
#include <numeric>

namespace opmint {
namespace {

thread_local KernelCall *current;

// Runs `work`, and notes its route. The counts show it, even where a backend declines a call.
template <typename Work>
void observe(const opmint_op *op, const Work &work) {
  const SharedContext context;
  if (!current->device.generation) return check(work(context));
  static std::mutex mutex;  // or another thread's calls would show
  const std::lock_guard lock(mutex);
  opmint_op_counts before{sizeof before, 0, 0, 0, 0}, after = before;
  check(opmint_count_calls(context, op, &before));
  check(work(context));
  check(opmint_count_calls(context, op, &after));
  const opmint_route route = after.fallback > before.fallback     ? OPMINT_ROUTE_FALLBACK
                             : after.composite > before.composite ? OPMINT_ROUTE_COMPOSITE
                                                                  : OPMINT_ROUTE_NATIVE;
  current->route = std::max(current->route, route);
}

bool has_count(const common::DDim &dims, int64_t count) {
  const opmint_tensor shape = opmint_tensor_view(nullptr, OPMINT_BOOL, dims.rank, dims.sizes);
  return opmint_tensor_count(&shape) == count;
}

bool is_empty(const opmint_arg &arg) {
  return arg.type == OPMINT_ARG_TENSOR && arg.as.tensor && opmint_tensor_count(arg.as.tensor) == 0;
}

// Returns the views of the outputs.
Tensors run_op(const char *name, Args given, const Outputs &outputs) {
  const opmint_op *op = opmint_find_op(nullptr, name);
  if (!op) fail(common::UNIMPLEMENTED, std::string("this build has no op named ") + name);
  const std::vector<opmint_arg> args(given.begin(), given.end());
  Tensors views(outputs.size());
  std::vector<opmint_tensor *> wanted(outputs.size());
  for (size_t i = 0; i < outputs.size(); i++) wanted[i] = outputs[i] ? &views[i] : nullptr;
  if (std::none_of(outputs.begin(), outputs.end(), [](Output each) { return each; })) return views;
  const opmint_status status =
      opmint_infer(op, args.data(), args.size(), wanted.data(), wanted.size());
  // Paddle hardly checks the shapes of empty tensors, and has a result for some that do not fit.
  require(status == OPMINT_OK || std::none_of(args.begin(), args.end(), is_empty),
          "shapes that fit each other");
  check(status);
  for (size_t i = 0; i < outputs.size(); i++) {
    if (outputs[i]) views[i] = allocate(outputs[i], views[i]);
  }
  observe(op, [&](opmint_context *context) {
    return opmint_call(context, op, args.data(), args.size(), wanted.data(), wanted.size());
  });
  return views;
}

}  // namespace

KernelCall::KernelCall(const phi::CustomContext &paddle_context)
    : context(paddle_context), device(devices().at(context.GetPlace().device)), outer(current) {
  current = this;
}

KernelCall::~KernelCall() { current = outer; }

Tensor allocate(Output output, const opmint_tensor &like) {
  const Ints sizes(like.shape, like.shape + like.rank);
  if (!has_count(output->meta.dims, opmint_tensor_count(&like))) output->Resize(dims_of(sizes));
  current->context.Alloc(output, paddle_dtype(like.dtype));
  return view_of(output).reshaped(sizes);
}

Tensor view_of(Output output) { return {*output, current->device}; }

void run(const char *op, Args args, const Outputs &outputs) { run_op(op, args, outputs); }

// The memory is Paddle's, whose allocator keeps it for the next call.
Tensor evaluate(const char *op, Args args) {
  const auto storage = std::make_shared<phi::DenseTensor>();
  Tensor result;
  static_cast<opmint_tensor &>(result) = run_op(op, args, {storage.get()}).front();
  result.owner = storage;
  return result;
}

Tensor converted(const Tensor &tensor, opmint_dtype dtype) {
  return !tensor || tensor.dtype == dtype ? tensor : evaluate("cast", {tensor, Dtype{dtype}});
}

// A copy that takes a detour through the host counts as a fallback of `expand`.
void copy(const Tensor &from, const Tensor &to) {
  observe(opmint_find_op(nullptr, "expand"),
          [&](opmint_context *context) { return opmint_tensor_copy(context, &from, &to); });
}

}  // namespace opmint
