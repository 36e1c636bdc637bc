// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define SOURCE boolean
#define DTYPE int64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE int8
#define DTYPE int64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE uint8
#define DTYPE uint64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE int16
#define DTYPE int64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE uint16
#define DTYPE uint64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE int32
#define DTYPE int64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE uint32
#define DTYPE uint64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE int64
#define DTYPE boolean
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE bfloat16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE complex64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE complex128
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e4m3fn
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e5m2
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE uint64
#define DTYPE boolean
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE bfloat16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE complex64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE complex128
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e4m3fn
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e5m2
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE float16
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE bfloat16
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE float32
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE float64
#define DTYPE boolean
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE bfloat16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE complex64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE complex128
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e4m3fn
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e5m2
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE complex64
#define DTYPE complex128
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE complex128
#define DTYPE boolean
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint8
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE int64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE uint64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE bfloat16
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float32
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE complex64
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e4m3fn
#include "impl/cpu/convert.h"
#undef DTYPE
#define DTYPE float8_e5m2
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE float8_e4m3fn
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

#define SOURCE float8_e5m2
#define DTYPE float64
#include "impl/cpu/convert.h"
#undef DTYPE
#undef SOURCE

const opmint_converter_row opmint_scalar_converters[] = {
    [OPMINT_BOOL] = {
        [OPMINT_INT64] = convert_boolean_to_int64,
    },
    [OPMINT_INT8] = {
        [OPMINT_INT64] = convert_int8_to_int64,
    },
    [OPMINT_UINT8] = {
        [OPMINT_UINT64] = convert_uint8_to_uint64,
    },
    [OPMINT_INT16] = {
        [OPMINT_INT64] = convert_int16_to_int64,
    },
    [OPMINT_UINT16] = {
        [OPMINT_UINT64] = convert_uint16_to_uint64,
    },
    [OPMINT_INT32] = {
        [OPMINT_INT64] = convert_int32_to_int64,
    },
    [OPMINT_UINT32] = {
        [OPMINT_UINT64] = convert_uint32_to_uint64,
    },
    [OPMINT_INT64] = {
        [OPMINT_BOOL] = convert_int64_to_boolean,
        [OPMINT_INT8] = convert_int64_to_int8,
        [OPMINT_UINT8] = convert_int64_to_uint8,
        [OPMINT_INT16] = convert_int64_to_int16,
        [OPMINT_UINT16] = convert_int64_to_uint16,
        [OPMINT_INT32] = convert_int64_to_int32,
        [OPMINT_UINT32] = convert_int64_to_uint32,
        [OPMINT_UINT64] = convert_int64_to_uint64,
        [OPMINT_FLOAT16] = convert_int64_to_float16,
        [OPMINT_BFLOAT16] = convert_int64_to_bfloat16,
        [OPMINT_FLOAT32] = convert_int64_to_float32,
        [OPMINT_FLOAT64] = convert_int64_to_float64,
        [OPMINT_COMPLEX64] = convert_int64_to_complex64,
        [OPMINT_COMPLEX128] = convert_int64_to_complex128,
        [OPMINT_FLOAT8_E4M3FN] = convert_int64_to_float8_e4m3fn,
        [OPMINT_FLOAT8_E5M2] = convert_int64_to_float8_e5m2,
    },
    [OPMINT_UINT64] = {
        [OPMINT_BOOL] = convert_uint64_to_boolean,
        [OPMINT_INT8] = convert_uint64_to_int8,
        [OPMINT_UINT8] = convert_uint64_to_uint8,
        [OPMINT_INT16] = convert_uint64_to_int16,
        [OPMINT_UINT16] = convert_uint64_to_uint16,
        [OPMINT_INT32] = convert_uint64_to_int32,
        [OPMINT_UINT32] = convert_uint64_to_uint32,
        [OPMINT_INT64] = convert_uint64_to_int64,
        [OPMINT_FLOAT16] = convert_uint64_to_float16,
        [OPMINT_BFLOAT16] = convert_uint64_to_bfloat16,
        [OPMINT_FLOAT32] = convert_uint64_to_float32,
        [OPMINT_FLOAT64] = convert_uint64_to_float64,
        [OPMINT_COMPLEX64] = convert_uint64_to_complex64,
        [OPMINT_COMPLEX128] = convert_uint64_to_complex128,
        [OPMINT_FLOAT8_E4M3FN] = convert_uint64_to_float8_e4m3fn,
        [OPMINT_FLOAT8_E5M2] = convert_uint64_to_float8_e5m2,
    },
    [OPMINT_FLOAT16] = {
        [OPMINT_FLOAT64] = convert_float16_to_float64,
    },
    [OPMINT_BFLOAT16] = {
        [OPMINT_FLOAT64] = convert_bfloat16_to_float64,
    },
    [OPMINT_FLOAT32] = {
        [OPMINT_FLOAT64] = convert_float32_to_float64,
    },
    [OPMINT_FLOAT64] = {
        [OPMINT_BOOL] = convert_float64_to_boolean,
        [OPMINT_INT8] = convert_float64_to_int8,
        [OPMINT_UINT8] = convert_float64_to_uint8,
        [OPMINT_INT16] = convert_float64_to_int16,
        [OPMINT_UINT16] = convert_float64_to_uint16,
        [OPMINT_INT32] = convert_float64_to_int32,
        [OPMINT_UINT32] = convert_float64_to_uint32,
        [OPMINT_INT64] = convert_float64_to_int64,
        [OPMINT_UINT64] = convert_float64_to_uint64,
        [OPMINT_FLOAT16] = convert_float64_to_float16,
        [OPMINT_BFLOAT16] = convert_float64_to_bfloat16,
        [OPMINT_FLOAT32] = convert_float64_to_float32,
        [OPMINT_COMPLEX64] = convert_float64_to_complex64,
        [OPMINT_COMPLEX128] = convert_float64_to_complex128,
        [OPMINT_FLOAT8_E4M3FN] = convert_float64_to_float8_e4m3fn,
        [OPMINT_FLOAT8_E5M2] = convert_float64_to_float8_e5m2,
    },
    [OPMINT_COMPLEX64] = {
        [OPMINT_COMPLEX128] = convert_complex64_to_complex128,
    },
    [OPMINT_COMPLEX128] = {
        [OPMINT_BOOL] = convert_complex128_to_boolean,
        [OPMINT_INT8] = convert_complex128_to_int8,
        [OPMINT_UINT8] = convert_complex128_to_uint8,
        [OPMINT_INT16] = convert_complex128_to_int16,
        [OPMINT_UINT16] = convert_complex128_to_uint16,
        [OPMINT_INT32] = convert_complex128_to_int32,
        [OPMINT_UINT32] = convert_complex128_to_uint32,
        [OPMINT_INT64] = convert_complex128_to_int64,
        [OPMINT_UINT64] = convert_complex128_to_uint64,
        [OPMINT_FLOAT16] = convert_complex128_to_float16,
        [OPMINT_BFLOAT16] = convert_complex128_to_bfloat16,
        [OPMINT_FLOAT32] = convert_complex128_to_float32,
        [OPMINT_FLOAT64] = convert_complex128_to_float64,
        [OPMINT_COMPLEX64] = convert_complex128_to_complex64,
        [OPMINT_FLOAT8_E4M3FN] = convert_complex128_to_float8_e4m3fn,
        [OPMINT_FLOAT8_E5M2] = convert_complex128_to_float8_e5m2,
    },
    [OPMINT_FLOAT8_E4M3FN] = {
        [OPMINT_FLOAT64] = convert_float8_e4m3fn_to_float64,
    },
    [OPMINT_FLOAT8_E5M2] = {
        [OPMINT_FLOAT64] = convert_float8_e5m2_to_float64,
    },
};
