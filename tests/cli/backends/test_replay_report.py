"""What `opmint replay` says of a device: the ranking, the declined calls, and the page."""

import json
from html.parser import HTMLParser

import pytest
from conftest import BUILD, opmint, tensor, write_calls
from example_backend import build_toy, on_toy, report_on_toy

MARKUP = "<script>alert('a&b')</script>"


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    lacks = "*device = state; info->unavailable = OPMINT_DTYPE_BIT(OPMINT_FLOAT64);"
    edits = [("*device = state;", lacks), ("the rank is above 4", MARKUP)]
    return build_toy(tmp_path_factory.mktemp("toy"), *edits)


def binary(op, dtype, shape, count=1):
    return {"op": op, "inputs": {name: tensor(dtype, shape) for name in "xy"}, "count": count}


def cast(source, result, count=1):
    inputs = {"x": tensor(source, [10])}
    return {"op": "cast", "inputs": inputs, "attrs": {"dtype": result}, "count": count}


CALLS = [
    binary("less_than", "float32", [10], 10),
    binary("less_than", "float32", [0], 1000),
    binary("less_than", "float32", [1, 1, 1, 2, 5], 5),
    binary("add", "float32", [10], 20),
    binary("add", "float32", [20], 10),
    binary("add", "int32", [1000], 2),
    binary("add", "float64", [10], 35),
    cast("int8", "float32", 8),
    cast("int8", "int16", 6),
    cast("float32", "float64", 4),
    {"op": "conv2d" + MARKUP, "count": 7},
]


@pytest.fixture(scope="module")
def calls(toy):
    return write_calls(toy.parent / "calls.jsonl", *CALLS)


@pytest.fixture(scope="module")
def report(toy, calls):
    return report_on_toy(toy, "replay", calls)


def columns(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def test_rows_are_ranked_by_the_calls_that_they_keep(report):
    assert columns(report["ranking"], "op", "dtype", "calls", "bytes", "on_device_share") == [
        ("add", "float32", 30, (20 * 10 + 10 * 20) * 3 * 4, 0.40),
        ("cast", "int8", 8, 8 * 10 * (1 + 4), 0.48),
        ("cast", "int16", 6, 6 * 10 * (1 + 2), 0.54),
        ("add", "int32", 2, 2 * 1000 * 3 * 4, 0.56),
    ]


def test_or_by_the_bytes(toy, calls):
    ranking = report_on_toy(toy, "replay", calls, "--rank-by", "bytes")["ranking"]
    assert columns(ranking, "dtype") == [("int32",), ("float32",), ("int8",), ("int16",)]


def test_what_never_reached_the_backend_is_not_native(report):
    assert (report["native_share"], report["on_device_share"]) == (0.1, 0.1)
    assert (report["total"]["native"], report["total"]["empty"]) == (1, 1)
    assert (report["total"]["unknown"], report["weighted"]["unknown_calls"]) == (1, 7)


def test_a_file_of_empty_calls_has_no_native_share(toy, tmp_path):
    said = on_toy(toy, "replay", write_calls(tmp_path / "calls", CALLS[1])).stdout
    assert ("No call reached the device" in said, "%" in said) == (True, False)


def test_declined_calls_have_their_reason(report):
    declined = columns(report["declined"], "op", "calls", "bytes", "reason")
    assert declined == [("less_than", 5, 5 * 10 * (4 + 4 + 1), MARKUP)]
    assert report["weighted"]["declined_bytes"] == declined[0][2]


def test_a_dtype_that_the_hardware_lacks_is_never_advised(report):
    assert report["missing"] == {
        "add": ["int32", "float32"],
        "cast": ["int8", "int16", "float16", "float32"],
    }
    assert columns(report["obstacles"], "op", "calls", "reason") == [
        ("add", 35, "the hardware lacks float64"),
        ("cast", 4, "the hardware lacks float64"),
    ]
    advice = [line for line in report["stderr"].splitlines() if "To add it" in line]
    assert advice
    assert not any("float64" in line for line in advice)


def test_forbidden_fallbacks_are_ranked_too(toy, calls, report):
    forbidden = report_on_toy(toy, "replay", calls, OPMINT_FALLBACK="forbid")
    assert columns(forbidden["ranking"], "dtype", "calls") == columns(
        report["ranking"], "dtype", "calls"
    )


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.texts.append(data)


def test_the_page_stands_alone_and_keeps_text_as_text(toy, calls, tmp_path):
    on_toy(toy, "replay", calls, "--html", tmp_path / "page.html")
    page = Page((tmp_path / "page.html").read_text())
    assert {"10.0%", "4.8 kB", MARKUP, "conv2d" + MARKUP} <= set(page.texts)
    assert not page.tags & {"script", "link", "img"}
    assert not page.attributes & {"src", "href"}
    assert [path.name for path in tmp_path.iterdir()] == ["page.html"]


def test_a_page_that_cannot_be_written_loses_nothing(toy, calls):
    before = calls.read_text()
    assert on_toy(toy, "replay", calls, "--html", calls).returncode == 2
    assert calls.read_text() == before
    result = on_toy(toy, "replay", calls, "--html", toy.parent / "absent/page.html")
    assert (result.returncode, "cannot write" in result.stderr) == (2, True)
    assert "What to add next" in result.stdout


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        (cast("float16", "float32"), 0, "own kernel runs"),
        (cast("float16", "int8"), 1, "no cast kernel for int8"),
        (binary("less_than", "float32", [2] * 4), 0, "own kernel runs"),
        (binary("less_than", "float32", [2] * 5), 1, "declined this call of less_than: the rank"),
        (binary("less_than", "float32", [-2]), 2, "--call: less_than: x"),
        ({"op": "conv2d"}, 2, "unknown op 'conv2d'"),
    ],
)
def test_supports_answers_for_one_call(line, status, said):
    plugin = ("--plugin", BUILD / "lib/libtoy_backend.so")
    result = opmint("supports", "--call", json.dumps(line), "--device", "toy:v1", *plugin, "--json")
    assert (result.returncode, said in result.stdout + result.stderr) == (status, True), result
