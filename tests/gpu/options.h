// The command line of the check.
#ifndef OPMINT_TESTS_GPU_OPTIONS_H
#define OPMINT_TESTS_GPU_OPTIONS_H

#include <stdbool.h>

#include "cli/common/error.h"

enum { EXIT_NO_DEVICE = EXIT_USAGE + 1, MAX_JOBS = 64 };

typedef struct check_options {
  bool allows_cpu;
  int jobs;
  int seconds;    // for the whole check
  int mebibytes;  // of the widest tensor in a timed call
  char **ops;     // ends with NULL; empty for every op
} check_options;

// Exits on a bad option, and after --help.
check_options parse_options(int argc, char **argv);

#endif
