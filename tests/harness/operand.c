#include "operand.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD = 96, POISON = 0xcd };

uint64_t draw(uint64_t *seed, uint64_t bound) {
  uint64_t mixed = *seed += 0x9e3779b97f4a7c15U;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
  return (mixed ^ mixed >> 31) % bound;
}

static int64_t size_of(const operand *tensor) {
  return opmint_describe_dtype(tensor->view.dtype)->size;
}

void place_operand(operand *tensor, placement how, bool is_input, uint64_t *seed) {
  opmint_tensor *view = &tensor->view;
  bool odd = how != DENSE && draw(seed, 2);
  int order[OPMINT_MAX_RANK];
  for (int d = 0; d < view->rank; d++) {
    int other = odd && draw(seed, 2) ? (int)draw(seed, (uint64_t)d + 1) : d;
    order[d] = d;
    order[d] = order[other];
    order[other] = d;
  }
  int64_t stride = odd && draw(seed, 3) == 0 ? 2 + (int64_t)draw(seed, 3) : 1;
  int64_t first = 0;
  int64_t span = 1;
  for (int n = view->rank - 1; n >= 0; n--) {
    int d = order[n];
    bool reversed = odd && view->shape[d] > 0 && draw(seed, 4) == 0;
    view->strides[d] = reversed ? -stride : stride;
    if (reversed) first += (view->shape[d] - 1) * stride;
    if (view->shape[d] > 0) span += (view->shape[d] - 1) * stride;
    stride = stride * view->shape[d] + (odd && draw(seed, 4) == 0);
    if (odd && is_input && draw(seed, 5) == 0) stride = (int64_t)1 << draw(seed, 11) & ~(int64_t)2;
  }
  int64_t shift = how == DENSE ? 0 : (int64_t)draw(seed, 4) * size_of(tensor);
  if (how == ANY_STRIDES_OR_ALIGNMENT && draw(seed, 6) == 0) shift++;
  view->byte_offset = GUARD + shift + first * size_of(tensor);
  tensor->bytes = (int64_t)2 * GUARD + shift + span * size_of(tensor);
  view->data = tensor->memory = malloc((size_t)tensor->bytes);
  poison_operand(tensor);
}

unsigned char *operand_element(const operand *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->view.rank - 1; d > 0; d--) {
    offset += index % tensor->view.shape[d] * tensor->view.strides[d];
    index /= tensor->view.shape[d];
  }
  if (tensor->view.rank) offset += index * tensor->view.strides[0];
  return tensor->memory + tensor->view.byte_offset + offset * size_of(tensor);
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

void fill_operand(operand *tensor, flavour values, uint64_t *seed) {
  opmint_dtype dtype = tensor->view.dtype;
  bool is_float = opmint_describe_dtype(dtype)->precision;
  int64_t count = opmint_tensor_count(&tensor->view);
  for (int64_t i = 0; i < count; i++) {
    unsigned char *element = operand_element(tensor, i);
    number value = {draw_part(values, is_float, seed), 0};
    if (opmint_describe_dtype(dtype)->kind == OPMINT_KIND_COMPLEX && draw(seed, 2)) {
      value.imaginary = draw_part(values, is_float, seed);
    }
    encode_number(dtype, is_float ? value : cast_number(value, OPMINT_COMPLEX128, dtype), element);
    if (dtype == OPMINT_BOOL && values == ORDINARY) *element = (unsigned char)draw(seed, 2);
    if (dtype == OPMINT_BOOL && *element) *element = (unsigned char)(1U << draw(seed, 8));
    if (values != EDGES || dtype == OPMINT_BOOL || draw(seed, 2)) continue;
    for (int64_t byte = 0; byte < size_of(tensor); byte++)
      element[byte] = (unsigned char)draw(seed, 256);
  }
}

void poison_operand(operand *tensor) { memset(tensor->memory, POISON, (size_t)tensor->bytes); }

bool guards_are_whole(const operand *tensor) {
  operand copy = *tensor;
  copy.memory = memcpy(malloc((size_t)tensor->bytes), tensor->memory, (size_t)tensor->bytes);
  int64_t count = opmint_tensor_count(&tensor->view);
  for (int64_t i = 0; i < count; i++)
    memset(operand_element(&copy, i), POISON, (size_t)size_of(tensor));
  bool whole = true;
  for (int64_t i = 0; i < tensor->bytes; i++) whole &= copy.memory[i] == POISON;
  free(copy.memory);
  return whole;
}
