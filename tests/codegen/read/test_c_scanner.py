"""Function definitions are found however the C is laid out, and nothing else is."""

import pytest

from codegen.read.c_scanner import without_comments
from codegen.read.impls import ImplIndex, Role

PLAIN = "static inline void KERNEL(f)(int64_t count, const T *x, T *out) {}\n"


def index_of(folder, text, name="cpu/f.h"):
    (folder / name).parent.mkdir()
    (folder / name).write_bytes(text.encode())
    return ImplIndex(folder / "no root", folder)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (PLAIN, 1),
        ("\ufeff\r\n" + PLAIN.replace(", ", ",\r\n"), 2),
        ("\n  inline\nstatic void\nKERNEL ( f )\n(int64_t n, const T*x, T*out)\n{}", 2),
        (PLAIN.replace(" ", "/* ) { , */"), 1),
        ("/* a\n b */ " + PLAIN.replace(", ", ", // (,\n"), 2),
        ('const char *a = "/*", b = \'"\';\n' + PLAIN + "// */", 2),
        (PLAIN.replace("void", '__attribute__((target("avx2,fma"), hot)) void'), 1),
        ("[[gnu::hot]] " + PLAIN.replace("void", "ALIGNED(64) HOT void"), 1),
        (PLAIN.replace("count", "count __attribute__((unused))"), 1),
        (PLAIN.replace("*x", "(*x)").replace("*out", "*(out)"), 1),
        ("DECLARE_HELPERS(f)\n#define SIZE 4\n" + PLAIN, 3),
        ("#if A\nvoid g(int a) {\n#else\nvoid g(void) {\n#endif\n}\n" + PLAIN, 7),
        ("#if 0\n#if A\n#else\n#endif\n  " + PLAIN + "#else\n  " + PLAIN + "#endif\n", 7),
        (PLAIN + "#if 0\n  static inline void KERNEL(f)(void) {}\n#endif\n", 1),
        # The first column counts anywhere, which is how to declare a kernel that a macro defines.
        ("#if 0\n" + PLAIN + "#endif\n", 2),
        ("#define F \\\n" + PLAIN, 2),
    ],
    ids=range(16),
)
def test_a_kernel_is_found_with_its_line_and_types(tmp_path, text, line):
    found = index_of(tmp_path, text).find(Role.KERNEL, "f")
    assert (found.location.line, found.returns) == (line, "void")
    assert found.takes("int64_t n, const T *a, T *b")
    assert not found.takes("int64_t n, T *a, T *b")


@pytest.mark.parametrize(
    "text",
    [
        f"/*\n{PLAIN}*/",
        f"// {PLAIN}",
        f'const char *text = "\\\n{PLAIN.strip()}";',
        PLAIN.replace(" {}", ";"),
        PLAIN.replace("static inline", "INLINE"),
        PLAIN.replace("void ", "void *"),
        f"#define DEFINE(f) \\\n  {PLAIN}",
        "#define INLINE static inline\n" + PLAIN.replace("static inline ", ""),
        "static inline void g(void) { if (KERNEL(f)(1)) {} }",
        'KERNEL ) ) ] { ( "',
    ],
    ids=range(10),
)
def test_what_only_looks_like_a_kernel_is_not_one(tmp_path, text):
    assert index_of(tmp_path, text).definitions[Role.KERNEL] == {}


def test_a_function_pointer_is_one_parameter(tmp_path):
    text = "static inline void KERNEL(f)(void (*each)(int, int), T *out) {}"
    assert len(index_of(tmp_path, text).find(Role.KERNEL, "f").parameter_types) == 2


def test_a_static_function_is_no_shape_rule(tmp_path):
    text = "static opmint_status opmint_infer_a(void) {}\n opmint_status (opmint_infer_b)(void) {}"
    found = index_of(tmp_path, text, "shapes/a.c").definitions[Role.SHAPE_RULE]
    assert list(found) == ["opmint_infer_b"]


def test_blanking_comments_spares_strings_and_keeps_lines():
    assert without_comments('a("//"); /* x\ny */b // c\n') == 'a("//"); \nb \n'
