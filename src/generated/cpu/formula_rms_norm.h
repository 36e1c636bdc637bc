// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of rms_norm and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"
#include "impl/cpu/formula/indices.h"
#include "impl/cpu/formula/rows.h"

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_rms_norm)(const opmint_row_tile *tile) {
  const INDICES count = MATH(splat_index)(tile->count);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = MATH(to_number)(count);
    OF(store_slot)(tile, 1, i, t0);
  }
}
#endif

static inline void OF(pass1_rms_norm)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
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
        const V t1 = v_x * v_x;
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step2_rms_norm)(const opmint_row_tile *tile) {
  const V v_epsilon = MATH(attribute)(&tile->args[2]);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = OF(load_slot)(tile, 1, i);
    const V t2 = MATH(div)(SPLAT(1), MATH(sqrt)((v_epsilon + MATH(div)(t0, t1))));
    OF(store_slot)(tile, 2, i, t2);
  }
}
#endif

static inline void OF(pass2_rms_norm)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_weight = tile->operands[1].step;
  const int64_t step_p_out = tile->operands[2].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_weight = group_start(tile, 1, group);
    const V r2 = MATH(row_value)(tile, 2, group);
    T *p_out = group_start(tile, 2, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_weight -= step_p_weight * run.back / LANE_COUNT;
        p_out -= step_p_out * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V v_weight = OF(load)(p_weight);
        const V t2 = v_weight * (v_x * r2);
        OF(store)(p_out, t2);
        p_x += step_p_x; p_weight += step_p_weight; p_out += step_p_out;
      }
    }
  }
}

static inline opmint_status KERNEL(rows_rms_norm)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_rms_norm), OF(pass1_rms_norm), 0x1, 0, 1, 1},
      {MATH(step2_rms_norm), OF(pass2_rms_norm), 0x7, 0, 0, 2},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 2, .reductions = reductions,
      .slot_count = 3, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_rms_norm_double_grad)(const opmint_row_tile *tile) {
  const INDICES count = MATH(splat_index)(tile->count);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = MATH(to_number)(count);
    OF(store_slot)(tile, 4, i, t0);
  }
}
#endif

INLINE void OF(flagged_pass1_rms_norm_double_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_weight = tile->operands[1].step;
  const int64_t step_p_grad_out = tile->operands[2].step;
  const int64_t step_p_grad_x_grad = tile->operands[3].step;
  const int64_t step_p_grad_weight_grad = tile->operands[4].step;
  const bool has_grad_x_grad = given >> 3 & 1;
  const bool has_grad_weight_grad = given >> 4 & 1;
  const bool has_x_grad = given >> 5 & 1;
  const bool g0 = has_grad_x_grad && has_x_grad;
  const bool g1 = has_grad_weight_grad && has_x_grad;
  const bool g2 = (has_grad_x_grad && has_x_grad) || (has_grad_weight_grad && has_x_grad);
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_weight = group_start(tile, 1, group);
    const T *p_grad_out = group_start(tile, 2, group);
    const T *p_grad_x_grad = group_start(tile, 3, group);
    const T *p_grad_weight_grad = group_start(tile, 4, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total2 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total3 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part2 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part3 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_weight -= step_p_weight * run.back / LANE_COUNT;
        p_grad_out -= step_p_grad_out * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
        p_grad_weight_grad -= step_p_grad_weight_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V v_weight = OF(load)(p_weight);
        const V v_grad_out = OF(load)(p_grad_out);
        const V t3 = v_x * v_x;
        const V t4 = v_grad_out * (v_x * v_weight);
        const V t5 = v_x * SPLAT(2);
        const V t6 = v_weight * v_grad_out;
        const V t7 = v_x * v_grad_out;
        V v_grad_x_grad = SPLAT(-0.0);
        V t9 = SPLAT(-0.0);
        if (has_grad_x_grad) {
          v_grad_x_grad = OF(load)(p_grad_x_grad);
          t9 = v_grad_x_grad * t5;
        }
        V v_grad_weight_grad = SPLAT(-0.0);
        if (has_grad_weight_grad) v_grad_weight_grad = OF(load)(p_grad_weight_grad);
        V t11 = SPLAT(-0.0);
        if (g0) t11 = v_grad_x_grad * t6;
        V t12 = SPLAT(-0.0);
        if (g1) t12 = v_grad_weight_grad * t7;
        V t13 = SPLAT(-0.0);
        if (g2) t13 = t11 + t12;
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t3);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t4);
        if (has_grad_x_grad) part2 = MATH(extend)(OPMINT_REDUCE_SUM, part2, t9);
        if (g2) part3 = MATH(extend)(OPMINT_REDUCE_SUM, part3, t13);
        p_x += step_p_x; p_weight += step_p_weight; p_grad_out += step_p_grad_out; p_grad_x_grad += step_p_grad_x_grad; p_grad_weight_grad += step_p_grad_weight_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
      total2 = MATH(add_run)(OPMINT_REDUCE_SUM, total2, part2, &slice, run);
      total3 = MATH(add_run)(OPMINT_REDUCE_SUM, total3, part3, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total2, tile, 2, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total3, tile, 3, group);
  }
}

