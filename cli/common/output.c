#include "cli/common/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/error.h"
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

void append_item(char *list, size_t size, const char *item) {
  const size_t used = strlen(list);
  snprintf(list + used, size - used, "%s%s", used ? ", " : "", item);
}

void describe_cpu(const opmint_context *context, char *text, size_t size) {
  snprintf(text, size, "%s, %d threads", opmint_context_isa(context),
           opmint_context_threads(context));
}

const char *get_string(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

double get_number(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

json_int_t get_integer(const json_t *object, const char *key) {
  return json_integer_value(json_object_get(object, key));
}

void add_number(json_t *object, const char *key, double amount) {
  json_object_set_new(object, key, json_real(get_number(object, key) + amount));
}

// It saturates, since a line's `count` may be any int64.
void add_integer(json_t *object, const char *key, json_int_t amount) {
  json_int_t sum = 0;
  if (__builtin_add_overflow(get_integer(object, key), amount, &sum)) sum = INT64_MAX;
  json_object_set_new(object, key, json_integer(sum));
}

void set_whole(json_t *object, const char *key, double count) {
  json_object_set_new(object, key,
                      json_integer(opmint_scalar_to_int64(opmint_scalar_float(count))));
}

void sort_array(json_t *array, int (*compare)(const void *, const void *)) {
  const size_t count = json_array_size(array);
  json_t **items = calloc(count + 1, sizeof(json_t *));
  if (!items) _Exit(print_error("out of memory"));
  for (size_t i = 0; i < count; i++) items[i] = json_incref(json_array_get(array, i));
  qsort(items, count, sizeof(json_t *), compare);
  for (size_t i = 0; i < count; i++) json_array_set_new(array, i, items[i]);
  free(items);
}

json_t *json_ints(const int64_t *values, size_t count) {
  json_t *list = json_array();
  for (size_t i = 0; i < count; i++) json_array_append_new(list, json_integer(values[i]));
  return list;
}

dtype_names name_dtypes(opmint_dtype_set dtypes) {
  dtype_names names = {""};
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    if (dtypes & dtype_bit(dtype)) append_item(names.text, sizeof names.text, dtype_name(dtype));
  }
  return names;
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
