#include "meaning.h"

#include <string.h>

static const term zero = {{0, 0}, NULL};

static term truth(bool value) { return (term){{value, 0}, NULL}; }

static bool are_equal(const term *in) {
  return in[0].value.real == in[1].value.real && in[0].value.imaginary == in[1].value.imaginary;
}

static void first(const term *in, term *out) { *out = in[0]; }
static void second(const term *in, term *out) { *out = in[1]; }
static void equal(const term *in, term *out) { *out = truth(are_equal(in)); }
static void unequal(const term *in, term *out) { *out = truth(!are_equal(in)); }
static void below(const term *in, term *out) { *out = truth(in[0].value.real < in[1].value.real); }
static void above(const term *in, term *out) { *out = truth(in[0].value.real > in[1].value.real); }
static void at_most(const term *in, term *out) {
  *out = truth(in[0].value.real <= in[1].value.real);
}
static void at_least(const term *in, term *out) {
  *out = truth(in[0].value.real >= in[1].value.real);
}
static void where(const term *in, term *out) { *out = in[0].value.real != 0 ? in[1] : in[2]; }
static void where_twice(const term *in, term *out) { *out = in[0].value.real != 0 ? in[2] : in[3]; }

static void where_grad(const term *in, term *out) {
  out[0] = in[0].value.real != 0 ? in[3] : zero;
  out[1] = in[0].value.real != 0 ? zero : in[3];
}

static const meaning meanings[] = {
    {"all", "D>R", first, EVERY, true},
    {"all_raw", "D>R", first, EVERY, true},
    {"any", "D>R", first, SOME, true},
    {"assign", "D>D", first, SUM, false},
    {"assign_grad", "D>D", first, SUM, false},
    {"cast", "D>D", first, SUM, true},
    {"cast_grad", "DD>D", second, SUM, true},
    {"equal", NULL, equal, SUM, true},
    {"expand", "B>D", first, SUM, false},
    {"expand_as", "BD>D", first, SUM, false},
    {"expand_as_grad", "BD>B", second, SUM, false},
    {"expand_double_grad", "B>D", first, SUM, false},
    {"expand_grad", "BD>B", second, SUM, false},
    {"full", ">D", first, SUM, true},  // its scalar stands in as the first input
    {"greater_equal", NULL, at_least, SUM, true},
    {"greater_than", NULL, above, SUM, true},
    {"less_equal", NULL, at_most, SUM, true},
    {"less_than", NULL, below, SUM, true},
    {"not_equal", NULL, unequal, SUM, true},
    {"sum", "D>R", first, SUM, true},
    {"sum_double_grad", "D>R", first, SUM, true},
    {"sum_grad", "DR>D", second, SUM, true},
    {"where", NULL, where, SUM, false},
    {"where_double_grad", NULL, where_twice, SUM, false},
    {"where_grad", NULL, where_grad, SUM, false},
};

const meaning *find_meaning(const char *op) {
  for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++) {
    if (strcmp(meanings[i].op, op) == 0) return &meanings[i];
  }
  return NULL;
}
