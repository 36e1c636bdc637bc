# The gradient ops. docs/yaml.md describes each key.
# An entry with no kernel, formula or invoke is differentiated from its forward op's formula.

- backward_op : add_grad
  legacy_name : elementwise_add_grad
  forward : add (Tensor x, Tensor y) -> Tensor(out)
  doc : "`out_grad`, summed to the shape of each operand."
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  dtypes : [floats, int32, int64]
  backward : add_double_grad

- backward_op : add_double_grad
  forward : add_grad (Tensor x, Tensor y, Tensor grad_out) -> Tensor(grad_x), Tensor(grad_y)
  doc : The sum of the incoming gradients, in the shape of `grad_out`.
  args : (Tensor y, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad)
  output : Tensor(grad_out_grad)
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad
  backward : add_triple_grad

- backward_op : add_triple_grad
  forward : add_double_grad (Tensor y, Tensor grad_out, Tensor grad_grad_x, Tensor grad_grad_y) -> Tensor(grad_grad_out)
  doc : The incoming gradient, summed to the shape of each operand.
  args : (Tensor grad_grad_x, Tensor grad_grad_y, Tensor grad_grad_out_grad)
  output : Tensor(grad_grad_x_grad), Tensor(grad_grad_y_grad)
  dtypes : [floats]

- backward_op : assign_grad
  forward : assign (Tensor x) -> Tensor(out)
  doc : A copy of `out_grad`.
  args : (Tensor out_grad)
  output : Tensor(x_grad)
  invoke : assign(out_grad)

- backward_op : attention_grad
  legacy_name : flash_attn_grad
  forward : attention (Tensor q, Tensor k, Tensor v, Tensor mask, bool causal=false, double scale=0) -> Tensor(out)
  doc : >
    The gradient of `attention`, which it computes again. That of a float `mask` is summed to its
    shape. That of a bool `mask` is zeros, and that of an absent one is a 0-d zero.
  args : (Tensor q, Tensor k, Tensor v, Tensor mask, Tensor out_grad, bool causal=false, double scale=0)
  output : Tensor(q_grad), Tensor(k_grad), Tensor(v_grad), Tensor(mask_grad)
  optional : mask
  input_kinds : {mask : value_or_bool}
  infer_meta :
    func : AttentionGradInferMeta
    param : [q, k, v, mask, out_grad]
  kernel :
    func : attention_grad
    data_type : out_grad
    accepts : [float]
  dtypes : [floats]

- backward_op : cast_grad
  forward : cast (Tensor x, DataType dtype) -> Tensor(out)
  doc : Casts `out_grad` to the dtype of `x`.
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)
  invoke : cast(out_grad, x.dtype())
  no_need_buffer : x

- backward_op : concat_grad
  forward : concat (Tensor[] x, int axis) -> Tensor(out)
  doc : Cuts `out_grad` into the shapes of `x`.
  args : (Tensor[] x, Tensor out_grad, int axis=0)
  output : Tensor[](x_grad){x.size()}
  infer_meta :
    func : ConcatGradInferMeta
  kernel :
    func : concat_grad
    param : [x, out_grad, axis]
  dtypes : [floats]
  no_need_buffer : x
  backward : concat_double_grad

- backward_op : concat_double_grad
  forward : concat_grad (Tensor[] x, Tensor grad_out, int axis) -> Tensor[](grad_x)
  doc : Joins the tensors of `grad_x_grad`.
  args : (Tensor[] grad_x_grad, int axis=0)
  output : Tensor(grad_out_grad)
  invoke : concat(grad_x_grad, axis)

- backward_op : cumsum_grad
  forward : cumsum (Tensor x, int64_t axis) -> Tensor(out)
  doc : The running sums of `out_grad` from the end of `axis`, in the dtype of `out_grad`.
  args : (Tensor x, Tensor out_grad, int64_t axis=-1)
  output : Tensor(x_grad)
  infer_meta :
    func : CumsumGradInferMeta
  kernel :
    func : cumsum_grad
    data_type : out_grad
    accepts : [int, float]
  dtypes : [floats, int32, int64]
  no_need_buffer : x
  backward : cumsum_double_grad

