// Conformance cases, made from an op's signature alone.
#ifndef OPMINT_CLI_CASES_H
#define OPMINT_CLI_CASES_H

#include "command.h"

int case_count(void);

// Case number `index` as a line of a calls file, or NULL where the op cannot take that case.
// A DataType that names the result is drawn from `result_dtypes`.
json_t *make_case(const opmint_op *op, opmint_dtype dtype, opmint_dtype_set result_dtypes,
                  int index);

#endif
