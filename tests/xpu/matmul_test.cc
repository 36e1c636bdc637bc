// The device's matmul. Its groups have one shape on a CPU and another on a GPU, and the shim lets
// any device run both.
#include <opmint/xpu.h>

#include "support/products.h"
#include "xpu/opencl_shim.h"

namespace {

void CheckProducts(cl_device_type type, opmint_dtype dtype) {
  const Context context =
      MakeContext([](auto &options) { options.fallback = OPMINT_FALLBACK_FORBID; });
  ASSERT_OK(opmint_xpu_attach(context.get(), nullptr));
  const opmint_device device = Device(context.get(), "xpu:full");
  const opmint_device_info *info = nullptr;
  shim.device_answers[CL_DEVICE_TYPE] = Bytes(type);
  const opmint_status opened = opmint_open_device(context.get(), device, &info);
  shim.device_answers.clear();
  ASSERT_OK(opened);
  if (info->unavailable >> dtype & 1) GTEST_SKIP() << "this hardware lacks the dtype";

  const Shape sizes[] = {{5, 31, 63},  {63, 32, 64}, {64, 33, 65}, {65, 65, 5},   {1, 15, 255},
                         {4, 16, 256}, {1, 17, 257}, {2, 513, 33}, {1, 8300, 17}, {70, 40, 3}};
  std::vector<ProductCase> calls;
  for (const Shape &size : sizes) {
    for (int flags = 0; flags < 4; flags++)
      calls.push_back(Matrices(size[0], size[1], size[2], flags));
  }
  if (IsSmallRun()) calls = {calls[0], calls[3], calls[24], calls[26]};
  std::mt19937 random(dtype);
  for (int turn = 0; turn < (IsSmallRun() ? 4 : 100); turn++)
    calls.push_back(RandomProduct(random, true));
  for (ProductCase &call : calls) {
    call.dtype = dtype;
    ProductCheck(call).Run(context, device);
    if (testing::Test::HasFailure()) return;
  }
}

TEST(DeviceMatmul, InTheGroupsOfACpu) { CheckProducts(CL_DEVICE_TYPE_CPU, OPMINT_FLOAT32); }

TEST(DeviceMatmul, InTheGroupsOfAGpu) { CheckProducts(CL_DEVICE_TYPE_GPU, OPMINT_BFLOAT16); }

TEST(DeviceMatmul, InEveryDtype) {
  if (!IsFullRun()) GTEST_SKIP() << "it compiles many programs";
  for (opmint_dtype dtype : {OPMINT_FLOAT16, OPMINT_BFLOAT16, OPMINT_FLOAT32, OPMINT_FLOAT64}) {
    CheckProducts(CL_DEVICE_TYPE_CPU, dtype);
    CheckProducts(CL_DEVICE_TYPE_GPU, dtype);
  }
}

}  // namespace
