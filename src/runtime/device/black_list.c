#include "runtime/device/black_list.h"

#include <string.h>

#include "runtime/base/error.h"
#include "runtime/registry/lookup.h"

// Moves `*list` past its next name; false at the end.
static bool next_name(const char **list, opmint_phrase *name) {
  static const char separators[] = ", \t\r\n";
  if (!*list) return false;
  *list += strspn(*list, separators);
  size_t length = strcspn(*list, separators);
  size_t kept = length < sizeof name->text ? length : sizeof name->text - 1;
  memcpy(name->text, *list, kept);
  name->text[kept] = '\0';
  *list += length;
  return length > 0;
}

static bool does_work_of(const opmint_context *context, const opmint_op *named,
                         const opmint_op *op) {
  if (!named) return false;
  named = opmint_resolve(opmint_effective_op(context, named));
  return opmint_effective_op(context, named) == opmint_effective_op(context, op);
}

// A name covers the built-in op that has it too, or nothing could keep that one off a device.
bool opmint_is_black_listed(const opmint_context *context, const opmint_op *op) {
  opmint_phrase name;
  for (const char *list = context ? context->options.black_list : NULL; next_name(&list, &name);) {
    if (does_work_of(context, opmint_find_op(context, name.text), op) ||
        does_work_of(context, opmint_find_op(NULL, name.text), op)) {
      return true;
    }
  }
  return false;
}

void opmint_check_black_list(const opmint_context *context) {
  opmint_phrase name;
  for (const char *list = context->options.black_list; next_name(&list, &name);) {
    if (!context->options.log || opmint_find_op(context, name.text)) continue;
    char line[sizeof name + 64];
    opmint_append(&(opmint_text){line, sizeof line, 0}, "XPU_BLACK_LIST names '%s', which is no op",
                  name.text);
    context->options.log(context->options.user, line);
  }
}
