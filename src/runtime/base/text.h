// Building messages in fixed buffers.
#ifndef OPMINT_RUNTIME_BASE_TEXT_H
#define OPMINT_RUNTIME_BASE_TEXT_H

#include <opmint/tensor.h>
#include <stdarg.h>

#define OPMINT_PRINTF(format_index) __attribute__((format(printf, format_index, format_index + 1)))

// Text in a fixed buffer; what does not fit is dropped.
typedef struct opmint_text {
  char *data;
  size_t size;
  size_t length;
} opmint_text;

// `text` may be NULL, for a caller that wants no words.
OPMINT_API OPMINT_PRINTF(2) void opmint_append(opmint_text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void opmint_append_list(opmint_text *text, const char *format,
                                                              va_list values);
void opmint_append_ints(opmint_text *text, const int64_t *values, size_t count);
void opmint_append_dtypes(opmint_text *text, opmint_dtype_set dtypes);

// Returned by value, so that `opmint_show_shape(x).text` can be an argument of a format.
typedef struct opmint_phrase {
  char text[OPMINT_MAX_RANK * 22 + 8];
} opmint_phrase;

OPMINT_API opmint_phrase opmint_show_ints(const int64_t *values, size_t count);
OPMINT_API opmint_phrase opmint_show_shape(const opmint_tensor *tensor);
opmint_phrase opmint_show_device(opmint_device device);
OPMINT_API const char *opmint_show_dtype(opmint_dtype dtype);

#endif
