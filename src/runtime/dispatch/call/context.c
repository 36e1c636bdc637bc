// Creating a context from the host's options and the environment, changing it, and destroying it.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "runtime/base/context.h"
#include "runtime/base/error.h"
#include "runtime/base/threads.h"
#include "runtime/registry/hooks.h"
#include "runtime/trace/trace.h"

static void *default_allocate(void *user, size_t bytes, size_t alignment) {
  (void)user;
  void *memory = NULL;
  return posix_memalign(&memory, alignment, bytes) == 0 ? memory : NULL;
}

static void default_release(void *user, void *memory) {
  (void)user;
  free(memory);
}

// An option, or else its environment variable; NULL where that leaves it empty.
static const char *setting(const char *option, const char *variable) {
  const char *value = option ? option : getenv(variable);
  return value && *value ? value : NULL;
}

static opmint_status choose_isa(const char *cap, opmint_isa *isa) {
  *isa = opmint_best_isa();
  if (!cap) return OPMINT_OK;
  for (opmint_isa named = 0; named < OPMINT_ISA_COUNT; named++) {
    if (strcasecmp(cap, opmint_isa_names[named]) != 0) continue;
    if (named < *isa) *isa = named;
    return OPMINT_OK;
  }
  return opmint_refuse("the instruction set (OPMINT_ISA) is '%s', not baseline, avx2 or avx512",
                       cap);
}

static opmint_status choose_threads(int32_t *threads) {
  const char *text = setting(NULL, "OPMINT_NUM_THREADS");
  long count = *threads;
  if (!count && text) {
    char *end = NULL;
    count = strtol(text, &end, 10);
    if (*end || count < 1 || count > OPMINT_MAX_THREADS) {
      return opmint_refuse("OPMINT_NUM_THREADS is '%s', not a number from 1 to %d", text,
                           OPMINT_MAX_THREADS);
    }
  }
  if (count < 0 || count > OPMINT_MAX_THREADS) {
    return opmint_refuse("threads is %ld, not from 1 to %d", count, OPMINT_MAX_THREADS);
  }
  *threads = count ? (int32_t)count : opmint_default_threads();
  return OPMINT_OK;
}

static opmint_status choose_fallback(opmint_fallback_policy *policy) {
  if (*policy == OPMINT_FALLBACK_ALLOW || *policy == OPMINT_FALLBACK_FORBID) return OPMINT_OK;
  if (*policy != OPMINT_FALLBACK_DEFAULT) return opmint_refuse("fallback is no known policy");
  const char *text = setting(NULL, "OPMINT_FALLBACK");
  bool forbid = text && strcasecmp(text, "forbid") == 0;
  if (text && !forbid && strcasecmp(text, "allow") != 0) {
    return opmint_refuse("OPMINT_FALLBACK is '%s', not allow or forbid", text);
  }
  *policy = forbid ? OPMINT_FALLBACK_FORBID : OPMINT_FALLBACK_ALLOW;
  return OPMINT_OK;
}

static opmint_status read_options(const opmint_context_options *given,
                                  opmint_context_options *options) {
  *options = (opmint_context_options){0};
  if (given) {
    if (given->struct_size < offsetof(opmint_context_options, user)) {
      return opmint_refuse("options.struct_size must be set to sizeof(opmint_context_options)");
    }
    memcpy(options, given,
           given->struct_size < sizeof *options ? given->struct_size : sizeof *options);
  }
  if (!options->allocate != !options->release) {
    return opmint_refuse("options must give both allocate and release, or neither");
  }
  if (!options->allocate) {
    options->allocate = default_allocate;
    options->release = default_release;
  }
  OPMINT_TRY(choose_threads(&options->threads));
  return choose_fallback(&options->fallback);
}

static opmint_status start_trace(opmint_context *context, const char *path) {
#ifdef OPMINT_SELECTIVE
  if (!opmint_open_trace) {
    return opmint_refuse("this build excluded tracing; link with -u opmint_open_trace");
  }
#endif
  return opmint_open_trace(path, &context->trace);
}

opmint_status opmint_context_create(const opmint_context_options *options,
                                    opmint_context **context) {
  if (!context) return opmint_refuse("opmint_context_create: context is NULL");
  opmint_context_options resolved;
  opmint_isa isa = OPMINT_ISA_BASELINE;
  OPMINT_TRY(read_options(options, &resolved));
  OPMINT_TRY(choose_isa(setting(resolved.isa, "OPMINT_ISA"), &isa));

  const char *black_list = setting(resolved.black_list, "XPU_BLACK_LIST");
  size_t list_bytes = black_list ? strlen(black_list) + 1 : 0;
  size_t bytes = sizeof(opmint_context) + opmint_op_count * sizeof(opmint_op_counters);
  opmint_context *created = opmint_allocate_with(&resolved, bytes + list_bytes);
  if (!created) return OPMINT_OUT_OF_MEMORY;
  memset(created, 0, bytes);
  created->options = resolved;
  created->options.isa = created->options.trace = NULL;
  created->options.black_list =
      black_list ? memcpy((char *)created + bytes, black_list, list_bytes) : NULL;
  created->isa = isa;
  opmint_record_process();

  const char *trace = setting(resolved.trace, "OPMINT_TRACE");
  created->allows_fast_path = !trace && !resolved.force_composite;
  opmint_status status = trace ? start_trace(created, trace) : OPMINT_OK;
  if (status == OPMINT_OK) {
    *context = created;
  } else {
    opmint_context_destroy(created);
  }
  return status;
}

void opmint_context_destroy(opmint_context *context) {
  if (!context) return;
  opmint_context_link *link = context->link;
  if (link) {
    link->context = NULL;
    opmint_release_link(link);
  }
  if (context->hooks) context->hooks->detach(context);
  for (int i = 0; i < OPMINT_POOLED_SLABS; i++) opmint_release(context, context->slabs[i]);
  opmint_release(context, context);
}

opmint_status opmint_context_set_threads(opmint_context *context, int32_t threads) {
  if (!context) return opmint_refuse("context is NULL");
  OPMINT_TRY(choose_threads(&threads));
  context->options.threads = threads;
  return OPMINT_OK;
}

opmint_status opmint_context_set_fallback(opmint_context *context, opmint_fallback_policy policy) {
  if (!context) return opmint_refuse("context is NULL");
  OPMINT_TRY(choose_fallback(&policy));
  context->options.fallback = policy;
  return OPMINT_OK;
}
