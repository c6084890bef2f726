"""A realm: one global object, with its builtins. https://tc39.es/ecma262/#sec-code-realms"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Protocol

from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.blueprints import Blueprint
from whatlogs.engine.core.costs import OVERFLOW_COST
from whatlogs.engine.core.errors import OutOfFuel, range_error, stack_overflow
from whatlogs.engine.core.instances import ErrorObject, LastMatch
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.properties import AssumedProperty, DataProperty
from whatlogs.engine.core.stacks import capture_place
from whatlogs.engine.core.values import Arguments, Missing, Symbol, Value
from whatlogs.model.messages import Message
from whatlogs.model.notices import Assumption, Code, Notice
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source

if TYPE_CHECKING:
    from whatlogs.engine.core.promises import Promise
    from whatlogs.engine.core.world import Agent

ARGUMENTS_PER_FRAME = 12.5  # about 125,000 fill the stack


class Puzzle(Protocol):
    runtime: Runtime
    source: Source


class Host(Protocol):
    """What ECMA-262 leaves to the host."""

    @property
    def puzzle(self) -> Puzzle: ...

    def find_blueprint(self, name: str) -> Blueprint: ...

    def adjust_builtin(self, name: str, builtin: JSObject) -> None:
        """Gives a new builtin the names that it has in the real runtime."""

    def check_error_message(self, message: str) -> None:
        """Stops the run if the real runtime would not throw an error with these words."""

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        """https://tc39.es/ecma262/#sec-host-promise-rejection-tracker"""

    def drop_timers(self) -> None:
        """Forgets the timers that would go on by themselves."""

    def import_module(self, specifier: str) -> JSObject:
        """The namespace object, for a static import."""

    def import_dynamically(self, specifier: Value, importer: Source, *, is_json: bool) -> Value: ...

    def import_meta(self, source: Source) -> JSObject: ...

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
    """Globals and builtins. Code reaches its agent and the world through it."""

    def __init__(self, host: Host, agent: Agent) -> None:
        self.async_context: dict[JSObject, Value] | None = None  # see `jobs.AsyncContext`
        self.host = host
        self.agent = agent
        self.world = world = agent.world
        self.runtime = host.puzzle.runtime
        self.engine = self.runtime.profile.engine
        # Shortcuts to the parts of the world that never change.
        self.choices, self.clock, self.machine = world.choices, world.clock, world.machine
        self.tracer, self.output, self.long_strings = world.tracer, world.output, world.long_strings
        self.step = world.pay
        self.deep = min(self.engine.call_depths)  # from this depth on, a call goes through `check_depth`
        self.global_bindings: dict[str, GlobalBinding] = {}
        self.var_names: dict[str, None] = {}  # that scripts have declared with `var` or `function`, in order
        self.redeclarable: set[str] = set()  # the globals that earlier inputs to the console declared
        self.symbol_registry: dict[str, Symbol] = {}
        self.last_match: LastMatch | None = None  # None where the runtime's own code may have made it
        self.library_loads_at: float | None = None  # the time, while the top level of a library runs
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
        world = self.world
        world.spent_in_builtins += fuel
        world.fuel -= fuel
        if world.fuel < 0:
            raise OutOfFuel

    def check_depth(self, depth: float) -> None:
        """Throws if the stack has no room beyond this many frames."""
        depths = self.engine.call_depths
        if depth >= min(depths):
            if depth < max(depths):  # beyond that, every machine overflows
                self.note(Assumption.STACK_DEPTH)
            if depth >= depths[self.machine]:
                self.step(OVERFLOW_COST)
                raise stack_overflow()

    def check_arguments(self, arguments: Arguments) -> Arguments:
        """Arguments go on the stack, so too many overflow it."""
        if self.engine.most_arguments is None:
            self.check_depth(self.agent.depth + len(arguments) / ARGUMENTS_PER_FRAME)
        elif len(arguments) > self.engine.most_arguments:
            raise range_error(Message.STACK_OVERFLOW.value)  # its own words depend on how the call is written
        return arguments

    def note(self, code: Code, **details: str | int) -> None:
        """Records an assumption or a remark, at the first place where it applies."""
        if not self.world.supervisor and (code, repr(details)) in self.world.notices:
            return
        notice = Notice(code, self.world.site, **details)
        self.world.notices.setdefault(notice.identity, notice)
        if self.world.supervisor:
            self.world.supervisor.noted(notice)

    def new_object(self, properties: Mapping[str, Value] | None = None) -> JSObject:
        made = JSObject(self.object_prototype)
        if properties:
            made.slots.update(properties.items())
        return made

    def new_array(self, items: Iterable[Value | Missing] = ()) -> Array:
        return Array(self, self.intrinsic("Array.prototype"), items)

    def new_error(self, kind: str, message: str) -> ErrorObject:
        error = ErrorObject(self.intrinsic(f"{kind}.prototype"))
        capture_place(self, error, message)
        error.slots["message"] = DataProperty(message)
        return error

    def new_engine_error(self, kind: str, message: str) -> ErrorObject:
        """An error in the engine's own words. If those are not known, reading or printing V8's is an assumption."""
        if (worded := self.engine.word(message)) is not None:
            return self.new_error(kind, worded)
        error, note = self.new_error(kind, str(message)), partial(self.note, Assumption.ERROR_WORDING)
        error.slots["message"] = AssumedProperty(str(message), note)
        self.output.doubtful[message] = note
        return error
