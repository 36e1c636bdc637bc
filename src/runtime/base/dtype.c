#include "runtime/base/dtype.h"

#include <strings.h>

const opmint_dtype_info *opmint_describe_dtype(opmint_dtype dtype) {
  return opmint_is_dtype(dtype) ? &opmint_dtypes[dtype] : NULL;
}

opmint_dtype opmint_find_dtype(const char *name) {
  for (opmint_dtype dtype = 1; name && dtype < OPMINT_DTYPE_COUNT; dtype++) {
    if (strcasecmp(name, opmint_dtypes[dtype].name) == 0) return dtype;
  }
  return OPMINT_DTYPE_NONE;
}
