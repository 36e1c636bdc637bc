"""Sharing memory with NumPy and through DLPack."""

import ctypes
import gc
import weakref

import ml_dtypes
import numpy as np
import opmint
import pytest
from python_helpers import X

EVERY_DTYPE = [np.dtype(getattr(ml_dtypes, name, name)) for name in opmint.dtypes("cast")]


def address(array):
    return array.__array_interface__["data"][0]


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


@pytest.mark.parametrize("dtype", ["float64", "int32", np.dtype("float32").newbyteorder()])
def test_numpy_gets_no_copy_that_it_has_ruled_out(dtype):
    tensor = opmint.from_dlpack(X)
    assert address(np.asarray(tensor, "float32", copy=False)) == address(X)
    assert np.asarray(tensor, dtype).tolist() == X.tolist()
    with pytest.raises(ValueError, match="without a copy"):
        np.asarray(tensor, dtype, copy=False)


def test_a_device_tensor_is_exported_as_a_copy():
    tensor = opmint.from_dlpack(X).to("xpu:kl2")
    copy = opmint.from_dlpack(tensor.__dlpack__(max_version=(1, 0)))
    assert (copy.device, copy.readonly, copy.tolist()) == ("cpu", True, X.tolist())
    with pytest.raises(BufferError, match="without a copy"):
        tensor.__dlpack__(copy=False)
    with pytest.raises(BufferError, match="only to the CPU"):
        tensor.__dlpack__(dl_device=(2, 0))
    for kind in (ValueError, opmint.ExportError):
        with pytest.raises(kind, match="xpu:kl2"):
            np.asarray(tensor, copy=False)


@pytest.mark.parametrize(
    ("name", "options", "offset"),
    [(b"dltensor", {}, 56), (b"dltensor_versioned", {"max_version": (1, 0)}, 16)],
)
def test_a_deleter_in_python_runs_while_a_call_fails(name, options, offset):
    """`offset` is that of the deleter in the managed tensor."""
    get_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )
    deleter_type = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)
    capsule = np.ones(2).__dlpack__(**options)
    slot = ctypes.c_void_p.from_address(get_pointer(capsule, name) + offset)
    original, deleted = deleter_type(slot.value), []

    @deleter_type
    def deleter(managed):
        original(managed)
        deleted.append(managed)

    slot.value = ctypes.cast(deleter, ctypes.c_void_p).value
    with pytest.raises(opmint.ArgumentError, match="does not broadcast"):
        opmint.add(capsule, np.ones(3))
    assert len(deleted) == 1


def test_a_capsule_is_used_once():
    capsule = np.ones(2).__dlpack__()
    opmint.from_dlpack(capsule)
    with pytest.raises(opmint.Error, match="unused DLPack capsule"):
        opmint.from_dlpack(capsule)
