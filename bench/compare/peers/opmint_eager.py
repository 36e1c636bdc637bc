"""opmint, through its Python package, on its own tensors and with `out=`."""

from __future__ import annotations

from collections.abc import Iterator

import opmint

from ..timing.peer_call import Kind, PeerCall
from ..workload.operands import Operands, keyword


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    opmint.set_num_threads(threads)
    op = opmint.describe(operands.case.op)
    tensors = {name: opmint.from_dlpack(array) for name, array in operands.arrays.items()}
    names = tensors | operands.case.attrs
    arguments: list[str] = []
    for position, name in enumerate(arg.name for arg in op.args):
        if name in names:
            arguments.append(name if position == len(arguments) else f"{keyword(name)}={name}")
    outputs = ", ".join(o.name if o.name in operands.outputs else "None" for o in op.outputs)
    arguments.append(f"out=({outputs})" if len(op.outputs) > 1 else f"out={outputs}")
    statement = f"opmint.{op.name}({', '.join(arguments)})"
    yield PeerCall(
        "opmint", Kind.OPMINT, statement, {"opmint": opmint, **names}, opmint.Tensor.numpy
    )
