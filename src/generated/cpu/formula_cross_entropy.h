// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of cross_entropy and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"
#include "impl/cpu/formula/indices.h"
#include "impl/cpu/formula/rows.h"

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_cross_entropy)(const opmint_row_tile *tile) {
  const int64_t *const p_label = group_start(tile, 1, 0);
  const INDICES count = MATH(splat_index)(tile->count);
  const INDICES i10 = MATH(splat_index)(0);
  const INDICES i17 = MATH(splat_index)(tile->args[2].as.integer);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const INDICES v_label = MATH(load_indices)(p_label + i);
    const MASK t1 = MATH(index_le)(i10, v_label) & MATH(index_lt)(v_label, count);
    const V t2 = MATH(where)(t1, SPLAT(1), SPLAT(NAN));
    const MASK t3 = MATH(index_eq)(v_label, i17);
    OF(store_slot)(tile, 3, i, (V)v_label.low); OF(store_slot)(tile, 4, i, (V)v_label.high);
    OF(store_slot)(tile, 5, i, t2);
    OF(store_slot)(tile, 6, i, (V)t3);
  }
}
#endif

static inline void OF(pass1_cross_entropy)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_logits = tile->operands[0].step;
  const INDICES first = MATH(first_indices)(tile);
  const INDICES index_step = MATH(splat_index)(tile->across ? 1 : LANE_COUNT);
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_logits = group_start(tile, 0, group);
    const INDICES r3 = MATH(indices_of)(MATH(row_value)(tile, 3, group), MATH(row_value)(tile, 4, group));
    INDICES positions = first;
    V total0 = MATH(no_total)(OPMINT_REDUCE_MAX);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_MAX);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_logits -= step_p_logits * run.back / LANE_COUNT;
        positions = MATH(index_sub)(positions, MATH(splat_index)(run.back));
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_logits = OF(load)(p_logits);
        const INDICES t1 = positions;
        const V t2 = MATH(where)(MATH(index_eq)(t1, r3), v_logits, SPLAT(0));
        part0 = MATH(extend)(OPMINT_REDUCE_MAX, part0, v_logits);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t2);
        p_logits += step_p_logits;
        positions = MATH(index_add)(positions, index_step);
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_MAX, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_MAX, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

#if !IS_NARROW
static inline void OF(step2_cross_entropy)(const opmint_row_tile *tile) {
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 0, i);
    const V t1 = OF(load_slot)(tile, 1, i);
    const V t2 = t0 - t1;
    OF(store_slot)(tile, 7, i, t2);
  }
}
#endif

static inline void OF(pass2_cross_entropy)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_logits = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_logits = group_start(tile, 0, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_logits -= step_p_logits * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_logits = OF(load)(p_logits);
        const V t1 = MATH(exp_of_negative)((r0 - v_logits));
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        p_logits += step_p_logits;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_cross_entropy)(const opmint_row_tile *tile) {
  T *const p_loss = group_start(tile, 2, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 5, i);
    const MASK t1 = (MASK)OF(load_slot)(tile, 6, i);
    const V t2 = OF(load_slot)(tile, 7, i);
    const V t3 = OF(load_slot)(tile, 2, i);
    const V t4 = MATH(where)(t1, SPLAT(0), (t0 * (t2 + MATH(log)(t3))));
    OF(store)(p_loss + i, t4);
  }
}
#endif