- backward_op : cumsum_double_grad
  forward : cumsum_grad (Tensor x, Tensor grad_out, int64_t axis) -> Tensor(grad_x)
  doc : The running sums of `grad_x_grad`.
  args : (Tensor grad_x_grad, int64_t axis=-1)
  output : Tensor(grad_out_grad)
  invoke : cumsum(grad_x_grad, axis)

- backward_op : divide_grad
  legacy_name : elementwise_div_grad
  forward : divide (Tensor x, Tensor y) -> Tensor(out)
  doc : The gradients of a quotient. They come from `x` and `y`, so `out` gives only its shape.
  args : (Tensor x, Tensor y, Tensor out, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  dtypes : [floats]
  backward : divide_double_grad

- backward_op : divide_double_grad
  forward : divide_grad (Tensor x, Tensor y, Tensor out, Tensor grad_out) -> Tensor(grad_x), Tensor(grad_y)
  doc : The gradient of `divide_grad`, with the dependence of `out` on `x` and `y` folded in.
  args : (Tensor x, Tensor y, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad)
  output : Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad

- backward_op : embedding_grad
  legacy_name : lookup_table_v2_grad
  forward : embedding (Tensor x, Tensor weight, int64_t padding_idx) -> Tensor(out)
  doc : Adds each element of `out_grad` to the element of `weight` that it came from.
  args : (Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx=-1)
  output : Tensor(weight_grad)
  input_kinds : {x : integer}
  infer_meta :
    func : EmbeddingGradInferMeta
  kernel :
    func : embedding_grad
    data_type : out_grad
    accepts : [float]
  dtypes : [floats]
  no_need_buffer : weight
  backward : embedding_double_grad

- backward_op : embedding_double_grad
  forward : embedding_grad (Tensor x, Tensor weight, Tensor grad_out, int64_t padding_idx) -> Tensor(grad_weight)
  doc : Picks from `grad_weight_grad` as `embedding` does from `weight`.
  args : (Tensor x, Tensor grad_weight_grad, int64_t padding_idx=-1)
  output : Tensor(grad_out_grad)
  input_kinds : {x : integer}
  index_bounds : {x : grad_weight_grad.size(0)}
  invoke : embedding(x, grad_weight_grad, padding_idx)

- backward_op : exp_grad
  forward : exp (Tensor x) -> Tensor(out)
  doc : The gradient of `exp`, from `out`.
  args : (Tensor out, Tensor out_grad)
  output : Tensor(x_grad)
  formula : out_grad * out
  dtypes : [floats]
  backward : exp_double_grad

- backward_op : exp_double_grad
  forward : exp_grad (Tensor out, Tensor grad_out) -> Tensor(grad_x)
  doc : The gradient of `exp_grad`.
  args : (Tensor out, Tensor grad_out, Tensor grad_x_grad)
  output : Tensor(out_grad), Tensor(grad_out_grad)
  dtypes : [floats]

- backward_op : expand_grad
  legacy_name : expand_v2_grad
  forward : expand (Tensor x, IntArray shape) -> Tensor(out)
  doc : Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count.
  args : (Tensor x, Tensor out_grad, IntArray shape={})
  output : Tensor(x_grad)
  infer_meta :
    func : SumToShapeInferMeta
    param : [x, out_grad]
  kernel :
    func : sum_to_shape
    param : [out_grad]
    data_type : out_grad
    accepts : [int, float, complex]
  dtypes : [floats, int32, int64]
  no_need_buffer : x
  inplace : (out_grad -> x_grad)
  backward : expand_double_grad

- backward_op : expand_double_grad
  forward : expand_grad (Tensor x, Tensor grad_out, IntArray shape) -> Tensor(grad_x)
  doc : Expands `grad_x_grad` to `shape`.
  args : (Tensor grad_x_grad, IntArray shape)
  output : Tensor(grad_out_grad)
  invoke : expand(grad_x_grad, shape)

- backward_op : expand_as_grad
  forward : expand_as (Tensor x, Tensor y, int[] target_shape={}) -> Tensor(out)
  doc : Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count.
  args : (Tensor x, Tensor out_grad, int[] target_shape={})
  output : Tensor(x_grad)
  infer_meta :
    func : SumToShapeInferMeta
    param : [x, out_grad]
  kernel :
    func : sum_to_shape
    param : [out_grad]
    data_type : out_grad
    accepts : [int, float, complex]
  dtypes : [floats, int32, int64]
  no_need_buffer : x
  inplace : (out_grad -> x_grad)

- backward_op : index_select_grad
  forward : index_select (Tensor x, Tensor index, int axis) -> Tensor(out)
  doc : Adds each element of `out_grad` to the element of `x` that it came from.
  args : (Tensor x, Tensor index, Tensor out_grad, int axis=0)
  output : Tensor(x_grad)
  input_kinds : {index : integer}
  infer_meta :
    func : IndexSelectGradInferMeta
  kernel :
    func : index_select_grad
    data_type : out_grad
    accepts : [float]
  dtypes : [floats]
  no_need_buffer : x
  backward : index_select_double_grad

- backward_op : index_select_double_grad
  forward : index_select_grad (Tensor x, Tensor index, Tensor grad_out, int axis) -> Tensor(grad_x)
  doc : Picks from `grad_x_grad` as `index_select` does from `x`.
  args : (Tensor index, Tensor grad_x_grad, int axis=0)
  output : Tensor(grad_out_grad)
  input_kinds : {index : integer}
  index_bounds : {index : grad_x_grad.size(axis)}
  from_end : index
  invoke : index_select(grad_x_grad, index, axis)

- backward_op : log_softmax_grad
  forward : log_softmax (Tensor x, int axis=-1) -> Tensor(out)
  doc : The gradient of `log_softmax`, from its output.
  args : (Tensor out, Tensor out_grad, int axis=-1)
  output : Tensor(x_grad)
  formula : out_grad - exp(out) * sum(out_grad)
  dtypes : [floats]
  backward : log_softmax_double_grad

- backward_op : log_softmax_double_grad
  forward : log_softmax_grad (Tensor out, Tensor grad_out, int axis=-1) -> Tensor(grad_x)
  doc : The gradient of `log_softmax_grad`. `out_grad` goes on through `log_softmax_grad` to reach `x`.
  args : (Tensor out, Tensor grad_out, Tensor grad_x_grad, int axis=-1)
  output : Tensor(out_grad), Tensor(grad_out_grad)
  dtypes : [floats]

- backward_op : matmul_grad
  legacy_name : matmul_v2_grad
  forward : matmul (Tensor x, Tensor y, bool transpose_x=false, bool transpose_y=false) -> Tensor(out)
  doc : The gradients of `matmul`. That of an operand which was broadcast is summed over the batches.
  args : (Tensor x, Tensor y, Tensor out_grad, bool transpose_x=false, bool transpose_y=false)
  output : Tensor(x_grad), Tensor(y_grad)
  infer_meta :
    func : MatmulGradInferMeta
  kernel :
    func : matmul_grad
    accepts : [float]
  dtypes : [floats]
  backward : matmul_double_grad

- backward_op : matmul_double_grad
  forward : matmul_grad (Tensor x, Tensor y, Tensor grad_out, bool transpose_x=false, bool transpose_y=false) -> Tensor(grad_x), Tensor(grad_y)
  doc : The gradient of `matmul_grad`.
  args : (Tensor x, Tensor y, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad, bool transpose_x=false, bool transpose_y=false)
  output : Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)
  infer_meta :
    func : MatmulDoubleGradInferMeta
  kernel :
    func : matmul_double_grad
    accepts : [float]
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad

