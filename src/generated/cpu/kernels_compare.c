// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_EQUAL \
  static void KERNEL(stub_equal)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(equal)(count, data[0], data[1], data[2]); \
  }

#define STUB_GREATER_EQUAL \
  static void KERNEL(stub_greater_equal)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(greater_equal)(count, data[0], data[1], data[2]); \
  }

#define STUB_GREATER_THAN \
  static void KERNEL(stub_greater_than)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(greater_than)(count, data[0], data[1], data[2]); \
  }

#define STUB_LESS_EQUAL \
  static void KERNEL(stub_less_equal)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(less_equal)(count, data[0], data[1], data[2]); \
  }

#define STUB_LESS_THAN \
  static void KERNEL(stub_less_than)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(less_than)(count, data[0], data[1], data[2]); \
  }

#define STUB_NOT_EQUAL \
  static void KERNEL(stub_not_equal)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(not_equal)(count, data[0], data[1], data[2]); \
  }

#define DTYPE boolean
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE int8
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE uint8
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE int16
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE int32
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE int64
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE float16
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE bfloat16
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE float32
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE float64
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_GREATER_EQUAL
STUB_GREATER_THAN
STUB_LESS_EQUAL
STUB_LESS_THAN
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE complex64
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_NOT_EQUAL
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/compare.h"
STUB_EQUAL
STUB_NOT_EQUAL
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__equal)[] = {
    [OPMINT_BOOL] = {.loop = stub_equal_boolean},
    [OPMINT_INT8] = {.loop = stub_equal_int8},
    [OPMINT_UINT8] = {.loop = stub_equal_uint8},
    [OPMINT_INT16] = {.loop = stub_equal_int16},
    [OPMINT_INT32] = {.loop = stub_equal_int32},
    [OPMINT_INT64] = {.loop = stub_equal_int64},
    [OPMINT_FLOAT16] = {.loop = stub_equal_float16},
    [OPMINT_BFLOAT16] = {.loop = stub_equal_bfloat16},
    [OPMINT_FLOAT32] = {.loop = stub_equal_float32},
    [OPMINT_FLOAT64] = {.loop = stub_equal_float64},
    [OPMINT_COMPLEX64] = {.loop = stub_equal_complex64},
    [OPMINT_COMPLEX128] = {.loop = stub_equal_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__greater_equal)[] = {
    [OPMINT_BOOL] = {.loop = stub_greater_equal_boolean},
    [OPMINT_INT8] = {.loop = stub_greater_equal_int8},
    [OPMINT_UINT8] = {.loop = stub_greater_equal_uint8},
    [OPMINT_INT16] = {.loop = stub_greater_equal_int16},
    [OPMINT_INT32] = {.loop = stub_greater_equal_int32},
    [OPMINT_INT64] = {.loop = stub_greater_equal_int64},
    [OPMINT_FLOAT16] = {.loop = stub_greater_equal_float16},
    [OPMINT_BFLOAT16] = {.loop = stub_greater_equal_bfloat16},
    [OPMINT_FLOAT32] = {.loop = stub_greater_equal_float32},
    [OPMINT_FLOAT64] = {.loop = stub_greater_equal_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__greater_than)[] = {
    [OPMINT_BOOL] = {.loop = stub_greater_than_boolean},
    [OPMINT_INT8] = {.loop = stub_greater_than_int8},
    [OPMINT_UINT8] = {.loop = stub_greater_than_uint8},
    [OPMINT_INT16] = {.loop = stub_greater_than_int16},
    [OPMINT_INT32] = {.loop = stub_greater_than_int32},
    [OPMINT_INT64] = {.loop = stub_greater_than_int64},
    [OPMINT_FLOAT16] = {.loop = stub_greater_than_float16},
    [OPMINT_BFLOAT16] = {.loop = stub_greater_than_bfloat16},
    [OPMINT_FLOAT32] = {.loop = stub_greater_than_float32},
    [OPMINT_FLOAT64] = {.loop = stub_greater_than_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__less_equal)[] = {
    [OPMINT_BOOL] = {.loop = stub_less_equal_boolean},
    [OPMINT_INT8] = {.loop = stub_less_equal_int8},
    [OPMINT_UINT8] = {.loop = stub_less_equal_uint8},
    [OPMINT_INT16] = {.loop = stub_less_equal_int16},
    [OPMINT_INT32] = {.loop = stub_less_equal_int32},
    [OPMINT_INT64] = {.loop = stub_less_equal_int64},
    [OPMINT_FLOAT16] = {.loop = stub_less_equal_float16},
    [OPMINT_BFLOAT16] = {.loop = stub_less_equal_bfloat16},
    [OPMINT_FLOAT32] = {.loop = stub_less_equal_float32},
    [OPMINT_FLOAT64] = {.loop = stub_less_equal_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__less_than)[] = {
    [OPMINT_BOOL] = {.loop = stub_less_than_boolean},
    [OPMINT_INT8] = {.loop = stub_less_than_int8},
    [OPMINT_UINT8] = {.loop = stub_less_than_uint8},
    [OPMINT_INT16] = {.loop = stub_less_than_int16},
    [OPMINT_INT32] = {.loop = stub_less_than_int32},
    [OPMINT_INT64] = {.loop = stub_less_than_int64},
    [OPMINT_FLOAT16] = {.loop = stub_less_than_float16},
    [OPMINT_BFLOAT16] = {.loop = stub_less_than_bfloat16},
    [OPMINT_FLOAT32] = {.loop = stub_less_than_float32},
    [OPMINT_FLOAT64] = {.loop = stub_less_than_float64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__not_equal)[] = {
    [OPMINT_BOOL] = {.loop = stub_not_equal_boolean},
    [OPMINT_INT8] = {.loop = stub_not_equal_int8},
    [OPMINT_UINT8] = {.loop = stub_not_equal_uint8},
    [OPMINT_INT16] = {.loop = stub_not_equal_int16},
    [OPMINT_INT32] = {.loop = stub_not_equal_int32},
    [OPMINT_INT64] = {.loop = stub_not_equal_int64},
    [OPMINT_FLOAT16] = {.loop = stub_not_equal_float16},
    [OPMINT_BFLOAT16] = {.loop = stub_not_equal_bfloat16},
    [OPMINT_FLOAT32] = {.loop = stub_not_equal_float32},
    [OPMINT_FLOAT64] = {.loop = stub_not_equal_float64},
    [OPMINT_COMPLEX64] = {.loop = stub_not_equal_complex64},
    [OPMINT_COMPLEX128] = {.loop = stub_not_equal_complex128},
};
