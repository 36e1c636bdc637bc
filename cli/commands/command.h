// What a command is. Each has a file in this folder that defines NAME_command, and a line in
// table.c.
#ifndef OPMINT_CLI_COMMANDS_COMMAND_H
#define OPMINT_CLI_COMMANDS_COMMAND_H

#include <opmint/opmint.h>

typedef struct command_line {
  opmint_context *context;
  char **operands;  // ends with NULL
  const char *device;
  bool json;
  bool time;
  bool composite;
  bool skip_unknown;
} command_line;

// The options that only some commands take.
enum { OPTION_DEVICE = 1, OPTION_TIME = 2, OPTION_SKIP_UNKNOWN = 4 };

typedef struct cli_command {
  const char *name;
  const char *usage;  // what follows the name
  const char *summary;
  int min_operands, max_operands;
  unsigned options;
  bool traced;  // OPMINT_TRACE records its calls, unless it names the file in the first operand
  int (*run)(const command_line *cmdline);  // returns the exit status
} cli_command;

#endif
