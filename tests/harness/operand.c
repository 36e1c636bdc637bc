#include "harness/operand.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "harness/random.h"

enum { GUARD_BYTES = 96, POISON = 0xcd, DISTINCT_VALUES = 4096 };

static void random_strides(operand *tensor, bool is_input, uint64_t *seed) {
  opmint_tensor *view = &tensor->view;
  bool irregular = random_below(seed, 2);
  int order[OPMINT_MAX_RANK];
  for (int d = 0; d < view->rank; d++) {
    int other = irregular && random_below(seed, 2) ? (int)random_below(seed, (uint64_t)d + 1) : d;
    order[d] = d;
    order[d] = order[other];
    order[other] = d;
  }
  int64_t stride = irregular && random_below(seed, 3) == 0 ? 2 + (int64_t)random_below(seed, 3) : 1;
  for (int n = view->rank - 1; n >= 0; n--) {
    int d = order[n];
    view->strides[d] =
        irregular && view->shape[d] > 0 && random_below(seed, 4) == 0 ? -stride : stride;
    stride = stride * view->shape[d] + (irregular && random_below(seed, 4) == 0);
    if (!irregular || !is_input || random_below(seed, 5)) continue;
    stride = (int64_t)1 << random_below(seed, 11) & ~(int64_t)2;
    tensor->shares_storage = true;
  }
}

static void random_gapless_strides(operand *tensor, layout how, bool is_input, uint64_t *seed) {
  opmint_tensor *view = &tensor->view;
  tensor->shares_storage = how == REPEATED && is_input;
  int64_t stride = 1;
  for (int n = 0; n < view->rank; n++) {
    int d = how == TRANSPOSED ? n : view->rank - 1 - n;
    bool repeats = tensor->shares_storage && random_below(seed, 2);
    view->strides[d] = repeats ? 0 : how == REVERSED && random_below(seed, 3) ? -stride : stride;
    if (!repeats) stride *= view->shape[d];
  }
}

void allocate_operand(operand *tensor, layout how, bool is_input, uint64_t *seed) {
  opmint_tensor *view = &tensor->view;
  int64_t shift = how == UNALIGNED;
  if (how < ANY_STRIDES) {
    random_gapless_strides(tensor, how, is_input, seed);
  } else {
    random_strides(tensor, is_input, seed);
    shift = (int64_t)random_below(seed, 4) * element_size(tensor);
    if (how == ANY_STRIDES_OR_ALIGNMENT && random_below(seed, 6) == 0) shift++;
  }
  int64_t first = 0;
  int64_t span = 1;
  for (int d = 0; d < view->rank; d++) {
    int64_t last_offset = view->shape[d] ? (view->shape[d] - 1) * view->strides[d] : 0;
    if (last_offset < 0) first -= last_offset;
    span += llabs(last_offset);
  }
  // Only a shift that spoils the alignment comes between the elements and a guard page.
  int64_t before =
      tensor->guard_page == GUARD_PAGE_BEFORE ? shift % element_size(tensor) : GUARD_BYTES + shift;
  int64_t after =
      tensor->guard_page == GUARD_PAGE_AFTER ? shift % element_size(tensor) : GUARD_BYTES;
  view->byte_offset = before + first * element_size(tensor);
  tensor->bytes = before + span * element_size(tensor) + after;
  view->data = tensor->memory = allocate_guarded(tensor->guard_page, tensor->bytes);
  poison_operand(tensor);
}

void free_operand(operand *tensor) {
  free_guarded(tensor->guard_page, tensor->memory, tensor->bytes);
}

unsigned char *operand_element(const operand *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->view.rank - 1; d > 0; d--) {
    offset += index % tensor->view.shape[d] * tensor->view.strides[d];
    index /= tensor->view.shape[d];
  }
  if (tensor->view.rank) offset += index * tensor->view.strides[0];
  return tensor->memory + tensor->view.byte_offset + offset * element_size(tensor);
}

