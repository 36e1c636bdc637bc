// Each allocation and each backend call fails in turn, for every op and route. The call must give
// that failure's status, keep nothing, and leave the context working.
#include "support/support.h"

namespace {

struct Route {
  const char *name;
  const char *device;
  opmint_route expected_route;
  bool declines;
};

const Route kRoutes[] = {
    {"cpu", "cpu", OPMINT_ROUTE_NATIVE, false},
    {"cpu_composite", "cpu", OPMINT_ROUTE_COMPOSITE, false},
    {"native", "mock:all", OPMINT_ROUTE_NATIVE, false},
    {"composite", "mock:all", OPMINT_ROUTE_COMPOSITE, false},
    {"fallback", "mock:none", OPMINT_ROUTE_FALLBACK, false},
    {"declined", "mock:all", OPMINT_ROUTE_NATIVE, true},
};

Context MockContext(const Mock &mock_env, bool force_composite) {
  Context context = MakeContext([&](auto &options) {
    use_mock_allocator(mock_env.get(), &options);
    options.force_composite = force_composite;
  });
  Attach(mock_env, context);
  return context;
}

// Fails each step of `action` in turn, and after each failure has it succeed. Counts the steps.
void FailEachStep(mock *mock_env, const opmint_context *context,
                  const std::function<opmint_status()> &action,
                  const std::function<void()> &check_result, int64_t *steps) {
  const int64_t allocations = unpooled_allocations(mock_env, context);
  const int64_t buffers = mock_env->live_buffers;
  for (int64_t step = 1;; step++, ++*steps) {
    mock_env->failure = OPMINT_OK;
    mock_env->failing_step = mock_env->steps + step;
    const opmint_status status = action();
    mock_env->failing_step = 0;
    ASSERT_EQ(status, mock_env->failure) << "step " << step << ": " << opmint_last_error();
    if (status == OPMINT_OK) return check_result();
    ASSERT_THAT(opmint_last_error(), testing::AnyOf(HasSubstr("injected"), HasSubstr("allocate")));
    ASSERT_EQ(unpooled_allocations(mock_env, context), allocations) << "step " << step;
    ASSERT_EQ(mock_env->live_buffers, buffers) << "step " << step;
    ASSERT_OK(action());
    ASSERT_NO_FATAL_FAILURE(check_result()) << "after step " << step;
  }
}

// The widest dtype, and float16, which a composite converts.
std::vector<opmint_dtype> SomeDtypes(const opmint_op *op) {
  const opmint_dtype_set all = opmint_op_dtypes(nullptr, op, {});
  return DtypesIn(all & (opmint_dtype_set{1} << DtypesIn(all).back() | 1U << OPMINT_FLOAT16));
}

void TestRoute(const opmint_op *op, const Route &route, uint64_t seed) {
  Mock mock_env = MakeMock();
  mock_env->declines = route.declines;
  Context context = MockContext(mock_env, route.expected_route == OPMINT_ROUTE_COMPOSITE);
  const opmint_device device = Device(context.get(), route.device);
  int64_t steps = 0;
  for (opmint_dtype dtype : SomeDtypes(op)) {
    if (opmint_explain(context.get(), op, dtype, device, nullptr, 0) != route.expected_route)
      continue;
    for (output_storage outputs : {SEPARATE, ALLOCATED, IN_PLACE, OVERLAPPING}) {
      SCOPED_TRACE("seed " + std::to_string(++seed) + ", storage " + std::to_string(outputs));
      const Shape shape = outputs == SEPARATE && dtype == OPMINT_FLOAT16 ? Shape{} : Shape{2, 3};
      Case call = MakeCase(op, dtype, OPMINT_INT32, shape, seed, outputs == ALLOCATED, false);
      ASSERT_NO_FATAL_FAILURE(FailEachStep(
          mock_env.get(), context.get(),
          [&] { return call_case(call.get(), context.get(), device, outputs); },
          [&] { ASSERT_STREQ(check_case(call.get()), ""); }, &steps));
    }
  }
  EXPECT_GT(steps, 0);
  // A lock that a failure left held would stop only another thread.
  std::thread([&] { ASSERT_OK(opmint_synchronize(context.get(), device)); }).join();
  context.reset();
  EXPECT_EQ(mock_env->live_allocations + mock_env->live_buffers + mock_env->open_devices, 0);
}

const bool kRegistered = [] {
  Mock mock_env = MakeMock();
  Context composite_context = MockContext(mock_env, true);
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    const bool has_composite = opmint_explain(composite_context.get(), op, SomeDtypes(op).back(),
                                              {}, nullptr, 0) == OPMINT_ROUTE_COMPOSITE;
    for (const Route &route : kRoutes) {
      if (route.expected_route == OPMINT_ROUTE_COMPOSITE && !has_composite) continue;
      AddTest(std::string("Faults_") + opmint_describe_op(op)->name, route.name,
              [=] { TestRoute(op, route, 100 * i + 10 * route.expected_route); });
    }
  }
  return true;
}();

TEST(Faults, InSettingUpAContext) {
  Mock mock_env = MakeMock();
  opmint_context_options options{};
  options.struct_size = sizeof options;
  use_mock_allocator(mock_env.get(), &options);
  const opmint_backend backend = describe_mock(mock_env.get());
  auto set_up = [&] {
    opmint_context *context = nullptr;
    opmint_status status = opmint_context_create(&options, &context);
    if (!status) status = opmint_attach_backend(context, &backend);
    if (!status) status = opmint_synchronize(context, Device(context, "mock:all"));
    opmint_context_destroy(context);
    return status;
  };
  int64_t steps = 0;
  FailEachStep(
      mock_env.get(), nullptr, set_up, [&] { ASSERT_EQ(mock_env->open_devices, 0); }, &steps);
  EXPECT_EQ(steps, 5);  // three allocations, `open` and `synchronize`
}

TEST(Faults, InCopiesBetweenAnyTwoPlaces) {
  Mock mock_env = MakeMock();
  Context context = MockContext(mock_env, false);
  const float values[] = {1, 2, 3, 4, 5, 6};
  const opmint_tensor host = View(values, OPMINT_FLOAT32, {6});
  const char *const devices[] = {"cpu", "mock:all", "mock:all:1", "mock:none"};
  int64_t steps = 0;
  for (const char *source : devices) {
    for (const char *target : devices) {
      for (int64_t stride : {1, 2}) {
        SCOPED_TRACE(std::string(source) + " to " + target);
        OwnedTensor x(context, host, Device(context.get(), source));
        OwnedTensor y(context, host, Device(context.get(), target));
        opmint_tensor from = x;
        opmint_tensor to = y;
        from.shape[0] = to.shape[0] = 3;
        from.byte_offset = sizeof(float);
        from.strides[0] = to.strides[0] = stride;
        const auto expected = stride == 1 ? std::vector<float>{2, 3, 4, 4, 5, 6}
                                          : std::vector<float>{2, 2, 4, 4, 6, 6};
        ASSERT_NO_FATAL_FAILURE(FailEachStep(
            mock_env.get(), context.get(),
            [&] { return opmint_tensor_copy(context.get(), &from, &to); },
            [&] { ASSERT_EQ(y.Read<float>(), expected); }, &steps));
      }
    }
  }
  EXPECT_GT(steps, 32);
}

}  // namespace
