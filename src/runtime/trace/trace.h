// Recording each distinct call, with its count, as a calls file.
#ifndef OPMINT_RUNTIME_TRACE_TRACE_H
#define OPMINT_RUNTIME_TRACE_TRACE_H

#include "runtime/registry/job.h"

typedef struct opmint_tracer opmint_tracer;

// A static program of a selective build links the trace only if it is asked to.
#ifdef OPMINT_SELECTIVE
#pragma weak opmint_open_trace
#pragma weak opmint_trace_call
#pragma weak opmint_trace_list_call
#endif

// All the contexts of a process that name one path share one trace, which lasts until it exits.
// Other processes may write the same file. A %p in the path stands for the process's ID.
opmint_status opmint_open_trace(const char *path, opmint_tracer **trace);

// `op` and `args` are the caller's, from before `invoke` was resolved.
opmint_status opmint_trace_call(opmint_tracer *trace, const opmint_op *op, const opmint_arg *args,
                                const opmint_job *job);

// The same, for an op with lists.
opmint_status opmint_trace_list_call(opmint_tracer *trace, const opmint_op *op,
                                     const opmint_arg *args, const opmint_job *job);

#endif
