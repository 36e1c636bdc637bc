#include "context.h"

#include <algorithm>

namespace opmint {
namespace {

opmint_context *shared_context;
pthread_rwlock_t *shared_lock;
// Paddle frees memory as the process ends, so nothing here may be destroyed before it.
auto &opened = *new std::vector<opmint_device>;

}  // namespace

void attach(opmint_context *context, pthread_rwlock_t *lock, const std::string &name) {
  shared_context = context;
  shared_lock = lock;
  opmint_device device;
  check(opmint_find_device(SharedContext(), name.c_str(), &device));
  opened = {device};
  if (std::count(name.begin(), name.end(), ':') != 1) return;
  while (++device.ordinal < OPMINT_MAX_ORDINALS &&
         opmint_open_device(SharedContext(), device, nullptr) == OPMINT_OK) {
    opened.push_back(device);
  }
}

const std::vector<opmint_device> &devices() { return opened; }

SharedContext::SharedContext() { pthread_rwlock_rdlock(shared_lock); }
SharedContext::~SharedContext() { pthread_rwlock_unlock(shared_lock); }
SharedContext::operator opmint_context *() const { return shared_context; }

void fail(common::ErrorCode code, const std::string &message) {
  throw common::enforce::EnforceNotMet({code, "opmint: " + message}, "hosts/paddle", 0);
}

void check(opmint_status status) {
  switch (status) {
    case OPMINT_OK: return;
    case OPMINT_INVALID_ARGUMENT: fail(common::INVALID_ARGUMENT, opmint_last_error());
    case OPMINT_NO_KERNEL: fail(common::UNIMPLEMENTED, opmint_last_error());
    case OPMINT_OUT_OF_MEMORY: fail(common::RESOURCE_EXHAUSTED, opmint_last_error());
    default: fail(common::EXTERNAL, opmint_last_error());
  }
}

}  // namespace opmint
