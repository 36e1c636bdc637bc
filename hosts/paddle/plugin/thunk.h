// The functions that Paddle calls. It passes them no data of ours, so each kernel has its own.
#ifndef OPMINT_PADDLE_THUNK_H
#define OPMINT_PADDLE_THUNK_H

#include "../counts/counts.h"
#include "parameters.h"
#include "registration.h"

namespace opmint {

// What the kernels with the same parameters share.
template <typename Body, typename... Params>
struct Signature {
  [[gnu::noinline]] static void call(KernelName kernel, Body body,
                                     const phi::CustomContext &context,
                                     const typename Params::Type &...args) {
    KernelCall call(context);
    try {
      if (!body) throw Declined{};
      body(Params::convert(args, call.device)...);
      opmint_paddle_count(kernel.name, call.route);
    } catch (const Declined &declined) {
      CpuCall(context, kernel, declined.needed).run<typename Params::Type...>(args...);
      opmint_paddle_count(kernel.name, OPMINT_PADDLE_FALLBACK);
    }
  }

  [[gnu::noinline]] static void unbox(KernelName kernel, Body body, phi::KernelContext *context) {
    size_t taken[OUTPUT + 1] = {};
    const auto next = [&](Role role) { return taken[role]++; };
    // Braces evaluate from left to right.
    const std::tuple<decltype(Params::read(context, 0))...> args{
        Params::read(context, next(Params::role))...};
    const phi::CustomContext &device = *PD_KernelContextGetDeviceContext(context);
    std::apply([&](const auto &...each) { call(kernel, body, device, each...); }, args);
  }
};

template <auto body, typename... Params>
struct Thunks {
  using Shared = Signature<decltype(body), Params...>;
  static inline KernelName kernel;

  template <bool on_cpu>
  static void eager(const phi::CustomContext &context, typename Params::Type... args) {
    Shared::call(kernel, on_cpu ? nullptr : body, context, args...);
  }

  template <bool on_cpu>
  static void boxed(phi::KernelContext *context) {
    Shared::unbox(kernel, on_cpu ? nullptr : body, context);
  }

  template <bool on_cpu>
  static Functions functions() {
    return {reinterpret_cast<void *>(eager<on_cpu>), boxed<on_cpu>};
  }
};

template <auto body, typename... Params>
EntryPoints entry_points(KernelName kernel) {
  using Own = Thunks<body, Params...>;
  static constexpr ParameterType types[] = {{Params::role, Params::code}...};
  Own::kernel = kernel;
  return {kernel.name, Own::template functions<false>(), Own::template functions<true>(), types,
          sizeof...(Params)};
}

}  // namespace opmint

#endif
