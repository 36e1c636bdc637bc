// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of layer_norm and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"
#include "impl/cpu/formula/indices.h"
#include "impl/cpu/formula/rows.h"

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_layer_norm)(const opmint_row_tile *tile) {
  const INDICES count = MATH(splat_index)(tile->count);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = MATH(to_number)(count);
    OF(store_slot)(tile, 3, i, t0);
  }
}
#endif

static inline void OF(pass1_layer_norm)(const opmint_row_tile *restrict tile) {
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
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, v_x);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step2_layer_norm)(const opmint_row_tile *tile) {
  const bool has_mean = tile->given >> 4 & 1;
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = OF(load_slot)(tile, 3, i);
    const V t2 = MATH(div)(t0, t1);
    V t3 = SPLAT(-0.0);
    if (has_mean) t3 = t2 * t2;
    OF(store_slot)(tile, 4, i, t2);
    OF(store_slot)(tile, 6, i, t3);
  }
}
#endif

static inline void OF(pass2_layer_norm)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r4 = MATH(row_value)(tile, 4, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = v_x - r4;
        const V t2 = t1 * t1;
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t2);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_layer_norm)(const opmint_row_tile *tile) {
  const V v_epsilon = MATH(attribute)(&tile->args[3]);
  const bool has_mean = tile->given >> 4 & 1;
  const bool has_out = tile->given >> 3 & 1;
  T *const p_mean = group_start(tile, 4, 0);
  const bool has_variance = tile->given >> 5 & 1;
  T *const p_variance = group_start(tile, 5, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 3, i);
    const V t1 = OF(load_slot)(tile, 4, i);
    const V t2 = OF(load_slot)(tile, 1, i);
    const V t3 = MATH(div)(t2, t0);
    const V t4 = OF(load_slot)(tile, 2, i);
    const V t5 = MATH(div)(t4, t0) - (t3 * t3);
    const V t6 = MATH(where)((t5 < SPLAT(0)), SPLAT(0), t5);
    V t7 = SPLAT(-0.0);
    V t8 = SPLAT(-0.0);
    if (has_mean) {
      t7 = OF(load_slot)(tile, 6, i);
      t8 = t1 + (t3 - MATH(where)((t7 < t5), t3, SPLAT(0)));
    }
    V t9 = SPLAT(-0.0);
    if (has_out) t9 = MATH(div)(SPLAT(1), MATH(sqrt)((v_epsilon + t6)));
    OF(store_slot)(tile, 5, i, t3);
    OF(store_slot)(tile, 7, i, t9);
    if (has_mean) OF(store)(p_mean + i, t8);
    if (has_variance) OF(store)(p_variance + i, t6);
  }
}
#endif

INLINE void OF(flagged_pass3_layer_norm)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_scale = tile->operands[1].step;
  const int64_t step_p_bias = tile->operands[2].step;
  const bool has_scale = given >> 1 & 1;
  const bool has_bias = given >> 2 & 1;
  const bool has_out = given >> 3 & 1;
  const int64_t step_p_out = tile->operands[3].step;
  if (!has_out) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r4 = MATH(row_value)(tile, 4, group);
    const V r5 = MATH(row_value)(tile, 5, group);
    const T *p_scale = group_start(tile, 1, group);
    const T *p_bias = group_start(tile, 2, group);
    const V r7 = MATH(row_value)(tile, 7, group);
    T *p_out = group_start(tile, 3, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_scale -= step_p_scale * run.back / LANE_COUNT;
        p_bias -= step_p_bias * run.back / LANE_COUNT;
        p_out -= step_p_out * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = v_x - r4;
        V v_scale = SPLAT(-0.0);
        if (has_scale) v_scale = OF(load)(p_scale);
        V v_bias = SPLAT(-0.0);
        if (has_bias) v_bias = OF(load)(p_bias);
        V t4 = SPLAT(-0.0);
        if (has_out) t4 = v_bias + (((t1 - r5) * r7) * (has_scale ? v_scale : SPLAT(1)));
        if (has_out) OF(store)(p_out, t4);
        p_x += step_p_x; p_scale += step_p_scale; p_bias += step_p_bias; p_out += step_p_out;
      }
    }
  }
}

static inline void OF(pass3_layer_norm)(const opmint_row_tile *tile) {
  if (has_bits(tile->given, 0xe, 0xf)) {
    OF(flagged_pass3_layer_norm)(tile, 0xf);
    return;
  }
  OF(flagged_pass3_layer_norm)(tile, tile->given);
}

static inline opmint_status KERNEL(rows_layer_norm)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_layer_norm), OF(pass1_layer_norm), 0x1, 0, 1, 0},
      {MATH(step2_layer_norm), OF(pass2_layer_norm), 0x1, 1, 2, 1},
      {MATH(step3_layer_norm), OF(pass3_layer_norm), 0xf, 0, 0, 4},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 8, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_layer_norm_double_grad)(const opmint_row_tile *tile) {
  const T *const p_grad_variance = group_start(tile, 5, 0);
  const INDICES count = MATH(splat_index)(tile->count);
  const bool has_grad_variance = tile->given >> 5 & 1;
  const bool has_grad_x_grad = tile->given >> 6 & 1;
  const bool has_x_grad = tile->given >> 9 & 1;
  const bool g0 = has_grad_variance && has_grad_x_grad && has_x_grad;
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    V v_grad_variance = SPLAT(-0.0);
    if (has_grad_variance) v_grad_variance = OF(load)(p_grad_variance + i);
    const V t1 = MATH(to_number)(count);
    const V t2 = MATH(div)(MATH(div)(SPLAT(1), t1), t1) * SPLAT(2);
    V t3 = SPLAT(-0.0);
    V t4 = SPLAT(-0.0);
    if (g0) {
      t3 = MATH(div)(v_grad_variance, t1);
      t4 = v_grad_variance * t2;
    }
    OF(store_slot)(tile, 9, i, t1);
    OF(store_slot)(tile, 11, i, t3);
    OF(store_slot)(tile, 23, i, t2);
    OF(store_slot)(tile, 26, i, t4);
  }
}
#endif

