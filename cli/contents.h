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

// One element as a scalar of the dtype `wide`. It needs no kernel, so any build has it.
opmint_scalar widened(const void *element, opmint_dtype dtype, opmint_dtype wide);

// The largest finite magnitude that fill_input() can give a tensor.
double largest_value(const tensor_spec *spec);

#endif
