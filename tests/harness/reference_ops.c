#include "harness/reference_ops.h"

#include <string.h>

static const term zero = {{0, 0}, NULL};

static term bool_term(bool value) { return (term){{value, 0}, NULL}; }

static bool are_equal(const term *in) {
  return in[0].value.real == in[1].value.real && in[0].value.imaginary == in[1].value.imaginary;
}

static void first(const term *in, term *out) { *out = in[0]; }
static void second(const term *in, term *out) { *out = in[1]; }
static void equal(const term *in, term *out) { *out = bool_term(are_equal(in)); }
static void not_equal(const term *in, term *out) { *out = bool_term(!are_equal(in)); }
static void less(const term *in, term *out) {
  *out = bool_term(in[0].value.real < in[1].value.real);
}
static void greater(const term *in, term *out) {
  *out = bool_term(in[0].value.real > in[1].value.real);
}
static void less_equal(const term *in, term *out) {
  *out = bool_term(in[0].value.real <= in[1].value.real);
}
static void greater_equal(const term *in, term *out) {
  *out = bool_term(in[0].value.real >= in[1].value.real);
}
static void where(const term *in, term *out) { *out = in[0].value.real != 0 ? in[1] : in[2]; }
static void where_double_grad(const term *in, term *out) {
  *out = in[0].value.real != 0 ? in[2] : in[3];
}

static void where_grad(const term *in, term *out) {
  out[0] = in[0].value.real != 0 ? in[3] : zero;
  out[1] = in[0].value.real != 0 ? zero : in[3];
}

static const reference_op reference_ops[] = {
    {"all", "D>R", first, FOLD_ALL, true},
    {"all_raw", "D>R", first, FOLD_ALL, true},
    {"any", "D>R", first, FOLD_ANY, true},
    {"assign", "D>D", first, FOLD_SUM, false},
    {"assign_grad", "D>D", first, FOLD_SUM, false},
    {"cast", "D>D", first, FOLD_SUM, true},
    {"cast_grad", "DD>D", second, FOLD_SUM, true},
    {"equal", NULL, equal, FOLD_SUM, true},
    {"expand", "B>D", first, FOLD_SUM, false},
    {"expand_as", "BD>D", first, FOLD_SUM, false},
    {"expand_as_grad", "BD>B", second, FOLD_SUM, false},
    {"expand_double_grad", "B>D", first, FOLD_SUM, false},
    {"expand_grad", "BD>B", second, FOLD_SUM, false},
    {"full", ">D", first, FOLD_SUM, true},  // its scalar stands in as the first input
    {"greater_equal", NULL, greater_equal, FOLD_SUM, true},
    {"greater_than", NULL, greater, FOLD_SUM, true},
    {"less_equal", NULL, less_equal, FOLD_SUM, true},
    {"less_than", NULL, less, FOLD_SUM, true},
    {"not_equal", NULL, not_equal, FOLD_SUM, true},
    {"sum", "D>R", first, FOLD_SUM, true},
    {"sum_double_grad", "D>R", first, FOLD_SUM, true},
    {"sum_grad", "DR>D", second, FOLD_SUM, true},
    {"where", NULL, where, FOLD_SUM, false},
    {"where_double_grad", NULL, where_double_grad, FOLD_SUM, false},
    {"where_grad", NULL, where_grad, FOLD_SUM, false},
};

const reference_op *find_reference_op(const char *op) {
  for (size_t i = 0; i < sizeof reference_ops / sizeof *reference_ops; i++) {
    if (strcmp(reference_ops[i].op, op) == 0) return &reference_ops[i];
  }
  return NULL;
}