static inline opmint_status KERNEL(rows_cross_entropy)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_cross_entropy), OF(pass1_cross_entropy), 0x1, 0, 2, 2},
      {MATH(step2_cross_entropy), OF(pass2_cross_entropy), 0x1, 2, 1, 17},
      {MATH(step3_cross_entropy), NULL, 0, 0, 0, 0},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 8, .kept_count = 0, .uses_index = true,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_cross_entropy_double_grad)(const opmint_row_tile *tile) {
  const int64_t *const p_label = group_start(tile, 1, 0);
  const INDICES count = MATH(splat_index)(tile->count);
  const INDICES i10 = MATH(splat_index)(0);
  const INDICES i17 = MATH(splat_index)(tile->args[4].as.integer);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const INDICES v_label = MATH(load_indices)(p_label + i);
    const MASK t1 = MATH(index_le)(i10, v_label) & MATH(index_lt)(v_label, count);
    const V t2 = MATH(where)(t1, SPLAT(1), SPLAT(NAN));
    const MASK t3 = MATH(index_eq)(v_label, i17);
    OF(store_slot)(tile, 4, i, (V)v_label.low); OF(store_slot)(tile, 5, i, (V)v_label.high);
    OF(store_slot)(tile, 6, i, t2);
    OF(store_slot)(tile, 7, i, (V)t3);
  }
}
#endif

INLINE void OF(flagged_pass1_cross_entropy_double_grad)(const opmint_row_tile *restrict tile, uint32_t given) {
  const int64_t step_p_logits = tile->operands[0].step;
  const int64_t step_p_grad_logits_grad = tile->operands[3].step;
  const INDICES first = MATH(first_indices)(tile);
  const INDICES index_step = MATH(splat_index)(tile->across ? 1 : LANE_COUNT);
  const bool has_grad_loss_grad = given >> 5 & 1;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_logits = group_start(tile, 0, group);
    const INDICES r4 = MATH(indices_of)(MATH(row_value)(tile, 4, group), MATH(row_value)(tile, 5, group));
    const T *p_grad_logits_grad = group_start(tile, 3, group);
    INDICES positions = first;
    V total0 = MATH(no_total)(OPMINT_REDUCE_MAX);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_MAX);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_logits -= step_p_logits * run.back / LANE_COUNT;
        p_grad_logits_grad -= step_p_grad_logits_grad * run.back / LANE_COUNT;
        positions = MATH(index_sub)(positions, MATH(splat_index)(run.back));
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_logits = OF(load)(p_logits);
        const V v_grad_logits_grad = OF(load)(p_grad_logits_grad);
        INDICES t2 = {{0}, {0}};
        V t3 = SPLAT(-0.0);
        if (has_grad_loss_grad) {
          t2 = positions;
          t3 = MATH(where)(MATH(index_eq)(t2, r4), v_grad_logits_grad, SPLAT(0));
        }
        part0 = MATH(extend)(OPMINT_REDUCE_MAX, part0, v_logits);
        if (has_grad_loss_grad) part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t3);
        p_logits += step_p_logits; p_grad_logits_grad += step_p_grad_logits_grad;
        positions = MATH(index_add)(positions, index_step);
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_MAX, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_MAX, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

static inline void OF(pass1_cross_entropy_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass1_cross_entropy_double_grad)(tile, tile->given);
}

#if !IS_NARROW
static inline void OF(step2_cross_entropy_double_grad)(const opmint_row_tile *tile) {
  const bool has_grad_loss_grad = tile->given >> 5 & 1;
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V t0 = OF(load_slot)(tile, 6, i);
    V t1 = SPLAT(-0.0);
    V t2 = SPLAT(-0.0);
    if (has_grad_loss_grad) {
      t1 = OF(load_slot)(tile, 1, i);
      t2 = t0 * t1;
    }
    OF(store_slot)(tile, 10, i, t2);
  }
}
#endif

