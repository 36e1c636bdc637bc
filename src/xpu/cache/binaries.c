#include "xpu/cache/binaries.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "xpu/cache/files.h"

enum { NAME_BYTES = 1024, MAX_DEVICES = 64 };
enum { PLATFORM, PLATFORM_VERSION, DEVICE, DEVICE_VERSION, DRIVER_VERSION, NAME_COUNT };

struct xpu_cache {
  char folder[PATH_MAX];
  char names[NAME_COUNT][NAME_BYTES];
};

static const char *variable(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

static bool set_folder(xpu_cache *cache, const char *parent, const char *rest) {
  return parent && snprintf(cache->folder, PATH_MAX, "%s%s", parent, rest) < PATH_MAX;
}

static bool set_default_folder(xpu_cache *cache) {
  // PoCL has a cache of its own, and compiles each kernel once more when asked for its binary.
  if (strcmp(cache->names[PLATFORM], "Portable Computing Language") == 0) return false;
  const char *own = variable("OPMINT_CACHE_DIR");
  const char *shared = variable("XDG_CACHE_HOME");
  if (own) return set_folder(cache, own, "/opencl");
  if (shared) return set_folder(cache, shared, "/opmint/opencl");
  return set_folder(cache, variable("HOME"), "/.cache/opmint/opencl");
}

static bool identify(xpu_cache *cache, cl_device_id device) {
  cl_platform_id platform = NULL;
  char(*names)[NAME_BYTES] = cache->names;
  return !clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL) &&
         !clGetPlatformInfo(platform, CL_PLATFORM_NAME, NAME_BYTES, names[PLATFORM], NULL) &&
         !clGetPlatformInfo(platform, CL_PLATFORM_VERSION, NAME_BYTES, names[PLATFORM_VERSION],
                            NULL) &&
         !clGetDeviceInfo(device, CL_DEVICE_NAME, NAME_BYTES, names[DEVICE], NULL) &&
         !clGetDeviceInfo(device, CL_DEVICE_VERSION, NAME_BYTES, names[DEVICE_VERSION], NULL) &&
         !clGetDeviceInfo(device, CL_DRIVER_VERSION, NAME_BYTES, names[DRIVER_VERSION], NULL);
}

xpu_cache *opmint_xpu_open_cache(cl_device_id device) {
  const char *chosen = variable("OPMINT_XPU_CACHE");
  // A set-user-ID program must not write or load files where its caller's environment says.
  const bool is_privileged = getuid() != geteuid() || getgid() != getegid();
  if (is_privileged || (chosen && strcmp(chosen, "off") == 0)) return NULL;
  xpu_cache *cache = calloc(1, sizeof *cache);
  if (cache && identify(cache, device) &&
      (chosen ? set_folder(cache, chosen, "") : set_default_folder(cache)))
    return cache;
  free(cache);
  return NULL;
}

// Each string keeps its terminator, so that no two lists of them join to the same bytes.
static void append(xpu_bytes *key, const char *text) {
  const size_t size = strlen(text) + 1;
  if (key->data) memcpy(key->data + key->size, text, size);
  key->size += size;
}

static void append_all(xpu_bytes *key, const xpu_cache *cache, const xpu_build *build) {
  for (int i = 0; i < NAME_COUNT; i++) append(key, cache->names[i]);
  append(key, build->options);
  append(key, build->entry);
  for (cl_uint i = 0; i < build->part_count; i++) append(key, build->parts[i]);
}

// Its data is NULL if there is no memory for it.
static xpu_bytes key_of(const xpu_cache *cache, const xpu_build *build) {
  xpu_bytes measured = {0};
  append_all(&measured, cache, build);
  xpu_bytes key = {malloc(measured.size), 0};
  append_all(&key, cache, build);
  return key;
}

// OpenCL wants a program from a binary to be built too, and either step may refuse the binary.
static cl_kernel create_kernel(const xpu_device *device, const xpu_build *build, xpu_bytes binary) {
  const unsigned char *data = binary.data;
  cl_int code = CL_SUCCESS;
  cl_program program = clCreateProgramWithBinary(device->queue.context, 1, &device->id,
                                                 &binary.size, &data, NULL, &code);
  if (!program) return NULL;
  if (!code) code = clBuildProgram(program, 1, &device->id, build->options, NULL, NULL);
  cl_kernel kernel = code ? NULL : clCreateKernel(program, build->entry, &code);
  clReleaseProgram(program);
  return kernel;
}

cl_kernel opmint_xpu_load_kernel(const xpu_cache *cache, const xpu_device *device,
                                 const xpu_build *build) {
  const xpu_bytes key = key_of(cache, build);
  const xpu_bytes binary = key.data ? opmint_xpu_read_entry(cache->folder, key) : (xpu_bytes){0};
  cl_kernel kernel = binary.size ? create_kernel(device, build, binary) : NULL;
  free(binary.data);
  free(key.data);
  return kernel;
}

// A program has a binary for each device of its context, which may be a host's with several.
static xpu_bytes binary_of(cl_program program, cl_device_id device) {
  cl_device_id devices[MAX_DEVICES];
  size_t sizes[MAX_DEVICES] = {0};
  unsigned char *binaries[MAX_DEVICES] = {0};  // the driver skips those that stay NULL
  size_t bytes = 0;
  if (clGetProgramInfo(program, CL_PROGRAM_DEVICES, sizeof devices, devices, &bytes))
    return (xpu_bytes){0};
  const size_t count = bytes / sizeof(cl_device_id);
  size_t own = 0;
  while (own < count && devices[own] != device) own++;
  if (own == count ||
      clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, count * sizeof *sizes, sizes, NULL) ||
      !sizes[own])
    return (xpu_bytes){0};
  binaries[own] = calloc(1, sizes[own]);
  if (binaries[own] &&
      !clGetProgramInfo(program, CL_PROGRAM_BINARIES, count * sizeof *binaries, binaries, NULL))
    return (xpu_bytes){binaries[own], sizes[own]};
  free(binaries[own]);
  return (xpu_bytes){0};
}

void opmint_xpu_store_program(const xpu_cache *cache, const xpu_device *device,
                              const xpu_build *build, cl_program program) {
  const xpu_bytes key = key_of(cache, build);
  const xpu_bytes binary = binary_of(program, device->id);
  if (key.data && binary.size) opmint_xpu_write_entry(cache->folder, key, binary);
  free(binary.data);
  free(key.data);
}
