// What Paddle asks of a device besides its kernels. An opmint device is one in-order queue, so all
// streams are that queue, and an event is reached once the queue is empty.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "abi/device.h"
#include "memory.h"

namespace opmint {
namespace {

constexpr size_t alignment = 256;

thread_local int current_id;
char handle;  // of every stream and event, which must not be null

opmint_device device_of(C_Device device) { return devices().at(device->id); }

template <typename... Args>
C_Status nothing(Args...) {
  return C_SUCCESS;
}

template <typename Handle>
C_Status create(C_Device, Handle *created) {
  *created = reinterpret_cast<Handle>(&handle);
  return C_SUCCESS;
}

template <typename... Args>
C_Status synchronize(C_Device device, Args...) {
  check(opmint_synchronize(SharedContext(), device_of(device)));
  return C_SUCCESS;
}

C_Status add_callback(C_Device device, C_Stream stream, C_Callback callback, void *user) {
  C_Status status = synchronize(device);
  callback(device, stream, user, &status);
  return status;
}

// The addresses say which devices are meant.
template <typename... Args>
C_Status copy(Args..., void *to, const void *from, size_t bytes) {
  const opmint_tensor source = bytes_at(from, bytes), target = bytes_at(to, bytes);
  check(opmint_tensor_copy(SharedContext(), &source, &target));
  return C_SUCCESS;
}

void set_stream_functions(C_DeviceInterface &table) {
  table.create_stream = create;
  table.create_event = create;
  table.destroy_stream = nothing;
  table.destroy_event = nothing;
  table.record_event = table.stream_wait_event = nothing;
  table.synchronize_device = synchronize;
  table.query_stream = table.synchronize_stream = synchronize;
  table.query_event = table.synchronize_event = synchronize;
  table.stream_add_callback = add_callback;
}

void set_memory_functions(C_DeviceInterface &table) {
  // Given a null pointer, Paddle frees its idle chunks and tries again, and then raises.
  table.device_memory_allocate = [](C_Device device, void **address, size_t bytes) {
    *address = allocate_chunk(device_of(device), bytes);
    return C_SUCCESS;
  };
  table.device_memory_deallocate = [](C_Device, void *address, size_t) {
    release_chunk(address);
    return C_SUCCESS;
  };
  table.device_memory_set = [](C_Device, void *address, unsigned char value, size_t bytes) {
    const std::vector<unsigned char> filled(bytes, value);
    return copy<>(address, filled.data(), bytes);
  };
  table.host_memory_allocate = [](C_Device, void **address, size_t bytes) {
    return posix_memalign(address, alignment, bytes) == 0 ? C_SUCCESS : C_FAILED;
  };
  table.host_memory_deallocate = [](C_Device, void *address, size_t) {
    std::free(address);
    return C_SUCCESS;
  };
  table.memory_copy_h2d = table.memory_copy_d2h = table.memory_copy_d2d = copy<C_Device>;
  table.memory_copy_p2p = copy<C_Device, C_Device>;
  table.async_memory_copy_h2d = table.async_memory_copy_d2h = table.async_memory_copy_d2d =
      copy<C_Device, C_Stream>;
  table.async_memory_copy_p2p = copy<C_Device, C_Device, C_Stream>;
  table.device_min_chunk_size = [](C_Device, size_t *bytes) {
    *bytes = alignment;
    return C_SUCCESS;
  };
  table.device_memory_stats = [](C_Device device, size_t *total, size_t *free) {
    const opmint_device_info *info = nullptr;
    if (device_of(device).generation) {
      check(opmint_open_device(SharedContext(), device_of(device), &info));
    }
    *total = info ? info->memory_bytes : sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    *free = *total - std::min(*total, allocated_bytes(device_of(device)));
    return C_SUCCESS;
  };
}

void set_device_functions(C_DeviceInterface &table) {
  table.initialize = table.finalize = nothing;
  table.init_device = table.deinit_device = nothing;
  table.set_device = [](C_Device device) {
    current_id = device->id;
    return C_SUCCESS;
  };
  table.get_device = [](C_Device device) {
    device->id = current_id;
    return C_SUCCESS;
  };
  table.get_device_count = [](size_t *count) {
    *count = devices().size();
    return C_SUCCESS;
  };
  table.get_device_list = [](size_t *ids) {
    std::iota(ids, ids + devices().size(), 0);
    return C_SUCCESS;
  };
}

}  // namespace
}  // namespace opmint

// Paddle skips a plug-in that leaves the device type unset.
OPMINT_API void InitPlugin(CustomRuntimeParams *params) {
  if (params->size != sizeof *params || params->interface->size != sizeof *params->interface ||
      opmint::devices().empty()) {
    return;
  }
  params->version[0] = 0;
  params->version[1] = params->version[2] = 1;
  params->device_type = opmint::device_type;
  params->sub_device_type = opmint_generation_name(opmint::devices().front().generation);
  opmint::set_device_functions(*params->interface);
  opmint::set_stream_functions(*params->interface);
  opmint::set_memory_functions(*params->interface);
}
