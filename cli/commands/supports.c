// opmint supports: whether a device has a kernel of its own.
#include <stdio.h>

#include "cli/commands/command.h"
#include "cli/commands/route_query.h"
#include "cli/common/error.h"

static int run_supports(const command_line *cmdline) {
  route_query query;
  if (!query_route(cmdline, &query)) return EXIT_USAGE;
  bool native = query.route == OPMINT_ROUTE_NATIVE;
  if (cmdline->report.json) {
    print_route_json(&query);
  } else {
    puts(native ? "yes" : "no");
  }
  return native ? EXIT_YES : EXIT_NO;
}

const cli_command supports_command = {
    .name = "supports",
    .usage = "OP DTYPE [DEVICE] | --call LINE [--device D]",
    .summary = "exit 0 if the device has a kernel of its own, 1 if not",
    .min_operands = 2,
    .max_operands = 3,
    .options = OPTION_DEVICE | OPTION_CALL,
    .run = run_supports,
};
