#include "cli/report/text.h"

#include "cli/common/output.h"
#include "cli/report/counts.h"
#include "cli/report/ranking.h"
#include "cli/report/reference_gaps.h"
#include "cli/report/tables.h"
#include "cli/report/timings.h"

static cell_text format_member(const json_t *object, const char *key, cell_format format) {
  return format_value(json_object_get(object, key), format);
}

static void print_shares(const json_t *report) {
  const json_t *weighted = json_object_get(report, "weighted");
  if (!weighted) return;
  if (get_number(weighted, "calls") == 0) {
    puts("\nNo call reached the device.");
  } else {
    printf("\n%s of the calls ran natively, and %s stayed on the device. Fallbacks moved %s.\n",
           format_member(report, "native_share", CELL_SHARE).text,
           format_member(report, "on_device_share", CELL_SHARE).text,
           format_member(weighted, "fallback_bytes", CELL_BYTES).text);
  }
  if (get_number(weighted, "declined_bytes") > 0) {
    printf("Of that, calls that the backend declined moved %s.\n",
           format_member(weighted, "declined_bytes", CELL_BYTES).text);
  }
  if (get_number(weighted, "unknown_calls") > 0) {
    printf("That leaves out the calls of unknown ops: %s.\n",
           format_member(weighted, "unknown_calls", CELL_COUNT).text);
  }
}

static void print_memory_checks(json_t *memory) {
  const char *before = "\nChecks of the memory functions that passed:";
  const char *function = NULL;
  json_t *counts = NULL;
  json_object_foreach(memory, function, counts) {
    const json_int_t passed = get_integer(counts, "passed");
    printf("%s %s %" JSON_INTEGER_FORMAT "/%" JSON_INTEGER_FORMAT, before, function, passed,
           passed + get_integer(counts, "failed"));
    before = ",";
  }
  if (json_object_size(memory)) putchar('\n');
}

static void print_last_line(const json_t *report) {
  printf("\n%" JSON_INTEGER_FORMAT " passed, %" JSON_INTEGER_FORMAT " failed, %" JSON_INTEGER_FORMAT
         " unknown",
         get_integer(report, "passed"), get_integer(report, "failed"),
         get_integer(json_object_get(report, "total"), "unknown"));
  const json_t *skipped = json_object_get(report, "skipped");
  json_int_t cases = 0;
  for (size_t i = 0; i < json_array_size(skipped); i++)
    cases += get_integer(json_array_get(skipped, i), "cases");
  if (cases) printf(", %" JSON_INTEGER_FORMAT " skipped", cases);
  const size_t ignored = json_array_size(json_object_get(report, "ignored"));
  if (ignored) printf("; %zu ignored in the backend's list", ignored);
  putchar('\n');
}

void print_text_report(const json_t *report, bool is_baseline) {
  const char *device = get_string(report, "device");
  printf("%s (%s)\n\n", device, get_string(report, "hardware"));
  if (json_object_get(report, "timings")) print_timings(json_object_get(report, "timings"));
  print_counts(json_object_get(report, "ops"), json_object_get(report, "total"));
  print_memory_checks(json_object_get(report, "memory"));
  print_shares(report);
  for (const report_table *table = report_tables; table->key; table++)
    print_table(table, json_object_get(report, table->key));
  json_t *entries = json_object_get(report, "missing");
  if (json_object_size(entries)) {
    puts("\nThese lines in the op list would remove the fallbacks:\n");
    write_entries(stdout, entries, device);
  }
  print_reference_gaps(json_object_get(report, "without_reference"), is_baseline);
  const json_t *warnings = json_object_get(report, "warnings");
  for (size_t i = 0; i < json_array_size(warnings); i++)
    printf("\nWarning: %s\n", json_string_value(json_array_get(warnings, i)));
  print_last_line(report);
}
