// Interval arithmetic over libm. A step's bounds are first the range of the exact function over its
// operands' bounds, and are then widened by the error that the step itself may add.
#include <float.h>

#include "cli/reference/primitives.h"

// What libm's double functions, and the widening itself, may be off by.
static const double own_error = 4 * DBL_EPSILON;

// With a value, but no possible result yet.
static estimate unbounded(double value, bool may_be_nan) {
  return (estimate){{value}, NAN, NAN, may_be_nan};
}

static bool spans(const estimate *x, double point) { return x->low <= point && point <= x->high; }
static bool reaches_infinity(const estimate *x) { return isinf(x->low) || isinf(x->high); }

static void flush(const arithmetic *rules, estimate *result) {
  if (rules->flushed >> rules->dtype & 1) admit_flushing(result, rules->dtype);
}

// An error never changes a sign, nor a zero or an infinity.
static double raised(double bound, double relative, double absolute, double largest) {
  if (bound == 0 || !isfinite(bound)) return bound;
  const double higher = bound + (fabs(bound) * relative + absolute);
  if (!signbit(higher) != !signbit(bound)) return -0.0;
  return higher > largest ? INFINITY : higher;
}

static estimate off_by(const arithmetic *rules, double ulps, estimate result) {
  const bool is_single = rules->dtype == OPMINT_FLOAT32;
  ulps += rules->extra_ulps;
  const double relative = ulps * (is_single ? FLT_EPSILON : DBL_EPSILON) + own_error;
  const double absolute =
      (ulps + 1) * (is_single ? FLT_TRUE_MIN : DBL_TRUE_MIN) + rules->extra_absolute;
  const double largest = is_single ? FLT_MAX : DBL_MAX;
  result.low = -raised(-result.low, relative, absolute, largest);
  result.high = raised(result.high, relative, absolute, largest);
  flush(rules, &result);
  return result;
}

// For the operations that IEEE 754 rounds correctly. Rounding to double first changes no float32.
static estimate rounded(const arithmetic *rules, estimate result) {
  if (!rules->is_exact) return off_by(rules, 0.5, result);  // it may be fused with the next
  if (rules->dtype == OPMINT_FLOAT32) {
    result.low = (float)result.low;
    result.high = (float)result.high;
  }
  flush(rules, &result);
  return result;
}

static double add(double a, double b) { return a + b; }
static double subtract(double a, double b) { return a - b; }
static double multiply(double a, double b) { return a * b; }
static double divide(double a, double b) { return a / b; }
static double minimum(double a, double b) { return isnan(a) || is_below(a, b) ? a : b; }
static double maximum(double a, double b) { return isnan(a) || is_below(b, a) ? a : b; }
static double negate(double x) { return -x; }
static double sign(double x) { return x == 0 || isnan(x) ? x : copysign(1, x); }
static double minus_sin(double x) { return -sin(x); }
static double sigmoid(double x) { return x < -40 ? exp(x) : 1 / (1 + exp(-x)); }

// For a function that is monotonic in each operand.
static inline estimate at_corners(double (*function)(double, double), const estimate *a,
                                  const estimate *b) {
  estimate result = unbounded(function(a->value, b->value), a->may_be_nan || b->may_be_nan);
  admit(&result, function(a->low, b->low));
  if (!is_below(a->low, a->high) && !is_below(b->low, b->high)) return result;
  admit(&result, function(a->low, b->high));
  admit(&result, function(a->high, b->low));
  admit(&result, function(a->high, b->high));
  return result;
}

static estimate at_ends(double (*function)(double), const estimate *x) {
  estimate result = unbounded(function(x->value), x->may_be_nan);
  admit(&result, x->low == x->value && x->low != 0 ? result.value : function(x->low));
  if (is_below(x->low, x->high)) admit(&result, function(x->high));
  return result;
}

static estimate product(const estimate *a, const estimate *b) {
  estimate result = at_corners(multiply, a, b);
  result.may_be_nan |= (spans(a, 0) && reaches_infinity(b)) || (spans(b, 0) && reaches_infinity(a));
  return result;
}

static estimate quotient(const estimate *a, const estimate *b) {
  estimate result = at_corners(divide, a, b);
  result.may_be_nan |= spans(a, 0) && spans(b, 0);
  if (spans(b, 0) && signbit(b->low) && !signbit(b->high) && !isnan(a->low)) {
    admit(&result, -INFINITY);
    admit(&result, INFINITY);
  }
  return result;
}

// For a monotonic function that is NaN below `edge`.
static estimate above(double edge, double (*function)(double), const estimate *x) {
  estimate result = at_ends(function, x);
  if (x->low < edge && edge <= x->high) admit(&result, function(edge));
  return result;
}

// For one that only nears zero, where a kernel may give a subnormal after libm has reached it.
static estimate decaying(double (*function)(double), const estimate *x) {
  estimate result = at_ends(function, x);
  if (result.high == 0 && (isfinite(x->low) || isfinite(x->high))) result.high = DBL_TRUE_MIN;
  return result;
}

