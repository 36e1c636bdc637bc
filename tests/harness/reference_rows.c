#include "harness/reference_rows.h"

#include <math.h>
#include <string.h>

#define EACH(j) for (int64_t j = 0; j < row->length; j++)

static long double value_or(const long double *input, int64_t j, long double absent) {
  return input ? input[j] : absent;
}

static long double sum_of(const one_row *row, const long double *x) {
  long double total = 0;
  EACH(j) total += x[j];
  return total;
}

static long double dot(const one_row *row, const long double *x, const long double *y) {
  long double total = 0;
  EACH(j) total += x[j] * y[j];
  return total;
}

// `sign` is 1 for the greatest of the first input, and -1 for the least.
static long double extreme(const one_row *row, int sign) {
  long double top = -INFINITY;
  EACH(j) top = fmaxl(top, sign * row->in[0][j]);
  return sign * top;
}

// The harness draws values that are too small to overflow here.
static long double log_sum_exp(const one_row *row) {
  long double total = 0;
  EACH(j) total += expl(row->in[0][j]);
  return logl(total);
}

static void max(const one_row *row) { *row->out[0] = extreme(row, 1); }
static void min(const one_row *row) { *row->out[0] = extreme(row, -1); }
static void mean(const one_row *row) { *row->out[0] = sum_of(row, row->in[0]) / row->length; }
static void mean_grad(const one_row *row) { EACH(j) row->out[0][j] = *row->in[1] / row->length; }
static void logsumexp(const one_row *row) { *row->out[0] = log_sum_exp(row); }

static void share_among_ties(const one_row *row, long double winner) {
  int64_t ties = 0;
  EACH(j) ties += row->in[0][j] == winner;
  EACH(j) row->out[0][j] = row->in[0][j] == winner ? *row->in[1] / ties : 0;
}

static void max_grad(const one_row *row) { share_among_ties(row, extreme(row, 1)); }
static void min_grad(const one_row *row) { share_among_ties(row, extreme(row, -1)); }

static void log_softmax(const one_row *row) {
  const long double total = log_sum_exp(row);
  EACH(j) row->out[0][j] = row->in[0][j] - total;
}

static void softmax(const one_row *row) {
  EACH(j) row->out[0][j] = expl(row->in[0][j]);
  const long double total = sum_of(row, row->out[0]);
  EACH(j) row->out[0][j] /= total;
}

static void logsumexp_grad(const one_row *row) {
  softmax(row);
  EACH(j) row->out[0][j] *= *row->in[1];
}

static void softmax_grad(const one_row *row) {
  const long double along = dot(row, row->in[0], row->in[1]);
  EACH(j) row->out[0][j] = row->in[0][j] * (row->in[1][j] - along);
}

static void log_softmax_grad(const one_row *row) {
  const long double total = sum_of(row, row->in[1]);
  EACH(j) row->out[0][j] = row->in[1][j] - expl(row->in[0][j]) * total;
}

static void log_softmax_double_grad(const one_row *row) {
  const long double total = sum_of(row, row->in[1]);
  long double weighted = 0;
  EACH(j) weighted += expl(row->in[0][j]) * row->in[2][j];
  EACH(j) row->out[0][j] = -expl(row->in[0][j]) * row->in[2][j] * total;
  EACH(j) row->out[1][j] = row->in[2][j] - weighted;
}

static bool is_ignored(const one_row *row) { return *row->in[1] == row->attributes->as.integer; }
static bool is_in_row(const one_row *row) { return *row->in[1] >= 0 && *row->in[1] < row->length; }

static void cross_entropy(const one_row *row) {
  *row->out[0] = is_ignored(row)  ? 0
                 : is_in_row(row) ? log_sum_exp(row) - row->in[0][(int64_t)*row->in[1]]
                                  : NAN;
}

static void cross_entropy_grad(const one_row *row) {
  softmax(row);
  const long double gradient = is_ignored(row) ? 0 : is_in_row(row) ? *row->in[2] : NAN;
  EACH(j) row->out[0][j] = (row->out[0][j] - (j == *row->in[1])) * gradient;
}

static long double root_mean_square(const one_row *row) {
  return sqrtl(dot(row, row->in[0], row->in[0]) / row->length + row->attributes->as.real);
}

static void rms_norm(const one_row *row) {
  const long double size = root_mean_square(row);
  EACH(j) row->out[0][j] = row->in[0][j] / size * row->in[1][j];
}

static void rms_norm_grad(const one_row *row) {
  const long double size = root_mean_square(row);
  EACH(j) row->out[1][j] = row->in[2][j] * row->in[0][j] / size;
  const long double along = dot(row, row->out[1], row->in[1]) / row->length;
  EACH(j) row->out[0][j] = (row->in[2][j] * row->in[1][j] - row->in[0][j] / size * along) / size;
}

typedef struct moments {
  long double mean, variance, deviation;
} moments;

static moments moments_of(const one_row *row) {
  moments of = {sum_of(row, row->in[0]) / row->length, 0, 0};
  EACH(j) of.variance += (row->in[0][j] - of.mean) * (row->in[0][j] - of.mean);
  of.variance /= row->length;
  of.deviation = sqrtl(of.variance + row->attributes->as.real);
  return of;
}

static void layer_norm(const one_row *row) {
  const moments of = moments_of(row);
  EACH(j) {
    row->out[0][j] = (row->in[0][j] - of.mean) / of.deviation * value_or(row->in[1], j, 1) +
                     value_or(row->in[2], j, 0);
  }
  *row->out[1] = of.mean;
  *row->out[2] = of.variance;
}

static void layer_norm_grad(const one_row *row) {
  const moments of = moments_of(row);
  long double *x_grad = row->out[0];
  long double along = 0;
  EACH(j) {
    row->out[2][j] = value_or(row->in[3], j, 0);
    row->out[1][j] = row->out[2][j] * (row->in[0][j] - of.mean) / of.deviation;
    x_grad[j] = row->out[2][j] * value_or(row->in[1], j, 1);
    along += row->out[1][j] * value_or(row->in[1], j, 1) / row->length;
  }
  const long double average = sum_of(row, x_grad) / row->length;
  EACH(j) {
    const long double centred = row->in[0][j] - of.mean;
    x_grad[j] = (x_grad[j] - average - centred / of.deviation * along) / of.deviation;
    x_grad[j] +=
        (value_or(row->in[4], 0, 0) + 2 * centred * value_or(row->in[5], 0, 0)) / row->length;
  }
}

#define WITH_GRADIENT(op) \
  {#op, op}, { #op "_grad", op##_grad }

static const struct {
  const char *op;
  row_reference compute;
} references[] = {
    WITH_GRADIENT(cross_entropy), WITH_GRADIENT(layer_norm),
    WITH_GRADIENT(log_softmax),   WITH_GRADIENT(logsumexp),
    WITH_GRADIENT(max),           WITH_GRADIENT(mean),
    WITH_GRADIENT(min),           WITH_GRADIENT(rms_norm),
    WITH_GRADIENT(softmax),       {"log_softmax_double_grad", log_softmax_double_grad},
};

row_reference find_row_reference(const char *op) {
  for (size_t i = 0; i < sizeof references / sizeof *references; i++) {
    if (strcmp(references[i].op, op) == 0) return references[i].compute;
  }
  return NULL;
}
