// Attaching and detaching backends.
#include "runtime/device/backends.h"

#include <dlfcn.h>
#include <string.h>

#include "runtime/extension.h"
#include "runtime/hooks.h"

// Version 1's struct. Later fields are optional, and read as zero where a backend lacks them.
static const size_t least_size = offsetof(opmint_backend, synchronize) + sizeof(void (*)(void));

static bool is_word(const char *text) {
  return text && *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

static opmint_status check_generation(const opmint_backend *backend, size_t index) {
  const opmint_generation *generation = &backend->generations[index];
  const char *name = generation->name ? generation->name : "";
  size_t prefix = strlen(backend->name);
  if (strncmp(name, backend->name, prefix) != 0 || name[prefix] != ':' ||
      !is_word(name + prefix + 1)) {
    return opmint_refuse("the generation '%s' must be named %s:WORD", name, backend->name);
  }
  for (size_t i = 0; i < index; i++) {
    if (strcmp(backend->generations[i].name, name) == 0) {
      return opmint_refuse("the generation %s stands twice", name);
    }
  }
  for (size_t i = 0; i < generation->op_count; i++) {
    const opmint_listed_op *row = generation->ops ? &generation->ops[i] : NULL;
    if (!row || !row->op) return opmint_refuse("row %zu of %s names no op", i, name);
  }
  return OPMINT_OK;
}

static opmint_status check_backend(const opmint_context *context, const opmint_backend *backend) {
  if (backend->version != OPMINT_BACKEND_VERSION) {
    return opmint_refuse("the backend is built for interface version %d, but this library has %d",
                         backend->version, OPMINT_BACKEND_VERSION);
  }
  if (backend->struct_size < least_size) {
    return opmint_refuse("the backend's struct_size must be sizeof(opmint_backend)");
  }
  if (!is_word(backend->name) || strcmp(backend->name, "cpu") == 0) {
    return opmint_refuse("a backend's name must be a lower-case word other than cpu");
  }
  if (!backend->open || !backend->close || !backend->allocate || !backend->release ||
      !backend->write || !backend->read || !backend->copy || !backend->launch ||
      !backend->synchronize) {
    return opmint_refuse("the backend %s lacks a function; only detach is optional", backend->name);
  }
  if (!backend->generations && backend->generation_count) {
    return opmint_refuse("the generations of the backend %s are NULL", backend->name);
  }
  for (const opmint_attachment *other = context->backends; other; other = other->next) {
    if (strcmp(other->backend.name, backend->name) == 0) {
      return opmint_refuse("a backend named %s is attached already", backend->name);
    }
  }
  for (size_t i = 0; i < backend->generation_count; i++) OPMINT_TRY(check_generation(backend, i));
  return OPMINT_OK;
}

static opmint_status reserve_listings(const opmint_context *context, opmint_attachment *attachment,
                                      size_t op_count) {
  size_t count = op_count * attachment->backend.generation_count;
  if (count <= attachment->listing_count) return OPMINT_OK;
  opmint_listing *listings = opmint_allocate(context, count * sizeof *listings);
  if (!listings) return OPMINT_OUT_OF_MEMORY;
  memset(listings, 0, count * sizeof *listings);
  for (size_t i = 0; i < attachment->listing_count; i++) listings[i] = attachment->listings[i];
  opmint_release(context, attachment->listings);
  attachment->listings = listings;
  attachment->listing_count = count;
  return OPMINT_OK;
}

opmint_status opmint_reserve_listings(opmint_context *context, size_t op_count) {
  for (opmint_attachment *at = context->backends; at; at = at->next) {
    OPMINT_TRY(reserve_listings(context, at, op_count));
  }
  return OPMINT_OK;
}

opmint_status opmint_attach(opmint_context *context, const opmint_backend *backend, void *library,
                            bool is_xpu) {
  if (!context || !backend) return opmint_refuse("%s is NULL", context ? "the backend" : "context");
  OPMINT_TRY(check_backend(context, backend));
  opmint_attachment *attachment = opmint_allocate(context, sizeof *attachment);
  if (!attachment) return OPMINT_OUT_OF_MEMORY;
  memset(attachment, 0, sizeof *attachment);
  memcpy(&attachment->backend, backend,
         backend->struct_size < sizeof *backend ? backend->struct_size : sizeof *backend);
  if (reserve_listings(context, attachment, opmint_numbered_ops(context)) != OPMINT_OK) {
    opmint_release(context, attachment);
    return OPMINT_OUT_OF_MEMORY;
  }
  attachment->library = library;
  attachment->is_xpu = is_xpu;
  pthread_mutexattr_t recursive;
  pthread_mutexattr_init(&recursive);
  pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
  for (int i = 0; i < OPMINT_MAX_ORDINALS; i++) {
    pthread_mutex_init(&attachment->queues[i].lock, &recursive);
  }
  pthread_mutexattr_destroy(&recursive);
  opmint_attachment **last = &context->backends;
  while (*last) last = &(*last)->next;
  *last = attachment;
  context->hooks = &opmint_all_hooks;
  opmint_fill_listings(context);
  return OPMINT_OK;
}

opmint_status opmint_attach_backend(opmint_context *context, const opmint_backend *backend) {
  return opmint_attach(context, backend, NULL, false);
}

opmint_status opmint_attach_xpu_backend(opmint_context *context, const opmint_backend *backend) {
  return opmint_attach(context, backend, NULL, true);
}

void opmint_detach_backends(opmint_context *context) {
  while (context->backends) {
    opmint_attachment *attachment = context->backends;
    context->backends = attachment->next;
    for (int i = 0; i < OPMINT_MAX_ORDINALS; i++) {
      if (attachment->queues[i].open) attachment->backend.close(attachment->queues[i].device);
      pthread_mutex_destroy(&attachment->queues[i].lock);
    }
    if (attachment->backend.detach) attachment->backend.detach(attachment->backend.state);
    if (attachment->library) dlclose(attachment->library);
    opmint_release(context, attachment->listings);
    opmint_release(context, attachment);
  }
}
