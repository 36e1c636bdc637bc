"""Checked ops into the text of every generated file."""

from __future__ import annotations

from pathlib import Path

import jinja2

from ..lower import c_text, cpu, descriptors, docs, lower_formulas, opencl_text, python, xpu
from ..lower.translation_unit import TranslationUnit
from ..model.dtypes import DTYPES, GROUPS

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
        step_initializer=lower_formulas.step_initializer,
    )
    environment.globals.update(
        notice=_NOTICE,
        dtypes=list(DTYPES.values()),
        wrapped=c_text.wrapped,
        dtype_set=c_text.dtype_set,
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
        for name, family in cpu.families(self.kept).items():
            files[f"cpu/kernels_{name}.c"] = self.fill("cpu/kernels.c", family=family)
        for name, fused in lower_formulas.families(self.kept).items():
            for suffix in ("h", "c"):
                files[f"cpu/formula_{name}.{suffix}"] = self.fill(
                    f"cpu/formula.{suffix}", name=name, family=fused
                )
        return files

    def device_kernels(self) -> str:
        kernels = xpu.kernels(self.kept)
        impls = self.kept.impls
        return self.fill(
            "xpu/kernels.c",
            kernels=kernels,
            sources=opencl_text.embedded(impls, {kernel.source for kernel in kernels}),
            has_launchers=bool(impls.own and kernels and (impls.own / "xpu/launchers.h").is_file()),
            own_launchers=impls.own_names(impls.launchers),
        )

    def composites(self) -> str:
        formulas = self.kept.formulas.items()
        composites = {name: each.composite for name, each in formulas if each.composite}
        called = {step.op for each in composites.values() for step in each.steps if step.op}
        plumbing = ("cast", "expand", "sum") if self.translation_unit.is_library else ()
        called |= self.kept.registry.ops.keys() & set(plumbing)
        return self.fill(
            "registry/composites.c", composites=composites, called=sorted(called), plumbing=plumbing
        )


def render(translation_unit: TranslationUnit) -> dict[str, str]:
    """The sources, by their paths in the output folder."""
    renderer = _Renderer(translation_unit)
    rules = {
        r.function: r.prototype for r in translation_unit.checked.shape_rules.values() if r.function
    }
    files = {
        **(
            renderer.library_files()
            if translation_unit.is_library
            else {"registry.c": renderer.fill("registry/table.c")}
        ),
        f"include/{translation_unit.prefix}/ops.h": renderer.fill("api/ops.h"),
        **renderer.cpu_files(),
        "shape_rules.h": renderer.fill("registry/shape_rules.h", prototypes=sorted(rules.values())),
        "api.c": renderer.fill("api/api.c"),
        "composites.c": renderer.composites(),
        "xpu/kernels.c": renderer.device_kernels(),
    }
    per_isa = sorted(path for path in files if path.startswith("cpu/") and path.endswith(".c"))
    impls = translation_unit.checked.impls
    own_rules = impls.own_names(impls.shape_rules)
    listing = renderer.fill("cmake/sources.cmake", per_isa=per_isa, own_rules=own_rules)
    return files | {"sources.cmake": listing}


def render_docs(translation_unit: TranslationUnit) -> str:
    matrix = docs.matrix(translation_unit.selection.kept.registry)
    return _Renderer(translation_unit).fill(
        "api/ops.md", matrix=matrix, groups=GROUPS, notes=descriptors.notes
    )
