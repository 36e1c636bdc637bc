#include "cli/reference/sum.h"

#include <float.h>
#include <stdlib.h>

#include "cli/reference/primitives.h"

// Each level of a tree of additions adds an error in proportion to its partial sums. Those of
// random terms hardly pass the total and the norm, which is far less than all their magnitudes.
double random_sum_error(double count, double total, double norm) {
  return (8 + log2(count)) * (fabs(total) + 2 * norm);
}

// Neumaier's compensated sum, whose own error does not grow with the count.
typedef struct compensated {
  double sum, lost;
} compensated;

static void add_term(compensated *total, double term) {
  const double sum = total->sum + term;
  total->lost += fabs(total->sum) > fabs(term) ? total->sum - sum + term : term - sum + total->sum;
  total->sum = sum;
}

static double total_of(compensated total) {
  return isfinite(total.sum) ? total.sum + total.lost : total.sum;
}

// One side of a sum: its upper bounds, or its lower bounds negated.
typedef struct side {
  compensated bounds;  // the finite ones
  double positives;    // the greatest partial sum that any order can reach
  bool may_be_infinite, is_infinite;
} side;

static void add_bounds(side *to, double near, double far) {
  if (isfinite(far)) add_term(&to->bounds, far);
  if (isfinite(far) && far > 0) to->positives += far;
  to->may_be_infinite |= far == INFINITY;
  to->is_infinite |= near == INFINITY;
}

typedef struct accumulator {
  compensated value;
  side up, down;
  double squares;
  bool may_be_nan, is_nan, has_fractions;
} accumulator;

static void accumulate(accumulator *total, const estimate *term) {
  add_term(&total->value, term->value);
  add_bounds(&total->up, term->low, term->high);
  add_bounds(&total->down, -term->high, -term->low);
  if (isfinite(term->value)) total->squares += term->value * term->value;
  total->may_be_nan |= term->may_be_nan;
  total->is_nan |= isnan(term->low);
  total->has_fractions |= term->low != term->high || term->low != trunc(term->low);
}

static double error_of(const arithmetic *rules, const accumulator *total, double count,
                       bool are_random) {
  const double epsilon = rules->dtype == OPMINT_FLOAT32 ? FLT_EPSILON : DBL_EPSILON;
  const double magnitudes = total->up.positives + total->down.positives;
  // Whole numbers add up exactly in any order, while every partial sum can be held.
  if (!total->has_fractions && magnitudes * epsilon < 2 && rules->extra_ulps == 0) return 0;
  double error = (40 + 2 * log2(count)) * magnitudes;  // the worst case; see docs/numerics.md
  if (are_random) {
    const double norm = fmax(sqrt(total->squares), magnitudes / sqrt(count));  // may underflow
    const double sum = fmax(fabs(total_of(total->up.bounds)), fabs(total_of(total->down.bounds)));
    error = fmin(error, random_sum_error(count, sum, norm));
  }
  error += rules->extra_ulps * magnitudes;
  const double smallest_normal = rules->dtype == OPMINT_FLOAT32 ? FLT_MIN : DBL_MIN;
  return error * epsilon + (rules->flushed >> rules->dtype & 1 ? count * smallest_normal : 0);
}

static estimate finish(const arithmetic *rules, const accumulator *total, double count,
                       bool are_random) {
  const double largest = rules->dtype == OPMINT_FLOAT32 ? FLT_MAX : DBL_MAX;
  const double error = error_of(rules, total, count, are_random);
  const bool may_rise = total->up.may_be_infinite || total->up.positives + error > largest;
  const bool may_fall = total->down.may_be_infinite || total->down.positives + error > largest;
  estimate sum = {{total_of(total->value)},
                  may_fall ? -INFINITY : -total_of(total->down.bounds) - error,
                  may_rise ? INFINITY : total_of(total->up.bounds) + error,
                  total->may_be_nan || (may_rise && may_fall)};
  if (total->up.is_infinite) sum.low = INFINITY;
  if (total->down.is_infinite) sum.high = -INFINITY;
  if (total->is_nan || sum.low > sum.high) sum.low = sum.high = NAN;
  if (sum.low <= 0 && sum.high >= 0) {  // the sign of a zero depends on what the sum starts from
    admit(&sum, -0.0);
    admit(&sum, 0.0);
  }
  return sum;
}

bool sum_to_shape(const arithmetic *rules, const array *terms, bool are_random,
                  const padded_shape *domain, const padded_shape *shape, array *sums) {
  if (!array_create(shape, sums)) return false;
  const array all = {*domain, (int64_t)element_count(domain), NULL};
  if (all.count == sums->count) {
    for (int64_t i = 0; i < all.count; i++) {
      sums->elements[i] = terms->elements[source_index(terms, &all, i)];
    }
    return true;
  }
  if (computes_integers(rules)) {
    for (int64_t i = 0; i < all.count; i++) {
      uint64_t *sum = &sums->elements[source_index(sums, &all, i)].integer;
      *sum = wrap_to(rules->dtype, *sum + terms->elements[source_index(terms, &all, i)].integer);
    }
    return true;
  }
  accumulator *totals = calloc((size_t)sums->count + 1, sizeof *totals);
  if (!totals) {
    array_free(sums);
    return false;
  }
  for (int64_t i = 0; i < all.count; i++) {
    accumulate(&totals[source_index(sums, &all, i)],
               &terms->elements[source_index(terms, &all, i)]);
  }
  for (int64_t i = 0; i < sums->count; i++) {
    sums->elements[i] = finish(rules, &totals[i], (double)all.count / (double)sums->count,
                               are_random && terms->count == all.count);
  }
  free(totals);
  return true;
}
