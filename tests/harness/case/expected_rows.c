// What a row op must give. Its tensors are laid out as a dense matrix with one row for each of the
// call's. An op without a textbook reference is then called on that in float64, so that what is
// checked is axes, broadcasting, strides, rounding and sums.
#include <math.h>
#include <stdlib.h>

#include "harness/case/case.h"
#include "harness/reference_rows.h"

typedef struct matrices {
  int64_t rows, length;
  int64_t *places;  // for each element, its row-major index in the domain
  long double *values[MAX_TENSORS];
} matrices;

static int64_t width_of(const test_case *call, const matrices *dense, int tensor) {
  return tensor_param(call, tensor)->per_row ? 1 : dense->length;
}

static void find_places(const test_case *call, matrices *dense) {
  dense->places = calloc((size_t)(dense->rows * dense->length) + 1, sizeof *dense->places);
  for (int64_t index = 0; index < dense->rows * dense->length; index++) {
    int64_t at[2] = {0, 0};  // the row, and the position in it
    int64_t steps[2] = {1, 1};
    int64_t rest = index;
    for (int d = call->request.rank - 1; d >= 0; rest /= call->request.shape[d--]) {
      const int in_row = call->row_axes >> d & 1;
      at[in_row] += rest % call->request.shape[d] * steps[in_row];
      steps[in_row] *= call->request.shape[d];
    }
    dense->places[at[0] * dense->length + at[1]] = index;
  }
}

// The row-major index, in a tensor, of what element `k` of its matrix falls on.
static int64_t own_index(const test_case *call, const matrices *dense, int tensor, int64_t k) {
  if (tensor_param(call, tensor)->per_row) return k;
  return index_in(call, &call->tensors[tensor], dense->places[k]);
}

static void fill_matrices(const test_case *call, matrices *dense) {
  for (int i = 0; i < call->tensor_count; i++) {
    const operand *tensor = &call->tensors[i];
    const int64_t count = dense->rows * width_of(call, dense, i);
    const bool is_input = i < call->info->input_count;
    if (is_input && !tensor->present) continue;
    dense->values[i] = calloc((size_t)count + 1, sizeof(long double));
    for (int64_t k = 0; is_input && tensor->memory && k < count; k++) {
      const unsigned char *element = operand_element(tensor, own_index(call, dense, i, k));
      dense->values[i][k] = decode_number(tensor->view.dtype, element).real;
    }
  }
}

static void apply_reference(const test_case *call, row_reference compute, const matrices *dense) {
  const int input_count = call->info->input_count;
  one_row row = {.length = dense->length, .attributes = call->args + input_count};
  for (int64_t r = 0; r < dense->rows; r++) {
    for (int i = 0; i < call->tensor_count; i++) {
      if (!dense->values[i]) continue;
      long double *start = dense->values[i] + r * width_of(call, dense, i);
      if (i < input_count) row.in[i] = start;
      if (i >= input_count) row.out[i - input_count] = start;
    }
    compute(&row);
  }
}

static void use_last_axis(const test_case *call, opmint_arg *args) {
  static const int64_t last = -1;
  for (int i = 0; i < call->info->arg_count; i++) args[i] = call->args[i];
  if (call->info->keepdim_arg) args[call->info->keepdim_arg].as.boolean = false;
  opmint_arg *axis = &args[call->info->axis_arg];
  if (axis->type == OPMINT_ARG_INT) axis->as.integer = last;
  if (axis->type == OPMINT_ARG_INTS) axis->as.ints = (opmint_ints){&last, 1};
}

