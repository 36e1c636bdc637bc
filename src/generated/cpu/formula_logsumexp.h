// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of logsumexp and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"
#include "impl/cpu/formula/indices.h"
#include "impl/cpu/formula/rows.h"

#if IS_FLOAT
static inline void OF(pass1_logsumexp)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_MAX);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_MAX);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        part0 = MATH(extend)(OPMINT_REDUCE_MAX, part0, v_x);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_MAX, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_MAX, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step2_logsumexp)(const opmint_row_tile *tile) {
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = MATH(where)((MATH(abs)(t0) < SPLAT(INFINITY)), t0, SPLAT(0));
    OF(store_slot)(tile, 2, i, t1);
  }
}
#endif

static inline void OF(pass2_logsumexp)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r2 = MATH(row_value)(tile, 2, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = MATH(exp)((v_x - r2));
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_logsumexp)(const opmint_row_tile *tile) {
  T *const p_out = group_start(tile, 1, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 2, i);
    const V t1 = OF(load_slot)(tile, 1, i);
    const V t2 = t0 + MATH(log)(t1);
    OF(store)(p_out + i, t2);
  }
}
#endif

static inline opmint_status KERNEL(rows_logsumexp)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_logsumexp), 0x1, 0, 1, 0},
      {MATH(step2_logsumexp), OF(pass2_logsumexp), 0x1, 1, 1, 17},
      {MATH(step3_logsumexp), NULL, 0, 0, 0, 0},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 3, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
static inline void OF(pass1_logsumexp_double_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_MAX);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_MAX);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        part0 = MATH(extend)(OPMINT_REDUCE_MAX, part0, v_x);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_MAX, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_MAX, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step2_logsumexp_double_grad)(const opmint_row_tile *tile) {
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = MATH(where)((MATH(abs)(t0) < SPLAT(INFINITY)), t0, SPLAT(0));
    OF(store_slot)(tile, 3, i, t1);
  }
}
#endif

static inline void OF(pass2_logsumexp_double_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_grad_x_grad = tile->operands[2].step;
  const int64_t step_kept0 = tile->operands[5].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_grad_x_grad = group_start(tile, 2, group);
    const V r3 = MATH(row_value)(tile, 3, group);
    COMPUTED *kept0 = group_start(tile, 5, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
        kept0 -= step_kept0 * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V v_grad_x_grad = OF(load)(p_grad_x_grad);
        const V t2 = MATH(exp)((v_x - r3));
        const V t3 = v_grad_x_grad * t2;
        MATH(store)(kept0, t2);
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t2);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t3);
        p_x += step_p_x; p_grad_x_grad += step_p_grad_x_grad; kept0 += step_kept0;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_logsumexp_double_grad)(const opmint_row_tile *tile) {
  const T *const p_grad_out = group_start(tile, 1, 0);
  const bool has_x_grad = tile->given >> 3 & 1;
  const bool has_grad_out_grad = tile->given >> 4 & 1;
  T *const p_grad_out_grad = group_start(tile, 4, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V v_grad_out = OF(load)(p_grad_out + i);
    const V t1 = OF(load_slot)(tile, 1, i);
    const V t2 = OF(load_slot)(tile, 2, i);
    V t3 = SPLAT(-0.0);
    V t4 = SPLAT(-0.0);
    if (has_x_grad) {
      t3 = MATH(div)(v_grad_out, t1);
      t4 = t2 * MATH(div)((-t3), t1);
    }
    V t5 = SPLAT(-0.0);
    if (has_grad_out_grad) t5 = MATH(div)(t2, t1);
    OF(store_slot)(tile, 4, i, t3);
    OF(store_slot)(tile, 5, i, t4);
    if (has_grad_out_grad) OF(store)(p_grad_out_grad + i, t5);
  }
}
#endif

