"""Warns where an entry disagrees with itself, or a backward entry with its forward op."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from ..model.diagnostics import Diagnostics, SourceError, SourceLocation, quoted
from ..read import constants, syntax
from ..read.paddle import Entry
from ..read.syntax import Declaration, Signature

Warnings = Iterator[tuple[str, str]]  # the key whose line is wrong, and the message


def _names(declarations: Iterable[Declaration]) -> set[str]:
    return {each.name for each in declarations}


def _undeclared(key: str, used: Iterable[str], known: Collection[str], what: str) -> Warnings:
    for name in used:
        if re.fullmatch(r"[A-Za-z_]\w*", name) and name not in (*known, "true", "false"):
            yield key, f"{key} names {quoted(name)}, which is not {what}"


def _default(location: SourceLocation, arg: Declaration) -> object:
    """In a form in which 1, 1.0 and 1.0f are equal."""
    kind = syntax.TYPES[arg.type]
    return constants.constant(location, kind, arg.default).value if kind else arg.default


def _declarations(entry: Entry) -> Warnings:
    args, outputs = entry.signature.args, entry.signature.outputs
    for key, declared in (("args", args), ("output", outputs)):
        for name, count in Counter(each.name for each in declared).items():
            if count > 1:
                yield key, f"{key} has the name {quoted(name)} twice"
    for before, arg in pairwise(args):
        if arg.holds_tensors and not before.holds_tensors:
            yield "args", f"the tensor {quoted(arg.name)} comes after an attribute"
    for arg in (arg for arg in args if arg.default):
        try:
            _default(entry.location, arg)
        except SourceError as error:
            yield "args", f"the default of {quoted(arg.name)}: {error.message}"
    for output in outputs:
        used = re.findall(r"(?<![\w.])[A-Za-z_]\w*", output.size)
        yield from _undeclared("output", used, _names(args), "one of its arguments")


def _references(entry: Entry) -> Warnings:
    args, outputs = _names(entry.signature.args), _names(entry.signature.outputs)
    inputs = _names(arg for arg in entry.signature.args if arg.holds_tensors)
    for key, known, what in (
        ("infer_meta.param", args, "one of its arguments"),
        ("kernel.param", args, "one of its arguments"),
        ("optional", inputs | outputs, "one of its tensors"),
        ("no_need_buffer", inputs, "one of its inputs"),
        ("intermediate", outputs, "one of its outputs"),
        ("data_transform.skip_transform", inputs, "one of its inputs"),
        ("data_transform.support_trans_dtype", inputs, "one of its inputs"),
    ):
        yield from _undeclared(key, entry.words(key), known, what)
    for key in ("kernel.data_type", "kernel.backend", "kernel.layout"):
        choices = [part for word in entry.words(key) for part in word.split(">")]
        used = (part.strip().removeprefix("complex(").removesuffix(")") for part in choices)
        yield from _undeclared(key, used, args, "one of its arguments")
    for key in ("inplace", "view"):
        pairs = (
            syntax.pairs(entry.location_of(key), entry.keys[key].text(key))
            if key in entry.keys
            else ()
        )
        yield from _undeclared(key, (pair[0] for pair in pairs), inputs, "one of its inputs")
        yield from _undeclared(key, (pair[1] for pair in pairs), outputs, "one of its outputs")
    for key, call in (("invoke", entry.invoke), ("composite", entry.composite)):
        used = (re.sub(r"\..*", "", arg) for arg in (call.args if call else ()))
        yield from _undeclared(key, used, args | outputs, "one of its arguments or outputs")


def _gradient(entry: Entry, line: Signature) -> Warnings:
    """A backward entry against its own `forward` line."""
    origins = {
        **{f"{output.name}_grad": output for output in line.outputs},
        **{each.name: each for each in (*line.outputs, *line.args)},
    }
    for arg in entry.signature.args:
        source = origins.get(arg.name)
        if not source and not arg.default:
            what = f"an argument, output or output gradient of {line.name}"
            yield "args", f"args names {quoted(arg.name)}, which is not {what}"
        if source and _disagree(entry.location, arg, source, renames=True):
            yield "args", f"args has `{arg}`, but its forward has `{source}`"
    gradients = {f"{arg.name}_grad": arg for arg in line.args if arg.holds_tensors}
    for output in entry.signature.outputs:
        source = gradients.get(output.name)
        if not source:
            what = f"the gradient of an input of {line.name}"
            yield "output", f"output names {quoted(output.name)}, which is not {what}"
        elif source.type != output.type:
            yield "output", f"output has `{output}`, but its forward has `{source}`"


def _kind(declared: Declaration) -> str:
    """`Scalar(int)` is a Scalar, and only says how a static graph would store it."""
    return declared.type.partition("(")[0]


def _disagree(
    location: SourceLocation, stated: Declaration, actual: Declaration, *, renames: bool
) -> bool:
    if _kind(stated) != _kind(actual) or (stated.name != actual.name and not renames):
        return True
    try:
        both = stated.default and actual.default
        return bool(both) and _default(location, stated) != _default(location, actual)
    except SourceError:
        return stated.default != actual.default


def _forward_line(entry: Entry, line: Signature, forward: Entry) -> Warnings:
    """The `forward` line against the op itself. A gradient of a gradient renames its tensors."""
    where = f"{forward.name} at {forward.location}"
    for what, stated, actual in (
        ("arguments", line.args, forward.signature.args),
        ("outputs", line.outputs, forward.signature.outputs),
    ):
        if len(stated) != len(actual):
            yield "forward", f"forward has {len(stated)} {what}, but {where} has {len(actual)}"
            continue
        for stated_one, actual_one in zip(stated, actual, strict=True):
            renames = stated_one.holds_tensors and forward.forward is not None
            if _disagree(entry.location, stated_one, actual_one, renames=renames):
                yield "forward", f"forward has `{stated_one}`, but {where} has `{actual_one}`"


class _LinkChecker:
    """A link is followed only if entries of the kind that it leads to were given."""

    def __init__(self, entries: list[Entry]) -> None:
        self.first = {entry.name: entry for entry in reversed(entries)}
        self.has_forward = any(not entry.forward for entry in entries)
        self.has_backward = any(entry.forward for entry in entries)

    def warnings(self, entry: Entry) -> Warnings:
        if (first := self.first[entry.name]) is not entry:
            yield (
                "backward_op" if entry.forward else "op",
                f"the entry at {first.location} has that name too",
            )
        if entry.backward and self.has_backward:
            backward = self.first.get(entry.backward)
            if not backward:
                yield "backward", f"backward names {quoted(entry.backward)}, which no file defines"
            elif not backward.forward or backward.forward.name != entry.name:
                yield "backward", f"{backward.name} at {backward.location} has another forward"
        target = entry.invoke.target if entry.invoke and self.has_forward else None
        if target and target not in self.first and not target.endswith("_impl"):  # those are C++
            yield "invoke", f"invoke names {quoted(target)}, which no file defines"
        if entry.forward:
            yield from self.forward(entry, entry.forward)

    def forward(self, entry: Entry, line: Signature) -> Warnings:
        yield from _gradient(entry, line)
        if forward := self.first.get(line.name):
            yield from _forward_line(entry, line, forward)
            if forward.backward != entry.name:
                yield (
                    "forward",
                    f"{forward.name} at {forward.location} lacks `backward : {entry.name}`",
                )
        elif self.has_forward:
            yield "forward", f"forward names {quoted(line.name)}, which no file defines"


def cross_check(entries: list[Entry], diagnostics: Diagnostics) -> None:
    links = _LinkChecker(entries)
    for entry in entries:
        for warnings in (_declarations(entry), _references(entry), links.warnings(entry)):
            with diagnostics.recover():
                for key, message in warnings:
                    diagnostics.warning(entry.location_of(key), f"{entry.name}: {message}")
