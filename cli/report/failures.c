#include "cli/report/failures.h"

#include "cli/common/output.h"

static const char *const kind_names[FAILURE_KIND_COUNT] = {
    [FAILURE_LINE] = "invalid_line",
    [FAILURE_STATUS] = "error",
    [FAILURE_NO_MEMORY] = "out_of_memory",
    [FAILURE_NOT_REFUSED] = "not_refused",
    [FAILURE_VALUES] = "wrong_values",
    [FAILURE_STRAY_WRITE] = "stray_write",
    [FAILURE_CHANGED_INPUT] = "changed_input",
    [FAILURE_CRASH] = "crash",
    [FAILURE_HANG] = "hang",
};

json_t *failure_to_json(const char *location, const char *subject, const test_result *result) {
  json_t *values = result->failure == FAILURE_VALUES ? json_loads(result->evidence, 0, NULL) : NULL;
  return json_pack("{so ss so ss so*}", "where", json_text(location), "op", subject, "cause",
                   json_text(result->error.text), "kind", kind_names[result->failure], "values",
                   values);
}

static void write_values(FILE *file, const char *label, const json_t *values) {
  fprintf(file, "    %-12s", label);
  for (size_t i = 0; i < json_array_size(values); i++)
    fprintf(file, " %s", json_string_value(json_array_get(values, i)));
  fputc('\n', file);
}

void write_evidence(FILE *file, const json_t *failure) {
  const json_t *values = json_object_get(failure, "values");
  if (!values) return;
  const bool are_aligned = json_is_true(json_object_get(values, "inputs_are_aligned"));
  json_t *inputs = json_object_get(values, "inputs");
  const char *name = NULL;
  json_t *input = NULL;
  if (!are_aligned && json_object_size(inputs)) {
    fputs("  The inputs begin with:\n", file);
    json_object_foreach(inputs, name, input) write_values(file, name, input);
  }
  fprintf(file, "  From element %" JSON_INTEGER_FORMAT " of %s on:\n",
          get_integer(values, "shown_from"), get_string(values, "output"));
  if (are_aligned) json_object_foreach(inputs, name, input) write_values(file, name, input);
  write_values(file, "expected", json_object_get(values, "expected"));
  write_values(file, "actual", json_object_get(values, "actual"));
}
