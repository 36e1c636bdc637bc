"""When two libraries' results count as the same."""

import ml_dtypes
import numpy as np


def eps(dtype):
    return float(ml_dtypes.finfo(dtype).eps)


def to_double(array):
    return np.asarray(array).astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def _close_parts(ours, theirs, tolerance):
    same = (ours == theirs) & (np.signbit(ours) == np.signbit(theirs))
    near = (abs(ours - theirs) <= tolerance) & np.isfinite(theirs) & (tolerance > 0)
    return same | near | np.isnan(ours) & np.isnan(theirs)


def assert_close(call, ours, theirs, tolerance=0, known_to_differ=False):
    """Without `tolerance` the bits must match, though any NaN matches any other."""
    assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype), call
    if ours.dtype.kind in "biu":
        agree = ours == theirs
    else:
        a, b = to_double(ours), to_double(theirs)
        agree = _close_parts(a.real, b.real, tolerance) & _close_parts(a.imag, b.imag, tolerance)
    wrong = np.asarray(~(agree | known_to_differ))
    assert not wrong.any(), (
        f"{call} at {np.argwhere(wrong)[:4].tolist()}: "
        f"ours {ours[wrong][:4]}, theirs {theirs[wrong][:4]}"
    )
