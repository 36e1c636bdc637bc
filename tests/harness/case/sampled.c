// Cases of an op that has samples in its YAML. The expected results are those of one dense call on
// the baseline path, so these cases check strides, overlap, threads, instruction sets and devices.
// The op's own test checks that call against a naive reference.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/indices.h"
#include "cli/common/samples.h"
#include "cli/compare/magnitude.h"
#include "harness/case/case.h"
#include "harness/random.h"

// A sample with a tensor of this many elements is kept for the requests that have as many.
enum { LARGE = 16384 };

int case_sample_count(const opmint_op *op) { return sample_count(op); }

static void require(opmint_status status) {
  if (status == OPMINT_OK) return;
  fprintf(stderr, "a sample failed: %s\n", opmint_last_error());
  abort();
}

static bool is_large(const opmint_op_info *info, const sample_call *sample) {
  bool large = false;
  for (int i = 0; i < info->input_count; i++)
    large |= sample->args[i].as.tensor && opmint_tensor_count(sample->args[i].as.tensor) >= LARGE;
  for (size_t i = 0; i < sample->output_count; i++)
    large |= opmint_tensor_count(&sample->outputs[i]) >= LARGE;
  return large;
}

// Consecutive seeds go through all the samples of the request's size.
static void choose_sample(const test_case *call, opmint_dtype index_dtype, sample_call *sample) {
  const case_request *request = &call->request;
  int64_t asked = 1;
  for (int d = 0; d < request->rank; d++) asked *= request->shape[d];
  const int count = sample_count(request->op);
  for (int attempt = 0; attempt <= count; attempt++) {
    const int index =
        (int)((request->seed % (uint64_t)count + (uint64_t)attempt) % (uint64_t)count);
    require(make_sample_call(request->op, index, request->dtype, index_dtype, sample));
    if (is_large(call->info, sample) == (asked >= LARGE)) return;
  }
}

static void fill_indices(operand *tensor, index_range range, uint64_t *seed) {
  for (int64_t i = 0, count = opmint_tensor_count(&tensor->view); i < count; i++) {
    const int64_t index = range.lowest + (int64_t)random_below(seed, (uint64_t)range.count);
    encode_number(tensor->view.dtype, (number){(long double)index, 0}, operand_element(tensor, i));
  }
}

// Gives the case the shapes and dtypes of the sample's tensors.
static void flatten(test_case *call, const sample_call *sample) {
  int count = 0;
  for (int i = 0; i < call->info->input_count; i++) {
    const opmint_arg *arg = &sample->args[i];
    const size_t size = arg->type == OPMINT_ARG_TENSORS ? arg->as.tensors.size : 1;
    for (size_t n = 0; arg->as.tensor && n < size; n++) {
      call->arg_of[count] = i;
      call->tensors[count++].view = arg->as.tensor[n];
    }
  }
  call->input_count = count;
  for (size_t i = 0; i < sample->output_count; i++)
    call->tensors[count++].view = sample->outputs[i];
  call->tensor_count = count;
}

static void create_tensors(test_case *call, const sample_call *sample, uint64_t *seed) {
  const case_request *request = &call->request;
  const bool is_ordinary = call->info->approximate || request->simple || random_below(seed, 2);
  int optional_count = 0;
  for (int i = 0; i < call->tensor_count; i++) {
    operand *tensor = &call->tensors[i];
    const opmint_param *param = i < call->input_count ? tensor_param(call, i) : NULL;
    const bool may_be_absent = param ? is_optional_gradient(param) : sample->output_count > 1;
    const bool is_given = request->sets_omitted ? !(request->omitted >> optional_count & 1)
                                                : request->simple || random_below(seed, 3);
    if (param && i && call->arg_of[i] == call->arg_of[i - 1]) {
      tensor->present = call->tensors[i - 1].present;  // a list is given whole, or not at all
    } else {
      optional_count += may_be_absent;
      tensor->present = !may_be_absent || is_given;
    }
    if (param) call->args[call->arg_of[i]].as.tensor = NULL;  // until bind_tensors() is called
    if (!tensor->present) {
      if (param) call->args[call->arg_of[i]].as.tensors.size = 0;
      continue;
    }
    const opmint_tensor shaped = tensor->view;
    tensor->view = opmint_tensor_view(NULL, shaped.dtype, shaped.rank, shaped.shape);
    if (param && param->shape_only) continue;
    if (request->guard_pages)
      tensor->guard_page = random_below(seed, 3) ? GUARD_PAGE_AFTER : GUARD_PAGE_BEFORE;
    allocate_operand(tensor, random_layout(request, seed), param, seed);
    if (!param) continue;
    const index_range range = valid_indices(param, sample->args);
    if (range.count) {
      fill_indices(tensor, range, seed);
    } else {
      fill_operand(tensor, is_ordinary ? ORDINARY : SPECIAL_VALUES, seed);
    }
  }
}