INLINE void OF(flagged_pass1_layer_norm_double_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_grad_x_grad = tile->operands[6].step;
  const bool has_grad_x_grad = given >> 6 & 1;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const T *p_grad_x_grad = group_start(tile, 6, group);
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
        V v_grad_x_grad = SPLAT(-0.0);
        if (has_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad);
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, v_x);
        if (has_grad_x_grad) part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, v_grad_x_grad);
        p_x += step_p_x; p_grad_x_grad += step_p_grad_x_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

static inline void OF(pass1_layer_norm_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass1_layer_norm_double_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step2_layer_norm_double_grad)(const opmint_row_tile *tile) {
  const bool has_grad_x_grad = tile->given >> 6 & 1;
  const bool has_grad_out = tile->given >> 3 & 1;
  const bool has_grad_out_grad = tile->given >> 12 & 1;
  const bool has_grad_mean_grad = tile->given >> 13 & 1;
  const bool g0 = (has_grad_out && has_grad_x_grad) || (has_grad_x_grad && has_grad_out_grad) || (has_grad_x_grad && has_grad_mean_grad);
  T *const p_grad_mean_grad = group_start(tile, 13, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = OF(load_slot)(tile, 9, i);
    const V t2 = MATH(div)(t0, t1);
    V t3 = SPLAT(-0.0);
    if (has_grad_x_grad) t3 = OF(load_slot)(tile, 1, i);
    V t4 = SPLAT(-0.0);
    if (g0) t4 = MATH(div)(t3, t1);
    OF(store_slot)(tile, 10, i, t2);
    OF(store_slot)(tile, 17, i, t4);
    if (has_grad_mean_grad) OF(store)(p_grad_mean_grad + i, (has_grad_x_grad ? t4 : SPLAT(0)));
  }
}
#endif

INLINE void OF(flagged_pass2_layer_norm_double_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_grad_x_grad = tile->operands[6].step;
  const bool has_grad_x_grad = given >> 6 & 1;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r10 = MATH(row_value)(tile, 10, group);
    const T *p_grad_x_grad = group_start(tile, 6, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total2 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part2 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = v_x - r10;
        const V t2 = t1 * t1;
        const V t3 = t1 * SPLAT(2);
        V v_grad_x_grad = SPLAT(-0.0);
        V t5 = SPLAT(-0.0);
        if (has_grad_x_grad) {
          v_grad_x_grad = OF(load)(p_grad_x_grad);
          t5 = v_grad_x_grad * t3;
        }
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t2);
        if (has_grad_x_grad) part2 = MATH(extend)(OPMINT_REDUCE_SUM, part2, t5);
        p_x += step_p_x; p_grad_x_grad += step_p_grad_x_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
      total2 = MATH(add_run)(OPMINT_REDUCE_SUM, total2, part2, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total2, tile, 2, group);
  }
}

static inline void OF(pass2_layer_norm_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass2_layer_norm_double_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step3_layer_norm_double_grad)(const opmint_row_tile *tile) {
  const V v_epsilon = MATH(attribute)(&tile->args[9]);
  const bool has_grad_x_grad = tile->given >> 6 & 1;
  const bool has_grad_out = tile->given >> 3 & 1;
  const bool has_grad_scale_grad = tile->given >> 7 & 1;
  const bool has_x_grad = tile->given >> 9 & 1;
  const bool g0 = (has_grad_out && has_grad_scale_grad && has_x_grad) || has_grad_x_grad;
  const bool g1 = has_grad_out && has_grad_x_grad && has_x_grad;
  const bool has_grad_variance_grad = tile->given >> 14 & 1;
  const bool g2 = has_grad_x_grad && has_grad_variance_grad;
  T *const p_grad_variance_grad = group_start(tile, 14, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 9, i);
    const V t1 = OF(load_slot)(tile, 2, i);
    const V t2 = MATH(div)(t1, t0);
    const V t3 = OF(load_slot)(tile, 3, i);
    const V t4 = MATH(div)(t3, t0) - (t2 * t2);
    const MASK t5 = t4 < SPLAT(0);
    const V t6 = MATH(sqrt)((v_epsilon + MATH(where)(t5, SPLAT(0), t4)));
    const V t7 = MATH(div)(SPLAT(1), t6);
    const V t8 = MATH(div)(SPLAT(0.5), t6);
    const V t9 = MATH(div)(t2, t0) * SPLAT(2);
    const V t10 = t8 * t9;
    const V t11 = OF(load_slot)(tile, 23, i);
    V t12 = SPLAT(-0.0);
    V t13 = SPLAT(-0.0);
    V t14 = SPLAT(-0.0);
    V t15 = SPLAT(-0.0);
    V t16 = SPLAT(-0.0);
    if (g0) {
      t12 = MATH(div)(t8, t0);
      t13 = MATH(div)(t12, t6);
      t14 = MATH(div)((-t13), t6);
      t15 = MATH(div)(t10, t6);
      t16 = MATH(div)(t15, t6);
    }
    V t17 = SPLAT(-0.0);
    V t18 = SPLAT(-0.0);
    V t19 = SPLAT(-0.0);
    if (has_grad_x_grad) {
      t17 = OF(load_slot)(tile, 1, i);
      t18 = OF(load_slot)(tile, 4, i);
      t19 = (t16 * t17) + (t14 * t18);
    }
    V t20 = SPLAT(-0.0);
    V t21 = SPLAT(-0.0);
    V t22 = SPLAT(-0.0);
    V t23 = SPLAT(-0.0);
    V t24 = SPLAT(-0.0);
    V t25 = SPLAT(-0.0);
    V t26 = SPLAT(-0.0);
    V t27 = SPLAT(-0.0);
    V t28 = SPLAT(-0.0);
    if (g1) {
      t20 = MATH(div)((-(t8 * t12)), t6);
      t21 = (-MATH(div)((MATH(div)(t20, t0) - (t12 * t13)), t6)) - (t12 * t14);
      t22 = MATH(div)(t21, t6);
      t23 = MATH(div)((MATH(div)(((t9 * t20) - (t12 * t15)), t6) - (t12 * t16)), t6);
      t24 = MATH(div)((t8 * t10), t6);
      t25 = (t14 * t10) - MATH(div)((MATH(div)(t24, t0) + (t13 * t10)), t6);
      t26 = MATH(div)(t25, t6);
      t27 = MATH(div)((MATH(div)(((t9 * t24) + (t10 * t15)), t6) + (t10 * t16)), t6);
      t28 = MATH(div)(MATH(div)((t8 * t11), t6), t6);
    }
    V t29 = SPLAT(-0.0);
    if (g2) t29 = MATH(div)(t18, t0) - (t9 * t17);
    V t30 = SPLAT(-0.0);
    if (has_grad_variance_grad) t30 = MATH(where)(t5, SPLAT(0), (has_grad_x_grad ? t29 : SPLAT(0)));
    OF(store_slot)(tile, 12, i, t2);
    OF(store_slot)(tile, 13, i, (V)t5);
    OF(store_slot)(tile, 14, i, t7);
    OF(store_slot)(tile, 15, i, t14);
    OF(store_slot)(tile, 16, i, t16);
    OF(store_slot)(tile, 18, i, t19);
    OF(store_slot)(tile, 19, i, t22);
    OF(store_slot)(tile, 20, i, t23);
    OF(store_slot)(tile, 22, i, t26);
    OF(store_slot)(tile, 24, i, t27);
    OF(store_slot)(tile, 25, i, t28);
    if (has_grad_variance_grad) OF(store)(p_grad_variance_grad + i, t30);
  }
}
#endif

INLINE void OF(flagged_pass3_layer_norm_double_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_scale = tile->operands[1].step;
  const int64_t step_p_grad_out = tile->operands[3].step;
  const int64_t step_p_grad_x_grad = tile->operands[6].step;
  const int64_t step_p_grad_scale_grad = tile->operands[7].step;
  const bool has_scale = given >> 1 & 1;
  const bool has_grad_out = given >> 3 & 1;
  const bool has_grad_x_grad = given >> 6 & 1;
  const bool g0 = has_grad_out && has_grad_x_grad;
  const bool has_grad_scale_grad = given >> 7 & 1;
  const bool g1 = has_grad_out && has_grad_scale_grad;
  const bool g2 = (has_grad_out && has_grad_x_grad) || (has_grad_out && has_grad_scale_grad);
  const bool has_x_grad = given >> 9 & 1;
  const bool g3 = has_grad_out && has_grad_scale_grad && has_x_grad;
  const bool g4 = has_grad_out && has_grad_x_grad && has_x_grad;
  if (!has_grad_out) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r10 = MATH(row_value)(tile, 10, group);
    const V r12 = MATH(row_value)(tile, 12, group);
    const V r14 = MATH(row_value)(tile, 14, group);
    const T *p_scale = group_start(tile, 1, group);
    const T *p_grad_out = group_start(tile, 3, group);
    const T *p_grad_x_grad = group_start(tile, 6, group);
    const V r18 = MATH(row_value)(tile, 18, group);
    const T *p_grad_scale_grad = group_start(tile, 7, group);
    const V r17 = MATH(row_value)(tile, 17, group);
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
        p_scale -= step_p_scale * run.back / LANE_COUNT;
        p_grad_out -= step_p_grad_out * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
        p_grad_scale_grad -= step_p_grad_scale_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = (v_x - r10) - r12;
        V v_scale = SPLAT(-0.0);
        if (has_scale) v_scale = OF(load)(p_scale);
        V v_grad_out = SPLAT(-0.0);
        V t4 = SPLAT(-0.0);
        V t5 = SPLAT(-0.0);
        if (has_grad_out) {
          v_grad_out = OF(load)(p_grad_out);
          t4 = v_grad_out * t1;
          t5 = v_grad_out * r14;
        }
        V v_grad_x_grad = SPLAT(-0.0);
        if (has_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad);
        V v_grad_scale_grad = SPLAT(-0.0);
        if (has_grad_scale_grad) v_grad_scale_grad = OF(load)(p_grad_scale_grad);
        const V t8 = (has_scale ? v_scale : SPLAT(1));
        const V t9 = t8 * t1;
        V t10 = SPLAT(-0.0);
        V t11 = SPLAT(-0.0);
        if (has_grad_out) {
          t10 = v_grad_out * t9;
          t11 = v_grad_out * t8;
        }
        V t12 = SPLAT(-0.0);
        V t13 = SPLAT(-0.0);
        V t14 = SPLAT(-0.0);
        if (g0) {
          t12 = v_grad_x_grad * t11;
          t13 = r17 * t11;
          t14 = r18 * t11;
        }
        V t15 = SPLAT(-0.0);
        V t16 = SPLAT(-0.0);
        if (g1) {
          t15 = v_grad_scale_grad * t4;
          t16 = v_grad_scale_grad * t5;
        }
        V t17 = SPLAT(-0.0);
        if (g2) t17 = (t12 + t15) - (g0 ? t13 : SPLAT(0));
        V t18 = SPLAT(-0.0);
        if (g3) t18 = -t16;
        V t19 = SPLAT(-0.0);
        if (g4) t19 = -t14;
        if (has_grad_out) part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t10);
        if (g2) part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t17);
        if (g3) part2 = MATH(extend)(OPMINT_REDUCE_SUM, part2, t18);
        if (g4) part3 = MATH(extend)(OPMINT_REDUCE_SUM, part3, t19);
        p_x += step_p_x; p_scale += step_p_scale; p_grad_out += step_p_grad_out; p_grad_x_grad += step_p_grad_x_grad; p_grad_scale_grad += step_p_grad_scale_grad;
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

static inline void OF(pass3_layer_norm_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass3_layer_norm_double_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step4_layer_norm_double_grad)(const opmint_row_tile *tile) {
  const bool has_grad_variance = tile->given >> 5 & 1;
  const bool has_grad_x_grad = tile->given >> 6 & 1;
  const bool has_x_grad = tile->given >> 9 & 1;
  const bool g0 = has_grad_variance && has_grad_x_grad && has_x_grad;
  const bool has_grad_out = tile->given >> 3 & 1;
  const bool has_grad_scale_grad = tile->given >> 7 & 1;
  const bool g1 = (has_grad_out && has_grad_scale_grad && has_x_grad) || has_grad_x_grad;
  const bool g2 = has_grad_out && has_grad_x_grad && has_x_grad;
  const bool g3 = (has_grad_out && has_grad_x_grad && has_x_grad) || (has_grad_variance && has_grad_x_grad && has_x_grad);
  const bool g4 = (has_grad_out && has_grad_x_grad) || (has_grad_out && has_grad_scale_grad);
  const bool g5 = has_grad_out && has_grad_scale_grad && has_x_grad;
  const bool g6 = (has_grad_out && has_grad_x_grad && has_x_grad) || (has_grad_out && has_grad_scale_grad && has_x_grad);
  const bool g7 = (has_grad_out && has_grad_x_grad && has_x_grad) || (has_grad_out && has_grad_scale_grad && has_x_grad) || (has_grad_variance && has_grad_x_grad && has_x_grad);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 9, i);
    V t1 = SPLAT(-0.0);
    V t2 = SPLAT(-0.0);
    if (g0) {
      t1 = OF(load_slot)(tile, 11, i);
      t2 = OF(load_slot)(tile, 26, i);
    }
    V t3 = SPLAT(-0.0);
    if (has_grad_out) t3 = OF(load_slot)(tile, 5, i);
    V t4 = SPLAT(-0.0);
    V t5 = SPLAT(-0.0);
    if (g1) {
      t4 = OF(load_slot)(tile, 15, i);
      t5 = OF(load_slot)(tile, 16, i);
    }
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    V t13 = SPLAT(-0.0);
    V t14 = SPLAT(-0.0);
    if (g2) {
      t6 = t3 * t4;
      t7 = OF(load_slot)(tile, 8, i);
      t8 = OF(load_slot)(tile, 19, i);
      t9 = OF(load_slot)(tile, 20, i);
      t10 = OF(load_slot)(tile, 22, i);
      t11 = OF(load_slot)(tile, 24, i);
      t12 = OF(load_slot)(tile, 25, i);
      t13 = t3 * t12;
      t14 = MATH(div)(t7, t0);
    }
    V t15 = SPLAT(-0.0);
    if (g3) t15 = (t1 + t6) * SPLAT(2);
    V t16 = SPLAT(-0.0);
    V t17 = SPLAT(-0.0);
    if (has_grad_x_grad) {
      t16 = OF(load_slot)(tile, 1, i);
      t17 = OF(load_slot)(tile, 4, i);
    }
    V t18 = SPLAT(-0.0);
    if (g4) t18 = OF(load_slot)(tile, 6, i);
    V t19 = SPLAT(-0.0);
    V t20 = SPLAT(-0.0);
    if (g5) {
      t19 = OF(load_slot)(tile, 7, i);
      t20 = MATH(div)(t19, t0);
    }
    V t21 = SPLAT(-0.0);
    V t22 = SPLAT(-0.0);
    V t23 = SPLAT(-0.0);
    if (g2) {
      t21 = (t16 * (t3 * t9)) + (t17 * (t3 * t8));
      t22 = t16 * (t3 * t11);
      t23 = t17 * (t3 * t10);
    }
    V t24 = SPLAT(-0.0);
    V t25 = SPLAT(-0.0);
    if (g6) {
      t24 = (t4 * t18) + t21;
      t25 = t5 * t18;
    }
    V t26 = SPLAT(-0.0);
    V t27 = SPLAT(-0.0);
    if (g3) {
      t26 = t22 + (t16 * (t13 - (has_grad_variance ? t2 : SPLAT(0))));
      t27 = t23 + t26;
    }
    V t28 = SPLAT(-0.0);
    if (g7) t28 = t14 + (t25 + t27);
    OF(store_slot)(tile, 21, i, t24);
    OF(store_slot)(tile, 27, i, t20);
    OF(store_slot)(tile, 28, i, t28);
    OF(store_slot)(tile, 29, i, t15);
  }
}
#endif

