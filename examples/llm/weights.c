#include "weights.h"

#include <inttypes.h>

typedef struct loader {
  const model_config *config;
  const safetensors *files;
  tensor_pool *pool;
  const char *root;  // what the names begin with, which depends on the class that saved them
  char layer[32];    // what follows that in the current layer
} loader;

static opmint_tensor load(loader *from, const char *module, const char *part, opmint_ints shape) {
  char name[128];
  snprintf(name, sizeof name, "%s%s%s.%s", from->root, from->layer, module, part);
  return pool_convert(from->pool, safetensors_get(from->files, name, shape));
}

static opmint_tensor transposed(opmint_tensor x) {
  check(opmint_view_transpose(&x, OPMINT_INTS(1, 0), &x));
  return x;
}

static affine load_norm(loader *from, const char *module) {
  const opmint_ints shape = OPMINT_INTS(from->config->hidden);
  affine norm = {.weight = load(from, module, "weight", shape)};
  if (from->config->family == GPT2) norm.bias = load(from, module, "bias", shape);
  return norm;
}

static affine load_linear(loader *from, const char *module, int64_t in, int64_t out, bool bias) {
  affine linear = {.weight = from->config->family == GPT2
                                 ? load(from, module, "weight", OPMINT_INTS(in, out))
                                 : transposed(load(from, module, "weight", OPMINT_INTS(out, in)))};
  if (bias) linear.bias = load(from, module, "bias", OPMINT_INTS(out));
  return linear;
}

static void load_gpt2_layer(loader *from, layer_weights *layer) {
  const int64_t hidden = from->config->hidden, wide = from->config->intermediate;
  const affine fused = load_linear(from, "attn.c_attn", hidden, 3 * hidden, true);
  affine *thirds[] = {&layer->query, &layer->key, &layer->value};
  for (int i = 0; i < 3; i++)
    *thirds[i] = (affine){slice(fused.weight, 1, i * hidden, hidden),
                          slice(fused.bias, 0, i * hidden, hidden)};
  layer->attention_norm = load_norm(from, "ln_1");
  layer->output = load_linear(from, "attn.c_proj", hidden, hidden, true);
  layer->mlp_norm = load_norm(from, "ln_2");
  layer->up = load_linear(from, "mlp.c_fc", hidden, wide, true);
  layer->down = load_linear(from, "mlp.c_proj", wide, hidden, true);
}

static void load_llama_layer(loader *from, layer_weights *layer) {
  const model_config *c = from->config;
  const int64_t queries = c->heads * c->head_size, keys = c->kv_heads * c->head_size;
  layer->attention_norm = load_norm(from, "input_layernorm");
  layer->query = load_linear(from, "self_attn.q_proj", c->hidden, queries, c->attention_bias);
  layer->key = load_linear(from, "self_attn.k_proj", c->hidden, keys, c->attention_bias);
  layer->value = load_linear(from, "self_attn.v_proj", c->hidden, keys, c->attention_bias);
  layer->output = load_linear(from, "self_attn.o_proj", queries, c->hidden, c->attention_bias);
  layer->mlp_norm = load_norm(from, "post_attention_layernorm");
  layer->gate = load_linear(from, "mlp.gate_proj", c->hidden, c->intermediate, c->mlp_bias);
  layer->up = load_linear(from, "mlp.up_proj", c->hidden, c->intermediate, c->mlp_bias);
  layer->down = load_linear(from, "mlp.down_proj", c->intermediate, c->hidden, c->mlp_bias);
}

model_weights weights_load(const model_config *config, const safetensors *files,
                           tensor_pool *pool) {
  const bool gpt2 = config->family == GPT2;
  loader from = {config, files, pool, gpt2 ? "transformer." : "model.", ""};
  if (safetensors_has(files, gpt2 ? "wte.weight" : "embed_tokens.weight")) from.root = "";

  const opmint_ints table = OPMINT_INTS(config->vocabulary, config->hidden);
  model_weights weights = {0};
  weights.token_embedding = load(&from, gpt2 ? "wte" : "embed_tokens", "weight", table);
  if (gpt2)
    weights.position_embedding =
        load(&from, "wpe", "weight", OPMINT_INTS(config->context, config->hidden));
  weights.final_norm = load_norm(&from, gpt2 ? "ln_f" : "norm");
  weights.head.weight =
      transposed(config->tied_embeddings
                     ? weights.token_embedding
                     : pool_convert(pool, safetensors_get(files, "lm_head.weight", table)));

  weights.layers = allocate((size_t)config->layers, sizeof *weights.layers);
  for (int64_t i = 0; i < config->layers; i++) {
    snprintf(from.layer, sizeof from.layer, "%s.%" PRId64 ".", gpt2 ? "h" : "layers", i);
    (gpt2 ? load_gpt2_layer : load_llama_layer)(&from, &weights.layers[i]);
  }
  char next[96];
  snprintf(next, sizeof next,
           gpt2 ? "%sh.%" PRId64 ".ln_1.weight" : "%slayers.%" PRId64 ".input_layernorm.weight",
           from.root, config->layers);
  if (safetensors_has(files, next))
    fail("the weights have %s, and config.json has only %" PRId64 " layers", next, config->layers);
  return weights;
}
