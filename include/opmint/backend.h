// The interface that a device backend implements, and the calls that attach and use one.
//
// A backend needs nothing from the library but this header. The library validates each call,
// infers shapes, allocates outputs and falls back to the CPU; the backend moves bytes and runs the
// kernels that it lists. A plug-in may call the inline functions, but none that is marked
// OPMINT_API, since a program with a static opmint does not export those.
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

// The values on which a kernel may be stated to differ from the CPU's.
typedef enum opmint_difference {
  OPMINT_DIFFERS_AT_NAN = 1,
  OPMINT_DIFFERS_AT_INFINITY = 2,
  OPMINT_DIFFERS_AT_SIGNED_ZERO = 4,
  OPMINT_DIFFERS_AT_SUBNORMAL = 8,
  OPMINT_DIFFERS_AT_OUT_OF_RANGE = 16,  // an input that the output's dtype cannot hold
} opmint_difference;

// What a backend states of one op's results. The command holds it to that; the library does not
// read it. The first statement that matches a call applies. Its layout is fixed.
typedef struct opmint_stated_accuracy {
  const char *generation;   // "backend:generation", or NULL for each of them
  const char *op;           // a name or legacy name
  opmint_dtype_set dtypes;  // of the kernel
  // A float result is within `ulps` units in its last place, plus `absolute`, of the true value.
  // If both are zero, the usual bounds hold.
  double ulps;
  double absolute;
  uint32_t differs_at;  // a sum of opmint_difference
  const char *note;     // the reason, or NULL
} opmint_stated_accuracy;

// A valid call of a listed op and dtype, with at least one element to write. Every tensor that has
// data is on the device. An output is either disjoint from the inputs or exactly one of them.
//
// A built-in op's attributes are normalised. No axis is negative. A list of axes to reduce is in
// rising order, and is complete even if the caller meant them all by an empty list or by
// `reduce_all`. A forward op's `shape` or `target_shape` is that of its output.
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
  uint32_t axis_mask;           // bit d is set if axis d is in the row, or `axis` names it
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

  // Optional. Whether the kernel takes a call like this one; if not, it writes the reason. It is
  // asked before each `launch`, and by opmint_explain_call(), where tensors may have no data and a
  // 0-d input may be on the CPU. It must not touch the hardware, and any thread may call it.
  bool (*supports)(void *state, const opmint_backend_call *call, opmint_backend_error *reason);

  const opmint_stated_accuracy *accuracy;  // optional
  size_t accuracy_count;
} opmint_backend;

// A set of one dtype, as a constant expression. Join them with `|`.
#define OPMINT_DTYPE_BIT(dtype) ((opmint_dtype_set)1 << (dtype))

static inline bool opmint_dtype_in(opmint_dtype dtype, opmint_dtype_set set) {
  return dtype > 0 && dtype < 64 && (set & OPMINT_DTYPE_BIT(dtype));
}

// The real part, rounded to nearest.
static inline double opmint_scalar_to_double(opmint_scalar scalar) {
  if (scalar.dtype == OPMINT_INT64) return (double)scalar.as.int64;
  if (scalar.dtype == OPMINT_UINT64) return (double)scalar.as.uint64;
  return scalar.dtype == OPMINT_FLOAT64 ? scalar.as.float64 : scalar.as.complex128[0];
}

// As `cast` does it: a uint64 wraps, a float truncates and saturates, and NaN gives 0.
static inline int64_t opmint_scalar_to_int64(opmint_scalar scalar) {
  if (scalar.dtype == OPMINT_INT64) return scalar.as.int64;
  if (scalar.dtype == OPMINT_UINT64) return (int64_t)scalar.as.uint64;
  const double real = opmint_scalar_to_double(scalar);
  const double limit = -(double)INT64_MIN;
  if (real > -limit && real < limit) return (int64_t)real;
  return real >= limit ? INT64_MAX : real <= -limit ? INT64_MIN : 0;
}

// The number of elements in a valid tensor.
static inline int64_t opmint_element_count(const opmint_tensor *tensor) {
  int64_t count = 1;
  for (int32_t d = 0; d < tensor->rank; d++) count *= tensor->shape[d];
  return count;
}

// A view of `tensor` with the rank and shape of `like`, to which it broadcasts. Its stride is zero
// wherever it repeats.
static inline opmint_tensor opmint_broadcast_like(const opmint_tensor *tensor,
                                                  const opmint_tensor *like) {
  opmint_tensor view = *tensor;
  view.rank = like->rank;
  for (int32_t d = 0; d < like->rank; d++) {
    const int32_t own = d - (like->rank - tensor->rank);
    view.shape[d] = like->shape[d];
    view.strides[d] = own < 0 || tensor->shape[own] == 1 ? 0 : tensor->strides[own];
  }
  return view;
}

// A view of a reduction's result, or of a `per_row` tensor, with the `rank` of what was reduced and
// a size of 1 on each axis in `axis_mask`, whether or not `keepdim` was set.
static inline opmint_tensor opmint_unsqueeze_reduced(const opmint_tensor *reduced, int32_t rank,
                                                     uint32_t axis_mask) {
  opmint_tensor view = *reduced;
  view.rank = rank;
  for (int32_t d = 0, kept = 0; reduced->rank != rank && d < rank; d++) {
    const bool is_reduced = axis_mask >> d & 1;
    view.shape[d] = is_reduced ? 1 : reduced->shape[kept];
    view.strides[d] = is_reduced ? 0 : reduced->strides[kept++];
  }
  return view;
}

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

// The sums over all ops.
OPMINT_API opmint_status opmint_count_all_calls(const opmint_context *context,
                                                opmint_op_counts *counts);

// Sets every op's counts to zero. A call that runs meanwhile may be counted or not.
OPMINT_API opmint_status opmint_reset_counts(opmint_context *context);

#endif
