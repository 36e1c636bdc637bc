# Generated from the YAML files by codegen/. Do not edit.
import builtins as _builtins
import typing as _typing

from . import _types as _t
from ._tensor import Tensor as _Tensor

@_typing.overload
def abs(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The magnitude of `x`. Its gradient at 0 is 0.'
@_typing.overload
def abs(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def abs_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `abs`, derived from its formula.'
@_typing.overload
def abs_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                    out: _t.Out) -> _t.Out: ...

@_typing.overload
def abs_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `abs`, derived from its formula.'
@_typing.overload
def abs_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def abs_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None,
                    *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `abs`, derived from its formula.'
@_typing.overload
def abs_triple_grad(x: _t.Operand, grad_out: _t.Operand, grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def adamw(param: _t.Operand, grad: _t.Operand,
          learning_rate: _t.Operand,
          moment1: _t.Operand, moment2: _t.Operand,
          master_param: _t.Operand | None = None,
          beta1_pow: float = 0.9,
          beta2_pow: float = 0.999,
          beta1: float = 0.9, beta2: float = 0.999,
          epsilon: float = 1e-08, coeff: float = 0.01,
          *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor, _Tensor]:
    "One step of Adam with the decoupled weight decay `coeff`. `beta1_pow` and `beta2_pow` are the betas to the power of the step's number, which counts from 1. To update in place, pass each input as its output. `master_param` is a wider copy of `param`, and is the one updated unless it is absent or NaN."
@_typing.overload
def adamw(param: _t.Operand, grad: _t.Operand, learning_rate: _t.Operand,
          moment1: _t.Operand, moment2: _t.Operand,
          master_param: _t.Operand | None = None, beta1_pow: float = 0.9,
          beta2_pow: float = 0.999, beta1: float = 0.9, beta2: float = 0.999,
          epsilon: float = 1e-08, coeff: float = 0.01, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def add(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'The sum, with broadcasting. Integers wrap.'
@_typing.overload
def add(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def add_double_grad(y: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_y_grad: _t.Operand | None = None, *, out: None = None) -> _Tensor:
    'The sum of the incoming gradients, in the shape of `grad_out`.'
@_typing.overload
def add_double_grad(y: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def add_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *,
             out: None = None) -> tuple[_Tensor, _Tensor]:
    '`out_grad`, summed to the shape of each operand.'
@_typing.overload
def add_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def add_triple_grad(grad_grad_x: _t.Operand, grad_grad_y: _t.Operand,
                    grad_grad_out_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The incoming gradient, summed to the shape of each operand.'
@_typing.overload
def add_triple_grad(grad_grad_x: _t.Operand, grad_grad_y: _t.Operand,
                    grad_grad_out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def all(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: None = None) -> _Tensor:
    'Whether every element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.'
@_typing.overload
def all(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def all_raw(x: _t.Operand, axis: _t.Ints, keepdim: bool, reduce_all: bool, *,
            out: None = None) -> _Tensor:
    'The kernel behind `all`. With `reduce_all` it reduces every axis, whatever `axis` says.'
@_typing.overload
def all_raw(x: _t.Operand, axis: _t.Ints, keepdim: bool, reduce_all: bool, *,
            out: _t.Out) -> _t.Out: ...

@_typing.overload
def any(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: None = None) -> _Tensor:
    'Whether some element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.'
@_typing.overload
def any(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def arange(start: complex, end: complex, step: complex = 1, dtype: _t.DtypeLike = ...,
           *, out: None = None) -> _Tensor:
    'The numbers from `start` to before `end`. Element i is start + i step, rounded once, or converted to an integer as `cast` would. It is empty if `step` leads away from `end`.'
@_typing.overload
def arange(start: complex, end: complex, step: complex = 1,
           dtype: _t.DtypeLike = ..., *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def argmax(x: _t.Operand, axis: int = -1, keepdims: bool = False, *, out: None = None) -> _Tensor:
    'The int64 position of the largest value along `axis`. The first of equal values wins, and NaN wins over any number. An empty row is an error.'
@_typing.overload
def argmax(x: _t.Operand, axis: int = -1, keepdims: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def argmin(x: _t.Operand, axis: int = -1, keepdims: bool = False, *, out: None = None) -> _Tensor:
    'The int64 position of the smallest value along `axis`. The first of equal values wins, and NaN wins over any number. An empty row is an error.'
@_typing.overload
def argmin(x: _t.Operand, axis: int = -1, keepdims: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def assign(x: _t.Operand, *, out: None = None) -> _Tensor:
    'A copy of `x`, bit for bit.'
@_typing.overload
def assign(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def assign_grad(out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'A copy of `out_grad`.'
@_typing.overload
def assign_grad(out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def attention(q: _t.Operand, k: _t.Operand, v: _t.Operand,
              mask: _t.Operand | None = None, causal: bool = False, scale: float = 0.0,
              *, out: None = None) -> _Tensor:
    '`softmax(scale * q k^T + mask) v`, for tensors of shape [batch, heads, length, size]. `k` and `v` may have fewer heads, each of which serves a run of neighbouring query heads. A `scale` of 0 means `1 / sqrt(size)`. `mask` broadcasts to the scores: a bool keeps a key where it is true, and a float is added. `causal` aligns the last query with the last key. A query with no key left gives zeros.'
@_typing.overload
def attention(q: _t.Operand, k: _t.Operand, v: _t.Operand,
              mask: _t.Operand | None = None, causal: bool = False,
              scale: float = 0.0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def attention_grad(q: _t.Operand, k: _t.Operand,
                   v: _t.Operand,
                   mask: _t.Operand | None = None,
                   out_grad: _t.Operand = ...,
                   causal: bool = False,
                   scale: float = 0.0, *,
                   out: None = None) -> tuple[_Tensor, _Tensor, _Tensor, _Tensor]:
    'The gradient of `attention`, which it computes again. That of a float `mask` is summed to its shape. That of a bool `mask` is zeros, and that of an absent one is a 0-d zero.'
@_typing.overload
def attention_grad(q: _t.Operand, k: _t.Operand, v: _t.Operand,
                   mask: _t.Operand | None = None, out_grad: _t.Operand = ...,
                   causal: bool = False, scale: float = 0.0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cast(x: _t.Operand, dtype: _t.DtypeLike, *, out: None = None) -> _Tensor:
    'Converts `x` to `dtype`, rounding once, to nearest even. Floats truncate and saturate on their way to an integer, and NaN gives 0. Integers wrap. A complex number gives its real part, or, as a bool, whether it is nonzero.'
@_typing.overload
def cast(x: _t.Operand, dtype: _t.DtypeLike, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cast_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'Casts `out_grad` to the dtype of `x`.'
@_typing.overload
def cast_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def clip(x: _t.Operand, min: complex, max: complex, *, out: None = None) -> _Tensor:
    'Limits `x` to the range from `min` to `max`, or gives `max` if that is empty. NaN stays NaN. The gradient passes where `x` is in the range, ends included.'
@_typing.overload
def clip(x: _t.Operand, min: complex, max: complex, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def clip_double_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, min: complex,
                     max: complex, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `clip`, derived from its formula.'
@_typing.overload
def clip_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                     min: complex, max: complex, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def clip_grad(x: _t.Operand, out_grad: _t.Operand, min: complex, max: complex, *,
              out: None = None) -> _Tensor:
    'The first-order gradient of `clip`, derived from its formula.'
@_typing.overload
def clip_grad(x: _t.Operand, out_grad: _t.Operand, min: complex, max: complex, *,
              out: _t.Out) -> _t.Out: ...

@_typing.overload
def concat(x: _t.Tensors, axis: int = 0, *, out: None = None) -> _Tensor:
    'Joins the tensors of `x` along `axis`. They have one dtype, and the same sizes on their other axes.'
@_typing.overload
def concat(x: _t.Tensors, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def concat_double_grad(grad_x_grad: _t.Tensors, axis: int = 0, *, out: None = None) -> _Tensor:
    'Joins the tensors of `grad_x_grad`.'
@_typing.overload
def concat_double_grad(grad_x_grad: _t.Tensors, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def concat_grad(x: _t.Tensors, out_grad: _t.Operand, axis: int = 0, *,
                out: None = None) -> list[_Tensor]:
    'Cuts `out_grad` into the shapes of `x`.'
@_typing.overload
def concat_grad(x: _t.Tensors, out_grad: _t.Operand, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cos(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The cosine.'
@_typing.overload
def cos(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cos_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `cos`, derived from its formula.'
@_typing.overload
def cos_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                    out: _t.Out) -> _t.Out: ...

@_typing.overload
def cos_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `cos`, derived from its formula.'
@_typing.overload
def cos_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cos_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None,
                    *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `cos`, derived from its formula.'
@_typing.overload
def cos_triple_grad(x: _t.Operand, grad_out: _t.Operand, grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cross_entropy(logits: _t.Operand, label: _t.Operand, ignore_index: int = -100, *,
                  out: None = None) -> _Tensor:
    'For each row of the last axis, minus the `log_softmax` at its label. A label of `ignore_index` gives 0 and no gradient, and any other label outside the row gives NaN.'
@_typing.overload
def cross_entropy(logits: _t.Operand, label: _t.Operand, ignore_index: int = -100, *,
                  out: _t.Out) -> _t.Out: ...

@_typing.overload
def cross_entropy_double_grad(logits: _t.Operand, label: _t.Operand,
                              grad_loss: _t.Operand,
                              grad_logits_grad: _t.Operand,
                              ignore_index: int = -100, *,
                              out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `cross_entropy`, derived from its formula.'
@_typing.overload
def cross_entropy_double_grad(logits: _t.Operand, label: _t.Operand,
                              grad_loss: _t.Operand, grad_logits_grad: _t.Operand,
                              ignore_index: int = -100, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cross_entropy_grad(logits: _t.Operand, label: _t.Operand, loss_grad: _t.Operand,
                       ignore_index: int = -100, *, out: None = None) -> _Tensor:
    'The first-order gradient of `cross_entropy`, derived from its formula.'
@_typing.overload
def cross_entropy_grad(logits: _t.Operand, label: _t.Operand, loss_grad: _t.Operand,
                       ignore_index: int = -100, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cumsum(x: _t.Operand, axis: int = -1, *, out: None = None) -> _Tensor:
    'The running sums along `axis`. Integers give int64, and wrap. float16 and bfloat16 are added in float32, and each result is rounded once.'
@_typing.overload
def cumsum(x: _t.Operand, axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cumsum_double_grad(grad_x_grad: _t.Operand, axis: int = -1, *, out: None = None) -> _Tensor:
    'The running sums of `grad_x_grad`.'
@_typing.overload
def cumsum_double_grad(grad_x_grad: _t.Operand, axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def cumsum_grad(x: _t.Operand, out_grad: _t.Operand, axis: int = -1, *,
                out: None = None) -> _Tensor:
    'The running sums of `out_grad` from the end of `axis`, in the dtype of `out_grad`.'
@_typing.overload
def cumsum_grad(x: _t.Operand, out_grad: _t.Operand, axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def divide(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'The quotient, with broadcasting. Integer division truncates, and gives 0 where `y` is 0.'
@_typing.overload
def divide(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def divide_double_grad(x: _t.Operand, y: _t.Operand,
                       grad_out: _t.Operand,
                       grad_x_grad: _t.Operand | None = None,
                       grad_y_grad: _t.Operand | None = None,
                       *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The gradient of `divide_grad`, with the dependence of `out` on `x` and `y` folded in.'
@_typing.overload
def divide_double_grad(x: _t.Operand, y: _t.Operand, grad_out: _t.Operand,
                       grad_x_grad: _t.Operand | None = None,
                       grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def divide_grad(x: _t.Operand, y: _t.Operand, out_: _t.Operand,
                out_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradients of a quotient. They come from `x` and `y`, so `out` gives only its shape.'
@_typing.overload
def divide_grad(x: _t.Operand, y: _t.Operand, out_: _t.Operand, out_grad: _t.Operand,
                *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def elementwise_pow(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    "Raises `x` to the tensor `y`, with broadcasting. The special values are those of C's pow()."
@_typing.overload
def elementwise_pow(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def elementwise_pow_double_grad(x: _t.Operand, y: _t.Operand,
                                grad_out: _t.Operand,
                                grad_x_grad: _t.Operand | None = None,
                                grad_y_grad: _t.Operand | None = None,
                                *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The second-order gradient of `elementwise_pow`, derived from its formula.'
@_typing.overload
def elementwise_pow_double_grad(x: _t.Operand, y: _t.Operand, grad_out: _t.Operand,
                                grad_x_grad: _t.Operand | None = None,
                                grad_y_grad: _t.Operand | None = None, *,
                                out: _t.Out) -> _t.Out: ...

@_typing.overload
def elementwise_pow_grad(x: _t.Operand, y: _t.Operand,
                         out_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The first-order gradient of `elementwise_pow`, derived from its formula.'
@_typing.overload
def elementwise_pow_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *,
                         out: _t.Out) -> _t.Out: ...

@_typing.overload
def elu(x: _t.Operand, alpha: float = 1.0, *, out: None = None) -> _Tensor:
    'The exponential linear unit.'
@_typing.overload
def elu(x: _t.Operand, alpha: float = 1.0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def elu_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, alpha: float = 1.0, *,
                    out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `elu`, derived from its formula.'
@_typing.overload
def elu_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                    alpha: float = 1.0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def elu_grad(x: _t.Operand, out_grad: _t.Operand, alpha: float = 1.0, *,
             out: None = None) -> _Tensor:
    'The first-order gradient of `elu`, derived from its formula.'
@_typing.overload
def elu_grad(x: _t.Operand, out_grad: _t.Operand, alpha: float = 1.0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def embedding(x: _t.Operand, weight: _t.Operand, padding_idx: int = -1, *,
              out: None = None) -> _Tensor:
    'The rows of the 2-d `weight` that `x` names. Unless it is -1, the index `padding_idx` gives zeros and no gradient. An index that is negative or past the last row is an error.'
@_typing.overload
def embedding(x: _t.Operand, weight: _t.Operand, padding_idx: int = -1, *,
              out: _t.Out) -> _t.Out: ...

@_typing.overload
def embedding_double_grad(x: _t.Operand, grad_weight_grad: _t.Operand,
                          padding_idx: int = -1, *, out: None = None) -> _Tensor:
    'Picks from `grad_weight_grad` as `embedding` does from `weight`.'
@_typing.overload
def embedding_double_grad(x: _t.Operand, grad_weight_grad: _t.Operand,
                          padding_idx: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def embedding_grad(x: _t.Operand, weight: _t.Operand, out_grad: _t.Operand,
                   padding_idx: int = -1, *, out: None = None) -> _Tensor:
    'Adds each element of `out_grad` to the element of `weight` that it came from.'
@_typing.overload
def embedding_grad(x: _t.Operand, weight: _t.Operand, out_grad: _t.Operand,
                   padding_idx: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def equal(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing.'
@_typing.overload
def equal(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def erf(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The error function.'
@_typing.overload
def erf(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def erf_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `erf`, derived from its formula.'
@_typing.overload
def erf_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                    out: _t.Out) -> _t.Out: ...

@_typing.overload
def erf_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `erf`, derived from its formula.'
@_typing.overload
def erf_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def erfc(x: _t.Operand, *, out: None = None) -> _Tensor:
    '1 - erf(x), which keeps its accuracy where it is small.'
@_typing.overload
def erfc(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def erfc_double_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `erfc`, derived from its formula.'
@_typing.overload
def erfc_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                     out: _t.Out) -> _t.Out: ...

@_typing.overload
def erfc_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `erfc`, derived from its formula.'
@_typing.overload
def erfc_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def exp(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The exponential.'
@_typing.overload
def exp(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def exp_double_grad(out_: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradient of `exp_grad`.'
@_typing.overload
def exp_double_grad(out_: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                    *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def exp_grad(out_: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The gradient of `exp`, from `out`.'
@_typing.overload
def exp_grad(out_: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def expand(x: _t.Operand, shape: _t.Ints = (), *, out: None = None) -> _Tensor:
    'A copy of `x`, repeated to fill `shape`, with which it is aligned at the right. A size of -1 keeps an existing dimension, and an empty `shape` changes nothing.'
@_typing.overload
def expand(x: _t.Operand, shape: _t.Ints = (), *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def expand_as(x: _t.Operand, y: _t.Operand | None = None, target_shape: _t.Ints = (), *,
              out: None = None) -> _Tensor:
    'Expands `x` to the shape of `y` or, without `y`, to `target_shape`.'
@_typing.overload
def expand_as(x: _t.Operand, y: _t.Operand | None = None, target_shape: _t.Ints = (),
              *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def expand_as_grad(x: _t.Operand, out_grad: _t.Operand, target_shape: _t.Ints = (), *,
                   out: None = None) -> _Tensor:
    "Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count."
@_typing.overload
def expand_as_grad(x: _t.Operand, out_grad: _t.Operand, target_shape: _t.Ints = (),
                   *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def expand_double_grad(grad_x_grad: _t.Operand, shape: _t.Ints, *, out: None = None) -> _Tensor:
    'Expands `grad_x_grad` to `shape`.'
@_typing.overload
def expand_double_grad(grad_x_grad: _t.Operand, shape: _t.Ints, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def expand_grad(x: _t.Operand, out_grad: _t.Operand, shape: _t.Ints = (), *,
                out: None = None) -> _Tensor:
    "Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count."
@_typing.overload
def expand_grad(x: _t.Operand, out_grad: _t.Operand, shape: _t.Ints = (), *,
                out: _t.Out) -> _t.Out: ...

@_typing.overload
def expm1(x: _t.Operand, *, out: None = None) -> _Tensor:
    'exp(x) - 1, which keeps its accuracy near 0.'
@_typing.overload
def expm1(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def expm1_double_grad(x: _t.Operand, grad_out: _t.Operand,
                      grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `expm1`, derived from its formula.'
@_typing.overload
def expm1_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                      *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def expm1_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `expm1`, derived from its formula.'
@_typing.overload
def expm1_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def floor(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The greatest integer that is not above `x`. Its gradient is 0.'
@_typing.overload
def floor(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def floor_double_grad(x: _t.Operand, grad_out: _t.Operand,
                      grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `floor`, derived from its formula.'
@_typing.overload
def floor_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                      *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def floor_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `floor`, derived from its formula.'
@_typing.overload
def floor_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def full(shape: _t.Ints, value: complex, dtype: _t.DtypeLike = 'float32', *,
         out: None = None) -> _Tensor:
    'A tensor of `shape` that holds `value`, converted to `dtype` as `cast` would.'
@_typing.overload
def full(shape: _t.Ints, value: complex, dtype: _t.DtypeLike = 'float32', *,
         out: _t.Out) -> _t.Out: ...

@_typing.overload
def gelu(x: _t.Operand, *, out: None = None) -> _Tensor:
    'x (1 + erf(x / sqrt(2))) / 2, through erfc, which keeps the lower tail accurate.'
@_typing.overload
def gelu(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def gelu_double_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `gelu`, derived from its formula.'
@_typing.overload
def gelu_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                     out: _t.Out) -> _t.Out: ...

@_typing.overload
def gelu_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `gelu`, derived from its formula.'
@_typing.overload
def gelu_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def gelu_tanh(x: _t.Operand, *, out: None = None) -> _Tensor:
    "GPT-2's approximation of `gelu`, x (1 + tanh(u)) / 2 with u = sqrt(2 / pi) (x + 0.044715 x^3). It is computed as x sigmoid(2 u), which keeps the lower tail accurate."
@_typing.overload
def gelu_tanh(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def gelu_tanh_double_grad(x: _t.Operand, grad_out: _t.Operand,
                          grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `gelu_tanh`, derived from its formula.'
@_typing.overload
def gelu_tanh_double_grad(x: _t.Operand, grad_out: _t.Operand,
                          grad_x_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def gelu_tanh_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `gelu_tanh`, derived from its formula.'
@_typing.overload
def gelu_tanh_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def gelu_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_grad_x: _t.Operand,
                     grad_x_grad: _t.Operand | None = None,
                     grad_grad_out_grad: _t.Operand | None = None,
                     *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `gelu`, derived from its formula.'
@_typing.overload
def gelu_triple_grad(x: _t.Operand, grad_out: _t.Operand, grad_grad_x: _t.Operand,
                     grad_x_grad: _t.Operand | None = None,
                     grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def greater_equal(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is at least `y`, with broadcasting. False where either is NaN.'
@_typing.overload
def greater_equal(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def greater_than(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is above `y`, with broadcasting. False where either is NaN.'
@_typing.overload
def greater_than(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def hardswish(x: _t.Operand, *, out: None = None) -> _Tensor:
    '0 up to -3, `x` from 3 on, and x (x + 3) / 6 between.'
@_typing.overload
def hardswish(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def hardswish_double_grad(x: _t.Operand, grad_out: _t.Operand,
                          grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `hardswish`, derived from its formula.'
@_typing.overload
def hardswish_double_grad(x: _t.Operand, grad_out: _t.Operand,
                          grad_x_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def hardswish_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `hardswish`, derived from its formula.'
@_typing.overload
def hardswish_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def index_select(x: _t.Operand, index: _t.Operand, axis: int = 0, *, out: None = None) -> _Tensor:
    'The slices of `x` along `axis` that the 1-d `index` names. A negative index counts from the end, and one that is out of range is an error.'
@_typing.overload
def index_select(x: _t.Operand, index: _t.Operand, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def index_select_double_grad(index: _t.Operand, grad_x_grad: _t.Operand, axis: int = 0,
                             *, out: None = None) -> _Tensor:
    'Picks from `grad_x_grad` as `index_select` does from `x`.'
@_typing.overload
def index_select_double_grad(index: _t.Operand, grad_x_grad: _t.Operand,
                             axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def index_select_grad(x: _t.Operand, index: _t.Operand, out_grad: _t.Operand,
                      axis: int = 0, *, out: None = None) -> _Tensor:
    'Adds each element of `out_grad` to the element of `x` that it came from.'
@_typing.overload
def index_select_grad(x: _t.Operand, index: _t.Operand, out_grad: _t.Operand,
                      axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def isfinite(x: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is neither an infinity nor NaN.'
@_typing.overload
def isfinite(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def isinf(x: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is an infinity.'
@_typing.overload
def isinf(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def isnan(x: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is NaN.'
@_typing.overload
def isnan(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def layer_norm(x: _t.Operand, scale: _t.Operand | None = None,
               bias: _t.Operand | None = None,
               epsilon: float = 1e-05,
               begin_norm_axis: int = -1, *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'Gives each row a mean of 0 and a variance of 1, then scales and shifts it. A row is `begin_norm_axis` and all the axes after it. The variance is the biased one.'
@_typing.overload
def layer_norm(x: _t.Operand, scale: _t.Operand | None = None,
               bias: _t.Operand | None = None, epsilon: float = 1e-05,
               begin_norm_axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def layer_norm_double_grad(x: _t.Operand,
                           scale: _t.Operand | None = None,
                           bias: _t.Operand | None = None,
                           grad_out: _t.Operand | None = None,
                           grad_mean: _t.Operand | None = None,
                           grad_variance: _t.Operand | None = None,
                           grad_x_grad: _t.Operand | None = None,
                           grad_scale_grad: _t.Operand | None = None,
                           grad_bias_grad: _t.Operand | None = None,
                           epsilon: float = 1e-05,
                           begin_norm_axis: int = -1,
                           *,
                           out: None = None) -> tuple[_Tensor, _Tensor, _Tensor, _Tensor, _Tensor, _Tensor]:
    'The second-order gradient of `layer_norm`, derived from its formula.'
@_typing.overload
def layer_norm_double_grad(x: _t.Operand, scale: _t.Operand | None = None,
                           bias: _t.Operand | None = None,
                           grad_out: _t.Operand | None = None,
                           grad_mean: _t.Operand | None = None,
                           grad_variance: _t.Operand | None = None,
                           grad_x_grad: _t.Operand | None = None,
                           grad_scale_grad: _t.Operand | None = None,
                           grad_bias_grad: _t.Operand | None = None,
                           epsilon: float = 1e-05, begin_norm_axis: int = -1, *,
                           out: _t.Out) -> _t.Out: ...

@_typing.overload
def layer_norm_grad(x: _t.Operand,
                    scale: _t.Operand | None = None,
                    bias: _t.Operand | None = None,
                    out_grad: _t.Operand | None = None,
                    mean_grad: _t.Operand | None = None,
                    variance_grad: _t.Operand | None = None,
                    epsilon: float = 1e-05,
                    begin_norm_axis: int = -1, *,
                    out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The first-order gradient of `layer_norm`, derived from its formula.'
@_typing.overload
def layer_norm_grad(x: _t.Operand, scale: _t.Operand | None = None,
                    bias: _t.Operand | None = None,
                    out_grad: _t.Operand | None = None,
                    mean_grad: _t.Operand | None = None,
                    variance_grad: _t.Operand | None = None, epsilon: float = 1e-05,
                    begin_norm_axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def leaky_relu(x: _t.Operand, negative_slope: float = 0.01, *, out: None = None) -> _Tensor:
    'Scales `x` where it is not positive.'
@_typing.overload
def leaky_relu(x: _t.Operand, negative_slope: float = 0.01, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def leaky_relu_double_grad(x: _t.Operand, grad_out: _t.Operand,
                           grad_x_grad: _t.Operand,
                           negative_slope: float = 0.01, *,
                           out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `leaky_relu`, derived from its formula.'
@_typing.overload
def leaky_relu_double_grad(x: _t.Operand, grad_out: _t.Operand,
                           grad_x_grad: _t.Operand, negative_slope: float = 0.01, *,
                           out: _t.Out) -> _t.Out: ...

@_typing.overload
def leaky_relu_grad(x: _t.Operand, out_grad: _t.Operand, negative_slope: float = 0.01,
                    *, out: None = None) -> _Tensor:
    'The first-order gradient of `leaky_relu`, derived from its formula.'
@_typing.overload
def leaky_relu_grad(x: _t.Operand, out_grad: _t.Operand,
                    negative_slope: float = 0.01, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def less_equal(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is at most `y`, with broadcasting. False where either is NaN.'
@_typing.overload
def less_equal(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def less_than(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is below `y`, with broadcasting. False where either is NaN.'
@_typing.overload
def less_than(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The natural logarithm.'
@_typing.overload
def log(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log1p(x: _t.Operand, *, out: None = None) -> _Tensor:
    'log(1 + x), which keeps its accuracy near 0.'
@_typing.overload
def log1p(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log1p_double_grad(x: _t.Operand, grad_out: _t.Operand,
                      grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `log1p`, derived from its formula.'
@_typing.overload
def log1p_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                      *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log1p_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `log1p`, derived from its formula.'
@_typing.overload
def log1p_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `log`, derived from its formula.'
@_typing.overload
def log_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                    out: _t.Out) -> _t.Out: ...

@_typing.overload
def log_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `log`, derived from its formula.'
@_typing.overload
def log_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log_softmax(x: _t.Operand, axis: int = -1, *, out: None = None) -> _Tensor:
    'The logarithm of `softmax`, which neither overflows nor underflows.'
@_typing.overload
def log_softmax(x: _t.Operand, axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log_softmax_double_grad(out_: _t.Operand, grad_out: _t.Operand,
                            grad_x_grad: _t.Operand, axis: int = -1, *,
                            out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradient of `log_softmax_grad`. `out_grad` goes on through `log_softmax_grad` to reach `x`.'
@_typing.overload
def log_softmax_double_grad(out_: _t.Operand, grad_out: _t.Operand,
                            grad_x_grad: _t.Operand, axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def log_softmax_grad(out_: _t.Operand, out_grad: _t.Operand, axis: int = -1, *,
                     out: None = None) -> _Tensor:
    'The gradient of `log_softmax`, from its output.'
@_typing.overload
def log_softmax_grad(out_: _t.Operand, out_grad: _t.Operand, axis: int = -1, *,
                     out: _t.Out) -> _t.Out: ...

@_typing.overload
def log_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None,
                    *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `log`, derived from its formula.'
@_typing.overload
def log_triple_grad(x: _t.Operand, grad_out: _t.Operand, grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def logical_and(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether both are true, with broadcasting.'
@_typing.overload
def logical_and(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def logical_not(x: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` is false.'
@_typing.overload
def logical_not(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def logical_or(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether either is true, with broadcasting.'
@_typing.overload
def logical_or(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def logsumexp(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *,
              out: None = None) -> _Tensor:
    'log(sum(exp(x))) along `axis`, where an empty list means every axis. It never overflows. An empty row gives -inf.'
@_typing.overload
def logsumexp(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *,
              out: _t.Out) -> _t.Out: ...

@_typing.overload
def logsumexp_double_grad(x: _t.Operand, grad_out: _t.Operand,
                          grad_x_grad: _t.Operand, axis: _t.Ints = (),
                          keepdim: bool = False, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `logsumexp`, derived from its formula.'
@_typing.overload
def logsumexp_double_grad(x: _t.Operand, grad_out: _t.Operand,
                          grad_x_grad: _t.Operand, axis: _t.Ints = (),
                          keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def logsumexp_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
                   keepdim: bool = False, *, out: None = None) -> _Tensor:
    'The first-order gradient of `logsumexp`, derived from its formula.'
@_typing.overload
def logsumexp_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
                   keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def matmul(x: _t.Operand, y: _t.Operand, transpose_x: bool = False,
           transpose_y: bool = False, *, out: None = None) -> _Tensor:
    "The matrix product, with NumPy's rules for vectors and batches. Each flag swaps the last two axes of its operand, unless that is a vector."
@_typing.overload
def matmul(x: _t.Operand, y: _t.Operand, transpose_x: bool = False,
           transpose_y: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def matmul_double_grad(x: _t.Operand, y: _t.Operand,
                       grad_out: _t.Operand,
                       grad_x_grad: _t.Operand | None = None,
                       grad_y_grad: _t.Operand | None = None,
                       transpose_x: bool = False,
                       transpose_y: bool = False, *,
                       out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The gradient of `matmul_grad`.'
@_typing.overload
def matmul_double_grad(x: _t.Operand, y: _t.Operand, grad_out: _t.Operand,
                       grad_x_grad: _t.Operand | None = None,
                       grad_y_grad: _t.Operand | None = None,
                       transpose_x: bool = False, transpose_y: bool = False, *,
                       out: _t.Out) -> _t.Out: ...

@_typing.overload
def matmul_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand,
                transpose_x: bool = False, transpose_y: bool = False, *,
                out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradients of `matmul`. That of an operand which was broadcast is summed over the batches.'
@_typing.overload
def matmul_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand,
                transpose_x: bool = False, transpose_y: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def max(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: None = None) -> _Tensor:
    "The greatest element along `axis`, where an empty list means every axis. NaN wins, and an empty row gives the dtype's least value. Ties share the gradient equally."
@_typing.overload
def max(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def max_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, axis: _t.Ints = (),
                    keepdim: bool = False, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `max`, derived from its formula.'
@_typing.overload
def max_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                    axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def max_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
             keepdim: bool = False, *, out: None = None) -> _Tensor:
    'The first-order gradient of `max`, derived from its formula.'
@_typing.overload
def max_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
             keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def maximum(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'The greater, with broadcasting. NaN propagates, and +0 is above -0.'
@_typing.overload
def maximum(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def maximum_double_grad(x: _t.Operand, y: _t.Operand,
                        grad_x_grad: _t.Operand | None = None,
                        grad_y_grad: _t.Operand | None = None, *, out: None = None) -> _Tensor:
    'Picks `grad_x_grad` where `x` is strictly the greater, and `grad_y_grad` elsewhere.'
@_typing.overload
def maximum_double_grad(x: _t.Operand, y: _t.Operand,
                        grad_x_grad: _t.Operand | None = None,
                        grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def maximum_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *,
                 out: None = None) -> tuple[_Tensor, _Tensor]:
    'Gives `out_grad` to `x` where it is strictly the greater, and to `y` elsewhere.'
@_typing.overload
def maximum_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def mean(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: None = None) -> _Tensor:
    'The mean along `axis`, where an empty list means every axis. An empty row gives NaN.'
@_typing.overload
def mean(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def mean_double_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, axis: _t.Ints = (),
                     keepdim: bool = False, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `mean`, derived from its formula.'
@_typing.overload
def mean_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                     axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def mean_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
              keepdim: bool = False, *, out: None = None) -> _Tensor:
    'The first-order gradient of `mean`, derived from its formula.'
@_typing.overload
def mean_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
              keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def min(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: None = None) -> _Tensor:
    "The least element along `axis`, where an empty list means every axis. NaN wins, and an empty row gives the dtype's greatest value. Ties share the gradient equally."
@_typing.overload
def min(x: _t.Operand, axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def min_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, axis: _t.Ints = (),
                    keepdim: bool = False, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `min`, derived from its formula.'
@_typing.overload
def min_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                    axis: _t.Ints = (), keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def min_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
             keepdim: bool = False, *, out: None = None) -> _Tensor:
    'The first-order gradient of `min`, derived from its formula.'
@_typing.overload
def min_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
             keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def minimum(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'The lesser, with broadcasting. NaN propagates, and -0 is below +0.'
@_typing.overload
def minimum(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def minimum_double_grad(x: _t.Operand, y: _t.Operand,
                        grad_x_grad: _t.Operand | None = None,
                        grad_y_grad: _t.Operand | None = None, *, out: None = None) -> _Tensor:
    'Picks `grad_x_grad` where `x` is strictly the lesser, and `grad_y_grad` elsewhere.'
@_typing.overload
def minimum_double_grad(x: _t.Operand, y: _t.Operand,
                        grad_x_grad: _t.Operand | None = None,
                        grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def minimum_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *,
                 out: None = None) -> tuple[_Tensor, _Tensor]:
    'Gives `out_grad` to `x` where it is strictly the lesser, and to `y` elsewhere.'
@_typing.overload
def minimum_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def mish(x: _t.Operand, *, out: None = None) -> _Tensor:
    'A smooth activation that dips below 0.'
@_typing.overload
def mish(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def mish_double_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `mish`, derived from its formula.'
@_typing.overload
def mish_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                     out: _t.Out) -> _t.Out: ...

@_typing.overload
def mish_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `mish`, derived from its formula.'
@_typing.overload
def mish_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def multiply(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'The product, with broadcasting. Integers wrap.'
@_typing.overload
def multiply(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def multiply_double_grad(x: _t.Operand, y: _t.Operand,
                         grad_out: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_y_grad: _t.Operand | None = None,
                         *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The gradient of `multiply_grad`.'
@_typing.overload
def multiply_double_grad(x: _t.Operand, y: _t.Operand, grad_out: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def multiply_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *,
                  out: None = None) -> tuple[_Tensor, _Tensor]:
    '`out_grad` times the other operand, summed to the shape of each.'
@_typing.overload
def multiply_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def multiply_triple_grad(x: _t.Operand,
                         y: _t.Operand,
                         fwd_grad_out: _t.Operand,
                         fwd_grad_grad_x: _t.Operand | None = None,
                         fwd_grad_grad_y: _t.Operand | None = None,
                         grad_x_grad: _t.Operand | None = None,
                         grad_y_grad: _t.Operand | None = None,
                         grad_grad_out_grad: _t.Operand | None = None,
                         *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor, _Tensor, _Tensor]:
    'The gradient of `multiply_double_grad`.'
@_typing.overload
def multiply_triple_grad(x: _t.Operand, y: _t.Operand, fwd_grad_out: _t.Operand,
                         fwd_grad_grad_x: _t.Operand | None = None,
                         fwd_grad_grad_y: _t.Operand | None = None,
                         grad_x_grad: _t.Operand | None = None,
                         grad_y_grad: _t.Operand | None = None,
                         grad_grad_out_grad: _t.Operand | None = None, *,
                         out: _t.Out) -> _t.Out: ...

@_typing.overload
def not_equal(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Whether `x` differs from `y`, with broadcasting. True where either is NaN.'
@_typing.overload
def not_equal(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def pow(x: _t.Operand, y: complex, *, out: None = None) -> _Tensor:
    "Raises `x` to a number. The special values are those of C's pow()."
@_typing.overload
def pow(x: _t.Operand, y: complex, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def pow_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, y: complex, *,
                    out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `pow`, derived from its formula.'
@_typing.overload
def pow_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                    y: complex, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def pow_grad(x: _t.Operand, out_grad: _t.Operand, y: complex, *, out: None = None) -> _Tensor:
    'The first-order gradient of `pow`, derived from its formula.'
@_typing.overload
def pow_grad(x: _t.Operand, out_grad: _t.Operand, y: complex, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def relu(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The positive part. NaN propagates, and the gradient at 0 is 0.'
@_typing.overload
def relu(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def relu_double_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `relu`, derived from its formula.'
@_typing.overload
def relu_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                     out: _t.Out) -> _t.Out: ...

@_typing.overload
def relu_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `relu`, derived from its formula.'
@_typing.overload
def relu_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def relu_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_grad_x: _t.Operand,
                     grad_x_grad: _t.Operand | None = None,
                     grad_grad_out_grad: _t.Operand | None = None,
                     *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `relu`, derived from its formula.'
@_typing.overload
def relu_triple_grad(x: _t.Operand, grad_out: _t.Operand, grad_grad_x: _t.Operand,
                     grad_x_grad: _t.Operand | None = None,
                     grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def reshape(x: _t.Operand, shape: _t.Ints, *, out: None = None) -> _Tensor:
    'A copy of the elements of `x`, in row-major order, in `shape`. One size may be -1, and is then inferred; 0 means zero. `view_reshape` does not copy.'
@_typing.overload
def reshape(x: _t.Operand, shape: _t.Ints, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def reshape_double_grad(grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                        out: None = None) -> _Tensor:
    'Gives `grad_x_grad` the shape of `grad_out`.'
@_typing.overload
def reshape_double_grad(grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                        out: _t.Out) -> _t.Out: ...

@_typing.overload
def reshape_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'Gives `out_grad` the shape of `x`.'
@_typing.overload
def reshape_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rms_norm(x: _t.Operand, weight: _t.Operand, epsilon: float = 1e-06, *,
             out: None = None) -> _Tensor:
    'Divides `x` by its root mean square along the last axis, and scales it by `weight`.'
@_typing.overload
def rms_norm(x: _t.Operand, weight: _t.Operand, epsilon: float = 1e-06, *,
             out: _t.Out) -> _t.Out: ...

@_typing.overload
def rms_norm_double_grad(x: _t.Operand, weight: _t.Operand,
                         grad_out: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_weight_grad: _t.Operand | None = None,
                         epsilon: float = 1e-06, *,
                         out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The second-order gradient of `rms_norm`, derived from its formula.'
@_typing.overload
def rms_norm_double_grad(x: _t.Operand, weight: _t.Operand, grad_out: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_weight_grad: _t.Operand | None = None,
                         epsilon: float = 1e-06, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rms_norm_grad(x: _t.Operand, weight: _t.Operand,
                  out_grad: _t.Operand, epsilon: float = 1e-06, *,
                  out: None = None) -> tuple[_Tensor, _Tensor]:
    'The first-order gradient of `rms_norm`, derived from its formula.'
@_typing.overload
def rms_norm_grad(x: _t.Operand, weight: _t.Operand, out_grad: _t.Operand,
                  epsilon: float = 1e-06, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rope(x: _t.Operand, cos: _t.Operand, sin: _t.Operand, interleaved: bool = False, *,
         out: None = None) -> _Tensor:
    'Rotates pairs on the last axis of `x`: element i with element i + size / 2, or neighbours if `interleaved`. `cos` and `sin` end in size / 2, and broadcast to the other axes of `x`.'
@_typing.overload
def rope(x: _t.Operand, cos: _t.Operand, sin: _t.Operand, interleaved: bool = False,
         *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rope_double_grad(x: _t.Operand, cos: _t.Operand,
                     sin: _t.Operand,
                     grad_out: _t.Operand,
                     grad_x_grad: _t.Operand | None = None,
                     grad_cos_grad: _t.Operand | None = None,
                     grad_sin_grad: _t.Operand | None = None,
                     interleaved: bool = False, *,
                     out: None = None) -> tuple[_Tensor, _Tensor, _Tensor, _Tensor]:
    'The gradient of `rope_grad`. An absent incoming gradient is zero.'
@_typing.overload
def rope_double_grad(x: _t.Operand, cos: _t.Operand, sin: _t.Operand,
                     grad_out: _t.Operand, grad_x_grad: _t.Operand | None = None,
                     grad_cos_grad: _t.Operand | None = None,
                     grad_sin_grad: _t.Operand | None = None,
                     interleaved: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rope_grad(x: _t.Operand, cos: _t.Operand, sin: _t.Operand,
              out_grad: _t.Operand, interleaved: bool = False,
              *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'Rotates `out_grad` back. The gradients of `cos` and `sin` are summed to their shapes.'
@_typing.overload
def rope_grad(x: _t.Operand, cos: _t.Operand, sin: _t.Operand, out_grad: _t.Operand,
              interleaved: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rsqrt(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The reciprocal of the square root.'
@_typing.overload
def rsqrt(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rsqrt_double_grad(x: _t.Operand, grad_out: _t.Operand,
                      grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `rsqrt`, derived from its formula.'
@_typing.overload
def rsqrt_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                      *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def rsqrt_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `rsqrt`, derived from its formula.'
@_typing.overload
def rsqrt_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def scale(x: _t.Operand, scale: complex = 1.0, bias: complex = 0.0,
          bias_after_scale: bool = True, *, out: None = None) -> _Tensor:
    'Scales and shifts `x`. The attributes are first cast to the dtype that is computed in.'
@_typing.overload
def scale(x: _t.Operand, scale: complex = 1.0, bias: complex = 0.0,
          bias_after_scale: bool = True, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def scale_grad(out_grad: _t.Operand, scale: complex = 1.0, *, out: None = None) -> _Tensor:
    'Scales `out_grad`. Adding -0 changes nothing, not even the sign of a zero.'
@_typing.overload
def scale_grad(out_grad: _t.Operand, scale: complex = 1.0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sgd(param: _t.Operand, learning_rate: _t.Operand, grad: _t.Operand,
        master_param: _t.Operand | None = None, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'One step of gradient descent. To update in place, pass each input as its output. `master_param` is a wider copy of `param`, and is the one updated unless it is absent or NaN.'
@_typing.overload
def sgd(param: _t.Operand, learning_rate: _t.Operand, grad: _t.Operand,
        master_param: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sigmoid(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The logistic function, 1 / (1 + exp(-x)).'
@_typing.overload
def sigmoid(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sigmoid_double_grad(out_: _t.Operand, fwd_grad_out: _t.Operand,
                        grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradient of `sigmoid_grad`.'
@_typing.overload
def sigmoid_double_grad(out_: _t.Operand, fwd_grad_out: _t.Operand,
                        grad_x_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sigmoid_grad(out_: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The gradient of `sigmoid`, from `out`. It vanishes once `out` has rounded to 1.'
@_typing.overload
def sigmoid_grad(out_: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sigmoid_triple_grad(out_: _t.Operand,
                        fwd_grad_out: _t.Operand,
                        grad_grad_x: _t.Operand,
                        grad_out_grad: _t.Operand | None = None,
                        grad_grad_out_grad: _t.Operand | None = None,
                        *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The gradient of `sigmoid_double_grad`.'
@_typing.overload
def sigmoid_triple_grad(out_: _t.Operand, fwd_grad_out: _t.Operand,
                        grad_grad_x: _t.Operand,
                        grad_out_grad: _t.Operand | None = None,
                        grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def silu(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The sigmoid linear unit.'
@_typing.overload
def silu(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def silu_double_grad(x: _t.Operand, out_: _t.Operand,
                     grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                     out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradient of `silu_grad`, with the dependence of `out` on `x` folded in.'
@_typing.overload
def silu_double_grad(x: _t.Operand, out_: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def silu_grad(x: _t.Operand, out_: _t.Operand, out_grad: _t.Operand, *,
              out: None = None) -> _Tensor:
    'The gradient of `silu`. It comes from `x`, so `out` gives only its shape.'
@_typing.overload
def silu_grad(x: _t.Operand, out_: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sin(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The sine.'
@_typing.overload
def sin(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sin_double_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `sin`, derived from its formula.'
@_typing.overload
def sin_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                    out: _t.Out) -> _t.Out: ...

@_typing.overload
def sin_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `sin`, derived from its formula.'
@_typing.overload
def sin_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sin_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                    grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None,
                    *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `sin`, derived from its formula.'
@_typing.overload
def sin_triple_grad(x: _t.Operand, grad_out: _t.Operand, grad_grad_x: _t.Operand,
                    grad_x_grad: _t.Operand | None = None,
                    grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def slice(x: _t.Operand, axes: _t.Ints, starts: _t.Ints, ends: _t.Ints,
          steps: _t.Ints = (), *, out: None = None) -> _Tensor:
    "A copy of Python's x[start:end:step] along each of `axes`, with its clamping. Empty `axes` cut nothing, and if `steps` is empty, each step is 1. `view_slice` does not copy."
@_typing.overload
def slice(x: _t.Operand, axes: _t.Ints, starts: _t.Ints, ends: _t.Ints,
          steps: _t.Ints = (), *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def slice_double_grad(grad_x_grad: _t.Operand, axes: _t.Ints, starts: _t.Ints,
                      ends: _t.Ints, steps: _t.Ints = (), *, out: None = None) -> _Tensor:
    'Slices `grad_x_grad`.'
@_typing.overload
def slice_double_grad(grad_x_grad: _t.Operand, axes: _t.Ints, starts: _t.Ints,
                      ends: _t.Ints, steps: _t.Ints = (), *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def slice_grad(x: _t.Operand, out_grad: _t.Operand, axes: _t.Ints, starts: _t.Ints,
               ends: _t.Ints, steps: _t.Ints = (), *, out: None = None) -> _Tensor:
    'Zeros in the shape of `x`, with `out_grad` where the slice was.'
@_typing.overload
def slice_grad(x: _t.Operand, out_grad: _t.Operand, axes: _t.Ints, starts: _t.Ints,
               ends: _t.Ints, steps: _t.Ints = (), *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def softmax(x: _t.Operand, axis: int = -1, *, out: None = None) -> _Tensor:
    'The exponentials of `x`, scaled to sum to 1 along `axis`. -inf gives exactly 0. A row that is all -inf, or that holds NaN or +inf, is NaN.'
@_typing.overload
def softmax(x: _t.Operand, axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def softmax_double_grad(out_: _t.Operand, grad_out: _t.Operand,
                        grad_x_grad: _t.Operand, axis: int = -1, *,
                        out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradient of `softmax_grad`. `out_grad` goes on through `softmax_grad` to reach `x`.'
@_typing.overload
def softmax_double_grad(out_: _t.Operand, grad_out: _t.Operand,
                        grad_x_grad: _t.Operand, axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def softmax_grad(out_: _t.Operand, out_grad: _t.Operand, axis: int = -1, *,
                 out: None = None) -> _Tensor:
    'The gradient of `softmax`, from its output.'
@_typing.overload
def softmax_grad(out_: _t.Operand, out_grad: _t.Operand, axis: int = -1, *,
                 out: _t.Out) -> _t.Out: ...

@_typing.overload
def softplus(x: _t.Operand, *, out: None = None) -> _Tensor:
    'log(1 + exp(x)), in a form that never overflows and is smooth at 0.'
@_typing.overload
def softplus(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def softplus_double_grad(x: _t.Operand, grad_out: _t.Operand,
                         grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `softplus`, derived from its formula.'
@_typing.overload
def softplus_double_grad(x: _t.Operand, grad_out: _t.Operand,
                         grad_x_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def softplus_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `softplus`, derived from its formula.'
@_typing.overload
def softplus_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def softplus_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                         grad_grad_x: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_grad_out_grad: _t.Operand | None = None,
                         *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `softplus`, derived from its formula.'
@_typing.overload
def softplus_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                         grad_grad_x: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_grad_out_grad: _t.Operand | None = None, *,
                         out: _t.Out) -> _t.Out: ...

@_typing.overload
def split(x: _t.Operand, sections: _t.Ints, axis: int = 0, *, out: None = None) -> list[_Tensor]:
    'Cuts `x` along `axis` into copies whose sizes are `sections`. One of them may be -1, and then takes what is left.'
@_typing.overload
def split(x: _t.Operand, sections: _t.Ints, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def split_double_grad(grad_out: _t.Tensors, grad_x_grad: _t.Operand,
                      axis: int = 0, *, out: None = None) -> list[_Tensor]:
    'Cuts `grad_x_grad` into the shapes of `grad_out`.'
@_typing.overload
def split_double_grad(grad_out: _t.Tensors, grad_x_grad: _t.Operand, axis: int = 0,
                      *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def split_grad(out_grad: _t.Tensors, axis: int = 0, *, out: None = None) -> _Tensor:
    'Joins the tensors of `out_grad`.'
@_typing.overload
def split_grad(out_grad: _t.Tensors, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sqrt(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The square root.'
@_typing.overload
def sqrt(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sqrt_double_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The second-order gradient of `sqrt`, derived from its formula.'
@_typing.overload
def sqrt_double_grad(x: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand, *,
                     out: _t.Out) -> _t.Out: ...

@_typing.overload
def sqrt_grad(x: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The first-order gradient of `sqrt`, derived from its formula.'
@_typing.overload
def sqrt_grad(x: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sqrt_triple_grad(x: _t.Operand, grad_out: _t.Operand,
                     grad_grad_x: _t.Operand,
                     grad_x_grad: _t.Operand | None = None,
                     grad_grad_out_grad: _t.Operand | None = None,
                     *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The third-order gradient of `sqrt`, derived from its formula.'
@_typing.overload
def sqrt_triple_grad(x: _t.Operand, grad_out: _t.Operand, grad_grad_x: _t.Operand,
                     grad_x_grad: _t.Operand | None = None,
                     grad_grad_out_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def stack(x: _t.Tensors, axis: int = 0, *, out: None = None) -> _Tensor:
    'Joins the tensors of `x`, which have one dtype and shape, along a new axis of the result.'
@_typing.overload
def stack(x: _t.Tensors, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def stack_double_grad(grad_x_grad: _t.Tensors, axis: int = 0, *, out: None = None) -> _Tensor:
    'Joins the tensors of `grad_x_grad`.'
@_typing.overload
def stack_double_grad(grad_x_grad: _t.Tensors, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def stack_grad(x: _t.Tensors, out_grad: _t.Operand, axis: int = 0, *,
               out: None = None) -> list[_Tensor]:
    'Cuts `out_grad` into the shapes of `x`.'
@_typing.overload
def stack_grad(x: _t.Tensors, out_grad: _t.Operand, axis: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def subtract(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'The difference, with broadcasting. Integers wrap.'
@_typing.overload
def subtract(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def subtract_double_grad(y: _t.Operand, grad_out: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_y_grad: _t.Operand | None = None, *, out: None = None) -> _Tensor:
    'The difference of the incoming gradients, in the shape of `grad_out`.'
@_typing.overload
def subtract_double_grad(y: _t.Operand, grad_out: _t.Operand,
                         grad_x_grad: _t.Operand | None = None,
                         grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def subtract_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *,
                  out: None = None) -> tuple[_Tensor, _Tensor]:
    '`out_grad` and its negation, summed to the shapes of the operands.'
@_typing.overload
def subtract_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sum(x: _t.Operand, axis: _t.Ints = (), dtype: _t.DtypeLike | None = None,
        keepdim: bool = False, *, out: None = None) -> _Tensor:
    'The sum along `axis`, where an empty list means every axis. Casts `x` to `dtype` first, if one is given. Otherwise bool and integers give int64, though uint64 stays.'
@_typing.overload
def sum(x: _t.Operand, axis: _t.Ints = (), dtype: _t.DtypeLike | None = None,
        keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sum_double_grad(grad_x_grad: _t.Operand, axis: _t.Ints = (), keepdim: bool = False,
                    *, out: None = None) -> _Tensor:
    'Sums `grad_x_grad` along `axis`, in its own dtype.'
@_typing.overload
def sum_double_grad(grad_x_grad: _t.Operand, axis: _t.Ints = (),
                    keepdim: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def sum_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
             keepdim: bool = False, reduce_all: bool = False, *, out: None = None) -> _Tensor:
    'Repeats `out_grad` along the axes that were summed, and casts it to the dtype of `x`.'
@_typing.overload
def sum_grad(x: _t.Operand, out_grad: _t.Operand, axis: _t.Ints = (),
             keepdim: bool = False, reduce_all: bool = False, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def swiglu(x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Gates `y` by `silu(x)`, with broadcasting.'
@_typing.overload
def swiglu(x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def swiglu_double_grad(x: _t.Operand, y: _t.Operand,
                       grad_out: _t.Operand,
                       grad_x_grad: _t.Operand | None = None,
                       grad_y_grad: _t.Operand | None = None,
                       *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The second-order gradient of `swiglu`, derived from its formula.'
@_typing.overload
def swiglu_double_grad(x: _t.Operand, y: _t.Operand, grad_out: _t.Operand,
                       grad_x_grad: _t.Operand | None = None,
                       grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def swiglu_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *,
                out: None = None) -> tuple[_Tensor, _Tensor]:
    'The first-order gradient of `swiglu`, derived from its formula.'
@_typing.overload
def swiglu_grad(x: _t.Operand, y: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def take_along_axis(arr: _t.Operand, indices: _t.Operand, axis: int, *,
                    out: None = None) -> _Tensor:
    'The elements of `arr` at the positions along `axis` that `indices` holds. The two have the same rank, and broadcast on the other axes. A negative index counts from the end, and one that is out of range is an error.'
@_typing.overload
def take_along_axis(arr: _t.Operand, indices: _t.Operand, axis: int, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def take_along_axis_double_grad(indices: _t.Operand, grad_arr_grad: _t.Operand,
                                axis: int, *, out: None = None) -> _Tensor:
    'Picks from `grad_arr_grad` as `take_along_axis` does from `arr`.'
@_typing.overload
def take_along_axis_double_grad(indices: _t.Operand, grad_arr_grad: _t.Operand,
                                axis: int, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def take_along_axis_grad(arr: _t.Operand, indices: _t.Operand, out_grad: _t.Operand,
                         axis: int, *, out: None = None) -> _Tensor:
    'Adds each element of `out_grad` to the element of `arr` that it came from.'
@_typing.overload
def take_along_axis_grad(arr: _t.Operand, indices: _t.Operand, out_grad: _t.Operand,
                         axis: int, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tanh(x: _t.Operand, *, out: None = None) -> _Tensor:
    'The hyperbolic tangent.'
@_typing.overload
def tanh(x: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tanh_double_grad(out_: _t.Operand, grad_out: _t.Operand,
                     grad_x_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'The gradient of `tanh_grad`.'
@_typing.overload
def tanh_double_grad(out_: _t.Operand, grad_out: _t.Operand, grad_x_grad: _t.Operand,
                     *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tanh_grad(out_: _t.Operand, out_grad: _t.Operand, *, out: None = None) -> _Tensor:
    'The gradient of `tanh`, from `out`. It vanishes once `out` has rounded to 1 or -1.'
@_typing.overload
def tanh_grad(out_: _t.Operand, out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tanh_triple_grad(out_: _t.Operand,
                     grad_out_forward: _t.Operand,
                     grad_x_grad_forward: _t.Operand,
                     grad_out_new_grad: _t.Operand | None = None,
                     grad_out_grad_grad: _t.Operand | None = None,
                     *, out: None = None) -> tuple[_Tensor, _Tensor, _Tensor]:
    'The gradient of `tanh_double_grad`.'
@_typing.overload
def tanh_triple_grad(out_: _t.Operand, grad_out_forward: _t.Operand,
                     grad_x_grad_forward: _t.Operand,
                     grad_out_new_grad: _t.Operand | None = None,
                     grad_out_grad_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tile(x: _t.Operand, repeat_times: _t.Ints, *, out: None = None) -> _Tensor:
    'Repeats the whole of `x` along each dimension. Its shape and `repeat_times` are aligned at the right, and the shorter is padded with ones.'
@_typing.overload
def tile(x: _t.Operand, repeat_times: _t.Ints, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tile_double_grad(grad_x_grad: _t.Operand, repeat_times: _t.Ints, *,
                     out: None = None) -> _Tensor:
    'Tiles `grad_x_grad`.'
@_typing.overload
def tile_double_grad(grad_x_grad: _t.Operand, repeat_times: _t.Ints, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tile_grad(x: _t.Operand, out_grad: _t.Operand, repeat_times: _t.Ints, *,
              out: None = None) -> _Tensor:
    'Sums `out_grad` over the repeats.'
@_typing.overload
def tile_grad(x: _t.Operand, out_grad: _t.Operand, repeat_times: _t.Ints, *,
              out: _t.Out) -> _t.Out: ...

@_typing.overload
def topk(x: _t.Operand, k: int, axis: int = -1, largest: bool = True, *,
         out: None = None) -> tuple[_Tensor, _Tensor]:
    'The `k` largest or smallest values along `axis`, sorted, and their int64 positions. Equal values come in the order of their positions, and NaN is the largest.'
@_typing.overload
def topk(x: _t.Operand, k: int, axis: int = -1, largest: bool = True, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def topk_double_grad(indices: _t.Operand, grad_x_grad: _t.Operand, axis: int = -1, *,
                     out: None = None) -> _Tensor:
    'The elements of `grad_x_grad` at `indices`.'
@_typing.overload
def topk_double_grad(indices: _t.Operand, grad_x_grad: _t.Operand, axis: int = -1, *,
                     out: _t.Out) -> _t.Out: ...

@_typing.overload
def topk_grad(x: _t.Operand, indices: _t.Operand, out_grad: _t.Operand, axis: int = -1,
              *, out: None = None) -> _Tensor:
    'Puts `out_grad` at `indices`, and zeros elsewhere.'
@_typing.overload
def topk_grad(x: _t.Operand, indices: _t.Operand, out_grad: _t.Operand,
              axis: int = -1, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def transpose(x: _t.Operand, perm: _t.Ints, *, out: None = None) -> _Tensor:
    'A copy whose dimension d is dimension `perm[d]` of `x`. `view_transpose` does not copy.'
@_typing.overload
def transpose(x: _t.Operand, perm: _t.Ints, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def transpose_double_grad(grad_x_grad: _t.Operand, perm: _t.Ints, *, out: None = None) -> _Tensor:
    'Transposes `grad_x_grad`.'
@_typing.overload
def transpose_double_grad(grad_x_grad: _t.Operand, perm: _t.Ints, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def transpose_grad(out_grad: _t.Operand, perm: _t.Ints, *, out: None = None) -> _Tensor:
    'Undoes the permutation on `out_grad`.'
@_typing.overload
def transpose_grad(out_grad: _t.Operand, perm: _t.Ints, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tril(x: _t.Operand, diagonal: int = 0, *, out: None = None) -> _Tensor:
    'A copy of `x` with zeros above a diagonal of its last two dimensions. The main diagonal is 0, and those above it are positive.'
@_typing.overload
def tril(x: _t.Operand, diagonal: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tril_double_grad(grad_x_grad: _t.Operand, diagonal: int = 0, *, out: None = None) -> _Tensor:
    'A copy of `grad_x_grad` with zeros above the diagonal.'
@_typing.overload
def tril_double_grad(grad_x_grad: _t.Operand, diagonal: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def tril_grad(out_grad: _t.Operand, diagonal: int = 0, *, out: None = None) -> _Tensor:
    'A copy of `out_grad` with zeros above the diagonal.'
@_typing.overload
def tril_grad(out_grad: _t.Operand, diagonal: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def triu(x: _t.Operand, diagonal: int = 0, *, out: None = None) -> _Tensor:
    'A copy of `x` with zeros below a diagonal of its last two dimensions. The main diagonal is 0, and those above it are positive.'
@_typing.overload
def triu(x: _t.Operand, diagonal: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def triu_double_grad(grad_x_grad: _t.Operand, diagonal: int = 0, *, out: None = None) -> _Tensor:
    'A copy of `grad_x_grad` with zeros below the diagonal.'
@_typing.overload
def triu_double_grad(grad_x_grad: _t.Operand, diagonal: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def triu_grad(out_grad: _t.Operand, diagonal: int = 0, *, out: None = None) -> _Tensor:
    'A copy of `out_grad` with zeros below the diagonal.'
@_typing.overload
def triu_grad(out_grad: _t.Operand, diagonal: int = 0, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def where(condition: _t.Operand, x: _t.Operand, y: _t.Operand, *, out: None = None) -> _Tensor:
    'Picks `x` where `condition` is true and `y` elsewhere, bit for bit. All three broadcast.'
@_typing.overload
def where(condition: _t.Operand, x: _t.Operand, y: _t.Operand, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def where_double_grad(condition: _t.Operand, grad_out: _t.Operand,
                      grad_x_grad: _t.Operand | None = None,
                      grad_y_grad: _t.Operand | None = None, *, out: None = None) -> _Tensor:
    'Picks between the two incoming gradients, an absent one being zero, in the shape of `grad_out`.'
@_typing.overload
def where_double_grad(condition: _t.Operand, grad_out: _t.Operand,
                      grad_x_grad: _t.Operand | None = None,
                      grad_y_grad: _t.Operand | None = None, *, out: _t.Out) -> _t.Out: ...

@_typing.overload
def where_grad(condition: _t.Operand, x: _t.Operand, y: _t.Operand,
               out_grad: _t.Operand, *, out: None = None) -> tuple[_Tensor, _Tensor]:
    'Gives `out_grad` to the operand that was picked and zero to the other, summed to their shapes.'
@_typing.overload
def where_grad(condition: _t.Operand, x: _t.Operand, y: _t.Operand,
               out_grad: _t.Operand, *, out: _t.Out) -> _t.Out: ...
