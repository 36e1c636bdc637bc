"""What an unknown name may have meant. A wrong guess misleads, so there is often none."""

from __future__ import annotations

import re
from collections.abc import Collection
from difflib import SequenceMatcher

_MAX_LENGTH = 80
_MAX_CANDIDATES = 1000  # a name is compared with all of them
_MIN_SIMILARITY = 0.8

# Each name, and what else it is commonly called.
_SYNONYMS = {
    "bool": "boolean bool_",
    "int8": "i8",
    "uint8": "u8 uchar",
    "int16": "i16 short",
    "uint16": "u16 ushort",
    "int32": "i32 int",
    "uint32": "u32 uint",
    "int64": "i64 long int",
    "uint64": "u64 ulong",
    "float16": "half fp16 f16",
    "bfloat16": "bf16 bfloat",
    "float32": "float single fp32 f32",
    "float64": "double fp64 f64",
    "complex64": "cfloat complex",
    "complex128": "cdouble complex",
    "float8_e4m3fn": "fp8 float8 e4m3 fp8_e4m3 float8_e4m3",
    "float8_e5m2": "fp8 float8 e5m2 fp8_e5m2",
    "floats": "float floating",
    "ints": "int integer integers",
    "int": "int32 integer",
    "integer": "int int32 int64 index",
    "int64_t": "int64 long",
    "float": "float32",
    "double": "float64",
    "DataType": "dtype scalartype",
    "abs": "fabs absolute",
    "log": "ln",
    "maximum": "max",
    "minimum": "min",
    "sigmoid": "expit logistic",
    "sign": "sgn",
    "silu": "swish",
    "where": "select",
    "clip": "clamp",
    "pow": "power",
    "inf": "infinity",
    "pi": "m_pi",
    "subtract": "sub",
    "multiply": "mul",
    "divide": "div",
    "equal": "eq",
    "not_equal": "ne",
    "less_than": "lt less",
    "less_equal": "le",
    "greater_than": "gt greater",
    "greater_equal": "ge",
    "cast": "astype",
    "expand": "broadcast_to",
    "op": "name",
    "args": "arguments inputs",
    "doc": "description docs",
}
# Functions in their own right, though each is one letter from another.
_DISTINCT_WORDS = ("cat", "erfcx", "sign", "sin")


def _is_slip(typed: str, word: str) -> bool:
    """Another first letter or number makes another thing, as in rsqrt and int4. So does another
    ending of a short word, as in tan and cosh."""
    if typed in _DISTINCT_WORDS or typed[:1] != word[:1]:
        return False
    if sorted(re.findall(r"\d", typed)) != sorted(re.findall(r"\d", word)):
        return False
    if min(len(typed), len(word)) < 4 and typed[-1:] != word[-1:]:
        return sorted(typed) == sorted(word)
    return sorted(typed) == sorted(word) or _similarity(typed, word) >= _MIN_SIMILARITY


def _similarity(a: str, b: str) -> float:
    return SequenceMatcher(None, a, b).ratio()


def _is_misspelling(typed: str, name: str) -> bool:
    if re.sub(r"[-_ ]", "", typed) == name.replace("_", ""):
        return True
    if typed.count("_") != name.count("_"):
        return False
    pairs = zip(typed.split("_"), name.split("_"), strict=True)
    return all(a == b or _is_slip(a, b) for a, b in pairs)


def meanings(typed: str, known: Collection[str]) -> list[str]:
    """The names among `known` that `typed` is a synonym of, or else the one that it misspells."""
    if len(typed) > _MAX_LENGTH or len(known) > _MAX_CANDIDATES:
        return []
    bare = re.sub(r"^\w+(\.|::)|_t$", "", typed.lower())  # as in torch.half and int8_t
    synonyms = [name for name in _SYNONYMS if name in known and bare in _SYNONYMS[name].split()]
    close = [name for name in sorted(known) if _is_misspelling(bare, name.lower())]
    return synonyms or sorted(close, key=lambda name: -_similarity(bare, name.lower()))[:1]
