// Registering the generated kernels with Paddle.
#ifndef OPMINT_PADDLE_REGISTRATION_H
#define OPMINT_PADDLE_REGISTRATION_H

#include "parameters.h"

namespace opmint {

struct ParameterType {
  Role role;
  PD_KernelArgumentType code;
};

struct Functions {
  void *eager;
  void (*boxed)(phi::KernelContext *);
};

struct EntryPoints {
  const char *name;
  Functions in_opmint, on_cpu;
  const ParameterType *parameters;
  size_t parameter_count;
};

// The keys of kernels.yaml say what these are.
struct Kernel {
  EntryPoints entry_points;
  const char *ops;  // separated by spaces
  opmint_dtype_set dtypes;
  uint32_t computed, anywhere;  // a bit for each input, and then for each output
  bool is_listed, always, on_cpu;
  bool may_be_in_place;
};

// Generated.
std::vector<Kernel> kernels();

}  // namespace opmint

// For Python, before Paddle is imported. It tells `registered` of each kernel and dtype, and
// returns null or the reason that it failed.
OPMINT_API const char *opmint_paddle_attach(opmint_context *context, pthread_rwlock_t *lock,
                                            const char *device,
                                            void (*registered)(const char *, const char *));

#endif
