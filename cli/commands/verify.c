// opmint verify: made-up cases, for a device's memory and for every op and dtype that it lists.
#include <stdlib.h>

#include "cli/cases/from_samples.h"
#include "cli/cases/from_signature.h"
#include "cli/cases/memory.h"
#include "cli/cases/shrink.h"
#include "cli/commands/command.h"
#include "cli/common/files.h"
#include "cli/common/lookup.h"
#include "cli/common/output.h"
#include "cli/compare/stated_accuracy.h"

// docs/verification.md states these.
enum { DEFAULT_MAX_ELEMENTS = 1 << 25, MAX_HANGS = 2, MAY_NOT_FIT = 1 << 20 };
static const double seconds_to_shrink_one = 4, seconds_to_shrink_all = 12;

typedef struct verification {
  test_runner runner;
  test_report report;
  int64_t max_elements;
  json_t *saved;  // the shrunk lines
  bool shrinks;
  double seconds_to_shrink;
  bool all_ran;  // every listed kernel took some case
} verification;

// The cases of one kernel, or of one memory function.
typedef struct case_group {
  const char *subject;
  opmint_dtype dtype;  // none for a memory function
  opmint_route route;  // that the kernel's cases should take
  json_t *lines;
  int failures[FAILURE_KIND_COUNT];
  int64_t reached, did_not_fit;
} case_group;

static double time_to_shrink(const verification *run, failure_kind kind) {
  // Even when the whole budget is spent, a moment is enough for most wrong values.
  const double least = kind == FAILURE_HANG ? 0 : 0.1;
  return run->shrinks ? fmax(least, fmin(seconds_to_shrink_one, run->seconds_to_shrink)) : 0;
}

// One fault fails many cases, so only the first failure of each kind is shrunk, shown and saved.
static void handle_failure(verification *run, case_group *group, json_t *line,
                           test_result *result) {
  const bool is_first = group->failures[result->failure]++ == 0;
  const double start = now();
  const double seconds = is_first ? time_to_shrink(run, result->failure) : 0;
  json_t *shrunk =
      seconds > 0 ? shrink_line(&run->runner, line, seconds, result) : json_incref(line);
  run->seconds_to_shrink -= now() - start;
  char *text = json_dumps(shrunk, JSON_COMPACT);
  record_failure(&run->report, text, group->subject, result, is_first);
  free(text);
  if (is_first) {
    json_object_set_new(shrunk, "why", json_text(result->error.text));
    json_array_append(run->saved, shrunk);
  }
  json_decref(shrunk);
}

static bool is_large(const json_t *line, const parsed_call *call) {
  if (!call) return get_number(line, "bytes") + get_number(line, "to_offset") >= MAY_NOT_FIT;
  bool large = false;
  for (int i = 0; i < call->input_count; i++)
    large |= opmint_tensor_count(&call->inputs[i].view) >= MAY_NOT_FIT;
  for (int i = 0; i < call->output_count; i++)
    large |= opmint_tensor_count(&call->outputs[i].view) >= MAY_NOT_FIT;
  return large;
}

static void run_case(verification *run, case_group *group, json_t *line) {
  static parsed_call parsed;
  const parsed_call *call = group->dtype ? &parsed : NULL;
  test_result result;
  show_progress(&run->report, group->subject);
  if (call && !parse_call(run->runner.context, line, &parsed, &result.error)) {
    const error_message error = result.error;
    begin_result(&result);
    (void)FAIL_AS(&result, FAILURE_LINE, "%s", error.text);
    handle_failure(run, group, line, &result);
    return;
  }
  run_line(&run->runner, line, &result);
  if (result.failure == FAILURE_NO_MEMORY && is_large(line, call)) {
    group->did_not_fit++;
    return;
  }
  group->reached += result.failure || (result.route == group->route && !result.is_empty);
  if (call) {
    record_call(&run->report, call, &result);
  } else {
    record_memory_check(&run->report, group->subject, &result);
  }
  if (result.failure) handle_failure(run, group, line, &result);
}