static void apply_in_float64(const test_case *call, const matrices *dense) {
  opmint_context *baseline = create_baseline_context();
  const int input_count = call->info->input_count;
  const int64_t shape[] = {dense->rows, dense->length};
  opmint_arg args[MAX_TENSORS];
  opmint_tensor wide[MAX_TENSORS] = {0};
  opmint_tensor *outputs[MAX_TENSORS];
  use_last_axis(call, args);
  for (int i = 0; i < call->tensor_count; i++) {
    if (i >= input_count) outputs[i - input_count] = &wide[i];
    if (i >= input_count || !dense->values[i]) continue;
    const opmint_dtype own = call->tensors[i].view.dtype;
    const opmint_dtype dtype = opmint_describe_dtype(own)->precision ? OPMINT_FLOAT64 : own;
    wide[i] = opmint_tensor_view(NULL, dtype, tensor_param(call, i)->per_row ? 1 : 2, shape);
    if (opmint_tensor_allocate(baseline, &wide[i]) != OPMINT_OK) abort();
    for (int64_t k = opmint_tensor_count(&wide[i]); k--;) {
      encode_number(dtype, (number){dense->values[i][k], 0},
                    (char *)wide[i].data + k * opmint_describe_dtype(dtype)->size);
    }
    args[i].as.tensor = &wide[i];
  }
  if (opmint_call(baseline, call->request.op, args, (size_t)call->info->arg_count, outputs,
                  (size_t)call->info->output_count))
    abort();
  for (int i = 0; i < call->tensor_count; i++) {
    for (int64_t k = i < input_count ? 0 : opmint_tensor_count(&wide[i]); k--;) {
      const char *element = (char *)wide[i].data + k * opmint_describe_dtype(wide[i].dtype)->size;
      dense->values[i][k] = decode_number(wide[i].dtype, element).real;
    }
    opmint_tensor_free(baseline, &wide[i]);
  }
  opmint_context_destroy(baseline);
}

static long double largest_finite(const long double *values, int64_t count) {
  long double largest = 0;
  for (int64_t k = 0; k < count; k++) {
    if (isfinite(values[k]) && fabsl(values[k]) > largest) largest = fabsl(values[k]);
  }
  return largest;
}

// The size of what may cancel inside the formula, for inputs near 1. A mean of such terms is about
// 1 / sqrt(length), and a gradient may hold their sum, which is about sqrt(length).
static long double hidden_size(const test_case *call, const matrices *dense, int output) {
  const int64_t width = width_of(call, dense, output);
  const long double length = dense->length ? (long double)dense->length : 1;
  if (!call->info->forward) return width == 1 ? 1 / sqrtl(length) : 1 / length;
  const long double largest = largest_finite(dense->values[output], dense->rows * width);
  if (largest < 0x1p-40L) return 1;  // all of it has cancelled
  return 1 / length + sqrtl(length) * (width == 1 ? 1 : fminl(largest, 1));
}

static void collect(const test_case *call, const matrices *dense, int output) {
  const opmint_dtype dtype = call->tensors[output].view.dtype;
  const bool is_float = opmint_describe_dtype(dtype)->precision;
  const int64_t width = width_of(call, dense, output);
  const long double hidden = hidden_size(call, dense, output);
  for (int64_t r = 0; r < dense->rows; r++) {
    const long double *row = dense->values[output] + r * width;
    const long double size = largest_finite(row, width) + hidden;
    for (int64_t j = 0; j < width; j++) {
      expectation *element = &call->expected[output][own_index(call, dense, output, r * width + j)];
      const number next = {row[j], 0};
      element->result.value.real += is_float || isfinite(next.real)
                                        ? next.real
                                        : cast_number(next, OPMINT_FLOAT64, dtype).real;
      element->magnitude += isfinite(next.real) ? fabsl(next.real) : 0;
      element->inner_squares += size * size;
      element->term_count++;
    }
  }
}

void evaluate_rows(test_case *call) {
  matrices dense = {.rows = 1, .length = 1};
  for (int d = 0; d < call->request.rank; d++) {
    *(call->row_axes >> d & 1 ? &dense.length : &dense.rows) *= call->request.shape[d];
  }
  find_places(call, &dense);
  fill_matrices(call, &dense);
  // The textbook gradients do not wrap, as integers do.
  const bool wraps = call->info->forward && !opmint_describe_dtype(call->request.dtype)->precision;
  const row_reference compute =
      call->info->since && !wraps ? find_row_reference(call->info->name) : NULL;
  if (compute) {
    apply_reference(call, compute, &dense);
  } else {
    apply_in_float64(call, &dense);
  }
  for (int i = 0; i < call->tensor_count; i++) {
    if (i >= call->info->input_count && call->tensors[i].present && dense.values[i])
      collect(call, &dense, i);
    free(dense.values[i]);
  }
  free(dense.places);
}
