# The forward ops. docs/yaml.md describes each key.

- op : abs
  doc : The magnitude of `x`. Its gradient at 0 is 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : abs(x)
  dtypes : [floats]
  derive : 3

- op : adamw
  since : 2
  doc : >
    One step of Adam with the decoupled weight decay `coeff`. `beta1_pow` and `beta2_pow` are the
    betas to the power of the step's number, which counts from 1. To update in place, pass each input
    as its output. `master_param` is a wider copy of `param`, and is the one updated unless it is
    absent or NaN.
  args : (Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2, Tensor master_param, double beta1_pow=0.9, double beta2_pow=0.999, double beta1=0.9, double beta2=0.999, double epsilon=1e-8, double coeff=0.01)
  output : Tensor(param_out), Tensor(moment1_out), Tensor(moment2_out), Tensor(master_param_out)
  optional : master_param
  input_kinds : {learning_rate : computed, moment1 : computed, moment2 : computed, master_param : computed}
  output_kinds : {moment1_out : computed, moment2_out : computed, master_param_out : computed}
  formula : |
    master = default(master_param, nan)
    weight = param if isnan(master) else master
    moment1_out = beta1 * moment1 + (1 - beta1) * grad
    moment2_out = beta2 * moment2 + (1 - beta2) * grad * grad
    spread = sqrt(moment2_out * (1 / (1 - beta2_pow))) + epsilon
    step = moment1_out * (1 / (1 - beta1_pow)) / spread
    master_param_out = weight * (1 - learning_rate * coeff) - learning_rate * step
    param_out = master_param_out
  dtypes : [floats]

- op : add
  legacy_name : elementwise_add
  doc : The sum, with broadcasting. Integers wrap.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x + y
  dtypes : [floats, ints]
  backward : add_grad

- op : all
  legacy_name : reduce_all
  doc : Whether every element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.
  args : (Tensor x, int64_t[] axis={}, bool keepdim=false)
  output : Tensor(out)
  invoke : all_raw(x, axis, keepdim, false)

- op : all_raw
  doc : The kernel behind `all`. With `reduce_all` it reduces every axis, whatever `axis` says.
  args : (Tensor x, int64_t[] axis, bool keepdim, bool reduce_all)
  output : Tensor(out)
  infer_meta :
    func : TruthRawInferMeta
  kernel :
    func : all_raw
    data_type : x
  dtypes : [all]
  inplace : (x -> out)

- op : any
  legacy_name : reduce_any
  doc : Whether some element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.
  args : (Tensor x, int64_t[] axis={}, bool keepdim=false)
  output : Tensor(out)
  infer_meta :
    func : TruthInferMeta
  kernel :
    func : any
    data_type : x
  dtypes : [all]
  inplace : (x -> out)

- op : arange
  legacy_name : range
  since : 2
  doc : >
    The numbers from `start` to before `end`. Element i is start + i step, rounded once, or
    converted to an integer as `cast` would. It is empty if `step` leads away from `end`.
  args : (Scalar start, Scalar end, Scalar step=1, DataType dtype)
  output : Tensor(out)
  infer_meta :
    func : ArangeInferMeta
    param : [start, end, step]
  kernel :
    func : arange
    param : [start, step]
    data_type : dtype
    accepts : [int, float]
  dtypes : [floats, ints]
  exact : true
  samples :
    - {start : 0, end : 67}
    - {start : 100, end : -3, step : -7}
    - {start : -1.3, end : 100, step : 0.1}
    - {start : 5, end : 5}

- op : argmax
  legacy_name : arg_max
  since : 2
  doc : >
    The int64 position of the largest value along `axis`. The first of equal values wins, and NaN wins
    over any number. An empty row is an error.
  args : (Tensor x, int64_t axis=-1, bool keepdims=false)
  output : Tensor(out)
  infer_meta :
    func : ArgMinMaxInferMeta
  kernel :
    func : argmax
    param : [x, axis]
    accepts : [int, float]
  dtypes : [floats, ints]
  exact : true
  samples : &arg_samples
    - {x : []}
    - {x : [3, 601]}
    - {x : [5, 9, 21], axis : 1, keepdims : true}
    - {x : [40, 3], axis : 1}
    - {x : [0, 4]}
    - {x : [150000], axis : 0}

