// Generated from the YAML files by codegen/. Do not edit.
#include "runtime/op.h"
#include "shape_rules.h"

#define BIT(dtype) OPMINT_BIT(OPMINT_##dtype)
#define PARAM(text, tag) .struct_size = sizeof(opmint_param), .name = (text), .type = OPMINT_ARG_##tag
#define ORIGIN(kind, index) .origin = OPMINT_ORIGIN_##kind, .origin_index = (index)
#define DTYPE(name, kind, ...) {sizeof(opmint_dtype_info), name, OPMINT_KIND_##kind, __VA_ARGS__}

const opmint_dtype_info opmint_dtypes[] = {
    [OPMINT_BOOL] = DTYPE("bool", BOOL, 1, 0, 0, OPMINT_BOOL),
    [OPMINT_INT8] = DTYPE("int8", SIGNED, 1, 0, 0, OPMINT_INT8),
    [OPMINT_UINT8] = DTYPE("uint8", UNSIGNED, 1, 0, 0, OPMINT_UINT8),
    [OPMINT_INT16] = DTYPE("int16", SIGNED, 2, 0, 0, OPMINT_INT16),
    [OPMINT_UINT16] = DTYPE("uint16", UNSIGNED, 2, 0, 0, OPMINT_UINT16),
    [OPMINT_INT32] = DTYPE("int32", SIGNED, 4, 0, 0, OPMINT_INT32),
    [OPMINT_UINT32] = DTYPE("uint32", UNSIGNED, 4, 0, 0, OPMINT_UINT32),
    [OPMINT_INT64] = DTYPE("int64", SIGNED, 8, 0, 0, OPMINT_INT64),
    [OPMINT_UINT64] = DTYPE("uint64", UNSIGNED, 8, 0, 0, OPMINT_UINT64),
    [OPMINT_FLOAT16] = DTYPE("float16", FLOAT, 2, 11, -14, OPMINT_FLOAT32),
    [OPMINT_BFLOAT16] = DTYPE("bfloat16", FLOAT, 2, 8, -126, OPMINT_FLOAT32),
    [OPMINT_FLOAT32] = DTYPE("float32", FLOAT, 4, 24, -126, OPMINT_FLOAT32),
    [OPMINT_FLOAT64] = DTYPE("float64", FLOAT, 8, 53, -1022, OPMINT_FLOAT64),
    [OPMINT_COMPLEX64] = DTYPE("complex64", COMPLEX, 8, 24, -126, OPMINT_COMPLEX64),
    [OPMINT_COMPLEX128] = DTYPE("complex128", COMPLEX, 16, 53, -1022, OPMINT_COMPLEX128),
    [OPMINT_FLOAT8_E4M3FN] = DTYPE("float8_e4m3fn", FLOAT, 1, 4, -6, OPMINT_FLOAT32),
    [OPMINT_FLOAT8_E5M2] = DTYPE("float8_e5m2", FLOAT, 1, 3, -14, OPMINT_FLOAT32),
};

extern const opmint_op opmint__all;
extern const opmint_op opmint__all_raw;
extern const opmint_op opmint__any;
extern const opmint_op opmint__assign;
extern const opmint_op opmint__assign_grad;
extern const opmint_op opmint__cast;
extern const opmint_op opmint__cast_grad;
extern const opmint_op opmint__equal;
extern const opmint_op opmint__expand;
extern const opmint_op opmint__expand_as;
extern const opmint_op opmint__expand_as_grad;
extern const opmint_op opmint__expand_double_grad;
extern const opmint_op opmint__expand_grad;
extern const opmint_op opmint__full;
extern const opmint_op opmint__greater_equal;
extern const opmint_op opmint__greater_than;
extern const opmint_op opmint__less_equal;
extern const opmint_op opmint__less_than;
extern const opmint_op opmint__not_equal;
extern const opmint_op opmint__sum;
extern const opmint_op opmint__sum_double_grad;
extern const opmint_op opmint__sum_grad;
extern const opmint_op opmint__where;
extern const opmint_op opmint__where_double_grad;
extern const opmint_op opmint__where_grad;

