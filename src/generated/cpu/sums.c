// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define DTYPE boolean
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE int8
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE uint16
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE uint32
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE uint64
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE complex64
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE float8_e4m3fn
#include "impl/cpu/accumulate.h"
#undef DTYPE

#define DTYPE float8_e5m2
#include "impl/cpu/accumulate.h"
#undef DTYPE

const opmint_reducer PER_ISA(opmint_sums)[] = {
    [OPMINT_BOOL] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_boolean,
        .add_columns = sum_columns_boolean,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_INT8] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_int8,
        .add_columns = sum_columns_int8,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_UINT8] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_uint8,
        .add_columns = sum_columns_uint8,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_INT16] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_int16,
        .add_columns = sum_columns_int16,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_UINT16] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_uint16,
        .add_columns = sum_columns_uint16,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_INT32] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_int32,
        .add_columns = sum_columns_int32,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_UINT32] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_uint32,
        .add_columns = sum_columns_uint32,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_INT64] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_int64,
        .add_columns = sum_columns_int64,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_UINT64] = {
        .total_dtype = OPMINT_INT64,
        .start = start_sum_int64,
        .add_rows = sum_rows_uint64,
        .add_columns = sum_columns_uint64,
        .add_totals = sum_columns_int64,
    },
    [OPMINT_FLOAT16] = {
        .total_dtype = OPMINT_FLOAT32,
        .start = start_sum_float32,
        .add_rows = sum_rows_float16,
        .add_columns = sum_columns_float16,
        .add_totals = sum_columns_float32,
    },
    [OPMINT_BFLOAT16] = {
        .total_dtype = OPMINT_FLOAT32,
        .start = start_sum_float32,
        .add_rows = sum_rows_bfloat16,
        .add_columns = sum_columns_bfloat16,
        .add_totals = sum_columns_float32,
    },
    [OPMINT_FLOAT32] = {
        .total_dtype = OPMINT_FLOAT32,
        .start = start_sum_float32,
        .add_rows = sum_rows_float32,
        .add_columns = sum_columns_float32,
        .add_totals = sum_columns_float32,
    },
    [OPMINT_FLOAT64] = {
        .total_dtype = OPMINT_FLOAT64,
        .start = start_sum_float64,
        .add_rows = sum_rows_float64,
        .add_columns = sum_columns_float64,
        .add_totals = sum_columns_float64,
    },
    [OPMINT_COMPLEX64] = {
        .total_dtype = OPMINT_COMPLEX64,
        .start = start_sum_complex64,
        .add_rows = sum_rows_complex64,
        .add_columns = sum_columns_complex64,
        .add_totals = sum_columns_complex64,
    },
    [OPMINT_COMPLEX128] = {
        .total_dtype = OPMINT_COMPLEX128,
        .start = start_sum_complex128,
        .add_rows = sum_rows_complex128,
        .add_columns = sum_columns_complex128,
        .add_totals = sum_columns_complex128,
    },
    [OPMINT_FLOAT8_E4M3FN] = {
        .total_dtype = OPMINT_FLOAT32,
        .start = start_sum_float32,
        .add_rows = sum_rows_float8_e4m3fn,
        .add_columns = sum_columns_float8_e4m3fn,
        .add_totals = sum_columns_float32,
    },
    [OPMINT_FLOAT8_E5M2] = {
        .total_dtype = OPMINT_FLOAT32,
        .start = start_sum_float32,
        .add_rows = sum_rows_float8_e5m2,
        .add_columns = sum_columns_float8_e5m2,
        .add_totals = sum_columns_float32,
    },
};
