// The interface that a device backend implements, and the calls that attach and use one.
//
// A backend needs nothing from the library but this header. The library validates each call,
// infers shapes, allocates outputs and falls back to the CPU; the backend moves bytes and runs the
// kernels that it lists.
//
// Order.   Each open device is one in-order queue. Every function but `read` and `synchronize` may
//          return before its work is done.
// Errors.  A function that fails writes the cause to `error`. A fault in queued work surfaces at
//          the next `read` or `synchronize` of that device at the latest.
// Threads. The library never makes two calls on one device at once, nor two calls of `open` in one
//          process.
// Forks.   Once a context has begun to use a backend, a forked child's copy of that context makes
//          no call to it, not even `release`, `close` or `detach`.
#ifndef OPMINT_BACKEND_H
#define OPMINT_BACKEND_H

#include <opmint/registry.h>

// Raised only when a change breaks existing backends. Structs grow at their ends without it.
#define OPMINT_BACKEND_VERSION 1

// The op set of this release. It is raised when built-in ops are added.
#define OPMINT_OP_SET 2

#define OPMINT_MAX_ORDINALS 64

typedef struct opmint_backend_error {
  char text[3072];
} opmint_backend_error;

// An op that this library does not have is ignored, so one list can serve several builds.
typedef struct opmint_listed_op {
  const char *op;  // a name or legacy name
  opmint_dtype_set dtypes;
} opmint_listed_op;

// Its layout is fixed.
struct opmint_generation {
  const char *name;  // "backend:generation"
  const opmint_listed_op *ops;
  size_t op_count;
};

typedef struct opmint_device_info {
  size_t struct_size;
  char name[192];
  int64_t memory_bytes;
  opmint_dtype_set unavailable;  // dtypes that this hardware cannot run, whatever the list says

  // The rest came after 0.3.0, so a backend sets it only if `struct_size` has room. It starts as
  // zero, which stands for IEEE arithmetic.

  // Dtypes whose subnormals may be read or written as zero, by any op that does not just move them.
  opmint_dtype_set flushes_subnormals;
  // In float32, a quotient may be off by 2.5 ULP and a square root by 3, as OpenCL allows.
  bool approximates_divide_sqrt;
} opmint_device_info;

// A valid call of a listed op and dtype, with at least one element to write. Every tensor that has
// data is on the device. An output is either disjoint from the inputs or exactly one of them.
typedef struct opmint_backend_call {
  size_t struct_size;
  const opmint_op_info *op;  // never one that invokes another
  opmint_dtype dtype;
  const opmint_generation *generation;
  const opmint_arg *args;               // all of them; an absent input is a NULL tensor
  const opmint_tensor *const *outputs;  // NULL where one is not wanted
  const opmint_tensor *domain;  // elementwise and row ops: the shape that the inputs broadcast to
  uint32_t row_axes;            // row ops: bit d is set if axis d of the domain is in the row
  size_t output_count;          // of `outputs`, in which each tensor of a list output is one
} opmint_backend_call;

typedef struct opmint_backend {
  size_t struct_size;  // sizeof(opmint_backend)
  int32_t version;     // OPMINT_BACKEND_VERSION
  const char *name;    // lower-case letters, digits and underscores
  const opmint_generation *generations;
  size_t generation_count;

  void *state;                  // handed to `open` and `detach`
  void (*detach)(void *state);  // optional; the last call that the backend gets

  // Opens a device on its first use. OPMINT_NOT_FOUND says that the ordinal is past the last.
  opmint_status (*open)(void *state, int32_t ordinal, void **device, opmint_device_info *info,
                        opmint_backend_error *error);
  void (*close)(void *device);  // waits for the queue

  // `buffer` becomes a tensor's `data`. Sizes are never zero. Queued work may still be using a
  // buffer when it is released.
  opmint_status (*allocate)(void *device, size_t bytes, void **buffer, opmint_backend_error *error);
  void (*release)(void *device, void *buffer);

  // `host` is the caller's again as soon as `write` returns. The ranges of `copy` do not overlap.
  opmint_status (*write)(void *device, void *buffer, size_t offset, const void *host, size_t bytes,
                         opmint_backend_error *error);
  opmint_status (*read)(void *device, void *buffer, size_t offset, void *host, size_t bytes,
                        opmint_backend_error *error);
  opmint_status (*copy)(void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                        size_t bytes, opmint_backend_error *error);

  // OPMINT_NO_KERNEL, before anything is written, declines the call, which takes the next route.
  opmint_status (*launch)(void *device, const opmint_backend_call *call,
                          opmint_backend_error *error);
  opmint_status (*synchronize)(void *device, opmint_backend_error *error);

  // Optional, for a backend whose buffers can share memory. `buffer` starts `offset` bytes into
  // `memory`, which is any value that is the same for all the buffers that share it.
  opmint_status (*locate)(void *device, void *buffer, void **memory, size_t *offset,
                          opmint_backend_error *error);

  // The op set that the backend was written for; 0 means 1, that of 0.3.0. In its lists, the name
  // of a newer built-in op is an unknown one. Write the number, as OPMINT_OP_SET will move on.
  int32_t op_set;
} opmint_backend;

// What a plug-in defines. The library itself does not.
OPMINT_API const opmint_backend *opmint_plugin_backend(void);

// These two need the context to themselves. The struct is copied, but what it points to must
// outlive the context. No hardware is touched.
OPMINT_API opmint_status opmint_attach_backend(opmint_context *context,
                                               const opmint_backend *backend);
OPMINT_API opmint_status opmint_load_plugin(opmint_context *context, const char *path);

// Opens the device unless it is open, and describes it; `info` may be NULL. From then on, queries
// take its unavailable dtypes into account.
OPMINT_API opmint_status opmint_open_device(opmint_context *context, opmint_device device,
                                            const opmint_device_info **info);

// Waits for the device's queue, and reports any fault in it. Does nothing for the CPU.
OPMINT_API opmint_status opmint_synchronize(opmint_context *context, opmint_device device);

// How an op's calls on devices have run. An op that invokes another shares its counts.
typedef struct opmint_op_counts {
  size_t struct_size;  // set by the caller
  uint64_t native;
  uint64_t composite;
  uint64_t fallback;
  uint64_t fallback_bytes;  // moved between device and host, in both directions
} opmint_op_counts;

OPMINT_API opmint_status opmint_count_calls(const opmint_context *context, const opmint_op *op,
                                            opmint_op_counts *counts);

#endif