static inline void OF(pass1_rms_norm_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass1_rms_norm_double_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step2_rms_norm_double_grad)(const opmint_row_tile *tile) {
  const V v_epsilon = MATH(attribute)(&tile->args[5]);
  const bool has_grad_x_grad = tile->given >> 3 & 1;
  const bool has_grad_weight_grad = tile->given >> 4 & 1;
  const bool has_x_grad = tile->given >> 5 & 1;
  const bool g0 = has_grad_x_grad || (has_grad_weight_grad && has_x_grad);
  const bool g1 = has_grad_x_grad && has_x_grad;
  const bool g2 = (has_grad_x_grad && has_x_grad) || (has_grad_weight_grad && has_x_grad);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = OF(load_slot)(tile, 4, i);
    const V t2 = MATH(sqrt)((v_epsilon + MATH(div)(t0, t1)));
    const V t3 = MATH(div)(SPLAT(1), t2);
    const V t4 = OF(load_slot)(tile, 1, i);
    V t5 = SPLAT(-0.0);
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    V t8 = SPLAT(-0.0);
    if (g0) {
      t5 = MATH(div)(SPLAT(0.5), t2);
      t6 = MATH(div)(t5, t1);
      t7 = MATH(div)(t6, t2);
      t8 = MATH(div)((-t7), t2);
    }
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    if (g1) {
      t9 = MATH(div)((MATH(div)(MATH(div)((-(t5 * t6)), t2), t1) - (t6 * t7)), t2);
      t10 = (t4 * t8) * SPLAT(2);
    }
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    if (has_grad_x_grad) {
      t11 = OF(load_slot)(tile, 2, i);
      t12 = t8 * t11;
    }
    V t13 = SPLAT(-0.0);
    if (g2) t13 = OF(load_slot)(tile, 3, i);
    V t14 = SPLAT(-0.0);
    if (g1) t14 = t11 * (t4 * MATH(div)(((-t9) - (t6 * t8)), t2));
    V t15 = SPLAT(-0.0);
    if (g2) t15 = t14 + (t8 * t13);
    OF(store_slot)(tile, 5, i, t3);
    OF(store_slot)(tile, 6, i, t12);
    OF(store_slot)(tile, 7, i, t15);
    OF(store_slot)(tile, 8, i, t10);
  }
}
#endif

