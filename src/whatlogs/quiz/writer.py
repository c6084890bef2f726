"""A puzzle while it is being written, and the constructs that it is written from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from whatlogs.model.profile import Family, Runtime
from whatlogs.quiz.dice import Dice
from whatlogs.quiz.layout import Statements, arrow
from whatlogs.quiz.levels import Level

LABEL = "§"  # stands for a letter, until the whole text is there to be lettered from the top

MODERN_EDITION = 2021  # its runtimes also have `queueMicrotask` and `EventTarget`

# Milliseconds. They are far enough apart, an interval's second run included, that a busy machine keeps the order.
SHORT_DELAY, LONG_DELAY = 30, 100
NESTING_CHANCE, LOG_FIRST_CHANCE = 0.4, 0.7
FUNCTION_NAMES = ("load", "save", "render", "update", "check", "send", "parse", "build")


def in_browser(runtime: Runtime) -> bool:
    return runtime.profile.family is Family.BROWSER


def in_node(runtime: Runtime) -> bool:
    return runtime.profile.family is Family.NODE


def is_modern(runtime: Runtime) -> bool:
    return runtime.profile.engine.edition >= MODERN_EDITION


@dataclass(frozen=True)
class Construct:
    """A few statements that stand alone. None calls itself or another's functions, so every puzzle ends."""

    write: Callable[[PuzzleWriter], Statements]
    topic: str
    level: Level  # the easiest that may use it
    runs_in: Callable[[Runtime], bool] = lambda runtime: True
    nests: bool = False  # is small enough to go inside a callback
    once: bool = False  # a second one in a puzzle would clash or bore


@dataclass
class PuzzleWriter:
    dice: Dice
    runtime: Runtime
    level: Level
    inner: Sequence[Construct]  # what callbacks may contain
    labels_wanted: int
    deepest: int
    labels: int = 0
    depth: int = 0
    header: Statements = field(default_factory=list)  # directives and imports
    declarations: Statements = field(default_factory=list)
    _names: Counter[str] = field(default_factory=Counter)

    def reaches(self, level: Level) -> bool:
        return self.level.rank >= level.rank

    def label(self) -> str:
        self.labels += 1
        return f"'{LABEL}'"

    def log(self) -> str:
        return f"console.log({self.label()});"

    def error(self) -> str:
        return f"new Error({self.label()})"

    def name(self, stem: str) -> str:
        self._names[stem] += 1
        return stem if self._names[stem] == 1 else f"{stem}{self._names[stem]}"

    def function_name(self) -> str:
        unused = [name for name in FUNCTION_NAMES if name not in self._names]
        return self.name(self.dice.pick(unused or FUNCTION_NAMES))

    def delay(self) -> int:
        """Picks a timer's delay. Only the script sets timers that wait, since nested delays could add up to a tie."""
        return 0 if self.depth else self.dice.pick((0, 0, 0, 0, 0, SHORT_DELAY, SHORT_DELAY, LONG_DELAY))

    def body(self) -> Statements:
        """Writes a callback's body: a log and, while there is room, perhaps more work before or after it."""
        body = [self.log()]
        if self.depth < self.deepest and self.labels < self.labels_wanted and self.dice.chance(NESTING_CHANCE):
            self.depth += 1
            work = self.dice.pick(self.inner).write(self)
            self.depth -= 1
            return body + work if self.dice.chance(LOG_FIRST_CHANCE) else work + body
        return body

    def callback(self) -> str:
        return arrow(self.body())

    def soon(self, body: Statements) -> str:
        """A statement that runs `body` from one of the runtime's queues."""
        forms = ["setTimeout({}, 0);", "Promise.resolve().then({});"]
        if in_node(self.runtime):
            forms += ["process.nextTick({});", "setImmediate({});"]
        return self.dice.pick(forms).format(arrow(body))
