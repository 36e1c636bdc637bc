// One call in the calls format.
#ifndef OPMINT_RUNTIME_TRACE_LINE_H
#define OPMINT_RUNTIME_TRACE_LINE_H

#include "runtime/registry/job.h"

// The members of a call's JSON object, without the braces.
void opmint_write_call(opmint_text *line, const opmint_op *op, const opmint_arg *args,
                       const opmint_job *job);

// The same, for an op with lists.
void opmint_write_list_call(opmint_text *line, const opmint_op *op, const opmint_arg *args,
                            const opmint_job *job);

#endif
