"""Scopes: a `Layout` gives each name a slot at compile time, and a `Scope` holds the slots at run time.

`Scope` and `Context` have no `__init__`, which would double the time that it takes to make one.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from operator import attrgetter
from typing import TYPE_CHECKING

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.frontend import ir
from whatlogs.model.records import NamedTuple

if TYPE_CHECKING:
    from whatlogs.engine.evaluator.functions import ScriptFunction

WRAPPER_NAMES = (*ir.COMMONJS_PARAMETERS, "arguments")  # these must have a CommonJS module's first slots


class Context:
    """One call of a function, shared with the arrows in it. `this` is MISSING until `super()` returns."""

    __slots__ = ("function", "new_target", "realm", "this")
    realm: Realm
    this: Value | Missing
    function: ScriptFunction | None
    new_target: JSObject | None


def new_context(
    realm: Realm, this: Value | Missing, function: ScriptFunction | None = None, new_target: JSObject | None = None
) -> Context:
    made = Context()
    made.realm, made.this, made.function = realm, this, function
    made.new_target = new_target
    return made


class Scope:
    """The values of one layout's variables."""

    __slots__ = ("context", "parent", "values")
    values: list[Value | Missing]
    parent: Scope  # the outermost is its own
    context: Context

    def enter(self, layout: Layout) -> Scope:
        layout.is_inner = True
        return new_scope(layout.template.copy(), self, self.context)


def new_scope(values: list[Value | Missing], parent: Scope | None, context: Context) -> Scope:
    made = Scope()
    made.values, made.parent, made.context = values, parent or made, context
    return made


class Kind(Enum):
    VAR = auto()
    LET = auto()
    CONST = auto()
    USING = auto()  # a `const` with an error message of its own
    CATCH_PARAMETER = auto()  # a `let` that a `var` may share a name with
    OWN_NAME = auto()  # of a function expression: read-only, but silently so in sloppy code


class Variable(NamedTuple):
    slot: int
    kind: Kind


class Signature(JSObject):
    """Sits in a slot with no name, so that a trace can tell a scope's layout from the scope alone."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(None)
        self.layout = layout


class Layout:
    """`object_slot` holds an object whose properties are variables too: that of `with`, or what `eval` declares."""

    def __init__(self, parent: Layout | None, *, holds_vars: bool = False) -> None:
        self.parent = parent
        self.holds_vars = holds_vars
        self.variables: dict[str, Variable] = {}
        self.own_globals: dict[str, Variable] = {}  # a script's `let` and `const`, which its own code reads by slot
        self.template: list[Value | Missing] = []
        self.object_slot: int | None = None
        self.is_inner = False  # it is entered from a scope of the same call, as a body is from its parameters'
        self._is_signed = False
        if parent:
            self._sign()

    def _sign(self) -> None:
        if not self._is_signed:
            self._is_signed = True
            self.reserve(Signature(self))

    def reserve(self, initial: Value | Missing = None) -> int:
        self.template.append(initial)
        return len(self.template) - 1

    def declare(self, name: str, kind: Kind) -> int:
        if name not in WRAPPER_NAMES:
            self._sign()
        slot = self.reserve(None if kind is Kind.VAR else MISSING)
        self.variables[name] = Variable(slot, kind)
        return slot

    def declare_var(self, name: str) -> int:
        return self.variables[name].slot if name in self.variables else self.declare(name, Kind.VAR)

    def chain(self) -> list[Layout]:
        """This layout and those around it; the index of each is its distance."""
        layouts = [self]
        while parent := layouts[-1].parent:
            layouts.append(parent)
        return layouts


# Python runs these much faster than an `attrgetter`.
_NEARBY_VALUES: tuple[Callable[[Scope], list[Value | Missing]], ...] = (
    lambda scope: scope.values,
    lambda scope: scope.parent.values,
    lambda scope: scope.parent.parent.values,
    lambda scope: scope.parent.parent.parent.values,
    lambda scope: scope.parent.parent.parent.parent.values,
)


def values_at(hops: int) -> Callable[[Scope], list[Value | Missing]]:
    return _NEARBY_VALUES[hops] if hops < len(_NEARBY_VALUES) else attrgetter("parent." * hops + "values")


def slot_writer(hops: int, slot: int) -> Callable[[Scope, Value], None]:
    values = values_at(hops)

    def write(scope: Scope, value: Value) -> None:
        (values(scope) if hops else scope.values)[slot] = value

    return write
