#include "report.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "timing_report.h"

static const char *const columns[] = {"native",  "composite", "fallback",      "refused",
                                      "unknown", "failed",    "fallback_bytes"};
enum { COLUMN_COUNT = sizeof columns / sizeof *columns };

report begin_report(const trial_setup *setup, size_t total) {
  return (report){.setup = setup,
                  .total = total,
                  .ops = json_object(),
                  .failures = json_array(),
                  .timings = json_array(),
                  .missing = json_object()};
}

static json_int_t number(const json_t *object, const char *key) {
  return json_integer_value(json_object_get(object, key));
}

static void add(json_t *counts, const char *column, json_int_t amount) {
  json_object_set_new(counts, column, json_integer(number(counts, column) + amount));
}

static json_t *counts_of(report *tally, const char *op) {
  json_t *counts = json_object_get(tally->ops, op);
  if (counts) return counts;
  counts = json_object();
  for (int i = 0; i < COLUMN_COUNT; i++) add(counts, columns[i], 0);
  json_object_set_new(tally->ops, op, counts);
  return counts;
}

static void show_progress(const report *tally, const char *op) {
  if (!isatty(STDERR_FILENO)) return;
  fputs("\r\033[K", stderr);
  if (op && tally->total) fprintf(stderr, "%zu/%zu %s", tally->done, tally->total, op);
  if (op && !tally->total) fprintf(stderr, "%zu %s", tally->done, op);
}

// The name under which a generation lists an op, or else the op's own.
static const char *listed_name(const trial_setup *setup, const opmint_op *op) {
  const opmint_generation *generation = setup->device.generation;
  for (size_t i = 0; i < generation->op_count; i++) {
    const opmint_op *listed = opmint_find_op(setup->context, generation->ops[i].op);
    if (listed && working_op(listed) == op) return generation->ops[i].op;
  }
  return opmint_describe_op(op)->name;
}

static void note_missing(report *tally, const call_spec *spec, bool fell_back) {
  const trial_setup *setup = tally->setup;
  opmint_dtype dtype = kernel_dtype(spec);
  opmint_route route = opmint_explain(setup->context, spec->op, dtype, setup->device, NULL, 0);
  if (!setup->device.generation || (!fell_back && route == OPMINT_ROUTE_COMPOSITE)) return;
  // A cast needs its result's dtype listed too, as a DataType without a default or an invoke's.
  opmint_dtype_set needed = dtype_bit(dtype);
  const opmint_op *op = working_op(spec->op);
  for (int i = 0; opmint_op_arg(op, i); i++) {
    const opmint_param *param = opmint_op_arg(op, i);
    if (param->type != OPMINT_ARG_DTYPE || param->default_value.type) continue;
    opmint_tensor result = {0};
    (void)opmint_infer(spec->op, spec->args, (size_t)spec->info->arg_count,
                       (opmint_tensor *[]){&result}, 1);
    needed |= dtype_bit(result.dtype);
  }
  opmint_dtype_set listed = opmint_op_dtypes(setup->context, op, setup->device);
  if (!(needed & ~listed) || needed & ~opmint_op_dtypes(NULL, op, (opmint_device){0})) return;
  const char *name = listed_name(setup, op);
  needed |= listed | (opmint_dtype_set)number(tally->missing, name);
  json_object_set_new(tally->missing, name, json_integer((json_int_t)needed));
}

void run_and_report(report *tally, const call_spec *spec, const char *where) {
  tally->done++;
  if (!spec->op) {
    add(counts_of(tally, spec->op_name), "unknown", 1);
    tally->unknown++;
    return;
  }
  const char *name = spec->info->name;
  json_t *counts = counts_of(tally, name);
  show_progress(tally, name);
  trial_result result;
  fault why;
  bool passed = run_trial(tally->setup, spec, &result, &why);
  bool fell_back = result.route == OPMINT_ROUTE_FALLBACK;
  if (fell_back || (!passed && result.refused)) note_missing(tally, spec, fell_back);
  if (!passed) {
    show_progress(tally, NULL);
    fprintf(stderr, "%s: %s%s%s\n", where, result.refused ? "" : name, result.refused ? "" : ": ",
            why.text);
    json_array_append_new(tally->failures, json_pack("{so ss so}", "where", json_text(where), "op",
                                                     name, "cause", json_text(why.text)));
    tally->failed++;
  }
  add(counts, !passed ? "failed" : result.refused ? "refused" : route_names[result.route], 1);
  add(counts, "fallback_bytes", (json_int_t)result.fallback_bytes);
  if (!spec->must_fail) tally->weight += (double)spec->count;
  if (passed && result.route == OPMINT_ROUTE_NATIVE) tally->native_weight += (double)spec->count;
  if (result.timing.call > 0)
    json_array_append_new(tally->timings, describe_timing(spec, result.timing));
}

