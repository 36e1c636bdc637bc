// The instructions that each float32 function takes for a vector, beside SLEEF's and XNNPACK's.
//   instructions
// It counts by stepping through a child process, which works for any instruction set. It uses AVX2
// or AVX-512 as OPMINT_ISA says, and loads the two libraries if they are installed.
#include <dlfcn.h>
#include <immintrin.h>
#include <opmint/opmint.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SHORT_RUN = 512, LONG_RUN = 1024 };

// SLEEF's version is the least precise one that is within our bound of 4 ULP.
static const struct function {
  const char *op, *sleef_name, *sleef_error, *xnnpack_name;
} functions[] = {
    {"exp", "exp", "u10", NULL},   {"expm1", "expm1", "u10", NULL},    {"log", "log", "u35", NULL},
    {"tanh", "tanh", "u35", NULL}, {"sigmoid", NULL, NULL, "sigmoid"}, {"sin", "sin", "u35", NULL},
    {"cos", "cos", "u35", NULL},   {"erfc", "erfc", "u15", NULL},      {"pow", "pow", "u10", NULL},
};

static _Alignas(64) float inputs[LONG_RUN], results[LONG_RUN];
static const float exponent = 1.5F;
static opmint_context *context;
static void *sleef, *xnnpack;
static int lanes;

// False if the library has no such function.
typedef bool (*runner)(const struct function *, int count);

static bool run_opmint(const struct function *f, int count) {
  opmint_tensor x = opmint_tensor_view(inputs, OPMINT_FLOAT32, 1, (int64_t[]){count});
  opmint_tensor out = opmint_tensor_view(results, OPMINT_FLOAT32, 1, (int64_t[]){count});
  const opmint_op *op = opmint_find_op(NULL, f->op);
  opmint_arg args[] = {{OPMINT_ARG_TENSOR, {&x}},
                       {OPMINT_ARG_SCALAR, {.scalar = opmint_scalar_float(exponent)}}};
  raise(SIGSTOP);
  return opmint_call(context, op, args, opmint_describe_op(op)->arg_count,
                     (opmint_tensor *[]){&out}, 1) == OPMINT_OK;
}

// A function of one vector ignores the second.
__attribute__((target("avx512f"))) static void map_16(__m512 (*function)(__m512, __m512),
                                                      int count) {
  for (int i = 0; i < count; i += 16) {
    _mm512_store_ps(results + i, function(_mm512_load_ps(inputs + i), _mm512_set1_ps(exponent)));
  }
}

__attribute__((target("avx2"))) static void map_8(__m256 (*function)(__m256, __m256), int count) {
  for (int i = 0; i < count; i += 8) {
    _mm256_store_ps(results + i, function(_mm256_load_ps(inputs + i), _mm256_set1_ps(exponent)));
  }
}

static bool run_sleef(const struct function *f, int count) {
  if (!sleef || !f->sleef_name) return false;
  char name[64];
  snprintf(name, sizeof name, "Sleef_%sf%d_%s%s", f->sleef_name, lanes, f->sleef_error,
           lanes == 16 ? "avx512f" : "avx2");
  void *function = dlsym(sleef, name);
  raise(SIGSTOP);
  if (function && lanes == 16) map_16(function, count);
  if (function && lanes == 8) map_8(function, count);
  return function;
}

// It always takes the processor's widest vectors.
static bool run_xnnpack(const struct function *f, int count) {
  if (!xnnpack || !f->xnnpack_name || (lanes == 8 && __builtin_cpu_supports("avx512f")))
    return false;
  char name[64];
  int (*initialize)(void *) = dlsym(xnnpack, "xnn_initialize");
  snprintf(name, sizeof name, "xnn_create_%s_nc_f32", f->xnnpack_name);
  int (*create)(size_t, size_t, size_t, uint32_t, void **) = dlsym(xnnpack, name);
  snprintf(name, sizeof name, "xnn_setup_%s_nc_f32", f->xnnpack_name);
  int (*setup)(void *, size_t, const float *, float *, void *) = dlsym(xnnpack, name);
  int (*run)(void *, void *) = dlsym(xnnpack, "xnn_run_operator");
  void *op = NULL;
  if (initialize(NULL) || create(1, 1, 1, 0, &op) || setup(op, count, inputs, results, NULL))
    return false;
  raise(SIGSTOP);
  return run(op, NULL) == 0;
}

// From where the runner stops itself to the end of the process; 0 if it fails.
static long count_instructions(runner run, const struct function *f, int count) {
  const pid_t child = fork();
  if (child == 0) _exit(ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0 || !run(f, count));
  long steps = 0;
  int status = 0;
  for (; waitpid(child, &status, 0) == child && WIFSTOPPED(status); steps++) {
    ptrace(PTRACE_SINGLESTEP, child, NULL, NULL);
  }
  return child > 0 && status == 0 ? steps : 0;
}

int main(void) {
  if (opmint_context_create(NULL, &context) != OPMINT_OK) return 2;
  const char *isa = opmint_context_isa(context);
  if (strcmp(isa, "baseline") == 0) return fputs("instructions: this needs AVX2\n", stderr) != 0;
  lanes = strcmp(isa, "avx512") == 0 ? 16 : 8;
  sleef = dlopen("libsleef.so.3", RTLD_NOW);
  xnnpack = dlopen("libXNNPACK.so.0", RTLD_NOW);
  for (int i = 0; i < LONG_RUN; i++) inputs[i] = 0.01F + 3.0F * (float)(i * 37 % 101) / 101;
  printf("| %s | opmint | SLEEF | XNNPACK |\n|---|--:|--:|--:|\n", isa);
  for (const struct function *f = functions; f < functions + sizeof functions / sizeof *f; f++) {
    printf("| `%s` |", f->op);
    for (const runner *run = (runner[]){run_opmint, run_sleef, run_xnnpack, NULL}; *run; run++) {
      const long more =
          count_instructions(*run, f, LONG_RUN) - count_instructions(*run, f, SHORT_RUN);
      printf(more ? " %.0f |" : " |", (double)more * lanes / (LONG_RUN - SHORT_RUN));
    }
    putchar('\n');
  }
  opmint_context_destroy(context);
  return 0;
}
