#include "registration.h"

#include <algorithm>
#include <sstream>

namespace opmint {
namespace {

struct OtherSignature {};

// The kernel that is being registered, and Paddle's CPU kernel that it follows.
struct Pending {
  const Kernel *kernel;
  opmint_dtype dtype, model_dtype;
} pending;

bool runs_on(opmint_device device, const Kernel &kernel, opmint_dtype dtype) {
  if (kernel.on_cpu || !(kernel.dtypes >> dtype & 1)) return false;
  std::istringstream names(kernel.ops);
  for (std::string name; names >> name;) {
    const opmint_op *op = opmint_find_op(nullptr, name.c_str());
    if (!op ||
        opmint_explain(SharedContext(), op, dtype, device, nullptr, 0) > OPMINT_ROUTE_COMPOSITE) {
      return false;
    }
  }
  return true;
}

// Paddle's CPU lacks many kernels for 16-bit floats, whose meaning is that of float32.
opmint_dtype model_dtype(const char *name, opmint_dtype dtype) {
  if (cpu_kernel(name, dtype).variadic_function) return dtype;
  const bool is_half = dtype == OPMINT_FLOAT16 || dtype == OPMINT_BFLOAT16;
  return is_half && model_dtype(name, OPMINT_FLOAT32) ? OPMINT_FLOAT32 : OPMINT_DTYPE_NONE;
}

// A sparse output is a pointer too, and goes only to a kernel that does not touch it.
bool have_same_parameters(const phi::Kernel &a, const phi::Kernel &b) {
  const auto same = [](const auto &these, const auto &those, const auto &are_equal) {
    return std::equal(these.begin(), these.end(), those.begin(), those.end(), are_equal);
  };
  const auto is_list = [](const phi::TensorArgDef &each) { return each.type == typeid(Outputs); };
  return same(a.inputs, b.inputs, [](auto &x, auto &y) { return x.type == y.type; }) &&
         same(a.outputs, b.outputs, [&](auto &x, auto &y) { return is_list(x) == is_list(y); }) &&
         same(a.attribute_types, b.attribute_types, std::equal_to());
}

// Paddle moves and casts each tensor to what is declared here.
void describe(phi::KernelKey *key, phi::Kernel *kernel) {
  const phi::Kernel &model = cpu_kernel(pending.kernel->entry_points.name, pending.model_dtype);
  if (!have_same_parameters(*kernel, model)) throw OtherSignature();
  key->dtype = paddle_dtype(pending.dtype);  // the C interface has no numbers for float8
  uint32_t bit = 1;
  for (const auto role : {&phi::Kernel::inputs, &phi::Kernel::outputs}) {
    const phi::TensorArgDef *like = (model.*role).begin();
    for (phi::TensorArgDef &tensor : kernel->*role) {
      const bool is_own = like->dtype == paddle_dtype(pending.model_dtype);
      tensor.dtype = is_own ? key->dtype : like->dtype;
      if (pending.kernel->computed & bit) {
        tensor.dtype = paddle_dtype(Dtype{pending.dtype}.info().computed);
      }
      if (pending.kernel->anywhere & bit) tensor.backend = phi::Backend::ALL_BACKEND;
      like++;
      bit <<= 1;
    }
  }
}

void register_pending(const Functions &functions) {
  const EntryPoints &entry = pending.kernel->entry_points;
  std::vector<PD_KernelArgumentType> codes[OUTPUT + 1];
  for (size_t i = 0; i < entry.parameter_count; i++) {
    codes[entry.parameters[i].role].push_back(entry.parameters[i].code);
  }
  PD_RegisterPhiKernel(entry.name, device_type, 0, 0, codes[INPUT].size(), codes[INPUT].data(),
                       codes[ATTRIBUTE].size(), codes[ATTRIBUTE].data(), codes[OUTPUT].size(),
                       codes[OUTPUT].data(), describe, functions.boxed, functions.eager);
}

// A dtype that the device lacks is left to Paddle's fallback, with two exceptions. Where Paddle has
// no CPU kernel, opmint's serves. And Paddle would lose an in-place write to a view.
void register_kernel(const Kernel &kernel, void (*registered)(const char *, const char *)) {
  const EntryPoints &entry = kernel.entry_points;
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    if (paddle_dtype(dtype) == phi::DataType::UNDEFINED) continue;
    pending = {&kernel, dtype, model_dtype(entry.name, dtype)};
    if (!pending.model_dtype) continue;
    const bool paddle_has_it = pending.model_dtype == dtype;
    if (runs_on(kernel.always ? opmint_device{} : devices().front(), kernel, dtype)) {
      register_pending(entry.in_opmint);
      registered(entry.name, Dtype{dtype}.info().name);
    } else if (!paddle_has_it && runs_on({}, kernel, dtype)) {
      register_pending(entry.in_opmint);
    } else if (paddle_has_it && kernel.may_be_in_place) {
      register_pending(entry.on_cpu);
    }
  }
}

}  // namespace
}  // namespace opmint

const char *opmint_paddle_attach(opmint_context *context, pthread_rwlock_t *lock,
                                 const char *device,
                                 void (*registered)(const char *, const char *)) {
  static std::string reason;
  try {
    opmint::attach(context, lock, device);
    for (const opmint::Kernel &kernel : opmint::kernels()) {
      try {
        opmint::register_kernel(kernel, registered);
      } catch (const opmint::OtherSignature &) {
        if (!kernel.is_listed) continue;  // it only has the name of one of Paddle's
        reason += std::string(reason.empty() ? "these kernels take other arguments: " : ", ") +
                  kernel.entry_points.name;
      }
    }
  } catch (const std::exception &error) {
    reason = error.what();
  }
  return reason.empty() ? nullptr : reason.c_str();
}
