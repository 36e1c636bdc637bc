// The cases of a backend's memory functions.
#ifndef OPMINT_CLI_CASES_MEMORY_H
#define OPMINT_CLI_CASES_MEMORY_H

#include <opmint/backend.h>

#include "cli/calls/memory_line.h"

// No case fills more than `max_bytes`, except the smallest ones.
void append_memory_cases(memory_function function, const opmint_device_info *device,
                         int64_t max_bytes, json_t *lines);

#endif
