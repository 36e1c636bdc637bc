// The results of a replay or a verification, as a table or as JSON.
#ifndef OPMINT_CLI_REPORT_REPORT_H
#define OPMINT_CLI_REPORT_REPORT_H

#include <jansson.h>

#include "cli/calls/parser.h"
#include "cli/run/differential_test.h"

typedef struct test_report {
  const test_setup *setup;
  size_t total;  // calls to come, for the progress line; 0 if that is unknown
  size_t done;
  json_t *ops;       // name -> its counts
  json_t *failures;  // of objects
  json_t *timings;   // of objects
  json_t *missing;   // op -> the dtypes, as bits, whose listing would avoid a fallback
  json_t *gaps;      // as note_reference_gap() says
  int64_t failed;
  int64_t unknown;
  double weighted_calls;  // the calls that ran, each as often as its `count` says
  double weighted_native_calls;
} test_report;

test_report begin_report(const test_setup *setup, size_t total);

// Runs a call and counts it. A failure is printed at once, as "location: op: cause".
void run_and_report(test_report *report, const parsed_call *call, const char *location);

// Prints the report and releases it.
void end_report(test_report *report, bool as_json);

#endif
