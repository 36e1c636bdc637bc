"""Checked ops into the text of every generated file."""

from __future__ import annotations

from pathlib import Path

import jinja2

from . import c_text, lower_cpu, lower_docs, lower_formulas, lower_python, lower_registry, lower_xpu
from .check import Checked
from .dtypes import DTYPES, GROUPS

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


def render(checked: Checked) -> tuple[dict[str, str], str]:
    """The sources, by their paths in the output folder, and the page of docs."""
    environment = _environment()
    registry = checked.registry
    records = lower_registry.records(checked)

    def fill(template: str, **values: object) -> str:
        return environment.get_template(f"{template}.j2").render(
            registry=registry, records=records, **values
        )

    rules = {r.function: r.prototype for r in checked.shape_rules.values() if r.function}
    files = {
        "include/opmint/dtypes.h": fill("dtypes.h"),
        "include/opmint/ops.h": fill("ops.h"),
        "shape_rules.h": fill("shape_rules.h", prototypes=sorted(rules.values())),
        "registry.c": fill("registry.c"),
        "api.c": fill("api.c"),
        "xpu_lists.inc": fill("xpu_lists.inc"),
        "python/_ops.pyi": fill("ops.pyi", stubs=lower_python.stubs(registry)),
        "cpu/traits.h": fill("traits.h"),
        "cpu/converters.c": fill("converters.c"),
        "cpu/sums.c": fill("sums.c"),
    }
    on_device = lower_xpu.kernels(checked)
    files["xpu/kernels.c"] = fill(
        "xpu_kernels.c", kernels=on_device, sources=lower_xpu.sources(checked, on_device)
    )
    for name, family in lower_cpu.families(checked).items():
        files[f"cpu/kernels_{name}.c"] = fill("kernels.c", name=name, family=family)
    for name, fused in lower_formulas.families(checked).items():
        for suffix in ("h", "c"):
            files[f"cpu/formula_{name}.{suffix}"] = fill(
                f"formula.{suffix}", name=name, family=fused
            )
    composites = {name: each.composite for name, each in checked.formulas.items() if each.composite}
    called = {step.op for composite in composites.values() for step in composite.steps if step.op}
    plumbing = ("cast", "expand", "sum")
    called |= registry.ops.keys() & set(plumbing)
    files["composites.c"] = fill(
        "composites.c", composites=composites, called=sorted(called), plumbing=plumbing
    )
    per_isa = sorted(path for path in files if path.startswith("cpu/") and path.endswith(".c"))
    files["sources.cmake"] = fill("sources.cmake", per_isa=per_isa)
    page = fill(
        "ops.md", matrix=lower_docs.matrix(registry), groups=GROUPS, notes=lower_registry.notes
    )
    return files, page
