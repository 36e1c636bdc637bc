#include "operand.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD = 96, POISON = 0xcd, FRESH_VALUES = 4096 };

uint64_t draw(uint64_t *seed, uint64_t bound) {
  uint64_t mixed = *seed += 0x9e3779b97f4a7c15U;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
  return (mixed ^ mixed >> 31) % bound;
}

static void draw_any_strides(operand *tensor, bool is_input, uint64_t *seed) {
  opmint_tensor *view = &tensor->view;
  bool odd = draw(seed, 2);
  int order[OPMINT_MAX_RANK];
  for (int d = 0; d < view->rank; d++) {
    int other = odd && draw(seed, 2) ? (int)draw(seed, (uint64_t)d + 1) : d;
    order[d] = d;
    order[d] = order[other];
    order[other] = d;
  }
  int64_t stride = odd && draw(seed, 3) == 0 ? 2 + (int64_t)draw(seed, 3) : 1;
  for (int n = view->rank - 1; n >= 0; n--) {
    int d = order[n];
    view->strides[d] = odd && view->shape[d] > 0 && draw(seed, 4) == 0 ? -stride : stride;
    stride = stride * view->shape[d] + (odd && draw(seed, 4) == 0);
    if (!odd || !is_input || draw(seed, 5)) continue;
    stride = (int64_t)1 << draw(seed, 11) & ~(int64_t)2;
    tensor->shares_storage = true;
  }
}

static void draw_gapless_strides(operand *tensor, placement how, bool is_input, uint64_t *seed) {
  opmint_tensor *view = &tensor->view;
  tensor->shares_storage = how == REPEATED && is_input;
  int64_t stride = 1;
  for (int n = 0; n < view->rank; n++) {
    int d = how == TRANSPOSED ? n : view->rank - 1 - n;
    bool repeats = tensor->shares_storage && draw(seed, 2);
    view->strides[d] = repeats ? 0 : how == REVERSED && draw(seed, 3) ? -stride : stride;
    if (!repeats) stride *= view->shape[d];
  }
}

void place_operand(operand *tensor, placement how, bool is_input, uint64_t *seed) {
  opmint_tensor *view = &tensor->view;
  int64_t shift = how == UNALIGNED;
  if (how < ANY_STRIDES) {
    draw_gapless_strides(tensor, how, is_input, seed);
  } else {
    draw_any_strides(tensor, is_input, seed);
    shift = (int64_t)draw(seed, 4) * element_size(tensor);
    if (how == ANY_STRIDES_OR_ALIGNMENT && draw(seed, 6) == 0) shift++;
  }
  int64_t first = 0;
  int64_t span = 1;
  for (int d = 0; d < view->rank; d++) {
    int64_t reach = view->shape[d] ? (view->shape[d] - 1) * view->strides[d] : 0;
    if (reach < 0) first -= reach;
    span += llabs(reach);
  }
  // Only a shift that spoils the alignment comes between the elements and a fence.
  int64_t before = tensor->fence == STARTS_AT_FENCE ? shift % element_size(tensor) : GUARD + shift;
  int64_t after = tensor->fence == ENDS_AT_FENCE ? shift % element_size(tensor) : GUARD;
  view->byte_offset = before + first * element_size(tensor);
  tensor->bytes = before + span * element_size(tensor) + after;
  view->data = tensor->memory = allocate_fenced(tensor->fence, tensor->bytes);
  poison_operand(tensor);
}

void free_operand(operand *tensor) { free_fenced(tensor->fence, tensor->memory, tensor->bytes); }

unsigned char *operand_element(const operand *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->view.rank - 1; d > 0; d--) {
    offset += index % tensor->view.shape[d] * tensor->view.strides[d];
    index /= tensor->view.shape[d];
  }
  if (tensor->view.rank) offset += index * tensor->view.strides[0];
  return tensor->memory + tensor->view.byte_offset + offset * element_size(tensor);
}

