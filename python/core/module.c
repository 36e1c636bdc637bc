// opmint._core. It uses Python's C API directly, to keep a call's fixed cost below NumPy's.
#include "attributes.h"
#include "context.h"
#include "exchange.h"
#include "function.h"
#include "host.h"
#include "queries.h"
#include "view.h"

// The package calls this first. It hands over all that this module needs of it, so that the module
// imports nothing.
static PyObject *initialize(PyObject *Py_UNUSED(module), PyObject *args) {
  PyObject *errors = NULL;
  PyObject *log = NULL;
  if (!PyArg_ParseTuple(args, "OO", &errors, &log)) return NULL;
  set_errors_module(errors);
  return create_context(log) ? Py_NewRef(Py_None) : NULL;
}

static PyMethodDef module_methods[] = {{"initialize", initialize, METH_VARARGS, NULL}, {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "opmint._core", .m_size = -1,
                                 .m_methods = module_methods};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
  PyMethodDef *const groups[] = {context_methods,  attribute_methods, view_methods,
                                 exchange_methods, function_methods,  query_methods,
                                 host_methods};
  PyObject *module = PyModule_Create(&definition);
  for (size_t i = 0; module && i < Py_ARRAY_LENGTH(groups); i++) {
    if (PyModule_AddFunctions(module, groups[i]) != 0) Py_CLEAR(module);
  }
  if (module && (PyModule_AddType(module, &view_type) != 0 ||
                 PyModule_AddStringConstant(module, "version", opmint_version()) != 0)) {
    Py_CLEAR(module);
  }
  return module;
}
