// What a backend declares besides its kernels, and what in its declarations has no effect.
#ifndef OPMINT_CLI_REPORT_DECLARATIONS_H
#define OPMINT_CLI_REPORT_DECLARATIONS_H

#include "cli/run/runner.h"

// Each of these returns a new array.

// A row for each part of the op list, or of the stated accuracy, that is ignored, with the reason.
json_t *ignored_rows(const test_runner *runner);

// A row for each statement of accuracy that is about this device, its hardware's own included.
json_t *accuracy_rows(const test_runner *runner);

// A sentence for each plug-in that would not load in a program with a static opmint.
json_t *import_warnings(const runner_options *options);

// Adds what one call has shown to the row of the statement that applied to it.
void note_accuracy(json_t *rows, const test_result *result);

#endif
