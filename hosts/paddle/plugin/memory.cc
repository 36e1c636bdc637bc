#include "memory.h"

#include <sys/mman.h>

#include <map>
#include <mutex>

namespace opmint {
namespace {

std::mutex mutex;
auto &chunks = *new std::map<uintptr_t, opmint_tensor>;  // by their first address

opmint_tensor byte_tensor(const void *data, size_t count) {
  const auto size = static_cast<int64_t>(count);
  return opmint_tensor_view(const_cast<void *>(data), OPMINT_UINT8, 1, &size);
}

}  // namespace

void *allocate_chunk(opmint_device device, size_t bytes) {
  opmint_tensor chunk = byte_tensor(nullptr, bytes);
  chunk.device = device;
  const opmint_status status = opmint_tensor_allocate(SharedContext(), &chunk);
  if (status == OPMINT_OUT_OF_MEMORY) return nullptr;
  check(status);
  void *address = chunk.data;
  if (device.generation) {
    address = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  }
  if (address == MAP_FAILED) {
    opmint_tensor_free(SharedContext(), &chunk);
    return nullptr;
  }
  const std::lock_guard lock(mutex);
  chunks[reinterpret_cast<uintptr_t>(address)] = chunk;
  return address;
}

void release_chunk(void *address) {
  std::unique_lock lock(mutex);
  opmint_tensor chunk = chunks.extract(reinterpret_cast<uintptr_t>(address)).mapped();
  lock.unlock();
  if (chunk.device.generation) munmap(address, chunk.shape[0]);
  opmint_tensor_free(SharedContext(), &chunk);
}

size_t allocated_bytes(opmint_device device) {
  const std::lock_guard lock(mutex);
  size_t bytes = 0;
  for (const auto &[start, chunk] : chunks) {
    if (chunk.device.ordinal == device.ordinal) bytes += chunk.shape[0];
  }
  return bytes;
}

void locate(const void *address, opmint_tensor *tensor) {
  tensor->data = const_cast<void *>(address);
  tensor->byte_offset = 0;
  tensor->device = {};
  if (!devices().front().generation) return;
  const std::lock_guard lock(mutex);
  const auto position = reinterpret_cast<uintptr_t>(address);
  const auto after = chunks.upper_bound(position);
  if (after == chunks.begin()) return;
  const auto &[start, chunk] = *std::prev(after);
  const auto offset = static_cast<int64_t>(position - start);
  if (offset >= chunk.shape[0]) return;
  tensor->data = chunk.data;
  tensor->byte_offset = offset;
  tensor->device = chunk.device;
}

opmint_tensor bytes_at(const void *address, size_t count) {
  opmint_tensor tensor = byte_tensor(address, count);
  locate(address, &tensor);
  return tensor;
}

}  // namespace opmint
