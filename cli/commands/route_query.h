// What `supports` and `explain` share: the route of an op and a dtype, or of one call.
#ifndef OPMINT_CLI_COMMANDS_ROUTE_QUERY_H
#define OPMINT_CLI_COMMANDS_ROUTE_QUERY_H

#include "cli/commands/command.h"

typedef struct route_query {
  const opmint_op *op;
  opmint_dtype dtype;
  opmint_device device;
  opmint_route route;
  const char *reason;  // valid until the next query
} route_query;

// Answers for the operands OP DTYPE [DEVICE], or for the line of --call. Prints an error, and
// returns false, if a name is unknown or the call is invalid.
bool query_route(const command_line *cmdline, route_query *query);

void print_route_json(const route_query *query);

#endif