INLINE void OF(flagged_pass4_layer_norm_double_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_scale = tile->operands[1].step;
  const int64_t step_p_grad_out = tile->operands[3].step;
  const int64_t step_p_grad_x_grad = tile->operands[6].step;
  const int64_t step_p_grad_scale_grad = tile->operands[7].step;
  const int64_t step_p_grad_bias_grad = tile->operands[8].step;
  const bool has_scale = given >> 1 & 1;
  const bool has_grad_out = given >> 3 & 1;
  const bool has_grad_x_grad = given >> 6 & 1;
  const bool has_grad_scale_grad = given >> 7 & 1;
  const bool has_grad_variance = given >> 5 & 1;
  const bool g0 = (has_grad_out && has_grad_x_grad) || (has_grad_out && has_grad_scale_grad) || (has_grad_variance && has_grad_x_grad);
  const bool g1 = has_grad_out && has_grad_x_grad;
  const bool has_grad_bias_grad = given >> 8 & 1;
  const bool has_grad_out_grad = given >> 12 & 1;
  const bool g2 = has_grad_scale_grad && has_grad_out_grad;
  const bool g3 = has_grad_out && has_grad_scale_grad;
  const bool has_x_grad = given >> 9 & 1;
  const bool g4 = (has_grad_out && has_grad_x_grad && has_x_grad) || (has_grad_out && has_grad_scale_grad && has_x_grad);
  const bool g5 = has_grad_out && has_grad_scale_grad && has_x_grad;
  const bool g6 = (has_grad_out && has_grad_x_grad && has_x_grad) || (has_grad_variance && has_grad_x_grad && has_x_grad);
  const bool g7 = (has_grad_out && has_grad_x_grad && has_x_grad) || (has_grad_out && has_grad_scale_grad && has_x_grad) || (has_grad_variance && has_grad_x_grad && has_x_grad);
  const bool has_scale_grad = given >> 10 & 1;
  const bool g8 = has_grad_out && has_grad_x_grad && has_scale_grad;
  const bool g9 = has_grad_x_grad && has_grad_out_grad;
  const bool g10 = (has_grad_x_grad && has_grad_out_grad) || (has_grad_scale_grad && has_grad_out_grad);
  const bool g11 = (has_grad_x_grad && has_grad_out_grad) || (has_grad_scale_grad && has_grad_out_grad) || (has_grad_bias_grad && has_grad_out_grad);
  const bool sums_x_grad = summed >> 9 & 1;
  const int64_t step_p_x_grad = tile->operands[9].step;
  const bool sums_scale_grad = summed >> 10 & 1;
  const int64_t step_p_scale_grad = tile->operands[10].step;
  const bool has_bias_grad = given >> 11 & 1;
  const bool sums_bias_grad = summed >> 11 & 1;
  const int64_t step_p_bias_grad = tile->operands[11].step;
  const bool sums_grad_out_grad = summed >> 12 & 1;
  const int64_t step_p_grad_out_grad = tile->operands[12].step;
  const bool g12 = has_x_grad || has_scale_grad || has_bias_grad || has_grad_out_grad;
  if (!g12) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r10 = MATH(row_value)(tile, 10, group);
    const V r12 = MATH(row_value)(tile, 12, group);
    const MASK r13 = (MASK)MATH(row_value)(tile, 13, group);
    const V r14 = MATH(row_value)(tile, 14, group);
    const T *p_scale = group_start(tile, 1, group);
    const T *p_grad_out = group_start(tile, 3, group);
    const T *p_grad_x_grad = group_start(tile, 6, group);
    const V r18 = MATH(row_value)(tile, 18, group);
    const T *p_grad_scale_grad = group_start(tile, 7, group);
    const T *p_grad_bias_grad = group_start(tile, 8, group);
    const V r17 = MATH(row_value)(tile, 17, group);
    const V r21 = MATH(row_value)(tile, 21, group);
    const V r27 = MATH(row_value)(tile, 27, group);
    const V r28 = MATH(row_value)(tile, 28, group);
    const V r29 = MATH(row_value)(tile, 29, group);
    T *p_x_grad = group_start(tile, 9, group);
    T *p_scale_grad = group_start(tile, 10, group);
    T *p_bias_grad = group_start(tile, 11, group);
    T *p_grad_out_grad = group_start(tile, 12, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_scale -= step_p_scale * run.back / LANE_COUNT;
        p_grad_out -= step_p_grad_out * run.back / LANE_COUNT;
        p_grad_x_grad -= step_p_grad_x_grad * run.back / LANE_COUNT;
        p_grad_scale_grad -= step_p_grad_scale_grad * run.back / LANE_COUNT;
        p_grad_bias_grad -= step_p_grad_bias_grad * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
        p_scale_grad -= step_p_scale_grad * run.back / LANE_COUNT;
        p_bias_grad -= step_p_bias_grad * run.back / LANE_COUNT;
        p_grad_out_grad -= step_p_grad_out_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = v_x - r10;
        const V t2 = t1 - r12;
        const V t3 = t1 * SPLAT(2);
        V v_scale = SPLAT(-0.0);
        if (has_scale) v_scale = OF(load)(p_scale);
        V v_grad_out = SPLAT(-0.0);
        V t6 = SPLAT(-0.0);
        V t7 = SPLAT(-0.0);
        if (has_grad_out) {
          v_grad_out = OF(load)(p_grad_out);
          t6 = v_grad_out * t2;
          t7 = v_grad_out * r14;
        }
        V v_grad_x_grad = SPLAT(-0.0);
        if (has_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad);
        V v_grad_scale_grad = SPLAT(-0.0);
        if (has_grad_scale_grad) v_grad_scale_grad = OF(load)(p_grad_scale_grad);
        V v_grad_bias_grad = SPLAT(-0.0);
        if (has_grad_bias_grad) v_grad_bias_grad = OF(load)(p_grad_bias_grad);
        const V t11 = (has_scale ? v_scale : SPLAT(1));
        const V t12 = t11 * t2;
        const V t13 = t11 * r14;
        V t14 = SPLAT(-0.0);
        if (g2) t14 = v_grad_scale_grad * (t2 * r14);
        V t15 = SPLAT(-0.0);
        if (has_grad_out) t15 = v_grad_out * t11;
        V t16 = SPLAT(-0.0);
        if (g3) t16 = v_grad_scale_grad * t7;
        V t17 = SPLAT(-0.0);
        if (g1) t17 = r18 * t15;
        V t18 = SPLAT(-0.0);
        if (g4) t18 = t3 * r21;
        V t19 = SPLAT(-0.0);
        if (g5) t19 = t16 + r27;
        V t20 = SPLAT(-0.0);
        if (g6) t20 = t17 + (v_grad_x_grad * r29);
        V t21 = SPLAT(-0.0);
        if (g7) t21 = r28 + (t18 + t20);
        V t22 = SPLAT(-0.0);
        if (has_x_grad) t22 = t19 + MATH(where)(r13, SPLAT(0), (g0 ? t21 : SPLAT(0)));
        V t23 = SPLAT(-0.0);
        V t24 = SPLAT(-0.0);
        if (g8) {
          t23 = r18 * t6;
          t24 = (v_grad_x_grad * t7) - (r17 * t7);
        }
        V t25 = SPLAT(-0.0);
        if (has_scale_grad) t25 = t24 + MATH(where)(r13, SPLAT(0), (g1 ? t23 : SPLAT(0)));
        V t26 = SPLAT(-0.0);
        V t27 = SPLAT(-0.0);
        V t28 = SPLAT(-0.0);
        if (g9) {
          t26 = v_grad_x_grad * t13;
          t27 = t13 * r17;
          t28 = t12 * r18;
        }
        V t29 = SPLAT(-0.0);
        if (g10) t29 = t26 + t14;
        V t30 = SPLAT(-0.0);
        if (g11) t30 = (v_grad_bias_grad + t29) - (has_grad_x_grad ? t27 : SPLAT(0));
        V t31 = SPLAT(-0.0);
        V t32 = SPLAT(-0.0);
        if (has_grad_out_grad) {
          t31 = MATH(where)(r13, SPLAT(0), (has_grad_x_grad ? t28 : SPLAT(0)));
          t32 = t30 + t31;
        }
        if (has_x_grad) OF(store_gradient)(p_x_grad, t22, sums_x_grad, &slice, run);
        if (has_scale_grad) OF(store_gradient)(p_scale_grad, t25, sums_scale_grad, &slice, run);
        if (has_bias_grad) OF(store_gradient)(p_bias_grad, SPLAT(0), sums_bias_grad, &slice, run);
        if (has_grad_out_grad) OF(store_gradient)(p_grad_out_grad, t32, sums_grad_out_grad, &slice, run);
        p_x += step_p_x; p_scale += step_p_scale; p_grad_out += step_p_grad_out; p_grad_x_grad += step_p_grad_x_grad; p_grad_scale_grad += step_p_grad_scale_grad; p_grad_bias_grad += step_p_grad_bias_grad; p_x_grad += step_p_x_grad; p_scale_grad += step_p_scale_grad; p_bias_grad += step_p_bias_grad; p_grad_out_grad += step_p_grad_out_grad;
      }
    }
  }
}

