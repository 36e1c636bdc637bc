// Writing a file so that it is either whole or as it was.
#ifndef OPMINT_CLI_COMMON_FILES_H
#define OPMINT_CLI_COMMON_FILES_H

#include <stdbool.h>
#include <stdio.h>

typedef void (*file_writer)(FILE *file, const void *content);

// Prints an error, and returns false, if it cannot.
bool replace_file(const char *path, file_writer write, const void *content);

// Whether both paths lead to one regular file, or will once it is created.
bool is_same_file(const char *a, const char *b);

// Whether the file is this program, or a shared object that it has loaded.
bool is_loaded_code(const char *path);

#endif
