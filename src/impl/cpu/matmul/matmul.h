// matmul and its gradients. Each output is one product, as impl/shapes/matmul/product.h describes.
#define OPMINT_WANTS_AVX512

#ifndef OPMINT_IMPL_CPU_MATMUL_MATMUL_H
#define OPMINT_IMPL_CPU_MATMUL_MATMUL_H
#include "impl/cpu/matmul/driver.h"

// A narrow float is multiplied as float32 once it is packed, even in a build without that dtype.
#pragma push_macro("DTYPE")
#undef DTYPE
#define DTYPE float32
#include "impl/cpu/matmul/tiles.h"
#undef DTYPE
#pragma pop_macro("DTYPE")
#endif

#if OF(size) != 4
#include "impl/cpu/matmul/tiles.h"  // NOLINT(readability-duplicate-include)
#endif

static const product_kernels KERNEL(product_kernels) = {
    .size = OF(size),
    .total_size = TOTAL_SIZE,
#if IS_NARROW
    .multiply = multiply_float32,
    .add = add_float32,
#else
    .multiply = KERNEL(multiply),
    .add = KERNEL(add),
#endif
    .stream = KERNEL(stream),
    .dots = KERNEL(dots),
    .tiny = KERNEL(tiny),
    .pack = KERNEL(pack),
    .unpack = KERNEL(unpack),
};

static inline opmint_status KERNEL(matmul)(const opmint_job *job, const opmint_tensor *x,
                                           const opmint_tensor *y, bool transpose_x,
                                           bool transpose_y, const opmint_tensor *out) {
  const cpu_products cpu = {job->context, &KERNEL(product_kernels)};
  return product_forward((product_runner){run_product_on_cpu, &cpu},
                         matmul_form_of(x, y, transpose_x, transpose_y), x, y, NULL, NULL, out);
}

static inline opmint_status KERNEL(matmul_grad)(const opmint_job *job, const opmint_tensor *x,
                                                const opmint_tensor *y,
                                                const opmint_tensor *out_grad, bool transpose_x,
                                                bool transpose_y, const opmint_tensor *x_grad,
                                                const opmint_tensor *y_grad) {
  const cpu_products cpu = {job->context, &KERNEL(product_kernels)};
  return product_backward((product_runner){run_product_on_cpu, &cpu},
                          matmul_form_of(x, y, transpose_x, transpose_y), x, y, out_grad, x_grad,
                          y_grad);
}

static inline opmint_status KERNEL(matmul_double_grad)(
    const opmint_job *job, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, bool transpose_x, bool transpose_y,
    const opmint_tensor *x_grad, const opmint_tensor *y_grad, const opmint_tensor *grad_out_grad) {
  const cpu_products cpu = {job->context, &KERNEL(product_kernels)};
  const product_runner runner = {run_product_on_cpu, &cpu};
  const matmul_form form = matmul_form_of(x, y, transpose_x, transpose_y);
  OPMINT_TRY(product_backward(runner, form, grad_x_grad, grad_y_grad, grad_out, x_grad, y_grad));
  return product_forward(runner, form, grad_x_grad, y, x, grad_y_grad, grad_out_grad);
}