static inline void OF(pass4_layer_norm_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass4_layer_norm_double_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_layer_norm_double_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_layer_norm_double_grad), OF(pass1_layer_norm_double_grad), 0x41, 0, 2, 1},
      {MATH(step2_layer_norm_double_grad), OF(pass2_layer_norm_double_grad), 0x41, 2, 3, 3},
      {MATH(step3_layer_norm_double_grad), OF(pass3_layer_norm_double_grad), 0xcb, 5, 4, 11},
      {MATH(step4_layer_norm_double_grad), OF(pass4_layer_norm_double_grad), 0x1fcb, 0, 0, 20},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM,
      OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM,
      OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 4, .reductions = reductions,
      .slot_count = 30, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_layer_norm_grad)(const opmint_row_tile *tile) {
  const T *const p_mean_grad = group_start(tile, 4, 0);
  const T *const p_variance_grad = group_start(tile, 5, 0);
  const INDICES count = MATH(splat_index)(tile->count);
  const bool has_mean_grad = tile->given >> 4 & 1;
  const bool has_variance_grad = tile->given >> 5 & 1;
  const bool has_x_grad = tile->given >> 6 & 1;
  const bool g0 = has_variance_grad && has_x_grad;
  const bool g1 = has_mean_grad && has_x_grad;
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    V v_mean_grad = SPLAT(-0.0);
    if (has_mean_grad) v_mean_grad = OF(load)(p_mean_grad + i);
    V v_variance_grad = SPLAT(-0.0);
    if (has_variance_grad) v_variance_grad = OF(load)(p_variance_grad + i);
    const V t2 = MATH(to_number)(count);
    V t3 = SPLAT(-0.0);
    if (g0) t3 = MATH(div)(v_variance_grad, t2);
    V t4 = SPLAT(-0.0);
    if (g1) t4 = MATH(div)(v_mean_grad, t2);
    OF(store_slot)(tile, 5, i, t2);
    OF(store_slot)(tile, 11, i, t3);
    OF(store_slot)(tile, 14, i, t4);
  }
}
#endif

static inline void OF(pass1_layer_norm_grad)(const opmint_row_tile *restrict tile) {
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
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, v_x);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step2_layer_norm_grad)(const opmint_row_tile *tile) {
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = OF(load_slot)(tile, 5, i);
    const V t2 = MATH(div)(t0, t1);
    OF(store_slot)(tile, 6, i, t2);
  }
}
#endif

