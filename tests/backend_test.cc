// The backend interface, through a mock that keeps its buffers on the heap.
#include <cstring>

#include "support.h"

namespace {

struct Mock {
  int live_buffers = 0;
  int calls_until_fault = -1;
  bool declines = false;
  bool has_queued_fault = false;
  std::vector<std::string> log;

  opmint_status Step(opmint_backend_error *error) {
    if (calls_until_fault-- != 0) return OPMINT_OK;
    snprintf(error->text, sizeof error->text, "injected");
    return OPMINT_DEVICE_ERROR;
  }

  opmint_status Move(void *to, size_t to_offset, const void *from, size_t from_offset, size_t bytes,
                     opmint_backend_error *error) {
    opmint_status status = Step(error);
    if (!status)
      memcpy(static_cast<char *>(to) + to_offset, static_cast<const char *>(from) + from_offset,
             bytes);
    return status;
  }
};

Mock &Of(void *device) { return *static_cast<Mock *>(device); }

const opmint_listed_op kListed[] = {{"assign", opmint_dtype_set{1} << OPMINT_FLOAT32},
                                    {"no_such_op", 2}};
const opmint_generation kGenerations[] = {{"mock:g1", kListed, 2}};

opmint_backend Describe(Mock *mock) {
  using Error = opmint_backend_error;
  opmint_backend backend{};
  backend.struct_size = sizeof backend;
  backend.version = OPMINT_BACKEND_VERSION;
  backend.name = "mock";
  backend.generations = kGenerations;
  backend.generation_count = 1;
  backend.state = mock;
  backend.open = [](void *state, int32_t, void **device, opmint_device_info *, Error *error) {
    return Of(*device = state).Step(error);
  };
  backend.close = [](void *) {};
  backend.allocate = [](void *device, size_t bytes, void **buffer, Error *error) {
    opmint_status status = Of(device).Step(error);
    if (status) return status;
    Of(device).live_buffers++;
    *buffer = calloc(bytes, 1);
    return status;
  };
  backend.release = [](void *device, void *buffer) {
    Of(device).live_buffers--;
    free(buffer);
  };
  backend.write = [](void *device, void *buffer, size_t offset, const void *host, size_t bytes,
                     Error *error) {
    return Of(device).Move(buffer, offset, host, 0, bytes, error);
  };
  backend.read = [](void *device, void *buffer, size_t offset, void *host, size_t bytes,
                    Error *error) {
    return Of(device).Move(host, 0, buffer, offset, bytes, error);
  };
  backend.copy = [](void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                    size_t bytes, Error *error) {
    return Of(device).Move(to, to_offset, from, from_offset, bytes, error);
  };
  backend.launch = [](void *device, const opmint_backend_call *call, Error *error) {
    snprintf(error->text, sizeof error->text, "not today");
    if (Of(device).declines) return OPMINT_NO_KERNEL;
    const opmint_tensor *x = call->args[0].as.tensor;
    return Of(device).Move(call->outputs[0]->data, 0, x->data, 0, 4 * opmint_tensor_count(x),
                           error);
  };
  backend.synchronize = [](void *device, Error *error) {
    snprintf(error->text, sizeof error->text, "a kernel faulted");
    return Of(device).has_queued_fault ? OPMINT_DEVICE_ERROR : OPMINT_OK;
  };
  return backend;
}

class Backend : public testing::Test {
 protected:
  void Start(opmint_fallback_policy policy = OPMINT_FALLBACK_ALLOW, const char *black_list = "") {
    context = MakeContext([&](auto &options) {
      options.user = &mock;
      options.log = [](void *user, const char *line) { Of(user).log.emplace_back(line); };
      options.fallback = policy;
      options.black_list = black_list;
    });
    opmint_backend backend = Describe(&mock);
    ASSERT_OK(opmint_attach_backend(context.get(), &backend));
    device = Device(context.get(), "mock:g1");
  }
  void TearDown() override { EXPECT_EQ(mock.live_buffers, 0); }

  Mock mock;
  Context context;
  opmint_device device{};
  const float values[4] = {1, 2, 3, 4};
  const opmint_tensor host = View(values, OPMINT_FLOAT32, {4});
};

TEST_F(Backend, EveryOpAndDtypeFallsBackWithAnyStrides) {
  Start(OPMINT_FALLBACK_ALLOW, "assign");
  uint64_t seed = 0;
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    for (opmint_dtype dtype : Members(opmint_op_dtypes(nullptr, op, {}))) {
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
  Start();
  Owned x(context, host, device);
  for (int turn = 0; turn < 3; turn++) {
    Owned out(context);
    ASSERT_OK(opmint_equal(context.get(), &x, &x, &out));
    EXPECT_EQ(out.device.generation, device.generation);
  }
  EXPECT_EQ(Counts(context, Op("equal")).fallback, 3U);
  EXPECT_EQ(Counts(context, Op("equal")).fallback_bytes, 3U * (16 + 16 + 4));
  EXPECT_THAT(mock.log, ElementsAre(HasSubstr("`equal: [float32]`")));
}

TEST_F(Backend, ADeclinedCallTakesTheNextRoute) {
  Start();
  Owned x(context, host, device);
  for (bool declines : {false, true}) {
    mock.declines = declines;
    Owned out(context);
    ASSERT_OK(opmint_assign(context.get(), &x, &out));
    EXPECT_THAT(out.Read<float>(), ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(Counts(context, Op("assign")).native, 1U);
    EXPECT_EQ(Counts(context, Op("assign")).fallback, declines ? 1U : 0U);
  }
  EXPECT_THAT(mock.log, ElementsAre(HasSubstr("not today")));
}

TEST_F(Backend, FallbackCanBeForbidden) {
  Start(OPMINT_FALLBACK_FORBID);
  Owned x(context, host, device);
  Owned out(context);
  EXPECT_FAILS(opmint_equal(context.get(), &x, &x, &out), OPMINT_NO_KERNEL, "forbidden");
  mock.declines = true;
  EXPECT_FAILS(opmint_assign(context.get(), &x, &out), OPMINT_NO_KERNEL,
               "declined this call of assign: not today");
  EXPECT_EQ(out.data, nullptr);
}

TEST_F(Backend, AFaultAtAnyStepLeaksNothingAndLeavesTheContextWorking) {
  Start();
  Owned x(context, host, device);
  int faults = 0;
  for (;; faults++) {
    mock.calls_until_fault = faults;
    Owned out(context);
    opmint_status status = opmint_equal(context.get(), &x, &x, &out);
    if (status == OPMINT_OK) break;
    EXPECT_FAILS(status, OPMINT_DEVICE_ERROR, "equal: mock:g1: injected");
    EXPECT_EQ(mock.live_buffers, 1);
  }
  EXPECT_EQ(faults, 4);  // an allocation, two reads and a write
}

TEST_F(Backend, AQueuedFaultSurfacesAtTheSync) {
  Start();
  mock.has_queued_fault = true;
  EXPECT_FAILS(opmint_synchronize(context.get(), device), OPMINT_DEVICE_ERROR, "a kernel faulted");
}

TEST_F(Backend, ABadDescriptionIsRefused) {
  Start();
  opmint_backend backend = Describe(&mock);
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
