# The kernels of Paddle 3.3 that differ from opmint's op of the same name, or that have no such op.
# Any other op of ops.yaml and backward.yaml is offered to Paddle as it is, and is registered if
# Paddle has a kernel of that name with the same types of arguments. docs/paddle.md has the keys.

# Left to Paddle

- kernel : reshape, reshape_grad, reshape_double_grad
  leave : Paddle's own kernels make views on any device.

- kernel : all_raw
  leave : Only Paddle's old executor calls it.

- kernel : divide_double_grad
  leave : Paddle's works from the quotient, and has other outputs.

# What Paddle cannot fall back from

- kernel : contiguous
  args : (Tensor x)
  output : Tensor(out)
  adapter : true
  ops : cast
  always : true

- kernel : strided_copy
  args : (Tensor x, int64_t[] shape, int64_t[] strides, int64_t offset)
  output : Tensor(out)
  adapter : true
  ops : cast
  always : true

- kernel : fill
  args : (Tensor x, Scalar value)
  output : Tensor(out)
  unused : x
  adapter : true
  ops : cast
  always : true

# Paddle's fallback gives an in-place output new memory, so that other views of it miss the write,
# and a kernel that checks for it fails. The plug-in's call of the CPU kernel keeps the memory.

- kernel : set_value
  args : (Tensor x, IntArray starts, IntArray ends, IntArray steps, int64_t[] axes, int64_t[] decrease_axes, int64_t[] none_axes, int64_t[] shape, Scalar[] values)
  <<: &in_place
    output : Tensor(out)
    on_cpu : true
    ops : cast

- kernel : set_value_with_tensor
  args : (Tensor x, Tensor value, IntArray starts, IntArray ends, IntArray steps, int64_t[] axes, int64_t[] decrease_axes, int64_t[] none_axes)
  <<: *in_place

- kernel : index_put
  args : (Tensor x, Tensor[] indices, Tensor value, bool accumulate)
  <<: *in_place

- kernel : index_elementwise_put
  args : (Tensor x, Tensor[] index, Scalar value, int64_t[] dims, int64_t[] strides, int64_t[] index_dims, int64_t[] index_strides, int64_t offset)
  <<: *in_place

- kernel : index_elementwise_put_with_tensor
  args : (Tensor x, Tensor[] index, Tensor value, int64_t[] dims, int64_t[] strides, int64_t[] index_dims, int64_t[] index_strides, int64_t offset)
  <<: *in_place

- kernel : scatter
  args : (Tensor x, Tensor index, Tensor updates, bool overwrite)
  <<: *in_place

- kernel : uniform_inplace
  args : (Tensor x, float min, float max, int seed, int diag_num, int diag_step, float diag_val)
  <<: *in_place

- kernel : gaussian_inplace
  args : (Tensor x, float mean, float deviation, int seed)
  <<: *in_place

- kernel : asgd
  args : (Tensor param, Tensor grad, Tensor learning_rate, Tensor d, Tensor y, Tensor n, Tensor master_param, bool multi_precision)
  output : Tensor(param_out), Tensor(d_out), Tensor(y_out), Tensor(master_param_out)
  optional : master_param
  <<: *in_place

- kernel : rmsprop
  args : (Tensor param, Tensor mean_square, Tensor grad, Tensor moment, Tensor learning_rate, Tensor mean_grad, Tensor master_param, float epsilon, float decay, float momentum, bool centered, bool multi_precision)
  output : Tensor(param_out), Tensor(moment_out), Tensor(mean_square_out), Tensor(mean_grad_out), Tensor(master_param_out)
  optional : mean_grad, master_param
  <<: *in_place

- kernel : embedding_sparse_grad
  args : (Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx)
  output : Tensor(weight_grad)
  unused : x, weight, out_grad, padding_idx, weight_grad
  adapter : true
  ops : embedding_grad
  always : true

# Arithmetic

- kernel : masked_fill
  args : (Tensor x, Tensor mask, Tensor value)
  output : Tensor(out)
  call : where(mask, value, x)

- kernel : divide
  dtypes : [floats]  # Paddle raises on an integer division by zero

