// The opmint command: the context, and the run of a subcommand.
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#ifdef HAS_XPU
#include <opmint/xpu.h>
#endif

#include "cli/common/files.h"
#include "cli/options.h"
#include "runtime/trace/path.h"

// Jansson would carry on without the value, and a report would lack it in silence. Exit handlers
// are skipped, since they may need memory too.
static void *allocate_or_exit(size_t bytes) {
  void *memory = malloc(bytes);
  if (!memory) _Exit(print_error("out of memory"));
  return memory;
}

static void log_line(void *is_muted, const char *message) {
  if (!*(const bool *)is_muted) print_error("%s", message);
}

static opmint_status attach_backends(opmint_context *context, const runner_options *options) {
  for (int i = 0; i < options->plugin_count; i++) {
    opmint_status status = opmint_load_plugin(context, options->plugins[i]);
    if (status != OPMINT_OK) return status;
  }
#ifdef HAS_XPU
  // This is refused only where a plug-in has taken the name xpu, and then the plug-in serves.
  opmint_status status = opmint_xpu_attach(context, NULL);
  if (status != OPMINT_INVALID_ARGUMENT) return status;
#endif
  return OPMINT_OK;
}

// Opening a trace may empty it, so it must not be the file that the command reads.
static bool may_trace(const cli_command *command, const command_line *cmdline) {
  const char *pattern = getenv("OPMINT_TRACE");
  const char *input = cmdline->operands[0];
  char path[PATH_MAX];
  struct stat status;
  if (!pattern || !command->traced) return false;
  return !input || !opmint_expand_trace_path(pattern, path, sizeof path) ||
         stat(path, &status) != 0 || (stat(input, &status) == 0 && !is_same_file(input, path));
}

static int run_command(const cli_command *command, command_line *cmdline) {
  if (!may_trace(command, cmdline)) unsetenv("OPMINT_TRACE");  // for a worker too
  if (command->options & OPTION_IN_PROCESS && !plugins_load_safely(&cmdline->run))
    return EXIT_USAGE;
  bool is_muted = !command->summary;  // a worker would repeat what its plug-ins have caused before
  const opmint_context_options options = {.struct_size = sizeof options,
                                          .user = &is_muted,
                                          .log = log_line,
                                          .force_composite = cmdline->run.composite};
  opmint_status status = opmint_context_create(&options, &cmdline->context);
  if (status == OPMINT_OK) status = attach_backends(cmdline->context, &cmdline->run);
  is_muted = false;
  int exit_code =
      status == OPMINT_OK ? command->run(cmdline) : print_error("%s", opmint_last_error());
  const bool is_written = fflush(stdout) == 0 && !ferror(stdout);
  opmint_context_destroy(cmdline->context);
  return is_written ? exit_code : print_error("cannot write the output");
}

int main(int argc, char **argv) {
  json_set_alloc_funcs(allocate_or_exit, free);
  command_line cmdline;
  int exit_status = EXIT_USAGE;
  const cli_command *command = parse_command_line(argc, argv, &cmdline, &exit_status);
  return command ? run_command(command, &cmdline) : exit_status;
}
