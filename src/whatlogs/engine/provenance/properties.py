"""Why a property held what it did: prototypes, keys, shared objects and writes that did nothing."""

from __future__ import annotations

from collections import deque
from itertools import islice
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.describe import peek
from whatlogs.engine.core.functions import Function
from whatlogs.engine.core.instances import Collection
from whatlogs.engine.core.numbers import number_to_string
from whatlogs.engine.core.properties import AccessorProperty, DataProperty, Property, same_value
from whatlogs.engine.core.values import MISSING, Key, Missing, Symbol, array_index
from whatlogs.engine.evaluator.arguments import ArgumentsObject
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.provenance.records import (
    PLAIN,
    WHOLE,
    Evaluation,
    History,
    Reasons,
    Route,
    Write,
    because,
    chain,
    entries,
    holder_of,
    merged,
    own_slot,
    reasons_of,
    stored_value,
)
from whatlogs.engine.provenance.showing import code, function_name, named, show
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.source import Span
from whatlogs.model.utf16 import to_text

if TYPE_CHECKING:
    from whatlogs.engine.provenance import patterns, special_properties
else:
    patterns = lazy_module("engine.provenance.patterns")
    special_properties = lazy_module("engine.provenance.special_properties")

OBJECTS_SEARCHED, ENTRIES_SEARCHED = 12, 20


def key_of(value: Value, within: Evaluation) -> Key | None:
    """The key that this value became, if that is known."""
    if isinstance(value, JSObject):
        became = [result for source, result in within.conversions if source is value]
        return key_of(became[-1], within) if became else None
    if isinstance(value, str | Symbol):
        return value
    return number_to_string(value) if type(value) is float else None if type(value) is int else show(value)


def operands(access: Evaluation, member: ir.Member) -> tuple[Evaluation | None, Value, Key | None]:
    """The object, and the key before and after its conversion."""
    base, given = access.part(member.object), access.part(member.key)
    if not given and not isinstance(member.key, ir.Constant):
        return base, None, None
    raw = given.value if given else member.key.value if isinstance(member.key, ir.Constant) else None
    return base, raw, key_of(raw, access)


def explain_place(history: History, read: Evaluation) -> None:
    """For the target of `+=` or `++`, whose old value no closure gives."""
    assert isinstance(read.node, ir.Member)
    base, _, key = operands(read, read.node)
    if base and key is not None and isinstance(base.value, JSObject) and type(base.value) in (JSObject, Array):
        holder = holder_of(base.value, key)
        if (value := stored_value(own_slot(holder, key)) if holder else None) is not MISSING:
            read.value = value
            explain_read(history, read)


def explain_read(history: History, read: Evaluation) -> None:
    assert isinstance(read.node, ir.Member)
    base, raw, key = operands(read, read.node)
    if not base or key is None:
        return None
    target = base.value
    if not isinstance(target, JSObject):
        return read.add(_on_primitive(history, read, base, key))
    if target.is_proxy:
        return None
    if base.route:
        read.route = base.route._replace(text=code(read.span), through=(*base.route.through, target))
    if not (isinstance(target, Array) and key == "length"):  # what befell one property does not explain another
        read.reasons = tuple(each for each in read.reasons if each.details.get("property", key) == key)
    if isinstance(read.node.key, ir.Identifier) and isinstance(raw, str) and type(target) is JSObject:
        read.add(because(ValueRule.KEY_BECOMES_STRING, "computed", read.span, 1, code=code(read.span), key=show(raw)))
    holder = holder_of(target, key)
    read.place = holder or target, key
    write = history.write_of(read.place, read.value)
    if isinstance(target, ArgumentsObject):
        read.add(_argument(history, read, target, key))
    if write:
        read.add(write.reasons)
        read.add(merged(_other_key(read, raw, key, write), _like_symbol(read, target, key)))
    elif isinstance(target, Collection) and key == "size" and (write := history.last_write((target, WHOLE))):
        read.add(write.reasons)
    elif isinstance(target, Array) and (key == "length" or array_index(key) is not None):
        whole = history.last_write((target, WHOLE))
        if whole and (key == "length" or whole.moves_elements):
            read.add((write := whole).reasons)
    if write and base.route and holder in (target, None):  # a write to a prototype went to another object
        read.add(_through_another_name(history, target, base.route, write, read.span))
    if base.route:
        read.add(_left_behind(history, target, base.route, read.span))
    stray = history.strays.get(key)
    if (
        stray
        and stray.call
        and stray is not history.last_write((target, key))
        and (not write or write.time < stray.time)
    ):
        read.add(stray.kept if stray.call.site and stray.call.site.this is target else ())
    read.add(_copied_apart(history, read, target, key, read.value))
    if key == "__proto__" and holder is read.realm.object_prototype:
        read.add(special_properties.prototype_link(history, read, base))
    elif key == "length" and isinstance(target, Function) and not write:
        read.add(special_properties.parameter_count(read, base, target))
    elif target is read.realm.global_object and isinstance(key, str):
        read.add(special_properties.on_window(history, read, key))
    read.add(_old_prototype(history, read, base, key, holder))
    if holder is None and read.value is None:
        read.add(_missing(history, read, base, key) if not write else ())
    elif holder is not None and holder is not target:
        read.add(_inherited(history, read, base, key, holder))
    elif write or isinstance(read.value, ScriptFunction):
        read.add(_namesake(history, read, base, key))
    if holder and isinstance(slot := own_slot(holder, key), AccessorProperty) and slot.setter and not slot.getter:
        read.add(because(ValueRule.MISSING_IS_UNDEFINED, "setter", read.span, 7, key=to_text(str(key))))
    return None


