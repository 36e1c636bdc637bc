// arange. Each element is computed from its index, so no error builds up and threads change
// nothing.
#include "impl/cpu/shaping/progression.h"
#include "impl/dtypes/round_to_odd.h"
#include "runtime/base/threads.h"

#if IS_FLOAT
INLINE T KERNEL(rounded)(double value) {
#if IS_NARROW
  return OF(from_float32)(odd_from_double(value));
#else
  return (T)value;
#endif
}

static inline void KERNEL(terms)(const progression *terms, int64_t first, int count, T *out) {
  const double start = opmint_nearest_double(terms->start);
  const double step = opmint_nearest_double(terms->step);
  const double base = (double)first;
  if (terms->fits_doubles) {
    for (int i = 0; i < count; i++) out[i] = KERNEL(rounded)(start + (base + i) * step + 0.0);
    return;
  }
  const bool are_doubles = !((terms->exact_start.magnitude | terms->exact_step.magnitude) >> 53);
  for (int i = 0; i < count; i++) {
    double value = __builtin_fma(base + i, step, start) + 0.0;
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    // A second rounding can differ from a single one only where the first landed on a tie.
    if (!are_doubles || (OF(size) < 8 && bits << 36 == 0))
      value = term_as_double(term_at(terms, first + i), OF(size) == 8);
    out[i] = KERNEL(rounded)(value);
  }
}
#else
static inline void KERNEL(terms)(const progression *terms, int64_t first, int count, T *out) {
  if (terms->start.dtype == OPMINT_FLOAT64 || terms->step.dtype == OPMINT_FLOAT64) {
    for (int i = 0; i < count; i++)
      out[i] = (T)term_as_integer(term_at(terms, first + i), OF(size), IS_SIGNED);
    return;
  }
  const T step = (T)terms->step.as.uint64;
  T value = (T)(terms->start.as.uint64 + (uint64_t)first * terms->step.as.uint64);
  for (int i = 0; i < count; i++, value += step) out[i] = value;
}
#endif

static inline void KERNEL(arange_range)(const void *state, int64_t begin, int64_t end) {
  enum { BLOCK = 1024 };
  const progression *terms = state;
  const opmint_tensor *out = terms->out;
  const int64_t step = out->strides[0] * OF(size);
  const bool is_direct = step == OF(size) && (uintptr_t)opmint_address(out) % OF(size) == 0;
  T block[BLOCK];
  for (; begin < end; begin += BLOCK) {
    const int count = (int)opmint_min64(BLOCK, end - begin);
    char *to = opmint_address(out) + begin * step;
    KERNEL(terms)(terms, begin, count, is_direct ? (T *)to : block);
    for (int i = 0; !is_direct && i < count; i++) memcpy(to + i * step, &block[i], sizeof(T));
  }
}

static inline opmint_status KERNEL(arange)(const opmint_job *job, opmint_scalar start,
                                           opmint_scalar step, const opmint_tensor *out) {
  const progression terms = progression_of(start, step, out);
  const int32_t threads = opmint_threads_for(job->context, out->shape[0] * OF(size));
  opmint_split_work(job->context, threads, out->shape[0], KERNEL(arange_range), &terms);
  return OPMINT_OK;
}
