// The CPU's matmul, on every instruction set, at the edges of its tiles, blocks and methods.
#include "support/products.h"

namespace {

const opmint_dtype kFloats[] = {OPMINT_FLOAT32, OPMINT_BFLOAT16, OPMINT_FLOAT64, OPMINT_FLOAT16};

void Check(ProductCase call, opmint_dtype dtype) {
  static const std::vector<Context> contexts = EveryIsa();
  if (testing::Test::HasFailure()) return;
  call.dtype = dtype;
  ProductCheck check(call);
  for (const Context &context : contexts) check.Run(context);
}

TEST(Matmul, EveryHeightAndWidthOfATile) {
  int turn = 0;
  for (int64_t m : {1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 24, 25}) {
    for (int64_t n : {1, 3, 4, 5, 8, 15, 16, 17, 32, 33, 48, 63, 64, 65, 129}) {
      for (int flags : {0, 2}) Check(Matrices(m, 17, n, flags), kFloats[turn % 4]);
      turn++;
    }
  }
}

TEST(Matmul, EveryTailOfADotProduct) {
  for (int64_t k = 1; k < 70; k++) {
    for (opmint_dtype dtype : kFloats) Check(Matrices(1 + k % 7, k, 9 + k % 4, 2), dtype);
  }
  for (int64_t m : {8, 23, 24, 25}) Check(Matrices(m, 200, 30, 2), OPMINT_FLOAT32);
}

TEST(Matmul, TheEdgesOfBlocks) {
  const Shape sizes[] = {
      {26, 383, 17}, {26, 384, 17}, {26, 385, 17}, {26, 800, 17},                 // depth
      {47, 20, 17},  {48, 20, 17},  {49, 20, 17},  {1056, 3, 17}, {1057, 3, 17},  // rows
      {25, 3, 768},  {25, 3, 769},  {1, 9, 6144},  {1, 9, 6145},  {1, 32, 8193},  // columns
      {1, 4096, 3},  {1, 4097, 3},  {2, 8191, 3},  {1, 70001, 1},                 // parts
      {1, 511, 70},  {1, 512, 70},  {2, 4200, 65}, {25, 2049, 9}};
  int turn = 0;
  for (const Shape &size : sizes) {
    for (int flags = 0; flags < (IsSmallRun() ? 1 : 4); flags++)
      Check(Matrices(size[0], size[1], size[2], flags), kFloats[(turn + flags) % 3]);
    turn++;
  }
}

TEST(Matmul, BatchesVectorsStridesAndGradients) {
  std::mt19937 random(1);
  for (int turn = 0; turn < (IsSmallRun() ? 60 : 600); turn++)
    Check(RandomProduct(random, false), kFloats[turn % 4]);
}

TEST(Matmul, ThreadsDoNotChangeTheBits) {
  std::vector<ProductCase> calls = {Matrices(100, 400, 70, 0), Matrices(30, 200, 333, 3),
                                    Matrices(1, 700, 333, 0),  Matrices(3, 300, 1001, 2),
                                    Matrices(5, 100, 1001, 0), Matrices(1, 200000, 1, 0),
                                    Matrices(27, 3000, 20, 1), Matrices(9, 40, 33, 0, {70}, {70}),
                                    Matrices(999, 300, 2, 0),  Matrices(7, 20, 30, 1, {200})};
  calls.back().order = 2;
  int turn = 0;
  for (ProductCase &call : calls) {
    call.whole_numbers = false;
    call.dtype = kFloats[turn++ % 3 == 2];
    ProductCheck check(call);
    for (const Context &alone : EveryIsa()) {
      const std::string expected = check.Run(alone);
      for (int threads : {2, 3, 7}) {
        const Context shared = MakeContext([&](auto &options) {
          options.isa = opmint_context_isa(alone.get());
          options.threads = threads;
          options.parallel_for = SpawnTasks;
        });
        ASSERT_TRUE(check.Run(shared) == expected) << "call " << turn << ", " << threads;
      }
    }
  }
}

// The lanes that pad a vector, or that two vectors share, must not turn an infinity into NaN.
TEST(Matmul, AnInfinityReachesOnlyItsOwnSums) {
  const int64_t k = 37, n = 67;
  for (const Context &context : EveryIsa()) {
    for (int64_t m : {1, 30}) {
      for (int64_t at = 0; at < 2 * k; at++) {
        const bool transposed = at >= k;
        std::vector<float> x(m * k, 1), y(k * n, 1), out(m * n);
        x[at % k] = y[transposed ? (n - 1) * k + at % k : at * n + n - 1] = INFINITY;
        const opmint_tensor left = View(x.data(), OPMINT_FLOAT32, {m, k});
        const opmint_tensor right =
            View(y.data(), OPMINT_FLOAT32, transposed ? Shape{n, k} : Shape{k, n});
        opmint_tensor result = View(out.data(), OPMINT_FLOAT32, {m, n});
        ASSERT_OK(opmint_matmul(context.get(), &left, &right, false, transposed, &result));
        for (int64_t i = 0; i < m * n; i++)
          ASSERT_EQ(out[i], i < n || i % n == n - 1 ? INFINITY : k);
      }
    }
  }
}

TEST(Matmul, NamesTheCauseOfARefusal) {
  const Context context = MakeContext();
  const std::vector<float> data(64);
  const auto floats = [&](const Shape &shape) { return View(data.data(), OPMINT_FLOAT32, shape); };
  const auto multiply = [&](const opmint_tensor &x, const opmint_tensor &y, bool transpose_y) {
    OwnedTensor out(context);
    return opmint_matmul(context.get(), &x, &y, false, transpose_y, &out);
  };
  EXPECT_REFUSED(multiply(floats({2, 3}), floats({3, 4}), true),
                 "x of shape [2, 3] has 3, but y of shape [3, 4], transposed, has 4");
  EXPECT_REFUSED(multiply(floats({2, 1, 3}), floats({4, 3, 1}), false),
                 "the batch sizes 2 and 4 do not broadcast");
  EXPECT_REFUSED(multiply(floats({3}), floats({}), false), "y is 0-d");
  EXPECT_REFUSED(multiply(floats({3}), View(data.data(), OPMINT_FLOAT16, {3}), false), "cast");

  const opmint_tensor x = floats({2, 3}), y = floats({3, 4}), product = floats({2, 4});
  OwnedTensor out(context);
  EXPECT_REFUSED(opmint_matmul_grad(context.get(), &x, &y, &x, false, false, &out, nullptr),
                 "out_grad has shape [2, 3], but the product has shape [2, 4]");
  EXPECT_REFUSED(opmint_matmul_double_grad(context.get(), &x, &y, &product, nullptr, &x, false,
                                           false, &out, nullptr, nullptr),
                 "grad_y_grad has shape [2, 3], but y has shape [3, 4]");
}

}  // namespace
