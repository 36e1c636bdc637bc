// What the C++ tests share.
#ifndef OPMINT_TESTS_SUPPORT_H
#define OPMINT_TESTS_SUPPORT_H

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <opmint/opmint.h>

#include <cstdlib>
#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "harness/harness.h"
#include "harness/mock.h"

using Shape = std::vector<int64_t>;
using Context = std::shared_ptr<opmint_context>;
using testing::ElementsAre;
using testing::HasSubstr;

#define ASSERT_OK(call) ASSERT_EQ(call, OPMINT_OK) << opmint_last_error()
#define EXPECT_FAILS(call, status, message)               \
  do {                                                    \
    EXPECT_EQ(call, status);                              \
    EXPECT_THAT(opmint_last_error(), HasSubstr(message)); \
  } while (0)
#define EXPECT_REFUSED(call, message) EXPECT_FAILS(call, OPMINT_INVALID_ARGUMENT, message)

// Fewer and smaller cases, for a sanitizer or a simulator.
inline bool IsSmallRun() { return getenv("OPMINT_TEST_SMALL"); }

// Every case, where `make test` takes a sample.
inline bool IsFullRun() { return getenv("OPMINT_TEST_FULL"); }

// The choice depends on the names alone, so it stays when ops are added.
inline bool IsOneIn(uint32_t count, const opmint_op *op, opmint_dtype dtype) {
  uint32_t hash = 0;
  for (char c : std::string(opmint_describe_op(op)->name) + opmint_describe_dtype(dtype)->name)
    hash = hash * 31 + static_cast<uint32_t>(c);
  return hash % count == 0;
}

inline Context MakeContext(
    const std::function<void(opmint_context_options &)> &configure = nullptr) {
  opmint_context_options options{};
  options.struct_size = sizeof options;
  if (configure) configure(options);
  opmint_context *context = nullptr;
  EXPECT_EQ(opmint_context_create(&options, &context), OPMINT_OK) << opmint_last_error();
  return {context, opmint_context_destroy};
}

// One context for each instruction set that this machine has.
inline std::vector<Context> EveryIsa(int threads = 1) {
  std::vector<Context> contexts;
  for (const char *isa : {"baseline", "avx2", "avx512"}) {
    Context context = MakeContext([&](auto &options) {
      options.isa = isa;
      options.threads = threads;
    });
    if (opmint_context_isa(context.get()) == std::string(isa)) contexts.push_back(context);
  }
  return contexts;
}

inline opmint_tensor View(const void *data, opmint_dtype dtype, const Shape &shape) {
  return opmint_tensor_view(const_cast<void *>(data), dtype, static_cast<int32_t>(shape.size()),
                            shape.data());
}

inline opmint_ints Ints(const Shape &values) { return {values.data(), values.size()}; }

inline const opmint_op *Op(const char *name) { return opmint_find_op(nullptr, name); }

inline opmint_device Device(const opmint_context *context, const char *name) {
  opmint_device device{};
  EXPECT_EQ(opmint_find_device(context, name, &device), OPMINT_OK) << opmint_last_error();
  return device;
}

inline opmint_op_counts Counts(const Context &context, const opmint_op *op) {
  opmint_op_counts counts{};
  counts.struct_size = sizeof counts;
  EXPECT_EQ(opmint_count_calls(context.get(), op, &counts), OPMINT_OK);
  return counts;
}

inline std::vector<opmint_dtype> DtypesIn(opmint_dtype_set dtypes) {
  std::vector<opmint_dtype> members;
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    if (dtypes >> dtype & 1) members.push_back(dtype);
  }
  return members;
}

// It must outlive the contexts that use it.
using Mock = std::shared_ptr<mock>;

inline Mock MakeMock() { return {create_mock(), destroy_mock}; }

inline void Attach(const Mock &device, const Context &context) {
  const opmint_backend backend = describe_mock(device.get());
  ASSERT_OK(opmint_attach_backend(context.get(), &backend));
}