INLINE void OF(flagged_pass3_logsumexp_double_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const int64_t step_p_grad_x_grad = tile->operands[2].step;
  const int64_t step_kept0 = tile->operands[5].step;
  const bool has_x_grad = given >> 3 & 1;
  const bool sums_x_grad = summed >> 3 & 1;
  const int64_t step_p_x_grad = tile->operands[3].step;
  if (!has_x_grad) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_grad_x_grad = group_start(tile, 2, group);
    COMPUTED *kept0 = group_start(tile, 5, group);
    const V r4 = MATH(row_value)(tile, 4, group);
    const V r5 = MATH(row_value)(tile, 5, group);
    T *p_x_grad = group_start(tile, 3, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
        kept0 -= step_kept0 * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_grad_x_grad = OF(load)(p_grad_x_grad);
        const V t1 = MATH(load)(kept0);
        V t2 = SPLAT(-0.0);
        if (has_x_grad) t2 = (v_grad_x_grad * (t1 * r4)) + (t1 * r5);
        if (has_x_grad) OF(store_gradient)(p_x_grad, t2, sums_x_grad, &slice, run);
        p_grad_x_grad += step_p_grad_x_grad; kept0 += step_kept0; p_x_grad += step_p_x_grad;
      }
    }
  }
}

static inline void OF(pass3_logsumexp_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass3_logsumexp_double_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_logsumexp_double_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_logsumexp_double_grad), 0x1, 0, 1, 0},
      {MATH(step2_logsumexp_double_grad), OF(pass2_logsumexp_double_grad), 0x5, 1, 2, 18},
      {MATH(step3_logsumexp_double_grad), OF(pass3_logsumexp_double_grad), 0xc, 0, 0, 2},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 6, .kept_count = 1, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
static inline void OF(pass1_logsumexp_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_MAX);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_MAX);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        part0 = MATH(extend)(OPMINT_REDUCE_MAX, part0, v_x);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_MAX, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_MAX, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step2_logsumexp_grad)(const opmint_row_tile *tile) {
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = MATH(where)((MATH(abs)(t0) < SPLAT(INFINITY)), t0, SPLAT(0));
    OF(store_slot)(tile, 2, i, t1);
  }
}
#endif

static inline void OF(pass2_logsumexp_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_kept0 = tile->operands[3].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r2 = MATH(row_value)(tile, 2, group);
    COMPUTED *kept0 = group_start(tile, 3, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        kept0 -= step_kept0 * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = MATH(exp)((v_x - r2));
        MATH(store)(kept0, t1);
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        p_x += step_p_x; kept0 += step_kept0;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_logsumexp_grad)(const opmint_row_tile *tile) {
  const T *const p_out_grad = group_start(tile, 1, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t1 = OF(load_slot)(tile, 1, i);
    const V t2 = MATH(div)(v_out_grad, t1);
    OF(store_slot)(tile, 3, i, t2);
  }
}
#endif

INLINE void OF(flagged_pass3_logsumexp_grad)(const opmint_row_tile *restrict tile, uint32_t summed) {
  const int64_t step_kept0 = tile->operands[3].step;
  const bool sums_x_grad = summed >> 2 & 1;
  const int64_t step_p_x_grad = tile->operands[2].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    COMPUTED *kept0 = group_start(tile, 3, group);
    const V r3 = MATH(row_value)(tile, 3, group);
    T *p_x_grad = group_start(tile, 2, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        kept0 -= step_kept0 * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V t0 = MATH(load)(kept0);
        const V t1 = t0 * r3;
        OF(store_gradient)(p_x_grad, t1, sums_x_grad, &slice, run);
        kept0 += step_kept0; p_x_grad += step_p_x_grad;
      }
    }
  }
}

static inline void OF(pass3_logsumexp_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->summed, 0x4, 0x0)) {
    OF(flagged_pass3_logsumexp_grad)(tile, 0x0);
    return;
  }
  OF(flagged_pass3_logsumexp_grad)(tile, tile->summed);
}

static inline opmint_status KERNEL(rows_logsumexp_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_logsumexp_grad), 0x1, 0, 1, 0},
      {MATH(step2_logsumexp_grad), OF(pass2_logsumexp_grad), 0x1, 1, 1, 17},
      {MATH(step3_logsumexp_grad), OF(pass3_logsumexp_grad), 0x4, 0, 0, 0},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 4, .kept_count = 1, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif
