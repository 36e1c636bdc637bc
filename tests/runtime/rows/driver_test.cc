// The CPU's row driver, and the composites of row ops, against the textbook forms.
#include <atomic>

#include "support/row_cases.h"

namespace {

void Check(const Case &call, const Context &context, output_storage outputs) {
  ASSERT_OK(call_case(call.get(), context.get(), {}, outputs));
  ASSERT_STREQ(check_case(call.get()), "")
      << opmint_context_isa(context.get()) << ", output storage " << outputs;
}

// Each shape is tried dense in float32, and then with random layouts in the next dtype.
void TestShapes(const opmint_op *op, const std::vector<RowShape> &shapes, uint64_t seed) {
  static const std::vector<Context> contexts = EveryIsa();
  static const Context composite =
      MakeContext([](auto &options) { options.force_composite = true; });
  const std::vector<opmint_dtype> dtypes = DtypesIn(opmint_op_dtypes(nullptr, op, {}));
  for (const RowShape &rows : shapes) {
    for (bool simple : {true, false}) {
      SCOPED_TRACE(testing::PrintToString(rows) + ", seed " + std::to_string(++seed));
      const opmint_dtype dtype = simple ? OPMINT_FLOAT32 : dtypes[seed / 2 % dtypes.size()];
      const Case call = MakeRowCase(op, dtype, rows, seed, simple);
      for (const Context &context : contexts) {
        ASSERT_NO_FATAL_FAILURE(Check(call, context, SEPARATE));
      }
      ASSERT_NO_FATAL_FAILURE(Check(call, contexts[seed / 2 % contexts.size()], IN_PLACE));
      SCOPED_TRACE("as a composite");
      ASSERT_NO_FATAL_FAILURE(Check(call, composite, simple ? IN_PLACE : SEPARATE));
    }
  }
}

const bool kRegistered = [] {
  uint64_t seed = 0;
  for (const opmint_op *op : RowOps()) {
    const std::string suite = std::string("Rows_") + opmint_describe_op(op)->name;
    seed += 1000;
    AddTest(suite, "small", [=] { TestShapes(op, SmallRowShapes(), seed); });
    if (!IsSmallRun()) AddTest(suite, "large", [=] { TestShapes(op, LargeRowShapes(), seed); });
  }
  return true;
}();

Context CountingContext(int32_t threads, std::atomic<int32_t> *most_tasks) {
  return MakeContext([&](auto &options) {
    options.threads = threads;
    options.user = most_tasks;
    options.parallel_for = [](void *user, int32_t count, opmint_task task, void *state) {
      auto *most = static_cast<std::atomic<int32_t> *>(user);
      if (count > *most) *most = count;
      SpawnTasks(nullptr, count, task, state);
    };
  });
}

TEST(RowThreads, ShareRowsOrSplitThemWithoutChangingABit) {
  const std::pair<const char *, RowShape> calls[] = {
      {"softmax", {{150001}, 1}},    // one row, with a value kept between stages
      {"softmax", {{3000, 40}, 1}},  // one tile across
      {"mean", {{600011}, 1}},
      {"max", {{3, 500, 401}, 7}},
      {"cross_entropy_grad", {{150001}, 1}},  // positions in a later slice
      {"layer_norm", {{1, 300, 501}, 6}},
      {"layer_norm_grad", {{1, 120001}, 2}},
      {"layer_norm_grad", {{300, 401}, 2}},  // gradients that many batches of rows share
      {"rms_norm_grad", {{30001, 5}, 2}},
      {"log_softmax", {{30001, 5}, 2}},
  };
  uint64_t seed = 0;
  for (const auto &[name, rows] : calls) {
    for (bool simple : {true, false}) {
      SCOPED_TRACE(name + (" " + testing::PrintToString(rows)) + ", seed " +
                   std::to_string(++seed));
      const Case call =
          MakeRowCase(Op(name), simple ? OPMINT_FLOAT32 : OPMINT_BFLOAT16, rows, seed, simple);
      const output_storage outputs = seed % 3 ? SEPARATE : IN_PLACE;
      std::atomic<int32_t> most_tasks = 0;
      ASSERT_NO_FATAL_FAILURE(Check(call, CountingContext(1, &most_tasks), outputs));
      const uint64_t serial = digest_case(call.get());
      for (int32_t threads : {2, 3, 8}) {
        ASSERT_OK(call_case(call.get(), CountingContext(threads, &most_tasks).get(), {}, outputs));
        ASSERT_EQ(digest_case(call.get()), serial) << threads << " threads changed the bits";
      }
      EXPECT_TRUE(!simple || most_tasks > 1) << "the call ran on one thread";
    }
  }
}

// There are more callers than the context keeps slabs for, and their needs differ and grow.
TEST(RowScratch, IsNeverSharedBetweenCallers) {
  const Context context = MakeContext([](auto &options) { options.threads = 1; });
  const char *const names[] = {"softmax", "layer_norm_grad", "cross_entropy"};
  std::vector<std::thread> callers(24);
  for (size_t caller = 0; caller < callers.size(); caller++) {
    callers[caller] = std::thread([&, caller] {
      for (int64_t length : {5, 70, 600}) {
        const Case call = MakeRowCase(Op(names[caller % 3]), OPMINT_FLOAT16, {{9, length}, 2},
                                      caller + length, false);
        ASSERT_NO_FATAL_FAILURE(Check(call, context, SEPARATE));
        const uint64_t first = digest_case(call.get());
        for (int repeat = 0; repeat < 50; repeat++) {
          ASSERT_OK(call_case(call.get(), context.get(), {}, SEPARATE));
          ASSERT_EQ(digest_case(call.get()), first);
        }
      }
    });
  }
  for (std::thread &caller : callers) caller.join();
}

TEST(RowScratch, IsTakenBeforeAnyOutputIsWrittenAndThenKept) {
  Mock host = MakeMock();
  Context context = MakeContext([&](auto &options) { use_mock_allocator(host.get(), &options); });
  for (int64_t length : {3, 50000}) {  // the second needs a larger slab
    std::vector<float> values(2 * length, 5);
    float means[] = {7, 7};
    opmint_tensor x = View(values.data(), OPMINT_FLOAT32, {2, length});
    opmint_tensor mean = View(means, OPMINT_FLOAT32, {2});
    auto normalize = [&] {
      if (length == 3)
        return opmint_layer_norm(context.get(), &x, nullptr, nullptr, 1, -1, &x, &mean, nullptr);
      return opmint_softmax(context.get(), &x, -1, &x);
    };
    host->failing_step = host->steps + 1;
    EXPECT_FAILS(normalize(), OPMINT_OUT_OF_MEMORY, "cannot allocate");
    EXPECT_THAT(values, testing::Each(5));
    EXPECT_THAT(means, testing::Each(7));
    ASSERT_OK(normalize());
    EXPECT_THAT(values, testing::Each(testing::FloatEq(length == 3 ? 0 : 1 / 50000.0F)));
    const int64_t steps = host->steps;
    ASSERT_OK(normalize());
    EXPECT_EQ(host->steps, steps);
  }
  context.reset();
  EXPECT_EQ(host->live_allocations, 0);
}

// The bound that docs/numerics.md states, on terms that all round the same way.
TEST(RowSums, ErrorStaysSmallAlongAnyAxis) {
  const std::vector<float> tenths(1 << 22, 0.1F);
  for (const Context &context : EveryIsa(2)) {
    for (int64_t rows : {1, 2, 64, 4096}) {
      for (int64_t axis : {0, 1}) {
        const int64_t length = static_cast<int64_t>(tenths.size()) / rows;
        const opmint_tensor x =
            View(tenths.data(), OPMINT_FLOAT32, axis ? Shape{rows, length} : Shape{length, rows});
        OwnedTensor out(context);
        ASSERT_OK(opmint_mean(context.get(), &x, Ints({axis}), false, &out));
        for (float mean : out.Read<float>()) {
          ASSERT_NEAR(mean, 0.1F, 8 * 0x1p-23 * 0.1) << rows << " rows along axis " << axis;
        }
      }
    }
  }
}

TEST(RowSums, SoDoesThatOfAGradientThatTheRowsShare) {
  const std::vector<float> tenths(1 << 22, 0.1F);
  for (const Context &context : EveryIsa(2)) {
    for (int64_t length : {2, 64, 4096}) {
      const int64_t rows = static_cast<int64_t>(tenths.size()) / length;
      const opmint_tensor x = View(tenths.data(), OPMINT_FLOAT32, {rows, length});
      const opmint_tensor bias = View(tenths.data(), OPMINT_FLOAT32, {length});
      OwnedTensor bias_grad(context);
      ASSERT_OK(opmint_layer_norm_grad(context.get(), &x, nullptr, &bias, &x, nullptr, nullptr, 1,
                                       -1, nullptr, nullptr, &bias_grad));
      const double exact = double{0.1F} * static_cast<double>(rows);
      for (float total : bias_grad.Read<float>()) {
        ASSERT_NEAR(total, exact, 8 * 0x1p-23 * exact) << rows << " rows";
      }
    }
  }
}

}  // namespace