// A tensor that the context owns until this goes out of scope.
class OwnedTensor : public opmint_tensor {
 public:
  explicit OwnedTensor(Context context) : opmint_tensor{}, context_(std::move(context)) {}
  OwnedTensor(Context context, const opmint_tensor &host, opmint_device where)
      : OwnedTensor(std::move(context)) {
    *static_cast<opmint_tensor *>(this) =
        opmint_tensor_view(nullptr, host.dtype, host.rank, host.shape);
    device = where;
    EXPECT_EQ(opmint_tensor_allocate(context_.get(), this), OPMINT_OK) << opmint_last_error();
    EXPECT_EQ(opmint_tensor_copy(context_.get(), &host, this), OPMINT_OK) << opmint_last_error();
  }
  OwnedTensor(const OwnedTensor &) = delete;
  OwnedTensor &operator=(const OwnedTensor &) = delete;
  ~OwnedTensor() { opmint_tensor_free(context_.get(), this); }

  template <typename T>
  std::vector<T> Read() const {
    std::vector<T> values(opmint_tensor_count(this));
    opmint_tensor host = opmint_tensor_view(values.data(), dtype, rank, shape);
    EXPECT_EQ(opmint_tensor_copy(context_.get(), this, &host), OPMINT_OK) << opmint_last_error();
    return values;
  }

 private:
  Context context_;
};

using Case = std::unique_ptr<test_case, decltype(&destroy_case)>;

inline Case MakeCase(const opmint_op *op, opmint_dtype dtype, opmint_dtype other,
                     const Shape &shape, uint64_t seed, bool simple, bool aligned, int omitted = -1,
                     bool guard_pages = false) {
  case_request request{
      op,     dtype,   other,        static_cast<int32_t>(shape.size()), {},         seed,
      simple, aligned, omitted >= 0, static_cast<uint32_t>(omitted),     guard_pages};
  std::copy(shape.begin(), shape.end(), request.shape);
  return {create_case(&request), destroy_case};
}

// A host's parallel-for, with a thread for each task.
inline void SpawnTasks(void *, int32_t count, opmint_task task, void *state) {
  std::vector<std::thread> threads;
  for (int32_t i = count - 1; i > 0; i--) threads.emplace_back(task, state, i);
  task(state, 0);
  for (std::thread &thread : threads) thread.join();
}

// Runs an op with every combination of absent inputs and unwanted outputs, and returns how many of
// the calls were for the device.
inline int CheckEveryCombination(const opmint_op *op, opmint_dtype dtype, const Context &context,
                                 opmint_device device) {
  const opmint_op_info *info = opmint_describe_op(op);
  int optional_count = info->output_count > 1 ? info->output_count : 0;
  for (int i = 0; i < info->input_count; i++) optional_count += opmint_op_arg(op, i)->optional;
  const int most_optional = info->row_axis ? 6 : 12;  // past that, a random sample
  int count = std::max(1 << std::min(optional_count, most_optional), 8);
  int calls = 0;
  for (int iteration = 0; iteration < count; iteration++) {
    const Shape shape = iteration % 8 == 6   ? Shape{2, 0}
                        : iteration % 8 == 7 ? Shape{1, 1}
                                             : Shape{3, 11};
    int omitted = optional_count > most_optional ? -1 : iteration;
    for (const Shape &each : {shape, Shape{2, 9}}) {
      Case call = MakeCase(op, dtype, dtype, each, 64 * iteration + dtype, false, true, omitted);
      uint64_t digest = 0;
      EXPECT_STREQ(run_case(call.get(), context.get(), device, &digest), "")
          << "turn " << iteration;
      if (testing::Test::HasFailure()) return 0;
      calls += !device.generation || case_has_storage(call.get());
    }
  }
  return calls;
}

// Adds a test while the program starts, so that the registry can decide which tests there are.
inline void AddTest(const std::string &suite, const std::string &name,
                    const std::function<void()> &body) {
  struct Test : testing::Test {
    explicit Test(std::function<void()> run) : body(std::move(run)) {}
    void TestBody() override { body(); }
    std::function<void()> body;
  };
  testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                        [body]() -> testing::Test * { return new Test(body); });
}

#endif
