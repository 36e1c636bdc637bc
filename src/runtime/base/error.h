// Failing with a message, which each thread keeps for opmint_last_error().
#ifndef OPMINT_RUNTIME_BASE_ERROR_H
#define OPMINT_RUNTIME_BASE_ERROR_H

#include "runtime/base/text.h"

enum { OPMINT_ERROR_SIZE = 4096 };

// Clears this thread's error message and returns it, to be appended to.
opmint_text opmint_begin_error(void);

// Sets this thread's error message, and evaluates to `status`.
#define opmint_fail(status, ...) (opmint_set_error(__VA_ARGS__), (opmint_status)(status))
OPMINT_API __attribute__((cold)) OPMINT_PRINTF(1) void opmint_set_error(const char *format, ...);

// Puts "subject: " before this thread's error message.
__attribute__((cold)) OPMINT_PRINTF(1) void opmint_prefix_error(const char *format, ...);

// The refusal of a bad argument. The dispatcher adds the op's name.
#define opmint_refuse(...) opmint_fail(OPMINT_INVALID_ARGUMENT, __VA_ARGS__)

#define OPMINT_TRY(expression)                \
  do {                                        \
    opmint_status status_ = (expression);     \
    if (status_ != OPMINT_OK) return status_; \
  } while (0)

#endif
