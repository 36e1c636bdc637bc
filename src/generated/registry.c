// Generated from the YAML files by codegen/. Do not edit.
#include "runtime/cpu/drivers/sum_pass.h"
#include "runtime/dispatch/plan/row_shapes.h"
#include "runtime/dispatch/plan/truncation.h"
#include "shape_rules.h"

// A plain literal would share its section with all the others, which a linker could not drop.
#define TEXT(literal) ((const char[]){literal})
#define BIT(dtype) OPMINT_BIT(OPMINT_##dtype)
#define PARAM(text, tag) .struct_size = sizeof(opmint_param), .name = (text), .type = OPMINT_ARG_##tag
#define ORIGIN(kind, index) .origin = OPMINT_ORIGIN_##kind, .origin_index = (index)

OPMINT_API const opmint_op opmint__abs;
OPMINT_API const opmint_op opmint__abs_double_grad;
OPMINT_API const opmint_op opmint__abs_grad;
OPMINT_API const opmint_op opmint__abs_triple_grad;
OPMINT_API const opmint_op opmint__adamw;
OPMINT_API const opmint_op opmint__add;
OPMINT_API const opmint_op opmint__add_double_grad;
OPMINT_API const opmint_op opmint__add_grad;
OPMINT_API const opmint_op opmint__add_triple_grad;
extern const opmint_op opmint__all;
OPMINT_API const opmint_op opmint__all_raw;
OPMINT_API const opmint_op opmint__any;
OPMINT_API const opmint_op opmint__arange;
OPMINT_API const opmint_op opmint__argmax;
OPMINT_API const opmint_op opmint__argmin;
OPMINT_API const opmint_op opmint__assign;
extern const opmint_op opmint__assign_grad;
OPMINT_API const opmint_op opmint__attention;
OPMINT_API const opmint_op opmint__attention_grad;
OPMINT_API const opmint_op opmint__cast;
extern const opmint_op opmint__cast_grad;
OPMINT_API const opmint_op opmint__clip;
OPMINT_API const opmint_op opmint__clip_double_grad;
OPMINT_API const opmint_op opmint__clip_grad;
OPMINT_API const opmint_op opmint__concat;
extern const opmint_op opmint__concat_double_grad;
OPMINT_API const opmint_op opmint__concat_grad;
OPMINT_API const opmint_op opmint__cos;
OPMINT_API const opmint_op opmint__cos_double_grad;
OPMINT_API const opmint_op opmint__cos_grad;
OPMINT_API const opmint_op opmint__cos_triple_grad;
OPMINT_API const opmint_op opmint__cross_entropy;
OPMINT_API const opmint_op opmint__cross_entropy_double_grad;
OPMINT_API const opmint_op opmint__cross_entropy_grad;
OPMINT_API const opmint_op opmint__cumsum;
extern const opmint_op opmint__cumsum_double_grad;
OPMINT_API const opmint_op opmint__cumsum_grad;
OPMINT_API const opmint_op opmint__divide;
OPMINT_API const opmint_op opmint__divide_double_grad;
OPMINT_API const opmint_op opmint__divide_grad;
OPMINT_API const opmint_op opmint__elementwise_pow;
OPMINT_API const opmint_op opmint__elementwise_pow_double_grad;
OPMINT_API const opmint_op opmint__elementwise_pow_grad;
OPMINT_API const opmint_op opmint__elu;
OPMINT_API const opmint_op opmint__elu_double_grad;
OPMINT_API const opmint_op opmint__elu_grad;
OPMINT_API const opmint_op opmint__embedding;
extern const opmint_op opmint__embedding_double_grad;
OPMINT_API const opmint_op opmint__embedding_grad;
OPMINT_API const opmint_op opmint__equal;
OPMINT_API const opmint_op opmint__erf;
OPMINT_API const opmint_op opmint__erf_double_grad;
OPMINT_API const opmint_op opmint__erf_grad;
OPMINT_API const opmint_op opmint__erfc;
OPMINT_API const opmint_op opmint__erfc_double_grad;
OPMINT_API const opmint_op opmint__erfc_grad;
OPMINT_API const opmint_op opmint__exp;
OPMINT_API const opmint_op opmint__exp_double_grad;
OPMINT_API const opmint_op opmint__exp_grad;
OPMINT_API const opmint_op opmint__expand;
OPMINT_API const opmint_op opmint__expand_as;
OPMINT_API const opmint_op opmint__expand_as_grad;
extern const opmint_op opmint__expand_double_grad;
OPMINT_API const opmint_op opmint__expand_grad;
OPMINT_API const opmint_op opmint__expm1;
OPMINT_API const opmint_op opmint__expm1_double_grad;
OPMINT_API const opmint_op opmint__expm1_grad;
OPMINT_API const opmint_op opmint__floor;
OPMINT_API const opmint_op opmint__floor_double_grad;
OPMINT_API const opmint_op opmint__floor_grad;
OPMINT_API const opmint_op opmint__full;
OPMINT_API const opmint_op opmint__gelu;
OPMINT_API const opmint_op opmint__gelu_double_grad;
OPMINT_API const opmint_op opmint__gelu_grad;
OPMINT_API const opmint_op opmint__gelu_tanh;
OPMINT_API const opmint_op opmint__gelu_tanh_double_grad;
OPMINT_API const opmint_op opmint__gelu_tanh_grad;
OPMINT_API const opmint_op opmint__gelu_triple_grad;
OPMINT_API const opmint_op opmint__greater_equal;
OPMINT_API const opmint_op opmint__greater_than;
OPMINT_API const opmint_op opmint__hardswish;
OPMINT_API const opmint_op opmint__hardswish_double_grad;
OPMINT_API const opmint_op opmint__hardswish_grad;
OPMINT_API const opmint_op opmint__index_select;
extern const opmint_op opmint__index_select_double_grad;
OPMINT_API const opmint_op opmint__index_select_grad;
OPMINT_API const opmint_op opmint__isfinite;
OPMINT_API const opmint_op opmint__isinf;
OPMINT_API const opmint_op opmint__isnan;
OPMINT_API const opmint_op opmint__layer_norm;
OPMINT_API const opmint_op opmint__layer_norm_double_grad;
OPMINT_API const opmint_op opmint__layer_norm_grad;
OPMINT_API const opmint_op opmint__leaky_relu;
OPMINT_API const opmint_op opmint__leaky_relu_double_grad;
OPMINT_API const opmint_op opmint__leaky_relu_grad;
OPMINT_API const opmint_op opmint__less_equal;
OPMINT_API const opmint_op opmint__less_than;
OPMINT_API const opmint_op opmint__log;
OPMINT_API const opmint_op opmint__log1p;
OPMINT_API const opmint_op opmint__log1p_double_grad;
OPMINT_API const opmint_op opmint__log1p_grad;
OPMINT_API const opmint_op opmint__log_double_grad;
OPMINT_API const opmint_op opmint__log_grad;
OPMINT_API const opmint_op opmint__log_softmax;
OPMINT_API const opmint_op opmint__log_softmax_double_grad;
OPMINT_API const opmint_op opmint__log_softmax_grad;
OPMINT_API const opmint_op opmint__log_triple_grad;
OPMINT_API const opmint_op opmint__logical_and;
OPMINT_API const opmint_op opmint__logical_not;
OPMINT_API const opmint_op opmint__logical_or;
OPMINT_API const opmint_op opmint__logsumexp;
OPMINT_API const opmint_op opmint__logsumexp_double_grad;
OPMINT_API const opmint_op opmint__logsumexp_grad;
OPMINT_API const opmint_op opmint__matmul;
OPMINT_API const opmint_op opmint__matmul_double_grad;
OPMINT_API const opmint_op opmint__matmul_grad;
OPMINT_API const opmint_op opmint__max;
OPMINT_API const opmint_op opmint__max_double_grad;
OPMINT_API const opmint_op opmint__max_grad;
OPMINT_API const opmint_op opmint__maximum;
OPMINT_API const opmint_op opmint__maximum_double_grad;
OPMINT_API const opmint_op opmint__maximum_grad;
OPMINT_API const opmint_op opmint__mean;
OPMINT_API const opmint_op opmint__mean_double_grad;
OPMINT_API const opmint_op opmint__mean_grad;
OPMINT_API const opmint_op opmint__min;
OPMINT_API const opmint_op opmint__min_double_grad;
OPMINT_API const opmint_op opmint__min_grad;
OPMINT_API const opmint_op opmint__minimum;
OPMINT_API const opmint_op opmint__minimum_double_grad;
OPMINT_API const opmint_op opmint__minimum_grad;
OPMINT_API const opmint_op opmint__mish;
OPMINT_API const opmint_op opmint__mish_double_grad;
OPMINT_API const opmint_op opmint__mish_grad;
OPMINT_API const opmint_op opmint__multiply;
OPMINT_API const opmint_op opmint__multiply_double_grad;
OPMINT_API const opmint_op opmint__multiply_grad;
OPMINT_API const opmint_op opmint__multiply_triple_grad;
OPMINT_API const opmint_op opmint__not_equal;
OPMINT_API const opmint_op opmint__pow;
OPMINT_API const opmint_op opmint__pow_double_grad;
OPMINT_API const opmint_op opmint__pow_grad;
OPMINT_API const opmint_op opmint__relu;
OPMINT_API const opmint_op opmint__relu_double_grad;
OPMINT_API const opmint_op opmint__relu_grad;
OPMINT_API const opmint_op opmint__relu_triple_grad;
OPMINT_API const opmint_op opmint__reshape;
extern const opmint_op opmint__reshape_double_grad;
OPMINT_API const opmint_op opmint__reshape_grad;
OPMINT_API const opmint_op opmint__rms_norm;
OPMINT_API const opmint_op opmint__rms_norm_double_grad;
OPMINT_API const opmint_op opmint__rms_norm_grad;
OPMINT_API const opmint_op opmint__rope;
OPMINT_API const opmint_op opmint__rope_double_grad;
OPMINT_API const opmint_op opmint__rope_grad;
OPMINT_API const opmint_op opmint__rsqrt;
OPMINT_API const opmint_op opmint__rsqrt_double_grad;
OPMINT_API const opmint_op opmint__rsqrt_grad;
OPMINT_API const opmint_op opmint__scale;
extern const opmint_op opmint__scale_grad;
OPMINT_API const opmint_op opmint__sgd;
OPMINT_API const opmint_op opmint__sigmoid;
OPMINT_API const opmint_op opmint__sigmoid_double_grad;
OPMINT_API const opmint_op opmint__sigmoid_grad;
OPMINT_API const opmint_op opmint__sigmoid_triple_grad;
OPMINT_API const opmint_op opmint__silu;
OPMINT_API const opmint_op opmint__silu_double_grad;
OPMINT_API const opmint_op opmint__silu_grad;
OPMINT_API const opmint_op opmint__sin;
OPMINT_API const opmint_op opmint__sin_double_grad;
OPMINT_API const opmint_op opmint__sin_grad;
OPMINT_API const opmint_op opmint__sin_triple_grad;
OPMINT_API const opmint_op opmint__slice;
extern const opmint_op opmint__slice_double_grad;
OPMINT_API const opmint_op opmint__slice_grad;
OPMINT_API const opmint_op opmint__softmax;
OPMINT_API const opmint_op opmint__softmax_double_grad;
OPMINT_API const opmint_op opmint__softmax_grad;
OPMINT_API const opmint_op opmint__softplus;
OPMINT_API const opmint_op opmint__softplus_double_grad;
OPMINT_API const opmint_op opmint__softplus_grad;
OPMINT_API const opmint_op opmint__softplus_triple_grad;
OPMINT_API const opmint_op opmint__split;
extern const opmint_op opmint__split_double_grad;
extern const opmint_op opmint__split_grad;
OPMINT_API const opmint_op opmint__sqrt;
OPMINT_API const opmint_op opmint__sqrt_double_grad;
OPMINT_API const opmint_op opmint__sqrt_grad;
OPMINT_API const opmint_op opmint__sqrt_triple_grad;
OPMINT_API const opmint_op opmint__stack;
extern const opmint_op opmint__stack_double_grad;
OPMINT_API const opmint_op opmint__stack_grad;
OPMINT_API const opmint_op opmint__subtract;
OPMINT_API const opmint_op opmint__subtract_double_grad;
OPMINT_API const opmint_op opmint__subtract_grad;
OPMINT_API const opmint_op opmint__sum;
extern const opmint_op opmint__sum_double_grad;
OPMINT_API const opmint_op opmint__sum_grad;
OPMINT_API const opmint_op opmint__swiglu;
OPMINT_API const opmint_op opmint__swiglu_double_grad;
OPMINT_API const opmint_op opmint__swiglu_grad;
OPMINT_API const opmint_op opmint__take_along_axis;
extern const opmint_op opmint__take_along_axis_double_grad;
OPMINT_API const opmint_op opmint__take_along_axis_grad;
OPMINT_API const opmint_op opmint__tanh;
OPMINT_API const opmint_op opmint__tanh_double_grad;
OPMINT_API const opmint_op opmint__tanh_grad;
OPMINT_API const opmint_op opmint__tanh_triple_grad;
OPMINT_API const opmint_op opmint__tile;
extern const opmint_op opmint__tile_double_grad;
OPMINT_API const opmint_op opmint__tile_grad;
OPMINT_API const opmint_op opmint__topk;
extern const opmint_op opmint__topk_double_grad;
extern const opmint_op opmint__topk_grad;
OPMINT_API const opmint_op opmint__transpose;
extern const opmint_op opmint__transpose_double_grad;
OPMINT_API const opmint_op opmint__transpose_grad;
OPMINT_API const opmint_op opmint__tril;
extern const opmint_op opmint__tril_double_grad;
OPMINT_API const opmint_op opmint__tril_grad;
OPMINT_API const opmint_op opmint__triu;
extern const opmint_op opmint__triu_double_grad;
OPMINT_API const opmint_op opmint__triu_grad;
OPMINT_API const opmint_op opmint__where;
OPMINT_API const opmint_op opmint__where_double_grad;
OPMINT_API const opmint_op opmint__where_grad;

// abs

static const opmint_param params_abs[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_abs[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__abs);
extern const struct opmint_composite opmint_composite__abs;
const opmint_op opmint__abs = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("abs"),
        .signature = TEXT("abs(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The magnitude of `x`. Its gradient at 0 is 0."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__abs_grad,
        .elementwise = true,
        .formula = TEXT("abs(x)"),
        .since = 1,
    },
    .index = 0,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_abs,
    .output_rules = rules_abs,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__abs),
    .composite = &opmint_composite__abs,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// abs_double_grad

static const opmint_param params_abs_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_abs_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__abs_double_grad);
extern const struct opmint_composite opmint_composite__abs_double_grad;
const opmint_op opmint__abs_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("abs_double_grad"),
        .signature = TEXT("abs_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `abs`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__abs_grad,
        .backward = &opmint__abs_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of abs_grad"),
        .since = 1,
    },
    .index = 1,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_abs_double_grad,
    .output_rules = rules_abs_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__abs_double_grad),
    .composite = &opmint_composite__abs_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// abs_grad

static const opmint_param params_abs_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_abs_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__abs_grad);
extern const struct opmint_composite opmint_composite__abs_grad;
const opmint_op opmint__abs_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("abs_grad"),
        .signature = TEXT("abs_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `abs`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__abs,
        .backward = &opmint__abs_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of abs"),
        .since = 1,
    },
    .index = 2,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_abs_grad,
    .output_rules = rules_abs_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__abs_grad),
    .composite = &opmint_composite__abs_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// abs_triple_grad

static const opmint_param params_abs_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), .shape_only = true, ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, .shape_only = true,
     ORIGIN(OUTPUT_GRADIENT, 0), .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_abs_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__abs_triple_grad);
extern const struct opmint_composite opmint_composite__abs_triple_grad;
const opmint_op opmint__abs_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("abs_triple_grad"),
        .signature = TEXT("abs_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `abs`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__abs_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of abs_double_grad"),
        .since = 1,
    },
    .index = 3,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_abs_triple_grad,
    .output_rules = rules_abs_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__abs_triple_grad),
    .composite = &opmint_composite__abs_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// adamw

