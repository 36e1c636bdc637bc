// Builds a causal attention mask in bfloat16, on the CPU or on the device that is named:
//   attention_mask [xpu:kl2]
#include <opmint/opmint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef HAS_XPU
#include <opmint/xpu.h>
#endif

enum { BATCH = 2, TOKENS = 5 };

static void check(opmint_status status) {
  if (status == OPMINT_OK) return;
  fprintf(stderr, "%s\n", opmint_last_error());
  exit(1);
}

static void print_line(void *user, const char *message) {
  (void)user;
  printf("log: %s\n", message);
}

// The token positions, as a row or as a column, in bfloat16 on the device.
static opmint_tensor positions(opmint_context *context, opmint_device device, int64_t rows,
                               int64_t columns) {
  float values[TOKENS] = {0, 1, 2, 3, 4};
  opmint_tensor host = opmint_tensor_view(values, OPMINT_FLOAT32, 2, (int64_t[]){rows, columns});
  opmint_tensor moved = host;
  opmint_tensor halves = {0};  // an output with no dtype is allocated by the call
  moved.device = device;
  check(opmint_tensor_allocate(context, &moved));
  check(opmint_tensor_copy(context, &host, &moved));
  check(opmint_cast(context, &moved, OPMINT_BFLOAT16, &halves));
  opmint_tensor_free(context, &moved);
  return halves;
}

// Copies a tensor's values, as floats, to the host.
static void fetch(opmint_context *context, const opmint_tensor *tensor, float *values) {
  opmint_tensor floats = {0};
  opmint_tensor host = opmint_tensor_view(values, OPMINT_FLOAT32, tensor->rank, tensor->shape);
  check(opmint_cast(context, tensor, OPMINT_FLOAT32, &floats));
  check(opmint_tensor_copy(context, &floats, &host));
  opmint_tensor_free(context, &floats);
}

int main(int argc, char **argv) {
  opmint_context *context = NULL;
  opmint_device device;
  check(opmint_context_create(
      &(opmint_context_options){.struct_size = sizeof(opmint_context_options), .log = print_line},
      &context));
#ifdef HAS_XPU
  check(opmint_xpu_attach(context, NULL));
#endif
  check(opmint_find_device(context, argc > 1 ? argv[1] : "cpu", &device));

  opmint_tensor queries = positions(context, device, TOKENS, 1);
  opmint_tensor keys = positions(context, device, 1, TOKENS);
  // 0-d CPU tensors may join a call on any device. These are the bits of -infinity and 0.
  opmint_tensor blocked = opmint_tensor_view(&(uint16_t){0xff80}, OPMINT_BFLOAT16, 0, NULL);
  opmint_tensor open = opmint_tensor_view(&(uint16_t){0}, OPMINT_BFLOAT16, 0, NULL);

  opmint_tensor future = {0};
  opmint_tensor batched = {0};
  opmint_tensor mask = {0};
  opmint_tensor blind = {0};
  check(opmint_less_than(context, &queries, &keys, &future));
  check(opmint_expand(context, &future, OPMINT_INTS(BATCH, -1, -1), &batched));
  check(opmint_where(context, &batched, &blocked, &open, &mask));
  check(opmint_all(context, &batched, OPMINT_INTS(-1), false, &blind));

  float scores[BATCH][TOKENS][TOKENS];
  float sees_nothing[BATCH][TOKENS];
  fetch(context, &mask, &scores[0][0][0]);
  fetch(context, &blind, &sees_nothing[0][0]);
  int wrong = 0;
  for (int query = 0; query < TOKENS; query++) {
    for (int key = 0; key < TOKENS; key++) {
      printf("%5g", scores[BATCH - 1][query][key]);
      wrong += (scores[BATCH - 1][query][key] == 0) != (key <= query);
    }
    printf("   all masked: %s\n", sees_nothing[BATCH - 1][query] ? "yes" : "no");
    wrong += sees_nothing[BATCH - 1][query] != 0;
  }

  opmint_tensor *owned[] = {&queries, &keys, &future, &batched, &mask, &blind};
  for (size_t i = 0; i < sizeof owned / sizeof(opmint_tensor *); i++)
    opmint_tensor_free(context, owned[i]);
  opmint_context_destroy(context);
  return wrong != 0;
}
