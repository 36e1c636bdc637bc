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
  [[gnu::noinline]] static void call(const char *name, Body body, const phi::CustomContext &context,
                                     const typename Params::Type &...args) {
    KernelCall call(context);
    try {
      body(Params::convert(args, call.device)...);
      opmint_paddle_count(name, call.route);
    } catch (const Declined &declined) {
      CpuCall(context, name, declined.needed).run<typename Params::Type...>(args...);
      opmint_paddle_count(name, OPMINT_PADDLE_FALLBACK);
    }
  }

  [[gnu::noinline]] static void unbox(const char *name, Body body, phi::KernelContext *context) {
    size_t taken[OUTPUT + 1] = {};
    const auto next = [&](Role role) { return taken[role]++; };
    // Braces evaluate from left to right.
    const std::tuple<decltype(Params::read(context, 0))...> args{
        Params::read(context, next(Params::role))...};
    const phi::CustomContext &device = *PD_KernelContextGetDeviceContext(context);
    std::apply([&](const auto &...each) { call(name, body, device, each...); }, args);
  }
};

template <auto body, typename... Params>
struct Thunks {
  using Shared = Signature<decltype(body), Params...>;
  static inline const char *name;

  static void eager(const phi::CustomContext &context, typename Params::Type... args) {
    Shared::call(name, body, context, args...);
  }
  static void boxed(phi::KernelContext *context) { Shared::unbox(name, body, context); }
};

template <auto body, typename... Params>
EntryPoints entry_points(const char *name) {
  using Own = Thunks<body, Params...>;
  static constexpr ParameterType types[] = {{Params::role, Params::code}...};
  Own::name = name;
  return {name, reinterpret_cast<void *>(Own::eager), Own::boxed, types, sizeof...(Params)};
}

}  // namespace opmint

#endif
