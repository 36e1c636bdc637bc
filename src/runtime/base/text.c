#include "runtime/base/text.h"

#include <inttypes.h>
#include <opmint/backend.h>
#include <stdio.h>

#include "runtime/base/dtype.h"

void opmint_append_list(opmint_text *text, const char *format, va_list values) {
  if (!text || text->length >= text->size) return;
  int written = vsnprintf(text->data + text->length, text->size - text->length, format, values);
  if (written > 0) text->length += (size_t)written;
}

void opmint_append(opmint_text *text, const char *format, ...) {
  va_list values;
  va_start(values, format);
  opmint_append_list(text, format, values);
  va_end(values);
}

void opmint_append_ints(opmint_text *text, const int64_t *values, size_t count) {
  opmint_append(text, "[");
  for (size_t i = 0; i < count; i++) opmint_append(text, "%s%" PRId64, i ? ", " : "", values[i]);
  opmint_append(text, "]");
}

void opmint_append_dtypes(opmint_text *text, opmint_dtype_set dtypes) {
  const char *separator = "";
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    if (!(dtypes >> dtype & 1)) continue;
    opmint_append(text, "%s%s", separator, opmint_show_dtype(dtype));
    separator = ", ";
  }
}

const char *opmint_generation_name(const opmint_generation *generation) {
  return generation ? generation->name : "cpu";
}

opmint_phrase opmint_show_ints(const int64_t *values, size_t count) {
  opmint_phrase phrase;
  opmint_append_ints(&(opmint_text){phrase.text, sizeof phrase.text, 0}, values, count);
  return phrase;
}

opmint_phrase opmint_show_shape(const opmint_tensor *tensor) {
  return opmint_show_ints(tensor->shape, (size_t)tensor->rank);
}

opmint_phrase opmint_show_device(opmint_device device) {
  opmint_phrase phrase;
  opmint_text text = {phrase.text, sizeof phrase.text, 0};
  opmint_append(&text, "%s", opmint_generation_name(device.generation));
  if (device.ordinal) opmint_append(&text, ":%d", device.ordinal);
  return phrase;
}

const char *opmint_show_dtype(opmint_dtype dtype) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  return info ? info->name : "no known dtype";
}
