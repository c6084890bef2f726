"""Why a variable held what it did: hoisting, closures and scopes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.core import JSObject, Value
from whatlogs.engine.core.functions import Function
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.scopes import Layout, Scope
from whatlogs.engine.evaluator.variables import resolve
from whatlogs.engine.provenance.declarations import Declaration
from whatlogs.engine.provenance.records import (
    PLAIN,
    Call,
    Evaluation,
    History,
    Place,
    Reasons,
    Route,
    Write,
    because,
    holder_of,
    merged,
    own_slot,
    stored_value,
)
from whatlogs.engine.provenance.showing import code, function_name, show
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.provenance import patterns, special_properties
else:
    patterns = lazy_module("engine.provenance.patterns")
    special_properties = lazy_module("engine.provenance.special_properties")

TIMERS = ("setTimeout", "setInterval")


class Name:
    """A name at one place in the code."""

    def __init__(self, history: History, layout: Layout, text: str, span: Span) -> None:
        self.history = history
        self.text = text
        self.span = span
        self.declarations = history.declarations.visible(text, span)
        self._resolved = resolve(layout, text)

    def declared(self, *kinds: str) -> list[Declaration]:
        return [each for each in self.declarations if each.kind in kinds]

    def is_local_to(self, call: Call) -> bool:
        return bool(self.declarations) and call.function.code.node.span.contains(self.declarations[0].scope)

    def place(self, scope: Scope) -> Place:
        if self._resolved is None:
            realm = scope.context.realm
            return realm if self.text in realm.global_bindings else realm.global_object, self.text
        hops, variable = self._resolved
        for _ in range(hops):
            scope = scope.parent
        self.history.scopes.add(scope)
        return id(scope.values), variable.slot

    def place_in(self, function: ScriptFunction) -> Place:
        """The place that the name has for this closure."""
        return Name(self.history, function.code.outer.layout, self.text, self.span).place(function.scope)

    def is_uninitialised(self, scope: Scope) -> bool:
        if self._resolved is None:
            binding = scope.context.realm.global_bindings.get(self.text)
            return binding is not None and binding.value is MISSING
        hops, variable = self._resolved
        for _ in range(hops):
            scope = scope.parent
        return scope.values[variable.slot] is MISSING

    def is_undeclared(self, scope: Scope) -> bool:
        realm = scope.context.realm
        return not (self._resolved or self.text in realm.global_bindings or holder_of(realm.global_object, self.text))


def explain_read(name: Name, read: Evaluation) -> None:
    history = name.history
    read.place = place = name.place(read.scope)
    write = history.write_of(place, read.value)
    if isinstance(read.value, JSObject):
        read.route = Route(name.text, place, write.time if write else 0, bool(name.declared("parameter")))
    read.reasons = write.reasons if write else ()
    if name.text in ("name", "length") and place[0] is read.realm.global_object:
        read.add(special_properties.on_window(history, read, name.text))
    if not name.declarations:
        if history.declarations.patterns and not write and name.text == "name":
            read.add(patterns.renamed(history, name.text, name.span))
        read.is_undeclared = read.value is None and name.is_undeclared(read.scope)
        read.add(_not_the_property(name, read.scope) or (out_of_scope(name, 5) if read.is_undeclared else ()))
        return read.add(_no_arguments(name, read))
    read.add(_hoisted(name, read) if history.last_write(place) is None else _overwritten(name, write))
    read.add(history.undeleted.get((name.text, name.declarations[0].scope), ()))
    read.add(merged(_unassigned(name, read, write), _in_default(name)))
    theirs: Reasons = ()
    if (call := read.call) and not name.is_local_to(call):
        read.add(_not_the_property(name, read.scope, read.value))
        read.add(theirs := _callers_variable(name, read, call))
        read.add(_own_round(name, read, call) if name.declared("loop") else _shared(name, read, call, write))
        if not (read.reasons or isinstance(read.value, JSObject)) and call.site and call.site.function is call.function:
            read.add(
                because(
                    ValueRule.LEXICAL_SCOPE, "outer", name.span, 1, name=name.text, declared=name.declarations[0].span
                )
            )
    return read.add(() if theirs else _namesake(name, read, write) or _hides_outer(name, read))


def _unassigned(name: Name, read: Evaluation, write: Write | None) -> Reasons:
    declared = name.declarations[0]
    if read.value is not None or declared.kind != "let" or not write or not write.is_first:
        return ()
    if not write.span.contains(declared.span) or "=" in write.span.text:
        return ()
    return because(ValueRule.MISSING_IS_UNDEFINED, "unassigned", name.span, 3, name=name.text, declared=declared.span)


def _no_arguments(name: Name, read: Evaluation) -> Reasons:
    owner = name.history.calls.get(read.scope.context)
    if name.text != "arguments" or not owner or not read.call or read.call.function.code.node.kind != "arrow":
        return ()
    return because(ValueRule.THIS_ARROW, "outer-arguments", name.span, 6, outer=owner.function.code.node.span)


def _not_the_property(name: Name, scope: Scope, value: Value | Missing = MISSING) -> Reasons:
    """A method uses a bare name, though its object has a property of that name with another value."""
    this, call = scope.context.this, name.history.calls.get(scope.context)
    if type(this) is not JSObject or this is scope.context.realm.global_object or not call or scope.context.new_target:
        return ()
    if name.is_local_to(call):
        return ()
    held = stored_value(own_slot(this, name.text))
    is_found = not name.is_undeclared(scope)
    if (
        held is MISSING
        or (is_found and isinstance(held, Function))
        or (value is not MISSING and same_value(held, value))
    ):
        return ()
    return because(ValueRule.LEXICAL_SCOPE, "property", name.span, 4, name=name.text, value=show(held))


def _in_default(name: Name) -> Reasons:
    """For a name in a parameter's default, which sees the parameters but not the body."""
    declarations, ours, at = name.history.declarations, name.declarations[0], name.span
    parameters = declarations.parameter_lists.get(ours.scope)
    if parameters and parameters.contains(at) and (outer := declarations.hidden_by(name.text, ours)):
        return because(ValueRule.LEXICAL_SCOPE, "default-parameter", at, 6, name=name.text, outer=outer.span)
    for other in declarations.by_name[name.text] if declarations.parameter_lists else ():
        if declarations.is_hidden_from_default(other, at):
            return because(ValueRule.LEXICAL_SCOPE, "default-body", at, 6, name=name.text, inner=other.span)
    return ()


