#include "cli/report/declarations.h"

#include "cli/common/imports.h"
#include "cli/common/lookup.h"
#include "cli/common/output.h"
#include "cli/compare/stated_accuracy.h"
#include "runtime/device/inspect.h"

static const char *const difference_names[] = {"nan", "infinity", "signed_zero", "subnormal",
                                               "out_of_range"};

static void add_ignored(json_t *rows, const char *name, opmint_dtype_set dtypes, json_t *reason) {
  json_array_append_new(rows, json_pack("{so so so}", "op", json_text(name), "dtypes",
                                        json_dtypes(dtypes), "reason", reason));
}

static json_t *why_unknown(const opmint_context *context, const char *name) {
  const opmint_op *op = opmint_find_op(context, name);
  if (op && opmint_describe_op(op)->overrides) return json_string("a plug-in overrides the op");
  if (op) {
    return json_sprintf("it is from op set %d, which is past the backend's op_set",
                        opmint_describe_op(implementing_op(op))->since);
  }
  const char *guess = guess_op(context, name);
  return guess ? json_sprintf("no op has this name; did you mean '%s'?", guess)
               : json_string("no op has this name");
}

static void check_listed_op(const test_runner *runner, const opmint_listed_op *listed,
                            json_t *rows) {
  const opmint_context *context = runner->context;
  const opmint_op *op = opmint_op_of_row(context, runner->device.generation, listed->op);
  if (!op) {
    add_ignored(rows, listed->op, listed->dtypes, why_unknown(context, listed->op));
    return;
  }
  const opmint_dtype_set known = (dtype_bit(OPMINT_DTYPE_COUNT) - 1) & ~dtype_bit(0);
  const opmint_dtype_set on_cpu = opmint_op_dtypes(context, op, (opmint_device){0});
  const opmint_dtype_set usable = listed->dtypes & on_cpu & ~runner->info.unavailable;
  opmint_dtype_set not_native = 0;
  for (opmint_dtype_set left = usable; left; left &= left - 1) {
    const opmint_route route =
        opmint_explain(context, op, __builtin_ctzll(left), runner->device, NULL, 0);
    if (route != OPMINT_ROUTE_NATIVE && !runner->options->composite) not_native |= left & -left;
  }
  const struct {
    opmint_dtype_set dtypes;
    const char *reason;
  } parts[] = {
      {listed->dtypes & ~known, "a bit of its set is no dtype; use OPMINT_DTYPE_BIT()"},
      {listed->dtypes & known & ~on_cpu, "the CPU has no such kernel to compare it with"},
      {listed->dtypes & on_cpu & runner->info.unavailable, "this hardware lacks the dtype"},
      {not_native, "XPU_BLACK_LIST keeps it off the device"},
  };
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    if (parts[i].dtypes)
      add_ignored(rows, listed->op, parts[i].dtypes, json_string(parts[i].reason));
  }
  if (!listed->dtypes) add_ignored(rows, listed->op, 0, json_string("it has no dtype"));
}

static const char *why_statement_is_ignored(const test_runner *runner,
                                            const opmint_stated_accuracy *stated,
                                            const opmint_op *op, bool applies) {
  opmint_device other;
  if (!applies) {
    return opmint_find_device(runner->context, stated->generation, &other) == OPMINT_OK
               ? NULL
               : "its accuracy is stated for an unknown generation";
  }
  if (!op) return "its accuracy is stated, but the backend can list no op of this name";
  if (stated->generation &&
      !(stated->dtypes & opmint_op_dtypes(runner->context, op, runner->device)))
    return "its accuracy is stated, but it is not listed";
  if (is_stated((error_bound){stated->ulps, stated->absolute}) && !may_state_error(op))
    return "an error is stated, but this op must be bit-exact";
  return NULL;
}