- op : argmin
  legacy_name : arg_min
  since : 2
  doc : >
    The int64 position of the smallest value along `axis`. The first of equal values wins, and NaN wins
    over any number. An empty row is an error.
  args : (Tensor x, int64_t axis=-1, bool keepdims=false)
  output : Tensor(out)
  infer_meta :
    func : ArgMinMaxInferMeta
  kernel :
    func : argmin
    param : [x, axis]
    accepts : [int, float]
  dtypes : [floats, ints]
  exact : true
  samples : *arg_samples

- op : assign
  doc : A copy of `x`, bit for bit.
  args : (Tensor x)
  output : Tensor(out)
  infer_meta :
    func : UnchangedInferMeta
  kernel :
    func : assign
  dtypes : [all]
  inplace : (x -> out)
  backward : assign_grad

- op : attention
  legacy_name : flash_attn
  since : 2
  doc : >
    `softmax(scale * q k^T + mask) v`, for tensors of shape [batch, heads, length, size]. `k` and `v`
    may have fewer heads, each of which serves a run of neighbouring query heads. A `scale` of 0
    means `1 / sqrt(size)`. `mask` broadcasts to the scores: a bool keeps a key where it is true, and
    a float is added. `causal` aligns the last query with the last key. A query with no key left
    gives zeros.
  args : (Tensor q, Tensor k, Tensor v, Tensor mask, bool causal=false, double scale=0)
  output : Tensor(out)
  optional : mask
  input_kinds : {mask : value_or_bool}
  infer_meta :
    func : AttentionInferMeta
    param : [q, k, v, mask]
  kernel :
    func : attention
    data_type : q
    accepts : [float]
  dtypes : [floats]
  samples :
    - {q : [2, 4, 19, 16], k : [2, 2, 70, 16], v : [2, 2, 70, 16], causal : true}
    - {q : [1, 3, 1, 32], k : [1, 1, 300, 32], v : [1, 1, 300, 32], mask : [1, 300]}
    - {q : [2, 1, 67, 5], k : [2, 1, 9, 5], v : [2, 1, 9, 3], mask : {bool : [2, 1, 67, 9]}, scale : 0.25}
    - {q : [1, 2, 18, 7], k : [1, 2, 21, 7], v : [1, 2, 21, 7], mask : [2, 18, 21], causal : true}
    - {q : [1, 2, 3, 4], k : [1, 1, 0, 4], v : [1, 1, 0, 4]}
  backward : attention_grad

- op : cast
  doc : >
    Converts `x` to `dtype`, rounding once, to nearest even. Floats truncate and saturate on their
    way to an integer, and NaN gives 0. Integers wrap. A complex number gives its real part, or,
    as a bool, whether it is nonzero.
  args : (Tensor x, DataType dtype)
  output : Tensor(out)
  infer_meta :
    func : CastInferMeta
  kernel :
    func : cast
    param : [x]
    data_type : x
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  inplace : (x -> out)
  backward : cast_grad

- op : clip
  since : 2
  doc : >
    Limits `x` to the range from `min` to `max`, or gives `max` if that is empty. NaN stays NaN. The
    gradient passes where `x` is in the range, ends included.
  args : (Tensor x, Scalar min, Scalar max)
  output : Tensor(out)
  formula : x if min <= x <= max else minimum(maximum(detach(x), min), max)
  dtypes : [floats, ints]
  derive : 2

- op : concat
  since : 2
  doc : >
    Joins the tensors of `x` along `axis`. They have one dtype, and the same sizes on their other
    axes.
  args : (Tensor[] x, int axis=0)
  output : Tensor(out)
  infer_meta :
    func : ConcatInferMeta
  kernel :
    func : concat
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  backward : concat_grad
  samples :
    - {x : [[3, 17], [1, 17], [0, 17], [4, 17]]}
    - {x : [[5, 2, 1], [5, 2, 6], [5, 2, 3]], axis : -1}
    - {x : [[67]]}

- op : cos
  doc : The cosine.
  args : (Tensor x)
  output : Tensor(out)
  formula : cos(x)
  dtypes : [floats]
  derive : 3

- op : cross_entropy
  legacy_name : softmax_with_cross_entropy
  since : 2
  doc : >
    For each row of the last axis, minus the `log_softmax` at its label. A label of `ignore_index`
    gives 0 and no gradient, and any other label outside the row gives NaN.
  args : (Tensor logits, Tensor label, int64_t ignore_index=-100)
  output : Tensor(loss)
  input_kinds : {label : integer}
  index_bounds : {label : logits.size(-1)}
  per_row : label
  formula : |
    top = detach(max(logits))
    picked = sum(logits if index == label else 0)
    valid = 1 if 0 <= label < count else nan
    loss = 0 if label == ignore_index else (top - picked + log(sum(exp(logits - top)))) * valid
  dtypes : [floats]
  derive : 2

