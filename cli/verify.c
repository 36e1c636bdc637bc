// opmint verify: the conformance cases, for every op and dtype that a device lists.
#include <stdlib.h>

#include "cases.h"
#include "report.h"

static void verify_kernel(report *tally, const opmint_op *op, opmint_dtype dtype,
                          opmint_dtype_set listed) {
  static call_spec spec;
  for (int index = 0; index < case_count(); index++) {
    json_t *line = make_case(op, dtype, listed, index);
    // A failure is shown as its line, which can be saved to a file and replayed.
    char *text = line ? json_dumps(line, JSON_COMPACT) : NULL;
    fault why;
    if (text && parse_call(tally->setup->context, line, &spec, &why)) {
      run_and_report(tally, &spec, text);
    } else if (text) {
      complain("%s: %s", text, why.text);
      tally->failed++;
    }
    free(text);
    json_decref(line);
  }
}

static int64_t runs_by(const report *tally, const char *op, const char *route) {
  return json_integer_value(json_object_get(json_object_get(tally->ops, op), route));
}

// False where a kernel that is claimed never ran, so that nothing about it was shown.
static bool verify_op(report *tally, const opmint_op *op, bool composites) {
  const trial_setup *setup = tally->setup;
  const char *name = opmint_describe_op(op)->name;
  opmint_dtype_set listed =
      opmint_op_dtypes(setup->context, op, setup->device) & ~setup->hardware->unavailable;
  bool shown = true;
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    opmint_route route = opmint_explain(setup->context, op, dtype, setup->device, NULL, 0);
    if (route != OPMINT_ROUTE_NATIVE && !(composites && route == OPMINT_ROUTE_COMPOSITE)) continue;
    const char *way = route_names[route];
    int64_t before = runs_by(tally, name, way) + runs_by(tally, name, "failed");
    verify_kernel(tally, op, dtype, listed | dtype_bit(dtype));
    // The cases with no elements never reach a backend.
    if (runs_by(tally, name, way) + runs_by(tally, name, "failed") > before + 2) continue;
    complain("%s is listed for %s, but its kernel took none of the cases", name, dtype_name(dtype));
    shown = false;
  }
  return shown;
}

int command_verify(const invocation *given) {
  const opmint_op *only = NULL;
  trial_setup setup;
  if (!given->device) return complain("verify needs --device; `opmint devices` lists them");
  if (given->operands[0] && !lookup_op(given->context, given->operands[0], &only))
    return EXIT_USAGE;
  if (!begin_trials(given, &setup)) return EXIT_USAGE;
  report tally = begin_report(&setup, 0);
  bool shown = true;
  const opmint_op *op = NULL;
  for (size_t i = 0; (op = opmint_op_at(given->context, i)); i++) {
    if (only ? op == only : op == working_op(op)) shown &= verify_op(&tally, op, given->composite);
  }
  if (!tally.done) complain("%s has no kernel to verify", given->device);
  end_report(&tally, given->json);
  end_trials(&setup);
  return tally.failed || !shown || !tally.done ? EXIT_NO : EXIT_YES;
}
