#include "call.h"

#include "attributes.h"
#include "context.h"
#include "exchange.h"
#include "lists.h"
#include "number.h"

// A call on fewer elements ends sooner than another thread could make use of the GIL.
enum { LONG_CALL_ELEMENTS = 1 << 14 };

typedef struct call {
  const op_signature *signature;
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor *outputs[OPMINT_MAX_OUTPUTS];
  PyObject *results[OPMINT_MAX_OUTPUTS];  // borrowed
  uint32_t to_allocate;                   // a bit for each output
  bool is_long;
  int view_count;
  view *views[OPMINT_MAX_OPERANDS];
  call_lists lists;
  ints_buffer ints;
  number_operand numbers[OPMINT_MAX_OPERANDS];
} call;

static bool fail_at_argument(const call *self, int index) {
  return prefix_error_with_argument(self->signature->name, self->signature->keywords[index]);
}

static bool is_small(const opmint_tensor *tensor) {
  uint64_t count = 1;
  for (int d = 0; d < tensor->rank; d++) count *= (uint64_t)tensor->shape[d];
  return count < LONG_CALL_ELEMENTS && !tensor->device.generation;
}

static view *keep_alive(call *self, view *tensor) {
  if (!tensor) return NULL;
  self->views[self->view_count++] = tensor;
  if (!tensor->is_small && tensor->tensor.dtype) {
    tensor->is_small = is_small(&tensor->tensor);
    self->is_long |= !tensor->is_small;
  }
  return tensor;
}

static bool read_output(call *self, int index, PyObject *out) {
  self->results[index] = out;
  self->outputs[index] = NULL;
  if (out == Py_None) return true;
  view *tensor = keep_alive(self, out == Py_Ellipsis ? new_view() : view_of(out));
  if (!tensor) return false;
  if (tensor->read_only) return raise_error("ArgumentError", "is read-only");
  self->outputs[index] = &tensor->tensor;
  if (out == Py_Ellipsis) {
    self->results[index] = (PyObject *)tensor;
    self->to_allocate |= 1U << index;
    tensor->allocated = true;
  }
  return true;
}

// If the length is not known, the arguments are wrong, and the call will say how.
static bool read_list_output(call *self, PyObject *out) {
  const op_signature *signature = self->signature;
  const int index = signature->info->output_count - 1;
  size_t count = (size_t)index;
  if (opmint_count_outputs(signature->op, self->args, (size_t)signature->info->arg_count, &count))
    out = Py_None;
  self->results[index] = read_output_list(&self->lists, out, self->outputs, (size_t)index, count);
  return self->results[index];
}

// A list output's length may depend on any argument, so what stands for it is left in `list`.
static bool read_outputs(call *self, PyObject *out, PyObject **list) {
  int count = self->signature->info->output_count;
  bool is_absent = !out || out == Py_None;
  bool is_tuple =
      !is_absent && PyTuple_Check(out) && !(count == 1 && self->signature->has_list_output);
  if (!is_absent && (is_tuple ? PyTuple_GET_SIZE(out) : 1) != count) {
    return raise_error("ArgumentTypeError", "must be a tuple of %d", count);
  }
  for (int i = 0; i < count; i++) {
    PyObject *each = is_absent ? Py_Ellipsis : is_tuple ? PyTuple_GET_ITEM(out, i) : out;
    if (i == count - 1 && self->signature->has_list_output) {
      *list = each;
      self->outputs[i] = NULL;
    } else if (!read_output(self, i, each)) {
      return false;
    }
  }
  return true;
}

// The other operands' dtype; else the output's, if that follows the operands'; else the numbers'.
static opmint_dtype dtype_for_numbers(const call *self, PyObject *const *given, uint32_t numbers) {
  const op_signature *signature = self->signature;
  opmint_dtype widest = OPMINT_DTYPE_NONE;
  for (int i = 0; i < signature->info->input_count; i++) {
    bool is_key = i == signature->info->dtype_arg;
    if (signature->params[i]->dtype_rule || (signature->params[i]->shape_only && !is_key)) continue;
    if (numbers >> i & 1) {
      widest = widen_for(given[i], widest);
    } else if (self->args[i].type != OPMINT_ARG_DEFAULT && self->args[i].as.tensor) {
      return self->args[i].as.tensor->dtype;
    }
  }
  opmint_dtype wanted = self->outputs[0] ? self->outputs[0]->dtype : OPMINT_DTYPE_NONE;
  if (wanted && opmint_op_output_dtype(signature->op, 0, OPMINT_FLOAT32) == OPMINT_FLOAT32) {
    return wanted;
  }
  return widest ? widest : OPMINT_FLOAT64;
}

static opmint_dtype dtype_by_rule(opmint_dtype_rule rule, opmint_dtype dtype, PyObject *number) {
  switch (rule) {
    case OPMINT_DTYPE_RULE_OWN_OR_BOOL: return PyBool_Check(number) ? OPMINT_BOOL : dtype;
    case OPMINT_DTYPE_RULE_BOOL: return OPMINT_BOOL;
    case OPMINT_DTYPE_RULE_INDEX: return OPMINT_INT64;
    case OPMINT_DTYPE_RULE_COMPUTED: return opmint_describe_dtype(dtype)->computed;
    default: return dtype;
  }
}

