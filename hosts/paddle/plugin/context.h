// The Python package's context, and the devices of it that Paddle sees.
#ifndef OPMINT_PADDLE_CONTEXT_H
#define OPMINT_PADDLE_CONTEXT_H

#include <opmint/opmint.h>
#include <pthread.h>

#include "abi/tensor.h"

namespace opmint {

inline constexpr char device_type[] = "opmint";

// Opens the device called `name`, or every ordinal of it if the name gives none.
void attach(opmint_context *context, pthread_rwlock_t *lock, const std::string &name);

// In the order of Paddle's device ids.
const std::vector<opmint_device> &devices();

// Keeps Python from changing the context, for as long as it lives.
class SharedContext {
 public:
  SharedContext();
  SharedContext(const SharedContext &) = delete;
  ~SharedContext();
  operator opmint_context *() const;
};

// These throw the exception that Paddle hands on to Python.
[[noreturn]] void fail(common::ErrorCode code, const std::string &message);
void check(opmint_status status);

}  // namespace opmint

#endif
