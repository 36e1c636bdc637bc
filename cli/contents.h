// The values of a call's tensors: written out in the file, or seeded.
#ifndef OPMINT_CLI_CONTENTS_H
#define OPMINT_CLI_CONTENTS_H

#include "buffer.h"
#include "spec.h"

// The spec's data, each item rounded to its dtype, as a new 1-d tensor.
bool convert_data(opmint_context *context, const tensor_spec *spec, opmint_tensor *values,
                  fault *why);

bool fill_input(opmint_context *context, const tensor_spec *spec, uint64_t seed,
                const buffer *input, fault *why);

// Converts one element to another dtype.
void convert_element(opmint_context *context, const void *from, opmint_dtype from_dtype, void *to,
                     opmint_dtype to_dtype);

// The largest finite magnitude that fill_input() can give a tensor.
double largest_value(const tensor_spec *spec);

#endif