static const opmint_param params_adamw[] = {
    {PARAM("param", TENSOR)},
    {PARAM("grad", TENSOR)},
    {PARAM("learning_rate", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
    {PARAM("moment1", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
    {PARAM("moment2", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
    {PARAM("master_param", TENSOR), .optional = true, .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED,
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("beta1_pow", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.9}}},
    {PARAM("beta2_pow", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.999}}},
    {PARAM("beta1", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.9}}},
    {PARAM("beta2", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.999}}},
    {PARAM("epsilon", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 1e-08}}},
    {PARAM("coeff", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.01}}},
    {PARAM("param_out", TENSOR)},
    {PARAM("moment1_out", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
    {PARAM("moment2_out", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
    {PARAM("master_param_out", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
};
static const opmint_output_rule rules_adamw[] = {{-1, -1, false, 0x0}, {-1, -1, false, 0x0},
    {-1, -1, false, 0x0}, {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__adamw);
extern const struct opmint_composite opmint_composite__adamw;
const opmint_op opmint__adamw = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("adamw"),
        .signature = TEXT("adamw(Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2, Tensor? master_param, double beta1_pow=0.9, double beta2_pow=0.999, double beta1=0.9, double beta2=0.999, double epsilon=1e-8, double coeff=0.01) -> Tensor(param_out), Tensor(moment1_out), Tensor(moment2_out), Tensor(master_param_out)"),
        .doc = TEXT("One step of Adam with the decoupled weight decay `coeff`. `beta1_pow` and `beta2_pow` are the betas to the power of the step's number, which counts from 1. To update in place, pass each input as its output. `master_param` is a wider copy of `param`, and is the one updated unless it is absent or NaN."),
        .input_count = 6,
        .arg_count = 12,
        .output_count = 4,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("master = default(master_param, nan)\nweight = param if isnan(master) else master\nmoment1_out = beta1 * moment1 + (1 - beta1) * grad\nmoment2_out = beta2 * moment2 + (1 - beta2) * grad * grad\nspread = sqrt(moment2_out * (1 / (1 - beta2_pow))) + epsilon\nstep = moment1_out * (1 / (1 - beta1_pow)) / spread\nmaster_param_out = weight * (1 - learning_rate * coeff) - learning_rate * step\nparam_out = master_param_out"),
        .since = 2,
    },
    .index = 4,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_adamw,
    .output_rules = rules_adamw,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__adamw),
    .composite = &opmint_composite__adamw,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// add

static const opmint_param params_add[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_add[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__add);
extern const struct opmint_composite opmint_composite__add;
const opmint_op opmint__add = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("add"),
        .signature = TEXT("add(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("The sum, with broadcasting. Integers wrap."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_add"),
        .backward = &opmint__add_grad,
        .elementwise = true,
        .formula = TEXT("x + y"),
        .since = 1,
    },
    .index = 5,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_add,
    .output_rules = rules_add,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__add),
    .composite = &opmint_composite__add,
    .converts = true,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// add_double_grad

static const opmint_param params_add_double_grad[] = {
    {PARAM("y", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_add_double_grad[] = {{1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__add_double_grad);
extern const struct opmint_composite opmint_composite__add_double_grad;
const opmint_op opmint__add_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("add_double_grad"),
        .signature = TEXT("add_double_grad(Tensor y, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(grad_out_grad)"),
        .doc = TEXT("The sum of the incoming gradients, in the shape of `grad_out`."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__add_grad,
        .backward = &opmint__add_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of add_grad"),
        .since = 1,
    },
    .index = 6,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_add_double_grad,
    .output_rules = rules_add_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__add_double_grad),
    .composite = &opmint_composite__add_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// add_grad

static const opmint_param params_add_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_add_grad[] = {{0, -1, false, 0x0}, {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__add_grad);
extern const struct opmint_composite opmint_composite__add_grad;
const opmint_op opmint__add_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("add_grad"),
        .signature = TEXT("add_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("`out_grad`, summed to the shape of each operand."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 2,
        .legacy_name = TEXT("elementwise_add_grad"),
        .forward = &opmint__add,
        .backward = &opmint__add_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of add"),
        .since = 1,
    },
    .index = 7,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_add_grad,
    .output_rules = rules_add_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__add_grad),
    .composite = &opmint_composite__add_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// add_triple_grad

static const opmint_param params_add_triple_grad[] = {
    {PARAM("grad_grad_x", TENSOR), .shape_only = true, ORIGIN(ARG, 2)},
    {PARAM("grad_grad_y", TENSOR), .shape_only = true, ORIGIN(ARG, 3)},
    {PARAM("grad_grad_out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
    {PARAM("grad_grad_y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
};
static const opmint_output_rule rules_add_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__add_triple_grad);
extern const struct opmint_composite opmint_composite__add_triple_grad;
const opmint_op opmint__add_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("add_triple_grad"),
        .signature = TEXT("add_triple_grad(Tensor grad_grad_x, Tensor grad_grad_y, Tensor grad_grad_out_grad) -> Tensor(grad_grad_x_grad), Tensor(grad_grad_y_grad)"),
        .doc = TEXT("The incoming gradient, summed to the shape of each operand."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 2,
        .forward = &opmint__add_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of add_double_grad"),
        .since = 1,
    },
    .index = 8,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_add_triple_grad,
    .output_rules = rules_add_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__add_triple_grad),
    .composite = &opmint_composite__add_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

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
        .name = TEXT("all"),
        .signature = TEXT("all(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)"),
        .doc = TEXT("Whether every element along `axis` is nonzero. NaN is true. An empty `axis` means every axis."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("reduce_all"),
        .invokes = &opmint__all_raw,
        .since = 1,
    },
    .index = 9,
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
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__all_raw);
static opmint_status infer_all_raw(opmint_job *job) {
  return opmint_infer_truth_raw(job, job->args[0].as.tensor, job->args[1].as.ints,
                                job->args[2].as.boolean, job->args[3].as.boolean, &job->results[0]);
}
const opmint_op opmint__all_raw = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("all_raw"),
        .signature = TEXT("all_raw(Tensor x, IntArray axis, bool keepdim, bool reduce_all) -> Tensor(out)"),
        .doc = TEXT("The kernel behind `all`. With `reduce_all` it reduces every axis, whatever `axis` says."),
        .input_count = 1,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .since = 1,
    },
    .index = 10,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_all_raw,
    .output_rules = rules_all_raw,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__all_raw),
    .converts = true,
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
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__any);
static opmint_status infer_any(opmint_job *job) {
  return opmint_infer_truth(job, job->args[0].as.tensor, job->args[1].as.ints,
                            job->args[2].as.boolean, &job->results[0]);
}
const opmint_op opmint__any = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("any"),
        .signature = TEXT("any(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)"),
        .doc = TEXT("Whether some element along `axis` is nonzero. NaN is true. An empty `axis` means every axis."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("reduce_any"),
        .since = 1,
    },
    .index = 11,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_any,
    .output_rules = rules_any,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__any),
    .converts = true,
    .infer = infer_any,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// arange

static const opmint_param params_arange[] = {
    {PARAM("start", SCALAR)},
    {PARAM("end", SCALAR)},
    {PARAM("step", SCALAR),
     .default_value = {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_INT64, {.int64 = 1}}}}},
    {PARAM("dtype", DTYPE)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_arange[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__arange);
static opmint_status infer_arange(opmint_job *job) {
  return opmint_infer_arange(job, job->args[0].as.scalar, job->args[1].as.scalar,
                             job->args[2].as.scalar, &job->results[0]);
}
const opmint_op opmint__arange = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("arange"),
        .signature = TEXT("arange(Scalar start, Scalar end, Scalar step=1, DataType dtype) -> Tensor(out)"),
        .doc = TEXT("The numbers from `start` to before `end`. Element i is start + i step, rounded once, or converted to an integer as `cast` would. It is empty if `step` leads away from `end`."),
        .input_count = 0,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 3,
        .legacy_name = TEXT("range"),
        .since = 2,
    },
    .index = 12,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_arange,
    .output_rules = rules_arange,
    .unsuited = 0xc002,
    .cpu = OPMINT_PER_ISA(opmint_kernels__arange),
    .converts = true,
    .infer = infer_arange,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// argmax

static const opmint_param params_argmax[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("keepdims", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_argmax[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__argmax);
static opmint_status infer_argmax(opmint_job *job) {
  return opmint_infer_arg_min_max(job, job->args[0].as.tensor, job->args[1].as.integer,
                                  job->args[2].as.boolean, &job->results[0]);
}
const opmint_op opmint__argmax = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("argmax"),
        .signature = TEXT("argmax(Tensor x, int64_t axis=-1, bool keepdims=false) -> Tensor(out)"),
        .doc = TEXT("The int64 position of the largest value along `axis`. The first of equal values wins, and NaN wins over any number. An empty row is an error."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("arg_max"),
        .since = 2,
    },
    .index = 13,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_argmax,
    .output_rules = rules_argmax,
    .unsuited = 0xc002,
    .cpu = OPMINT_PER_ISA(opmint_kernels__argmax),
    .converts = true,
    .infer = infer_argmax,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// argmin

static const opmint_param params_argmin[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("keepdims", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_argmin[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__argmin);
static opmint_status infer_argmin(opmint_job *job) {
  return opmint_infer_arg_min_max(job, job->args[0].as.tensor, job->args[1].as.integer,
                                  job->args[2].as.boolean, &job->results[0]);
}
const opmint_op opmint__argmin = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("argmin"),
        .signature = TEXT("argmin(Tensor x, int64_t axis=-1, bool keepdims=false) -> Tensor(out)"),
        .doc = TEXT("The int64 position of the smallest value along `axis`. The first of equal values wins, and NaN wins over any number. An empty row is an error."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("arg_min"),
        .since = 2,
    },
    .index = 14,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_argmin,
    .output_rules = rules_argmin,
    .unsuited = 0xc002,
    .cpu = OPMINT_PER_ISA(opmint_kernels__argmin),
    .converts = true,
    .infer = infer_argmin,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// assign

static const opmint_param params_assign[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_assign[] = {{0, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__assign);
const opmint_op opmint__assign = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("assign"),
        .signature = TEXT("assign(Tensor x) -> Tensor(out)"),
        .doc = TEXT("A copy of `x`, bit for bit."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__assign_grad,
        .since = 1,
    },
    .index = 15,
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
        .name = TEXT("assign_grad"),
        .signature = TEXT("assign_grad(Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("A copy of `out_grad`."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__assign,
        .invokes = &opmint__assign,
        .since = 1,
    },
    .index = 16,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_assign_grad,
    .invoke_args = invoke_assign_grad,
};

// attention

static const opmint_param params_attention[] = {
    {PARAM("q", TENSOR)},
    {PARAM("k", TENSOR)},
    {PARAM("v", TENSOR)},
    {PARAM("mask", TENSOR), .optional = true, .dtype_rule = OPMINT_DTYPE_RULE_OWN_OR_BOOL,
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("causal", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("scale", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.0}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_attention[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__attention);
static opmint_status infer_attention(opmint_job *job) {
  return opmint_infer_attention(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                job->args[2].as.tensor, job->args[3].as.tensor, &job->results[0]);
}
const opmint_op opmint__attention = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("attention"),
        .signature = TEXT("attention(Tensor q, Tensor k, Tensor v, Tensor? mask, bool causal=false, double scale=0) -> Tensor(out)"),
        .doc = TEXT("`softmax(scale * q k^T + mask) v`, for tensors of shape [batch, heads, length, size]. `k` and `v` may have fewer heads, each of which serves a run of neighbouring query heads. A `scale` of 0 means `1 / sqrt(size)`. `mask` broadcasts to the scores: a bool keeps a key where it is true, and a float is added. `causal` aligns the last query with the last key. A query with no key left gives zeros."),
        .input_count = 4,
        .arg_count = 6,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("flash_attn"),
        .backward = &opmint__attention_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 17,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_attention,
    .output_rules = rules_attention,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__attention),
    .converts = true,
    .infer = infer_attention,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// attention_grad

static const opmint_param params_attention_grad[] = {
    {PARAM("q", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("k", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("v", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("mask", TENSOR), .optional = true, .dtype_rule = OPMINT_DTYPE_RULE_OWN_OR_BOOL,
     ORIGIN(ARG, 3), .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("causal", BOOL), ORIGIN(ARG, 4), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("scale", FLOAT), ORIGIN(ARG, 5), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.0}}},
    {PARAM("q_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("k_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("v_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
    {PARAM("mask_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
};
static const opmint_output_rule rules_attention_grad[] = {{-1, -1, false, 0x0},
    {-1, -1, false, 0x0}, {-1, -1, false, 0x0}, {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__attention_grad);
static opmint_status infer_attention_grad(opmint_job *job) {
  return opmint_infer_attention_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                     job->args[2].as.tensor, job->args[3].as.tensor,
                                     job->args[4].as.tensor, &job->results[0], &job->results[1],
                                     &job->results[2], &job->results[3]);
}
const opmint_op opmint__attention_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("attention_grad"),
        .signature = TEXT("attention_grad(Tensor q, Tensor k, Tensor v, Tensor? mask, Tensor out_grad, bool causal=false, double scale=0) -> Tensor(q_grad), Tensor(k_grad), Tensor(v_grad), Tensor(mask_grad)"),
        .doc = TEXT("The gradient of `attention`, which it computes again. That of a float `mask` is summed to its shape. That of a bool `mask` is zeros, and that of an absent one is a 0-d zero."),
        .input_count = 5,
        .arg_count = 7,
        .output_count = 4,
        .dtype_arg = 4,
        .legacy_name = TEXT("flash_attn_grad"),
        .forward = &opmint__attention,
        .approximate = true,
        .since = 2,
    },
    .index = 18,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_attention_grad,
    .output_rules = rules_attention_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__attention_grad),
    .converts = true,
    .infer = infer_attention_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cast

static const opmint_param params_cast[] = {
    {PARAM("x", TENSOR)},
    {PARAM("dtype", DTYPE)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_cast[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__cast);
static opmint_status infer_cast(opmint_job *job) {
  return opmint_infer_cast(job, job->args[0].as.tensor, job->args[1].as.dtype, &job->results[0]);
}
const opmint_op opmint__cast = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cast"),
        .signature = TEXT("cast(Tensor x, DataType dtype) -> Tensor(out)"),
        .doc = TEXT("Converts `x` to `dtype`, rounding once, to nearest even. Floats truncate and saturate on their way to an integer, and NaN gives 0. Integers wrap. A complex number gives its real part, or, as a bool, whether it is nonzero."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__cast_grad,
        .since = 1,
    },
    .index = 19,
    .result_dtype_arg = 1,
    .file = "ops.yaml",
    .params = params_cast,
    .output_rules = rules_cast,
    .cpu = OPMINT_PER_ISA(opmint_kernels__cast),
    .converts = true,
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
        .name = TEXT("cast_grad"),
        .signature = TEXT("cast_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("Casts `out_grad` to the dtype of `x`."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__cast,
        .invokes = &opmint__cast,
        .since = 1,
    },
    .index = 20,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_cast_grad,
    .invoke_args = invoke_cast_grad,
};

// clip

static const opmint_param params_clip[] = {
    {PARAM("x", TENSOR)},
    {PARAM("min", SCALAR), .saturates = true},
    {PARAM("max", SCALAR), .saturates = true},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_clip[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__clip);
extern const struct opmint_composite opmint_composite__clip;
const opmint_op opmint__clip = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("clip"),
        .signature = TEXT("clip(Tensor x, Scalar min, Scalar max) -> Tensor(out)"),
        .doc = TEXT("Limits `x` to the range from `min` to `max`, or gives `max` if that is empty. NaN stays NaN. The gradient passes where `x` is in the range, ends included."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__clip_grad,
        .elementwise = true,
        .formula = TEXT("x if min <= x <= max else minimum(maximum(detach(x), min), max)"),
        .since = 2,
    },
    .index = 21,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_clip,
    .output_rules = rules_clip,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__clip),
    .composite = &opmint_composite__clip,
    .converts = true,
    .warn = opmint_warn_of_truncation,
    .saturate = opmint_saturate_bounds,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// clip_double_grad

static const opmint_param params_clip_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("min", SCALAR), ORIGIN(ARG, 2)},
    {PARAM("max", SCALAR), ORIGIN(ARG, 3)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_clip_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__clip_double_grad);
extern const struct opmint_composite opmint_composite__clip_double_grad;
const opmint_op opmint__clip_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("clip_double_grad"),
        .signature = TEXT("clip_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, Scalar min, Scalar max) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `clip`, derived from its formula."),
        .input_count = 3,
        .arg_count = 5,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__clip_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of clip_grad"),
        .since = 2,
    },
    .index = 22,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_clip_double_grad,
    .output_rules = rules_clip_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__clip_double_grad),
    .composite = &opmint_composite__clip_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// clip_grad

static const opmint_param params_clip_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("min", SCALAR), ORIGIN(ARG, 1)},
    {PARAM("max", SCALAR), ORIGIN(ARG, 2)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_clip_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__clip_grad);
extern const struct opmint_composite opmint_composite__clip_grad;
const opmint_op opmint__clip_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("clip_grad"),
        .signature = TEXT("clip_grad(Tensor x, Tensor out_grad, Scalar min, Scalar max) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `clip`, derived from its formula."),
        .input_count = 2,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__clip,
        .backward = &opmint__clip_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of clip"),
        .since = 2,
    },
    .index = 23,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_clip_grad,
    .output_rules = rules_clip_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__clip_grad),
    .composite = &opmint_composite__clip_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// concat

static const opmint_param params_concat[] = {
    {PARAM("x", TENSORS)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_concat[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__concat);
static opmint_status infer_concat(opmint_job *job) {
  return opmint_infer_concat(job, job->args[0].as.tensors, job->args[1].as.integer,
                             &job->results[0]);
}
const opmint_op opmint__concat = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("concat"),
        .signature = TEXT("concat(Tensor[] x, int64_t axis=0) -> Tensor(out)"),
        .doc = TEXT("Joins the tensors of `x` along `axis`. They have one dtype, and the same sizes on their other axes."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__concat_grad,
        .since = 2,
    },
    .index = 24,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_concat,
    .output_rules = rules_concat,
    .has_lists = true,
    .cpu = OPMINT_PER_ISA(opmint_kernels__concat),
    .infer = infer_concat,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// concat_double_grad

static const opmint_param params_concat_double_grad[] = {
    {PARAM("grad_x_grad", TENSORS), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_concat_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__concat_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("concat_double_grad"),
        .signature = TEXT("concat_double_grad(Tensor[] grad_x_grad, int64_t axis=0) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Joins the tensors of `grad_x_grad`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__concat_grad,
        .invokes = &opmint__concat,
        .since = 2,
    },
    .index = 25,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_concat_double_grad,
    .invoke_args = invoke_concat_double_grad,
    .has_lists = true,
};

// concat_grad

static const opmint_param params_concat_grad[] = {
    {PARAM("x", TENSORS), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("x_grad", TENSORS), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_concat_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__concat_grad);
static opmint_status infer_concat_grad(opmint_job *job) {
  return opmint_infer_concat_grad(job, job->args[0].as.tensors, job->args[1].as.tensor,
                                  job->args[2].as.integer,
                                  job->results + 0, job->flat_output_count - 0);
}
const opmint_op opmint__concat_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("concat_grad"),
        .signature = TEXT("concat_grad(Tensor[] x, Tensor out_grad, int64_t axis=0) -> Tensor[](x_grad){x.size()}"),
        .doc = TEXT("Cuts `out_grad` into the shapes of `x`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__concat,
        .backward = &opmint__concat_double_grad,
        .since = 2,
    },
    .index = 26,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_concat_grad,
    .output_rules = rules_concat_grad,
    .has_lists = true,
    .cpu = OPMINT_PER_ISA(opmint_kernels__concat_grad),
    .infer = infer_concat_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cos

static const opmint_param params_cos[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_cos[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__cos);
extern const struct opmint_composite opmint_composite__cos;
const opmint_op opmint__cos = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cos"),
        .signature = TEXT("cos(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The cosine."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__cos_grad,
        .elementwise = true,
        .formula = TEXT("cos(x)"),
        .approximate = true,
        .since = 1,
    },
    .index = 27,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cos,
    .output_rules = rules_cos,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__cos),
    .composite = &opmint_composite__cos,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cos_double_grad

static const opmint_param params_cos_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_cos_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__cos_double_grad);
extern const struct opmint_composite opmint_composite__cos_double_grad;
const opmint_op opmint__cos_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cos_double_grad"),
        .signature = TEXT("cos_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `cos`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__cos_grad,
        .backward = &opmint__cos_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of cos_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 28,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cos_double_grad,
    .output_rules = rules_cos_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__cos_double_grad),
    .composite = &opmint_composite__cos_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cos_grad

static const opmint_param params_cos_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_cos_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__cos_grad);
extern const struct opmint_composite opmint_composite__cos_grad;
const opmint_op opmint__cos_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cos_grad"),
        .signature = TEXT("cos_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `cos`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__cos,
        .backward = &opmint__cos_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of cos"),
        .approximate = true,
        .since = 1,
    },
    .index = 29,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cos_grad,
    .output_rules = rules_cos_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__cos_grad),
    .composite = &opmint_composite__cos_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cos_triple_grad

static const opmint_param params_cos_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_cos_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__cos_triple_grad);
extern const struct opmint_composite opmint_composite__cos_triple_grad;
const opmint_op opmint__cos_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cos_triple_grad"),
        .signature = TEXT("cos_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `cos`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__cos_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of cos_double_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 30,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cos_triple_grad,
    .output_rules = rules_cos_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__cos_triple_grad),
    .composite = &opmint_composite__cos_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cross_entropy

static const opmint_param params_cross_entropy[] = {
    {PARAM("logits", TENSOR)},
    {PARAM("label", TENSOR), .per_row = true, .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, false, 0, 0, -1}},
    {PARAM("ignore_index", INT), .default_value = {OPMINT_ARG_INT, {.integer = -100}}},
    {PARAM("loss", TENSOR), .per_row = true},
};
static const opmint_output_rule rules_cross_entropy[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__cross_entropy);
extern const struct opmint_composite opmint_composite__cross_entropy;
const opmint_op opmint__cross_entropy = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cross_entropy"),
        .signature = TEXT("cross_entropy(Tensor logits, Tensor label, int64_t ignore_index=-100) -> Tensor(loss)"),
        .doc = TEXT("For each row of the last axis, minus the `log_softmax` at its label. A label of `ignore_index` gives 0 and no gradient, and any other label outside the row gives NaN."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("softmax_with_cross_entropy"),
        .backward = &opmint__cross_entropy_grad,
        .row_axis = OPMINT_ROW_LAST_AXIS,
        .formula = TEXT("top = detach(max(logits))\npicked = sum(logits if index == label else 0)\nvalid = 1 if 0 <= label < count else nan\nloss = 0 if label == ignore_index else (top - picked + log(sum(exp(logits - top)))) * valid"),
        .approximate = true,
        .since = 2,
    },
    .index = 31,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cross_entropy,
    .output_rules = rules_cross_entropy,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__cross_entropy),
    .composite = &opmint_composite__cross_entropy,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cross_entropy_double_grad

static const opmint_param params_cross_entropy_double_grad[] = {
    {PARAM("logits", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("label", TENSOR), .per_row = true, .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, false, 0, 0, -1}, ORIGIN(ARG, 1)},
    {PARAM("grad_loss", TENSOR), .per_row = true, ORIGIN(ARG, 2)},
    {PARAM("grad_logits_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("ignore_index", INT), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_INT, {.integer = -100}}},
    {PARAM("logits_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_loss_grad", TENSOR), .per_row = true, ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_cross_entropy_double_grad[] = {{0, -1, false, 0x9},
    {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__cross_entropy_double_grad);
extern const struct opmint_composite opmint_composite__cross_entropy_double_grad;
const opmint_op opmint__cross_entropy_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cross_entropy_double_grad"),
        .signature = TEXT("cross_entropy_double_grad(Tensor logits, Tensor label, Tensor grad_loss, Tensor grad_logits_grad, int64_t ignore_index=-100) -> Tensor(logits_grad), Tensor(grad_loss_grad)"),
        .doc = TEXT("The second-order gradient of `cross_entropy`, derived from its formula."),
        .input_count = 4,
        .arg_count = 5,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__cross_entropy_grad,
        .row_axis = OPMINT_ROW_LAST_AXIS,
        .formula = TEXT("the derivative of cross_entropy_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 32,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cross_entropy_double_grad,
    .output_rules = rules_cross_entropy_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__cross_entropy_double_grad),
    .composite = &opmint_composite__cross_entropy_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cross_entropy_grad

static const opmint_param params_cross_entropy_grad[] = {
    {PARAM("logits", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("label", TENSOR), .per_row = true, .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, false, 0, 0, -1}, ORIGIN(ARG, 1)},
    {PARAM("loss_grad", TENSOR), .per_row = true, ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("ignore_index", INT), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_INT, {.integer = -100}}},
    {PARAM("logits_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_cross_entropy_grad[] = {{0, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__cross_entropy_grad);
extern const struct opmint_composite opmint_composite__cross_entropy_grad;
const opmint_op opmint__cross_entropy_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cross_entropy_grad"),
        .signature = TEXT("cross_entropy_grad(Tensor logits, Tensor label, Tensor loss_grad, int64_t ignore_index=-100) -> Tensor(logits_grad)"),
        .doc = TEXT("The first-order gradient of `cross_entropy`, derived from its formula."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__cross_entropy,
        .backward = &opmint__cross_entropy_double_grad,
        .row_axis = OPMINT_ROW_LAST_AXIS,
        .formula = TEXT("the derivative of cross_entropy"),
        .approximate = true,
        .since = 2,
    },
    .index = 33,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cross_entropy_grad,
    .output_rules = rules_cross_entropy_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__cross_entropy_grad),
    .composite = &opmint_composite__cross_entropy_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cumsum

static const opmint_param params_cumsum[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_cumsum[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__cumsum);
static opmint_status infer_cumsum(opmint_job *job) {
  return opmint_infer_cumsum(job, job->args[0].as.tensor, job->args[1].as.integer,
                             &job->results[0]);
}
const opmint_op opmint__cumsum = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cumsum"),
        .signature = TEXT("cumsum(Tensor x, int64_t axis=-1) -> Tensor(out)"),
        .doc = TEXT("The running sums along `axis`. Integers give int64, and wrap. float16 and bfloat16 are added in float32, and each result is rounded once."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__cumsum_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 34,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_cumsum,
    .output_rules = rules_cumsum,
    .unsuited = 0xc002,
    .cpu = OPMINT_PER_ISA(opmint_kernels__cumsum),
    .converts = true,
    .infer = infer_cumsum,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// cumsum_double_grad

static const opmint_param params_cumsum_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_cumsum_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__cumsum_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cumsum_double_grad"),
        .signature = TEXT("cumsum_double_grad(Tensor grad_x_grad, int64_t axis=-1) -> Tensor(grad_out_grad)"),
        .doc = TEXT("The running sums of `grad_x_grad`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__cumsum_grad,
        .invokes = &opmint__cumsum,
        .approximate = true,
        .since = 2,
    },
    .index = 35,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_cumsum_double_grad,
    .invoke_args = invoke_cumsum_double_grad,
};

// cumsum_grad

static const opmint_param params_cumsum_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_cumsum_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__cumsum_grad);
static opmint_status infer_cumsum_grad(opmint_job *job) {
  return opmint_infer_cumsum_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                  job->args[2].as.integer, &job->results[0]);
}
const opmint_op opmint__cumsum_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("cumsum_grad"),
        .signature = TEXT("cumsum_grad(Tensor x, Tensor out_grad, int64_t axis=-1) -> Tensor(x_grad)"),
        .doc = TEXT("The running sums of `out_grad` from the end of `axis`, in the dtype of `out_grad`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__cumsum,
        .backward = &opmint__cumsum_double_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 36,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_cumsum_grad,
    .output_rules = rules_cumsum_grad,
    .unsuited = 0xc002,
    .cpu = OPMINT_PER_ISA(opmint_kernels__cumsum_grad),
    .converts = true,
    .infer = infer_cumsum_grad,
    .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// divide

static const opmint_param params_divide[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_divide[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__divide);
extern const struct opmint_composite opmint_composite__divide;
const opmint_op opmint__divide = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("divide"),
        .signature = TEXT("divide(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("The quotient, with broadcasting. Integer division truncates, and gives 0 where `y` is 0."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_div"),
        .backward = &opmint__divide_grad,
        .elementwise = true,
        .formula = TEXT("x / y"),
        .since = 1,
    },
    .index = 37,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_divide,
    .output_rules = rules_divide,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__divide),
    .composite = &opmint_composite__divide,
    .converts = true,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// divide_double_grad

static const opmint_param params_divide_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 3)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
};
static const opmint_output_rule rules_divide_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__divide_double_grad);
extern const struct opmint_composite opmint_composite__divide_double_grad;
const opmint_op opmint__divide_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("divide_double_grad"),
        .signature = TEXT("divide_double_grad(Tensor x, Tensor y, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `divide_grad`, with the dependence of `out` on `x` and `y` folded in."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__divide_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of divide_grad"),
        .since = 1,
    },
    .index = 38,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_divide_double_grad,
    .output_rules = rules_divide_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__divide_double_grad),
    .composite = &opmint_composite__divide_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// divide_grad

static const opmint_param params_divide_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out", TENSOR), .shape_only = true, ORIGIN(OUTPUT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_divide_grad[] = {{0, -1, false, 0x0}, {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__divide_grad);
extern const struct opmint_composite opmint_composite__divide_grad;
const opmint_op opmint__divide_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("divide_grad"),
        .signature = TEXT("divide_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("The gradients of a quotient. They come from `x` and `y`, so `out` gives only its shape."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_div_grad"),
        .forward = &opmint__divide,
        .backward = &opmint__divide_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of divide"),
        .since = 1,
    },
    .index = 39,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_divide_grad,
    .output_rules = rules_divide_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__divide_grad),
    .composite = &opmint_composite__divide_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// elementwise_pow

static const opmint_param params_elementwise_pow[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_elementwise_pow[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__elementwise_pow);
extern const struct opmint_composite opmint_composite__elementwise_pow;
const opmint_op opmint__elementwise_pow = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("elementwise_pow"),
        .signature = TEXT("elementwise_pow(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Raises `x` to the tensor `y`, with broadcasting. The special values are those of C's pow()."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__elementwise_pow_grad,
        .elementwise = true,
        .formula = TEXT("pow(x, y)"),
        .approximate = true,
        .since = 2,
    },
    .index = 40,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_elementwise_pow,
    .output_rules = rules_elementwise_pow,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__elementwise_pow),
    .composite = &opmint_composite__elementwise_pow,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// elementwise_pow_double_grad

static const opmint_param params_elementwise_pow_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_elementwise_pow_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__elementwise_pow_double_grad);
extern const struct opmint_composite opmint_composite__elementwise_pow_double_grad;
const opmint_op opmint__elementwise_pow_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("elementwise_pow_double_grad"),
        .signature = TEXT("elementwise_pow_double_grad(Tensor x, Tensor y, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `elementwise_pow`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__elementwise_pow_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of elementwise_pow_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 41,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_elementwise_pow_double_grad,
    .output_rules = rules_elementwise_pow_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__elementwise_pow_double_grad),
    .composite = &opmint_composite__elementwise_pow_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// elementwise_pow_grad

static const opmint_param params_elementwise_pow_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_elementwise_pow_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__elementwise_pow_grad);
extern const struct opmint_composite opmint_composite__elementwise_pow_grad;
const opmint_op opmint__elementwise_pow_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("elementwise_pow_grad"),
        .signature = TEXT("elementwise_pow_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("The first-order gradient of `elementwise_pow`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__elementwise_pow,
        .backward = &opmint__elementwise_pow_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of elementwise_pow"),
        .approximate = true,
        .since = 2,
    },
    .index = 42,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_elementwise_pow_grad,
    .output_rules = rules_elementwise_pow_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__elementwise_pow_grad),
    .composite = &opmint_composite__elementwise_pow_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// elu

static const opmint_param params_elu[] = {
    {PARAM("x", TENSOR)},
    {PARAM("alpha", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 1.0}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_elu[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__elu);
extern const struct opmint_composite opmint_composite__elu;
const opmint_op opmint__elu = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("elu"),
        .signature = TEXT("elu(Tensor x, double alpha=1.0) -> Tensor(out)"),
        .doc = TEXT("The exponential linear unit."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__elu_grad,
        .elementwise = true,
        .formula = TEXT("x if x > 0 else alpha * expm1(x)"),
        .approximate = true,
        .since = 2,
    },
    .index = 43,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_elu,
    .output_rules = rules_elu,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__elu),
    .composite = &opmint_composite__elu,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// elu_double_grad

static const opmint_param params_elu_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("alpha", FLOAT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_FLOAT, {.real = 1.0}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_elu_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__elu_double_grad);
extern const struct opmint_composite opmint_composite__elu_double_grad;
const opmint_op opmint__elu_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("elu_double_grad"),
        .signature = TEXT("elu_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, double alpha=1.0) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `elu`, derived from its formula."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__elu_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of elu_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 44,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_elu_double_grad,
    .output_rules = rules_elu_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__elu_double_grad),
    .composite = &opmint_composite__elu_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// elu_grad

static const opmint_param params_elu_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("alpha", FLOAT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_FLOAT, {.real = 1.0}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_elu_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__elu_grad);
extern const struct opmint_composite opmint_composite__elu_grad;
const opmint_op opmint__elu_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("elu_grad"),
        .signature = TEXT("elu_grad(Tensor x, Tensor out_grad, double alpha=1.0) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `elu`, derived from its formula."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__elu,
        .backward = &opmint__elu_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of elu"),
        .approximate = true,
        .since = 2,
    },
    .index = 45,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_elu_grad,
    .output_rules = rules_elu_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__elu_grad),
    .composite = &opmint_composite__elu_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// embedding

static const opmint_param params_embedding[] = {
    {PARAM("x", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX, .bound = {true, false, 1, 0, 0}},
    {PARAM("weight", TENSOR)},
    {PARAM("padding_idx", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_embedding[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__embedding);
static opmint_status infer_embedding(opmint_job *job) {
  return opmint_infer_embedding(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                job->args[2].as.integer, &job->results[0]);
}
const opmint_op opmint__embedding = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("embedding"),
        .signature = TEXT("embedding(Tensor x, Tensor weight, int64_t padding_idx=-1) -> Tensor(out)"),
        .doc = TEXT("The rows of the 2-d `weight` that `x` names. Unless it is -1, the index `padding_idx` gives zeros and no gradient. An index that is negative or past the last row is an error."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .legacy_name = TEXT("lookup_table_v2"),
        .backward = &opmint__embedding_grad,
        .since = 2,
    },
    .index = 46,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_embedding,
    .output_rules = rules_embedding,
    .cpu = OPMINT_PER_ISA(opmint_kernels__embedding),
    .infer = infer_embedding,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// embedding_double_grad

static const opmint_param params_embedding_double_grad[] = {
    {PARAM("x", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX, .bound = {true, false, 1, 0, 0},
     ORIGIN(ARG, 0)},
    {PARAM("grad_weight_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("padding_idx", INT), ORIGIN(ARG, 3), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_invoke_arg invoke_embedding_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 2},
};
const opmint_op opmint__embedding_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("embedding_double_grad"),
        .signature = TEXT("embedding_double_grad(Tensor x, Tensor grad_weight_grad, int64_t padding_idx=-1) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Picks from `grad_weight_grad` as `embedding` does from `weight`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__embedding_grad,
        .invokes = &opmint__embedding,
        .since = 2,
    },
    .index = 47,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_embedding_double_grad,
    .invoke_args = invoke_embedding_double_grad,
};

// embedding_grad

static const opmint_param params_embedding_grad[] = {
    {PARAM("x", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX, .bound = {true, false, 1, 0, 0},
     ORIGIN(ARG, 0)},
    {PARAM("weight", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("padding_idx", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("weight_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_embedding_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__embedding_grad);
static opmint_status infer_embedding_grad(opmint_job *job) {
  return opmint_infer_embedding_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                     job->args[2].as.tensor, job->args[3].as.integer,
                                     &job->results[0]);
}
const opmint_op opmint__embedding_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("embedding_grad"),
        .signature = TEXT("embedding_grad(Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx=-1) -> Tensor(weight_grad)"),
        .doc = TEXT("Adds each element of `out_grad` to the element of `weight` that it came from."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 2,
        .legacy_name = TEXT("lookup_table_v2_grad"),
        .forward = &opmint__embedding,
        .backward = &opmint__embedding_double_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 48,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_embedding_grad,
    .output_rules = rules_embedding_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_ISA(opmint_kernels__embedding_grad),
    .converts = true,
    .infer = infer_embedding_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// equal

static const opmint_param params_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_equal[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__equal);
const opmint_op opmint__equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("equal"),
        .signature = TEXT("equal(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .since = 1,
    },
    .index = 49,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_equal,
    .output_rules = rules_equal,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__equal),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// erf

static const opmint_param params_erf[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_erf[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__erf);
extern const struct opmint_composite opmint_composite__erf;
const opmint_op opmint__erf = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("erf"),
        .signature = TEXT("erf(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The error function."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__erf_grad,
        .elementwise = true,
        .formula = TEXT("erf(x)"),
        .approximate = true,
        .since = 2,
    },
    .index = 50,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_erf,
    .output_rules = rules_erf,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__erf),
    .composite = &opmint_composite__erf,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// erf_double_grad

static const opmint_param params_erf_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_erf_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__erf_double_grad);
extern const struct opmint_composite opmint_composite__erf_double_grad;
const opmint_op opmint__erf_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("erf_double_grad"),
        .signature = TEXT("erf_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `erf`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__erf_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of erf_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 51,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_erf_double_grad,
    .output_rules = rules_erf_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__erf_double_grad),
    .composite = &opmint_composite__erf_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// erf_grad

static const opmint_param params_erf_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_erf_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__erf_grad);
extern const struct opmint_composite opmint_composite__erf_grad;
const opmint_op opmint__erf_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("erf_grad"),
        .signature = TEXT("erf_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `erf`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__erf,
        .backward = &opmint__erf_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of erf"),
        .approximate = true,
        .since = 2,
    },
    .index = 52,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_erf_grad,
    .output_rules = rules_erf_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__erf_grad),
    .composite = &opmint_composite__erf_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// erfc

static const opmint_param params_erfc[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_erfc[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__erfc);
extern const struct opmint_composite opmint_composite__erfc;
const opmint_op opmint__erfc = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("erfc"),
        .signature = TEXT("erfc(Tensor x) -> Tensor(out)"),
        .doc = TEXT("1 - erf(x), which keeps its accuracy where it is small."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__erfc_grad,
        .elementwise = true,
        .formula = TEXT("erfc(x)"),
        .approximate = true,
        .since = 2,
    },
    .index = 53,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_erfc,
    .output_rules = rules_erfc,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__erfc),
    .composite = &opmint_composite__erfc,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// erfc_double_grad

static const opmint_param params_erfc_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_erfc_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__erfc_double_grad);
extern const struct opmint_composite opmint_composite__erfc_double_grad;
const opmint_op opmint__erfc_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("erfc_double_grad"),
        .signature = TEXT("erfc_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `erfc`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__erfc_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of erfc_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 54,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_erfc_double_grad,
    .output_rules = rules_erfc_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__erfc_double_grad),
    .composite = &opmint_composite__erfc_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// erfc_grad

static const opmint_param params_erfc_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_erfc_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__erfc_grad);
extern const struct opmint_composite opmint_composite__erfc_grad;
const opmint_op opmint__erfc_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("erfc_grad"),
        .signature = TEXT("erfc_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `erfc`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__erfc,
        .backward = &opmint__erfc_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of erfc"),
        .approximate = true,
        .since = 2,
    },
    .index = 55,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_erfc_grad,
    .output_rules = rules_erfc_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__erfc_grad),
    .composite = &opmint_composite__erfc_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// exp

static const opmint_param params_exp[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_exp[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__exp);
extern const struct opmint_composite opmint_composite__exp;
const opmint_op opmint__exp = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("exp"),
        .signature = TEXT("exp(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The exponential."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__exp_grad,
        .elementwise = true,
        .formula = TEXT("exp(x)"),
        .approximate = true,
        .since = 1,
    },
    .index = 56,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_exp,
    .output_rules = rules_exp,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__exp),
    .composite = &opmint_composite__exp,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// exp_double_grad

static const opmint_param params_exp_double_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_exp_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__exp_double_grad);
extern const struct opmint_composite opmint_composite__exp_double_grad;
const opmint_op opmint__exp_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("exp_double_grad"),
        .signature = TEXT("exp_double_grad(Tensor out, Tensor grad_out, Tensor grad_x_grad) -> Tensor(out_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `exp_grad`."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__exp_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of exp_grad"),
        .since = 1,
    },
    .index = 57,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_exp_double_grad,
    .output_rules = rules_exp_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__exp_double_grad),
    .composite = &opmint_composite__exp_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// exp_grad

static const opmint_param params_exp_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(OUTPUT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_exp_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__exp_grad);
extern const struct opmint_composite opmint_composite__exp_grad;
const opmint_op opmint__exp_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("exp_grad"),
        .signature = TEXT("exp_grad(Tensor out, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The gradient of `exp`, from `out`."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__exp,
        .backward = &opmint__exp_double_grad,
        .elementwise = true,
        .formula = TEXT("out_grad * out"),
        .since = 1,
    },
    .index = 58,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_exp_grad,
    .output_rules = rules_exp_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__exp_grad),
    .composite = &opmint_composite__exp_grad,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// expand

static const opmint_param params_expand[] = {
    {PARAM("x", TENSOR)},
    {PARAM("shape", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_expand[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__expand);
static opmint_status infer_expand(opmint_job *job) {
  return opmint_infer_expand(job, job->args[0].as.tensor, job->args[1].as.ints, &job->results[0]);
}
const opmint_op opmint__expand = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("expand"),
        .signature = TEXT("expand(Tensor x, IntArray shape={}) -> Tensor(out)"),
        .doc = TEXT("A copy of `x`, repeated to fill `shape`, with which it is aligned at the right. A size of -1 keeps an existing dimension, and an empty `shape` changes nothing."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("expand_v2"),
        .backward = &opmint__expand_grad,
        .since = 1,
    },
    .index = 59,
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
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__expand_as);
static opmint_status infer_expand_as(opmint_job *job) {
  return opmint_infer_expand_as(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                job->args[2].as.ints, &job->results[0]);
}
const opmint_op opmint__expand_as = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("expand_as"),
        .signature = TEXT("expand_as(Tensor x, Tensor? y, IntArray target_shape={}) -> Tensor(out)"),
        .doc = TEXT("Expands `x` to the shape of `y` or, without `y`, to `target_shape`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("expand_as_v2"),
        .backward = &opmint__expand_as_grad,
        .since = 1,
    },
    .index = 60,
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
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__expand_as_grad);
static opmint_status infer_expand_as_grad(opmint_job *job) {
  return opmint_infer_sum_to_shape(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                   &job->results[0]);
}
const opmint_op opmint__expand_as_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("expand_as_grad"),
        .signature = TEXT("expand_as_grad(Tensor x, Tensor out_grad, IntArray target_shape={}) -> Tensor(x_grad)"),
        .doc = TEXT("Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__expand_as,
        .since = 1,
    },
    .index = 61,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_expand_as_grad,
    .output_rules = rules_expand_as_grad,
    .unsuited = 0x2,
    .cpu = OPMINT_PER_ISA(opmint_kernels__expand_as_grad),
    .converts = true,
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
        .name = TEXT("expand_double_grad"),
        .signature = TEXT("expand_double_grad(Tensor grad_x_grad, IntArray shape) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Expands `grad_x_grad` to `shape`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__expand_grad,
        .invokes = &opmint__expand,
        .since = 1,
    },
    .index = 62,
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
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__expand_grad);
static opmint_status infer_expand_grad(opmint_job *job) {
  return opmint_infer_sum_to_shape(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                   &job->results[0]);
}
const opmint_op opmint__expand_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("expand_grad"),
        .signature = TEXT("expand_grad(Tensor x, Tensor out_grad, IntArray shape={}) -> Tensor(x_grad)"),
        .doc = TEXT("Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .legacy_name = TEXT("expand_v2_grad"),
        .forward = &opmint__expand,
        .backward = &opmint__expand_double_grad,
        .since = 1,
    },
    .index = 63,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_expand_grad,
    .output_rules = rules_expand_grad,
    .unsuited = 0x2,
    .cpu = OPMINT_PER_ISA(opmint_kernels__expand_grad),
    .converts = true,
    .infer = infer_expand_grad,
    .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// expm1

static const opmint_param params_expm1[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_expm1[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__expm1);
extern const struct opmint_composite opmint_composite__expm1;
const opmint_op opmint__expm1 = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("expm1"),
        .signature = TEXT("expm1(Tensor x) -> Tensor(out)"),
        .doc = TEXT("exp(x) - 1, which keeps its accuracy near 0."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__expm1_grad,
        .elementwise = true,
        .formula = TEXT("expm1(x)"),
        .approximate = true,
        .since = 2,
    },
    .index = 64,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_expm1,
    .output_rules = rules_expm1,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__expm1),
    .composite = &opmint_composite__expm1,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// expm1_double_grad

static const opmint_param params_expm1_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_expm1_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__expm1_double_grad);
extern const struct opmint_composite opmint_composite__expm1_double_grad;
const opmint_op opmint__expm1_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("expm1_double_grad"),
        .signature = TEXT("expm1_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `expm1`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__expm1_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of expm1_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 65,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_expm1_double_grad,
    .output_rules = rules_expm1_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__expm1_double_grad),
    .composite = &opmint_composite__expm1_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// expm1_grad

static const opmint_param params_expm1_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_expm1_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__expm1_grad);
extern const struct opmint_composite opmint_composite__expm1_grad;
const opmint_op opmint__expm1_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("expm1_grad"),
        .signature = TEXT("expm1_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `expm1`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__expm1,
        .backward = &opmint__expm1_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of expm1"),
        .approximate = true,
        .since = 2,
    },
    .index = 66,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_expm1_grad,
    .output_rules = rules_expm1_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__expm1_grad),
    .composite = &opmint_composite__expm1_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// floor

static const opmint_param params_floor[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_floor[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__floor);
extern const struct opmint_composite opmint_composite__floor;
const opmint_op opmint__floor = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("floor"),
        .signature = TEXT("floor(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The greatest integer that is not above `x`. Its gradient is 0."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__floor_grad,
        .elementwise = true,
        .formula = TEXT("floor(x)"),
        .since = 2,
    },
    .index = 67,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_floor,
    .output_rules = rules_floor,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__floor),
    .composite = &opmint_composite__floor,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// floor_double_grad

static const opmint_param params_floor_double_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), .shape_only = true, ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_floor_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__floor_double_grad);
extern const struct opmint_composite opmint_composite__floor_double_grad;
const opmint_op opmint__floor_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("floor_double_grad"),
        .signature = TEXT("floor_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `floor`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__floor_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of floor_grad"),
        .since = 2,
    },
    .index = 68,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_floor_double_grad,
    .output_rules = rules_floor_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__floor_double_grad),
    .composite = &opmint_composite__floor_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// floor_grad

