// One line of a calls file, matched against its op's signature.
#ifndef OPMINT_CLI_CALLS_PARSER_H
#define OPMINT_CLI_CALLS_PARSER_H

#include <jansson.h>

#include "cli/common/error.h"
#include "cli/common/indices.h"
#include "cli/common/registry.h"

enum { MAX_INTS = 64 };

typedef enum mask_fill { FILL_RANDOM, FILL_TRUE, FILL_CAUSAL } mask_fill;

typedef struct parsed_tensor {
  bool present;
  opmint_tensor view;  // without data; its rank or shape may be one that the library refuses
  json_t *data;        // a non-empty array, or NULL
  bool is_rounded;     // an item of integer `data` has a fraction, too small for a double
  mask_fill fill;
  index_range indices;  // what an integer input without data is drawn from
} parsed_tensor;

// It points into itself and into its JSON, so it cannot be copied or outlive that.
typedef struct parsed_call {
  const char *op_name;
  const opmint_op *op;  // NULL if unknown; then only the labels and the count are set
  const opmint_op_info *info;
  const char *group, *size;  // labels, or ""
  int64_t count;
  bool expects_error;
  double rtol;  // negative: the bits must match
  opmint_arg args[OPMINT_MAX_ARGS];
  parsed_tensor inputs[OPMINT_MAX_ARGS];
  parsed_tensor outputs[OPMINT_MAX_OUTPUTS];
  bool lists_outputs;                       // if not, the call computes them all
  int64_t ints[OPMINT_MAX_ARGS][MAX_INTS];  // storage for the lists in `args`
} parsed_call;

bool parse_call(const opmint_context *context, json_t *line, parsed_call *call,
                error_message *error);

// The dtype that chooses the kernel, or none where the call lacks that argument.
opmint_dtype kernel_dtype(const parsed_call *call);

#endif