- kernel : add_grad, subtract_grad, multiply_grad
  args : (Tensor x, Tensor y, Tensor out_grad, int axis)
  output : Tensor(x_grad), Tensor(y_grad)
  requires : {axis : -1}

- kernel : divide_grad
  args : (Tensor x, Tensor y, Tensor out, Tensor out_grad, int axis)
  output : Tensor(x_grad), Tensor(y_grad)
  requires : {axis : -1}

- kernel : add_double_grad, subtract_double_grad
  args : (Tensor y, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad, int axis)
  output : Tensor(grad_out_grad)
  optional : grad_x_grad, grad_y_grad
  requires : {axis : -1}

- kernel : add_triple_grad
  args : (Tensor grad_grad_x, Tensor grad_grad_y, Tensor grad_grad_out_grad, int axis)
  output : Tensor(grad_grad_x_grad), Tensor(grad_grad_y_grad)
  requires : {axis : -1}

- kernel : multiply_double_grad
  args : (Tensor x, Tensor y, Tensor grad_out, Tensor grad_x_grad, Tensor grad_y_grad, int axis)
  output : Tensor(x_grad), Tensor(y_grad), Tensor(grad_out_grad)
  optional : grad_x_grad, grad_y_grad
  requires : {axis : -1}

- kernel : multiply_triple_grad
  args : (Tensor x, Tensor y, Tensor fwd_grad_out, Tensor fwd_grad_grad_x, Tensor fwd_grad_grad_y, Tensor grad_x_grad, Tensor grad_y_grad, Tensor grad_grad_out_grad, int axis)
  output : Tensor(x_grad), Tensor(y_grad), Tensor(fwd_grad_out_grad), Tensor(fwd_grad_grad_x_grad), Tensor(fwd_grad_grad_y_grad)
  optional : fwd_grad_grad_x, fwd_grad_grad_y, grad_x_grad, grad_y_grad, grad_grad_out_grad
  requires : {axis : -1}

- kernel : minimum_grad, maximum_grad
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  adapter : true
  ops : where, equal, less_than, scale, expand_grad
  dtypes : [floats]

- kernel : equal, not_equal
  adapter : true
  dtypes : [bool, ints, floats]

- kernel : cast, clip, full, scale
  adapter : true

- kernel : clip_grad
  args : (Tensor x, Tensor out_grad, Scalar min, Scalar max)
  output : Tensor(x_grad)

- kernel : square
  args : (Tensor x)
  output : Tensor(out)
  call : multiply(x, x)

- kernel : square_grad
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)
  adapter : true
  ops : multiply, scale

- kernel : square_double_grad
  args : (Tensor x, Tensor grad_out, Tensor grad_x_grad)
  output : Tensor(x_grad), Tensor(grad_out_grad)
  call : pow_double_grad(x, grad_out, grad_x_grad, 2)

- kernel : pow_grad
  args : (Tensor x, Tensor out_grad, Scalar y)
  output : Tensor(x_grad)

- kernel : pow_double_grad
  args : (Tensor x, Tensor grad_out, Tensor grad_x_grad, Scalar y)
  output : Tensor(x_grad), Tensor(grad_out_grad)

- kernel : elementwise_pow_grad
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)

# Activations. A gradient that `derive` made is paired only if it is listed, since Paddle's may
# take `out` where opmint's takes `x`.

- kernel : abs_grad, cos_grad, erf_grad, hardswish_grad, log_grad, log1p_grad, sin_grad
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)

- kernel : cos_double_grad, log_double_grad, sin_double_grad
  args : (Tensor x, Tensor grad_out, Tensor grad_x_grad)
  output : Tensor(x_grad), Tensor(grad_out_grad)

- kernel : cos_triple_grad, sin_triple_grad
  args : (Tensor x, Tensor grad_out, Tensor grad_grad_x, Tensor grad_x_grad, Tensor grad_grad_out_grad)
  output : Tensor(x_grad), Tensor(grad_out_grad), Tensor(grad_grad_x_grad)
  optional : grad_out, grad_grad_x, grad_grad_out_grad

