"""The Python package: calls, errors, exchange with NumPy, devices and queries."""

import gc
import inspect
import pickle
import re
import sys
import threading
import weakref

import ml_dtypes
import numpy as np
import opmint
import pytest
from conftest import BUILD, run

X = np.arange(6, dtype=np.float32).reshape(2, 3)
X.flags.writeable = False
EVERY_DTYPE = [np.dtype(getattr(ml_dtypes, name, name)) for name in opmint.dtypes("cast")]


def python(script, **environment):
    return run(sys.executable, "-c", script, PYTHONPATH=str(BUILD / "python"), **environment)


def address(array):
    return array.__array_interface__["data"][0]


def test_each_op_is_a_function_with_its_names_defaults_and_doc():
    for name in opmint.ops():
        op, function = opmint.describe(name), getattr(opmint, name)
        params = inspect.signature(function).parameters
        assert list(params) == [f"{a.name}_" if a.name == "out" else a.name for a in op.args] + [
            "out"
        ]
        assert op.doc in function.__doc__
    assert (
        str(inspect.signature(opmint.sum)) == "(x, axis=(), dtype=None, keepdim=False, *, out=None)"
    )
    assert pickle.loads(pickle.dumps(opmint.describe("where"))) == opmint.describe("where")


def test_the_stubs_type_a_program(tmp_path):
    (tmp_path / "use.py").write_text(
        "import numpy, opmint\n"
        "x = numpy.ones(3)\n"
        "shape: tuple[int, ...] = opmint.where(opmint.less_than(x, 2), x, 0.0).shape\n"
        "dx, ddo = opmint.silu_double_grad(x, x, x, x)\n"
        "opmint.sum(dx, axis=[0], out=x).fill(0)\n"
        "opmint.sum(ddo, axes=[0])\n"
    )
    checked = run(
        sys.executable, "-m", "mypy", "--strict", "use.py", cwd=tmp_path, MYPYPATH=f"{BUILD}/python"
    )
    assert set(re.findall(r"(?m)^(\S+): error", checked.stdout)) == {"use.py:6"}, checked.stdout


@pytest.mark.parametrize("dtype", EVERY_DTYPE, ids=str)
def test_every_dtype_passes_through_numpy_and_dlpack_without_a_copy(dtype):
    array = np.arange(24).astype(dtype).reshape(4, 6)[1:, ::2].T
    tensor = opmint.from_dlpack(array)
    assert (tensor.dtype, tensor.shape, tensor.strides) == (dtype.name, (3, 3), (2, 6))
    for capsule in (tensor.__dlpack__(), tensor.__dlpack__(max_version=(1, 0))):
        back = opmint.from_dlpack(capsule).numpy()
        assert (address(back), back.strides, back.dtype) == (address(array), array.strides, dtype)
    if not hasattr(ml_dtypes, dtype.name):
        assert address(np.from_dlpack(tensor)) == address(array)
        assert opmint.from_dlpack(array.__dlpack__()).dtype == dtype.name


def test_memory_lives_exactly_as_long_as_its_last_user():
    array = np.ones(4)
    watched = weakref.ref(array)
    tensor = opmint.from_dlpack(array)
    users = [tensor.numpy(), np.from_dlpack(tensor), tensor.__dlpack__(), tensor]
    del array, tensor
    while users:
        assert watched() is not None
        users.pop()
        gc.collect()
    assert watched() is None


def test_calls_leak_no_reference():
    x, out = opmint.from_dlpack(X), np.empty_like(X)
    before = [sys.getrefcount(each) for each in (x, out, X)]
    for _ in range(10):
        opmint.add(x, X, out=out)
        opmint.add_grad(x, x, X, out=(out, ...))
        with pytest.raises(opmint.Error):
            opmint.add(x, "text", out=out)
    gc.collect()
    assert [sys.getrefcount(each) for each in (x, out, X)] == before


