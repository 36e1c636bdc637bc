#include "cli/report/report.h"

#include <unistd.h>

#include "cli/common/files.h"
#include "cli/common/output.h"
#include "cli/report/counts.h"
#include "cli/report/declarations.h"
#include "cli/report/failures.h"
#include "cli/report/html.h"
#include "cli/report/reference_gaps.h"
#include "cli/report/text.h"
#include "cli/report/timings.h"

test_report begin_report(test_runner *runner, const char *workload, size_t total) {
  return (test_report){.runner = runner,
                       .workload = workload,
                       .total = total,
                       .ops = json_object(),
                       .memory = json_object(),
                       .failures = json_array(),
                       .timings = json_array(),
                       .accuracy = accuracy_rows(runner),
                       .skipped = json_array(),
                       .gaps = json_object(),
                       .departures = {json_array(), json_array(), json_array()}};
}

void show_progress(const test_report *report, const char *subject) {
  if (!isatty(STDERR_FILENO)) return;
  const long long number = report->passed + report->failed + report->unknown + 1;
  fputs("\r\033[K", stderr);
  if (subject && report->total) fprintf(stderr, "%lld/%zu %s", number, report->total, subject);
  if (subject && !report->total) fprintf(stderr, "%lld %s", number, subject);
}

static void add_to_shares(test_report *report, const parsed_call *call, const test_result *result) {
  const double count = (double)call->count;
  report->volume.calls += count;
  report->volume.bytes += count * (double)result->fallback_bytes;
  if (result->failure || result->left_device) return;
  report->calls_on_device += count;
  if (result->route == OPMINT_ROUTE_NATIVE) report->native_calls += count;
}

void record_call(test_report *report, const parsed_call *call, const test_result *result) {
  const char *name = call->info->name;
  const bool is_on_device = report->runner->device.generation;
  const bool never_arrived = is_on_device && result->is_empty;
  const char *column = result->failure   ? "failed"
                       : result->refused ? "refused"
                       : never_arrived   ? "empty"
                                         : route_names[result->route];
  add_count(report->ops, name, column, 1);
  add_count(report->ops, name, "fallback_bytes", (json_int_t)result->fallback_bytes);
  note_accuracy(report->accuracy, result);
  if (!result->failure) {
    report->passed++;
    note_reference_gap(report->gaps, result->gap, name);
  }
  if (!call->expects_error && !never_arrived) {
    add_to_shares(report, call, result);
    if (is_on_device) note_departure(&report->departures, report->runner, call, result);
  }
  if (result->timing.call > 0)
    json_array_append_new(report->timings, timing_to_json(call, result->timing));
}

void record_unknown_op(test_report *report, const parsed_call *call) {
  add_count(report->ops, call->op_name, "unknown", 1);
  report->unknown++;
  report->unknown_calls += (double)call->count;
}

void record_memory_check(test_report *report, const char *function, const test_result *result) {
  if (!json_object_get(report->memory, function))
    json_object_set_new(report->memory, function, json_pack("{si si}", "passed", 0, "failed", 0));
  add_integer(json_object_get(report->memory, function), result->failure ? "failed" : "passed", 1);
  report->passed += !result->failure;
}

void record_failure(test_report *report, const char *location, const char *subject,
                    const test_result *result, bool is_shown) {
  json_t *failure = failure_to_json(location, subject, result);
  json_array_append_new(report->failures, failure);
  report->failed++;
  if (!is_shown) return;
  show_progress(report, NULL);
  // The library's refusals begin with the op's name.
  const char *prefix = result->refused ? "" : subject;
  const char *colon = result->refused ? "" : ": ";
  if (*location == '{') {
    fprintf(stderr, "%s%s%s\n  %s\n", prefix, colon, result->error.text, location);
  } else {
    fprintf(stderr, "%s: %s%s%s\n", location, prefix, colon, result->error.text);
  }
  write_evidence(stderr, failure);
}

void record_skipped(test_report *report, const char *subject, opmint_dtype dtype, int64_t cases,
                    const char *reason) {
  if (!cases) return;
  json_array_append_new(report->skipped, json_pack("{ss ss sI ss}", "op", subject, "dtype",
                                                   dtype ? dtype_name(dtype) : "", "cases",
                                                   (json_int_t)cases, "reason", reason));
}

static void add_shares(const test_report *report, json_t *all) {
  const bool is_on_device = report->runner->device.generation;
  const double calls = report->volume.calls;
  add_number(all, "native_share", calls > 0 ? report->native_calls / calls : !is_on_device);
  if (!is_on_device || !report->workload) return;
  add_number(all, "on_device_share", calls > 0 ? report->calls_on_device / calls : 0);
  json_t *weighted = json_object();
  set_whole(weighted, "calls", calls);
  set_whole(weighted, "fallback_bytes", report->volume.bytes);
  double declined_bytes = 0;
  for (size_t i = 0; i < json_array_size(report->departures.declined); i++)
    declined_bytes += get_number(json_array_get(report->departures.declined, i), "bytes");
  set_whole(weighted, "declined_bytes", declined_bytes);
  set_whole(weighted, "unknown_calls", report->unknown_calls);
  json_object_set_new(all, "weighted", weighted);
}

// It takes over the report's objects.
static json_t *report_to_json(test_report *report, bool ranks_by_bytes) {
  const test_runner *runner = report->runner;
  char cpu[64];
  describe_cpu(runner->context, cpu, sizeof cpu);
  json_t *all =
      json_pack("{ss so so so so}", "device", opmint_generation_name(runner->device.generation),
                "hardware", json_text(runner->device.generation ? runner->info.name : cpu),
                "subject", json_text(report->workload ? report->workload : "Verification"), "ops",
                report->ops, "total", total_counts(report->ops));
  add_integer(all, "passed", report->passed);
  add_integer(all, "failed", report->failed);
  add_shares(report, all);
  departures *noted = &report->departures;
  if (!report->workload) json_array_clear(noted->wants);  // made-up cases are no guide
  sort_departures(noted);
  json_t *ranking = rank_wants(
      noted->wants, (ranking_basis){ranks_by_bytes, report->volume, report->calls_on_device});
  json_decref(noted->wants);
  json_object_update_new(
      all, json_pack("{so so so so so so so so so so so}", "missing",
                     completed_entries(ranking, runner), "ranking", ranking, "declined",
                     noted->declined, "obstacles", noted->obstacles, "memory", report->memory,
                     "accuracy", report->accuracy, "ignored", ignored_rows(runner), "skipped",
                     report->skipped, "warnings", import_warnings(runner->options), "failures",
                     report->failures, "without_reference", report->gaps));
  if (runner->options->time) {
    json_object_set(all, "timings", report->timings);
    json_object_set_new(all, "timing_summary", summarize_timings(report->timings));
  }
  json_decref(report->timings);
  return all;
}

bool end_report(test_report *report, const report_options *options) {
  test_runner *runner = report->runner;
  test_result closing;
  if (!close_runner(runner, &closing))
    record_failure(report, opmint_generation_name(runner->device.generation), "close", &closing,
                   true);
  show_progress(report, NULL);
  json_t *all = report_to_json(report, options->ranks_by_bytes);
  const bool has_page = !options->html || replace_file(options->html, write_html, all);
  if (options->json) {
    print_json(all);
    return has_page;
  }
  const bool is_baseline =
      !runner->device.generation && strcmp(opmint_context_isa(runner->context), "baseline") == 0;
  print_text_report(all, is_baseline);
  json_decref(all);
  return has_page;
}