// all

static const opmint_param params_all[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR)},
};
static const opmint_invoke_arg invoke_all[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 2},
    {OPMINT_FROM_CONSTANT, .constant = {OPMINT_ARG_BOOL, {.boolean = false}}},
};
const opmint_op opmint__all = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "all",
        .signature = "all(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)",
        .doc = "Whether every element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.",
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = "reduce_all",
        .invokes = &opmint__all_raw,
    },
    .index = 0,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_all,
    .invoke_args = invoke_all,
};

// all_raw

static const opmint_param params_all_raw[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS)},
    {PARAM("keepdim", BOOL)},
    {PARAM("reduce_all", BOOL)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_all_raw[] = {{-1, -1, false, 0x1}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__all_raw);
static opmint_status infer_all_raw(opmint_job *job) {
  return opmint_infer_truth_raw(job, job->args[0].as.tensor, job->args[1].as.ints,
                                job->args[2].as.boolean, job->args[3].as.boolean, &job->results[0]);
}
const opmint_op opmint__all_raw = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "all_raw",
        .signature = "all_raw(Tensor x, IntArray axis, bool keepdim, bool reduce_all) -> Tensor(out)",
        .doc = "The kernel behind `all`. With `reduce_all` it reduces every axis, whatever `axis` says.",
        .input_count = 1,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
    },
    .index = 1,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_all_raw,
    .output_rules = rules_all_raw,
    .cpu = OPMINT_PER_ISA(opmint_kernels__all_raw),
    .infer = infer_all_raw,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// any

static const opmint_param params_any[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_any[] = {{-1, -1, false, 0x1}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__any);
static opmint_status infer_any(opmint_job *job) {
  return opmint_infer_truth(job, job->args[0].as.tensor, job->args[1].as.ints,
                            job->args[2].as.boolean, &job->results[0]);
}
const opmint_op opmint__any = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "any",
        .signature = "any(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)",
        .doc = "Whether some element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.",
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = "reduce_any",
    },
    .index = 2,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_any,
    .output_rules = rules_any,
    .cpu = OPMINT_PER_ISA(opmint_kernels__any),
    .infer = infer_any,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// assign

static const opmint_param params_assign[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_assign[] = {{0, -1, false, 0x1}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__assign);
const opmint_op opmint__assign = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "assign",
        .signature = "assign(Tensor x) -> Tensor(out)",
        .doc = "A copy of `x`, bit for bit.",
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__assign_grad,
    },
    .index = 3,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_assign,
    .output_rules = rules_assign,
    .cpu = OPMINT_PER_ISA(opmint_kernels__assign),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// assign_grad

static const opmint_param params_assign_grad[] = {
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_assign_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
};
const opmint_op opmint__assign_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "assign_grad",
        .signature = "assign_grad(Tensor out_grad) -> Tensor(x_grad)",
        .doc = "A copy of `out_grad`.",
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__assign,
        .invokes = &opmint__assign,
    },
    .index = 4,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_assign_grad,
    .invoke_args = invoke_assign_grad,
};

// cast

static const opmint_param params_cast[] = {
    {PARAM("x", TENSOR)},
    {PARAM("dtype", DTYPE)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_cast[] = {{-1, -1, false, 0x1}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__cast);
static opmint_status infer_cast(opmint_job *job) {
  return opmint_infer_cast(job, job->args[0].as.tensor, job->args[1].as.dtype, &job->results[0]);
}
const opmint_op opmint__cast = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "cast",
        .signature = "cast(Tensor x, DataType dtype) -> Tensor(out)",
        .doc = "Converts `x` to `dtype`, rounding once, to nearest even. Floats truncate and saturate on their way to an integer, and NaN gives 0. Integers wrap. A complex number gives its real part, or, as a bool, whether it is nonzero.",
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__cast_grad,
    },
    .index = 5,
    .result_dtype_arg = 1,
    .file = "ops.yaml",
    .params = params_cast,
    .output_rules = rules_cast,
    .cpu = OPMINT_PER_ISA(opmint_kernels__cast),
    .infer = infer_cast,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// cast_grad

static const opmint_param params_cast_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_cast_grad[] = {
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_DTYPE_OF, .index = 0},
};
const opmint_op opmint__cast_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "cast_grad",
        .signature = "cast_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)",
        .doc = "Casts `out_grad` to the dtype of `x`.",
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__cast,
        .invokes = &opmint__cast,
    },
    .index = 6,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_cast_grad,
    .invoke_args = invoke_cast_grad,
};

