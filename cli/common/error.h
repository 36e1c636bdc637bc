// Exit statuses and error messages.
#ifndef OPMINT_CLI_COMMON_ERROR_H
#define OPMINT_CLI_COMMON_ERROR_H

#include <opmint/base.h>
#include <stdio.h>

enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_USAGE = 2 };

// Prints "opmint: ..." to standard error, and returns EXIT_USAGE.
__attribute__((format(printf, 1, 2))) int print_error(const char *format, ...);

// Why a function failed, for its caller to report.
typedef struct error_message {
  char text[4096];
} error_message;

// Sets the message, and evaluates to false.
#define FAIL(error, ...) ((void)snprintf((error)->text, sizeof(error)->text, __VA_ARGS__), false)

// Whether a call of the library succeeded; if not, `error` gets the library's message.
static inline bool succeeded(opmint_status status, error_message *error) {
  return status == OPMINT_OK || FAIL(error, "%.4000s", opmint_last_error());
}

#endif
