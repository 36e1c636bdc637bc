#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>

#include "cli/commands/table.h"

// getopt_long() returns an option's bit, shifted past the characters.
enum { OPTION_SHIFT = 8, OPERAND = 1 };
#define LIMITED(option) ((option) << OPTION_SHIFT)

static const struct option long_options[] = {
    {"device", required_argument, NULL, LIMITED(OPTION_DEVICE)},
    {"time", no_argument, NULL, LIMITED(OPTION_TIME)},
    {"skip-unknown", no_argument, NULL, LIMITED(OPTION_SKIP_UNKNOWN)},
    {"timeout", required_argument, NULL, LIMITED(OPTION_TIMEOUT)},
    {"in-process", no_argument, NULL, LIMITED(OPTION_IN_PROCESS)},
    {"html", required_argument, NULL, LIMITED(OPTION_HTML)},
    {"rank-by", required_argument, NULL, LIMITED(OPTION_RANK_BY)},
    {"failures", required_argument, NULL, LIMITED(OPTION_FAILURES)},
    {"max-elements", required_argument, NULL, LIMITED(OPTION_MAX_ELEMENTS)},
    {"no-shrink", no_argument, NULL, LIMITED(OPTION_NO_SHRINK)},
    {"call", required_argument, NULL, LIMITED(OPTION_CALL)},
    {"plugin", required_argument, NULL, 'p'},
    {"json", no_argument, NULL, 'j'},
    {"composite", no_argument, NULL, 'c'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {NULL, 0, NULL, 0},
};

static void print_help(FILE *stream) {
  fputs("usage: opmint COMMAND [--json] [--plugin FILE]...\n\n", stream);
  for (size_t i = 0; commands[i]; i++) {
    if (!commands[i]->summary) continue;
    fprintf(stream, "  %s %s\n      %s\n", commands[i]->name, commands[i]->usage,
            commands[i]->summary);
  }
  fputs(
      "\n"
      "  --device D        cpu, or backend:generation[:ordinal], such as xpu:kl2\n"
      "  --call LINE       ask about one call, written as a line of a calls file\n"
      "  --time            time each call beside a copy of as many bytes\n"
      "  --skip-unknown    count calls of unknown ops without failing\n"
      "  --rank-by WHAT    order what to add next by calls (the default) or by bytes\n"
      "  --html FILE       also write the report as one web page\n"
      "  --max-elements N  the size of verify's largest cases; 0 leaves the large ones out\n"
      "  --failures FILE   where verify saves failing cases; by default opmint-failures.jsonl\n"
      "  --no-shrink       save them as they are, which is faster\n"
      "  --timeout SECONDS how long replay and verify wait before they call it a hang\n"
      "  --in-process      let them run a backend in this process, as a debugger needs\n"
      "  --composite       run each op that has a composite as that, even on the cpu\n"
      "  --plugin FILE     load a backend or ops from a shared object\n"
      "  --json            print JSON\n"
      "  --help, --version\n"
      "\n"
      "An unknown name, or any other bad input, exits with 2.\n"
      "Environment: OPMINT_ISA, OPMINT_NUM_THREADS, OPMINT_TRACE, OPMINT_FALLBACK, "
      "XPU_BLACK_LIST\n",
      stream);
}

static bool parse_timeout(const char *text, double *seconds, error_message *error) {
  char *end = NULL;
  *seconds = strtod(text, &end);
  return (!*end && *seconds > 0 && *seconds <= 1e6) ||
         FAIL(error, "--timeout is '%.80s', not a number of seconds above 0 and up to a million",
              text);
}

static bool parse_max_elements(const char *text, int64_t *count, error_message *error) {
  char *end = NULL;
  errno = 0;
  *count = strtoll(text, &end, 10);
  return (end != text && !*end && !errno && *count >= 0) ||
         FAIL(error, "--max-elements is '%.80s', not a whole number", text);
}

static bool set_option(int option, const char *value, command_line *cmdline, error_message *error) {
  runner_options *run = &cmdline->run;
  switch (option) {
    case LIMITED(OPTION_DEVICE): run->device = value; return true;
    case LIMITED(OPTION_TIME): run->time = true; return true;
    case LIMITED(OPTION_SKIP_UNKNOWN): cmdline->skip_unknown = true; return true;
    case LIMITED(OPTION_TIMEOUT): return parse_timeout(value, &run->timeout, error);
    case LIMITED(OPTION_IN_PROCESS): run->in_process = true; return true;
    case LIMITED(OPTION_HTML): cmdline->report.html = value; return true;
    case LIMITED(OPTION_RANK_BY):
      cmdline->report.ranks_by_bytes = strcmp(value, "bytes") == 0;
      return cmdline->report.ranks_by_bytes || strcmp(value, "calls") == 0 ||
             FAIL(error, "--rank-by is '%.80s', not calls or bytes", value);
    case LIMITED(OPTION_FAILURES): cmdline->failures = value; return true;
    case LIMITED(OPTION_MAX_ELEMENTS):
      return parse_max_elements(value, &cmdline->max_elements, error);
    case LIMITED(OPTION_NO_SHRINK): cmdline->no_shrink = true; return true;
    case LIMITED(OPTION_CALL): cmdline->call = value; return true;
    case 'c': run->composite = true; return true;
    case 'j': cmdline->report.json = true; return true;
    case 'p':
      if (run->plugin_count == MAX_PLUGINS)
        return FAIL(error, "more than %d plug-ins", MAX_PLUGINS);
      run->plugins[run->plugin_count++] = value;
      return true;
    default: return FAIL(error, "try `opmint --help`");
  }
}

static bool matches_usage(const cli_command *command, unsigned options, int operand_count) {
  if (options & ~command->options) return false;
  if (options & OPTION_CALL) return operand_count == 0;
  const bool names_device_twice = options & OPTION_DEVICE && operand_count >= 3;  // OP DTYPE DEVICE
  return operand_count >= command->min_operands && operand_count <= command->max_operands &&
         !names_device_twice;
}

static const cli_command *find_command(char *const *words, int count, unsigned options) {
  if (count == 0) {
    print_help(stderr);
    return NULL;
  }
  for (size_t i = 0; commands[i]; i++) {
    const cli_command *command = commands[i];
    if (strcmp(words[0], command->name) != 0) continue;
    if (matches_usage(command, options, count - 1)) return command;
    print_error("usage: opmint %s %s", command->name, command->usage);
    return NULL;
  }
  print_error("unknown command '%s'; try `opmint --help`", words[0]);
  return NULL;
}

const cli_command *parse_command_line(int argc, char **argv, command_line *cmdline,
                                      int *exit_status) {
  *cmdline = (command_line){.failures = "opmint-failures.jsonl", .max_elements = -1};
  *exit_status = EXIT_USAGE;
  unsigned options = 0;
  // The leading '-' has operands returned in order, wherever they stand among the options.
  char **words = argv + 1;
  int word_count = 0;
  for (int option = 0; (option = getopt_long(argc, argv, "-h", long_options, NULL)) != -1;) {
    error_message error;
    options |= (unsigned)option >> OPTION_SHIFT;
    if (option == 'h') print_help(stdout);
    if (option == 'v') printf("opmint %s\n", opmint_version());
    if (option == 'h' || option == 'v') {
      *exit_status = EXIT_YES;
      return NULL;
    }
    if (option == OPERAND) {
      words[word_count++] = optarg;
    } else if (!set_option(option, optarg, cmdline, &error)) {
      print_error("%s", error.text);
      return NULL;
    }
  }
  while (optind < argc) words[word_count++] = argv[optind++];
  words[word_count] = NULL;
  cmdline->operands = words + 1;
  return find_command(words, word_count, options);
}
