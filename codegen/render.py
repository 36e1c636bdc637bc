"""Checked ops into the text of every generated file."""

from __future__ import annotations

from pathlib import Path

import jinja2

from . import (
    c_text,
    lower_cpu,
    lower_docs,
    lower_formulas,
    lower_python,
    lower_registry,
    lower_xpu,
    opencl_text,
)
from .dtypes import DTYPES, GROUPS
from .unit import Unit

_NOTICE = "Generated from the YAML files by codegen/. Do not edit."


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        c_string=c_text.string,
        comment=c_text.comment,
        markdown=c_text.markdown,
        step_row=lower_formulas.step_row,
    )
    environment.globals.update(
        notice=_NOTICE,
        dtypes=list(DTYPES.values()),
        wrapped=c_text.wrapped,
        dtype_set=c_text.dtype_set,
    )
    return environment


class _Renderer:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.kept = unit.selection.kept
        self.environment = _environment()
        self.environment.globals.update(
            unit=unit,
            prefix=unit.prefix,
            registry=self.kept.registry,
            records=lower_registry.records(unit),
        )

    def fill(self, template: str, **values: object) -> str:
        return self.environment.get_template(f"{template}.j2").render(**values)

    def library_files(self) -> dict[str, str]:
        convertible = self.unit.selection.convertible
        stubs = lower_python.stubs(self.unit.checked.registry)
        return {
            "include/opmint/dtypes.h": self.fill("dtypes.h"),
            "registry.c": self.fill("registry.c"),
            "xpu_lists.inc": self.fill("xpu_lists.inc"),
            "python/_ops.pyi": self.fill("ops.pyi", stubs=stubs),
            "scalars.c": self.fill(
                "converters.c",
                table="opmint_scalar_converters",
                pairs=lower_cpu.scalar_conversions(),
            ),
            "cpu/traits.h": self.fill("traits.h"),
            "cpu/converters.c": self.fill(
                "converters.c",
                table="PER_ISA(opmint_converters)",
                pairs=lower_cpu.conversions(convertible),
            ),
            "cpu/sums.c": self.fill("sums.c", dtypes=convertible),
        }

    def cpu_files(self) -> dict[str, str]:
        files = {}
        for name, family in lower_cpu.families(self.kept).items():
            files[f"cpu/kernels_{name}.c"] = self.fill("kernels.c", family=family)
        for name, fused in lower_formulas.families(self.kept).items():
            for suffix in ("h", "c"):
                files[f"cpu/formula_{name}.{suffix}"] = self.fill(
                    f"formula.{suffix}", name=name, family=fused
                )
        return files

    def device_kernels(self) -> str:
        kernels = lower_xpu.kernels(self.kept)
        sources = self.kept.sources
        return self.fill(
            "xpu_kernels.c",
            kernels=kernels,
            sources=opencl_text.embedded(sources, {kernel.source for kernel in kernels}),
            has_launchers=bool(
                sources.own and kernels and (sources.own / "xpu/launchers.h").is_file()
            ),
            own_launchers=sources.own_names(sources.launchers),
        )

    def composites(self) -> str:
        formulas = self.kept.formulas.items()
        composites = {name: each.composite for name, each in formulas if each.composite}
        called = {step.op for each in composites.values() for step in each.steps if step.op}
        plumbing = ("cast", "expand", "sum") if self.unit.is_library else ()
        called |= self.kept.registry.ops.keys() & set(plumbing)
        return self.fill(
            "composites.c", composites=composites, called=sorted(called), plumbing=plumbing
        )


def render(unit: Unit) -> dict[str, str]:
    """The sources, by their paths in the output folder."""
    renderer = _Renderer(unit)
    rules = {r.function: r.prototype for r in unit.checked.shape_rules.values() if r.function}
    files = {
        **(
            renderer.library_files()
            if unit.is_library
            else {"registry.c": renderer.fill("table.c")}
        ),
        f"include/{unit.prefix}/ops.h": renderer.fill("ops.h"),
        **renderer.cpu_files(),
        "shape_rules.h": renderer.fill("shape_rules.h", prototypes=sorted(rules.values())),
        "api.c": renderer.fill("api.c"),
        "composites.c": renderer.composites(),
        "xpu/kernels.c": renderer.device_kernels(),
    }
    per_isa = sorted(path for path in files if path.startswith("cpu/") and path.endswith(".c"))
    sources = unit.checked.sources
    own_rules = sources.own_names(sources.shape_rules)
    listing = renderer.fill("sources.cmake", per_isa=per_isa, own_rules=own_rules)
    return files | {"sources.cmake": listing}


def render_docs(unit: Unit) -> str:
    matrix = lower_docs.matrix(unit.selection.kept.registry)
    return _Renderer(unit).fill("ops.md", matrix=matrix, groups=GROUPS, notes=lower_registry.notes)