INLINE void OF(flagged_pass2_rms_norm_double_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_weight = tile->operands[1].step;
  const int64_t step_p_grad_out = tile->operands[2].step;
  const int64_t step_p_grad_x_grad = tile->operands[3].step;
  const int64_t step_p_grad_weight_grad = tile->operands[4].step;
  const bool has_grad_x_grad = given >> 3 & 1;
  const bool has_grad_weight_grad = given >> 4 & 1;
  const bool has_grad_out_grad = given >> 7 & 1;
  const bool g0 = has_grad_weight_grad && has_grad_out_grad;
  const bool g1 = has_grad_x_grad && has_grad_out_grad;
  const bool has_x_grad = given >> 5 & 1;
  const bool g2 = has_grad_x_grad && has_x_grad;
  const bool g3 = has_grad_weight_grad && has_x_grad;
  const bool g4 = (has_grad_x_grad && has_x_grad) || (has_grad_weight_grad && has_x_grad);
  const bool has_weight_grad = given >> 6 & 1;
  const bool g5 = has_grad_x_grad && has_weight_grad;
  const bool g6 = (has_grad_x_grad && has_grad_out_grad) || (has_grad_weight_grad && has_grad_out_grad);
  const bool g7 = has_grad_x_grad || has_grad_weight_grad;
  const bool sums_x_grad = summed >> 5 & 1;
  const int64_t step_p_x_grad = tile->operands[5].step;
  const bool sums_weight_grad = summed >> 6 & 1;
  const int64_t step_p_weight_grad = tile->operands[6].step;
  const bool sums_grad_out_grad = summed >> 7 & 1;
  const int64_t step_p_grad_out_grad = tile->operands[7].step;
  const bool g8 = has_x_grad || has_weight_grad || has_grad_out_grad;
  if (!g8) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_weight = group_start(tile, 1, group);
    const T *p_grad_out = group_start(tile, 2, group);
    const V r5 = MATH(row_value)(tile, 5, group);
    const T *p_grad_x_grad = group_start(tile, 3, group);
    const V r6 = MATH(row_value)(tile, 6, group);
    const T *p_grad_weight_grad = group_start(tile, 4, group);
    const V r7 = MATH(row_value)(tile, 7, group);
    const V r8 = MATH(row_value)(tile, 8, group);
    T *p_x_grad = group_start(tile, 5, group);
    T *p_weight_grad = group_start(tile, 6, group);
    T *p_grad_out_grad = group_start(tile, 7, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_weight -= step_p_weight * run.back / LANE_COUNT;
        p_grad_out -= step_p_grad_out * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
        p_grad_weight_grad -= step_p_grad_weight_grad * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
        p_weight_grad -= step_p_weight_grad * run.back / LANE_COUNT;
        p_grad_out_grad -= step_p_grad_out_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V v_weight = OF(load)(p_weight);
        const V v_grad_out = OF(load)(p_grad_out);
        const V t3 = v_x * v_weight;
        const V t4 = v_x * SPLAT(2);
        const V t5 = v_weight * v_grad_out;
        const V t6 = v_x * v_grad_out;
        const V t7 = v_grad_out * r5;
        V v_grad_x_grad = SPLAT(-0.0);
        if (has_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad);
        V v_grad_weight_grad = SPLAT(-0.0);
        if (has_grad_weight_grad) v_grad_weight_grad = OF(load)(p_grad_weight_grad);
        V t10 = SPLAT(-0.0);
        if (g0) t10 = v_grad_weight_grad * (v_x * r5);
        V t11 = SPLAT(-0.0);
        V t12 = SPLAT(-0.0);
        if (g1) {
          t11 = v_grad_x_grad * (v_weight * r5);
          t12 = t3 * r6;
        }
        V t13 = SPLAT(-0.0);
        V t14 = SPLAT(-0.0);
        if (g2) {
          t13 = v_grad_x_grad * r8;
          t14 = t5 * r6;
        }
        V t15 = SPLAT(-0.0);
        if (g3) t15 = v_grad_weight_grad * t7;
        V t16 = SPLAT(-0.0);
        if (g4) t16 = (t4 * r7) + (t14 + (t13 + t15));
        V t17 = SPLAT(-0.0);
        if (g5) t17 = (v_grad_x_grad * t7) + (t6 * r6);
        V t18 = SPLAT(-0.0);
        if (g6) t18 = t12 + (t11 + t10);
        if (has_x_grad) OF(store_gradient)(p_x_grad, (g7 ? t16 : SPLAT(0)), sums_x_grad, &slice, run);
        if (has_weight_grad) OF(store_gradient)(p_weight_grad, (has_grad_x_grad ? t17 : SPLAT(0)), sums_weight_grad, &slice, run);
        if (has_grad_out_grad) OF(store_gradient)(p_grad_out_grad, (g7 ? t18 : SPLAT(0)), sums_grad_out_grad, &slice, run);
        p_x += step_p_x; p_weight += step_p_weight; p_grad_out += step_p_grad_out; p_grad_x_grad += step_p_grad_x_grad; p_grad_weight_grad += step_p_grad_weight_grad; p_x_grad += step_p_x_grad; p_weight_grad += step_p_weight_grad; p_grad_out_grad += step_p_grad_out_grad;
      }
    }
  }
}

static inline void OF(pass2_rms_norm_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass2_rms_norm_double_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_rms_norm_double_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_rms_norm_double_grad), OF(pass1_rms_norm_double_grad), 0x1f, 0, 4, 7},
      {MATH(step2_rms_norm_double_grad), OF(pass2_rms_norm_double_grad), 0xff, 0, 0, 13},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM,
      OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 2, .reductions = reductions,
      .slot_count = 9, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_rms_norm_grad)(const opmint_row_tile *tile) {
  const INDICES count = MATH(splat_index)(tile->count);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = MATH(to_number)(count);
    OF(store_slot)(tile, 2, i, t0);
  }
}
#endif

INLINE void OF(flagged_pass1_rms_norm_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_weight = tile->operands[1].step;
  const int64_t step_p_out_grad = tile->operands[2].step;
  const bool has_x_grad = given >> 3 & 1;
  const bool has_weight_grad = given >> 4 & 1;
  const bool g0 = has_x_grad || has_weight_grad;
  if (!g0) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_weight = group_start(tile, 1, group);
    const T *p_out_grad = group_start(tile, 2, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_weight -= step_p_weight * run.back / LANE_COUNT;
        p_out_grad -= step_p_out_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V v_weight = OF(load)(p_weight);
        const V v_out_grad = OF(load)(p_out_grad);
        V t3 = SPLAT(-0.0);
        if (g0) t3 = v_x * v_x;
        V t4 = SPLAT(-0.0);
        if (has_x_grad) t4 = v_out_grad * (v_x * v_weight);
        if (g0) part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t3);
        if (has_x_grad) part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t4);
        p_x += step_p_x; p_weight += step_p_weight; p_out_grad += step_p_out_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

