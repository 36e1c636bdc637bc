// A line of a calls file that checks one of a backend's memory functions, and calls no op.
#ifndef OPMINT_CLI_CALLS_MEMORY_LINE_H
#define OPMINT_CLI_CALLS_MEMORY_LINE_H

#include <jansson.h>

#include "cli/common/error.h"

typedef enum memory_function {
  MEMORY_WRITE,
  MEMORY_READ,
  MEMORY_COPY,
  MEMORY_ALLOCATE,
  MEMORY_RELEASE,
  MEMORY_FUNCTION_COUNT
} memory_function;

extern const char *const memory_function_names[MEMORY_FUNCTION_COUNT];

typedef struct memory_line {
  memory_function function;
  int64_t bytes;
  int64_t from_offset, to_offset;
  bool same_buffer;  // for a copy
} memory_line;

static inline bool is_memory_line(const json_t *line) { return json_object_get(line, "memory"); }

bool parse_memory_line(json_t *line, memory_line *parsed, error_message *error);
json_t *memory_line_to_json(memory_line line);

#endif
