#include "runtime/cpu/map.h"

#include "checks.h"

static void add_number(int64_t count, void *const *data, const opmint_arg *args) {
  const float *x = data[0];
  float *out = data[1];
  for (int64_t i = 0; i < count; i++) out[i] = x[i] + (float)args[0].as.real;
}

const char *check_map(const opmint_context *context) {
  float xs[] = {1, 2, 3};
  float outs[3] = {0};
  int32_t integers[3] = {0};
  opmint_tensor x = opmint_tensor_view(xs, OPMINT_FLOAT32, 1, (int64_t[]){3});
  opmint_tensor out = opmint_tensor_view(outs, OPMINT_FLOAT32, 1, x.shape);
  opmint_tensor whole = opmint_tensor_view(integers, OPMINT_INT32, 1, x.shape);
  const opmint_arg ten = {OPMINT_ARG_FLOAT, {.real = 10}};
  const opmint_loop loop = add_number;

  opmint_cpu_map(&(opmint_pass){.context = context,
                                .domain = &x,
                                .loop = loop,
                                .args = &ten,
                                .cost = 1,
                                .input_count = 1,
                                .operand_count = 2,
                                .tensors = (const opmint_tensor *[]){&x, &out},
                                .dtypes = (opmint_dtype[]){OPMINT_FLOAT32, OPMINT_FLOAT32},
                                .keeps_bits = false});
  EXPECT(outs[0] == 11 && outs[2] == 13);
  opmint_cpu_cast(context, &out, &whole);
  EXPECT(integers[1] == 12);
  opmint_cpu_copy(context, &x, &out);
  EXPECT(outs[0] == 1 && outs[2] == 3);
  const opmint_tail tail = {
      .loop = loop, .lanes = 4, .size = 4, .input_count = 1, .operand_count = 2, .bools = 0};
  opmint_cpu_tail(&tail, 1, 3, (void *[]){xs, outs}, &ten);
  EXPECT(outs[0] == 1 && outs[1] == 12 && outs[2] == 13);
  EXPECT(OPMINT_STREAMING_BYTES > 0);
  return NULL;
}
