"""Enabling a device, its memory and streams, its report, and its errors."""

import shutil
import subprocess

import pytest
from paddle_process import BUILD, ROOT, script


def test_enable_refuses_what_it_cannot_do():
    unknown, early, late = script(
        """
        result = [error_of(lambda: enable("xpu:kl9")), error_of(report)]
        import paddle
        result.append(error_of(enable))
        """
    )
    assert unknown.startswith("ArgumentError: enable:")
    assert "kl9" in unknown
    assert "xpu:kl3" in unknown
    assert "call opmint.paddle.enable() first" in early
    assert "before `import paddle`" in late


@pytest.mark.parametrize(
    ("version", "cause"), [("3.0.0", "3.0.0 has another interface"), ("3.3.1", "cannot be used")]
)
def test_another_paddle_is_refused_with_the_versions_that_work(tmp_path, version, cause):
    metadata = tmp_path / f"paddlepaddle-{version}.dist-info/METADATA"
    metadata.parent.mkdir()
    metadata.write_text(f"Name: paddlepaddle\nVersion: {version}\n")
    error = script("result = error_of(enable)", PYTHONPATH=f"{tmp_path}:{BUILD}/python")
    assert cause in error
    assert "works with paddlepaddle 3.3.0 and 3.3.1" in error


def test_errors_reach_python_and_the_device_goes_on():
    source = """
        table, x = paddle.ones([3, 2]), paddle.ones([4])
        result = {
            "index": error_of(lambda: paddle.nn.functional.embedding(paddle.to_tensor([7]), table)),
            "memory": error_of(lambda: paddle.ones([2**45])),
            "second": error_of(lambda: enable("xpu:kl2")),
            "same": error_of(lambda: enable("cpu")),
            "sparse": error_of(
                lambda: paddle.nn.Embedding(3, 2, sparse=True)(paddle.to_tensor([1])).backward()),
        }
        paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})
        result["declined"] = error_of(lambda: paddle.nn.functional.softplus(x, beta=2))
        result["sum"] = float(x.sum())
    """
    found = script(source, "cpu")
    assert found["index"].startswith("ValueError: (InvalidArgument) opmint: embedding: x[0] is 7")
    assert found["memory"].startswith("MemoryError")
    assert "Paddle has cpu already" in found["second"]
    assert found["same"] is None
    assert "sparse=False" in found["sparse"]
    assert "softplus runs in opmint only with beta == 1" in found["declined"]
    assert found["sum"] == 4


def test_the_report_tells_the_four_routes_apart():
    source = """
        x = paddle.to_tensor([0.5, 2.0], stop_gradient=False)
        paddle.grad(paddle.grad(paddle.tanh(x), x, create_graph=True), x)
        paddle.equal(x, x), paddle.atan(x), paddle.atan(x.cpu())
        result = report(reset=True), report()
    """
    report, after_reset = script(source, "xpu:kl3")
    routes = {name: {k: n for k, n in counts.items() if n} for name, counts in report.items()}
    assert routes["tanh"] == {"native": 1}
    assert routes["tanh_double_grad"] == {"composite": 1}
    assert routes["equal"] == {"fallback": 1}  # its tolerance takes `abs`, which kl3 lacks
    assert routes["atan"] == {"paddle": 1}
    assert after_reset == {}


def test_each_ordinal_is_a_device_with_streams_and_events():
    source = """
        first = paddle.to_tensor(np.arange(6, dtype="float32"))
        second = first[2:].to("opmint:1")
        stream, event = paddle.device.Stream("opmint:1"), paddle.device.Event()
        with paddle.device.stream_guard(stream):
            total = second + second
            stream.record_event(event)
        event.synchronize()
        paddle.device.synchronize()
        result = paddle.device.get_available_custom_device(), str(total.place), total.tolist()
        result += (event.query(),)
    """
    devices, place, values, is_reached = script(source, "xpu:kl3", POCL_DEVICES="pthread pthread")
    assert devices == ["opmint:0", "opmint:1"]
    assert (place, values, is_reached) == ("Place(opmint:1)", [4, 6, 8, 10], True)


def test_a_fault_on_the_device_is_raised_at_the_next_read_and_not_at_exit():
    source = """
        def lookup():
            return paddle.nn.functional.embedding(paddle.to_tensor([7]), paddle.ones([3, 2]))
        result = error_of(lambda: lookup().numpy())
        unread = lookup()
    """
    assert "opmint:" in script(source, "xpu:kl3")


def test_the_workers_of_a_data_loader_leave_the_device_alone():
    source = """
        class Squares(paddle.io.Dataset):
            __len__ = lambda self: 8
            __getitem__ = lambda self, i: np.array([i * i], "float32")
        loader = paddle.io.DataLoader(Squares(), batch_size=4, num_workers=1)
        result = [(str(batch.place), float(batch.sum())) for batch in loader]
    """
    assert script(source, "xpu:kl3") == [["Place(opmint:0)", 14], ["Place(opmint:0)", 126]]


def test_a_backend_plug_in_is_a_device():
    (library,) = BUILD.rglob("*toy_backend.so")
    source = f"""
        opmint.load_plugin({str(library)!r})
        enable(opmint.devices()[-1])
        import paddle
        x = paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]])
        result = paddle.tanh(paddle.where(x.T < x, x, x.T)).tolist(), report()
    """
    values, report = script(source)
    assert values[0] == pytest.approx([0.7615942, 0.9950548])
    assert (report["where"]["native"], report["tanh"]["paddle"]) == (1, 1)


@pytest.mark.slow
def test_one_word_of_the_op_list_decides_where_paddles_call_runs(tmp_path):
    source = """
        x = paddle.to_tensor([1.0, 2.0], "bfloat16", "cpu").to("opmint")
        picked = paddle._C_ops.where(paddle.to_tensor([True, False]), x, x)
        result = picked.cpu().astype("float32").tolist(), report()["where"]
    """
    values, counts = script(source, "xpu:kl2")
    assert (values, counts) == ([1, 2], {"native": 1, "composite": 0, "fallback": 0, "paddle": 0})

    copy = tmp_path / "opmint"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build*"))
    before, name, rest = (copy / "xpu_op_list.yaml").read_text().partition("kl2:")
    start, name_of_op, line = rest.partition("  where: ")
    edited = before + name + start + name_of_op + line.replace(" bfloat16,", "", 1)
    (copy / "xpu_op_list.yaml").write_text(edited)
    options = ["-DBUILD_TESTING=OFF", "-DOPMINT_COMMAND=OFF", "-DOPMINT_PYTHON_MODULE=ON"]
    options += ["-DOPMINT_AVX2=OFF", f"-DOPMINT_PYTHON={ROOT}/.venv/bin/python"]
    options += [f"-DPython_EXECUTABLE={ROOT}/.venv-peers/bin/python"]
    subprocess.run(["cmake", "-S", copy, "-B", copy / "build", *options], check=True)
    subprocess.run(["cmake", "--build", copy / "build", "-j2"], check=True)

    values, counts = script(source, "xpu:kl2", PYTHONPATH=str(copy / "build/python"))
    # Paddle's own CPU has no bfloat16 `where`, so it is opmint's that takes the call.
    assert (values, counts) == ([1, 2], {"native": 0, "composite": 0, "fallback": 1, "paddle": 0})
