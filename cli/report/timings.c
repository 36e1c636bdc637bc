#include "cli/report/timings.h"

#include <math.h>

#include "cli/common/output.h"
#include "cli/common/registry.h"

json_t *timing_to_json(const parsed_call *call, timing measured) {
  int64_t elements = 0;
  for (int i = 0; i < call->info->input_count; i++) {
    int64_t count = opmint_tensor_count(call->args[i].as.tensor);
    if (count > elements) elements = count;
  }
  return json_pack("{ss ss ss ss sI sI sf sf sf}", "op", call->info->name, "dtype",
                   dtype_name(kernel_dtype(call)), "group", call->group, "size", call->size,
                   "elements", (json_int_t)elements, "count", (json_int_t)call->count, "call_us",
                   measured.call * 1e6, "copy_us", measured.copy * 1e6, "ratio",
                   measured.call / measured.copy);
}

static bool same_labels(const json_t *a, const json_t *b) {
  return json_equal(json_object_get(a, "group"), json_object_get(b, "group")) &&
         json_equal(json_object_get(a, "size"), json_object_get(b, "size"));
}

static json_t *summarize_group(const json_t *timings, const json_t *representative) {
  double cases = 0;
  double log_sum = 0;
  double call = 0;
  double copy = 0;
  for (size_t i = 0; i < json_array_size(timings); i++) {
    const json_t *entry = json_array_get(timings, i);
    if (!same_labels(entry, representative)) continue;
    cases++;
    log_sum += log(get_number(entry, "ratio"));
    call += get_number(entry, "call_us") * get_number(entry, "count");
    copy += get_number(entry, "copy_us") * get_number(entry, "count");
  }
  return json_pack("{ss ss si sf sf}", "group", get_string(representative, "group"), "size",
                   get_string(representative, "size"), "cases", (int)cases, "geometric_mean",
                   exp(log_sum / cases), "total_ratio", call / copy);
}

json_t *summarize_timings(const json_t *timings) {
  json_t *summary = json_array();
  for (size_t i = 0; i < json_array_size(timings); i++) {
    const json_t *entry = json_array_get(timings, i);
    size_t seen = 0;
    while (seen < json_array_size(summary) && !same_labels(json_array_get(summary, seen), entry))
      seen++;
    if (seen == json_array_size(summary))
      json_array_append_new(summary, summarize_group(timings, entry));
  }
  return summary;
}

void print_timings(const json_t *timings) {
  printf("%-6s %-7s %-22s %-10s %11s %12s %12s %7s\n", "group", "size", "op", "dtype", "elements",
         "call (us)", "copy (us)", "ratio");
  for (size_t i = 0; i < json_array_size(timings); i++) {
    const json_t *entry = json_array_get(timings, i);
    printf("%-6s %-7s %-22s %-10s %11.0f %12.3f %12.3f %7.2f\n", get_string(entry, "group"),
           get_string(entry, "size"), get_string(entry, "op"), get_string(entry, "dtype"),
           get_number(entry, "elements"), get_number(entry, "call_us"),
           get_number(entry, "copy_us"), get_number(entry, "ratio"));
  }
  putchar('\n');
  json_t *summary = summarize_timings(timings);
  for (size_t i = 0; i < json_array_size(summary); i++) {
    const json_t *entry = json_array_get(summary, i);
    printf("%-6s %-7s %4.0f cases: %.2fx the copy in geometric mean, %.2fx in total\n",
           get_string(entry, "group"), get_string(entry, "size"), get_number(entry, "cases"),
           get_number(entry, "geometric_mean"), get_number(entry, "total_ratio"));
  }
  putchar('\n');
  json_decref(summary);
}