def _hides_outer(name: Name, read: Evaluation) -> Reasons:
    inner, kinds = name.declarations[0], ("var", "let", "const")
    if inner.kind not in kinds or isinstance(read.value, JSObject):
        return ()
    outer = name.history.declarations.hidden_by(name.text, inner)
    if not outer or outer.kind not in kinds or name.history.declarations.is_hidden_from_default(outer, name.span):
        return ()
    details = {"declared": inner.span, "outer": outer.span}
    return because(ValueRule.INNER_VARIABLE, "hides", name.span, 3, name=name.text, value=show(read.value), **details)


def _hoisted(name: Name, read: Evaluation) -> Reasons:
    """For a variable that nothing has been assigned to yet."""
    text, at, functions = name.text, name.span, name.declared("function")
    if functions and isinstance(read.value, ScriptFunction) and read.value.code.node.span == functions[-1].span:
        declared, rule = functions[-1].span, ValueRule.FUNCTION_IS_HOISTED
        if len(functions) > 1:
            return because(rule, "last", at, 7, name=text, declared=declared, other=functions[-2].span)
        if rivals := name.declared("var", "parameter"):
            case = "over-parameter" if rivals[0].kind == "parameter" else "over-var"
            return because(rule, case, at, 7, name=text, declared=declared, other=rivals[0].span)
        is_called = read.parent is not None and isinstance(read.parent.node, ir.Call | ir.New) and not read.parent.parts
        is_in_its_scope = not read.call or read.call.function.code.node.span.contains(functions[-1].scope)
        if at.end <= declared.start and is_in_its_scope:
            return because(rule, "early", at, 2 if is_called else 5, name=text, declared=declared)
    if read.value is not None or name.declared("parameter"):
        return ()
    if in_block := name.declared("block function"):
        return because(ValueRule.FUNCTION_IN_BLOCK, "unset", at, 7, name=text, declared=in_block[0].span)
    if variables := name.declared("var"):
        first, rule = variables[0], ValueRule.VAR_IS_HOISTED
        if outer := name.history.declarations.hidden_by(text, first):
            return because(rule, "hides", at, 8, name=text, declared=first.span, outer=outer.span)
        return because(rule, "unset", at, 7 if at.start < first.span.start else 3, name=text, declared=first.span)
    return ()


