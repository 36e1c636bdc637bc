// Tests lines one after another: in a worker process if there is a device or a plug-in, and
// otherwise in this one.
#ifndef OPMINT_CLI_RUN_RUNNER_H
#define OPMINT_CLI_RUN_RUNNER_H

#include <jansson.h>
#include <sys/types.h>

#include "cli/run/setup.h"

enum { MAX_PLUGINS = 16 };

typedef struct runner_options {
  const char *device;  // NULL is the CPU
  const char *plugins[MAX_PLUGINS];
  int plugin_count;
  bool composite;
  bool time;
  bool in_process;
  double timeout;  // in seconds, or 0 for the default
} runner_options;

typedef struct test_runner {
  opmint_context *context;
  const runner_options *options;
  opmint_device device;
  opmint_device_info info;
  bool is_isolated;
  test_setup local;  // unless it is isolated

  pid_t worker;  // or 0, until the next line starts one
  int socket;
  bool is_fresh;   // the worker has tested no line yet
  bool has_hung;   // some worker has
  double slowest;  // of the activities that ended, in seconds, as if on a small tensor
} test_runner;

// Opens the device. If it cannot, it prints why, and returns the command's exit status.
int open_runner(opmint_context *context, const runner_options *options, test_runner *runner);

void run_line(test_runner *runner, json_t *line, test_result *result);

// False if the backend crashes or hangs as it is closed.
bool close_runner(test_runner *runner, test_result *result);

// Whether the plug-ins can be loaded without a crash or a hang, which a child tries. If not, it
// prints an error. Any other failure is left for the caller's own attempt to report.
bool plugins_load_safely(const runner_options *options);

#endif