static const opmint_param params_floor_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), .shape_only = true, ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_floor_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__floor_grad);
extern const struct opmint_composite opmint_composite__floor_grad;
const opmint_op opmint__floor_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("floor_grad"),
        .signature = TEXT("floor_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `floor`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__floor,
        .backward = &opmint__floor_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of floor"),
        .since = 2,
    },
    .index = 69,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_floor_grad,
    .output_rules = rules_floor_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__floor_grad),
    .composite = &opmint_composite__floor_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// full

static const opmint_param params_full[] = {
    {PARAM("shape", INTS)},
    {PARAM("value", SCALAR)},
    {PARAM("dtype", DTYPE), .default_value = {OPMINT_ARG_DTYPE, {.dtype = OPMINT_FLOAT32}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_full[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__full);
static opmint_status infer_full(opmint_job *job) {
  return opmint_infer_create(job, job->args[0].as.ints, &job->results[0]);
}
const opmint_op opmint__full = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("full"),
        .signature = TEXT("full(IntArray shape, Scalar value, DataType dtype=float32) -> Tensor(out)"),
        .doc = TEXT("A tensor of `shape` that holds `value`, converted to `dtype` as `cast` would."),
        .input_count = 0,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 2,
        .legacy_name = TEXT("fill_constant"),
        .since = 1,
    },
    .index = 70,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_full,
    .output_rules = rules_full,
    .cpu = OPMINT_PER_ISA(opmint_kernels__full),
    .converts = true,
    .infer = infer_full,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// gelu

static const opmint_param params_gelu[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_gelu[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__gelu);
extern const struct opmint_composite opmint_composite__gelu;
const opmint_op opmint__gelu = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("gelu"),
        .signature = TEXT("gelu(Tensor x) -> Tensor(out)"),
        .doc = TEXT("x (1 + erf(x / sqrt(2))) / 2, through erfc, which keeps the lower tail accurate."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__gelu_grad,
        .elementwise = true,
        .formula = TEXT("x * (0.5 * erfc(x * -sqrt(0.5)))"),
        .approximate = true,
        .since = 1,
    },
    .index = 71,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_gelu,
    .output_rules = rules_gelu,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__gelu),
    .composite = &opmint_composite__gelu,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// gelu_double_grad

static const opmint_param params_gelu_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_gelu_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__gelu_double_grad);
extern const struct opmint_composite opmint_composite__gelu_double_grad;
const opmint_op opmint__gelu_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("gelu_double_grad"),
        .signature = TEXT("gelu_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `gelu`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__gelu_grad,
        .backward = &opmint__gelu_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of gelu_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 72,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_gelu_double_grad,
    .output_rules = rules_gelu_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__gelu_double_grad),
    .composite = &opmint_composite__gelu_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// gelu_grad

static const opmint_param params_gelu_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_gelu_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__gelu_grad);
extern const struct opmint_composite opmint_composite__gelu_grad;
const opmint_op opmint__gelu_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("gelu_grad"),
        .signature = TEXT("gelu_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `gelu`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__gelu,
        .backward = &opmint__gelu_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of gelu"),
        .approximate = true,
        .since = 1,
    },
    .index = 73,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_gelu_grad,
    .output_rules = rules_gelu_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__gelu_grad),
    .composite = &opmint_composite__gelu_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// gelu_tanh

static const opmint_param params_gelu_tanh[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_gelu_tanh[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__gelu_tanh);
extern const struct opmint_composite opmint_composite__gelu_tanh;
const opmint_op opmint__gelu_tanh = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("gelu_tanh"),
        .signature = TEXT("gelu_tanh(Tensor x) -> Tensor(out)"),
        .doc = TEXT("GPT-2's approximation of `gelu`, x (1 + tanh(u)) / 2 with u = sqrt(2 / pi) (x + 0.044715 x^3). It is computed as x sigmoid(2 u), which keeps the lower tail accurate."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__gelu_tanh_grad,
        .elementwise = true,
        .formula = TEXT("x * sigmoid(x * (2 * sqrt(2 / pi) + 2 * sqrt(2 / pi) * 0.044715 * x**2))"),
        .approximate = true,
        .since = 2,
    },
    .index = 74,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_gelu_tanh,
    .output_rules = rules_gelu_tanh,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__gelu_tanh),
    .composite = &opmint_composite__gelu_tanh,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// gelu_tanh_double_grad

static const opmint_param params_gelu_tanh_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_gelu_tanh_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__gelu_tanh_double_grad);
extern const struct opmint_composite opmint_composite__gelu_tanh_double_grad;
const opmint_op opmint__gelu_tanh_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("gelu_tanh_double_grad"),
        .signature = TEXT("gelu_tanh_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `gelu_tanh`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__gelu_tanh_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of gelu_tanh_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 75,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_gelu_tanh_double_grad,
    .output_rules = rules_gelu_tanh_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__gelu_tanh_double_grad),
    .composite = &opmint_composite__gelu_tanh_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// gelu_tanh_grad

static const opmint_param params_gelu_tanh_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_gelu_tanh_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__gelu_tanh_grad);
extern const struct opmint_composite opmint_composite__gelu_tanh_grad;
const opmint_op opmint__gelu_tanh_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("gelu_tanh_grad"),
        .signature = TEXT("gelu_tanh_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `gelu_tanh`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__gelu_tanh,
        .backward = &opmint__gelu_tanh_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of gelu_tanh"),
        .approximate = true,
        .since = 2,
    },
    .index = 76,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_gelu_tanh_grad,
    .output_rules = rules_gelu_tanh_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__gelu_tanh_grad),
    .composite = &opmint_composite__gelu_tanh_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// gelu_triple_grad

static const opmint_param params_gelu_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_gelu_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__gelu_triple_grad);
extern const struct opmint_composite opmint_composite__gelu_triple_grad;
const opmint_op opmint__gelu_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("gelu_triple_grad"),
        .signature = TEXT("gelu_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `gelu`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__gelu_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of gelu_double_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 77,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_gelu_triple_grad,
    .output_rules = rules_gelu_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__gelu_triple_grad),
    .composite = &opmint_composite__gelu_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// greater_equal

static const opmint_param params_greater_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_greater_equal[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__greater_equal);
const opmint_op opmint__greater_equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("greater_equal"),
        .signature = TEXT("greater_equal(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is at least `y`, with broadcasting. False where either is NaN."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .since = 1,
    },
    .index = 78,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_greater_equal,
    .output_rules = rules_greater_equal,
    .unsuited = 0xc000,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__greater_equal),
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
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__greater_than);
const opmint_op opmint__greater_than = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("greater_than"),
        .signature = TEXT("greater_than(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is above `y`, with broadcasting. False where either is NaN."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .since = 1,
    },
    .index = 79,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_greater_than,
    .output_rules = rules_greater_than,
    .unsuited = 0xc000,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__greater_than),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// hardswish

static const opmint_param params_hardswish[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_hardswish[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__hardswish);
extern const struct opmint_composite opmint_composite__hardswish;
const opmint_op opmint__hardswish = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("hardswish"),
        .signature = TEXT("hardswish(Tensor x) -> Tensor(out)"),
        .doc = TEXT("0 up to -3, `x` from 3 on, and x (x + 3) / 6 between."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("hard_swish"),
        .backward = &opmint__hardswish_grad,
        .elementwise = true,
        .formula = TEXT("0 if x <= -3 else x if x >= 3 else x * (x + 3) / 6"),
        .since = 2,
    },
    .index = 80,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_hardswish,
    .output_rules = rules_hardswish,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__hardswish),
    .composite = &opmint_composite__hardswish,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// hardswish_double_grad

static const opmint_param params_hardswish_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_hardswish_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__hardswish_double_grad);
extern const struct opmint_composite opmint_composite__hardswish_double_grad;
const opmint_op opmint__hardswish_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("hardswish_double_grad"),
        .signature = TEXT("hardswish_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `hardswish`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__hardswish_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of hardswish_grad"),
        .since = 2,
    },
    .index = 81,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_hardswish_double_grad,
    .output_rules = rules_hardswish_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__hardswish_double_grad),
    .composite = &opmint_composite__hardswish_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// hardswish_grad

static const opmint_param params_hardswish_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_hardswish_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__hardswish_grad);
extern const struct opmint_composite opmint_composite__hardswish_grad;
const opmint_op opmint__hardswish_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("hardswish_grad"),
        .signature = TEXT("hardswish_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `hardswish`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__hardswish,
        .backward = &opmint__hardswish_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of hardswish"),
        .since = 2,
    },
    .index = 82,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_hardswish_grad,
    .output_rules = rules_hardswish_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__hardswish_grad),
    .composite = &opmint_composite__hardswish_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// index_select

static const opmint_param params_index_select[] = {
    {PARAM("x", TENSOR)},
    {PARAM("index", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX, .bound = {true, true, 0, 2, 0}},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_index_select[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__index_select);
static opmint_status infer_index_select(opmint_job *job) {
  return opmint_infer_index_select(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                   job->args[2].as.integer, &job->results[0]);
}
const opmint_op opmint__index_select = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("index_select"),
        .signature = TEXT("index_select(Tensor x, Tensor index, int64_t axis=0) -> Tensor(out)"),
        .doc = TEXT("The slices of `x` along `axis` that the 1-d `index` names. A negative index counts from the end, and one that is out of range is an error."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__index_select_grad,
        .since = 2,
    },
    .index = 83,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_index_select,
    .output_rules = rules_index_select,
    .cpu = OPMINT_PER_ISA(opmint_kernels__index_select),
    .infer = infer_index_select,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// index_select_double_grad

static const opmint_param params_index_select_double_grad[] = {
    {PARAM("index", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX, .bound = {true, true, 1, 2, 0},
     ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 3), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_invoke_arg invoke_index_select_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 2},
};
const opmint_op opmint__index_select_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("index_select_double_grad"),
        .signature = TEXT("index_select_double_grad(Tensor index, Tensor grad_x_grad, int64_t axis=0) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Picks from `grad_x_grad` as `index_select` does from `x`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__index_select_grad,
        .invokes = &opmint__index_select,
        .since = 2,
    },
    .index = 84,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_index_select_double_grad,
    .invoke_args = invoke_index_select_double_grad,
};

// index_select_grad

static const opmint_param params_index_select_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("index", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX, .bound = {true, true, 0, 3, 0},
     ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_index_select_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__index_select_grad);
static opmint_status infer_index_select_grad(opmint_job *job) {
  return opmint_infer_index_select_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                        job->args[2].as.tensor, job->args[3].as.integer,
                                        &job->results[0]);
}
const opmint_op opmint__index_select_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("index_select_grad"),
        .signature = TEXT("index_select_grad(Tensor x, Tensor index, Tensor out_grad, int64_t axis=0) -> Tensor(x_grad)"),
        .doc = TEXT("Adds each element of `out_grad` to the element of `x` that it came from."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 2,
        .forward = &opmint__index_select,
        .backward = &opmint__index_select_double_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 85,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_index_select_grad,
    .output_rules = rules_index_select_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_ISA(opmint_kernels__index_select_grad),
    .converts = true,
    .infer = infer_index_select_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// isfinite

static const opmint_param params_isfinite[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_isfinite[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__isfinite);
extern const struct opmint_composite opmint_composite__isfinite;
const opmint_op opmint__isfinite = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("isfinite"),
        .signature = TEXT("isfinite(Tensor x) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is neither an infinity nor NaN."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("abs(x) < inf"),
        .since = 1,
    },
    .index = 86,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_isfinite,
    .output_rules = rules_isfinite,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__isfinite),
    .composite = &opmint_composite__isfinite,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// isinf

static const opmint_param params_isinf[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_isinf[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__isinf);
extern const struct opmint_composite opmint_composite__isinf;
const opmint_op opmint__isinf = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("isinf"),
        .signature = TEXT("isinf(Tensor x) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is an infinity."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("abs(x) == inf"),
        .since = 1,
    },
    .index = 87,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_isinf,
    .output_rules = rules_isinf,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__isinf),
    .composite = &opmint_composite__isinf,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// isnan

static const opmint_param params_isnan[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_isnan[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__isnan);
extern const struct opmint_composite opmint_composite__isnan;
const opmint_op opmint__isnan = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("isnan"),
        .signature = TEXT("isnan(Tensor x) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is NaN."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("isnan(x)"),
        .since = 1,
    },
    .index = 88,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_isnan,
    .output_rules = rules_isnan,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__isnan),
    .composite = &opmint_composite__isnan,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// layer_norm

static const opmint_param params_layer_norm[] = {
    {PARAM("x", TENSOR)},
    {PARAM("scale", TENSOR), .optional = true, .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("bias", TENSOR), .optional = true, .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("epsilon", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 1e-05}}},
    {PARAM("begin_norm_axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("out", TENSOR)},
    {PARAM("mean", TENSOR), .per_row = true, .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
    {PARAM("variance", TENSOR), .per_row = true, .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
};
static const opmint_output_rule rules_layer_norm[] = {{-1, -1, false, 0x7}, {-1, -1, false, 0x0},
    {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__layer_norm);
extern const struct opmint_composite opmint_composite__layer_norm;
const opmint_op opmint__layer_norm = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("layer_norm"),
        .signature = TEXT("layer_norm(Tensor x, Tensor? scale, Tensor? bias, double epsilon=1e-5, int64_t begin_norm_axis=-1) -> Tensor(out), Tensor(mean), Tensor(variance)"),
        .doc = TEXT("Gives each row a mean of 0 and a variance of 1, then scales and shifts it. A row is `begin_norm_axis` and all the axes after it. The variance is the biased one."),
        .input_count = 3,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .backward = &opmint__layer_norm_grad,
        .row_axis = OPMINT_ROW_FROM_AXIS,
        .axis_arg = 4,
        .formula = TEXT("rough = detach(mean(x))  # what rounding leaves in it is measured, and taken out\noffset = x - rough\nerror = mean(offset)\nspread = mean(offset * offset) - error * error\nnoise = detach(error if rough * rough < spread else 0)  # near 0, rough is the better value\nmean = rough + (error - noise)\nvariance = 0 if spread < 0 else spread\nout = (offset - error) * rsqrt(variance + epsilon) * default(scale, 1) + bias"),
        .since = 2,
    },
    .index = 89,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_layer_norm,
    .output_rules = rules_layer_norm,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__layer_norm),
    .composite = &opmint_composite__layer_norm,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// layer_norm_double_grad

static const opmint_param params_layer_norm_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("scale", TENSOR), .optional = true, ORIGIN(ARG, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("bias", TENSOR), .optional = true, .shape_only = true, ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out", TENSOR), .optional = true, ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_mean", TENSOR), .optional = true, .shape_only = true, .per_row = true,
     .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED, ORIGIN(ARG, 4),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_variance", TENSOR), .optional = true, .per_row = true,
     .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED, ORIGIN(ARG, 5),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_scale_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_bias_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 2),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("epsilon", FLOAT), ORIGIN(ARG, 6), .default_value = {OPMINT_ARG_FLOAT, {.real = 1e-05}}},
    {PARAM("begin_norm_axis", INT), ORIGIN(ARG, 7),
     .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("scale_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("bias_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
    {PARAM("grad_mean_grad", TENSOR), .per_row = true, .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED,
     ORIGIN(ARG_GRADIENT, 4)},
    {PARAM("grad_variance_grad", TENSOR), .per_row = true,
     .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED, ORIGIN(ARG_GRADIENT, 5)},
};
static const opmint_output_rule rules_layer_norm_double_grad[] = {{0, -1, false, 0x1cf},
    {1, -1, false, 0x1cf}, {2, -1, false, 0x1cf}, {3, -1, false, 0x1cf}, {4, -1, false, 0x0},
    {5, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__layer_norm_double_grad);
extern const struct opmint_composite opmint_composite__layer_norm_double_grad;
const opmint_op opmint__layer_norm_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("layer_norm_double_grad"),
        .signature = TEXT("layer_norm_double_grad(Tensor x, Tensor? scale, Tensor? bias, Tensor? grad_out, Tensor? grad_mean, Tensor? grad_variance, Tensor? grad_x_grad, Tensor? grad_scale_grad, Tensor? grad_bias_grad, double epsilon=1e-5, int64_t begin_norm_axis=-1) -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad), Tensor(grad_out_grad), Tensor(grad_mean_grad), Tensor(grad_variance_grad)"),
        .doc = TEXT("The second-order gradient of `layer_norm`, derived from its formula."),
        .input_count = 9,
        .arg_count = 11,
        .output_count = 6,
        .dtype_arg = 0,
        .forward = &opmint__layer_norm_grad,
        .row_axis = OPMINT_ROW_FROM_AXIS,
        .axis_arg = 10,
        .formula = TEXT("the derivative of layer_norm_grad"),
        .since = 2,
    },
    .index = 90,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_layer_norm_double_grad,
    .output_rules = rules_layer_norm_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__layer_norm_double_grad),
    .composite = &opmint_composite__layer_norm_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// layer_norm_grad

static const opmint_param params_layer_norm_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("scale", TENSOR), .optional = true, ORIGIN(ARG, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("bias", TENSOR), .optional = true, .shape_only = true, ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("mean_grad", TENSOR), .optional = true, .per_row = true,
     .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("variance_grad", TENSOR), .optional = true, .per_row = true,
     .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED, ORIGIN(OUTPUT_GRADIENT, 2),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("epsilon", FLOAT), ORIGIN(ARG, 3), .default_value = {OPMINT_ARG_FLOAT, {.real = 1e-05}}},
    {PARAM("begin_norm_axis", INT), ORIGIN(ARG, 4),
     .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("scale_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("bias_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_layer_norm_grad[] = {{0, -1, false, 0xf},
    {1, -1, false, 0xf}, {2, -1, false, 0xf}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__layer_norm_grad);
extern const struct opmint_composite opmint_composite__layer_norm_grad;
const opmint_op opmint__layer_norm_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("layer_norm_grad"),
        .signature = TEXT("layer_norm_grad(Tensor x, Tensor? scale, Tensor? bias, Tensor? out_grad, Tensor? mean_grad, Tensor? variance_grad, double epsilon=1e-5, int64_t begin_norm_axis=-1) -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)"),
        .doc = TEXT("The first-order gradient of `layer_norm`, derived from its formula."),
        .input_count = 6,
        .arg_count = 8,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__layer_norm,
        .backward = &opmint__layer_norm_double_grad,
        .row_axis = OPMINT_ROW_FROM_AXIS,
        .axis_arg = 7,
        .formula = TEXT("the derivative of layer_norm"),
        .since = 2,
    },
    .index = 91,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_layer_norm_grad,
    .output_rules = rules_layer_norm_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__layer_norm_grad),
    .composite = &opmint_composite__layer_norm_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// leaky_relu

static const opmint_param params_leaky_relu[] = {
    {PARAM("x", TENSOR)},
    {PARAM("negative_slope", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 0.01}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_leaky_relu[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__leaky_relu);
extern const struct opmint_composite opmint_composite__leaky_relu;
const opmint_op opmint__leaky_relu = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("leaky_relu"),
        .signature = TEXT("leaky_relu(Tensor x, double negative_slope=0.01) -> Tensor(out)"),
        .doc = TEXT("Scales `x` where it is not positive."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__leaky_relu_grad,
        .elementwise = true,
        .formula = TEXT("x if x > 0 else 0 if negative_slope == 0 and x == -inf else x * negative_slope"),
        .since = 2,
    },
    .index = 92,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_leaky_relu,
    .output_rules = rules_leaky_relu,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__leaky_relu),
    .composite = &opmint_composite__leaky_relu,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// leaky_relu_double_grad

static const opmint_param params_leaky_relu_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("negative_slope", FLOAT), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_FLOAT, {.real = 0.01}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_leaky_relu_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__leaky_relu_double_grad);
extern const struct opmint_composite opmint_composite__leaky_relu_double_grad;
const opmint_op opmint__leaky_relu_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("leaky_relu_double_grad"),
        .signature = TEXT("leaky_relu_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, double negative_slope=0.01) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `leaky_relu`, derived from its formula."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__leaky_relu_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of leaky_relu_grad"),
        .since = 2,
    },
    .index = 93,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_leaky_relu_double_grad,
    .output_rules = rules_leaky_relu_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__leaky_relu_double_grad),
    .composite = &opmint_composite__leaky_relu_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// leaky_relu_grad