- backward_op : maximum_grad
  legacy_name : elementwise_max_grad
  forward : maximum (Tensor x, Tensor y) -> Tensor(out)
  doc : Gives `out_grad` to `x` where it is strictly the greater, and to `y` elsewhere.
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  dtypes : [floats]
  backward : maximum_double_grad

- backward_op : maximum_double_grad
  forward : maximum_grad (Tensor x, Tensor y, Tensor grad_out) -> Tensor(grad_x), Tensor(grad_y)
  doc : Picks `grad_x_grad` where `x` is strictly the greater, and `grad_y_grad` elsewhere.
  args : (Tensor x, Tensor y, Tensor grad_x_grad, Tensor grad_y_grad)
  output : Tensor(grad_out_grad)
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad

- backward_op : minimum_grad
  legacy_name : elementwise_min_grad
  forward : minimum (Tensor x, Tensor y) -> Tensor(out)
  doc : Gives `out_grad` to `x` where it is strictly the lesser, and to `y` elsewhere.
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  dtypes : [floats]
  backward : minimum_double_grad

- backward_op : minimum_double_grad
  forward : minimum_grad (Tensor x, Tensor y, Tensor grad_out) -> Tensor(grad_x), Tensor(grad_y)
  doc : Picks `grad_x_grad` where `x` is strictly the lesser, and `grad_y_grad` elsewhere.
  args : (Tensor x, Tensor y, Tensor grad_x_grad, Tensor grad_y_grad)
  output : Tensor(grad_out_grad)
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad

- backward_op : multiply_grad
  legacy_name : elementwise_mul_grad
  forward : multiply (Tensor x, Tensor y) -> Tensor(out)
  doc : "`out_grad` times the other operand, summed to the shape of each."
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  dtypes : [floats]
  backward : multiply_double_grad

- backward_op : multiply_double_grad
  forward : multiply_grad (Tensor x, Tensor y, Tensor grad_out) -> Tensor(grad_x), Tensor(grad_y)
  doc : The gradient of `multiply_grad`.
  args : (Tensor x, Tensor y, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad)
  output : Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad
  backward : multiply_triple_grad

- backward_op : multiply_triple_grad
  forward : multiply_double_grad (Tensor x, Tensor y, Tensor fwd_grad_out, Tensor fwd_grad_grad_x, Tensor fwd_grad_grad_y) -> Tensor(grad_x), Tensor(grad_y), Tensor(grad_grad_out)
  doc : The gradient of `multiply_double_grad`.
  args : (Tensor x, Tensor y, Tensor fwd_grad_out, Tensor fwd_grad_grad_x, Tensor fwd_grad_grad_y, Tensor grad_x_grad, Tensor grad_y_grad, Tensor grad_grad_out_grad)
  output : Tensor(x_grad), Tensor(y_grad), Tensor(fwd_grad_out_grad), Tensor(fwd_grad_grad_x_grad), Tensor(fwd_grad_grad_y_grad)
  infer_meta :
    func : GeneralQuinaryGradInferMeta
    param : [x, y, fwd_grad_out, x, y]
  dtypes : [floats]
  optional : fwd_grad_grad_x, fwd_grad_grad_y, grad_x_grad, grad_y_grad, grad_grad_out_grad

- backward_op : reshape_grad
  legacy_name : reshape2_grad
  forward : reshape (Tensor x, IntArray shape) -> Tensor(out)
  doc : Gives `out_grad` the shape of `x`.
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)
  infer_meta :
    func : ReshapeGradInferMeta
  kernel :
    func : reshape
  dtypes : [floats, bool, int32, int64]
  no_need_buffer : x
  backward : reshape_double_grad

- backward_op : reshape_double_grad
  forward : reshape_grad (Tensor x, Tensor grad_out) -> Tensor(grad_x)
  doc : Gives `grad_x_grad` the shape of `grad_out`.
  args : (Tensor grad_out, Tensor grad_x_grad)
  output : Tensor(grad_out_grad)
  invoke : reshape_grad(grad_out, grad_x_grad)
  no_need_buffer : grad_out

- backward_op : scale_grad
  forward : scale (Tensor x, Scalar scale, Scalar bias, bool bias_after_scale) -> Tensor(out)
  doc : Scales `out_grad`. Adding -0 changes nothing, not even the sign of a zero.
  args : (Tensor out_grad, Scalar scale=1.0)
  output : Tensor(x_grad)
  invoke : scale(out_grad, scale, -0.0, true)

- backward_op : rope_grad
  legacy_name : fused_rotary_position_embedding_grad
  forward : rope (Tensor x, Tensor cos, Tensor sin, bool interleaved=false) -> Tensor(out)
  doc : Rotates `out_grad` back. The gradients of `cos` and `sin` are summed to their shapes.
  args : (Tensor x, Tensor cos, Tensor sin, Tensor out_grad, bool interleaved=false)
  output : Tensor(x_grad), Tensor(cos_grad), Tensor(sin_grad)
  infer_meta :
    func : RopeGradInferMeta
    param : [x, cos, sin, out_grad]
  kernel :
    func : rope_grad
    data_type : out_grad
    accepts : [float]
  dtypes : [floats]
  backward : rope_double_grad

