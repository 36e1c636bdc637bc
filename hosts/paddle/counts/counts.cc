#include "counts.h"

#include <array>
#include <map>
#include <mutex>

#include "../plugin/abi/kernels.h"

namespace {

using Selector = phi::KernelResult (*)(const phi::KernelFactory *, const std::string &,
                                       const phi::KernelKey &, bool);
using Counts = std::map<std::string, std::array<uint64_t, OPMINT_PADDLE_FALLBACK + 1>, std::less<>>;

Selector paddle_selector;
std::mutex mutex;
Counts &counts = *new Counts;

}  // namespace

// Paddle does not tell a plug-in when it falls back. So the dynamic linker is given this function
// in place of Paddle's, which it calls and does not alter.
phi::KernelResult phi::KernelFactory::SelectKernelOrThrowError(const std::string &name,
                                                               const KernelKey &key,
                                                               bool strided) const {
  const KernelResult result = paddle_selector(this, name, key, strided);
  if (result.has_fallback_cpu) opmint_paddle_count(name.c_str(), OPMINT_PADDLE_FALLBACK);
  return result;
}

void opmint_paddle_set_selector(void *address) {
  paddle_selector = reinterpret_cast<Selector>(address);
}

void opmint_paddle_count(const char *kernel, int route) {
  const std::lock_guard lock(mutex);
  const auto found = counts.find(kernel);
  (found == counts.end() ? counts[kernel] : found->second)[route]++;
}

void opmint_paddle_read_counts(void (*visit)(const char *, const uint64_t *), bool reset) {
  std::unique_lock lock(mutex);
  const Counts snapshot = counts;
  if (reset) counts.clear();
  lock.unlock();  // `visit` waits for the GIL
  for (const auto &[kernel, by_route] : snapshot) visit(kernel.c_str(), by_route.data());
}
