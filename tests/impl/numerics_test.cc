// Rounding at every edge of the narrow floats, long sums, and sizes past 2^31.
#include <cmath>
#include <cstring>

#include "harness/number.h"
#include "support/support.h"

namespace {

void ExpectCasts(const std::vector<long double> &values, opmint_dtype from, opmint_dtype to) {
  size_t from_size = opmint_describe_dtype(from)->size;
  size_t to_size = opmint_describe_dtype(to)->size;
  std::vector<char> source(values.size() * from_size);
  std::vector<char> result(values.size() * to_size);
  for (size_t i = 0; i < values.size(); i++) {
    encode_number(from, cast_number({values[i], 0}, OPMINT_FLOAT64, from), &source[i * from_size]);
  }
  opmint_tensor x = View(source.data(), from, {static_cast<int64_t>(values.size())});
  opmint_tensor out = View(result.data(), to, {x.shape[0]});
  for (const Context &context : EveryIsa()) {
    ASSERT_OK(opmint_cast(context.get(), &x, to, &out));
    for (size_t i = 0; i < values.size(); i++) {
      number given = decode_number(from, &source[i * from_size]);
      ASSERT_TRUE(
          same_number(decode_number(to, &result[i * to_size]), cast_number(given, from, to)))
          << given.real << " from " << opmint_describe_dtype(from)->name << " to "
          << opmint_describe_dtype(to)->name;
    }
  }
}

TEST(Functions, HaveTheBitsOfAvx2OnAvx512) {
  const std::vector<Context> contexts = EveryIsa();
  if (contexts.size() < 3) GTEST_SKIP() << "no AVX-512";
  std::vector<float> values;
  for (uint64_t bits = 0; bits >> 32 == 0; bits += 4099) {
    std::memcpy(&values.emplace_back(), &bits, sizeof(float));
    if (std::isnan(values.back())) values.pop_back();
  }
  const Shape shape = {static_cast<int64_t>(values.size())};
  const opmint_tensor x = View(values.data(), OPMINT_FLOAT32, shape);
  for (auto *function : {opmint_exp, opmint_log, opmint_tanh, opmint_sigmoid, opmint_silu}) {
    std::vector<uint32_t> results[2] = {std::vector<uint32_t>(values.size()), results[0]};
    for (int i = 0; i < 2; i++) {
      opmint_tensor out = View(results[i].data(), OPMINT_FLOAT32, shape);
      ASSERT_OK(function(contexts[1 + i].get(), &x, &out));
    }
    EXPECT_TRUE(results[0] == results[1]);
  }
}

TEST(Cast, NarrowFloatsRoundOnceAtEveryMidpoint) {
  for (opmint_dtype narrow : DtypesIn(opmint_op_dtypes(nullptr, Op("cast"), {}))) {
    const opmint_dtype_info *info = opmint_describe_dtype(narrow);
    if (info->computed == narrow) continue;
    std::vector<long double> values;
    for (uint32_t code = 0; code < 1U << (8 * info->size); code++) {
      uint32_t next = code + 1;
      long double value = decode_number(narrow, &code).real;
      long double middle = (value + decode_number(narrow, &next).real) / 2;
      values.insert(values.end(), {value, middle, middle + 1, middle - 1});
      for (long double offset : {0x1p-23L, 0x1p-50L})
        values.insert(values.end(), {middle * (1 + offset), middle * (1 - offset)});
    }
    for (opmint_dtype wide :
         {OPMINT_FLOAT32, OPMINT_FLOAT64, OPMINT_INT32, OPMINT_INT64, OPMINT_UINT64}) {
      ExpectCasts(values, wide, narrow);
    }
    ExpectCasts(values, narrow, OPMINT_FLOAT32);
  }
}

TEST(Cast, TheReferenceAgreesWithKnownValues) {
  EXPECT_EQ(cast_number({65519, 0}, OPMINT_FLOAT32, OPMINT_FLOAT16).real, 65504);
  EXPECT_TRUE(std::isinf(cast_number({65520, 0}, OPMINT_FLOAT32, OPMINT_FLOAT16).real));
  EXPECT_EQ(cast_number({464, 0}, OPMINT_FLOAT32, OPMINT_FLOAT8_E4M3FN).real, 448);
  EXPECT_TRUE(std::isnan(cast_number({465, 0}, OPMINT_FLOAT32, OPMINT_FLOAT8_E4M3FN).real));
  EXPECT_EQ(cast_number({0.1L, 0}, OPMINT_FLOAT64, OPMINT_FLOAT32).real, 0.1F);
  EXPECT_EQ(cast_number({300, 0}, OPMINT_INT32, OPMINT_INT8).real, 44);
}

TEST(Sum, ErrorStaysSmallAlongAnyAxis) {
  const std::vector<float> tenths(1 << 24, 0.1F);
  for (const Context &context : EveryIsa(2)) {
    for (int64_t kept : {1, 2, 64, 4096}) {
      for (int64_t axis : {0, 1}) {
        int64_t terms = static_cast<int64_t>(tenths.size()) / kept;
        opmint_tensor x =
            View(tenths.data(), OPMINT_FLOAT32, axis ? Shape{kept, terms} : Shape{terms, kept});
        OwnedTensor out(context);
        ASSERT_OK(opmint_sum(context.get(), &x, Ints({axis}), OPMINT_DTYPE_NONE, false, &out));
        double exact = double{0.1F} * static_cast<double>(terms);
        for (float total : out.Read<float>()) ASSERT_NEAR(total, exact, 8 * 0x1p-23 * exact);
      }
    }
  }
}

TEST(Sum, CountsPastTwoToThe32) {
  Context context = MakeContext();
  uint8_t yes = 1;
  opmint_tensor x = View(&yes, OPMINT_BOOL, {(int64_t{1} << 32) + 5});
  x.strides[0] = 0;
  OwnedTensor out(context);
  ASSERT_OK(opmint_sum(context.get(), &x, {}, OPMINT_DTYPE_NONE, false, &out));
  EXPECT_THAT(out.Read<int64_t>(), ElementsAre(x.shape[0]));
}

TEST(Formulas, StreamLargeOutputsInPlace) {
  const int64_t count = (6 << 20) + 77;
  std::vector<float> values(count + 1);
  for (int64_t i = 0; i <= count; i++) values[i] = static_cast<float>(i);
  opmint_tensor x = View(&values[1], OPMINT_FLOAT32, {count});
  ASSERT_OK(opmint_add(MakeContext().get(), &x, &x, &x));
  for (int64_t i = 0; i <= count; i++) ASSERT_EQ(values[i], 2 * i);
}

TEST(Expand, StreamsALargeUnalignedOutput) {
  const int64_t rows = 20011;
  std::vector<uint16_t> row(701);
  for (size_t i = 0; i < row.size(); i++) row[i] = static_cast<uint16_t>(i + 1);
  for (const Context &context : EveryIsa(2)) {
    std::vector<uint16_t> result(rows * row.size() + 2);
    opmint_tensor x = View(row.data(), OPMINT_INT16, {701});
    opmint_tensor out = View(&result[1], OPMINT_INT16, {rows, 701});
    ASSERT_OK(opmint_expand(context.get(), &x, Ints({rows, 701}), &out));
    EXPECT_EQ(result.front() | result.back(), 0);
    for (int64_t r = 0; r < rows; r++)
      ASSERT_TRUE(std::equal(row.begin(), row.end(), &result[1 + r * 701])) << r;
  }
}

}  // namespace