static inline void OF(pass2_cross_entropy_double_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_logits = tile->operands[0].step;
  const int64_t step_p_grad_logits_grad = tile->operands[3].step;
  const int64_t step_kept0 = tile->operands[6].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_logits = group_start(tile, 0, group);
    const T *p_grad_logits_grad = group_start(tile, 3, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    COMPUTED *kept0 = group_start(tile, 6, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    V total1 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      CHAINS part1 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_logits -= step_p_logits * run.back / LANE_COUNT;
        p_grad_logits_grad -= step_p_grad_logits_grad * run.back / LANE_COUNT;
        kept0 -= step_kept0 * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_logits = OF(load)(p_logits);
        const V v_grad_logits_grad = OF(load)(p_grad_logits_grad);
        const V t2 = MATH(exp_of_negative)((r0 - v_logits));
        const V t3 = v_grad_logits_grad * t2;
        MATH(store)(kept0, t2);
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t2);
        part1 = MATH(extend)(OPMINT_REDUCE_SUM, part1, t3);
        p_logits += step_p_logits; p_grad_logits_grad += step_p_grad_logits_grad; kept0 += step_kept0;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
      total1 = MATH(add_run)(OPMINT_REDUCE_SUM, total1, part1, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
    MATH(store_total)(OPMINT_REDUCE_SUM, total1, tile, 1, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_cross_entropy_double_grad)(const opmint_row_tile *tile) {
  const T *const p_grad_loss = group_start(tile, 2, 0);
  const bool has_logits_grad = tile->given >> 4 & 1;
  const bool has_grad_loss_grad = tile->given >> 5 & 1;
  const bool g0 = has_logits_grad || has_grad_loss_grad;
  T *const p_grad_loss_grad = group_start(tile, 5, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V v_grad_loss = OF(load)(p_grad_loss + i);
    const V t1 = OF(load_slot)(tile, 6, i);
    const MASK t2 = (MASK)OF(load_slot)(tile, 7, i);
    const V t3 = OF(load_slot)(tile, 2, i);
    const V t4 = OF(load_slot)(tile, 3, i);
    V t5 = SPLAT(-0.0);
    if (g0) t5 = MATH(div)(t1, t3);
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (has_logits_grad) {
      t6 = v_grad_loss * t5;
      t7 = t4 * (v_grad_loss * MATH(div)((-t5), t3));
    }
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    if (has_grad_loss_grad) {
      t8 = OF(load_slot)(tile, 10, i);
      t9 = MATH(where)(t2, SPLAT(0), ((t5 * t4) - t8));
    }
    OF(store_slot)(tile, 8, i, t6);
    OF(store_slot)(tile, 9, i, t7);
    if (has_grad_loss_grad) OF(store)(p_grad_loss_grad + i, t9);
  }
}
#endif

INLINE void OF(flagged_pass3_cross_entropy_double_grad)(const opmint_row_tile *restrict tile, uint32_t given, uint32_t summed) {
  const int64_t step_p_grad_logits_grad = tile->operands[3].step;
  const int64_t step_kept0 = tile->operands[6].step;
  const bool has_logits_grad = given >> 4 & 1;
  const bool sums_logits_grad = summed >> 4 & 1;
  const int64_t step_p_logits_grad = tile->operands[4].step;
  if (!has_logits_grad) return;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_grad_logits_grad = group_start(tile, 3, group);
    const MASK r7 = (MASK)MATH(row_value)(tile, 7, group);
    COMPUTED *kept0 = group_start(tile, 6, group);
    const V r8 = MATH(row_value)(tile, 8, group);
    const V r9 = MATH(row_value)(tile, 9, group);
    T *p_logits_grad = group_start(tile, 4, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        p_grad_logits_grad -= step_p_grad_logits_grad * run.back / LANE_COUNT;
        kept0 -= step_kept0 * run.back / LANE_COUNT;
        p_logits_grad -= step_p_logits_grad * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_grad_logits_grad = OF(load)(p_grad_logits_grad);
        const V t1 = MATH(load)(kept0);
        V t2 = SPLAT(-0.0);
        if (has_logits_grad) t2 = MATH(where)(r7, SPLAT(0), ((v_grad_logits_grad * (t1 * r8)) + (t1 * r9)));
        if (has_logits_grad) OF(store_gradient)(p_logits_grad, t2, sums_logits_grad, &slice, run);
        p_grad_logits_grad += step_p_grad_logits_grad; kept0 += step_kept0; p_logits_grad += step_p_logits_grad;
      }
    }
  }
}

static inline void OF(pass3_cross_entropy_double_grad)(const opmint_row_tile *tile) {
  OF(flagged_pass3_cross_entropy_double_grad)(tile, tile->given, tile->summed);
}

static inline opmint_status KERNEL(rows_cross_entropy_double_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_cross_entropy_double_grad), OF(pass1_cross_entropy_double_grad), 0x9, 0, 2, 2},
      {MATH(step2_cross_entropy_double_grad), OF(pass2_cross_entropy_double_grad), 0x9, 2, 2, 18},
      {MATH(step3_cross_entropy_double_grad), OF(pass3_cross_entropy_double_grad), 0x18, 0, 0, 3},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM, OPMINT_REDUCE_SUM,
      OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 11, .kept_count = 1, .uses_index = true,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif

