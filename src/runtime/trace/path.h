// The file that a trace's path names in this process.
#ifndef OPMINT_RUNTIME_TRACE_PATH_H
#define OPMINT_RUNTIME_TRACE_PATH_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Writes `pattern` with the process's ID for each %p. False if that takes more than `size` bytes.
static inline bool opmint_expand_trace_path(const char *pattern, char *path, size_t size) {
  for (const char *mark = NULL; (mark = strstr(pattern, "%p")); pattern = mark + 2) {
    int length = snprintf(path, size, "%.*s%ld", (int)(mark - pattern), pattern, (long)getpid());
    if (length < 0 || (size_t)length >= size) return false;
    path += length;
    size -= (size_t)length;
  }
  return (size_t)snprintf(path, size, "%s", pattern) < size;
}

#endif
