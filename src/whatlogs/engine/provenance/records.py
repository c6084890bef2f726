"""What is remembered of a watched run: the evaluations under way, the calls, and the last write to each place."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from whatlogs.engine.core import JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.functions import BoundFunction
from whatlogs.engine.core.properties import DataProperty, Property, same_value
from whatlogs.engine.core.values import MISSING, Arguments, Key, Missing, array_index
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.scopes import Context, Scope
from whatlogs.engine.provenance.declarations import Declarations
from whatlogs.frontend import ir
from whatlogs.model.provenance import ValueReason
from whatlogs.model.records import NamedTuple, Record
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span

Reasons: TypeAlias = tuple[ValueReason, ...]
Place: TypeAlias = tuple[object, object]  # an object and a key, or the id of a scope's values and a slot

PLAIN = 2  # the surprise of what is worth saying only in contrast, or if nothing else is
REASONS_KEPT = 8
THROWS_KEPT = 50
LONGEST_CHAIN = 20
WHOLE = None  # the key under which a change to a whole object, such as a `push`, is noted


def because(rule: Rule, case: str, span: Span, surprise: int, **details: str | Span) -> Reasons:
    return (ValueReason(rule, span, case, details, surprise),)


def merged(*groups: Reasons) -> Reasons:
    """The reasons of all groups. Of those that one piece of code gave again and again, the latest stays."""
    filled = [group for group in groups if group]
    if len(filled) < 2:
        return filled[0] if filled else ()
    distinct = {
        (reason.rule, reason.span, reason.details.get("property")): reason for group in filled for reason in group
    }
    kept = sorted(distinct, key=lambda key: -distinct[key].surprise)[:REASONS_KEPT]
    return tuple(reason for key, reason in distinct.items() if key in kept)


def reasons_of(evaluations: Iterable[Evaluation]) -> Reasons:
    return merged(*[each.reasons for each in evaluations])


class Route(NamedTuple):
    """How code reached a value: from a variable, through some objects."""

    text: str
    variable: Place
    since: int  # when the variable got its value
    is_parameter: bool
    through: tuple[JSObject, ...] = ()
    is_receiver: bool = False  # the code itself says `this`


class Evaluation:
    """One evaluation of an expression or statement."""

    value: Value = None
    reasons: Reasons = ()
    place: Place | None = None  # that the value was read from
    route: Route | None = None
    is_undeclared = False
    left_at: Span | None = None  # of a `try`: the `return` or the error that is leaving it
    is_left_by_error = False
    caught_at: Span | None = None  # of a `try`: the statement whose error it caught
    # Of a call, once its callee and arguments are known:
    function: Value = None
    this: Value = None
    arguments: Arguments | None = None
    # What happened while it was the innermost evaluation:
    calls: Sequence[Call] = ()
    conversions: Sequence[tuple[JSObject, Value]] = ()
    writes: Sequence[Write] = ()

    def __init__(self, node: ir.Node, scope: Scope, parent: Evaluation | None, time: int) -> None:
        self.node = node
        self.scope = scope
        self.parent = parent
        self.call: Call | None = parent.call if parent else None
        self.time = time
        self.parts: list[Evaluation] = []  # the operands, as far as they have been evaluated

    @property
    def span(self) -> Span:
        return self.node.span

    @property
    def at(self) -> Span:
        """Where a reader places it. Each call in a chain of several lines has its own line."""
        return self.node.site if isinstance(self.node, ir.Call) else self.node.span

    @property
    def realm(self) -> Realm:
        return self.scope.context.realm

    def part(self, node: ir.Node | None) -> Evaluation | None:
        """The evaluation of this operand, if there was one."""
        return next((each for each in self.parts if each.node is node), None)

    def add(self, reasons: Reasons) -> None:
        self.reasons = merged(self.reasons, reasons)


class Call(Record):
    """One call of one of the puzzle's functions."""

    function: ScriptFunction
    context: Context
    arguments: Arguments
    caller: Evaluation | None  # None if the event loop made the call
    time: int
    chosen: Reasons = ()  # why it was this function that ran
    given: Reasons = ()  # behind the value that a promise handed to it
    branches: Reasons = ()  # behind the tests that could have made it return earlier
    result: Value = None
    reasons: Reasons = ()  # behind the result
    lacks_new: Reasons = ()  # if it looks like a constructor, and used the `this` of a plain call
    has_returned: bool = False
    left_at: Span | None = None  # the last `return` or `throw` that ran
    thrown: Value | Missing = MISSING  # by the last `throw`

    @property
    def site(self) -> Evaluation | None:
        """The call expression that led here, perhaps through a builtin. A getter or a conversion has none."""
        return self.caller if self.caller and self.caller.arguments is not None else None


class Write(Record):
    """The last change to a variable or a property."""

    value: Value
    reasons: Reasons
    span: Span
    time: int
    call: Call | None
    is_first: bool = False  # it gave a variable its first value
    is_deletion: bool = False
    moves_elements: bool = False
    kept: Reasons = ()  # those that hold for any value in this place
    route: Route | None = None  # to the object, for a property
    key: Value = None  # as it was before it became a string
    passed_from: tuple[str, Write] | None = None  # the variable or property that it got its primitive from


class Copy(NamedTuple):
    original: JSObject
    copy: JSObject
    span: Span
    time: int


class Link(NamedTuple):
    """A call of `then`, `catch` or `finally`."""

    source: Promise
    method: str
    handlers: tuple[Value, Value]
    span: Span
    derived: Promise