// `magnitude` is zero where the bits must match.
static void expect(test_case *call, int index, const opmint_tensor *dense, double magnitude) {
  const opmint_dtype_info *type = opmint_describe_dtype(dense->dtype);
  const int64_t count = opmint_tensor_count(dense);
  const size_t bytes = (size_t)(count * type->size);
  // The elements follow their expectations, in one block.
  expectation *expected = call->expected[index] =
      calloc((size_t)count * sizeof *expected + bytes + 1, 1);
  unsigned char *elements = (unsigned char *)(expected + count);
  if (bytes) memcpy(elements, dense->data, bytes);
  const long double computed = ldexpl(1, 1 - opmint_describe_dtype(type->computed)->precision);
  for (int64_t i = 0; i < count; i++) {
    const number value = decode_number(dense->dtype, elements + i * type->size);
    expected[i].result = (term){value, magnitude > 0 ? NULL : elements + i * type->size};
    // Each result was rounded to its dtype, perhaps to a subnormal.
    expected[i].tolerance =
        RANDOM_TERMS_EPSILONS * computed * magnitude +
        ldexpl(fabsl(value.real) + ldexpl(1, type->min_exponent), 1 - type->precision);
  }
}

static void compute_baseline(test_case *call) {
  opmint_context *baseline = create_baseline_context();
  const opmint_op_info *info = call->info;
  opmint_arg args[MAX_TENSORS];
  opmint_tensor dense[MAX_TENSORS] = {0};
  opmint_tensor *outputs[MAX_TENSORS];
  const size_t output_count = bind_tensors(call, dense, args, outputs);
  for (int i = 0; i < call->input_count; i++) {
    const operand *tensor = &call->tensors[i];
    dense[i] = opmint_tensor_view(NULL, tensor->view.dtype, tensor->view.rank, tensor->view.shape);
    if (!tensor->memory) continue;
    require(opmint_tensor_allocate(baseline, &dense[i]));
    require(opmint_tensor_copy(baseline, &tensor->view, &dense[i]));
  }
  for (size_t i = 0; i < output_count; i++) outputs[i] = &dense[call->input_count + (int)i];
  require(opmint_call(baseline, call->request.op, args, (size_t)info->arg_count, outputs,
                      output_count));
  for (int i = call->input_count; i < call->tensor_count; i++) {
    const bool may_differ = info->approximate && opmint_describe_dtype(dense[i].dtype)->precision;
    if (!call->tensors[i].present) continue;
    expect(
        call, i, &dense[i],
        may_differ ? term_magnitude(baseline, call->request.op, args, i - call->input_count) : 0);
  }
  for (int i = 0; i < call->tensor_count; i++) opmint_tensor_free(baseline, &dense[i]);
  opmint_context_destroy(baseline);
}

test_case *create_sampled_case(const case_request *request) {
  test_case *call = calloc(1, sizeof *call);
  call->request = *request;
  call->info = opmint_describe_op(request->op);
  uint64_t seed = request->seed;
  sample_call sample;
  choose_sample(call, random_below(&seed, 2) ? OPMINT_INT32 : OPMINT_INT64, &sample);
  memcpy(call->args, sample.args, (size_t)call->info->arg_count * sizeof *call->args);
  flatten(call, &sample);
  create_tensors(call, &sample, &seed);
  compute_baseline(call);
  return call;
}
