// What the test of a line runs with, and what it finds.
#ifndef OPMINT_CLI_RUN_SETUP_H
#define OPMINT_CLI_RUN_SETUP_H

#include "cli/common/error.h"
#include "cli/reference/reference.h"
#include "cli/run/timing.h"

typedef struct test_setup {
  opmint_context *context;
  opmint_context *baseline;  // the plainest path: one thread, no wide vectors, no trace
  opmint_device device;
  const opmint_device_info *device_info;
  bool time;
  // If set, it is told what the code under test is about to do, and to how many elements. NULL
  // stands for work of the command's own.
  void (*announce)(const char *activity, double elements);
} test_setup;

static inline void announce(const test_setup *setup, const char *activity, double elements) {
  if (setup->announce) setup->announce(activity, elements);
}

bool open_test_setup(opmint_context *context, opmint_device device, bool time, test_setup *setup,
                     error_message *error);
void close_test_setup(test_setup *setup);

typedef enum failure_kind {
  FAILURE_NONE,
  FAILURE_LINE,           // it cannot be run, on any device
  FAILURE_STATUS,         // a function gave an error
  FAILURE_NO_MEMORY,      // on the host or on the device
  FAILURE_NOT_REFUSED,    // though the line expects that
  FAILURE_VALUES,         // of an output
  FAILURE_STRAY_WRITE,    // outside an output's elements
  FAILURE_CHANGED_INPUT,  // or the bytes around it
  FAILURE_CRASH,
  FAILURE_HANG,
  FAILURE_KIND_COUNT
} failure_kind;

// It has no pointers, since it passes from one process to another.
typedef struct test_result {
  failure_kind failure;
  opmint_status status;  // of the library's function that failed, if one did
  error_message error;
  char evidence[16384];  // for wrong values, the JSON that collect_evidence() gives; or ""

  bool refused;   // whether or not the line asks for that
  bool is_empty;  // no output has an element, so no kernel ran
  opmint_route route;
  bool left_device;  // the call fell back, or some part of it did
  uint64_t fallback_bytes;
  opmint_dtype_set needed;   // what the op list must have for a native call
  opmint_dtype_set touched;  // and what the hardware must

  // The first launch that the backend declined, if there was one. In a composite it is a step.
  char declined_op[80];
  opmint_dtype declined_dtype;
  char declined_reason[256];

  int statement;      // the number of the stated accuracy that applied, or -1
  double worst_ulps;  // where a stated bound was measured, or else -1
  bool differed;      // in a way that the backend has stated

  reference_gap gap;  // why nothing but the baseline vouches for some output
  timing timing;      // zero unless it was timed
} test_result;

static inline void begin_result(test_result *result) {
  *result = (test_result){.route = OPMINT_ROUTE_NONE, .statement = -1, .worst_ulps = -1};
}

// Sets the kind and the message, and evaluates to false.
#define FAIL_AS(result, kind, ...) ((result)->failure = (kind), FAIL(&(result)->error, __VA_ARGS__))

// Whether a call of the library succeeded; if not, the result says why.
bool check_status(opmint_status status, test_result *result);

#endif