#if IS_FLOAT
#if !IS_NARROW
static inline void OF(step1_cross_entropy_grad)(const opmint_row_tile *tile) {
  const int64_t *const p_label = group_start(tile, 1, 0);
  const T *const p_loss_grad = group_start(tile, 2, 0);
  const INDICES count = MATH(splat_index)(tile->count);
  const INDICES i9 = MATH(splat_index)(0);
  const INDICES i16 = MATH(splat_index)(tile->args[3].as.integer);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const INDICES v_label = MATH(load_indices)(p_label + i);
    const V v_loss_grad = OF(load)(p_loss_grad + i);
    const MASK t2 = MATH(index_le)(i9, v_label) & MATH(index_lt)(v_label, count);
    const V t3 = MATH(where)(t2, SPLAT(1), SPLAT(NAN));
    const MASK t4 = MATH(index_eq)(v_label, i16);
    const V t5 = MATH(where)(t4, SPLAT(0), (-(v_loss_grad * t3)));
    OF(store_slot)(tile, 2, i, (V)v_label.low); OF(store_slot)(tile, 3, i, (V)v_label.high);
    OF(store_slot)(tile, 4, i, t3);
    OF(store_slot)(tile, 5, i, (V)t4);
    OF(store_slot)(tile, 7, i, t5);
  }
}
#endif

static inline void OF(pass1_cross_entropy_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_logits = tile->operands[0].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_logits = group_start(tile, 0, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_MAX);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_MAX);
      if (run.back) {
        p_logits -= step_p_logits * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_logits = OF(load)(p_logits);
        part0 = MATH(extend)(OPMINT_REDUCE_MAX, part0, v_logits);
        p_logits += step_p_logits;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_MAX, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_MAX, total0, tile, 0, group);
  }
}

static inline void OF(pass2_cross_entropy_grad)(const opmint_row_tile *restrict tile) {
  const int64_t step_p_logits = tile->operands[0].step;
  const int64_t step_kept0 = tile->operands[4].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const T *p_logits = group_start(tile, 0, group);
    const V r0 = MATH(row_value)(tile, 0, group);
    COMPUTED *kept0 = group_start(tile, 4, group);
    V total0 = MATH(no_total)(OPMINT_REDUCE_SUM);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      CHAINS part0 = MATH(no_chains)(OPMINT_REDUCE_SUM);
      if (run.back) {
        p_logits -= step_p_logits * run.back / LANE_COUNT;
        kept0 -= step_kept0 * run.back / LANE_COUNT;
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const V v_logits = OF(load)(p_logits);
        const V t1 = MATH(exp_of_negative)((r0 - v_logits));
        MATH(store)(kept0, t1);
        part0 = MATH(extend)(OPMINT_REDUCE_SUM, part0, t1);
        p_logits += step_p_logits; kept0 += step_kept0;
      }
      total0 = MATH(add_run)(OPMINT_REDUCE_SUM, total0, part0, &slice, run);
    }
    MATH(store_total)(OPMINT_REDUCE_SUM, total0, tile, 0, group);
  }
}

