#include "cli/common/error.h"

#include <stdarg.h>

int print_error(const char *format, ...) {
  va_list values;
  va_start(values, format);
  fflush(stdout);
  fputs("opmint: ", stderr);
  vfprintf(stderr, format, values);
  fputc('\n', stderr);
  va_end(values);
  return EXIT_USAGE;
}
