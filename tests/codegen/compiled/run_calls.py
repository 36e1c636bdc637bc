"""Runs calls of a plug-in's ops in a process of their own.

    run_calls.py PLUGIN DEVICE ROUTE CALLS RESULTS

Both files are pickles. A call that is refused, or would take another route, gives a message.
"""

import pickle
import sys
from pathlib import Path

import numpy as np
import opmint

RANDOM = np.random.default_rng(0)


def placed(arg, device):
    """The same values, perhaps in column-major order or with the last axis reversed."""
    if not isinstance(arg, np.ndarray):
        return arg
    if arg.ndim:
        layouts = [arg, arg, np.asfortranarray(arg), arg[..., ::-1].copy()[..., ::-1]]
        arg = layouts[RANDOM.integers(len(layouts))]
    return opmint.from_dlpack(arg).to(device)


def run(device, route, op, dtype, args, wanted):
    if (explained := opmint.explain(op, dtype, device)).route != route:
        return str(explained)
    several = {"out": tuple(... if each else None for each in wanted)} if wanted[1:] else {}
    try:
        results = opmint.call(op, *(placed(arg, device) for arg in args), **several)
    except opmint.Error as error:
        return str(error)
    return [None if r is None else r.to("cpu").numpy() for r in (results if several else [results])]


if __name__ == "__main__":
    plugin, device, route, calls, results = sys.argv[1:]
    opmint.load_plugin(plugin)
    opmint.set_fallback("forbid")
    found = [run(device, route, *call) for call in pickle.loads(Path(calls).read_bytes())]
    Path(results).write_bytes(pickle.dumps(found))
