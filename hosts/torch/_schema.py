"""An op's signature in the language of `torch.library`."""

from __future__ import annotations

from opmint import Param

from ._operator import Operator

_TYPES = {
    "tensor": "Tensor",
    "tensors": "Tensor[]",
    "bool": "bool",
    "int": "SymInt",
    "float": "float",
    "ints": "SymInt[]",
    "scalar": "Scalar",
    "dtype": "ScalarType",
}


def _type_and_default(arg: Param) -> tuple[str, str | None]:
    spelled, value = _TYPES[arg.type], arg.default
    if not arg.optional:
        return spelled, None
    # PyTorch drops an argument that equals its default, and would so turn -0.0 into 0.0.
    is_zero = isinstance(value, float) and value == 0
    if value is None or is_zero or arg.type == "dtype":
        return f"{spelled}?", "None"
    return spelled, repr(list(value) if arg.type == "ints" else value)


def schema(op: Operator) -> str:
    pairs = [_type_and_default(arg) for arg in op.info.args]
    pairs += [("bool[]?", "None")] * op.has_output_mask
    # Only the arguments after the last required one can have defaults.
    required = max((i for i, (_, default) in enumerate(pairs) if default is None), default=-1)
    params = (
        f"{spelled} {keyword}" + f"={default}" * (position > required)
        for position, ((spelled, default), keyword) in enumerate(
            zip(pairs, op.keywords, strict=True)
        )
    )
    results = ", ".join(_TYPES[output.type] for output in op.info.outputs)
    return f"{op.full_name}({', '.join(params)}) -> ({results})"
