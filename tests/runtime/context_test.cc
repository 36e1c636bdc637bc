// What the host can supply or set: allocator, parallel-for, environment.
#include "support/support.h"

namespace {

TEST(HostHooks, NoOpAllocatesWhenGivenItsOutputs) {
  static int tasks;
  Mock host = MakeMock();
  Context context = MakeContext([&](auto &options) {
    use_mock_allocator(host.get(), &options);
    options.threads = 5;
    options.parallel_for = [](void *, int32_t count, opmint_task task, void *state) {
      tasks += count;
      for (int32_t i = count - 1; i >= 0; i--) task(state, i);
    };
  });
  host->steps = 0;
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    opmint_dtype dtype = DtypesIn(opmint_op_dtypes(nullptr, op, {})).back();
    Case call = MakeCase(op, dtype, dtype, {90, 400}, i, false, false);
    ASSERT_TRUE(call);
    uint64_t digest = 0;
    ASSERT_STREQ(run_case(call.get(), context.get(), {}, &digest), "");
    // Its scratch memory may have had to grow.
    if (opmint_describe_op(op)->row_axis || case_sample_count(op)) {
      host->steps = 0;
      ASSERT_STREQ(run_case(call.get(), context.get(), {}, &digest), "");
    }
    ASSERT_EQ(host->steps, 0) << opmint_describe_op(op)->name;
  }
  EXPECT_GT(tasks, 0);
}

TEST(HostHooks, AFailedAllocationIsNamedAndLeavesTheOutputsClear) {
  Mock host = MakeMock();
  Context context = MakeContext([&](auto &options) { use_mock_allocator(host.get(), &options); });
  const float one = 1;
  opmint_tensor x = View(&one, OPMINT_FLOAT32, {});
  opmint_tensor mask = View(&one, OPMINT_BOOL, {});
  opmint_tensor first{};
  opmint_tensor second{};
  host->failing_step = host->steps + 2;
  EXPECT_FAILS(opmint_where_grad(context.get(), &mask, &x, &x, &x, &first, &second),
               OPMINT_OUT_OF_MEMORY, "where_grad: cannot allocate 4 bytes");
  EXPECT_EQ(first.data, nullptr);
  context.reset();
  EXPECT_EQ(host->live_allocations, 0);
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