- backward_op : rope_double_grad
  forward : rope_grad (Tensor x, Tensor cos, Tensor sin, Tensor grad_out, bool interleaved=false) -> Tensor(grad_x), Tensor(grad_cos), Tensor(grad_sin)
  doc : The gradient of `rope_grad`. An absent incoming gradient is zero.
  args : (Tensor x, Tensor cos, Tensor sin, Tensor grad_out, Tensor grad_x_grad, Tensor grad_cos_grad, Tensor grad_sin_grad, bool interleaved=false)
  output : Tensor(x_grad), Tensor(cos_grad), Tensor(sin_grad), Tensor(grad_out_grad)
  optional : grad_x_grad, grad_cos_grad, grad_sin_grad
  infer_meta :
    func : RopeDoubleGradInferMeta
    param : [x, cos, sin, grad_out, grad_x_grad, grad_cos_grad, grad_sin_grad]
  kernel :
    func : rope_double_grad
    data_type : grad_out
    accepts : [float]
  dtypes : [floats]

- backward_op : sigmoid_grad
  forward : sigmoid (Tensor x) -> Tensor(out)
  doc : The gradient of `sigmoid`, from `out`. It vanishes once `out` has rounded to 1.
  args : (Tensor out, Tensor out_grad)
  output : Tensor(x_grad)
  formula : out_grad * (out * (1 - out))
  dtypes : [floats]
  backward : sigmoid_double_grad

- backward_op : sigmoid_double_grad
  forward : sigmoid_grad (Tensor out, Tensor fwd_grad_out) -> Tensor(grad_x)
  doc : The gradient of `sigmoid_grad`.
  args : (Tensor out, Tensor fwd_grad_out, Tensor grad_x_grad)
  output : Tensor(out_grad), Tensor(fwd_grad_out_grad)
  dtypes : [floats]
  backward : sigmoid_triple_grad

- backward_op : sigmoid_triple_grad
  forward : sigmoid_double_grad (Tensor out, Tensor fwd_grad_out, Tensor grad_grad_x) -> Tensor(grad_out), Tensor(grad_grad_out)
  doc : The gradient of `sigmoid_double_grad`.
  args : (Tensor out, Tensor fwd_grad_out, Tensor grad_grad_x, Tensor grad_out_grad, Tensor grad_grad_out_grad)
  output : Tensor(out_grad), Tensor(fwd_grad_out_grad), Tensor(grad_grad_x_grad)
  dtypes : [floats]
  optional : grad_out_grad, grad_grad_out_grad

- backward_op : silu_grad
  forward : silu (Tensor x) -> Tensor(out)
  doc : The gradient of `silu`. It comes from `x`, so `out` gives only its shape.
  args : (Tensor x, Tensor out, Tensor out_grad)
  output : Tensor(x_grad)
  formula : out_grad * (sigmoid(x) * (1 + x * sigmoid(-x)))
  dtypes : [floats]
  backward : silu_double_grad

- backward_op : silu_double_grad
  forward : silu_grad (Tensor x, Tensor out, Tensor grad_out) -> Tensor(grad_x)
  doc : The gradient of `silu_grad`, with the dependence of `out` on `x` folded in.
  args : (Tensor x, Tensor out, Tensor grad_out, Tensor grad_x_grad)
  output : Tensor(x_grad), Tensor(grad_out_grad)
  formula : |
    high = sigmoid(x)
    low = sigmoid(-x)
    x_grad = grad_x_grad * grad_out * (high * low * (2 + x * (low - high)))
    grad_out_grad = grad_x_grad * (high * (1 + x * low))
  dtypes : [floats]

- backward_op : slice_grad
  forward : slice (Tensor x, IntArray axes, IntArray starts, IntArray ends, IntArray steps) -> Tensor(out)
  doc : Zeros in the shape of `x`, with `out_grad` where the slice was.
  args : (Tensor x, Tensor out_grad, IntArray axes, IntArray starts, IntArray ends, IntArray steps={})
  output : Tensor(x_grad)
  infer_meta :
    func : SliceGradInferMeta
  kernel :
    func : slice_grad
  dtypes : [floats, int32]
  no_need_buffer : x
  backward : slice_double_grad

- backward_op : slice_double_grad
  forward : slice_grad (Tensor x, Tensor grad_out, IntArray axes, IntArray starts, IntArray ends, IntArray steps) -> Tensor(grad_x)
  doc : Slices `grad_x_grad`.
  args : (Tensor grad_x_grad, IntArray axes, IntArray starts, IntArray ends, IntArray steps={})
  output : Tensor(grad_out_grad)
  invoke : slice(grad_x_grad, axes, starts, ends, steps)

