"""Values that differ from one machine or run to the next.

Each is given a text that no puzzle prints by chance. An output that holds one rests on `Assumption.VARIES`.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import PurePath

from whatlogs.notices import Assumption, Notice
from whatlogs.results import Outcome
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value
from whatlogs.source import Source

FOLDER = "/<__dirname>"  # it is the working directory too
FOLDER_IN_URL = "/%3C__dirname%3E"
EXECUTABLE = "/<execPath>/node"
FIRST_NUMBER = 7_351_900
PLACEHOLDERS = ("__dirname", "__filename", "execPath", "_idleStart", "_idleNext", "_idlePrev", "asyncId", "triggerId")


def own_path(source: Source) -> str:
    name = PurePath(source.path).name
    return f"{FOLDER}/{name if name.endswith(('.js', '.cjs', '.mjs')) else '<__filename>.js'}"


def example(expression: str, make: Callable[[Realm], Value]) -> Callable[[Realm, Value], Value]:
    """A method whose result puzzles compute with, so that the call itself rests on the assumption."""

    def method(realm: Realm, this: Value) -> Value:
        realm.note(Assumption.VARIES, what=expression)
        return make(realm)

    return method


def declare_example(holder: Blueprint, name: str, make: Callable[[Realm], Value]) -> None:
    holder.method(name)(example(f"{holder.name.removeprefix('node:')}.{name}()", make))


class StandIns:
    def __init__(self) -> None:
        self._expressions = {f"<{name}>": name for name in PLACEHOLDERS} | {FOLDER_IN_URL: "__dirname"}

    def number(self, expression: str) -> float:
        number = FIRST_NUMBER + len(self._expressions)
        self._expressions[str(number)] = expression
        return float(number)

    def assumptions(self, outcome: Outcome) -> list[Notice]:
        output = "\n".join((*outcome.lines, *outcome.uncaught))
        printed = dict.fromkeys(expression for text, expression in self._expressions.items() if text in output)
        return [Notice(Assumption.VARIES, what=expression) for expression in printed]
