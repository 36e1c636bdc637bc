"""Runs calls and their gradients on Paddle's CPU and on an opmint device, and prints as JSON where
they differ and which kernels ran. A process can enable one device, so the tests run this script."""

import argparse
import json
import sys
import warnings
from collections import Counter

import ml_dtypes  # noqa: F401 (it gives NumPy the names of the narrow floats)
import numpy as np
import opmint.paddle

# The error that is allowed, relative to the largest value of a result.
TOLERANCE = {"float16": 1e-2, "bfloat16": 6e-2, "float32": 2e-5, "float64": 1e-11}
TOLERANCE |= {"complex64": TOLERANCE["float32"], "complex128": TOLERANCE["float64"]}
DTYPES = [*TOLERANCE, "bool", "uint8", "int8", "int16", "int32", "int64"]  # Python has no other
DTYPES += ["float8_e4m3fn", "float8_e5m2"]
NARROW = ("float16", "bfloat16")


def name_of(dtype):
    return str(dtype).removeprefix("paddle.")


def draw(spec, dtype, positive, random):
    """As an array that holds only values of the dtype."""
    if isinstance(spec, np.ndarray):
        return spec
    if dtype in TOLERANCE or dtype.startswith("float8"):
        low = 0.25 if positive else -2
        values = np.array(spec, float) if isinstance(spec, list) else random.uniform(low, 2, spec)
        return np.asarray(values).astype(dtype).astype("float64")
    if isinstance(spec, list):
        return np.nan_to_num(np.array(spec, float), posinf=9).clip(0, 99).astype("int64")
    low = 1 if positive else 0 if dtype == "bool" or dtype.startswith("u") else -9
    return np.asarray(random.integers(low, 2 if dtype == "bool" else 10, spec))


def to_array(tensor):
    dtype = name_of(tensor.dtype)
    on_host = tensor.detach().cpu()
    widens = dtype in NARROW or dtype.startswith("float8")
    return dtype, (on_host.astype("float32") if widens else on_host).numpy()


def results(case, arrays, dtype, device, order):
    """For each order, the values or gradients; the last may be the error that ended them."""
    print(case.label, dtype, "on", device, file=sys.stderr)  # the last line names what crashed
    paddle.set_device(device)
    paddle.seed(1)
    paddle.set_grad_enabled(True)  # an error in a gradient leaves it off
    random, found, leaves, inputs = np.random.default_rng(2), [], [], []
    for spec, array in zip(case.inputs, arrays, strict=True):
        is_drawn = not isinstance(spec, np.ndarray)
        tensor = paddle.to_tensor(array, place="cpu")
        tensor = paddle.to_tensor(tensor.astype(dtype) if is_drawn else tensor, place=device)
        if is_drawn and order and dtype in TOLERANCE:
            tensor.stop_gradient = False
            leaves.append(tensor)
        inputs.append(tensor)
    try:
        values = case.function(*inputs)
        values = list(values) if isinstance(values, (list, tuple)) else [values]
        found.append([to_array(each) for each in values])
        for _ in range(order):
            values = [each for each in values if each is not None and not each.stop_gradient]
            if not values or not leaves:
                break
            seeds = [random.integers(1, 9, each.shape) / 4 for each in values]
            seeds = [
                paddle.to_tensor(seed).astype(each.dtype)
                for seed, each in zip(seeds, values, strict=True)
            ]
            for seed in seeds:
                seed.stop_gradient = False
            keep = len(found) < order
            values = paddle.grad(values, leaves, seeds, True, keep, allow_unused=True)
            found.append([None if each is None else to_array(each) for each in values])
            leaves += seeds
    except Exception as error:
        found.append(error)
    return found


def results_to_highest_order(case, arrays, dtype, device):
    """Paddle refuses to record a gradient that it cannot differentiate again."""
    for order in range(case.order, -1, -1):
        found = results(case, arrays, dtype, device, order)
        if not isinstance(found[-1], Exception) or len(found) == 1:
            return found
    return found


