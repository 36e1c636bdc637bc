// The disk cache of compiled programs. It never fails a call: at worst, a program is compiled
// again.
#ifndef OPMINT_XPU_CACHE_BINARIES_H
#define OPMINT_XPU_CACHE_BINARIES_H

#include "xpu/device/device.h"

// All that a kernel is built from.
typedef struct xpu_build {
  const char **parts;
  cl_uint part_count;
  const char *options;
  const char *entry;
} xpu_build;

typedef struct xpu_cache xpu_cache;

// As the environment says. NULL if the device is to have none. The caller releases it with free().
xpu_cache *opmint_xpu_open_cache(cl_device_id device);

// NULL unless the cache has a sound binary, and the driver accepts it.
cl_kernel opmint_xpu_load_kernel(const xpu_cache *cache, const xpu_device *device,
                                 const xpu_build *build);

// Call it once the kernel is created, since some drivers compile only then.
void opmint_xpu_store_program(const xpu_cache *cache, const xpu_device *device,
                              const xpu_build *build, cl_program program);

#endif
