// Generated from the YAML files by codegen/. Do not edit.
// What OF() in runtime/cpu/kernel.h reads about each dtype.
#ifndef OPMINT_CPU_TRAITS_H
#define OPMINT_CPU_TRAITS_H

#include "runtime/cpu/kernel.h"

typedef uint8_t boolean_storage;
typedef uint8_t boolean_computed;
typedef uint8_t boolean_real;
typedef int8_t boolean_signed_bits;
#define boolean_dtype OPMINT_BOOL
#define boolean_kind KIND_BOOL
#define boolean_size 1
#define DTYPE boolean
#include "runtime/cpu/element.h"
#undef DTYPE

typedef int8_t int8_storage;
typedef int8_t int8_computed;
typedef int8_t int8_real;
typedef int8_t int8_signed_bits;
#define int8_dtype OPMINT_INT8
#define int8_kind KIND_SIGNED
#define int8_size 1
#define DTYPE int8
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint8_t uint8_storage;
typedef uint8_t uint8_computed;
typedef uint8_t uint8_real;
typedef int8_t uint8_signed_bits;
#define uint8_dtype OPMINT_UINT8
#define uint8_kind KIND_UNSIGNED
#define uint8_size 1
#define DTYPE uint8
#include "runtime/cpu/element.h"
#undef DTYPE

typedef int16_t int16_storage;
typedef int16_t int16_computed;
typedef int16_t int16_real;
typedef int16_t int16_signed_bits;
#define int16_dtype OPMINT_INT16
#define int16_kind KIND_SIGNED
#define int16_size 2
#define DTYPE int16
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint16_t uint16_storage;
typedef uint16_t uint16_computed;
typedef uint16_t uint16_real;
typedef int16_t uint16_signed_bits;
#define uint16_dtype OPMINT_UINT16
#define uint16_kind KIND_UNSIGNED
#define uint16_size 2
#define DTYPE uint16
#include "runtime/cpu/element.h"
#undef DTYPE

typedef int32_t int32_storage;
typedef int32_t int32_computed;
typedef int32_t int32_real;
typedef int32_t int32_signed_bits;
#define int32_dtype OPMINT_INT32
#define int32_kind KIND_SIGNED
#define int32_size 4
#define DTYPE int32
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint32_t uint32_storage;
typedef uint32_t uint32_computed;
typedef uint32_t uint32_real;
typedef int32_t uint32_signed_bits;
#define uint32_dtype OPMINT_UINT32
#define uint32_kind KIND_UNSIGNED
#define uint32_size 4
#define DTYPE uint32
#include "runtime/cpu/element.h"
#undef DTYPE

typedef int64_t int64_storage;
typedef int64_t int64_computed;
typedef int64_t int64_real;
typedef int64_t int64_signed_bits;
#define int64_dtype OPMINT_INT64
#define int64_kind KIND_SIGNED
#define int64_size 8
#define DTYPE int64
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint64_t uint64_storage;
typedef uint64_t uint64_computed;
typedef uint64_t uint64_real;
typedef int64_t uint64_signed_bits;
#define uint64_dtype OPMINT_UINT64
#define uint64_kind KIND_UNSIGNED
#define uint64_size 8
#define DTYPE uint64
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint16_t float16_storage;
typedef float float16_computed;
typedef float float16_real;
typedef int16_t float16_signed_bits;
#define float16_dtype OPMINT_FLOAT16
#define float16_kind KIND_FLOAT
#define float16_size 2
#include "impl/dtypes/float16.h"
#define DTYPE float16
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint16_t bfloat16_storage;
typedef float bfloat16_computed;
typedef float bfloat16_real;
typedef int16_t bfloat16_signed_bits;
#define bfloat16_dtype OPMINT_BFLOAT16
#define bfloat16_kind KIND_FLOAT
#define bfloat16_size 2
#include "impl/dtypes/bfloat16.h"
#define DTYPE bfloat16
#include "runtime/cpu/element.h"
#undef DTYPE

typedef float float32_storage;
typedef float float32_computed;
typedef float float32_real;
typedef int32_t float32_signed_bits;
#define float32_dtype OPMINT_FLOAT32
#define float32_kind KIND_FLOAT
#define float32_size 4
#define DTYPE float32
#include "runtime/cpu/element.h"
#undef DTYPE

typedef double float64_storage;
typedef double float64_computed;
typedef double float64_real;
typedef int64_t float64_signed_bits;
#define float64_dtype OPMINT_FLOAT64
#define float64_kind KIND_FLOAT
#define float64_size 8
#define DTYPE float64
#include "runtime/cpu/element.h"
#undef DTYPE

typedef float _Complex complex64_storage;
typedef float _Complex complex64_computed;
typedef float complex64_real;
typedef int64_t complex64_signed_bits;
#define complex64_dtype OPMINT_COMPLEX64
#define complex64_kind KIND_COMPLEX
#define complex64_size 8
#define DTYPE complex64
#include "runtime/cpu/element.h"
#undef DTYPE

typedef double _Complex complex128_storage;
typedef double _Complex complex128_computed;
typedef double complex128_real;
typedef int64_t complex128_signed_bits;
#define complex128_dtype OPMINT_COMPLEX128
#define complex128_kind KIND_COMPLEX
#define complex128_size 16
#define DTYPE complex128
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint8_t float8_e4m3fn_storage;
typedef float float8_e4m3fn_computed;
typedef float float8_e4m3fn_real;
typedef int8_t float8_e4m3fn_signed_bits;
#define float8_e4m3fn_dtype OPMINT_FLOAT8_E4M3FN
#define float8_e4m3fn_kind KIND_FLOAT
#define float8_e4m3fn_size 1
#include "impl/dtypes/float8_e4m3fn.h"
#define DTYPE float8_e4m3fn
#include "runtime/cpu/element.h"
#undef DTYPE

typedef uint8_t float8_e5m2_storage;
typedef float float8_e5m2_computed;
typedef float float8_e5m2_real;
typedef int8_t float8_e5m2_signed_bits;
#define float8_e5m2_dtype OPMINT_FLOAT8_E5M2
#define float8_e5m2_kind KIND_FLOAT
#define float8_e5m2_size 1
#include "impl/dtypes/float8_e5m2.h"
#define DTYPE float8_e5m2
#include "runtime/cpu/element.h"
#undef DTYPE

#endif
