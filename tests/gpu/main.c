// The program behind `make gpu-check`. It needs only the library and OpenCL, so it takes its cases
// from the tests' harness, and not from `opmint verify`, which needs Jansson.
#define _DEFAULT_SOURCE  // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS
#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "workers.h"

// An op that invokes another is checked as that one.
static const opmint_op *implementing_op(const opmint_op *op) {
  const opmint_op *target = opmint_describe_op(op)->invokes;
  return target ? target : op;
}

static bool is_chosen(const opmint_op *op, char **names) {
  bool chosen = !*names && op == implementing_op(op);
  for (; *names; names++) {
    const opmint_op *named = opmint_find_op(NULL, *names);
    if (!named) {
      fprintf(stderr, "there is no op %s\n", *names);
      exit(EXIT_USAGE);
    }
    chosen |= op == implementing_op(named);
  }
  return chosen;
}

// Without `records`, it only counts them.
static int list_kernels(opmint_device device, char **names, kernel_record *records) {
  int count = 0;
  const opmint_op *op = NULL;
  for (size_t i = 0; (op = opmint_op_at(NULL, i)); i++) {
    opmint_dtype_set listed = is_chosen(op, names) ? opmint_op_dtypes(NULL, op, device) : 0;
    for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
      if (!(listed >> dtype & 1)) continue;
      if (records) records[count] = (kernel_record){.op = op, .dtype = dtype};
      count++;
    }
  }
  return count;
}

static void print_kernel(const kernel_record *kernel) {
  printf("%-24s %-12s", opmint_describe_op(kernel->op)->name,
         opmint_describe_dtype(kernel->dtype)->name);
  const double gigabytes = (double)kernel->bytes * 1e-9;
  switch (kernel->state) {
    case TIMED:
      printf(" %10.1f %9.1f %10.1f %8.2f\n", kernel->seconds.call * 1e6,
             gigabytes / kernel->seconds.call, gigabytes / kernel->seconds.copy,
             kernel->seconds.call / kernel->seconds.copy);
      break;
    case VERIFIED: puts(" verified, but not timed"); break;
    case FAILED: printf(" FAILED: %s\n", kernel->failure.text); break;
    case RUNNING: puts(" NOT VERIFIED: its process ended while it ran"); break;
    case UNAVAILABLE: puts(" the device lacks the dtype"); break;
    default: puts(" NOT VERIFIED: it was not reached");
  }
}

// Prints the faults last, where they will be seen. True if every kernel was verified and timed.
static bool report(const kernel_list *kernels) {
  static const kernel_state order[] = {TIMED, UNAVAILABLE, VERIFIED, WAITING, RUNNING, FAILED};
  int counts[TIMED + 1] = {0};
  double log_ratios = 0;
  printf("%-24s %-12s %10s %9s %10s %8s\n", "op", "dtype", "us", "GB/s", "copy GB/s", "x copy");
  for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
    for (const kernel_record *kernel = kernels->at; kernel < kernels->at + kernels->count;
         kernel++) {
      if (kernel->state != order[i]) continue;
      print_kernel(kernel);
      counts[kernel->state]++;
      if (kernel->state == TIMED) log_ratios += log(kernel->seconds.call / kernel->seconds.copy);
    }
  }
  printf("\n%d kernels: %d verified, %d failed, %d not verified, %d unavailable; %d timed",
         kernels->count, counts[VERIFIED] + counts[TIMED], counts[FAILED],
         counts[WAITING] + counts[RUNNING], counts[UNAVAILABLE], counts[TIMED]);
  if (counts[TIMED])
    printf(", at %.2f times the copy (geometric mean)", exp(log_ratios / counts[TIMED]));
  putchar('\n');
  if (counts[WAITING] + counts[VERIFIED])
    puts("To finish, allow more time with --seconds, or name the ops that are left.");
  return counts[TIMED] && counts[TIMED] + counts[UNAVAILABLE] == kernels->count;
}

int main(int argc, char **argv) {
  const check_options options = parse_options(argc, argv);
  opmint_device device;
  if (opmint_find_device(NULL, "xpu:full", &device) != OPMINT_OK) {
    fprintf(stderr, "%s\n", opmint_last_error());
    return EXIT_NO;
  }
  size_t count = (size_t)list_kernels(device, options.ops, NULL);
  kernel_list *kernels = mmap(NULL, sizeof *kernels + count * sizeof *kernels->at,
                              PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (kernels == MAP_FAILED) {
    perror("cannot allocate the results");
    return EXIT_NO;
  }
  kernels->count = list_kernels(device, options.ops, kernels->at);
  bool normal = run_workers(&options, device, kernels);
  return report(kernels) && normal ? 0 : EXIT_NO;
}
