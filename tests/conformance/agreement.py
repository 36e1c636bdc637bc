"""When two libraries' results count as the same."""

import ml_dtypes
import numpy as np


def eps(dtype):
    return float(ml_dtypes.finfo(dtype).eps)


def wide(array):
    return np.asarray(array).astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def _agreeing_parts(ours, theirs, leeway):
    same = (ours == theirs) & (np.signbit(ours) == np.signbit(theirs))
    near = (abs(ours - theirs) <= leeway) & np.isfinite(theirs) & (leeway > 0)
    return same | near | np.isnan(ours) & np.isnan(theirs)


def assert_agree(call, ours, theirs, leeway=0, excused=False):
    """Without `leeway` the bits must match, though any NaN matches any other."""
    assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype), call
    if ours.dtype.kind in "biu":
        agree = ours == theirs
    else:
        a, b = wide(ours), wide(theirs)
        agree = _agreeing_parts(a.real, b.real, leeway) & _agreeing_parts(a.imag, b.imag, leeway)
    wrong = np.asarray(~(agree | excused))
    assert not wrong.any(), (
        f"{call} at {np.argwhere(wrong)[:4].tolist()}: "
        f"ours {ours[wrong][:4]}, theirs {theirs[wrong][:4]}"
    )
