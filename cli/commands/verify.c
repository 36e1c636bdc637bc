// opmint verify: generated test cases, for every op and dtype that a device lists.
#include <stdlib.h>

#include "cli/calls/parser.h"
#include "cli/cases/generate.h"
#include "cli/cases/serialize.h"
#include "cli/commands/command.h"
#include "cli/common/error.h"
#include "cli/common/lookup.h"
#include "cli/common/output.h"
#include "cli/common/registry.h"
#include "cli/report/counts.h"
#include "cli/report/report.h"
#include "cli/run/differential_test.h"

static void verify_kernel(test_report *report, const opmint_op *op, opmint_dtype dtype,
                          opmint_dtype_set listed) {
  static parsed_call call;
  for (int index = 0; index < case_count(op); index++) {
    generated_call generated;
    const bool has_case = generate_case(op, dtype, listed, index, &generated);
    if (generated.refused) {
      print_error("a sample in the YAML is no valid call: %s", opmint_last_error());
      report->failed++;
      return;
    }
    if (!has_case) continue;
    json_t *line = call_to_json(&generated);
    // A failure is shown as its line, which can be saved to a file and replayed.
    char *text = json_dumps(line, JSON_COMPACT);
    error_message error;
    if (text && parse_call(report->setup->context, line, &call, &error)) {
      run_and_report(report, &call, text);
    } else if (text) {
      print_error("%s: %s", text, error.text);
      report->failed++;
    }
    free(text);
    json_decref(line);
  }
}

// The calls of an op that took a route, or failed.
static int64_t count_attempts(const test_report *report, const char *op, opmint_route route) {
  return get_count(report->ops, op, route_names[route]) + get_count(report->ops, op, "failed");
}

// False where a listed kernel never ran, so that it was not tested.
static bool verify_op(test_report *report, const opmint_op *op, bool composites) {
  const test_setup *setup = report->setup;
  const char *name = opmint_describe_op(op)->name;
  opmint_dtype_set listed =
      opmint_op_dtypes(setup->context, op, setup->device) & ~setup->device_info->unavailable;
  bool all_ran = true;
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    opmint_route route = opmint_explain(setup->context, op, dtype, setup->device, NULL, 0);
    if (route != OPMINT_ROUTE_NATIVE && !(composites && route == OPMINT_ROUTE_COMPOSITE)) continue;
    int64_t before = count_attempts(report, name, route);
    verify_kernel(report, op, dtype, listed | dtype_bit(dtype));
    // The cases with no elements never reach a backend.
    if (count_attempts(report, name, route) > before + 2) continue;
    print_error("%s is listed for %s, but its kernel took none of the cases", name,
                dtype_name(dtype));
    all_ran = false;
  }
  return all_ran;
}

static int run_verify(const command_line *cmdline) {
  const opmint_op *only = NULL;
  test_setup setup;
  if (!cmdline->device) return print_error("verify needs --device; `opmint devices` lists them");
  if (cmdline->operands[0] && !lookup_op(cmdline->context, cmdline->operands[0], &only))
    return EXIT_USAGE;
  if (!open_test_setup(cmdline->context, cmdline->device, cmdline->time, &setup)) return EXIT_USAGE;
  test_report report = begin_report(&setup, 0);
  bool all_ran = true;
  const opmint_op *op = NULL;
  for (size_t i = 0; (op = opmint_op_at(cmdline->context, i)); i++) {
    if (only ? op == only : op == implementing_op(op))
      all_ran &= verify_op(&report, op, cmdline->composite);
  }
  if (!report.done) print_error("%s has no kernel to verify", cmdline->device);
  end_report(&report, cmdline->json);
  close_test_setup(&setup);
  return report.failed || !all_ran || !report.done ? EXIT_NO : EXIT_YES;
}

const cli_command verify_command = {
    .name = "verify",
    .usage = "--device D [OP]",
    .summary = "check every kernel that a device lists",
    .max_operands = 1,
    .options = OPTION_DEVICE,
    .run = run_verify,
};
