// The shapes and dtypes that row ops give, and what they say of bad ones.
#include "support/support.h"

namespace {

class RowShapes : public testing::Test {
 protected:
  opmint_tensor Zeros(opmint_dtype dtype, const Shape &shape) { return View(zeros_, dtype, shape); }
  static Shape ShapeOf(const opmint_tensor &x) { return {x.shape, x.shape + x.rank}; }

  const int64_t zeros_[24] = {};
  const Context owner = MakeContext();
  opmint_context *const context = owner.get();
  const opmint_tensor x = Zeros(OPMINT_FLOAT16, {2, 3, 4});
  OwnedTensor out{owner};
};

TEST_F(RowShapes, StatisticsHaveTheReducedShapeAndTheComputedDtype) {
  OwnedTensor mean(owner);
  ASSERT_OK(opmint_layer_norm(context, &x, nullptr, nullptr, 1e-5, 1, &out, &mean, nullptr));
  EXPECT_THAT(ShapeOf(out), ElementsAre(2, 3, 4));
  EXPECT_THAT(ShapeOf(mean), ElementsAre(2));
  EXPECT_EQ(out.dtype, OPMINT_FLOAT16);
  EXPECT_EQ(mean.dtype, OPMINT_FLOAT32);
  EXPECT_EQ(opmint_op_output_dtype(Op("layer_norm"), 2, OPMINT_BFLOAT16), OPMINT_FLOAT32);
  EXPECT_EQ(opmint_op_output_dtype(Op("layer_norm"), 2, OPMINT_FLOAT64), OPMINT_FLOAT64);
}

TEST_F(RowShapes, KeepdimLeavesOnes) {
  ASSERT_OK(opmint_max(context, &x, Ints({-1, 0}), true, &out));
  EXPECT_THAT(ShapeOf(out), ElementsAre(1, 3, 1));
}

TEST_F(RowShapes, ABadAxisIsNamed) {
  EXPECT_REFUSED(opmint_softmax(context, &x, 3, &out),
                 "softmax: axis has 3, which is out of range for the shape [2, 3, 4]");
  EXPECT_REFUSED(opmint_log_softmax(context, &x, -4, &out), "axis has -4");
  EXPECT_REFUSED(opmint_softmax(context, &x, INT64_MIN, &out), "out of range");
  EXPECT_REFUSED(opmint_mean(context, &x, Ints({1, -2}), false, &out),
                 "mean: axis names dimension 1 twice");
  EXPECT_REFUSED(opmint_layer_norm(context, &x, nullptr, nullptr, 1, 3, &out, nullptr, nullptr),
                 "begin_norm_axis has 3");
  const opmint_tensor number = Zeros(OPMINT_FLOAT32, {});
  EXPECT_REFUSED(opmint_softmax(context, &number, 1, &out), "out of range for the shape []");
}

TEST_F(RowShapes, ABadShapeIsNamed) {
  for (const Shape &shape : {Shape{2}, Shape{3}, Shape{2, 1}, Shape{2, 3, 1}, Shape{}}) {
    const opmint_tensor label = Zeros(OPMINT_INT64, shape);
    EXPECT_REFUSED(opmint_cross_entropy(context, &x, &label, -100, &out),
                   "but needs [2, 3], with one element for each row of [2, 3, 4]");
  }
  const opmint_tensor weight = Zeros(OPMINT_FLOAT16, {3});
  EXPECT_REFUSED(opmint_rms_norm(context, &x, &weight, 1, &out), "broadcast");
  const opmint_tensor reduced = Zeros(OPMINT_FLOAT16, {2, 3});
  EXPECT_REFUSED(opmint_mean_grad(context, &x, &reduced, Ints({2}), true, &out),
                 "out_grad has shape [2, 3], but needs [2, 3, 1]");
  float results[6];
  opmint_tensor wrong = View(results, OPMINT_FLOAT16, {2, 3, 1});
  EXPECT_REFUSED(opmint_mean(context, &x, Ints({2}), false, &wrong), "[2, 3]");
}

TEST_F(RowShapes, ABadDtypeIsNamed) {
  for (opmint_dtype dtype : {OPMINT_FLOAT16, OPMINT_UINT8, OPMINT_BOOL}) {
    const opmint_tensor label = Zeros(dtype, {2, 3});
    EXPECT_REFUSED(opmint_cross_entropy(context, &x, &label, -100, &out),
                   "but must be int32 or int64");
  }
  const opmint_tensor weight = Zeros(OPMINT_FLOAT32, {4});
  EXPECT_REFUSED(opmint_rms_norm(context, &x, &weight, 1, &out),
                 "weight is float32, but x is float16");
  const opmint_tensor narrow = Zeros(OPMINT_FLOAT16, {2, 3});
  EXPECT_REFUSED(opmint_layer_norm_grad(context, &x, nullptr, nullptr, &x, &narrow, nullptr, 1, -1,
                                        &out, nullptr, nullptr),
                 "mean_grad is float16, but must be float32");
  const opmint_tensor integers = Zeros(OPMINT_INT32, {4});
  EXPECT_FAILS(opmint_softmax(context, &integers, -1, &out), OPMINT_NO_KERNEL, "int32");
}

}  // namespace
