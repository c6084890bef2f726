"""Decides whether a call is pure: given primitives, it changes nothing, and its result depends on nothing else.

The syntax says what a function needs from outside. Whether those names hold primitives and pure functions is looked up
at the call. Pure code makes no objects, so no getter or `valueOf` can run in it. It may do one thing more: count, by
adding whole numbers to an outer variable that it never reads.
"""

from __future__ import annotations

from collections.abc import Iterable

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.numbers import MAX_SAFE_INTEGER
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import MISSING, Key, Missing, Symbol
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.module_bindings import SharedSlots
from whatlogs.engine.evaluator.peeking import (
    PRIMITIVES,
    builtin_name,
    is_pure_builtin,
    peek_property,
    peek_variable,
    stored_value,
)
from whatlogs.engine.evaluator.scopes import Kind, values_at
from whatlogs.engine.evaluator.variables import resolve, static_writer
from whatlogs.frontend import ir
from whatlogs.model.records import NamedTuple

MOST_FUNCTIONS = 32  # that one pure call may lead to
ERRORS = ("Error", "RangeError", "TypeError")
WRAPPERS = ("String", "Number", "BigInt", "Boolean")
# These do nothing but evaluate their parts, if those are primitives.
TRANSPARENT = (
    *(ir.Constant, ir.Null, ir.Template, ir.Binary, ir.Logical, ir.Conditional, ir.Sequence),
    *(ir.ExpressionStatement, ir.If, ir.Return, ir.Break, ir.Continue, ir.Labelled, ir.Case, ir.Throw),
)
THIS, PRIMITIVE, INDEX = "this", "", "[]"  # no variable has these names, and no property that is allowed has the last


class Impure(Exception):
    """The code may have effects, or depend on something that can change."""


class Use(NamedTuple):
    """A chain such as `Math.floor` that starts at an outer variable, at THIS, or at a PRIMITIVE that was computed."""

    root: str
    keys: tuple[str, ...]
    role: str  # "value", "callee" or "error"


class Needs:
    """What a function takes from outside. Raises `Impure` if its own code is not pure."""

    def __init__(self, node: ir.Function) -> None:
        self.uses: dict[Use, None] = {}
        self.counters: dict[str, ir.Identifier] = {}
        if node.is_async or node.is_generator or node.rest or node.uses_arguments or node.kind == "constructor":
            raise Impure
        parameters = {name for each in node.parameters for name in ir.bound_names(each.target)}
        for parameter in node.parameters:
            self._write(parameter.target, parameters)
            self._visit([parameter.default] if parameter.default else [], parameters)
        self._visit([node.body], parameters | set(node.body.var_names))

    def _visit(self, nodes: Iterable[ir.Node], own: set[str]) -> None:
        for node in nodes:
            match node:
                case ir.ExpressionStatement() if (counter := _counted(node.expression)) and counter.name not in own:
                    self.counters[counter.name] = counter
                case ir.Identifier() | ir.This() | ir.Member() | ir.PrivateMember():
                    self._use(node, own, "value")
                case ir.Call():
                    self._use(node.callee, own, "callee")
                    self._visit(node.arguments, own)
                case ir.Throw(argument=ir.New() as new):
                    self._use(new.callee, own, "error")
                    self._visit(new.arguments, own)
                case ir.Assign() | ir.Update() | ir.VariableDeclaration():
                    self._write(node.target, own)
                    self._visit(ir.children(node), own)
                case ir.Body() | ir.Block() | ir.Loop() | ir.Switch() if not node.declarations.functions:
                    if isinstance(node, ir.Switch):  # this part is outside the scope of its cases
                        self._visit([node.discriminant], own)
                    self._visit(ir.children(node), own | node.declarations.lexical.keys())
                case _ if isinstance(node, TRANSPARENT) or (isinstance(node, ir.Unary) and node.operator != "delete"):
                    self._visit(ir.children(node), own)
                case _:
                    raise Impure

    def _write(self, target: ir.Target, own: set[str]) -> None:
        if not isinstance(target, ir.Identifier) or target.name not in own:
            raise Impure

    def _use(self, node: ir.Expression, own: set[str], role: str) -> None:
        keys: list[str] = []
        while isinstance(node, ir.Member | ir.PrivateMember):
            keys.insert(0, node.name if isinstance(node, ir.PrivateMember) else self._key(node.key, own))
            node = node.object
        if isinstance(node, ir.This):
            root = THIS
        elif isinstance(node, ir.Identifier):
            root = PRIMITIVE if node.name in own else node.name
        else:
            root = PRIMITIVE
            self._visit([node], own)
        if root or keys or role != "value":
            self.uses[Use(root, tuple(keys), role)] = None

    def _key(self, node: ir.Expression, own: set[str]) -> str:
        match node:
            case ir.Constant(value=str(name)) if name.isidentifier():
                return name
            case ir.Constant(value=float()) | ir.Binary(operator="-" | "*" | "%" | ">>" | "|"):
                self._visit([node], own)
                return INDEX
        raise Impure