// equal

static const opmint_param params_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_equal[] = {{-1, -1, true, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__equal);
const opmint_op opmint__equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "equal",
        .signature = "equal(Tensor x, Tensor y) -> Tensor(out)",
        .doc = "Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing.",
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
    },
    .index = 7,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_equal,
    .output_rules = rules_equal,
    .cpu = OPMINT_PER_ISA(opmint_kernels__equal),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// expand

static const opmint_param params_expand[] = {
    {PARAM("x", TENSOR)},
    {PARAM("shape", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_expand[] = {{-1, -1, false, 0x1}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__expand);
static opmint_status infer_expand(opmint_job *job) {
  return opmint_infer_expand(job, job->args[0].as.tensor, job->args[1].as.ints, &job->results[0]);
}
const opmint_op opmint__expand = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "expand",
        .signature = "expand(Tensor x, IntArray shape={}) -> Tensor(out)",
        .doc = "A copy of `x`, repeated to fill `shape`, with which it is aligned at the right. A size of -1 keeps an existing dimension, and an empty `shape` changes nothing.",
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = "expand_v2",
        .backward = &opmint__expand_grad,
    },
    .index = 8,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_expand,
    .output_rules = rules_expand,
    .cpu = OPMINT_PER_ISA(opmint_kernels__expand),
    .infer = infer_expand,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// expand_as

static const opmint_param params_expand_as[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR), .optional = true, .shape_only = true,
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("target_shape", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_expand_as[] = {{-1, -1, false, 0x1}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__expand_as);
static opmint_status infer_expand_as(opmint_job *job) {
  return opmint_infer_expand_as(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                job->args[2].as.ints, &job->results[0]);
}
const opmint_op opmint__expand_as = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "expand_as",
        .signature = "expand_as(Tensor x, Tensor? y, IntArray target_shape={}) -> Tensor(out)",
        .doc = "Expands `x` to the shape of `y` or, without `y`, to `target_shape`.",
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = "expand_as_v2",
        .backward = &opmint__expand_as_grad,
    },
    .index = 9,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_expand_as,
    .output_rules = rules_expand_as,
    .cpu = OPMINT_PER_ISA(opmint_kernels__expand_as),
    .infer = infer_expand_as,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// expand_as_grad

static const opmint_param params_expand_as_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("target_shape", INTS), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_expand_as_grad[] = {{-1, -1, false, 0x2}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__expand_as_grad);
static opmint_status infer_expand_as_grad(opmint_job *job) {
  return opmint_infer_sum_to_shape(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                   &job->results[0]);
}
const opmint_op opmint__expand_as_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "expand_as_grad",
        .signature = "expand_as_grad(Tensor x, Tensor out_grad, IntArray target_shape={}) -> Tensor(x_grad)",
        .doc = "Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count.",
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__expand_as,
    },
    .index = 10,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_expand_as_grad,
    .output_rules = rules_expand_as_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__expand_as_grad),
    .infer = infer_expand_as_grad,
    .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// expand_double_grad

static const opmint_param params_expand_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("shape", INTS), ORIGIN(ARG, 2)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_expand_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__expand_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "expand_double_grad",
        .signature = "expand_double_grad(Tensor grad_x_grad, IntArray shape) -> Tensor(grad_out_grad)",
        .doc = "Expands `grad_x_grad` to `shape`.",
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__expand_grad,
        .invokes = &opmint__expand,
    },
    .index = 11,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_expand_double_grad,
    .invoke_args = invoke_expand_double_grad,
};

// expand_grad