def _namesake(history: History, read: Evaluation, base: Evaluation, key: Key) -> Reasons:
    """The object's own property was taken, though a prototype has another of that name."""
    target = base.value
    assert isinstance(target, JSObject)
    details = {"name": code(base.span), "key": to_text(str(key))}
    is_static = isinstance(target, ScriptFunction)
    above = stored_value(own_slot(target, "prototype")) if is_static else target.prototype
    holder = holder_of(above, key) if isinstance(above, JSObject) and key != "constructor" else None
    other = stored_value(own_slot(holder, key)) if holder else None
    if not holder or other is MISSING or same_value(other, read.value) or key not in target.slots:
        return ()
    if not isinstance(other, ScriptFunction) and not history.write_of((holder, key), other):
        return ()
    if is_static:
        return because(ValueRule.STATIC_OR_INSTANCE, "both", read.span, 4, **details)
    shown = named(history, read.realm, holder)
    surprise = 4 if isinstance(other, Function) or read.value is None else 3
    return because(ValueRule.PROTOTYPE_LOOKUP, "own", read.span, surprise, holder=shown, **details)


def _on_primitive(history: History, read: Evaluation, base: Evaluation, key: Key) -> Reasons:
    if key == "length" and isinstance(base.value, str) and _has_long_character(base.value):
        return because(ValueRule.LENGTH_COUNTS, "units", read.span, 6, name=code(base.span))
    if isinstance(read.value, ScriptFunction) or history.write_of((read.realm.object_prototype, key), read.value):
        return because(ValueRule.PROTOTYPE_LOOKUP, "wrapped", read.span, 4, name=code(base.span), key=to_text(str(key)))
    write = history.last_write((base.place, key)) if base.place else None
    if write and same_value(write.value, base.value):
        return write.reasons
    if read.value is not None:
        return ()
    return because(
        ValueRule.MISSING_IS_UNDEFINED, "property", read.span, 3, name=code(base.span), key=to_text(str(key))
    )


def _has_long_character(text: str) -> bool:
    """Whether what looks like one character, near its start, is stored as two or more units."""
    return any("\ud800" <= each <= "\udbff" or each == "\ufe0f" for each in text[:ENTRIES_SEARCHED])


def _argument(history: History, read: Evaluation, target: ArgumentsObject, key: Key) -> Reasons:
    if key not in target.aliases:
        owner, index = history.calls.get(read.scope.context), array_index(key)
        parameters = owner.function.code.node.parameters if owner else []
        if (
            index is not None
            and index < len(parameters)
            and isinstance(name := parameters[index].target, ir.Identifier)
        ):
            _, write = history.writes_by_name.get(name.name, (None, None))
            if write and write.call is owner and not same_value(write.value, read.value):
                return because(
                    ValueRule.ARGUMENTS_ALIAS,
                    "apart",
                    read.span,
                    6,
                    code=code(read.span),
                    name=name.name,
                    written=write.span,
                )
        return ()
    write = history.write_of((id(target.variables), target.aliases[key]), read.value)
    if not write or write.is_first or write.key is not None:
        return write.reasons if write else ()
    return merged(
        write.reasons,
        because(ValueRule.ARGUMENTS_ALIAS, "argument", write.span, 7, code=code(write.span), name=code(read.span)),
    )


