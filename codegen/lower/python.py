"""The stubs of the Python package's op functions, which it builds from the registry on import."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.dtypes import Dtype
from ..model.ops import ArgType, Op, Param, Registry
from ..read.names import in_python

_ANNOTATIONS = {
    ArgType.TENSOR: "_t.Operand",
    ArgType.TENSORS: "_t.Tensors",
    ArgType.BOOL: "bool",
    ArgType.INT: "int",
    ArgType.FLOAT: "float",
    ArgType.INTS: "_t.Ints",
    ArgType.SCALAR: "complex",
    ArgType.DTYPE: "_t.DtypeLike",
}

# What the package has besides its ops; python/opmint/_names.py must agree.
_PACKAGE_WORDS = """
    call call_counts define describe devices dtypes empty explain fallback_counts from_dlpack
    get_isa get_num_threads load_plugin ops set_fallback set_num_threads supports synchronize
    view_reshape view_slice view_transpose
"""
PACKAGE_NAMES = frozenset(_PACKAGE_WORDS.split())


@dataclass(frozen=True)
class Stub:
    name: str
    params: tuple[str, ...]
    result: str  # without `out`
    doc: str  # a literal


def _default(param: Param) -> str | None:
    if param.optional:
        return "None"
    if not param.default:
        return None
    value = param.default.value
    return repr(value.name if isinstance(value, Dtype) else value)


def _builtin(registry: Registry, name: str) -> str:
    """An op may have a type's name, as Paddle's `complex` has."""
    return f"_builtins.{name}" if name in registry.ops else name


def _params(registry: Registry, op: Op) -> tuple[str, ...]:
    params = []
    follows_default = False
    for arg in op.args:
        default = _default(arg)
        name = in_python(arg.name, "out")
        annotation = _builtin(registry, _ANNOTATIONS[arg.type]) + (
            " | None" if default == "None" else ""
        )
        follows_default |= default is not None
        params.append(f"{name}: {annotation}" + (f" = {default or '...'}" * follows_default))
    return tuple(params)


def _function_name(registry: Registry, op: Op) -> str:
    name = in_python(op.name, *PACKAGE_NAMES)
    while name != op.name and name in registry.ops:
        name += "_"
    return name


def stubs(registry: Registry) -> list[Stub]:
    def result(outputs: tuple[Param, ...]) -> str:
        many = f"{_builtin(registry, 'list')}[_Tensor]"
        tensors = ", ".join(many if output.is_list else "_Tensor" for output in outputs)
        return tensors if len(outputs) == 1 else f"{_builtin(registry, 'tuple')}[{tensors}]"

    return [
        Stub(
            _function_name(registry, op),
            _params(registry, op),
            result(op.outputs),
            ascii(op.doc),
        )
        for op in registry.ops.values()
    ]