json_t *ignored_rows(const test_runner *runner) {
  json_t *rows = json_array();
  if (!runner->device.generation) return rows;
  const opmint_generation *own = NULL;
  opmint_backend_of(runner->context, runner->device.generation, &own);
  for (size_t i = 0; i < own->op_count; i++) check_listed_op(runner, &own->ops[i], rows);
  const opmint_stated_accuracy *stated = NULL;
  const opmint_op *op = NULL;
  bool applies = false;
  for (int i = 0; (stated = statement_at(runner->context, runner->device, i, &op, &applies)); i++) {
    const char *reason = why_statement_is_ignored(runner, stated, op, applies);
    if (reason) add_ignored(rows, stated->op, stated->dtypes, json_string(reason));
  }
  return rows;
}

static json_t *accuracy_row(const opmint_stated_accuracy *stated, bool has_bound) {
  json_t *kinds = json_array();
  for (size_t i = 0; i < sizeof difference_names / sizeof *difference_names; i++) {
    if (stated->differs_at >> i & 1) json_array_append_new(kinds, json_string(difference_names[i]));
  }
  json_t *row =
      json_pack("{so so so so}", "op", json_text(stated->op), "dtypes", json_dtypes(stated->dtypes),
                "differs_at", kinds, "note", json_text(stated->note ? stated->note : ""));
  if (has_bound && stated->ulps > 0) add_number(row, "ulps", stated->ulps);
  if (has_bound && stated->absolute > 0) add_number(row, "absolute", stated->absolute);
  return row;
}

static void add_hardware_rows(const opmint_device_info *info, json_t *rows) {
  const opmint_stated_accuracy flushing = {.op = "(any)",
                                           .dtypes = info->flushes_subnormals,
                                           .note = "the hardware may flush subnormals to zero"};
  const opmint_stated_accuracy dividing = {.op = "(any)",
                                           .dtypes = dtype_bit(OPMINT_FLOAT32),
                                           .note = "the hardware approximates divide and sqrt"};
  if (info->flushes_subnormals) json_array_append_new(rows, accuracy_row(&flushing, false));
  if (info->approximates_divide_sqrt) json_array_append_new(rows, accuracy_row(&dividing, false));
}

json_t *accuracy_rows(const test_runner *runner) {
  json_t *rows = json_array();
  add_hardware_rows(&runner->info, rows);
  const opmint_stated_accuracy *stated = NULL;
  const opmint_op *op = NULL;
  bool applies = false;
  for (int i = 0; (stated = statement_at(runner->context, runner->device, i, &op, &applies)); i++) {
    if (!applies || !op) continue;
    json_t *row = accuracy_row(stated, may_state_error(op));
    add_integer(row, "statement", i);
    if (stated->differs_at) add_integer(row, "calls_that_differed", 0);
    json_array_append_new(rows, row);
  }
  return rows;
}

void note_accuracy(json_t *rows, const test_result *result) {
  for (size_t i = 0; i < json_array_size(rows); i++) {
    json_t *row = json_array_get(rows, i);
    if (!json_object_get(row, "statement") || get_integer(row, "statement") != result->statement)
      continue;
    if (result->differed) add_integer(row, "calls_that_differed", 1);
    if (result->worst_ulps >= get_number(row, "measured_ulps"))
      json_object_set_new(row, "measured_ulps", json_real(result->worst_ulps));
  }
}

json_t *import_warnings(const runner_options *options) {
  json_t *warnings = json_array();
  for (int i = 0; i < options->plugin_count; i++) {
    json_t *imports = library_imports(options->plugins[i]);
    char names[512] = "";
    for (size_t n = 0; n < json_array_size(imports); n++)
      append_item(names, sizeof names, json_string_value(json_array_get(imports, n)));
    json_decref(imports);
    if (!names[0]) continue;
    char warning[2048];
    snprintf(
        warning, sizeof warning,
        "%.1000s needs %s from the library, so it will not load in a program that links opmint "
        "statically. Use the inline functions of <opmint/backend.h> instead.",
        options->plugins[i], names);
    json_array_append_new(warnings, json_text(warning));
  }
  return warnings;
}
