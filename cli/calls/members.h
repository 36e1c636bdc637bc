// The members of an object in a calls file.
#ifndef OPMINT_CLI_CALLS_MEMBERS_H
#define OPMINT_CLI_CALLS_MEMBERS_H

#include <jansson.h>
#include <string.h>

#include "cli/common/error.h"

// `known` ends with NULL.
static inline bool check_keys(json_t *object, const char *name, const char *const *known,
                              error_message *error) {
  if (!json_is_object(object)) return FAIL(error, "%s must be a JSON object", name);
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(object, key, value) {
    const char *const *match = known;
    while (*match && strcmp(*match, key) != 0) match++;
    if (!*match) return FAIL(error, "%s has the unknown key '%.80s'", name, key);
  }
  return true;
}

// A member, where null is the same as leaving it out.
static inline json_t *member(const json_t *object, const char *key) {
  json_t *value = json_object_get(object, key);
  return json_is_null(value) ? NULL : value;
}

#endif
