"""Lines of a calls file, for the tests of the reader and of `opmint replay`."""

from conftest import tensor


def cast(x, out, **more):
    return {
        "op": "cast",
        "inputs": {"x": x},
        "attrs": {"dtype": out["dtype"]},
        "outputs": {"out": out},
    } | more


def compare(dtype, **more):
    return {"op": "less_than", "inputs": {"x": tensor(dtype, [4]), "y": tensor(dtype, [])}} | more