static const opmint_param params_leaky_relu_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("negative_slope", FLOAT), ORIGIN(ARG, 1),
     .default_value = {OPMINT_ARG_FLOAT, {.real = 0.01}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_leaky_relu_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__leaky_relu_grad);
extern const struct opmint_composite opmint_composite__leaky_relu_grad;
const opmint_op opmint__leaky_relu_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("leaky_relu_grad"),
        .signature = TEXT("leaky_relu_grad(Tensor x, Tensor out_grad, double negative_slope=0.01) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `leaky_relu`, derived from its formula."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__leaky_relu,
        .backward = &opmint__leaky_relu_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of leaky_relu"),
        .since = 2,
    },
    .index = 94,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_leaky_relu_grad,
    .output_rules = rules_leaky_relu_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__leaky_relu_grad),
    .composite = &opmint_composite__leaky_relu_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// less_equal

static const opmint_param params_less_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_less_equal[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__less_equal);
const opmint_op opmint__less_equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("less_equal"),
        .signature = TEXT("less_equal(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is at most `y`, with broadcasting. False where either is NaN."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .since = 1,
    },
    .index = 95,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_less_equal,
    .output_rules = rules_less_equal,
    .unsuited = 0xc000,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__less_equal),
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
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__less_than);
const opmint_op opmint__less_than = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("less_than"),
        .signature = TEXT("less_than(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is below `y`, with broadcasting. False where either is NaN."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .since = 1,
    },
    .index = 96,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_less_than,
    .output_rules = rules_less_than,
    .unsuited = 0xc000,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__less_than),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log

static const opmint_param params_log[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_log[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log);
extern const struct opmint_composite opmint_composite__log;
const opmint_op opmint__log = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log"),
        .signature = TEXT("log(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The natural logarithm."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__log_grad,
        .elementwise = true,
        .formula = TEXT("log(x)"),
        .approximate = true,
        .since = 1,
    },
    .index = 97,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log,
    .output_rules = rules_log,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log),
    .composite = &opmint_composite__log,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log1p

static const opmint_param params_log1p[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_log1p[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log1p);
extern const struct opmint_composite opmint_composite__log1p;
const opmint_op opmint__log1p = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log1p"),
        .signature = TEXT("log1p(Tensor x) -> Tensor(out)"),
        .doc = TEXT("log(1 + x), which keeps its accuracy near 0."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__log1p_grad,
        .elementwise = true,
        .formula = TEXT("log1p(x)"),
        .approximate = true,
        .since = 2,
    },
    .index = 98,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log1p,
    .output_rules = rules_log1p,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log1p),
    .composite = &opmint_composite__log1p,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log1p_double_grad

static const opmint_param params_log1p_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_log1p_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log1p_double_grad);
extern const struct opmint_composite opmint_composite__log1p_double_grad;
const opmint_op opmint__log1p_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log1p_double_grad"),
        .signature = TEXT("log1p_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `log1p`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__log1p_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of log1p_grad"),
        .since = 2,
    },
    .index = 99,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log1p_double_grad,
    .output_rules = rules_log1p_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log1p_double_grad),
    .composite = &opmint_composite__log1p_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log1p_grad

static const opmint_param params_log1p_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_log1p_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log1p_grad);
extern const struct opmint_composite opmint_composite__log1p_grad;
const opmint_op opmint__log1p_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log1p_grad"),
        .signature = TEXT("log1p_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `log1p`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__log1p,
        .backward = &opmint__log1p_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of log1p"),
        .since = 2,
    },
    .index = 100,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log1p_grad,
    .output_rules = rules_log1p_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log1p_grad),
    .composite = &opmint_composite__log1p_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log_double_grad

static const opmint_param params_log_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_log_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log_double_grad);
extern const struct opmint_composite opmint_composite__log_double_grad;
const opmint_op opmint__log_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log_double_grad"),
        .signature = TEXT("log_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `log`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__log_grad,
        .backward = &opmint__log_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of log_grad"),
        .since = 1,
    },
    .index = 101,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log_double_grad,
    .output_rules = rules_log_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log_double_grad),
    .composite = &opmint_composite__log_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log_grad

static const opmint_param params_log_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_log_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log_grad);
extern const struct opmint_composite opmint_composite__log_grad;
const opmint_op opmint__log_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log_grad"),
        .signature = TEXT("log_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `log`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__log,
        .backward = &opmint__log_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of log"),
        .since = 1,
    },
    .index = 102,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log_grad,
    .output_rules = rules_log_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log_grad),
    .composite = &opmint_composite__log_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log_softmax

static const opmint_param params_log_softmax[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_log_softmax[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log_softmax);
extern const struct opmint_composite opmint_composite__log_softmax;
const opmint_op opmint__log_softmax = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log_softmax"),
        .signature = TEXT("log_softmax(Tensor x, int64_t axis=-1) -> Tensor(out)"),
        .doc = TEXT("The logarithm of `softmax`, which neither overflows nor underflows."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__log_softmax_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 1,
        .formula = TEXT("shifted = x - detach(max(x))\nout = shifted - log(sum(exp(shifted)))"),
        .approximate = true,
        .since = 2,
    },
    .index = 103,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log_softmax,
    .output_rules = rules_log_softmax,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log_softmax),
    .composite = &opmint_composite__log_softmax,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log_softmax_double_grad

static const opmint_param params_log_softmax_double_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_log_softmax_double_grad[] = {{0, -1, false, 0x7},
    {1, -1, false, 0x7}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log_softmax_double_grad);
extern const struct opmint_composite opmint_composite__log_softmax_double_grad;
const opmint_op opmint__log_softmax_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log_softmax_double_grad"),
        .signature = TEXT("log_softmax_double_grad(Tensor out, Tensor grad_out, Tensor grad_x_grad, int64_t axis=-1) -> Tensor(out_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `log_softmax_grad`. `out_grad` goes on through `log_softmax_grad` to reach `x`."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__log_softmax_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 3,
        .formula = TEXT("the derivative of log_softmax_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 104,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_log_softmax_double_grad,
    .output_rules = rules_log_softmax_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log_softmax_double_grad),
    .composite = &opmint_composite__log_softmax_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log_softmax_grad

static const opmint_param params_log_softmax_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(OUTPUT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_log_softmax_grad[] = {{-1, -1, false, 0x3}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log_softmax_grad);
extern const struct opmint_composite opmint_composite__log_softmax_grad;
const opmint_op opmint__log_softmax_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log_softmax_grad"),
        .signature = TEXT("log_softmax_grad(Tensor out, Tensor out_grad, int64_t axis=-1) -> Tensor(x_grad)"),
        .doc = TEXT("The gradient of `log_softmax`, from its output."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__log_softmax,
        .backward = &opmint__log_softmax_double_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 2,
        .formula = TEXT("out_grad - exp(out) * sum(out_grad)"),
        .approximate = true,
        .since = 2,
    },
    .index = 105,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_log_softmax_grad,
    .output_rules = rules_log_softmax_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log_softmax_grad),
    .composite = &opmint_composite__log_softmax_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// log_triple_grad

static const opmint_param params_log_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_log_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__log_triple_grad);
extern const struct opmint_composite opmint_composite__log_triple_grad;
const opmint_op opmint__log_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("log_triple_grad"),
        .signature = TEXT("log_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `log`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__log_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of log_double_grad"),
        .since = 1,
    },
    .index = 106,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_log_triple_grad,
    .output_rules = rules_log_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__log_triple_grad),
    .composite = &opmint_composite__log_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// logical_and

static const opmint_param params_logical_and[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_logical_and[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__logical_and);
extern const struct opmint_composite opmint_composite__logical_and;
const opmint_op opmint__logical_and = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("logical_and"),
        .signature = TEXT("logical_and(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether both are true, with broadcasting."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("x != 0 and y != 0"),
        .since = 1,
    },
    .index = 107,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_logical_and,
    .output_rules = rules_logical_and,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__logical_and),
    .composite = &opmint_composite__logical_and,
    .dtypes = BIT(BOOL),
};

// logical_not

static const opmint_param params_logical_not[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_logical_not[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__logical_not);
extern const struct opmint_composite opmint_composite__logical_not;
const opmint_op opmint__logical_not = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("logical_not"),
        .signature = TEXT("logical_not(Tensor x) -> Tensor(out)"),
        .doc = TEXT("Whether `x` is false."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("x == 0"),
        .since = 1,
    },
    .index = 108,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_logical_not,
    .output_rules = rules_logical_not,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__logical_not),
    .composite = &opmint_composite__logical_not,
    .dtypes = BIT(BOOL),
};

// logical_or

static const opmint_param params_logical_or[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_logical_or[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__logical_or);
extern const struct opmint_composite opmint_composite__logical_or;
const opmint_op opmint__logical_or = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("logical_or"),
        .signature = TEXT("logical_or(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether either is true, with broadcasting."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("x != 0 or y != 0"),
        .since = 1,
    },
    .index = 109,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_logical_or,
    .output_rules = rules_logical_or,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__logical_or),
    .composite = &opmint_composite__logical_or,
    .dtypes = BIT(BOOL),
};

// logsumexp

static const opmint_param params_logsumexp[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR), .per_row = true},
};
static const opmint_output_rule rules_logsumexp[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__logsumexp);
extern const struct opmint_composite opmint_composite__logsumexp;
const opmint_op opmint__logsumexp = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("logsumexp"),
        .signature = TEXT("logsumexp(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)"),
        .doc = TEXT("log(sum(exp(x))) along `axis`, where an empty list means every axis. It never overflows. An empty row gives -inf."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__logsumexp_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 1,
        .keepdim_arg = 2,
        .formula = TEXT("top = detach(max(x))\nshift = top if abs(top) < inf else 0\nout = shift + log(sum(exp(x - shift)))"),
        .approximate = true,
        .since = 2,
    },
    .index = 110,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_logsumexp,
    .output_rules = rules_logsumexp,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__logsumexp),
    .composite = &opmint_composite__logsumexp,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// logsumexp_double_grad

static const opmint_param params_logsumexp_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .per_row = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), .per_row = true, ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_logsumexp_double_grad[] = {{0, -1, false, 0x5},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__logsumexp_double_grad);
extern const struct opmint_composite opmint_composite__logsumexp_double_grad;
const opmint_op opmint__logsumexp_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("logsumexp_double_grad"),
        .signature = TEXT("logsumexp_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `logsumexp`, derived from its formula."),
        .input_count = 3,
        .arg_count = 5,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__logsumexp_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 3,
        .keepdim_arg = 4,
        .formula = TEXT("the derivative of logsumexp_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 111,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_logsumexp_double_grad,
    .output_rules = rules_logsumexp_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__logsumexp_double_grad),
    .composite = &opmint_composite__logsumexp_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// logsumexp_grad

static const opmint_param params_logsumexp_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), .per_row = true, ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_logsumexp_grad[] = {{0, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__logsumexp_grad);
extern const struct opmint_composite opmint_composite__logsumexp_grad;
const opmint_op opmint__logsumexp_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("logsumexp_grad"),
        .signature = TEXT("logsumexp_grad(Tensor x, Tensor out_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `logsumexp`, derived from its formula."),
        .input_count = 2,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__logsumexp,
        .backward = &opmint__logsumexp_double_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 2,
        .keepdim_arg = 3,
        .formula = TEXT("the derivative of logsumexp"),
        .approximate = true,
        .since = 2,
    },
    .index = 112,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_logsumexp_grad,
    .output_rules = rules_logsumexp_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__logsumexp_grad),
    .composite = &opmint_composite__logsumexp_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// matmul

static const opmint_param params_matmul[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("transpose_x", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("transpose_y", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_matmul[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__matmul);
static opmint_status infer_matmul(opmint_job *job) {
  return opmint_infer_matmul(job, job->args[0].as.tensor, job->args[1].as.tensor,
                             job->args[2].as.boolean, job->args[3].as.boolean, &job->results[0]);
}
const opmint_op opmint__matmul = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("matmul"),
        .signature = TEXT("matmul(Tensor x, Tensor y, bool transpose_x=false, bool transpose_y=false) -> Tensor(out)"),
        .doc = TEXT("The matrix product, with NumPy's rules for vectors and batches. Each flag swaps the last two axes of its operand, unless that is a vector."),
        .input_count = 2,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("matmul_v2"),
        .backward = &opmint__matmul_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 113,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_matmul,
    .output_rules = rules_matmul,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__matmul),
    .converts = true,
    .infer = infer_matmul,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// matmul_double_grad

static const opmint_param params_matmul_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("transpose_x", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("transpose_y", BOOL), ORIGIN(ARG, 4),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_matmul_double_grad[] = {{-1, -1, false, 0x0},
    {-1, -1, false, 0x0}, {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__matmul_double_grad);
static opmint_status infer_matmul_double_grad(opmint_job *job) {
  return opmint_infer_matmul_double_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                         job->args[2].as.tensor, job->args[3].as.tensor,
                                         job->args[4].as.tensor, job->args[5].as.boolean,
                                         job->args[6].as.boolean, &job->results[0],
                                         &job->results[1], &job->results[2]);
}
const opmint_op opmint__matmul_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("matmul_double_grad"),
        .signature = TEXT("matmul_double_grad(Tensor x, Tensor y, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad, bool transpose_x=false, bool transpose_y=false) -> Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `matmul_grad`."),
        .input_count = 5,
        .arg_count = 7,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__matmul_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 114,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_matmul_double_grad,
    .output_rules = rules_matmul_double_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__matmul_double_grad),
    .converts = true,
    .infer = infer_matmul_double_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// matmul_grad

static const opmint_param params_matmul_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("transpose_x", BOOL), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("transpose_y", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_matmul_grad[] = {{-1, -1, false, 0x0}, {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__matmul_grad);
static opmint_status infer_matmul_grad(opmint_job *job) {
  return opmint_infer_matmul_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                  job->args[2].as.tensor, job->args[3].as.boolean,
                                  job->args[4].as.boolean, &job->results[0], &job->results[1]);
}
const opmint_op opmint__matmul_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("matmul_grad"),
        .signature = TEXT("matmul_grad(Tensor x, Tensor y, Tensor out_grad, bool transpose_x=false, bool transpose_y=false) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("The gradients of `matmul`. That of an operand which was broadcast is summed over the batches."),
        .input_count = 3,
        .arg_count = 5,
        .output_count = 2,
        .dtype_arg = 0,
        .legacy_name = TEXT("matmul_v2_grad"),
        .forward = &opmint__matmul,
        .backward = &opmint__matmul_double_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 115,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_matmul_grad,
    .output_rules = rules_matmul_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__matmul_grad),
    .converts = true,
    .infer = infer_matmul_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// max

static const opmint_param params_max[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR), .per_row = true},
};
static const opmint_output_rule rules_max[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__max);
extern const struct opmint_composite opmint_composite__max;
const opmint_op opmint__max = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("max"),
        .signature = TEXT("max(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)"),
        .doc = TEXT("The greatest element along `axis`, where an empty list means every axis. NaN wins, and an empty row gives the dtype's least value. Ties share the gradient equally."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("reduce_max"),
        .backward = &opmint__max_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 1,
        .keepdim_arg = 2,
        .formula = TEXT("max(x)"),
        .since = 2,
    },
    .index = 116,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_max,
    .output_rules = rules_max,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__max),
    .composite = &opmint_composite__max,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// max_double_grad

static const opmint_param params_max_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, .per_row = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), .per_row = true, ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_max_double_grad[] = {{0, -1, false, 0x5},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__max_double_grad);
extern const struct opmint_composite opmint_composite__max_double_grad;
const opmint_op opmint__max_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("max_double_grad"),
        .signature = TEXT("max_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `max`, derived from its formula."),
        .input_count = 3,
        .arg_count = 5,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__max_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 3,
        .keepdim_arg = 4,
        .formula = TEXT("the derivative of max_grad"),
        .since = 2,
    },
    .index = 117,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_max_double_grad,
    .output_rules = rules_max_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__max_double_grad),
    .composite = &opmint_composite__max_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// max_grad

static const opmint_param params_max_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), .per_row = true, ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_max_grad[] = {{0, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__max_grad);
extern const struct opmint_composite opmint_composite__max_grad;
const opmint_op opmint__max_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("max_grad"),
        .signature = TEXT("max_grad(Tensor x, Tensor out_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `max`, derived from its formula."),
        .input_count = 2,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__max,
        .backward = &opmint__max_double_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 2,
        .keepdim_arg = 3,
        .formula = TEXT("the derivative of max"),
        .since = 2,
    },
    .index = 118,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_max_grad,
    .output_rules = rules_max_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__max_grad),
    .composite = &opmint_composite__max_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// maximum

static const opmint_param params_maximum[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_maximum[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__maximum);
extern const struct opmint_composite opmint_composite__maximum;
const opmint_op opmint__maximum = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("maximum"),
        .signature = TEXT("maximum(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("The greater, with broadcasting. NaN propagates, and +0 is above -0."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_max"),
        .backward = &opmint__maximum_grad,
        .elementwise = true,
        .formula = TEXT("maximum(x, y)"),
        .since = 1,
    },
    .index = 119,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_maximum,
    .output_rules = rules_maximum,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__maximum),
    .composite = &opmint_composite__maximum,
    .converts = true,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// maximum_double_grad

static const opmint_param params_maximum_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_maximum_double_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__maximum_double_grad);
extern const struct opmint_composite opmint_composite__maximum_double_grad;
const opmint_op opmint__maximum_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("maximum_double_grad"),
        .signature = TEXT("maximum_double_grad(Tensor x, Tensor y, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Picks `grad_x_grad` where `x` is strictly the greater, and `grad_y_grad` elsewhere."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__maximum_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of maximum_grad"),
        .since = 1,
    },
    .index = 120,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_maximum_double_grad,
    .output_rules = rules_maximum_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__maximum_double_grad),
    .composite = &opmint_composite__maximum_double_grad,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// maximum_grad

static const opmint_param params_maximum_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_maximum_grad[] = {{0, -1, false, 0x0}, {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__maximum_grad);
extern const struct opmint_composite opmint_composite__maximum_grad;
const opmint_op opmint__maximum_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("maximum_grad"),
        .signature = TEXT("maximum_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("Gives `out_grad` to `x` where it is strictly the greater, and to `y` elsewhere."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_max_grad"),
        .forward = &opmint__maximum,
        .backward = &opmint__maximum_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of maximum"),
        .since = 1,
    },
    .index = 121,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_maximum_grad,
    .output_rules = rules_maximum_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__maximum_grad),
    .composite = &opmint_composite__maximum_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// mean

static const opmint_param params_mean[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR), .per_row = true},
};
static const opmint_output_rule rules_mean[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__mean);
extern const struct opmint_composite opmint_composite__mean;
const opmint_op opmint__mean = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("mean"),
        .signature = TEXT("mean(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)"),
        .doc = TEXT("The mean along `axis`, where an empty list means every axis. An empty row gives NaN."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("reduce_mean"),
        .backward = &opmint__mean_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 1,
        .keepdim_arg = 2,
        .formula = TEXT("mean(x)"),
        .since = 2,
    },
    .index = 122,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_mean,
    .output_rules = rules_mean,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__mean),
    .composite = &opmint_composite__mean,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// mean_double_grad

static const opmint_param params_mean_double_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, .per_row = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), .per_row = true, ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_mean_double_grad[] = {{0, -1, false, 0x5},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__mean_double_grad);
extern const struct opmint_composite opmint_composite__mean_double_grad;
const opmint_op opmint__mean_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("mean_double_grad"),
        .signature = TEXT("mean_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `mean`, derived from its formula."),
        .input_count = 3,
        .arg_count = 5,
        .output_count = 2,
        .dtype_arg = 2,
        .forward = &opmint__mean_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 3,
        .keepdim_arg = 4,
        .formula = TEXT("the derivative of mean_grad"),
        .since = 2,
    },
    .index = 123,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_mean_double_grad,
    .output_rules = rules_mean_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__mean_double_grad),
    .composite = &opmint_composite__mean_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// mean_grad

static const opmint_param params_mean_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), .per_row = true, ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_mean_grad[] = {{0, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__mean_grad);
extern const struct opmint_composite opmint_composite__mean_grad;
const opmint_op opmint__mean_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("mean_grad"),
        .signature = TEXT("mean_grad(Tensor x, Tensor out_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `mean`, derived from its formula."),
        .input_count = 2,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__mean,
        .backward = &opmint__mean_double_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 2,
        .keepdim_arg = 3,
        .formula = TEXT("the derivative of mean"),
        .since = 2,
    },
    .index = 124,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_mean_grad,
    .output_rules = rules_mean_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__mean_grad),
    .composite = &opmint_composite__mean_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// min

static const opmint_param params_min[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR), .per_row = true},
};
static const opmint_output_rule rules_min[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__min);
extern const struct opmint_composite opmint_composite__min;
const opmint_op opmint__min = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("min"),
        .signature = TEXT("min(Tensor x, IntArray axis={}, bool keepdim=false) -> Tensor(out)"),
        .doc = TEXT("The least element along `axis`, where an empty list means every axis. NaN wins, and an empty row gives the dtype's greatest value. Ties share the gradient equally."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("reduce_min"),
        .backward = &opmint__min_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 1,
        .keepdim_arg = 2,
        .formula = TEXT("min(x)"),
        .since = 2,
    },
    .index = 125,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_min,
    .output_rules = rules_min,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__min),
    .composite = &opmint_composite__min,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// min_double_grad

