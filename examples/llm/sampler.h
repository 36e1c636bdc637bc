// Chooses the next token: the likeliest, or one of the k likeliest, drawn by its probability.
#ifndef LLM_SAMPLER_H
#define LLM_SAMPLER_H

#include "tensors.h"

typedef struct token_sampler {
  opmint_context *context;
  opmint_tensor wide_logits, scores, indices;  // on the device
  opmint_tensor host_scores;
} token_sampler;

token_sampler sampler_create(tensor_pool *pool, int64_t vocabulary, int64_t k);
void sampler_destroy(token_sampler *sampler);
int64_t sampler_choose(token_sampler *sampler, opmint_tensor logits);

#endif
