// What the subcommands share.
#ifndef OPMINT_CLI_COMMAND_H
#define OPMINT_CLI_COMMAND_H

#include <jansson.h>
#include <opmint/opmint.h>

enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_USAGE = 2 };

typedef struct invocation {
  opmint_context *context;
  char **operands;  // ends with NULL
  const char *device;
  bool json;
  bool time;
  bool composite;
  bool skip_unknown;
} invocation;

int command_ops(const invocation *given);
int command_supports(const invocation *given);
int command_explain(const invocation *given);
int command_devices(const invocation *given);
int command_replay(const invocation *given);
int command_verify(const invocation *given);

// Prints "opmint: ..." to standard error, and returns EXIT_USAGE.
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);

// Prints the value, and releases it.
void print_json(json_t *value);

// A JSON string of any bytes: those that are not ASCII become '?' unless all is valid UTF-8.
json_t *json_text(const char *text);

// Its instruction set and threads.
void describe_cpu(const opmint_context *context, char *text, size_t size);

// These complain of an unknown name, with the nearest known one, and return false.
bool lookup_op(const opmint_context *context, const char *name, const opmint_op **op);
bool lookup_dtype(const char *name, opmint_dtype *dtype);
bool lookup_device(const opmint_context *context, const char *name, opmint_device *device);

static inline const char *dtype_name(opmint_dtype dtype) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  return info ? info->name : "none";
}

static inline opmint_dtype_set dtype_bit(opmint_dtype dtype) {
  return (opmint_dtype_set)1 << dtype;
}

json_t *json_dtypes(opmint_dtype_set dtypes);
void print_dtypes(opmint_dtype_set dtypes, const char *separator);

extern const char *const route_names[];

// The op that does this one's work.
static inline const opmint_op *working_op(const opmint_op *op) {
  const opmint_op *target = opmint_describe_op(op)->invokes;
  return target ? target : op;
}

#endif
