// opmint replay: runs and checks a calls file.
#include <errno.h>
#include <string.h>

#include "cli/calls/json_lines.h"
#include "cli/calls/parser.h"
#include "cli/commands/command.h"
#include "cli/common/error.h"
#include "cli/report/report.h"
#include "cli/run/differential_test.h"

static void warn_of_rounding(const char *path, size_t line, const parsed_call *call) {
  for (int i = 0; call->op && i < call->input_count + call->output_count; i++) {
    const int output = i - call->input_count;
    const parsed_tensor *tensor = output < 0 ? &call->inputs[i] : &call->outputs[output];
    if (!tensor->is_rounded) continue;
    print_error("%s:%zu: warning: %s's data has a fraction, and is read as the nearest double",
                path, line, name_of(tensor).text);
  }
}

// The number of calls, or -1 after printing an error for each line that is not one.
static int64_t count_calls(const opmint_context *context, const char *path, const json_t *lines,
                           parsed_call *call) {
  int64_t count = 0;
  int bad_lines = 0;
  for (size_t i = 0; i < json_array_size(lines) && bad_lines < 20; i++) {
    json_t *line = json_array_get(lines, i);
    error_message error;
    if (json_is_null(line)) continue;
    count++;
    if (parse_call(context, line, call, &error)) {
      warn_of_rounding(path, i + 1, call);
      continue;
    }
    print_error("%s:%zu: %s", path, i + 1, error.text);
    bad_lines++;
  }
  return bad_lines ? -1 : count;
}

static int replay_lines(const command_line *cmdline, const char *path, const json_t *lines) {
  static parsed_call call;
  int64_t count = count_calls(cmdline->context, path, lines, &call);
  test_setup setup;
  if (count < 0 || !open_test_setup(cmdline->context, cmdline->device, cmdline->time, &setup))
    return EXIT_USAGE;
  if (count == 0) print_error("%s has no calls", path);
  test_report report = begin_report(&setup, (size_t)count);
  for (size_t i = 0; i < json_array_size(lines); i++) {
    json_t *line = json_array_get(lines, i);
    error_message error;
    if (json_is_null(line) || !parse_call(cmdline->context, line, &call, &error)) continue;
    char location[4096];
    snprintf(location, sizeof location, "%s:%zu", path, i + 1);
    run_and_report(&report, &call, location);
  }
  end_report(&report, cmdline->json);
  close_test_setup(&setup);
  bool fails_on_unknown = report.unknown && !cmdline->skip_unknown;
  if (fails_on_unknown) print_error("some ops are unknown; --skip-unknown lets that pass");
  return report.failed || fails_on_unknown ? EXIT_NO : EXIT_YES;
}

static int run_replay(const command_line *cmdline) {
  const char *path = cmdline->operands[0];
  FILE *file = fopen(path, "rb");
  if (!file) return print_error("cannot read %s: %s", path, strerror(errno));
  json_t *lines = json_array();
  error_message error;
  bool ok = read_json_lines(file, lines, &error);
  fclose(file);
  int exit_code = ok ? replay_lines(cmdline, path, lines)
                     : print_error("%s:%zu: %s", path, json_array_size(lines) + 1, error.text);
  json_decref(lines);
  return exit_code;
}

const cli_command replay_command = {
    .name = "replay",
    .usage = "FILE [--device D] [--time] [--skip-unknown]",
    .summary = "run and check a calls file; exit 1 on any mismatch or unknown op",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTION_DEVICE | OPTION_TIME | OPTION_SKIP_UNKNOWN,
    .traced = true,
    .run = run_replay,
};
