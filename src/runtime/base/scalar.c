// Single values to and from any dtype. Their conversions are apart from the kernels', so that they
// work in a selective build too.
#include "runtime/base/scalar.h"

#include <string.h>

#include "runtime/base/dtype.h"
#include "runtime/base/error.h"
#include "runtime/base/float_mode.h"

extern const opmint_converter_row opmint_scalar_converters[];

static void convert(const void *from, opmint_dtype from_dtype, void *to, opmint_dtype to_dtype) {
  opmint_converter converter = opmint_scalar_converters[from_dtype][to_dtype];
  opmint_scalar aligned;
  memcpy(&aligned.as, from, (size_t)opmint_size_of(from_dtype));
  opmint_scalar converted = aligned;
  if (converter) {
    const opmint_float_mode mode = opmint_use_default_float_mode();
    converter(1, &aligned.as, &converted.as);
    opmint_restore_float_mode(mode);
  }
  memcpy(to, &converted.as, (size_t)opmint_size_of(to_dtype));
}

opmint_status opmint_scalar_convert(opmint_scalar scalar, opmint_dtype dtype, void *element) {
  if (!opmint_is_scalar(scalar) || !opmint_is_dtype(dtype) || !element) {
    return opmint_refuse("opmint_scalar_convert needs a tagged scalar, a dtype and an address");
  }
  convert(&scalar.as, scalar.dtype, element, dtype);
  return OPMINT_OK;
}

opmint_status opmint_scalar_read(const void *element, opmint_dtype dtype, opmint_scalar *scalar) {
  static const opmint_dtype widest[] = {[OPMINT_KIND_BOOL] = OPMINT_INT64,
                                        [OPMINT_KIND_SIGNED] = OPMINT_INT64,
                                        [OPMINT_KIND_UNSIGNED] = OPMINT_UINT64,
                                        [OPMINT_KIND_FLOAT] = OPMINT_FLOAT64,
                                        [OPMINT_KIND_COMPLEX] = OPMINT_COMPLEX128};
  if (!element || !opmint_is_dtype(dtype) || !scalar) {
    return opmint_refuse("opmint_scalar_read needs an address, a dtype and a scalar");
  }
  opmint_scalar value = opmint_scalar_complex(0, 0);
  value.dtype = widest[opmint_dtypes[dtype].kind];
  convert(element, dtype, &value.as, value.dtype);
  *scalar = value;
  return OPMINT_OK;
}
