#include "timing_report.h"

#include <math.h>

static const char *text(const json_t *object, const char *key) {
  return json_string_value(json_object_get(object, key));
}

static double real(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

json_t *describe_timing(const call_spec *spec, timing measured) {
  int64_t elements = 0;
  for (int i = 0; i < spec->info->input_count; i++) {
    int64_t count = opmint_tensor_count(spec->args[i].as.tensor);
    if (count > elements) elements = count;
  }
  return json_pack("{ss ss ss ss sI sI sf sf sf}", "op", spec->info->name, "dtype",
                   dtype_name(kernel_dtype(spec)), "group", spec->group, "size", spec->size,
                   "elements", (json_int_t)elements, "count", (json_int_t)spec->count, "call_us",
                   measured.call * 1e6, "copy_us", measured.copy * 1e6, "ratio",
                   measured.call / measured.copy);
}

static bool same_labels(const json_t *a, const json_t *b) {
  return json_equal(json_object_get(a, "group"), json_object_get(b, "group")) &&
         json_equal(json_object_get(a, "size"), json_object_get(b, "size"));
}

static json_t *summarize_like(const json_t *timings, const json_t *model) {
  double cases = 0;
  double logs = 0;
  double call = 0;
  double copy = 0;
  for (size_t i = 0; i < json_array_size(timings); i++) {
    const json_t *each = json_array_get(timings, i);
    if (!same_labels(each, model)) continue;
    cases++;
    logs += log(real(each, "ratio"));
    call += real(each, "call_us") * real(each, "count");
    copy += real(each, "copy_us") * real(each, "count");
  }
  return json_pack("{ss ss si sf sf}", "group", text(model, "group"), "size", text(model, "size"),
                   "cases", (int)cases, "geometric_mean", exp(logs / cases), "total_ratio",
                   call / copy);
}

json_t *summarize_timings(const json_t *timings) {
  json_t *summary = json_array();
  for (size_t i = 0; i < json_array_size(timings); i++) {
    const json_t *each = json_array_get(timings, i);
    size_t seen = 0;
    while (seen < json_array_size(summary) && !same_labels(json_array_get(summary, seen), each))
      seen++;
    if (seen == json_array_size(summary))
      json_array_append_new(summary, summarize_like(timings, each));
  }
  return summary;
}

void print_timings(const json_t *timings) {
  printf("%-6s %-7s %-22s %-10s %11s %12s %12s %7s\n", "group", "size", "op", "dtype", "elements",
         "call (us)", "copy (us)", "ratio");
  for (size_t i = 0; i < json_array_size(timings); i++) {
    const json_t *each = json_array_get(timings, i);
    printf("%-6s %-7s %-22s %-10s %11.0f %12.3f %12.3f %7.2f\n", text(each, "group"),
           text(each, "size"), text(each, "op"), text(each, "dtype"), real(each, "elements"),
           real(each, "call_us"), real(each, "copy_us"), real(each, "ratio"));
  }
  putchar('\n');
  json_t *summary = summarize_timings(timings);
  for (size_t i = 0; i < json_array_size(summary); i++) {
    const json_t *each = json_array_get(summary, i);
    printf("%-6s %-7s %4.0f cases: %.2fx the copy in geometric mean, %.2fx in total\n",
           text(each, "group"), text(each, "size"), real(each, "cases"),
           real(each, "geometric_mean"), real(each, "total_ratio"));
  }
  putchar('\n');
  json_decref(summary);
}
