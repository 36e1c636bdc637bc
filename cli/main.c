// The opmint command: options, the context, and the choice of a subcommand.
#include <getopt.h>
#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifdef HAS_XPU
#include <opmint/xpu.h>
#endif

#include "cli/commands/command.h"
#include "cli/commands/table.h"
#include "cli/common/error.h"
#include "runtime/trace/path.h"

enum { MAX_PLUGINS = 16 };

static const struct option long_options[] = {
    {"device", required_argument, NULL, 'd'},
    {"plugin", required_argument, NULL, 'p'},
    {"json", no_argument, NULL, 'j'},
    {"time", no_argument, NULL, 't'},
    {"composite", no_argument, NULL, 'c'},
    {"skip-unknown", no_argument, NULL, 's'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {NULL, 0, NULL, 0},
};

static void print_help(FILE *stream) {
  fputs("usage: opmint COMMAND [--json] [--plugin FILE]...\n\n", stream);
  for (size_t i = 0; commands[i]; i++) {
    fprintf(stream, "  %s %s\n      %s\n", commands[i]->name, commands[i]->usage,
            commands[i]->summary);
  }
  fputs(
      "\n"
      "  --device D      cpu, or backend:generation[:ordinal], such as xpu:kl2\n"
      "  --time          time each call beside a copy of as many bytes\n"
      "  --skip-unknown  count calls of unknown ops without failing\n"
      "  --composite     run each op that has a composite as that, even on the cpu\n"
      "  --plugin FILE   load a backend or ops from a shared object\n"
      "  --json          print JSON\n"
      "  --help, --version\n"
      "\n"
      "An unknown name, or any other bad input, exits with 2.\n"
      "Environment: OPMINT_ISA, OPMINT_NUM_THREADS, OPMINT_TRACE, OPMINT_FALLBACK, "
      "XPU_BLACK_LIST\n",
      stream);
}

// Jansson would carry on without the value, and a report would lack it in silence. Exit handlers
// are skipped, since they may need memory too.
static void *allocate_or_exit(size_t bytes) {
  void *memory = malloc(bytes);
  if (!memory) _Exit(print_error("out of memory"));
  return memory;
}

static void log_line(void *user, const char *message) {
  (void)user;
  print_error("%s", message);
}

static opmint_status attach_backends(opmint_context *context, char *const *plugins, int count) {
  for (int i = 0; i < count; i++) {
    opmint_status status = opmint_load_plugin(context, plugins[i]);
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
  char path[PATH_MAX];
  struct stat trace;
  struct stat input;
  if (!pattern || !command->traced || !cmdline->operands[0]) return false;
  return !opmint_expand_trace_path(pattern, path, sizeof path) || stat(path, &trace) != 0 ||
         (stat(cmdline->operands[0], &input) == 0 &&
          (input.st_dev != trace.st_dev || input.st_ino != trace.st_ino));
}

static int run_command(const cli_command *command, command_line *cmdline, char *const *plugins,
                       int plugin_count) {
  opmint_context_options options = {.struct_size = sizeof options,
                                    .log = log_line,
                                    .trace = may_trace(command, cmdline) ? NULL : "",
                                    .force_composite = cmdline->composite};
  opmint_status status = opmint_context_create(&options, &cmdline->context);
  if (status == OPMINT_OK) status = attach_backends(cmdline->context, plugins, plugin_count);
  int exit_code =
      status == OPMINT_OK ? command->run(cmdline) : print_error("%s", opmint_last_error());
  opmint_context_destroy(cmdline->context);
  if (fflush(stdout) != 0 || ferror(stdout)) return print_error("cannot write the output");
  return exit_code;
}

static bool matches_usage(const cli_command *command, const command_line *cmdline,
                          int operand_count) {
  unsigned options = (cmdline->device ? OPTION_DEVICE : 0) | (cmdline->time ? OPTION_TIME : 0) |
                     (cmdline->skip_unknown ? OPTION_SKIP_UNKNOWN : 0);
  bool names_device_twice = cmdline->device && operand_count >= 3;  // OP DTYPE DEVICE
  return operand_count >= command->min_operands && operand_count <= command->max_operands &&
         !(options & ~command->options) && !names_device_twice;
}

int main(int argc, char **argv) {
  json_set_alloc_funcs(allocate_or_exit, free);
  command_line cmdline = {0};
  char *plugins[MAX_PLUGINS];
  int plugin_count = 0;
  // The leading '-' has operands returned in order, wherever they stand among the options.
  char **words = argv + 1;
  int word_count = 0;
  for (int option = 0; (option = getopt_long(argc, argv, "-h", long_options, NULL)) != -1;) {
    switch (option) {
      case 1: words[word_count++] = optarg; break;
      case 'd': cmdline.device = optarg; break;
      case 'c': cmdline.composite = true; break;
      case 'j': cmdline.json = true; break;
      case 't': cmdline.time = true; break;
      case 's': cmdline.skip_unknown = true; break;
      case 'p':
        if (plugin_count == MAX_PLUGINS) return print_error("more than %d plug-ins", MAX_PLUGINS);
        plugins[plugin_count++] = optarg;
        break;
      case 'h': print_help(stdout); return EXIT_YES;
      case 'v': printf("opmint %s\n", opmint_version()); return EXIT_YES;
      default: return print_error("try `opmint --help`");
    }
  }
  while (optind < argc) words[word_count++] = argv[optind++];
  words[word_count] = NULL;
  if (word_count == 0) {
    print_help(stderr);
    return EXIT_USAGE;
  }
  cmdline.operands = words + 1;
  for (size_t i = 0; commands[i]; i++) {
    const cli_command *command = commands[i];
    if (strcmp(words[0], command->name) != 0) continue;
    if (matches_usage(command, &cmdline, word_count - 1))
      return run_command(command, &cmdline, plugins, plugin_count);
    return print_error("usage: opmint %s %s", command->name, command->usage);
  }
  return print_error("unknown command '%s'; try `opmint --help`", words[0]);
}
