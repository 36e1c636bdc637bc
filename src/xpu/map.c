#include "xpu/map.h"

#include "xpu/map_tiles.h"

static const xpu_element copying = {"\n", "v1 = v0", ""};
static const xpu_element filling = {"\n", "v0 = value", "V value,"};
const xpu_element opmint_xpu_converting = {opmint_xpu_convert_cl, "v1 = convert(v0)", ""};

opmint_status opmint_xpu_map(xpu_pass *pass) {
  opmint_layout layout;
  pass->variant.reduced = -1;
  pass->variant.is_all = false;
  opmint_layout_init(&layout, pass->domain, pass->tensors, pass->variant.operand_count,
                     pass->variant.input_count);
  const uint32_t staged = opmint_xpu_choose_staged_inputs(pass, &layout);
  if (staged) return opmint_xpu_map_tiles(pass, &layout, staged);
  xpu_source source;
  OPMINT_TRY(opmint_xpu_choose_source(pass, &layout, 0, opmint_xpu_map_cl, &source));
  const int64_t chunks = opmint_xpu_count_items(pass, &layout, 0, layout.rank);
  int64_t packed_chunks = chunks;
  xpu_arguments args;
  opmint_xpu_list_arguments(pass, &layout, &args);
  args.scalars[args.scalar_count++] = (xpu_scalar){sizeof(cl_int), &layout.rank};
  args.scalars[args.scalar_count++] = opmint_xpu_pack_indices(pass, &packed_chunks, 1);
  const xpu_launch launch = {&source,      args.buffers,      args.buffer_count,
                             args.scalars, args.scalar_count, .global_size = chunks};
  return opmint_xpu_launch(pass->job, &launch);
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
