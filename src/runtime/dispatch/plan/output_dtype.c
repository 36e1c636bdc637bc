// Which dtype an output has. A shape rule in C may set it, so the rule is tried on made-up calls.
#include <string.h>

#include "runtime/dispatch/plan/infer.h"
#include "runtime/dispatch/plan/lists.h"

// A rule may want a certain rank of each input. The probes give all inputs one rank, and then give
// the first MIXED_INPUTS of them every combination of the ranks below MIXED_RANKS.
enum { UNIFORM_PROBES = OPMINT_MAX_RANK + 1, MIXED_INPUTS = 4, MIXED_RANKS = 5 };

typedef struct probe {
  int ranks;       // the number of a combination
  int64_t extent;  // of every dimension
  int64_t number;  // of every numeric attribute that has no default
} probe;

static int rank_probes(const opmint_op *op) {
  int mixed = 1;
  for (int i = 0; i < op->info.input_count && i < MIXED_INPUTS; i++) mixed *= MIXED_RANKS;
  return UNIFORM_PROBES + mixed;
}

static int32_t rank_of_input(int ranks, int input) {
  if (ranks < UNIFORM_PROBES) return ranks;
  ranks -= UNIFORM_PROBES;
  for (int i = 0; i < input && i < MIXED_INPUTS - 1; i++) ranks /= MIXED_RANKS;
  return ranks % MIXED_RANKS;
}

static opmint_arg made_up_attribute(const opmint_param *param, int64_t number, opmint_dtype other) {
  if (param->default_value.type != OPMINT_ARG_DEFAULT) return param->default_value;
  opmint_arg arg = {param->type, {.scalar = {0}}};
  if (param->type == OPMINT_ARG_DTYPE) arg.as.dtype = other;
  if (param->type == OPMINT_ARG_INT) arg.as.integer = number;
  if (param->type == OPMINT_ARG_FLOAT) arg.as.real = (double)number;
  if (param->type == OPMINT_ARG_SCALAR) arg.as.scalar = opmint_scalar_int(number);
  return arg;
}

static opmint_dtype try_list_call(const opmint_op *op, int32_t index, const opmint_arg *args) {
  opmint_list_job call;
  if (opmint_start_list_job(&call, NULL, op, args)) return OPMINT_DTYPE_NONE;
  opmint_tensor results[OPMINT_MAX_OUTPUTS + 1];
  call.job.results = results;
  if (call.job.flat_output_count > OPMINT_MAX_OUTPUTS || opmint_infer_list_job(&call.job, NULL))
    return OPMINT_DTYPE_NONE;
  return results[index].dtype;
}

// `other` stands for each dtype that the kernel's leaves open. None if the call is refused.
static opmint_dtype try_call(const opmint_op *op, int32_t index, opmint_dtype dtype,
                             opmint_dtype other, probe call) {
  int64_t shape[OPMINT_MAX_RANK];
  for (int d = 0; d < OPMINT_MAX_RANK; d++) shape[d] = call.extent;
  opmint_tensor inputs[OPMINT_MAX_OPERANDS];
  opmint_arg args[OPMINT_MAX_ARGS];
  for (int i = 0; i < op->info.arg_count; i++) {
    const opmint_param *param = &op->params[i];
    const bool is_key = i == op->info.dtype_arg;
    if (i < op->info.input_count) {
      opmint_dtype own = param->shape_only && !is_key ? other : opmint_input_dtype(op, i, dtype);
      inputs[i] = opmint_tensor_view(NULL, own, rank_of_input(call.ranks, i), shape);
      args[i] = (opmint_arg){param->type, {.tensors = {&inputs[i], 1}}};
    } else if (op->has_lists && param->type == OPMINT_ARG_INTS && !param->default_value.type) {
      args[i] = (opmint_arg){OPMINT_ARG_INTS, {.ints = {shape, 1}}};  // it may give a list's length
    } else {
      args[i] = is_key ? (opmint_arg){OPMINT_ARG_DTYPE, {.dtype = dtype}}
                       : made_up_attribute(param, call.number, other);
    }
  }
  if (op->has_lists) return try_list_call(op, index, args);
  opmint_job job;
  opmint_job_storage storage;
  if (opmint_infer_job(&job, &storage, NULL, op, args, NULL) != OPMINT_OK) return OPMINT_DTYPE_NONE;
  return job.results[index].dtype;
}

static opmint_dtype search(const opmint_op *op, int32_t index, opmint_dtype dtype) {
  for (probe call = {.number = 1}; call.number >= 0; call.number--) {
    for (call.ranks = 0; call.ranks < rank_probes(op); call.ranks++) {
      for (call.extent = 1; call.extent <= 2; call.extent++) {
        opmint_dtype result = try_call(op, index, dtype, OPMINT_FLOAT32, call);
        if (!result) continue;
        bool is_fixed = result == try_call(op, index, dtype, OPMINT_FLOAT64, call);
        return is_fixed ? result : OPMINT_DTYPE_NONE;
      }
    }
  }
  return OPMINT_DTYPE_NONE;
}

opmint_dtype opmint_op_output_dtype(const opmint_op *op, int32_t index, opmint_dtype dtype) {
  if (!opmint_op_output(op, index) || !opmint_is_dtype(dtype)) return OPMINT_DTYPE_NONE;
  if (op->info.row_axis) return opmint_output_dtype(op, index, dtype);
  char last_error[OPMINT_ERROR_SIZE];  // which a refused probe overwrites
  memcpy(last_error, opmint_last_error(), strlen(opmint_last_error()) + 1);
  const opmint_dtype result = search(op, index, dtype);
  opmint_set_error("%s", last_error);
  return result;
}
