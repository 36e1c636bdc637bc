#include "xpu/map.h"

static const xpu_element copying = {"\n", "v1 = v0", ""};
static const xpu_element filling = {"\n", "v0 = value", "V value,"};
const xpu_element opmint_xpu_converting = {opmint_xpu_convert_cl, "v1 = convert(v0)", ""};

opmint_status opmint_xpu_map(xpu_pass *pass) {
  opmint_layout layout;
  xpu_launch launch;
  pass->variant.reduced = -1;
  pass->variant.is_all = false;
  opmint_layout_init(&layout, pass->domain, pass->tensors, pass->variant.operand_count,
                     pass->variant.input_count);
  OPMINT_TRY(opmint_xpu_begin_launch(pass, &layout, 0, &launch));
  int64_t chunks = opmint_xpu_count_items(pass, &layout, 0, layout.rank);
  opmint_xpu_add_operands(&launch, &layout);
  opmint_xpu_add_arg(&launch, sizeof(cl_int), &layout.rank);
  opmint_xpu_add_indices(&launch, &chunks, 1);
  return opmint_xpu_enqueue(&launch, opmint_divide_up(chunks, (int64_t)launch.program->group_size));
}

xpu_pass opmint_xpu_transfer_pass(const xpu_job *job, const xpu_element *element,
                                  const opmint_tensor *from, const opmint_tensor *to) {
  uint8_t source =
      element == &copying ? opmint_xpu_dtype_of_size(from->dtype) : (uint8_t)from->dtype;
  uint8_t target = element == &copying ? source : (uint8_t)to->dtype;
  return (xpu_pass){
      job,
      to,
      {from, to},
      .variant = {element, target, {source, target}, .input_count = 1, .operand_count = 2}};
}

opmint_status opmint_xpu_copy(const xpu_job *job, const opmint_tensor *from,
                              const opmint_tensor *to) {
  xpu_pass pass = opmint_xpu_transfer_pass(job, &copying, from, to);
  return opmint_xpu_map(&pass);
}

opmint_status opmint_xpu_cast(const xpu_job *job, const opmint_tensor *from,
                              const opmint_tensor *to) {
  bool copies = from->dtype == to->dtype && to->dtype != OPMINT_BOOL;
  xpu_pass pass =
      opmint_xpu_transfer_pass(job, copies ? &copying : &opmint_xpu_converting, from, to);
  return opmint_xpu_map(&pass);
}

opmint_status opmint_xpu_fill(const xpu_job *job, opmint_scalar value, const opmint_tensor *to) {
  uint8_t type = opmint_xpu_dtype_of_size(to->dtype);
  xpu_pass pass = {job, to, {to}, .variant = {&filling, type, {type}, .operand_count = 1}};
  opmint_xpu_add_attribute(&pass, value, to->dtype);
  return opmint_xpu_map(&pass);
}
