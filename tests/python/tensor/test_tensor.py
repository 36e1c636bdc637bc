"""The tensor's own methods."""

import pickle

import ml_dtypes
import opmint
import pytest
from python_helpers import X


def test_a_tensor_cannot_be_constructed_directly():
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


def test_pickles_name_what_those_of_0_3_0_did():
    assert b"copmint._tensor\n_unpickle\n" in pickle.dumps(opmint.from_dlpack(X), 0)
    assert b"cimportlib\nimport_module\n" in pickle.dumps(opmint.add, 0)
