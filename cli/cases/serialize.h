// Writing a generated call as a line of a calls file.
#ifndef OPMINT_CLI_CASES_SERIALIZE_H
#define OPMINT_CLI_CASES_SERIALIZE_H

#include <jansson.h>

#include "cli/cases/generate.h"

json_t *call_to_json(const generated_call *call);

#endif