def _other_key(read: Evaluation, raw: Value, key: Key, write: Write) -> Reasons:
    if (
        write.key is None
        or same_value(write.key, raw)
        or isinstance(key, Symbol)
        or (isinstance(raw, float) and isinstance(read.place and read.place[0], Array))
    ):
        return ()
    details = {"code": code(read.span), "key": show(key), "other": code(write.span)}
    return because(ValueRule.KEY_BECOMES_STRING, "same", read.span, 8, written=write.span, **details)


def _like_symbol(read: Evaluation, target: JSObject, key: Key) -> Reasons:
    keys = islice(target.slots, ENTRIES_SEARCHED) if isinstance(key, Symbol) else ()
    if not any(isinstance(each, Symbol) and each is not key and str(each) == str(key) for each in keys):
        return ()
    return because(ValueRule.COMPARED_BY_IDENTITY, "symbol-keys", read.span, 6, key=to_text(str(key)))


def _inherited(history: History, read: Evaluation, base: Evaluation, key: Key, holder: JSObject) -> Reasons:
    is_method = isinstance(read.value, Function)
    is_the_puzzles = holder in history.writes or isinstance(read.value, ScriptFunction)
    is_lost = key == "constructor" and holder is read.realm.object_prototype
    is_lost = is_lost and isinstance(base.value, JSObject) and base.value.prototype is not holder
    if not (is_the_puzzles or is_lost) or isinstance(own_slot(holder, key), AccessorProperty):
        return ()
    if is_method and not isinstance(read.value, ScriptFunction) and key != "constructor":
        return ()
    details = {"name": code(base.span), "key": to_text(str(key)), "holder": named(history, read.realm, holder)}
    last = history.last_write((base.value, key))
    if last and last.span.text.startswith("delete"):
        case = "deleted" if last.is_deletion else "not-deleted"
        return because(ValueRule.PROTOTYPE_LOOKUP, case, read.span, 6, deleted=last.span, **details)
    put = history.write_of((holder, key), read.value) if isinstance(read.value, JSObject) and not is_method else None
    for change in islice(reversed(history.writes.get(read.value, {}).values()), ENTRIES_SEARCHED) if put else ():
        if put and change.time > put.time:
            changed: dict[str, str | Span] = {"code": code(change.span), "written": change.span}
            return because(ValueRule.PROTOTYPE_LOOKUP, "shared", read.span, 7, **details, **changed)
    is_usual = is_method and key != "constructor" and not isinstance(base.value, Function)
    is_usual = is_usual and holder is not read.realm.object_prototype
    return because(ValueRule.PROTOTYPE_LOOKUP, "found", read.span, 6 if is_lost else 2 if is_usual else 4, **details)


def _old_prototype(history: History, read: Evaluation, base: Evaluation, key: Key, holder: JSObject | None) -> Reasons:
    assert isinstance(base.value, JSObject)
    for prototype in chain(base.value)[1:] if history.old_prototypes and holder is not base.value else ():
        if prototype in history.old_prototypes:
            constructor, write = history.old_prototypes[prototype]
            if isinstance(write.value, JSObject) and not same_value(peek(write.value, key), read.value):
                owner = named(history, read.realm, constructor).removeprefix("ƒ ")
                return because(
                    ValueRule.PROTOTYPE_REPLACED,
                    "kept",
                    read.span,
                    7,
                    name=code(base.span),
                    owner=owner,
                    written=write.span,
                )
    return ()


