// A fixture in which the backend runs on a queue of the test's own.
#ifndef OPMINT_TESTS_XPU_HOST_QUEUE_H
#define OPMINT_TESTS_XPU_HOST_QUEUE_H

#include <opmint/xpu.h>

#include "support/support.h"
#include "xpu/opencl_shim.h"

class HostQueue : public testing::Test {
 protected:
  void SetUp() override {
    cl_platform_id platform = nullptr;
    ASSERT_EQ(clGetPlatformIDs(1, &platform, nullptr), CL_SUCCESS);
    ASSERT_EQ(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &id, nullptr), CL_SUCCESS);
    cl_int code = CL_SUCCESS;
    host_context = clCreateContext(nullptr, 1, &id, nullptr, nullptr, &code);
    queue = clCreateCommandQueue(host_context, id, 0, &code);
    ASSERT_EQ(code, CL_SUCCESS);
    opmint_xpu_options options{};
    options.struct_size = sizeof options;
    options.queue = queue;
    ASSERT_OK(opmint_xpu_attach(context.get(), &options));
  }

  void TearDown() override {
    SetGate(CL_COMPLETE);
    context.reset();
    shim = {};
    clReleaseCommandQueue(queue);
    clReleaseContext(host_context);
  }

  // Nothing that is queued after this can run until SetGate() is called.
  void CloseGate() {
    gate = clCreateUserEvent(host_context, nullptr);
    ASSERT_EQ(clEnqueueBarrierWithWaitList(queue, 1, &gate, &barrier), CL_SUCCESS);
  }

  void SetGate(cl_int outcome) {
    if (!gate) return;
    EXPECT_EQ(clSetUserEventStatus(gate, outcome), CL_SUCCESS);
    clReleaseEvent(gate);
    clReleaseEvent(barrier);
    gate = nullptr;
  }

  cl_device_id id = nullptr;
  cl_context host_context = nullptr;
  cl_command_queue queue = nullptr;
  cl_event gate = nullptr;
  cl_event barrier = nullptr;  // PoCL aborts if a command fails whose event nobody holds
  Context context = MakeContext();
  const opmint_device device = Device(nullptr, "xpu:kl3");
};

#endif