static inline void OF(pass1_rms_norm_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->given, 0x18, 0x1f)) {
    OF(flagged_pass1_rms_norm_grad)(tile, 0x1f);
    return;
  }
  OF(flagged_pass1_rms_norm_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step2_rms_norm_grad)(const opmint_row_tile *tile) {
  const V v_epsilon = MATH(attribute)(&tile->args[3]);
  const bool has_x_grad = tile->given >> 3 & 1;
  const bool has_weight_grad = tile->given >> 4 & 1;
  const bool g0 = has_x_grad || has_weight_grad;
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    V t0 = SPLAT(-0.0);
    if (g0) t0 = OF(load_slot)(tile, 0, i);
    const V t1 = OF(load_slot)(tile, 2, i);
    V t2 = SPLAT(-0.0);
    V t3 = SPLAT(-0.0);
    if (g0) {
      t2 = MATH(sqrt)((v_epsilon + MATH(div)(t0, t1)));
      t3 = MATH(div)(SPLAT(1), t2);
    }
    V t4 = SPLAT(-0.0);
    V t5 = SPLAT(-0.0);
    V t6 = SPLAT(-0.0);
    if (has_x_grad) {
      t4 = OF(load_slot)(tile, 1, i);
      t5 = MATH(div)((-MATH(div)(MATH(div)(MATH(div)(SPLAT(0.5), t2), t1), t2)), t2);
      t6 = t4 * t5;
    }
    OF(store_slot)(tile, 3, i, t3);
    OF(store_slot)(tile, 4, i, t6);
  }
}
#endif

INLINE void OF(flagged_pass2_rms_norm_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_weight = tile->operands[1].step;
  const int64_t step_p_out_grad = tile->operands[2].step;
  const bool has_weight_grad = given >> 4 & 1;
  const bool has_x_grad = given >> 3 & 1;
  const bool sums_x_grad = summed >> 3 & 1;
  const int64_t step_p_x_grad = tile->operands[3].step;
  const bool sums_weight_grad = summed >> 4 & 1;
  const int64_t step_p_weight_grad = tile->operands[4].step;
  const bool g0 = has_x_grad || has_weight_grad;
  if (!g0) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_weight = group_start(tile, 1, group);
    const T *p_out_grad = group_start(tile, 2, group);
    const V r3 = MATH(row_value)(tile, 3, group);
    const V r4 = MATH(row_value)(tile, 4, group);
    T *p_x_grad = group_start(tile, 3, group);
    T *p_weight_grad = group_start(tile, 4, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_weight -= step_p_weight * run.back / LANE_COUNT;
        p_out_grad -= step_p_out_grad * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
        p_weight_grad -= step_p_weight_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V v_weight = OF(load)(p_weight);
        const V v_out_grad = OF(load)(p_out_grad);
        V t3 = SPLAT(-0.0);
        if (has_weight_grad) t3 = v_out_grad * (v_x * r3);
        V t4 = SPLAT(-0.0);
        if (has_x_grad) t4 = (v_out_grad * (v_weight * r3)) + (r4 * (v_x * SPLAT(2)));
        if (has_x_grad) OF(store_gradient)(p_x_grad, t4, sums_x_grad, &slice, run);
        if (has_weight_grad) OF(store_gradient)(p_weight_grad, t3, sums_weight_grad, &slice, run);
        p_x += step_p_x; p_weight += step_p_weight; p_out_grad += step_p_out_grad; p_x_grad += step_p_x_grad; p_weight_grad += step_p_weight_grad;
      }
    }
  }
}

static inline void OF(pass2_rms_norm_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->given, 0x18, 0x1f) && has_bits(tile->summed, 0x18, 0x10)) {
    OF(flagged_pass2_rms_norm_grad)(tile, 0x1f, 0x10);
    return;
  }
  OF(flagged_pass2_rms_norm_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_rms_norm_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_rms_norm_grad), OF(pass1_rms_norm_grad), 0x7, 0, 2, 3},
      {MATH(step2_rms_norm_grad), OF(pass2_rms_norm_grad), 0x1f, 0, 0, 5},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 2, .reductions = reductions,
      .slot_count = 5, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif
