// Why calls did not run natively on a device.
#ifndef OPMINT_CLI_REPORT_DEPARTURES_H
#define OPMINT_CLI_REPORT_DEPARTURES_H

#include "cli/calls/parser.h"
#include "cli/report/ranking.h"

// Each is an array. The last two have a row for each op, dtype and reason.
typedef struct departures {
  json_t *wants;      // an entry in the op list would help; see note_want()
  json_t *declined;   // by the backend
  json_t *obstacles;  // anything else
} departures;

// Notes a call that has elements to write, if it was declined, left the device, or was refused.
void note_departure(departures *noted, const test_runner *runner, const parsed_call *call,
                    const test_result *result);

// Puts the rows in the order of their bytes.
void sort_departures(departures *noted);

#endif