def _overwritten(name: Name, write: Write | None) -> Reasons:
    """For a variable whose declaration is not where it seems to be."""
    if not write:
        return ()
    text, at = name.text, name.span
    for function in reversed(name.declared("function")):
        if write.span.end <= function.span.start < at.start and not name.declared("parameter"):
            rule = ValueRule.FUNCTION_IS_HOISTED
            return because(rule, "overwritten", at, 6, name=text, declared=function.span, written=write.span)
    if name.declared("var") and (functions := name.declared("function")) and not name.declared("parameter"):
        details: dict[str, str | Span] = {"name": text, "declared": functions[-1].span, "written": write.span}
        return because(ValueRule.FUNCTION_IS_HOISTED, "overwritten", at, PLAIN, **details)
    if any(each.span == write.span for each in name.declared("block function")):
        return because(
            ValueRule.FUNCTION_IN_BLOCK, "set", at, 5, name=text, declared=write.span, value=show(write.value)
        )
    variables, blocks = name.declared("var"), name.history.declarations.blocks
    for variable in variables:
        block = blocks.get(variable.span)
        if block and block.end <= at.start and block.contains(write.span):
            details = {"declared": variable.span, "written": write.span}
            surprise = 5 if len(name.declarations) > 1 else 4
            rule = ValueRule.VAR_IGNORES_BLOCKS
            return because(rule, "outside", at, surprise, name=text, value=show(write.value), **details)
    return _declared_again(name, write, variables) if variables else ()


def _declared_again(name: Name, write: Write, variables: list[Declaration]) -> Reasons:
    """For a `var` that looks as if it made a variable where it stands."""
    first, rule, declarations = name.declarations[0], ValueRule.VAR_IS_HOISTED, name.history.declarations
    if first.kind == "parameter" and write.is_first and first.scope not in declarations.parameter_lists:
        return because(rule, "parameter", name.span, 5, name=name.text, declared=variables[0].span)
    if first.kind != "var":
        return ()
    if any(write.span.contains(each.span) for each in variables[1:]):
        return because(rule, "again", write.span, PLAIN, name=name.text, declared=first.span)
    is_in_its_function = not write.call or write.call.function.code.node.span == first.scope
    if write.span.end <= first.span.start and is_in_its_function:
        surprise = 5 if declarations.hidden_by(name.text, first) else 3
        return because(rule, "assigned", write.span, surprise, name=name.text, declared=first.span)
    return ()


def _namesake(name: Name, read: Evaluation, write: Write | None) -> Reasons:
    """An inner variable of the same name was written later, which left this one alone."""
    place, other = name.history.writes_by_name.get(name.text, (None, None))
    if not other or place == read.place or same_value(other.value, read.value) or (write and write.time > other.time):
        return ()
    inner = name.history.declarations.visible(name.text, other.span)
    parameters = name.history.declarations.parameter_lists.get(name.declarations[0].scope)
    if parameters and parameters.contains(other.span) and name.declared("parameter") and name.declared("var"):
        details = {"written": other.span, "declared": name.declared("var")[0].span}
        return because(ValueRule.INNER_VARIABLE, "body", name.span, 7, name=name.text, **details)
    if not inner or inner[0].scope == name.declarations[0].scope or inner[0].kind == "loop":
        return ()
    if not name.declarations[0].scope.contains(inner[0].scope):
        return ()
    details = {"written": other.span, "inner": inner[0].span, "declared": name.declarations[0].span}
    if inner[0].kind == "function" and other.span.end <= inner[0].span.start:
        return because(ValueRule.FUNCTION_IS_HOISTED, "hides", name.span, 7, name=name.text, **details)
    case = (
        "parameter" if inner[0].kind == "parameter" else "declared" if other.span.contains(inner[0].span) else "inner"
    )
    return because(ValueRule.INNER_VARIABLE, case, name.span, 4, name=name.text, value=show(read.value), **details)


def _callers_variable(name: Name, read: Evaluation, call: Call) -> Reasons:
    if not call.site:
        return ()
    theirs, ours = name.history.declarations.visible(name.text, call.site.span), name.declarations[0]
    if not theirs or theirs[0].scope.contains(ours.scope):
        return ()
    details = {"declared": ours.span, "other": theirs[0].span, "called": call.site.span}
    return because(ValueRule.LEXICAL_SCOPE, "caller", name.span, 6, name=name.text, value=show(read.value), **details)


