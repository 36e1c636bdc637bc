// The values that the cases of `opmint verify` give an input.
#ifndef OPMINT_CLI_CASES_VALUES_H
#define OPMINT_CLI_CASES_VALUES_H

#include <opmint/opmint.h>

typedef enum value_kind {
  VALUES_RANDOM,
  VALUES_SPECIAL,  // NaN, infinities and signed zeros, or the ends of an integer's range
  VALUES_NANS,     // these three have just one of those kinds
  VALUES_INFINITIES,
  VALUES_ZEROS,
  VALUES_SUBNORMAL,
  VALUES_WHOLE_RANGE,  // every magnitude, and what is hard to round to the result's dtype
  VALUES_TENS,         // so that a sum of their products overflows `exp`
  VALUES_HUNDREDS,     // so that each of them does
  VALUES_OFF_CENTRE,   // their mean is far larger than their spread
  VALUES_CANCELLING,
  VALUES_LAST_HIGH,  // the last element decides a reduction
  VALUES_LAST_LOW,
} value_kind;

enum { MAX_VALUES = 128 };

// An input repeats `values`, or is random if there are none. Then `last` may replace its end.
typedef struct value_list {
  int count;
  opmint_scalar values[MAX_VALUES];
  bool has_last;
  opmint_scalar last;
} value_list;

typedef struct value_request {
  value_kind kind;
  opmint_dtype dtype;   // of the input
  opmint_dtype result;  // of the op's first output
  int position;  // of the input; neighbours get lists of different lengths, so all pairs meet
  bool is_for_rows;
} value_request;

// False if the dtype has no values of that kind.
bool make_values(value_request request, value_list *list);

#endif
