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

// The CPU's instruction set and threads.
void describe_cpu(const opmint_context *context, char *text, size_t size);

json_t *json_dtypes(opmint_dtype_set dtypes);
void print_dtypes(opmint_dtype_set dtypes, const char *separator);

#endif
