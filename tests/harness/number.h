// Elements of any dtype as long doubles, which hold them all exactly. It knows only what the
// registry says of a dtype, and uses none of the library's conversions.
#ifndef OPMINT_TESTS_NUMBER_H
#define OPMINT_TESTS_NUMBER_H

#include <opmint/opmint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct number {
  long double real;
  long double imaginary;
} number;

number decode_number(opmint_dtype dtype, const void *element);

// A float is rounded to nearest even; an integer must be in range.
void encode_number(opmint_dtype dtype, number value, void *element);

// What `cast` should give for a value of dtype `from`.
number cast_number(number value, opmint_dtype from, opmint_dtype to);

// A sum in an integer dtype, which wraps.
long double add_wrapping(long double a, long double b, opmint_dtype dtype);

// Whether two values are the same, with any NaN matching any NaN and the zeros told apart.
bool same_number(number a, number b);

#ifdef __cplusplus
}
#endif

#endif
