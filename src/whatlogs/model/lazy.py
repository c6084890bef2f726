"""The one way to put off an import. Start-up is most of a run, so what few puzzles need is loaded on first use.

Code that needs types pairs `lazy_module` with an import that only the checkers see:

    if TYPE_CHECKING:
        from whatlogs.hosts.node.loop import pool
    else:
        pool = lazy_module("hosts.node.loop.pool")

A table of many things, such as the builtins, lists their dotted names for `load`.
"""

from functools import cache
from importlib import import_module
from typing import Any


@cache
def load(name: str) -> Any:
    """The thing that a dotted name below `whatlogs` names, such as "hosts.web.url.URL"."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"whatlogs.{module}"), attribute)


class lazy_module:
    """Stands for a module below `whatlogs`, and imports it when a member is first read."""

    def __init__(self, name: str) -> None:
        self.__name = name

    def __getattr__(self, attribute: str) -> Any:
        self.__dict__[attribute] = found = load(f"{self.__name}.{attribute}")
        return found
