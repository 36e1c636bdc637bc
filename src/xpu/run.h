// The backend's `launch`: finding a call's kernel, checking its buffers, and running it.
#ifndef OPMINT_XPU_RUN_H
#define OPMINT_XPU_RUN_H

#include <opmint/backend.h>

opmint_status opmint_xpu_run(void *opened, const opmint_backend_call *call,
                             opmint_backend_error *error);

#endif