static const opmint_param params_min_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, .per_row = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), .per_row = true, ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_min_double_grad[] = {{0, -1, false, 0x5},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__min_double_grad);
extern const struct opmint_composite opmint_composite__min_double_grad;
const opmint_op opmint__min_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("min_double_grad"),
        .signature = TEXT("min_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `min`, derived from its formula."),
        .input_count = 3,
        .arg_count = 5,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__min_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 3,
        .keepdim_arg = 4,
        .formula = TEXT("the derivative of min_grad"),
        .since = 2,
    },
    .index = 126,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_min_double_grad,
    .output_rules = rules_min_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__min_double_grad),
    .composite = &opmint_composite__min_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// min_grad

static const opmint_param params_min_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), .per_row = true, ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INTS), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("keepdim", BOOL), ORIGIN(ARG, 2),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_min_grad[] = {{0, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__min_grad);
extern const struct opmint_composite opmint_composite__min_grad;
const opmint_op opmint__min_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("min_grad"),
        .signature = TEXT("min_grad(Tensor x, Tensor out_grad, IntArray axis={}, bool keepdim=false) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `min`, derived from its formula."),
        .input_count = 2,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__min,
        .backward = &opmint__min_double_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 2,
        .keepdim_arg = 3,
        .formula = TEXT("the derivative of min"),
        .since = 2,
    },
    .index = 127,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_min_grad,
    .output_rules = rules_min_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__min_grad),
    .composite = &opmint_composite__min_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// minimum

static const opmint_param params_minimum[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_minimum[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__minimum);
extern const struct opmint_composite opmint_composite__minimum;
const opmint_op opmint__minimum = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("minimum"),
        .signature = TEXT("minimum(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("The lesser, with broadcasting. NaN propagates, and -0 is below +0."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_min"),
        .backward = &opmint__minimum_grad,
        .elementwise = true,
        .formula = TEXT("minimum(x, y)"),
        .since = 1,
    },
    .index = 128,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_minimum,
    .output_rules = rules_minimum,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__minimum),
    .composite = &opmint_composite__minimum,
    .converts = true,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// minimum_double_grad

static const opmint_param params_minimum_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_minimum_double_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__minimum_double_grad);
extern const struct opmint_composite opmint_composite__minimum_double_grad;
const opmint_op opmint__minimum_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("minimum_double_grad"),
        .signature = TEXT("minimum_double_grad(Tensor x, Tensor y, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Picks `grad_x_grad` where `x` is strictly the lesser, and `grad_y_grad` elsewhere."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__minimum_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of minimum_grad"),
        .since = 1,
    },
    .index = 129,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_minimum_double_grad,
    .output_rules = rules_minimum_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__minimum_double_grad),
    .composite = &opmint_composite__minimum_double_grad,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// minimum_grad

static const opmint_param params_minimum_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_minimum_grad[] = {{0, -1, false, 0x0}, {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__minimum_grad);
extern const struct opmint_composite opmint_composite__minimum_grad;
const opmint_op opmint__minimum_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("minimum_grad"),
        .signature = TEXT("minimum_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("Gives `out_grad` to `x` where it is strictly the lesser, and to `y` elsewhere."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_min_grad"),
        .forward = &opmint__minimum,
        .backward = &opmint__minimum_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of minimum"),
        .since = 1,
    },
    .index = 130,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_minimum_grad,
    .output_rules = rules_minimum_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__minimum_grad),
    .composite = &opmint_composite__minimum_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// mish

static const opmint_param params_mish[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_mish[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__mish);
extern const struct opmint_composite opmint_composite__mish;
const opmint_op opmint__mish = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("mish"),
        .signature = TEXT("mish(Tensor x) -> Tensor(out)"),
        .doc = TEXT("A smooth activation that dips below 0."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__mish_grad,
        .elementwise = true,
        .formula = TEXT("x * tanh(softplus(x))"),
        .approximate = true,
        .since = 2,
    },
    .index = 131,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_mish,
    .output_rules = rules_mish,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__mish),
    .composite = &opmint_composite__mish,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// mish_double_grad

static const opmint_param params_mish_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_mish_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__mish_double_grad);
extern const struct opmint_composite opmint_composite__mish_double_grad;
const opmint_op opmint__mish_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("mish_double_grad"),
        .signature = TEXT("mish_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `mish`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__mish_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of mish_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 132,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_mish_double_grad,
    .output_rules = rules_mish_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__mish_double_grad),
    .composite = &opmint_composite__mish_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// mish_grad

static const opmint_param params_mish_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_mish_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__mish_grad);
extern const struct opmint_composite opmint_composite__mish_grad;
const opmint_op opmint__mish_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("mish_grad"),
        .signature = TEXT("mish_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `mish`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__mish,
        .backward = &opmint__mish_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of mish"),
        .approximate = true,
        .since = 2,
    },
    .index = 133,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_mish_grad,
    .output_rules = rules_mish_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__mish_grad),
    .composite = &opmint_composite__mish_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// multiply

static const opmint_param params_multiply[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_multiply[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__multiply);
extern const struct opmint_composite opmint_composite__multiply;
const opmint_op opmint__multiply = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("multiply"),
        .signature = TEXT("multiply(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("The product, with broadcasting. Integers wrap."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_mul"),
        .backward = &opmint__multiply_grad,
        .elementwise = true,
        .formula = TEXT("x * y"),
        .since = 1,
    },
    .index = 134,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_multiply,
    .output_rules = rules_multiply,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__multiply),
    .composite = &opmint_composite__multiply,
    .converts = true,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// multiply_double_grad

static const opmint_param params_multiply_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_multiply_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__multiply_double_grad);
extern const struct opmint_composite opmint_composite__multiply_double_grad;
const opmint_op opmint__multiply_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("multiply_double_grad"),
        .signature = TEXT("multiply_double_grad(Tensor x, Tensor y, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `multiply_grad`."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__multiply_grad,
        .backward = &opmint__multiply_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of multiply_grad"),
        .since = 1,
    },
    .index = 135,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_multiply_double_grad,
    .output_rules = rules_multiply_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__multiply_double_grad),
    .composite = &opmint_composite__multiply_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// multiply_grad

static const opmint_param params_multiply_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_multiply_grad[] = {{0, -1, false, 0x0}, {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__multiply_grad);
extern const struct opmint_composite opmint_composite__multiply_grad;
const opmint_op opmint__multiply_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("multiply_grad"),
        .signature = TEXT("multiply_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("`out_grad` times the other operand, summed to the shape of each."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_mul_grad"),
        .forward = &opmint__multiply,
        .backward = &opmint__multiply_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of multiply"),
        .since = 1,
    },
    .index = 136,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_multiply_grad,
    .output_rules = rules_multiply_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__multiply_grad),
    .composite = &opmint_composite__multiply_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// multiply_triple_grad

static const opmint_param params_multiply_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("fwd_grad_out", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("fwd_grad_grad_x", TENSOR), .optional = true, ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("fwd_grad_grad_y", TENSOR), .optional = true, ORIGIN(ARG, 4),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 2),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("fwd_grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
    {PARAM("fwd_grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
    {PARAM("fwd_grad_grad_y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 4)},
};
static const opmint_output_rule rules_multiply_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}, {3, 0, false, 0x0}, {4, 1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__multiply_triple_grad);
extern const struct opmint_composite opmint_composite__multiply_triple_grad;
const opmint_op opmint__multiply_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("multiply_triple_grad"),
        .signature = TEXT("multiply_triple_grad(Tensor x, Tensor y, Tensor fwd_grad_out, Tensor? fwd_grad_grad_x, Tensor? fwd_grad_grad_y, Tensor? grad_x_grad, Tensor? grad_y_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(y_grad), Tensor(fwd_grad_out_grad), Tensor(fwd_grad_grad_x_grad), Tensor(fwd_grad_grad_y_grad)"),
        .doc = TEXT("The gradient of `multiply_double_grad`."),
        .input_count = 8,
        .arg_count = 8,
        .output_count = 5,
        .dtype_arg = 0,
        .forward = &opmint__multiply_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of multiply_double_grad"),
        .since = 1,
    },
    .index = 137,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_multiply_triple_grad,
    .output_rules = rules_multiply_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__multiply_triple_grad),
    .composite = &opmint_composite__multiply_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// not_equal

static const opmint_param params_not_equal[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_not_equal[] = {{-1, -1, true, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__not_equal);
const opmint_op opmint__not_equal = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("not_equal"),
        .signature = TEXT("not_equal(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Whether `x` differs from `y`, with broadcasting. True where either is NaN."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .elementwise = true,
        .since = 1,
    },
    .index = 138,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_not_equal,
    .output_rules = rules_not_equal,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__not_equal),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// pow

static const opmint_param params_pow[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", SCALAR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_pow[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__pow);
extern const struct opmint_composite opmint_composite__pow;
const opmint_op opmint__pow = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("pow"),
        .signature = TEXT("pow(Tensor x, Scalar y) -> Tensor(out)"),
        .doc = TEXT("Raises `x` to a number. The special values are those of C's pow()."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__pow_grad,
        .elementwise = true,
        .formula = TEXT("pow(x, y)"),
        .approximate = true,
        .since = 2,
    },
    .index = 139,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_pow,
    .output_rules = rules_pow,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__pow),
    .composite = &opmint_composite__pow,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// pow_double_grad

static const opmint_param params_pow_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("y", SCALAR), ORIGIN(ARG, 2)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_pow_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__pow_double_grad);
extern const struct opmint_composite opmint_composite__pow_double_grad;
const opmint_op opmint__pow_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("pow_double_grad"),
        .signature = TEXT("pow_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad, Scalar y) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `pow`, derived from its formula."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__pow_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of pow_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 140,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_pow_double_grad,
    .output_rules = rules_pow_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__pow_double_grad),
    .composite = &opmint_composite__pow_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// pow_grad

static const opmint_param params_pow_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("y", SCALAR), ORIGIN(ARG, 1)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_pow_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__pow_grad);
extern const struct opmint_composite opmint_composite__pow_grad;
const opmint_op opmint__pow_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("pow_grad"),
        .signature = TEXT("pow_grad(Tensor x, Tensor out_grad, Scalar y) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `pow`, derived from its formula."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__pow,
        .backward = &opmint__pow_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of pow"),
        .approximate = true,
        .since = 2,
    },
    .index = 141,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_pow_grad,
    .output_rules = rules_pow_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__pow_grad),
    .composite = &opmint_composite__pow_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// relu

static const opmint_param params_relu[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_relu[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__relu);
extern const struct opmint_composite opmint_composite__relu;
const opmint_op opmint__relu = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("relu"),
        .signature = TEXT("relu(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The positive part. NaN propagates, and the gradient at 0 is 0."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__relu_grad,
        .elementwise = true,
        .formula = TEXT("maximum(x, 0)"),
        .since = 1,
    },
    .index = 142,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_relu,
    .output_rules = rules_relu,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__relu),
    .composite = &opmint_composite__relu,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// relu_double_grad

static const opmint_param params_relu_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_relu_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__relu_double_grad);
extern const struct opmint_composite opmint_composite__relu_double_grad;
const opmint_op opmint__relu_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("relu_double_grad"),
        .signature = TEXT("relu_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `relu`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__relu_grad,
        .backward = &opmint__relu_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of relu_grad"),
        .since = 1,
    },
    .index = 143,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_relu_double_grad,
    .output_rules = rules_relu_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__relu_double_grad),
    .composite = &opmint_composite__relu_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// relu_grad

static const opmint_param params_relu_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_relu_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__relu_grad);
extern const struct opmint_composite opmint_composite__relu_grad;
const opmint_op opmint__relu_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("relu_grad"),
        .signature = TEXT("relu_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `relu`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__relu,
        .backward = &opmint__relu_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of relu"),
        .since = 1,
    },
    .index = 144,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_relu_grad,
    .output_rules = rules_relu_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__relu_grad),
    .composite = &opmint_composite__relu_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// relu_triple_grad

static const opmint_param params_relu_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), .shape_only = true, ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, .shape_only = true,
     ORIGIN(OUTPUT_GRADIENT, 0), .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_relu_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__relu_triple_grad);
extern const struct opmint_composite opmint_composite__relu_triple_grad;
const opmint_op opmint__relu_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("relu_triple_grad"),
        .signature = TEXT("relu_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `relu`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__relu_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of relu_double_grad"),
        .since = 1,
    },
    .index = 145,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_relu_triple_grad,
    .output_rules = rules_relu_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__relu_triple_grad),
    .composite = &opmint_composite__relu_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// reshape

static const opmint_param params_reshape[] = {
    {PARAM("x", TENSOR)},
    {PARAM("shape", INTS)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_reshape[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__reshape);
static opmint_status infer_reshape(opmint_job *job) {
  return opmint_infer_reshape(job, job->args[0].as.tensor, job->args[1].as.ints, &job->results[0]);
}
const opmint_op opmint__reshape = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("reshape"),
        .signature = TEXT("reshape(Tensor x, IntArray shape) -> Tensor(out)"),
        .doc = TEXT("A copy of the elements of `x`, in row-major order, in `shape`. One size may be -1, and is then inferred; 0 means zero. `view_reshape` does not copy."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("reshape2"),
        .backward = &opmint__reshape_grad,
        .since = 2,
    },
    .index = 146,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_reshape,
    .output_rules = rules_reshape,
    .cpu = OPMINT_PER_ISA(opmint_kernels__reshape),
    .infer = infer_reshape,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// reshape_double_grad

static const opmint_param params_reshape_double_grad[] = {
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_reshape_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__reshape_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("reshape_double_grad"),
        .signature = TEXT("reshape_double_grad(Tensor grad_out, Tensor grad_x_grad) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Gives `grad_x_grad` the shape of `grad_out`."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__reshape_grad,
        .invokes = &opmint__reshape_grad,
        .since = 2,
    },
    .index = 147,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_reshape_double_grad,
    .invoke_args = invoke_reshape_double_grad,
};

// reshape_grad

static const opmint_param params_reshape_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_reshape_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__reshape_grad);
static opmint_status infer_reshape_grad(opmint_job *job) {
  return opmint_infer_reshape_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                   &job->results[0]);
}
const opmint_op opmint__reshape_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("reshape_grad"),
        .signature = TEXT("reshape_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("Gives `out_grad` the shape of `x`."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 1,
        .legacy_name = TEXT("reshape2_grad"),
        .forward = &opmint__reshape,
        .backward = &opmint__reshape_double_grad,
        .since = 2,
    },
    .index = 148,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_reshape_grad,
    .output_rules = rules_reshape_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__reshape_grad),
    .infer = infer_reshape_grad,
    .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64),
};

// rms_norm

static const opmint_param params_rms_norm[] = {
    {PARAM("x", TENSOR)},
    {PARAM("weight", TENSOR)},
    {PARAM("epsilon", FLOAT), .default_value = {OPMINT_ARG_FLOAT, {.real = 1e-06}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_rms_norm[] = {{-1, -1, false, 0x3}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__rms_norm);
extern const struct opmint_composite opmint_composite__rms_norm;
const opmint_op opmint__rms_norm = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rms_norm"),
        .signature = TEXT("rms_norm(Tensor x, Tensor weight, double epsilon=1e-6) -> Tensor(out)"),
        .doc = TEXT("Divides `x` by its root mean square along the last axis, and scales it by `weight`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__rms_norm_grad,
        .row_axis = OPMINT_ROW_LAST_AXIS,
        .formula = TEXT("x * rsqrt(mean(x * x) + epsilon) * weight"),
        .since = 2,
    },
    .index = 149,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_rms_norm,
    .output_rules = rules_rms_norm,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__rms_norm),
    .composite = &opmint_composite__rms_norm,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rms_norm_double_grad

static const opmint_param params_rms_norm_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("weight", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_weight_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("epsilon", FLOAT), ORIGIN(ARG, 3), .default_value = {OPMINT_ARG_FLOAT, {.real = 1e-06}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("weight_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_rms_norm_double_grad[] = {{0, -1, false, 0x1f},
    {1, -1, false, 0x1f}, {2, -1, false, 0x1f}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__rms_norm_double_grad);
extern const struct opmint_composite opmint_composite__rms_norm_double_grad;
const opmint_op opmint__rms_norm_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rms_norm_double_grad"),
        .signature = TEXT("rms_norm_double_grad(Tensor x, Tensor weight, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_weight_grad, double epsilon=1e-6) -> Tensor(x_grad), Tensor(weight_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `rms_norm`, derived from its formula."),
        .input_count = 5,
        .arg_count = 6,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__rms_norm_grad,
        .row_axis = OPMINT_ROW_LAST_AXIS,
        .formula = TEXT("the derivative of rms_norm_grad"),
        .since = 2,
    },
    .index = 150,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_rms_norm_double_grad,
    .output_rules = rules_rms_norm_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__rms_norm_double_grad),
    .composite = &opmint_composite__rms_norm_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rms_norm_grad

static const opmint_param params_rms_norm_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("weight", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("epsilon", FLOAT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_FLOAT, {.real = 1e-06}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("weight_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_rms_norm_grad[] = {{0, -1, false, 0x7}, {1, -1, false, 0x7}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__rms_norm_grad);
extern const struct opmint_composite opmint_composite__rms_norm_grad;
const opmint_op opmint__rms_norm_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rms_norm_grad"),
        .signature = TEXT("rms_norm_grad(Tensor x, Tensor weight, Tensor out_grad, double epsilon=1e-6) -> Tensor(x_grad), Tensor(weight_grad)"),
        .doc = TEXT("The first-order gradient of `rms_norm`, derived from its formula."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__rms_norm,
        .backward = &opmint__rms_norm_double_grad,
        .row_axis = OPMINT_ROW_LAST_AXIS,
        .formula = TEXT("the derivative of rms_norm"),
        .since = 2,
    },
    .index = 151,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_rms_norm_grad,
    .output_rules = rules_rms_norm_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__rms_norm_grad),
    .composite = &opmint_composite__rms_norm_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rope

static const opmint_param params_rope[] = {
    {PARAM("x", TENSOR)},
    {PARAM("cos", TENSOR)},
    {PARAM("sin", TENSOR)},
    {PARAM("interleaved", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_rope[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__rope);
static opmint_status infer_rope(opmint_job *job) {
  return opmint_infer_rope(job, job->args[0].as.tensor, job->args[1].as.tensor,
                           job->args[2].as.tensor, &job->results[0]);
}
const opmint_op opmint__rope = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rope"),
        .signature = TEXT("rope(Tensor x, Tensor cos, Tensor sin, bool interleaved=false) -> Tensor(out)"),
        .doc = TEXT("Rotates pairs on the last axis of `x`: element i with element i + size / 2, or neighbours if `interleaved`. `cos` and `sin` end in size / 2, and broadcast to the other axes of `x`."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("fused_rotary_position_embedding"),
        .backward = &opmint__rope_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 152,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_rope,
    .output_rules = rules_rope,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_ISA(opmint_kernels__rope),
    .converts = true,
    .infer = infer_rope,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rope_double_grad

static const opmint_param params_rope_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("cos", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("sin", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 3)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_cos_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_sin_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 2),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("interleaved", BOOL), ORIGIN(ARG, 4),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("cos_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("sin_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
};
static const opmint_output_rule rules_rope_double_grad[] = {{-1, -1, false, 0x0},
    {-1, -1, false, 0x0}, {-1, -1, false, 0x0}, {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__rope_double_grad);
static opmint_status infer_rope_double_grad(opmint_job *job) {
  return opmint_infer_rope_double_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                       job->args[2].as.tensor, job->args[3].as.tensor,
                                       job->args[4].as.tensor, job->args[5].as.tensor,
                                       job->args[6].as.tensor, &job->results[0], &job->results[1],
                                       &job->results[2], &job->results[3]);
}
const opmint_op opmint__rope_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rope_double_grad"),
        .signature = TEXT("rope_double_grad(Tensor x, Tensor cos, Tensor sin, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_cos_grad, Tensor? grad_sin_grad, bool interleaved=false) -> Tensor(x_grad), Tensor(cos_grad), Tensor(sin_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `rope_grad`. An absent incoming gradient is zero."),
        .input_count = 7,
        .arg_count = 8,
        .output_count = 4,
        .dtype_arg = 3,
        .forward = &opmint__rope_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 153,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_rope_double_grad,
    .output_rules = rules_rope_double_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_ISA(opmint_kernels__rope_double_grad),
    .converts = true,
    .infer = infer_rope_double_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rope_grad

static const opmint_param params_rope_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("cos", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("sin", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("interleaved", BOOL), ORIGIN(ARG, 3),
     .default_value = {OPMINT_ARG_BOOL, {.boolean = false}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("cos_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("sin_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_rope_grad[] = {{-1, -1, false, 0x0}, {-1, -1, false, 0x0},
    {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__rope_grad);
static opmint_status infer_rope_grad(opmint_job *job) {
  return opmint_infer_rope_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                job->args[2].as.tensor, job->args[3].as.tensor, &job->results[0],
                                &job->results[1], &job->results[2]);
}
const opmint_op opmint__rope_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rope_grad"),
        .signature = TEXT("rope_grad(Tensor x, Tensor cos, Tensor sin, Tensor out_grad, bool interleaved=false) -> Tensor(x_grad), Tensor(cos_grad), Tensor(sin_grad)"),
        .doc = TEXT("Rotates `out_grad` back. The gradients of `cos` and `sin` are summed to their shapes."),
        .input_count = 4,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 3,
        .legacy_name = TEXT("fused_rotary_position_embedding_grad"),
        .forward = &opmint__rope,
        .backward = &opmint__rope_double_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 154,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_rope_grad,
    .output_rules = rules_rope_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_ISA(opmint_kernels__rope_grad),
    .converts = true,
    .infer = infer_rope_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rsqrt

static const opmint_param params_rsqrt[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_rsqrt[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__rsqrt);
extern const struct opmint_composite opmint_composite__rsqrt;
const opmint_op opmint__rsqrt = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rsqrt"),
        .signature = TEXT("rsqrt(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The reciprocal of the square root."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__rsqrt_grad,
        .elementwise = true,
        .formula = TEXT("1 / sqrt(x)"),
        .since = 2,
    },
    .index = 155,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_rsqrt,
    .output_rules = rules_rsqrt,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__rsqrt),
    .composite = &opmint_composite__rsqrt,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rsqrt_double_grad

static const opmint_param params_rsqrt_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_rsqrt_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__rsqrt_double_grad);
extern const struct opmint_composite opmint_composite__rsqrt_double_grad;
const opmint_op opmint__rsqrt_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rsqrt_double_grad"),
        .signature = TEXT("rsqrt_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `rsqrt`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__rsqrt_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of rsqrt_grad"),
        .since = 2,
    },
    .index = 156,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_rsqrt_double_grad,
    .output_rules = rules_rsqrt_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__rsqrt_double_grad),
    .composite = &opmint_composite__rsqrt_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// rsqrt_grad

static const opmint_param params_rsqrt_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_rsqrt_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__rsqrt_grad);
extern const struct opmint_composite opmint_composite__rsqrt_grad;
const opmint_op opmint__rsqrt_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("rsqrt_grad"),
        .signature = TEXT("rsqrt_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `rsqrt`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__rsqrt,
        .backward = &opmint__rsqrt_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of rsqrt"),
        .since = 2,
    },
    .index = 157,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_rsqrt_grad,
    .output_rules = rules_rsqrt_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__rsqrt_grad),
    .composite = &opmint_composite__rsqrt_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// scale

static const opmint_param params_scale[] = {
    {PARAM("x", TENSOR)},
    {PARAM("scale", SCALAR),
     .default_value = {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_FLOAT64, {.float64 = 1.0}}}}},
    {PARAM("bias", SCALAR),
     .default_value = {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_FLOAT64, {.float64 = 0.0}}}}},
    {PARAM("bias_after_scale", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = true}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_scale[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__scale);
extern const struct opmint_composite opmint_composite__scale;
const opmint_op opmint__scale = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("scale"),
        .signature = TEXT("scale(Tensor x, Scalar scale=1.0, Scalar bias=0.0, bool bias_after_scale=true) -> Tensor(out)"),
        .doc = TEXT("Scales and shifts `x`. The attributes are first cast to the dtype that is computed in."),
        .input_count = 1,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__scale_grad,
        .elementwise = true,
        .formula = TEXT("where(bias_after_scale, x * scale + bias, (x + bias) * scale)"),
        .since = 1,
    },
    .index = 158,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_scale,
    .output_rules = rules_scale,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__scale),
    .composite = &opmint_composite__scale,
    .converts = true,
    .warn = opmint_warn_of_truncation,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// scale_grad

static const opmint_param params_scale_grad[] = {
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("scale", SCALAR), ORIGIN(ARG, 1),
     .default_value = {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_FLOAT64, {.float64 = 1.0}}}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_scale_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_CONSTANT, .constant = {OPMINT_ARG_SCALAR, {.scalar = {OPMINT_FLOAT64, {.float64 = -0.0}}}}},
    {OPMINT_FROM_CONSTANT, .constant = {OPMINT_ARG_BOOL, {.boolean = true}}},
};
const opmint_op opmint__scale_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("scale_grad"),
        .signature = TEXT("scale_grad(Tensor out_grad, Scalar scale=1.0) -> Tensor(x_grad)"),
        .doc = TEXT("Scales `out_grad`. Adding -0 changes nothing, not even the sign of a zero."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__scale,
        .invokes = &opmint__scale,
        .since = 1,
    },
    .index = 159,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_scale_grad,
    .invoke_args = invoke_scale_grad,
};

// sgd

