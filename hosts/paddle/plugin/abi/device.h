// The table through which Paddle 3.3 drives a custom device.
#ifndef OPMINT_PADDLE_ABI_DEVICE_H
#define OPMINT_PADDLE_ABI_DEVICE_H

#include <cstddef>

enum C_Status { C_SUCCESS = 0, C_FAILED = 2 };

struct C_Device_st {
  int id;
};
using C_Device = C_Device_st *;
using C_Stream = struct C_Stream_st *;
using C_Event = struct C_Event_st *;
using C_Callback = void (*)(C_Device, C_Stream, void *user, C_Status *);

struct C_DeviceInterface {
  using Use = C_Status (*)(C_Device);
  using UseStream = C_Status (*)(C_Device, C_Stream);
  using UseEvent = C_Status (*)(C_Device, C_Event);
  using Link = C_Status (*)(C_Device, C_Stream, C_Event);
  using Copy = C_Status (*)(C_Device, void *to, const void *from, size_t);
  using QueueCopy = C_Status (*)(C_Device, C_Stream, void *to, const void *from, size_t);
  using Measure = C_Status (*)(C_Device, size_t *);

  size_t size;
  C_Status (*initialize)();
  C_Status (*finalize)();
  Use init_device, set_device, get_device, deinit_device;
  C_Status (*create_stream)(C_Device, C_Stream *);
  UseStream destroy_stream, query_stream;
  C_Status (*stream_add_callback)(C_Device, C_Stream, C_Callback, void *user);
  C_Status (*create_event)(C_Device, C_Event *);
  Link record_event;
  UseEvent destroy_event, query_event;
  Use synchronize_device;
  UseStream synchronize_stream;
  UseEvent synchronize_event;
  Link stream_wait_event;
  void *reserved_for_devices[8];

  C_Status (*device_memory_allocate)(C_Device, void **, size_t);
  C_Status (*device_memory_deallocate)(C_Device, void *, size_t);
  C_Status (*device_memory_set)(C_Device, void *, unsigned char, size_t);
  C_Status (*host_memory_allocate)(C_Device, void **, size_t);
  C_Status (*host_memory_deallocate)(C_Device, void *, size_t);
  void *unified_memory[2];
  Copy memory_copy_h2d, memory_copy_d2h, memory_copy_d2d;
  C_Status (*memory_copy_p2p)(C_Device, C_Device, void *to, const void *from, size_t);
  QueueCopy async_memory_copy_h2d, async_memory_copy_d2h, async_memory_copy_d2d;
  C_Status (*async_memory_copy_p2p)(C_Device, C_Device, C_Stream, void *to, const void *from,
                                    size_t);
  void *reserved_for_memory[8];

  C_Status (*get_device_count)(size_t *);
  C_Status (*get_device_list)(size_t *);
  C_Status (*device_memory_stats)(C_Device, size_t *total, size_t *free);
  Measure device_min_chunk_size;
  void *unused[87];  // other queries, collectives, the profiler, BLAS and graphs
};

struct CustomRuntimeParams {
  size_t size;
  C_DeviceInterface *interface;
  size_t version[3];
  const char *device_type;
  const char *sub_device_type;
  char unused[40];
};

#endif
