// One line of a calls file, matched against its op's signature.
#ifndef OPMINT_CLI_SPEC_H
#define OPMINT_CLI_SPEC_H

#include "command.h"
#include "fault.h"

enum { MAX_ARGS = 32, MAX_OUTPUTS = 16, MAX_INTS = 64 };

typedef enum fill { FILL_RANDOM, FILL_TRUE, FILL_CAUSAL } fill;

typedef struct tensor_spec {
  bool present;
  opmint_tensor view;  // without data; its rank or shape may be one that the library refuses
  json_t *data;        // a non-empty array, or NULL
  fill fill;
} tensor_spec;

// It points into itself and into its JSON, so it cannot be copied or outlive that.
typedef struct call_spec {
  const char *op_name;
  const opmint_op *op;  // NULL if unknown; then only the labels and the count are set
  const opmint_op_info *info;
  const char *group, *size;  // labels, or ""
  int64_t count;
  bool must_fail;
  double rtol;  // negative: the bits must match
  opmint_arg args[MAX_ARGS];
  tensor_spec inputs[MAX_ARGS];
  tensor_spec outputs[MAX_OUTPUTS];
  bool names_outputs;
  int64_t ints[MAX_ARGS][MAX_INTS];
} call_spec;

bool parse_call(const opmint_context *context, json_t *line, call_spec *spec, fault *why);

// The dtype that chooses the kernel, or none where the call lacks that argument.
opmint_dtype kernel_dtype(const call_spec *spec);

#endif
