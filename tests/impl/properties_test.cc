// Seeded properties of every op, with each tensor against a guard page: the right result for any
// rank, strides, alignment and overlap, and the same bits on any number of threads.
// OPMINT_TEST_SEED=N generates other cases.
#include "harness/random.h"
#include "support/support.h"

extern "C" {
#include "runtime/base/threads.h"
}

namespace {

int64_t RandomBetween(uint64_t *seed, int64_t min, int64_t max) {
  return min + static_cast<int64_t>(random_below(seed, max - min + 1));
}

// Narrow, next to a vector's width, or anything up to `max`.
int64_t RandomSize(uint64_t *seed, int64_t max) {
  const int64_t sizes[] = {RandomBetween(seed, 1, 4), RandomBetween(seed, 2, 17),
                           (int64_t{8} << random_below(seed, 5)) + RandomBetween(seed, -1, 1),
                           int64_t{8} << random_below(seed, 8), RandomBetween(seed, 1, max)};
  return std::min(sizes[random_below(seed, 5)], max);
}

// A shape of `count` elements, or up to twice that. One dimension takes what the others leave.
Shape RandomShape(uint64_t *seed, int64_t count) {
  const int64_t ranks[] = {1, 2, 2, 2, 3, 3, 4, RandomBetween(seed, 5, OPMINT_MAX_RANK)};
  Shape shape(ranks[random_below(seed, 8)]);
  for (size_t d = shape.size() - 1; d > 0; d--) {
    shape[d] = RandomSize(seed, shape.size() > 4 ? std::min<int64_t>(count, 3) : count);
    count = (count + shape[d] - 1) / shape[d];
  }
  shape[0] = count;
  std::swap(shape[0], shape[random_below(seed, shape.size())]);
  return shape;
}

// Generates the cases of one test, and names the latest in any failure.
class CaseGenerator {
 public:
  CaseGenerator(const opmint_op *op, opmint_dtype dtype) : op_(op), dtype_(dtype) {
    const char *chosen = getenv("OPMINT_TEST_SEED");
    seed = dtype + 64 * strtoull(chosen ? chosen : "0", nullptr, 10);
    for (const char *name = opmint_describe_op(op)->name; *name; name++) seed = seed * 131 + *name;
  }

  test_case *Next(const Shape &shape, bool simple = false) {
    static const auto others = DtypesIn(opmint_op_dtypes(nullptr, Op("cast"), {}));
    return Next(shape, simple,
                random_below(&seed, 2) ? dtype_ : others[random_below(&seed, others.size())]);
  }

  test_case *Next(const Shape &shape, bool simple, opmint_dtype other) {
    uint64_t case_seed = random_below(&seed, UINT64_MAX);
    trace_.reset();
    trace_ = std::make_unique<testing::ScopedTrace>(__FILE__, __LINE__,
                                                    opmint_describe_dtype(dtype_)->name +
                                                        (" " + testing::PrintToString(shape)) +
                                                        " seed " + std::to_string(case_seed));
    call_ = MakeCase(op_, dtype_, other, shape, case_seed, simple, false, -1, true);
    return call_.get();
  }

  uint64_t seed;

