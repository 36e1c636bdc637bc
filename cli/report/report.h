// The results of a replay or a verification, as text, as JSON and as a page.
#ifndef OPMINT_CLI_REPORT_REPORT_H
#define OPMINT_CLI_REPORT_REPORT_H

#include "cli/report/departures.h"

typedef struct report_options {
  bool json;
  const char *html;  // the page's path, or NULL
  bool ranks_by_bytes;
} report_options;

typedef struct test_report {
  test_runner *runner;
  const char *workload;  // the calls file, or NULL if the cases are made up
  size_t total;          // lines to come, for the progress line; 0 if that is unknown
  int64_t passed, failed, unknown;
  json_t *ops;       // name -> its counts
  json_t *memory;    // a memory function's name -> how many of its checks passed and failed
  json_t *failures;  // of objects, as are the next three
  json_t *timings;
  json_t *accuracy;
  json_t *skipped;
  json_t *gaps;  // as note_reference_gap() says
  departures departures;
  // Of the valid calls that have something to do, each as often as its `count` says.
  call_volume volume;
  double native_calls, calls_on_device, unknown_calls;
} test_report;

test_report begin_report(test_runner *runner, const char *workload, size_t total);

// On a terminal, shows what is about to run. NULL clears that.
void show_progress(const test_report *report, const char *subject);

// Each counts one line. A failure must be recorded as well.
void record_call(test_report *report, const parsed_call *call, const test_result *result);
void record_unknown_op(test_report *report, const parsed_call *call);
void record_memory_check(test_report *report, const char *function, const test_result *result);

// Keeps it for the report and, if `is_shown`, prints it at once. `location` is a place in a file,
// or the line itself.
void record_failure(test_report *report, const char *location, const char *subject,
                    const test_result *result, bool is_shown);

void record_skipped(test_report *report, const char *subject, opmint_dtype dtype, int64_t cases,
                    const char *reason);

// Closes the runner, prints the report, and releases it. False if the page cannot be written.
bool end_report(test_report *report, const report_options *options);

#endif
