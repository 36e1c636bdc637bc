// The differential test of one call: it runs on the chosen device and on the baseline CPU path, and
// the results must agree with each other, with the independent reference if it has one, and with
// what its line expects.
#ifndef OPMINT_CLI_RUN_DIFFERENTIAL_TEST_H
#define OPMINT_CLI_RUN_DIFFERENTIAL_TEST_H

#include "cli/calls/parser.h"
#include "cli/run/setup.h"

bool run_differential_test(const test_setup *setup, const parsed_call *call, test_result *result);

#endif