- backward_op : softmax_grad
  forward : softmax (Tensor x, int axis=-1) -> Tensor(out)
  doc : The gradient of `softmax`, from its output.
  args : (Tensor out, Tensor out_grad, int axis=-1)
  output : Tensor(x_grad)
  formula : out * (out_grad - sum(out * out_grad))
  dtypes : [floats]
  backward : softmax_double_grad

- backward_op : softmax_double_grad
  forward : softmax_grad (Tensor out, Tensor grad_out, int axis=-1) -> Tensor(grad_x)
  doc : The gradient of `softmax_grad`. `out_grad` goes on through `softmax_grad` to reach `x`.
  args : (Tensor out, Tensor grad_out, Tensor grad_x_grad, int axis=-1)
  output : Tensor(out_grad), Tensor(grad_out_grad)
  dtypes : [floats]

- backward_op : split_grad
  forward : split (Tensor x, IntArray sections, int axis) -> Tensor[](out)
  doc : Joins the tensors of `out_grad`.
  args : (Tensor[] out_grad, int axis=0)
  output : Tensor(x_grad)
  invoke : concat(out_grad, axis)
  backward : split_double_grad

- backward_op : split_double_grad
  forward : split_grad (Tensor[] grad_out, int axis) -> Tensor(grad_x)
  doc : Cuts `grad_x_grad` into the shapes of `grad_out`.
  args : (Tensor[] grad_out, Tensor grad_x_grad, int axis=0)
  output : Tensor[](grad_out_grad){grad_out.size()}
  invoke : concat_grad(grad_out, grad_x_grad, axis)
  no_need_buffer : grad_out

- backward_op : stack_grad
  forward : stack (Tensor[] x, int axis) -> Tensor(out)
  doc : Cuts `out_grad` into the shapes of `x`.
  args : (Tensor[] x, Tensor out_grad, int axis=0)
  output : Tensor[](x_grad){x.size()}
  infer_meta :
    func : StackGradInferMeta
  kernel :
    func : concat_grad
    param : [x, out_grad, axis]
  dtypes : [floats, ints]
  no_need_buffer : x
  backward : stack_double_grad

- backward_op : stack_double_grad
  forward : stack_grad (Tensor[] x, Tensor grad_out, int axis) -> Tensor[](grad_x)
  doc : Joins the tensors of `grad_x_grad`.
  args : (Tensor[] grad_x_grad, int axis=0)
  output : Tensor(grad_out_grad)
  invoke : stack(grad_x_grad, axis)

- backward_op : subtract_grad
  legacy_name : elementwise_sub_grad
  forward : subtract (Tensor x, Tensor y) -> Tensor(out)
  doc : "`out_grad` and its negation, summed to the shapes of the operands."
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  dtypes : [floats]
  backward : subtract_double_grad

- backward_op : subtract_double_grad
  forward : subtract_grad (Tensor x, Tensor y, Tensor grad_out) -> Tensor(grad_x), Tensor(grad_y)
  doc : The difference of the incoming gradients, in the shape of `grad_out`.
  args : (Tensor y, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad)
  output : Tensor(grad_out_grad)
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad

- backward_op : sum_grad
  legacy_name : reduce_sum_grad
  forward : sum (Tensor x, IntArray axis, DataType dtype, bool keepdim) -> Tensor(out)
  doc : Repeats `out_grad` along the axes that were summed, and casts it to the dtype of `x`.
  args : (Tensor x, Tensor out_grad, IntArray axis={}, bool keepdim=false, bool reduce_all=false)
  output : Tensor(x_grad)
  infer_meta :
    func : SumGradInferMeta
  kernel :
    func : sum_grad
    param : [out_grad, axis, keepdim, reduce_all]
    data_type : out_grad
  dtypes : [floats, bool, int32, int64]
  no_need_buffer : x
  inplace : (out_grad -> x_grad)
  backward : sum_double_grad

