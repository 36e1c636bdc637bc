// opmint explain: the route that a call would take, and why.
#include <stdio.h>

#include "cli/commands/command.h"
#include "cli/commands/route_query.h"
#include "cli/common/error.h"
#include "cli/common/output.h"

static int run_explain(const command_line *cmdline) {
  route_query query;
  if (!query_route(cmdline, &query)) return EXIT_USAGE;
  if (cmdline->report.json) {
    print_route_json(&query);
  } else {
    printf("%s: %s\n", route_names[query.route], query.reason);
  }
  return EXIT_YES;
}

const cli_command explain_command = {
    .name = "explain",
    .usage = "OP DTYPE [DEVICE] | --call LINE [--device D]",
    .summary = "say which kernel a call would get, and why",
    .min_operands = 2,
    .max_operands = 3,
    .options = OPTION_DEVICE | OPTION_CALL,
    .run = run_explain,
};