- op : cumsum
  since : 2
  doc : >
    The running sums along `axis`. Integers give int64, and wrap. float16 and bfloat16 are added in
    float32, and each result is rounded once.
  args : (Tensor x, int64_t axis=-1)
  output : Tensor(out)
  infer_meta :
    func : CumsumInferMeta
  kernel :
    func : cumsum
    accepts : [int, float]
  dtypes : [floats, ints]
  backward : cumsum_grad
  samples :
    - {x : []}
    - {x : [3, 301]}
    - {x : [5, 9, 21], axis : 1}
    - {x : [40, 3]}
    - {x : [4, 0]}
    - {x : [7, 9001]}

- op : divide
  legacy_name : elementwise_div
  doc : The quotient, with broadcasting. Integer division truncates, and gives 0 where `y` is 0.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x / y
  dtypes : [floats, ints]
  backward : divide_grad

- op : elementwise_pow
  since : 2
  doc : >
    Raises `x` to the tensor `y`, with broadcasting. The special values are those of C's pow().
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : pow(x, y)
  dtypes : [floats]
  derive : 2

- op : elu
  since : 2
  doc : The exponential linear unit.
  args : (Tensor x, float alpha=1.0)
  output : Tensor(out)
  formula : x if x > 0 else alpha * expm1(x)
  dtypes : [floats]
  derive : 2

- op : embedding
  legacy_name : lookup_table_v2
  since : 2
  doc : >
    The rows of the 2-d `weight` that `x` names. Unless it is -1, the index `padding_idx` gives zeros
    and no gradient. An index that is negative or past the last row is an error.
  args : (Tensor x, Tensor weight, int64_t padding_idx=-1)
  output : Tensor(out)
  input_kinds : {x : integer}
  index_bounds : {x : weight.size(0)}
  infer_meta :
    func : EmbeddingInferMeta
  kernel :
    func : embedding
    data_type : weight
  dtypes : [all]
  backward : embedding_grad
  samples :
    - {x : [], weight : [5, 3]}
    - {x : [3, 7], weight : [6, 37], padding_idx : 2}
    - {x : [9], weight : [40, 1]}
    - {x : [2, 0], weight : [4, 3]}
    - {x : [2, 100], weight : [150, 300]}

- op : equal
  doc : Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : CompareInferMeta
  kernel :
    func : equal
  dtypes : [all]

- op : erf
  since : 2
  doc : The error function.
  args : (Tensor x)
  output : Tensor(out)
  formula : erf(x)
  dtypes : [floats]
  derive : 2

- op : erfc
  since : 2
  doc : 1 - erf(x), which keeps its accuracy where it is small.
  args : (Tensor x)
  output : Tensor(out)
  formula : erfc(x)
  dtypes : [floats]
  derive : 2

- op : exp
  doc : The exponential.
  args : (Tensor x)
  output : Tensor(out)
  formula : exp(x)
  dtypes : [floats]
  backward : exp_grad

- op : expand
  legacy_name : expand_v2
  doc : >
    A copy of `x`, repeated to fill `shape`, with which it is aligned at the right. A size of -1
    keeps an existing dimension, and an empty `shape` changes nothing.
  args : (Tensor x, IntArray shape={})
  output : Tensor(out)
  infer_meta :
    func : ExpandInferMeta
  kernel :
    func : assign
    param : [x]
    data_type : x
  dtypes : [all]
  inplace : (x -> out)
  backward : expand_grad

- op : expand_as
  legacy_name : expand_as_v2
  doc : Expands `x` to the shape of `y` or, without `y`, to `target_shape`.
  args : (Tensor x, Tensor y, int[] target_shape={})
  output : Tensor(out)
  infer_meta :
    func : ExpandAsInferMeta
  kernel :
    func : assign
    param : [x]
    data_type : x
  dtypes : [all]
  optional : y
  no_need_buffer : y
  inplace : (x -> out)
  backward : expand_as_grad

- op : expm1
  since : 2
  doc : exp(x) - 1, which keeps its accuracy near 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : expm1(x)
  dtypes : [floats]
  derive : 2

- op : floor
  since : 2
  doc : The greatest integer that is not above `x`. Its gradient is 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : floor(x)
  dtypes : [floats]
  derive : 2

