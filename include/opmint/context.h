// The context: allocator, threads, instruction set, logging and fallback policy.
#ifndef OPMINT_CONTEXT_H
#define OPMINT_CONTEXT_H

#include <opmint/base.h>

typedef void (*opmint_task)(void *state, int32_t index);

typedef enum opmint_fallback_policy {
  OPMINT_FALLBACK_DEFAULT = 0,  // as OPMINT_FALLBACK says, or else allowed
  OPMINT_FALLBACK_ALLOW = 1,
  OPMINT_FALLBACK_FORBID = 2,
} opmint_fallback_policy;

// Zero leaves a field to its environment variable, or else to its default. Callbacks get `user`,
// and are called from whichever threads use the context.
typedef struct opmint_context_options {
  size_t struct_size;  // sizeof(opmint_context_options)
  void *user;

  // Both or neither. `allocate` returns NULL when it cannot.
  void *(*allocate)(void *user, size_t bytes, size_t alignment);
  void (*release)(void *user, void *memory);

  // Runs task(state, i) for each i below count, in any order, and returns when all are done.
  // Tasks never wait for each other, and each needs up to 128 KiB of stack. Default: OpenMP.
  void (*parallel_for)(void *user, int32_t count, opmint_task task, void *state);

  // Gets warnings, such as one line for each (op, dtype, generation) that falls back to the CPU.
  void (*log)(void *user, const char *message);

  const char *isa;         // OPMINT_ISA: the best instruction set to use: baseline, avx2 or avx512
  const char *black_list;  // XPU_BLACK_LIST: ops to keep off devices, separated by commas
  const char *trace;       // OPMINT_TRACE: the calls file to record in; "" records nothing
  int32_t threads;         // OPMINT_NUM_THREADS: 1 to 1024; else OMP_NUM_THREADS, or one a CPU
  opmint_fallback_policy fallback;

  // Runs each op that has a composite as that, even on the CPU, so that the two can be compared.
  bool force_composite;
} opmint_context_options;

// `options` may be NULL. Strings in it are read before the call returns.
OPMINT_API opmint_status opmint_context_create(const opmint_context_options *options,
                                               opmint_context **context);

// Needs the context to itself. Free its tensors first. NULL is ignored.
OPMINT_API void opmint_context_destroy(opmint_context *context);

OPMINT_API int32_t opmint_context_threads(const opmint_context *context);

// These two need the context to themselves. Zero means what it does in the options.
OPMINT_API opmint_status opmint_context_set_threads(opmint_context *context, int32_t threads);
OPMINT_API opmint_status opmint_context_set_fallback(opmint_context *context,
                                                     opmint_fallback_policy policy);

// The instruction set that the context's CPU kernels use.
OPMINT_API const char *opmint_context_isa(const opmint_context *context);

#endif
