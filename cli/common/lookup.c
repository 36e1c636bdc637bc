#include "cli/common/lookup.h"

#include <string.h>

#include "cli/common/error.h"
#include "cli/common/registry.h"

typedef struct suggestion {
  const char *typed;
  const char *name;
  size_t distance;
} suggestion;

// Keeps the name with the least edit distance, if that is under half of what was typed.
static void consider_name(suggestion *best, const char *name) {
  enum { MAX_LENGTH = 80 };
  size_t length = strlen(best->typed);
  if (!name || length > MAX_LENGTH) return;
  size_t distances[MAX_LENGTH + 1];
  for (size_t i = 0; i <= length; i++) distances[i] = i;
  for (const char *letter = name; *letter; letter++) {
    size_t diagonal = distances[0]++;
    for (size_t i = 1; i <= length; i++) {
      size_t substitution = diagonal + (best->typed[i - 1] != *letter);
      size_t insertion_or_deletion =
          (distances[i] < distances[i - 1] ? distances[i] : distances[i - 1]) + 1;
      diagonal = distances[i];
      distances[i] = substitution < insertion_or_deletion ? substitution : insertion_or_deletion;
    }
  }
  if (distances[length] <= (length + 1) / 2 &&
      (!best->name || distances[length] < best->distance)) {
    *best = (suggestion){best->typed, name, distances[length]};
  }
}

static bool print_unknown_name(const char *what, suggestion best) {
  if (best.name) {
    print_error("unknown %s '%s'; did you mean '%s'?", what, best.typed, best.name);
  } else {
    print_error("unknown %s '%s'; `opmint ops` lists them", what, best.typed);
  }
  return false;
}

bool lookup_op(const opmint_context *context, const char *name, const opmint_op **op) {
  *op = opmint_find_op(context, name);
  if (*op) return true;
  suggestion best = {name, NULL, 0};
  const opmint_op_info *info = NULL;
  for (size_t i = 0; (info = opmint_describe_op(opmint_op_at(context, i))); i++) {
    consider_name(&best, info->name);
    consider_name(&best, info->legacy_name);
  }
  return print_unknown_name("op", best);
}

bool lookup_dtype(const char *name, opmint_dtype *dtype) {
  *dtype = opmint_find_dtype(name);
  if (*dtype) return true;
  suggestion best = {name, NULL, 0};
  for (opmint_dtype known = 1; opmint_describe_dtype(known); known++)
    consider_name(&best, dtype_name(known));
  return print_unknown_name("dtype", best);
}

bool lookup_device(const opmint_context *context, const char *name, opmint_device *device) {
  if (opmint_find_device(context, name ? name : "cpu", device) == OPMINT_OK) return true;
  print_error("%s", opmint_last_error());
  return false;
}
