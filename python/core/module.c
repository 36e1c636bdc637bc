// opmint._core. It uses Python's C API directly, to keep a call's fixed cost below NumPy's.
#include "context.h"
#include "exchange.h"
#include "function.h"
#include "queries.h"

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "opmint._core", .m_size = -1};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
  PyMethodDef *const groups[] = {context_methods, view_methods, exchange_methods, function_methods,
                                 query_methods};
  PyObject *module = create_context() ? PyModule_Create(&definition) : NULL;
  for (size_t i = 0; module && i < Py_ARRAY_LENGTH(groups); i++) {
    if (PyModule_AddFunctions(module, groups[i]) != 0) Py_CLEAR(module);
  }
  if (module && (PyModule_AddType(module, &view_type) != 0 ||
                 PyModule_AddStringConstant(module, "version", opmint_version()) != 0)) {
    Py_CLEAR(module);
  }
  return module;
}
