"""Tensors pass to and from both peers without a copy."""

import gc
import weakref

import numpy as np
import opmint
import pytest
from peers import PEERS
from sample_inputs import random_values

pytestmark = pytest.mark.parametrize("peer", PEERS, ids=str)

VIEWS = {
    "dense": lambda a: a,
    "transposed": lambda a: a.T,
    "stepped": lambda a: a[1:, ::2],
    "0-d": lambda a: a[1, 2, ...],
}
every_dtype = pytest.mark.parametrize("dtype", opmint.dtypes("cast"))
every_view = pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)


def imported(peer, tensor, **options):
    return peer.module.from_dlpack(tensor, **options)


def layout(tensor):
    return tensor.data_ptr(), tuple(tensor.shape), tuple(tensor.stride())


def layout_of_array(array):
    return array.ctypes.data, array.shape, tuple(step // array.itemsize for step in array.strides)


def sample(dtype):
    return random_values(np.random.default_rng(0), (4, 6), dtype)


@every_dtype
@every_view
def test_export_shares_memory(peer, dtype, view):
    array = view(sample(dtype))
    theirs = imported(peer, opmint.from_dlpack(array))
    assert layout(theirs) == layout_of_array(array)
    assert theirs.dtype == getattr(peer.module, dtype)
    assert peer.array(theirs).tobytes() == array.tobytes()


@every_dtype
@every_view
def test_import_shares_memory(peer, dtype, view):
    array = view(sample(dtype))
    theirs = imported(peer, opmint.from_dlpack(array))
    ours = opmint.from_dlpack(theirs).numpy()
    assert (layout_of_array(ours), ours.dtype) == (layout(theirs), array.dtype)
    assert ours.tobytes() == array.tobytes()


def test_empty_tensors_keep_their_shape(peer):
    assert tuple(imported(peer, opmint.empty([2, 0, 3])).shape) == (2, 0, 3)
    assert opmint.from_dlpack(peer.tensor(np.zeros((2, 0, 3)))).shape == (2, 0, 3)


def test_ops_read_and_write_the_peers_tensors(peer):
    x, out = peer.tensor(sample("bfloat16")), peer.tensor(np.zeros((6, 4), "bfloat16"))
    opmint.add(x.T, x.T, out=out)
    assert peer.array(out).tobytes() == (2 * sample("bfloat16").T).astype("bfloat16").tobytes()


def test_an_export_lives_as_long_as_the_peers_tensor(peer):
    array = np.arange(6.0)
    watch = weakref.ref(array)
    theirs = imported(peer, opmint.from_dlpack(array))
    del array
    gc.collect()
    assert watch() is not None
    assert theirs.tolist() == list(range(6))
    del theirs
    gc.collect()
    assert watch() is None


def test_an_import_keeps_the_peers_tensor_alive(peer):
    array = np.arange(6.0)
    watch = weakref.ref(array)
    ours = opmint.from_dlpack(imported(peer, array))
    del array
    gc.collect()
    assert watch() is not None
    assert ours.tolist() == list(range(6))
    del ours
    gc.collect()
    assert watch() is None


def test_negative_strides_are_copied_or_refused(peer):
    array = np.arange(6.0)[::-1]
    ours = opmint.from_dlpack(array)
    theirs = imported(peer, ours)
    assert (theirs.tolist(), tuple(theirs.stride())) == (array.tolist(), (1,))
    with pytest.raises(BufferError, match="negative stride"):
        imported(peer, ours, copy=False)


def test_a_read_only_tensor_is_flagged_or_copied(peer):
    array = np.arange(6.0)
    array.flags.writeable = False
    ours = opmint.from_dlpack(array)
    assert imported(peer, ours).tolist() == array.tolist()
    from_unversioned = imported(peer, ours.__dlpack__())  # such a capsule cannot carry the flag
    assert from_unversioned.tolist() == array.tolist()
    assert from_unversioned.data_ptr() != array.ctypes.data
    with pytest.raises(opmint.Error, match="read-only"):
        opmint.assign(peer.tensor(array), out=ours)


def test_a_device_tensor_comes_to_the_cpu(peer):
    array = sample("float32")
    tensor = imported(peer, opmint.from_dlpack(array).to("xpu:kl2"), device="cpu")
    assert tensor.tolist() == array.tolist()
