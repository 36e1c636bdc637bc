// The command line's options, and the help that lists them.
#ifndef OPMINT_CLI_OPTIONS_H
#define OPMINT_CLI_OPTIONS_H

#include "cli/commands/command.h"

// Returns the command to run, or else NULL with `exit_status` set. It reorders `argv`.
const cli_command *parse_command_line(int argc, char **argv, command_line *cmdline,
                                      int *exit_status);

#endif
