// opmint replay: runs and checks a calls file.
#include <errno.h>
#include <string.h>

#include "cli/calls/json_lines.h"
#include "cli/calls/memory_line.h"
#include "cli/commands/command.h"
#include "cli/common/error.h"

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
    memory_line memory;
    if (is_memory_line(line)) {
      if (parse_memory_line(line, &memory, &error)) continue;
    } else if (parse_call(context, line, call, &error)) {
      warn_of_rounding(path, i + 1, call);
      continue;
    }
    print_error("%s:%zu: %s", path, i + 1, error.text);
    bad_lines++;
  }
  return bad_lines ? -1 : count;
}

// The line has been seen to be well formed.
static void replay_line(test_report *report, json_t *line, parsed_call *call,
                        const char *location) {
  test_result result;
  const char *subject = json_string_value(json_object_get(line, "memory"));
  if (!subject && !parse_call(report->runner->context, line, call, &result.error)) return;
  if (!subject && !call->op) {
    record_unknown_op(report, call);
    return;
  }
  show_progress(report, subject ? subject : call->info->name);
  run_line(report->runner, line, &result);
  if (subject) {
    record_memory_check(report, subject, &result);
  } else {
    record_call(report, call, &result);
  }
  if (result.failure)
    record_failure(report, location, subject ? subject : call->info->name, &result, true);
}

static int replay_lines(const command_line *cmdline, const char *path, const json_t *lines) {
  static parsed_call call;
  const int64_t count = count_calls(cmdline->context, path, lines, &call);
  test_runner runner;
  const int status = count < 0 ? EXIT_USAGE : open_runner(cmdline->context, &cmdline->run, &runner);
  if (status != EXIT_YES) return status;
  if (count == 0) print_error("%s has no calls", path);
  test_report report = begin_report(&runner, path, (size_t)count);
  for (size_t i = 0; i < json_array_size(lines); i++) {
    char location[4096];
    snprintf(location, sizeof location, "%s:%zu", path, i + 1);
    if (!json_is_null(json_array_get(lines, i)))
      replay_line(&report, json_array_get(lines, i), &call, location);
  }
  if (!end_report(&report, &cmdline->report)) return EXIT_USAGE;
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
    .usage = "FILE [--device D] [--time] [--skip-unknown] [--rank-by calls|bytes] [--html FILE]",
    .summary = "run and check a calls file; exit 1 on any mismatch or unknown op",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTION_DEVICE | OPTION_TIME | OPTION_SKIP_UNKNOWN | OPTION_RANK_BY | OPTION_HTML |
               OPTION_TIMEOUT | OPTION_IN_PROCESS,
    .traced = true,
    .run = run_replay,
};
