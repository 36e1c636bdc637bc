// Prepared calls.
#include <unistd.h>

#include <array>
#include <cfenv>
#include <cstring>
#include <fstream>
#include <numeric>
#include <utility>

#include "support/support.h"

namespace {

using Prepared = std::unique_ptr<opmint_prepared_call, decltype(&opmint_prepared_free)>;
using Floats = std::vector<float>;

opmint_arg Arg(const opmint_tensor &tensor) { return {OPMINT_ARG_TENSOR, {&tensor}}; }

opmint_status Prepare(const Context &context, const char *op, const std::vector<opmint_arg> &args,
                      const std::vector<opmint_tensor *> &outputs, Prepared *prepared) {
  opmint_prepared_call *made = nullptr;
  const opmint_status status = opmint_prepare(context.get(), Op(op), args.data(), args.size(),
                                              outputs.data(), outputs.size(), &made);
  EXPECT_EQ(made != nullptr, status == OPMINT_OK);
  prepared->reset(made);
  return status;
}

opmint_status RunOn(const Prepared &prepared, const std::vector<const opmint_tensor *> &operands) {
  return opmint_prepared_run(prepared.get(), operands.data(), operands.size());
}

opmint_status RunAt(const Prepared &prepared, const std::vector<void *> &data) {
  return opmint_prepared_run_pointers(prepared.get(), data.data(), data.size());
}

enum class Entry { kOrdinary, kTensors, kPointers };
Entry next_entry = Entry::kOrdinary;  // for the harness's next call

// Prepares a call from copies that have no data, and that are gone when it runs.
opmint_status PrepareAndRun(Entry entry, opmint_context *context, const opmint_op *op,
                            std::vector<opmint_arg> args, std::vector<opmint_tensor *> outputs) {
  std::vector<const opmint_tensor *> operands;
  std::vector<void *> data;
  std::vector<std::vector<opmint_tensor>> copies;
  auto copy = [&](const opmint_tensor *tensors, size_t count) {
    auto &made = copies.emplace_back(tensors, tensors + count);
    for (size_t i = 0; i < count; i++) {
      operands.push_back(&tensors[i]);
      data.push_back(std::exchange(made[i].data, nullptr));
      if (entry == Entry::kTensors) made[i].byte_offset += 64;
    }
    return made.data();
  };
  for (opmint_arg &arg : args) {
    if (arg.type == OPMINT_ARG_TENSOR && arg.as.tensor) arg.as.tensor = copy(arg.as.tensor, 1);
    if (arg.type == OPMINT_ARG_TENSORS)
      arg.as.tensors.data = copy(arg.as.tensors.data, arg.as.tensors.size);
  }
  for (opmint_tensor *&output : outputs) output = output ? copy(output, 1) : nullptr;
  opmint_prepared_call *made = nullptr;
  const opmint_status status =
      opmint_prepare(context, op, args.data(), args.size(), outputs.data(), outputs.size(), &made);
  const Prepared prepared(made, opmint_prepared_free);
  for (auto &each : copies) std::fill(each.begin(), each.end(), opmint_tensor{});
  if (status != OPMINT_OK) return status;
  return entry == Entry::kTensors ? RunOn(prepared, operands) : RunAt(prepared, data);
}

void CheckOp(const opmint_op *op, const Context &context, opmint_device device, int *calls) {
  const std::vector<opmint_dtype> dtypes = DtypesIn(opmint_op_dtypes(context.get(), op, {}));
  const int step = IsSmallRun() ? 5 : 1 + (device.generation != nullptr);
  for (int turn = 0; turn < 24; turn += step) {
    const opmint_dtype dtype = dtypes[turn * 7 % dtypes.size()];
    const Shape shape = turn == 0 ? Shape{2, 0} : turn == 1 ? Shape{1} : Shape{3, 11};
    Case call = MakeCase(op, dtype, dtype, shape, turn, turn < 12, turn % 5 != 4, -1, true);
    const output_storage storage = std::array{SEPARATE, IN_PLACE, OVERLAPPING}[turn % 3];
    next_entry = turn / 3 % 2 ? Entry::kTensors : Entry::kPointers;
    SCOPED_TRACE(std::string(opmint_describe_op(op)->name) + ", turn " + std::to_string(turn));
    ASSERT_OK(call_case(call.get(), context.get(), device, storage));
    ASSERT_EQ(next_entry, Entry::kOrdinary);
    ASSERT_STREQ(check_case(call.get()), "");
    ++*calls;
  }
}

TEST(Prepared, EveryOpGivesTheReferenceResultsOnEveryRoute) {
  Mock device = MakeMock();
  Context context = MakeContext();
  Attach(device, context);
  int calls = 0;
  for (size_t i = 0; const opmint_op *op = opmint_op_at(nullptr, i); i++) {
    for (const char *name : {"cpu", "mock:all", "mock:none"})
      ASSERT_NO_FATAL_FAILURE(CheckOp(op, context, Device(context.get(), name), &calls));
  }
  EXPECT_GT(calls, 1000);
}

class PreparedAdd : public testing::Test {
 protected:
  void SetUp() override { ASSERT_OK(Prepare(context, "add", {Arg(x), Arg(y)}, {&out}, &add)); }