- kernel : sigmoid_triple_grad
  args : (Tensor out, Tensor fwd_grad_out, Tensor grad_grad_x, Tensor grad_out_grad, Tensor grad_grad_out_grad)
  output : Tensor(out_grad), Tensor(fwd_grad_out_grad), Tensor(grad_grad_x_grad)
  optional : grad_grad_out_grad

- kernel : abs_double_grad
  args : (Tensor x, Tensor grad_x_grad)
  output : Tensor(x_grad)
  call : abs_grad(x, grad_x_grad)

- kernel : expm1_grad, rsqrt_grad, sqrt_grad
  args : (Tensor out, Tensor out_grad)
  output : Tensor(x_grad)
  adapter : true
  ops : multiply, divide, scale
  dtypes : [floats]

- kernel : floor_grad
  args : (Tensor out_grad)
  output : Tensor(x_grad)
  call : floor_grad(out_grad, out_grad)

- kernel : relu
  args : (Tensor x)
  output : Tensor(x_grad)
  call : relu_grad(x, x)  # which, as Paddle's relu does, gives 0 for NaN

- kernel : relu_grad, relu_double_grad
  args : (Tensor out, Tensor out_grad)
  output : Tensor(x_grad)
  call : relu_grad(out, out_grad)

- kernel : leaky_relu
  args : (Tensor x, double negative_slope)
  output : Tensor(out)

- kernel : leaky_relu_grad
  args : (Tensor x, Tensor out_grad, double negative_slope)
  output : Tensor(x_grad)
  adapter : true

- kernel : leaky_relu_double_grad
  args : (Tensor x, Tensor out_grad, double negative_slope)
  output : Tensor(x_grad)
  ops : leaky_relu_grad

- kernel : elu_grad
  args : (Tensor x, Tensor out, Tensor out_grad, float alpha)
  output : Tensor(x_grad)
  unused : out

- kernel : elu_double_grad
  args : (Tensor x, Tensor grad_out, Tensor grad_x_grad, float alpha)
  output : Tensor(x_grad), Tensor(grad_out_grad)

- kernel : gelu
  args : (Tensor x, bool approximate)
  output : Tensor(out)
  adapter : true

- kernel : gelu_grad
  args : (Tensor x, Tensor out_grad, bool approximate)
  output : Tensor(x_grad)
  adapter : true

# Above the threshold Paddle's softplus is x, which only float64 can tell from the true value.
- kernel : softplus
  args : (Tensor x, double beta, double threshold)
  output : Tensor(out)
  requires : {beta : 1, threshold : 20}
  dtypes : &up_to_float32 [float16, bfloat16, float32]

- kernel : softplus_grad
  args : (Tensor x, Tensor out_grad, double beta, double threshold)
  output : Tensor(x_grad)
  requires : {beta : 1, threshold : 20}
  dtypes : *up_to_float32

- kernel : softplus_double_grad
  args : (Tensor x, Tensor grad_out, Tensor grad_x_grad, double beta, double threshold)
  output : Tensor(x_grad), Tensor(grad_out_grad)
  requires : {beta : 1, threshold : 20}
  dtypes : *up_to_float32

- kernel : mish
  args : (Tensor x, float threshold)
  output : Tensor(out)
  requires : {threshold : 20}

- kernel : mish_grad
  args : (Tensor x, Tensor out_grad, float threshold)
  output : Tensor(x_grad)
  requires : {threshold : 20}

- kernel : swish
  args : (Tensor x)
  output : Tensor(out)
  ops : silu

- kernel : swish_grad
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)
  call : silu_grad(x, x, out_grad)  # which reads only the shape of its `out`

- kernel : swiglu
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  optional : y
  adapter : true

- kernel : swiglu_grad
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  optional : y
  adapter : true

# Reductions

- kernel : sum, sum_grad
  unused : keepdim  # an output keeps the shape that Paddle gave it
  adapter : true

- kernel : mean_grad
  args : (Tensor x, Tensor out_grad, IntArray axis, bool keepdim, bool reduce_all)
  output : Tensor(x_grad)
  unused : keepdim
  adapter : true

- kernel : mean_all
  args : (Tensor x)
  output : Tensor(out)
  ops : mean

- kernel : mean_all_grad
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)
  ops : mean_grad

