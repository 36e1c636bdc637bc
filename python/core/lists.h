// Python's lists of tensors, as inputs and as outputs. Each function sets an exception if it fails.
#ifndef OPMINT_PYTHON_LISTS_H
#define OPMINT_PYTHON_LISTS_H

#include "view.h"

// What a call's lists need until it ends. It starts as zeros.
typedef struct call_lists {
  PyObject *held;           // a list of the views and arrays that the call points into
  opmint_tensor **outputs;  // every output, if the last is a list
  size_t output_count;
  uint64_t elements;  // of the tensors that were given; very many if one is on a device
} call_lists;

bool read_tensors(call_lists *lists, PyObject *object, opmint_tensors *tensors);

// `out` is Ellipsis, for new tensors, or None, or a sequence of what one output can be. Sets
// `outputs` to the `singles` and then the list's. Gives the list's results, which `lists` holds.
PyObject *read_output_list(call_lists *lists, PyObject *out, opmint_tensor *const *singles,
                           size_t single_count, size_t output_count);

#endif
