"""Loading the extension module."""

import re

from python_helpers import run_python


def test_it_imports_where_opencl_cannot_be_loaded(tmp_path):
    (tmp_path / "libOpenCL.so.1").write_text("not a library")
    script = "import opmint; print(opmint.supports('where', 'float32', 'xpu:kl2'), flush=True)\n"
    result = run_python(script + "opmint.full([1], 0).to('xpu:kl2')", LD_LIBRARY_PATH=str(tmp_path))
    assert result.stdout == "True\n"
    assert "DeviceError: the device xpu:kl2 needs OpenCL" in result.stderr


def test_a_bad_setting_fails_the_import_with_the_packages_exception():
    result = run_python("import opmint", OPMINT_ISA="none")
    assert re.search(r"opmint\._errors\.ArgumentError: .*OPMINT_ISA", result.stderr), result.stderr
