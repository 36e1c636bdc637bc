// Each OpenCL call of the XPU backend fails in turn.
#include <opmint/xpu.h>

#include <utility>

#include "support/support.h"
#include "xpu/opencl_shim.h"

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
    shim.calls_until_fault = step;
    const opmint_status status = call_case(call.get(), context.get(), device, ALLOCATED);
    failed = std::exchange(shim.calls_until_fault, -1) < 0;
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
