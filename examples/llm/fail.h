// The program cannot go on after any error, so each one prints its cause and exits.
#ifndef LLM_FAIL_H
#define LLM_FAIL_H

#include <opmint/opmint.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((format(printf, 1, 2))) static inline _Noreturn void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("opmint-llm: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  exit(1);
}

static inline void check(opmint_status status) {
  if (status != OPMINT_OK) fail("%s", opmint_last_error());
}

static inline void *allocate(size_t count, size_t size) {
  void *memory = calloc(count ? count : 1, size);
  if (!memory) fail("out of memory for %zu items of %zu bytes", count, size);
  return memory;
}

#endif
