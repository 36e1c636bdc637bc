#include "cli/report/counts.h"

#include <stdio.h>
#include <string.h>

static const char *const columns[] = {"native",  "composite", "fallback",      "refused",
                                      "unknown", "failed",    "fallback_bytes"};
enum { COLUMN_COUNT = sizeof columns / sizeof *columns };

static json_int_t get(const json_t *counts, const char *column) {
  return json_integer_value(json_object_get(counts, column));
}

static void add(json_t *counts, const char *column, json_int_t amount) {
  json_object_set_new(counts, column, json_integer(get(counts, column) + amount));
}

static json_t *zero_counts(void) {
  json_t *counts = json_object();
  for (int i = 0; i < COLUMN_COUNT; i++) add(counts, columns[i], 0);
  return counts;
}

json_int_t get_count(const json_t *ops, const char *op, const char *column) {
  return get(json_object_get(ops, op), column);
}

void add_count(json_t *ops, const char *op, const char *column, json_int_t amount) {
  if (!json_object_get(ops, op)) json_object_set_new(ops, op, zero_counts());
  add(json_object_get(ops, op), column, amount);
}

json_t *total_counts(json_t *ops) {
  json_t *totals = zero_counts();
  const char *name = NULL;
  json_t *counts = NULL;
  json_object_foreach(ops, name, counts) {
    for (int i = 0; i < COLUMN_COUNT; i++) add(totals, columns[i], get(counts, columns[i]));
  }
  return totals;
}

static void print_line(const char *name, const json_t *counts) {
  printf("%-26.26s", name);
  for (int i = 0; i < COLUMN_COUNT; i++) {
    printf(" %*" JSON_INTEGER_FORMAT, (int)strlen(columns[i]) + 1, get(counts, columns[i]));
  }
  putchar('\n');
}

void print_counts(json_t *ops, const json_t *totals) {
  printf("%-26s", "op");
  for (int i = 0; i < COLUMN_COUNT; i++) printf("  %s", columns[i]);
  putchar('\n');
  const char *name = NULL;
  json_t *counts = NULL;
  json_object_foreach(ops, name, counts) print_line(name, counts);
  print_line("total", totals);
}
