#include "cli/report/report.h"

#include <math.h>
#include <unistd.h>

#include "cli/common/error.h"
#include "cli/common/output.h"
#include "cli/report/counts.h"
#include "cli/report/missing_kernels.h"
#include "cli/report/reference_gaps.h"
#include "cli/report/timings.h"
#include "cli/run/timing.h"

test_report begin_report(const test_setup *setup, size_t total) {
  return (test_report){.setup = setup,
                       .total = total,
                       .ops = json_object(),
                       .failures = json_array(),
                       .timings = json_array(),
                       .missing = json_object(),
                       .gaps = json_object()};
}

static void show_progress(const test_report *report, const char *op) {
  if (!isatty(STDERR_FILENO)) return;
  fputs("\r\033[K", stderr);
  if (op && report->total) fprintf(stderr, "%zu/%zu %s", report->done, report->total, op);
  if (op && !report->total) fprintf(stderr, "%zu %s", report->done, op);
}

void run_and_report(test_report *report, const parsed_call *call, const char *location) {
  report->done++;
  if (!call->op) {
    add_count(report->ops, call->op_name, "unknown", 1);
    report->unknown++;
    return;
  }
  const char *name = call->info->name;
  show_progress(report, name);
  test_result result;
  error_message error;
  bool passed = run_differential_test(report->setup, call, &result, &error);
  bool fell_back = result.route == OPMINT_ROUTE_FALLBACK;
  if (fell_back || (!passed && result.refused))
    note_missing_kernel(report->missing, report->setup, call, fell_back);
  if (!passed) {
    show_progress(report, NULL);
    fprintf(stderr, "%s: %s%s%s\n", location, result.refused ? "" : name,
            result.refused ? "" : ": ", error.text);
    json_array_append_new(report->failures, json_pack("{so ss so}", "where", json_text(location),
                                                      "op", name, "cause", json_text(error.text)));
    report->failed++;
  }
  add_count(report->ops, name,
            !passed          ? "failed"
            : result.refused ? "refused"
                             : route_names[result.route],
            1);
  add_count(report->ops, name, "fallback_bytes", (json_int_t)result.fallback_bytes);
  if (passed) note_reference_gap(report->gaps, result.gap, name);
  if (!call->expects_error) report->weighted_calls += (double)call->count;
  if (passed && !call->expects_error && result.route == OPMINT_ROUTE_NATIVE)
    report->weighted_native_calls += (double)call->count;
  if (result.timing.call > 0)
    json_array_append_new(report->timings, timing_to_json(call, result.timing));
}

static void print_text_report(const test_report *report, const json_t *totals,
                              const char *device_name) {
  const opmint_generation *generation = report->setup->device.generation;
  printf("%s (%s)\n\n", opmint_generation_name(generation), device_name);
  if (report->setup->time) print_timings(report->timings);
  print_counts(report->ops, totals);
  if (generation && report->weighted_calls > 0) {
    printf("\n%.1f%% of the calls ran natively.\n",
           floor(1000 * report->weighted_native_calls / report->weighted_calls) / 10);
  }
  if (generation) print_missing_kernels(report->missing, generation);
  print_reference_gaps(report->gaps, report->setup);
  printf("\n%lld passed, %lld failed, %lld unknown\n",
         (long long)report->done - report->failed - report->unknown, (long long)report->failed,
         (long long)report->unknown);
}

static json_t *json_report(const test_report *report, json_t *totals, const char *device_name) {
  json_t *all = json_pack(
      "{ss so sO sO sf so sO sO}", "device",
      opmint_generation_name(report->setup->device.generation), "hardware", json_text(device_name),
      "ops", report->ops, "total", totals, "native_share",
      report->weighted_calls > 0 ? report->weighted_native_calls / report->weighted_calls : 1.0,
      "missing", missing_kernels_to_json(report->missing), "failures", report->failures,
      "without_reference", report->gaps);
  if (report->setup->time) {
    json_object_set(all, "timings", report->timings);
    json_object_set_new(all, "timing_summary", summarize_timings(report->timings));
  }
  return all;
}

void end_report(test_report *report, bool as_json) {
  const test_setup *setup = report->setup;
  show_progress(report, NULL);
  json_t *totals = total_counts(report->ops);
  char cpu[64];
  describe_cpu(setup->context, cpu, sizeof cpu);
  const char *device_name = setup->device.generation ? setup->device_info->name : cpu;
  if (as_json) {
    print_json(json_report(report, totals, device_name));
  } else {
    print_text_report(report, totals, device_name);
  }
  json_t *owned[] = {totals,          report->ops,     report->failures,
                     report->timings, report->missing, report->gaps};
  for (size_t i = 0; i < sizeof owned / sizeof(json_t *); i++) json_decref(owned[i]);
}