- kernel : max_grad, min_grad
  args : (Tensor x, Tensor out, Tensor out_grad, IntArray axis, bool keepdim, bool reduce_all)
  output : Tensor(x_grad)
  unused : out, keepdim
  adapter : true

- kernel : logsumexp
  args : (Tensor x, int[] axis, bool keepdim, bool reduce_all)
  output : Tensor(out)
  unused : keepdim
  adapter : true

- kernel : logsumexp_grad
  args : (Tensor x, Tensor out, Tensor out_grad, int[] axis, bool keepdim, bool reduce_all)
  output : Tensor(x_grad)
  unused : out, keepdim
  adapter : true

- kernel : squared_l2_norm
  args : (Tensor x)
  output : Tensor(out)
  adapter : true
  ops : multiply, sum
  dtypes : [floats]

- kernel : argmax, argmin
  args : (Tensor x, Scalar axis, bool keepdims, bool flatten, DataType dtype)
  output : Tensor(out)
  unused : keepdims
  adapter : true

- kernel : topk
  args : (Tensor x, Scalar k, int axis, bool largest, bool sorted)
  output : Tensor(out), Tensor(indices)
  unused : sorted

- kernel : topk_grad
  args : (Tensor x, Tensor indices, Tensor out_grad, Scalar k, int axis, bool largest, bool sorted)
  output : Tensor(x_grad)
  unused : k, largest, sorted

- kernel : cumsum
  args : (Tensor x, Scalar axis, bool flatten, bool exclusive, bool reverse)
  output : Tensor(out)
  requires : {exclusive : false, reverse : false}
  adapter : true

- kernel : cumsum_grad
  args : (Tensor x, Tensor out_grad, Scalar axis, bool flatten, bool exclusive, bool reverse)
  output : Tensor(x_grad)
  requires : {exclusive : false, reverse : false}
  adapter : true

# Shapes and indices

- kernel : full_like
  args : (Tensor x, Scalar value, DataType dtype)
  output : Tensor(out)
  adapter : true
  ops : full
  anywhere : x

- kernel : arange_tensor
  args : (Tensor start, Tensor end, Tensor step)
  output : Tensor(out)
  anywhere : start, end, step
  adapter : true
  ops : arange
  dtypes : [int32, int64]  # Paddle rounds a float's bounds before it counts the elements

- kernel : expand_as
  args : (Tensor x, Tensor y, int64_t[] target_shape)
  output : Tensor(out)
  optional : y

- kernel : expand_as_grad
  args : (Tensor x, Tensor out_grad, int64_t[] target_shape)
  output : Tensor(x_grad)

- kernel : concat
  args : (Tensor[] x, Scalar axis)
  output : Tensor(out)

- kernel : concat_grad
  args : (Tensor[] x, Tensor out_grad, Scalar axis)
  output : Tensor[](x_grad)

- kernel : stack_grad
  args : (Tensor out_grad, int axis)
  output : Tensor[](x_grad)
  adapter : true
  ops : split

- kernel : split
  args : (Tensor x, IntArray sections, Scalar axis)
  output : Tensor[](out)

- kernel : split_with_num
  args : (Tensor x, int num, Scalar axis)
  output : Tensor[](out)
  adapter : true
  ops : split

- kernel : slice
  args : (Tensor x, int64_t[] axes, IntArray starts, IntArray ends, int64_t[] infer_flags, int64_t[] decrease_axis)
  output : Tensor(out)
  unused : infer_flags
  adapter : true

- kernel : slice_grad
  args : (Tensor x, Tensor out_grad, int64_t[] axes, IntArray starts, IntArray ends, int64_t[] infer_flags, int64_t[] decrease_axis)
  output : Tensor(x_grad)
  unused : infer_flags
  adapter : true

- kernel : index_select, index_select_grad, take_along_axis, take_along_axis_grad
  adapter : true

- kernel : gather
  args : (Tensor x, Tensor index, Scalar axis)
  output : Tensor(out)
  adapter : true
  ops : index_select

- kernel : gather_grad
  args : (Tensor x, Tensor index, Tensor out_grad, Scalar axis)
  output : Tensor(x_grad)
  adapter : true
  ops : index_select_grad

# Layers and losses

- kernel : bmm
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  ops : matmul