 private:
  const opmint_op *op_;
  opmint_dtype dtype_;
  Case call_{nullptr, destroy_case};
  std::unique_ptr<testing::ScopedTrace> trace_;
};

void Check(test_case *call, const Context &context, output_storage outputs) {
  ASSERT_OK(call_case(call, context.get(), {}, outputs));
  ASSERT_STREQ(check_case(call), "")
      << opmint_context_isa(context.get()) << ", output storage " << outputs;
}

void TestLayouts(const opmint_op *op, opmint_dtype dtype) {
  static const std::vector<Context> contexts = EveryIsa();
  CaseGenerator cases(op, dtype);
  for (int iteration = 0; iteration < (opmint_describe_op(op)->formula ? 16 : 48); iteration++) {
    Shape shape =
        RandomShape(&cases.seed, RandomBetween(&cases.seed, 1, iteration % 8 ? 200 : 5000));
    if (iteration == 1) shape.clear();
    if (iteration == 2) shape[random_below(&cases.seed, shape.size())] = 0;
    test_case *call = cases.Next(shape, iteration % 8 == 7);
    ASSERT_TRUE(call);
    for (const Context &context : contexts) ASSERT_NO_FATAL_FAILURE(Check(call, context, SEPARATE));
    for (output_storage outputs : {IN_PLACE, iteration % 4 ? OVERLAPPING : ALLOCATED})
      ASSERT_NO_FATAL_FAILURE(Check(call, contexts.back(), outputs));
  }
}

// A context whose parallel-for notes the most tasks that it was given.
struct CountingPool {
  CountingPool(int32_t threads, const char *isa) {
    context = MakeContext([&](auto &options) {
      options.threads = threads;
      options.isa = isa;
      options.user = &max_tasks;
      options.parallel_for = [](void *user, int32_t count, opmint_task task, void *state) {
        auto *peak = static_cast<int32_t *>(user);
        *peak = std::max(*peak, count);
        SpawnTasks(nullptr, count, task, state);
      };
    });
  }
  int32_t max_tasks = 1;
  Context context;
};

void CheckThreads(test_case *call, const char *isa, output_storage outputs, int32_t *max_tasks) {
  ASSERT_NO_FATAL_FAILURE(Check(call, CountingPool(1, isa).context, outputs));
  const uint64_t serial = digest_case(call);
  for (int32_t threads : {2, 3, 8}) {
    CountingPool pool(threads, isa);
    ASSERT_OK(call_case(call, pool.context.get(), {}, outputs));
    ASSERT_EQ(digest_case(call), serial) << threads << " threads changed the bits on " << isa;
    ASSERT_LE(pool.max_tasks, threads);
    *max_tasks = std::max(*max_tasks, pool.max_tasks);
  }
}

// Each case is work for eight threads. More are run until one has been split among over three.
void TestThreads(const opmint_op *op, const std::vector<opmint_dtype> &dtypes, int iterations) {
  // A sample has the size that it has, so each such op tests its own splitting.
  const bool is_sampled = case_sample_count(op);
  int32_t max_tasks = 1;
  for (opmint_dtype dtype : dtypes) {
    CaseGenerator cases(op, dtype);
    int64_t bytes = is_sampled ? 1 : case_bytes_per_element(cases.Next({1}, true, dtype));
    // The library counts a formula's arithmetic as work too.
    int64_t count = 9 * OPMINT_WORK_PER_THREAD / (bytes + 8 * opmint_describe_op(op)->approximate);
    for (int iteration = 0;
         iteration < iterations || (max_tasks < 4 && iteration < (is_sampled ? 2 : 20));
         iteration++) {
      test_case *call = cases.Next(RandomShape(&cases.seed, count), false, dtype);
      const char *isa = random_below(&cases.seed, 4)
                            ? (random_below(&cases.seed, 2) ? "avx2" : "avx512")
                            : "baseline";
      auto outputs = random_below(&cases.seed, 4)   ? SEPARATE
                     : random_below(&cases.seed, 2) ? IN_PLACE
                                                    : OVERLAPPING;
      ASSERT_NO_FATAL_FAILURE(CheckThreads(call, isa, outputs, &max_tasks));
    }
  }
  EXPECT_TRUE(is_sampled || max_tasks > 3) << max_tasks << " tasks";
}

// Each kind of inner loop and each element size, at the size where stores bypass the cache.
TEST(Streaming, LargeOutputsHaveTheBitsOfSmallOnes) {
  const std::pair<const char *, opmint_dtype> kernels[] = {
      {"add", OPMINT_FLOAT32},      {"multiply", OPMINT_BFLOAT16}, {"relu", OPMINT_FLOAT64},
      {"where", OPMINT_FLOAT16},    {"where", OPMINT_INT32},       {"less_than", OPMINT_INT8},
      {"expand", OPMINT_BOOL},      {"expand", OPMINT_INT64},      {"full", OPMINT_COMPLEX128},
      {"cast", OPMINT_FLOAT16},     {"tanh_grad", OPMINT_FLOAT32}, {"assign", OPMINT_INT16},
      {"where_grad", OPMINT_INT64},
  };
  for (const auto &[name, dtype] : kernels) {
    SCOPED_TRACE(name);
    CaseGenerator cases(Op(name), dtype);
    CountingPool pool(static_cast<int32_t>(RandomBetween(&cases.seed, 1, 3)), nullptr);
    for (bool simple : {true, false}) {
      if (!simple && opmint_describe_op(Op(name))->forward) continue;  // it would sum
      const Shape shape = {RandomBetween(&cases.seed, 2, 99), RandomSize(&cases.seed, 999)};
      test_case *call = cases.Next(shape, simple, OPMINT_FLOAT32);
      ASSERT_NO_FATAL_FAILURE(Check(call, pool.context, SEPARATE));
      ASSERT_STREQ(run_stacked(call, pool.context.get()), "");
    }
  }
}

const bool kRegistered = [] {
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    const std::string name = opmint_describe_op(op)->name;
    const std::vector<opmint_dtype> dtypes = DtypesIn(opmint_op_dtypes(nullptr, op, {}));
    std::vector<opmint_dtype> wide;  // which reach the threads with fewer elements
    for (opmint_dtype dtype : dtypes) {
      const opmint_dtype_info *type = opmint_describe_dtype(dtype);
      AddTest("Layouts_" + name, type->name, [=] { TestLayouts(op, dtype); });
      if (type->size >= 4) wide.push_back(dtype);
    }
    if (wide.empty()) wide = dtypes;
    AddTest("AnyThreads", name, [=] { TestThreads(op, {wide[i % wide.size()]}, 1); });
  }
  // The ops whose drivers have the most plans to choose from.
  const std::tuple<const char *, std::vector<opmint_dtype>, int> multi_plan_ops[] = {
      {"sum", {OPMINT_FLOAT32, OPMINT_FLOAT64, OPMINT_BFLOAT16}, 8},
      {"sum", {OPMINT_BOOL}, 3},
      {"all", {OPMINT_BOOL, OPMINT_FLOAT32}, 5},
      {"any", {OPMINT_BOOL, OPMINT_FLOAT16}, 3},
      {"expand", {OPMINT_INT16, OPMINT_FLOAT32}, 5},
      {"where", {OPMINT_FLOAT16, OPMINT_FLOAT32}, 8},
      {"less_than", {OPMINT_BFLOAT16, OPMINT_INT64}, 6},
      {"multiply_grad", {OPMINT_FLOAT32}, 12},
  };
  for (const auto &entry : multi_plan_ops) {
    const auto &[name, dtypes, iterations] = entry;
    AddTest("AnyPlan", name + std::string("_") + opmint_describe_dtype(dtypes[0])->name,
            [=] { TestThreads(Op(std::get<0>(entry)), std::get<1>(entry), std::get<2>(entry)); });
  }
  return true;
}();

}  // namespace
