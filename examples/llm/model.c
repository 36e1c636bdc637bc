#include "model.h"

// A longer prompt is read in pieces of this many tokens, which bounds the activations.
enum { MAX_BATCH = 512 };

// Each has one row for each token of a batch.
typedef struct activations {
  opmint_tensor tokens, residual, hidden, query, rotated_query, key, attended, gate, up;
} activations;

struct language_model {
  opmint_context *context;
  const model_config *config;
  const model_weights *weights;
  activations batch;
  opmint_tensor logits;
  opmint_tensor cos, sin;  // [positions, head_size / 2]
  float *host_tables;      // where those two are computed, and on the CPU may stay
  int64_t position;        // how many tokens the cache holds
  struct {
    opmint_tensor keys, values;  // [positions, kv_heads * head_size]
  } cache[];
};

static void linear(language_model *m, const affine *layer, opmint_tensor x, opmint_tensor out) {
  check(opmint_matmul(m->context, &x, &layer->weight, false, false, &out));
  if (layer->bias.dtype) check(opmint_add(m->context, &out, &layer->bias, &out));
}

static void normalize(language_model *m, const affine *norm, opmint_tensor x, opmint_tensor out) {
  const double epsilon = m->config->epsilon;
  check(m->config->family == LLAMA ? opmint_rms_norm(m->context, &x, &norm->weight, epsilon, &out)
                                   : opmint_layer_norm(m->context, &x, &norm->weight, &norm->bias,
                                                       epsilon, -1, &out, NULL, NULL));
}

// Sees [tokens, heads * size] as [1, heads, tokens, size].
static opmint_tensor by_head(const language_model *m, opmint_tensor x) {
  check(opmint_view_reshape(&x, OPMINT_INTS(1, x.shape[0], -1, m->config->head_size), &x));
  check(opmint_view_transpose(&x, OPMINT_INTS(0, 2, 1, 3), &x));
  return x;
}

static void rotate(language_model *m, opmint_tensor x, opmint_tensor out) {
  const opmint_tensor cos = rows(m->cos, m->position, x.shape[0]);
  const opmint_tensor sin = rows(m->sin, m->position, x.shape[0]);
  x = by_head(m, x);
  out = by_head(m, out);
  check(opmint_rope(m->context, &x, &cos, &sin, false, &out));
}

// The new keys and values are written straight into the cache, and attention reads views of it.
static void attend(language_model *m, int64_t index, activations *a) {
  const layer_weights *layer = &m->weights->layers[index];
  const opmint_tensor keys = m->cache[index].keys, values = m->cache[index].values;
  const int64_t count = a->tokens.shape[0];
  const bool rotary = m->config->family == LLAMA;
  normalize(m, &layer->attention_norm, a->residual, a->hidden);
  linear(m, &layer->query, a->hidden, a->query);
  linear(m, &layer->key, a->hidden, rotary ? a->key : rows(keys, m->position, count));
  linear(m, &layer->value, a->hidden, rows(values, m->position, count));
  if (rotary) {
    rotate(m, a->query, a->rotated_query);
    rotate(m, a->key, rows(keys, m->position, count));
  }
  const opmint_tensor q = by_head(m, rotary ? a->rotated_query : a->query);
  const opmint_tensor k = by_head(m, rows(keys, 0, m->position + count));
  const opmint_tensor v = by_head(m, rows(values, 0, m->position + count));
  opmint_tensor out = by_head(m, a->attended);
  check(opmint_attention(m->context, &q, &k, &v, NULL, true, 0, &out));
  linear(m, &layer->output, a->attended, a->hidden);
  check(opmint_add(m->context, &a->residual, &a->hidden, &a->residual));
}

static void feed_forward(language_model *m, int64_t index, activations *a) {
  const layer_weights *layer = &m->weights->layers[index];
  normalize(m, &layer->mlp_norm, a->residual, a->hidden);
  linear(m, &layer->up, a->hidden, a->up);
  if (m->config->family == LLAMA) {
    linear(m, &layer->gate, a->hidden, a->gate);
    check(opmint_swiglu(m->context, &a->gate, &a->up, &a->up));
  } else {
    check((m->config->exact_gelu ? opmint_gelu : opmint_gelu_tanh)(m->context, &a->up, &a->up));
  }
  linear(m, &layer->down, a->up, a->hidden);
  check(opmint_add(m->context, &a->residual, &a->hidden, &a->residual));
}

