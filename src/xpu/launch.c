#include "xpu/launch.h"

#include "runtime/base/error.h"
#include "runtime/base/view.h"

enum {
  USUAL_RANK = 5,  // one program serves every rank up to this
  WIDEST_ACCESS = 16,
  MAX_LANES = 8,
  MAX_INDICES = OPMINT_MAX_RANK * (OPMINT_MAX_OPERANDS + 1) + OPMINT_MAX_OPERANDS,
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

opmint_status opmint_xpu_begin_launch(xpu_pass *pass, const opmint_layout *layout,
                                      int64_t total_size, xpu_launch *launch) {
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
                 (size_t)(variant->operand_count + pass->attribute_count + 2) * 8;
  if (bytes > job->device->parameter_bytes) {
    return XPU_FAIL(job->error, OPMINT_NO_KERNEL,
                    "%d dimensions of %d operands do not fit this device's kernel parameters",
                    layout->rank, variant->operand_count);
  }
  *launch = (xpu_launch){.pass = pass};
  return opmint_xpu_find_program(job->device, variant, &launch->program, job->error);
}

void opmint_xpu_add_arg(xpu_launch *launch, size_t size, const void *value) {
  cl_int code = clSetKernelArg(launch->program->kernel, launch->next_arg++, size, value);
  if (!launch->code) launch->code = code;
}

void opmint_xpu_add_indices(xpu_launch *launch, const int64_t *values, size_t count) {
  if (launch->pass->variant.long_index) {
    opmint_xpu_add_arg(launch, count * sizeof *values, values);
    return;
  }
  int32_t narrow[MAX_INDICES];
  for (size_t i = 0; i < count; i++) narrow[i] = (int32_t)values[i];
  opmint_xpu_add_arg(launch, count * sizeof *narrow, narrow);
}

void opmint_xpu_add_operands(xpu_launch *launch, const opmint_layout *layout) {
  const xpu_pass *pass = launch->pass;
  const xpu_variant *variant = &pass->variant;
  for (int i = 0; i < variant->operand_count; i++) {
    cl_mem buffer = pass->tensors[i] ? pass->tensors[i]->data : NULL;
    if (variant->types[i]) opmint_xpu_add_arg(launch, sizeof(cl_mem), &buffer);
  }
  for (int i = 0; i < pass->attribute_count; i++) {
    opmint_xpu_add_arg(launch, pass->attributes[i].size, pass->attributes[i].bytes);
  }
  // As `layout` in access.cl.
  int64_t nest[MAX_INDICES];
  int64_t *next = nest;
  for (int d = 0; d < variant->rank; d++) *next++ = d < layout->rank ? layout->shape[d] : 1;
  for (int i = 0; i < variant->operand_count; i++) {
    for (int d = 0; d < variant->rank; d++) *next++ = d < layout->rank ? layout->strides[i][d] : 0;
  }
  for (int i = 0; i < variant->operand_count; i++) {
    const opmint_tensor *tensor = pass->tensors[i];
    *next++ = tensor ? tensor->byte_offset / size_of(tensor->dtype) : 0;
  }
  opmint_xpu_add_indices(launch, nest, (size_t)(next - nest));
}

opmint_status opmint_xpu_enqueue(const xpu_launch *launch, int64_t groups) {
  const xpu_job *job = launch->pass->job;
  OPMINT_TRY(opmint_xpu_check(launch->code, "set a kernel's arguments", job->error));
  size_t global = (size_t)groups * launch->program->group_size;
  cl_int code = clEnqueueNDRangeKernel(job->device->queue, launch->program->kernel, 1, NULL,
                                       &global, &launch->program->group_size, 0, NULL, NULL);
  return opmint_xpu_check(code, "queue a kernel", job->error);
}

int64_t opmint_xpu_count_items(const xpu_pass *pass, const opmint_layout *layout, int first,
                               int last) {
  int64_t count = 1;
  for (int d = first; d < last; d++) {
    count *= d == 0 ? opmint_divide_up(layout->shape[0], pass->variant.width) : layout->shape[d];
  }
  return count;
}
