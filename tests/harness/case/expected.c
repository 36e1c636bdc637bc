// The reference loop. A formula's arithmetic is checked against mpmath elsewhere; here its terms
// come from one dense call, so that what is checked is broadcasting, strides, rounding and sums.
#include <math.h>
#include <stdlib.h>

#include "harness/case/case.h"

static int64_t domain_count(const test_case *call) {
  int64_t count = 1;
  for (int d = 0; d < call->request.rank; d++) count *= call->request.shape[d];
  return count;
}

static term read_input(const test_case *call, int input, int64_t index) {
  const operand *tensor = &call->tensors[input];
  if (!tensor->memory) return (term){{0, 0}, NULL};
  const unsigned char *bytes = operand_element(tensor, index_in(call, tensor, index));
  return (term){decode_number(tensor->view.dtype, bytes), bytes};
}

static void accumulate(const test_case *call, int output, int64_t index, term next) {
  const operand *tensor = &call->tensors[output];
  if (!tensor->present) return;
  expectation *element = &call->expected[output][index_in(call, tensor, index)];
  number *total = &element->result.value;
  element->magnitude += fabsl(next.value.real) + fabsl(next.value.imaginary);
  element->result.bytes = NULL;
  if (element->term_count++ == 0) {
    element->result = next;
  } else if (call->reference && call->reference->fold == FOLD_ALL) {
    total->real = total->real != 0 && next.value.real != 0;
  } else if (tensor->view.dtype == OPMINT_BOOL) {
    total->real = total->real != 0 || next.value.real != 0;
  } else if (opmint_describe_dtype(tensor->view.dtype)->precision) {
    *total = (number){total->real + next.value.real, total->imaginary + next.value.imaginary};
  } else {
    total->real = add_wrapping(total->real, next.value.real, tensor->view.dtype);
  }
}

static void evaluate_reference_op(test_case *call) {
  int input_count = call->info->input_count;
  term inputs[MAX_TENSORS];
  term outputs[MAX_TENSORS];
  opmint_dtype from = call->request.dtype;
  for (int i = 0; !input_count && i < call->info->arg_count; i++) {
    if (call->args[i].type != OPMINT_ARG_SCALAR) continue;
    from = call->args[i].as.scalar.dtype;
    inputs[0] = (term){decode_number(from, &call->args[i].as.scalar.as), NULL};
  }
  for (int64_t index = 0, count = domain_count(call); index < count; index++) {
    for (int i = 0; i < input_count; i++) inputs[i] = read_input(call, i, index);
    call->reference->terms(inputs, outputs);
    for (int i = input_count; i < call->tensor_count; i++) {
      term next = outputs[i - input_count];
      opmint_dtype to = call->tensors[i].view.dtype;
      if (call->reference->casts && call->tensors[i].present)
        next = (term){to == from ? next.value : cast_number(next.value, from, to), NULL};
      accumulate(call, i, index, next);
    }
  }
}

static void evaluate_formula(test_case *call) {
  opmint_context *baseline = create_baseline_context();
  int input_count = call->info->input_count;
  int64_t count = domain_count(call);
  opmint_arg args[MAX_TENSORS];
  opmint_tensor dense[MAX_TENSORS] = {0};
  opmint_tensor *outputs[MAX_TENSORS];
  for (int i = 0; i < call->info->arg_count; i++) args[i] = call->args[i];
  for (int i = 0; i < call->tensor_count; i++) {
    if (i >= input_count) outputs[i - input_count] = &dense[i];
    if (i >= input_count || !call->tensors[i].present) continue;
    const opmint_dtype_info *type =
        opmint_describe_dtype(opmint_describe_dtype(call->tensors[i].view.dtype)->computed);
    dense[i] = opmint_tensor_view(NULL, type->computed, 1, &count);
    if (opmint_tensor_allocate(baseline, &dense[i]) != OPMINT_OK) abort();
    for (int64_t index = 0; index < count; index++) {
      encode_number(dense[i].dtype, read_input(call, i, index).value,
                    (char *)dense[i].data + index * type->size);
    }
    args[i].as.tensor = &dense[i];
  }
  if (opmint_call(baseline, call->request.op, args, (size_t)call->info->arg_count, outputs,
                  (size_t)call->info->output_count))
    abort();
  for (int i = 0; i < call->tensor_count; i++) {
    for (int64_t index = 0; i >= input_count && index < count; index++) {
      const char *element =
          (char *)dense[i].data + index * opmint_describe_dtype(dense[i].dtype)->size;
      accumulate(call, i, index, (term){decode_number(dense[i].dtype, element), NULL});
    }
    opmint_tensor_free(baseline, &dense[i]);
  }
  opmint_context_destroy(baseline);
}

void compute_expected(test_case *call) {
  for (int i = call->info->input_count; i < call->tensor_count; i++) {
    int64_t count = opmint_tensor_count(&call->tensors[i].view);
    call->expected[i] = calloc((size_t)count + 1, sizeof(expectation));
    for (int64_t index = 0; index < count; index++) {
      call->expected[i][index].result.value.real =
          call->reference && call->reference->fold == FOLD_ALL;
    }
  }
  if (call->reference) {
    evaluate_reference_op(call);
  } else if (call->info->row_axis) {
    evaluate_rows(call);
  } else {
    evaluate_formula(call);
  }
}
