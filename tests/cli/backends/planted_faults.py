"""Faults to plant in the example backend, each as edits to its source."""

from typing import NamedTuple


class Fault(NamedTuple):
    subject: str  # the op or the memory function whose cases must fail
    kind: str  # of that failure
    edits: list
    elements: int = 0  # the size of case that it takes to show it, if that is a large one


COPY = "memcpy((char *)to + to_offset, (char *)from + from_offset, bytes);"
WRITE = "return copy(device, (void *)host, 0, buffer, offset, bytes, error);"
READ = "return copy(device, buffer, offset, host, 0, bytes, error);"
PLAIN_WRITE = (WRITE, "memcpy((char *)buffer + offset, host, bytes); return OPMINT_OK;")
PLAIN_READ = (READ, "memcpy(host, (char *)buffer + offset, bytes); return OPMINT_OK;")
COUNT = "const int64_t count = opmint_element_count(call->outputs[0]);"
LESS = "(char)(load(&x, i) < load(&y, i))"
PICK = "*element(&condition, i) ? &x : &y"
MOVE = "memmove(element(call->outputs[0], i), element(picked, i), 4);"
SUM = "store(out, i, add_up(&rows, out->dtype, i * length, length));"
TERM = "total += dtype == OPMINT_FLOAT16 ? from_half(to_half(load(x, i))) : load(x, i);"
LENGTH = "const int64_t length = opmint_element_count(x) / count;"
WHERE = 'if (strcmp(name, "where") == 0) where(call, count);'
OPEN = "static opmint_status open_device("

# A transfer that is put off until drain() is called.
QUEUE = (
    OPEN,
    """static struct { void *to; const void *from; size_t bytes; } queued;
static void drain(void) {
  if (queued.bytes) memcpy(queued.to, queued.from, queued.bytes);
  queued.bytes = 0;
}
static opmint_status put_off(void *to, const void *from, size_t bytes) {
  drain();
  queued.to = to, queued.from = from, queued.bytes = bytes;
  return OPMINT_OK;
}
"""
    + OPEN,
)
QUEUED_COPY = (COPY, "put_off((char *)to + to_offset, (char *)from + from_offset, bytes);")
DRAINS = {
    "write": (WRITE, "drain(); " + PLAIN_WRITE[1]),
    "read": (READ, "drain(); " + PLAIN_READ[1]),
    "release": ("free(buffer);", "drain(); free(buffer);"),
    "launch": (COUNT, "drain(); " + COUNT),
    "synchronize": ("return OPMINT_OK;  // SDK: wait for the stream,", "drain(); return 0; //"),
}
SOUND_QUEUE = [QUEUE, QUEUED_COPY, *DRAINS.values()]


def queue_without(name, instead):
    return [edit for edit in SOUND_QUEUE if edit is not DRAINS[name]] + instead


def in_copy(new):
    return [PLAIN_WRITE, PLAIN_READ, (COPY, new)]


def before_where(code):
    return [(WHERE, f'if (strcmp(name, "where") == 0) {{ {code} where(call, count); }}')]


def at_most(limit):
    loop = "for (int64_t i = 0; i < count; i++)\n    *element(call->outputs[0], i) = (char)"
    return [(loop, loop.replace("i < count", f"i < count && i < {limit}"))]