def test_read_only_memory_stays_so():
    tensor = opmint.from_dlpack(X)
    assert tensor.readonly
    assert not tensor.numpy().flags.writeable
    assert not np.from_dlpack(tensor).flags.writeable
    assert address(opmint.from_dlpack(tensor.__dlpack__()).numpy()) != address(X)
    with pytest.raises(BufferError, match="read-only"):
        tensor.__dlpack__(copy=False)


def test_negative_strides_are_viewed_but_never_exported():
    array = np.arange(4)[::-1]
    tensor = opmint.from_dlpack(array)
    assert address(tensor.numpy()) == address(array)
    exported = np.from_dlpack(tensor)
    assert (exported.strides, exported.tolist()) == ((8,), [3, 2, 1, 0])
    with pytest.raises(BufferError, match="negative stride"):
        np.from_dlpack(tensor, copy=False)


def test_a_producers_copy_is_no_output():
    class Reversed:
        def __dlpack__(self, **options):
            return opmint.from_dlpack(np.zeros(4)[::-1]).__dlpack__(**options)

    with pytest.raises(opmint.ArgumentError, match="out: is read-only"):
        opmint.add(np.ones(4), 1, out=Reversed())
    with pytest.raises(ValueError, match="without a copy"):
        np.asarray(opmint.from_dlpack(X), "float64", copy=False)


def test_a_0_d_tensor_is_one_axis():
    class IteratesAsEmpty:
        ndim = 0

        def __getitem__(self, index):
            raise IndexError

        def __index__(self):
            return 1

    for axis in (IteratesAsEmpty(), np.array(1), np.array([1]), opmint.full([], 1, "int32")):
        assert opmint.sum(X, axis).tolist() == [3, 12]


def test_a_capsule_is_used_once():
    capsule = np.ones(2).__dlpack__()
    opmint.from_dlpack(capsule)
    with pytest.raises(opmint.Error, match="unused DLPack capsule"):
        opmint.from_dlpack(capsule)


def test_outputs_are_given_allocated_or_left_out():
    out = np.empty_like(X)
    assert opmint.add(X, X, out=out) is out
    x_grad, y_grad = opmint.multiply_grad(X, X + 1, X, out=(None, ...))
    assert (x_grad, y_grad.tolist()) == (None, (X * X).tolist())
    assert opmint.tanh_grad(out_=X, out_grad=X).tolist() == (X * (1 - X * X)).tolist()
    assert opmint.call("reduce_all", X).item() is False


@pytest.mark.parametrize(
    ("dtype", "fitting", "unfitting"),
    [
        ("bool", [True, 0, 1], [2, -1, 0.5]),
        ("uint8", [255, 3.0, True], [256, -1, 2.5, float("nan")]),
        ("int64", [2**63 - 1, -(2**63)], [2**63, -(2**63) - 1, 2.0**63, 10**400, float("inf")]),
        ("float16", [65504, 0.1, 1e-30, float("-inf")], [65520, -1e9, 1j]),
        ("complex64", [1 + 2j, 3], [1e39, 1e39j]),
    ],
)
def test_a_plain_number_takes_the_other_dtype_if_it_fits(dtype, fitting, unfitting):
    other = np.zeros(1, dtype)
    for number in fitting:
        assert opmint.where(True, number, other).tolist() == [other.dtype.type(number)]
    for number in unfitting:
        with pytest.raises(opmint.ArgumentError, match=r"^where: x: "):
            opmint.where(True, number, other)


def test_numbers_alone_take_the_outputs_dtype_or_their_own():
    assert [opmint.where(X > 2, *pair).dtype for pair in [(1, 0), (1, 0.5)]] == ["int64", "float64"]
    assert opmint.where(X > 4, 1, 0, out=np.empty(X.shape, np.int8)).sum() == 1
    assert opmint.expand(3, [4], out=np.empty(4, np.float32)).sum() == 12


class Hostile:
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
        (lambda: opmint.abs(Hostile()), TypeError, "x: .*no capsule"),
        (lambda: opmint.tanh(X.astype(int)), NotImplementedError, "int64"),
        (lambda: opmint.sum(X, axis=[0.0]), TypeError, "axis: must be an integer"),
        (lambda: opmint.sum(X, axis="0"), TypeError, "axis: "),
        (lambda: opmint.sum(X, axis=2**70), ValueError, "axis: does not fit"),
        (lambda: opmint.sum(X, axis=range(10**12)), ValueError, "axis: has more than"),
        (lambda: opmint.sum(X, axis=[Hostile()]), ValueError, "axis: no index"),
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