- kernel : bmm_grad
  args : (Tensor x, Tensor y, Tensor out_grad)
  output : Tensor(x_grad), Tensor(y_grad)
  ops : matmul_grad

- kernel : layer_norm
  adapter : true

- kernel : layer_norm_grad
  args : (Tensor x, Tensor scale, Tensor bias, Tensor mean, Tensor variance, Tensor out_grad, float epsilon, int begin_norm_axis)
  output : Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
  optional : scale, bias
  unused : mean, variance
  adapter : true

- kernel : dropout
  args : (Tensor x, Tensor seed_tensor, Scalar p, bool is_test, str mode, int seed, bool fix_seed)
  output : Tensor(out), Tensor(mask)
  optional : seed_tensor
  requires : {is_test : true}  # opmint draws no random numbers
  unused : seed_tensor, seed, fix_seed, mask
  adapter : true
  ops : scale
  dtypes : [floats]

- kernel : dropout_grad
  args : (Tensor mask, Tensor out_grad, Scalar p, bool is_test, str mode)
  output : Tensor(x_grad)
  adapter : true
  ops : scale, where
  dtypes : [floats]

- kernel : cross_entropy_with_softmax
  args : (Tensor logits, Tensor label, bool soft_label, bool use_softmax, bool numeric_stable_mode, int ignore_index, int axis)
  output : Tensor(softmax), Tensor(loss)
  requires : {use_softmax : true}
  unused : numeric_stable_mode
  adapter : true
  ops : log_softmax, exp

- kernel : cross_entropy_with_softmax_grad
  args : (Tensor label, Tensor softmax, Tensor loss_grad, bool soft_label, bool use_softmax, bool numeric_stable_mode, int ignore_index, int axis)
  output : Tensor(logits_grad)
  requires : {use_softmax : true}
  unused : numeric_stable_mode
  adapter : true
  ops : subtract, multiply, where
  dtypes : [floats]

# Optimizers

- kernel : sgd
  args : (Tensor param, Tensor learning_rate, Tensor grad, Tensor master_param, bool multi_precision)
  output : Tensor(param_out), Tensor(master_param_out)
  optional : master_param
  adapter : true

- kernel : momentum
  args : (Tensor param, Tensor grad, Tensor velocity, Tensor learning_rate, Tensor master_param, float mu, bool use_nesterov, str regularization_method, float regularization_coeff, bool multi_precision, float rescale_grad)
  output : Tensor(param_out), Tensor(velocity_out), Tensor(master_param_out)
  optional : master_param
  adapter : true
  ops : sgd, add, scale

- kernel : check_finite_and_unscale
  args : (Tensor[] x, Tensor scale)
  output : Tensor[](out), Tensor(found_infinite)
  adapter : true
  ops : scale, equal
  dtypes : [floats]

- kernel : adam
  args : (Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2, Tensor moment2_max, Tensor beta1_pow, Tensor beta2_pow, Tensor master_param, Tensor skip_update, Scalar beta1, Scalar beta2, Scalar epsilon, bool lazy_mode, int64_t min_row_size_to_use_multithread, bool multi_precision, bool use_global_beta_pow, bool amsgrad)
  <<: &adam
    output : Tensor(param_out), Tensor(moment1_out), Tensor(moment2_out), Tensor(moment2_max_out), Tensor(beta1_pow_out), Tensor(beta2_pow_out), Tensor(master_param_out)
    optional : moment2_max, master_param, skip_update
    requires : {amsgrad : false}
    unused : moment2_max, lazy_mode, min_row_size_to_use_multithread, moment2_max_out
    anywhere : beta1_pow, beta2_pow, skip_update, beta1_pow_out, beta2_pow_out
    adapter : true
    ops : adamw

- kernel : adamw
  args : (Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2, Tensor moment2_max, Tensor beta1_pow, Tensor beta2_pow, Tensor master_param, Tensor skip_update, Scalar beta1, Scalar beta2, Scalar epsilon, float lr_ratio, float coeff, bool with_decay, bool lazy_mode, int64_t min_row_size_to_use_multithread, bool multi_precision, bool use_global_beta_pow, bool amsgrad)
  <<: *adam
