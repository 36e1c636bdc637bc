// The backend interface, through the mock.
#include "support/support.h"

namespace {

using Log = std::vector<std::string>;

class Backend : public testing::Test {
 protected:
  void Start(const char *name, opmint_fallback_policy policy = OPMINT_FALLBACK_ALLOW) {
    context = MakeContext([&](auto &options) {
      options.user = &log;
      options.log = [](void *user, const char *line) {
        static_cast<Log *>(user)->emplace_back(line);
      };
      options.fallback = policy;
    });
    Attach(mock_device, context);
    device = Device(context.get(), name);
  }
  void TearDown() override { EXPECT_EQ(mock_device->live_buffers, 0); }

  Log log;
  Mock mock_device = MakeMock();
  Context context;
  opmint_device device{};
  const float values[4] = {1, 2, 3, 4};
  const opmint_tensor host = View(values, OPMINT_FLOAT32, {4});
};

TEST_F(Backend, EveryOpAndDtypeFallsBackWithAnyStrides) {
  Start("mock:none");
  uint64_t seed = 0;
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    for (opmint_dtype dtype : DtypesIn(opmint_op_dtypes(nullptr, op, {}))) {
      for (const Shape &shape : {Shape{}, Shape{3, 0}, Shape{4, 5}, Shape{2, 3, 4}}) {
        Case call = MakeCase(op, dtype, OPMINT_INT32, shape, ++seed, false, false);
        ASSERT_TRUE(call);
        uint64_t digest = 0;
        ASSERT_STREQ(run_case(call.get(), context.get(), device, &digest), "")
            << opmint_describe_op(op)->name << " seed " << seed;
      }
    }
    EXPECT_EQ(Counts(context, op).native, 0U);
    EXPECT_GT(Counts(context, op).fallback, 0U);
  }
}

TEST_F(Backend, AFallbackIsCountedWithItsBytesAndLoggedOnce) {
  Start("mock:none");
  OwnedTensor x(context, host, device);
  for (int iteration = 0; iteration < 3; iteration++) {
    OwnedTensor out(context);
    ASSERT_OK(opmint_equal(context.get(), &x, &x, &out));
    EXPECT_EQ(out.device.generation, device.generation);
  }
  EXPECT_EQ(Counts(context, Op("equal")).fallback, 3U);
  EXPECT_EQ(Counts(context, Op("equal")).fallback_bytes, 3U * (16 + 16 + 4));
  EXPECT_THAT(log, ElementsAre(HasSubstr("`equal: [float32]`")));
}

TEST(ABackendsOwnCode, BecomesADeviceError) {
  Mock mock_device = MakeMock();
  opmint_backend backend = describe_mock(mock_device.get());
  backend.synchronize = [](void *, opmint_backend_error *) {
    return static_cast<opmint_status>(7);
  };
  Context context = MakeContext([](auto &) {});
  ASSERT_OK(opmint_attach_backend(context.get(), &backend));
  EXPECT_EQ(opmint_synchronize(context.get(), Device(context.get(), "mock:all")),
            OPMINT_DEVICE_ERROR);
  EXPECT_THAT(opmint_last_error(), HasSubstr("(status 7)"));
}

TEST_F(Backend, ADeclinedCallTakesTheNextRoute) {
  Start("mock:all");
  OwnedTensor x(context, host, device);
  for (bool declines : {false, true}) {
    mock_device->declines = declines;
    OwnedTensor out(context);
    ASSERT_OK(opmint_assign(context.get(), &x, &out));
    EXPECT_THAT(out.Read<float>(), ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(Counts(context, Op("assign")).native, 1U);
    EXPECT_EQ(Counts(context, Op("assign")).fallback, declines ? 1U : 0U);
  }
  EXPECT_THAT(log, ElementsAre(HasSubstr("not today")));
}

TEST_F(Backend, FallbackCanBeForbidden) {
  Start("mock:all", OPMINT_FALLBACK_FORBID);
  OwnedTensor x(context, host, device);
  OwnedTensor unlisted(context, host, Device(context.get(), "mock:none"));
  OwnedTensor out(context);
  EXPECT_FAILS(opmint_equal(context.get(), &unlisted, &unlisted, &out), OPMINT_NO_KERNEL,
               "forbidden");
  mock_device->declines = true;
  EXPECT_FAILS(opmint_assign(context.get(), &x, &out), OPMINT_NO_KERNEL,
               "declined this call of assign: not today");
  EXPECT_EQ(out.data, nullptr);
}

TEST_F(Backend, AFaultNamesTheOpAndTheDevice) {
  Start("mock:none:1");
  OwnedTensor x(context, host, device);
  OwnedTensor out(context);
  mock_device->failing_step = mock_device->steps + 2;
  EXPECT_FAILS(opmint_equal(context.get(), &x, &x, &out), OPMINT_DEVICE_ERROR,
               "equal: mock:none:1: injected");
  mock_device->failing_step = mock_device->steps + 1;
  EXPECT_FAILS(opmint_synchronize(context.get(), device), OPMINT_DEVICE_ERROR, "injected");
  for (int32_t ordinal : {2, -1, OPMINT_MAX_ORDINALS}) {
    EXPECT_FAILS(opmint_open_device(context.get(), {device.generation, ordinal}, nullptr),
                 OPMINT_NOT_FOUND, ordinal == 2 ? "there are two" : "has no ordinal");
  }
}

TEST_F(Backend, ABadDescriptionIsRefused) {
  Start("mock:all");
  opmint_backend backend = describe_mock(mock_device.get());
  EXPECT_REFUSED(opmint_attach_backend(context.get(), &backend), "attached already");
  backend.name = "other";
  EXPECT_REFUSED(opmint_attach_backend(context.get(), &backend), "must be named other:WORD");
  backend.read = nullptr;
  EXPECT_REFUSED(opmint_attach_backend(context.get(), &backend), "lacks a function");
  backend.version++;
  EXPECT_REFUSED(opmint_attach_backend(context.get(), &backend),
                 "interface version 2, but this library has 1");
  EXPECT_FAILS(opmint_load_plugin(context.get(), "absent.so"), OPMINT_IO_ERROR, "absent.so");
  EXPECT_FAILS(opmint_open_device(context.get(), Device(nullptr, "xpu:kl1"), nullptr),
               OPMINT_DEVICE_ERROR, "no backend for xpu:kl1");
}

}  // namespace