static const opmint_param params_sgd[] = {
    {PARAM("param", TENSOR)},
    {PARAM("learning_rate", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
    {PARAM("grad", TENSOR)},
    {PARAM("master_param", TENSOR), .optional = true, .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED,
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("param_out", TENSOR)},
    {PARAM("master_param_out", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_COMPUTED},
};
static const opmint_output_rule rules_sgd[] = {{-1, -1, false, 0x0}, {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sgd);
extern const struct opmint_composite opmint_composite__sgd;
const opmint_op opmint__sgd = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sgd"),
        .signature = TEXT("sgd(Tensor param, Tensor learning_rate, Tensor grad, Tensor? master_param) -> Tensor(param_out), Tensor(master_param_out)"),
        .doc = TEXT("One step of gradient descent. To update in place, pass each input as its output. `master_param` is a wider copy of `param`, and is the one updated unless it is absent or NaN."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .elementwise = true,
        .formula = TEXT("master = default(master_param, nan)\nmaster_param_out = (param if isnan(master) else master) - learning_rate * grad\nparam_out = master_param_out"),
        .since = 2,
    },
    .index = 160,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sgd,
    .output_rules = rules_sgd,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sgd),
    .composite = &opmint_composite__sgd,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sigmoid

static const opmint_param params_sigmoid[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_sigmoid[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sigmoid);
extern const struct opmint_composite opmint_composite__sigmoid;
const opmint_op opmint__sigmoid = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sigmoid"),
        .signature = TEXT("sigmoid(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The logistic function, 1 / (1 + exp(-x))."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__sigmoid_grad,
        .elementwise = true,
        .formula = TEXT("sigmoid(x)"),
        .approximate = true,
        .since = 1,
    },
    .index = 161,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sigmoid,
    .output_rules = rules_sigmoid,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sigmoid),
    .composite = &opmint_composite__sigmoid,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sigmoid_double_grad

static const opmint_param params_sigmoid_double_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("fwd_grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("fwd_grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_sigmoid_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sigmoid_double_grad);
extern const struct opmint_composite opmint_composite__sigmoid_double_grad;
const opmint_op opmint__sigmoid_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sigmoid_double_grad"),
        .signature = TEXT("sigmoid_double_grad(Tensor out, Tensor fwd_grad_out, Tensor grad_x_grad) -> Tensor(out_grad), Tensor(fwd_grad_out_grad)"),
        .doc = TEXT("The gradient of `sigmoid_grad`."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__sigmoid_grad,
        .backward = &opmint__sigmoid_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sigmoid_grad"),
        .since = 1,
    },
    .index = 162,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_sigmoid_double_grad,
    .output_rules = rules_sigmoid_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sigmoid_double_grad),
    .composite = &opmint_composite__sigmoid_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sigmoid_grad

static const opmint_param params_sigmoid_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(OUTPUT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_sigmoid_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sigmoid_grad);
extern const struct opmint_composite opmint_composite__sigmoid_grad;
const opmint_op opmint__sigmoid_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sigmoid_grad"),
        .signature = TEXT("sigmoid_grad(Tensor out, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The gradient of `sigmoid`, from `out`. It vanishes once `out` has rounded to 1."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__sigmoid,
        .backward = &opmint__sigmoid_double_grad,
        .elementwise = true,
        .formula = TEXT("out_grad * (out * (1 - out))"),
        .since = 1,
    },
    .index = 163,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_sigmoid_grad,
    .output_rules = rules_sigmoid_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sigmoid_grad),
    .composite = &opmint_composite__sigmoid_grad,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sigmoid_triple_grad

static const opmint_param params_sigmoid_triple_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("fwd_grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("fwd_grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_sigmoid_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sigmoid_triple_grad);
extern const struct opmint_composite opmint_composite__sigmoid_triple_grad;
const opmint_op opmint__sigmoid_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sigmoid_triple_grad"),
        .signature = TEXT("sigmoid_triple_grad(Tensor out, Tensor fwd_grad_out, Tensor grad_grad_x, Tensor? grad_out_grad, Tensor? grad_grad_out_grad) -> Tensor(out_grad), Tensor(fwd_grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The gradient of `sigmoid_double_grad`."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__sigmoid_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sigmoid_double_grad"),
        .since = 1,
    },
    .index = 164,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_sigmoid_triple_grad,
    .output_rules = rules_sigmoid_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sigmoid_triple_grad),
    .composite = &opmint_composite__sigmoid_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// silu

static const opmint_param params_silu[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_silu[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__silu);
extern const struct opmint_composite opmint_composite__silu;
const opmint_op opmint__silu = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("silu"),
        .signature = TEXT("silu(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The sigmoid linear unit."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__silu_grad,
        .elementwise = true,
        .formula = TEXT("x * sigmoid(x)"),
        .approximate = true,
        .since = 1,
    },
    .index = 165,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_silu,
    .output_rules = rules_silu,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__silu),
    .composite = &opmint_composite__silu,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// silu_double_grad

static const opmint_param params_silu_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_silu_double_grad[] = {{0, -1, false, 0x0},
    {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__silu_double_grad);
extern const struct opmint_composite opmint_composite__silu_double_grad;
const opmint_op opmint__silu_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("silu_double_grad"),
        .signature = TEXT("silu_double_grad(Tensor x, Tensor out, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `silu_grad`, with the dependence of `out` on `x` folded in."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__silu_grad,
        .elementwise = true,
        .formula = TEXT("high = sigmoid(x)\nlow = sigmoid(-x)\nx_grad = grad_x_grad * grad_out * (high * low * (2 + x * (low - high)))\ngrad_out_grad = grad_x_grad * (high * (1 + x * low))"),
        .approximate = true,
        .since = 1,
    },
    .index = 166,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_silu_double_grad,
    .output_rules = rules_silu_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__silu_double_grad),
    .composite = &opmint_composite__silu_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// silu_grad

static const opmint_param params_silu_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out", TENSOR), .shape_only = true, ORIGIN(OUTPUT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_silu_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__silu_grad);
extern const struct opmint_composite opmint_composite__silu_grad;
const opmint_op opmint__silu_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("silu_grad"),
        .signature = TEXT("silu_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The gradient of `silu`. It comes from `x`, so `out` gives only its shape."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__silu,
        .backward = &opmint__silu_double_grad,
        .elementwise = true,
        .formula = TEXT("out_grad * (sigmoid(x) * (1 + x * sigmoid(-x)))"),
        .approximate = true,
        .since = 1,
    },
    .index = 167,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_silu_grad,
    .output_rules = rules_silu_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__silu_grad),
    .composite = &opmint_composite__silu_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sin

static const opmint_param params_sin[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_sin[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sin);
extern const struct opmint_composite opmint_composite__sin;
const opmint_op opmint__sin = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sin"),
        .signature = TEXT("sin(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The sine."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__sin_grad,
        .elementwise = true,
        .formula = TEXT("sin(x)"),
        .approximate = true,
        .since = 1,
    },
    .index = 168,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sin,
    .output_rules = rules_sin,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sin),
    .composite = &opmint_composite__sin,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sin_double_grad

static const opmint_param params_sin_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_sin_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sin_double_grad);
extern const struct opmint_composite opmint_composite__sin_double_grad;
const opmint_op opmint__sin_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sin_double_grad"),
        .signature = TEXT("sin_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `sin`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__sin_grad,
        .backward = &opmint__sin_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sin_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 169,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sin_double_grad,
    .output_rules = rules_sin_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sin_double_grad),
    .composite = &opmint_composite__sin_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sin_grad

static const opmint_param params_sin_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_sin_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sin_grad);
extern const struct opmint_composite opmint_composite__sin_grad;
const opmint_op opmint__sin_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sin_grad"),
        .signature = TEXT("sin_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `sin`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__sin,
        .backward = &opmint__sin_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sin"),
        .approximate = true,
        .since = 1,
    },
    .index = 170,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sin_grad,
    .output_rules = rules_sin_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sin_grad),
    .composite = &opmint_composite__sin_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sin_triple_grad

static const opmint_param params_sin_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_sin_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sin_triple_grad);
extern const struct opmint_composite opmint_composite__sin_triple_grad;
const opmint_op opmint__sin_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sin_triple_grad"),
        .signature = TEXT("sin_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `sin`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__sin_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sin_double_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 171,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sin_triple_grad,
    .output_rules = rules_sin_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sin_triple_grad),
    .composite = &opmint_composite__sin_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// slice

static const opmint_param params_slice[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axes", INTS)},
    {PARAM("starts", INTS)},
    {PARAM("ends", INTS)},
    {PARAM("steps", INTS), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_slice[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__slice);
static opmint_status infer_slice(opmint_job *job) {
  return opmint_infer_slice(job, job->args[0].as.tensor, job->args[1].as.ints,
                            job->args[2].as.ints, job->args[3].as.ints, job->args[4].as.ints,
                            &job->results[0]);
}
const opmint_op opmint__slice = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("slice"),
        .signature = TEXT("slice(Tensor x, IntArray axes, IntArray starts, IntArray ends, IntArray steps={}) -> Tensor(out)"),
        .doc = TEXT("A copy of Python's x[start:end:step] along each of `axes`, with its clamping. Empty `axes` cut nothing, and if `steps` is empty, each step is 1. `view_slice` does not copy."),
        .input_count = 1,
        .arg_count = 5,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__slice_grad,
        .since = 2,
    },
    .index = 172,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_slice,
    .output_rules = rules_slice,
    .cpu = OPMINT_PER_ISA(opmint_kernels__slice),
    .infer = infer_slice,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// slice_double_grad

static const opmint_param params_slice_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axes", INTS), ORIGIN(ARG, 2)},
    {PARAM("starts", INTS), ORIGIN(ARG, 3)},
    {PARAM("ends", INTS), ORIGIN(ARG, 4)},
    {PARAM("steps", INTS), ORIGIN(ARG, 5), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_slice_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 2},
    {OPMINT_FROM_ARG, .index = 3},
    {OPMINT_FROM_ARG, .index = 4},
};
const opmint_op opmint__slice_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("slice_double_grad"),
        .signature = TEXT("slice_double_grad(Tensor grad_x_grad, IntArray axes, IntArray starts, IntArray ends, IntArray steps={}) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Slices `grad_x_grad`."),
        .input_count = 1,
        .arg_count = 5,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__slice_grad,
        .invokes = &opmint__slice,
        .since = 2,
    },
    .index = 173,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_slice_double_grad,
    .invoke_args = invoke_slice_double_grad,
};

// slice_grad

static const opmint_param params_slice_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axes", INTS), ORIGIN(ARG, 1)},
    {PARAM("starts", INTS), ORIGIN(ARG, 2)},
    {PARAM("ends", INTS), ORIGIN(ARG, 3)},
    {PARAM("steps", INTS), ORIGIN(ARG, 4), .default_value = {OPMINT_ARG_INTS, {.ints = {NULL, 0}}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_slice_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__slice_grad);
static opmint_status infer_slice_grad(opmint_job *job) {
  return opmint_infer_slice_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                 job->args[2].as.ints, job->args[3].as.ints, job->args[4].as.ints,
                                 job->args[5].as.ints, &job->results[0]);
}
const opmint_op opmint__slice_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("slice_grad"),
        .signature = TEXT("slice_grad(Tensor x, Tensor out_grad, IntArray axes, IntArray starts, IntArray ends, IntArray steps={}) -> Tensor(x_grad)"),
        .doc = TEXT("Zeros in the shape of `x`, with `out_grad` where the slice was."),
        .input_count = 2,
        .arg_count = 6,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__slice,
        .backward = &opmint__slice_double_grad,
        .since = 2,
    },
    .index = 174,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_slice_grad,
    .output_rules = rules_slice_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__slice_grad),
    .infer = infer_slice_grad,
    .dtypes = BIT(INT32) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// softmax

static const opmint_param params_softmax[] = {
    {PARAM("x", TENSOR)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_softmax[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__softmax);
extern const struct opmint_composite opmint_composite__softmax;
const opmint_op opmint__softmax = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("softmax"),
        .signature = TEXT("softmax(Tensor x, int64_t axis=-1) -> Tensor(out)"),
        .doc = TEXT("The exponentials of `x`, scaled to sum to 1 along `axis`. -inf gives exactly 0. A row that is all -inf, or that holds NaN or +inf, is NaN."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__softmax_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 1,
        .formula = TEXT("e = exp(x - detach(max(x)))\nout = e * (1 / sum(e))"),
        .approximate = true,
        .since = 2,
    },
    .index = 175,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_softmax,
    .output_rules = rules_softmax,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__softmax),
    .composite = &opmint_composite__softmax,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// softmax_double_grad

static const opmint_param params_softmax_double_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_softmax_double_grad[] = {{0, -1, false, 0x7},
    {1, -1, false, 0x7}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__softmax_double_grad);
extern const struct opmint_composite opmint_composite__softmax_double_grad;
const opmint_op opmint__softmax_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("softmax_double_grad"),
        .signature = TEXT("softmax_double_grad(Tensor out, Tensor grad_out, Tensor grad_x_grad, int64_t axis=-1) -> Tensor(out_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `softmax_grad`. `out_grad` goes on through `softmax_grad` to reach `x`."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__softmax_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 3,
        .formula = TEXT("the derivative of softmax_grad"),
        .since = 2,
    },
    .index = 176,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_softmax_double_grad,
    .output_rules = rules_softmax_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__softmax_double_grad),
    .composite = &opmint_composite__softmax_double_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// softmax_grad

static const opmint_param params_softmax_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(OUTPUT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_softmax_grad[] = {{-1, -1, false, 0x3}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__softmax_grad);
extern const struct opmint_composite opmint_composite__softmax_grad;
const opmint_op opmint__softmax_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("softmax_grad"),
        .signature = TEXT("softmax_grad(Tensor out, Tensor out_grad, int64_t axis=-1) -> Tensor(x_grad)"),
        .doc = TEXT("The gradient of `softmax`, from its output."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__softmax,
        .backward = &opmint__softmax_double_grad,
        .row_axis = OPMINT_ROW_GIVEN_AXES,
        .axis_arg = 2,
        .formula = TEXT("out * (out_grad - sum(out * out_grad))"),
        .since = 2,
    },
    .index = 177,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_softmax_grad,
    .output_rules = rules_softmax_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__softmax_grad),
    .composite = &opmint_composite__softmax_grad,
    .converts = true,
    .infer = opmint_infer_row_shapes,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// softplus

static const opmint_param params_softplus[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_softplus[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__softplus);
extern const struct opmint_composite opmint_composite__softplus;
const opmint_op opmint__softplus = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("softplus"),
        .signature = TEXT("softplus(Tensor x) -> Tensor(out)"),
        .doc = TEXT("log(1 + exp(x)), in a form that never overflows and is smooth at 0."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__softplus_grad,
        .elementwise = true,
        .formula = TEXT("positive = x > 0\nout = where(positive, x, 0) + log1p(exp(where(positive, -x, x)))"),
        .approximate = true,
        .since = 1,
    },
    .index = 178,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_softplus,
    .output_rules = rules_softplus,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__softplus),
    .composite = &opmint_composite__softplus,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// softplus_double_grad

static const opmint_param params_softplus_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_softplus_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__softplus_double_grad);
extern const struct opmint_composite opmint_composite__softplus_double_grad;
const opmint_op opmint__softplus_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("softplus_double_grad"),
        .signature = TEXT("softplus_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `softplus`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__softplus_grad,
        .backward = &opmint__softplus_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of softplus_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 179,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_softplus_double_grad,
    .output_rules = rules_softplus_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__softplus_double_grad),
    .composite = &opmint_composite__softplus_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// softplus_grad

static const opmint_param params_softplus_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_softplus_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__softplus_grad);
extern const struct opmint_composite opmint_composite__softplus_grad;
const opmint_op opmint__softplus_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("softplus_grad"),
        .signature = TEXT("softplus_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `softplus`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__softplus,
        .backward = &opmint__softplus_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of softplus"),
        .approximate = true,
        .since = 1,
    },
    .index = 180,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_softplus_grad,
    .output_rules = rules_softplus_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__softplus_grad),
    .composite = &opmint_composite__softplus_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// softplus_triple_grad

static const opmint_param params_softplus_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_softplus_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__softplus_triple_grad);
extern const struct opmint_composite opmint_composite__softplus_triple_grad;
const opmint_op opmint__softplus_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("softplus_triple_grad"),
        .signature = TEXT("softplus_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `softplus`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__softplus_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of softplus_double_grad"),
        .approximate = true,
        .since = 1,
    },
    .index = 181,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_softplus_triple_grad,
    .output_rules = rules_softplus_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__softplus_triple_grad),
    .composite = &opmint_composite__softplus_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// split

static const opmint_param params_split[] = {
    {PARAM("x", TENSOR)},
    {PARAM("sections", INTS)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("out", TENSORS)},
};
static const opmint_output_rule rules_split[] = {{1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__split);
static opmint_status infer_split(opmint_job *job) {
  return opmint_infer_split(job, job->args[0].as.tensor, job->args[1].as.ints,
                            job->args[2].as.integer, job->results + 0, job->flat_output_count - 0);
}
const opmint_op opmint__split = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("split"),
        .signature = TEXT("split(Tensor x, IntArray sections, int64_t axis=0) -> Tensor[](out){sections.size()}"),
        .doc = TEXT("Cuts `x` along `axis` into copies whose sizes are `sections`. One of them may be -1, and then takes what is left."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__split_grad,
        .since = 2,
    },
    .index = 182,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_split,
    .output_rules = rules_split,
    .has_lists = true,
    .cpu = OPMINT_PER_ISA(opmint_kernels__split),
    .infer = infer_split,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// split_double_grad

static const opmint_param params_split_double_grad[] = {
    {PARAM("grad_out", TENSORS), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("grad_out_grad", TENSORS), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_split_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 2},
};
const opmint_op opmint__split_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("split_double_grad"),
        .signature = TEXT("split_double_grad(Tensor[] grad_out, Tensor grad_x_grad, int64_t axis=0) -> Tensor[](grad_out_grad){grad_out.size()}"),
        .doc = TEXT("Cuts `grad_x_grad` into the shapes of `grad_out`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__split_grad,
        .invokes = &opmint__concat_grad,
        .since = 2,
    },
    .index = 183,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_split_double_grad,
    .invoke_args = invoke_split_double_grad,
    .has_lists = true,
};

// split_grad

static const opmint_param params_split_grad[] = {
    {PARAM("out_grad", TENSORS), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_split_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__split_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("split_grad"),
        .signature = TEXT("split_grad(Tensor[] out_grad, int64_t axis=0) -> Tensor(x_grad)"),
        .doc = TEXT("Joins the tensors of `out_grad`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__split,
        .backward = &opmint__split_double_grad,
        .invokes = &opmint__concat,
        .since = 2,
    },
    .index = 184,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_split_grad,
    .invoke_args = invoke_split_grad,
    .has_lists = true,
};

// sqrt

static const opmint_param params_sqrt[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_sqrt[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sqrt);
extern const struct opmint_composite opmint_composite__sqrt;
const opmint_op opmint__sqrt = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sqrt"),
        .signature = TEXT("sqrt(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The square root."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__sqrt_grad,
        .elementwise = true,
        .formula = TEXT("sqrt(x)"),
        .since = 1,
    },
    .index = 185,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sqrt,
    .output_rules = rules_sqrt,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sqrt),
    .composite = &opmint_composite__sqrt,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sqrt_double_grad

static const opmint_param params_sqrt_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_sqrt_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sqrt_double_grad);
extern const struct opmint_composite opmint_composite__sqrt_double_grad;
const opmint_op opmint__sqrt_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sqrt_double_grad"),
        .signature = TEXT("sqrt_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad) -> Tensor(x_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `sqrt`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__sqrt_grad,
        .backward = &opmint__sqrt_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sqrt_grad"),
        .since = 1,
    },
    .index = 186,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sqrt_double_grad,
    .output_rules = rules_sqrt_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sqrt_double_grad),
    .composite = &opmint_composite__sqrt_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sqrt_grad

static const opmint_param params_sqrt_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_sqrt_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sqrt_grad);
extern const struct opmint_composite opmint_composite__sqrt_grad;
const opmint_op opmint__sqrt_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sqrt_grad"),
        .signature = TEXT("sqrt_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The first-order gradient of `sqrt`, derived from its formula."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__sqrt,
        .backward = &opmint__sqrt_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sqrt"),
        .since = 1,
    },
    .index = 187,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sqrt_grad,
    .output_rules = rules_sqrt_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sqrt_grad),
    .composite = &opmint_composite__sqrt_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// sqrt_triple_grad

static const opmint_param params_sqrt_triple_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_grad_x", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_grad_out_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_grad_x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_sqrt_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__sqrt_triple_grad);
extern const struct opmint_composite opmint_composite__sqrt_triple_grad;
const opmint_op opmint__sqrt_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sqrt_triple_grad"),
        .signature = TEXT("sqrt_triple_grad(Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor? grad_x_grad, Tensor? grad_grad_out_grad) -> Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)"),
        .doc = TEXT("The third-order gradient of `sqrt`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__sqrt_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of sqrt_double_grad"),
        .since = 1,
    },
    .index = 188,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sqrt_triple_grad,
    .output_rules = rules_sqrt_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__sqrt_triple_grad),
    .composite = &opmint_composite__sqrt_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// stack

static const opmint_param params_stack[] = {
    {PARAM("x", TENSORS)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_stack[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__stack);
static opmint_status infer_stack(opmint_job *job) {
  return opmint_infer_stack(job, job->args[0].as.tensors, job->args[1].as.integer,
                            &job->results[0]);
}
const opmint_op opmint__stack = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("stack"),
        .signature = TEXT("stack(Tensor[] x, int64_t axis=0) -> Tensor(out)"),
        .doc = TEXT("Joins the tensors of `x`, which have one dtype and shape, along a new axis of the result."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__stack_grad,
        .since = 2,
    },
    .index = 189,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_stack,
    .output_rules = rules_stack,
    .has_lists = true,
    .cpu = OPMINT_PER_ISA(opmint_kernels__stack),
    .infer = infer_stack,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// stack_double_grad

static const opmint_param params_stack_double_grad[] = {
    {PARAM("grad_x_grad", TENSORS), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_stack_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__stack_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("stack_double_grad"),
        .signature = TEXT("stack_double_grad(Tensor[] grad_x_grad, int64_t axis=0) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Joins the tensors of `grad_x_grad`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__stack_grad,
        .invokes = &opmint__stack,
        .since = 2,
    },
    .index = 190,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_stack_double_grad,
    .invoke_args = invoke_stack_double_grad,
    .has_lists = true,
};

// stack_grad

static const opmint_param params_stack_grad[] = {
    {PARAM("x", TENSORS), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("x_grad", TENSORS), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_stack_grad[] = {{0, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__stack_grad);
static opmint_status infer_stack_grad(opmint_job *job) {
  return opmint_infer_stack_grad(job, job->args[0].as.tensors, job->args[1].as.tensor,
                                 job->args[2].as.integer,
                                 job->results + 0, job->flat_output_count - 0);
}
const opmint_op opmint__stack_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("stack_grad"),
        .signature = TEXT("stack_grad(Tensor[] x, Tensor out_grad, int64_t axis=0) -> Tensor[](x_grad){x.size()}"),
        .doc = TEXT("Cuts `out_grad` into the shapes of `x`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__stack,
        .backward = &opmint__stack_double_grad,
        .since = 2,
    },
    .index = 191,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_stack_grad,
    .output_rules = rules_stack_grad,
    .has_lists = true,
    .cpu = OPMINT_PER_ISA(opmint_kernels__stack_grad),
    .infer = infer_stack_grad,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// subtract

static const opmint_param params_subtract[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_subtract[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__subtract);
extern const struct opmint_composite opmint_composite__subtract;
const opmint_op opmint__subtract = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("subtract"),
        .signature = TEXT("subtract(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("The difference, with broadcasting. Integers wrap."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("elementwise_sub"),
        .backward = &opmint__subtract_grad,
        .elementwise = true,
        .formula = TEXT("x - y"),
        .since = 1,
    },
    .index = 192,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_subtract,
    .output_rules = rules_subtract,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__subtract),
    .composite = &opmint_composite__subtract,
    .converts = true,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// subtract_double_grad

static const opmint_param params_subtract_double_grad[] = {
    {PARAM("y", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_subtract_double_grad[] = {{1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__subtract_double_grad);
extern const struct opmint_composite opmint_composite__subtract_double_grad;
const opmint_op opmint__subtract_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("subtract_double_grad"),
        .signature = TEXT("subtract_double_grad(Tensor y, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(grad_out_grad)"),
        .doc = TEXT("The difference of the incoming gradients, in the shape of `grad_out`."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__subtract_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of subtract_grad"),
        .since = 1,
    },
    .index = 193,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_subtract_double_grad,
    .output_rules = rules_subtract_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__subtract_double_grad),
    .composite = &opmint_composite__subtract_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// subtract_grad

static const opmint_param params_subtract_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_subtract_grad[] = {{0, -1, false, 0x0}, {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__subtract_grad);
extern const struct opmint_composite opmint_composite__subtract_grad;
const opmint_op opmint__subtract_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("subtract_grad"),
        .signature = TEXT("subtract_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("`out_grad` and its negation, summed to the shapes of the operands."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 2,
        .legacy_name = TEXT("elementwise_sub_grad"),
        .forward = &opmint__subtract,
        .backward = &opmint__subtract_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of subtract"),
        .since = 1,
    },
    .index = 194,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_subtract_grad,
    .output_rules = rules_subtract_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__subtract_grad),
    .composite = &opmint_composite__subtract_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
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
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__sum);
static opmint_status infer_sum(opmint_job *job) {
  return opmint_infer_sum(job, job->args[0].as.tensor, job->args[1].as.ints, job->args[2].as.dtype,
                          job->args[3].as.boolean, &job->results[0]);
}
const opmint_op opmint__sum = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sum"),
        .signature = TEXT("sum(Tensor x, IntArray axis={}, DataType dtype=none, bool keepdim=false) -> Tensor(out)"),
        .doc = TEXT("The sum along `axis`, where an empty list means every axis. Casts `x` to `dtype` first, if one is given. Otherwise bool and integers give int64, though uint64 stays."),
        .input_count = 1,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("reduce_sum"),
        .backward = &opmint__sum_grad,
        .since = 1,
    },
    .index = 195,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_sum,
    .output_rules = rules_sum,
    .cpu = OPMINT_PER_ISA(opmint_kernels__sum),
    .converts = true,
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
        .name = TEXT("sum_double_grad"),
        .signature = TEXT("sum_double_grad(Tensor grad_x_grad, IntArray axis={}, bool keepdim=false) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Sums `grad_x_grad` along `axis`, in its own dtype."),
        .input_count = 1,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__sum_grad,
        .invokes = &opmint__sum,
        .since = 1,
    },
    .index = 196,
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
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__sum_grad);
static opmint_status infer_sum_grad(opmint_job *job) {
  return opmint_infer_sum_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                               job->args[2].as.ints, job->args[3].as.boolean,
                               job->args[4].as.boolean, &job->results[0]);
}
const opmint_op opmint__sum_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("sum_grad"),
        .signature = TEXT("sum_grad(Tensor x, Tensor out_grad, IntArray axis={}, bool keepdim=false, bool reduce_all=false) -> Tensor(x_grad)"),
        .doc = TEXT("Repeats `out_grad` along the axes that were summed, and casts it to the dtype of `x`."),
        .input_count = 2,
        .arg_count = 5,
        .output_count = 1,
        .dtype_arg = 1,
        .legacy_name = TEXT("reduce_sum_grad"),
        .forward = &opmint__sum,
        .backward = &opmint__sum_double_grad,
        .since = 1,
    },
    .index = 197,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_sum_grad,
    .output_rules = rules_sum_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__sum_grad),
    .converts = true,
    .infer = infer_sum_grad,
    .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64),
};

