// argmax, argmin and topk. They compare integer keys, which settles NaN and the zeros once, and
// lets the 16-bit floats be ranked without being converted.
#include "runtime/cpu/indexed/bundles.h"
#include "runtime/cpu/indexed/select.h"

#if IS_NARROW && !OF(last_ordered)
#define KEY int32_t  // of the value as a float32
#else
#define KEY OF(signed_bits)
#endif
#define GREATEST_KEY ((KEY)(UINT64_MAX >> (65 - 8 * sizeof(KEY))))

// The earlier an element ranks, the greater its key.
INLINE KEY KERNEL(key_at)(const char *from, opmint_ranking order) {
  const KEY flip = order == OPMINT_FALLING_NAN_FIRST ? 0 : -1;
  KEY bits;
#if IS_NARROW && !OF(last_ordered)
  T element;
  memcpy(&element, from, sizeof element);
  const float value = OF(value)(element);
  memcpy(&bits, &value, sizeof bits);
#else
  memcpy(&bits, from, sizeof bits);
#endif
#if IS_FLOAT
#if OF(last_ordered)
  const KEY infinity = OF(last_ordered);
#elif OF(size) == 8
  const KEY infinity = INT64_C(0x7ff0000000000000);
#else
  const KEY infinity = 0x7f800000;
#endif
  const KEY nan_key = order == OPMINT_RISING_NAN_LAST ? ~GREATEST_KEY : GREATEST_KEY;
  const KEY magnitude = bits & GREATEST_KEY;
  const KEY sign = (KEY)((bits >> (8 * sizeof(KEY) - 1)) ^ flip);
  const KEY key = (KEY)((magnitude ^ sign) - sign);
  return magnitude > infinity ? nan_key : key;
#else
  return (KEY)(bits ^ flip ^ (IS_SIGNED ? 0 : ~GREATEST_KEY));
#endif
}

INLINE KEY KERNEL(greatest_of)(const char *from, int64_t step, int64_t count,
                               opmint_ranking order) {
  KEY greatest = ~GREATEST_KEY;
#pragma GCC unroll 2
  for (int64_t i = 0; i < count; i++) {
    const KEY key = KERNEL(key_at)(from + i * step, order);
    greatest = key > greatest ? key : greatest;
  }
  return greatest;
}

static inline int64_t KERNEL(greatest_key)(const char *from, int64_t step, int64_t count,
                                           opmint_ranking order) {
  return step == sizeof(T) ? KERNEL(greatest_of)(from, sizeof(T), count, order)
                           : KERNEL(greatest_of)(from, step, count, order);
}

static inline void KERNEL(list_keys)(const char *from, int64_t step, int64_t count,
                                     opmint_ranking order, int64_t *keys) {
  if (step == sizeof(T)) {
    VECTORIZE
    for (int64_t i = 0; i < count; i++) keys[i] = KERNEL(key_at)(from + i * OF(size), order);
    return;
  }
  for (int64_t i = 0; i < count; i++) keys[i] = KERNEL(key_at)(from + i * step, order);
}

// One step along each of the rows. A constant `row_step` lets it vectorise.
INLINE void KERNEL(rank_step)(const char *from, int64_t row_step, int64_t rows,
                              opmint_ranking order, int32_t index, KEY *keys, int32_t *firsts) {
  VECTORIZE
  for (int64_t row = 0; row < rows; row++) {
    const KEY key = KERNEL(key_at)(from + row * row_step, order);
    const KEY held = keys[row];
    firsts[row] = key > held ? index : firsts[row];
    keys[row] = key > held ? key : held;
  }
}

static inline void KERNEL(first_across)(const opmint_bundle *bundle) {
  const opmint_ranking order = (opmint_ranking)bundle->mode;
  const int64_t rows = bundle->rows;
  KEY keys[OPMINT_BUNDLE_ROWS];
  int32_t firsts[OPMINT_BUNDLE_ROWS];
  for (int64_t row = 0; row < rows; row++) {
    keys[row] = ~GREATEST_KEY;
    firsts[row] = 0;
  }
  for (int32_t i = 0; i < bundle->length; i++) {
    const char *from = bundle->from + i * bundle->from_step;
    if (bundle->from_row_step == sizeof(T)) {
      KERNEL(rank_step)(from, sizeof(T), rows, order, i, keys, firsts);
    } else {
      KERNEL(rank_step)(from, bundle->from_row_step, rows, order, i, keys, firsts);
    }
  }
  for (int64_t row = 0; row < rows; row++)
    memcpy(bundle->to + row * bundle->to_row_step, &(int64_t){firsts[row]}, sizeof(int64_t));
}

#undef KEY
#undef GREATEST_KEY

static inline opmint_status KERNEL(select_ranked)(const opmint_job *job, const opmint_tensor *x,
                                                  int axis, opmint_ranking order,
                                                  const opmint_tensor *values,
                                                  const opmint_tensor *indices) {
  static const opmint_ranker ranker = {KERNEL(greatest_key), KERNEL(list_keys)};
  return opmint_cpu_select(job->context, x, axis, order, &ranker, values, indices);
}

static inline opmint_status KERNEL(find_first)(const opmint_job *job, const opmint_tensor *x,
                                               int64_t axis, opmint_ranking order,
                                               const opmint_tensor *out) {
  const int d = opmint_front_axis(x, axis);
  const opmint_tensor indices = out->rank < x->rank ? opmint_with_axis(out, d) : *out;
  if (opmint_axis_size(x, d) > INT32_MAX || !opmint_runs_across(x, d))
    return KERNEL(select_ranked)(job, x, d, order, NULL, &indices);
  opmint_cpu_each_bundle(job->context, x, &indices, d, (int)order, KERNEL(first_across));
  return OPMINT_OK;
}

static inline opmint_status KERNEL(argmax)(const opmint_job *job, const opmint_tensor *x,
                                           int64_t axis, const opmint_tensor *out) {
  return KERNEL(find_first)(job, x, axis, OPMINT_FALLING_NAN_FIRST, out);
}

static inline opmint_status KERNEL(argmin)(const opmint_job *job, const opmint_tensor *x,
                                           int64_t axis, const opmint_tensor *out) {
  return KERNEL(find_first)(job, x, axis, OPMINT_RISING_NAN_FIRST, out);
}

static inline opmint_status KERNEL(topk)(const opmint_job *job, const opmint_tensor *x,
                                         int64_t axis, bool largest, const opmint_tensor *out,
                                         const opmint_tensor *indices) {
  const opmint_ranking order = largest ? OPMINT_FALLING_NAN_FIRST : OPMINT_RISING_NAN_LAST;
  return KERNEL(select_ranked)(job, x, opmint_front_axis(x, axis), order, out, indices);
}
