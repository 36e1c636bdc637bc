// where and its gradients. They select and never multiply, so a NaN that is not picked stays out.
// Each loop loads both candidates before it picks, which is what lets it vectorise.
#define OPMINT_WANTS_AVX512

static inline void MOVER(where)(int64_t count, const opmint_bool *condition, const T *x, const T *y,
                                T *out) {
#if defined(HAS_MASK_REGISTERS) && OF(size) <= 8
  select_run(count, condition, x, y, out, sizeof(T));
#else
  VECTORIZE
  for (int64_t i = 0; i < count; i++) {
    T yes = x[i];
    T no = y[i];
    out[i] = condition[i] ? yes : no;
  }
#endif
}

// `values` where the condition is `when`, and zero elsewhere.
INLINE void MOVER(keep_when)(int64_t count, const opmint_bool *condition, bool when,
                             const T *values, T *out) {
  VECTORIZE
  for (int64_t i = 0; i < count; i++) {
    T value = values[i];
    out[i] = (condition[i] != 0) == when ? value : 0;
  }
}

static inline void MOVER(where_grad)(int64_t count, const opmint_bool *condition, const T *out_grad,
                                     T *x_grad, T *y_grad) {
  if (x_grad) MOVER(keep_when)(count, condition, true, out_grad, x_grad);
  if (y_grad) MOVER(keep_when)(count, condition, false, out_grad, y_grad);
}

static inline void MOVER(where_double_grad)(int64_t count, const opmint_bool *condition,
                                            const T *grad_x_grad, const T *grad_y_grad,
                                            T *grad_out_grad) {
  if (grad_x_grad && grad_y_grad) {
    MOVER(where)(count, condition, grad_x_grad, grad_y_grad, grad_out_grad);
  } else if (grad_x_grad) {
    MOVER(keep_when)(count, condition, true, grad_x_grad, grad_out_grad);
  } else if (grad_y_grad) {
    MOVER(keep_when)(count, condition, false, grad_y_grad, grad_out_grad);
  } else {
    memset(grad_out_grad, 0, (size_t)count * sizeof(T));
  }
}