- backward_op : sum_double_grad
  forward : sum_grad (Tensor x, Tensor grad_out, IntArray axis, bool keepdim, bool reduce_all) -> Tensor(grad_x)
  doc : Sums `grad_x_grad` along `axis`, in its own dtype.
  args : (Tensor grad_x_grad, IntArray axis={}, bool keepdim=false)
  output : Tensor(grad_out_grad)
  invoke : sum(grad_x_grad, axis, grad_x_grad.dtype(), keepdim)

- backward_op : take_along_axis_grad
  forward : take_along_axis (Tensor arr, Tensor indices, int axis) -> Tensor(out)
  doc : Adds each element of `out_grad` to the element of `arr` that it came from.
  args : (Tensor arr, Tensor indices, Tensor out_grad, int axis)
  output : Tensor(arr_grad)
  input_kinds : {indices : integer}
  infer_meta :
    func : TakeAlongAxisGradInferMeta
  kernel :
    func : take_along_axis_grad
    data_type : out_grad
    accepts : [float]
  dtypes : [floats]
  no_need_buffer : arr
  backward : take_along_axis_double_grad

- backward_op : take_along_axis_double_grad
  forward : take_along_axis_grad (Tensor arr, Tensor indices, Tensor grad_out, int axis) -> Tensor(grad_arr)
  doc : Picks from `grad_arr_grad` as `take_along_axis` does from `arr`.
  args : (Tensor indices, Tensor grad_arr_grad, int axis)
  output : Tensor(grad_out_grad)
  input_kinds : {indices : integer}
  index_bounds : {indices : grad_arr_grad.size(axis)}
  from_end : indices
  invoke : take_along_axis(grad_arr_grad, indices, axis)

- backward_op : tanh_grad
  forward : tanh (Tensor x) -> Tensor(out)
  doc : The gradient of `tanh`, from `out`. It vanishes once `out` has rounded to 1 or -1.
  args : (Tensor out, Tensor out_grad)
  output : Tensor(x_grad)
  formula : out_grad * (1 - out ** 2)
  dtypes : [floats]
  backward : tanh_double_grad

- backward_op : tanh_double_grad
  forward : tanh_grad (Tensor out, Tensor grad_out) -> Tensor(grad_x)
  doc : The gradient of `tanh_grad`.
  args : (Tensor out, Tensor grad_out, Tensor grad_x_grad)
  output : Tensor(out_grad), Tensor(grad_out_grad)
  dtypes : [floats]
  backward : tanh_triple_grad

- backward_op : tanh_triple_grad
  forward : tanh_double_grad (Tensor out, Tensor grad_out_forward, Tensor grad_x_grad_forward) -> Tensor(grad_out_new), Tensor(grad_out_grad)
  doc : The gradient of `tanh_double_grad`.
  args : (Tensor out, Tensor grad_out_forward, Tensor grad_x_grad_forward, Tensor grad_out_new_grad, Tensor grad_out_grad_grad)
  output : Tensor(out_grad), Tensor(grad_out_forward_grad), Tensor(grad_x_grad_forward_grad)
  dtypes : [floats]
  optional : grad_out_new_grad, grad_out_grad_grad

- backward_op : tile_grad
  forward : tile (Tensor x, IntArray repeat_times) -> Tensor(out)
  doc : Sums `out_grad` over the repeats.
  args : (Tensor x, Tensor out_grad, IntArray repeat_times)
  output : Tensor(x_grad)
  infer_meta :
    func : TileGradInferMeta
  kernel :
    func : tile_grad
    param : [out_grad]
    accepts : [int, float, complex]
  dtypes : [floats]
  no_need_buffer : x
  backward : tile_double_grad

- backward_op : tile_double_grad
  forward : tile_grad (Tensor x, Tensor grad_out, IntArray repeat_times) -> Tensor(grad_x)
  doc : Tiles `grad_x_grad`.
  args : (Tensor grad_x_grad, IntArray repeat_times)
  output : Tensor(grad_out_grad)
  invoke : tile(grad_x_grad, repeat_times)

- backward_op : topk_grad
  forward : topk (Tensor x, int64_t k, int axis, bool largest) -> Tensor(out), Tensor(indices)
  doc : Puts `out_grad` at `indices`, and zeros elsewhere.
  args : (Tensor x, Tensor indices, Tensor out_grad, int axis=-1)
  output : Tensor(x_grad)
  input_kinds : {indices : integer}
  index_bounds : {indices : x.size(axis)}
  invoke : take_along_axis_grad(x, indices, out_grad, axis)
  no_need_buffer : x
  backward : topk_double_grad

