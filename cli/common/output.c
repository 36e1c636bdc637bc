#include "cli/common/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/registry.h"

const char *const route_names[] = {"native", "composite", "fallback", "none"};

void print_json(json_t *value) {
  json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
  putchar('\n');
  json_decref(value);
}

json_t *json_text(const char *text) {
  json_t *string = json_string(text);
  char *ascii = string ? NULL : strdup(text);
  if (!ascii) return string;
  for (char *at = ascii; *at; at++) {
    if ((unsigned char)*at > 127) *at = '?';
  }
  string = json_string(ascii);
  free(ascii);
  return string;
}

void describe_cpu(const opmint_context *context, char *text, size_t size) {
  snprintf(text, size, "%s, %d threads", opmint_context_isa(context),
           opmint_context_threads(context));
}

json_t *json_dtypes(opmint_dtype_set dtypes) {
  json_t *names = json_array();
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    if (dtypes & dtype_bit(dtype)) json_array_append_new(names, json_string(dtype_name(dtype)));
  }
  return names;
}

void print_dtypes(opmint_dtype_set dtypes, const char *separator) {
  const char *before = "";
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    if (!(dtypes & dtype_bit(dtype))) continue;
    printf("%s%s", before, dtype_name(dtype));
    before = separator;
  }
}
