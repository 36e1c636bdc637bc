// opmint-llm continues a prompt with a GPT-2 or Llama model. model.c has the forward pass.
#include <inttypes.h>
#include <time.h>
#ifdef HAS_XPU
#include <opmint/xpu.h>
#endif

#include "model.h"
#include "options.h"
#include "sampler.h"

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void print_warning(void *user, const char *message) {
  (void)user;
  fprintf(stderr, "%s\n", message);
}

static void check_prompt(const options *given, const model_config *config) {
  for (int64_t i = 0; i < given->prompt_length; i++)
    if (given->prompt[i] < 0 || given->prompt[i] >= config->vocabulary)
      fail("token %" PRId64 " is out of range: the vocabulary has %" PRId64 " tokens",
           given->prompt[i], config->vocabulary);
  if (given->prompt_length > config->context)
    fail("the prompt of %" PRId64 " tokens is longer than the model's context of %" PRId64,
         given->prompt_length, config->context);
  const int64_t room = config->context - given->prompt_length + 1;  // the last is never read
  if (given->count > room)
    fail("the model's context of %" PRId64 " leaves room for a --count of at most %" PRId64,
         config->context, room);
}

// The prefill reads the prompt and gives the first token. Decoding gives the others.
static void generate(language_model *model, token_sampler *sampler, const options *given) {
  int64_t *tokens = allocate((size_t)given->count, sizeof *tokens);
  const double start = now();
  if (given->count > 0)
    tokens[0] = sampler_choose(sampler, model_forward(model, given->prompt, given->prompt_length));
  const double prefilled = now();
  for (int64_t i = 1; i < given->count; i++)
    tokens[i] = sampler_choose(sampler, model_forward(model, &tokens[i - 1], 1));
  const double decoded = now();

  if (given->json) fputs("{\"tokens\": [", stdout);
  for (int64_t i = 0; i < given->count; i++) printf("%s%" PRId64, i ? "," : "", tokens[i]);
  if (given->json)
    printf("], \"prefill_seconds\": %.6f, \"decode_seconds\": %.6f}", prefilled - start,
           decoded - prefilled);
  if (putchar('\n') == EOF || fflush(stdout)) fail("cannot write the tokens");
  free(tokens);
}

int main(int argc, char **argv) {
  tensor_pool pool = {0};
  const opmint_context_options settings = {.struct_size = sizeof settings, .log = print_warning};
  check(opmint_context_create(&settings, &pool.context));
#ifdef HAS_XPU
  check(opmint_xpu_attach(pool.context, NULL));
#endif
  const options given = options_parse(argc, argv, pool.context);
  check(opmint_find_device(pool.context, given.device, &pool.device));
  pool.dtype = given.dtype;
  srand48((long)(now() * 1e6));

  const model_config config = config_read(given.folder);
  check_prompt(&given, &config);
  safetensors *files = safetensors_open(given.folder);
  const model_weights weights = weights_load(&config, files, &pool);
  language_model *model = model_create(&config, &weights, &pool, given.prompt_length,
                                       given.prompt_length + given.count);
  token_sampler sampler = sampler_create(&pool, config.vocabulary, given.top_k);
#ifndef CPU_ONLY
  check(opmint_synchronize(pool.context, pool.device));  // the uploads are not to be timed
#endif

  generate(model, &sampler, &given);

  sampler_destroy(&sampler);
  model_destroy(model);
  free(weights.layers);
  pool_free(&pool);
  safetensors_close(files);
  free(given.prompt);
  opmint_context_destroy(pool.context);
  return 0;
}