def _own_round(name: Name, read: Evaluation, call: Call) -> Reasons:
    loop, caller = name.declarations[0].scope, call.caller
    while caller and caller.span != loop:
        caller = caller.parent
    if caller:  # the loop is still running
        return ()
    return because(
        ValueRule.LET_PER_ITERATION, "round", name.span, 5, name=name.text, value=show(read.value), loop=loop
    )


def _shared(name: Name, read: Evaluation, call: Call, write: Write | None) -> Reasons:
    history, function, rule = name.history, call.function, ValueRule.CLOSURE_SHARES_VARIABLE
    node, declared = function.code.node, name.declarations[0]
    if write and write.is_first:
        return _outlived(name, read, call, write)
    if not write or write.call is call or write.time < history.made.get(function, 0):
        return ()
    details: dict[str, str | Span] = {"name": name.text, "value": show(read.value), "written": write.span}
    loops = (loop for loop in history.declarations.loops if loop.contains(node.span) and loop.contains(write.span))
    if not node.span.contains(write.span) and any(declared.scope.contains(loop) for loop in loops):
        count = len(history.closures[node])
        is_timer = call.caller is None and history.handed_to.get(function, ("",))[0] in TIMERS
        # Closures from another run of the loop may have another variable, and some may have run already.
        all_waited = history.first_calls[node] > write.time and declared.kind == "var"
        all_share = count > 1 and all(name.place_in(history.closures[node][end]) == read.place for end in (0, -1))
        case = ("timers" if is_timer else "functions") if all_waited and all_share else "loop"
        return because(rule, case + "-two" * (count == 2 and case != "loop"), name.span, 8, total=str(count), **details)
    is_private = declared.scope != declared.scope.source.whole()
    if write.call and write.call.function is function:
        if call.site and call.site is write.call.site:  # a total that one forEach builds up
            return ()
        return because(rule, "earlier-call", name.span, 5 if is_private else 3, **details)
    is_plain_global = not is_private and (node.kind == "declaration" or isinstance(read.value, JSObject))
    return because(rule, "later-write", name.span, 3 if is_plain_global else 4, **details)


def _outlived(name: Name, read: Evaluation, call: Call, write: Write) -> Reasons:
    """The variable belongs to a call that has returned. For a mere callback, that matters only after a loop."""
    owner, running = write.call, call.caller
    while running and running.call is not owner:
        running = running.parent
    if running or not owner or not owner.site or owner.function.is_async or owner.function.is_generator:
        return ()
    if not name.is_local_to(owner) or isinstance(read.value, Function):
        return ()
    is_in_loop = any(loop.contains(owner.site.span) for loop in name.history.declarations.loops)
    if not is_in_loop and not (call.site and call.site.function is call.function):
        return ()
    details: dict[str, str | Span] = {"name": name.text, "value": show(read.value), "called": owner.site.span}
    return because(ValueRule.CLOSURE_SHARES_VARIABLE, "outlived", name.span, 4 if is_in_loop else 3, **details)