#if !IS_NARROW
static inline void OF(step3_cross_entropy_grad)(const opmint_row_tile *tile) {
  const T *const p_loss_grad = group_start(tile, 2, 0);
  for (int64_t i = 0; i < tile->rows; i += LANE_COUNT) {
    const V v_loss_grad = OF(load)(p_loss_grad + i);
    const V t1 = OF(load_slot)(tile, 4, i);
    const V t2 = OF(load_slot)(tile, 1, i);
    const V t3 = v_loss_grad * MATH(div)(t1, t2);
    OF(store_slot)(tile, 6, i, t3);
  }
}
#endif

INLINE void OF(flagged_pass3_cross_entropy_grad)(const opmint_row_tile *restrict tile, uint32_t summed) {
  const INDICES first = MATH(first_indices)(tile);
  const INDICES index_step = MATH(splat_index)(tile->across ? 1 : LANE_COUNT);
  const int64_t step_kept0 = tile->operands[4].step;
  const bool sums_logits_grad = summed >> 3 & 1;
  const int64_t step_p_logits_grad = tile->operands[3].step;
  const SLICE slice = MATH(slice_of)(tile);
  for (int64_t group = 0; group < slice.groups; group++) {
    const INDICES r2 = MATH(indices_of)(MATH(row_value)(tile, 2, group), MATH(row_value)(tile, 3, group));
    INDICES positions = first;
    const MASK r5 = (MASK)MATH(row_value)(tile, 5, group);
    COMPUTED *kept0 = group_start(tile, 4, group);
    const V r6 = MATH(row_value)(tile, 6, group);
    const V r7 = MATH(row_value)(tile, 7, group);
    T *p_logits_grad = group_start(tile, 3, group);
    lookahead ahead = start_lookahead(tile, group);
    for (vector_run run = {.left = slice.whole}; MATH(next_run)(&slice, &run);) {
      if (run.back) {
        kept0 -= step_kept0 * run.back / LANE_COUNT;
        p_logits_grad -= step_p_logits_grad * run.back / LANE_COUNT;
        positions = MATH(index_sub)(positions, MATH(splat_index)(run.back));
      }
      for (int64_t i = 0; i < run.count; i++) {
        look_ahead(tile, &ahead);
        const INDICES t0 = positions;
        const V t1 = MATH(load)(kept0);
        const V t2 = MATH(where)(r5, SPLAT(0), (t1 * r6)) + MATH(where)(MATH(index_eq)(t0, r2), r7, SPLAT(0));
        OF(store_gradient)(p_logits_grad, t2, sums_logits_grad, &slice, run);
        kept0 += step_kept0; p_logits_grad += step_p_logits_grad;
        positions = MATH(index_add)(positions, index_step);
      }
    }
  }
}

static inline void OF(pass3_cross_entropy_grad)(const opmint_row_tile *tile) {
  if (has_bits(tile->summed, 0x8, 0x0)) {
    OF(flagged_pass3_cross_entropy_grad)(tile, 0x0);
    return;
  }
  OF(flagged_pass3_cross_entropy_grad)(tile, tile->summed);
}

static inline opmint_status KERNEL(rows_cross_entropy_grad)(const opmint_job *job) {
  static const opmint_row_stage stages[] = {
      {MATH(step1_cross_entropy_grad), OF(pass1_cross_entropy_grad), 0x1, 0, 1, 0},
      {NULL, OF(pass2_cross_entropy_grad), 0x1, 1, 1, 17},
      {MATH(step3_cross_entropy_grad), OF(pass3_cross_entropy_grad), 0x8, 0, 0, 3},
  };
  static const uint8_t reductions[] = {OPMINT_REDUCE_MAX, OPMINT_REDUCE_SUM};
  static const opmint_row_kernel kernel = {
      .stages = stages, .stage_count = 3, .reductions = reductions,
      .slot_count = 8, .kept_count = 1, .uses_index = true,
      .dtype = OF(dtype), .lanes = LANE_COUNT, .combine = MATH(combine_totals)};
  return opmint_cpu_rows(job, &kernel);
}
#endif
