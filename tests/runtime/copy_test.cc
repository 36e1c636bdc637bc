// opmint_tensor_copy() with a device on either side: its results, and the bytes that it moves.
#include <algorithm>
#include <cstring>
#include <numeric>
#include <random>

#include "support/support.h"

namespace {

using Bytes = std::vector<uint8_t>;

// What has crossed between the host and the mock.
opmint_backend inner;
size_t crossed = 0;

opmint_status Write(void *device, void *buffer, size_t offset, const void *host, size_t bytes,
                    opmint_backend_error *error) {
  crossed += bytes;
  return inner.write(device, buffer, offset, host, bytes, error);
}

opmint_status Read(void *device, void *buffer, size_t offset, void *host, size_t bytes,
                   opmint_backend_error *error) {
  crossed += bytes;
  return inner.read(device, buffer, offset, host, bytes, error);
}

struct Layout {
  Shape strides;
  int64_t offset = 0;  // in bytes
};

// In row-major order.
std::vector<int64_t> Offsets(const Shape &shape, const Layout &layout, int64_t size) {
  std::vector<int64_t> offsets = {layout.offset};
  for (size_t d = 0; d < shape.size(); d++) {
    std::vector<int64_t> longer;
    for (int64_t offset : offsets) {
      for (int64_t i = 0; i < shape[d]; i++)
        longer.push_back(offset + i * layout.strides[d] * size);
    }
    offsets = longer;
  }
  return offsets;
}

// The dimensions lie in any order and direction, with or without gaps. A source's may also be
// broadcast, or overlap.
Layout RandomLayout(const Shape &shape, int64_t size, bool is_source, std::mt19937 &random) {
  std::vector<size_t> order(shape.size());
  std::iota(order.rbegin(), order.rend(), 0);
  if (random() % 2) std::shuffle(order.begin(), order.end(), random);
  Layout layout{Shape(shape.size()), random() % 4 ? size : 3};
  int64_t stride = random() % 3 ? 1 : 2;
  for (size_t d : order) {
    int64_t own = is_source && random() % 4 == 0 ? static_cast<int64_t>(random() % 3) : stride;
    layout.strides[d] = random() % 4 ? own : -own;
    if (layout.strides[d] < 0) layout.offset += (shape[d] - 1) * own * size;
    stride = stride * shape[d] + (random() % 3 ? 0 : 5);
  }
  return layout;
}

class Copy : public testing::Test {
 protected:
  // mock:some has `expand` for int16 alone.
  void SetUp() override {
    context = MakeContext([&](auto &options) {
      options.user = &log;
      options.log = [](void *user, const char *line) {
        static_cast<std::vector<std::string> *>(user)->emplace_back(line);
      };
    });
    opmint_backend backend = inner = describe_mock(mock_device.get());
    backend.write = Write;
    backend.read = Read;
    backend.generations = generations;
    backend.generation_count = 3;
    ASSERT_OK(opmint_attach_backend(context.get(), &backend));
  }
  void TearDown() override { EXPECT_EQ(mock_device->live_buffers, 0); }

  // Copies between two buffers, or within one if `target` is NULL, and checks every byte of the
  // destination's. Returns the bytes that crossed.
  size_t Check(opmint_dtype dtype, const Shape &shape, const char *source, const Layout &from,
               const char *target, const Layout &to, opmint_status status = OPMINT_OK) {
    const int64_t size = opmint_describe_dtype(dtype)->size;
    const std::vector<int64_t> reads = Offsets(shape, from, size);
    const std::vector<int64_t> writes = Offsets(shape, to, size);
    const int64_t length = size + std::max(*std::max_element(reads.begin(), reads.end()),
                                           *std::max_element(writes.begin(), writes.end()));
    Bytes before(length);
    for (int64_t i = 0; i < length; i++) before[i] = static_cast<uint8_t>(i * 2654435761U >> 13);
    Bytes expected = target ? Bytes(length, 0xee) : before;
    OwnedTensor x(context, View(before.data(), OPMINT_UINT8, {length}),
                  Device(context.get(), source));
    OwnedTensor y(context, View(expected.data(), OPMINT_UINT8, {length}),
                  Device(context.get(), target ? target : source));
    const OwnedTensor &written = target ? y : x;
    for (size_t i = 0; status == OPMINT_OK && i < reads.size(); i++)
      memcpy(&expected[writes[i]], &before[reads[i]], size);

    auto view = [&](const opmint_tensor &buffer, const Layout &layout) {
      opmint_tensor tensor = View(buffer.data, dtype, shape);
      tensor.device = buffer.device;
      tensor.byte_offset = layout.offset;
      std::copy(layout.strides.begin(), layout.strides.end(), tensor.strides);
      return tensor;
    };
    const opmint_tensor views[] = {view(x, from), view(written, to)};
    crossed = 0;
    EXPECT_EQ(opmint_tensor_copy(context.get(), &views[0], &views[1]), status)
        << opmint_last_error();
    const size_t moved = crossed;
    EXPECT_TRUE(written.Read<uint8_t>() == expected);
    return moved;
  }

  void Forbid() { ASSERT_OK(opmint_context_set_fallback(context.get(), OPMINT_FALLBACK_FORBID)); }

