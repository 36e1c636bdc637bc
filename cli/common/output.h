// Text and JSON output that several commands share.
#ifndef OPMINT_CLI_COMMON_OUTPUT_H
#define OPMINT_CLI_COMMON_OUTPUT_H

#include <jansson.h>
#include <opmint/opmint.h>

// Indexed by opmint_route.
extern const char *const route_names[];

// Prints the value, and releases it.
void print_json(json_t *value);

// A JSON string of any bytes: those that are not ASCII become '?' unless all is valid UTF-8.
json_t *json_text(const char *text);

// Adds to a list of words with commas between them, as far as there is room.
void append_item(char *list, size_t size, const char *item);

// The CPU's instruction set and threads.
void describe_cpu(const opmint_context *context, char *text, size_t size);

// Members of an object, or "" or 0 if it has none of that key.
const char *get_string(const json_t *object, const char *key);
double get_number(const json_t *object, const char *key);
json_int_t get_integer(const json_t *object, const char *key);

// Adds to a member, which starts from 0.
void add_number(json_t *object, const char *key, double amount);
void add_integer(json_t *object, const char *key, json_int_t amount);

// Sets a member to a count that was added up as a double.
void set_whole(json_t *object, const char *key, double count);

// Orders an array. `compare` is given pointers to two `json_t *`.
void sort_array(json_t *array, int (*compare)(const void *, const void *));

json_t *json_ints(const int64_t *values, size_t count);

typedef struct dtype_names {
  char text[512];
} dtype_names;

// "float16, float32", say.
dtype_names name_dtypes(opmint_dtype_set dtypes);

json_t *json_dtypes(opmint_dtype_set dtypes);
void print_dtypes(opmint_dtype_set dtypes, const char *separator);

#endif
