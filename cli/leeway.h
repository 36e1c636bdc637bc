// How far two right results of one call may lie apart.
#ifndef OPMINT_CLI_LEEWAY_H
#define OPMINT_CLI_LEEWAY_H

#include "compare.h"
#include "spec.h"

// Two paths may differ only in sums and transcendental functions, by the size of their terms.
// `args` are the call's, with data on the host, and `output` is its output number `index`.
tolerance between_paths(opmint_context *context, const call_spec *spec, const opmint_arg *args,
                        int index, const opmint_tensor *output);

#endif
