// The public view functions, which check what the dispatcher checks for an op.
#include <opmint/view.h>

#include "runtime/base/dtype.h"
#include "runtime/base/error.h"
#include "runtime/base/view.h"
#include "runtime/views/geometry.h"

static opmint_status check_tensors(const opmint_tensor *x, const opmint_tensor *view) {
  if (!x || !view) return opmint_refuse("%s is NULL", x ? "view" : "x");
  if (!opmint_is_dtype(x->dtype)) return opmint_refuse("x has no known dtype (%d)", x->dtype);
  OPMINT_TRY(opmint_check_shape(x, "x"));
  opmint_span span;
  return opmint_check_storage(x, "x", &span);
}

static opmint_status check_list(opmint_ints list, const char *name) {
  if (list.data || !list.size) return OPMINT_OK;
  return opmint_refuse("%s has %zu entries, but its data is NULL", name, list.size);
}

static opmint_status finish(const char *function, opmint_status status, const opmint_tensor *made,
                            opmint_tensor *view) {
  if (status == OPMINT_OK) {
    *view = *made;
  } else {
    opmint_prefix_error("%s", function);
  }
  return status;
}

opmint_status opmint_view_transpose(const opmint_tensor *x, opmint_ints perm, opmint_tensor *view) {
  opmint_tensor made;
  opmint_status status = check_tensors(x, view);
  if (status == OPMINT_OK) status = check_list(perm, "perm");
  if (status == OPMINT_OK) status = opmint_transposed(x, perm, &made);
  return finish("view_transpose", status, &made, view);
}

static opmint_status reshape(const opmint_tensor *x, opmint_ints shape, opmint_tensor *made) {
  *made = *x;
  OPMINT_TRY(opmint_reshaped(x, shape, made));
  const int apart = opmint_restride(x, made);
  if (apart < 0) return OPMINT_OK;
  return opmint_refuse(
      "x of shape %s and strides %s cannot take shape %s without a copy, because dimension %d does "
      "not continue those after it in memory; the op reshape copies",
      opmint_show_shape(x).text, opmint_show_ints(x->strides, (size_t)x->rank).text,
      opmint_show_shape(made).text, apart);
}

opmint_status opmint_view_reshape(const opmint_tensor *x, opmint_ints shape, opmint_tensor *view) {
  opmint_tensor made;
  opmint_status status = check_tensors(x, view);
  if (status == OPMINT_OK) status = check_list(shape, "shape");
  if (status == OPMINT_OK) status = reshape(x, shape, &made);
  return finish("view_reshape", status, &made, view);
}

opmint_status opmint_view_slice(const opmint_tensor *x, opmint_ints axes, opmint_ints starts,
                                opmint_ints ends, opmint_ints steps, opmint_tensor *view) {
  opmint_tensor made;
  opmint_status status = check_tensors(x, view);
  if (status == OPMINT_OK) status = check_list(axes, "axes");
  if (status == OPMINT_OK) status = check_list(starts, "starts");
  if (status == OPMINT_OK) status = check_list(ends, "ends");
  if (status == OPMINT_OK) status = check_list(steps, "steps");
  if (status == OPMINT_OK) {
    status = opmint_sliced(x, (opmint_slices){axes, starts, ends, steps}, &made);
  }
  return finish("view_slice", status, &made, view);
}
