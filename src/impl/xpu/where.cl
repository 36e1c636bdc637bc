// where and its gradients. They select and never multiply. An absent input arrives as zero.

INLINE void element_where(uchar condition, V x, V y, V *out) { *out = condition ? x : y; }

INLINE void element_where_grad(uchar condition, V out_grad, V *x_grad, V *y_grad) {
  *x_grad = condition ? out_grad : (V)0;
  *y_grad = condition ? (V)0 : out_grad;
}

INLINE void element_where_double_grad(uchar condition, V grad_x_grad, V grad_y_grad,
                                      V *grad_out_grad) {
  *grad_out_grad = condition ? grad_x_grad : grad_y_grad;
}
