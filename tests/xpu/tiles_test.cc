// Elementwise calls on transposed inputs, which go through local memory in tiles.
#include <opmint/xpu.h>

#include <numeric>

#include "support/support.h"
#include "xpu/opencl_shim.h"

namespace {

// A tensor of three dimensions within a buffer of its own.
struct Strided {
  Shape strides;
  int64_t offset = 0;

  [[nodiscard]] int64_t At(const Shape &shape, int64_t index) const {
    return offset + index / (shape[1] * shape[2]) * strides[0] +
           index / shape[2] % shape[1] * strides[1] + index % shape[2] * strides[2];
  }

  [[nodiscard]] opmint_tensor In(opmint_tensor buffer, const Shape &shape) const {
    buffer.rank = 3;
    std::copy(shape.begin(), shape.end(), buffer.shape);
    std::copy(strides.begin(), strides.end(), buffer.strides);
    buffer.byte_offset = offset * opmint_describe_dtype(buffer.dtype)->size;
    return buffer;
  }
};

// The parameter is the type that the device claims: a GPU's work-items share each tile.
class Tiles : public testing::TestWithParam<cl_device_type> {
 protected:
  static constexpr int64_t kLength = 100000;

  void SetUp() override {
    shim.device_answers = {{CL_DEVICE_TYPE, Bytes(GetParam())}};
    shim.on_source = [this](const std::string &source) {
      (source.find("STAGE_TILE") == std::string::npos ? plain_programs : tiled_programs)++;
    };
    ASSERT_OK(opmint_xpu_attach(context.get(), nullptr));
  }
  void TearDown() override { shim = {}; }

  void CheckWhere(const Shape &shape, const Strided &c, const Strided &x, const Strided &y,
                  const Strided &out, bool overwrites_y = false) {
    std::vector<uint8_t> picks(kLength);
    std::vector<int32_t> xs(kLength);
    std::vector<int32_t> ys(kLength);
    std::iota(xs.begin(), xs.end(), 1);
    std::iota(ys.begin(), ys.end(), -kLength);
    for (uint32_t i = 0; i < kLength; i++) picks[i] = i * 2654435761U >> 31;
    std::vector<int32_t> expected = ys;
    for (int64_t i = 0; i < shape[0] * shape[1] * shape[2]; i++) {
      expected.at(out.At(shape, i)) =
          picks.at(c.At(shape, i)) ? xs.at(x.At(shape, i)) : ys.at(y.At(shape, i));
    }
    OwnedTensor c_buffer(context, View(picks.data(), OPMINT_BOOL, {kLength}), device);
    OwnedTensor x_buffer(context, View(xs.data(), OPMINT_INT32, {kLength}), device);
    OwnedTensor y_buffer(context, View(ys.data(), OPMINT_INT32, {kLength}), device);
    OwnedTensor own_buffer(context, y_buffer, device);
    const OwnedTensor &out_buffer = overwrites_y ? y_buffer : own_buffer;
    opmint_tensor views[] = {c.In(c_buffer, shape), x.In(x_buffer, shape), y.In(y_buffer, shape),
                             out.In(out_buffer, shape)};
    ASSERT_OK(opmint_where(context.get(), &views[0], &views[1], &views[2], &views[3]));
    EXPECT_TRUE(out_buffer.Read<int32_t>() == expected) << testing::PrintToString(shape);
  }

  Context context = MakeContext([](auto &options) { options.fallback = OPMINT_FALLBACK_FORBID; });
  const opmint_device device = Device(nullptr, "xpu:kl3");
  int plain_programs = 0, tiled_programs = 0;
};

TEST_P(Tiles, ServeAnyShapeAndStridesWithOneProgram) {
  for (const Shape &shape : {Shape{1, 192, 192}, {3, 131, 97}, {9, 8, 501}, {41, 99, 9}}) {
    const int64_t batch = shape[0];
    const int64_t rows = shape[1];
    const int64_t columns = shape[2];
    const Strided dense{{rows * columns, columns, 1}};
    const Strided padded{{rows * (columns + 3), columns + 3, 1}, 5};
    const Strided gapped{{2 * rows * columns, 2 * columns, 2}, 1};
    const Strided transposed{{rows * columns, 1, rows}, 3};
    const Strided reversed{{rows * columns, -1, -rows}, rows * columns - 1};
    const Strided rotated{{1, batch * columns, batch}};
    const Strided repeated{{0, 1, rows}};
    const Strided scalar{{0, 0, 0}, 7};
    CheckWhere(shape, transposed, transposed, transposed, dense);
    CheckWhere(shape, dense, reversed, scalar, padded);
    CheckWhere(shape, repeated, rotated, gapped, gapped, true);
    CheckWhere(shape, dense, padded, transposed, transposed, true);
    if (batch >= 8) CheckWhere(shape, rotated, rotated, transposed, dense);
  }
  EXPECT_EQ(tiled_programs, 1);
  EXPECT_EQ(plain_programs, 0);
}

TEST_P(Tiles, StageOnlyAsManyInputsAsLocalMemoryHolds) {
  using Complex = std::pair<double, double>;
  const Shape shape = {2, 129, 130};
  const Strided transposed{{shape[1] * shape[2], 1, shape[1]}};
  const Strided reversed{{shape[1] * shape[2], -1, shape[1]}, shape[1] - 1};
  std::vector<Complex> values(shape[0] * shape[1] * shape[2]);
  std::vector<Complex> expected(values.size());
  for (size_t i = 0; i < values.size(); i++) values[i] = {i, 0.5 - static_cast<double>(i)};
  std::vector<uint8_t> picks(values.size());
  for (size_t i = 0; i < values.size(); i++) {
    picks[i] = i % 3 == 0;
    expected[i] = values[(picks[i] ? transposed : reversed).At(shape, static_cast<int64_t>(i))];
  }
  const opmint_device full = Device(nullptr, "xpu:full");
  OwnedTensor buffer(context, View(values.data(), OPMINT_COMPLEX128, shape), full);
  OwnedTensor out(context);
  const opmint_tensor x = transposed.In(buffer, shape);
  const opmint_tensor y = reversed.In(buffer, shape);
  OwnedTensor condition(context, View(picks.data(), OPMINT_BOOL, shape), full);
  ASSERT_OK(opmint_where(context.get(), &condition, &x, &y, &out));
  EXPECT_TRUE(out.Read<Complex>() == expected);
  EXPECT_EQ(tiled_programs, 1);
}

INSTANTIATE_TEST_SUITE_P(Xpu, Tiles, testing::Values(CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU));

}  // namespace
