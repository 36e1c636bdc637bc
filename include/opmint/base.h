// Statuses, error messages and the version.
#ifndef OPMINT_BASE_H
#define OPMINT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define OPMINT_API extern "C" __attribute__((visibility("default")))
#else
#define OPMINT_API extern __attribute__((visibility("default")))
#endif

#define OPMINT_VERSION "0.3.0"

typedef enum opmint_status {
  OPMINT_OK = 0,
  OPMINT_INVALID_ARGUMENT = 1,  // a wrong shape, dtype, attribute, pointer or option
  OPMINT_NOT_FOUND = 2,         // an unknown name
  OPMINT_NO_KERNEL = 3,         // a valid call that nothing registered can run
  OPMINT_OUT_OF_MEMORY = 4,     // on the host or on a device
  OPMINT_DEVICE_ERROR = 5,      // a backend is missing, or failed
  OPMINT_IO_ERROR = 6,          // a file cannot be loaded or written
} opmint_status;

// Settings and state for calls; see context.h.
typedef struct opmint_context opmint_context;

// The cause of this thread's latest failure. Valid until the thread's next call into the library.
OPMINT_API const char *opmint_last_error(void);

// The version of the library that is linked, in the form of OPMINT_VERSION.
OPMINT_API const char *opmint_version(void);

#endif
