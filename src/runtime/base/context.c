#include "runtime/base/context.h"

#include <stdlib.h>

#include "runtime/base/error.h"

enum { CACHE_LINE = 64 };

void *opmint_allocate_with(const opmint_context_options *options, size_t bytes) {
  void *memory = options->allocate(options->user, bytes, CACHE_LINE);
  if (!memory) opmint_set_error("cannot allocate %zu bytes of host memory", bytes);
  return memory;
}

void opmint_release(const opmint_context *context, void *memory) {
  if (memory) context->options.release(context->options.user, memory);
}

void opmint_release_link(opmint_context_link *link) {
  if (--link->references == 0) free(link);
}

int32_t opmint_context_threads(const opmint_context *context) {
  return context ? context->options.threads : 0;
}

const char *opmint_context_isa(const opmint_context *context) {
  return opmint_isa_names[context ? context->isa : opmint_best_isa()];
}