def test_a_tensor_cannot_be_made_empty_handed():
    for make in (opmint.Tensor, lambda: object.__new__(opmint.Tensor)):
        with pytest.raises(TypeError):
            make()


def test_a_tensor_shows_converts_and_pickles():
    tensor = opmint.cast(X[0], ml_dtypes.bfloat16)
    assert repr(tensor) == "opmint.Tensor([0, 1, 2], shape=(3,), dtype=bfloat16, device=cpu)"
    assert pickle.loads(pickle.dumps(tensor)).tolist() == [0, 1, 2]
    assert (bool(opmint.all(tensor)), float(opmint.sum(tensor))) == (False, 3)
    assert opmint.sum(tensor) == 3
    assert isinstance(tensor == ml_dtypes.bfloat16(2), opmint.Tensor)
    assert (f"{opmint.sum(tensor):.1f}", (tensor != 1).tolist()) == ("3.0", [True, False, True])
    assert pickle.loads(pickle.dumps(opmint.add)) is opmint.add
    assert len(repr(opmint.full([1000, 1000], 0))) < 1000


def test_tensors_move_between_devices_and_fallbacks_are_counted(caplog):
    x = opmint.cast(X, "bfloat16").to("xpu:kl2")
    assert opmint.explain("less_than", "bfloat16", "xpu:kl2").route == "fallback"
    assert "less_than" not in opmint.fallback_counts()
    less = opmint.less_than(x, 2)
    assert (less.device, less.to("cpu").tolist()) == ("xpu:kl2", (X < 2).tolist())
    assert opmint.fallback_counts()["less_than"] == 1
    assert "less_than" in caplog.text
    assert opmint.supports("where", "bfloat16", "xpu:kl2")
    assert opmint.where(less, x, 9).to("xpu:kl3").tolist() == [[0, 1, 9], [9, 9, 9]]
    assert opmint.call_counts("where").native >= 1
    with pytest.raises(BufferError, match=r"to\('cpu'\)"):
        x.numpy()
    opmint.set_fallback("forbid")
    try:
        with pytest.raises(opmint.NoKernelError):
            opmint.less_than(x, 2)
    finally:
        opmint.set_fallback("allow")


def test_a_plug_in_brings_its_device():
    plugin = next(BUILD.rglob("*toy_backend*.so"))
    script = f"import opmint; opmint.load_plugin({str(plugin)!r}); print(opmint.devices()[-1])"
    assert python(script).stdout == "toy:v1\n"


def test_it_imports_where_opencl_cannot_be_loaded(tmp_path):
    (tmp_path / "libOpenCL.so.1").write_text("not a library")
    script = "import opmint; print(opmint.supports('where', 'float32', 'xpu:kl2'), flush=True)\n"
    result = python(script + "opmint.full([1], 0).to('xpu:kl2')", LD_LIBRARY_PATH=str(tmp_path))
    assert result.stdout == "True\n"
    assert "DeviceError: the device xpu:kl2 needs OpenCL" in result.stderr


def test_a_long_call_lets_other_threads_run():
    # With this interval, the other thread gets the GIL only if a call gives it up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    try:
        other.start()
        go.set()
        for _ in range(1000):
            if not ran.is_set():
                opmint.full([1 << 20], 0)
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_the_thread_count_can_change_under_running_calls():
    x = np.random.default_rng(0).random(1 << 20, np.float32)
    before, totals = opmint.get_num_threads(), set()
    caller = threading.Thread(target=lambda: totals.update(opmint.sum(x).item() for _ in range(50)))
    caller.start()
    for threads in (1, 3, 2, 8, before):
        opmint.set_num_threads(threads)
        assert opmint.get_num_threads() == threads
    caller.join()
    assert totals == {opmint.sum(x).item()}
