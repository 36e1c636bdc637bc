// The largest error, in units in the last place, of each elementary op on each instruction set.
//   ulp [STEP]
// It tries every STEP-th float32, by default all 2^32, against libm's float64 functions, and 2^22 /
// STEP + 2^18 float64 values against libm's long double ones. It exits with 1 past the bound.
#include <math.h>
#include <opmint/opmint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 4096, BOUND = 4, ISA_COUNT = 3 };

static double sigmoid(double x) { return 1 / (1 + exp(-x)); }
static double silu(double x) { return x * sigmoid(x); }
static long double sigmoidl(long double x) { return 1 / (1 + expl(-x)); }
static long double silul(long double x) { return x * sigmoidl(x); }

static const struct function {
  const char *op;
  double (*exact)(double);
  long double (*exactl)(long double);
  double lowest;  // the least x that the bound holds for
} functions[] = {
    {"exp", exp, expl, -INFINITY},    {"log", log, logl, -INFINITY},
    {"tanh", tanh, tanhl, -INFINITY}, {"sigmoid", sigmoid, sigmoidl, -INFINITY},
    {"sin", sin, sinl, -INFINITY},    {"cos", cos, cosl, -INFINITY},
    {"silu", silu, silul, -87},       {"expm1", expm1, expm1l, -INFINITY},
};

static opmint_context *contexts[ISA_COUNT];

static void apply(int isa, const char *op, opmint_dtype dtype, void *values, void *results) {
  opmint_tensor x = opmint_tensor_view(values, dtype, 1, (int64_t[]){BLOCK});
  opmint_tensor out = opmint_tensor_view(results, dtype, 1, (int64_t[]){BLOCK});
  opmint_arg arg = {OPMINT_ARG_TENSOR, {&x}};
  if (opmint_call(contexts[isa], opmint_find_op(NULL, op), &arg, 1, (opmint_tensor *[]){&out}, 1)) {
    fprintf(stderr, "%s\n", opmint_last_error());
    exit(2);
  }
}

// `rounded` is the exact value in the result's type. NaN, infinity and zero's sign must be its own.
static double error_of(double result, double rounded, double distance, double unit) {
  if (isnan(rounded) || isnan(result)) return isnan(rounded) && isnan(result) ? 0 : INFINITY;
  if (isinf(rounded) || isinf(result)) return result == rounded ? 0 : INFINITY;
  if (result == 0 && rounded == 0 && !signbit(result) != !signbit(rounded)) return INFINITY;
  return distance / unit;
}

// The power of two at or below a number's size, or `least` if that is more.
static double binade(double value, double least) {
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  bits &= 0x7ffULL << 52;
  memcpy(&value, &bits, sizeof bits);
  return value > least ? value : least;
}

static void measure_float32(const struct function *f, uint64_t first, uint64_t step,
                            double *worst) {
  float values[BLOCK];
  float results[ISA_COUNT][BLOCK];
  for (uint64_t i = 0; i < BLOCK; i++) {
    memcpy(&values[i], &(uint32_t){(uint32_t)((first + i) * step)}, sizeof(float));
    if (values[i] < f->lowest) values[i] = 0;
  }
  for (int isa = 0; isa < ISA_COUNT; isa++) apply(isa, f->op, OPMINT_FLOAT32, values, results[isa]);
  for (int i = 0; i < BLOCK; i++) {
    double exact = f->exact(values[i]);
    double unit = binade(exact, 0x1p-126) * 0x1p-23;
    for (int isa = 0; isa < ISA_COUNT; isa++) {
      double error = error_of(results[isa][i], (float)exact, fabs(results[isa][i] - exact), unit);
      if (error > worst[isa]) worst[isa] = error;
    }
  }
}

// A few special values, then by turns any bits, values up to 750, and values up to 3.
static void measure_float64(const struct function *f, uint64_t first, double *worst) {
  static const double specials[] = {0.0, -0.0,      INFINITY, -INFINITY, NAN,
                                    1,   0x1p-1074, 709.78,   -745.1};
  double values[BLOCK];
  double results[ISA_COUNT][BLOCK];
  for (uint64_t i = 0; i < BLOCK; i++) {
    uint64_t bits = (first + i) * 0x9e3779b97f4a7c15U;
    memcpy(&values[i], &bits, sizeof bits);
    if (i % 3) values[i] = (double)(int64_t)bits * 0x1p-63 * (i % 3 == 1 ? 750 : 3);
    if (i < sizeof specials / sizeof *specials) values[i] = specials[i];
    if (values[i] < f->lowest) values[i] = 0;
  }
  for (int isa = 0; isa < ISA_COUNT; isa++) apply(isa, f->op, OPMINT_FLOAT64, values, results[isa]);
  for (int i = 0; i < BLOCK; i++) {
    long double exact = f->exactl(values[i]);
    long double unit = (long double)binade((double)exact, 0x1p-1022) * 0x1p-52L;
    for (int isa = 0; isa < ISA_COUNT; isa++) {
      double error = error_of(results[isa][i], (double)exact,
                              (double)(fabsl(results[isa][i] - exact) / unit), 1);
      if (error > worst[isa]) worst[isa] = error;
    }
  }
}

int main(int argc, char **argv) {
  uint64_t step = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
  if (step == 0) {
    fputs("usage: ulp [STEP]\n", stderr);
    return 2;
  }
  for (int isa = 0; isa < ISA_COUNT; isa++) {
    static const char *const names[ISA_COUNT] = {"baseline", "avx2", "avx512"};
    opmint_context_options options = {sizeof options, .isa = names[isa], .threads = 1};
    if (opmint_context_create(&options, &contexts[isa]) != OPMINT_OK) return 2;
  }
  printf("| op |");
  for (int i = 0; i < 2 * ISA_COUNT; i++) {
    printf(" float%d %s |", i < ISA_COUNT ? 32 : 64, opmint_context_isa(contexts[i % ISA_COUNT]));
  }
  puts("\n|---|---|---|---|---|---|---|");
  bool within = true;
  for (size_t n = 0; n < sizeof functions / sizeof *functions; n++) {
    double worst[2 * ISA_COUNT] = {0};
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic, 16) reduction(max : worst[:2 * ISA_COUNT])
#endif
    for (uint64_t first = 0; first < (1ULL << 32) / step; first += BLOCK) {
      measure_float32(&functions[n], first, step, worst);
      if (first < (1U << 22) / step + (1U << 18))
        measure_float64(&functions[n], first, worst + ISA_COUNT);
    }
    printf("| `%s` |", functions[n].op);
    for (int i = 0; i < 2 * ISA_COUNT; i++) {
      printf(" %.2f |", worst[i]);
      within &= worst[i] <= BOUND;
    }
    putchar('\n');
    fflush(stdout);
  }
  for (int isa = 0; isa < ISA_COUNT; isa++) opmint_context_destroy(contexts[isa]);
  return !within;
}