- op : full
  legacy_name : fill_constant
  doc : A tensor of `shape` that holds `value`, converted to `dtype` as `cast` would.
  args : (IntArray shape, Scalar value, DataType dtype=DataType::FLOAT32)
  output : Tensor(out)
  infer_meta :
    func : CreateInferMeta
    param : [shape]
  kernel :
    func : full
    param : [value]
    data_type : dtype
  dtypes : [all]

- op : gelu
  doc : x (1 + erf(x / sqrt(2))) / 2, through erfc, which keeps the lower tail accurate.
  args : (Tensor x)
  output : Tensor(out)
  formula : x * (0.5 * erfc(x * -sqrt(0.5)))
  dtypes : [floats]
  derive : 3

- op : gelu_tanh
  since : 2
  doc : >
    GPT-2's approximation of `gelu`, x (1 + tanh(u)) / 2 with u = sqrt(2 / pi) (x + 0.044715 x^3).
    It is computed as x sigmoid(2 u), which keeps the lower tail accurate.
  args : (Tensor x)
  output : Tensor(out)
  formula : x * sigmoid(x * (2 * sqrt(2 / pi) + 2 * sqrt(2 / pi) * 0.044715 * x**2))
  dtypes : [floats]
  derive : 2

- op : greater_equal
  doc : Whether `x` is at least `y`, with broadcasting. False where either is NaN.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : CompareInferMeta
  kernel :
    func : greater_equal
    accepts : [bool, int, float]
  dtypes : [bool, ints, floats]

- op : greater_than
  doc : Whether `x` is above `y`, with broadcasting. False where either is NaN.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : CompareInferMeta
  kernel :
    func : greater_than
    accepts : [bool, int, float]
  dtypes : [bool, ints, floats]

- op : hardswish
  legacy_name : hard_swish
  since : 2
  doc : 0 up to -3, `x` from 3 on, and x (x + 3) / 6 between.
  args : (Tensor x)
  output : Tensor(out)
  formula : 0 if x <= -3 else x if x >= 3 else x * (x + 3) / 6
  dtypes : [floats]
  derive : 2

- op : index_select
  since : 2
  doc : >
    The slices of `x` along `axis` that the 1-d `index` names. A negative index counts from the end,
    and one that is out of range is an error.
  args : (Tensor x, Tensor index, int axis=0)
  output : Tensor(out)
  input_kinds : {index : integer}
  index_bounds : {index : x.size(axis)}
  from_end : index
  infer_meta :
    func : IndexSelectInferMeta
  kernel :
    func : index_select
  dtypes : [all]
  backward : index_select_grad
  samples :
    - {x : [], index : [1]}
    - {x : [7, 19], index : [11]}
    - {x : [3, 5, 4], index : [9], axis : -2}
    - {x : [6, 13], index : [20], axis : 1}
    - {x : [4, 3], index : [0]}
    - {x : [120, 300], index : [350], axis : 1}

- op : isfinite
  doc : Whether `x` is neither an infinity nor NaN.
  args : (Tensor x)
  output : Tensor(out)
  formula : abs(x) < inf
  dtypes : [floats]

- op : isinf
  doc : Whether `x` is an infinity.
  args : (Tensor x)
  output : Tensor(out)
  formula : abs(x) == inf
  dtypes : [floats]

- op : isnan
  doc : Whether `x` is NaN.
  args : (Tensor x)
  output : Tensor(out)
  formula : isnan(x)
  dtypes : [floats]

- op : layer_norm
  since : 2
  doc : >
    Gives each row a mean of 0 and a variance of 1, then scales and shifts it. A row is
    `begin_norm_axis` and all the axes after it. The variance is the biased one.
  args : (Tensor x, Tensor scale, Tensor bias, float epsilon=1e-5, int begin_norm_axis=-1)
  output : Tensor(out), Tensor(mean), Tensor(variance)
  optional : scale, bias
  output_kinds : {mean : computed, variance : computed}
  over : begin_norm_axis..
  formula : |
    rough = detach(mean(x))  # what rounding leaves in it is measured, and taken out
    offset = x - rough
    error = mean(offset)
    spread = mean(offset * offset) - error * error
    noise = detach(error if rough * rough < spread else 0)  # near 0, rough is the better value
    mean = rough + (error - noise)
    variance = 0 if spread < 0 else spread
    out = (offset - error) * rsqrt(variance + epsilon) * default(scale, 1) + bias
  dtypes : [floats]
  derive : 2

