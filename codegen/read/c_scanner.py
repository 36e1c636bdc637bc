"""Finds the function definitions in C or OpenCL C, from its tokens. No macro is expanded."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

_COMMENT = r"(?P<comment> //[^\n]* | /\*.*?\*/ )"
_LITERAL = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)+' """
_COMMENT_OR_LITERAL = re.compile(rf"{_COMMENT} | {_LITERAL}", re.DOTALL | re.VERBOSE)
_TOKEN = re.compile(rf"{_COMMENT} | {_LITERAL} | \\\n | \n | \w+ | \S", re.DOTALL | re.VERBOSE)
_CLOSERS = {")": "(", "]": "["}
_ATTRIBUTES = ("__attribute__", "__attribute", "__declspec", "_Pragma")


class Token(NamedTuple):
    text: str
    line: int
    # In a directive or under `#if 0`, and indented: it is taken for a macro's body or for old code.
    inactive: bool


@dataclass(frozen=True)
class Function:
    """`specifiers name(parameters) {`, or `specifiers macro(name)(parameters) {`."""

    specifiers: dict[str, int]  # the words before its name, each with its line
    macro: str | None
    name: str
    parameter_types: tuple[str, ...]


def without_comments(text: str) -> str:
    """Each line keeps its number."""
    return _COMMENT_OR_LITERAL.sub(
        lambda found: "\n" * found[0].count("\n") if found["comment"] else found[0], text
    )


def _logical_lines(code: str) -> Iterator[list[Token]]:
    """Lines joined at a backslash. Here a token is inactive if it is indented."""
    tokens: list[Token] = []
    line, line_start = 1, 0
    for found in _TOKEN.finditer(code + "\n"):
        if found[0] == "\n":
            yield tokens
            tokens = []
        elif not found["comment"] and found[0] != "\\\n":
            tokens.append(Token(found[0], line, found.start() > line_start))
        if "\n" in found[0]:
            line, line_start = line + found[0].count("\n"), found.end()


def tokenize(text: str) -> list[Token]:
    """A directive stands between two semicolons, so that it is no part of a declaration."""
    found: list[Token] = []
    disabled = 0  # the depth of conditionals, from an `#if 0` inwards
    for tokens in _logical_lines(text):
        words = [token.text for token in tokens]
        if words[:1] != ["#"]:
            found += tokens if disabled else (t._replace(inactive=False) for t in tokens)
            continue
        directive = "".join(words[1:2])
        if directive.startswith("if"):
            disabled += bool(disabled or words[1:] == ["if", "0"])
        elif disabled and (directive == "endif" or (disabled == 1 and directive.startswith("el"))):
            disabled -= 1
        end = Token(";", tokens[0].line, True)
        found += (end, *tokens, end)
    return found


def _openers(words: Sequence[str]) -> dict[int, int]:
    """The position of each closing bracket's opening one."""
    found, pending = {}, []
    for position, word in enumerate(words):
        if word in _CLOSERS.values():
            pending.append(position)
        elif pending and words[pending[-1]] == _CLOSERS.get(word):
            found[position] = pending.pop()
    return found


def _without_attributes(tokens: list[Token]) -> list[Token]:
    words = [token.text for token in tokens]
    dropped: set[int] = set()
    for end, start in _openers(words).items():
        if words[start : start + 2] == ["[", "["]:
            dropped.update(range(start, end + 1))
        elif start and words[start - 1] in _ATTRIBUTES:
            dropped.update(range(start - 1, end + 1))
    return [token for position, token in enumerate(tokens) if position not in dropped]


def _types(words: Sequence[str]) -> tuple[str, ...]:
    """Those of a parameter list, without names, spacing or parentheses."""
    commas, depth = [], 0
    for position, word in enumerate(words):
        depth += (word in _CLOSERS.values()) - (word in _CLOSERS)
        if word == "," and depth == 0:
            commas.append(position)
    types = []
    for before, after in pairwise([-1, *commas, len(words)]):
        part = [word for word in words[before + 1 : after] if word not in ("(", ")")]
        types.append("".join(part[:-1] if part and part[-1].isidentifier() else part))
    return tuple(types)


def parameter_types(parameters: str) -> tuple[str, ...]:
    return _types([token.text for token in tokenize(parameters)])


def _specifiers(tokens: list[Token], openers: dict[int, int], last: int) -> dict[str, Token]:
    """The words that end at `last`. A macro with arguments is taken for an attribute."""
    found: dict[str, Token] = {}
    while last >= 0:
        if last in openers:
            last = openers[last] - 2
        elif tokens[last].text.isidentifier():
            found.setdefault(tokens[last].text, tokens[last])
            last -= 1
        else:
            break
    return found


def functions(text: str) -> Iterator[Function]:
    """Each brace that follows a parameter list is read backwards, so nothing need be balanced."""
    tokens = _without_attributes(tokenize(text))
    words = [token.text for token in tokens]
    openers = _openers(words)
    for end, start in sorted(openers.items()):
        if words[end : end + 2] != [")", "{"] or not start:
            continue
        first = name = start - 1
        macro = None
        if openers.get(name) == name - 2:  # `(name)`, with or without a macro before it
            first, name = name - 2, name - 1
            if first and words[first - 1].isupper():
                first, macro = first - 1, words[first - 1]
        specifiers = _specifiers(tokens, openers, first - 1)
        if not all(token.inactive for token in specifiers.values()):
            lines = {word: token.line for word, token in specifiers.items()}
            yield Function(lines, macro, words[name], _types(words[start + 1 : end]))
