// Shape rules of matmul and its gradients.
#include "impl/shapes/matmul/matrix.h"
#include "shape_rules.h"

static opmint_status check_rank(const opmint_job *job, const opmint_tensor *operand) {
  if (operand->rank) return OPMINT_OK;
  return opmint_refuse("%s is 0-d, but needs at least one dimension; use multiply to scale",
                       opmint_input_name(job, operand));
}

static const char *note_on(const opmint_tensor *operand, bool transposed) {
  return transposed && operand->rank > 1 ? ", transposed," : "";
}

opmint_status opmint_infer_matmul(const opmint_job *job, const opmint_tensor *x,
                                  const opmint_tensor *y, bool transpose_x, bool transpose_y,
                                  opmint_tensor *out) {
  OPMINT_TRY(check_rank(job, x));
  OPMINT_TRY(check_rank(job, y));
  const matmul_form form = matmul_form_of(x, y, transpose_x, transpose_y);
  const matrix_view left = matrix_like_x(form, x);
  const matrix_view right = matrix_like_y(form, y);
  if (left.columns != right.rows) {
    return opmint_refuse(
        "the inner sizes differ: x of shape %s%s has %lld, but y of shape %s%s has %lld",
        opmint_show_shape(x).text, note_on(x, transpose_x), (long long)left.columns,
        opmint_show_shape(y).text, note_on(y, transpose_y), (long long)right.rows);
  }
  out->rank = (int32_t)opmint_max64(left.batch_rank, right.batch_rank);
  for (int d = 0; d < out->rank; d++) {
    const int64_t of_x = matrix_batch_size(&left, out->rank - 1 - d);
    const int64_t of_y = matrix_batch_size(&right, out->rank - 1 - d);
    if (of_x != of_y && of_x != 1 && of_y != 1) {
      return opmint_refuse(
          "the batch sizes %lld and %lld do not broadcast: x has shape %s, and y has shape %s",
          (long long)of_x, (long long)of_y, opmint_show_shape(x).text, opmint_show_shape(y).text);
    }
    out->shape[d] = of_x == 1 ? of_y : of_x;
  }
  if (form.has_rows) out->shape[out->rank++] = left.rows;
  if (form.has_columns) out->shape[out->rank++] = right.columns;
  return OPMINT_OK;
}

// It goes by position, since a caller may pass one tensor as two arguments.
static opmint_status check_gradient(const opmint_job *job, int position,
                                    const opmint_tensor *gradient, const opmint_tensor *model,
                                    const char *name) {
  if (!gradient || opmint_same_shape(gradient, model)) return OPMINT_OK;
  return opmint_refuse("%s has shape %s, but %s has shape %s", job->op->params[position].name,
                       opmint_show_shape(gradient).text, name, opmint_show_shape(model).text);
}

opmint_status opmint_infer_matmul_grad(const opmint_job *job, const opmint_tensor *x,
                                       const opmint_tensor *y, const opmint_tensor *out_grad,
                                       bool transpose_x, bool transpose_y, opmint_tensor *x_grad,
                                       opmint_tensor *y_grad) {
  opmint_tensor out;
  OPMINT_TRY(opmint_infer_matmul(job, x, y, transpose_x, transpose_y, &out));
  opmint_copy_shape(x_grad, x);
  opmint_copy_shape(y_grad, y);
  return check_gradient(job, 2, out_grad, &out, "the product");
}

opmint_status opmint_infer_matmul_double_grad(const opmint_job *job, const opmint_tensor *x,
                                              const opmint_tensor *y, const opmint_tensor *grad_out,
                                              const opmint_tensor *grad_x_grad,
                                              const opmint_tensor *grad_y_grad, bool transpose_x,
                                              bool transpose_y, opmint_tensor *x_grad,
                                              opmint_tensor *y_grad, opmint_tensor *grad_out_grad) {
  OPMINT_TRY(
      opmint_infer_matmul_grad(job, x, y, grad_out, transpose_x, transpose_y, x_grad, y_grad));
  opmint_copy_shape(grad_out_grad, grad_out);
  OPMINT_TRY(check_gradient(job, 3, grad_x_grad, x, "x"));
  return check_gradient(job, 4, grad_y_grad, y, "y");
}
