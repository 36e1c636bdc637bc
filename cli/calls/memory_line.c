#include "cli/calls/memory_line.h"

#include "cli/calls/members.h"
#include "cli/calls/numbers.h"

const char *const memory_function_names[MEMORY_FUNCTION_COUNT] = {"write", "read", "copy",
                                                                  "allocate", "release"};

static bool parse_size(const json_t *line, const char *key, int least, int64_t *size,
                       error_message *error) {
  const json_t *value = member(line, key);
  *size = 0;
  if ((!value || parse_integer(value, size)) && *size >= least && *size <= INT64_C(1) << 50)
    return true;
  return FAIL(error, "%s must be an integer from %d to 2^50", key, least);
}

bool parse_memory_line(json_t *line, memory_line *parsed, error_message *error) {
  static const char *const keys[] = {"memory",      "bytes", "from_offset", "to_offset",
                                     "same_buffer", "why",   NULL};
  if (!check_keys(line, "the line", keys, error)) return false;
  const char *name = json_string_value(member(line, "memory"));
  const json_t *same_buffer = member(line, "same_buffer");
  *parsed = (memory_line){.same_buffer = json_is_true(same_buffer)};
  while (name && parsed->function < MEMORY_FUNCTION_COUNT &&
         strcmp(name, memory_function_names[parsed->function]) != 0) {
    parsed->function++;
  }
  if (!name || parsed->function == MEMORY_FUNCTION_COUNT)
    return FAIL(error, "memory must be write, read, copy, allocate or release");
  if (same_buffer && !json_is_boolean(same_buffer))
    return FAIL(error, "same_buffer must be true or false");
  return parse_size(line, "bytes", 1, &parsed->bytes, error) &&
         parse_size(line, "from_offset", 0, &parsed->from_offset, error) &&
         parse_size(line, "to_offset", 0, &parsed->to_offset, error);
}

json_t *memory_line_to_json(memory_line line) {
  json_t *object = json_pack("{ss sI}", "memory", memory_function_names[line.function], "bytes",
                             (json_int_t)line.bytes);
  if (line.from_offset) json_object_set_new(object, "from_offset", json_integer(line.from_offset));
  if (line.to_offset) json_object_set_new(object, "to_offset", json_integer(line.to_offset));
  if (line.same_buffer) json_object_set_new(object, "same_buffer", json_true());
  return object;
}