- op : leaky_relu
  since : 2
  doc : Scales `x` where it is not positive.
  args : (Tensor x, float negative_slope=0.01)
  output : Tensor(out)
  formula : x if x > 0 else 0 if negative_slope == 0 and x == -inf else x * negative_slope
  dtypes : [floats]
  derive : 2

- op : less_equal
  doc : Whether `x` is at most `y`, with broadcasting. False where either is NaN.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : CompareInferMeta
  kernel :
    func : less_equal
    accepts : [bool, int, float]
  dtypes : [bool, ints, floats]

- op : less_than
  doc : Whether `x` is below `y`, with broadcasting. False where either is NaN.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : CompareInferMeta
  kernel :
    func : less_than
    accepts : [bool, int, float]
  dtypes : [bool, ints, floats]

- op : log
  doc : The natural logarithm.
  args : (Tensor x)
  output : Tensor(out)
  formula : log(x)
  dtypes : [floats]
  derive : 3

- op : log1p
  since : 2
  doc : log(1 + x), which keeps its accuracy near 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : log1p(x)
  dtypes : [floats]
  derive : 2

- op : log_softmax
  since : 2
  doc : The logarithm of `softmax`, which neither overflows nor underflows.
  args : (Tensor x, int axis=-1)
  output : Tensor(out)
  over : axis
  formula : |
    shifted = x - detach(max(x))
    out = shifted - log(sum(exp(shifted)))
  dtypes : [floats]
  backward : log_softmax_grad

- op : logical_and
  doc : Whether both are true, with broadcasting.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x != 0 and y != 0
  dtypes : [bool]

- op : logical_not
  doc : Whether `x` is false.
  args : (Tensor x)
  output : Tensor(out)
  formula : x == 0
  dtypes : [bool]

- op : logical_or
  doc : Whether either is true, with broadcasting.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x != 0 or y != 0
  dtypes : [bool]

- op : logsumexp
  since : 2
  doc : >
    log(sum(exp(x))) along `axis`, where an empty list means every axis. It never overflows. An
    empty row gives -inf.
  args : (Tensor x, IntArray axis={}, bool keepdim=false)
  output : Tensor(out)
  over : axis
  formula : |
    top = detach(max(x))
    shift = top if abs(top) < inf else 0
    out = shift + log(sum(exp(x - shift)))
  dtypes : [floats]
  derive : 2

- op : matmul
  since : 2
  legacy_name : matmul_v2
  doc : The matrix product, with NumPy's rules for vectors and batches. Each flag swaps the last two axes of its operand, unless that is a vector.
  args : (Tensor x, Tensor y, bool transpose_x=false, bool transpose_y=false)
  output : Tensor(out)
  infer_meta :
    func : MatmulInferMeta
  kernel :
    func : matmul
    accepts : [float]
  dtypes : [floats]
  backward : matmul_grad
  samples :
    - {x : [29, 37], y : [37, 70]}
    - {x : [1, 83], y : [21, 83], transpose_y : true}
    - {x : [2, 1, 19], y : [19, 131]}
    - {x : [3, 1, 9, 7], y : [2, 11, 9], transpose_x : true, transpose_y : true}
    - {x : [5], y : [2, 5, 3]}
    - {x : [2, 6, 33], y : [33]}
    - {x : [40], y : [40]}
    - {x : [3, 0], y : [0, 2]}

- op : max
  legacy_name : reduce_max
  since : 2
  doc : >
    The greatest element along `axis`, where an empty list means every axis. NaN wins, and an empty
    row gives the dtype's least value. Ties share the gradient equally.
  args : (Tensor x, IntArray axis={}, bool keepdim=false)
  output : Tensor(out)
  over : axis
  formula : max(x)
  dtypes : [floats, ints]
  derive : 2

- op : maximum
  legacy_name : elementwise_max
  doc : The greater, with broadcasting. NaN propagates, and +0 is above -0.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : maximum(x, y)
  dtypes : [floats, ints]
  backward : maximum_grad

- op : mean
  legacy_name : reduce_mean
  since : 2
  doc : The mean along `axis`, where an empty list means every axis. An empty row gives NaN.
  args : (Tensor x, IntArray axis={}, bool keepdim=false)
  output : Tensor(out)
  over : axis
  formula : mean(x)
  dtypes : [floats]
  derive : 2

- op : min
  legacy_name : reduce_min
  since : 2
  doc : >
    The least element along `axis`, where an empty list means every axis. NaN wins, and an empty row
    gives the dtype's greatest value. Ties share the gradient equally.
  args : (Tensor x, IntArray axis={}, bool keepdim=false)
  output : Tensor(out)
  over : axis
  formula : min(x)
  dtypes : [floats, ints]
  derive : 2

