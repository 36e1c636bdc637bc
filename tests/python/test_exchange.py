"""Sharing memory with NumPy and through DLPack."""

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
    with pytest.raises(ValueError, match="without a copy"):
        np.asarray(opmint.from_dlpack(X), "float64", copy=False)


def test_a_capsule_is_used_once():
    capsule = np.ones(2).__dlpack__()
    opmint.from_dlpack(capsule)
    with pytest.raises(opmint.Error, match="unused DLPack capsule"):
        opmint.from_dlpack(capsule)
