#include "runtime/hooks.h"

#include "runtime/device/backends.h"
#include "runtime/device/queue.h"
#include "runtime/device/run.h"
#include "runtime/device/transfer.h"
#include "runtime/extension.h"
#include "runtime/route.h"
#include "runtime/trace.h"

// Backends go first, since they may hold programs that were made from a table's sources.
static void detach(opmint_context *context) {
  opmint_detach_backends(context);
  while (context->extensions) opmint_detach_newest_ops(context);
}

const opmint_hooks opmint_all_hooks = {
    .route = opmint_choose_route,
    .run = opmint_take_route,
    .allocate = opmint_queue_allocate,
    .release = opmint_queue_release,
    .copy = opmint_transfer,
    .detach = detach,
    .write_needs = opmint_write_needs,
};