static const opmint_param params_expand_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("shape", INTS), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_expand_grad[] = {{-1, -1, false, 0x2}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__expand_grad);
static opmint_status infer_expand_grad(opmint_job *job) {
  return opmint_infer_sum_to_shape(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                   &job->results[0]);
}
const opmint_op opmint__expand_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "expand_grad",
        .signature = "expand_grad(Tensor x, Tensor out_grad, IntArray shape={}) -> Tensor(x_grad)",
        .doc = "Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count.",
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .legacy_name = "expand_v2_grad",
        .forward = &opmint__expand,
        .backward = &opmint__expand_double_grad,
    },
    .index = 12,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_expand_grad,
    .output_rules = rules_expand_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__expand_grad),
    .infer = infer_expand_grad,
    .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// full

static const opmint_param params_full[] = {
    {PARAM("shape", INTS)},
    {PARAM("value", SCALAR)},
    {PARAM("dtype", DTYPE), .default_value = {OPMINT_ARG_DTYPE, {.dtype = OPMINT_FLOAT32}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_full[] = {{-1, -1, false, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__full);
static opmint_status infer_full(opmint_job *job) {
  return opmint_infer_create(job, job->args[0].as.ints, &job->results[0]);
}
const opmint_op opmint__full = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "full",
        .signature = "full(IntArray shape, Scalar value, DataType dtype=float32) -> Tensor(out)",
        .doc = "A tensor of `shape` that holds `value`, converted to `dtype` as `cast` would.",
        .input_count = 0,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 2,
        .legacy_name = "fill_constant",
    },
    .index = 13,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_full,
    .output_rules = rules_full,
    .cpu = OPMINT_PER_ISA(opmint_kernels__full),
    .infer = infer_full,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// greater_equal

static const opmint_param params_greater_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_greater_equal[] = {{-1, -1, true, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__greater_equal);
const opmint_op opmint__greater_equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "greater_equal",
        .signature = "greater_equal(Tensor x, Tensor y) -> Tensor(out)",
        .doc = "Whether `x` is at least `y`, with broadcasting. False where either is NaN.",
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
    },
    .index = 14,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_greater_equal,
    .output_rules = rules_greater_equal,
    .cpu = OPMINT_PER_ISA(opmint_kernels__greater_equal),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// greater_than

static const opmint_param params_greater_than[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_greater_than[] = {{-1, -1, true, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__greater_than);
const opmint_op opmint__greater_than = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "greater_than",
        .signature = "greater_than(Tensor x, Tensor y) -> Tensor(out)",
        .doc = "Whether `x` is above `y`, with broadcasting. False where either is NaN.",
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
    },
    .index = 15,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_greater_than,
    .output_rules = rules_greater_than,
    .cpu = OPMINT_PER_ISA(opmint_kernels__greater_than),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// less_equal

static const opmint_param params_less_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_less_equal[] = {{-1, -1, true, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__less_equal);
const opmint_op opmint__less_equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "less_equal",
        .signature = "less_equal(Tensor x, Tensor y) -> Tensor(out)",
        .doc = "Whether `x` is at most `y`, with broadcasting. False where either is NaN.",
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
    },
    .index = 16,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_less_equal,
    .output_rules = rules_less_equal,
    .cpu = OPMINT_PER_ISA(opmint_kernels__less_equal),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// less_than

static const opmint_param params_less_than[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_less_than[] = {{-1, -1, true, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__less_than);
const opmint_op opmint__less_than = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "less_than",
        .signature = "less_than(Tensor x, Tensor y) -> Tensor(out)",
        .doc = "Whether `x` is below `y`, with broadcasting. False where either is NaN.",
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
    },
    .index = 17,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_less_than,
    .output_rules = rules_less_than,
    .cpu = OPMINT_PER_ISA(opmint_kernels__less_than),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// not_equal

static const opmint_param params_not_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_not_equal[] = {{-1, -1, true, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__not_equal);
const opmint_op opmint__not_equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "not_equal",
        .signature = "not_equal(Tensor x, Tensor y) -> Tensor(out)",
        .doc = "Whether `x` differs from `y`, with broadcasting. True where either is NaN.",
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
    },
    .index = 18,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_not_equal,
    .output_rules = rules_not_equal,
    .cpu = OPMINT_PER_ISA(opmint_kernels__not_equal),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// sum

static const opmint_param params_sum[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("dtype", DTYPE), .default_value = {OPMINT_ARG_DTYPE, {.dtype = OPMINT_DTYPE_NONE}}},
    {PARAM("keepdim", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_sum[] = {{-1, -1, false, 0x1}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__sum);
static opmint_status infer_sum(opmint_job *job) {
  return opmint_infer_sum(job, job->args[0].as.tensor, job->args[1].as.ints, job->args[2].as.dtype,
                          job->args[3].as.boolean, &job->results[0]);
}
const opmint_op opmint__sum = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "sum",
        .signature = "sum(Tensor x, IntArray axis={}, DataType dtype=none, bool keepdim=false) -> Tensor(out)",
        .doc = "The sum along `axis`, where an empty list means every axis. Casts `x` to `dtype` first, if one is given. Otherwise bool and integers give int64, though uint64 stays.",
        .input_count = 1,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = "reduce_sum",
        .backward = &opmint__sum_grad,
    },
    .index = 19,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sum,
    .output_rules = rules_sum,
    .cpu = OPMINT_PER_ISA(opmint_kernels__sum),
    .infer = infer_sum,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// sum_double_grad

static const opmint_param params_sum_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_sum_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_DTYPE_OF, .index = 0},
    {OPMINT_FROM_ARG, .index = 2},
};
const opmint_op opmint__sum_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "sum_double_grad",
        .signature = "sum_double_grad(Tensor grad_x_grad, IntArray axis={}, bool keepdim=false) -> Tensor(grad_out_grad)",
        .doc = "Sums `grad_x_grad` along `axis`, in its own dtype.",
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__sum_grad,
        .invokes = &opmint__sum,
    },
    .index = 20,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_sum_double_grad,
    .invoke_args = invoke_sum_double_grad,
};

// sum_grad

static const opmint_param params_sum_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("reduce_all", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_sum_grad[] = {{-1, -1, false, 0x2}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__sum_grad);
static opmint_status infer_sum_grad(opmint_job *job) {
  return opmint_infer_sum_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                               job->args[2].as.ints, job->args[3].as.boolean,
                               job->args[4].as.boolean, &job->results[0]);
}
const opmint_op opmint__sum_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "sum_grad",
        .signature = "sum_grad(Tensor x, Tensor out_grad, IntArray axis={}, bool keepdim=false, bool reduce_all=false) -> Tensor(x_grad)",
        .doc = "Repeats `out_grad` along the axes that were summed, and casts it to the dtype of `x`.",
        .input_count = 2,
        .arg_count = 5,
        .output_count = 1,
        .dtype_arg = 1,
        .legacy_name = "reduce_sum_grad",
        .forward = &opmint__sum,
        .backward = &opmint__sum_double_grad,
    },
    .index = 21,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_sum_grad,
    .output_rules = rules_sum_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__sum_grad),
    .infer = infer_sum_grad,
    .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64),
};

