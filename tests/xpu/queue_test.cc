// The device's queue: failed commands, the bound on what is pending, and the cap on a launch.
#include <numeric>

#include "xpu/host_queue.h"

namespace {

enum class Command { kKernel, kCopy, kWrite };

class FailedCommand : public HostQueue, public testing::WithParamInterface<Command> {
 protected:
  opmint_status Enqueue(OwnedTensor &from, OwnedTensor &to) {
    return GetParam() == Command::kKernel ? opmint_assign(context.get(), &from, &to)
           : GetParam() == Command::kCopy ? opmint_tensor_copy(context.get(), &from, &to)
                                          : opmint_tensor_copy(context.get(), &host, &to);
  }

  void Fail(OwnedTensor &from, OwnedTensor &to) {
    shim.fails_next_command = true;
    ASSERT_OK(Enqueue(from, to));
  }

  float values[4] = {1, 2, 3, 4};
  opmint_tensor host = View(values, OPMINT_FLOAT32, {4});
  const char *message = GetParam() == Command::kKernel ? "xpu:kl3: a queued kernel failed"
                        : GetParam() == Command::kCopy ? "xpu:kl3: a queued copy failed"
                                                       : "xpu:kl3: a queued write failed";
};

TEST_P(FailedCommand, IsReportedBySynchronizeAndThenByEveryRead) {
  OwnedTensor x(context, host, device);
  OwnedTensor y(context, host, device);
  Fail(x, y);
  EXPECT_FAILS(opmint_synchronize(context.get(), device), OPMINT_DEVICE_ERROR, message);
  EXPECT_FAILS(opmint_tensor_copy(context.get(), &y, &host), OPMINT_DEVICE_ERROR, message);
}

TEST_P(FailedCommand, IsReportedByARead) {
  OwnedTensor x(context, host, device);
  OwnedTensor y(context, host, device);
  Fail(x, y);
  EXPECT_FAILS(opmint_tensor_copy(context.get(), &y, &host), OPMINT_DEVICE_ERROR, message);
}

TEST_P(FailedCommand, IsNotForgottenAmongThousandsOfLaterOnes) {
  OwnedTensor x(context, host, device);
  OwnedTensor y(context, host, device);
  Fail(x, y);
  for (int i = 0; i < 2500; i++) ASSERT_OK(opmint_tensor_copy(context.get(), &x, &y));
  EXPECT_FAILS(opmint_synchronize(context.get(), device), OPMINT_DEVICE_ERROR, message);
}

// PoCL drops the commands that follow a failed barrier, and Intel's runtime runs them.
TEST_P(FailedCommand, BehindAFailedUserEventLeavesNoStaleDataUnreported) {
  const float zeros[4] = {};
  OwnedTensor x(context, host, device);
  OwnedTensor y(context, View(zeros, OPMINT_FLOAT32, {4}), device);
  ASSERT_OK(opmint_synchronize(context.get(), device));
  CloseGate();
  ASSERT_OK(Enqueue(x, y));
  SetGate(-1);
  if (opmint_synchronize(context.get(), device) == OPMINT_OK) {
    EXPECT_THAT(y.Read<float>(), ElementsAre(1, 2, 3, 4));
  } else {
    EXPECT_THAT(opmint_last_error(), HasSubstr(message));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, FailedCommand,
                         testing::Values(Command::kKernel, Command::kCopy, Command::kWrite));

// The device stands still until the backend waits for it, as a slow device would.
class PendingMemory : public HostQueue {
 protected:
  static constexpr size_t kBudget = 4 << 20, kTensorBytes = 256 << 10;
  static inline std::atomic<size_t> live_bytes;

  void SetUp() override {
    HostQueue::SetUp();
    shim.device_answers[CL_DEVICE_GLOBAL_MEM_SIZE] = Bytes<cl_ulong>(16 * kBudget);
    shim.on_wait = [this] { SetGate(CL_COMPLETE); };
    shim.on_buffer = [this](cl_mem buffer, size_t bytes) {
      peak_bytes = std::max(peak_bytes, live_bytes += bytes);
      const auto on_free = [](cl_mem, void *size) {
        live_bytes -= *std::unique_ptr<size_t>(static_cast<size_t *>(size));
      };
      clSetMemObjectDestructorCallback(buffer, on_free, new size_t(bytes));
    };
  }

  void ExpectBounded(const std::function<opmint_status()> &step) {
    CloseGate();
    for (size_t i = 0; i < 10 * kBudget / kTensorBytes; i++) ASSERT_OK(step());
    SetGate(CL_COMPLETE);
    ASSERT_OK(opmint_synchronize(context.get(), device));
    EXPECT_GT(peak_bytes, kBudget);  // it does not wait before it has to
    EXPECT_LT(peak_bytes, 2 * kBudget);
  }

  size_t peak_bytes = 0;
  std::vector<float> ones = std::vector<float>(kTensorBytes / sizeof(float), 1);
  const opmint_tensor host = View(ones.data(), OPMINT_FLOAT32, {kTensorBytes / sizeof(float)});
};

TEST_F(PendingMemory, IsBoundedInALoopOfKernels) {
  OwnedTensor x(context, host, device);
  ExpectBounded([&] {
    OwnedTensor next(context);
    const opmint_status status = opmint_assign(context.get(), &x, &next);
    std::swap<opmint_tensor>(x, next);
    return status;
  });
  EXPECT_EQ(x.Read<float>(), ones);
}

TEST_F(PendingMemory, IsBoundedInALoopOfUploads) {
  OwnedTensor x(context, host, device);
  ExpectBounded([&] { return opmint_tensor_copy(context.get(), &host, &x); });
}

TEST_F(PendingMemory, IsBoundedInALoopOfCommandsThatAllocateNothing) {
  OwnedTensor x(context, View(ones.data(), OPMINT_FLOAT32, {1}), device);
  OwnedTensor y(context, View(ones.data(), OPMINT_FLOAT32, {1}), device);
  CloseGate();
  int queued = 0;
  for (; gate && queued < 5000; queued++) ASSERT_OK(opmint_assign(context.get(), &x, &y));
  EXPECT_THAT(queued, testing::AllOf(testing::Gt(1000), testing::Le(1025)));
}

using LargeLaunch = HostQueue;

// No kernel runs here, so a small buffer can stand for one of 256 GiB.
TEST_F(LargeLaunch, IsSplitIntoGlobalSizesBelowTwoToThe32) {
  const float value = 1;
  OwnedTensor x(context, View(&value, OPMINT_FLOAT32, {1}), device);
  OwnedTensor storage(context, View(&value, OPMINT_FLOAT32, {1}), device);
  const int64_t count = int64_t{1} << 36;
  opmint_tensor out = storage;
  out.shape[0] = count;
  std::vector<uint64_t> sizes;
  shim.skips_kernels = true;
  shim.buffer_answers[CL_MEM_SIZE] = Bytes<size_t>(count * sizeof value);
  shim.on_kernel = [&](size_t size) { sizes.push_back(size); };
  ASSERT_OK(opmint_expand(context.get(), &x, Ints({count}), &out));
  EXPECT_THAT(sizes, testing::Each(testing::Le(UINT32_MAX)));
  EXPECT_EQ(std::accumulate(sizes.begin(), sizes.end(), uint64_t{0}), uint64_t{count / 4});
}

// A device with narrow addresses has a low cap, which small calls reach.
TEST_F(LargeLaunch, GivesTheSameResultsInParts) {
  shim.device_answers[CL_DEVICE_ADDRESS_BITS] = Bytes<cl_uint>(10);
  std::vector<size_t> sizes;
  shim.on_kernel = [&](size_t size) { sizes.push_back(size); };
  for (const char *name : {"where", "sum", "where_grad"}) {
    sizes.clear();
    const uint64_t seeds = 6;
    for (uint64_t seed = 0; seed < seeds; seed++) {
      Case call =
          MakeCase(Op(name), OPMINT_FLOAT32, OPMINT_FLOAT32, {37, 5, 131}, seed, false, true);
      ASSERT_OK(call_case(call.get(), context.get(), device, ALLOCATED));
      EXPECT_STREQ(check_case(call.get()), "") << name << " seed " << seed;
    }
    EXPECT_GT(sizes.size(), 2 * seeds) << name;
    EXPECT_THAT(sizes, testing::Each(testing::Lt(1024U))) << name;
  }
}

}  // namespace