static void run_group(verification *run, case_group *group) {
  size_t done = 0;
  while (done < json_array_size(group->lines) && group->failures[FAILURE_HANG] < MAX_HANGS)
    run_case(run, group, json_array_get(group->lines, done++));
  int unshown = 0;
  for (int kind = 0; kind < FAILURE_KIND_COUNT; kind++)
    unshown += group->failures[kind] ? group->failures[kind] - 1 : 0;
  if (unshown) {
    show_progress(&run->report, NULL);
    fprintf(stderr, "  %d more of the %zu cases of %s%s%s failed.\n", unshown,
            json_array_size(group->lines), group->subject, group->dtype ? " for " : "",
            group->dtype ? dtype_name(group->dtype) : "");
  }
  record_skipped(&run->report, group->subject, group->dtype, group->did_not_fit,
                 "they do not fit in memory");
  record_skipped(&run->report, group->subject, group->dtype,
                 (int64_t)(json_array_size(group->lines) - done), "two cases before them hung");
  json_decref(group->lines);
}

static void verify_memory(verification *run) {
  for (memory_function function = 0; function < MEMORY_FUNCTION_COUNT; function++) {
    case_group group = {.subject = memory_function_names[function], .lines = json_array()};
    append_memory_cases(function, &run->runner.info, run->max_elements, group.lines);
    run_group(run, &group);
  }
}

static void verify_kernel(verification *run, const case_request *request, opmint_route route) {
  const char *name = opmint_describe_op(request->op)->name;
  case_group group = {
      .subject = name, .dtype = request->dtype, .route = route, .lines = json_array()};
  if (!sample_count(request->op)) {
    append_cases_from_signature(request, group.lines);
  } else if (!append_cases_from_samples(request, group.lines)) {
    print_error("a sample in the YAML is no valid call: %s", opmint_last_error());
    run->report.failed++;
  }
  run_group(run, &group);
  if (group.reached) return;
  show_progress(&run->report, NULL);
  print_error("%s is listed for %s, but its kernel took none of the cases", name,
              dtype_name(request->dtype));
  run->all_ran = false;
}

static opmint_route route_of(const test_runner *runner, const opmint_op *op, opmint_dtype dtype) {
  return opmint_explain(runner->context, op, dtype, runner->device, NULL, 0);
}

// The dtypes in which the op is native or, if that is asked for, a composite.
static opmint_dtype_set dtypes_to_verify(const test_runner *runner, const opmint_op *op) {
  opmint_dtype_set dtypes = 0;
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    const opmint_route route = route_of(runner, op, dtype);
    if (route == OPMINT_ROUTE_NATIVE ||
        (runner->options->composite && route == OPMINT_ROUTE_COMPOSITE))
      dtypes |= dtype_bit(dtype);
  }
  return dtypes & opmint_op_dtypes(runner->context, op, (opmint_device){0}) &
         ~runner->info.unavailable;
}

static void verify_op(verification *run, const opmint_op *op) {
  const test_runner *runner = &run->runner;
  const opmint_dtype_set dtypes = dtypes_to_verify(runner, op);
  const opmint_dtype_set representative =
      dtypes & dtype_bit(OPMINT_FLOAT32) ? dtype_bit(OPMINT_FLOAT32) : dtypes & -dtypes;
  for (opmint_dtype_set left = dtypes; left; left &= left - 1) {
    const opmint_dtype dtype = __builtin_ctzll(left);
    const opmint_route route = route_of(runner, op, dtype);
    const case_request request = {
        .context = runner->context,
        .op = op,
        .dtype = dtype,
        .listed = dtypes,
        .available = ~runner->info.unavailable,
        .max_elements = run->max_elements,
        .is_representative = dtype_bit(dtype) == representative,
        .has_known_differences =
            find_stated_limits(runner->context, runner->device, op, dtype, route).differs_at,
    };
    verify_kernel(run, &request, route);
  }
}

static void explain_unverifiable(const test_runner *runner, const opmint_op *op) {
  const char *device = runner->options->device;
  const char *name = opmint_describe_op(op)->name;
  const opmint_dtype_set listed = opmint_op_dtypes(runner->context, op, runner->device);
  const opmint_dtype_set candidates =
      listed ? listed : opmint_op_dtypes(runner->context, op, (opmint_device){0});
  const opmint_dtype dtype = !candidates || opmint_dtype_in(OPMINT_FLOAT32, candidates)
                                 ? OPMINT_FLOAT32
                                 : __builtin_ctzll(candidates);
  char reason[2048];
  opmint_explain(runner->context, op, dtype, runner->device, reason, sizeof reason);
  if (listed || !runner->device.generation) {
    print_error("%s cannot be verified on %s", name, device);
  } else if (op == implementing_op(op)) {
    print_error("the op list of %s lacks %s", device, name);
  } else {
    print_error("the op list of %s lacks %s, which %s invokes", device,
                opmint_describe_op(implementing_op(op))->name, name);
  }
  fprintf(stderr, "  %s\n", reason);
}

