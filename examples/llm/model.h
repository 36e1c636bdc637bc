// The transformer's forward pass, with a cache of the keys and values of earlier positions.
#ifndef LLM_MODEL_H
#define LLM_MODEL_H

#include "weights.h"

typedef struct language_model language_model;

// Allocates all that a prompt of `prompt` tokens and `positions` in total will need.
language_model *model_create(const model_config *config, const model_weights *weights,
                             tensor_pool *pool, int64_t prompt, int64_t positions);
void model_destroy(language_model *model);

// Appends tokens, and returns the [1, vocabulary] logits of the token that would follow them.
opmint_tensor model_forward(language_model *model, int64_t *tokens, int64_t count);

#endif
