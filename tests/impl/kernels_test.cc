// Every op and dtype of the registry against the reference, on each instruction set.
#include "support/support.h"

extern "C" {
#include "runtime/base/threads.h"
}

namespace {

// Rows below, at and above each vector width; narrow and long rows; many short dimensions.
const std::vector<Shape> kShapes = {
    {},
    {0},
    {1},
    {3},
    {4},
    {7},
    {8},
    {9},
    {15},
    {16},
    {17},
    {31},
    {32},
    {33},
    {63},
    {64},
    {65},
    {129},
    {4097},
    {3, 0},
    {0, 3},
    {2, 0, 5},
    {1, 1, 1},
    {5, 33},
    {33, 5},
    {40, 41},
    {1100, 3},
    {3, 1100},
    {70, 2, 3},
    {4, 9, 17},
    {2, 3, 2, 3, 2, 2, 3},
    Shape(16, 1),
    {2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 2},
};

struct Contexts {
  std::vector<Context> serial = EveryIsa(1);
  std::vector<std::vector<Context>> threaded = {EveryIsa(2), EveryIsa(3)};
};

void Check(const Case &call, const Contexts &contexts, bool with_threads) {
  for (size_t isa = 0; isa < contexts.serial.size(); isa++) {
    uint64_t serial = 0;
    ASSERT_STREQ(run_case(call.get(), contexts.serial[isa].get(), {}, &serial), "")
        << opmint_context_isa(contexts.serial[isa].get());
    if (!with_threads) continue;
    uint64_t threaded = 0;
    const Context &context = contexts.threaded[(serial + isa) % 2][isa];
    ASSERT_STREQ(run_case(call.get(), context.get(), {}, &threaded), "");
    ASSERT_EQ(threaded, serial) << "threads changed the bits";
  }
}

void TestKernel(const opmint_op *op, opmint_dtype dtype, uint64_t seed) {
  static const Contexts contexts;
  const std::vector<opmint_dtype> others = DtypesIn(opmint_op_dtypes(nullptr, Op("cast"), {}));
  Case probe = MakeCase(op, dtype, dtype, {1}, seed, true, true);
  ASSERT_TRUE(probe) << "a handwritten op needs an entry in tests/harness/reference_ops.c";
  auto check = [&](const Shape &shape, bool simple, bool large) {
    seed++;
    SCOPED_TRACE(testing::PrintToString(shape) + " seed " + std::to_string(seed));
    opmint_dtype other = large ? dtype : others[seed / 3 % others.size()];
    Check(MakeCase(op, dtype, other, shape, seed, simple, false), contexts, large);
  };
  for (const Shape &shape : kShapes) {
    for (bool simple : {true, false, false}) ASSERT_NO_FATAL_FAILURE(check(shape, simple, false));
  }
  const bool is_in_sample = dtype == OPMINT_FLOAT32 || IsOneIn(5, op, dtype);
  if (IsSmallRun() || !(is_in_sample || IsFullRun())) return;
  int64_t bytes = case_bytes_per_element(probe.get());
  int64_t threshold = (2 * OPMINT_WORK_PER_THREAD + bytes - 1) / bytes;
  for (int64_t count : {threshold - 1, threshold})
    ASSERT_NO_FATAL_FAILURE(check({count}, true, true));
  for (int64_t width : {3, 700})
    ASSERT_NO_FATAL_FAILURE(check({2, threshold / width + 1, width}, false, true));
}

const bool kRegistered = [] {
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    for (opmint_dtype dtype : DtypesIn(opmint_op_dtypes(nullptr, op, {}))) {
      AddTest(std::string("Kernel_") + opmint_describe_op(op)->name,
              opmint_describe_dtype(dtype)->name,
              [=] { TestKernel(op, dtype, (i * 64 + dtype) * 1000); });
    }
  }
  return true;
}();

// The reduction driver has many plans, and only shapes choose between them.
TEST(Reductions, EveryPlanGivesTheSameBitsOnAnyThreads) {
  const Contexts contexts;
  const std::vector<Shape> shapes = {
      {300, 2100}, {9000, 70}, {70, 9000}, {5, 3000, 40}, {40000, 2, 7}};
  uint64_t seed = 0;
  for (const Shape &shape : shapes) {
    for (int iteration = 0; iteration < 6; iteration++) {
      SCOPED_TRACE(testing::PrintToString(shape) + " seed " + std::to_string(++seed));
      Check(MakeCase(Op("sum"), OPMINT_FLOAT32, OPMINT_FLOAT64, shape, seed, iteration % 2, false),
            contexts, true);
    }
  }
}

}  // namespace
