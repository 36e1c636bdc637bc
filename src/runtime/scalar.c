#include <string.h>

#include "runtime/cpu/tables.h"
#include "runtime/error.h"

opmint_status opmint_scalar_convert(opmint_scalar scalar, opmint_dtype dtype, void *element) {
  if (!opmint_is_scalar(scalar) || !opmint_is_dtype(dtype) || !element) {
    return opmint_refuse("opmint_scalar_convert needs a tagged scalar, a dtype and an address");
  }
  opmint_converter convert = opmint_converters_baseline[scalar.dtype][dtype];
  opmint_scalar converted = scalar;
  if (convert) convert(1, &scalar.as, &converted.as);
  memcpy(element, &converted.as, (size_t)opmint_size_of(dtype));
  return OPMINT_OK;
}
