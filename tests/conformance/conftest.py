"""Reports what was compared, and with which versions of the peers."""

from collections import Counter

import pytest

COMPARED = Counter()


@pytest.fixture
def compared():
    """Calls that were made in both libraries, by (peer, op)."""
    return COMPARED


def pytest_terminal_summary(terminalreporter):
    from peers import PEERS

    for peer in PEERS:
        calls = {op: count for (name, op), count in COMPARED.items() if name == peer.name}
        title = f"{peer.name} {peer.module.__version__}"
        terminalreporter.write_line(f"{title}: {sum(calls.values())} cases of {len(calls)} ops")
