#include "runtime/device/black_list.h"

#include <string.h>

#include "runtime/base/error.h"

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

bool opmint_is_black_listed(const opmint_context *context, const opmint_op *op) {
  opmint_phrase name;
  for (const char *list = context ? context->options.black_list : NULL; next_name(&list, &name);) {
    const opmint_op *named = opmint_find_op(context, name.text);
    if (named && strcmp(opmint_resolve(named)->info.name, op->info.name) == 0) return true;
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