def _missing(history: History, read: Evaluation, base: Evaluation, key: Key) -> Reasons:
    target, at = base.value, read.span
    assert isinstance(target, JSObject)
    name = named(history, read.realm, target) if isinstance(base.node, ir.This) else code(base.span)
    text = to_text(str(key))
    if isinstance(target, Array) and (index := array_index(key)) is not None and index < target.length:
        return because(ValueRule.ARRAY_HOLES, "read", at, 5, code=code(at))
    if target is read.realm.global_object:
        for declared in history.declarations.visible(text, at.source.whole())[:1]:
            case = "lexical" if text in read.realm.global_bindings else "module"
            shown = named(history, read.realm, target)
            return because(
                ValueRule.GLOBAL_OBJECT_PROPERTY, case, at, 6, key=text, declared=declared.span, holder=shown
            )
    for above in chain(target)[1:]:
        if (write := history.last_write((above, key))) and write.is_deletion:
            return tuple(each._replace(surprise=5) for each in write.reasons)
    if not target.is_callable and history.last_write((read.realm.function_prototype, key)):
        return because(ValueRule.PROTOTYPE_LOOKUP, "not-a-function", at, 6, name=name, key=text)
    if key == "prototype" and is_arrow(target):
        return because(ValueRule.THIS_ARROW, "prototype", at, 6, name=name)
    constructor, prototype = peek(target, "constructor"), stored_value(own_slot(target, "prototype"))
    if (
        isinstance(constructor, ScriptFunction)
        and own_slot(constructor, key) is not MISSING
        and key not in ("name", "length", "prototype")
    ):
        return because(
            ValueRule.STATIC_OR_INSTANCE, "static", at, 6, name=name, key=text, owner=function_name(constructor)
        )
    if isinstance(target, ScriptFunction) and isinstance(prototype, JSObject) and key in prototype.slots:
        return because(ValueRule.STATIC_OR_INSTANCE, "instance", at, 6, name=name, key=text)
    if (
        type(target) not in (JSObject, Array)
        and not isinstance(target, Function)
        and target is not read.realm.global_object
    ):
        return ()  # it may have properties that are not stored
    if any(each.prototype is not None and each.prototype.is_proxy for each in chain(target)):
        return ()
    return because(ValueRule.MISSING_IS_UNDEFINED, "property", at, 3, name=name, key=text)


def is_arrow(value: Value) -> bool:
    return isinstance(value, ScriptFunction) and value.code.node.kind == "arrow"


def missing_from_pattern(by: Evaluation, name: ir.Identifier) -> Reasons:
    """A reason, if the outermost pattern of a declaration or assignment found nothing for this name."""
    if not isinstance(by.node, ir.VariableDeclaration | ir.Assign) or not by.parts:
        return ()
    pattern, source, key = by.node.target, by.parts[0].value, None
    if isinstance(pattern, ir.ArrayPattern) and isinstance(source, Array):
        beyond = pattern.elements[source.length :]
        if any(each and each.target is name and not each.default for each in beyond):
            return because(ValueRule.MISSING_IS_UNDEFINED, "element", name.span, 4, name=name.name)
    elif isinstance(pattern, ir.ObjectPattern) and type(source) is JSObject:
        for each in pattern.properties:
            if each.element.target is name and not each.element.default and isinstance(each.key, ir.Constant):
                key = key_of(each.key.value, by)
        if key is not None and not holder_of(source, key) and chain(source)[-1].prototype is None:
            details = {"name": code(by.parts[0].span), "key": to_text(str(key))}
            return because(ValueRule.MISSING_IS_UNDEFINED, "property", name.span, 4, **details)
    return ()


def _through_another_name(history: History, target: JSObject, route: Route, write: Write, at: Span) -> Reasons:
    other = write.route
    if (
        not other
        or write.time < route.since
        or (other.variable == route.variable and (other.text == route.text or "[" in other.text + route.text))
    ):
        return ()
    details: dict[str, str | Span] = {
        "name": route.text,
        "other": other.text,
        "code": code(write.span),
        "written": write.span,
    }
    for outer in route.through:
        copy = history.copies.get(outer)
        if copy and any(each is not outer and each in (copy.original, copy.copy) for each in other.through):
            return because(ValueRule.SHALLOW_COPY, "inner", at, 8, copied=copy.span, **details)
    if other.is_receiver:
        return because(ValueRule.SHARED_REFERENCE, "receiver", at, 6, **details) if other.text != route.text else ()
    if other.is_parameter and not other.through:
        return because(ValueRule.SHARED_REFERENCE, "parameter", at, 6, **details)
    return because(ValueRule.SHARED_REFERENCE, "alias", at, 6, **details) if other.text != route.text else ()


def _left_behind(history: History, target: JSObject, route: Route, at: Span) -> Reasons:
    if target not in history.dropped:
        return ()
    other, place, write = history.dropped[target]
    if place == route.variable or write.time < route.since:
        return ()
    later = history.writes.get(write.value, {}).values() if isinstance(write.value, JSObject) else ()
    is_changed_instead = any(each.time > write.time and each.route and each.route.is_parameter for each in later)
    return because(
        ValueRule.ASSIGNMENT_REBINDS,
        "kept",
        at,
        7 if is_changed_instead else 5,
        name=route.text,
        other=other,
        code=code(write.span),
        written=write.span,
    )


