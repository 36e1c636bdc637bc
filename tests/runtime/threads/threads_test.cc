// Many threads that call through one context at once, and forked children. scripts/sanitize.sh runs
// these under ThreadSanitizer.
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <future>

#include "support/support.h"

extern "C" {
#include "runtime/base/threads.h"
}

namespace {

constexpr int kCallers = 8;

void RunConcurrently(const std::function<void(int)> &body) {
  std::vector<std::thread> callers;
  callers.reserve(kCallers);
  for (int caller = 0; caller < kCallers; caller++) callers.emplace_back(body, caller);
  for (std::thread &caller : callers) caller.join();
}

void UseHostThreads(opmint_context_options &options) {
  options.threads = 3;
  options.parallel_for = SpawnTasks;
}

bool SumsOnes(const Context &context) {
  const std::vector<float> ones(1 << 20, 1);
  float total = 0;
  opmint_tensor x = View(ones.data(), OPMINT_FLOAT32, {1 << 20});
  opmint_tensor out = View(&total, OPMINT_FLOAT32, {});
  return opmint_sum(context.get(), &x, {}, OPMINT_DTYPE_NONE, false, &out) == OPMINT_OK &&
         total == 1 << 20;
}

void RunCase(const opmint_op *op, opmint_dtype dtype, const Shape &shape, uint64_t seed,
             const Context &context, opmint_device device) {
  Case call = MakeCase(op, dtype, dtype, shape, seed, false, false);
  ASSERT_OK(call_case(call.get(), context.get(), device, static_cast<output_storage>(seed % 4)));
  ASSERT_STREQ(check_case(call.get()), "") << opmint_describe_op(op)->name << " seed " << seed;
}

TEST(Callers, EachSplitItsWorkOverTheHostsThreads) {
  std::atomic<int> splits = 0;
  Context context = MakeContext([&](auto &options) {
    options.threads = 3;
    options.user = &splits;
    options.parallel_for = [](void *user, int32_t count, opmint_task task, void *state) {
      static_cast<std::atomic<int> *>(user)->fetch_add(1, std::memory_order_relaxed);
      SpawnTasks(nullptr, count, task, state);
    };
  });
  RunConcurrently([&](int caller) {
    const int64_t count = 3 * OPMINT_WORK_PER_THREAD / sizeof(double);
    const int64_t width = caller % 2 ? 3 : 300;
    for (const char *name : {"where", "sum", "all", "expand", "multiply_grad"})
      RunCase(Op(name), OPMINT_FLOAT64, {count / width + 1, width}, caller, context, {});
    EXPECT_TRUE(SumsOnes(context));
  });
  EXPECT_GE(splits, 4 * kCallers);
}

// The device opens, and each fallback is first logged, while the other threads are calling.
TEST(Callers, ShareADeviceOnEveryRoute) {
  for (const char *name : {"mock:all", "mock:none"}) {
    for (bool composite : {false, true}) {
      std::atomic<int> lines = 0;
      Mock device = MakeMock();
      Context context = MakeContext([&](auto &options) {
        UseHostThreads(options);
        options.force_composite = composite;
        options.user = &lines;
        options.log = [](void *user, const char *) { ++*static_cast<std::atomic<int> *>(user); };
      });
      Attach(device, context);
      const opmint_device where = Device(context.get(), name);
      RunConcurrently([&](int caller) {
        for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
          opmint_dtype dtype = DtypesIn(opmint_op_dtypes(nullptr, op, {})).back();
          RunCase(op, dtype, {2, 5}, kCallers * i + caller, context, where);
        }
      });
      const opmint_op_counts counts = Counts(context, Op("tanh_grad"));
      EXPECT_EQ(counts.native + counts.composite + counts.fallback, kCallers);
      EXPECT_EQ(lines > 0, counts.fallback > 0);
      EXPECT_EQ(device->open_devices, 1);
      EXPECT_EQ(device->live_buffers, 0);
    }
  }
}

// An upload to a view with gaps reads the bytes between its elements, and writes them back.
TEST(Callers, UploadToInterleavedViewsWithoutUndoingEachOther) {
  Mock device = MakeMock();
  Context context = MakeContext(UseHostThreads);
  Attach(device, context);
  const int64_t rows = OPMINT_WORK_PER_THREAD / sizeof(int32_t);
  const std::vector<int32_t> zeros(rows * kCallers);
  OwnedTensor table(context, View(zeros.data(), OPMINT_INT32, {rows * kCallers}),
                    Device(context.get(), "mock:none"));
  for (int32_t round = 1; round <= 4; round++) {
    RunConcurrently([&](int caller) {
      const std::vector<int32_t> values(rows, round);
      const opmint_tensor host = View(values.data(), OPMINT_INT32, {rows});
      opmint_tensor column = table;
      column.byte_offset = caller * static_cast<int64_t>(sizeof(int32_t));
      column.shape[0] = rows;
      column.strides[0] = kCallers;
      ASSERT_OK(opmint_tensor_copy(context.get(), &host, &column));
    });
    ASSERT_TRUE(table.Read<int32_t>() == std::vector<int32_t>(zeros.size(), round));
  }
}

