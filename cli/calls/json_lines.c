#include "cli/calls/json_lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/calls/numbers.h"

enum { MAX_LINE = 16 << 20 };

static bool is_beyond_jansson(const char *token, size_t length) {
  char *end = NULL;
  errno = 0;
  long long value = strtoll(token, &end, 10);
  if (end != token + length) return needs_exact_reading(token, length);
  return errno == ERANGE || (value == 0 && *token == '-');
}

// The length of the word for a number that is not finite, as Python's json module writes it, or 0.
static size_t non_finite_length(const char *text) {
  static const char *const words[] = {"NaN", "Infinity", "-Infinity"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    if (strncmp(text, words[i], strlen(words[i])) == 0) return strlen(words[i]);
  }
  return 0;
}

// Jansson's integers are int64, but data is exact to 64 bits with either sign. So the numbers that
// it would refuse, round, or strip of their sign, are put in quotes. `to` has twice the room of
// `from`.
static size_t quote_wide_numbers(const char *from, size_t length, char *to) {
  size_t written = 0;
  bool in_string = false;
  for (size_t i = 0; i < length;) {
    size_t word = in_string ? 0 : non_finite_length(from + i);
    size_t token = in_string || word ? word : strspn(from + i, "-+0123456789.eE");
    bool quoted = word || (token && is_beyond_jansson(from + i, token));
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

typedef struct line_buffer {
  char *text;  // room for a line of `capacity` bytes, and after it for its quoted form
  size_t capacity;
} line_buffer;

static bool grow(line_buffer *line, error_message *error) {
  if (line->capacity == MAX_LINE)
    return FAIL(error, "the line is longer than %d MiB", MAX_LINE >> 20);
  line->capacity = line->capacity ? 2 * line->capacity : 4096;
  char *text = realloc(line->text, 3 * line->capacity + 1);
  if (text) line->text = text;
  return text || FAIL(error, "out of memory");
}

static bool read_line(FILE *file, line_buffer *line, json_t *lines, error_message *error) {
  size_t length = 0;
  for (int byte = 0; (byte = getc_unlocked(file)) != EOF && byte != '\n';) {
    if (byte == 0) return FAIL(error, "the file has a NUL byte; save it as UTF-8");
    if (length == line->capacity && !grow(line, error)) return false;
    line->text[length++] = (char)byte;
  }
  if (ferror(file)) return FAIL(error, "%s", strerror(errno));
  line->text[length] = '\0';
  const char *start = line->text + (strncmp(line->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
  if (!start[strspn(start, " \t\r")]) return json_array_append_new(lines, json_null()) == 0;
  char *quoted = line->text + length + 1;
  json_error_t syntax_error;
  json_t *value = json_loadb(quoted, quote_wide_numbers(start, strlen(start), quoted),
                             JSON_REJECT_DUPLICATES, &syntax_error);
  const char *carriage_return = strchr(start, '\r');
  if (!value && carriage_return && carriage_return[strspn(carriage_return, "\r")])
    return FAIL(error, "the lines end in CR alone; save the file with LF or CRLF");
  if (!value)
    return FAIL(error, "invalid JSON: %s; each line must be one object", syntax_error.text);
  return json_array_append_new(lines, value) == 0;
}

bool read_json_lines(FILE *file, json_t *lines, error_message *error) {
  line_buffer line = {NULL, 0};
  bool ok = grow(&line, error);
  while (ok && !feof(file)) ok = read_line(file, &line, lines, error);
  free(line.text);
  return ok;
}
