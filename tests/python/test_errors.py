"""Bad input raises the exception that Python code expects, and names its cause."""

import numpy as np
import opmint
import pytest
from python_helpers import X


class Misbehaving:
    def __dlpack__(self, **_):
        return "no capsule"

    def __index__(self):
        raise RuntimeError("no index")


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: opmint.add(X, "1"), TypeError, "add: y: must be a tensor.*not str"),
        (lambda: opmint.add(X, [1]), TypeError, "add: y: .*not list"),
        (lambda: opmint.add(None, X), TypeError, "add: x: is required"),
        (lambda: opmint.add(X, X, X), TypeError, "takes 2 arguments"),
        (lambda: opmint.add(X, x=X), TypeError, "'x' twice"),
        (lambda: opmint.add(X, z=X), TypeError, "no argument 'z'"),
        (lambda: opmint.add(X, X.astype(int)), ValueError, "y is int64.*cast"),
        (lambda: opmint.add(X, np.float64(1)), ValueError, "y is float64.*cast"),
        (lambda: opmint.add(X, X.T), ValueError, r"y has shape \[3, 2\]"),
        (lambda: opmint.add(X, X, out=X), ValueError, "add: out: is read-only"),
        (lambda: opmint.abs(1.0, out=np.float64(0)), ValueError, "out: is read-only"),
        (lambda: opmint.add(X, X, out=1), TypeError, "add: out: "),
        (lambda: opmint.add(X, X, out=np.empty(3, "f")), ValueError, "out has shape"),
        (lambda: opmint.add_grad(X, X, X, out=X.copy()), TypeError, "out: must be a tuple of 2"),
        (lambda: opmint.add(X, opmint.empty((2, 3), device="xpu:kl2")), ValueError, "y is on xpu"),
        (lambda: opmint.abs(X.astype(">f4")), ValueError, "x: .*swapped bytes"),
        (lambda: opmint.abs(np.array(["a"])), ValueError, "x: the dtype"),
        (lambda: opmint.abs(np.array([None])), ValueError, "x: the dtype 'object'"),
        (lambda: opmint.abs(np.zeros(3, "f4,i1")["f0"]), ValueError, "x: has strides"),
        (lambda: opmint.abs(np.zeros((1,) * 17)), ValueError, "x: has rank 17"),
        (lambda: opmint.abs(np.ma.ones(2)), TypeError, "x: is a masked array"),
        (lambda: opmint.abs(Misbehaving()), TypeError, "x: .*no capsule"),
        (lambda: opmint.tanh(X.astype(int)), NotImplementedError, "int64"),
        (lambda: opmint.sum(X, axis=[0.0]), TypeError, "axis: must be an integer"),
        (lambda: opmint.sum(X, axis="0"), TypeError, "axis: "),
        (lambda: opmint.sum(X, axis=2**70), ValueError, "axis: does not fit"),
        (lambda: opmint.sum(X, axis=range(10**12)), ValueError, "axis: has more than"),
        (lambda: opmint.sum(X, axis=[Misbehaving()]), ValueError, "axis: no index"),
        (lambda: opmint.sum(X, keepdim="no"), TypeError, "keepdim: must be a bool"),
        (lambda: opmint.cast(X, "float33"), ValueError, "dtype: .*'float33'"),
        (lambda: opmint.cast(X, [1]), TypeError, "cast: dtype: "),
        (lambda: opmint.scale(X, "2"), TypeError, "scale: must be a number"),
        (lambda: opmint.full([2**50], 0), MemoryError, "cannot allocate"),
        (lambda: opmint.empty([-1]), ValueError, "negative size"),
        (lambda: opmint.empty([1] * 17), ValueError, "rank 17"),
        (lambda: opmint.from_dlpack(3), TypeError, "from_dlpack: x: "),
        (lambda: opmint.from_dlpack(X).to("gpu"), ValueError, "gpu"),
        (lambda: opmint.supports("wher", "bool"), ValueError, "'wher'"),
        (lambda: opmint.supports("where", "bool", None), TypeError, "device: "),
        (lambda: opmint.set_num_threads(0), ValueError, "threads: "),
        (lambda: opmint.set_num_threads(2**40), ValueError, "threads: "),
        (lambda: opmint.load_plugin("absent.so"), OSError, "absent.so"),
    ],
)
def test_bad_input_names_its_argument(call, kind, message):
    with pytest.raises(kind, match=message) as raised:
        call()
    assert isinstance(raised.value, opmint.Error)
