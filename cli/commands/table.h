// The list of commands.
#ifndef OPMINT_CLI_COMMANDS_TABLE_H
#define OPMINT_CLI_COMMANDS_TABLE_H

#include "cli/commands/command.h"

// In the order of --help. It ends with NULL.
extern const cli_command *const commands[];

#endif