static void print_counts(const char *name, const json_t *counts) {
  printf("%-26.26s", name);
  for (int i = 0; i < COLUMN_COUNT; i++) {
    printf(" %*" JSON_INTEGER_FORMAT, (int)strlen(columns[i]) + 1, number(counts, columns[i]));
  }
  putchar('\n');
}

static void print_table(const report *tally, const json_t *totals) {
  printf("%-26s", "op");
  for (int i = 0; i < COLUMN_COUNT; i++) printf("  %s", columns[i]);
  putchar('\n');
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(tally->ops, name, value) print_counts(name, value);
  print_counts("total", totals);
  const opmint_generation *generation = tally->setup->device.generation;
  if (generation && tally->weight > 0) {
    printf("\n%.1f%% of the calls ran natively.\n",
           floor(1000 * tally->native_weight / tally->weight) / 10);
  }
  if (!generation || !json_object_size(tally->missing)) return;
  printf("These lines in the op list would remove the fallbacks:\n\n%s:\n",
         strchr(generation->name, ':') + 1);
  json_object_foreach(tally->missing, name, value) {
    printf("  %s: [", name);
    print_dtypes((opmint_dtype_set)json_integer_value(value), ", ");
    puts("]");
  }
}

static json_t *json_report(const report *tally, json_t *totals, const char *hardware) {
  json_t *missing = json_object();
  const char *name = NULL;
  json_t *bits = NULL;
  json_object_foreach(tally->missing, name, bits) {
    json_object_set_new(missing, name, json_dtypes((opmint_dtype_set)json_integer_value(bits)));
  }
  json_t *all = json_pack("{ss so sO sO sf so sO}", "device",
                          opmint_generation_name(tally->setup->device.generation), "hardware",
                          json_text(hardware), "ops", tally->ops, "total", totals, "native_share",
                          tally->weight > 0 ? tally->native_weight / tally->weight : 1.0, "missing",
                          missing, "failures", tally->failures);
  if (tally->setup->time) {
    json_object_set(all, "timings", tally->timings);
    json_object_set_new(all, "timing_summary", summarize_timings(tally->timings));
  }
  return all;
}

void end_report(report *tally, bool as_json) {
  const trial_setup *setup = tally->setup;
  show_progress(tally, NULL);
  json_t *totals = json_object();
  for (int i = 0; i < COLUMN_COUNT; i++) {
    const char *name = NULL;
    json_t *counts = NULL;
    add(totals, columns[i], 0);
    json_object_foreach(tally->ops, name, counts)
        add(totals, columns[i], number(counts, columns[i]));
  }
  char cpu[64];
  describe_cpu(setup->context, cpu, sizeof cpu);
  const char *hardware = setup->device.generation ? setup->hardware->name : cpu;
  if (as_json) {
    print_json(json_report(tally, totals, hardware));
  } else {
    printf("%s (%s)\n\n", opmint_generation_name(setup->device.generation), hardware);
    if (setup->time) print_timings(tally->timings);
    print_table(tally, totals);
    printf("\n%lld passed, %lld failed, %lld unknown\n",
           (long long)tally->done - tally->failed - tally->unknown, (long long)tally->failed,
           (long long)tally->unknown);
  }
  json_t *owned[] = {totals, tally->ops, tally->failures, tally->timings, tally->missing};
  for (size_t i = 0; i < sizeof owned / sizeof(json_t *); i++) json_decref(owned[i]);
}
