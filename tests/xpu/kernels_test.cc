// Every generation, op and dtype that runs natively or as a composite, against the reference, with
// fallback forbidden. Unless OPMINT_TEST_FULL is set, some run only if they are in a sample.
#include <opmint/xpu.h>

#include "support/support.h"

namespace {

// The first five are small enough for a simulator. The last two split a reduction among groups.
const std::vector<Shape> kShapes = {
    {}, {3, 0}, {19}, {5, 33}, {3, 4, 6}, {64}, {40, 64}, {2, 3, 2, 3, 2}, {20000, 3}, {2, 70000}};

// One context for all the tests, so that they share compiled kernels. It must go before the
// program's static objects do, since an OpenCL driver has some of its own.
class SharedContext : public testing::Environment {
 public:
  void SetUp() override {
    context = MakeContext([](auto &options) { options.fallback = OPMINT_FALLBACK_FORBID; });
    ASSERT_OK(opmint_xpu_attach(context.get(), nullptr));
  }
  void TearDown() override { context.reset(); }
  static inline Context context;
};

const testing::Environment *const kShared = testing::AddGlobalTestEnvironment(new SharedContext);

const Context &NoFallbackContext() { return SharedContext::context; }

void TestKernel(const opmint_op *op, opmint_dtype dtype, opmint_device device, uint64_t seed) {
  const Context &context = NoFallbackContext();
  const opmint_device_info *device_info = nullptr;
  ASSERT_OK(opmint_open_device(context.get(), device, &device_info));
  if (device_info->unavailable >> dtype & 1) GTEST_SKIP() << "this hardware lacks the dtype";
  const std::vector<opmint_dtype> others =
      DtypesIn(opmint_op_dtypes(nullptr, op, device) & ~device_info->unavailable);
  const size_t shape_count = IsSmallRun() ? 5 : kShapes.size();
  uint64_t before = Counts(context, op).native;
  for (size_t iteration = 0; iteration < 2 * shape_count; iteration++) {
    const Shape &shape = kShapes[iteration / 2];
    SCOPED_TRACE(testing::PrintToString(shape) + " seed " + std::to_string(++seed));
    // Only cast goes through several pairs of dtypes, since each pair is a program to compile.
    const size_t pair = op != Op("cast") ? 0 : IsFullRun() ? iteration : iteration % 3;
    opmint_dtype other = others[(dtype + pair) % others.size()];
    Case call = MakeCase(op, dtype, other, shape, seed, iteration % 2 && iteration < 16, true);
    ASSERT_TRUE(call);
    uint64_t digest = 0;
    ASSERT_STREQ(run_case(call.get(), context.get(), device, &digest), "");
  }
  EXPECT_EQ(Counts(context, op).native - before, 2 * shape_count);
}

// Whichever of its own routes the device takes agrees with the CPU's fused loop.
void TestFormula(const opmint_op *op, opmint_dtype dtype, opmint_device device,
                 opmint_route route) {
  opmint_op_counts before = Counts(NoFallbackContext(), op);
  int calls = CheckEveryCombination(op, dtype, NoFallbackContext(), device);
  opmint_op_counts after = Counts(NoFallbackContext(), op);
  EXPECT_EQ(route == OPMINT_ROUTE_NATIVE ? after.native - before.native
                                         : after.composite - before.composite,
            calls);
}

TEST(Composites, TheFourMainRulesRunOnKl3WithoutFallback) {
  for (const char *name :
       {"tanh_triple_grad", "silu_double_grad", "minimum_double_grad", "add_double_grad"}) {
    for (opmint_dtype dtype : {OPMINT_FLOAT32, OPMINT_FLOAT16, OPMINT_BFLOAT16}) {
      EXPECT_EQ(opmint_explain(NoFallbackContext().get(), Op(name), dtype,
                               Device(nullptr, "xpu:kl3"), nullptr, 0),
                OPMINT_ROUTE_COMPOSITE)
          << name;
    }
  }
}

TEST(Full, HasEveryKernelOfTheCpu) {
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    EXPECT_EQ(opmint_op_dtypes(nullptr, op, Device(nullptr, "xpu:full")),
              opmint_op_dtypes(nullptr, op, {}))
        << opmint_describe_op(op)->name;
  }
}

// Each kernel is a few programs to compile. So the everyday tests take only a sample of those that
// just `full` has. They also sample the dtypes other than float32, except those of the handwritten
// kernels of the first op set.
bool RunsEveryDay(const opmint_op *op, opmint_dtype dtype, const opmint_generation *generation) {
  const opmint_op_info *info = opmint_describe_op(op);
  if (std::string(opmint_generation_name(generation)) != "xpu:full")
    return (info->since < 2 && !info->formula) || dtype == OPMINT_FLOAT32 || IsOneIn(7, op, dtype);
  for (size_t g = 0; const opmint_generation *other = opmint_generation_at(nullptr, g); g++) {
    if (other != generation && opmint_supports(nullptr, op, dtype, {other, 0})) return false;
  }
  return IsOneIn(19, op, dtype);
}

const bool kRegistered = [] {
  for (size_t g = 0; const opmint_generation *generation = opmint_generation_at(nullptr, g); g++) {
    for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
      const opmint_device device = {generation, 0};
      const std::string suite = std::string(opmint_generation_name(generation)).substr(4) + "_" +
                                opmint_describe_op(op)->name;
      for (opmint_dtype dtype : DtypesIn(opmint_op_dtypes(nullptr, op, {}))) {
        if (!IsFullRun() && !RunsEveryDay(op, dtype, generation)) continue;
        opmint_route route = opmint_explain(nullptr, op, dtype, device, nullptr, 0);
        if (route == OPMINT_ROUTE_FALLBACK) continue;
        AddTest(suite, opmint_describe_dtype(dtype)->name, [=] {
          if (route == OPMINT_ROUTE_NATIVE)
            TestKernel(op, dtype, device, ((g * 256 + i) * 64 + dtype) * 100);
          if (route == OPMINT_ROUTE_COMPOSITE || opmint_describe_op(op)->formula)
            TestFormula(op, dtype, device, route);
        });
      }
    }
  }
  return true;
}();

}  // namespace