static bool read_numbers(call *self, PyObject *const *given, uint32_t numbers) {
  opmint_dtype dtype = dtype_for_numbers(self, given, numbers);
  for (int i = 0; i < self->signature->info->input_count; i++) {
    if (!(numbers >> i & 1)) continue;
    opmint_dtype own = dtype_by_rule(self->signature->params[i]->dtype_rule, dtype, given[i]);
    if (!make_operand(given[i], own, &self->numbers[i])) {
      return fail_at_argument(self, i);
    }
    self->args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {&self->numbers[i].tensor}};
  }
  return true;
}

static bool read_arg(call *self, int index, PyObject *object) {
  const opmint_param *param = self->signature->params[index];
  opmint_arg *arg = &self->args[index];
  if (!object || object == Py_None) {
    arg->type = OPMINT_ARG_DEFAULT;
    return param->default_value.type != OPMINT_ARG_DEFAULT ||
           raise_error("ArgumentTypeError", "is required");
  }
  if (param->type == OPMINT_ARG_TENSORS) {
    arg->type = OPMINT_ARG_TENSORS;
    return read_tensors(&self->lists, object, &arg->as.tensors);
  }
  if (param->type != OPMINT_ARG_TENSOR)
    return read_attribute(object, param->type, &self->ints, arg);
  view *tensor = keep_alive(self, view_of(object));
  arg->type = OPMINT_ARG_TENSOR;
  arg->as.tensor = tensor ? &tensor->tensor : NULL;
  return tensor;
}

static bool read_call(call *self, PyObject *const *given, PyObject *out) {
  const opmint_op_info *info = self->signature->info;
  uint32_t numbers = 0;
  for (int i = 0; i < info->arg_count; i++) {
    if (self->signature->params[i]->type == OPMINT_ARG_TENSOR && given[i] &&
        is_plain_number(given[i])) {
      numbers |= 1U << i;
    } else if (!read_arg(self, i, given[i])) {
      return fail_at_argument(self, i);
    }
  }
  PyObject *list = NULL;
  if (!read_outputs(self, out, &list)) return fail_at_argument(self, info->arg_count);
  if (numbers && !read_numbers(self, given, numbers)) return false;
  return !list || read_list_output(self, list) || fail_at_argument(self, info->arg_count);
}

// Small inputs can give a large result.
static void check_result_sizes(call *self) {
  const opmint_op_info *info = self->signature->info;
  opmint_tensor results[OPMINT_MAX_OUTPUTS];
  opmint_tensor *each[OPMINT_MAX_OUTPUTS];
  for (int i = 0; i < info->output_count; i++) each[i] = &results[i];
  if (opmint_infer(self->signature->op, self->args, (size_t)info->arg_count, each,
                   (size_t)info->output_count) != OPMINT_OK) {
    return;
  }
  for (int i = 0; i < info->output_count; i++) self->is_long |= !is_small(&results[i]);
}

static bool run(call *self) {
  const opmint_op_info *info = self->signature->info;
  const call_lists *lists = &self->lists;
  self->is_long |= lists->elements >= LONG_CALL_ELEMENTS;
  if (self->to_allocate && !self->is_long) check_result_sizes(self);
  PyThreadState *thread = self->is_long ? begin_long_call() : NULL;
  opmint_status status =
      opmint_call(context, self->signature->op, self->args, (size_t)info->arg_count,
                  lists->outputs ? lists->outputs : self->outputs,
                  lists->outputs ? lists->output_count : (size_t)info->output_count);
  if (thread) return end_long_call(thread, status);
  flush_log();
  return status == OPMINT_OK || raise_status(status);
}

static bool infer(call *self) {
  const opmint_op_info *info = self->signature->info;
  const call_lists *lists = &self->lists;
  opmint_status status =
      opmint_infer(self->signature->op, self->args, (size_t)info->arg_count,
                   lists->outputs ? lists->outputs : self->outputs,
                   lists->outputs ? lists->output_count : (size_t)info->output_count);
  return status == OPMINT_OK || raise_status(status);
}

static PyObject *pack_results(const call *self) {
  int count = self->signature->info->output_count;
  if (count == 1) return Py_NewRef(self->results[0]);
  PyObject *tuple = PyTuple_New(count);
  for (int i = 0; tuple && i < count; i++) PyTuple_SET_ITEM(tuple, i, Py_NewRef(self->results[i]));
  return tuple;
}

static inline PyObject *read_and(bool (*act)(call *), const op_signature *signature,
                                 PyObject *const *given, PyObject *out) {
  call self;
  self.signature = signature;
  self.to_allocate = 0;
  self.is_long = false;
  self.view_count = 0;
  self.lists = (call_lists){0};
  self.ints.used = 0;
  self.ints.blocks = NULL;
  PyObject *result = read_call(&self, given, out) && act(&self) ? pack_results(&self) : NULL;
  for (int i = 0; i < self.view_count; i++) Py_DECREF(self.views[i]);
  Py_XDECREF(self.lists.held);
  if (self.ints.blocks) free_ints_blocks(&self.ints);
  return result;
}

PyObject *call_op(const op_signature *signature, PyObject *const *given, PyObject *out) {
  return read_and(run, signature, given, out);
}

PyObject *infer_op(const op_signature *signature, PyObject *const *given) {
  return read_and(infer, signature, given, NULL);
}
