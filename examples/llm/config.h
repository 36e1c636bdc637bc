// The settings in a model's config.json.
#ifndef LLM_CONFIG_H
#define LLM_CONFIG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rope_config {
  double theta;
  double factor;  // by which positions are stretched
  // Llama 3 stretches only the slow rotations. Otherwise these are 0.
  double original_context, low_frequency_factor, high_frequency_factor;
} rope_config;

typedef struct model_config {
  enum { GPT2, LLAMA } family;
  int64_t vocabulary, context, layers, hidden, intermediate, heads, kv_heads, head_size;
  double epsilon;
  bool tied_embeddings, attention_bias, mlp_bias, exact_gelu;
  rope_config rope;
} model_config;

// Refuses, by name, a setting that would change the result and is not implemented.
model_config config_read(const char *folder);

// The angle by which one pair of a head's elements turns from one position to the next.
float rope_frequency(const model_config *config, int64_t pair);

#endif
