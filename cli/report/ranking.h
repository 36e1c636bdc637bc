// Which entries of an op list would keep the most on the device.
#ifndef OPMINT_CLI_REPORT_RANKING_H
#define OPMINT_CLI_REPORT_RANKING_H

#include <jansson.h>

#include "cli/run/runner.h"

// Calls, each as often as its `count` says, and the bytes that their fallbacks move.
typedef struct call_volume {
  double calls, bytes;
} call_volume;

// Adds to `wants`, an array, some calls that would be native if `op` were listed for `missing` too.
void note_want(json_t *wants, const test_runner *runner, const opmint_op *op,
               opmint_dtype_set missing, call_volume volume);

typedef struct ranking_basis {
  bool by_bytes;
  call_volume total;
  double calls_on_device;
} ranking_basis;

// A new array with a row for each op and dtype, best first. It empties `wants`.
json_t *rank_wants(json_t *wants, ranking_basis basis);

// A new object that maps each op of the rows to all the dtypes that its entry would then have.
json_t *completed_entries(const json_t *rows, const test_runner *runner);

// Those entries, as lines of the op list.
void write_entries(FILE *file, json_t *entries, const char *device);

#endif