def _copied_apart(history: History, read: Evaluation, target: JSObject, key: object, value: Value | Missing) -> Reasons:
    copy = history.copies.get(target)
    write = copy and history.last_write((copy.copy if target is copy.original else copy.original, key))
    if write and write.route and read.route and read.route.text.startswith(write.route.text + "."):
        return ()  # one name for both would only confuse
    if not copy or not write or write.time < copy.time or not write.route:
        return ()
    if value is not MISSING and same_value(write.value, value):
        return ()
    return because(
        ValueRule.SHALLOW_COPY,
        "top",
        read.span,
        4,
        name=code(read.span),
        code=code(write.span),
        copied=copy.span,
        written=write.span,
    )


def contents(history: History, whole: Evaluation, *, is_listed: bool = False) -> Reasons:
    """The reasons behind what is inside a value. `is_listed` says that the order of its keys shows."""
    if not isinstance(whole.value, JSObject) or whole.value.is_callable or whole.value is whole.realm.global_object:
        return ()
    found: Reasons = ()
    if whole.route and (copy := history.copies.get(whole.value)):
        for key in list(history.writes.get(copy.copy if whole.value is copy.original else copy.original, ()))[-1:]:
            value = stored_value(own_slot(whole.value, key)) if isinstance(key, str | Symbol) else MISSING
            found = _copied_apart(history, whole, whole.value, key, value)
    pending, seen = deque([(whole.value, whole.route)]), {whole.value}
    while pending:
        target, route = pending.popleft()
        inside = dict(entries(target, ENTRIES_SEARCHED))
        found = merged(found, key_order(target, whole.span) if is_listed else ())
        found = merged(found, _left_behind(history, target, route, whole.span) if route else ())
        for key, write in list(history.writes.get(target, {}).items())[-ENTRIES_SEARCHED:]:
            value = stored_value(own_slot(target, key)) if isinstance(key, str | Symbol) else MISSING
            if key is WHOLE or same_value(write.value, None if value is MISSING else value):
                shared = _through_another_name(history, target, route, write, whole.span) if route else ()
                found = merged(found, write.reasons, shared)
        for key, value in inside.items():
            if (
                isinstance(value, JSObject)
                and not value.is_callable
                and value not in seen
                and len(seen) < OBJECTS_SEARCHED
            ):
                seen.add(value)
                step = f"[{key}]" if array_index(key) is not None else f".{to_text(str(key))}"
                pending.append(
                    (value, route and route._replace(text=route.text + step, through=(*route.through, target)))
                )
    return found


def key_order(target: Value, at: Span) -> Reasons:
    if type(target) is not JSObject or len(target.slots) > ENTRIES_SEARCHED:
        return ()
    added = [
        key
        for key, slot in target.slots.items()
        if isinstance(key, str) and (not isinstance(slot, Property) or slot.enumerable)
    ]
    listed = sorted(added, key=lambda key: (0, index) if (index := array_index(key)) is not None else (1, 0))
    if listed == added:
        return ()
    return because(
        ValueRule.KEY_ORDER, "listed", at, 6, added=to_text(", ".join(added)), listed=to_text(", ".join(listed))
    )


