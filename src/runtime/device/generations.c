// Listing generations, and finding a device by its name.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "runtime/base/error.h"
#include "runtime/device/backends.h"
#include "runtime/registry/op.h"

static bool is_built_in(const opmint_generation *generation) {
  for (size_t i = 0; i < opmint_generation_count; i++) {
    if (strcmp(opmint_generations[i].name, generation->name) == 0) return true;
  }
  return false;
}

const opmint_generation *opmint_generation_at(const opmint_context *context, size_t index) {
  if (index < opmint_generation_count) return &opmint_generations[index];
  index -= opmint_generation_count;
  for (const opmint_attached_backend *at = context ? context->backends : NULL; at; at = at->next) {
    for (size_t i = 0; i < at->backend.generation_count; i++) {
      const opmint_generation *generation = &at->backend.generations[i];
      if (!is_built_in(generation) && index-- == 0) return generation;
    }
  }
  return NULL;
}

static opmint_status parse_ordinal(const char *name, const char *digits, int32_t *ordinal) {
  char *end = NULL;
  long value = strtol(digits, &end, 10);
  if (*digits < '0' || *digits > '9' || *end || value >= OPMINT_MAX_ORDINALS) {
    return opmint_fail(OPMINT_NOT_FOUND, "the ordinal in '%s' is not a number from 0 to %d", name,
                       OPMINT_MAX_ORDINALS - 1);
  }
  *ordinal = (int32_t)value;
  return OPMINT_OK;
}

opmint_status opmint_find_device(const opmint_context *context, const char *name,
                                 opmint_device *device) {
  if (!name || !device) return opmint_refuse("%s is NULL", name ? "device" : "name");
  if (strcasecmp(name, "cpu") == 0) {
    *device = (opmint_device){0};
    return OPMINT_OK;
  }
  const opmint_generation *generation = NULL;
  for (size_t i = 0; (generation = opmint_generation_at(context, i)); i++) {
    size_t length = strlen(generation->name);
    if (strncasecmp(name, generation->name, length) != 0) continue;
    if (name[length] && name[length] != ':') continue;
    int32_t ordinal = 0;
    if (name[length]) OPMINT_TRY(parse_ordinal(name, name + length + 1, &ordinal));
    *device = (opmint_device){generation, ordinal};
    return OPMINT_OK;
  }
  opmint_text error = opmint_begin_error();
  opmint_append(&error, "unknown device '%s'; the devices are cpu", name);
  for (size_t i = 0; (generation = opmint_generation_at(context, i)); i++) {
    opmint_append(&error, ", %s", generation->name);
  }
  return OPMINT_NOT_FOUND;
}
