"""The plug-in's own declarations of Paddle's types agree with the headers in Paddle's wheel."""

import importlib.metadata
import re
import subprocess
from pathlib import Path

ABI = Path(__file__).parents[3] / "hosts/paddle/plugin/abi"
PADDLE = Path(str(importlib.metadata.distribution("paddlepaddle").locate_file("paddle")))
PADDLE_HEADERS = [
    "backends/device_ext.h",
    "capi/include/c_kernel_registry.h",
    "core/kernel_context.h",
    "core/kernel_factory.h",
]
TYPES = """
    common::DDim common::ErrorSummary common::enforce::EnforceNotMet Place DenseTensor
    DenseTensorMeta TensorRef Scalar IntArray KernelKey TensorArgDef Kernel KernelResult Attribute
    C_DeviceInterface CustomRuntimeParams
"""
# Our field, and Paddle's.
FIELDS = """
    common::DDim, rank = rank_;  Place, type = alloc_type_;  Place, device = device;
    DenseTensor, meta = meta_;  DenseTensorMeta, dims = dims;  DenseTensorMeta, dtype = dtype;
    DenseTensorMeta, offset = offset;  DenseTensorMeta, strides = strides;
    OptionalTensor, value = m_storage;  Scalar, dtype = dtype_;  Scalar, value = data_;
    IntArray, values = array_;  KernelKey, dtype = dtype_;  TensorArgDef, dtype = dtype;
    TensorArgDef, type = type_index;  Kernel, variadic_function = variadic_fn_;
    Kernel, inputs = args_def_.input_defs_;  Kernel, outputs = args_def_.output_defs_;
    Kernel, attribute_types = args_def_.attribute_defs_;  Attribute, index = impl_.index_;
    KernelResult, has_fallback_cpu = has_fallback_cpu;  CustomRuntimeParams, version = version;
    CustomRuntimeParams, sub_device_type = sub_device_type
"""


def expressions():
    """Pairs of C++ expressions that must be equal."""
    ours = "".join(path.read_text() for path in ABI.glob("*.h"))
    runtime = (ABI.parent / "runtime.cc").read_text()
    same = [f"{what}({name})" for name in TYPES.split() for what in ("sizeof", "alignof")]
    same += [
        f"offsetof(C_DeviceInterface, {name})" for name in re.findall(r"table\.(\w+)", runtime)
    ]
    same += re.findall(r"(PD_ARG_TYPE_\w+|C_SUCCESS|C_FAILED) =", ours)
    for enum in ("DataType", "AllocationType", "Backend", "ErrorCode"):
        members = re.search(rf"enum (?:class )?{enum}\b[^{{]*\{{(.*?)\}}", ours, re.S)[1]
        same += [f"{enum}::{name}" for name in re.findall(r"[A-Z]\w+", members)]
    pairs = [(each, each) for each in same]
    for field in FIELDS.split(";"):
        owner, mine, theirs = re.split("[,=]", field)
        pairs.append((f"offsetof({owner}, {mine})", f"offsetof({owner}, {theirs})"))
    return [
        *pairs,
        ("Attribute::TENSOR_REF", "Attribute(TensorRef(nullptr)).index()"),
        ("Attribute::TENSOR_REFS", "Attribute(std::vector<TensorRef>()).index()"),
    ]


def evaluate(folder, preamble, values, *options):
    prints = "".join(f'printf("%d\\n", int({each}));\n' for each in values)
    source = f"#include <cstdio>\n{preamble}\nusing common::ErrorCode;\n"
    source += f"namespace phi {{ void print() {{ {prints} }} }}\nint main() {{ phi::print(); }}"
    command = ["c++", "-std=c++17", "-w", "-fno-access-control", "-x", "c++", "-", *options]
    subprocess.run([*command, "-o", folder / "print"], input=source, text=True, check=True)
    return subprocess.check_output(folder / "print", text=True).split()


def test_the_layouts_and_constants_are_paddles(tmp_path):
    mine, theirs = zip(*expressions(), strict=True)
    found = evaluate(tmp_path, '#include "device.h"\n#include "kernels.h"', mine, f"-I{ABI}")
    preamble = "".join(f"#include <paddle/phi/{name}>\n" for name in PADDLE_HEADERS)
    preamble += "using OptionalTensor = paddle::optional<phi::DenseTensor>;"
    libraries = f"-L{PADDLE}/libs", f"-Wl,-rpath,{PADDLE}/libs", "-lphi_core", "-lcommon"
    expected = evaluate(tmp_path, preamble, theirs, f"-I{PADDLE}/include", *libraries)
    assert len(expected) > 120
    assert dict(zip(mine, found, strict=True)) == dict(zip(mine, expected, strict=True))
