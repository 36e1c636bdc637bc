#include "cli/common/lookup.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli/common/error.h"
#include "cli/common/registry.h"

typedef struct suggestion {
  const char *typed;
  const char *name;
  size_t distance;
} suggestion;

static bool have_same_digits(const char *a, const char *b) {
  for (;; a++, b++) {
    a += strcspn(a, "0123456789");
    b += strcspn(b, "0123456789");
    if (*a != *b || !*a) return *a == *b;
  }
}

static bool is_letter(char typed, char letter) { return tolower((unsigned char)typed) == letter; }

// Keeps the name that takes the fewest insertions and deletions, if they could be a slip. Another
// first letter or number makes another thing, as in rsqrt and int4, and so does any change to a
// very short name, as in cosh.
static void consider_name(suggestion *best, const char *name) {
  enum { MAX_LENGTH = 80 };
  size_t length = strlen(best->typed);
  if (!name || length > MAX_LENGTH) return;
  if (!is_letter(*best->typed, *name) || !have_same_digits(best->typed, name)) return;
  size_t distances[MAX_LENGTH + 1];
  for (size_t i = 0; i <= length; i++) distances[i] = i;
  for (const char *letter = name; *letter; letter++) {
    size_t diagonal = distances[0]++;
    for (size_t i = 1; i <= length; i++) {
      size_t substitution = diagonal + (is_letter(best->typed[i - 1], *letter) ? 0 : 2);
      size_t insertion_or_deletion =
          (distances[i] < distances[i - 1] ? distances[i] : distances[i - 1]) + 1;
      diagonal = distances[i];
      distances[i] = substitution < insertion_or_deletion ? substitution : insertion_or_deletion;
    }
  }
  size_t limit = length < 4 || strlen(name) < 4 ? 0 : length == 4 ? 1 : 2;
  if (distances[length] <= limit && (!best->name || distances[length] < best->distance)) {
    *best = (suggestion){best->typed, name, distances[length]};
  }
}

static bool print_unknown_name(const char *what, suggestion best, const char *choices) {
  if (best.name) {
    print_error("unknown %s '%s'; did you mean '%s'? (%s)", what, best.typed, best.name, choices);
  } else {
    print_error("unknown %s '%s'; %s", what, best.typed, choices);
  }
  return false;
}

static suggestion nearest_op(const opmint_context *context, const char *name) {
  suggestion best = {name, NULL, 0};
  const opmint_op_info *info = NULL;
  for (size_t i = 0; (info = opmint_describe_op(opmint_op_at(context, i))); i++) {
    consider_name(&best, info->name);
    consider_name(&best, info->legacy_name);
  }
  return best;
}

bool lookup_op(const opmint_context *context, const char *name, const opmint_op **op) {
  *op = opmint_find_op(context, name);
  return *op || print_unknown_name("op", nearest_op(context, name), "`opmint ops` lists them");
}

const char *guess_op(const opmint_context *context, const char *name) {
  const char *guess = nearest_op(context, name).name;
  const opmint_op_info *info = NULL;
  for (size_t i = 0; !guess && (info = opmint_describe_op(opmint_op_at(context, i))); i++) {
    if (strlen(name) > 2 && strncasecmp(info->name, name, strlen(name)) == 0) guess = info->name;
  }
  return guess;
}

bool lookup_dtype(const char *name, opmint_dtype *dtype) {
  *dtype = opmint_find_dtype(name);
  if (*dtype) return true;
  suggestion best = {name, NULL, 0};
  char choices[512] = "the choices are";
  for (opmint_dtype known = 1; opmint_describe_dtype(known); known++) {
    consider_name(&best, dtype_name(known));
    size_t used = strlen(choices);
    (void)snprintf(choices + used, sizeof choices - used, "%s %s", known > 1 ? "," : "",
                   dtype_name(known));
  }
  return print_unknown_name("dtype", best, choices);
}

bool lookup_device(const opmint_context *context, const char *name, opmint_device *device) {
  if (opmint_find_device(context, name ? name : "cpu", device) == OPMINT_OK) return true;
  print_error("%s", opmint_last_error());
  return false;
}
