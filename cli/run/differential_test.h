// The differential test of one call: it runs on the chosen device and on the baseline CPU path, and
// the results must agree with each other, with the independent reference if it has one, and with
// what its line expects.
#ifndef OPMINT_CLI_RUN_DIFFERENTIAL_TEST_H
#define OPMINT_CLI_RUN_DIFFERENTIAL_TEST_H

#include "cli/calls/parser.h"
#include "cli/common/error.h"
#include "cli/reference/reference.h"
#include "cli/run/timing.h"

typedef struct test_setup {
  opmint_context *context;
  opmint_context *baseline;  // the plainest path: one thread, no wide vectors, no trace
  opmint_device device;
  const opmint_device_info *device_info;
  bool time;
} test_setup;

// Prints an error, and returns false, if the device is unknown or cannot be opened. NULL is the
// CPU.
bool open_test_setup(opmint_context *context, const char *device, bool time, test_setup *setup);
void close_test_setup(test_setup *setup);

typedef struct test_result {
  bool refused;  // whether or not the line asks for that
  opmint_route route;
  uint64_t fallback_bytes;
  reference_gap gap;  // why nothing but the baseline vouches for some output
  timing timing;      // zero unless it was timed
} test_result;

bool run_differential_test(const test_setup *setup, const parsed_call *call, test_result *result,
                           error_message *error);

#endif
