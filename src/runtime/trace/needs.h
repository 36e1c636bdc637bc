// The built-in kernels behind an out-of-tree op, which a selective build could not know of.
// This names every op, so it is reached through the hooks.
#ifndef OPMINT_RUNTIME_TRACE_NEEDS_H
#define OPMINT_RUNTIME_TRACE_NEEDS_H

#include "runtime/registry/job.h"

// The `needs` member of the JSON object for a call of `op`. A built-in op gets `built_in` instead,
// if another op has taken its name.
void opmint_write_needs(opmint_text *line, const opmint_op *op, const opmint_job *job);

#endif
