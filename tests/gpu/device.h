// The OpenCL device that the check runs on.
#ifndef OPMINT_TESTS_GPU_DEVICE_H
#define OPMINT_TESTS_GPU_DEVICE_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdbool.h>

// The first GPU or, if `allows_cpu` and there is none, the first device of any type. Where there is
// no such device, it says what OpenCL has instead, and returns NULL.
cl_device_id choose_device(bool allows_cpu);

void print_device(cl_device_id device);

#endif
