// Generated from the YAML files by codegen/. Do not edit.
// The op lists, for the core and for the XPU backend. Each list ends with a row that is not counted.

#define LISTED(dtype) ((opmint_dtype_set)1 << OPMINT_##dtype)

static const opmint_listed_op listed_kl1[] = {
    {"add", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32)},
    {"add_grad", LISTED(FLOAT32)},
    {"assign", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32) | LISTED(FLOAT64)},
    {"cast", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32)},
    {"divide", LISTED(FLOAT32)},
    {"divide_grad", LISTED(FLOAT32)},
    {"equal", LISTED(INT64)},
    {"expand", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"expand_as", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) |
                  LISTED(FLOAT32)},
    {"full", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32) | LISTED(FLOAT64)},
    {"greater_than", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32)},
    {"less_than", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32)},
    {"maximum", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"maximum_grad", LISTED(FLOAT32)},
    {"minimum", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"minimum_grad", LISTED(FLOAT32)},
    {"multiply", LISTED(FLOAT32)},
    {"multiply_grad", LISTED(FLOAT32)},
    {"scale", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32)},
    {"sigmoid", LISTED(FLOAT32)},
    {"sigmoid_grad", LISTED(FLOAT32)},
    {"subtract", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"subtract_grad", LISTED(FLOAT32)},
    {"sum", LISTED(FLOAT32)},
    {"sum_grad", LISTED(FLOAT32)},
    {"tanh", LISTED(FLOAT32)},
    {"tanh_grad", LISTED(FLOAT32)},
    {"where", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT32)},
    {NULL, 0},
};

static const opmint_listed_op listed_kl2[] = {
    {"add", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"add_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"assign", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32) |
               LISTED(FLOAT64)},
    {"cast", LISTED(BOOL) | LISTED(INT8) | LISTED(UINT8) | LISTED(INT16) | LISTED(INT32) |
             LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32) |
             LISTED(FLOAT64)},
    {"divide", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"divide_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"equal", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"exp", LISTED(FLOAT32)},
    {"exp_grad", LISTED(FLOAT32)},
    {"expand", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
               LISTED(FLOAT32)},
    {"expand_as", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) |
                  LISTED(FLOAT32)},
    {"expand_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"full", LISTED(BOOL) | LISTED(INT8) | LISTED(UINT8) | LISTED(INT16) | LISTED(INT32) |
             LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"greater_equal", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"greater_than", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"less_equal", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"less_than", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"maximum", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"maximum_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"minimum", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"minimum_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"multiply", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"multiply_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"not_equal", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"reduce_all", LISTED(BOOL)},
    {"reduce_any", LISTED(BOOL)},
    {"scale", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
              LISTED(FLOAT32)},
    {"sigmoid", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"sigmoid_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"silu", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"silu_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"subtract", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"subtract_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"sum", LISTED(INT8) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
            LISTED(FLOAT32)},
    {"sum_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"tanh", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"tanh_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"where", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
              LISTED(FLOAT32)},
    {"where_grad", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(FLOAT32)},
    {NULL, 0},
};

static const opmint_listed_op listed_kl3[] = {
    {"add", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32) |
            LISTED(FLOAT64)},
    {"add_grad", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                 LISTED(FLOAT32)},
    {"assign", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
               LISTED(FLOAT32) | LISTED(FLOAT64)},
    {"cast", LISTED(BOOL) | LISTED(INT8) | LISTED(UINT8) | LISTED(INT16) | LISTED(INT32) |
             LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32) |
             LISTED(FLOAT64)},
    {"divide", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
               LISTED(FLOAT32)},
    {"divide_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"equal", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
              LISTED(FLOAT32)},
    {"exp", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"exp_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"expand", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
               LISTED(FLOAT32) | LISTED(FLOAT64)},
    {"expand_as", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) |
                  LISTED(BFLOAT16) | LISTED(FLOAT32) | LISTED(FLOAT64)},
    {"expand_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"full", LISTED(BOOL) | LISTED(INT8) | LISTED(UINT8) | LISTED(INT16) | LISTED(INT32) |
             LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32) |
             LISTED(FLOAT64)},
    {"greater_equal", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                      LISTED(FLOAT32)},
    {"greater_than", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                     LISTED(FLOAT32)},
    {"less_equal", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                   LISTED(FLOAT32)},
    {"less_than", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                  LISTED(FLOAT32)},
    {"maximum", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                LISTED(FLOAT32)},
    {"maximum_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"minimum", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                LISTED(FLOAT32)},
    {"minimum_grad", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"multiply", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                 LISTED(FLOAT32)},
    {"multiply_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"not_equal", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                  LISTED(FLOAT32)},
    {"reduce_all", LISTED(BOOL)},
    {"reduce_any", LISTED(BOOL)},
    {"scale", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
              LISTED(FLOAT32)},
    {"sigmoid", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"sigmoid_grad", LISTED(FLOAT32)},
    {"silu", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"silu_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"subtract", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                 LISTED(FLOAT32)},
    {"subtract_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"sum", LISTED(BOOL) | LISTED(INT8) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) |
            LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"sum_grad", LISTED(BOOL) | LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) |
                 LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"tanh", LISTED(FLOAT16) | LISTED(FLOAT32)},
    {"tanh_grad", LISTED(FLOAT16) | LISTED(BFLOAT16) | LISTED(FLOAT32)},
    {"where", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
              LISTED(FLOAT32) | LISTED(FLOAT64)},
    {"where_grad", LISTED(INT32) | LISTED(INT64) | LISTED(FLOAT16) | LISTED(BFLOAT16) |
                   LISTED(FLOAT32) | LISTED(FLOAT64)},
    {NULL, 0},
};

enum { XPU_GENERATION_COUNT = 3 };
static const opmint_generation xpu_generations[] = {
    {"xpu:kl1", listed_kl1, 28},
    {"xpu:kl2", listed_kl2, 39},
    {"xpu:kl3", listed_kl3, 39},
    {NULL, NULL, 0},
};
