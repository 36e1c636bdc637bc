// The tables of a report, which its text and its page both show.
#ifndef OPMINT_CLI_REPORT_TABLES_H
#define OPMINT_CLI_REPORT_TABLES_H

#include <jansson.h>
#include <stdbool.h>

// A list of words is text too. All but text is aligned at the right.
typedef enum cell_format { CELL_TEXT, CELL_COUNT, CELL_REAL, CELL_BYTES, CELL_SHARE } cell_format;

typedef struct table_column {
  const char *key;  // of a row's member
  const char *title;
  cell_format format;
} table_column;

enum { MAX_COLUMNS = 8 };

typedef struct report_table {
  const char *key;  // of the report's member, an array of rows
  const char *title;
  const char *caption;
  table_column columns[MAX_COLUMNS + 1];  // the last has no key
} report_table;

extern const report_table report_tables[];  // the last has no key

typedef struct cell_text {
  char text[512];
} cell_text;

cell_text format_value(const json_t *value, cell_format format);

// Whether any row has something to show in the column.
bool is_column_used(const table_column *column, const json_t *rows);

// Nothing if it has no rows.
void print_table(const report_table *table, const json_t *rows);

#endif