def lacks_kernel(result):
    return any(text in str(result) for text in ("is not registered", "has no CPU kernel"))


def difference(expected, actual, dtype, reference):
    if expected is None or actual is None:
        return None if expected is actual else "one has no gradient"
    (expected_dtype, expected), (actual_dtype, actual) = expected, actual
    if expected_dtype != actual_dtype and (expected_dtype, actual_dtype) != (reference, dtype):
        return f"dtype {actual_dtype}, not {expected_dtype}"
    if expected.shape != actual.shape:
        return f"shape {actual.shape}, not {expected.shape}"
    tolerance = max(TOLERANCE.get(each, 0) for each in (dtype, actual_dtype))
    if actual_dtype == "float16":  # the float32 reference overflows later
        narrowed = expected.astype("float16")
        expected = np.where(np.isinf(narrowed), narrowed, expected)
    if actual_dtype in TOLERANCE:
        scale = np.abs(expected[np.isfinite(expected)]).max(initial=1)
        is_close = np.isclose(actual, expected, 0, tolerance * scale, equal_nan=True)
    else:
        is_close = actual == expected
    if np.all(is_close):
        return None
    wrong = np.flatnonzero(~is_close)[:4]
    return f"{actual.ravel()[wrong]}, not {expected.ravel()[wrong]}, at {wrong}"


def compare(case, dtype, reference):
    """The differences from Paddle's results in the dtype `reference`."""
    random = np.random.default_rng(0)
    arrays = [draw(spec, dtype, case.positive, random) for spec in case.inputs]
    expected = results_to_highest_order(case, arrays, reference, "cpu")
    is_refused = isinstance(expected[0], Exception) and not lacks_kernel(expected[0])
    if is_refused and not case.may_be_refused:
        yield f"the case is not valid: {str(expected[0])[:300]}"
    actual = results(case, arrays, dtype, "opmint", len(expected) - 1)
    for order, (theirs, ours) in enumerate(zip(expected, actual, strict=False)):
        if isinstance(theirs, Exception) or isinstance(ours, Exception):
            is_excused = dtype in NARROW and lacks_kernel(ours)
            if isinstance(theirs, Exception) != isinstance(ours, Exception) and not is_excused:
                yield f"order {order}: {str(ours)[:300]} where Paddle has {str(theirs)[:300]}"
            return
        for index, pair in enumerate(zip(theirs, ours, strict=True)):
            if found := difference(*pair, dtype, reference):
                yield f"order {order}, result {index}: {found}"


def main(options):
    registered, differences, ran = opmint.paddle.kernels(), [], Counter()
    registered.pop("embedding_sparse_grad")  # it only raises
    if options.calls:
        from recorded_calls import read

        work = read(options.calls, options.elements)
    else:
        from paddle_cases import CASES

        work = [
            (case, dtype)
            for case in CASES
            for dtype in case.dtypes or registered.get(case.kernel, [])
        ]
    work = [(case, dtype) for case, dtype in work if dtype in (options.dtype or DTYPES)]
    for case, dtype in work:
        # Paddle's CPU lacks most kernels for narrow floats, and its long float32 sums drift.
        found = list(compare(case, dtype, "float32" if dtype in NARROW else dtype))
        if found and (dtype != "float32" or any(compare(case, dtype, "float64"))):
            differences += [f"{case.label}, {dtype}: {each}" for each in found]
    for kernel, counts in opmint.paddle.report().items():
        ran[kernel] = sum(counts.values()) - counts["paddle"]
    summary = {"cases": len(work), "differences": differences, "ran": +ran, "kernels": registered}
    print(json.dumps(summary, indent=1))
    return bool(differences)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device")
    parser.add_argument("calls", nargs="*", help="calls files, in place of the cases of the tests")
    parser.add_argument("--dtype", action="append")
    parser.add_argument("--elements", type=int, default=2**31, help="skip calls with more")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    opmint.paddle.enable(arguments.device)
    import paddle

    sys.exit(main(arguments))