- op : minimum
  legacy_name : elementwise_min
  doc : The lesser, with broadcasting. NaN propagates, and -0 is below +0.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : minimum(x, y)
  dtypes : [floats, ints]
  backward : minimum_grad

- op : mish
  since : 2
  doc : A smooth activation that dips below 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : x * tanh(softplus(x))
  dtypes : [floats]
  derive : 2

- op : multiply
  legacy_name : elementwise_mul
  doc : The product, with broadcasting. Integers wrap.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x * y
  dtypes : [floats, ints]
  backward : multiply_grad

- op : not_equal
  doc : Whether `x` differs from `y`, with broadcasting. True where either is NaN.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : CompareInferMeta
  kernel :
    func : not_equal
  dtypes : [all]

- op : pow
  since : 2
  doc : Raises `x` to a number. The special values are those of C's pow().
  args : (Tensor x, Scalar y)
  output : Tensor(out)
  formula : pow(x, y)
  dtypes : [floats]
  derive : 2

- op : relu
  doc : The positive part. NaN propagates, and the gradient at 0 is 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : maximum(x, 0)
  dtypes : [floats]
  derive : 3

- op : reshape
  legacy_name : reshape2
  since : 2
  doc : >
    A copy of the elements of `x`, in row-major order, in `shape`. One size may be -1, and is then
    inferred; 0 means zero. `view_reshape` does not copy.
  args : (Tensor x, IntArray shape)
  output : Tensor(out)
  infer_meta :
    func : ReshapeInferMeta
  kernel :
    func : reshape
    param : [x]
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  backward : reshape_grad
  samples :
    - {x : [6, 35], shape : [10, -1, 3]}
    - {x : [4, 3, 16], shape : [-1]}
    - {x : [1], shape : []}
    - {x : [0, 3], shape : [5, 0]}

- op : rms_norm
  since : 2
  doc : Divides `x` by its root mean square along the last axis, and scales it by `weight`.
  args : (Tensor x, Tensor weight, float epsilon=1e-6)
  output : Tensor(out)
  formula : x * rsqrt(mean(x * x) + epsilon) * weight
  dtypes : [floats]
  derive : 2

- op : rope
  legacy_name : fused_rotary_position_embedding
  since : 2
  doc : >
    Rotates pairs on the last axis of `x`: element i with element i + size / 2, or neighbours if
    `interleaved`. `cos` and `sin` end in size / 2, and broadcast to the other axes of `x`.
  args : (Tensor x, Tensor cos, Tensor sin, bool interleaved=false)
  output : Tensor(out)
  infer_meta :
    func : RopeInferMeta
    param : [x, cos, sin]
  kernel :
    func : rope
    data_type : x
    accepts : [float]
  dtypes : [floats]
  inplace : (x -> out)
  samples :
    - {x : [2, 3, 5, 38], cos : [5, 19], sin : [5, 19]}
    - {x : [4, 3, 16], cos : [4, 1, 8], sin : [8], interleaved : true}
    - {x : [0, 6], cos : [3], sin : [3]}
  backward : rope_grad

- op : rsqrt
  since : 2
  doc : The reciprocal of the square root.
  args : (Tensor x)
  output : Tensor(out)
  formula : 1 / sqrt(x)
  dtypes : [floats]
  derive : 2

- op : scale
  doc : Scales and shifts `x`. The attributes are first cast to the dtype that is computed in.
  args : (Tensor x, Scalar scale=1.0, Scalar bias=0.0, bool bias_after_scale=true)
  output : Tensor(out)
  formula : where(bias_after_scale, x * scale + bias, (x + bias) * scale)
  dtypes : [floats, ints]
  backward : scale_grad

- op : sgd
  since : 2
  doc : >
    One step of gradient descent. To update in place, pass each input as its output. `master_param`
    is a wider copy of `param`, and is the one updated unless it is absent or NaN.
  args : (Tensor param, Tensor learning_rate, Tensor grad, Tensor master_param)
  output : Tensor(param_out), Tensor(master_param_out)
  optional : master_param
  input_kinds : {learning_rate : computed, master_param : computed}
  output_kinds : {master_param_out : computed}
  formula : |
    master = default(master_param, nan)
    master_param_out = (param if isnan(master) else master) - learning_rate * grad
    param_out = master_param_out
  dtypes : [floats]

