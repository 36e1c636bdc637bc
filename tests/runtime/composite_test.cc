// Formula ops on the CPU: the fused loop and the composite, whichever arguments are there.
#include <cmath>
#include <cstdlib>

#include "support/support.h"

namespace {

Context CompositeContext() {
  return MakeContext([](auto &options) { options.force_composite = true; });
}

void TestFormula(const opmint_op *op, opmint_dtype dtype) {
  for (const Context &context : EveryIsa()) CheckEveryCombination(op, dtype, context, {});
  Context composite_context = CompositeContext();
  if (opmint_explain(composite_context.get(), op, dtype, {}, nullptr, 0) != OPMINT_ROUTE_COMPOSITE)
    return;
  int calls = CheckEveryCombination(op, dtype, composite_context, {});
  EXPECT_EQ(Counts(composite_context, op).composite, calls);
}

const bool kRegistered = [] {
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    if (!opmint_describe_op(op)->formula) continue;
    for (opmint_dtype dtype : DtypesIn(opmint_op_dtypes(nullptr, op, {}))) {
      AddTest(std::string("Formula_") + opmint_describe_op(op)->name,
              opmint_describe_dtype(dtype)->name, [=] { TestFormula(op, dtype); });
    }
  }
  return true;
}();

TEST(Formulas, AnAbsentGradientLeavesNoZeroTimesInfinity) {
  for (const Context &context : {MakeContext(), CompositeContext()}) {
    const float values[] = {INFINITY, 2, 3, -0.0F};
    opmint_tensor views[4];
    for (int i = 0; i < 4; i++) views[i] = View(&values[i], OPMINT_FLOAT32, {1});
    OwnedTensor x_grad(context);
    OwnedTensor y_grad(context);
    OwnedTensor sum(context);
    ASSERT_OK(opmint_multiply_double_grad(context.get(), &views[0], &views[1], &views[0], &views[2],
                                          nullptr, &x_grad, &y_grad, &sum));
    EXPECT_THAT(x_grad.Read<float>(), ElementsAre(0));
    EXPECT_THAT(y_grad.Read<float>(), ElementsAre(INFINITY));
    EXPECT_THAT(sum.Read<float>(), ElementsAre(6));
    ASSERT_OK(
        opmint_add_double_grad(context.get(), &views[0], &views[0], nullptr, &views[3], &sum));
    EXPECT_TRUE(std::signbit(sum.Read<float>()[0]));
    ASSERT_OK(opmint_relu_grad(context.get(), &views[3], &views[0], &sum));
    EXPECT_THAT(sum.Read<float>(), ElementsAre(0));
  }
}

TEST(Formulas, EachSummedOutputMayBeTheOperandThatTheOtherReads) {
  for (const Context &context : {MakeContext(), CompositeContext()}) {
    float column[] = {1, 2};
    float row[] = {3, 4, 5};
    const float ones[] = {1, 1, 1, 1, 1, 1};
    opmint_tensor x = View(column, OPMINT_FLOAT32, {2, 1});
    opmint_tensor y = View(row, OPMINT_FLOAT32, {3});
    opmint_tensor gradient = View(ones, OPMINT_FLOAT32, {2, 3});
    ASSERT_OK(opmint_multiply_grad(context.get(), &x, &y, &gradient, &x, &y));
    EXPECT_THAT(column, ElementsAre(12, 12));
    EXPECT_THAT(row, ElementsAre(3, 3, 3));
  }
}

TEST(Composites, FoldConstantsAndShowTheirSteps) {
  char text[2048];
  EXPECT_EQ(opmint_explain(CompositeContext().get(), Op("tanh_grad"), OPMINT_FLOAT32, {}, text,
                           sizeof text),
            OPMINT_ROUTE_COMPOSITE);
  EXPECT_THAT(text, HasSubstr("t1 = multiply(out, out)\n  t2 = scale(t1, -1, 1)\n  t3 = "
                              "multiply(out_grad, t2)\n  x_grad = t3"));
}

TEST(Composites, FreeTheirTemporariesEarly) {
  struct AllocationCounts {
    int live = 0, peak = 0, total = 0;
  } allocations;
  Context context = MakeContext([&](auto &options) {
    options.force_composite = true;
    options.user = &allocations;
    options.allocate = [](void *user, size_t bytes, size_t alignment) {
      auto *count = static_cast<AllocationCounts *>(user);
      count->total++;
      count->peak = std::max(count->peak, ++count->live);
      return aligned_alloc(alignment, (bytes + alignment - 1) / alignment * alignment);
    };
    options.release = [](void *user, void *memory) {
      static_cast<AllocationCounts *>(user)->live--;
      free(memory);
    };
  });
  allocations = {};
  Case call = MakeCase(Op("silu_double_grad"), OPMINT_FLOAT32, OPMINT_FLOAT32, {9}, 1, true, true);
  uint64_t digest = 0;
  ASSERT_STREQ(run_case(call.get(), context.get(), {}, &digest), "");
  EXPECT_EQ(allocations.live, 0);
  EXPECT_LE(2 * allocations.peak, allocations.total + 1);
}

}  // namespace