// where

static const opmint_param params_where[] = {
    {PARAM("condition", TENSOR), .mask = true},
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_where[] = {{-1, -1, false, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__where);
const opmint_op opmint__where = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "where",
        .signature = "where(Tensor condition, Tensor x, Tensor y) -> Tensor(out)",
        .doc = "Picks `x` where `condition` is true and `y` elsewhere, bit for bit. All three broadcast.",
        .input_count = 3,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .backward = &opmint__where_grad,
        .elementwise = true,
    },
    .index = 22,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_where,
    .output_rules = rules_where,
    .cpu = OPMINT_PER_ISA(opmint_kernels__where),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// where_double_grad

static const opmint_param params_where_double_grad[] = {
    {PARAM("condition", TENSOR), .mask = true, ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 3)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
};
static const opmint_output_rule rules_where_double_grad[] = {{1, -1, false, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__where_double_grad);
const opmint_op opmint__where_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "where_double_grad",
        .signature = "where_double_grad(Tensor condition, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(grad_out_grad)",
        .doc = "Picks between the two incoming gradients, an absent one being zero, in the shape of `grad_out`.",
        .input_count = 4,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__where_grad,
        .elementwise = true,
    },
    .index = 23,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_where_double_grad,
    .output_rules = rules_where_double_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__where_double_grad),
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// where_grad

