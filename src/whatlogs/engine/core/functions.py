"""Function objects, apart from those that a puzzle defines (`evaluator.functions`)."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from whatlogs.engine.core.costs import COPIED_PER_UNIT, NATIVE_CALL_COST
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import Arguments, Key, Value
from whatlogs.events import JobInfo

if TYPE_CHECKING:
    from whatlogs.engine.core.objects import Slot
    from whatlogs.engine.core.realm import Realm

# Takes the realm, `this` (or new.target, for a constructor) and the arguments. A parameter that the caller leaves out
# is undefined unless it has a default, such as MISSING, and surplus arguments are dropped unless there is a `*rest`.
Behaviour: TypeAlias = Callable[..., Value]

CO_VARARGS = 0x04  # as in `inspect`, which is slow to import


@lru_cache(maxsize=4096)
def name_and_length(name: str, length: float) -> dict[Key, Slot]:
    """The `length` and `name` slots of a function. The dict is cached, so callers copy it."""
    return {"length": DataProperty(float(length), writable=False), "name": DataProperty(name, writable=False)}


class Function(JSObject):
    class_name = "Function"
    is_callable = True
    is_class = is_async = is_generator = False
    initial_name = ""

    @property
    def is_sloppy(self) -> bool:
        """Whether it is a plain `function` outside strict mode."""
        return False

    def source_text(self) -> str:
        return f"function {self.initial_name}() {{ [native code] }}"

    def label(self, job: JobInfo) -> JobInfo:
        return job._replace(name=self.initial_name)


class NativeFunction(Function):
    """`length` defaults to the number of parameters that have no default."""

    def __init__(self, realm: Realm, behaviour: Behaviour, name: str = "", length: int | None = None) -> None:
        code = behaviour.__code__
        declared = code.co_argcount - 2 - hasattr(behaviour, "__self__")
        self._required = declared - len(behaviour.__defaults__ or ())
        self._most = None if code.co_flags & CO_VARARGS else declared
        self.prototype = realm.function_prototype
        self.slots = name_and_length(name, self._required if length is None else length).copy()
        self.realm = realm
        self.behaviour = behaviour
        self.initial_name = name

    def call(self, this: Value, arguments: Arguments) -> Value:
        realm, agent = self.realm, self.realm.agent
        if len(arguments) < self._required:
            arguments = [*arguments, *[None] * (self._required - len(arguments))]
        if (depth := agent.depth) >= realm.deep:
            realm.check_depth(depth)
        cost = NATIVE_CALL_COST
        for argument in arguments:
            if type(argument) is str:
                cost += len(argument) // COPIED_PER_UNIT  # most builtins at least compare or copy it
        realm.step(cost)
        agent.depth = depth + 1
        try:
            behaviour, most = self.behaviour, self._most
            if len(arguments) == 1 and most != 0:  # Python makes a call without `*` much faster
                result = behaviour(realm, this, arguments[0])
            else:
                result = behaviour(realm, this, *arguments[:most])
        finally:
            agent.depth = depth
        if type(result) is str:
            realm.long_strings.count(result)
        return result


class NativeConstructor(NativeFunction):
    """A built-in constructor. Its behaviour gets new.target in place of `this`, or None for a plain call."""

    is_constructor = True
    without_new: str | None = None  # the message of the TypeError for a plain call

    def call(self, this: Value, arguments: Arguments) -> Value:
        if self.without_new:
            raise type_error(self.without_new)
        return super().call(None, arguments)

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        result = super().call(new_target, arguments)
        assert isinstance(result, JSObject)
        return result


class BoundFunction(Function):
    """A function made by `bind`: https://tc39.es/ecma262/#sec-bound-function-exotic-objects"""

    def __init__(self, target: JSObject, this: Value, arguments: Arguments) -> None:
        super().__init__(target.get_prototype_of())
        self.target = target
        self.bound_this = this
        self.bound_arguments = arguments
        self.is_constructor = target.is_constructor

    def call(self, this: Value, arguments: Arguments) -> Value:
        charge(NATIVE_CALL_COST + len(self.bound_arguments))
        return self.target.call(self.bound_this, [*self.bound_arguments, *arguments])

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        charge(NATIVE_CALL_COST + len(self.bound_arguments))
        new_target = self.target if new_target is self else new_target
        return self.target.construct([*self.bound_arguments, *arguments], new_target)

    def label(self, job: JobInfo) -> JobInfo:
        return self.target.label(job)
