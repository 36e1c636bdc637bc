// A setting that is absent or null has the default that `transformers` gives it.
#include "config.h"

#include <math.h>
#include <string.h>

#include "fail.h"
#include "files.h"

enum { REQUIRED = 0 };

static const json_t *setting(const json_t *object, const char *key) {
  const json_t *value = json_object_get(object, key);
  return json_is_null(value) ? NULL : value;
}

static int64_t size(const json_t *object, const char *key, int64_t otherwise) {
  const json_t *value = setting(object, key);
  const int64_t result = value ? json_integer_value(value) : otherwise;
  if (result < 1 || result > INT32_MAX)
    fail("config.json: %s must be an integer from 1 to %d", key, INT32_MAX);
  return result;
}

static double number(const json_t *object, const char *key, double otherwise) {
  const json_t *value = setting(object, key);
  const double result = value ? json_number_value(value) : otherwise;
  if (result <= 0) fail("config.json: %s must be a positive number", key);
  return result;
}

static bool flag(const json_t *object, const char *key, bool otherwise) {
  const json_t *value = setting(object, key);
  if (value && !json_is_boolean(value)) fail("config.json: %s must be true or false", key);
  return value ? json_is_true(value) : otherwise;
}

static const char *text(const json_t *object, const char *key, const char *otherwise) {
  const json_t *value = setting(object, key);
  if (value && !json_is_string(value)) fail("config.json: %s must be a string", key);
  return value ? json_string_value(value) : otherwise;
}

static void refuse_if(bool unsupported, const json_t *object, const char *key) {
  if (unsupported)
    fail("config.json: %s = %s is not implemented", key,
         json_dumps(setting(object, key), JSON_ENCODE_ANY));
}

static void require_flag(const json_t *object, const char *key, bool implemented) {
  refuse_if(flag(object, key, implemented) != implemented, object, key);
}

static model_config read_gpt2(const json_t *json) {
  model_config config = {.family = GPT2, .attention_bias = true, .mlp_bias = true};
  config.context = size(json, "n_positions", 1024);
  config.layers = size(json, "n_layer", REQUIRED);
  config.hidden = size(json, "n_embd", REQUIRED);
  config.intermediate = size(json, "n_inner", 4 * config.hidden);
  config.heads = config.kv_heads = size(json, "n_head", REQUIRED);
  if (config.hidden % config.heads) fail("config.json: n_head must divide n_embd");
  config.head_size = config.hidden / config.heads;
  config.epsilon = number(json, "layer_norm_epsilon", 1e-5);
  config.tied_embeddings = flag(json, "tie_word_embeddings", true);

  const char *activation = text(json, "activation_function", "gelu_new");
  config.exact_gelu = !strcmp(activation, "gelu");
  const bool tanh_gelu =
      !strcmp(activation, "gelu_new") || !strcmp(activation, "gelu_pytorch_tanh");
  refuse_if(!config.exact_gelu && !tanh_gelu, json, "activation_function");
  require_flag(json, "scale_attn_weights", true);
  require_flag(json, "scale_attn_by_inverse_layer_idx", false);
  require_flag(json, "add_cross_attention", false);
  return config;
}

// Older files have rope_theta and rope_scaling, and newer ones have both in rope_parameters.
static rope_config read_rope(const json_t *json) {
  const char *key = setting(json, "rope_scaling") ? "rope_scaling" : "rope_parameters";
  const json_t *scaling = setting(json, key);
  if (scaling && !json_is_object(scaling)) fail("config.json: %s must be an object", key);
  const char *partial = "partial_rotary_factor";
  refuse_if(number(json, partial, 1) != 1, json, partial);
  refuse_if(number(scaling, partial, 1) != 1, scaling, partial);
  require_flag(json, "rope_interleaved", false);

  rope_config rope = {.theta = number(scaling, "rope_theta", number(json, "rope_theta", 10000)),
                      .factor = 1};
  const char *type = text(scaling, "rope_type", text(scaling, "type", "default"));
  if (!strcmp(type, "default")) return rope;
  const bool llama3 = !strcmp(type, "llama3");
  refuse_if(!llama3 && strcmp(type, "linear") != 0, json, key);
  rope.factor = number(scaling, "factor", REQUIRED);
  if (llama3) {
    rope.original_context = number(scaling, "original_max_position_embeddings", REQUIRED);
    rope.low_frequency_factor = number(scaling, "low_freq_factor", REQUIRED);
    rope.high_frequency_factor = number(scaling, "high_freq_factor", REQUIRED);
    if (rope.high_frequency_factor <= rope.low_frequency_factor)
      fail("config.json: high_freq_factor must exceed low_freq_factor");
  }
  return rope;
}

static model_config read_llama(const json_t *json) {
  model_config config = {.family = LLAMA};
  config.context = size(json, "max_position_embeddings", 2048);
  config.layers = size(json, "num_hidden_layers", REQUIRED);
  config.hidden = size(json, "hidden_size", REQUIRED);
  config.intermediate = size(json, "intermediate_size", REQUIRED);
  config.heads = size(json, "num_attention_heads", REQUIRED);
  config.kv_heads = size(json, "num_key_value_heads", config.heads);
  if (config.heads % config.kv_heads)
    fail("config.json: num_key_value_heads must divide num_attention_heads");
  config.head_size = size(json, "head_dim", config.hidden / config.heads);
  if (config.head_size % 2) fail("config.json: head_dim must be even");
  config.epsilon = number(json, "rms_norm_eps", 1e-6);
  config.tied_embeddings = flag(json, "tie_word_embeddings", false);
  config.attention_bias = flag(json, "attention_bias", false);
  config.mlp_bias = flag(json, "mlp_bias", false);
  config.rope = read_rope(json);
  refuse_if(strcmp(text(json, "hidden_act", "silu"), "silu") != 0, json, "hidden_act");
  refuse_if(setting(json, "sliding_window"), json, "sliding_window");
  return config;
}

model_config config_read(const char *folder) {
  json_t *json = read_object(folder, "config.json");
  const char *type = text(json, "model_type", "");
  const bool gpt2 = !strcmp(type, "gpt2");
  if (!gpt2 && strcmp(type, "llama") != 0)
    fail("config.json: unknown architecture \"%s\"; model_type must be gpt2 or llama", type);
  refuse_if(setting(json, "quantization_config"), json, "quantization_config");
  model_config config = gpt2 ? read_gpt2(json) : read_llama(json);
  config.vocabulary = size(json, "vocab_size", REQUIRED);
  json_decref(json);
  return config;
}

float rope_frequency(const model_config *config, int64_t pair) {
  const rope_config *rope = &config->rope;
  const double frequency = pow(rope->theta, -2 * (double)pair / (double)config->head_size);
  double unstretched = 0;  // the share of the frequency that is kept as it is
  if (rope->original_context > 0) {
    const double turns = rope->original_context * frequency / (2 * M_PI);
    const double band = rope->high_frequency_factor - rope->low_frequency_factor;
    unstretched = fmin(fmax((turns - rope->low_frequency_factor) / band, 0), 1);
  }
  return (float)(frequency * (unstretched + (1 - unstretched) / rope->factor));
}
