#include "runtime/views/geometry.h"

#include <inttypes.h>

#include "runtime/base/dtype.h"
#include "runtime/base/error.h"
#include "runtime/base/view.h"

// `dims` gets the dimensions that `axes` names, which are all different.
static opmint_status find_dimensions(const opmint_tensor *x, opmint_ints axes, const char *name,
                                     int *dims) {
  uint32_t seen = 0;
  for (size_t i = 0; i < axes.size; i++) {
    const int64_t axis = axes.data[i];
    if (axis < -x->rank || axis >= x->rank) {
      return opmint_refuse("%s has %" PRId64 ", which is out of range for x of shape %s", name,
                           axis, opmint_show_shape(x).text);
    }
    const int d = (int)(axis < 0 ? axis + x->rank : axis);
    if (seen >> d & 1) {
      return opmint_refuse("%s %s names dimension %d twice", name,
                           opmint_show_ints(axes.data, axes.size).text, d);
    }
    seen |= 1U << d;
    dims[i] = d;
  }
  return OPMINT_OK;
}

opmint_status opmint_transposed(const opmint_tensor *x, opmint_ints perm, opmint_tensor *view) {
  if (perm.size != (size_t)x->rank) {
    return opmint_refuse("perm has %zu entries, but x of shape %s has %d dimensions", perm.size,
                         opmint_show_shape(x).text, x->rank);
  }
  int dims[OPMINT_MAX_RANK];
  OPMINT_TRY(find_dimensions(x, perm, "perm", dims));
  *view = *x;
  for (size_t d = 0; d < perm.size; d++) {
    view->shape[d] = x->shape[dims[d]];
    view->strides[d] = x->strides[dims[d]];
  }
  return OPMINT_OK;
}

// A bound counts from the end if it is negative, and stops one step outside the dimension.
static int64_t clamp_bound(int64_t bound, int64_t size, bool backwards) {
  if (bound < 0) bound += size;
  return opmint_max64(-backwards, opmint_min64(bound, size - backwards));
}

static opmint_status check_length(opmint_ints list, const char *name, size_t length) {
  if (list.size == length) return OPMINT_OK;
  return opmint_refuse("%s has %zu entries, but axes has %zu", name, list.size, length);
}

opmint_status opmint_sliced(const opmint_tensor *x, opmint_slices slices, opmint_tensor *view) {
  OPMINT_TRY(check_length(slices.starts, "starts", slices.axes.size));
  OPMINT_TRY(check_length(slices.ends, "ends", slices.axes.size));
  if (slices.steps.size) OPMINT_TRY(check_length(slices.steps, "steps", slices.axes.size));
  int dims[OPMINT_MAX_RANK];
  OPMINT_TRY(find_dimensions(x, slices.axes, "axes", dims));
  *view = *x;
  uint64_t skipped = 0;  // unsigned, so that unchecked strides wrap
  for (size_t i = 0; i < slices.axes.size; i++) {
    const int d = dims[i];
    const int64_t step = slices.steps.size ? slices.steps.data[i] : 1;
    if (step == 0) return opmint_refuse("steps has a 0, for axis %" PRId64, slices.axes.data[i]);
    const int64_t start = clamp_bound(slices.starts.data[i], x->shape[d], step < 0);
    const int64_t end = clamp_bound(slices.ends.data[i], x->shape[d], step < 0);
    const bool has_elements = step < 0 ? end < start : start < end;
    view->shape[d] = has_elements ? (end - start + (step < 0 ? 1 : -1)) / step + 1 : 0;
    if (view->shape[d] > 1) view->strides[d] = (int64_t)((uint64_t)x->strides[d] * (uint64_t)step);
    skipped += (uint64_t)start * (uint64_t)x->strides[d];
  }
  if (opmint_count(view) && opmint_is_dtype(x->dtype)) {
    const uint64_t bytes = skipped * (uint64_t)opmint_size_of(x->dtype);
    view->byte_offset = (int64_t)((uint64_t)x->byte_offset + bytes);
  }
  return OPMINT_OK;
}

opmint_status opmint_reshaped(const opmint_tensor *x, opmint_ints shape, opmint_tensor *view) {
  if (shape.size > OPMINT_MAX_RANK) {
    return opmint_refuse("shape has %zu dimensions, more than %d", shape.size, OPMINT_MAX_RANK);
  }
  const char *fault = NULL;
  int inferred = -1;
  view->rank = (int32_t)shape.size;
  for (int d = 0; d < view->rank; d++) {
    view->shape[d] = shape.data[d] == -1 ? 1 : shape.data[d];
    if (shape.data[d] < -1) fault = "a size is below -1";
    if (shape.data[d] != -1) continue;
    if (inferred >= 0) fault = "only one size can be -1";
    inferred = d;
  }
  const int64_t count = opmint_count(x);
  const int64_t given = opmint_tensor_count(view);
  if (!fault && given < 0) fault = "its sizes multiply to more than 2^52";
  if (!fault && inferred < 0 && given != count) fault = "the numbers of elements differ";
  if (!fault && inferred >= 0) {
    if (given == 0) {
      fault = "beside a size of 0, -1 could be any size";
    } else if (count % given) {
      fault = "the other sizes do not divide the number of elements";
    } else {
      view->shape[inferred] = count / given;
    }
  }
  if (!fault) return OPMINT_OK;
  return opmint_refuse("x of shape %s cannot take shape %s: %s", opmint_show_shape(x).text,
                       opmint_show_ints(shape.data, shape.size).text, fault);
}

// From the inside out, each dimension of the view takes its part of a run of evenly spaced
// elements. The run takes in more dimensions of `x` until that part divides it.
int opmint_restride(const opmint_tensor *x, opmint_tensor *view) {
  opmint_set_row_major(view);
  if (opmint_is_row_major(x)) return -1;
  int64_t run = 1;
  int64_t stride = 1;
  for (int d = view->rank - 1, next = x->rank - 1; d >= 0; d--) {
    for (; run % view->shape[d]; next--) {
      if (x->shape[next] == 1) continue;
      if (run == 1) stride = x->strides[next];
      if (x->strides[next] != stride * run) return next;
      run *= x->shape[next];
    }
    view->strides[d] = stride;
    stride *= view->shape[d];
    run /= view->shape[d];
  }
  return -1;
}

bool opmint_view_like(const opmint_tensor *x, const opmint_tensor *like, opmint_tensor *view) {
  *view = *x;
  opmint_copy_shape(view, like);
  return opmint_restride(x, view) < 0;
}
