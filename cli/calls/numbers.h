// Numbers in a calls file.
#ifndef OPMINT_CLI_CALLS_NUMBERS_H
#define OPMINT_CLI_CALLS_NUMBERS_H

#include <jansson.h>
#include <opmint/opmint.h>

// Whether a number with a point or an exponent, read as a double, could pass for another integer
// than it is. Such a number reaches the functions below as a string.
bool needs_exact_reading(const char *token, size_t length);

// A number, a bool, a string ("nan", "inf", "-inf" or a number), or [real, imaginary]. A number
// with a point or an exponent is a float, unless it spells out an integer that a double cannot
// hold.
bool parse_scalar(const json_t *value, opmint_scalar *scalar);

// A real scalar as a double.
double real_value(opmint_scalar scalar);

// An item of a tensor's `data`, as the int64, uint64, float64 or complex128 that a cast takes to
// `dtype` exactly, if it can be. False where it is no value of that dtype, as 1.5 and 300 are no
// uint8.
bool parse_element(const json_t *value, opmint_dtype dtype, opmint_scalar *scalar);

// Whether an item that parse_element() took for an integer has a fraction too small for a double.
bool loses_fraction(const json_t *value);

// An int64, however it is spelled.
bool parse_integer(const json_t *value, int64_t *integer);

#endif