- op : sigmoid
  doc : The logistic function, 1 / (1 + exp(-x)).
  args : (Tensor x)
  output : Tensor(out)
  formula : sigmoid(x)
  dtypes : [floats]
  backward : sigmoid_grad

- op : silu
  doc : The sigmoid linear unit.
  args : (Tensor x)
  output : Tensor(out)
  formula : x * sigmoid(x)
  dtypes : [floats]
  backward : silu_grad

- op : sin
  doc : The sine.
  args : (Tensor x)
  output : Tensor(out)
  formula : sin(x)
  dtypes : [floats]
  derive : 3

- op : slice
  since : 2
  doc : >
    A copy of Python's x[start:end:step] along each of `axes`, with its clamping. Empty `axes`
    cut nothing, and if `steps` is empty, each step is 1. `view_slice` does not copy.
  args : (Tensor x, IntArray axes, IntArray starts, IntArray ends, IntArray steps={})
  output : Tensor(out)
  infer_meta :
    func : SliceInferMeta
  kernel :
    func : slice
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  backward : slice_grad
  samples :
    - {x : [9, 40], axes : [1], starts : [3], ends : [-2]}
    - {x : [7, 5, 6], axes : [-1, 0], starts : [9, 1], ends : [0, 99], steps : [-2, 3]}
    - {x : [4, 3], axes : [0], starts : [3], ends : [1]}

- op : softmax
  since : 2
  doc : >
    The exponentials of `x`, scaled to sum to 1 along `axis`. -inf gives exactly 0. A row that is
    all -inf, or that holds NaN or +inf, is NaN.
  args : (Tensor x, int axis=-1)
  output : Tensor(out)
  over : axis
  formula : |
    e = exp(x - detach(max(x)))
    out = e * (1 / sum(e))
  dtypes : [floats]
  backward : softmax_grad

- op : softplus
  doc : log(1 + exp(x)), in a form that never overflows and is smooth at 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : |
    positive = x > 0
    out = where(positive, x, 0) + log1p(exp(where(positive, -x, x)))
  dtypes : [floats]
  derive : 3

- op : split
  since : 2
  doc : >
    Cuts `x` along `axis` into copies whose sizes are `sections`. One of them may be -1, and then
    takes what is left.
  args : (Tensor x, IntArray sections, int axis=0)
  output : Tensor[](out){sections.size()}
  infer_meta :
    func : SplitInferMeta
  kernel :
    func : split
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  backward : split_grad
  samples :
    - {x : [8, 17], sections : [3, 0, -1, 1]}
    - {x : [5, 2, 10], sections : [1, 6, 3], axis : -1}
    - {x : [67], sections : [-1]}

- op : sqrt
  doc : The square root.
  args : (Tensor x)
  output : Tensor(out)
  formula : sqrt(x)
  dtypes : [floats]
  derive : 3

- op : stack
  since : 2
  doc : >
    Joins the tensors of `x`, which have one dtype and shape, along a new axis of the result.
  args : (Tensor[] x, int axis=0)
  output : Tensor(out)
  infer_meta :
    func : StackInferMeta
  kernel :
    func : concat
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  backward : stack_grad
  samples :
    - {x : [[3, 17], [3, 17]]}
    - {x : [[5, 4], [5, 4], [5, 4]], axis : -1}
    - {x : [[], []]}
    - {x : [[0, 2]], axis : 1}

- op : subtract
  legacy_name : elementwise_sub
  doc : The difference, with broadcasting. Integers wrap.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x - y
  dtypes : [floats, ints]
  backward : subtract_grad

- op : sum
  legacy_name : reduce_sum
  doc : >
    The sum along `axis`, where an empty list means every axis. Casts `x` to `dtype` first, if one
    is given. Otherwise bool and integers give int64, though uint64 stays.
  args : (Tensor x, IntArray axis={}, DataType dtype=DataType::UNDEFINED, bool keepdim=false)
  output : Tensor(out)
  infer_meta :
    func : SumInferMeta
  kernel :
    func : sum
    param : [x, axis, keepdim]
    data_type : x
  dtypes : [all]
  inplace : (x -> out)
  backward : sum_grad

- op : swiglu
  since : 2
  doc : Gates `y` by `silu(x)`, with broadcasting.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : silu(x) * y
  dtypes : [floats]
  derive : 2

