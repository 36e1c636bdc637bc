// What the command needs to know of a backend, beyond the public queries.
#ifndef OPMINT_RUNTIME_DEVICE_INSPECT_H
#define OPMINT_RUNTIME_DEVICE_INSPECT_H

#include "runtime/device/backends.h"

// The library's copy of the backend that serves a generation, or NULL. `own` gets that backend's
// record of the generation.
OPMINT_API const opmint_backend *opmint_backend_of(const opmint_context *context,
                                                   const opmint_generation *generation,
                                                   const opmint_generation **own);

// The op whose kernel a row of the generation's list declares, or NULL if the row is ignored.
OPMINT_API const opmint_op *opmint_op_of_row(const opmint_context *context,
                                             const opmint_generation *generation, const char *name);

// It needs the context to itself.
OPMINT_API void opmint_observe_declines(opmint_context *context,
                                        const opmint_generation *generation,
                                        opmint_decline_observer observer);

#endif