static long double random_component(distribution values, bool is_float, uint64_t *seed) {
  static const long double special_values[] = {
      NAN,      INFINITY, -INFINITY, -0.0L,   0,     1,     -1,     0x1p31L,
      -0x1p31L, 0x1p63L,  -0x1p63L,  0x1p64L, 65519, 65520, 255.5L, 0x1p-140L};
  if (values == SPECIAL_VALUES)
    return special_values[random_below(seed, sizeof special_values / sizeof *special_values)];
  if (values == NEAR_ONE) return 0.75L + (long double)random_below(seed, 1ULL << 56) * 0x1p-57L;
  if (values != ORDINARY) return (random_below(seed, 150) == 0) == (values == MOSTLY_TRUE) ? 0 : 2;
  if (random_below(seed, 8) == 0) return (long double)random_below(seed, 5) - 2;
  if (!is_float) return (long double)random_below(seed, 200) - 100;
  return (0.125L + (long double)random_below(seed, 1ULL << 56) * 0x1p-55L) *
         (random_below(seed, 2) ? 1 : -1);
}

// The exceptions go anywhere, but most often to the two ends.
static void fill_nearly_all(operand *tensor, bool truth, uint64_t *seed) {
  unsigned char elements[2][16] = {{0}};
  encode_number(tensor->view.dtype, (number){2, 0}, elements[true]);
  int64_t count = opmint_tensor_count(&tensor->view);
  for (int64_t i = 0; i < count; i++)
    memcpy(operand_element(tensor, i), elements[truth], (size_t)element_size(tensor));
  for (uint64_t exceptions = count ? random_below(seed, 4) : 0; exceptions; exceptions--) {
    int64_t anywhere = (int64_t)random_below(seed, (uint64_t)count);
    const int64_t places[] = {0, count - 1, count - 1 - anywhere % 70, anywhere, anywhere};
    memcpy(operand_element(tensor, places[random_below(seed, 5)]), elements[!truth],
           (size_t)element_size(tensor));
  }
}

void fill_operand(operand *tensor, distribution values, uint64_t *seed) {
  if (values >= NEARLY_ALL_TRUE) {
    fill_nearly_all(tensor, values == NEARLY_ALL_TRUE, seed);
    return;
  }
  opmint_dtype dtype = tensor->view.dtype;
  bool is_float = opmint_describe_dtype(dtype)->precision;
  int64_t count = opmint_tensor_count(&tensor->view);
  const unsigned char *distinct[DISTINCT_VALUES];
  for (int64_t i = 0; i < count; i++) {
    unsigned char *element = operand_element(tensor, i);
    if (i >= DISTINCT_VALUES) {  // picking one again is quicker than making one
      memmove(element, distinct[random_below(seed, DISTINCT_VALUES)], (size_t)element_size(tensor));
      continue;
    }
    distinct[i] = element;
    number value = {random_component(values, is_float, seed), 0};
    if (opmint_describe_dtype(dtype)->kind == OPMINT_KIND_COMPLEX && random_below(seed, 2)) {
      value.imaginary = random_component(values, is_float, seed);
    }
    encode_number(dtype, is_float ? value : cast_number(value, OPMINT_COMPLEX128, dtype), element);
    if (dtype == OPMINT_BOOL && values == ORDINARY) *element = (unsigned char)random_below(seed, 2);
    if (dtype == OPMINT_BOOL && *element) *element = (unsigned char)(1U << random_below(seed, 8));
    if (values != SPECIAL_VALUES || dtype == OPMINT_BOOL || random_below(seed, 2)) continue;
    for (int64_t byte = 0; byte < element_size(tensor); byte++)
      element[byte] = (unsigned char)random_below(seed, 256);
  }
}

void poison_operand(operand *tensor) { memset(tensor->memory, POISON, (size_t)tensor->bytes); }

bool guards_intact(const operand *tensor) {
  operand copy = *tensor;
  copy.memory = memcpy(malloc((size_t)tensor->bytes), tensor->memory, (size_t)tensor->bytes);
  int64_t count = opmint_tensor_count(&tensor->view);
  for (int64_t i = 0; i < count; i++)
    memset(operand_element(&copy, i), POISON, (size_t)element_size(tensor));
  bool intact = true;
  for (int64_t i = 0; i < tensor->bytes; i++) intact &= copy.memory[i] == POISON;
  free(copy.memory);
  return intact;
}