// swiglu

static const opmint_param params_swiglu[] = {
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_swiglu[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__swiglu);
extern const struct opmint_composite opmint_composite__swiglu;
const opmint_op opmint__swiglu = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("swiglu"),
        .signature = TEXT("swiglu(Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Gates `y` by `silu(x)`, with broadcasting."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__swiglu_grad,
        .elementwise = true,
        .formula = TEXT("silu(x) * y"),
        .approximate = true,
        .since = 2,
    },
    .index = 198,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_swiglu,
    .output_rules = rules_swiglu,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__swiglu),
    .composite = &opmint_composite__swiglu,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// swiglu_double_grad

static const opmint_param params_swiglu_double_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_swiglu_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__swiglu_double_grad);
extern const struct opmint_composite opmint_composite__swiglu_double_grad;
const opmint_op opmint__swiglu_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("swiglu_double_grad"),
        .signature = TEXT("swiglu_double_grad(Tensor x, Tensor y, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The second-order gradient of `swiglu`, derived from its formula."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__swiglu_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of swiglu_grad"),
        .approximate = true,
        .since = 2,
    },
    .index = 199,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_swiglu_double_grad,
    .output_rules = rules_swiglu_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__swiglu_double_grad),
    .composite = &opmint_composite__swiglu_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// swiglu_grad

static const opmint_param params_swiglu_grad[] = {
    {PARAM("x", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("y", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_swiglu_grad[] = {{0, -1, false, 0x0}, {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__swiglu_grad);
extern const struct opmint_composite opmint_composite__swiglu_grad;
const opmint_op opmint__swiglu_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("swiglu_grad"),
        .signature = TEXT("swiglu_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("The first-order gradient of `swiglu`, derived from its formula."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__swiglu,
        .backward = &opmint__swiglu_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of swiglu"),
        .approximate = true,
        .since = 2,
    },
    .index = 200,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_swiglu_grad,
    .output_rules = rules_swiglu_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__swiglu_grad),
    .composite = &opmint_composite__swiglu_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// take_along_axis

static const opmint_param params_take_along_axis[] = {
    {PARAM("arr", TENSOR)},
    {PARAM("indices", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, true, 0, 2, 0}},
    {PARAM("axis", INT)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_take_along_axis[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__take_along_axis);
static opmint_status infer_take_along_axis(opmint_job *job) {
  return opmint_infer_take_along_axis(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                      job->args[2].as.integer, &job->results[0]);
}
const opmint_op opmint__take_along_axis = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("take_along_axis"),
        .signature = TEXT("take_along_axis(Tensor arr, Tensor indices, int64_t axis) -> Tensor(out)"),
        .doc = TEXT("The elements of `arr` at the positions along `axis` that `indices` holds. The two have the same rank, and broadcast on the other axes. A negative index counts from the end, and one that is out of range is an error."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__take_along_axis_grad,
        .since = 2,
    },
    .index = 201,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_take_along_axis,
    .output_rules = rules_take_along_axis,
    .cpu = OPMINT_PER_ISA(opmint_kernels__take_along_axis),
    .infer = infer_take_along_axis,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// take_along_axis_double_grad

static const opmint_param params_take_along_axis_double_grad[] = {
    {PARAM("indices", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, true, 1, 2, 0}, ORIGIN(ARG, 1)},
    {PARAM("grad_arr_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 3)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_invoke_arg invoke_take_along_axis_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 2},
};
const opmint_op opmint__take_along_axis_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("take_along_axis_double_grad"),
        .signature = TEXT("take_along_axis_double_grad(Tensor indices, Tensor grad_arr_grad, int64_t axis) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Picks from `grad_arr_grad` as `take_along_axis` does from `arr`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__take_along_axis_grad,
        .invokes = &opmint__take_along_axis,
        .since = 2,
    },
    .index = 202,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_take_along_axis_double_grad,
    .invoke_args = invoke_take_along_axis_double_grad,
};

// take_along_axis_grad

static const opmint_param params_take_along_axis_grad[] = {
    {PARAM("arr", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("indices", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, true, 0, 3, 0}, ORIGIN(ARG, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2)},
    {PARAM("arr_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_take_along_axis_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__take_along_axis_grad);
static opmint_status infer_take_along_axis_grad(opmint_job *job) {
  return opmint_infer_take_along_axis_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                           job->args[2].as.tensor, job->args[3].as.integer,
                                           &job->results[0]);
}
const opmint_op opmint__take_along_axis_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("take_along_axis_grad"),
        .signature = TEXT("take_along_axis_grad(Tensor arr, Tensor indices, Tensor out_grad, int64_t axis) -> Tensor(arr_grad)"),
        .doc = TEXT("Adds each element of `out_grad` to the element of `arr` that it came from."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 2,
        .forward = &opmint__take_along_axis,
        .backward = &opmint__take_along_axis_double_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 203,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_take_along_axis_grad,
    .output_rules = rules_take_along_axis_grad,
    .unsuited = 0xc3fe,
    .cpu = OPMINT_PER_ISA(opmint_kernels__take_along_axis_grad),
    .converts = true,
    .infer = infer_take_along_axis_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// tanh

static const opmint_param params_tanh[] = {
    {PARAM("x", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_tanh[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__tanh);
extern const struct opmint_composite opmint_composite__tanh;
const opmint_op opmint__tanh = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tanh"),
        .signature = TEXT("tanh(Tensor x) -> Tensor(out)"),
        .doc = TEXT("The hyperbolic tangent."),
        .input_count = 1,
        .arg_count = 1,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__tanh_grad,
        .elementwise = true,
        .formula = TEXT("tanh(x)"),
        .approximate = true,
        .since = 1,
    },
    .index = 204,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_tanh,
    .output_rules = rules_tanh,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__tanh),
    .composite = &opmint_composite__tanh,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// tanh_double_grad

static const opmint_param params_tanh_double_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_output_rule rules_tanh_double_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__tanh_double_grad);
extern const struct opmint_composite opmint_composite__tanh_double_grad;
const opmint_op opmint__tanh_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tanh_double_grad"),
        .signature = TEXT("tanh_double_grad(Tensor out, Tensor grad_out, Tensor grad_x_grad) -> Tensor(out_grad), Tensor(grad_out_grad)"),
        .doc = TEXT("The gradient of `tanh_grad`."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 2,
        .dtype_arg = 0,
        .forward = &opmint__tanh_grad,
        .backward = &opmint__tanh_triple_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of tanh_grad"),
        .since = 1,
    },
    .index = 205,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_tanh_double_grad,
    .output_rules = rules_tanh_double_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__tanh_double_grad),
    .composite = &opmint_composite__tanh_double_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// tanh_grad

static const opmint_param params_tanh_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(OUTPUT, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_tanh_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__tanh_grad);
extern const struct opmint_composite opmint_composite__tanh_grad;
const opmint_op opmint__tanh_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tanh_grad"),
        .signature = TEXT("tanh_grad(Tensor out, Tensor out_grad) -> Tensor(x_grad)"),
        .doc = TEXT("The gradient of `tanh`, from `out`. It vanishes once `out` has rounded to 1 or -1."),
        .input_count = 2,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__tanh,
        .backward = &opmint__tanh_double_grad,
        .elementwise = true,
        .formula = TEXT("out_grad * (1 - out ** 2)"),
        .since = 1,
    },
    .index = 206,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_tanh_grad,
    .output_rules = rules_tanh_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__tanh_grad),
    .composite = &opmint_composite__tanh_grad,
    .converts = true,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// tanh_triple_grad

static const opmint_param params_tanh_triple_grad[] = {
    {PARAM("out", TENSOR), ORIGIN(ARG, 0)},
    {PARAM("grad_out_forward", TENSOR), ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad_forward", TENSOR), ORIGIN(ARG, 2)},
    {PARAM("grad_out_new_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out_grad_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
    {PARAM("grad_out_forward_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("grad_x_grad_forward_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_tanh_triple_grad[] = {{0, -1, false, 0x0},
    {1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__tanh_triple_grad);
extern const struct opmint_composite opmint_composite__tanh_triple_grad;
const opmint_op opmint__tanh_triple_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tanh_triple_grad"),
        .signature = TEXT("tanh_triple_grad(Tensor out, Tensor grad_out_forward, Tensor grad_x_grad_forward, Tensor? grad_out_new_grad, Tensor? grad_out_grad_grad) -> Tensor(out_grad), Tensor(grad_out_forward_grad), Tensor(grad_x_grad_forward_grad)"),
        .doc = TEXT("The gradient of `tanh_double_grad`."),
        .input_count = 5,
        .arg_count = 5,
        .output_count = 3,
        .dtype_arg = 0,
        .forward = &opmint__tanh_double_grad,
        .elementwise = true,
        .formula = TEXT("the derivative of tanh_double_grad"),
        .since = 1,
    },
    .index = 207,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_tanh_triple_grad,
    .output_rules = rules_tanh_triple_grad,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__tanh_triple_grad),
    .composite = &opmint_composite__tanh_triple_grad,
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// tile

static const opmint_param params_tile[] = {
    {PARAM("x", TENSOR)},
    {PARAM("repeat_times", INTS)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_tile[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__tile);
static opmint_status infer_tile(opmint_job *job) {
  return opmint_infer_tile(job, job->args[0].as.tensor, job->args[1].as.ints, &job->results[0]);
}
const opmint_op opmint__tile = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tile"),
        .signature = TEXT("tile(Tensor x, IntArray repeat_times) -> Tensor(out)"),
        .doc = TEXT("Repeats the whole of `x` along each dimension. Its shape and `repeat_times` are aligned at the right, and the shorter is padded with ones."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__tile_grad,
        .since = 2,
    },
    .index = 208,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_tile,
    .output_rules = rules_tile,
    .cpu = OPMINT_PER_ISA(opmint_kernels__tile),
    .infer = infer_tile,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// tile_double_grad

static const opmint_param params_tile_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("repeat_times", INTS), ORIGIN(ARG, 2)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
};
static const opmint_invoke_arg invoke_tile_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__tile_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tile_double_grad"),
        .signature = TEXT("tile_double_grad(Tensor grad_x_grad, IntArray repeat_times) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Tiles `grad_x_grad`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__tile_grad,
        .invokes = &opmint__tile,
        .since = 2,
    },
    .index = 209,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_tile_double_grad,
    .invoke_args = invoke_tile_double_grad,
};

// tile_grad

static const opmint_param params_tile_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("repeat_times", INTS), ORIGIN(ARG, 1)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_tile_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__tile_grad);
static opmint_status infer_tile_grad(opmint_job *job) {
  return opmint_infer_tile_grad(job, job->args[0].as.tensor, job->args[1].as.tensor,
                                job->args[2].as.ints, &job->results[0]);
}
const opmint_op opmint__tile_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tile_grad"),
        .signature = TEXT("tile_grad(Tensor x, Tensor out_grad, IntArray repeat_times) -> Tensor(x_grad)"),
        .doc = TEXT("Sums `out_grad` over the repeats."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__tile,
        .backward = &opmint__tile_double_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 210,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_tile_grad,
    .output_rules = rules_tile_grad,
    .unsuited = 0x2,
    .cpu = OPMINT_PER_ISA(opmint_kernels__tile_grad),
    .converts = true,
    .infer = infer_tile_grad,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// topk

static const opmint_param params_topk[] = {
    {PARAM("x", TENSOR)},
    {PARAM("k", INT)},
    {PARAM("axis", INT), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("largest", BOOL), .default_value = {OPMINT_ARG_BOOL, {.boolean = true}}},
    {PARAM("out", TENSOR)},
    {PARAM("indices", TENSOR)},
};
static const opmint_output_rule rules_topk[] = {{-1, -1, false, 0x0}, {-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__topk);
static opmint_status infer_topk(opmint_job *job) {
  return opmint_infer_top_k(job, job->args[0].as.tensor, job->args[1].as.integer,
                            job->args[2].as.integer, &job->results[0], &job->results[1]);
}
const opmint_op opmint__topk = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("topk"),
        .signature = TEXT("topk(Tensor x, int64_t k, int64_t axis=-1, bool largest=true) -> Tensor(out), Tensor(indices)"),
        .doc = TEXT("The `k` largest or smallest values along `axis`, sorted, and their int64 positions. Equal values come in the order of their positions, and NaN is the largest."),
        .input_count = 1,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 0,
        .legacy_name = TEXT("top_k_v2"),
        .backward = &opmint__topk_grad,
        .since = 2,
    },
    .index = 211,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_topk,
    .output_rules = rules_topk,
    .unsuited = 0xc002,
    .cpu = OPMINT_PER_ISA(opmint_kernels__topk),
    .converts = true,
    .infer = infer_topk,
    .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
              BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// topk_double_grad

static const opmint_param params_topk_double_grad[] = {
    {PARAM("indices", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, false, 1, 2, 0}, ORIGIN(ARG, 1)},
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 3), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_invoke_arg invoke_topk_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 2},
};
const opmint_op opmint__topk_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("topk_double_grad"),
        .signature = TEXT("topk_double_grad(Tensor indices, Tensor grad_x_grad, int64_t axis=-1) -> Tensor(grad_out_grad)"),
        .doc = TEXT("The elements of `grad_x_grad` at `indices`."),
        .input_count = 2,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__topk_grad,
        .invokes = &opmint__take_along_axis,
        .since = 2,
    },
    .index = 212,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_topk_double_grad,
    .invoke_args = invoke_topk_double_grad,
};

// topk_grad

static const opmint_param params_topk_grad[] = {
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 0)},
    {PARAM("indices", TENSOR), .dtype_rule = OPMINT_DTYPE_RULE_INDEX,
     .bound = {true, false, 0, 3, 0}, ORIGIN(OUTPUT, 1)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("axis", INT), ORIGIN(ARG, 2), .default_value = {OPMINT_ARG_INT, {.integer = -1}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_topk_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
    {OPMINT_FROM_ARG, .index = 2},
    {OPMINT_FROM_ARG, .index = 3},
};
const opmint_op opmint__topk_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("topk_grad"),
        .signature = TEXT("topk_grad(Tensor x, Tensor indices, Tensor out_grad, int64_t axis=-1) -> Tensor(x_grad)"),
        .doc = TEXT("Puts `out_grad` at `indices`, and zeros elsewhere."),
        .input_count = 3,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 2,
        .forward = &opmint__topk,
        .backward = &opmint__topk_double_grad,
        .invokes = &opmint__take_along_axis_grad,
        .approximate = true,
        .since = 2,
    },
    .index = 213,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_topk_grad,
    .invoke_args = invoke_topk_grad,
};

// transpose

static const opmint_param params_transpose[] = {
    {PARAM("x", TENSOR)},
    {PARAM("perm", INTS)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_transpose[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__transpose);
static opmint_status infer_transpose(opmint_job *job) {
  return opmint_infer_transpose(job, job->args[0].as.tensor, job->args[1].as.ints,
                                &job->results[0]);
}
const opmint_op opmint__transpose = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("transpose"),
        .signature = TEXT("transpose(Tensor x, IntArray perm) -> Tensor(out)"),
        .doc = TEXT("A copy whose dimension d is dimension `perm[d]` of `x`. `view_transpose` does not copy."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("transpose2"),
        .backward = &opmint__transpose_grad,
        .since = 2,
    },
    .index = 214,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_transpose,
    .output_rules = rules_transpose,
    .cpu = OPMINT_PER_ISA(opmint_kernels__transpose),
    .infer = infer_transpose,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// transpose_double_grad

static const opmint_param params_transpose_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("perm", INTS), ORIGIN(ARG, 1)},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_transpose_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__transpose_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("transpose_double_grad"),
        .signature = TEXT("transpose_double_grad(Tensor grad_x_grad, IntArray perm) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Transposes `grad_x_grad`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__transpose_grad,
        .invokes = &opmint__transpose,
        .since = 2,
    },
    .index = 215,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_transpose_double_grad,
    .invoke_args = invoke_transpose_double_grad,
};

// transpose_grad

static const opmint_param params_transpose_grad[] = {
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("perm", INTS), ORIGIN(ARG, 1)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_transpose_grad[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__transpose_grad);
static opmint_status infer_transpose_grad(opmint_job *job) {
  return opmint_infer_transpose_grad(job, job->args[0].as.tensor, job->args[1].as.ints,
                                     &job->results[0]);
}
const opmint_op opmint__transpose_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("transpose_grad"),
        .signature = TEXT("transpose_grad(Tensor out_grad, IntArray perm) -> Tensor(x_grad)"),
        .doc = TEXT("Undoes the permutation on `out_grad`."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .legacy_name = TEXT("transpose2_grad"),
        .forward = &opmint__transpose,
        .backward = &opmint__transpose_double_grad,
        .since = 2,
    },
    .index = 216,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_transpose_grad,
    .output_rules = rules_transpose_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__transpose_grad),
    .infer = infer_transpose_grad,
    .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64),
};

// tril

static const opmint_param params_tril[] = {
    {PARAM("x", TENSOR)},
    {PARAM("diagonal", INT), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_tril[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__tril);
static opmint_status infer_tril(opmint_job *job) {
  return opmint_infer_tril_triu(job, job->args[0].as.tensor, &job->results[0]);
}
const opmint_op opmint__tril = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tril"),
        .signature = TEXT("tril(Tensor x, int64_t diagonal=0) -> Tensor(out)"),
        .doc = TEXT("A copy of `x` with zeros above a diagonal of its last two dimensions. The main diagonal is 0, and those above it are positive."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__tril_grad,
        .since = 2,
    },
    .index = 217,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_tril,
    .output_rules = rules_tril,
    .cpu = OPMINT_PER_ISA(opmint_kernels__tril),
    .infer = infer_tril,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// tril_double_grad

static const opmint_param params_tril_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("diagonal", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_tril_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__tril_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tril_double_grad"),
        .signature = TEXT("tril_double_grad(Tensor grad_x_grad, int64_t diagonal=0) -> Tensor(grad_out_grad)"),
        .doc = TEXT("A copy of `grad_x_grad` with zeros above the diagonal."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__tril_grad,
        .invokes = &opmint__tril,
        .since = 2,
    },
    .index = 218,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_tril_double_grad,
    .invoke_args = invoke_tril_double_grad,
};

// tril_grad

static const opmint_param params_tril_grad[] = {
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("diagonal", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_tril_grad[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__tril_grad);
static opmint_status infer_tril_grad(opmint_job *job) {
  return opmint_infer_tril_triu(job, job->args[0].as.tensor, &job->results[0]);
}
const opmint_op opmint__tril_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("tril_grad"),
        .signature = TEXT("tril_grad(Tensor out_grad, int64_t diagonal=0) -> Tensor(x_grad)"),
        .doc = TEXT("A copy of `out_grad` with zeros above the diagonal."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__tril,
        .backward = &opmint__tril_double_grad,
        .since = 2,
    },
    .index = 219,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_tril_grad,
    .output_rules = rules_tril_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__tril_grad),
    .infer = infer_tril_grad,
    .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64),
};

// triu

static const opmint_param params_triu[] = {
    {PARAM("x", TENSOR)},
    {PARAM("diagonal", INT), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_triu[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__triu);
static opmint_status infer_triu(opmint_job *job) {
  return opmint_infer_tril_triu(job, job->args[0].as.tensor, &job->results[0]);
}
const opmint_op opmint__triu = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("triu"),
        .signature = TEXT("triu(Tensor x, int64_t diagonal=0) -> Tensor(out)"),
        .doc = TEXT("A copy of `x` with zeros below a diagonal of its last two dimensions. The main diagonal is 0, and those above it are positive."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .backward = &opmint__triu_grad,
        .since = 2,
    },
    .index = 220,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_triu,
    .output_rules = rules_triu,
    .cpu = OPMINT_PER_ISA(opmint_kernels__triu),
    .infer = infer_triu,
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
              BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) |
              BIT(FLOAT8_E5M2),
};

// triu_double_grad

static const opmint_param params_triu_double_grad[] = {
    {PARAM("grad_x_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("diagonal", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_invoke_arg invoke_triu_double_grad[] = {
    {OPMINT_FROM_ARG, .index = 0},
    {OPMINT_FROM_ARG, .index = 1},
};
const opmint_op opmint__triu_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("triu_double_grad"),
        .signature = TEXT("triu_double_grad(Tensor grad_x_grad, int64_t diagonal=0) -> Tensor(grad_out_grad)"),
        .doc = TEXT("A copy of `grad_x_grad` with zeros below the diagonal."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__triu_grad,
        .invokes = &opmint__triu,
        .since = 2,
    },
    .index = 221,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_triu_double_grad,
    .invoke_args = invoke_triu_double_grad,
};

// triu_grad

static const opmint_param params_triu_grad[] = {
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("diagonal", INT), ORIGIN(ARG, 1), .default_value = {OPMINT_ARG_INT, {.integer = 0}}},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 0)},
};
static const opmint_output_rule rules_triu_grad[] = {{-1, -1, false, 0x1}};
extern const opmint_cpu_kernel OPMINT_EACH_ISA(opmint_kernels__triu_grad);
static opmint_status infer_triu_grad(opmint_job *job) {
  return opmint_infer_tril_triu(job, job->args[0].as.tensor, &job->results[0]);
}
const opmint_op opmint__triu_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("triu_grad"),
        .signature = TEXT("triu_grad(Tensor out_grad, int64_t diagonal=0) -> Tensor(x_grad)"),
        .doc = TEXT("A copy of `out_grad` with zeros below the diagonal."),
        .input_count = 1,
        .arg_count = 2,
        .output_count = 1,
        .dtype_arg = 0,
        .forward = &opmint__triu,
        .backward = &opmint__triu_double_grad,
        .since = 2,
    },
    .index = 222,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_triu_grad,
    .output_rules = rules_triu_grad,
    .cpu = OPMINT_PER_ISA(opmint_kernels__triu_grad),
    .infer = infer_triu_grad,
    .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
              BIT(FLOAT64),
};

// where

static const opmint_param params_where[] = {
    {PARAM("condition", TENSOR), .mask = true, .dtype_rule = OPMINT_DTYPE_RULE_BOOL},
    {PARAM("x", TENSOR)},
    {PARAM("y", TENSOR)},
    {PARAM("out", TENSOR)},
};
static const opmint_output_rule rules_where[] = {{-1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__where);
const opmint_op opmint__where = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("where"),
        .signature = TEXT("where(Tensor condition, Tensor x, Tensor y) -> Tensor(out)"),
        .doc = TEXT("Picks `x` where `condition` is true and `y` elsewhere, bit for bit. All three broadcast."),
        .input_count = 3,
        .arg_count = 3,
        .output_count = 1,
        .dtype_arg = 1,
        .backward = &opmint__where_grad,
        .elementwise = true,
        .since = 1,
    },
    .index = 223,
    .result_dtype_arg = -1,
    .file = "ops.yaml",
    .params = params_where,
    .output_rules = rules_where,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__where),
    .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
              BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
              BIT(COMPLEX128),
};

// where_double_grad

static const opmint_param params_where_double_grad[] = {
    {PARAM("condition", TENSOR), .mask = true, .dtype_rule = OPMINT_DTYPE_RULE_BOOL,
     ORIGIN(ARG, 0)},
    {PARAM("grad_out", TENSOR), .shape_only = true, ORIGIN(ARG, 3)},
    {PARAM("grad_x_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 0),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_y_grad", TENSOR), .optional = true, ORIGIN(OUTPUT_GRADIENT, 1),
     .default_value = {OPMINT_ARG_TENSOR, {NULL}}},
    {PARAM("grad_out_grad", TENSOR), ORIGIN(ARG_GRADIENT, 3)},
};
static const opmint_output_rule rules_where_double_grad[] = {{1, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__where_double_grad);
const opmint_op opmint__where_double_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("where_double_grad"),
        .signature = TEXT("where_double_grad(Tensor condition, Tensor grad_out, Tensor? grad_x_grad, Tensor? grad_y_grad) -> Tensor(grad_out_grad)"),
        .doc = TEXT("Picks between the two incoming gradients, an absent one being zero, in the shape of `grad_out`."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 1,
        .dtype_arg = 1,
        .forward = &opmint__where_grad,
        .elementwise = true,
        .since = 1,
    },
    .index = 224,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_where_double_grad,
    .output_rules = rules_where_double_grad,
    .unsuited = 0x2,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__where_double_grad),
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

// where_grad

static const opmint_param params_where_grad[] = {
    {PARAM("condition", TENSOR), .mask = true, .dtype_rule = OPMINT_DTYPE_RULE_BOOL,
     ORIGIN(ARG, 0)},
    {PARAM("x", TENSOR), .shape_only = true, ORIGIN(ARG, 1)},
    {PARAM("y", TENSOR), .shape_only = true, ORIGIN(ARG, 2)},
    {PARAM("out_grad", TENSOR), ORIGIN(OUTPUT_GRADIENT, 0)},
    {PARAM("x_grad", TENSOR), ORIGIN(ARG_GRADIENT, 1)},
    {PARAM("y_grad", TENSOR), ORIGIN(ARG_GRADIENT, 2)},
};
static const opmint_output_rule rules_where_grad[] = {{1, -1, false, 0x0}, {2, -1, false, 0x0}};
extern const opmint_cpu_kernel OPMINT_EACH_WIDE_ISA(opmint_kernels__where_grad);
const opmint_op opmint__where_grad = {
    .info = {
        .struct_size = sizeof(opmint_op_info),
        .name = TEXT("where_grad"),
        .signature = TEXT("where_grad(Tensor condition, Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)"),
        .doc = TEXT("Gives `out_grad` to the operand that was picked and zero to the other, summed to their shapes."),
        .input_count = 4,
        .arg_count = 4,
        .output_count = 2,
        .dtype_arg = 3,
        .forward = &opmint__where,
        .backward = &opmint__where_double_grad,
        .elementwise = true,
        .since = 1,
    },
    .index = 225,
    .result_dtype_arg = -1,
    .file = "backward.yaml",
    .params = params_where_grad,
    .output_rules = rules_where_grad,
    .unsuited = 0x2,
    .cpu = OPMINT_PER_WIDE_ISA(opmint_kernels__where_grad),
    .converts = true,
    .sum = opmint_sum_pass,
    .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
};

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

