#include "cli/report/html.h"

#include "cli/common/output.h"
#include "cli/report/counts.h"
#include "cli/report/failures.h"
#include "cli/report/ranking.h"
#include "cli/report/tables.h"

enum { MAX_FAILURES_SHOWN = 200 };

static const char style[] =
    ":root{color-scheme:light dark;--line:#8884;--soft:#8881;--kept:#2f8f5b;--bad:#d0443c}\n"
    "body{font:15px/1.45 system-ui,sans-serif;max-width:68rem;margin:2rem auto;padding:0 1rem}\n"
    "h1{font-size:1.5rem;margin:0}h2{font-size:1.15rem;margin:2rem 0 0}\n"
    "p{margin:.25rem 0 .75rem;opacity:.8}p.warning{color:var(--bad);opacity:1}\n"
    ".figures{display:flex;flex-wrap:wrap;margin:1rem -.4rem}\n"
    ".figures div{flex:1 1 9rem;margin:.4rem;padding:.7rem 1rem;background:var(--soft);"
    "border-radius:6px}\n"
    ".figures b{display:block;font-size:1.6rem}.figures .bad b{color:var(--bad)}\n"
    ".scroll{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.25rem .7rem;text-align:left;border-bottom:1px solid var(--line)}\n"
    ".number{text-align:right;white-space:nowrap}\n"
    ".bar{display:inline-block;width:8rem;height:.6rem;margin-left:.6rem;background:var(--line)}\n"
    ".bar span{display:block;height:100%;background:var(--kept)}\n"
    "pre{padding:.7rem 1rem;background:var(--soft);white-space:pre-wrap;overflow-wrap:anywhere}\n";

static void write_text(FILE *file, const char *text) {
  for (; *text; text++) {
    if (strchr("&<>\"'", *text)) {
      fprintf(file, "&#%d;", *text);
    } else {
      fputc(*text, file);
    }
  }
}

static void write_element(FILE *file, const char *start, const char *text, const char *end) {
  fputs(start, file);
  write_text(file, text);
  fputs(end, file);
}

static void write_heading(FILE *file, const char *title, const char *caption) {
  write_element(file, "<h2>", title, "</h2>\n");
  write_element(file, "<p>", caption, "</p>\n");
}

static void write_figure(FILE *file, const json_t *value, cell_format format, const char *label,
                         bool is_bad) {
  write_element(file, is_bad ? "<div class=\"bad\"><b>" : "<div><b>",
                format_value(value, format).text, "</b>");
  write_element(file, "", label, "</div>\n");
}

static void write_figures(FILE *file, const json_t *report) {
  const json_t *weighted = json_object_get(report, "weighted");
  fputs("<div class=\"figures\">\n", file);
  if (get_number(weighted, "calls") > 0) {
    write_figure(file, json_object_get(report, "on_device_share"), CELL_SHARE,
                 "of the calls stayed on the device", false);
    write_figure(file, json_object_get(report, "native_share"), CELL_SHARE, "ran natively", false);
    write_figure(file, json_object_get(weighted, "fallback_bytes"), CELL_BYTES,
                 "moved by fallbacks", false);
  }
  if (get_number(weighted, "declined_bytes") > 0) {
    write_figure(file, json_object_get(weighted, "declined_bytes"), CELL_BYTES,
                 "of that by declined calls", false);
  }
  write_figure(file, json_object_get(report, "passed"), CELL_COUNT, "passed", false);
  write_figure(file, json_object_get(report, "failed"), CELL_COUNT, "failed",
               get_number(report, "failed") > 0);
  const json_t *unknown = json_object_get(json_object_get(report, "total"), "unknown");
  if (json_integer_value(unknown)) write_figure(file, unknown, CELL_COUNT, "of unknown ops", true);
  fputs("</div>\n", file);
}

static void write_cell(FILE *file, const json_t *value, cell_format format) {
  write_element(file, format == CELL_TEXT ? "<td>" : "<td class=\"number\">",
                format_value(value, format).text, "");
  if (format == CELL_SHARE) {
    fprintf(file, "<span class=\"bar\"><span style=\"width:%.1f%%\"></span></span>",
            100 * json_number_value(value));
  }
  fputs("</td>", file);
}

