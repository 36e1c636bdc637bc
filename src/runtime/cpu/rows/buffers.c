#include "runtime/cpu/rows/buffers.h"

static int64_t line_pitch(const opmint_row_plan *plan, const opmint_accessor *accessor) {
  return plan->lines > 1 ? accessor->strides[plan->other_dims.first] : 0;
}

void opmint_prepare_row_accessor(opmint_accessor *accessor, const opmint_row_plan *plan,
                                 bool in_place) {
  const opmint_layout *layout = &plan->layout;
  accessor->dense =
      opmint_accessor_is_aligned(accessor) &&
      opmint_accessor_is_contiguous(accessor, layout, plan->line_dims, plan->extents, 1) &&
      opmint_accessor_is_contiguous(accessor, layout, plan->other_dims, plan->extents,
                                    line_pitch(plan, accessor));
  // The last vector of a line goes back over elements that were just written.
  const int64_t ragged = plan->length | opmint_volume(plan->extents, plan->row_dims) |
                         (plan->row_dims.last - plan->row_dims.first > 1);
  accessor->always_buffered = in_place && !plan->across && ragged % plan->lanes;
}

static bool is_direct(const opmint_row_slice *slice, const opmint_accessor *accessor) {
  const int64_t lanes = slice->plan->lanes;
  return !opmint_accessor_needs_buffer(accessor) &&
         (slice->plan->across ? (slice->width & (lanes - 1)) == 0 : slice->width >= lanes);
}

// Pitches are in bytes.
static void convert_lines(const opmint_row_slice *slice, opmint_converter convert, int64_t lines,
                          const char *from, int64_t from_pitch, char *to, int64_t to_pitch) {
  for (int64_t line = 0; line < lines; line++) {
    convert(slice->width, from + line * from_pitch, to + line * to_pitch);
  }
}

static bool is_one_run(const opmint_row_slice *slice, int64_t pitch) {
  return pitch == slice->width && pitch == slice->plan->width;
}

static void fill_buffer(const opmint_row_slice *slice, const opmint_accessor *input,
                        const char *from) {
  const opmint_row_plan *plan = slice->plan;
  if (!input->dense || !input->convert) {
    char *gathered = input->convert ? slice->staging : input->buffer;
    opmint_copy_tile(slice->mover, &slice->tile, input->size, gathered, plan->packed, from,
                     input->strides);
    if (input->convert) input->convert(slice->lines * plan->width, gathered, input->buffer);
    return;
  }
  const int64_t pitch = line_pitch(plan, input);
  if (is_one_run(slice, pitch)) {
    input->convert(slice->lines * pitch, from, input->buffer);
  } else {
    convert_lines(slice, input->convert, pitch ? slice->lines : 1, from, pitch * input->size,
                  input->buffer, plan->width * input->loop_size);
  }
}

opmint_row_operand opmint_slice_ahead(const opmint_row_slice *slice,
                                      const opmint_accessor *accessor, int64_t offset) {
  char *start = opmint_accessor_address(accessor, &slice->tile) + offset * accessor->size;
  opmint_row_operand lines =
      opmint_lines_at(slice->plan, start, line_pitch(slice->plan, accessor), accessor->size);
  lines.step *= accessor->size;
  return lines;
}

opmint_row_operand opmint_read_slice(const opmint_row_slice *slice, opmint_accessor *input) {
  const opmint_row_plan *plan = slice->plan;
  char *from = opmint_accessor_address(input, &slice->tile);
  const int64_t pitch = line_pitch(plan, input);
  if (is_direct(slice, input)) return opmint_lines_at(plan, from, pitch, input->size);
  // A row that is one slice is buffered once for all its stages, and a weight once for all rows.
  if (from != input->cached || slice->width != input->cached_width ||
      slice->lines != input->cached_count) {
    input->cached = from;
    input->cached_width = slice->width;
    input->cached_count = slice->lines;
    fill_buffer(slice, input, from);
  }
  const bool has_one_line = input->dense && input->convert && !pitch;
  return opmint_lines_at(plan, input->buffer, has_one_line ? 0 : plan->width, input->loop_size);
}

opmint_row_operand opmint_begin_slice(const opmint_row_slice *slice,
                                      const opmint_accessor *output) {
  const opmint_row_plan *plan = slice->plan;
  if (!is_direct(slice, output)) {
    return opmint_lines_at(plan, output->buffer, plan->width, output->loop_size);
  }
  return opmint_lines_at(plan, opmint_accessor_address(output, &slice->tile),
                         line_pitch(plan, output), output->size);
}

void opmint_finish_slice(const opmint_row_slice *slice, const opmint_accessor *output) {
  if (is_direct(slice, output)) return;
  const opmint_row_plan *plan = slice->plan;
  char *to = opmint_accessor_address(output, &slice->tile);
  if (!output->dense || !output->convert) {
    if (output->convert)
      output->convert(slice->lines * plan->width, output->buffer, slice->staging);
    opmint_copy_tile(slice->mover, &slice->tile, output->size, to, output->strides,
                     output->convert ? slice->staging : output->buffer, plan->packed);
    return;
  }
  const int64_t pitch = line_pitch(plan, output);
  if (is_one_run(slice, pitch)) {
    output->convert(slice->lines * pitch, output->buffer, to);
  } else {
    convert_lines(slice, output->convert, slice->lines, output->buffer,
                  plan->width * output->loop_size, to, pitch * output->size);
  }
}

void opmint_read_per_row(const opmint_row_slice *slice, const opmint_accessor *input,
                         int64_t rows) {
  char *gathered = input->convert ? slice->staging : input->buffer;
  opmint_copy_tile(slice->mover, &slice->tile, input->size, gathered, NULL,
                   opmint_accessor_address(input, &slice->tile), input->strides);
  if (input->convert) input->convert(rows, gathered, input->buffer);
}

void opmint_write_per_row(const opmint_row_slice *slice, const opmint_accessor *output,
                          int64_t rows) {
  opmint_accessor_write(slice->mover, output, &slice->tile, rows, output->buffer, slice->staging);
}
