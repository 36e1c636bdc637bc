// Checking a backend, and attaching it to a context.
#ifndef OPMINT_RUNTIME_PLUGINS_ATTACH_BACKEND_H
#define OPMINT_RUNTIME_PLUGINS_ATTACH_BACKEND_H

#include <opmint/backend.h>

// On success the context owns `library`.
opmint_status opmint_attach(opmint_context *context, const opmint_backend *backend, void *library,
                            bool is_xpu);
OPMINT_API opmint_status opmint_attach_xpu_backend(opmint_context *context,
                                                   const opmint_backend *backend);

#endif
