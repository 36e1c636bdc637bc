// opmint replay: runs and checks a calls file.
#include <errno.h>
#include <string.h>

#include "lines.h"
#include "report.h"

// The number of calls, or -1 after complaining of each line that is not one.
static int64_t count_calls(const opmint_context *context, const char *path, const json_t *lines,
                           call_spec *spec) {
  int64_t count = 0;
  int faults = 0;
  for (size_t i = 0; i < json_array_size(lines) && faults < 20; i++) {
    json_t *line = json_array_get(lines, i);
    fault why;
    if (json_is_null(line)) continue;
    count++;
    if (parse_call(context, line, spec, &why)) continue;
    complain("%s:%zu: %s", path, i + 1, why.text);
    faults++;
  }
  return faults ? -1 : count;
}

static int replay(const invocation *given, const char *path, const json_t *lines) {
  static call_spec spec;
  int64_t count = count_calls(given->context, path, lines, &spec);
  trial_setup setup;
  if (count < 0 || !begin_trials(given, &setup)) return EXIT_USAGE;
  if (count == 0) complain("%s has no calls", path);
  report tally = begin_report(&setup, (size_t)count);
  for (size_t i = 0; i < json_array_size(lines); i++) {
    json_t *line = json_array_get(lines, i);
    fault why;
    if (json_is_null(line) || !parse_call(given->context, line, &spec, &why)) continue;
    char where[4096];
    snprintf(where, sizeof where, "%s:%zu", path, i + 1);
    run_and_report(&tally, &spec, where);
  }
  end_report(&tally, given->json);
  end_trials(&setup);
  bool minds_unknown = tally.unknown && !given->skip_unknown;
  if (minds_unknown) complain("some ops are unknown; --skip-unknown lets that pass");
  return tally.failed || minds_unknown ? EXIT_NO : EXIT_YES;
}

int command_replay(const invocation *given) {
  const char *path = given->operands[0];
  FILE *file = fopen(path, "rb");
  if (!file) return complain("cannot read %s: %s", path, strerror(errno));
  json_t *lines = json_array();
  fault why;
  bool ok = read_lines(file, lines, &why);
  fclose(file);
  int exit_code = ok ? replay(given, path, lines)
                     : complain("%s:%zu: %s", path, json_array_size(lines) + 1, why.text);
  json_decref(lines);
  return exit_code;
}