def note_assignment(history: History, assignment: Evaluation, member: ir.Member, *, threw: bool = False) -> None:
    """Notes what an assignment or update did to a property."""
    access = assignment.part(member) or assignment
    access.conversions = assignment.conversions
    base, raw, key = operands(access, member)
    if not base or key is None:
        return
    target, span = base.value, assignment.span
    if ignored := _ignored(assignment, base, key, threw=threw):
        if threw:
            assignment.add(ignored)
        elif isinstance(target, JSObject):
            history.note((holder_of(target, key) or target, key), peek_value(target, key), ignored, assignment)
        elif base.place:
            history.note((base.place, key), target, ignored, assignment)
            if ignored[0].case == "string" and (held := history.write_of(base.place, target)):
                held.reasons = merged(held.reasons, ignored)
        return
    if threw or not isinstance(target, JSObject) or (value := stored_value(own_slot(target, key))) is MISSING:
        return
    given = [each for each in assignment.parts if each is not base]
    own = tuple(
        each for each in assignment.reasons if each.span == span and each.rule is not ValueRule.POSTFIX_GIVES_OLD_VALUE
    )
    chose = tuple(each for each in base.reasons if each.rule.startswith("this-"))
    reasons = merged(chose, reasons_of(given), own, _stale_target(history, assignment, base, key))
    reasons = merged(reasons, despite_lock(history, base, span))
    before = history.last_write((target, key))
    if before and before.key is not None and not same_value(before.key, raw) and not isinstance(target, Array):
        details = {"code": code(member.span), "key": show(key), "other": code(before.span)}
        reasons = merged(
            reasons, because(ValueRule.KEY_BECOMES_STRING, "same", span, 7, written=before.span, **details)
        )
    elif isinstance(raw, JSObject):
        reasons = merged(
            reasons, because(ValueRule.KEY_BECOMES_STRING, "object", span, 6, code=code(member.key.span), key=show(key))
        )
    if isinstance(target, ArgumentsObject) and key in target.aliases:
        alias = because(ValueRule.ARGUMENTS_ALIAS, "parameter", span, 7, code=code(span))
        history.note((id(target.variables), target.aliases[key]), value, merged(reasons, alias), assignment).key = key
    if isinstance(target, Array):
        reasons = merged(reasons, _resized(history, assignment, base, key))
    write = history.note((target, key), value, reasons, assignment)
    write.route, write.key = base.route or _receiver(history, base), raw
    if lost := tuple(each for each in chose if each.rule in (ValueRule.THIS_ARROW, ValueRule.THIS_PLAIN_CALL)):
        write.kept, history.strays[key] = lost, write
    if isinstance(value, ScriptFunction) and any(each.value is value and each.place for each in given):
        history.lent.add(value)
    if key == "prototype" and isinstance(target, ScriptFunction):
        for old in history.prototypes_used.pop(target, ()):
            if old is not value:
                history.old_prototypes[old] = target, write


def _receiver(history: History, this: Evaluation) -> Route | None:
    """How the caller of a method reached the object that is `this` in it."""
    call = history.calls.get(this.scope.context) if isinstance(this.node, ir.This) else None
    for receiver in call.site.parts[0].parts[:1] if call and call.site and call.site.parts else ():
        if receiver.route and receiver.value is this.value and call and call.site and call.site.this is this.value:
            return receiver.route._replace(is_receiver=True)
    return None


def despite_lock(history: History, changed: Evaluation, at: Span) -> Reasons:
    """Why an object could be changed, though a frozen object or a const holds it."""
    details = {"code": code(at), "name": code(changed.span)}
    if not isinstance(changed.value, JSObject) or not changed.value.extensible or not changed.route:
        return ()
    if any(not each.extensible for each in changed.route.through):
        return because(ValueRule.WRITE_IGNORED, "shallow", at, 7, **details)
    if isinstance(changed.node, ir.Identifier):
        declared = history.declarations.visible(changed.node.name, changed.span)
        if declared and declared[0].kind == "const":
            return because(ValueRule.CONST_FIXES_THE_NAME, "changed", at, 2, **details)
    return ()


def peek_value(target: JSObject, key: Key) -> Value:
    holder = holder_of(target, key)
    value = stored_value(own_slot(holder, key)) if holder else None
    return None if value is MISSING else value


def _resized(history: History, assignment: Evaluation, base: Evaluation, key: Key) -> Reasons:
    target, span, index = base.value, assignment.span, array_index(key)
    assert isinstance(target, Array)
    if key == "length":
        reasons = because(ValueRule.ARRAY_LENGTH, "set", span, 5, code=code(span))
    elif index is None:
        reasons = because(ValueRule.ARRAY_LENGTH, "named", span, 5, code=code(span), key=show(key))
    elif index and index == target.length - 1 and own_slot(target, str(index - 1)) is MISSING:
        reasons = because(ValueRule.ARRAY_HOLES, "made", span, 5, code=code(span), length=str(target.length))
    else:
        return ()
    history.note((target, WHOLE), None, reasons, assignment).route = base.route
    return reasons if key == "length" else ()


