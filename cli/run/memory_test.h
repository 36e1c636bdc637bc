// The test of one of a backend's memory functions.
#ifndef OPMINT_CLI_RUN_MEMORY_TEST_H
#define OPMINT_CLI_RUN_MEMORY_TEST_H

#include "cli/calls/memory_line.h"
#include "cli/run/setup.h"

bool run_memory_test(const test_setup *setup, memory_line line, test_result *result);

#endif
