// The opmint command: options, the context, and the choice of a subcommand.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifdef HAS_XPU
#include <opmint/xpu.h>
#endif

#include "command.h"

enum { MAX_PLUGINS = 16 };

static const struct subcommand {
  const char *name;
  const char *arguments;
  const char *options;  // the letters of those that only some subcommands take
  int least, most;      // operands
  int (*run)(const invocation *given);
  const char *summary;
} subcommands[] = {
    {"ops", "[OP]", "", 0, 1, command_ops, "list each op's dtypes on each device, or describe one"},
    {"supports", "OP DTYPE [DEVICE]", "d", 2, 3, command_supports,
     "exit 0 if the device has a kernel of its own, 1 if not"},
    {"explain", "OP DTYPE [DEVICE]", "d", 2, 3, command_explain,
     "say which kernel a call would get, and why"},
    {"devices", "", "", 0, 0, command_devices, "list the devices that there are"},
    {"replay", "FILE [--device D] [--time] [--skip-unknown]", "dts", 1, 1, command_replay,
     "run and check a calls file; exit 1 on any mismatch or unknown op"},
    {"verify", "--device D [OP]", "d", 0, 1, command_verify,
     "check every kernel that a device lists against the CPU"},
};
enum { SUBCOMMAND_COUNT = sizeof subcommands / sizeof *subcommands };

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
  for (int i = 0; i < SUBCOMMAND_COUNT; i++) {
    fprintf(stream, "  %s %s\n      %s\n", subcommands[i].name, subcommands[i].arguments,
            subcommands[i].summary);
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
  if (!memory) _Exit(complain("out of memory"));
  return memory;
}

static void log_line(void *user, const char *message) {
  (void)user;
  complain("%s", message);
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

// Opening a trace empties it, so only a replay of some other file is traced.
static bool may_trace(const struct subcommand *subcommand, const invocation *given) {
  const char *path = getenv("OPMINT_TRACE");
  struct stat trace;
  struct stat input;
  if (!path || subcommand->run != command_replay || !given->operands[0]) return false;
  return stat(path, &trace) != 0 ||
         (stat(given->operands[0], &input) == 0 &&
          (input.st_dev != trace.st_dev || input.st_ino != trace.st_ino));
}

static int run(const struct subcommand *subcommand, invocation *given, char *const *plugins,
               int plugin_count) {
  opmint_context_options options = {.struct_size = sizeof options,
                                    .log = log_line,
                                    .trace = may_trace(subcommand, given) ? NULL : "",
                                    .force_composite = given->composite};
  opmint_status status = opmint_context_create(&options, &given->context);
  if (status == OPMINT_OK) status = attach_backends(given->context, plugins, plugin_count);
  int exit_code =
      status == OPMINT_OK ? subcommand->run(given) : complain("%s", opmint_last_error());
  opmint_context_destroy(given->context);
  if (fflush(stdout) != 0 || ferror(stdout)) return complain("cannot write the output");
  return exit_code;
}

static bool fits(const struct subcommand *subcommand, const invocation *given, int operand_count) {
  return operand_count >= subcommand->least && operand_count <= subcommand->most &&
         (!given->device || (strchr(subcommand->options, 'd') && operand_count < 3)) &&
         (!given->time || strchr(subcommand->options, 't')) &&
         (!given->skip_unknown || strchr(subcommand->options, 's'));
}

int main(int argc, char **argv) {
  json_set_alloc_funcs(allocate_or_exit, free);
  invocation given = {0};
  char *plugins[MAX_PLUGINS];
  int plugin_count = 0;
  // The leading '-' has operands returned in order, wherever they stand among the options.
  char **words = argv + 1;
  int word_count = 0;
  for (int option = 0; (option = getopt_long(argc, argv, "-h", long_options, NULL)) != -1;) {
    switch (option) {
      case 1: words[word_count++] = optarg; break;
      case 'd': given.device = optarg; break;
      case 'c': given.composite = true; break;
      case 'j': given.json = true; break;
      case 't': given.time = true; break;
      case 's': given.skip_unknown = true; break;
      case 'p':
        if (plugin_count == MAX_PLUGINS) return complain("more than %d plug-ins", MAX_PLUGINS);
        plugins[plugin_count++] = optarg;
        break;
      case 'h': print_help(stdout); return EXIT_YES;
      case 'v': printf("opmint %s\n", opmint_version()); return EXIT_YES;
      default: return complain("try `opmint --help`");
    }
  }
  while (optind < argc) words[word_count++] = argv[optind++];
  words[word_count] = NULL;
  if (word_count == 0) {
    print_help(stderr);
    return EXIT_USAGE;
  }
  given.operands = words + 1;
  for (const struct subcommand *each = subcommands; each < subcommands + SUBCOMMAND_COUNT; each++) {
    if (strcmp(words[0], each->name) != 0) continue;
    if (fits(each, &given, word_count - 1)) return run(each, &given, plugins, plugin_count);
    return complain("usage: opmint %s %s", each->name, each->arguments);
  }
  return complain("unknown command '%s'; try `opmint --help`", words[0]);
}
