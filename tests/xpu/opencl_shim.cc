#include "xpu/opencl_shim.h"

#include <dlfcn.h>

#include <cstdlib>
#include <cstring>
#include <numeric>
#include <utility>

Shim shim;
std::atomic<int> live_objects;

namespace {

template <typename Result, typename... Args>
Result CallLoader(const char *name, Args... args) {
  return reinterpret_cast<Result (*)(Args...)>(dlsym(RTLD_NEXT, name))(args...);
}

bool ShouldFail() { return shim.calls_until_fault >= 0 && shim.calls_until_fault-- == 0; }

template <typename... Args>
cl_int CallOrFail(const char *name, Args... args) {
  return ShouldFail() ? CL_OUT_OF_RESOURCES : CallLoader<cl_int>(name, args...);
}

template <typename Object, typename... Args>
Object Create(const char *name, cl_int *code, Args... args) {
  if (ShouldFail()) {
    *code = CL_OUT_OF_HOST_MEMORY;
    return nullptr;
  }
  live_objects++;
  return CallLoader<Object>(name, args..., code);
}

template <typename Object>
cl_int Release(const char *name, Object object) {
  live_objects--;
  return CallLoader<cl_int>(name, object);
}

// So that no test writes to the user's own cache, or passes on a program from it.
[[maybe_unused]] const int cache_is_off = setenv("OPMINT_XPU_CACHE", "off", 1);

cl_event failed_event;

// A command's event is an object too.
template <typename... Args>
cl_int Enqueue(const char *name, cl_event *event, Args... args) {
  const cl_int code = CallOrFail(name, args..., event);
  if (event && *event) live_objects++;
  if (std::exchange(shim.fails_next_command, false) && event) failed_event = *event;
  return code;
}

cl_int Answer(const Answers &answers, cl_uint key, size_t size, void *value) {
  const auto found = answers.find(key);
  if (found == answers.end() || found->second.size() > size) return CL_INVALID_VALUE;
  memcpy(value, found->second.data(), found->second.size());
  return CL_SUCCESS;
}

cl_device_id IdOf(Answers &fake) { return reinterpret_cast<cl_device_id>(&fake); }

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_context clCreateContext(const cl_context_properties *properties, cl_uint count,
                           const cl_device_id *devices,
                           void (*notify)(const char *, const void *, size_t, void *), void *user,
                           cl_int *code) {
  return Create<cl_context>(__func__, code, properties, count, devices, notify, user);
}
cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue_properties properties, cl_int *code) {
  return Create<cl_command_queue>(__func__, code, context, device, properties);
}
cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host,
                      cl_int *code) {
  cl_mem buffer = Create<cl_mem>(__func__, code, context, flags, size, host);
  if (buffer && shim.on_buffer) shim.on_buffer(buffer, size);
  return buffer;
}
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **parts,
                                     const size_t *lengths, cl_int *code) {
  if (shim.on_source) shim.on_source(std::accumulate(parts, parts + count, std::string()));
  return Create<cl_program>(__func__, code, context, count, parts, lengths);
}
cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const size_t *lengths, const unsigned char **binaries,
                                     cl_int *statuses, cl_int *code) {
  if (shim.on_binary && !shim.on_binary({*binaries, *binaries + *lengths})) {
    *code = CL_INVALID_BINARY;
    return nullptr;
  }
  return Create<cl_program>(__func__, code, context, count, devices, lengths, binaries, statuses);
}
cl_int clGetProgramInfo(cl_program program, cl_program_info key, size_t size, void *value,
                        size_t *written) {
  return CallOrFail(__func__, program, key, size, value, written);
}
cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *code) {
  return Create<cl_kernel>(__func__, code, program, name);
}

cl_int clReleaseContext(cl_context context) { return Release(__func__, context); }
cl_int clReleaseCommandQueue(cl_command_queue queue) { return Release(__func__, queue); }
cl_int clReleaseMemObject(cl_mem buffer) { return Release(__func__, buffer); }
cl_int clReleaseProgram(cl_program program) { return Release(__func__, program); }
cl_int clReleaseKernel(cl_kernel kernel) { return Release(__func__, kernel); }
cl_int clReleaseEvent(cl_event event) {
  if (event == failed_event) failed_event = nullptr;
  return Release(__func__, event);
}

cl_int clGetEventInfo(cl_event event, cl_event_info key, size_t size, void *value,
                      size_t *written) {
  const cl_int code = CallLoader<cl_int>(__func__, event, key, size, value, written);
  auto *state = static_cast<cl_int *>(value);
  if (event == failed_event && key == CL_EVENT_COMMAND_EXECUTION_STATUS && *state == CL_COMPLETE)
    *state = CL_OUT_OF_RESOURCES;
  return code;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info key, size_t size, void *value,
                         size_t *written) {
  if (shim.platform_answers.count(key)) return Answer(shim.platform_answers, key, size, value);
  return CallOrFail(__func__, platform, key, size, value, written);
}
cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room,
                      cl_device_id *devices, cl_uint *count) {
  const cl_uint fakes =
      type == CL_DEVICE_TYPE_GPU ? static_cast<cl_uint>(shim.fake_gpus.size()) : 0;
  if (!fakes && !shim.hides_real_devices)
    return CallLoader<cl_int>(__func__, platform, type, room, devices, count);
  for (cl_uint i = 0; i < fakes; i++) devices[i] = IdOf(shim.fake_gpus[i]);
  cl_uint reals = 0;
  if (!shim.hides_real_devices)
    CallLoader<cl_int>(__func__, platform, type, room - fakes, devices + fakes, &reals);
  *count = fakes + reals;
  return *count ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info key, size_t size, void *value,
                       size_t *written) {
  for (Answers &fake : shim.fake_gpus) {
    if (device == IdOf(fake)) return Answer(fake, key, size, value);
  }
  if (shim.device_answers.count(key)) return Answer(shim.device_answers, key, size, value);
  return CallOrFail(__func__, device, key, size, value, written);
}
cl_int clGetMemObjectInfo(cl_mem buffer, cl_mem_info key, size_t size, void *value,
                          size_t *written) {
  if (shim.buffer_answers.count(key)) return Answer(shim.buffer_answers, key, size, value);
  return CallOrFail(__func__, buffer, key, size, value, written);
}
cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                      const char *options, void (*notify)(cl_program, void *), void *user) {
  return CallOrFail(__func__, program, count, devices, options, notify, user);
}
cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  return CallOrFail(__func__, kernel, index, size, value);
}
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank,
                              const size_t *offset, const size_t *global, const size_t *local,
                              cl_uint count, const cl_event *waits, cl_event *event) {
  if (shim.on_kernel) shim.on_kernel(*global);
  if (shim.skips_kernels) return Enqueue("clEnqueueMarkerWithWaitList", event, queue, count, waits);
  return Enqueue(__func__, event, queue, kernel, rank, offset, global, local, count, waits);
}
cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset,
                           size_t to_offset, size_t size, cl_uint count, const cl_event *waits,
                           cl_event *event) {
  return Enqueue(__func__, event, queue, from, to, from_offset, to_offset, size, count, waits);
}
cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset,
                           size_t size, void *host, cl_uint count, const cl_event *waits,
                           cl_event *event) {
  return Enqueue(__func__, event, queue, buffer, blocks, offset, size, host, count, waits);
}
cl_int clFlush(cl_command_queue queue) { return CallOrFail(__func__, queue); }
cl_int clWaitForEvents(cl_uint count, const cl_event *events) {
  if (shim.on_wait) shim.on_wait();
  return CallLoader<cl_int>(__func__, count, events);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
