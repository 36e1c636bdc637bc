// What a device kernel is written with. It needs neither OpenCL's headers nor the XPU library, so a
// plug-in that has device kernels also loads where they are missing.
#ifndef OPMINT_XPU_KERNEL_H
#define OPMINT_XPU_KERNEL_H

#include "runtime/base/error.h"
#include "runtime/base/view.h"
#include "runtime/registry/op.h"

// What a program computes for one element, in OpenCL C.
typedef struct xpu_element {
  const char *source;      // the functions that `statement` calls
  const char *statement;   // sets v_i of each output, given the inputs' v_i and pointers p_i
  const char *attributes;  // kernel parameters, each followed by a comma
} xpu_element;

typedef struct xpu_job {
  struct xpu_device *device;
  const opmint_backend_call *call;
  opmint_backend_error *error;
  const struct xpu_services *services;
} xpu_job;

// A kernel has a launcher, or else is a loop that the fields after it describe.
typedef struct xpu_kernel {
  const char *op;
  opmint_dtype_set dtypes;
  opmint_status (*launch)(const xpu_job *job);
  xpu_element element;
  const uint8_t *attributes;  // the positions of the arguments that `element` takes as parameters
  int attribute_count;
  bool moves;                 // it only moves elements, so one program serves each size
  uint32_t whole_attributes;  // a bit for each of `attributes` that arrives as a long
  bool uses_index;            // of a row formula
} xpu_kernel;

// One run of `element` over tensors of any strides and dtypes, which broadcast to `domain`. An only
// output that is smaller than the domain gets the sums of its values.
typedef struct xpu_sweep {
  const xpu_element *element;  // static, since its address names its programs
  const opmint_tensor *domain;
  int input_count;
  int operand_count;
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];  // inputs, then outputs
  int attribute_count;
  opmint_scalar attributes[OPMINT_MAX_ARGS];  // each arrives as a V
} xpu_sweep;

typedef enum xpu_reduction {
  XPU_SUM,            // of the elements, each cast to the result's dtype
  XPU_SUM_OF_TOTALS,  // which are not rounded first
  XPU_EVERY,
} xpu_reduction;

// A parameter that is passed by value, or else, if `value` is NULL, `size` bytes of local memory.
typedef struct xpu_scalar {
  size_t size;
  const void *value;
} xpu_scalar;

enum { XPU_MAX_PARTS = 4 };

// One run of a launcher's own kernel. The kernel takes a pointer to the start of each tensor's
// buffer, then the scalars, and last a `long first_group`; offsets, shapes and strides go among the
// scalars. A large range runs in several parts, so the kernel must find its place with GROUP_ID or
// GLOBAL_ID. Those and the other macros that the source can use are in impl/xpu/prelude.cl.
typedef struct xpu_task {
  const char *source[XPU_MAX_PARTS];  // static pieces of OpenCL C, which are joined; then NULLs
  const char *entry;                  // static too
  opmint_dtype dtype;                 // DTYPE; none for that of the call
  uint8_t width;                      // WIDTH, which means what the source likes
  bool short_index;                   // INDEX is int, not long

  // TYPE_i is the dtype of tensor i. One that is NULL or empty arrives as a null pointer, and the
  // TYPE_i of a NULL one is DTYPE.
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];
  int tensor_count;
  const xpu_scalar *scalars;
  int scalar_count;
  int64_t global_size;  // work-items; it is rounded up to whole groups
  size_t local_size;    // at most the task's `largest_group`; 0 for just that
} xpu_task;

typedef struct xpu_hardware {
  int compute_units;
  bool is_cpu;  // a group's work-items take turns on one core, and local memory is no faster
} xpu_hardware;

// What a launcher can ask of the backend.
typedef struct xpu_services {
  opmint_status (*sweep)(const xpu_job *job, const xpu_sweep *sweep);

  // These two broadcast `from` to the shape of `to`. The first keeps every bit, in one dtype.
  opmint_status (*copy)(const xpu_job *job, const opmint_tensor *from, const opmint_tensor *to);
  opmint_status (*cast)(const xpu_job *job, const opmint_tensor *from, const opmint_tensor *to);
  opmint_status (*fill)(const xpu_job *job, opmint_scalar value, const opmint_tensor *to);

  // Reduces `from` to the shape of `to`, which broadcasts to it.
  opmint_status (*reduce_to)(const xpu_job *job, const opmint_tensor *from, const opmint_tensor *to,
                             xpu_reduction reduction);

  // Storage for a row-major temporary with elements. Queued work may use it after its release.
  opmint_status (*allocate)(const xpu_job *job, opmint_tensor *temporary);
  void (*release)(const opmint_tensor *temporary);

  // Both compile the task's program on its first use, once for each source, entry and set of
  // macros. `run` queues it. The largest group is a power of two, and needs no sizes or scalars.
  opmint_status (*run)(const xpu_job *job, const xpu_task *task);
  opmint_status (*largest_group)(const xpu_job *job, const xpu_task *task, size_t *size);
  xpu_hardware (*hardware)(const xpu_job *job);

  // The buffer in which the next task may report an index that is out of range, as
  // impl/xpu/index/indices.cl does. The device's next read or synchronisation then fails.
  opmint_status (*fault_record)(const xpu_job *job, opmint_tensor *record);
} xpu_services;

#endif
