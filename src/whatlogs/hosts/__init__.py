"""The runtimes that a puzzle can run in."""

from collections.abc import Callable

from whatlogs import limits
from whatlogs.choices import Choices
from whatlogs.hosts.base import Host
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.results import Run, Runtime


def run(puzzle: Puzzle, choices: Choices, *, traced: bool, fuel: int = limits.FUEL) -> Run:
    return _host_class(puzzle.runtime)(puzzle, choices, traced).run(fuel)


def _host_class(runtime: Runtime) -> Callable[[Puzzle, Choices, bool], Host]:
    if runtime is Runtime.BROWSER:
        from whatlogs.hosts.browser.host import BrowserHost

        return BrowserHost
    from whatlogs.hosts.node.host import NodeHost

    return NodeHost
