// Names from the command line, and the nearest known one where a name is mistyped.
#include <string.h>

#include "command.h"

typedef struct nearest {
  const char *typed;
  const char *name;
  size_t distance;
} nearest;

// Keeps the name with the least edit distance, if that is under half of what was typed.
static void consider(nearest *best, const char *name) {
  enum { LONGEST = 80 };
  size_t length = strlen(best->typed);
  if (!name || length > LONGEST) return;
  size_t row[LONGEST + 1];
  for (size_t i = 0; i <= length; i++) row[i] = i;
  for (const char *letter = name; *letter; letter++) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i <= length; i++) {
      size_t replaced = diagonal + (best->typed[i - 1] != *letter);
      size_t shifted = (row[i] < row[i - 1] ? row[i] : row[i - 1]) + 1;
      diagonal = row[i];
      row[i] = replaced < shifted ? replaced : shifted;
    }
  }
  if (row[length] <= (length + 1) / 2 && (!best->name || row[length] < best->distance)) {
    *best = (nearest){best->typed, name, row[length]};
  }
}

static bool complain_of(const char *what, nearest best) {
  if (best.name) {
    complain("unknown %s '%s'; did you mean '%s'?", what, best.typed, best.name);
  } else {
    complain("unknown %s '%s'; `opmint ops` lists them", what, best.typed);
  }
  return false;
}

bool lookup_op(const opmint_context *context, const char *name, const opmint_op **op) {
  *op = opmint_find_op(context, name);
  if (*op) return true;
  nearest best = {name, NULL, 0};
  const opmint_op_info *info = NULL;
  for (size_t i = 0; (info = opmint_describe_op(opmint_op_at(context, i))); i++) {
    consider(&best, info->name);
    consider(&best, info->legacy_name);
  }
  return complain_of("op", best);
}

bool lookup_dtype(const char *name, opmint_dtype *dtype) {
  *dtype = opmint_find_dtype(name);
  if (*dtype) return true;
  nearest best = {name, NULL, 0};
  for (opmint_dtype each = 1; opmint_describe_dtype(each); each++)
    consider(&best, dtype_name(each));
  return complain_of("dtype", best);
}

bool lookup_device(const opmint_context *context, const char *name, opmint_device *device) {
  if (opmint_find_device(context, name ? name : "cpu", device) == OPMINT_OK) return true;
  complain("%s", opmint_last_error());
  return false;
}
