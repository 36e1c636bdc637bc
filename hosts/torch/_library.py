"""Registers the registry's ops with PyTorch's dispatcher."""

from __future__ import annotations

import threading

import opmint
import torch
from opmint._extension import core
from opmint._functions import BUILT_IN

from ._kernels import autocast, autograd, cpu, eager, fake
from ._operator import NAMESPACE, Operator, find
from ._schema import schema

# With the second, the compiler need not copy an input to give it particular strides.
_TAGS = (torch.Tag.pt2_compliant_tag, torch.Tag.flexible_layout)

_library = torch.library.Library(NAMESPACE, "DEF")
_lock = threading.Lock()
BY_OVERLOAD: dict[object, Operator] = {}


def _register(op: Operator) -> None:
    _library.define(schema(op), tags=_TAGS)
    packet = getattr(getattr(torch.ops, NAMESPACE), op.name)
    op.overload = getattr(packet, op.overload_name or "default")
    kernel = cpu.make_kernel(op)
    record = autograd.make_recorder(op, kernel)
    op.call = eager.make_call(op, kernel, record)
    _library.impl(op.full_name, kernel, "CPU")
    # This key gets the calls that have no tensor, and those on every other backend.
    _library.impl(op.full_name, cpu.make_default_kernel(op, kernel), "CompositeExplicitAutograd")
    _library.impl(
        op.full_name, autograd.make_kernel(op, kernel, record), "Autograd", with_keyset=True
    )
    _library.impl(op.full_name, autocast.make_kernel(op), "AutocastCPU")
    torch.library.register_fake(op.overload, fake.make_kernel(op), lib=_library)


def register_new_ops() -> list[Operator]:
    """The built-in ops come first, so that they keep their names."""
    with _lock:
        every = [find(name, True) for name in BUILT_IN]
        every += [find(name, False) for name in opmint.ops() if not core.is_built_in(name)]
        new = [op for op in every if not hasattr(op, "overload")]
        for op in new:
            _register(op)
            BY_OVERLOAD[op.overload] = op
        return new
