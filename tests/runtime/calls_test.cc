// The contract of a call: refusals, defaults, inference, allocation and overlap.
#include <numeric>

#include "support/support.h"

namespace {

class Calls : public testing::Test {
 protected:
  Context context_owner = MakeContext();
  opmint_context *context = context_owner.get();
  uint8_t bits[6] = {1, 0, 0, 1, 0, 1};
  float values[6] = {1, 2, 3, 4, 5, 6};
  float result[6] = {-1, -1, -1, -1, -1, -1};
  opmint_tensor mask = View(bits, OPMINT_BOOL, {2, 3});
  opmint_tensor x = View(values, OPMINT_FLOAT32, {2, 3});
  opmint_tensor out = View(result, OPMINT_FLOAT32, {2, 3});
};

TEST_F(Calls, ABadInputIsNamedAndTheOutputIsUntouched) {
  const std::vector<std::pair<std::function<void(opmint_tensor &)>, const char *>> bad_inputs = {
      {[](auto &y) { y.dtype = OPMINT_INT32; }, "where: y is int32, but x is float32; use cast"},
      {[](auto &y) { y.dtype = 99; }, "y has no known dtype"},
      {[](auto &y) { y.shape[1] = 2; }, "y has shape [2, 2], which does not broadcast"},
      {[](auto &y) { y.shape[0] = -2; }, "negative size"},
      {[](auto &y) { y.shape[0] = y.shape[1] = int64_t{1} << 40; }, "more than 2^52 elements"},
      {[](auto &y) { y.rank = 17; }, "y has rank 17"},
      {[](auto &y) { y.data = nullptr; }, "data is NULL"},
      {[](auto &y) { y.strides[0] = INT64_MIN; }, "reach past any address"},
      {[](auto &y) { y.device = Device(nullptr, "xpu:kl1"); },
       "y is on xpu:kl1, but condition is on cpu"},
  };
  for (const auto &[corrupt, message] : bad_inputs) {
    opmint_tensor y = x;
    corrupt(y);
    EXPECT_REFUSED(opmint_where(context, &mask, &x, &y, &out), message);
  }
  EXPECT_REFUSED(opmint_where(context, &x, &x, &x, &out), "condition is float32, but must be bool");
  EXPECT_REFUSED(opmint_where(context, &mask, nullptr, &x, &out), "x is required");
  EXPECT_REFUSED(opmint_where(nullptr, &mask, &x, &x, &out), "context is NULL");
  EXPECT_THAT(result, testing::Each(-1));
}

TEST_F(Calls, ABadOutputIsRefused) {
  opmint_tensor wrong = View(result, OPMINT_FLOAT32, {3, 2});
  EXPECT_REFUSED(opmint_assign(context, &x, &wrong),
                 "out has shape [3, 2], but the result has shape [2, 3]");
  EXPECT_REFUSED(opmint_equal(context, &x, &x, &out), "out is float32, but the result is bool");
  EXPECT_REFUSED(opmint_where_grad(context, &mask, &x, &x, &x, &out, &out),
                 "y_grad overlaps x_grad");
  out.strides[0] = 1;
  EXPECT_REFUSED(opmint_assign(context, &x, &out), "may overlap");
  EXPECT_THAT(result, testing::Each(-1));
}

TEST_F(Calls, BadAttributesAreRefused) {
  opmint_tensor allocated{};
  EXPECT_REFUSED(opmint_all(context, &x, Ints({0, -2}), false, &allocated), "dimension 0 twice");
  EXPECT_REFUSED(opmint_any(context, &x, Ints({2}), false, &allocated), "out of range");
  EXPECT_REFUSED(opmint_any(context, &x, {nullptr, 1}, false, &allocated), "data is NULL");
  EXPECT_REFUSED(opmint_expand(context, &x, Ints({3}), &allocated), "rank would be lower");
  EXPECT_REFUSED(opmint_expand(context, &x, Ints({-1, 2, 3}), &allocated), "new dimension");
  EXPECT_REFUSED(opmint_expand(context, &x, Ints({-2, 3}), &allocated), "below -1");
  EXPECT_REFUSED(opmint_expand(context, &x, Ints({0, 3}), &allocated), "size 1 can change");
  EXPECT_REFUSED(opmint_expand(context, &x, Ints(Shape(17, 1)), &allocated), "more than 16");
  EXPECT_REFUSED(opmint_cast(context, &x, OPMINT_DTYPE_NONE, &allocated), "no known dtype");
  EXPECT_REFUSED(opmint_full(context, Ints({-1}), opmint_scalar_int(0), OPMINT_INT8, &allocated),
                 "negative");
  EXPECT_REFUSED(opmint_full(context, {}, opmint_scalar{}, OPMINT_INT8, &allocated),
                 "value is not tagged");
  EXPECT_REFUSED(opmint_sum_grad(context, &x, &x, Ints({0}), false, false, &allocated),
                 "the sum has shape [3]");
  EXPECT_EQ(allocated.dtype, OPMINT_DTYPE_NONE);
}

// Small, dense tensors of one shape take a short cut past the checks.
TEST_F(Calls, TheShortCutRefusesWhatTheFullWayDoes) {
  const opmint_scalar one = opmint_scalar_int(1);
  for (opmint_dtype tag : {0, int{OPMINT_FLOAT32}, -1, 1 << 30}) {
    const opmint_scalar untagged = {tag, {1}};
    EXPECT_REFUSED(opmint_scale(context, &x, untagged, one, true, &out), "scale is not tagged");
    EXPECT_REFUSED(opmint_scale(context, &x, one, untagged, true, &out), "bias is not tagged");
    EXPECT_REFUSED(opmint_full(context, Ints({2, 3}), untagged, OPMINT_FLOAT32, &out),
                   "value is not tagged");
  }
  EXPECT_THAT(result, testing::Each(-1));
}

TEST_F(Calls, ADtypeWithoutAKernelIsItsOwnStatus) {
  opmint_tensor complex = View(values, OPMINT_COMPLEX64, {3});
  opmint_tensor allocated{};
  EXPECT_FAILS(opmint_less_than(context, &complex, &complex, &allocated), OPMINT_NO_KERNEL,
               "no less_than kernel for complex64");
}

TEST_F(Calls, TheGenericCallFillsInDefaultsAndChecksTags) {
  opmint_arg args[5] = {{OPMINT_ARG_TENSOR, {&x}}};
  OwnedTensor total(context_owner);
  opmint_tensor *outputs[] = {&total};
  ASSERT_OK(opmint_call(context, Op("sum"), args, 1, outputs, 1));
  EXPECT_THAT(total.Read<float>(), ElementsAre(21));
  EXPECT_REFUSED(opmint_call(context, Op("cast"), args, 1, outputs, 1), "dtype is required");
  EXPECT_REFUSED(opmint_call(context, Op("sum"), args, 5, outputs, 1), "got 5 arguments");
  args[1].type = OPMINT_ARG_BOOL;
  EXPECT_REFUSED(opmint_call(context, Op("sum"), args, 2, outputs, 1),
                 "axis must be a list of integers, but is a bool");
}

TEST_F(Calls, InferenceNeedsNoData) {
  x.data = nullptr;
  const Shape shape = {4, -1, 3};
  opmint_arg args[2] = {{OPMINT_ARG_TENSOR, {&x}}, {OPMINT_ARG_INTS, {}}};
  args[1].as.ints = Ints(shape);
  opmint_tensor *outputs[] = {&out};
  ASSERT_OK(opmint_infer(Op("expand"), args, 2, outputs, 1));
  EXPECT_THAT(Shape(out.shape, out.shape + out.rank), ElementsAre(4, 2, 3));
  EXPECT_THAT(Shape(out.strides, out.strides + out.rank), ElementsAre(6, 3, 1));
  EXPECT_EQ(out.data, nullptr);
}

TEST_F(Calls, RowsOfASlidingWindowAreReadWhereTheyLie) {
  std::vector<int32_t> sequence(1 << 15);
  std::iota(sequence.begin(), sequence.end(), 0);
  for (int64_t step = 16; step <= 4096; step *= 2) {
    opmint_tensor window = View(sequence.data(), OPMINT_INT32, {4, step + step / 4});
    window.strides[0] = step;
    opmint_tensor columns = window;
    columns.strides[0] = 1;
    columns.strides[1] = 4 * (step > 256 ? 1 : 4);
    opmint_tensor yes = View(bits, OPMINT_BOOL, {});
    OwnedTensor picked(context_owner);
    OwnedTensor sums(context_owner);
    ASSERT_OK(opmint_where(context, &yes, &window, &columns, &picked));
    ASSERT_OK(opmint_sum(context, &window, Ints({0}), OPMINT_FLOAT64, false, &sums));
    EXPECT_EQ(picked.Read<int32_t>().back(), 3 * step + window.shape[1] - 1);
    EXPECT_EQ(sums.Read<double>().back(), 6 * step + 4 * (window.shape[1] - 1));
  }
}

TEST_F(Calls, AnOutputMayBeAnInput) {
  ASSERT_OK(opmint_where_grad(context, &mask, &x, &x, &x, &x, &out));
  EXPECT_THAT(values, ElementsAre(1, 0, 0, 4, 0, 6));
  EXPECT_THAT(result, ElementsAre(0, 2, 3, 0, 5, 0));
}

TEST_F(Calls, AnOutputInPlaceIsWrittenAfterTheSumsThatReadIt) {
  opmint_tensor row = View(result, OPMINT_FLOAT32, {3});
  ASSERT_OK(opmint_where_grad(context, &mask, &x, &row, &x, &x, &row));
  EXPECT_THAT(values, ElementsAre(1, 0, 0, 4, 0, 6));
  EXPECT_THAT(result, ElementsAre(0, 7, 3, -1, -1, -1));
}

TEST_F(Calls, AnyOtherOverlapGivesTheRightResult) {
  std::vector<int32_t> sequence(100001);
  std::iota(sequence.begin(), sequence.end(), 0);
  opmint_tensor from = View(&sequence[0], OPMINT_INT32, {100000});
  opmint_tensor to = View(&sequence[1], OPMINT_INT32, {100000});
  ASSERT_OK(opmint_assign(context, &from, &to));
  for (int32_t i = 1; i <= 100000; i++) ASSERT_EQ(sequence[i], i - 1);

  opmint_tensor sums = View(values + 1, OPMINT_FLOAT32, {3});
  ASSERT_OK(opmint_sum(context, &x, Ints({0}), OPMINT_DTYPE_NONE, false, &sums));
  EXPECT_THAT(values, ElementsAre(1, 5, 7, 9, 5, 6));
}

}  // namespace
