#include "lines.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "fault.h"

enum { MAX_LINE = 16 << 20 };

static bool is_beyond_int64(const char *token, size_t length) {
  char *end = NULL;
  errno = 0;
  long long value = strtoll(token, &end, 10);
  return end == token + length && (errno == ERANGE || (value == 0 && *token == '-'));
}

// Jansson's integers are int64, but data is exact to 64 bits with either sign. So those that it
// would refuse, or strip of their sign, are put in quotes. `to` has twice the room of `from`.
static size_t quote_wide_integers(const char *from, size_t length, char *to) {
  size_t written = 0;
  bool in_string = false;
  for (size_t i = 0; i < length;) {
    size_t token = in_string ? 0 : strspn(from + i, "-+0123456789.eE");
    bool quoted = token && is_beyond_int64(from + i, token);
    if (!token) {
      token = in_string && from[i] == '\\' && i + 1 < length ? 2 : 1;
      in_string ^= from[i] == '"';
    }
    if (quoted) to[written++] = '"';
    memcpy(to + written, from + i, token);
    written += token;
    i += token;
    if (quoted) to[written++] = '"';
  }
  return written;
}

// `line` has room for the longest line, and after that for its quoted form.
static bool read_line(FILE *file, char *line, json_t *lines, fault *why) {
  size_t length = 0;
  for (int byte = 0; (byte = getc_unlocked(file)) != EOF && byte != '\n';) {
    if (length == MAX_LINE) return FAIL(why, "the line is longer than %d MiB", MAX_LINE >> 20);
    if (byte == 0) return FAIL(why, "the file has a NUL byte; save it as UTF-8");
    line[length++] = (char)byte;
  }
  if (ferror(file)) return FAIL(why, "%s", strerror(errno));
  line[length] = '\0';
  const char *start = line + (strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
  if (!start[strspn(start, " \t\r")]) return json_array_append_new(lines, json_null()) == 0;
  char *quoted = line + length + 1;
  json_error_t error;
  json_t *value = json_loadb(quoted, quote_wide_integers(start, strlen(start), quoted),
                             JSON_REJECT_DUPLICATES, &error);
  if (!value) return FAIL(why, "invalid JSON: %s; each line must be one object", error.text);
  return json_array_append_new(lines, value) == 0;
}

json_t *read_lines(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) {
    complain("cannot read %s: %s", path, strerror(errno));
    return NULL;
  }
  json_t *lines = json_array();
  char *line = malloc(3 * (size_t)MAX_LINE + 1);
  fault why = {"out of memory"};
  bool ok = line && lines;
  while (ok && !feof(file)) ok = read_line(file, line, lines, &why);
  if (!ok) {
    complain("%s:%zu: %s", path, json_array_size(lines) + 1, why.text);
    json_decref(lines);
  }
  free(line);
  fclose(file);
  return ok ? lines : NULL;
}