static activations first_rows(const activations *a, int64_t count) {
  return (activations){
      rows(a->tokens, 0, count),   rows(a->residual, 0, count),      rows(a->hidden, 0, count),
      rows(a->query, 0, count),    rows(a->rotated_query, 0, count), rows(a->key, 0, count),
      rows(a->attended, 0, count), rows(a->gate, 0, count),          rows(a->up, 0, count)};
}

static void run_batch(language_model *m, int64_t *tokens, int64_t count) {
  activations a = first_rows(&m->batch, count);
  const opmint_tensor host = opmint_tensor_view(tokens, OPMINT_INT64, 1, &count);
  check(opmint_tensor_copy(m->context, &host, &a.tokens));
  check(opmint_embedding(m->context, &a.tokens, &m->weights->token_embedding, -1, &a.residual));
  if (m->config->family == GPT2) {
    const opmint_tensor positions = rows(m->weights->position_embedding, m->position, count);
    check(opmint_add(m->context, &a.residual, &positions, &a.residual));
  }
  for (int64_t layer = 0; layer < m->config->layers; layer++) {
    attend(m, layer, &a);
    feed_forward(m, layer, &a);
  }
  m->position += count;
}

opmint_tensor model_forward(language_model *m, int64_t *tokens, int64_t count) {
  for (; count > MAX_BATCH; tokens += MAX_BATCH, count -= MAX_BATCH)
    run_batch(m, tokens, MAX_BATCH);
  run_batch(m, tokens, count);
  const opmint_tensor last = rows(m->batch.hidden, 0, 1);
  normalize(m, &m->weights->final_norm, rows(m->batch.residual, count - 1, 1), last);
  linear(m, &m->weights->head, last, m->logits);
  return m->logits;
}

// The tables are constants like the weights, so they too are prepared on the CPU, in float32.
static void make_rope_tables(language_model *m, tensor_pool *pool, int64_t positions) {
  const int64_t pairs = m->config->head_size / 2, shape[] = {positions, pairs};
  float *angles = m->host_tables = allocate((size_t)(positions * pairs), 2 * sizeof(float));
  for (int64_t pair = 0; pair < pairs; pair++) {
    const float frequency = rope_frequency(m->config, pair);
    for (int64_t at = 0; at < positions; at++) angles[at * pairs + pair] = (float)at * frequency;
  }
  opmint_tensor table = opmint_tensor_view(angles, OPMINT_FLOAT32, 2, shape);
  opmint_tensor sines = opmint_tensor_view(angles + positions * pairs, OPMINT_FLOAT32, 2, shape);
  check(opmint_sin(m->context, &table, &sines));
  check(opmint_cos(m->context, &table, &table));
  m->cos = pool_convert(pool, table);
  m->sin = pool_convert(pool, sines);
}

static opmint_tensor matrix(tensor_pool *pool, int64_t height, int64_t width) {
  return pool_allocate(pool, pool->dtype, OPMINT_INTS(height, width));
}

language_model *model_create(const model_config *config, const model_weights *weights,
                             tensor_pool *pool, int64_t prompt, int64_t positions) {
  language_model *m = allocate(1, sizeof *m + (size_t)config->layers * sizeof *m->cache);
  m->context = pool->context;
  m->config = config;
  m->weights = weights;
  const int64_t batch = prompt < MAX_BATCH ? prompt : MAX_BATCH;
  const int64_t queries = config->heads * config->head_size;
  const int64_t keys = config->kv_heads * config->head_size;
  m->batch = (activations){.tokens = pool_allocate(pool, OPMINT_INT64, OPMINT_INTS(batch)),
                           .residual = matrix(pool, batch, config->hidden),
                           .hidden = matrix(pool, batch, config->hidden),
                           .query = matrix(pool, batch, queries),
                           .rotated_query = matrix(pool, batch, queries),
                           .key = matrix(pool, batch, keys),
                           .attended = matrix(pool, batch, queries),
                           .gate = matrix(pool, batch, config->intermediate),
                           .up = matrix(pool, batch, config->intermediate)};
  m->logits = matrix(pool, 1, config->vocabulary);
  for (int64_t layer = 0; layer < config->layers; layer++) {
    m->cache[layer].keys = matrix(pool, positions, keys);
    m->cache[layer].values = matrix(pool, positions, keys);
  }
  if (config->family == LLAMA) make_rope_tables(m, pool, positions);
  return m;
}

void model_destroy(language_model *m) {
  free(m->host_tables);
  free(m);
}