static void write_table(FILE *file, const table_column *columns, const json_t *rows) {
  fputs("<div class=\"scroll\"><table>\n<tr>", file);
  uint32_t used = 0;
  for (int c = 0; columns[c].key; c++) {
    if (!is_column_used(&columns[c], rows)) continue;
    used |= 1U << c;
    write_element(file, columns[c].format == CELL_TEXT ? "<th>" : "<th class=\"number\">",
                  columns[c].title, "</th>");
  }
  for (size_t i = 0; i < json_array_size(rows); i++) {
    fputs("</tr>\n<tr>", file);
    for (int c = 0; columns[c].key; c++) {
      const json_t *value = json_object_get(json_array_get(rows, i), columns[c].key);
      if (used >> c & 1) write_cell(file, value, columns[c].format);
    }
  }
  fputs("</tr>\n</table></div>\n", file);
}

static void write_counts(FILE *file, const json_t *report) {
  table_column columns[2 * MAX_COLUMNS] = {{"op", "op", CELL_TEXT}};
  for (int i = 0; count_columns[i]; i++) {
    const bool is_last = !count_columns[i + 1];
    columns[i + 1] = (table_column){count_columns[i], is_last ? "fallback bytes" : count_columns[i],
                                    is_last ? CELL_BYTES : CELL_COUNT};
  }
  json_t *rows = json_array();
  const char *name = NULL;
  json_t *counts = NULL;
  json_object_foreach(json_object_get(report, "ops"), name, counts) {
    json_t *row = json_copy(counts);
    json_object_set_new(row, "op", json_string(name));
    json_array_append_new(rows, row);
  }
  if (json_array_size(rows)) {
    write_heading(file, "Each op", "Each line counts once here, whatever its count.");
    write_table(file, columns, rows);
  }
  json_decref(rows);
}

static void write_failure(FILE *file, const json_t *failure) {
  write_element(file, "<pre><b>", get_string(failure, "op"), "</b>: ");
  write_element(file, "", get_string(failure, "cause"), "\n");
  write_element(file, "", get_string(failure, "where"), "\n");
  write_evidence(file, failure);  // numbers, and names that the YAML's rules keep plain
  fputs("</pre>\n", file);
}

static void write_failures(FILE *file, const json_t *failures) {
  const size_t count = json_array_size(failures);
  if (!count) return;
  write_heading(file, "Failures",
                count > MAX_FAILURES_SHOWN ? "These are the first; --json lists them all."
                                           : "Each with its cause, and its place or its line.");
  for (size_t i = 0; i < count && i < MAX_FAILURES_SHOWN; i++)
    write_failure(file, json_array_get(failures, i));
}

static void write_tables(FILE *file, const json_t *report) {
  for (const report_table *table = report_tables; table->key; table++) {
    const json_t *rows = json_object_get(report, table->key);
    if (!json_array_size(rows)) continue;
    write_heading(file, table->title, table->caption);
    write_table(file, table->columns, rows);
  }
  json_t *entries = json_object_get(report, "missing");
  if (!json_object_size(entries)) return;
  write_heading(file, "The op list", "These lines have every row of the ranking.");
  fputs("<pre>", file);
  write_entries(file, entries, get_string(report, "device"));  // only checked names
  fputs("</pre>\n", file);
}

void write_html(FILE *file, const void *content) {
  const json_t *report = content;
  fputs(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
      file);
  write_element(file, "<title>opmint: ", get_string(report, "device"), "</title>\n");
  fprintf(file, "<style>\n%s</style>\n</head>\n<body>\n", style);
  write_element(file, "<h1>", get_string(report, "subject"), " on ");
  write_element(file, "", get_string(report, "device"), "</h1>\n");
  write_element(file, "<p>", get_string(report, "hardware"), "</p>\n");
  write_figures(file, report);
  const json_t *warnings = json_object_get(report, "warnings");
  for (size_t i = 0; i < json_array_size(warnings); i++)
    write_element(file, "<p class=\"warning\">", json_string_value(json_array_get(warnings, i)),
                  "</p>\n");
  write_failures(file, json_object_get(report, "failures"));
  write_tables(file, report);
  write_counts(file, report);
  fputs("</body>\n</html>\n", file);
}
