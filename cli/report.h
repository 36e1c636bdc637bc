// The tally of a replay or a verification, as a table or as JSON.
#ifndef OPMINT_CLI_REPORT_H
#define OPMINT_CLI_REPORT_H

#include "trial.h"

typedef struct report {
  const trial_setup *setup;
  size_t total;  // calls to come, for the progress line; 0 if that is unknown
  size_t done;
  json_t *ops;       // name -> its counts
  json_t *failures;  // of objects
  json_t *timings;   // of objects
  json_t *missing;   // op -> the dtypes, as bits, whose listing would avoid a fallback
  int64_t failed;
  int64_t unknown;
  double weight;  // the calls that ran, each as often as its `count` says
  double native_weight;
} report;

report begin_report(const trial_setup *setup, size_t total);

// Runs a call and counts it. A failure is printed at once, as "where: op: cause".
void run_and_report(report *tally, const call_spec *spec, const char *where);

// Prints the report and releases it.
void end_report(report *tally, bool as_json);

#endif
