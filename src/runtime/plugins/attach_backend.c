#include "runtime/plugins/attach_backend.h"

#include <math.h>
#include <string.h>

#include "runtime/device/op_lists.h"
#include "runtime/plugins/hooks.h"
#include "runtime/registry/attached_ops.h"

// Version 1's struct. Later fields are optional, and read as zero where a backend lacks them.
static const size_t min_struct_size =
    offsetof(opmint_backend, synchronize) + sizeof(void (*)(void));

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
    const opmint_listed_op *listed = generation->ops ? &generation->ops[i] : NULL;
    if (!listed || !listed->op) return opmint_refuse("row %zu of %s names no op", i, name);
  }
  return OPMINT_OK;
}

static opmint_status check_accuracy(const opmint_backend *backend) {
  if (backend->struct_size < offsetof(opmint_backend, accuracy_count) + sizeof(size_t))
    return OPMINT_OK;
  for (size_t i = 0; i < backend->accuracy_count; i++) {
    const opmint_stated_accuracy *stated = backend->accuracy ? &backend->accuracy[i] : NULL;
    if (!stated || !stated->op) return opmint_refuse("accuracy[%zu] names no op", i);
    if (stated->ulps >= 0 && stated->absolute >= 0 && isfinite(stated->ulps + stated->absolute))
      continue;
    return opmint_refuse("the accuracy of %s must be finite, and not negative", stated->op);
  }
  return OPMINT_OK;
}

static opmint_status check_backend(const opmint_context *context, const opmint_backend *backend) {
  if (backend->version != OPMINT_BACKEND_VERSION) {
    return opmint_refuse("the backend is built for interface version %d, but this library has %d",
                         backend->version, OPMINT_BACKEND_VERSION);
  }
  if (backend->struct_size < min_struct_size) {
    return opmint_refuse("the backend's struct_size must be sizeof(opmint_backend)");
  }
  if (backend->struct_size >= offsetof(opmint_backend, op_set) + sizeof backend->op_set &&
      backend->op_set < 0) {
    return opmint_refuse("the backend's op_set is %d, but op sets count from 1", backend->op_set);
  }
  if (!is_word(backend->name) || strcmp(backend->name, "cpu") == 0) {
    return opmint_refuse("a backend's name must be a lower-case word other than cpu");
  }
  if (!backend->open || !backend->close || !backend->allocate || !backend->release ||
      !backend->write || !backend->read || !backend->copy || !backend->launch ||
      !backend->synchronize) {
    return opmint_refuse(
        "the backend %s lacks a function; only detach, locate and supports are optional",
        backend->name);
  }
  if (!backend->generations && backend->generation_count) {
    return opmint_refuse("the generations of the backend %s are NULL", backend->name);
  }
  for (const opmint_attached_backend *other = context->backends; other; other = other->next) {
    if (strcmp(other->backend.name, backend->name) == 0) {
      return opmint_refuse("a backend named %s is attached already", backend->name);
    }
  }
  for (size_t i = 0; i < backend->generation_count; i++) OPMINT_TRY(check_generation(backend, i));
  return check_accuracy(backend);
}

opmint_status opmint_attach(opmint_context *context, const opmint_backend *backend, void *library,
                            bool is_xpu) {
  if (!context || !backend) return opmint_refuse("%s is NULL", context ? "the backend" : "context");
  OPMINT_TRY(check_backend(context, backend));
  opmint_attached_backend *attached = opmint_allocate(context, sizeof *attached);
  if (!attached) return OPMINT_OUT_OF_MEMORY;
  memset(attached, 0, sizeof *attached);
  memcpy(&attached->backend, backend,
         backend->struct_size < sizeof *backend ? backend->struct_size : sizeof *backend);
  if (opmint_reserve_entries(context, attached, opmint_numbered_ops(context)) != OPMINT_OK) {
    opmint_release(context, attached);
    return OPMINT_OUT_OF_MEMORY;
  }
  attached->library = library;
  attached->is_xpu = is_xpu;
  opmint_init_queues(attached);
  opmint_attached_backend **last = &context->backends;
  while (*last) last = &(*last)->next;
  *last = attached;
  context->hooks = &opmint_all_hooks;
  opmint_read_op_lists(context);
  return OPMINT_OK;
}

opmint_status opmint_attach_backend(opmint_context *context, const opmint_backend *backend) {
  return opmint_attach(context, backend, NULL, false);
}

opmint_status opmint_attach_xpu_backend(opmint_context *context, const opmint_backend *backend) {
  return opmint_attach(context, backend, NULL, true);
}
