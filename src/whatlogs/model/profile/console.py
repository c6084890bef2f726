"""How the consoles of the runtimes differ."""

from typing import NamedTuple


class ConsoleStyle(NamedTuple):
    """The defaults are those of Node 24."""
