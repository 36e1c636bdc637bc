#include "cli/report/counts.h"

#include <stdio.h>
#include <string.h>

#include "cli/common/output.h"

const char *const count_columns[] = {"native",  "composite", "fallback",       "empty", "refused",
                                     "unknown", "failed",    "fallback_bytes", NULL};

static json_t *zero_counts(void) {
  json_t *counts = json_object();
  for (const char *const *column = count_columns; *column; column++)
    add_integer(counts, *column, 0);
  return counts;
}

void add_count(json_t *ops, const char *op, const char *column, json_int_t amount) {
  if (!json_object_get(ops, op)) json_object_set_new(ops, op, zero_counts());
  add_integer(json_object_get(ops, op), column, amount);
}

json_t *total_counts(json_t *ops) {
  json_t *totals = zero_counts();
  const char *name = NULL;
  json_t *counts = NULL;
  json_object_foreach(ops, name, counts) {
    for (const char *const *column = count_columns; *column; column++)
      add_integer(totals, *column, get_integer(counts, *column));
  }
  return totals;
}

static void print_line(const char *name, const json_t *counts) {
  printf("%-26.26s", name);
  for (const char *const *column = count_columns; *column; column++)
    printf(" %*" JSON_INTEGER_FORMAT, (int)strlen(*column) + 1, get_integer(counts, *column));
  putchar('\n');
}

void print_counts(json_t *ops, const json_t *totals) {
  printf("%-26s", "op");
  for (const char *const *column = count_columns; *column; column++) printf("  %s", *column);
  putchar('\n');
  const char *name = NULL;
  json_t *counts = NULL;
  json_object_foreach(ops, name, counts) print_line(name, counts);
  print_line("total", totals);
}