static long double draw_part(flavour values, bool is_float, uint64_t *seed) {
  static const long double edges[] = {NAN,   INFINITY, -INFINITY, -0.0L,    0,        1,
                                      -1,    0x1p31L,  -0x1p31L,  0x1p63L,  -0x1p63L, 0x1p64L,
                                      65519, 65520,    255.5L,    0x1p-140L};
  if (values == EDGES) return edges[draw(seed, sizeof edges / sizeof *edges)];
  if (values != ORDINARY) return (draw(seed, 150) == 0) == (values == MOSTLY_TRUE) ? 0 : 2;
  if (draw(seed, 8) == 0) return (long double)draw(seed, 5) - 2;
  if (!is_float) return (long double)draw(seed, 200) - 100;
  return (0.125L + (long double)draw(seed, 1ULL << 56) * 0x1p-55L) * (draw(seed, 2) ? 1 : -1);
}

// The few go anywhere, but most often to the two ends.
static void fill_nearly_all(operand *tensor, bool truth, uint64_t *seed) {
  unsigned char elements[2][16] = {{0}};
  encode_number(tensor->view.dtype, (number){2, 0}, elements[true]);
  int64_t count = opmint_tensor_count(&tensor->view);
  for (int64_t i = 0; i < count; i++)
    memcpy(operand_element(tensor, i), elements[truth], (size_t)element_size(tensor));
  for (uint64_t few = count ? draw(seed, 4) : 0; few; few--) {
    int64_t anywhere = (int64_t)draw(seed, (uint64_t)count);
    const int64_t places[] = {0, count - 1, count - 1 - anywhere % 70, anywhere, anywhere};
    memcpy(operand_element(tensor, places[draw(seed, 5)]), elements[!truth],
           (size_t)element_size(tensor));
  }
}

void fill_operand(operand *tensor, flavour values, uint64_t *seed) {
  if (values >= NEARLY_ALL_TRUE) {
    fill_nearly_all(tensor, values == NEARLY_ALL_TRUE, seed);
    return;
  }
  opmint_dtype dtype = tensor->view.dtype;
  bool is_float = opmint_describe_dtype(dtype)->precision;
  int64_t count = opmint_tensor_count(&tensor->view);
  const unsigned char *fresh[FRESH_VALUES];
  for (int64_t i = 0; i < count; i++) {
    unsigned char *element = operand_element(tensor, i);
    if (i >= FRESH_VALUES) {  // picking one again is quicker than making one
      memmove(element, fresh[draw(seed, FRESH_VALUES)], (size_t)element_size(tensor));
      continue;
    }
    fresh[i] = element;
    number value = {draw_part(values, is_float, seed), 0};
    if (opmint_describe_dtype(dtype)->kind == OPMINT_KIND_COMPLEX && draw(seed, 2)) {
      value.imaginary = draw_part(values, is_float, seed);
    }
    encode_number(dtype, is_float ? value : cast_number(value, OPMINT_COMPLEX128, dtype), element);
    if (dtype == OPMINT_BOOL && values == ORDINARY) *element = (unsigned char)draw(seed, 2);
    if (dtype == OPMINT_BOOL && *element) *element = (unsigned char)(1U << draw(seed, 8));
    if (values != EDGES || dtype == OPMINT_BOOL || draw(seed, 2)) continue;
    for (int64_t byte = 0; byte < element_size(tensor); byte++)
      element[byte] = (unsigned char)draw(seed, 256);
  }
}

void poison_operand(operand *tensor) { memset(tensor->memory, POISON, (size_t)tensor->bytes); }

bool guards_are_whole(const operand *tensor) {
  operand copy = *tensor;
  copy.memory = memcpy(malloc((size_t)tensor->bytes), tensor->memory, (size_t)tensor->bytes);
  int64_t count = opmint_tensor_count(&tensor->view);
  for (int64_t i = 0; i < count; i++)
    memset(operand_element(&copy, i), POISON, (size_t)element_size(tensor));
  bool whole = true;
  for (int64_t i = 0; i < tensor->bytes; i++) whole &= copy.memory[i] == POISON;
  free(copy.memory);
  return whole;
}
