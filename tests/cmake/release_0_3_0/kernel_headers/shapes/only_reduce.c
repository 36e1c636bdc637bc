#include "runtime/cpu/reduce.h"

#include "checks.h"

// A reducer of our own: the greatest of positive floats.
static void start(void *totals, int64_t count) {
  for (int64_t i = 0; i < count; i++) ((float *)totals)[i] = 0;
}

static void fold(const opmint_block *block, float *totals, bool by_row) {
  for (int64_t row = 0; row < block->rows; row++) {
    const float *values = (const float *)(block->data + row * block->pitch);
    for (int64_t column = 0; column < block->width; column++) {
      float *total = &totals[by_row ? row : column];
      if (values[column] > *total) *total = values[column];
    }
  }
}

static void add_rows(const opmint_block *block, void *totals) { fold(block, totals, true); }
static void add_columns(const opmint_block *block, void *totals) { fold(block, totals, false); }

static const opmint_reducer greatest = {.total_dtype = OPMINT_FLOAT32,
                                        .empty_is_true = false,
                                        .takes_any_row = true,
                                        .start = start,
                                        .add_rows = add_rows,
                                        .add_columns = add_columns,
                                        .add_totals = add_columns,
                                        .settled = NULL};

const char *check_reduce(const opmint_context *context) {
  float xs[] = {1, 5, 3, 4, 2, 6};
  float totals[2] = {0};
  opmint_tensor x = opmint_tensor_view(xs, OPMINT_FLOAT32, 2, (int64_t[]){2, 3});
  opmint_tensor out = opmint_tensor_view(totals, OPMINT_FLOAT32, 2, (int64_t[]){2, 1});
  opmint_cpu_reduce_to(context, &x, x.dtype, opmint_sum_for(context, x.dtype), &out);
  EXPECT(totals[0] == 9 && totals[1] == 12);
  const opmint_pass pass = {.context = context,
                            .domain = &x,
                            .input_count = 1,
                            .operand_count = 2,
                            .tensors = (const opmint_tensor *[]){&x, &out},
                            .dtypes = (opmint_dtype[]){OPMINT_FLOAT32, OPMINT_FLOAT32}};
  opmint_cpu_reduce(&pass, &greatest);
  EXPECT(totals[0] == 5 && totals[1] == 6);
  EXPECT(OPMINT_MAX_ROW_WIDTH > 0 && OPMINT_MAX_COLUMN_ROWS > 0);

  double wide[2] = {0};
  opmint_converter widen = opmint_converter_for(context, OPMINT_FLOAT32, OPMINT_FLOAT64);
  widen(2, totals, wide);
  EXPECT(wide[1] == 6);
  return NULL;
}
