// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of max and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"
#include "impl/cpu/formula/indices.h"
#include "impl/cpu/formula/rows.h"

static inline void OF(pass1_max)(const opmint_row_tile *restrict tile) {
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
static inline void OF(step2_max)(const opmint_row_tile *tile) {
  T *const p_out = group_start(tile, 1, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    OF(store)(p_out + i, t0);
  }
}
#endif

static inline opmint_status KERNEL(rows_max)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_max), 0x1, 0, 1, 0},
      {MATH(step2_max), NULL, 0, 0, 0, 0},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 2, .reductions = reductions,
      .slot_count = 1, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}

static inline void OF(pass1_max_double_grad)(const opmint_row_tile *restrict tile) {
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

INLINE void OF(flagged_pass2_max_double_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_grad_x_grad = tile->operands[2].step;
  const bool has_grad_out_grad = given >> 4 & 1;
  if (!has_grad_out_grad) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_grad_x_grad = group_start(tile, 2, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V v_grad_x_grad = OF(load)(p_grad_x_grad);
        const MASK t2 = MATH(isnan)(v_x) | (v_x == r0);
        V t3 = SPLAT(-0.0);
        V t4 = SPLAT(-0.0);
        if (has_grad_out_grad) {
          t3 = MATH(where)(t2, SPLAT(1), SPLAT(0));
          t4 = MATH(where)(t2, v_grad_x_grad, SPLAT(0));
        }
        if (has_grad_out_grad) part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t3);
        if (has_grad_out_grad) part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t4);
        p_x += step_p_x; p_grad_x_grad += step_p_grad_x_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

static inline void OF(pass2_max_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass2_max_double_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step3_max_double_grad)(const opmint_row_tile *tile) {
  const bool has_grad_out_grad = tile->given >> 4 & 1;
  T *const p_grad_out_grad = group_start(tile, 4, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    V t0 = SPLAT(-0.0);
    V t1 = SPLAT(-0.0);
    V t2 = SPLAT(-0.0);
    if (has_grad_out_grad) {
      t0 = OF(load_slot)(tile, 1, i);
      t1 = OF(load_slot)(tile, 2, i);
      t2 = MATH(div)(t1, t0);
    }
    if (has_grad_out_grad) OF(store)(p_grad_out_grad + i, t2);
  }
}
#endif

INLINE void OF(flagged_pass3_max_double_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const bool has_x_grad = given >> 3 & 1;
  const bool sums_x_grad = summed >> 3 & 1;
  const int64_t step_p_x_grad = tile->operands[3].step;
  if (!has_x_grad) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    T *p_x_grad = group_start(tile, 3, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        if (has_x_grad) OF(store_gradient)(p_x_grad, SPLAT(0), sums_x_grad, &slice, run);
        p_x_grad += step_p_x_grad;
      }
    }
  }
}

static inline void OF(pass3_max_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass3_max_double_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_max_double_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_max_double_grad), 0x1, 0, 1, 0},
      {NULL, OF(pass2_max_double_grad), 0x5, 1, 2, 3},
      {MATH(step3_max_double_grad), OF(pass3_max_double_grad), 0x8, 0, 0, 0},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 3, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}

static inline void OF(pass1_max_grad)(const opmint_row_tile *restrict tile) {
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

static inline void OF(pass2_max_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r0 = MATH(row_value)(tile, 0, group);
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
        const V t1 = MATH(where)(((v_x == r0) | MATH(isnan)(v_x)), SPLAT(1), SPLAT(0));
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_max_grad)(const opmint_row_tile *tile) {
  const T *const p_out_grad = group_start(tile, 1, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t1 = OF(load_slot)(tile, 1, i);
    const V t2 = MATH(div)(v_out_grad, t1);
    OF(store_slot)(tile, 2, i, t2);
  }
}
#endif

INLINE void OF(flagged_pass3_max_grad)(const opmint_row_tile *restrict tile, uint32_t summed) {
  const int64_t step_p_x = tile->operands[0].step;
  const bool sums_x_grad = summed >> 2 & 1;
  const int64_t step_p_x_grad = tile->operands[2].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    const V r2 = MATH(row_value)(tile, 2, group);
    T *p_x_grad = group_start(tile, 2, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = MATH(where)(((v_x == r0) | MATH(isnan)(v_x)), r2, SPLAT(0));
        OF(store_gradient)(p_x_grad, t1, sums_x_grad, &slice, run);
        p_x += step_p_x; p_x_grad += step_p_x_grad;
      }
    }
  }
}

static inline void OF(pass3_max_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->summed, 0x4, 0x0)) {
    OF(flagged_pass3_max_grad)(tile, 0x0);
    return;
  }
  OF(flagged_pass3_max_grad)(tile, tile->summed);
}

static inline opmint_status KERNEL(rows_max_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_max_grad), 0x1, 0, 1, 0},
      {NULL, OF(pass2_max_grad), 0x1, 1, 1, 2},
      {MATH(step3_max_grad), OF(pass3_max_grad), 0x5, 0, 0, 2},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 3, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