static estimate wave(double (*function)(double), double (*slope)(double), const estimate *x) {
  estimate result = at_ends(function, x);
  if (!(x->low < x->high)) return result;
  const bool is_wide = x->high - x->low > 3;
  if (is_wide || (slope(x->low) > 0 && slope(x->high) < 0)) admit(&result, 1);
  if (is_wide || (slope(x->low) < 0 && slope(x->high) > 0)) admit(&result, -1);
  return result;
}

// A kernel may round the exponent to the dtype that it computes in.
static estimate power(const arithmetic *rules, const estimate *x, double exponent) {
  estimate exponents = exactly(exponent);
  if (rules->dtype == OPMINT_FLOAT32) admit(&exponents, (float)exponent);
  estimate result = at_corners(pow, x, &exponents);
  if (x->low < 0 && x->high >= 0) admit(&result, pow(0, exponent));
  result.may_be_nan |= x->low < 0 && x->high > -INFINITY;
  return result;
}

// With an exponent that is a value too. A negative base has a result only for a whole exponent.
static estimate any_power(const estimate *x, const estimate *y) {
  estimate result = at_corners(pow, x, y);
  if (!is_below(x->low, x->high) && !is_below(y->low, y->high)) return result;
  if (spans(y, 0) || spans(x, 1)) admit(&result, 1);
  if (!signbit(x->low) || isnan(y->low)) return result;
  if (y->low == y->high) {
    if (x->high >= 0) admit(&result, pow(0, y->low));
    if (spans(x, 0)) admit(&result, pow(-0.0, y->low));
    if (spans(x, -1)) admit(&result, pow(-1, y->low));
    return result;
  }
  const estimate size = at_ends(fabs, x);
  estimate sizes = at_corners(pow, &size, y);
  if (spans(x, 0)) admit(&sizes, pow(0, y->low));
  admit(&result, sizes.high);
  admit(&result, -sizes.high);
  result.may_be_nan |= x->low < 0;
  return result;
}

static estimate magnitude(const estimate *x) {
  estimate result = at_ends(fabs, x);
  if (spans(x, 0)) admit(&result, 0);
  return result;
}

static estimate truth(bool value, bool may_be_true, bool may_be_false) {
  return (estimate){{value}, !may_be_false, may_be_true, false};
}

static estimate negation(estimate x) { return truth(x.value == 0, x.low == 0, x.high == 1); }

static estimate equality(const estimate *a, const estimate *b) {
  return truth(a->value == b->value, a->low <= b->high && b->low <= a->high,
               a->may_be_nan || b->may_be_nan || a->low != b->high || a->high != b->low);
}

// Where rounding may tip the condition, either branch is right.
static estimate selection(const estimate *condition, const estimate *yes, const estimate *no) {
  estimate result = condition->high == 1 ? *yes : *no;
  if (condition->low != condition->high) {
    admit(&result, no->low);
    admit(&result, no->high);
    result.may_be_nan |= no->may_be_nan;
  }
  result.integer = condition->value == 1 ? yes->integer : no->integer;  // a value's bits too
  return result;
}

static bool are_certain(const estimate *a, const estimate *b) {
  return a->low == a->high && b->low == b->high;
}

// `exact` is the result for the operands' own integers, which wrap.
static estimate on_indices(double (*function)(double, double), uint64_t exact, const estimate *a,
                           const estimate *b) {
  estimate result = are_certain(a, b) ? exact_index((int64_t)exact) : at_corners(function, a, b);
  result.integer = exact;
  return result;
}

// `by_bounds` is the same comparison of the bounds, which are rounded.
static estimate index_truth(bool exact, estimate by_bounds, const estimate *a, const estimate *b) {
  if (are_certain(a, b)) return truth(exact, exact, !exact);
  by_bounds.value = exact;
  return by_bounds;
}

static estimate less(const estimate *a, const estimate *b) {
  return truth(a->value < b->value, a->low < b->high,
               a->may_be_nan || b->may_be_nan || a->high >= b->low);
}

static estimate less_or_equal(const estimate *a, const estimate *b) {
  return truth(a->value <= b->value, a->low <= b->high,
               a->may_be_nan || b->may_be_nan || a->high > b->low);
}

static estimate index_as_number(const arithmetic *rules, const estimate *index) {
  const int64_t exact = (int64_t)index->integer;
  estimate result = exactly(rules->dtype == OPMINT_FLOAT32 ? (float)exact : (double)exact);
  if (are_certain(index, index)) return result;
  admit(&result, index->low);
  admit(&result, index->high);
  return rounded(rules, result);
}

// The errors of the functions, in ULP, are the larger of the CPU's bound and OpenCL's.
estimate apply_to_floats(const arithmetic *rules, const opmint_formula_step *step,
                         const estimate *const *operands) {
  const estimate *a = operands[0];
  const estimate *b = operands[step->operand_count > 1];
  const int64_t i = (int64_t)a->integer;
  const int64_t j = (int64_t)b->integer;
  switch (step->primitive) {
    case OPMINT_PRIMITIVE_ADD: return rounded(rules, at_corners(add, a, b));
    case OPMINT_PRIMITIVE_SUB: return rounded(rules, at_corners(subtract, a, b));
    case OPMINT_PRIMITIVE_MUL: return rounded(rules, product(a, b));
    case OPMINT_PRIMITIVE_DIV:
      return rules->approximates_divide ? off_by(rules, 2.5, quotient(a, b))
                                        : rounded(rules, quotient(a, b));
    case OPMINT_PRIMITIVE_SQRT:
      return rules->approximates_divide ? off_by(rules, 3, above(-0.0, sqrt, a))
                                        : rounded(rules, above(-0.0, sqrt, a));
    case OPMINT_PRIMITIVE_NEG: return at_ends(negate, a);
    case OPMINT_PRIMITIVE_LT: return less(a, b);
    case OPMINT_PRIMITIVE_LE: return less_or_equal(a, b);
    case OPMINT_PRIMITIVE_EQ: return equality(a, b);
    case OPMINT_PRIMITIVE_NE: return negation(equality(a, b));
    case OPMINT_PRIMITIVE_NOT: return negation(*a);
    case OPMINT_PRIMITIVE_ISNAN: return truth(isnan(a->value), a->may_be_nan, !isnan(a->low));
    case OPMINT_PRIMITIVE_WHERE: return selection(a, b, operands[2]);
    case OPMINT_PRIMITIVE_AND:
    case OPMINT_PRIMITIVE_MINIMUM: return at_corners(minimum, a, b);
    case OPMINT_PRIMITIVE_OR:
    case OPMINT_PRIMITIVE_MAXIMUM: return at_corners(maximum, a, b);
    case OPMINT_PRIMITIVE_ABS: return magnitude(a);
    case OPMINT_PRIMITIVE_SIGN: return at_ends(sign, a);
    case OPMINT_PRIMITIVE_POW: return off_by(rules, 16, power(rules, a, step->number.as.float64));
    case OPMINT_PRIMITIVE_EXP: return off_by(rules, 4 + rules->rough_ulps, decaying(exp, a));
    case OPMINT_PRIMITIVE_EXPM1: return off_by(rules, 4, at_ends(expm1, a));
    case OPMINT_PRIMITIVE_LOG: return off_by(rules, 4, above(0, log, a));
    case OPMINT_PRIMITIVE_LOG1P: return off_by(rules, 4, above(-1, log1p, a));
    case OPMINT_PRIMITIVE_SIN: return off_by(rules, 4, wave(sin, cos, a));
    case OPMINT_PRIMITIVE_COS: return off_by(rules, 4, wave(cos, minus_sin, a));
    case OPMINT_PRIMITIVE_TANH: return off_by(rules, 5, at_ends(tanh, a));
    case OPMINT_PRIMITIVE_ERF: return off_by(rules, 16, at_ends(erf, a));
    case OPMINT_PRIMITIVE_ERFC: return off_by(rules, 16 + rules->rough_ulps, decaying(erfc, a));
    // OpenCL has none, so a device has the errors of exp, a sum and a quotient.
    case OPMINT_PRIMITIVE_SIGMOID:
      return off_by(rules, 8 + rules->rough_ulps, decaying(sigmoid, a));
    case OPMINT_PRIMITIVE_POWER: return off_by(rules, 16, any_power(a, b));
    case OPMINT_PRIMITIVE_FLOOR: return at_ends(floor, a);
    case OPMINT_PRIMITIVE_TO_NUMBER: return index_as_number(rules, a);
    case OPMINT_PRIMITIVE_INDEX_ADD: return on_indices(add, a->integer + b->integer, a, b);
    case OPMINT_PRIMITIVE_INDEX_SUB: return on_indices(subtract, a->integer - b->integer, a, b);
    case OPMINT_PRIMITIVE_INDEX_MUL: return on_indices(multiply, a->integer * b->integer, a, b);
    case OPMINT_PRIMITIVE_INDEX_LT: return index_truth(i < j, less(a, b), a, b);
    case OPMINT_PRIMITIVE_INDEX_LE: return index_truth(i <= j, less_or_equal(a, b), a, b);
    case OPMINT_PRIMITIVE_INDEX_EQ: return index_truth(i == j, equality(a, b), a, b);
    case OPMINT_PRIMITIVE_INDEX_NE: return index_truth(i != j, negation(equality(a, b)), a, b);
    case OPMINT_PRIMITIVE_CONSTANT:
    case OPMINT_PRIMITIVE_INPUT:
    case OPMINT_PRIMITIVE_ATTRIBUTE:
    case OPMINT_PRIMITIVE_DEFAULT:
    case OPMINT_PRIMITIVE_SUM:
    case OPMINT_PRIMITIVE_MAX:
    case OPMINT_PRIMITIVE_MIN:
    case OPMINT_PRIMITIVE_INDEX:
    case OPMINT_PRIMITIVE_COUNT:
    case OPMINT_PRIMITIVE_TO_INDEX: break;  // they need more than single values; see evaluate.c
  }
  return exactly(NAN);
}
