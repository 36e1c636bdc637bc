"""Checked ops into the text of every generated file."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import jinja2

from ..lower import (
    c_text,
    composite,
    cpu,
    descriptors,
    docs,
    opencl_text,
    python,
    reference,
    samples,
    xpu,
)
from ..lower.translation_unit import TranslationUnit
from ..model.backend import BackendLists
from ..model.dtypes import DTYPES, GROUPS
from ..read.impls import ImplFile, Role
from . import formatting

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
        comment=formatting.comment,
        markdown=formatting.markdown,
        step_initializer=composite.step_initializer,
    )
    environment.globals.update(
        notice=_NOTICE,
        dtypes=list(DTYPES.values()),
        wrapped=formatting.wrapped,
        dtype_set=formatting.dtype_set,
    )
    return environment


class _Renderer:
    def __init__(self, translation_unit: TranslationUnit) -> None:
        self.translation_unit = translation_unit
        self.kept = translation_unit.selection.kept
        self.environment = _environment()
        self.environment.globals.update(
            translation_unit=translation_unit,
            prefix=translation_unit.prefix,
            registry=self.kept.registry,
            descriptors=descriptors.lower(translation_unit),
            op_lists=xpu.op_lists(translation_unit),
        )

    def fill(self, template: str, **values: object) -> str:
        return self.environment.get_template(f"{template}.j2").render(**values)

    def library_files(self) -> dict[str, str]:
        convertible = self.translation_unit.selection.convertible
        stubs = python.stubs(self.translation_unit.checked.registry)
        return {
            "include/opmint/dtypes.h": self.fill("api/dtypes.h"),
            "registry.c": self.fill("registry/registry.c"),
            "xpu_lists.inc": self.fill("xpu/lists.inc"),
            "xpu_full.h": self.fill("xpu/full.h"),
            "python/_ops.pyi": self.fill("api/ops.pyi", stubs=stubs),
            "scalars.c": self.fill(
                "cpu/converters.c",
                table="opmint_scalar_converters",
                pairs=cpu.scalar_conversions(),
            ),
            "cpu/traits.h": self.fill("cpu/traits.h"),
            "cpu/converters.c": self.fill(
                "cpu/converters.c",
                table="PER_ISA(opmint_converters)",
                pairs=cpu.conversions(convertible),
            ),
            "cpu/sums.c": self.fill("cpu/sums.c", dtypes=convertible),
        }

    def cpu_files(self) -> dict[str, str]:
        files = {}
        for name, family in cpu.impl_families(self.kept).items():
            files[f"cpu/kernels_{name}.c"] = self.fill("cpu/kernels.c", family=family)
        for name, fused in cpu.formula_families(self.kept).items():
            for suffix in ("h", "c"):
                files[f"cpu/formula_{name}.{suffix}"] = self.fill(
                    f"cpu/formula.{suffix}", name=name, family=fused
                )
        return files

    def compiled_files(self, role: Role) -> list[ImplFile]:
        return self.kept.impls.compiled_files(role, self.kept.used)

    def own_names(self, role: Role) -> list[str]:
        own = (file for file in self.compiled_files(role) if file.is_own)
        return sorted({each.name for each in self.kept.impls.defined_in(role, own)})

    def device_kernels(self) -> str:
        kernels = xpu.kernels(self.kept)
        headers = self.compiled_files(Role.LAUNCHER)
        launches = any(kernel.launcher for kernel in kernels)
        return self.fill(
            "xpu/kernels.c",
            kernels=kernels,
            sources=opencl_text.embedded(self.kept, {kernel.source for kernel in kernels}),
            built_in_headers=[file.include for file in headers if not file.is_own],
            own_headers=[file.include for file in headers if file.is_own and launches],
            own_launchers=self.own_names(Role.LAUNCHER),
        )

    def source_list(self, generated: Iterable[str]) -> str:
        rule_files = self.compiled_files(Role.SHAPE_RULE)
        per_isa = sorted(p for p in generated if p.startswith("cpu/") and p.endswith(".c"))
        wide = {"cpu/converters.c", "cpu/sums.c", *cpu.wide_sources(self.kept).values()}
        return self.fill(
            "cmake/sources.cmake",
            per_isa=per_isa,
            wide=[path for path in per_isa if path in wide],
            own_rules=self.own_names(Role.SHAPE_RULE),
            nested_rule_files=[file.include for file in rule_files if file.on_demand],
        )

    def composites(self) -> str:
        composites = self.translation_unit.selection.composites
        called = {step.op for each in composites.values() for step in each.steps if step.op}
        helper_ops = ("cast", "expand", "sum") if self.translation_unit.is_library else ()
        called |= self.kept.registry.ops.keys() & set(helper_ops)
        return self.fill(
            "registry/composites.c",
            composites=composites,
            called=sorted(called),
            helper_ops=helper_ops,
        )


def render(translation_unit: TranslationUnit) -> dict[str, str]:
    """The sources, by their paths in the output folder."""
    renderer = _Renderer(translation_unit)
    rules = translation_unit.checked.shape_rules.values()
    prototypes = {rule.function: rule.prototype for rule in rules if rule.function}
    files = {
        **(
            renderer.library_files()
            if translation_unit.is_library
            else {"registry.c": renderer.fill("registry/table.c")}
        ),
        f"include/{translation_unit.prefix}/ops.h": renderer.fill("api/ops.h"),
        **renderer.cpu_files(),
        "shape_rules.h": renderer.fill(
            "registry/shape_rules.h", prototypes=sorted(prototypes.values())
        ),
        "api.c": renderer.fill("api/api.c"),
        "composites.c": renderer.composites(),
        "formulas.c": renderer.fill(
            "registry/formulas.c", tables=reference.tables(translation_unit)
        ),
        "samples.c": renderer.fill("registry/samples.c", tables=samples.tables(translation_unit)),
        "xpu/kernels.c": renderer.device_kernels(),
    }
    return files | {"sources.cmake": renderer.source_list(files)}


def render_backend(backend: BackendLists) -> dict[str, str]:
    """The header of a backend's op lists, by its path in the output folder."""
    template = _environment().get_template("backend/op_list.h.j2")
    return {f"{backend.name}_op_list.h": template.render(backend=backend)}


def render_docs(translation_unit: TranslationUnit) -> str:
    matrix = docs.matrix(translation_unit.selection.kept.registry)
    return _Renderer(translation_unit).fill(
        "api/ops.md", matrix=matrix, groups=GROUPS, notes=descriptors.notes
    )