  std::vector<std::string> log;
  Mock mock_device = MakeMock();
  const opmint_listed_op listed = {"expand", 1U << OPMINT_INT16};
  const opmint_generation generations[3] = {
      mock_device->generations[0], mock_device->generations[1], {"mock:some", &listed, 1}};
  Context context;
};

TEST_F(Copy, AppendingToACacheMovesOnlyTheNewEntries) {
  Forbid();
  const Layout entry = {{128, 1}};
  const size_t bytes = size_t{32} * 128 * 4;
  for (const char *device : {"mock:all", "mock:some", "mock:none"}) {
    // The cache is [heads, tokens, width], or [heads, width, tokens].
    for (const Layout &cache : {Layout{{32768, 1}, 3584}, Layout{{40960, 320}, 28}}) {
      SCOPED_TRACE(device);
      EXPECT_EQ(Check(OPMINT_FLOAT32, {32, 128}, "cpu", entry, device, cache), bytes);
      EXPECT_EQ(Check(OPMINT_FLOAT32, {32, 128}, device, cache, "cpu", entry), bytes);
      EXPECT_EQ(Check(OPMINT_FLOAT32, {32, 128}, device, entry, device, cache), 0U);
    }
  }
  EXPECT_THAT(log, ElementsAre());
}

TEST_F(Copy, AnyLayoutIsRightAndMovesNoMoreThanItsElementsUnlessItFallsBack) {
  const char *const places[] = {"cpu",       "mock:all",    "mock:some",
                                "mock:none", "mock:none:1", nullptr};
  const Shape shapes[] = {{}, {5}, {3, 1, 4}, {2, 3, 2, 5}, {9, 16}, {37, 31}};
  const opmint_dtype dtypes[] = {OPMINT_INT8, OPMINT_BFLOAT16, OPMINT_FLOAT32, OPMINT_COMPLEX128};
  std::mt19937 random(1);
  for (int turn = 0; turn < (IsSmallRun() ? 300 : 2000) && !HasFailure(); turn++) {
    SCOPED_TRACE(turn);
    const Shape &shape = shapes[random() % 6];
    const opmint_dtype dtype = dtypes[random() % 4];
    const int64_t size = opmint_describe_dtype(dtype)->size;
    const char *source = places[random() % 5];
    const char *target = places[random() % 6];
    const opmint_device ends[] = {Device(context.get(), source),
                                  Device(context.get(), target ? target : source)};
    const Layout from = RandomLayout(shape, size, true, random);
    const Layout to = RandomLayout(shape, size, false, random);
    mock_device->declines = random() % 8 == 0;
    const opmint_op_counts before = Counts(context, Op("expand"));
    const size_t moved = Check(dtype, shape, source, from, target, to);
    const opmint_op_counts after = Counts(context, Op("expand"));
    if (after.fallback > before.fallback) {
      EXPECT_EQ(after.fallback_bytes - before.fallback_bytes, moved);
      continue;
    }
    // An upload that the backend declines to spread has crossed once in vain.
    const size_t crossings = !ends[0].generation != !ends[1].generation ? 1
                             : ends[0].ordinal != ends[1].ordinal       ? 2
                                                                        : 0;
    EXPECT_LE(moved, (crossings + mock_device->declines) * Offsets(shape, to, size).size() * size);
  }
  EXPECT_GT(Counts(context, Op("expand")).fallback, 0U);
}

TEST_F(Copy, AKernelOfAnotherDtypeServes) {
  Forbid();
  for (opmint_dtype dtype : {OPMINT_FLOAT16, OPMINT_COMPLEX128})
    EXPECT_EQ(Check(dtype, {50, 60}, "mock:some", {{1, 50}}, "mock:some", {{60, 1}}), 0U);
}

TEST_F(Copy, ADetourIsAFallback) {
  const Layout dense = {{1}};
  const Layout gapped = {{2}};
  const size_t span = size_t{9999} * 4;
  const char *device = "mock:none";
  EXPECT_EQ(Check(OPMINT_INT32, {5000}, "cpu", dense, device, gapped), 2 * span);
  EXPECT_EQ(Check(OPMINT_INT32, {5000}, device, gapped, "cpu", dense), span);
  EXPECT_EQ(Check(OPMINT_INT32, {5000}, device, gapped, device, dense), span + 20000);
  EXPECT_EQ(Counts(context, Op("expand")).fallback, 3U);
  EXPECT_EQ(Counts(context, Op("expand")).fallback_bytes, 4 * span + 20000);
  EXPECT_THAT(log, ElementsAre(testing::AllOf(HasSubstr("mock:none"), HasSubstr("expand"),
                                              HasSubstr("int32"), HasSubstr("falls back"))));
  Forbid();
  Check(OPMINT_INT32, {5000}, "cpu", dense, device, gapped, OPMINT_NO_KERNEL);
  Check(OPMINT_INT32, {5000}, device, gapped, "cpu", dense, OPMINT_NO_KERNEL);
  Check(OPMINT_INT32, {5000}, device, dense, nullptr, gapped, OPMINT_NO_KERNEL);
  EXPECT_THAT(opmint_last_error(), HasSubstr("forbidden"));
  EXPECT_EQ(Counts(context, Op("expand")).fallback, 3U);
}

TEST_F(Copy, AnOpThatFallsBackMovesOnlyItsOperands) {
  const std::vector<float> ones(size_t{64} * 1024, 1);
  OwnedTensor cache(context, View(ones.data(), OPMINT_FLOAT32, {64, 1024}),
                    Device(context.get(), "mock:none"));
  opmint_tensor first = cache;
  first.shape[1] = 4;
  opmint_tensor second = first;
  OwnedTensor sums(context, View(ones.data(), OPMINT_FLOAT32, {64, 1024}), cache.device);
  second.data = sums.data;
  crossed = 0;
  ASSERT_OK(opmint_add(context.get(), &first, &first, &second));
  EXPECT_EQ(crossed, 3U * 64 * 4 * 4);
  EXPECT_EQ(Counts(context, Op("add")).fallback_bytes, crossed);
  const std::vector<float> values = sums.Read<float>();
  for (size_t i = 0; i < values.size(); i++) ASSERT_EQ(values[i], i % 1024 < 4 ? 2 : 1);
}

}  // namespace
