// The host's side of attention and rope.
#ifndef OPMINT_IMPL_XPU_ATTENTION_LAUNCHERS_H
#define OPMINT_IMPL_XPU_ATTENTION_LAUNCHERS_H

#include "impl/shapes/attention/geometry.h"
#include "impl/shapes/attention/pairs.h"
#include "xpu/kernel.h"

extern const char opmint_xpu_attention__tiles_cl[], opmint_xpu_attention__forward_cl[],
    opmint_xpu_attention__backward_cl[], opmint_xpu_attention__rope_cl[];

// As in tiles.cl.
enum { ATTENTION_TILE = 16 };

typedef struct attention_place {
  int64_t offset, strides[4];
} attention_place;

static inline attention_place attention_place_of(const opmint_tensor *tensor) {
  attention_place place = {0};
  if (!tensor || !opmint_count(tensor)) return place;
  place.offset = tensor->byte_offset / opmint_size_of(tensor->dtype);
  for (int axis = 0; axis < 4; axis++) place.strides[axis] = attention_stride(tensor, axis);
  return place;
}

static inline int64_t attention_tiles(int64_t count) {
  return opmint_divide_up(count, ATTENTION_TILE);
}

static inline int64_t attention_spans(const xpu_job *job, int64_t size) {
  return opmint_divide_up(size, job->call->dtype == OPMINT_FLOAT64 ? 64 : 128);
}

// Runs a kernel whose scalars are `call` and the scale.
static inline opmint_status attention_run(const xpu_job *job, xpu_task task, xpu_scalar call,
                                          double scale, int64_t groups) {
  const float single = (float)scale;
  const bool is_double = job->call->dtype == OPMINT_FLOAT64;
  const xpu_scalar scalars[] = {
      call, is_double ? (xpu_scalar){sizeof scale, &scale} : (xpu_scalar){sizeof single, &single}};
  task.scalars = scalars;
  task.scalar_count = 2;
  // A CPU runs a group on one core, and does so fastest as plain loops over vectors.
  task.local_size = 1;
  if (!job->services->hardware(job).is_cpu) {
    OPMINT_TRY(job->services->largest_group(job, &task, &task.local_size));
    if (task.local_size > 64) task.local_size = 64;
  }
  task.global_size = groups * (int64_t)task.local_size;
  return job->services->run(job, &task);
}

static inline opmint_status launch_attention(const xpu_job *job, const opmint_tensor *q,
                                             const opmint_tensor *k, const opmint_tensor *v,
                                             const opmint_tensor *mask, bool causal, double scale,
                                             const opmint_tensor *out) {
  const xpu_task task = {
      .source = {opmint_xpu_attention__tiles_cl, opmint_xpu_attention__forward_cl},
      .entry = "attend",
      .tensors = {q, k, v, mask, out},
      .tensor_count = 5,
  };
  struct {
    attention_sizes n;
    attention_place places[5];
  } call = {.n = attention_sizes_of(q, v, causal)};
  for (int i = 0; i < task.tensor_count; i++) call.places[i] = attention_place_of(task.tensors[i]);
  const int64_t tiles =
      call.n.batch * call.n.key_heads * attention_tiles(call.n.queries * call.n.stacked);
  return attention_run(job, task, (xpu_scalar){sizeof call, &call}, attention_scale(q, scale),
                       tiles * attention_spans(job, call.n.value_size));
}

// As in backward.cl.
typedef enum attention_pass {
  ATTENTION_STATISTICS,
  ATTENTION_QUERY_GRAD,
  ATTENTION_KEY_GRAD,
  ATTENTION_VALUE_GRAD,
  ATTENTION_MASK_GRAD,
  ATTENTION_PASSES,
} attention_pass;

// `task` has every tensor but its last, which is `target`.
static inline opmint_status attention_run_pass(const xpu_job *job, xpu_task task, attention_sizes n,
                                               double scale, attention_pass pass,
                                               const opmint_tensor *target) {
  struct {
    attention_sizes n;
    attention_place places[7];
    int64_t pass, mask_shape[4];
  } call = {.n = n, .pass = pass};
  task.tensors[task.tensor_count - 1] = target;
  for (int i = 0; i < task.tensor_count; i++) call.places[i] = attention_place_of(task.tensors[i]);
  int64_t groups = n.batch * n.key_heads;
  if (pass == ATTENTION_MASK_GRAD) {
    int64_t *shape = call.mask_shape;
    for (int axis = 0; axis < 4; axis++) shape[axis] = attention_extent(target, axis);
    call.n.stacked = 1;
    groups = shape[0] * shape[1] * attention_tiles(shape[2]) * attention_tiles(shape[3]);
  } else {
    groups *= attention_tiles(pass >= ATTENTION_KEY_GRAD ? n.keys : n.queries * n.stacked);
    if (target) groups *= attention_spans(job, target->shape[3]);
  }
  return attention_run(job, task, (xpu_scalar){sizeof call, &call}, scale, groups);
}

