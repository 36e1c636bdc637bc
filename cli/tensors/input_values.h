// The values of a call's tensors: written out in the file, or drawn at random from a seed.
#ifndef OPMINT_CLI_TENSORS_INPUT_VALUES_H
#define OPMINT_CLI_TENSORS_INPUT_VALUES_H

#include "cli/calls/parser.h"
#include "cli/common/error.h"
#include "cli/tensors/buffer.h"

// The tensor's `data`, each item rounded to its dtype, as a new 1-d tensor.
bool data_to_tensor(opmint_context *context, const parsed_tensor *tensor, opmint_tensor *values,
                    error_message *error);

bool fill_input(opmint_context *context, const parsed_tensor *tensor, uint64_t seed,
                const buffer *input, error_message *error);

// The largest finite magnitude that fill_input() can give a tensor.
double max_input_magnitude(const parsed_tensor *tensor);

#endif
