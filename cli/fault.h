// Why a step failed, for its caller to report.
#ifndef OPMINT_CLI_FAULT_H
#define OPMINT_CLI_FAULT_H

#include <opmint/base.h>
#include <stdio.h>

typedef struct fault {
  char text[4096];
} fault;

// Notes the cause, and evaluates to false.
#define FAIL(why, ...) ((void)snprintf((why)->text, sizeof(why)->text, __VA_ARGS__), false)

// Whether a call of the library succeeded; if not, its message is the cause.
static inline bool succeeded(opmint_status status, fault *why) {
  return status == OPMINT_OK || FAIL(why, "%.4000s", opmint_last_error());
}

#endif