const opmint_dtype_set opmint_convertible =
    BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) | BIT(UINT32) |
    BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) |
    BIT(COMPLEX64) | BIT(COMPLEX128) | BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2);

const opmint_op *const opmint_ops[] = {
    &opmint__abs,
    &opmint__abs_double_grad,
    &opmint__abs_grad,
    &opmint__abs_triple_grad,
    &opmint__adamw,
    &opmint__add,
    &opmint__add_double_grad,
    &opmint__add_grad,
    &opmint__add_triple_grad,
    &opmint__all,
    &opmint__all_raw,
    &opmint__any,
    &opmint__arange,
    &opmint__argmax,
    &opmint__argmin,
    &opmint__assign,
    &opmint__assign_grad,
    &opmint__attention,
    &opmint__attention_grad,
    &opmint__cast,
    &opmint__cast_grad,
    &opmint__clip,
    &opmint__clip_double_grad,
    &opmint__clip_grad,
    &opmint__concat,
    &opmint__concat_double_grad,
    &opmint__concat_grad,
    &opmint__cos,
    &opmint__cos_double_grad,
    &opmint__cos_grad,
    &opmint__cos_triple_grad,
    &opmint__cross_entropy,
    &opmint__cross_entropy_double_grad,
    &opmint__cross_entropy_grad,
    &opmint__cumsum,
    &opmint__cumsum_double_grad,
    &opmint__cumsum_grad,
    &opmint__divide,
    &opmint__divide_double_grad,
    &opmint__divide_grad,
    &opmint__elementwise_pow,
    &opmint__elementwise_pow_double_grad,
    &opmint__elementwise_pow_grad,
    &opmint__elu,
    &opmint__elu_double_grad,
    &opmint__elu_grad,
    &opmint__embedding,
    &opmint__embedding_double_grad,
    &opmint__embedding_grad,
    &opmint__equal,
    &opmint__erf,
    &opmint__erf_double_grad,
    &opmint__erf_grad,
    &opmint__erfc,
    &opmint__erfc_double_grad,
    &opmint__erfc_grad,
    &opmint__exp,
    &opmint__exp_double_grad,
    &opmint__exp_grad,
    &opmint__expand,
    &opmint__expand_as,
    &opmint__expand_as_grad,
    &opmint__expand_double_grad,
    &opmint__expand_grad,
    &opmint__expm1,
    &opmint__expm1_double_grad,
    &opmint__expm1_grad,
    &opmint__floor,
    &opmint__floor_double_grad,
    &opmint__floor_grad,
    &opmint__full,
    &opmint__gelu,
    &opmint__gelu_double_grad,
    &opmint__gelu_grad,
    &opmint__gelu_tanh,
    &opmint__gelu_tanh_double_grad,
    &opmint__gelu_tanh_grad,
    &opmint__gelu_triple_grad,
    &opmint__greater_equal,
    &opmint__greater_than,
    &opmint__hardswish,
    &opmint__hardswish_double_grad,
    &opmint__hardswish_grad,
    &opmint__index_select,
    &opmint__index_select_double_grad,
    &opmint__index_select_grad,
    &opmint__isfinite,
    &opmint__isinf,
    &opmint__isnan,
    &opmint__layer_norm,
    &opmint__layer_norm_double_grad,
    &opmint__layer_norm_grad,
    &opmint__leaky_relu,
    &opmint__leaky_relu_double_grad,
    &opmint__leaky_relu_grad,
    &opmint__less_equal,
    &opmint__less_than,
    &opmint__log,
    &opmint__log1p,
    &opmint__log1p_double_grad,
    &opmint__log1p_grad,
    &opmint__log_double_grad,
    &opmint__log_grad,
    &opmint__log_softmax,
    &opmint__log_softmax_double_grad,
    &opmint__log_softmax_grad,
    &opmint__log_triple_grad,
    &opmint__logical_and,
    &opmint__logical_not,
    &opmint__logical_or,
    &opmint__logsumexp,
    &opmint__logsumexp_double_grad,
    &opmint__logsumexp_grad,
    &opmint__matmul,
    &opmint__matmul_double_grad,
    &opmint__matmul_grad,
    &opmint__max,
    &opmint__max_double_grad,
    &opmint__max_grad,
    &opmint__maximum,
    &opmint__maximum_double_grad,
    &opmint__maximum_grad,
    &opmint__mean,
    &opmint__mean_double_grad,
    &opmint__mean_grad,
    &opmint__min,
    &opmint__min_double_grad,
    &opmint__min_grad,
    &opmint__minimum,
    &opmint__minimum_double_grad,
    &opmint__minimum_grad,
    &opmint__mish,
    &opmint__mish_double_grad,
    &opmint__mish_grad,
    &opmint__multiply,
    &opmint__multiply_double_grad,
    &opmint__multiply_grad,
    &opmint__multiply_triple_grad,
    &opmint__not_equal,
    &opmint__pow,
    &opmint__pow_double_grad,
    &opmint__pow_grad,
    &opmint__relu,
    &opmint__relu_double_grad,
    &opmint__relu_grad,
    &opmint__relu_triple_grad,
    &opmint__reshape,
    &opmint__reshape_double_grad,
    &opmint__reshape_grad,
    &opmint__rms_norm,
    &opmint__rms_norm_double_grad,
    &opmint__rms_norm_grad,
    &opmint__rope,
    &opmint__rope_double_grad,
    &opmint__rope_grad,
    &opmint__rsqrt,
    &opmint__rsqrt_double_grad,
    &opmint__rsqrt_grad,
    &opmint__scale,
    &opmint__scale_grad,
    &opmint__sgd,
    &opmint__sigmoid,
    &opmint__sigmoid_double_grad,
    &opmint__sigmoid_grad,
    &opmint__sigmoid_triple_grad,
    &opmint__silu,
    &opmint__silu_double_grad,
    &opmint__silu_grad,
    &opmint__sin,
    &opmint__sin_double_grad,
    &opmint__sin_grad,
    &opmint__sin_triple_grad,
    &opmint__slice,
    &opmint__slice_double_grad,
    &opmint__slice_grad,
    &opmint__softmax,
    &opmint__softmax_double_grad,
    &opmint__softmax_grad,
    &opmint__softplus,
    &opmint__softplus_double_grad,
    &opmint__softplus_grad,
    &opmint__softplus_triple_grad,
    &opmint__split,
    &opmint__split_double_grad,
    &opmint__split_grad,
    &opmint__sqrt,
    &opmint__sqrt_double_grad,
    &opmint__sqrt_grad,
    &opmint__sqrt_triple_grad,
    &opmint__stack,
    &opmint__stack_double_grad,
    &opmint__stack_grad,
    &opmint__subtract,
    &opmint__subtract_double_grad,
    &opmint__subtract_grad,
    &opmint__sum,
    &opmint__sum_double_grad,
    &opmint__sum_grad,
    &opmint__swiglu,
    &opmint__swiglu_double_grad,
    &opmint__swiglu_grad,
    &opmint__take_along_axis,
    &opmint__take_along_axis_double_grad,
    &opmint__take_along_axis_grad,
    &opmint__tanh,
    &opmint__tanh_double_grad,
    &opmint__tanh_grad,
    &opmint__tanh_triple_grad,
    &opmint__tile,
    &opmint__tile_double_grad,
    &opmint__tile_grad,
    &opmint__topk,
    &opmint__topk_double_grad,
    &opmint__topk_grad,
    &opmint__transpose,
    &opmint__transpose_double_grad,
    &opmint__transpose_grad,
    &opmint__tril,
    &opmint__tril_double_grad,
    &opmint__tril_grad,
    &opmint__triu,
    &opmint__triu_double_grad,
    &opmint__triu_grad,
    &opmint__where,
    &opmint__where_double_grad,
    &opmint__where_grad,
    NULL,
};
const size_t opmint_op_count = 226;

const opmint_op_name opmint_op_names[] = {
    {TEXT("abs"), &opmint__abs},
    {TEXT("abs_double_grad"), &opmint__abs_double_grad},
    {TEXT("abs_grad"), &opmint__abs_grad},
    {TEXT("abs_triple_grad"), &opmint__abs_triple_grad},
    {TEXT("adamw"), &opmint__adamw},
    {TEXT("add"), &opmint__add},
    {TEXT("add_double_grad"), &opmint__add_double_grad},
    {TEXT("add_grad"), &opmint__add_grad},
    {TEXT("add_triple_grad"), &opmint__add_triple_grad},
    {TEXT("all"), &opmint__all},
    {TEXT("all_raw"), &opmint__all_raw},
    {TEXT("any"), &opmint__any},
    {TEXT("arange"), &opmint__arange},
    {TEXT("arg_max"), &opmint__argmax},
    {TEXT("arg_min"), &opmint__argmin},
    {TEXT("argmax"), &opmint__argmax},
    {TEXT("argmin"), &opmint__argmin},
    {TEXT("assign"), &opmint__assign},
    {TEXT("assign_grad"), &opmint__assign_grad},
    {TEXT("attention"), &opmint__attention},
    {TEXT("attention_grad"), &opmint__attention_grad},
    {TEXT("cast"), &opmint__cast},
    {TEXT("cast_grad"), &opmint__cast_grad},
    {TEXT("clip"), &opmint__clip},
    {TEXT("clip_double_grad"), &opmint__clip_double_grad},
    {TEXT("clip_grad"), &opmint__clip_grad},
    {TEXT("concat"), &opmint__concat},
    {TEXT("concat_double_grad"), &opmint__concat_double_grad},
    {TEXT("concat_grad"), &opmint__concat_grad},
    {TEXT("cos"), &opmint__cos},
    {TEXT("cos_double_grad"), &opmint__cos_double_grad},
    {TEXT("cos_grad"), &opmint__cos_grad},
    {TEXT("cos_triple_grad"), &opmint__cos_triple_grad},
    {TEXT("cross_entropy"), &opmint__cross_entropy},
    {TEXT("cross_entropy_double_grad"), &opmint__cross_entropy_double_grad},
    {TEXT("cross_entropy_grad"), &opmint__cross_entropy_grad},
    {TEXT("cumsum"), &opmint__cumsum},
    {TEXT("cumsum_double_grad"), &opmint__cumsum_double_grad},
    {TEXT("cumsum_grad"), &opmint__cumsum_grad},
    {TEXT("divide"), &opmint__divide},
    {TEXT("divide_double_grad"), &opmint__divide_double_grad},
    {TEXT("divide_grad"), &opmint__divide_grad},
    {TEXT("elementwise_add"), &opmint__add},
    {TEXT("elementwise_add_grad"), &opmint__add_grad},
    {TEXT("elementwise_div"), &opmint__divide},
    {TEXT("elementwise_div_grad"), &opmint__divide_grad},
    {TEXT("elementwise_max"), &opmint__maximum},
    {TEXT("elementwise_max_grad"), &opmint__maximum_grad},
    {TEXT("elementwise_min"), &opmint__minimum},
    {TEXT("elementwise_min_grad"), &opmint__minimum_grad},
    {TEXT("elementwise_mul"), &opmint__multiply},
    {TEXT("elementwise_mul_grad"), &opmint__multiply_grad},
    {TEXT("elementwise_pow"), &opmint__elementwise_pow},
    {TEXT("elementwise_pow_double_grad"), &opmint__elementwise_pow_double_grad},
    {TEXT("elementwise_pow_grad"), &opmint__elementwise_pow_grad},
    {TEXT("elementwise_sub"), &opmint__subtract},
    {TEXT("elementwise_sub_grad"), &opmint__subtract_grad},
    {TEXT("elu"), &opmint__elu},
    {TEXT("elu_double_grad"), &opmint__elu_double_grad},
    {TEXT("elu_grad"), &opmint__elu_grad},
    {TEXT("embedding"), &opmint__embedding},
    {TEXT("embedding_double_grad"), &opmint__embedding_double_grad},
    {TEXT("embedding_grad"), &opmint__embedding_grad},
    {TEXT("equal"), &opmint__equal},
    {TEXT("erf"), &opmint__erf},
    {TEXT("erf_double_grad"), &opmint__erf_double_grad},
    {TEXT("erf_grad"), &opmint__erf_grad},
    {TEXT("erfc"), &opmint__erfc},
    {TEXT("erfc_double_grad"), &opmint__erfc_double_grad},
    {TEXT("erfc_grad"), &opmint__erfc_grad},
    {TEXT("exp"), &opmint__exp},
    {TEXT("exp_double_grad"), &opmint__exp_double_grad},
    {TEXT("exp_grad"), &opmint__exp_grad},
    {TEXT("expand"), &opmint__expand},
    {TEXT("expand_as"), &opmint__expand_as},
    {TEXT("expand_as_grad"), &opmint__expand_as_grad},
    {TEXT("expand_as_v2"), &opmint__expand_as},
    {TEXT("expand_double_grad"), &opmint__expand_double_grad},
    {TEXT("expand_grad"), &opmint__expand_grad},
    {TEXT("expand_v2"), &opmint__expand},
    {TEXT("expand_v2_grad"), &opmint__expand_grad},
    {TEXT("expm1"), &opmint__expm1},
    {TEXT("expm1_double_grad"), &opmint__expm1_double_grad},
    {TEXT("expm1_grad"), &opmint__expm1_grad},
    {TEXT("fill_constant"), &opmint__full},
    {TEXT("flash_attn"), &opmint__attention},
    {TEXT("flash_attn_grad"), &opmint__attention_grad},
    {TEXT("floor"), &opmint__floor},
    {TEXT("floor_double_grad"), &opmint__floor_double_grad},
    {TEXT("floor_grad"), &opmint__floor_grad},
    {TEXT("full"), &opmint__full},
    {TEXT("fused_rotary_position_embedding"), &opmint__rope},
    {TEXT("fused_rotary_position_embedding_grad"), &opmint__rope_grad},
    {TEXT("gelu"), &opmint__gelu},
    {TEXT("gelu_double_grad"), &opmint__gelu_double_grad},
    {TEXT("gelu_grad"), &opmint__gelu_grad},
    {TEXT("gelu_tanh"), &opmint__gelu_tanh},
    {TEXT("gelu_tanh_double_grad"), &opmint__gelu_tanh_double_grad},
    {TEXT("gelu_tanh_grad"), &opmint__gelu_tanh_grad},
    {TEXT("gelu_triple_grad"), &opmint__gelu_triple_grad},
    {TEXT("greater_equal"), &opmint__greater_equal},
    {TEXT("greater_than"), &opmint__greater_than},
    {TEXT("hard_swish"), &opmint__hardswish},
    {TEXT("hardswish"), &opmint__hardswish},
    {TEXT("hardswish_double_grad"), &opmint__hardswish_double_grad},
    {TEXT("hardswish_grad"), &opmint__hardswish_grad},
    {TEXT("index_select"), &opmint__index_select},
    {TEXT("index_select_double_grad"), &opmint__index_select_double_grad},
    {TEXT("index_select_grad"), &opmint__index_select_grad},
    {TEXT("isfinite"), &opmint__isfinite},
    {TEXT("isinf"), &opmint__isinf},
    {TEXT("isnan"), &opmint__isnan},
    {TEXT("layer_norm"), &opmint__layer_norm},
    {TEXT("layer_norm_double_grad"), &opmint__layer_norm_double_grad},
    {TEXT("layer_norm_grad"), &opmint__layer_norm_grad},
    {TEXT("leaky_relu"), &opmint__leaky_relu},
    {TEXT("leaky_relu_double_grad"), &opmint__leaky_relu_double_grad},
    {TEXT("leaky_relu_grad"), &opmint__leaky_relu_grad},
    {TEXT("less_equal"), &opmint__less_equal},
    {TEXT("less_than"), &opmint__less_than},
    {TEXT("log"), &opmint__log},
    {TEXT("log1p"), &opmint__log1p},
    {TEXT("log1p_double_grad"), &opmint__log1p_double_grad},
    {TEXT("log1p_grad"), &opmint__log1p_grad},
    {TEXT("log_double_grad"), &opmint__log_double_grad},
    {TEXT("log_grad"), &opmint__log_grad},
    {TEXT("log_softmax"), &opmint__log_softmax},
    {TEXT("log_softmax_double_grad"), &opmint__log_softmax_double_grad},
    {TEXT("log_softmax_grad"), &opmint__log_softmax_grad},
    {TEXT("log_triple_grad"), &opmint__log_triple_grad},
    {TEXT("logical_and"), &opmint__logical_and},
    {TEXT("logical_not"), &opmint__logical_not},
    {TEXT("logical_or"), &opmint__logical_or},
    {TEXT("logsumexp"), &opmint__logsumexp},
    {TEXT("logsumexp_double_grad"), &opmint__logsumexp_double_grad},
    {TEXT("logsumexp_grad"), &opmint__logsumexp_grad},
    {TEXT("lookup_table_v2"), &opmint__embedding},
    {TEXT("lookup_table_v2_grad"), &opmint__embedding_grad},
    {TEXT("matmul"), &opmint__matmul},
    {TEXT("matmul_double_grad"), &opmint__matmul_double_grad},
    {TEXT("matmul_grad"), &opmint__matmul_grad},
    {TEXT("matmul_v2"), &opmint__matmul},
    {TEXT("matmul_v2_grad"), &opmint__matmul_grad},
    {TEXT("max"), &opmint__max},
    {TEXT("max_double_grad"), &opmint__max_double_grad},
    {TEXT("max_grad"), &opmint__max_grad},
    {TEXT("maximum"), &opmint__maximum},
    {TEXT("maximum_double_grad"), &opmint__maximum_double_grad},
    {TEXT("maximum_grad"), &opmint__maximum_grad},
    {TEXT("mean"), &opmint__mean},
    {TEXT("mean_double_grad"), &opmint__mean_double_grad},
    {TEXT("mean_grad"), &opmint__mean_grad},
    {TEXT("min"), &opmint__min},
    {TEXT("min_double_grad"), &opmint__min_double_grad},
    {TEXT("min_grad"), &opmint__min_grad},
    {TEXT("minimum"), &opmint__minimum},
    {TEXT("minimum_double_grad"), &opmint__minimum_double_grad},
    {TEXT("minimum_grad"), &opmint__minimum_grad},
    {TEXT("mish"), &opmint__mish},
    {TEXT("mish_double_grad"), &opmint__mish_double_grad},
    {TEXT("mish_grad"), &opmint__mish_grad},
    {TEXT("multiply"), &opmint__multiply},
    {TEXT("multiply_double_grad"), &opmint__multiply_double_grad},
    {TEXT("multiply_grad"), &opmint__multiply_grad},
    {TEXT("multiply_triple_grad"), &opmint__multiply_triple_grad},
    {TEXT("not_equal"), &opmint__not_equal},
    {TEXT("pow"), &opmint__pow},
    {TEXT("pow_double_grad"), &opmint__pow_double_grad},
    {TEXT("pow_grad"), &opmint__pow_grad},
    {TEXT("range"), &opmint__arange},
    {TEXT("reduce_all"), &opmint__all},
    {TEXT("reduce_any"), &opmint__any},
    {TEXT("reduce_max"), &opmint__max},
    {TEXT("reduce_mean"), &opmint__mean},
    {TEXT("reduce_min"), &opmint__min},
    {TEXT("reduce_sum"), &opmint__sum},
    {TEXT("reduce_sum_grad"), &opmint__sum_grad},
    {TEXT("relu"), &opmint__relu},
    {TEXT("relu_double_grad"), &opmint__relu_double_grad},
    {TEXT("relu_grad"), &opmint__relu_grad},
    {TEXT("relu_triple_grad"), &opmint__relu_triple_grad},
    {TEXT("reshape"), &opmint__reshape},
    {TEXT("reshape2"), &opmint__reshape},
    {TEXT("reshape2_grad"), &opmint__reshape_grad},
    {TEXT("reshape_double_grad"), &opmint__reshape_double_grad},
    {TEXT("reshape_grad"), &opmint__reshape_grad},
    {TEXT("rms_norm"), &opmint__rms_norm},
    {TEXT("rms_norm_double_grad"), &opmint__rms_norm_double_grad},
    {TEXT("rms_norm_grad"), &opmint__rms_norm_grad},
    {TEXT("rope"), &opmint__rope},
    {TEXT("rope_double_grad"), &opmint__rope_double_grad},
    {TEXT("rope_grad"), &opmint__rope_grad},
    {TEXT("rsqrt"), &opmint__rsqrt},
    {TEXT("rsqrt_double_grad"), &opmint__rsqrt_double_grad},
    {TEXT("rsqrt_grad"), &opmint__rsqrt_grad},
    {TEXT("scale"), &opmint__scale},
    {TEXT("scale_grad"), &opmint__scale_grad},
    {TEXT("sgd"), &opmint__sgd},
    {TEXT("sigmoid"), &opmint__sigmoid},
    {TEXT("sigmoid_double_grad"), &opmint__sigmoid_double_grad},
    {TEXT("sigmoid_grad"), &opmint__sigmoid_grad},
    {TEXT("sigmoid_triple_grad"), &opmint__sigmoid_triple_grad},
    {TEXT("silu"), &opmint__silu},
    {TEXT("silu_double_grad"), &opmint__silu_double_grad},
    {TEXT("silu_grad"), &opmint__silu_grad},
    {TEXT("sin"), &opmint__sin},
    {TEXT("sin_double_grad"), &opmint__sin_double_grad},
    {TEXT("sin_grad"), &opmint__sin_grad},
    {TEXT("sin_triple_grad"), &opmint__sin_triple_grad},
    {TEXT("slice"), &opmint__slice},
    {TEXT("slice_double_grad"), &opmint__slice_double_grad},
    {TEXT("slice_grad"), &opmint__slice_grad},
    {TEXT("softmax"), &opmint__softmax},
    {TEXT("softmax_double_grad"), &opmint__softmax_double_grad},
    {TEXT("softmax_grad"), &opmint__softmax_grad},
    {TEXT("softmax_with_cross_entropy"), &opmint__cross_entropy},
    {TEXT("softplus"), &opmint__softplus},
    {TEXT("softplus_double_grad"), &opmint__softplus_double_grad},
    {TEXT("softplus_grad"), &opmint__softplus_grad},
    {TEXT("softplus_triple_grad"), &opmint__softplus_triple_grad},
    {TEXT("split"), &opmint__split},
    {TEXT("split_double_grad"), &opmint__split_double_grad},
    {TEXT("split_grad"), &opmint__split_grad},
    {TEXT("sqrt"), &opmint__sqrt},
    {TEXT("sqrt_double_grad"), &opmint__sqrt_double_grad},
    {TEXT("sqrt_grad"), &opmint__sqrt_grad},
    {TEXT("sqrt_triple_grad"), &opmint__sqrt_triple_grad},
    {TEXT("stack"), &opmint__stack},
    {TEXT("stack_double_grad"), &opmint__stack_double_grad},
    {TEXT("stack_grad"), &opmint__stack_grad},
    {TEXT("subtract"), &opmint__subtract},
    {TEXT("subtract_double_grad"), &opmint__subtract_double_grad},
    {TEXT("subtract_grad"), &opmint__subtract_grad},
    {TEXT("sum"), &opmint__sum},
    {TEXT("sum_double_grad"), &opmint__sum_double_grad},
    {TEXT("sum_grad"), &opmint__sum_grad},
    {TEXT("swiglu"), &opmint__swiglu},
    {TEXT("swiglu_double_grad"), &opmint__swiglu_double_grad},
    {TEXT("swiglu_grad"), &opmint__swiglu_grad},
    {TEXT("take_along_axis"), &opmint__take_along_axis},
    {TEXT("take_along_axis_double_grad"), &opmint__take_along_axis_double_grad},
    {TEXT("take_along_axis_grad"), &opmint__take_along_axis_grad},
    {TEXT("tanh"), &opmint__tanh},
    {TEXT("tanh_double_grad"), &opmint__tanh_double_grad},
    {TEXT("tanh_grad"), &opmint__tanh_grad},
    {TEXT("tanh_triple_grad"), &opmint__tanh_triple_grad},
    {TEXT("tile"), &opmint__tile},
    {TEXT("tile_double_grad"), &opmint__tile_double_grad},
    {TEXT("tile_grad"), &opmint__tile_grad},
    {TEXT("top_k_v2"), &opmint__topk},
    {TEXT("topk"), &opmint__topk},
    {TEXT("topk_double_grad"), &opmint__topk_double_grad},
    {TEXT("topk_grad"), &opmint__topk_grad},
    {TEXT("transpose"), &opmint__transpose},
    {TEXT("transpose2"), &opmint__transpose},
    {TEXT("transpose2_grad"), &opmint__transpose_grad},
    {TEXT("transpose_double_grad"), &opmint__transpose_double_grad},
    {TEXT("transpose_grad"), &opmint__transpose_grad},
    {TEXT("tril"), &opmint__tril},
    {TEXT("tril_double_grad"), &opmint__tril_double_grad},
    {TEXT("tril_grad"), &opmint__tril_grad},
    {TEXT("triu"), &opmint__triu},
    {TEXT("triu_double_grad"), &opmint__triu_double_grad},
    {TEXT("triu_grad"), &opmint__triu_grad},
    {TEXT("where"), &opmint__where},
    {TEXT("where_double_grad"), &opmint__where_double_grad},
    {TEXT("where_grad"), &opmint__where_grad},
    {NULL, NULL},
};
const size_t opmint_op_name_count = 267;

// The core answers for these generations whether or not their backend is attached.
#include "xpu_lists.inc"
const opmint_generation *const opmint_generations = xpu_generations;
const size_t opmint_generation_count = XPU_GENERATION_COUNT;
