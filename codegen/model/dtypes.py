"""What each dtype is. Numbers are public, so a new dtype takes the next one."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Dtype:
    number: int
    name: str
    kind: str  # bool, signed, unsigned, float or complex
    size: int
    storage: str  # its C type in memory
    precision: int = 0
    min_exponent: int = 0

    @property
    def narrow(self) -> bool:
        """Stored as an integer and computed in float32, through src/impl/dtypes/NAME.h."""
        return self.kind == "float" and self.size < 4

    @property
    def compute_type(self) -> Dtype:
        return DTYPES["float32"] if self.narrow else self

    @property
    def accumulator(self) -> Dtype:
        """What its sums accumulate in."""
        return self.compute_type if self.precision else DTYPES["int64"]

    @property
    def real_type(self) -> str:
        return self.compute_type.storage.removesuffix(" _Complex")

    @property
    def category(self) -> str:
        """Its word in `kernel.accepts`."""
        return "int" if self.kind in ("signed", "unsigned") else self.kind

    @property
    def c_name(self) -> str:
        """Its part of a C identifier; `bool` is a macro there."""
        return "boolean" if self.name == "bool" else self.name

    @property
    def constant(self) -> str:
        return f"OPMINT_{self.name.upper()}"

    @property
    def size_representative(self) -> Dtype:
        """The dtype that stands for all of its size, in kernels that only move data."""
        same_size = [dtype for dtype in DTYPES.values() if dtype.size == self.size]
        return next((dtype for dtype in same_size if dtype.kind == "unsigned"), same_size[0])


DTYPES = {
    dtype.name: dtype
    for dtype in (
        Dtype(1, "bool", "bool", 1, "uint8_t"),
        Dtype(2, "int8", "signed", 1, "int8_t"),
        Dtype(3, "uint8", "unsigned", 1, "uint8_t"),
        Dtype(4, "int16", "signed", 2, "int16_t"),
        Dtype(5, "uint16", "unsigned", 2, "uint16_t"),
        Dtype(6, "int32", "signed", 4, "int32_t"),
        Dtype(7, "uint32", "unsigned", 4, "uint32_t"),
        Dtype(8, "int64", "signed", 8, "int64_t"),
        Dtype(9, "uint64", "unsigned", 8, "uint64_t"),
        Dtype(10, "float16", "float", 2, "uint16_t", 11, -14),
        Dtype(11, "bfloat16", "float", 2, "uint16_t", 8, -126),
        Dtype(12, "float32", "float", 4, "float", 24, -126),
        Dtype(13, "float64", "float", 8, "double", 53, -1022),
        Dtype(14, "complex64", "complex", 8, "float _Complex", 24, -126),
        Dtype(15, "complex128", "complex", 16, "double _Complex", 53, -1022),
        Dtype(16, "float8_e4m3fn", "float", 1, "uint8_t", 4, -6),
        Dtype(17, "float8_e5m2", "float", 1, "uint8_t", 3, -14),
    )
}

_FLOATS = ("float16", "bfloat16", "float32", "float64")
_INTS = ("int8", "uint8", "int16", "int32", "int64")
GROUPS = {
    "floats": _FLOATS,
    "ints": _INTS,
    "all": ("bool", *_INTS, *_FLOATS, "complex64", "complex128"),
}

CATEGORIES = ("bool", "int", "float", "complex")
