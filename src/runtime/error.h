// Building messages, and failing with one.
#ifndef OPMINT_RUNTIME_ERROR_H
#define OPMINT_RUNTIME_ERROR_H

#include <opmint/tensor.h>

#define OPMINT_PRINTF(format_index) __attribute__((format(printf, format_index, format_index + 1)))

// Text in a fixed buffer; what does not fit is dropped.
typedef struct opmint_text {
  char *data;
  size_t size;
  size_t length;
} opmint_text;

// `text` may be NULL, for a caller that wants no words.
OPMINT_API OPMINT_PRINTF(2) void opmint_append(opmint_text *text, const char *format, ...);
void opmint_append_ints(opmint_text *text, const int64_t *values, size_t count);
void opmint_append_dtypes(opmint_text *text, opmint_dtype_set dtypes);

// Clears this thread's error message and returns it, to be appended to.
opmint_text opmint_begin_error(void);

// Sets this thread's error message, and evaluates to `status`.
#define opmint_fail(status, ...) (opmint_set_error(__VA_ARGS__), (opmint_status)(status))
OPMINT_API __attribute__((cold)) OPMINT_PRINTF(1) void opmint_set_error(const char *format, ...);

// Puts "subject: " before this thread's error message.
__attribute__((cold)) OPMINT_PRINTF(1) void opmint_prefix_error(const char *format, ...);

// The refusal of a bad argument. The dispatcher adds the op's name.
#define opmint_refuse(...) opmint_fail(OPMINT_INVALID_ARGUMENT, __VA_ARGS__)

#define OPMINT_TRY(expression)                \
  do {                                        \
    opmint_status status_ = (expression);     \
    if (status_ != OPMINT_OK) return status_; \
  } while (0)

// Returned by value, so that `opmint_show_shape(x).text` can be an argument of a format.
typedef struct opmint_phrase {
  char text[OPMINT_MAX_RANK * 22 + 8];
} opmint_phrase;

OPMINT_API opmint_phrase opmint_show_ints(const int64_t *values, size_t count);
OPMINT_API opmint_phrase opmint_show_shape(const opmint_tensor *tensor);
opmint_phrase opmint_show_device(opmint_device device);
OPMINT_API const char *opmint_show_dtype(opmint_dtype dtype);

#endif
