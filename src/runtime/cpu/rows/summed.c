#include "runtime/cpu/rows/summed.h"

#include <string.h>

#include "runtime/cpu/drivers/reduce.h"

static bool is_shared_by_rows(const opmint_job *job, const opmint_tensor *output) {
  const int missing = job->domain.rank - output->rank;
  for (int d = 0; d < output->rank; d++) {
    if (output->shape[d] != 1 && !(job->row_axes >> (d + missing) & 1)) return false;
  }
  return true;
}

const opmint_tensor *opmint_prepare_summed(opmint_summed_output *summed, const opmint_job *job,
                                           const opmint_tensor *output) {
  const opmint_dtype computed = opmint_dtypes[job->dtype].computed;
  summed->output = output;
  summed->reducer = opmint_sum_for(job->context, computed);
  summed->is_shared = is_shared_by_rows(job, output);
  summed->terms =
      opmint_tensor_view(NULL, summed->is_shared ? summed->reducer->total_dtype : computed,
                         job->domain.rank, job->domain.shape);
  return summed->is_shared ? output : &summed->terms;
}

int64_t opmint_summed_bytes(const opmint_summed_output *summed, const opmint_row_plan *plan) {
  const int64_t count =
      summed->is_shared ? plan->batch_count * plan->length : opmint_count(&summed->terms);
  return count * opmint_size_of(summed->terms.dtype);
}

static char *sums_of(const opmint_summed_output *summed, const opmint_row_slice *slice,
                     opmint_row_batch batch) {
  const int64_t at =
      batch.number * slice->plan->length + opmint_slice_start(slice->plan, &slice->tile);
  return (char *)summed->terms.data + at * opmint_size_of(summed->terms.dtype);
}

// Whether a pass can add each row straight to the sums. Integers are summed in a wider dtype.
static bool adds_directly(const opmint_summed_output *summed, const opmint_row_slice *slice) {
  return summed->is_shared && !slice->plan->across && slice->width >= slice->plan->lanes &&
         opmint_dtypes[summed->terms.dtype].precision;
}

opmint_row_operand opmint_begin_terms(const opmint_summed_output *summed,
                                      const opmint_row_slice *slice,
                                      const opmint_accessor *accessor, opmint_row_batch batch) {
  const opmint_row_plan *plan = slice->plan;
  if (summed->is_shared && batch.starts) {
    summed->reducer->start(sums_of(summed, slice, batch),
                           plan->across ? slice->lines : slice->width);
  }
  if (adds_directly(summed, slice)) {
    return opmint_lines_at(plan, sums_of(summed, slice, batch), 0, accessor->loop_size);
  }
  memset(accessor->buffer, 0, (size_t)(slice->lines * plan->width * accessor->loop_size));
  return opmint_lines_at(plan, accessor->buffer, plan->width, accessor->loop_size);
}

void opmint_finish_terms(const opmint_summed_output *summed, const opmint_row_slice *slice,
                         const opmint_accessor *accessor, opmint_row_batch batch) {
  if (!summed->is_shared) opmint_finish_slice(slice, accessor);
  if (!summed->is_shared || adds_directly(summed, slice)) return;
  const opmint_row_plan *plan = slice->plan;
  char *totals = sums_of(summed, slice, batch);
  opmint_block block = {accessor->buffer, plan->width * accessor->loop_size, slice->lines,
                        slice->width};
  if (plan->across) {
    summed->reducer->add_rows(&block, totals);
    return;
  }
  for (int64_t left = slice->lines; left > 0; left -= block.rows) {
    block.rows = opmint_min64(left, OPMINT_MAX_COLUMN_ROWS);
    summed->reducer->add_columns(&block, totals);
    block.data += block.rows * block.pitch;
  }
}

// Views of the batches' sums and of the output, in the plan's order of the row's dimensions.
static void view_shared(const opmint_row_plan *plan, int operand, opmint_tensor *terms,
                        opmint_tensor *output) {
  terms->rank = 0;
  if (plan->batch_count > 1) {
    output->shape[0] = output->strides[0] = 1;
    terms->shape[terms->rank++] = plan->batch_count;
  }
  for (int d = plan->row_dims.last; d-- > plan->row_dims.first; terms->rank++) {
    const int64_t stride = plan->layout.strides[operand][d];
    terms->shape[terms->rank] = plan->layout.shape[d];
    output->shape[terms->rank] = stride ? plan->layout.shape[d] : 1;
    output->strides[terms->rank] = stride;
  }
  output->rank = terms->rank;
  opmint_set_row_major(terms);
}

void opmint_finish_summed(const opmint_summed_output *summed, const opmint_context *context,
                          const opmint_row_plan *plan, int operand) {
  opmint_tensor terms = summed->terms;
  opmint_tensor output = *summed->output;
  if (summed->is_shared) view_shared(plan, operand, &terms, &output);
  opmint_cpu_reduce_to(context, &terms, terms.dtype, opmint_sum_for(context, terms.dtype), &output);
}
