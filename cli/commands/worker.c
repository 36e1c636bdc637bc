// opmint worker: the process in which `replay` and `verify` run a backend's code.
#include "cli/run/worker.h"

#include "cli/commands/command.h"
#include "cli/common/lookup.h"

static int run_worker(const command_line *cmdline) {
  opmint_device device;
  if (!lookup_device(cmdline->context, cmdline->run.device, &device)) return EXIT_USAGE;
  return serve_lines(cmdline->context, device, cmdline->run.time);
}

const cli_command worker_command = {
    .name = "worker",
    .usage = "[--device D] [--time]",
    .options = OPTION_DEVICE | OPTION_TIME,
    .traced = true,
    .run = run_worker,
};
