// Each only_*.c includes one header of opmint and no other. This file includes none, so that it
// cannot supply what such a header lacks. A check gives NULL, or the expression that was false.
#ifndef PROBES_CHECKS_H
#define PROBES_CHECKS_H

#define EXPECT(truth)                           \
  do {                                          \
    if (!(truth)) return __FILE__ ": " #truth;  \
  } while (0)

#define REQUIRE(check)                                  \
  do {                                                  \
    const char *failure = (check);                      \
    if (failure) return opmint_refuse("%s", failure);   \
  } while (0)

struct opmint_context;
struct opmint_job;
struct xpu_job;

const char *check_axes(void);
const char *check_cpu_kernel(const struct opmint_job *job);
const char *check_map(const struct opmint_context *context);
const char *check_reduce(const struct opmint_context *context);
const char *check_simd(void);
const char *check_threads(const struct opmint_context *context);
const char *check_xpu_kernel(const struct xpu_job *job);

#endif