FAULTS = {
    # Memory
    "copy does nothing": Fault("copy", "wrong_values", in_copy("")),
    "copy swaps its offsets": Fault(
        "copy",
        "wrong_values",
        in_copy("memcpy((char *)to + from_offset, (char *)from + to_offset, bytes);"),
    ),
    "copy moves whole words": Fault("copy", "wrong_values", in_copy(COPY[:-2] + " & ~3);")),
    "write ignores its offset": Fault(
        "write", "wrong_values", [(WRITE, WRITE.replace("offset", "0"))]
    ),
    "read ignores its offset": Fault("read", "wrong_values", [(READ, READ.replace("offset", "0"))]),
    "read cuts its offset to 16 bits": Fault(
        "read", "wrong_values", [(READ, READ.replace("offset", "(uint16_t)offset"))]
    ),
    "write keeps the host's pointer": Fault(
        "write",
        "wrong_values",
        queue_without("write", [(WRITE, "return put_off((char *)buffer + offset, host, bytes);")]),
    ),
    "write overtakes a copy": Fault("copy", "wrong_values", queue_without("write", [PLAIN_WRITE])),
    "read does not wait": Fault("copy", "wrong_values", queue_without("read", [PLAIN_READ])),
    "release does not wait": Fault("release", "wrong_values", queue_without("release", [])),
    "release leaks": Fault("release", "error", [("free(buffer);", "(void)buffer;")]),
    "allocate gives one small buffer twice": Fault(
        "allocate",
        "wrong_values",
        [
            ("*buffer = malloc(bytes);", "*buffer = bytes <= 64 ? pool : malloc(bytes);"),
            ("free(buffer);", "if (buffer != pool) free(buffer);"),
            (OPEN, "static char pool[64];\n" + OPEN),
        ],
    ),
    "allocate cuts its size to 32 bits": Fault(
        "allocate", "crash", [("malloc(bytes)", "malloc((uint32_t)bytes)")]
    ),
    # Layouts
    "strides are taken as positive": Fault(
        "cast",
        "wrong_values",
        [("index * tensor->strides[0]", "index * llabs(tensor->strides[0])")],
    ),
    "offsets are taken as aligned": Fault(
        "cast", "wrong_values", [("+ tensor->byte_offset +", "+ (tensor->byte_offset & ~15) +")]
    ),
    "y gets the strides of x": Fault(
        "where",
        "wrong_values",
        [
            (
                "const opmint_tensor y = broadcast_input(call, 2);",
                """opmint_tensor y = broadcast_input(call, 2);
                const opmint_tensor *a = call->args[1].as.tensor, *b = call->args[2].as.tensor;
                if (opmint_element_count(a) == count && opmint_element_count(b) == count)
                  memcpy(y.strides, x.strides, sizeof y.strides);""",
            )
        ],
    ),
    "ranks are aligned at the left": Fault(
        "less_than",
        "wrong_values",
        [
            (
                "return opmint_broadcast_like(call->args[position].as.tensor, call->outputs[0]);",
                """opmint_tensor in = *call->args[position].as.tensor;
                for (; in.rank < call->outputs[0]->rank; in.rank++) in.shape[in.rank] = 1;
                opmint_tensor view = opmint_broadcast_like(&in, call->outputs[0]);
                for (int d = 0; d < in.rank; d++) view.strides[d] *= in.shape[d] == view.shape[d];
                return view;""",
            )
        ],
    ),
    "one element too many is written": Fault(
        "less_than",
        "stray_write",
        [(LESS + ";", LESS + "; if (count == 67) element(call->outputs[0], 66)[1] = 0;")],
    ),
    # In place, and inputs
    "the output is cleared first": Fault(
        "where", "wrong_values", [(MOVE, "memset(element(call->outputs[0], i), 0, 4);" + MOVE)]
    ),
    "y is read as 0 if it is in the buffer of x": Fault(
        "less_than",
        "wrong_values",
        [(LESS, "(char)(load(&x, i) < (x.data == y.data ? 0 : load(&y, i)))")],
    ),
    "one buffer is taken for one view": Fault(
        "less_than", "wrong_values", [(LESS, f"x.data == y.data ? 0 : {LESS}")]
    ),
    "y is lost if both inputs are the output": Fault(
        "where",
        "wrong_values",
        [
            (
                MOVE,
                MOVE + "if (picked == &y && x.data == y.data && y.data == call->outputs[0]->data)"
                "  memset(element(&y, i), 0, 4);",
            )
        ],
    ),
    "an input is used as scratch": Fault(
        "sum", "changed_input", [(SUM, "{" + SUM + "if (length) store(&rows, i * length, 0); }")]
    ),
    "a call is declined after a write": Fault(
        "where",
        "wrong_values",
        [
            ("out->rank > 4", "out->rank > 16"),
            *before_where(
                "if (call->domain->rank > 4) {"
                "  memset(element(call->outputs[0], 0), 1, 4);"
                "  memset(element(call->outputs[0], 1), 1, 4);"
                "  memset(element(call->outputs[0], 2), 1, 4);"
                "  return OPMINT_NO_KERNEL; }"
            ),
        ],
    ),
    "the sum is added to the output": Fault(
        "sum",
        "wrong_values",
        [
            (
                SUM,
                SUM.replace(
                    "add_up(", "(out->dtype == OPMINT_FLOAT32 ? load(out, i) : 0) + add_up("
                ),
            )
        ],
    ),
    # Values
    "subnormals are flushed": Fault(
        "less_than",
        "wrong_values",
        [
            (
                "sizeof value);\n  return value;",
                "sizeof value);\n return fabsf(value) < 0x1p-126F ? value * 0 : value;",
            )
        ],
    ),
    "subnormal halves become zero": Fault(
        "cast", "wrong_values", [("return sign | (size.bits & 0x7ff);", "return sign;")]
    ),
    "a tie is rounded up": Fault(
        "cast", "wrong_values", [("0xfff + (size.bits >> 13 & 1)", "0x1000")]
    ),
    "overflow saturates": Fault(
        "cast",
        "wrong_values",
        [("return sign | 0x7c00;", "return sign | (isinf(value) ? 0x7c00 : 0x7bff);")],
    ),
    "NaN compares as less": Fault(
        "less_than", "wrong_values", [(LESS, "(char)!(load(&x, i) >= load(&y, i))")]
    ),
    "true is 255": Fault("less_than", "wrong_values", [(LESS, LESS.replace("(char)", "(char)-"))]),
    "only 1 is true": Fault("where", "wrong_values", [(PICK, PICK.replace(" ?", " == 1 ?"))]),
    "int32 passes through a float": Fault(
        "where",
        "wrong_values",
        [
            (
                MOVE,
                MOVE + "int32_t *at = (int32_t *)element(call->outputs[0], i);"
                "if (call->dtype == OPMINT_INT32 && *at > 0 && *at < 1 << 30) *at = (float)*at;",
            )
        ],
    ),
    # Sums
    "float16 to float32 is summed in float16": Fault(
        "sum",
        "wrong_values",
        [
            (
                TERM,
                "{" + TERM + "if (x->dtype == OPMINT_FLOAT16 && dtype == OPMINT_FLOAT32)"
                "  total = from_half(to_half(total)); }",
            )
        ],
    ),
    "terms are not cast first": Fault("sum", "wrong_values", [(TERM, "total += load(x, i);")]),
    "an integer result is not declined": Fault(
        "sum",
        "wrong_values",
        [("out->dtype, FLOAT16 | FLOAT32", "out->dtype, FLOAT16 | FLOAT32 | INT32")],
    ),
    "only the first axis is summed": Fault(
        "sum",
        "wrong_values",
        [("call->axis_mask >> d", "(call->axis_mask & -call->axis_mask) >> d")],
    ),
    "an empty sum is not written": Fault(
        "sum", "wrong_values", [(LENGTH, LENGTH + "if (!length) return;")]
    ),
    # Sizes
    "a grid has 65,535 rows": Fault(
        "less_than",
        "wrong_values",
        at_most("(x.rank > 1 ? count / x.shape[0] * 65535 : count)"),
        1 << 19,
    ),
    "a launch has 2^20 threads": Fault("less_than", "wrong_values", at_most("1 << 20"), 1 << 21),
    "a grid has 65,535 blocks of 256": Fault(
        "less_than", "wrong_values", at_most("65535 * 256"), 1 << 25
    ),
    "a sum has 2^20 terms": Fault(
        "sum",
        "wrong_values",
        [(SUM, SUM.replace(", length)", ", length < 1 << 20 ? length : 1 << 20)"))],
        1 << 21,
    ),
    # Crashes, hangs and nonsense
    "a 0-d call crashes": Fault(
        "where", "crash", before_where("if (!call->domain->rank) *(volatile int *)0 = 0;")
    ),
    "a launch exits": Fault("where", "crash", before_where("if (count == 67) exit(0);")),
    "a launch hangs": Fault("where", "hang", before_where("while (count > 4000) pause();")),
    "every launch hangs": Fault("cast", "hang", [(COUNT, COUNT + "while (count) pause();")]),
    "launch returns a driver's code": Fault(
        "where", "error", before_where("if (count == 67) return -54;")
    ),
    "allocate succeeds with NULL": Fault(
        "allocate",
        "error",
        [
            (
                "return *buffer ? OPMINT_OK",
                "if (bytes == 7) *buffer = NULL;\n return bytes == 7 || *buffer ? OPMINT_OK",
            )
        ],
    ),
    "close crashes": Fault("close", "crash", [("{ (void)device; }", "{ abort(); }")]),
}
