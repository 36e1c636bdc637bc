#include "cli/cases/memory.h"

enum { ALWAYS_FILLED = 1 << 17 };

// Sizes and offsets that are aligned, and that are not, and that need more than 16 and 24 bits.
static const struct {
  int64_t bytes, from_offset, to_offset;
} ranges[] = {
    {1, 0, 0},
    {64, 0, 0},
    {64, 256, 128},
    {7, 3, 5},
    {4099, 0, 0},
    {4096, 8192, 4096},
    {4099, 1, 4102},
    {65539, 16, 2},
    {12, 65540, 65544},
    {(1 << 20) + 3, 4, 8},
    {(1 << 24) + 5, 0, 64},
    {12, (1 << 24) + 4, (1 << 24) + 8},
};

static void append(json_t *lines, memory_line line) {
  json_array_append_new(lines, memory_line_to_json(line));
}

static void append_range(memory_line line, json_t *lines) {
  const bool uses_offsets = line.function <= MEMORY_COPY;
  if (!uses_offsets && (line.from_offset > line.bytes || line.bytes > 1 << 21)) return;
  if (!uses_offsets) line.from_offset = line.to_offset = 0;
  append(lines, line);
  if (line.function != MEMORY_COPY || line.bytes > ALWAYS_FILLED) return;
  line.same_buffer = true;
  line.to_offset += line.from_offset + line.bytes;
  append(lines, line);
}

void append_memory_cases(memory_function function, const opmint_device_info *device,
                         int64_t max_bytes, json_t *lines) {
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
    const memory_line line = {function, ranges[i].bytes, ranges[i].from_offset, ranges[i].to_offset,
                              false};
    const int64_t filled = line.bytes + line.to_offset;
    if (filled <= ALWAYS_FILLED || filled <= max_bytes) append_range(line, lines);
  }
  // These touch a few bytes at most. The first is more than any device has, but small in 32 bits.
  if (function == MEMORY_ALLOCATE) {
    append(lines, (memory_line){.function = function, .bytes = (INT64_C(1) << 49) + 4096});
    if (device->memory_bytes >= INT64_C(1) << 34)
      append(lines, (memory_line){.function = function, .bytes = (INT64_C(1) << 32) + 65536});
  }
  if (function == MEMORY_RELEASE) {
    const int64_t share = device->memory_bytes < INT64_C(1) << 50 ? device->memory_bytes / 16 : 0;
    append(lines, (memory_line){.function = function, .bytes = share > 1 << 26 ? share : 1 << 26});
  }
}
