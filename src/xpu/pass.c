#include "xpu/pass.h"

#include <string.h>

#include "runtime/base/error.h"
#include "runtime/base/view.h"

enum {
  USUAL_RANK = 5,  // one program serves every rank up to this
  WIDEST_ACCESS = 16,
  MAX_LANES = 8,
};

// Leaves room for rounding a count up to whole work-groups, and for a reduction's last step.
static const int64_t int_index_limit = INT32_MAX - (1 << 22);

static int64_t size_of(opmint_dtype dtype) { return opmint_describe_dtype(dtype)->size; }

uint8_t opmint_xpu_dtype_of_size(opmint_dtype dtype) {
  switch (opmint_describe_dtype(dtype)->size) {
    case 1: return OPMINT_UINT8;
    case 2: return OPMINT_UINT16;
    case 4: return OPMINT_UINT32;
    case 8: return OPMINT_UINT64;
    default: return (uint8_t)dtype;
  }
}

void opmint_xpu_add_attribute(xpu_pass *pass, opmint_scalar value, opmint_dtype dtype) {
  xpu_attribute *attribute = &pass->attributes[pass->attribute_count++];
  attribute->size = (size_t)opmint_describe_dtype(dtype)->size;
  (void)opmint_scalar_convert(value, dtype, attribute->bytes);
}

static bool needs_long_index(const xpu_pass *pass) {
  bool needed = opmint_count(pass->domain) > int_index_limit;
  for (int i = 0; i < pass->variant.operand_count; i++) {
    const opmint_tensor *tensor = pass->tensors[i];
    needed |= tensor && opmint_span_of(tensor).end / size_of(tensor->dtype) > int_index_limit;
  }
  return needed;
}

static size_t count_indices(const xpu_variant *variant) {
  return (size_t)variant->rank * (variant->operand_count + 1) + variant->operand_count;
}

opmint_status opmint_xpu_choose_source(xpu_pass *pass, const opmint_layout *layout,
                                       int64_t total_size, const char *kernel, xpu_source *source) {
  xpu_variant *variant = &pass->variant;
  int64_t widest = opmint_max64(WIDEST_ACCESS / MAX_LANES, total_size / 2);
  for (int i = 0; i < variant->operand_count; i++) {
    if (variant->types[i]) widest = opmint_max64(widest, size_of(variant->types[i]));
  }
  variant->width = (uint8_t)(WIDEST_ACCESS / widest);
  variant->rank = (uint8_t)opmint_max64(layout->rank, USUAL_RANK);
  variant->long_index = needs_long_index(pass);

  const xpu_job *job = pass->job;
  size_t bytes = (count_indices(variant) + 10) * (variant->long_index ? 8 : 4) +
                 (size_t)(variant->operand_count + pass->attribute_count + 3) * 8;
  if (bytes > job->device->parameter_bytes) {
    return XPU_FAIL(job->error, OPMINT_NO_KERNEL,
                    "%d dimensions of %d operands do not fit this device's kernel parameters",
                    layout->rank, variant->operand_count);
  }
  *source = (xpu_source){{variant->element->source, opmint_xpu_access_cl, kernel}, "run", *variant};
  return OPMINT_OK;
}

xpu_scalar opmint_xpu_pack_indices(const xpu_pass *pass, int64_t *values, size_t count) {
  if (pass->variant.long_index) return (xpu_scalar){count * sizeof *values, values};
  for (size_t i = 0; i < count; i++) {
    const int32_t narrow = (int32_t)values[i];
    memcpy((char *)values + i * sizeof narrow, &narrow, sizeof narrow);
  }
  return (xpu_scalar){count * sizeof(int32_t), values};
}

void opmint_xpu_list_arguments(const xpu_pass *pass, const opmint_layout *layout,
                               xpu_arguments *arguments) {
  const xpu_variant *variant = &pass->variant;
  arguments->buffer_count = arguments->scalar_count = 0;
  for (int i = 0; i < variant->operand_count; i++) {
    cl_mem buffer = pass->tensors[i] ? pass->tensors[i]->data : NULL;
    if (variant->types[i]) arguments->buffers[arguments->buffer_count++] = buffer;
  }
  for (int i = 0; i < pass->attribute_count; i++) {
    const xpu_attribute *attribute = &pass->attributes[i];
    arguments->scalars[arguments->scalar_count++] = (xpu_scalar){attribute->size, attribute->bytes};
  }
  // As `layout` in access.cl.
  int64_t *next = arguments->nest;
  for (int d = 0; d < variant->rank; d++) *next++ = d < layout->rank ? layout->shape[d] : 1;
  for (int i = 0; i < variant->operand_count; i++) {
    for (int d = 0; d < variant->rank; d++) *next++ = d < layout->rank ? layout->strides[i][d] : 0;
  }
  for (int i = 0; i < variant->operand_count; i++) {
    const opmint_tensor *tensor = pass->tensors[i];
    *next++ = tensor ? tensor->byte_offset / size_of(tensor->dtype) : 0;
  }
  arguments->scalars[arguments->scalar_count++] =
      opmint_xpu_pack_indices(pass, arguments->nest, (size_t)(next - arguments->nest));
}

int64_t opmint_xpu_count_items(const xpu_pass *pass, const opmint_layout *layout, int first,
                               int last) {
  int64_t count = 1;
  for (int d = first; d < last; d++) {
    count *= d == 0 ? opmint_divide_up(layout->shape[0], pass->variant.width) : layout->shape[d];
  }
  return count;
}