  Context context = MakeContext();
  Floats xs = {1, 2, 3, 4, 5, 6}, ys = {10, 20, 30, 40, 50, 60}, sums = Floats(6);
  opmint_tensor x = View(xs.data(), OPMINT_FLOAT32, {2, 3});
  opmint_tensor y = View(ys.data(), OPMINT_FLOAT32, {2, 3});
  opmint_tensor out = View(sums.data(), OPMINT_FLOAT32, {2, 3});
  Prepared add{nullptr, opmint_prepared_free};
};

TEST_F(PreparedAdd, RunsManyTimesOnNewData) {
  EXPECT_EQ(sums, Floats(6));
  ASSERT_OK(RunOn(add, {&x, &y, &out}));
  EXPECT_THAT(sums, ElementsAre(11, 22, 33, 44, 55, 66));
  ASSERT_OK(RunAt(add, {sums.data(), xs.data(), ys.data()}));
  EXPECT_THAT(ys, ElementsAre(12, 24, 36, 48, 60, 72));
}

TEST_F(PreparedAdd, RefusesOtherTensorsAndWritesNothing) {
  auto changed = [&](const std::function<void(opmint_tensor &)> &change) {
    opmint_tensor other = y;
    change(other);
    return RunOn(add, {&x, &other, &out});
  };
  EXPECT_REFUSED(changed([](auto &t) { t.dtype = OPMINT_INT32; }),
                 "add: y is int32, but the call was prepared for float32");
  EXPECT_REFUSED(changed([](auto &t) { t.shape[0] = 1; }),
                 "y has shape [1, 3], but the call was prepared for [2, 3]");
  EXPECT_REFUSED(changed([](auto &t) { t.rank = 99; }), "y has rank 99");
  EXPECT_REFUSED(changed([](auto &t) { t.strides[0] = 0; }),
                 "y has strides [0, 1], but the call was prepared for [3, 1]");
  EXPECT_REFUSED(changed([](auto &t) { t.device = Device(nullptr, "xpu:kl3"); }),
                 "y is on xpu:kl3, but the call was prepared for cpu");
  EXPECT_REFUSED(changed([](auto &t) { t.byte_offset = INT64_MAX; }), "reach past any address");
  EXPECT_REFUSED(changed([](auto &t) { t.data = nullptr; }), "its data is NULL");
  EXPECT_REFUSED(RunOn(add, {&x, nullptr, &out}), "y is NULL");
  EXPECT_REFUSED(RunOn(add, {&x, &out}), "got 2 operands, but the call was prepared with 3");
  EXPECT_REFUSED(RunAt(add, {xs.data(), sums.data()}), "got 2 operands");
  EXPECT_REFUSED(RunAt(add, {nullptr, ys.data(), sums.data()}), "x has elements, but its data");
  EXPECT_REFUSED(RunAt(add, {xs.data(), ys.data(), nullptr}), "out has elements, but its data");
  EXPECT_REFUSED(opmint_prepared_run_pointers(add.get(), nullptr, 3), "array of operands is NULL");
  EXPECT_REFUSED(opmint_prepared_run(nullptr, nullptr, 0), "the prepared call is NULL");
  EXPECT_REFUSED(opmint_prepared_run_pointers(nullptr, nullptr, 0), "the prepared call is NULL");
  EXPECT_EQ(sums, Floats(6));
}

TEST_F(PreparedAdd, PreparingRefusesWhatACallWould) {
  opmint_tensor none{};
  opmint_tensor wrong = View(nullptr, OPMINT_FLOAT32, {4});
  opmint_tensor complex = View(nullptr, OPMINT_COMPLEX64, {2, 3});
  EXPECT_REFUSED(Prepare(context, "add", {Arg(x), Arg(wrong)}, {&out}, &add), "add: y has shape");
  EXPECT_REFUSED(Prepare(context, "add", {Arg(x), Arg(y)}, {&wrong}, &add), "out has shape [4]");
  EXPECT_REFUSED(Prepare(context, "add", {Arg(x), Arg(y)}, {&none}, &add), "allocates no output");
  EXPECT_REFUSED(Prepare(context, "add", {Arg(x)}, {&out}, &add), "y is required");
  EXPECT_FAILS(Prepare(context, "erf", {Arg(complex)}, {&complex}, &add), OPMINT_NO_KERNEL,
               "complex64");
  EXPECT_REFUSED(Prepare(nullptr, "add", {Arg(x), Arg(y)}, {&out}, &add), "context is NULL");
  EXPECT_REFUSED(Prepare(context, "no_such_op", {}, {}, &add), "op is NULL");
  opmint_arg list{OPMINT_ARG_TENSORS, {}};
  list.as.tensors = {&x, 1};
  EXPECT_REFUSED(Prepare(context, "concat", {list}, {&wrong}, &add), "out has shape [4]");
  EXPECT_REFUSED(Prepare(context, "concat", {list}, {&out, &out}, &add), "got 2 outputs");
}

TEST_F(PreparedAdd, PointersMayOverlapOrBeUnaligned) {
  for (int shift = -7; shift <= 7; shift++) {
    Floats memory(20);
    std::iota(memory.begin(), memory.end(), 0.F);
    Floats expected = memory;
    for (int i = 0; i < 6; i++) expected[7 + shift + i] = memory[7 + i] + ys[i];
    ASSERT_OK(RunAt(add, {&memory[7], ys.data(), &memory[7 + shift]}));
    EXPECT_EQ(memory, expected) << shift;
  }
  alignas(float) char bytes[1 + 6 * sizeof(float)];
  memcpy(bytes + 1, xs.data(), sizeof bytes - 1);
  ASSERT_OK(RunAt(add, {bytes + 1, ys.data(), sums.data()}));
  EXPECT_THAT(sums, ElementsAre(11, 22, 33, 44, 55, 66));
}

TEST_F(PreparedAdd, OutlivingItsContextIsAnError) {
  Prepared second(nullptr, opmint_prepared_free);
  ASSERT_OK(Prepare(context, "tanh", {Arg(x)}, {&out}, &second));
  context.reset();
  context = MakeContext();  // probably at the same address
  EXPECT_REFUSED(RunOn(add, {&x, &y, &out}), "context of this prepared call has been destroyed");
  add.reset();
  EXPECT_REFUSED(RunAt(second, {xs.data(), sums.data()}), "has been destroyed");
  EXPECT_EQ(sums, Floats(6));
}

TEST_F(PreparedAdd, IgnoresTheHostsRoundingMode) {
  ys.assign(6, 1e-20F);
  fesetround(FE_UPWARD);
  const opmint_status status = RunAt(add, {xs.data(), ys.data(), sums.data()});
  EXPECT_EQ(fegetround(), FE_UPWARD);
  fesetround(FE_TONEAREST);
  ASSERT_OK(status);
  EXPECT_EQ(sums, xs);
}

TEST_F(PreparedAdd, FollowsALaterChangeOfTheFallbackPolicy) {
  Mock mock = MakeMock();
  Attach(mock, context);
  {
    OwnedTensor there(context, x, Device(context.get(), "mock:none"));
    ASSERT_OK(Prepare(context, "add", {Arg(there), Arg(there)}, {&there}, &add));
    ASSERT_OK(RunAt(add, {there.data, there.data, there.data}));
    EXPECT_EQ(Counts(context, Op("add")).fallback, 1U);
    ASSERT_OK(opmint_context_set_fallback(context.get(), OPMINT_FALLBACK_FORBID));
    EXPECT_EQ(RunOn(add, {&there, &there, &there}), OPMINT_NO_KERNEL);
    EXPECT_THAT(there.Read<float>(), ElementsAre(2, 4, 6, 8, 10, 12));
  }
  context.reset();
}

TEST_F(PreparedAdd, ATraceCountsEachRun) {
  const std::string path = testing::TempDir() + "prepared-" + std::to_string(getpid()) + ".jsonl";
  context = MakeContext([&](auto &options) { options.trace = path.c_str(); });
  ASSERT_OK(Prepare(context, "add", {Arg(x), Arg(y)}, {&out}, &add));
  for (int i = 0; i < 3; i++) ASSERT_OK(RunAt(add, {xs.data(), ys.data(), sums.data()}));
  context.reset();
  std::string line;
  std::getline(std::ifstream(path), line);
  remove(path.c_str());
  EXPECT_THAT(line, testing::ContainsRegex(R"("count":3 *,"op":"add")"));
}

TEST_F(PreparedAdd, OutputsThatOverlapEachOtherAreRefused) {
  const bool picks[6] = {true, false, true, false, true, false};
  const opmint_tensor mask = View(picks, OPMINT_BOOL, {2, 3});
  ASSERT_OK(
      Prepare(context, "where_grad", {Arg(mask), Arg(x), Arg(y), Arg(x)}, {&out, &out}, &add));
  EXPECT_REFUSED(RunOn(add, {&mask, &x, &y, &x, &out, &out}), "y_grad overlaps x_grad");
  ASSERT_OK(RunOn(add, {&mask, &x, &y, &x, &x, &out}));
  EXPECT_THAT(xs, ElementsAre(1, 0, 3, 0, 5, 0));
  EXPECT_THAT(sums, ElementsAre(0, 2, 0, 4, 0, 6));
}

TEST_F(PreparedAdd, ManyThreadsPrepareAndRunAtOnce) {
  context = MakeContext();
  Shape axes = {1};
  opmint_arg axis{OPMINT_ARG_INTS, {}};
  axis.as.ints = Ints(axes);
  opmint_tensor totals = View(nullptr, OPMINT_FLOAT32, {2});
  ASSERT_OK(Prepare(context, "sum", {Arg(x), axis}, {&totals}, &add));
  axes[0] = 0;  // it was copied
  auto work = [&](float value) {
    Prepared own(nullptr, opmint_prepared_free);
    for (int turn = 0; turn < 500; turn++) {
      Floats values(6, value);
      Floats found(2);
      ASSERT_OK(Prepare(context, "add", {Arg(x), Arg(x)}, {&out}, &own));
      ASSERT_OK(RunAt(own, {values.data(), values.data(), values.data()}));
      ASSERT_OK(RunAt(add, {values.data(), found.data()}));
      ASSERT_EQ(found, Floats(2, 6 * value));
    }
  };
  std::vector<std::thread> threads;
  for (float value : {1.F, 2.F, 3.F, 4.F}) threads.emplace_back(work, value);
  for (std::thread &thread : threads) thread.join();
}

}  // namespace

// The program is linked with --wrap=opmint_call, so that the harness's calls can be prepared ones.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" decltype(opmint_call) __real_opmint_call, __wrap_opmint_call;

opmint_status __wrap_opmint_call(opmint_context *context, const opmint_op *op,
                                 const opmint_arg *args, size_t arg_count,
                                 opmint_tensor *const *outputs, size_t output_count) {
  const Entry entry = std::exchange(next_entry, Entry::kOrdinary);
  if (entry == Entry::kOrdinary)
    return __real_opmint_call(context, op, args, arg_count, outputs, output_count);
  return PrepareAndRun(entry, context, op, {args, args + arg_count},
                       {outputs, outputs + output_count});
}
// NOLINTEND(bugprone-reserved-identifier)
