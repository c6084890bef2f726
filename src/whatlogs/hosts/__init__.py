"""The runtimes that a puzzle can run in."""

import gc
from collections.abc import Callable

from whatlogs import limits
from whatlogs.choices import Choices
from whatlogs.hosts.base import Host
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.results import Run, Runtime

HEAVY_RUN = limits.FUEL // 10
HEAVY_STRINGS = 1 << 20  # bytes


def run(puzzle: Puzzle, choices: Choices, *, traced: bool, fuel: int = limits.FUEL) -> Run:
    host = _host_class(puzzle.runtime)(puzzle, choices, traced)
    result = host.run(fuel)
    if result.fuel_spent > HEAVY_RUN or host.realm.long_strings.bytes_made > HEAVY_STRINGS:
        del host
        gc.collect()  # a realm is full of cycles, and this one may hold much memory
    return result


def _host_class(runtime: Runtime) -> Callable[[Puzzle, Choices, bool], Host]:
    if runtime is Runtime.BROWSER:
        from whatlogs.hosts.browser.host import BrowserHost

        return BrowserHost
    from whatlogs.hosts.node.host import NodeHost

    return NodeHost
