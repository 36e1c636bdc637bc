// Numbers in a calls file.
#ifndef OPMINT_CLI_CALLS_NUMBERS_H
#define OPMINT_CLI_CALLS_NUMBERS_H

#include <jansson.h>
#include <opmint/opmint.h>

// A number, a bool, a string ("nan", "inf", "-inf" or a wide integer), or [real, imaginary].
bool parse_scalar(const json_t *value, opmint_scalar *scalar);

// A real scalar as a double.
double real_value(opmint_scalar scalar);

// An item of a tensor's `data`, as the int64, uint64, float64 or complex128 that a cast takes to
// `dtype` exactly, if it can be. False where it is no value of that dtype, as 1.5 and 300 are no
// uint8.
bool parse_element(const json_t *value, opmint_dtype dtype, opmint_scalar *scalar);

#endif
