// One line of a calls file, matched against its op's signature.
#ifndef OPMINT_CLI_CALLS_PARSER_H
#define OPMINT_CLI_CALLS_PARSER_H

#include <jansson.h>

#include "cli/common/error.h"
#include "cli/common/indices.h"
#include "cli/common/registry.h"

enum {
  MAX_INTS = OPMINT_MAX_LIST,
  MAX_INPUTS = 4 * OPMINT_MAX_LIST,  // of a line, with each tensor of a list as one
  MAX_OFFSET = 1 << 20,              // in elements
  MAX_OUTPUTS = OPMINT_MAX_OUTPUTS + OPMINT_MAX_LIST,
};

typedef enum mask_fill { FILL_RANDOM, FILL_TRUE, FILL_CAUSAL } mask_fill;

typedef struct parsed_tensor {
  const opmint_param *param;
  int item;  // its place in a list, or -1
  bool present;
  opmint_tensor view;  // without data; its rank or shape may be one that the library refuses
  json_t *data;        // a non-empty array, or NULL
  bool is_rounded;     // an item of integer `data` has a fraction, too small for a double
  const json_t *last;  // the value of an input's last element, or NULL
  mask_fill fill;
  const json_t *in_place;  // the name of the input that an output overwrites, or NULL
  int overwrites;          // the number of that input
  bool is_overwritten;     // some output is in place of this input
  const json_t *shares;    // the name of the input in whose storage this input lies, or NULL
  int owner;               // the number of that input
  index_range indices;     // what an integer input without data is drawn from
} parsed_tensor;

// It points into itself and into its JSON, so it cannot be copied or outlive that. It is too large
// for a stack.
typedef struct parsed_call {
  const char *op_name;
  const opmint_op *op;  // NULL if unknown; then only the labels and the count are set
  const opmint_op_info *info;
  const char *group, *size;  // labels, or ""
  int64_t count;
  bool expects_error;
  double rtol;  // negative: the bits must match
  opmint_arg args[OPMINT_MAX_ARGS];
  // Each tensor of a list has an entry. For an op without lists, they are numbered as its params.
  int input_count, output_count;
  parsed_tensor inputs[MAX_INPUTS];
  parsed_tensor outputs[MAX_OUTPUTS];
  opmint_tensor input_views[MAX_INPUTS];    // storage for the tensors in `args`
  bool lists_outputs;                       // if not, the call computes them all
  int64_t ints[OPMINT_MAX_ARGS][MAX_INTS];  // storage for the lists in `args`
} parsed_call;

bool parse_call(const opmint_context *context, json_t *line, parsed_call *call,
                error_message *error);

typedef struct tensor_name {
  char text[128];
} tensor_name;

// "x", or "x[3]" for a tensor of a list.
tensor_name name_of(const parsed_tensor *tensor);

// The dtype that chooses the kernel, or none where the call lacks that argument.
opmint_dtype kernel_dtype(const parsed_call *call);

#endif