TEST(Callers, CreateContextsAndShareATrace) {
  const std::string path = testing::TempDir() + "opmint_trace_" + std::to_string(getpid());
  RunConcurrently([&](int) {
    EXPECT_TRUE(SumsOnes(MakeContext([&](auto &options) {
      UseHostThreads(options);
      options.trace = path.c_str();
    })));
  });
  FILE *trace = fopen(path.c_str(), "r");
  ASSERT_TRUE(trace);
  char line[32] = "";
  EXPECT_THAT(fgets(line, sizeof line, trace), testing::StartsWith("{\"count\":8 "));
  fclose(trace);
  unlink(path.c_str());
}

TEST(Callers, ShareTheDefaultThreadsAndKeepTheirOwnMessages) {
  Context context = MakeContext();
  EXPECT_REFUSED(opmint_assign(context.get(), nullptr, nullptr), "assign");
  RunConcurrently([&](int) {
    EXPECT_TRUE(SumsOnes(context));
    EXPECT_REFUSED(opmint_equal(context.get(), nullptr, nullptr, nullptr), "equal");
  });
  EXPECT_THAT(opmint_last_error(), HasSubstr("assign"));
}

TEST(AForkedChild, CompletesItsCallsInOldAndNewContexts) {
  auto two_threads = [](auto &options) { options.threads = 2; };
  Context context = MakeContext(two_threads);
  ASSERT_TRUE(SumsOnes(context));
  pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(SumsOnes(context) && SumsOnes(MakeContext(two_threads)) ? 0 : 1);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
  EXPECT_TRUE(SumsOnes(context));
}

TEST(Devices, AreOpenedOneAtATimeInAllContexts) {
  static std::atomic<int> inside;
  static std::atomic<bool> met;
  static decltype(opmint_backend::open) open_mock;
  open_mock = describe_mock(MakeMock().get()).open;
  RunConcurrently([](int) {
    Mock mock_device = MakeMock();
    opmint_backend backend = describe_mock(mock_device.get());
    backend.open = [](void *state, int32_t ordinal, void **device, opmint_device_info *info,
                      opmint_backend_error *error) {
      if (++inside > 1) met = true;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      inside--;
      return open_mock(state, ordinal, device, info, error);
    };
    Context context = MakeContext();
    ASSERT_OK(opmint_attach_backend(context.get(), &backend));
    ASSERT_OK(opmint_open_device(context.get(), Device(context.get(), "mock:all"), nullptr));
  });
  EXPECT_FALSE(met);
}

TEST(AForkedChild, DropsDeviceTensorsThoughAThreadWasInADeviceCall) {
  static std::promise<void> entered;
  static std::promise<void> forked;
  entered = {};
  forked = {};
  Mock mock_device = MakeMock();
  opmint_backend backend = describe_mock(mock_device.get());
  backend.synchronize = [](void *, opmint_backend_error *) {
    entered.set_value();
    forked.get_future().wait();
    return OPMINT_OK;
  };
  Context context = MakeContext();
  ASSERT_OK(opmint_attach_backend(context.get(), &backend));
  const opmint_device device = Device(context.get(), "mock:all");
  const float value = 1;
  auto x = std::make_unique<OwnedTensor>(context, View(&value, OPMINT_FLOAT32, {1}), device);
  std::thread caller([&] { opmint_synchronize(context.get(), device); });
  entered.get_future().wait();
  const pid_t child = fork();
  if (child == 0) {
    alarm(20);
    x.reset();
    const bool refused = opmint_synchronize(context.get(), device) == OPMINT_DEVICE_ERROR &&
                         strstr(opmint_last_error(), "forked");
    context.reset();
    _exit(refused && mock_device->live_buffers == 1 && mock_device->open_devices == 1 ? 0 : 1);
  }
  forked.set_value();
  caller.join();
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
  EXPECT_THAT(x->Read<float>(), ElementsAre(1));
}

TEST(AForkedChild, UsesABackendThatItsParentOnlyAttached) {
  Mock mock_device = MakeMock();
  Context context = MakeContext();
  Attach(mock_device, context);
  const pid_t child = fork();
  if (child == 0) _exit(opmint_synchronize(context.get(), Device(context.get(), "mock:all")));
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

}  // namespace
