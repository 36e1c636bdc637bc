// The weights of both families, in one form. A tensor that a model lacks has no dtype.
#ifndef LLM_WEIGHTS_H
#define LLM_WEIGHTS_H

#include "config.h"
#include "safetensors.h"
#include "tensors.h"

// A norm, or a linear layer, whose weight is then seen as [inputs, outputs].
typedef struct affine {
  opmint_tensor weight, bias;
} affine;

typedef struct layer_weights {
  affine attention_norm, query, key, value, output;
  affine mlp_norm, gate, up, down;
} layer_weights;

typedef struct model_weights {
  opmint_tensor token_embedding, position_embedding;
  layer_weights *layers;  // for the caller to free
  affine final_norm, head;
} model_weights;

model_weights weights_load(const model_config *config, const safetensors *files, tensor_pool *pool);

#endif
