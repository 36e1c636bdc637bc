# The gradient ops. docs/yaml.md describes each key.

- backward_op : assign_grad
  forward : assign (Tensor x) -> Tensor(out)
  doc : A copy of `out_grad`.
  args : (Tensor out_grad)
  output : Tensor(x_grad)
  invoke : assign(out_grad)

- backward_op : cast_grad
  forward : cast (Tensor x, DataType dtype) -> Tensor(out)
  doc : Casts `out_grad` to the dtype of `x`.
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)
  invoke : cast(out_grad, x.dtype())
  no_need_buffer : x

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
