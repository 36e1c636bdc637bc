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

// What the command line makes of the file, if the command reads it, or else NULL.
static const char *role_as_input(const cli_command *command, const command_line *cmdline,
                                 const char *path) {
  const char *calls = command->traced ? cmdline->operands[0] : NULL;
  if (calls && is_same_file(path, calls)) return "the calls file";
  for (int i = 0; i < cmdline->run.plugin_count; i++) {
    if (is_same_file(path, cmdline->run.plugins[i])) return "a plug-in";
  }
  return NULL;
}

// Opening a trace may empty it, so it must not be a file that the command reads.
static bool may_trace(const cli_command *command, const command_line *cmdline, char *path) {
  const char *pattern = getenv("OPMINT_TRACE");
  const char *input = cmdline->operands[0];
  struct stat status;
  if (!pattern || !command->traced) return false;
  if (!opmint_expand_trace_path(pattern, path, PATH_MAX)) return true;
  const bool may_be_mistyped = input && stat(input, &status) != 0 && stat(path, &status) == 0;
  return !may_be_mistyped && !role_as_input(command, cmdline, path);
}

static bool may_write(const cli_command *command, const command_line *cmdline, const char *option,
                      const char *path) {
  const char *role = path ? role_as_input(command, cmdline, path) : NULL;
  if (path && !role && is_loaded_code(path)) role = "code that the command runs";
  if (role) print_error("%s would overwrite %s, which is %s", option, path, role);
  return !role;
}

static bool differs_from_page(const char *html, const char *option, const char *path) {
  if (!html || !path || !is_same_file(html, path)) return true;
  print_error("--html and %s both name %s", option, path);
  return false;
}

// Only once the plug-ins are loaded is it known which libraries they need.
static int run_unless_it_overwrites(const cli_command *command, const command_line *cmdline) {
  const char *html = cmdline->report.html;
  const char *failures = command->options & OPTION_FAILURES ? cmdline->failures : NULL;
  const bool is_safe = may_write(command, cmdline, "--html", html) &&
                       may_write(command, cmdline, "--failures", failures) &&
                       differs_from_page(html, "--failures", failures);
  return is_safe ? command->run(cmdline) : EXIT_USAGE;
}

static int run_command(const cli_command *command, command_line *cmdline) {
  char trace[PATH_MAX] = "";
  if (!may_trace(command, cmdline, trace)) {
    unsetenv("OPMINT_TRACE");  // for a worker too
  } else if (!differs_from_page(cmdline->report.html, "OPMINT_TRACE", trace)) {
    return EXIT_USAGE;
  }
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
  int exit_code = status == OPMINT_OK ? run_unless_it_overwrites(command, cmdline)
                                      : print_error("%s", opmint_last_error());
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
