# The forward ops. docs/yaml.md describes each key.

- op : abs
  doc : The magnitude of `x`. Its gradient at 0 is 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : abs(x)
  dtypes : [floats]
  derive : 3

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

- op : cos
  doc : The cosine.
  args : (Tensor x)
  output : Tensor(out)
  formula : cos(x)
  dtypes : [floats]
  derive : 3

- op : divide
  legacy_name : elementwise_div
  doc : The quotient, with broadcasting. Integer division truncates, and gives 0 where `y` is 0.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x / y
  dtypes : [floats, ints]
  backward : divide_grad

- op : equal
  doc : Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  infer_meta :
    func : CompareInferMeta
  kernel :
    func : equal
  dtypes : [all]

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

- op : maximum
  legacy_name : elementwise_max
  doc : The greater, with broadcasting. NaN propagates, and +0 is above -0.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : maximum(x, y)
  dtypes : [floats, ints]
  backward : maximum_grad

- op : minimum
  legacy_name : elementwise_min
  doc : The lesser, with broadcasting. NaN propagates, and -0 is below +0.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : minimum(x, y)
  dtypes : [floats, ints]
  backward : minimum_grad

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

- op : relu
  doc : The positive part. NaN propagates, and the gradient at 0 is 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : maximum(x, 0)
  dtypes : [floats]
  derive : 3

- op : scale
  doc : Scales and shifts `x`. The attributes are first cast to the dtype that is computed in.
  args : (Tensor x, Scalar scale=1.0, Scalar bias=0.0, bool bias_after_scale=true)
  output : Tensor(out)
  formula : where(bias_after_scale, x * scale + bias, (x + bias) * scale)
  dtypes : [floats, ints]
  backward : scale_grad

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

- op : softplus
  doc : log(1 + exp(x)), in a form that never overflows and is smooth at 0.
  args : (Tensor x)
  output : Tensor(out)
  formula : |
    positive = x > 0
    out = where(positive, x, 0) + log1p(exp(where(positive, -x, x)))
  dtypes : [floats]
  derive : 3

- op : sqrt
  doc : The square root.
  args : (Tensor x)
  output : Tensor(out)
  formula : sqrt(x)
  dtypes : [floats]
  derive : 3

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

- op : tanh
  doc : The hyperbolic tangent.
  args : (Tensor x)
  output : Tensor(out)
  formula : tanh(x)
  dtypes : [floats]
  backward : tanh_grad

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