- backward_op : topk_double_grad
  forward : topk_grad (Tensor x, Tensor indices, Tensor grad_out, int axis) -> Tensor(grad_x)
  doc : The elements of `grad_x_grad` at `indices`.
  args : (Tensor indices, Tensor grad_x_grad, int axis=-1)
  output : Tensor(grad_out_grad)
  input_kinds : {indices : integer}
  index_bounds : {indices : grad_x_grad.size(axis)}
  invoke : take_along_axis(grad_x_grad, indices, axis)

- backward_op : transpose_grad
  legacy_name : transpose2_grad
  forward : transpose (Tensor x, int[] perm) -> Tensor(out)
  doc : Undoes the permutation on `out_grad`.
  args : (Tensor out_grad, int[] perm)
  output : Tensor(x_grad)
  infer_meta :
    func : TransposeGradInferMeta
  kernel :
    func : transpose_grad
  dtypes : [floats, bool, int32, int64]
  backward : transpose_double_grad

- backward_op : transpose_double_grad
  forward : transpose_grad (Tensor grad_out, int[] perm) -> Tensor(grad_x)
  doc : Transposes `grad_x_grad`.
  args : (Tensor grad_x_grad, int[] perm)
  output : Tensor(grad_out_grad)
  invoke : transpose(grad_x_grad, perm)

- backward_op : tril_grad
  forward : tril (Tensor x, int diagonal) -> Tensor(out)
  doc : A copy of `out_grad` with zeros above the diagonal.
  args : (Tensor out_grad, int diagonal=0)
  output : Tensor(x_grad)
  infer_meta :
    func : TrilTriuInferMeta
    param : [out_grad]
  kernel :
    func : tril
  dtypes : [floats, bool, int32, int64]
  inplace : (out_grad -> x_grad)
  backward : tril_double_grad

- backward_op : tril_double_grad
  forward : tril_grad (Tensor grad_out, int diagonal) -> Tensor(grad_x)
  doc : A copy of `grad_x_grad` with zeros above the diagonal.
  args : (Tensor grad_x_grad, int diagonal=0)
  output : Tensor(grad_out_grad)
  invoke : tril(grad_x_grad, diagonal)

- backward_op : triu_grad
  forward : triu (Tensor x, int diagonal) -> Tensor(out)
  doc : A copy of `out_grad` with zeros below the diagonal.
  args : (Tensor out_grad, int diagonal=0)
  output : Tensor(x_grad)
  infer_meta :
    func : TrilTriuInferMeta
    param : [out_grad]
  kernel :
    func : triu
  dtypes : [floats, bool, int32, int64]
  inplace : (out_grad -> x_grad)
  backward : triu_double_grad

- backward_op : triu_double_grad
  forward : triu_grad (Tensor grad_out, int diagonal) -> Tensor(grad_x)
  doc : A copy of `grad_x_grad` with zeros below the diagonal.
  args : (Tensor grad_x_grad, int diagonal=0)
  output : Tensor(grad_out_grad)
  invoke : triu(grad_x_grad, diagonal)

- backward_op : where_grad
  forward : where (Tensor condition, Tensor x, Tensor y) -> Tensor(out)
  doc : Gives `out_grad` to the operand that was picked and zero to the other, summed to their shapes.
  args : (Tensor condition, Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  infer_meta :
    func : GeneralBinaryGradInferMeta
    param : [x, y]
  kernel :
    func : where_grad
    data_type : out_grad
    accepts : [int, float, complex]
  dtypes : [floats, int32, int64]
  no_need_buffer : x, y
  backward : where_double_grad

- backward_op : where_double_grad
  forward : where_grad (Tensor condition, Tensor x, Tensor y, Tensor grad_out) -> Tensor(grad_x), Tensor(grad_y)
  doc : Picks between the two incoming gradients, an absent one being zero, in the shape of `grad_out`.
  args : (Tensor condition, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad)
  output : Tensor(grad_out_grad)
  infer_meta :
    func : GeneralUnaryGradInferMeta
    param : [grad_out]
  kernel :
    func : where_double_grad
    data_type : grad_out
    accepts : [int, float, complex]
  dtypes : [floats]
  optional : grad_x_grad, grad_y_grad
  no_need_buffer : grad_out
