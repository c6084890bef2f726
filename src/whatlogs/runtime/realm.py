"""One run's world: its global object, builtins, clock, fuel, output and trace."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Protocol

from whatlogs import limits
from whatlogs.choices import Choices, Variation
from whatlogs.clock import Clock
from whatlogs.notices import Assumption, Code, Notice
from whatlogs.results import Runtime
from whatlogs.runtime.arrays import Array
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.engines import ENGINES
from whatlogs.runtime.errors import OutOfFuel, stack_overflow
from whatlogs.runtime.instances import ErrorObject
from whatlogs.runtime.memory import LongStrings
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.output import Output
from whatlogs.runtime.properties import DataProperty
from whatlogs.runtime.stacks import stack_property
from whatlogs.runtime.tracer import Tracer
from whatlogs.runtime.values import Arguments, Missing, Symbol, Value
from whatlogs.source import Source, Span

if TYPE_CHECKING:
    from whatlogs.runtime.jobs import JobQueue
    from whatlogs.runtime.promises import Promise

# Milliseconds in Node 24 for one unit of fuel: in the puzzle's own code, and inside a builtin.
STEP_TIME, BUILTIN_STEP_TIME = 0.7e-6, 2.5e-6
# By machine. Real stacks hold fewer frames of a function with many variables, and more of an optimised one.
CALL_DEPTHS = (limits.CALL_DEPTH, 6_901, 15_702, 8_803, 12_504)
DEEP = min(CALL_DEPTHS)
OVERFLOW_COST = 50 * limits.CALL_DEPTH  # unwinding a full stack is slow
ARGUMENTS_PER_FRAME = 12.5  # about 125,000 fill the stack


class Puzzle(Protocol):
    runtime: Runtime
    source: Source


class Host(Protocol):
    """What ECMA-262 leaves to the host."""

    microtasks: JobQueue
    # As in ES2018 and Node 10: `await p` is `new Promise(r => r(p)).then(...)`, and async generators await more.
    await_wraps_promises: bool

    @property
    def puzzle(self) -> Puzzle: ...

    def find_blueprint(self, name: str) -> Blueprint: ...

    def adjust_builtin(self, name: str, builtin: JSObject) -> None:
        """Gives a new builtin the names that it has in the real runtime."""

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        """https://tc39.es/ecma262/#sec-host-promise-rejection-tracker"""

    def import_module(self, specifier: str) -> JSObject:
        """The namespace object, for a static import."""

    def import_dynamically(self, specifier: Value) -> Value: ...

    def import_meta(self) -> JSObject: ...

    def evaluate(self, text: str) -> Value:
        """Indirect eval."""

    def create_dynamic_function(self, prefix: str, parameters: str, body: str) -> JSObject:
        """`prefix` is "function", "async function*" and so on."""


class GlobalBinding:
    """A top-level let, const or class of a script."""

    __slots__ = ("constant", "value")

    def __init__(self, value: Value | Missing, constant: bool) -> None:
        self.value = value
        self.constant = constant


