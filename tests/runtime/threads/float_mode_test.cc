// Results do not depend on the floating-point mode of the host's threads, and that mode survives.
#include <cfenv>
#include <cstring>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "support/support.h"

namespace {

#ifdef __x86_64__
constexpr uint64_t kFlushSubnormals = 0x8040;
uint64_t ControlBits() { return _mm_getcsr() & ~0x3fU; }
void SetControlBits(uint64_t bits) { _mm_setcsr(static_cast<unsigned>(bits)); }
#else
constexpr uint64_t kFlushSubnormals = 1 << 24;
uint64_t ControlBits() {
  uint64_t bits = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(bits));
  return bits;
}
void SetControlBits(uint64_t bits) { __asm__ volatile("msr fpcr, %0" : : "r"(bits)); }
#endif

using Mode = void (*)();
void Flush() { SetControlBits(ControlBits() | kFlushSubnormals); }
void RoundUp() { fesetround(FE_UPWARD); }
void Trap() { feenableexcept(FE_OVERFLOW | FE_UNDERFLOW | FE_INVALID | FE_DIVBYZERO); }

void InMode(Mode mode, const std::function<void()> &body) {
  feclearexcept(FE_ALL_EXCEPT);
  mode();
  const uint64_t before = ControlBits();
  body();
  const uint64_t after = ControlBits();
  fesetenv(FE_DFL_ENV);
  EXPECT_EQ(after, before);
}

// A host's pool, whose threads have a mode of their own.
void SpawnInMode(void *mode, int32_t count, opmint_task task, void *state) {
  for (int32_t i = 0; i < count; i++)
    std::thread([=] { InMode(*static_cast<Mode *>(mode), [=] { task(state, i); }); }).join();
}

// The bits of several kinds of call, on subnormal, ordinary and huge values.
std::vector<uint32_t> Results(const Context &context, int64_t count) {
  static const float kValues[] = {1e-40F, 0.1F, -3e-39F, 3e38F, -97.3F, 1e-20F, 0.7F};
  std::vector<float> values(count);
  for (int64_t i = 0; i < count; i++) memcpy(&values[i], &kValues[i % 7], sizeof(float));
  std::vector<uint32_t> bits(6 * count + 1);
  const auto part = [&](int64_t index, opmint_dtype dtype, const Shape &shape) {
    return View(&bits[index * count], dtype, shape);
  };
  opmint_context *c = context.get();
  const opmint_tensor x = View(values.data(), OPMINT_FLOAT32, {count});
  opmint_tensor out = part(0, OPMINT_FLOAT32, {count});
  EXPECT_EQ(opmint_multiply(c, &x, &x, &out), OPMINT_OK);
  out = part(1, OPMINT_FLOAT32, {count});
  EXPECT_EQ(opmint_exp(c, &x, &out), OPMINT_OK);
  out = part(2, OPMINT_FLOAT64, {count});
  EXPECT_EQ(opmint_cast(c, &x, OPMINT_FLOAT64, &out), OPMINT_OK);
  out = part(4, OPMINT_FLOAT32, {count});
  EXPECT_EQ(opmint_full(c, Ints({count}), opmint_scalar_float(1e-41), OPMINT_FLOAT32, &out),
            OPMINT_OK);
  opmint_tensor total = part(6, OPMINT_FLOAT32, {});
  EXPECT_EQ(opmint_sum(c, &out, {}, OPMINT_DTYPE_NONE, false, &total), OPMINT_OK);
  out = part(5, OPMINT_FLOAT32, {count});
  EXPECT_EQ(opmint_tensor_copy(c, &x, &out), OPMINT_OK);
  return bits;
}

class FloatMode : public testing::TestWithParam<Mode> {};

TEST_P(FloatMode, OfTheCallerChangesNoResult) {
  for (const int64_t count : {14, 1 << 17}) {
    for (const int threads : {1, 2}) {
      for (const Context &context : EveryIsa(threads)) {
        std::vector<uint32_t> got;
        InMode(GetParam(), [&] { got = Results(context, count); });
        EXPECT_TRUE(got == Results(context, count)) << count << " on " << threads;
      }
    }
  }
}

TEST_P(FloatMode, OfTheHostsPoolChangesNoResult) {
  Mode mode = GetParam();
  const Context pooled = MakeContext([&](auto &options) {
    options.threads = 2;
    options.user = static_cast<void *>(&mode);
    options.parallel_for = SpawnInMode;
  });
  EXPECT_TRUE(Results(pooled, 1 << 17) == Results(EveryIsa().back(), 1 << 17));
}

TEST_P(FloatMode, ChangesNoScalar) {
  uint32_t bits = 0;
  opmint_scalar read{};
  InMode(GetParam(), [&] {
    EXPECT_EQ(opmint_scalar_convert(opmint_scalar_float(0x5.4p-149), OPMINT_FLOAT32, &bits),
              OPMINT_OK);
    EXPECT_EQ(opmint_scalar_read(&bits, OPMINT_FLOAT32, &read), OPMINT_OK);
  });
  EXPECT_EQ(bits, 5U);
  EXPECT_EQ(read.as.float64, 0x5p-149);
}

TEST_P(FloatMode, SurvivesARefusedCall) {
  const Context context = MakeContext();
  InMode(GetParam(),
         [&] { EXPECT_EQ(opmint_exp(context.get(), nullptr, nullptr), OPMINT_INVALID_ARGUMENT); });
}

INSTANTIATE_TEST_SUITE_P(Each, FloatMode, testing::Values(Flush, RoundUp, Trap));

}  // namespace
