// Shares the kernels out among processes, since compiling them is most of the work and a driver may
// compile only one at a time in each. All verify at once, and then each in turn times its own.
#ifndef OPMINT_TESTS_GPU_WORKERS_H
#define OPMINT_TESTS_GPU_WORKERS_H

#include "kernel.h"
#include "options.h"

// In memory that the processes share.
typedef struct kernel_list {
  _Atomic int next;  // to be verified
  int count;
  kernel_record at[];
} kernel_list;

// The caller must not have used OpenCL. Returns false if a process did not end normally.
bool run_workers(const check_options *options, opmint_device device, kernel_list *kernels);

#endif