class Realm:
    def __init__(self, host: Host, choices: Choices, *, traced: bool) -> None:
        self.host = host
        self.engine = ENGINES[host.puzzle.runtime]
        self.choices = choices
        self.machine = int(choices.setting(Variation.MACHINE))
        self.clock = Clock(self._time_worked, choices.setting(Variation.WORK_COST) or 1)
        self.fuel = limits.FUEL
        self.fuel_withheld = 0  # from a short run, which must otherwise behave as a full one does
        self._spent_in_builtins = 0
        self.long_strings = LongStrings()
        self.deep = DEEP  # from this depth on, a call goes through `check_depth`
        self.depth = 0  # of the JavaScript stack
        self.site: Span | None = None  # the call or await that the run has reached
        self.jobs_made = 0
        self.tasks = 0  # that have run or been cancelled
        self.promises_made = 0
        self.tracer = Tracer(self, enabled=traced)
        self.output = Output(self.tracer)
        self.notices: dict[tuple[Code, str], Notice] = {}
        self.global_bindings: dict[str, GlobalBinding] = {}
        self.symbol_registry: dict[str, Symbol] = {}
        self.template_objects: dict[object, JSObject] = {}
        self._intrinsics: dict[str | Blueprint, JSObject] = {}
        # These two need each other, so both exist before either gets its members.
        roots = [host.find_blueprint("Object.prototype"), host.find_blueprint("Function.prototype")]
        self.function_prototype = self.object_prototype = self._allocate(roots[0])
        self.function_prototype = self._allocate(roots[1])
        self.function_prototype.prototype = self.object_prototype
        for root in roots:
            self.furnish(self._intrinsics[root], root)
        self.global_object = JSObject(self.object_prototype)

    def intrinsic(self, wanted: str | Blueprint) -> JSObject:
        """A builtin, by its blueprint or by its name in the standard, without the percent signs."""
        found = self._intrinsics.get(wanted)
        if found is None:
            if isinstance(wanted, str):
                found = self._intrinsics[wanted] = self.intrinsic(self.host.find_blueprint(wanted))
            else:
                found = self._allocate(wanted)
                self.furnish(found, wanted)
        return found

    def furnish(self, target: JSObject, blueprint: Blueprint) -> None:
        for key, member in blueprint.members.items():
            target.slots[key] = member(self, target)
        self.host.adjust_builtin(blueprint.name, target)

    def _allocate(self, blueprint: Blueprint) -> JSObject:
        parent = self.intrinsic(blueprint.parent) if blueprint.parent else None
        made = self._intrinsics[blueprint] = blueprint.allocate(self, parent)
        return made

    def spend(self, fuel: int) -> None:
        """Builtins pay for each step of a loop whose length the puzzle decides."""
        self._spent_in_builtins += fuel
        self.fuel -= fuel
        if self.fuel < 0:
            raise OutOfFuel

    def step(self, fuel: int) -> None:
        """Like `spend`, for what a real engine compiles into the puzzle's code, and so does in less time."""
        self.fuel -= fuel
        if self.fuel < 0:
            raise OutOfFuel

    def _time_worked(self) -> float:
        steps = limits.FUEL - self.fuel_withheld - self.fuel - self._spent_in_builtins
        return steps * STEP_TIME + self._spent_in_builtins * BUILTIN_STEP_TIME

    def check_depth(self, depth: float) -> None:
        """Throws if the stack has no room beyond this many frames."""
        if depth >= DEEP:
            if depth < max(CALL_DEPTHS):  # beyond that, every machine overflows
                self.note(Assumption.STACK_DEPTH)
            if depth >= CALL_DEPTHS[self.machine]:
                self.step(OVERFLOW_COST)
                raise stack_overflow()

    def check_arguments(self, arguments: Arguments) -> Arguments:
        """Arguments go on the stack, so too many overflow it."""
        self.check_depth(self.depth + len(arguments) / ARGUMENTS_PER_FRAME)
        return arguments

    def note(self, code: Code, **details: str | int) -> None:
        """Records an assumption or a remark, at the first place where it applies."""
        notice = Notice(code, self.site, **details)
        self.notices.setdefault(notice.identity, notice)

    def new_object(self, properties: Mapping[str, Value] | None = None) -> JSObject:
        made = JSObject(self.object_prototype)
        if properties:
            made.slots.update(properties.items())
        return made

    def new_array(self, items: Iterable[Value | Missing] = ()) -> Array:
        return Array(self, self.intrinsic("Array.prototype"), items)

    def new_error(self, kind: str, message: str) -> ErrorObject:
        error = ErrorObject(self.intrinsic(f"{kind}.prototype"))
        error.slots.update({"stack": stack_property(self, error, message), "message": DataProperty(message)})
        return error