static const opmint_param params_where_grad[] = {
    {PARAM("condition", TENSOR), .mask = true, ORIGIN(ARG, 0)},
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("y", TENSOR), .shape_only = true, ORIGIN(ARG, 2)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_where_grad[] = {{1, -1, false, 0x0}, {2, -1, false, 0x0}};
OPMINT_DECLARE_PER_ISA(opmint_cpu_kernel, opmint_kernels__where_grad);
const opmint_op opmint__where_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = "where_grad",
        .signature = "where_grad(Tensor condition, Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)",
        .doc = "Gives `out_grad` to the operand that was picked and zero to the other, summed to their shapes.",
        .input_count = 4,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 3,
        .forward = &opmint__where,
        .backward = &opmint__where_double_grad,
        .elementwise = true,
    },
    .index = 24,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_where_grad,
    .output_rules = rules_where_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__where_grad),
    .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

const opmint_op *const opmint_ops[] = {
    &opmint__all,
    &opmint__all_raw,
    &opmint__any,
    &opmint__assign,
    &opmint__assign_grad,
    &opmint__cast,
    &opmint__cast_grad,
    &opmint__equal,
    &opmint__expand,
    &opmint__expand_as,
    &opmint__expand_as_grad,
    &opmint__expand_double_grad,
    &opmint__expand_grad,
    &opmint__full,
    &opmint__greater_equal,
    &opmint__greater_than,
    &opmint__less_equal,
    &opmint__less_than,
    &opmint__not_equal,
    &opmint__sum,
    &opmint__sum_double_grad,
    &opmint__sum_grad,
    &opmint__where,
    &opmint__where_double_grad,
    &opmint__where_grad,
    NULL,
};
const size_t opmint_op_count = 25;

const opmint_op_name opmint_op_names[] = {
    {"all", &opmint__all},
    {"all_raw", &opmint__all_raw},
    {"any", &opmint__any},
    {"assign", &opmint__assign},
    {"assign_grad", &opmint__assign_grad},
    {"cast", &opmint__cast},
    {"cast_grad", &opmint__cast_grad},
    {"equal", &opmint__equal},
    {"expand", &opmint__expand},
    {"expand_as", &opmint__expand_as},
    {"expand_as_grad", &opmint__expand_as_grad},
    {"expand_as_v2", &opmint__expand_as},
    {"expand_double_grad", &opmint__expand_double_grad},
    {"expand_grad", &opmint__expand_grad},
    {"expand_v2", &opmint__expand},
    {"expand_v2_grad", &opmint__expand_grad},
    {"fill_constant", &opmint__full},
    {"full", &opmint__full},
    {"greater_equal", &opmint__greater_equal},
    {"greater_than", &opmint__greater_than},
    {"less_equal", &opmint__less_equal},
    {"less_than", &opmint__less_than},
    {"not_equal", &opmint__not_equal},
    {"reduce_all", &opmint__all},
    {"reduce_any", &opmint__any},
    {"reduce_sum", &opmint__sum},
    {"reduce_sum_grad", &opmint__sum_grad},
    {"sum", &opmint__sum},
    {"sum_double_grad", &opmint__sum_double_grad},
    {"sum_grad", &opmint__sum_grad},
    {"where", &opmint__where},
    {"where_double_grad", &opmint__where_double_grad},
    {"where_grad", &opmint__where_grad},
    {NULL, NULL},
};
const size_t opmint_op_name_count = 33;

// The core answers for these generations whether or not their backend is attached.
#include "xpu_lists.inc"
const opmint_generation *const opmint_generations = xpu_generations;
const size_t opmint_generation_count = XPU_GENERATION_COUNT;
