// The first three derivatives of y = tanh(x) * silu(x), by the gradient ops and Leibniz's rule,
// beside their closed forms.
#include <math.h>
#include <opmint/opmint.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 5, ORDERS = 4, MOST_TENSORS = 64 };

static opmint_context *context;
static opmint_tensor tensors[MOST_TENSORS];
static int tensor_count;

static void check(opmint_status status) {
  if (status == OPMINT_OK) return;
  fprintf(stderr, "%s\n", opmint_last_error());
  exit(1);
}

// An output for a call to allocate.
static opmint_tensor *fresh(void) { return &tensors[tensor_count++]; }

// a * x * y + sum, where `sum` may be NULL.
static opmint_tensor *multiply_add(double a, const opmint_tensor *x, const opmint_tensor *y,
                                   const opmint_tensor *sum) {
  opmint_tensor *out = fresh();
  check(opmint_multiply(context, x, y, out));
  check(opmint_scale(context, out, opmint_scalar_float(a), opmint_scalar_int(0), true, out));
  if (sum) check(opmint_add(context, out, sum, out));
  return out;
}

// tanh's gradients work from `out`, so each order is by `out`, and tanh_grad carries it on to x.
static void differentiate_tanh(const opmint_tensor *x, const opmint_tensor *one,
                               opmint_tensor **d) {
  opmint_tensor *by_out = fresh();
  opmint_tensor *twice_by_out = fresh();
  check(opmint_tanh(context, x, d[0]));
  check(opmint_tanh_grad(context, d[0], one, d[1]));
  check(opmint_tanh_double_grad(context, d[0], one, one, by_out, NULL));
  check(opmint_tanh_grad(context, d[0], by_out, d[2]));
  // d[2] is by_out * d[1], and both factors depend on `out`.
  check(opmint_tanh_triple_grad(context, d[0], one, one, d[1], by_out, twice_by_out, NULL, NULL));
  check(opmint_tanh_grad(context, d[0], twice_by_out, d[3]));
}

// silu's gradients stop at the second order. The third is x s''' + 3 s'', from sigmoid's.
static void differentiate_silu(const opmint_tensor *x, const opmint_tensor *one,
                               opmint_tensor **d) {
  check(opmint_silu(context, x, d[0]));
  check(opmint_silu_grad(context, x, d[0], one, d[1]));
  check(opmint_silu_double_grad(context, x, d[0], one, one, d[2], NULL));
  opmint_tensor *s[ORDERS] = {fresh(), fresh(), fresh(), fresh()};
  opmint_tensor *by_out = fresh();
  opmint_tensor *twice_by_out = fresh();
  check(opmint_sigmoid(context, x, s[0]));
  check(opmint_sigmoid_grad(context, s[0], one, s[1]));
  check(opmint_sigmoid_double_grad(context, s[0], one, one, by_out, NULL));
  check(opmint_sigmoid_grad(context, s[0], by_out, s[2]));
  check(
      opmint_sigmoid_triple_grad(context, s[0], one, one, s[1], by_out, twice_by_out, NULL, NULL));
  check(opmint_sigmoid_grad(context, s[0], twice_by_out, s[3]));
  d[3] = multiply_add(1, x, s[3], multiply_add(3, one, s[2], NULL));
}

static const double binomials[ORDERS][ORDERS] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}};

static double closed_form(int order, double x) {
  double t = tanh(x);
  double s = 1 / (1 + exp(-x));
  double u = s * (1 - s);
  double tanhs[] = {t, 1 - t * t, -2 * t * (1 - t * t), (6 * t * t - 2) * (1 - t * t)};
  double silus[] = {x * s, s + x * u, u * (2 + x * (1 - 2 * s)), u * (3 - 6 * s + x * (1 - 6 * u))};
  double sum = 0;
  for (int k = 0; k <= order; k++) sum += binomials[order][k] * tanhs[k] * silus[order - k];
  return sum;
}

int main(void) {
  double points[COUNT] = {-3, -0.5, 0, 0.7, 4};
  opmint_tensor x = opmint_tensor_view(points, OPMINT_FLOAT64, 1, (int64_t[]){COUNT});
  opmint_tensor *one = fresh();
  opmint_tensor *tanhs[ORDERS] = {fresh(), fresh(), fresh(), fresh()};
  opmint_tensor *silus[ORDERS] = {fresh(), fresh(), fresh()};
  check(opmint_context_create(NULL, &context));
  check(opmint_full(context, OPMINT_INTS(COUNT), opmint_scalar_int(1), OPMINT_FLOAT64, one));
  differentiate_tanh(&x, one, tanhs);
  differentiate_silu(&x, one, silus);

  bool agrees = true;
  for (int order = 1; order < ORDERS; order++) {
    opmint_tensor *sum = NULL;
    for (int k = 0; k <= order; k++)
      sum = multiply_add(binomials[order][k], tanhs[k], silus[order - k], sum);
    double worst = 0;
    printf("order %d:", order);
    for (int i = 0; i < COUNT; i++) {
      double value = ((double *)sum->data)[i];
      double error = fabs(value - closed_form(order, points[i]));
      printf(" %10.6f", value);
      agrees &= error < 1e-13;
      worst = fmax(worst, error);
    }
    printf("   (off the closed form by %.0e at most)\n", worst);
  }
  while (tensor_count) opmint_tensor_free(context, &tensors[--tensor_count]);
  opmint_context_destroy(context);
  return !agrees;
}
