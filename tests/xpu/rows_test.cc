// The device's row kernels on every kind of shape. Each op and dtype is a few programs to compile,
// so only some run unless OPMINT_TEST_FULL is set.
#include <opmint/xpu.h>

#include "support/row_cases.h"

namespace {

void TestShapes(const opmint_op *op, opmint_dtype dtype) {
  const Context context =
      MakeContext([](auto &options) { options.fallback = OPMINT_FALLBACK_FORBID; });
  ASSERT_OK(opmint_xpu_attach(context.get(), nullptr));
  const opmint_device device = Device(context.get(), "xpu:full");
  std::vector<RowShape> shapes = SmallRowShapes();
  if (IsSmallRun()) {
    shapes.resize(12);
  } else {
    for (const RowShape &rows : LargeRowShapes()) shapes.push_back(rows);
  }
  uint64_t seed = 0;
  for (const RowShape &rows : shapes) {
    for (bool simple : {true, false}) {
      SCOPED_TRACE(testing::PrintToString(rows) + ", seed " + std::to_string(++seed));
      const Case call = MakeRowCase(op, dtype, rows, seed, simple, true);
      ASSERT_OK(call_case(call.get(), context.get(), device, seed % 3 ? SEPARATE : IN_PLACE));
      ASSERT_STREQ(check_case(call.get()), "");
    }
  }
  EXPECT_EQ(Counts(context, op).native, seed);
}

const bool kRegistered = [] {
  for (const opmint_op *op : RowOps()) {
    const std::string name = opmint_describe_op(op)->name;
    for (opmint_dtype dtype : {OPMINT_FLOAT32, OPMINT_BFLOAT16}) {
      const bool is_in_sample = dtype == OPMINT_FLOAT32
                                    ? name == "softmax" || name == "cross_entropy"
                                    : name == "layer_norm_grad";
      if (!is_in_sample && !IsFullRun()) continue;
      AddTest("DeviceRows_" + name, opmint_describe_dtype(dtype)->name,
              [=] { TestShapes(op, dtype); });
    }
  }
  return true;
}();

}  // namespace
