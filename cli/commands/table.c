#include "cli/commands/table.h"

#define FOR_EACH_COMMAND(X) \
  X(ops)                    \
  X(supports)               \
  X(explain)                \
  X(devices)                \
  X(replay)                 \
  X(verify)                 \
  X(new_backend)            \
  X(worker)

#define DECLARE(name) extern const cli_command name##_command;
FOR_EACH_COMMAND(DECLARE)

#define ADDRESS(name) &name##_command,
const cli_command *const commands[] = {FOR_EACH_COMMAND(ADDRESS) NULL};
