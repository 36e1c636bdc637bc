// The XPU backend, which runs on OpenCL. It is a library of its own: link opmint::xpu.
//
// Ordinals count the OpenCL devices of all platforms, GPUs first. A device tensor's `data` is a
// cl_mem, so a buffer of the host's own can be wrapped in a view if it belongs to the same context.
//
// Compiled programs are kept on disk. The variable OPMINT_XPU_CACHE names the folder, or is `off`.
#ifndef OPMINT_XPU_H
#define OPMINT_XPU_H

#include <opmint/backend.h>

typedef struct opmint_xpu_options {
  size_t struct_size;  // sizeof(opmint_xpu_options)
  // An in-order cl_command_queue, which is retained. It, with its context and its device, is then
  // the only ordinal.
  void *queue;
  const char *build_options;     // added to those of the OpenCL compiler; copied
  opmint_dtype_set unavailable;  // dtypes to treat as lacking, where float64 is slow, say
} opmint_xpu_options;

// Attaches the backend, without touching any hardware. `options` may be NULL.
OPMINT_API opmint_status opmint_xpu_attach(opmint_context *context,
                                           const opmint_xpu_options *options);

#endif
