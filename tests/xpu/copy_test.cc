// Strided copies on OpenCL, with fallback forbidden.
#include <opmint/xpu.h>

#include <array>

#include "support/support.h"

namespace {

// kl1 lists `expand` for neither dtype, and the copies have too many pieces to go one by one.
template <typename Element>
void CopyThroughATransposedView(opmint_dtype dtype) {
  Context context = MakeContext([](auto &options) { options.fallback = OPMINT_FALLBACK_FORBID; });
  ASSERT_OK(opmint_xpu_attach(context.get(), nullptr));
  const opmint_device device = Device(context.get(), "xpu:kl1");
  ASSERT_FALSE(opmint_supports(context.get(), Op("expand"), dtype, device));
  std::vector<Element> values(size_t{40} * 50);
  std::vector<Element> expected(2 * values.size());
  OwnedTensor buffer(context, View(expected.data(), dtype, {50, 80}), device);
  for (size_t i = 0; i < values.size(); i++) {
    values[i].fill(static_cast<uint16_t>(0xffff - i));  // NaNs, whose bits must survive
    expected[i % 50 * 80 + i / 50 * 2] = values[i];
  }
  const opmint_tensor host = View(values.data(), dtype, {40, 50});
  opmint_tensor view = host;
  view.data = buffer.data;
  view.device = device;
  view.strides[0] = 2;
  view.strides[1] = 80;
  ASSERT_OK(opmint_tensor_copy(context.get(), &host, &view));
  EXPECT_EQ(buffer.Read<Element>(), expected);
  EXPECT_EQ(OwnedTensor(context, view, {}).Read<Element>(), values);
  EXPECT_EQ(OwnedTensor(context, view, device).Read<Element>(), values);
}

TEST(XpuCopy, NeedsNoKernelOfItsOwnDtype) {
  CopyThroughATransposedView<std::array<uint16_t, 1>>(OPMINT_BFLOAT16);
  CopyThroughATransposedView<std::array<uint16_t, 8>>(OPMINT_COMPLEX128);
}

}  // namespace
