#include "call.h"

#include "attributes.h"
#include "context.h"
#include "exchange.h"
#include "number.h"

// A call on fewer elements ends sooner than another thread could make use of the GIL.
enum { LONG_CALL_ELEMENTS = 1 << 14 };

typedef struct call {
  const op_function *function;
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor *outputs[OPMINT_MAX_OUTPUTS];
  PyObject *results[OPMINT_MAX_OUTPUTS];  // borrowed
  uint32_t to_allocate;                   // a bit for each output
  bool is_long;
  int held_count;
  view *held[OPMINT_MAX_OPERANDS];
  ints_room ints;
  number_operand numbers[OPMINT_MAX_OPERANDS];
} call;

static bool blame(const call *self, int index) {
  return blame_argument(self->function->name, self->function->keywords[index]);
}

static bool is_light(const opmint_tensor *tensor) {
  uint64_t count = 1;
  for (int d = 0; d < tensor->rank; d++) count *= (uint64_t)tensor->shape[d];
  return count < LONG_CALL_ELEMENTS && !tensor->device.generation;
}

static view *hold(call *self, view *tensor) {
  if (!tensor) return NULL;
  self->held[self->held_count++] = tensor;
  if (!tensor->is_light && tensor->tensor.dtype) {
    tensor->is_light = is_light(&tensor->tensor);
    self->is_long |= !tensor->is_light;
  }
  return tensor;
}

static bool read_output(call *self, int index, PyObject *out) {
  self->results[index] = out;
  self->outputs[index] = NULL;
  if (out == Py_None) return true;
  view *tensor = hold(self, out == Py_Ellipsis ? new_view() : view_of(out));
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

static bool read_outputs(call *self, PyObject *out) {
  int count = self->function->info->output_count;
  bool is_absent = !out || out == Py_None;
  bool is_tuple = !is_absent && PyTuple_Check(out);
  if (!is_absent && (is_tuple ? PyTuple_GET_SIZE(out) : 1) != count) {
    return raise_error("ArgumentTypeError", "must be a tuple of %d", count);
  }
  for (int i = 0; i < count; i++) {
    PyObject *each = is_absent ? Py_Ellipsis : is_tuple ? PyTuple_GET_ITEM(out, i) : out;
    if (!read_output(self, i, each)) return false;
  }
  return true;
}

// The other operands' dtype; else the output's, if that follows the operands'; else the numbers'.
static opmint_dtype dtype_for_numbers(const call *self, PyObject *const *given, uint32_t numbers) {
  const op_function *function = self->function;
  opmint_dtype widest = OPMINT_DTYPE_NONE;
  for (int i = 0; i < function->info->input_count; i++) {
    bool is_key = i == function->info->dtype_arg;
    if (function->params[i]->mask || (function->params[i]->shape_only && !is_key)) continue;
    if (numbers >> i & 1) {
      widest = widen_for(given[i], widest);
    } else if (self->args[i].type == OPMINT_ARG_TENSOR) {
      return self->args[i].as.tensor->dtype;
    }
  }
  opmint_dtype wanted = self->outputs[0] ? self->outputs[0]->dtype : OPMINT_DTYPE_NONE;
  if (wanted && opmint_op_output_dtype(function->op, 0, OPMINT_FLOAT32) == OPMINT_FLOAT32) {
    return wanted;
  }
  return widest ? widest : OPMINT_FLOAT64;
}

static bool read_numbers(call *self, PyObject *const *given, uint32_t numbers) {
  opmint_dtype dtype = dtype_for_numbers(self, given, numbers);
  for (int i = 0; i < self->function->info->input_count; i++) {
    if (!(numbers >> i & 1)) continue;
    bool is_mask = self->function->params[i]->mask;
    if (!make_operand(given[i], is_mask ? OPMINT_BOOL : dtype, &self->numbers[i])) {
      return blame(self, i);
    }
    self->args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {&self->numbers[i].tensor}};
  }
  return true;
}

static bool read_arg(call *self, int index, PyObject *object) {
  const opmint_param *param = self->function->params[index];
  opmint_arg *arg = &self->args[index];
  if (!object || object == Py_None) {
    arg->type = OPMINT_ARG_DEFAULT;
    return param->default_value.type != OPMINT_ARG_DEFAULT ||
           raise_error("ArgumentTypeError", "is required");
  }
  if (param->type != OPMINT_ARG_TENSOR)
    return read_attribute(object, param->type, &self->ints, arg);
  view *tensor = hold(self, view_of(object));
  arg->type = OPMINT_ARG_TENSOR;
  arg->as.tensor = tensor ? &tensor->tensor : NULL;
  return tensor;
}

static bool read_call(call *self, PyObject *const *given, PyObject *out) {
  const opmint_op_info *info = self->function->info;
  uint32_t numbers = 0;
  for (int i = 0; i < info->arg_count; i++) {
    if (i < info->input_count && given[i] && is_plain_number(given[i])) {
      numbers |= 1U << i;
    } else if (!read_arg(self, i, given[i])) {
      return blame(self, i);
    }
  }
  if (!read_outputs(self, out)) return blame(self, info->arg_count);
  return !numbers || read_numbers(self, given, numbers);
}

// Small inputs can give a large result.
static void weigh_results(call *self) {
  const opmint_op_info *info = self->function->info;
  opmint_tensor results[OPMINT_MAX_OUTPUTS];
  opmint_tensor *each[OPMINT_MAX_OUTPUTS];
  for (int i = 0; i < info->output_count; i++) each[i] = &results[i];
  if (opmint_infer(self->function->op, self->args, (size_t)info->arg_count, each,
                   (size_t)info->output_count) != OPMINT_OK) {
    return;
  }
  for (int i = 0; i < info->output_count; i++) self->is_long |= !is_light(&results[i]);
}

static bool run(call *self) {
  const opmint_op_info *info = self->function->info;
  if (self->to_allocate && !self->is_long) weigh_results(self);
  PyThreadState *thread = self->is_long ? begin_long_call() : NULL;
  opmint_status status =
      opmint_call(context, self->function->op, self->args, (size_t)info->arg_count, self->outputs,
                  (size_t)info->output_count);
  if (thread) return end_long_call(thread, status);
  return status == OPMINT_OK || raise_status(status);
}

static PyObject *collect(const call *self) {
  int count = self->function->info->output_count;
  if (count == 1) return Py_NewRef(self->results[0]);
  PyObject *tuple = PyTuple_New(count);
  for (int i = 0; tuple && i < count; i++) PyTuple_SET_ITEM(tuple, i, Py_NewRef(self->results[i]));
  return tuple;
}

PyObject *call_op(const op_function *function, PyObject *const *given, PyObject *out) {
  call self;
  self.function = function;
  self.to_allocate = 0;
  self.is_long = false;
  self.held_count = 0;
  self.ints.used = 0;
  PyObject *result = read_call(&self, given, out) && run(&self) ? collect(&self) : NULL;
  for (int i = 0; i < self.held_count; i++) Py_DECREF(self.held[i]);
  return result;
}
