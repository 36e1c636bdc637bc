// The file of a trace, which several processes may write at once.
#ifndef OPMINT_RUNTIME_TRACE_FILE_H
#define OPMINT_RUNTIME_TRACE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

// Each of these sets errno if it fails.

// A descriptor, or -1. With `starts_afresh`, the file is emptied unless some process has it open.
int opmint_open_trace_file(const char *path, bool starts_afresh);

// Where the line now stands in the file, or -1. No part of a line is ever left behind.
off_t opmint_append_trace_line(int file, const char *line, size_t length);

// Only for what this process has appended.
bool opmint_overwrite_trace(int file, const char *text, size_t length, off_t position);

#endif
