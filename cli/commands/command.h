// What a command is. Each has a file in this folder that defines NAME_command, and a line in
// table.c.
#ifndef OPMINT_CLI_COMMANDS_COMMAND_H
#define OPMINT_CLI_COMMANDS_COMMAND_H

#include "cli/report/report.h"

typedef struct command_line {
  opmint_context *context;
  char **operands;  // ends with NULL
  runner_options run;
  report_options report;
  bool skip_unknown;
  bool no_shrink;
  const char *call;      // a line of a calls file, or NULL
  const char *failures;  // the file for them
  int64_t max_elements;  // or -1
} command_line;

// The options that only some commands take.
enum {
  OPTION_DEVICE = 1,
  OPTION_TIME = 2,
  OPTION_SKIP_UNKNOWN = 4,
  OPTION_TIMEOUT = 8,
  OPTION_IN_PROCESS = 16,
  OPTION_HTML = 32,
  OPTION_RANK_BY = 64,
  OPTION_FAILURES = 128,
  OPTION_MAX_ELEMENTS = 256,
  OPTION_NO_SHRINK = 512,
  OPTION_CALL = 1024,  // it takes the place of the operands
};

typedef struct cli_command {
  const char *name;
  const char *usage;    // what follows the name
  const char *summary;  // or NULL, for one that only opmint itself runs
  int min_operands, max_operands;
  unsigned options;
  bool traced;  // OPMINT_TRACE records its calls, unless it names the file in the first operand
  int (*run)(const command_line *cmdline);  // returns the exit status
} cli_command;

#endif
