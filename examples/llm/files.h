// Maps the files of a model's folder into memory.
#ifndef LLM_FILES_H
#define LLM_FILES_H

#include <jansson.h>
#include <stdbool.h>

typedef struct mapped_file {
  char *bytes;  // read-only
  size_t size;
} mapped_file;

bool file_exists(const char *folder, const char *name);
mapped_file file_map(const char *folder, const char *name);
void file_unmap(mapped_file file);

// Both need a JSON object, and name the file if it is anything else.
json_t *parse_object(const char *text, size_t size, const char *name);
json_t *read_object(const char *folder, const char *name);

#endif