static inline void OF(pass2_layer_norm_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_x = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r6 = MATH(row_value)(tile, 6, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = v_x - r6;
        const V t2 = t1 * t1;
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t2);
        p_x += step_p_x;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_layer_norm_grad)(const opmint_row_tile *tile) {
  const T *const p_variance_grad = group_start(tile, 5, 0);
  const V v_epsilon = MATH(attribute)(&tile->args[6]);
  const bool has_variance_grad = tile->given >> 5 & 1;
  const bool has_out_grad = tile->given >> 3 & 1;
  const bool has_x_grad = tile->given >> 6 & 1;
  const bool g0 = has_out_grad && has_x_grad;
  const bool g1 = has_variance_grad && has_x_grad;
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    V v_variance_grad = SPLAT(-0.0);
    if (has_variance_grad) v_variance_grad = OF(load)(p_variance_grad + i);
    const V t1 = OF(load_slot)(tile, 5, i);
    const V t2 = OF(load_slot)(tile, 1, i);
    const V t3 = MATH(div)(t2, t1);
    const V t4 = OF(load_slot)(tile, 2, i);
    const V t5 = MATH(div)(t4, t1) - (t3 * t3);
    const MASK t6 = t5 < SPLAT(0);
    const V t7 = MATH(div)(t3, t1) * SPLAT(2);
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    if (has_out_grad) {
      t8 = MATH(sqrt)((v_epsilon + MATH(where)(t6, SPLAT(0), t5)));
      t9 = MATH(div)(SPLAT(1), t8);
    }
    V t10 = SPLAT(-0.0);
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    if (g0) {
      t10 = MATH(div)(SPLAT(0.5), t8);
      t11 = MATH(div)((-MATH(div)(MATH(div)(t10, t1), t8)), t8);
      t12 = MATH(div)(MATH(div)((t10 * t7), t8), t8);
    }
    V t13 = SPLAT(-0.0);
    if (g1) t13 = v_variance_grad * t7;
    OF(store_slot)(tile, 7, i, t3);
    OF(store_slot)(tile, 8, i, (V)t6);
    OF(store_slot)(tile, 9, i, t9);
    OF(store_slot)(tile, 10, i, t11);
    OF(store_slot)(tile, 13, i, t12);
    OF(store_slot)(tile, 15, i, t13);
  }
}
#endif

INLINE void OF(flagged_pass3_layer_norm_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_scale = tile->operands[1].step;
  const int64_t step_p_out_grad = tile->operands[3].step;
  const bool has_scale = given >> 1 & 1;
  const bool has_out_grad = given >> 3 & 1;
  const bool has_x_grad = given >> 6 & 1;
  const bool g0 = has_out_grad && has_x_grad;
  if (!has_out_grad) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r6 = MATH(row_value)(tile, 6, group);
    const V r7 = MATH(row_value)(tile, 7, group);
    const T *p_scale = group_start(tile, 1, group);
    const T *p_out_grad = group_start(tile, 3, group);
    const V r9 = MATH(row_value)(tile, 9, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_scale -= step_p_scale * run.back / LANE_COUNT;
        p_out_grad -= step_p_out_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = (v_x - r6) - r7;
        V v_scale = SPLAT(-0.0);
        if (has_scale) v_scale = OF(load)(p_scale);
        V v_out_grad = SPLAT(-0.0);
        if (has_out_grad) v_out_grad = OF(load)(p_out_grad);
        const V t4 = (has_scale ? v_scale : SPLAT(1));
        V t5 = SPLAT(-0.0);
        V t6 = SPLAT(-0.0);
        if (has_out_grad) {
          t5 = v_out_grad * (t4 * t1);
          t6 = v_out_grad * (t4 * r9);
        }
        V t7 = SPLAT(-0.0);
        if (g0) t7 = -t6;
        if (has_out_grad) part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t5);
        if (g0) part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t7);
        p_x += step_p_x; p_scale += step_p_scale; p_out_grad += step_p_out_grad;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

static inline void OF(pass3_layer_norm_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->given, 0x4a, 0x1cf)) {
    OF(flagged_pass3_layer_norm_grad)(tile, 0x1cf);
    return;
  }
  OF(flagged_pass3_layer_norm_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step4_layer_norm_grad)(const opmint_row_tile *tile) {
  const bool has_variance_grad = tile->given >> 5 & 1;
  const bool has_out_grad = tile->given >> 3 & 1;
  const bool has_x_grad = tile->given >> 6 & 1;
  const bool g0 = has_out_grad && has_x_grad;
  const bool g1 = has_variance_grad && has_x_grad;
  const bool g2 = (has_out_grad && has_x_grad) || (has_variance_grad && has_x_grad);
  const bool has_mean_grad = tile->given >> 4 & 1;
  const bool g3 = has_mean_grad && has_x_grad;
  const bool g4 = (has_out_grad && has_x_grad) || (has_mean_grad && has_x_grad);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 5, i);
    V t1 = SPLAT(-0.0);
    if (has_out_grad) t1 = OF(load_slot)(tile, 3, i);
    V t2 = SPLAT(-0.0);
    V t3 = SPLAT(-0.0);
    V t4 = SPLAT(-0.0);
    V t5 = SPLAT(-0.0);
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (g0) {
      t2 = OF(load_slot)(tile, 4, i);
      t3 = OF(load_slot)(tile, 10, i);
      t4 = t1 * t3;
      t5 = OF(load_slot)(tile, 13, i);
      t6 = t1 * t5;
      t7 = MATH(div)(t2, t0);
    }
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    if (g1) {
      t8 = OF(load_slot)(tile, 11, i);
      t9 = OF(load_slot)(tile, 15, i);
    }
    V t10 = SPLAT(-0.0);
    V t11 = SPLAT(-0.0);
    if (g2) {
      t10 = t8 + t4;
      t11 = t6 - (has_variance_grad ? t9 : SPLAT(0));
    }
    V t12 = SPLAT(-0.0);
    if (g3) t12 = OF(load_slot)(tile, 14, i);
    V t13 = SPLAT(-0.0);
    if (g4) t13 = t12 + t7;
    OF(store_slot)(tile, 12, i, t10);
    OF(store_slot)(tile, 16, i, t11);
    OF(store_slot)(tile, 17, i, t13);
  }
}
#endif

