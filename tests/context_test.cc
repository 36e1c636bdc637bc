// What the host can supply or set: allocator, parallel-for, environment.
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "support.h"

namespace {

struct Host {
  int allocations = 0;
  int live = 0;
  int budget = 1000;
  int tasks = 0;

  Context Create() {
    return MakeContext([this](auto &options) {
      options.user = this;
      options.threads = 5;
      options.allocate = [](void *user, size_t bytes, size_t alignment) -> void * {
        auto *host = static_cast<Host *>(user);
        if (host->budget-- <= 0) return nullptr;
        host->allocations++;
        host->live++;
        return aligned_alloc(alignment, (bytes + alignment - 1) / alignment * alignment);
      };
      options.release = [](void *user, void *memory) {
        static_cast<Host *>(user)->live--;
        free(memory);
      };
      options.parallel_for = [](void *user, int32_t count, opmint_task task, void *state) {
        static_cast<Host *>(user)->tasks += count;
        for (int32_t i = count - 1; i >= 0; i--) task(state, i);
      };
    });
  }
};

TEST(HostHooks, NoOpAllocatesWhenGivenItsOutputs) {
  Host host;
  Context context = host.Create();
  host.allocations = 0;
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    opmint_dtype dtype = Members(opmint_op_dtypes(nullptr, op, {})).back();
    Case call = MakeCase(op, dtype, dtype, {90, 400}, i, false, false);
    ASSERT_TRUE(call);
    uint64_t digest = 0;
    ASSERT_STREQ(run_case(call.get(), context.get(), {}, &digest), "");
    ASSERT_EQ(host.allocations, 0) << opmint_describe_op(op)->name;
  }
  EXPECT_GT(host.tasks, 0);
}

TEST(HostHooks, AFailedAllocationLeaksNothing) {
  Host host;
  Context context = host.Create();
  const float one = 1;
  opmint_tensor x = View(&one, OPMINT_FLOAT32, {});
  opmint_tensor mask = View(&one, OPMINT_BOOL, {});
  opmint_tensor first{};
  opmint_tensor second{};
  host.budget = 1;
  EXPECT_FAILS(opmint_where_grad(context.get(), &mask, &x, &x, &x, &first, &second),
               OPMINT_OUT_OF_MEMORY, "where_grad: cannot allocate 4 bytes");
  EXPECT_EQ(first.data, nullptr);
  context.reset();
  EXPECT_EQ(host.live, 0);
}

bool SumsOnes(const Context &context) {
  const std::vector<float> ones(1 << 20, 1);
  float total = 0;
  opmint_tensor x = View(ones.data(), OPMINT_FLOAT32, {1 << 20});
  opmint_tensor out = View(&total, OPMINT_FLOAT32, {});
  return opmint_sum(context.get(), &x, {}, OPMINT_DTYPE_NONE, false, &out) == OPMINT_OK &&
         total == 1 << 20;
}

TEST(Threads, AForkedChildCompletesItsCalls) {
  Context context = MakeContext([](auto &options) { options.threads = 2; });
  ASSERT_TRUE(SumsOnes(context));
  pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(SumsOnes(context) ? 0 : 1);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

TEST(Threads, ShareAContextAndKeepTheirOwnMessages) {
  Context context = MakeContext();
  EXPECT_REFUSED(opmint_assign(context.get(), nullptr, nullptr), "assign");
  std::vector<std::thread> threads(4);
  for (std::thread &thread : threads) {
    thread = std::thread([&] {
      EXPECT_TRUE(SumsOnes(context));
      EXPECT_REFUSED(opmint_equal(context.get(), nullptr, nullptr, nullptr), "equal");
    });
  }
  for (std::thread &thread : threads) thread.join();
  EXPECT_THAT(opmint_last_error(), HasSubstr("assign"));
}

TEST(Options, BadOnesAreRefused) {
  opmint_context *context = nullptr;
  opmint_context_options options{};
  EXPECT_REFUSED(opmint_context_create(&options, &context), "struct_size");
  options.struct_size = sizeof options;
  options.isa = "avx9";
  EXPECT_REFUSED(opmint_context_create(&options, &context), "'avx9'");
  options.isa = nullptr;
  options.threads = -1;
  EXPECT_REFUSED(opmint_context_create(&options, &context), "threads is -1");
  EXPECT_EQ(context, nullptr);
}

}  // namespace
