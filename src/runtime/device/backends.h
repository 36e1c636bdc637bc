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
  opmint_queue queues[OPMINT_MAX_ORDINALS];
  opmint_listing listings[];  // for each generation, for each op
} opmint_attachment;

// Where a generation's work goes; `attachment` is NULL if no attached backend has it.
typedef struct opmint_target {
  opmint_attachment *attachment;
  const opmint_generation *generation;  // the backend's own record of it
  opmint_listing *listings;             // for each op
} opmint_target;

opmint_target opmint_find_target(const opmint_context *context,
                                 const opmint_generation *generation);

opmint_dtype_set opmint_listed_dtypes(const opmint_context *context,
                                      const opmint_generation *generation, const opmint_op *op);

// The name under which a device lists an op, or else the op's own.
const char *opmint_listed_name(const opmint_context *context, opmint_device device,
                               const opmint_op *op);

// Nothing, until the device is open.
opmint_dtype_set opmint_unavailable_dtypes(const opmint_context *context, opmint_device device);

void opmint_detach_backends(opmint_context *context);

#endif
