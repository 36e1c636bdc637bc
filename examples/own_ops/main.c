// Calls this project's ops on the CPU, or on the device that is named:
//   own_ops [xpu:kl2]
#include <llm/ops.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef HAS_XPU
#include <opmint/xpu.h>
#endif

enum { WIDTH = 4 };

static opmint_context *context;
static opmint_device device;

static void check(opmint_status status) {
  if (status == OPMINT_OK) return;
  fprintf(stderr, "%s\n", opmint_last_error());
  exit(1);
}

static opmint_tensor upload(float *values) {
  opmint_tensor host = opmint_tensor_view(values, OPMINT_FLOAT32, 1, (int64_t[]){WIDTH});
  opmint_tensor moved = host;
  moved.device = device;
  check(opmint_tensor_allocate(context, &moved));
  check(opmint_tensor_copy(context, &host, &moved));
  return moved;
}

// Prints and frees an op's result, and says whether it is what was expected.
static bool show(const char *op, opmint_tensor *result, const double *expected) {
  float values[WIDTH];
  opmint_tensor host = opmint_tensor_view(values, OPMINT_FLOAT32, 1, (int64_t[]){WIDTH});
  check(opmint_tensor_copy(context, result, &host));
  opmint_tensor_free(context, result);
  static const char *const routes[] = {"native", "composite", "fallback"};
  opmint_route route =
      opmint_explain(context, opmint_find_op(context, op), OPMINT_FLOAT32, device, NULL, 0);
  printf("%-20s %-10s", op, routes[route]);
  bool close = true;
  for (int i = 0; i < WIDTH; i++) {
    printf("%9.4f", values[i]);
    close &= fabs(values[i] - expected[i]) < 1e-5;
  }
  printf("\n");
  return close;
}

int main(int argc, char **argv) {
  check(opmint_context_create(NULL, &context));
  check(opmint_attach_ops(context, &llm_table));
#ifdef HAS_XPU
  check(opmint_xpu_attach(context, NULL));
#endif
  check(opmint_find_device(context, argc > 1 ? argv[1] : "cpu", &device));

  float xs[WIDTH] = {1, -1, 3, -5};  // their root mean square is 3
  float ys[WIDTH] = {3, 3, 2, 1};
  double along_x = 0;  // the mean of x times the gradient of x / 3
  for (int i = 0; i < WIDTH; i++) along_x += xs[i] * ys[i] * (1.0 + ys[i]) / WIDTH;
  double expected[4][WIDTH];
  for (int i = 0; i < WIDTH; i++) {
    expected[0][i] = xs[i] / 3.0 * (1 + ys[i]);
    expected[1][i] = ys[i] * (1 + ys[i]) / 3.0 - xs[i] * along_x / 27;
    expected[2][i] = ys[i] / (1 + exp(-(double)xs[i]));
    expected[3][i] = xs[i] / 3.0 * ys[i];
  }

  opmint_tensor x = upload(xs);
  opmint_tensor y = upload(ys);
  opmint_tensor out = {0};
  check(llm_gemma_rms_norm(context, &x, &y, 0, -1, &out));
  bool right = show("gemma_rms_norm", &out, expected[0]);
  // y is the incoming gradient too, and the gradient of the weight is not wanted.
  check(llm_gemma_rms_norm_grad(context, &x, &y, &y, 0, -1, &out, NULL));
  right &= show("gemma_rms_norm_grad", &out, expected[1]);
  check(llm_glu(context, &x, &y, &out));
  right &= show("glu", &out, expected[2]);
  check(llm_manual_rms_norm(context, &x, &y, 0, &out));
  right &= show("manual_rms_norm", &out, expected[3]);

  opmint_tensor_free(context, &x);
  opmint_tensor_free(context, &y);
  opmint_context_destroy(context);
  return !right;
}