static void write_lines(FILE *file, const void *lines) {
  for (size_t i = 0; i < json_array_size(lines); i++) {
    json_dumpf(json_array_get(lines, i), file, JSON_COMPACT);
    fputc('\n', file);
  }
}

// As one word of a shell's command.
static void print_word(const char *word) {
  const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:";
  const char *quote = word[strspn(word, plain)] ? "'" : "";
  fprintf(stderr, " %s", quote);
  for (; *word; word++) fprintf(stderr, *word == '\'' ? "'\\%c'" : "%c", *word);
  fputs(quote, stderr);
}

static void save_failures(const command_line *cmdline, const json_t *lines) {
  const char *path = cmdline->failures;
  if (!json_array_size(lines) || !replace_file(path, write_lines, lines)) return;
  print_error("the failures above are saved; to run them again:");
  fputs("  opmint replay", stderr);
  print_word(path);
  print_word("--device");
  print_word(cmdline->run.device);
  for (int i = 0; i < cmdline->run.plugin_count; i++) {
    print_word("--plugin");
    print_word(cmdline->run.plugins[i]);
  }
  fputs(cmdline->run.composite ? " --composite\n" : "\n", stderr);
}

static int run_verify(const command_line *cmdline) {
  const char *operand = cmdline->operands[0];
  const bool only_memory =
      operand && strcmp(operand, "memory") == 0 && !opmint_find_op(cmdline->context, operand);
  const opmint_op *only = NULL;
  if (!cmdline->run.device)
    return print_error("verify needs --device; `opmint devices` lists them");
  if (operand && !only_memory && !lookup_op(cmdline->context, operand, &only)) return EXIT_USAGE;
  verification run = {
      .shrinks = !cmdline->no_shrink, .seconds_to_shrink = seconds_to_shrink_all, .all_ran = true};
  const int status = open_runner(cmdline->context, &cmdline->run, &run.runner);
  if (status != EXIT_YES) return status;
  const bool is_device = run.runner.device.generation;
  run.max_elements = cmdline->max_elements >= 0 ? cmdline->max_elements
                     : is_device                ? DEFAULT_MAX_ELEMENTS
                                                : 0;
  run.report = begin_report(&run.runner, NULL, 0);
  run.saved = json_array();
  if (is_device && !only) verify_memory(&run);
  const opmint_op *op = NULL;
  for (size_t i = 0; !only_memory && (op = opmint_op_at(cmdline->context, i)); i++) {
    if (only ? op == only : op == implementing_op(op)) verify_op(&run, op);
  }
  const bool is_vacuous = !json_object_size(only_memory ? run.report.memory : run.report.ops);
  show_progress(&run.report, NULL);
  if (only && !dtypes_to_verify(&run.runner, only)) {
    explain_unverifiable(&run.runner, only);
  } else if (is_vacuous) {
    print_error("%s has no %s to verify", cmdline->run.device, only_memory ? "backend" : "kernel");
  }
  const bool has_page = end_report(&run.report, &cmdline->report);
  save_failures(cmdline, run.saved);
  json_decref(run.saved);
  if (!has_page) return EXIT_USAGE;
  return run.report.failed || !run.all_ran || is_vacuous ? EXIT_NO : EXIT_YES;
}

const cli_command verify_command = {
    .name = "verify",
    .usage = "--device D [OP | memory] [--max-elements N] [--failures FILE] [--html FILE]",
    .summary = "check a device's memory functions, and every kernel that it lists",
    .max_operands = 1,
    .options = OPTION_DEVICE | OPTION_MAX_ELEMENTS | OPTION_FAILURES | OPTION_NO_SHRINK |
               OPTION_HTML | OPTION_TIMEOUT | OPTION_IN_PROCESS,
    .run = run_verify,
};