class History:
    def __init__(self) -> None:
        self.declarations = Declarations()
        self.time = 0  # counts evaluations and writes
        self.current: Evaluation | None = None
        self.writes: defaultdict[object, dict[object, Write]] = defaultdict(dict)
        self.scopes: set[Scope] = set()  # kept alive, so that no id in `writes` is used twice
        self.writes_by_name: dict[str, tuple[Place, Write]] = {}
        self.strays: dict[Key, Write] = {}  # the last write to each key through a `this` that was lost
        self.undeleted: dict[tuple[str, Span], Reasons] = {}  # variables that `delete` left alone, by name and scope
        self.yielded: Evaluation | None = None  # the operand of the latest `yield`
        self.calls: dict[Context, Call] = {}
        self.first_calls: dict[ir.Function, int] = {}
        self.made: dict[JSObject, int] = {}  # when each function was first seen
        self.closures: defaultdict[ir.Function, list[ScriptFunction]] = defaultdict(list)
        self.handed_to: dict[JSObject, tuple[str, Span]] = {}  # the builtin that last got each callback
        self.lent: set[JSObject] = set()  # functions that were taken from one object and put on another
        self.bound: dict[JSObject, list[tuple[BoundFunction, Span]]] = {}  # by the function inside
        self.names: dict[JSObject, tuple[str, Place]] = {}  # the first variable that held each object
        self.dropped: dict[JSObject, tuple[str, Place, Write]] = {}  # a variable that went on to another value
        self.copies: dict[JSObject, Copy] = {}  # by the copy, and by the original
        self.prototypes_used: defaultdict[JSObject, set[JSObject]] = defaultdict(set)  # by each constructor
        self.old_prototypes: dict[JSObject, tuple[JSObject, Write]] = {}  # each with its constructor
        self.settled_by: dict[JSObject, Call | Evaluation] = {}
        self.combined: dict[JSObject, Evaluation] = {}  # the inputs of each `Promise.all` or its like
        self.links: dict[JSObject, Link] = {}  # by the derived promise
        self.waiting_links: defaultdict[JSObject, list[Link]] = defaultdict(list)  # by handler
        self.throws: deque[tuple[Throw, Reasons]] = deque(maxlen=THROWS_KEPT)

    def last_write(self, place: Place) -> Write | None:
        writes = self.writes.get(place[0])
        return writes.get(place[1]) if writes else None

    def explain_later_reads(self, read: Evaluation, reasons: Reasons) -> None:
        """Adds reasons to the variable or property that was read, while it still holds that value."""
        if read.place and (write := self.write_of(read.place, read.value)):
            write.reasons = merged(write.reasons, reasons)

    def write_of(self, place: Place, value: Value | Missing) -> Write | None:
        """The write that put this value there."""
        write = self.last_write(place)
        return write if write and value is not MISSING and same_value(write.value, value) else None

    def note(self, place: Place, value: Value, reasons: Reasons, by: Evaluation) -> Write:
        self.time += 1
        write = self.writes[place[0]][place[1]] = Write(value, reasons, by.span, self.time, by.call)
        self.note_function(value)
        return write

    def note_function(self, value: Value) -> None:
        if isinstance(value, ScriptFunction) and value not in self.made:
            self.made[value] = 0 if value.code.node.kind == "declaration" else self.time
            self.closures[value.code.node].append(value)

    def note_copy(self, original: Value, copy: Value, span: Span) -> None:
        if isinstance(original, JSObject) and isinstance(copy, JSObject) and original is not copy:
            self.copies[original] = self.copies[copy] = Copy(original, copy, span, self.time)

    def thrown_because(self, error: Value) -> Reasons:
        found = (reasons for thrown, reasons in reversed(self.throws) if thrown.made is error)
        return next(found, ()) if isinstance(error, JSObject) else ()


def own_slot(target: JSObject, key: Key) -> Value | Property | Missing:
    """An own property as it is stored."""
    if isinstance(target, Array):
        if key == "length":
            return float(target.length)
        if target.dense and (index := array_index(key)) is not None:
            return target.items[index] if index < len(target.items) else MISSING
    return target.slots.get(key, MISSING)


def stored_value(slot: Value | Property | Missing) -> Value | Missing:
    """The value in a slot, unless it would take a getter or a builtin's set-up to find it."""
    if type(slot) is DataProperty:
        return slot.value
    return MISSING if isinstance(slot, Property) else slot


def chain(target: JSObject | None) -> list[JSObject]:
    """An object and its prototypes, as far as no proxy hides them."""
    found: list[JSObject] = []
    while target is not None and not target.is_proxy and len(found) < LONGEST_CHAIN:
        found.append(target)
        target = target.prototype
    return found


def holder_of(target: JSObject | None, key: Key) -> JSObject | None:
    return next((each for each in chain(target) if own_slot(each, key) is not MISSING), None)


def entries(target: JSObject, most: int) -> list[tuple[Key, Value | Missing]]:
    """The first own properties that are enumerable and hold a value. A hole is MISSING."""
    found: list[tuple[Key, Value | Missing]] = []
    if isinstance(target, Array):
        found += [(str(index), item) for index, item in enumerate(target.items[:most])]
    for key, slot in target.slots.items():
        if len(found) >= most:
            break
        if (not isinstance(slot, Property) or slot.enumerable) and (value := stored_value(slot)) is not MISSING:
            found.append((key, value))
    return found
