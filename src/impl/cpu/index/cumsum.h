// cumsum and its gradients. Each row is added in order, so neither strides nor threads change the
// bits. The running total of float32 is a float64, and that of a narrower float a float32.
#include "impl/cpu/index/runs.h"
#include "runtime/cpu/indexed/bundles.h"

#if IS_INTEGER
#define TOTAL uint64_t
#define NOTHING 0
#else
#define NOTHING -0.0F  // which leaves the sign of a first zero
#if IS_NARROW
#define TOTAL float
#else
#define TOTAL double
#endif
#endif

// The bundle's `mode` says whether the results are 64-bit integers in place of T.
INLINE void KERNEL(store_total)(char *to, TOTAL total, bool widens) {
  if (IS_INTEGER && widens) {
    memcpy(to, &total, sizeof total);
  } else {
    KERNEL(store_element)(to, (COMPUTED)total);
  }
}

static inline void KERNEL(scan_row)(const opmint_bundle *bundle, const char *from, char *to) {
  const int64_t length = bundle->length;
  const int64_t from_step = bundle->from_step;
  const int64_t to_step = bundle->to_step;
  TOTAL total = NOTHING;
#if IS_NARROW
  // Whole runs are converted, since that vectorises.
  float values[OPMINT_BUNDLE_ROWS];
  for (int64_t at = 0; at < length; at += OPMINT_BUNDLE_ROWS) {
    const int64_t count = opmint_min64(OPMINT_BUNDLE_ROWS, length - at);
    KERNEL(load_run)(from + at * from_step, from_step, count, values);
    for (int64_t i = 0; i < count; i++) values[i] = total += values[i];
    KERNEL(store_run)(values, count, to + at * to_step, to_step);
  }
#else
  const bool widens = bundle->mode;
  for (int64_t i = 0; i < length; i++) {
    total += (TOTAL)KERNEL(load_element)(from + i * from_step);
    KERNEL(store_total)(to + i * to_step, total, widens);
  }
#endif
}

static inline void KERNEL(scan_across)(const opmint_bundle *bundle) {
  const int64_t rows = bundle->rows;
  TOTAL totals[OPMINT_BUNDLE_ROWS];
  COMPUTED values[OPMINT_BUNDLE_ROWS];
  for (int64_t row = 0; row < rows; row++) totals[row] = NOTHING;
  for (int64_t i = 0; i < bundle->length; i++) {
    char *to = bundle->to + i * bundle->to_step;
    KERNEL(load_run)(bundle->from + i * bundle->from_step, bundle->from_row_step, rows, values);
    for (int64_t row = 0; row < rows; row++) {
      totals[row] += (TOTAL)values[row];
      values[row] = (COMPUTED)totals[row];
    }
    if (IS_INTEGER && bundle->mode) {
      for (int64_t row = 0; row < rows; row++)
        KERNEL(store_total)(to + row * bundle->to_row_step, totals[row], true);
    } else {
      KERNEL(store_run)(values, rows, to, bundle->to_row_step);
    }
  }
}

static inline void KERNEL(scan_bundle)(const opmint_bundle *bundle) {
  if (bundle->is_across) {
    KERNEL(scan_across)(bundle);
    return;
  }
  for (int64_t row = 0; row < bundle->rows; row++) {
    KERNEL(scan_row)
    (bundle, bundle->from + row * bundle->from_row_step, bundle->to + row * bundle->to_row_step);
  }
}

#undef TOTAL
#undef NOTHING

static inline opmint_status KERNEL(cumsum)(const opmint_job *job, const opmint_tensor *x,
                                           int64_t axis, const opmint_tensor *out) {
  opmint_cpu_each_bundle(job->context, x, out, opmint_front_axis(x, axis), out->dtype != x->dtype,
                         KERNEL(scan_bundle));
  return OPMINT_OK;
}

static inline opmint_status KERNEL(cumsum_grad)(const opmint_job *job,
                                                const opmint_tensor *out_grad, int64_t axis,
                                                const opmint_tensor *x_grad) {
  const int d = opmint_front_axis(out_grad, axis);
  const opmint_tensor from = opmint_reversed(out_grad, d);
  const opmint_tensor to = opmint_reversed(x_grad, d);
  return KERNEL(cumsum)(job, &from, d, &to);
}
