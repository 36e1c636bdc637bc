// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of softmax and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"
#include "impl/cpu/formula/indices.h"
#include "impl/cpu/formula/rows.h"

#if IS_FLOAT
static inline void OF(pass1_softmax)(const opmint_row_tile *restrict tile) {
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

static inline void OF(pass2_softmax)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_kept0 = tile->operands[2].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    COMPUTED *kept0 = group_start(tile, 2, group);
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
        const V t1 = MATH(exp_of_negative)((r0 - v_x));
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
static inline void OF(step3_softmax)(const opmint_row_tile *tile) {
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 1, i);
    const V t1 = MATH(div)(SPLAT(1), t0);
    OF(store_slot)(tile, 2, i, t1);
  }
}
#endif

static inline void OF(pass3_softmax)(const opmint_row_tile *restrict tile) {
  const int64_t step_kept0 = tile->operands[2].step;
  const int64_t step_p_out = tile->operands[1].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    COMPUTED *kept0 = group_start(tile, 2, group);
    const V r2 = MATH(row_value)(tile, 2, group);
    T *p_out = group_start(tile, 1, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        kept0 -= step_kept0 * run.back / LANE_COUNT;
        p_out -= step_p_out * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V t0 = MATH(load)(kept0);
        const V t1 = t0 * r2;
        OF(store)(p_out, t1);
        kept0 += step_kept0; p_out += step_p_out;
      }
    }
  }
}

static inline opmint_status KERNEL(rows_softmax)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_softmax), 0x1, 0, 1, 0},
      {NULL, OF(pass2_softmax), 0x1, 1, 1, 17},
      {MATH(step3_softmax), OF(pass3_softmax), 0x2, 0, 0, 0},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 3, .kept_count = 1, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

INLINE void OF(flagged_pass1_softmax_double_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_out = tile->operands[0].step;
  const int64_t step_p_grad_out = tile->operands[1].step;
  const int64_t step_p_grad_x_grad = tile->operands[2].step;
  const bool has_out_grad = given >> 3 & 1;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_out = group_start(tile, 0, group);
    const T *p_grad_out = group_start(tile, 1, group);
    const T *p_grad_x_grad = group_start(tile, 2, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_out -= step_p_out * run.back / LANE_COUNT;
        p_grad_out -= step_p_grad_out * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_out = OF(load)(p_out);
        const V v_grad_out = OF(load)(p_grad_out);
        const V v_grad_x_grad = OF(load)(p_grad_x_grad);
        const V t3 = -(v_out * v_grad_x_grad);
        V t4 = SPLAT(-0.0);
        if (has_out_grad) t4 = v_out * v_grad_out;
        if (has_out_grad) part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t4);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t3);
        p_out += step_p_out; p_grad_out += step_p_grad_out; p_grad_x_grad += step_p_grad_x_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

static inline void OF(pass1_softmax_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass1_softmax_double_grad)(tile, tile->given);
}

INLINE void OF(flagged_pass2_softmax_double_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const int64_t step_p_out = tile->operands[0].step;
  const int64_t step_p_grad_out = tile->operands[1].step;
  const int64_t step_p_grad_x_grad = tile->operands[2].step;
  const bool has_out_grad = given >> 3 & 1;
  const bool has_grad_out_grad = given >> 4 & 1;
  const bool sums_out_grad = summed >> 3 & 1;
  const int64_t step_p_out_grad = tile->operands[3].step;
  const bool sums_grad_out_grad = summed >> 4 & 1;
  const int64_t step_p_grad_out_grad = tile->operands[4].step;
  const bool g0 = has_out_grad || has_grad_out_grad;
  if (!g0) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_out = group_start(tile, 0, group);
    const T *p_grad_out = group_start(tile, 1, group);
    const T *p_grad_x_grad = group_start(tile, 2, group);
    const V r1 = MATH(row_value)(tile, 1, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    T *p_out_grad = group_start(tile, 3, group);
    T *p_grad_out_grad = group_start(tile, 4, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_out -= step_p_out * run.back / LANE_COUNT;
        p_grad_out -= step_p_grad_out * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
        p_out_grad -= step_p_out_grad * run.back / LANE_COUNT;
        p_grad_out_grad -= step_p_grad_out_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_out = OF(load)(p_out);
        const V v_grad_out = OF(load)(p_grad_out);
        const V v_grad_x_grad = OF(load)(p_grad_x_grad);
        const V t3 = v_out * v_grad_x_grad;
        V t4 = SPLAT(-0.0);
        if (has_out_grad) t4 = (v_grad_x_grad * (v_grad_out - r0)) + (v_grad_out * r1);
        V t5 = SPLAT(-0.0);
        if (has_grad_out_grad) t5 = t3 + (v_out * r1);
        if (has_out_grad) OF(store_gradient)(p_out_grad, t4, sums_out_grad, &slice, run);
        if (has_grad_out_grad) OF(store_gradient)(p_grad_out_grad, t5, sums_grad_out_grad, &slice, run);
        p_out += step_p_out; p_grad_out += step_p_grad_out; p_grad_x_grad += step_p_grad_x_grad; p_out_grad += step_p_out_grad; p_grad_out_grad += step_p_grad_out_grad;
      }
    }
  }
}

static inline void OF(pass2_softmax_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass2_softmax_double_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_softmax_double_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_softmax_double_grad), 0x7, 0, 2, 3},
      {NULL, OF(pass2_softmax_double_grad), 0x1f, 0, 0, 5},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 2, .reductions = reductions,
      .slot_count = 2, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}

static inline void OF(pass1_softmax_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_out = tile->operands[0].step;
  const int64_t step_p_out_grad = tile->operands[1].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_out = group_start(tile, 0, group);
    const T *p_out_grad = group_start(tile, 1, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_out -= step_p_out * run.back / LANE_COUNT;
        p_out_grad -= step_p_out_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_out = OF(load)(p_out);
        const V v_out_grad = OF(load)(p_out_grad);
        const V t2 = v_out * v_out_grad;
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t2);
        p_out += step_p_out; p_out_grad += step_p_out_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

INLINE void OF(flagged_pass2_softmax_grad)(const opmint_row_tile *restrict tile, uint32_t summed) {
  const int64_t step_p_out = tile->operands[0].step;
  const int64_t step_p_out_grad = tile->operands[1].step;
  const bool sums_x_grad = summed >> 2 & 1;
  const int64_t step_p_x_grad = tile->operands[2].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_out = group_start(tile, 0, group);
    const T *p_out_grad = group_start(tile, 1, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    T *p_x_grad = group_start(tile, 2, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_out -= step_p_out * run.back / LANE_COUNT;
        p_out_grad -= step_p_out_grad * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_out = OF(load)(p_out);
        const V v_out_grad = OF(load)(p_out_grad);
        const V t2 = v_out * (v_out_grad - r0);
        OF(store_gradient)(p_x_grad, t2, sums_x_grad, &slice, run);
        p_out += step_p_out; p_out_grad += step_p_out_grad; p_x_grad += step_p_x_grad;
      }
    }
  }
}

static inline void OF(pass2_softmax_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->summed, 0x4, 0x0)) {
    OF(flagged_pass2_softmax_grad)(tile, 0x0);
    return;
  }
  OF(flagged_pass2_softmax_grad)(tile, tile->summed);
}

static inline opmint_status KERNEL(rows_softmax_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {NULL, OF(pass1_softmax_grad), 0x3, 0, 1, 1},
      {NULL, OF(pass2_softmax_grad), 0x7, 0, 0, 2},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 2, .reductions = reductions,
      .slot_count = 1, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
