// Builds a causal attention mask in bfloat16, on the CPU or on the device that is named:
//   attention_mask [DEVICE [TOKENS]]
#include <opmint/opmint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef HAS_XPU
#include <opmint/xpu.h>
#endif

enum { BATCH = 2, TOKENS = 5, MAX_TOKENS = 1 << 15, PRINTED = 5 };

static void check(opmint_status status) {
  if (status == OPMINT_OK) return;
  fprintf(stderr, "%s\n", opmint_last_error());
  exit(1);
}

static void print_line(void *user, const char *message) {
  (void)user;
  printf("log: %s\n", message);
}

// The token positions, as a row or as a column, on the device. They are integers, because bfloat16
// cannot tell 256 from 257.
static opmint_tensor positions(opmint_context *context, opmint_device device, int64_t rows,
                               int64_t columns) {
  opmint_tensor host = opmint_tensor_view(NULL, OPMINT_INT32, 2, (int64_t[]){rows, columns});
  opmint_tensor moved = host;
  moved.device = device;
  check(opmint_tensor_allocate(context, &host));
  for (int32_t i = 0; i < rows * columns; i++) ((int32_t *)host.data)[i] = i;
  check(opmint_tensor_allocate(context, &moved));
  check(opmint_tensor_copy(context, &host, &moved));
  opmint_tensor_free(context, &host);
  return moved;
}

// A tensor's values, as floats on the host.
static opmint_tensor fetch(opmint_context *context, const opmint_tensor *tensor) {
  opmint_tensor floats = {0};  // an output with no dtype is allocated by the call
  opmint_tensor host = opmint_tensor_view(NULL, OPMINT_FLOAT32, tensor->rank, tensor->shape);
  check(opmint_cast(context, tensor, OPMINT_FLOAT32, &floats));
  check(opmint_tensor_allocate(context, &host));
  check(opmint_tensor_copy(context, &floats, &host));
  opmint_tensor_free(context, &floats);
  return host;
}

// Prints the corner of the mask that has the last few tokens, and checks all of it.
static bool print_and_check(const float *scores, const float *sees_nothing, int64_t tokens) {
  bool right = true;
  for (int64_t row = 0; row < BATCH * tokens; row++) {
    int64_t query = row % tokens;
    bool prints = row >= (BATCH - 1) * tokens && query >= tokens - PRINTED;
    for (int64_t key = 0; key < tokens; key++) {
      if (prints && key >= tokens - PRINTED) printf("%5g", scores[row * tokens + key]);
      right &= (scores[row * tokens + key] == 0) == (key <= query);
    }
    if (prints) printf("   all masked: %s\n", sees_nothing[row] ? "yes" : "no");
    right &= sees_nothing[row] == 0;
  }
  return right;
}

int main(int argc, char **argv) {
  char *rest = "";
  int64_t tokens = argc > 2 ? strtoll(argv[2], &rest, 10) : TOKENS;
  if (*rest || tokens < 1 || tokens > MAX_TOKENS) {
    fprintf(stderr, "the number of tokens must be from 1 to %d\n", MAX_TOKENS);
    return 2;
  }
  opmint_context *context = NULL;
  opmint_device device;
  check(opmint_context_create(
      &(opmint_context_options){.struct_size = sizeof(opmint_context_options), .log = print_line},
      &context));
#ifdef HAS_XPU
  check(opmint_xpu_attach(context, NULL));
#endif
  check(opmint_find_device(context, argc > 1 ? argv[1] : "cpu", &device));

  opmint_tensor queries = positions(context, device, tokens, 1);
  opmint_tensor keys = positions(context, device, 1, tokens);
  // 0-d CPU tensors may join a call on any device. These are the bits of -infinity and 0.
  opmint_tensor blocked = opmint_tensor_view(&(uint16_t){0xff80}, OPMINT_BFLOAT16, 0, NULL);
  opmint_tensor open = opmint_tensor_view(&(uint16_t){0}, OPMINT_BFLOAT16, 0, NULL);

  opmint_tensor future = {0};
  opmint_tensor batched = {0};
  opmint_tensor mask = {0};
  check(opmint_less_than(context, &queries, &keys, &future));
  check(opmint_expand(context, &future, OPMINT_INTS(BATCH, -1, -1), &batched));
  check(opmint_where(context, &batched, &blocked, &open, &mask));

  // A query whose keys are all masked would make softmax give NaN, so look for one. kl2 has no
  // bfloat16 compare, so there this one falls back to the CPU, and the log says so.
  opmint_tensor masked = {0};
  opmint_tensor blind = {0};
  check(opmint_less_than(context, &mask, &open, &masked));
  check(opmint_all(context, &masked, OPMINT_INTS(-1), false, &blind));

  opmint_tensor scores = fetch(context, &mask);
  opmint_tensor sees_nothing = fetch(context, &blind);
  bool right = print_and_check(scores.data, sees_nothing.data, tokens);

  opmint_tensor *owned[] = {&queries, &keys,  &future, &batched,     &mask,
                            &masked,  &blind, &scores, &sees_nothing};
  for (size_t i = 0; i < sizeof owned / sizeof(opmint_tensor *); i++)
    opmint_tensor_free(context, owned[i]);
  opmint_context_destroy(context);
  return right ? 0 : 1;
}