def note_write(name: Name, by: Evaluation, scope: Scope, value: Value, reasons: Reasons, *, is_new: bool) -> Write:
    """`is_new` says that the write made the variable."""
    history, place = name.history, name.place(scope)
    before = history.last_write(place)
    if name.declared("own name"):
        ignored = because(
            ValueRule.FUNCTION_NAME_IS_READ_ONLY, "ignored", by.span, 8, name=name.text, code=code(by.span)
        )
        holder = by.call
        while holder and holder.function.code.node.span != name.declarations[0].span:
            holder = holder.caller.call if holder.caller else None
        if holder:
            history.note(place, holder.function, ignored, by).is_first = True
        return Write(value, (), by.span, history.time, by.call)
    write = history.note(place, value, reasons, by)
    write.is_first = before is None and not name.declared("function", "loop")
    if is_new:
        write.kept = because(ValueRule.IMPLICIT_GLOBAL, "made", by.span, 6 if by.call else 3, name=name.text)
    elif before and not name.declarations:
        write.kept = before.kept
    write.reasons = merged(reasons, write.kept)
    if isinstance(by.node, ir.Assign | ir.Update | ir.VariableDeclaration):
        history.writes_by_name[name.text] = place, write
    if isinstance(value, JSObject):
        history.names.setdefault(value, (name.text, place))
    old = before.value if before else None
    if before and before.passed_from and not same_value(old, value):
        variable, source = before.passed_from
        details = {"code": code(by.span), "name": variable, "other": name.text}
        case, surprise = ("copy", 3) if name.declared("parameter") and before.is_first else ("value", PLAIN)
        source.reasons = merged(
            source.reasons, because(ValueRule.ASSIGNMENT_REBINDS, case, by.span, surprise, **details)
        )
    elif before and before.is_first and by.call and by.call.site and name.is_local_to(by.call):
        _blame_array(name, by, by.call.site, before)
    if isinstance(by.node, ir.VariableDeclaration) and by.parts and not isinstance(value, JSObject):
        given = by.parts[-1]
        if given.place and given.place != place and (held := history.write_of(given.place, value)):
            write.passed_from = code(given.span), held
    is_in_loop = any(loop.contains(by.span) for loop in history.declarations.loops)
    if isinstance(old, JSObject) and old is not value and not is_in_loop:
        history.dropped[old] = name.text, place, write
    return write


def _blame_array(name: Name, by: Evaluation, site: Evaluation, before: Write) -> None:
    """If the callback of a `forEach` assigns to its first parameter, the array shows that this changed nothing."""
    if not by.call or function_name(site.function) != "forEach" or not name.declared("parameter"):
        return
    is_element = by.call.arguments and same_value(before.value, by.call.arguments[0])
    for array in site.parts[0].parts[:1] if is_element else ():
        details = {"code": code(by.span), "name": code(array.span)}
        name.history.explain_later_reads(array, because(ValueRule.ASSIGNMENT_REBINDS, "element", by.span, 4, **details))


def explain_failure(name: Name, scope: Scope, *, is_write: bool) -> Reasons:
    """Why reading or writing the name threw."""
    text, at = name.text, name.span
    if name.is_undeclared(scope):
        if text == "arguments" and not is_write and (by := name.history.current) and by.call:
            return (
                because(ValueRule.THIS_ARROW, "arguments", at, 7) if by.call.function.code.node.kind == "arrow" else ()
            )
        if is_write:
            return because(ValueRule.IMPLICIT_GLOBAL, "strict", at, 6, name=text)
        return _not_the_property(name, scope) or out_of_scope(name, 6) or _meant_as_key(name)
    if not name.declarations:
        return ()
    declared = name.declarations[0]
    if name.is_uninitialised(scope):
        if outer := name.history.declarations.hidden_by(text, declared):
            return because(
                ValueRule.TEMPORAL_DEAD_ZONE, "hides", at, 9, name=text, declared=declared.span, outer=outer.span
            )
        return because(ValueRule.TEMPORAL_DEAD_ZONE, "early", at, 9, name=text, declared=declared.span)
    if is_write and declared.kind == "own name":
        return because(ValueRule.FUNCTION_NAME_IS_READ_ONLY, "strict", at, 8, name=text)
    if is_write and declared.kind in ("const", "loop"):
        return because(ValueRule.CONST_FIXES_THE_NAME, "assigned", at, 8, name=text, declared=declared.span)
    return ()


def _meant_as_key(name: Name) -> Reasons:
    """A reason, if the name stands in the brackets of an object that has a property of that name."""
    access = name.history.current and name.history.current.parent
    if not access or not isinstance(access.node, ir.Member) or access.node.key.span != name.span or not access.parts:
        return ()
    if not isinstance(target := access.parts[0].value, JSObject) or not holder_of(target, name.text):
        return ()
    return because(ValueRule.KEY_BECOMES_STRING, "unquoted", name.span, 6, name=name.text)


def out_of_scope(name: Name, surprise: int) -> Reasons:
    declared, (_, write) = name.history.declarations, name.history.writes_by_name.get(name.text, (None, None))
    for elsewhere in ((write and declared.visible(name.text, write.span)) or declared.by_name[name.text])[:1]:
        case = "own-name" if elsewhere.kind == "own name" else "outside"
        details = {"declared": elsewhere.span}
        return because(ValueRule.INNER_VARIABLE, case, name.span, surprise, name=name.text, **details)
    return patterns.renamed(name.history, name.text, name.span) if declared.patterns else ()