- op : take_along_axis
  since : 2
  doc : >
    The elements of `arr` at the positions along `axis` that `indices` holds. The two have the same
    rank, and broadcast on the other axes. A negative index counts from the end, and one that is out
    of range is an error.
  args : (Tensor arr, Tensor indices, int axis)
  output : Tensor(out)
  input_kinds : {indices : integer}
  index_bounds : {indices : arr.size(axis)}
  from_end : indices
  infer_meta :
    func : TakeAlongAxisInferMeta
  kernel :
    func : take_along_axis
  dtypes : [all]
  backward : take_along_axis_grad
  samples :
    - {arr : [], indices : [], axis : 0}
    - {arr : [5, 19], indices : [5, 23], axis : 1}
    - {arr : [3, 6, 1, 9], indices : [3, 8, 2, 1], axis : -3}
    - {arr : [1, 4], indices : [0, 2], axis : 1}
    - {arr : [150, 200], indices : [170, 200], axis : 0}

- op : tanh
  doc : The hyperbolic tangent.
  args : (Tensor x)
  output : Tensor(out)
  formula : tanh(x)
  dtypes : [floats]
  backward : tanh_grad

- op : tile
  since : 2
  doc : >
    Repeats the whole of `x` along each dimension. Its shape and `repeat_times` are aligned at the
    right, and the shorter is padded with ones.
  args : (Tensor x, IntArray repeat_times)
  output : Tensor(out)
  infer_meta :
    func : TileInferMeta
  kernel :
    func : tile
    param : [x]
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  backward : tile_grad
  samples :
    - {x : [3, 17], repeat_times : [2, 3]}
    - {x : [5], repeat_times : [3, 1, 4]}
    - {x : [2, 1, 3], repeat_times : [7, 1]}
    - {x : [2, 3], repeat_times : [0]}

- op : topk
  legacy_name : top_k_v2
  since : 2
  doc : >
    The `k` largest or smallest values along `axis`, sorted, and their int64 positions. Equal values
    come in the order of their positions, and NaN is the largest.
  args : (Tensor x, int64_t k, int axis=-1, bool largest=true)
  output : Tensor(out), Tensor(indices)
  infer_meta :
    func : TopKInferMeta
    param : [x, k, axis]
  kernel :
    func : topk
    param : [x, axis, largest]
    accepts : [int, float]
  dtypes : [floats, ints]
  backward : topk_grad
  exact : true
  samples :
    - {x : [], k : 1}
    - {x : [3, 601], k : 7}
    - {x : [5, 9, 4], k : 9, axis : 1, largest : false}
    - {x : [4, 5], k : 0}
    - {x : [150000], k : 50}

- op : transpose
  legacy_name : transpose2
  since : 2
  doc : A copy whose dimension d is dimension `perm[d]` of `x`. `view_transpose` does not copy.
  args : (Tensor x, int[] perm)
  output : Tensor(out)
  infer_meta :
    func : TransposeInferMeta
  kernel :
    func : transpose
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  backward : transpose_grad
  samples :
    - {x : [37, 64], perm : [1, 0]}
    - {x : [2, 5, 3, 16], perm : [0, -2, 1, 3]}
    - {x : [], perm : []}
    - {x : [0, 3], perm : [1, 0]}

- op : tril
  since : 2
  doc : >
    A copy of `x` with zeros above a diagonal of its last two dimensions. The main diagonal is 0,
    and those above it are positive.
  args : (Tensor x, int diagonal=0)
  output : Tensor(out)
  infer_meta :
    func : TrilTriuInferMeta
    param : [x]
  kernel :
    func : tril
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  inplace : (x -> out)
  backward : tril_grad
  samples :
    - {x : [67, 70]}
    - {x : [3, 2, 5, 4], diagonal : -1}
    - {x : [4, 9], diagonal : 20}
    - {x : [2, 0, 3]}

- op : triu
  since : 2
  doc : >
    A copy of `x` with zeros below a diagonal of its last two dimensions. The main diagonal is 0,
    and those above it are positive.
  args : (Tensor x, int diagonal=0)
  output : Tensor(out)
  infer_meta :
    func : TrilTriuInferMeta
    param : [x]
  kernel :
    func : triu
  dtypes : [all, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  inplace : (x -> out)
  backward : triu_grad
  samples :
    - {x : [70, 67]}
    - {x : [3, 2, 4, 5], diagonal : 1}
    - {x : [9, 4], diagonal : 20}
    - {x : [2, 0, 3]}

- op : where
  doc : Picks `x` where `condition` is true and `y` elsewhere, bit for bit. All three broadcast.
  args : (Tensor condition, Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : WhereInferMeta
  kernel :
    func : where
    data_type : x
  dtypes : [all]
  backward : where_grad
