// rope and its gradients: the loops of the steps in pairs.h. The drivers bring strides,
// broadcasting, half types and threads.
#include "impl/shapes/attention/pairs.h"

static inline void OF(rope_rotate)(int64_t count, void *const *data, const opmint_arg *args) {
  (void)args;
  const COMPUTED *first = data[0], *second = data[1], *cos = data[2], *sin = data[3];
  COMPUTED *first_out = data[4], *second_out = data[5];
  VECTORIZE
  for (int64_t i = 0; i < count; i++) {
    const COMPUTED a = first[i], b = second[i], c = cos[i], s = sin[i];
    first_out[i] = a * c - b * s;
    second_out[i] = b * c + a * s;
  }
}

static inline void OF(rope_rotate2)(int64_t count, void *const *data, const opmint_arg *args) {
  (void)args;
  const COMPUTED *a = data[0], *b = data[1], *cos = data[2], *sin = data[3];
  const COMPUTED *a2 = data[4], *b2 = data[5], *cos2 = data[6], *sin2 = data[7];
  COMPUTED *first_out = data[8], *second_out = data[9];
  VECTORIZE
  for (int64_t i = 0; i < count; i++) {
    first_out[i] = (a[i] * cos[i] - b[i] * sin[i]) + (a2[i] * cos2[i] - b2[i] * sin2[i]);
    second_out[i] = (b[i] * cos[i] + a[i] * sin[i]) + (b2[i] * cos2[i] + a2[i] * sin2[i]);
  }
}

static inline void OF(rope_dot)(int64_t count, void *const *data, const opmint_arg *args) {
  (void)args;
  const COMPUTED *a = data[0], *b = data[1], *c = data[2], *d = data[3];
  COMPUTED *out = data[4];
  VECTORIZE
  for (int64_t i = 0; i < count; i++) out[i] = a[i] * c[i] + b[i] * d[i];
}

static inline void OF(rope_cross)(int64_t count, void *const *data, const opmint_arg *args) {
  (void)args;
  const COMPUTED *a = data[0], *b = data[1], *c = data[2], *d = data[3];
  COMPUTED *out = data[4];
  VECTORIZE
  for (int64_t i = 0; i < count; i++) out[i] = a[i] * d[i] - b[i] * c[i];
}

// `run` is a driver. The forward op names only the map driver, and so links no sums.
static inline void OF(rope_pass)(const opmint_job *job, const rope_step *step, opmint_loop loop,
                                 void (*run)(const opmint_pass *)) {
  COMPUTED nothing = 0;
  const opmint_tensor zero = {.data = &nothing, .dtype = opmint_dtypes[OF(dtype)].computed};
  const opmint_tensor *tensors[ROPE_MAX_OPERANDS];
  opmint_dtype dtypes[ROPE_MAX_OPERANDS];
  for (int i = 0; i < step->operand_count; i++) {
    tensors[i] = step->tensors[i] ? step->tensors[i] : &zero;
    dtypes[i] = zero.dtype;
  }
  run(&(opmint_pass){
      .context = job->context,
      .domain = step->domain,
      .loop = loop,
      .input_count = step->input_count,
      .operand_count = step->operand_count,
      .tensors = tensors,
      .dtypes = dtypes,
  });
}

static inline opmint_status OF(rope_run_rotation)(const void *job, const rope_step *step) {
  OF(rope_pass)(job, step, OF(rope_rotate), opmint_cpu_map);
  return OPMINT_OK;
}

static inline void OF(rope_sum)(const opmint_pass *pass) {
  opmint_cpu_reduce(pass, opmint_sum_for(pass->context, pass->dtypes[0]));
}

static inline opmint_status OF(rope_run)(const void *job, const rope_step *step) {
  const opmint_loop loops[] = {OF(rope_rotate), OF(rope_rotate2), OF(rope_dot), OF(rope_cross)};
  OF(rope_pass)
  (job, step, loops[step->loop], step->loop < ROPE_DOT ? opmint_cpu_map : OF(rope_sum));
  return OPMINT_OK;
}

static inline opmint_status KERNEL(rope)(const opmint_job *job, const opmint_tensor *x,
                                         const opmint_tensor *cos, const opmint_tensor *sin,
                                         bool interleaved, const opmint_tensor *out) {
  const rope_runner runner = {OF(rope_run_rotation), job, interleaved};
  return rope_rotate(&runner, &(rope_rotation){x, cos, sin}, 1, false, out);
}

static inline opmint_status KERNEL(rope_grad)(const opmint_job *job, const opmint_tensor *x,
                                              const opmint_tensor *cos, const opmint_tensor *sin,
                                              const opmint_tensor *out_grad, bool interleaved,
                                              const opmint_tensor *x_grad,
                                              const opmint_tensor *cos_grad,
                                              const opmint_tensor *sin_grad) {
  const rope_runner runner = {OF(rope_run), job, interleaved};
  return rope_gradients(&runner, (rope_rotation){x, cos, sin}, out_grad,
                        (rope_rotation){x_grad, cos_grad, sin_grad});
}

static inline opmint_status KERNEL(rope_double_grad)(
    const opmint_job *job, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_cos_grad, const opmint_tensor *grad_sin_grad, bool interleaved,
    const opmint_tensor *x_grad, const opmint_tensor *cos_grad, const opmint_tensor *sin_grad,
    const opmint_tensor *grad_out_grad) {
  const rope_runner runner = {OF(rope_run), job, interleaved};
  return rope_second_gradients(&runner, (rope_rotation){x, cos, sin}, grad_out,
                               (rope_rotation){grad_x_grad, grad_cos_grad, grad_sin_grad},
                               (rope_rotation){x_grad, cos_grad, sin_grad}, grad_out_grad);
}
