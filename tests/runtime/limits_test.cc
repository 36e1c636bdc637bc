// The limits of docs/limits.md, and indexes past 2^31 at no cost in memory.
#include "support/support.h"

namespace {

// A refusal must come before any allocation, which the mock would count.
class Limits : public testing::Test {
 protected:
  void SetUp() override { host->steps = 0; }
  void TearDown() override { EXPECT_EQ(host->steps, 0); }

  opmint_tensor Repeated(const Shape &shape) const {
    opmint_tensor view = View(&one, OPMINT_BOOL, shape);
    std::fill_n(view.strides, OPMINT_MAX_RANK, 0);
    return view;
  }

  const uint8_t one = 1;
  Mock host = MakeMock();
  Context context_owner =
      MakeContext([this](auto &options) { use_mock_allocator(host.get(), &options); });
  opmint_context *context = context_owner.get();
  opmint_tensor out{};
};

TEST_F(Limits, RankStopsAt16) {
  opmint_tensor x = Repeated(Shape(17, 1));
  EXPECT_REFUSED(opmint_assign(context, &x, &out), "x has rank 17, outside 0 to 16");
  EXPECT_REFUSED(opmint_tensor_allocate(context, &x), "rank 17");
  EXPECT_REFUSED(opmint_tensor_copy(context, &x, &x), "rank 17");
  x.rank = INT32_MAX;
  EXPECT_REFUSED(opmint_logical_not(context, &x, &x), "outside 0 to 16");
  const opmint_ints oversized = {x.shape, SIZE_MAX};
  x = Repeated({1});
  EXPECT_REFUSED(opmint_expand(context, &x, oversized, &out), "more than 16");
  EXPECT_REFUSED(opmint_full(context, oversized, opmint_scalar_int(0), OPMINT_INT8, &out),
                 "more than 16");
}

TEST_F(Limits, ElementsStopAtTwoToThe52) {
  const int64_t side = int64_t{1} << 26;
  const char *message = "more than 2^52 elements";
  opmint_tensor largest = Repeated({side, side});
  EXPECT_EQ(opmint_tensor_count(&largest), side * side);
  for (const Shape &shape :
       {Shape{side, side + 1}, Shape(4, side << 6), Shape{0, side, side + 1}}) {
    opmint_tensor x = Repeated(shape);
    opmint_tensor scalar = Repeated({});
    EXPECT_REFUSED(opmint_all(context, &x, {}, false, &out), message);
    EXPECT_REFUSED(opmint_tensor_allocate(context, &x), message);
    EXPECT_REFUSED(opmint_expand(context, &scalar, Ints(shape), &out), message);
    EXPECT_REFUSED(opmint_full(context, Ints(shape), opmint_scalar_int(0), OPMINT_INT8, &out),
                   message);
  }
  opmint_tensor column = Repeated({side + 1, 1});
  opmint_tensor row = Repeated({side});
  EXPECT_REFUSED(opmint_equal(context, &column, &row, &out), message);
}

TEST(Memory, ThatCannotBeHadIsAnError) {
  Context context = MakeContext();
  OwnedTensor out(context);
  EXPECT_FAILS(opmint_full(context.get(), Ints({int64_t{1} << 52}), opmint_scalar_int(0),
                           OPMINT_COMPLEX128, &out),
               OPMINT_OUT_OF_MEMORY, "cannot allocate 72057594037927936 bytes");
}

// Row r is a window on the line from r on, so the last byte is the last element and no other.
TEST(Indexes, TheLastOfOverTwoToThe31ElementsDecidesAll) {
  Context context = MakeContext();
  const int64_t rows = (1 << 15) + 1;
  const int64_t columns = 1 << 16;
  std::vector<uint8_t> line(rows + columns - 1, 1);
  opmint_tensor x = View(line.data(), OPMINT_BOOL, {rows, columns});
  x.strides[0] = 1;
  for (uint8_t last : {1, 0}) {
    line.back() = last;
    OwnedTensor out(context);
    ASSERT_OK(opmint_all(context.get(), &x, {}, false, &out));
    EXPECT_THAT(out.Read<uint8_t>(), ElementsAre(last));
  }
}

}  // namespace
