// Where a context's number of threads comes from.
#include <sched.h>

#include "support/support.h"

namespace {

class ThreadCount : public testing::Test {
 protected:
  void SetUp() override {
    for (const char *name : {"OMP_NUM_THREADS", "OPMINT_NUM_THREADS"}) {
      if (const char *value = getenv(name)) saved_.emplace_back(name, value);
      unsetenv(name);
    }
    ASSERT_EQ(sched_getaffinity(0, sizeof allowed_, &allowed_), 0);
    if (CPU_COUNT(&allowed_) > 1 && Threads() == 1) GTEST_SKIP() << "built without OpenMP";
  }

  void TearDown() override {
    unsetenv("OMP_NUM_THREADS");
    unsetenv("OPMINT_NUM_THREADS");
    for (const auto &[name, value] : saved_) setenv(name, value.c_str(), 1);
    sched_setaffinity(0, sizeof allowed_, &allowed_);
  }

  static int Threads(int option = 0) {
    return opmint_context_threads(
        MakeContext([&](auto &options) { options.threads = option; }).get());
  }

  int Processors() const { return CPU_COUNT(&allowed_); }

 private:
  cpu_set_t allowed_{};
  std::vector<std::pair<const char *, std::string>> saved_;
};

TEST_F(ThreadCount, FollowsOpenMpsVariable) {
  const std::pair<const char *, int> cases[] = {
      {"1", 1},           {" 5 ", 5},          {"7,2", 7},           {"99999", 1024},
      {"", Processors()}, {"0", Processors()}, {"-3", Processors()}, {"many", Processors()}};
  for (const auto &[text, expected] : cases) {
    setenv("OMP_NUM_THREADS", text, 1);
    EXPECT_EQ(Threads(), expected) << "'" << text << "'";
  }
}

TEST_F(ThreadCount, PrefersItsOwnVariableAndThenTheOption) {
  setenv("OMP_NUM_THREADS", "5", 1);
  setenv("OPMINT_NUM_THREADS", "6", 1);
  EXPECT_EQ(Threads(), 6);
  EXPECT_EQ(Threads(7), 7);
}

TEST_F(ThreadCount, FollowsTheAffinity) {
  EXPECT_EQ(Threads(), Processors());
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  EXPECT_EQ(Threads(), 1);
}

}  // namespace
