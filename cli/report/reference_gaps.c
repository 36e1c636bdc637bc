#include "cli/report/reference_gaps.h"

#include <string.h>

enum { LINE_WIDTH = 96 };

static const struct {
  const char *key, *words;
} causes[GAP_COUNT] = {
    [GAP_NO_FORMULA] = {"no_formula", "no formula"},
    [GAP_DTYPE] = {"dtype", "complex values, or a cast before a sum"},
    [GAP_TOO_LARGE] = {"too_large", "too large to evaluate"},
};

void note_reference_gap(json_t *gaps, reference_gap gap, const char *op) {
  if (gap == GAP_NONE) return;
  const char *key = causes[gap].key;
  if (!json_object_get(gaps, key)) json_object_set_new(gaps, key, json_object());
  json_t *ops = json_object_get(gaps, key);
  json_object_set_new(ops, op, json_integer(json_integer_value(json_object_get(ops, op)) + 1));
}

void print_reference_gaps(const json_t *gaps, bool is_baseline) {
  if (!json_object_size(gaps)) return;
  printf("\nThese calls had no independent reference, so %s:\n",
         is_baseline ? "their kernels were only compared with themselves"
                     : "they were only compared with the baseline CPU kernels");
  for (int gap = GAP_NONE + 1; gap < GAP_COUNT; gap++) {
    json_t *ops = json_object_get(gaps, causes[gap].key);
    if (!ops) continue;
    int column = printf("  %s:", causes[gap].words);
    const char *op = NULL;
    json_t *count = NULL;
    json_object_foreach(ops, op, count) {
      if (column + (int)strlen(op) > LINE_WIDTH - 8) column = printf("\n   ") - 1;
      column += printf(" %s (%" JSON_INTEGER_FORMAT ")", op, json_integer_value(count));
    }
    putchar('\n');
  }
}