static inline opmint_status launch_attention_grad(
    const xpu_job *job, const opmint_tensor *q, const opmint_tensor *k, const opmint_tensor *v,
    const opmint_tensor *mask, const opmint_tensor *out_grad, bool causal, double scale,
    const opmint_tensor *q_grad, const opmint_tensor *k_grad, const opmint_tensor *v_grad,
    const opmint_tensor *mask_grad) {
  const attention_sizes n = attention_sizes_of(q, v, causal);
  const bool has_scores = opmint_count(out_grad) && n.keys;
  const opmint_tensor *targets[ATTENTION_PASSES] = {NULL, q_grad, k_grad, v_grad, mask_grad};
  for (int pass = ATTENTION_QUERY_GRAD; pass < ATTENTION_PASSES; pass++) {
    const bool is_unused = pass == ATTENTION_MASK_GRAD && (!mask || mask->dtype == OPMINT_BOOL);
    if (!targets[pass] || (has_scores && !is_unused)) continue;
    OPMINT_TRY(job->services->fill(job, (opmint_scalar){.dtype = OPMINT_INT64}, targets[pass]));
    targets[pass] = NULL;
  }
  if (!has_scores) return OPMINT_OK;

  opmint_tensor statistics = {
      .dtype = opmint_dtypes[q->dtype].computed,
      .rank = 4,
      .shape = {n.batch, n.heads, n.queries, 3},
      .strides = {n.heads * n.queries * 3, n.queries * 3, 3, 1},
  };
  OPMINT_TRY(job->services->allocate(job, &statistics));
  const xpu_task task = {
      .source = {opmint_xpu_attention__tiles_cl, opmint_xpu_attention__backward_cl},
      .entry = "differentiate",
      .tensors = {q, k, v, mask, out_grad, &statistics},
      .tensor_count = 7,
  };
  opmint_status status = OPMINT_OK;
  for (int pass = 0; pass < ATTENTION_PASSES && status == OPMINT_OK; pass++) {
    if (pass != ATTENTION_STATISTICS && !targets[pass]) continue;
    status = attention_run_pass(job, task, n, attention_scale(q, scale), (attention_pass)pass,
                                targets[pass]);
  }
  job->services->release(&statistics);
  return status;
}

static inline opmint_status rope_sweep(const void *state, const rope_step *step) {
  static const xpu_element elements[] = {
      [ROPE_ROTATE] = {opmint_xpu_attention__rope_cl,
                       "v4 = cross_of(v0, v1, v3, v2); v5 = dot_of(v1, v0, v2, v3)", ""},
      [ROPE_ROTATE2] = {opmint_xpu_attention__rope_cl,
                        "v8 = cross_of(v0, v1, v3, v2) + cross_of(v4, v5, v7, v6); "
                        "v9 = dot_of(v1, v0, v2, v3) + dot_of(v5, v4, v6, v7)",
                        ""},
      [ROPE_DOT] = {opmint_xpu_attention__rope_cl, "v4 = dot_of(v0, v1, v2, v3)", ""},
      [ROPE_CROSS] = {opmint_xpu_attention__rope_cl, "v4 = cross_of(v0, v1, v2, v3)", ""},
  };
  const xpu_job *job = state;
  xpu_sweep sweep = {
      .element = &elements[step->loop],
      .domain = step->domain,
      .input_count = step->input_count,
      .operand_count = step->operand_count,
  };
  for (int i = 0; i < step->operand_count; i++) sweep.tensors[i] = step->tensors[i];
  return job->services->sweep(job, &sweep);
}

static inline opmint_status launch_rope(const xpu_job *job, const opmint_tensor *x,
                                        const opmint_tensor *cos, const opmint_tensor *sin,
                                        bool interleaved, const opmint_tensor *out) {
  const rope_runner runner = {rope_sweep, job, interleaved};
  return rope_rotate(&runner, &(rope_rotation){x, cos, sin}, 1, false, out);
}

static inline opmint_status launch_rope_grad(const xpu_job *job, const opmint_tensor *x,
                                             const opmint_tensor *cos, const opmint_tensor *sin,
                                             const opmint_tensor *out_grad, bool interleaved,
                                             const opmint_tensor *x_grad,
                                             const opmint_tensor *cos_grad,
                                             const opmint_tensor *sin_grad) {
  const rope_runner runner = {rope_sweep, job, interleaved};
  return rope_gradients(&runner, (rope_rotation){x, cos, sin}, out_grad,
                        (rope_rotation){x_grad, cos_grad, sin_grad});
}

static inline opmint_status launch_rope_double_grad(
    const xpu_job *job, const opmint_tensor *x, const opmint_tensor *cos, const opmint_tensor *sin,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_cos_grad, const opmint_tensor *grad_sin_grad, bool interleaved,
    const opmint_tensor *x_grad, const opmint_tensor *cos_grad, const opmint_tensor *sin_grad,
    const opmint_tensor *grad_out_grad) {
  const rope_runner runner = {rope_sweep, job, interleaved};
  return rope_second_gradients(&runner, (rope_rotation){x, cos, sin}, grad_out,
                               (rope_rotation){grad_x_grad, grad_cos_grad, grad_sin_grad},
                               (rope_rotation){x_grad, cos_grad, sin_grad}, grad_out_grad);
}

#endif