def _counted(node: ir.Expression) -> ir.Identifier | None:
    """The `n` of `n++` or `n += 1`."""
    match node:
        case ir.Update(operator="++", target=ir.Identifier() as target):
            return target
        case ir.Assign(operator="+", target=ir.Identifier() as target, value=ir.Constant(value=float(step))):
            return target if step.is_integer() and step > 0 else None
    return None


class Counter:
    """An outer variable that a pure function counts in."""

    def __init__(self, function: ScriptFunction, name: ir.Identifier) -> None:
        self.name = name.name
        self._compiler, self._scope = function.code.outer, function.scope
        self._write = static_writer(self._compiler, name)
        value = peek_variable(self._compiler.layout, self._scope, self.name)
        if type(value) is not float or not value.is_integer() or not self._is_plain_variable():
            raise Impure
        if abs(value) > MAX_SAFE_INTEGER // 2:  # adding in bulk would round differently
            raise Impure

    def _is_plain_variable(self) -> bool:
        """Whether a write always succeeds, and is seen under no other name, as an export would be."""
        realm = self._scope.context.realm
        if found := resolve(self._compiler.layout, self.name):
            hops, (slot, kind) = found
            values = values_at(hops)(self._scope)
            return kind in (Kind.VAR, Kind.LET) and not (isinstance(values, SharedSlots) and slot in values.importers)
        if binding := realm.global_bindings.get(self.name):
            return not binding.constant
        own = realm.global_object.get_own_property(self.name)
        return isinstance(own, DataProperty) and own.writable

    def read(self) -> float:
        value = peek_variable(self._compiler.layout, self._scope, self.name)
        assert type(value) is float
        return value

    def write(self, value: float) -> None:
        self._write(self._scope, value)


class PureCall:
    """The proof that a call with primitive arguments is pure. Raises `Impure` if there is none.

    `inputs` is all that it can read. `known` keeps each function's needs from one proof to the next.
    """

    def __init__(self, function: ScriptFunction, this: Value | Missing, known: dict[ir.Function, Needs]) -> None:
        self.inputs: list[Value | Missing] = []
        self.counters: list[Counter] = []
        self._realm: Realm = function.scope.context.realm
        self._calls = [(function, this)]
        names: set[str] = set()
        for callee, receiver in self._calls:
            node = callee.code.node
            if len(self._calls) > MOST_FUNCTIONS or callee.is_class:
                raise Impure
            needs = known[node] = known.get(node) or Needs(node)
            self.inputs.append(callee)
            self.counters += [Counter(callee, name) for name in needs.counters.values()]
            for use in needs.uses:
                names.update((use.root, *use.keys))
                self._follow(use, callee, callee.scope.context.this if node.kind == "arrow" else receiver)
        if any(counter.name in names for counter in self.counters):
            raise Impure

    def _follow(self, use: Use, function: ScriptFunction, this: Value | Missing) -> None:
        layout, scope = function.code.outer.layout, function.scope
        value = this if use.root == THIS else peek_variable(layout, scope, use.root) if use.root else 0.0
        holder: Value | Missing = MISSING  # a plain call's `this` depends on the callee's mode, so it may not be used
        for position, key in enumerate(use.keys, 1):
            self.inputs.append(holder := value)
            if type(holder) in PRIMITIVES:
                self._check_primitive_member(key, use.role if position == len(use.keys) else "value")
                if position == len(use.keys):
                    return
            elif not isinstance(holder, JSObject) or key == INDEX:
                raise Impure
            elif key.startswith("#"):
                name = peek_variable(layout, scope, key)
                private = holder.private or {}
                value = stored_value(private.get(name, MISSING)) if isinstance(name, Symbol) else MISSING
            else:
                value = peek_property(holder, key)
        self.inputs.append(value)
        if use.role == "callee" and isinstance(value, ScriptFunction):
            if (value, holder) not in self._calls:
                self._calls.append((value, holder))
        elif not _suits(value, use.role) or _takes_this(value):
            raise Impure

    def _check_primitive_member(self, key: str, role: str) -> None:
        """It could be any primitive, so all their prototypes count."""
        for wrapper in WRAPPERS:
            prototype = self._realm.intrinsic(f"{wrapper}.prototype")
            if prototype.prototype is not self._realm.object_prototype:
                raise Impure
            slots = self._realm.object_prototype.slots | prototype.slots
            if key == INDEX:
                if not all(map(_is_no_number, slots)):
                    raise Impure
            elif key in slots:
                self.inputs.append(value := stored_value(slots[key]))
                if not _suits(value, role):
                    raise Impure


def _suits(value: Value | Missing, role: str) -> bool:
    if role == "value":
        return type(value) in PRIMITIVES
    return is_pure_builtin(value) if role == "callee" else builtin_name(value) in [("error", name) for name in ERRORS]


def _takes_this(function: Value | Missing) -> bool:
    """A string's method converts the object that it is called on."""
    module, name = builtin_name(function)
    return module.startswith("string") and name not in ("String", "fromCharCode")


def _is_no_number(key: Key) -> bool:
    return isinstance(key, Symbol) or (key.isidentifier() and key not in ("NaN", "Infinity"))
