// The backends that are attached to a context, and what their generations list.
#ifndef OPMINT_RUNTIME_DEVICE_BACKENDS_H
#define OPMINT_RUNTIME_DEVICE_BACKENDS_H

#include <pthread.h>

#include "runtime/context.h"

// One ordinal of a backend, which all its generations share.
typedef struct opmint_queue {
  pthread_mutex_t lock;  // held during each call into the backend
  _Atomic bool open;
  void *device;
  opmint_device_info info;
} opmint_queue;

typedef struct opmint_listing {
  opmint_dtype_set dtypes;
  _Atomic opmint_dtype_set logged;  // fallbacks that the log has been told of
} opmint_listing;

typedef struct opmint_attachment {
  struct opmint_attachment *next;
  opmint_backend backend;
  void *library;  // a plug-in's handle, or NULL
  bool is_xpu;    // opmint's own, which can run the kernels that tables of ops bring
  opmint_queue queues[OPMINT_MAX_ORDINALS];
  opmint_listing *listings;  // for each op's number, for each generation
  size_t listing_count;
} opmint_attachment;

// Where a generation's work goes; `attachment` is NULL if no attached backend has it.
typedef struct opmint_target {
  opmint_attachment *attachment;
  const opmint_generation *generation;  // the backend's own record of it
} opmint_target;

opmint_target opmint_find_target(const opmint_context *context,
                                 const opmint_generation *generation);

// NULL if the op's table or the target's backend is not attached.
opmint_listing *opmint_listing_of(const opmint_context *context, opmint_target target,
                                  const opmint_op *op);

// Before ops are attached, the first makes room for `op_count` in all. After anything is attached,
// the second reads the lists anew.
opmint_status opmint_reserve_listings(opmint_context *context, size_t op_count);
void opmint_fill_listings(opmint_context *context);

opmint_dtype_set opmint_listed_dtypes(const opmint_context *context,
                                      const opmint_generation *generation, const opmint_op *op);

// The name under which a device lists an op, or else the op's own.
const char *opmint_listed_name(const opmint_context *context, opmint_device device,
                               const opmint_op *op);

// Nothing, until the device is open.
opmint_dtype_set opmint_unavailable_dtypes(const opmint_context *context, opmint_device device);

// On success the attachment owns `library`.
opmint_status opmint_attach(opmint_context *context, const opmint_backend *backend, void *library,
                            bool is_xpu);
OPMINT_API opmint_status opmint_attach_xpu_backend(opmint_context *context,
                                                   const opmint_backend *backend);

void opmint_detach_backends(opmint_context *context);

#endif
