#include "attributes.h"

static PyObject *dtype_numbers;  // a dict that works out and remembers the keys that it lacks

static bool raise_type_error(PyObject *object, const char *wanted) {
  return raise_error("ArgumentTypeError", "must be %s, not %s", wanted, Py_TYPE(object)->tp_name);
}

static inline bool read_integer(PyObject *object, int64_t *value) {
  if (!PyLong_CheckExact(object) && (!PyIndex_Check(object) || PyBool_Check(object))) {
    return raise_type_error(object, "an integer");
  }
  int overflow = 0;
  *value = PyLong_AsLongLongAndOverflow(object, &overflow);
  if (overflow) return raise_error("ArgumentError", "does not fit int64");
  return *value != -1 || !PyErr_Occurred();
}

typedef struct ints_block {
  struct ints_block *next;
  int64_t values[OPMINT_MAX_LIST];
} ints_block;

void free_ints_blocks(ints_buffer *buffer) {
  while (buffer->blocks) {
    ints_block *block = buffer->blocks;
    buffer->blocks = block->next;
    PyMem_Free(block);
  }
}

// The list that is being read.
typedef struct ints_list {
  ints_buffer *buffer;
  int64_t *values;
  size_t size;
  size_t room;
} ints_list;

static bool move_to_block(ints_list *list) {
  if (list->size == OPMINT_MAX_LIST)
    return raise_error("ArgumentError", "has more than %d entries", OPMINT_MAX_LIST);
  ints_block *block = PyMem_Malloc(sizeof *block);
  if (!block) return PyErr_NoMemory();
  block->next = list->buffer->blocks;
  list->buffer->blocks = block;
  list->values = memcpy(block->values, list->values, list->size * sizeof *list->values);
  list->room = OPMINT_MAX_LIST;
  return true;
}

static inline bool append_integer(PyObject *object, ints_list *list) {
  if (list->size == list->room && !move_to_block(list)) return false;
  return read_integer(object, &list->values[list->size++]);
}

// A list may change while an item's __index__ runs, so its size is read anew and the item is held.
static bool append_items(PyObject *list_or_tuple, ints_list *list) {
  bool read = true;
  for (Py_ssize_t i = 0; read && i < PySequence_Fast_GET_SIZE(list_or_tuple); i++) {
    PyObject *item = Py_NewRef(PySequence_Fast_GET_ITEM(list_or_tuple, i));
    read = append_integer(item, list);
    Py_DECREF(item);
  }
  return read;
}

// A 0-d tensor is one integer, though Paddle's would iterate as none.
static bool is_sequence(PyObject *object) {
  if (!PySequence_Check(object) || PyUnicode_Check(object) || PyBytes_Check(object)) return false;
  PyObject *rank = PyObject_GetAttrString(object, "ndim");
  bool is_scalar = rank && PyObject_Not(rank);
  Py_XDECREF(rank);
  PyErr_Clear();
  return !is_scalar;
}

static bool append_iterated(PyObject *object, ints_list *list) {
  PyObject *iterator = is_sequence(object) ? PyObject_GetIter(object) : NULL;
  if (!iterator) {
    PyErr_Clear();
    return PyIndex_Check(object) ? append_integer(object, list)
                                 : raise_type_error(object, "an integer or a sequence of them");
  }
  bool read = true;
  for (PyObject *item = NULL; read && (item = PyIter_Next(iterator)); Py_DECREF(item)) {
    read = append_integer(item, list);
  }
  Py_DECREF(iterator);
  return read && !PyErr_Occurred();
}

bool read_ints(PyObject *object, ints_buffer *buffer, opmint_ints *ints) {
  const size_t room = Py_ARRAY_LENGTH(buffer->values) - buffer->used;
  ints_list list = {buffer, buffer->values + buffer->used, 0, room};
  bool is_plain = PyList_Check(object) || PyTuple_Check(object);
  bool read = is_plain ? append_items(object, &list) : append_iterated(object, &list);
  if (list.room == room) buffer->used += list.size;
  *ints = (opmint_ints){list.values, list.size};
  return read;
}

static bool read_long(PyObject *object, opmint_scalar *scalar) {
  int overflow = 0;
  *scalar = opmint_scalar_int(PyLong_AsLongLongAndOverflow(object, &overflow));
  if (!overflow) return true;
  *scalar = opmint_scalar_uint(PyLong_AsUnsignedLongLong(object));
  if (!PyErr_Occurred()) return true;
  PyErr_Clear();
  *scalar = opmint_scalar_float(PyLong_AsDouble(object));
  return !PyErr_Occurred() || raise_error("ArgumentError", "is too large for any dtype");
}

static bool read_number(PyObject *object, opmint_scalar *scalar) {
  if (PyLong_Check(object)) return read_long(object, scalar);
  if (PyFloat_Check(object)) {
    *scalar = opmint_scalar_float(PyFloat_AS_DOUBLE(object));
    return true;
  }
  if (!PyComplex_Check(object)) return raise_type_error(object, "a number");
  *scalar = opmint_scalar_complex(PyComplex_RealAsDouble(object), PyComplex_ImagAsDouble(object));
  return true;
}

// NumPy's scalars, and tensors of one element, give their Python value by item().
static PyObject *plain_value(PyObject *object) {
  bool is_plain =
      PyLong_Check(object) || PyFloat_Check(object) || !PyObject_HasAttrString(object, "item");
  return is_plain ? Py_NewRef(object) : PyObject_CallMethod(object, "item", NULL);
}

bool read_scalar(PyObject *object, opmint_scalar *scalar) {
  PyObject *value = plain_value(object);
  bool read = value && read_number(value, scalar);
  Py_XDECREF(value);
  return read;
}

static bool read_bool(PyObject *object, bool *boolean) {
  PyObject *value = plain_value(object);
  bool read = value && (PyBool_Check(value) || raise_type_error(object, "a bool"));
  *boolean = value == Py_True;
  Py_XDECREF(value);
  return read;
}

opmint_dtype dtype_of(PyObject *dtype_like) {
  PyObject *number = PyObject_GetItem(dtype_numbers, dtype_like);
  opmint_dtype dtype = number ? (opmint_dtype)PyLong_AsLong(number) : OPMINT_DTYPE_NONE;
  Py_XDECREF(number);
  return dtype;
}

bool read_attribute(PyObject *object, opmint_arg_type type, ints_buffer *buffer, opmint_arg *arg) {
  arg->type = type;
  switch (type) {
    case OPMINT_ARG_BOOL: return read_bool(object, &arg->as.boolean);
    case OPMINT_ARG_INT: return read_integer(object, &arg->as.integer);
    case OPMINT_ARG_INTS: return read_ints(object, buffer, &arg->as.ints);
    case OPMINT_ARG_SCALAR: return read_scalar(object, &arg->as.scalar);
    case OPMINT_ARG_DTYPE: arg->as.dtype = dtype_of(object); return arg->as.dtype;
    default:
      arg->as.real = PyFloat_AsDouble(object);
      return arg->as.real != -1 || !PyErr_Occurred();
  }
}

static PyObject *set_dtype_numbers(PyObject *Py_UNUSED(module), PyObject *numbers) {
  dtype_numbers = Py_NewRef(numbers);
  Py_RETURN_NONE;
}

PyMethodDef attribute_methods[] = {{"set_dtype_numbers", set_dtype_numbers, METH_O, NULL}, {0}};
