// Calls `keep` on the CPU and `probe` on the device that is named, and prints the result.
#include <opmint/xpu.h>
#include <probes/ops.h>
#include <stdio.h>
#include <stdlib.h>

static void check(opmint_status status) {
  if (status == OPMINT_OK) return;
  fprintf(stderr, "%s\n", opmint_last_error());
  exit(1);
}

int main(int argc, char **argv) {
  opmint_context *context;
  check(opmint_context_create(NULL, &context));
  check(opmint_context_set_fallback(context, OPMINT_FALLBACK_FORBID));
  check(opmint_attach_ops(context, &probes_table));
  check(opmint_xpu_attach(context, NULL));

  float values[] = {1, 2, 3, 4, 5, 6};
  opmint_tensor given = opmint_tensor_view(values, OPMINT_FLOAT32, 2, (int64_t[]){2, 3});
  opmint_tensor kept = {0};
  check(probes_keep(context, &given, &kept));
  opmint_tensor x = opmint_tensor_view(NULL, OPMINT_FLOAT32, 2, given.shape);
  check(opmint_find_device(context, argc > 1 ? argv[1] : "cpu", &x.device));
  check(opmint_tensor_allocate(context, &x));
  check(opmint_tensor_copy(context, &kept, &x));

  opmint_tensor out = {0};
  check(probes_probe(context, &x, (opmint_ints){(int64_t[]){-1}, 1}, &out));
  opmint_tensor result = opmint_tensor_view(values, OPMINT_FLOAT32, 1, (int64_t[]){2});
  check(opmint_tensor_copy(context, &out, &result));
  printf("%g %g\n", values[0], values[1]);

  opmint_tensor_free(context, &out);
  opmint_tensor_free(context, &x);
  opmint_tensor_free(context, &kept);
  opmint_context_destroy(context);
  return 0;
}
