// The helpers for messages, geometry and dtypes. runtime/cpu/kernel.h, xpu/kernel.h and
// shape_rules.h each bring them all.
#include <string.h>

#include "checks.h"

OPMINT_PRINTF(1) void takes_a_format(const char *format, ...);

static opmint_status pass_on(opmint_status status) {
  OPMINT_TRY(status);
  return OPMINT_NO_KERNEL;
}

static const char *check_messages(const opmint_tensor *matrix) {
  char buffer[64] = "";
  opmint_text text = {.data = buffer, .size = sizeof buffer, .length = 0};
  opmint_append(&text, "%d", 12);
  EXPECT(text.length == 2 && !strcmp(buffer, "12"));
  opmint_phrase shape = opmint_show_shape(matrix);
  EXPECT(!strcmp(shape.text, "[2, 3]"));
  EXPECT(!strcmp(opmint_show_ints(matrix->shape, 1).text, "[2]"));
  EXPECT(!strcmp(opmint_show_dtype(matrix->dtype), "float32"));
  EXPECT(pass_on(opmint_fail(OPMINT_IO_ERROR, "%s", "first")) == OPMINT_IO_ERROR);
  EXPECT(pass_on(opmint_refuse("second")) == OPMINT_INVALID_ARGUMENT);
  EXPECT(pass_on(OPMINT_OK) == OPMINT_NO_KERNEL);
  opmint_set_error("third");
  EXPECT(!strcmp(opmint_last_error(), "third"));
#ifndef OPMINT_PLUGIN
  text = opmint_begin_error();
  opmint_append_ints(&text, matrix->shape, 2);
  opmint_append_dtypes(&text, OPMINT_BIT(OPMINT_FLOAT32));
  opmint_prefix_error("%s", opmint_show_device(matrix->device).text);
  EXPECT(strstr(opmint_last_error(), "cpu: [2, 3]") && strstr(opmint_last_error(), "float32"));
#endif
  return NULL;
}

static const char *check_geometry(const opmint_tensor *matrix) {
  EXPECT(opmint_min64(1, 2) == 1 && opmint_max64(1, 2) == 2 && opmint_abs64(-3) == 3);
  EXPECT(opmint_divide_up(7, 2) == 4 && OPMINT_MAX_COUNT > INT32_MAX);
  EXPECT(opmint_count(matrix) == 6 && opmint_address(matrix) == matrix->data);
  opmint_tensor other = opmint_tensor_view(matrix->data, matrix->dtype, 0, NULL);
  EXPECT(opmint_same_device(other.device, matrix->device) && !opmint_same_shape(&other, matrix));
  opmint_copy_shape(&other, matrix);
  EXPECT(opmint_same_shape(&other, matrix) && opmint_same_elements(matrix, matrix));
  opmint_span span = opmint_span_of(matrix);
  EXPECT(span.begin == 0 && span.end == 24);
#ifndef OPMINT_PLUGIN
  EXPECT(!opmint_is_row_major(&other));
  opmint_set_row_major(&other);
  EXPECT(opmint_is_row_major(&other) && opmint_spans_meet(&other, span, matrix, span));
  EXPECT(opmint_check_shape(&other, "other") == OPMINT_OK);
  EXPECT(opmint_check_storage(&other, "other", &span) == OPMINT_OK);
  EXPECT(opmint_check_writable(&other, "other") == OPMINT_OK);
#endif
  return NULL;
}

static const char *check_dtypes(void) {
  EXPECT(opmint_is_dtype(OPMINT_BOOL) && !opmint_is_dtype(OPMINT_DTYPE_NONE));
  EXPECT(opmint_has_dtype(OPMINT_BIT(OPMINT_INT8), OPMINT_INT8));
  EXPECT(opmint_size_of(OPMINT_FLOAT16) == 2 && opmint_dtypes[OPMINT_INT32].size == 4);
  opmint_scalar three = opmint_scalar_of(&(opmint_arg){OPMINT_ARG_INT, {.integer = 3}});
  EXPECT(opmint_is_scalar(three) && three.as.int64 == 3);
  EXPECT(OPMINT_MAX_ARGS >= 32 && OPMINT_MAX_OUTPUTS >= 16 && OPMINT_MAX_OPERANDS >= 32);
  return NULL;
}

static const char *check_helpers(void) {
  float values[6] = {0};
  opmint_tensor matrix = opmint_tensor_view(values, OPMINT_FLOAT32, 2, (int64_t[]){2, 3});
  const char *failure = check_messages(&matrix);
  if (!failure) failure = check_geometry(&matrix);
  return failure ? failure : check_dtypes();
}
