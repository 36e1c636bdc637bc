// Generated from the YAML files by codegen/. Do not edit.
#include "cpu/traits.h"

#define STUB_WHERE \
  static void KERNEL(stub_where)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(where)(count, data[0], data[1], data[2], data[3]); \
  }

#define STUB_WHERE_DOUBLE_GRAD \
  static void KERNEL(stub_where_double_grad)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(where_double_grad)(count, data[0], data[2], data[3], data[4]); \
  }

#define STUB_WHERE_GRAD \
  static void KERNEL(stub_where_grad)(int64_t count, void *const *data, const opmint_arg *args) { \
    (void)args; \
    KERNEL(where_grad)(count, data[0], data[3], data[4], data[5]); \
  }

#define DTYPE uint8
#include "impl/cpu/where.h"
STUB_WHERE
#undef DTYPE

#define DTYPE uint16
#include "impl/cpu/where.h"
STUB_WHERE
STUB_WHERE_DOUBLE_GRAD
STUB_WHERE_GRAD
#undef DTYPE

#define DTYPE uint32
#include "impl/cpu/where.h"
STUB_WHERE
STUB_WHERE_DOUBLE_GRAD
STUB_WHERE_GRAD
#undef DTYPE

#define DTYPE uint64
#include "impl/cpu/where.h"
STUB_WHERE
STUB_WHERE_DOUBLE_GRAD
STUB_WHERE_GRAD
#undef DTYPE

#define DTYPE complex128
#include "impl/cpu/where.h"
STUB_WHERE
#undef DTYPE

const opmint_cpu_kernel PER_ISA(opmint_kernels__where)[] = {
    [OPMINT_BOOL] = {.loop = stub_where_uint8},
    [OPMINT_INT8] = {.loop = stub_where_uint8},
    [OPMINT_UINT8] = {.loop = stub_where_uint8},
    [OPMINT_INT16] = {.loop = stub_where_uint16},
    [OPMINT_INT32] = {.loop = stub_where_uint32},
    [OPMINT_INT64] = {.loop = stub_where_uint64},
    [OPMINT_FLOAT16] = {.loop = stub_where_uint16},
    [OPMINT_BFLOAT16] = {.loop = stub_where_uint16},
    [OPMINT_FLOAT32] = {.loop = stub_where_uint32},
    [OPMINT_FLOAT64] = {.loop = stub_where_uint64},
    [OPMINT_COMPLEX64] = {.loop = stub_where_uint64},
    [OPMINT_COMPLEX128] = {.loop = stub_where_complex128},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__where_double_grad)[] = {
    [OPMINT_FLOAT16] = {.loop = stub_where_double_grad_uint16},
    [OPMINT_BFLOAT16] = {.loop = stub_where_double_grad_uint16},
    [OPMINT_FLOAT32] = {.loop = stub_where_double_grad_uint32},
    [OPMINT_FLOAT64] = {.loop = stub_where_double_grad_uint64},
};

const opmint_cpu_kernel PER_ISA(opmint_kernels__where_grad)[] = {
    [OPMINT_INT32] = {.loop = stub_where_grad_uint32},
    [OPMINT_INT64] = {.loop = stub_where_grad_uint64},
    [OPMINT_FLOAT16] = {.loop = stub_where_grad_uint16},
    [OPMINT_BFLOAT16] = {.loop = stub_where_grad_uint16},
    [OPMINT_FLOAT32] = {.loop = stub_where_grad_uint32},
    [OPMINT_FLOAT64] = {.loop = stub_where_grad_uint64},
};
