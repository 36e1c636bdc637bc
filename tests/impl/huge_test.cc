// Real tensors of more than 2^31 elements, whose one outlier lies past that index. They take
// up to 9 GiB, so only scripts/huge.sh runs them.
#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "support/support.h"

namespace {

constexpr int64_t kCount = (int64_t{1} << 31) + 1024;  // a multiple of 3
constexpr int64_t kOutlier = kCount - 5;
static_assert(kCount % 3 == 0 && kOutlier > INT32_MAX);

// A dense tensor of one value, but for element kOutlier.
template <typename T>
class UniformTensor : public OwnedTensor {
 public:
  UniformTensor(const Context &context, opmint_dtype type, const Shape &sizes, T usual, T outlier)
      : OwnedTensor(context) {
    static_cast<opmint_tensor &>(*this) = View(nullptr, type, sizes);
    if (opmint_tensor_allocate(context.get(), this)) throw std::runtime_error(opmint_last_error());
    T *elements = static_cast<T *>(data);
    elements[0] = usual;
    for (int64_t done = 1; done < kCount; done *= 2)
      memcpy(elements + done, elements, std::min(done, kCount - done) * sizeof(T));
    elements[kOutlier] = outlier;
  }
};

// Whether a dense tensor repeats `period` throughout, except for `outlier` at `index`.
template <typename T>
bool RepeatsExceptAt(const opmint_tensor &tensor, const std::vector<T> &period, int64_t index,
                     T outlier) {
  T *elements = static_cast<T *>(tensor.data);
  const bool has_outlier = std::exchange(elements[index], period[index % period.size()]) == outlier;
  const size_t rest = opmint_tensor_count(&tensor) - period.size();
  return has_outlier && std::equal(period.begin(), period.end(), elements) &&
         memcmp(elements, elements + period.size(), rest * sizeof(T)) == 0;
}

// The parameter is the width of a row.
class Huge : public testing::TestWithParam<int64_t> {
 protected:
  const int64_t width = GetParam();
  const int64_t rows = kCount / width;
  const Shape shape = {rows, width};
  Context context_owner = MakeContext();
  opmint_context *context = context_owner.get();
  OwnedTensor out{context_owner};
};

INSTANTIATE_TEST_SUITE_P(Rows, Huge, testing::Values(3, kCount / 3, kCount));

TEST_P(Huge, Where) {
  UniformTensor<uint8_t> condition(context_owner, OPMINT_BOOL, shape, 1, 0);
  UniformTensor<int8_t> y(context_owner, OPMINT_INT8, shape, 5, 6);
  const int8_t seven = 7;
  opmint_tensor x = View(&seven, OPMINT_INT8, {});
  ASSERT_OK(opmint_where(context, &condition, &x, &y, &out));
  EXPECT_TRUE(RepeatsExceptAt<int8_t>(out, {7}, kOutlier, 6));
}

TEST_P(Huge, Compare) {
  UniformTensor<int8_t> x(context_owner, OPMINT_INT8, shape, 1, 3);
  const std::vector<int8_t> bounds(std::min(rows, width), 2);
  opmint_tensor y = View(bounds.data(), OPMINT_INT8, rows < width ? Shape{rows, 1} : Shape{width});
  ASSERT_OK(opmint_less_than(context, &x, &y, &out));
  EXPECT_TRUE(RepeatsExceptAt<uint8_t>(out, {1}, kOutlier, 0));
}

TEST_P(Huge, AllAndAny) {
  for (uint8_t usual : {0, 1}) {
    auto *reduce = usual ? opmint_all : opmint_any;
    UniformTensor<uint8_t> x(context_owner, OPMINT_BOOL, shape, usual, !usual);
    const std::pair<Shape, int64_t> cases[] = {
        {{}, 0}, {{0}, kOutlier % width}, {{1}, kOutlier / width}};
    for (const auto &[axes, index] : cases) {
      OwnedTensor result(context_owner);
      ASSERT_OK(reduce(context, &x, Ints(axes), false, &result));
      EXPECT_TRUE(RepeatsExceptAt<uint8_t>(result, {usual}, index, !usual));
    }
  }
}

TEST_P(Huge, ExpandOfARow) {
  OwnedTensor row(context_owner);
  ASSERT_OK(opmint_full(context, Ints({width}), opmint_scalar_int(1), OPMINT_INT8, &row));
  static_cast<int8_t *>(row.data)[width - 1] = 2;
  ASSERT_OK(opmint_expand(context, &row, Ints(shape), &out));
  const auto *elements = static_cast<const int8_t *>(out.data);
  EXPECT_EQ(memcmp(elements, elements + width, kCount - width), 0);
  opmint_tensor last = View(elements + kCount - width, OPMINT_INT8, {width});
  EXPECT_TRUE(RepeatsExceptAt<int8_t>(last, {1}, width - 1, 2));
}

TEST_P(Huge, ExpandGrad) {
  const uint16_t three = 0x4200;  // in float16
  UniformTensor<uint16_t> gradient(context_owner, OPMINT_FLOAT16, shape, 0, three);
  const std::pair<Shape, int64_t> cases[] = {
      {{}, 0}, {{width}, kOutlier % width}, {{rows, 1}, kOutlier / width}};
  for (const auto &[sizes, index] : cases) {
    const opmint_tensor x = View(nullptr, OPMINT_FLOAT16, sizes);
    OwnedTensor sums(context_owner);
    ASSERT_OK(opmint_expand_grad(context, &x, &gradient, Ints(shape), &sums));
    EXPECT_TRUE(RepeatsExceptAt<uint16_t>(sums, {0}, index, three));
  }
}

}  // namespace
