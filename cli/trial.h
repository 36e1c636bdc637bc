// Running one call and checking it: against what its line expects, and against the baseline.
#ifndef OPMINT_CLI_TRIAL_H
#define OPMINT_CLI_TRIAL_H

#include "spec.h"
#include "timing.h"

typedef struct trial_setup {
  opmint_context *context;
  opmint_context *baseline;  // the plainest path: one thread, no wide vectors, no trace
  opmint_device device;
  const opmint_device_info *hardware;
  bool time;
} trial_setup;

// Complains, and returns false, of a device that is unknown or cannot be opened.
bool begin_trials(const invocation *given, trial_setup *setup);
void end_trials(trial_setup *setup);

typedef struct trial_result {
  bool refused;  // whether or not the line asks for that
  opmint_route route;
  uint64_t fallback_bytes;
  timing timing;  // zero unless it was timed
} trial_result;

bool run_trial(const trial_setup *setup, const call_spec *spec, trial_result *result, fault *why);

#endif
