// rope and its gradients as elementwise steps over the two halves of each pair. The CPU and the
// device each run the same steps with a loop of their own.
#ifndef OPMINT_IMPL_SHAPES_ATTENTION_PAIRS_H
#define OPMINT_IMPL_SHAPES_ATTENTION_PAIRS_H

#include "runtime/base/dtype.h"
#include "runtime/base/view.h"

typedef enum rope_loop {
  ROPE_ROTATE,   // (a, b, cos, sin) gives (a cos - b sin, b cos + a sin)
  ROPE_ROTATE2,  // the sum of two such rotations
  ROPE_DOT,      // (a, b, c, d) gives a c + b d, summed to the output's shape
  ROPE_CROSS,    // the same for a d - b c
} rope_loop;

enum { ROPE_MAX_OPERANDS = 10 };

typedef struct rope_step {
  rope_loop loop;
  const opmint_tensor *domain;
  int input_count;
  int operand_count;
  const opmint_tensor *tensors[ROPE_MAX_OPERANDS];  // an input that is NULL is zero
} rope_step;

typedef struct rope_runner {
  opmint_status (*run)(const void *job, const rope_step *step);
  const void *job;
  bool interleaved;
} rope_runner;

// The first or the second element of each pair, as a view that is kept in `view`.
static inline const opmint_tensor *rope_half(const rope_runner *runner, const opmint_tensor *x,
                                             int half, opmint_tensor *view) {
  if (!x) return NULL;
  const int last = x->rank - 1;
  *view = *x;
  view->shape[last] /= 2;
  if (!opmint_count(x)) return view;  // its strides may be anything
  const int64_t apart = runner->interleaved ? 1 : view->shape[last];
  view->byte_offset += half * apart * x->strides[last] * opmint_size_of(x->dtype);
  if (runner->interleaved) view->strides[last] *= 2;
  return view;
}

typedef struct rope_rotation {
  const opmint_tensor *x, *cos, *sin;
} rope_rotation;

// The sum of one or two rotations. Swapping the halves on both sides turns them backwards.
static inline opmint_status rope_rotate(const rope_runner *runner, const rope_rotation *terms,
                                        int count, bool backwards, const opmint_tensor *out) {
  if (!out || !opmint_count(out)) return OPMINT_OK;
  opmint_tensor views[3][2];
  rope_step step = {
      count == 1 ? ROPE_ROTATE : ROPE_ROTATE2, views[2], 4 * count, 4 * count + 2, {0}};
  const opmint_tensor **next = step.tensors;
  for (int i = 0; i < count; i++) {
    *next++ = rope_half(runner, terms[i].x, backwards, &views[i][0]);
    *next++ = rope_half(runner, terms[i].x, !backwards, &views[i][1]);
    *next++ = terms[i].cos;
    *next++ = terms[i].sin;
  }
  *next++ = rope_half(runner, out, backwards, &views[2][0]);
  *next = rope_half(runner, out, !backwards, &views[2][1]);
  return runner->run(runner->job, &step);
}

static inline opmint_status rope_table_grad(const rope_runner *runner, rope_loop loop,
                                            const opmint_tensor *x, const opmint_tensor *out_grad,
                                            const opmint_tensor *grad) {
  if (!grad || !opmint_count(grad)) return OPMINT_OK;
  opmint_tensor views[4];
  rope_step step = {loop, &views[2], 4, 5, {[4] = grad}};
  for (int i = 0; i < 4; i++) {
    step.tensors[i] = rope_half(runner, i < 2 ? x : out_grad, i % 2, &views[i]);
  }
  return runner->run(runner->job, &step);
}

// The gradients of one rotation, in the order of its fields.
static inline opmint_status rope_gradients(const rope_runner *runner, rope_rotation of,
                                           const opmint_tensor *out_grad, rope_rotation grads) {
  const rope_rotation back = {out_grad, of.cos, of.sin};
  opmint_status status = rope_table_grad(runner, ROPE_DOT, of.x, out_grad, grads.cos);
  if (!status) status = rope_table_grad(runner, ROPE_CROSS, of.x, out_grad, grads.sin);
  return status ? status : rope_rotate(runner, &back, 1, true, grads.x);
}

// rope is linear in x and in the tables, so the incoming gradients take their places.
static inline opmint_status rope_second_gradients(const rope_runner *runner, rope_rotation of,
                                                  const opmint_tensor *grad_out,
                                                  rope_rotation incoming, rope_rotation grads,
                                                  const opmint_tensor *grad_out_grad) {
  const rope_rotation terms[] = {{incoming.x, of.cos, of.sin}, {of.x, incoming.cos, incoming.sin}};
  const opmint_status status = rope_gradients(runner, incoming, grad_out, grads);
  const int count = incoming.cos || incoming.sin ? 2 : 1;
  return status ? status : rope_rotate(runner, terms, count, false, grad_out_grad);
}

#endif
