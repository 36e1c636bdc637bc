// Each OpenCL call of the XPU backend fails in turn. The functions below stand in front of the
// loader's, for the whole test program, and pass every call on unless it is the one to fail.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <opmint/xpu.h>

#include <utility>

#include "support/support.h"

namespace {

int calls_until_fault = -1;
int live_objects = 0;

template <typename Result, typename... Args>
Result CallLoader(const char *name, Args... args) {
  return reinterpret_cast<Result (*)(Args...)>(dlsym(RTLD_NEXT, name))(args...);
}

bool ShouldFail() { return calls_until_fault >= 0 && calls_until_fault-- == 0; }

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
  return Create<cl_mem>(__func__, code, context, flags, size, host);
}
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **parts,
                                     const size_t *lengths, cl_int *code) {
  return Create<cl_program>(__func__, code, context, count, parts, lengths);
}
cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *code) {
  return Create<cl_kernel>(__func__, code, program, name);
}

cl_int clReleaseContext(cl_context context) { return Release(__func__, context); }
cl_int clReleaseCommandQueue(cl_command_queue queue) { return Release(__func__, queue); }
cl_int clReleaseMemObject(cl_mem buffer) { return Release(__func__, buffer); }
cl_int clReleaseProgram(cl_program program) { return Release(__func__, program); }
cl_int clReleaseKernel(cl_kernel kernel) { return Release(__func__, kernel); }

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info key, size_t size, void *value,
                       size_t *written) {
  return CallOrFail(__func__, device, key, size, value, written);
}
cl_int clGetMemObjectInfo(cl_mem buffer, cl_mem_info key, size_t size, void *value,
                          size_t *written) {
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
  return CallOrFail(__func__, queue, kernel, rank, offset, global, local, count, waits, event);
}
cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset,
                           size_t to_offset, size_t size, cl_uint count, const cl_event *waits,
                           cl_event *event) {
  return CallOrFail(__func__, queue, from, to, from_offset, to_offset, size, count, waits, event);
}
cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset,
                           size_t size, void *host, cl_uint count, const cl_event *waits,
                           cl_event *event) {
  return CallOrFail(__func__, queue, buffer, blocks, offset, size, host, count, waits, event);
}
cl_int clFlush(cl_command_queue queue) { return CallOrFail(__func__, queue); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace {

// The sum is long enough to take two kernels, with a buffer of partial totals between them.
TEST(OpenCl, AFaultInAnyCallIsAnErrorThatLeaksNothing) {
  Case call = MakeCase(Op("sum"), OPMINT_FLOAT32, OPMINT_FLOAT32, {140000}, 1, true, true);
  const opmint_device device = Device(nullptr, "xpu:kl3");
  const int before = live_objects;
  int step = 0;
  for (bool failed = true; failed; step++) {
    SCOPED_TRACE(step);
    Context context = MakeContext();
    ASSERT_OK(opmint_xpu_attach(context.get(), nullptr));
    calls_until_fault = step;
    const opmint_status status = call_case(call.get(), context.get(), device, ALLOCATED);
    failed = std::exchange(calls_until_fault, -1) < 0;
    if (failed) {
      ASSERT_THAT(status, testing::AnyOf(OPMINT_DEVICE_ERROR, OPMINT_OUT_OF_MEMORY));
      ASSERT_THAT(opmint_last_error(), HasSubstr("xpu:kl3: "));
      ASSERT_OK(call_case(call.get(), context.get(), device, ALLOCATED));
    }
    ASSERT_STREQ(check_case(call.get()), "");
    context.reset();
    ASSERT_EQ(live_objects, before);
  }
  EXPECT_GT(step, 25);
}

}  // namespace
