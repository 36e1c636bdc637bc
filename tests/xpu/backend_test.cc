// The OpenCL backend's own behaviour: the host's objects, limits and faults.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <opmint/xpu.h>

#include "support/support.h"

namespace {

class Xpu : public testing::Test {
 protected:
  void Start(const char *black_list = "") {
    context = MakeContext([&](auto &settings) { settings.black_list = black_list; });
    options.struct_size = sizeof options;
    ASSERT_OK(opmint_xpu_attach(context.get(), &options));
  }

  opmint_xpu_options options{};
  Context context;
  const opmint_device device = Device(nullptr, "xpu:kl3");
  float values[4] = {1, 2, 3, 4};
  const opmint_tensor host = View(values, OPMINT_FLOAT32, {4});
};

TEST_F(Xpu, AZeroDimensionalCpuTensorJoinsACall) {
  Start();
  OwnedTensor x(context, host, device);
  opmint_tensor bound = View(&values[2], OPMINT_FLOAT32, {});
  OwnedTensor out(context);
  ASSERT_OK(opmint_less_than(context.get(), &x, &bound, &out));
  values[2] = 0;  // the call has its own copy, though it may not have run yet
  EXPECT_THAT(out.Read<uint8_t>(), ElementsAre(1, 1, 0, 0));
  EXPECT_EQ(Counts(context, Op("less_than")).native, 1U);
}

TEST_F(Xpu, TensorsOnDifferentDevicesAreRefused) {
  Start();
  OwnedTensor x(context, host, device);
  OwnedTensor y(context, host, Device(nullptr, "xpu:kl2"));
  OwnedTensor out(context);
  EXPECT_REFUSED(opmint_equal(context.get(), &x, &y, &out), "y is on xpu:kl2, but x is on xpu:kl3");
  EXPECT_REFUSED(opmint_equal(context.get(), &x, &host, &out), "y is on cpu");
}

TEST_F(Xpu, TheBlackListTakesLegacyNames) {
  Start(" reduce_sum,equal");
  OwnedTensor x(context, host, device);
  OwnedTensor out(context);
  ASSERT_OK(opmint_sum(context.get(), &x, {}, OPMINT_DTYPE_NONE, false, &out));
  EXPECT_THAT(out.Read<float>(), ElementsAre(10));
  EXPECT_EQ(Counts(context, Op("sum")).fallback, 1U);
  EXPECT_FALSE(opmint_supports(context.get(), Op("equal"), OPMINT_FLOAT32, device));
  EXPECT_TRUE(opmint_supports(context.get(), Op("where"), OPMINT_FLOAT32, device));
}

TEST_F(Xpu, OutputsMayOverlapInputs) {
  Start();
  OwnedTensor x(context, host, device);
  opmint_tensor reversed = x;
  reversed.byte_offset = 12;
  reversed.strides[0] = -1;
  ASSERT_OK(opmint_assign(context.get(), &reversed, &x));
  EXPECT_THAT(x.Read<float>(), ElementsAre(4, 3, 2, 1));
}

TEST_F(Xpu, AViewPastItsBufferIsRefused) {
  Start();
  OwnedTensor x(context, host, device);
  opmint_tensor longer = x;
  longer.shape[0] = 5;
  OwnedTensor out(context);
  EXPECT_REFUSED(opmint_assign(context.get(), &longer, &out),
                 "x reaches byte 20 of a buffer of 16");
}

TEST_F(Xpu, ACompileErrorComesWithItsLog) {
  options.build_options = "-Dget_global_id=no_such_function";
  Start();
  OwnedTensor x(context, host, device);
  OwnedTensor out(context);
  EXPECT_FAILS(opmint_assign(context.get(), &x, &out), OPMINT_DEVICE_ERROR, "failed to compile");
  EXPECT_THAT(opmint_last_error(), HasSubstr("no_such_function"));
  EXPECT_EQ(out.data, nullptr);
}

TEST_F(Xpu, ExhaustedMemoryIsAnError) {
  Start();
  OwnedTensor x(context, host, device);
  OwnedTensor out(context);
  EXPECT_FAILS(opmint_expand(context.get(), &x, Ints({int64_t{1} << 44, 4}), &out),
               OPMINT_OUT_OF_MEMORY, "device memory");
  ASSERT_OK(opmint_assign(context.get(), &x, &out));
}

TEST_F(Xpu, WithoutFloat64ThoseKernelsAreUnavailable) {
  options.unavailable = opmint_dtype_set{1} << OPMINT_FLOAT64;
  Start();
  OwnedTensor x(context, host, device);
  char text[1024];
  EXPECT_EQ(opmint_explain(context.get(), Op("where"), OPMINT_FLOAT64, device, text, sizeof text),
            OPMINT_ROUTE_FALLBACK);
  EXPECT_THAT(text, HasSubstr("unavailable for float64"));
  OwnedTensor doubles(context);
  ASSERT_OK(opmint_cast(context.get(), &x, OPMINT_FLOAT64, &doubles));
  EXPECT_THAT(doubles.Read<double>(), ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(Counts(context, Op("cast")).fallback, 1U);
}

TEST_F(Xpu, IndexesPastTwoToThe31) {
  Start();
  const int64_t far = (int64_t{1} << 31) + 8;
  OwnedTensor large(context);
  static_cast<opmint_tensor &>(large) = View(nullptr, OPMINT_BOOL, {far + 1});
  large.device = device;
  ASSERT_OK(opmint_tensor_allocate(context.get(), &large));
  opmint_tensor ends = large;
  ends.shape[0] = 2;
  ends.strides[0] = far;
  const uint8_t truths[2] = {0, 1};
  OwnedTensor source(context, View(truths, OPMINT_BOOL, {2}), device);
  ASSERT_OK(opmint_assign(context.get(), &source, &ends));
  OwnedTensor count(context);
  ASSERT_OK(opmint_sum(context.get(), &ends, {}, OPMINT_DTYPE_NONE, false, &count));
  EXPECT_THAT(count.Read<int64_t>(), ElementsAre(1));
  uint8_t last = 0;
  opmint_tensor destination = View(&last, OPMINT_BOOL, {});
  ends.rank = 0;
  ends.byte_offset = far;
  ASSERT_OK(opmint_tensor_copy(context.get(), &ends, &destination));
  EXPECT_EQ(last, 1);
}

TEST_F(Xpu, RunsOnTheHostsQueueAndBuffersWithoutWaiting) {
  cl_platform_id platform = nullptr;
  cl_device_id id = nullptr;
  ASSERT_EQ(clGetPlatformIDs(1, &platform, nullptr), CL_SUCCESS);
  ASSERT_EQ(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &id, nullptr), CL_SUCCESS);
  cl_context host_context = clCreateContext(nullptr, 1, &id, nullptr, nullptr, nullptr);
  cl_command_queue queue = clCreateCommandQueue(host_context, id, 0, nullptr);
  cl_mem buffer =
      clCreateBuffer(host_context, CL_MEM_COPY_HOST_PTR, sizeof values, values, nullptr);
  options.queue = queue;
  Start();
  opmint_tensor x = View(buffer, OPMINT_FLOAT32, {4});
  x.device = device;
  // Nothing behind the gate can run until it opens, so a call that waited would hang here.
  cl_event gate = clCreateUserEvent(host_context, nullptr);
  ASSERT_EQ(clEnqueueMarkerWithWaitList(queue, 1, &gate, nullptr), CL_SUCCESS);
  const uint8_t condition[4] = {1, 0, 1, 0};
  OwnedTensor mask(context, View(condition, OPMINT_BOOL, {4}), device);
  opmint_tensor four = View(&values[3], OPMINT_FLOAT32, {});
  EXPECT_EQ(opmint_where(context.get(), &mask, &x, &four, &x), OPMINT_OK) << opmint_last_error();
  clSetUserEventStatus(gate, CL_COMPLETE);
  ASSERT_EQ(
      clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, nullptr, nullptr),
      CL_SUCCESS);
  EXPECT_THAT(values, ElementsAre(1, 4, 3, 4));
  clReleaseEvent(gate);
  clReleaseMemObject(buffer);
  clReleaseCommandQueue(queue);
  clReleaseContext(host_context);
}

}  // namespace