def _stale_target(history: History, assignment: Evaluation, base: Evaluation, key: Key) -> Reasons:
    """In `a.x = a = b`, the property goes on the object that `a` held at first."""
    later = history.last_write(base.place) if base.place else None
    if not later or later.time < base.time or later.value is base.value:
        return ()
    span = assignment.span
    reasons = because(ValueRule.EVALUATION_ORDER, "target", span, 8, name=code(base.span), key=to_text(str(key)))
    if isinstance(later.value, JSObject) and holder_of(later.value, key) is None:
        history.note((later.value, key), None, reasons, assignment)
    return reasons


def _ignored(assignment: Evaluation, base: Evaluation, key: Key, *, threw: bool) -> Reasons:
    target = base.value
    if target is None or target is NULL:
        return ()
    if not isinstance(target, JSObject):
        is_character = isinstance(target, str) and (key == "length" or array_index(key) is not None)
        case = "string" if is_character else "primitive"
    else:
        holder = holder_of(target, key)
        slot = own_slot(holder, key) if holder else MISSING
        if isinstance(slot, AccessorProperty):
            case = "" if slot.setter else "getter"
        elif isinstance(slot, DataProperty) and not slot.writable:
            case = "read-only" if target.extensible else "frozen"
        else:
            case = "closed" if holder is not target and not target.extensible else ""
    if not case:
        return ()
    details = {"code": code(assignment.span), "name": code(base.span), "key": to_text(str(key))}
    return because(ValueRule.WRITE_IGNORED, case + "-strict" * threw, assignment.span, 7, **details)


def note_deletion(history: History, deletion: Evaluation, member: ir.Member) -> None:
    base, _, key = operands(deletion, member)
    if not base or key is None or not isinstance(target := base.value, JSObject):
        return
    span = deletion.span
    if deletion.value is False:
        refused = because(ValueRule.DELETE_REMOVES_OWN_PROPERTY, "fixed", span, 6, code=code(span))
        deletion.add(refused)
        history.note((target, key), peek_value(target, key), refused, deletion)
        return
    is_element = isinstance(target, Array) and (index := array_index(key)) is not None and index < target.length
    reasons = because(ValueRule.ARRAY_HOLES, "deleted", span, 6, code=code(span)) if is_element else ()
    before = history.last_write((target, key))
    if before and before.is_deletion:  # there was nothing left to delete
        return
    if not is_element and holder_of(target, key) is None:
        reasons = because(ValueRule.DELETE_REMOVES_OWN_PROPERTY, "removed", span, 3, code=code(span))
    write = history.note((target, key), None, reasons, deletion)
    write.route = base.route
    if is_element:
        history.note((target, WHOLE), None, reasons, deletion)
    write.is_deletion = before is not None


def note_literal(history: History, literal: Evaluation) -> None:
    """Notes the reasons behind each element or property, so that they show only where it is used."""
    node, made = literal.node, literal.value
    assert isinstance(made, JSObject) and isinstance(node, ir.ArrayLiteral | ir.ObjectLiteral)
    literal.reasons, is_exact = (), True
    defined: set[Key] = set()
    spread: set[Key] = set()
    for index, entry in enumerate(node.elements if isinstance(node, ir.ArrayLiteral) else node.properties):
        if isinstance(entry, ir.Spread):
            is_exact = False
            if source := literal.part(entry.argument):
                history.note_copy(source.value, made, literal.span)
                literal.add(merged(source.reasons, contents(history, source), patterns.spread(source, literal)))
                spread |= patterns.note_spread_keys(history, source, literal, defined | spread)
        elif isinstance(entry, ir.PropertyDefinition):
            given, value = literal.part(entry.key), literal.part(entry.value)
            if given and (key := key_of(given.value, literal)) is not None:
                reasons = reasons_of(filter(None, (given, value)))
                if entry.kind in ("value", "method"):
                    if (key in defined or key in spread) and value and same_value(value.value, peek_value(made, key)):
                        surprise = 7 if key in defined else PLAIN
                        repeated = because(ValueRule.LAST_DUPLICATE_WINS, "key", entry.span, surprise, key=show(key))
                        reasons = merged(reasons, repeated)
                    defined.add(key)
                write = history.note((made, key), peek_value(made, key), reasons, literal)
                write.span, write.key = entry.span, given.value
                if value and value.place and isinstance(value.value, ScriptFunction):
                    history.lent.add(value.value)
        elif element := literal.part(entry):
            if is_exact and element.reasons:
                history.note((made, str(index)), element.value, element.reasons, literal)
            elif not is_exact:
                literal.add(element.reasons)
