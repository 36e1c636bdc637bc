#include "sampler.h"

token_sampler sampler_create(tensor_pool *pool, int64_t vocabulary, int64_t k) {
  const opmint_ints shape = OPMINT_INTS(1, k < vocabulary ? k : vocabulary);
  token_sampler sampler = {
      .context = pool->context,
      .wide_logits = pool_allocate(pool, OPMINT_FLOAT32, OPMINT_INTS(1, vocabulary)),
      .scores = pool_allocate(pool, OPMINT_FLOAT32, shape),
      .indices = pool_allocate(pool, OPMINT_INT64, shape),
      .host_scores = opmint_tensor_view(NULL, OPMINT_FLOAT32, 2, shape.data)};
  check(opmint_tensor_allocate(pool->context, &sampler.host_scores));
  return sampler;
}

void sampler_destroy(token_sampler *s) { opmint_tensor_free(s->context, &s->host_scores); }

// Leaves the k likeliest tokens in `indices`, and returns the place of the one that is drawn.
static int64_t draw(token_sampler *s, opmint_tensor logits) {
  const int64_t k = s->indices.shape[1];
  if (logits.dtype != OPMINT_FLOAT32) {
    check(opmint_cast(s->context, &logits, OPMINT_FLOAT32, &s->wide_logits));
    logits = s->wide_logits;
  }
  check(opmint_topk(s->context, &logits, k, -1, true, &s->scores, &s->indices));
  check(opmint_softmax(s->context, &s->scores, -1, &s->scores));
  check(opmint_tensor_copy(s->context, &s->scores, &s->host_scores));
  const float *probabilities = s->host_scores.data;
  double rest = drand48();
  for (int64_t place = 0; place < k; place++) {
    rest -= (double)probabilities[place];
    if (rest < 0) return place;
  }
  return 0;  // rounding can leave the sum just under 1
}

int64_t sampler_choose(token_sampler *s, opmint_tensor logits) {
  int64_t place = 0, token = 0;
  if (s->indices.shape[1] > 1)
    place = draw(s, logits);
  else
    check(opmint_argmax(s->context, &logits, -1, true, &s->indices));
  const opmint_tensor chosen = slice(s->indices, 1, place, 1);
  const opmint_tensor host = opmint_tensor_view(&token, OPMINT_INT64, 2, chosen.shape);
  check(opmint_tensor_copy(s->context, &chosen, &host));
  return token;
}
