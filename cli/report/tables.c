#include "cli/report/tables.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/common/output.h"

enum { MAX_PRINTED_ROWS = 40 };

#define OP \
  { "op", "op", CELL_TEXT }
#define VOLUME                                                         \
  OP, {"dtype", "dtype", CELL_TEXT}, {"calls", "calls", CELL_COUNT}, { \
    "bytes", "bytes", CELL_BYTES                                       \
  }

const report_table report_tables[] = {
    {"ranking",
     "What to add next",
     "Each row would keep these calls and bytes on the device, if those above it are added too.",
     {VOLUME,
      {"on_device_share", "then on device", CELL_SHARE},
      {"bytes_left", "still moved", CELL_BYTES},
      {"note", "note", CELL_TEXT}}},
    {"declined",
     "Declined by the backend",
     "These are listed, but the backend would not run them.",
     {VOLUME, {"reason", "reason", CELL_TEXT}}},
    {"obstacles",
     "Off the device for other reasons",
     "No entry in the op list would keep these on the device.",
     {VOLUME, {"reason", "reason", CELL_TEXT}}},
    {"accuracy",
     "Stated accuracy and known differences",
     "The results were held to these statements of the backend.",
     {OP,
      {"dtypes", "dtypes", CELL_TEXT},
      {"ulps", "ulps", CELL_REAL},
      {"absolute", "absolute", CELL_REAL},
      {"measured_ulps", "measured ulps", CELL_REAL},
      {"differs_at", "differs at", CELL_TEXT},
      {"calls_that_differed", "calls that differed", CELL_COUNT},
      {"note", "note", CELL_TEXT}}},
    {"ignored",
     "Ignored in the backend's list",
     "Nothing here was tested.",
     {OP, {"dtypes", "dtypes", CELL_TEXT}, {"reason", "reason", CELL_TEXT}}},
    {"skipped",
     "Skipped cases",
     "These were not tested.",
     {OP,
      {"dtype", "dtype", CELL_TEXT},
      {"cases", "cases", CELL_COUNT},
      {"reason", "reason", CELL_TEXT}}},
    {0},
};

static void format_bytes(double bytes, cell_text *cell) {
  static const char *const units[] = {"B", "kB", "MB", "GB", "TB", "PB", "EB"};
  size_t unit = 0;
  for (; bytes >= 999.95 && unit + 1 < sizeof units / sizeof *units; unit++) bytes /= 1000;
  snprintf(cell->text, sizeof cell->text, "%.*f %s", unit > 0, bytes, units[unit]);
}

cell_text format_value(const json_t *value, cell_format format) {
  cell_text cell = {""};
  const double number = json_number_value(value);
  if (!value) return cell;
  switch (format) {
    case CELL_COUNT: snprintf(cell.text, sizeof cell.text, "%.0f", number); break;
    case CELL_REAL: snprintf(cell.text, sizeof cell.text, "%.3g", number); break;
    case CELL_BYTES: format_bytes(number, &cell); break;
    // Rounded down, so that 100% means all. The nudge keeps 29 of 100 from becoming 28.9%.
    case CELL_SHARE:
      snprintf(cell.text, sizeof cell.text, "%.1f%%", floor(1000 * number + 1e-11) / 10);
      break;
    default:
      if (json_is_string(value)) append_item(cell.text, sizeof cell.text, json_string_value(value));
      for (size_t i = 0; i < json_array_size(value); i++)
        append_item(cell.text, sizeof cell.text, json_string_value(json_array_get(value, i)));
  }
  for (char *at = cell.text; *at; at++) {
    if ((unsigned char)*at < ' ') *at = ' ';
  }
  return cell;
}

static cell_text cell_at(const table_column *column, const json_t *rows, size_t index) {
  return format_value(json_object_get(json_array_get(rows, index), column->key), column->format);
}

static size_t widest_cell(const table_column *column, const json_t *rows) {
  size_t widest = 0;
  for (size_t i = 0; i < json_array_size(rows); i++) {
    const size_t width = strlen(cell_at(column, rows, i).text);
    if (width > widest) widest = width;
  }
  return widest;
}

bool is_column_used(const table_column *column, const json_t *rows) {
  return widest_cell(column, rows) > 0;
}

// Row number `index`, or the titles if there are no rows.
static void print_row(const report_table *table, const int *widths, const json_t *rows,
                      size_t index) {
  int gap = 0;  // that is owed, so that no line ends in spaces
  for (int c = 0; table->columns[c].key; c++) {
    const table_column *column = &table->columns[c];
    const cell_text cell = cell_at(column, rows, index);
    const char *text = rows ? cell.text : column->title;
    if (!widths[c]) continue;
    const int spare = widths[c] - (int)strlen(text);
    gap += 2 + (column->format == CELL_TEXT ? 0 : spare);
    if (*text) {
      printf("%*s%s", gap, "", text);
      gap = 0;
    }
    if (column->format == CELL_TEXT) gap += spare;
  }
  putchar('\n');
}

void print_table(const report_table *table, const json_t *rows) {
  const size_t count = json_array_size(rows);
  if (!count) return;
  int widths[MAX_COLUMNS] = {0};
  for (int c = 0; table->columns[c].key; c++) {
    const size_t widest = widest_cell(&table->columns[c], rows);
    const size_t title = strlen(table->columns[c].title);
    widths[c] = (int)(widest && title > widest ? title : widest);
  }
  printf("\n%s. %s\n", table->title, table->caption);
  print_row(table, widths, NULL, 0);
  for (size_t i = 0; i < count && i < MAX_PRINTED_ROWS; i++) print_row(table, widths, rows, i);
  if (count > MAX_PRINTED_ROWS)
    printf("  and %zu more, which --json and --html show\n", count - MAX_PRINTED_ROWS);
}
