// Finding and opening devices, and buffers that share memory.
#include <sys/wait.h>
#include <unistd.h>

#include <numeric>

#include "xpu/host_queue.h"

namespace {

opmint_status OpenInNewContext() {
  Context context = MakeContext();
  const opmint_status status = opmint_xpu_attach(context.get(), nullptr);
  return status ? status : opmint_open_device(context.get(), Device(nullptr, "xpu:kl3"), nullptr);
}

[[noreturn]] void OpenInThreadsAndExit() {
  std::atomic<int> failures{0};
  SpawnTasks(
      nullptr, 8,
      [](void *count, int32_t) { *static_cast<std::atomic<int> *>(count) += OpenInNewContext(); },
      &failures);
  _exit(failures != 0);
}

// This style of death test starts the program afresh, so the driver has not started yet.
TEST(Opening, WorksInManyThreadsAtOnce) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(OpenInThreadsAndExit(), testing::ExitedWithCode(0), "");
}

TEST(Opening, IsRefusedInAChildThatWasForkedAfterOpenClStarted) {
  ASSERT_OK(OpenInNewContext());
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(OpenInNewContext() != OPMINT_DEVICE_ERROR || !strstr(opmint_last_error(), "forked"));
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

TEST_F(HostQueue, RunsAPreparedCallOnOtherBuffers) {
  const float values[] = {1, 2, 3};
  OwnedTensor first(context, View(values, OPMINT_FLOAT32, {3}), device);
  OwnedTensor second(context, first, device);
  const opmint_arg args[] = {{OPMINT_ARG_TENSOR, {&first}}, {OPMINT_ARG_TENSOR, {&first}}};
  opmint_tensor *out = &first;
  opmint_prepared_call *add = nullptr;
  ASSERT_OK(opmint_prepare(context.get(), Op("add"), args, 2, &out, 1, &add));
  void *data[] = {first.data, second.data, second.data};
  for (int i = 0; i < 2; i++) EXPECT_EQ(opmint_prepared_run_pointers(add, data, 3), OPMINT_OK);
  opmint_prepared_free(add);
  EXPECT_THAT(first.Read<float>(), ElementsAre(1, 2, 3));
  EXPECT_THAT(second.Read<float>(), ElementsAre(3, 6, 9));
  EXPECT_EQ(Counts(context, Op("add")).native, 2U);
}

Answers Gpu(const char *name, const char *version, cl_bool compiles = CL_TRUE,
            cl_bool available = CL_TRUE) {
  Answers answers{{CL_DEVICE_NAME, Text(name)},
                  {CL_DEVICE_COMPILER_AVAILABLE, Bytes(compiles)},
                  {CL_DEVICE_AVAILABLE, Bytes(available)}};
  if (version) answers[CL_DEVICE_OPENCL_C_VERSION] = Text(version);
  return answers;
}

class Discovery : public testing::Test {
 protected:
  void TearDown() override { shim = {}; }

  opmint_status Open(const char *build_options = nullptr) {
    context = MakeContext([&](auto &settings) {
      settings.user = &log;
      settings.log = [](void *user, const char *line) {
        static_cast<std::vector<std::string> *>(user)->emplace_back(line);
      };
    });
    opmint_xpu_options options{};
    options.struct_size = sizeof options;
    options.build_options = build_options;
    EXPECT_EQ(opmint_xpu_attach(context.get(), &options), OPMINT_OK);
    return opmint_open_device(context.get(), Device(nullptr, "xpu:kl3"), &info);
  }

  std::vector<std::string> log;
  Context context;
  const opmint_device_info *info = nullptr;
};

TEST_F(Discovery, UnusableDevicesAreSkippedByNameAndTakeNoOrdinal) {
  ASSERT_OK(Open());
  const std::string first = info->name;
  log.clear();
  shim.fake_gpus = {Gpu("Old", "OpenCL C 1.1 Mesa 22.3"), Gpu("Older", nullptr),
                    Gpu("Fixed", "OpenCL C 2.0", CL_FALSE),
                    Gpu("Busy", "OpenCL C 1.2", CL_TRUE, CL_FALSE)};
  ASSERT_OK(Open());
  EXPECT_EQ(info->name, first);
  EXPECT_FAILS(opmint_open_device(context.get(), Device(nullptr, "xpu:kl3:63"), nullptr),
               OPMINT_NOT_FOUND, "usable device");
  EXPECT_THAT(log,
              ElementsAre(HasSubstr("Old has OpenCL C 1.1 Mesa 22.3, and 1.2 is needed"),
                          HasSubstr("Older has OpenCL C 1.0"), HasSubstr("Fixed has no compiler"),
                          HasSubstr("Busy is not available")));
}

TEST_F(Discovery, WithNoUsableDeviceTheErrorNamesTheOthers) {
  shim.hides_real_devices = true;
  shim.fake_gpus = {Gpu("Old", "OpenCL C 1.1 "), Gpu("Fixed", "OpenCL C 1.2", CL_FALSE)};
  EXPECT_FAILS(Open(), OPMINT_DEVICE_ERROR, "Old has OpenCL C 1.1");
  EXPECT_THAT(opmint_last_error(), HasSubstr("Fixed has no compiler"));
}

TEST_F(Discovery, LaterVersionsAreUsable) {
  for (const char *version :
       {"OpenCL C 1.2", "OpenCL C 2.0 ", "OpenCL C 3.0 1.1", "OpenCL C 10.1"}) {
    shim.device_answers[CL_DEVICE_OPENCL_C_VERSION] = Text(version);
    EXPECT_EQ(Open(), OPMINT_OK) << opmint_last_error();
  }
}

TEST_F(HostQueue, OnADeviceWithoutACompilerIsRefused) {
  shim.device_answers[CL_DEVICE_COMPILER_AVAILABLE] = Bytes<cl_bool>(CL_FALSE);
  EXPECT_FAILS(opmint_open_device(context.get(), device, nullptr), OPMINT_DEVICE_ERROR,
               "has no compiler");
}

TEST_F(Discovery, TheInfoSaysWhereArithmeticIsNotIeee) {
  using testing::IsSupersetOf;
  const cl_device_fp_config least = CL_FP_ROUND_TO_NEAREST | CL_FP_INF_NAN;
  std::string &singles = shim.device_answers[CL_DEVICE_SINGLE_FP_CONFIG];
  singles = Bytes(least | CL_FP_DENORM | CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT);
  ASSERT_OK(Open());
  EXPECT_EQ(info->flushes_subnormals, 0U);
  EXPECT_FALSE(info->approximates_divide_sqrt);
  ASSERT_OK(Open("-cl-denorms-are-zero"));
  EXPECT_THAT(DtypesIn(info->flushes_subnormals), IsSupersetOf({OPMINT_FLOAT32}));

  singles = Bytes(least);
  ASSERT_OK(Open());
  EXPECT_THAT(DtypesIn(info->flushes_subnormals),
              testing::UnorderedElementsAre(OPMINT_BFLOAT16, OPMINT_FLOAT32, OPMINT_COMPLEX64));
  EXPECT_TRUE(info->approximates_divide_sqrt);
}

// `low` and `high` are sub-buffers of `whole`, and all but `shift` of their elements are shared.
class SubBuffers : public HostQueue {
 protected:
  static constexpr int64_t kCount = 20000;

  void SetUp() override {
    HostQueue::SetUp();
    cl_uint bits = 0;
    clGetDeviceInfo(id, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, nullptr);
    shift = bits / 32;
    values.resize(kCount + shift);
    std::iota(values.begin(), values.end(), 0.0F);
    whole = std::make_unique<OwnedTensor>(
        context, View(values.data(), OPMINT_FLOAT32, {kCount + shift}), device);
    low = Part(0);
    high = Part(shift);
  }

  void TearDown() override {
    clReleaseMemObject(static_cast<cl_mem>(low.data));
    clReleaseMemObject(static_cast<cl_mem>(high.data));
    whole.reset();
    HostQueue::TearDown();
  }

  opmint_tensor Part(size_t first) {
    const cl_buffer_region region{first * sizeof(float), kCount * sizeof(float)};
    opmint_tensor part = View(clCreateSubBuffer(static_cast<cl_mem>(whole->data), 0,
                                                CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr),
                              OPMINT_FLOAT32, {kCount});
    part.device = device;
    return part;
  }

  void ExpectShiftedUp() {
    std::copy_backward(values.begin(), values.begin() + kCount, values.end());
    EXPECT_TRUE(whole->Read<float>() == values);
  }

  int64_t shift = 0;
  std::vector<float> values;
  std::unique_ptr<OwnedTensor> whole;
  opmint_tensor low{}, high{};
};

TEST_F(SubBuffers, AnOutputMayOverlapAnInput) {
  ASSERT_OK(opmint_assign(context.get(), &low, &high));
  ExpectShiftedUp();
}

TEST_F(SubBuffers, AnOutputMayOverlapAnInputInItsParent) {
  opmint_tensor start = low;
  start.data = whole->data;
  ASSERT_OK(opmint_assign(context.get(), &start, &high));
  ExpectShiftedUp();
}

TEST_F(SubBuffers, ACopyMayOverlapItsSource) {
  ASSERT_OK(opmint_tensor_copy(context.get(), &low, &high));
  ExpectShiftedUp();
}

TEST_F(SubBuffers, TwoOutputsMayNotOverlapButMayAdjoin) {
  const std::vector<uint8_t> truths(shift + 1, 1);
  for (const int64_t count : {shift, shift + 1}) {
    OwnedTensor mask(context, View(truths.data(), OPMINT_BOOL, {count}), device);
    OwnedTensor x(context, View(values.data(), OPMINT_FLOAT32, {count}), device);
    low.shape[0] = high.shape[0] = count;
    const opmint_status status = opmint_where_grad(context.get(), &mask, &x, &x, &x, &low, &high);
    if (count == shift) {
      ASSERT_OK(status);
    } else {
      EXPECT_REFUSED(status, "y_grad overlaps x_grad");
    }
  }
}

}  // namespace