INLINE void OF(flagged_pass4_layer_norm_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const int64_t step_p_x = tile->operands[0].step;
  const int64_t step_p_scale = tile->operands[1].step;
  const int64_t step_p_out_grad = tile->operands[3].step;
  const bool has_scale = given >> 1 & 1;
  const bool has_out_grad = given >> 3 & 1;
  const bool has_variance_grad = given >> 5 & 1;
  const bool g0 = has_out_grad || has_variance_grad;
  const bool has_scale_grad = given >> 7 & 1;
  const bool g1 = has_out_grad && has_scale_grad;
  const bool has_x_grad = given >> 6 & 1;
  const bool g2 = (has_out_grad && has_x_grad) || (has_variance_grad && has_x_grad);
  const bool has_mean_grad = given >> 4 & 1;
  const bool g3 = (has_out_grad && has_x_grad) || (has_mean_grad && has_x_grad);
  const bool sums_x_grad = summed >> 6 & 1;
  const int64_t step_p_x_grad = tile->operands[6].step;
  const bool sums_scale_grad = summed >> 7 & 1;
  const int64_t step_p_scale_grad = tile->operands[7].step;
  const bool has_bias_grad = given >> 8 & 1;
  const bool sums_bias_grad = summed >> 8 & 1;
  const int64_t step_p_bias_grad = tile->operands[8].step;
  const bool g4 = has_x_grad || has_scale_grad || has_bias_grad;
  if (!g4) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_x = group_start(tile, 0, group);
    const V r6 = MATH(row_value)(tile, 6, group);
    const V r7 = MATH(row_value)(tile, 7, group);
    const MASK r8 = (MASK)MATH(row_value)(tile, 8, group);
    const T *p_scale = group_start(tile, 1, group);
    const T *p_out_grad = group_start(tile, 3, group);
    const V r9 = MATH(row_value)(tile, 9, group);
    const V r12 = MATH(row_value)(tile, 12, group);
    const V r16 = MATH(row_value)(tile, 16, group);
    const V r17 = MATH(row_value)(tile, 17, group);
    T *p_x_grad = group_start(tile, 6, group);
    T *p_scale_grad = group_start(tile, 7, group);
    T *p_bias_grad = group_start(tile, 8, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_x -= step_p_x * run.back / LANE_COUNT;
        p_scale -= step_p_scale * run.back / LANE_COUNT;
        p_out_grad -= step_p_out_grad * run.back / LANE_COUNT;
        p_x_grad -= step_p_x_grad * run.back / LANE_COUNT;
        p_scale_grad -= step_p_scale_grad * run.back / LANE_COUNT;
        p_bias_grad -= step_p_bias_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_x = OF(load)(p_x);
        const V t1 = v_x - r6;
        const V t2 = t1 - r7;
        V v_scale = SPLAT(-0.0);
        if (has_scale) v_scale = OF(load)(p_scale);
        V v_out_grad = SPLAT(-0.0);
        if (has_out_grad) v_out_grad = OF(load)(p_out_grad);
        const V t5 = (has_scale ? v_scale : SPLAT(1));
        V t6 = SPLAT(-0.0);
        if (g1) t6 = v_out_grad * (t2 * r9);
        V t7 = SPLAT(-0.0);
        if (has_out_grad) t7 = v_out_grad * (t5 * r9);
        V t8 = SPLAT(-0.0);
        if (g2) t8 = r16 + (r12 * (t1 * SPLAT(2)));
        V t9 = SPLAT(-0.0);
        if (g3) t9 = t7 + r17;
        V t10 = SPLAT(-0.0);
        if (has_x_grad) t10 = t9 + MATH(where)(r8, SPLAT(0), (g0 ? t8 : SPLAT(0)));
        if (has_x_grad) OF(store_gradient)(p_x_grad, t10, sums_x_grad, &slice, run);
        if (has_scale_grad) OF(store_gradient)(p_scale_grad, (has_out_grad ? t6 : SPLAT(0)), sums_scale_grad, &slice, run);
        if (has_bias_grad) OF(store_gradient)(p_bias_grad, (has_out_grad ? v_out_grad : SPLAT(0)), sums_bias_grad, &slice, run);
        p_x += step_p_x; p_scale += step_p_scale; p_out_grad += step_p_out_grad; p_x_grad += step_p_x_grad; p_scale_grad += step_p_scale_grad; p_bias_grad += step_p_bias_grad;
      }
    }
  }
}

static inline void OF(pass4_layer_norm_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->given, 0x1fa, 0x1cf) && has_bits(tile->summed, 0x1c0, 0x180)) {
    OF(flagged_pass4_layer_norm_grad)(tile, 0x1cf, 0x180);
    return;
  }
  OF(flagged_pass4_layer_norm_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_layer_norm_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_layer_norm_grad), OF(pass1_layer_norm_grad), 0x1, 0, 1, 0},
      {MATH(step2_layer_norm_grad), OF(pass2_layer_norm_grad), 0x1, 1, 2, 1},
      {MATH(step3_layer_norm_grad), OF(pass3_layer_norm_grad), 0xb, 3, 2, 5},
      {MATH(step4_layer_norm_grad), OF(pass4_layer_norm_grad), 0x1cb, 0, 0, 8},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM,
      OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 4, .reductions = reductions,
      .slot_count = 18, .kept_count = 0, .uses_index = false,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif
