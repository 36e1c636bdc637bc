#include "runtime/base/error.h"

#include <string.h>

static _Thread_local char last_error[OPMINT_ERROR_SIZE];

const char *opmint_last_error(void) { return last_error; }

const char *opmint_version(void) { return OPMINT_VERSION; }

opmint_text opmint_begin_error(void) {
  last_error[0] = '\0';
  return (opmint_text){last_error, sizeof last_error, 0};
}

void opmint_set_error(const char *format, ...) {
  opmint_text text = opmint_begin_error();
  va_list values;
  va_start(values, format);
  opmint_append_list(&text, format, values);
  va_end(values);
}

void opmint_prefix_error(const char *format, ...) {
  char cause[sizeof last_error];
  memcpy(cause, last_error, sizeof cause);
  opmint_text text = opmint_begin_error();
  va_list values;
  va_start(values, format);
  opmint_append_list(&text, format, values);
  va_end(values);
  opmint_append(&text, ": %s", cause);
}
