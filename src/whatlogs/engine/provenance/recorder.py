"""Wraps a puzzle's closures, keeps the stack of evaluations, and takes down the reasons that reach the output."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from whatlogs.engine.core import JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.coroutines import Steps
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import Arguments
from whatlogs.engine.evaluator.bodies import Enter, Invoke
from whatlogs.engine.evaluator.calls import Callee
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, Resumable
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.patterns import BindElement
from whatlogs.engine.evaluator.scopes import Context, Scope
from whatlogs.engine.evaluator.temporaries import Temporary
from whatlogs.engine.evaluator.variables import Write
from whatlogs.engine.provenance import builtins, calls, expressions, promises, properties, variables
from whatlogs.engine.provenance.records import Call, Evaluation, History, Reasons, because, merged, reasons_of
from whatlogs.engine.provenance.showing import show
from whatlogs.engine.provenance.variables import Name
from whatlogs.frontend import ir
from whatlogs.model.lazy import lazy_module
from whatlogs.model.provenance import LAST_VALUE, Provenance
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.source import Span
from whatlogs.model.utf16 import to_text

if TYPE_CHECKING:
    from whatlogs.engine.provenance import patterns
else:
    patterns = lazy_module("engine.provenance.patterns")

T = TypeVar("T")

MOST_PARTS = 64  # of one evaluation; a loop's test would add one each time round
MOST_CALLS = 8
UNWATCHED = (ir.Identifier, ir.Block, ir.Break, ir.Continue, ir.Labelled)


class Recorder:
    """The `Watcher` of one run. It cuts the run off after `allowance` evaluations."""

    def __init__(self, allowance: int, on_last_value: Callable[[Realm, Value], None]) -> None:
        self.history = History()
        self.provenance = Provenance({}, {})
        self._allowance = allowance
        self._on_last_value = on_last_value
        self._last_statement: Span | None = None
        self.jobs_before_last = 0  # that had been made when the last statement began
        self._printed_at = 0
        self._latest: Evaluation | None = None
        self._temporaries: dict[tuple[Temporary, Call | None], Evaluation] = {}

    # The stack

    def _begin(self, node: ir.Node, scope: Scope) -> Evaluation:
        history = self.history
        history.time += 1
        if history.time > self._allowance:
            raise OutOfFuel
        history.current = Evaluation(node, scope, history.current, history.time)
        return history.current

    def _run(self, begun: Evaluation, run: Callable[[Scope], T]) -> T:
        try:
            return run(begun.scope)
        except Throw as thrown:
            expressions.explain_throw(self.history, begun, thrown)
            raise
        finally:
            self.history.current = begun.parent

    def _resume(self, begun: Evaluation, steps: Steps[T]) -> Steps[T]:
        """Runs the steps, with the evaluation on the stack whenever they are running."""
        history = self.history
        sent: Value = None
        error: Exception | None = None
        while True:
            outer, history.current = history.current, begun
            begun.parent = outer
            try:
                request = steps.throw(error) if error else steps.send(sent)
            except StopIteration as stop:
                result: T = stop.value
                return result
            except Throw as thrown:
                expressions.explain_throw(history, begun, thrown)
                raise
            finally:
                history.current = outer
            try:
                sent, error = (yield request), None
            except Exception as raised:
                error = raised

    def _end(self, done: Evaluation) -> None:
        self._latest, parent = done, done.parent
        if parent and isinstance(done.node, ir.Expression) and len(parent.parts) < MOST_PARTS:
            parent.parts.append(done)
            expressions.note_operand(self.history, parent, done)
            if isinstance(parent.node, ir.ForEach) and parent.node.kind == "in" and len(parent.parts) == 1:
                expressions.explain_listing(self.history, parent)

    def _finish(self, done: Evaluation, result: object) -> None:
        if isinstance(done.node, ir.Expression):
            done.value = result  # type: ignore[assignment]  # an expression's closure gives a Value
        expressions.explain(self.history, done)
        self._end(done)
        if isinstance(done.node, ir.ExpressionStatement) and done.span == self._last_statement and done.parts:
            self._last_statement = None
            if not done.call and self._printed_at < done.time:
                self._on_last_value(done.realm, done.parts[-1].value)
                self.provenance.lines[LAST_VALUE] = self._shown(done.parts[-1:])

    # What the compiler hands over

    def program(self, program: ir.Program) -> None:
        self.history.declarations.add(program)
        last = program.body.statements[-1] if program.body.statements else None
        functions = program.body.declarations.functions
        if isinstance(last, ir.ExpressionStatement) and not (functions and functions[-1].span.start > last.span.start):
            is_exported = "export default" in last.span.source.lines[last.span.line - 1]
            self._last_statement = None if is_exported or isinstance(last.expression, ir.Assign) else last.span

    def plain(self, node: ir.Node, run: Callable[[Scope], T]) -> Callable[[Scope], T]:
        if isinstance(node, UNWATCHED):
            return run

        is_last = node.span == self._last_statement

        def watched(scope: Scope) -> T:
            if is_last and isinstance(node, ir.Statement):
                self.jobs_before_last = scope.context.realm.world.jobs_made
            result = self._run(begun := self._begin(node, scope), run)
            if isinstance(node, Temporary) and (held := self._temporaries.get((node, begun.call))):
                begun.reasons, begun.place, begun.route, begun.time = held.reasons, held.place, held.route, held.time
            elif isinstance(node, Temporary) and node.span in self.history.declarations.yields:
                value = show(result)  # type: ignore[arg-type]  # an expression's closure gives a Value
                begun.add(because(ValueRule.GENERATOR_PAUSES, "sent", node.span, 5, value=value))
            self._finish(begun, result)
            return result

        return watched

    def resumable(self, node: ir.Node, proceed: Resumable[T]) -> Resumable[T]:
        if isinstance(node, UNWATCHED):
            return proceed

        def watched(scope: Scope) -> Steps[T]:
            begun = self._begin(node, scope)
            self.history.current = begun.parent
            result = yield from self._resume(begun, proceed(scope))
            if isinstance(node, ir.Await | ir.If):  # a simple statement is watched again, once it cannot suspend
                self._finish(begun, result)
            return result

        return watched

    def temporary(self, node: Temporary, write: Write) -> Write:
        def watched(scope: Scope, value: Value) -> None:
            write(scope, value)
            key = node, self.history.current.call if self.history.current else None
            self._temporaries.pop(key, None)
            if (latest := self._latest) and latest.span == node.span and same_value(latest.value, value):
                self._temporaries[key] = latest

        return watched

    def reader(self, compiler: Compiler, node: ir.Identifier, read: Evaluate) -> Evaluate:
        if node.name.startswith("#"):
            return read
        name = Name(self.history, compiler.layout, node.name, node.span)

        def failing(scope: Scope) -> Value:
            try:
                return read(scope)
            except Throw:
                self._blame(variables.explain_failure(name, scope, is_write=False))
                raise

        def watched(scope: Scope) -> Value:
            begun = self._begin(node, scope)
            begun.value = self._run(begun, failing)
            variables.explain_read(name, begun)
            self._end(begun)
            return begun.value

        return watched

    def writer(self, compiler: Compiler, node: ir.Identifier, write: Write) -> Write:
        name = Name(self.history, compiler.layout, node.name, node.span)
        pattern = self.history.declarations.patterns.get(node.span)

        def watched(scope: Scope, value: Value) -> None:
            if not (by := self.history.current):
                return write(scope, value)
            is_new = name.is_undeclared(scope)
            try:
                write(scope, value)
            except Throw:
                self._blame(variables.explain_failure(name, scope, is_write=True))
                raise
            reasons = merged(calls.branch_reasons(by.parent), self._written_because(by, value))
            if isinstance(by.node, ir.Assign) and by.call and by.call.chosen and not name.is_local_to(by.call):
                reasons = merged(tuple(each for each in by.call.chosen if each.surprise >= calls.TELLING_TEST), reasons)
            if isinstance(by.node, ir.Body) and by.call:
                reasons = merged(reasons, calls.rest_reasons(by.call, node, value))
            elif value is None:
                reasons = merged(reasons, properties.missing_from_pattern(by, node))
            if pattern:
                reasons = merged(patterns.picked(pattern, node, by, value), reasons)
            noted = variables.note_write(name, by, scope, value, reasons, is_new=is_new)
            by.writes = [*by.writes[-MOST_PARTS:], noted]
            return None

        return watched

    def _blame(self, reasons: Reasons) -> None:
        if self.history.current:
            self.history.current.add(reasons)

    def _written_because(self, by: Evaluation, value: Value) -> Reasons:
        history = self.history
        if isinstance(by.node, ir.Body) and by.call and not history.thrown_because(value):
            return calls.argument_reasons(history, by.call, value, None)
        if isinstance(by.node, ir.ForEach) and by.node.kind == "in" and by.parts and isinstance(value, str):
            return merged(by.reasons, expressions.inherited_key(history, by, value))
        if caught := history.thrown_because(value):
            return caught
        if not isinstance(getattr(by.node, "target", None), ir.ArrayPattern | ir.ObjectPattern) and not isinstance(
            by.node, ir.ForEach
        ):
            return reasons_of(each for each in by.parts[-1:] if same_value(each.value, value))
        source = by.parts[0] if by.parts else None
        inside = [
            each for each in history.writes.get(source and source.value, {}).values() if same_value(each.value, value)
        ]
        return merged(source.reasons if source else (), inside[0].reasons if len(inside) == 1 else ())

    def default(self, target: ir.Target, default: ir.Expression, bind: BindElement) -> BindElement:
        def watched(scope: Scope, fetch: Callable[[], Value]) -> Steps[None]:
            by, fetched = self.history.current, list[Value]()
            since = self.history.time

            def noting() -> Value:
                fetched.append(fetch())
                return fetched[0]

            yield from bind(scope, noting)
            if by:
                used = by.parts[-1:] if fetched[0] is None and by.parts and by.parts[-1].node is default else []
                call = by.call if isinstance(by.node, ir.Body) else None
                reasons = merged(reasons_of(used), calls.default_reasons(call, target, default, fetched[0]))
                for write in by.writes:
                    write.reasons = merged(write.reasons, reasons if write.time > since else ())

        return watched

    def place(self, node: ir.Member, locate: Callable[[Scope], T]) -> Callable[[Scope], T]:
        def watched(scope: Scope) -> T:
            result = self._run(begun := self._begin(node, scope), locate)
            begun.reasons = reasons_of(begun.parts)
            properties.explain_place(self.history, begun)
            self._end(begun)
            return result

        return watched

    def callee(self, node: ir.Expression, find: Callee) -> Callee:
        def watched(scope: Scope) -> tuple[Value, Value]:
            site = self.history.current
            assert site
            if isinstance(node, ir.Member):
                found = self._run(begun := self._begin(node, scope), find)
                self._finish(begun, found[0])
            else:
                found = find(scope)
                del site.parts[1:]
            site.function, site.this = found
            return found

        return watched

    def arguments(self, evaluate: Callable[[Scope], Arguments]) -> Callable[[Scope], Arguments]:
        def watched(scope: Scope) -> Arguments:
            site, values = self.history.current, evaluate(scope)
            assert site
            site.arguments, site.calls = values, ()
            if isinstance(site.node, ir.New) and site.parts:
                site.function = site.parts[0].value
            if isinstance(site.function, NativeFunction):
                builtins.before_call(self.history, site)
            return values

        return watched

    def function(self, invoke: Invoke) -> Invoke:
        def watched(function: ScriptFunction, context: Context, arguments: Arguments) -> Value:
            history = self.history
            begun = self._begin(function.code.node.body, function.scope)
            begun.call = call = Call(function, context, arguments, caller := begun.parent, history.time)
            calls.begin(history, call)
            result = self._run(begun, lambda _: invoke(function, context, arguments))
            if function.is_async and isinstance(result, Promise):
                history.settled_by[result] = call
                call = Call(function, context, arguments, caller, call.time, call.chosen, result=result)
            elif not function.is_generator:
                calls.note_end(call)
                if (key := history.declarations.fields.get(function.code.node)) is not None:
                    history.note((context.this, key), result, call.reasons, begun)
            if caller:
                caller.calls = [*caller.calls[-MOST_CALLS:], call]
            return result

        return watched

    def parameters(self, compiler: Compiler, node: ir.Function, enter: Enter) -> Enter:
        targets = [each.target for each in node.parameters if isinstance(each.target, ir.Identifier)]
        names = [Name(self.history, compiler.layout, target.name, target.span) for target in targets]

        def watched(function: ScriptFunction, context: Context, arguments: Arguments) -> Scope:
            scope, by = enter(function, context, arguments), self.history.current
            assert by and by.call
            for index, name in enumerate(names):
                if name.declared("function"):
                    continue
                value = arguments[index] if index < len(arguments) else None
                if index < len(arguments):
                    reasons = calls.argument_reasons(self.history, by.call, value, index)
                else:
                    reasons = calls.missing_argument(self.history, by.call, name.text)
                if any(each.text == name.text for each in names[:index]):
                    repeated = because(ValueRule.LAST_DUPLICATE_WINS, "parameter", name.span, 7, name=name.text)
                    reasons = merged(reasons, repeated)
                write = self.history.note(name.place(scope), value, reasons, by)
                write.is_first, write.passed_from = True, calls.passed_variable(self.history, by.call, index)
            return scope

        return watched

    def body(self, proceed: Resumable[Value]) -> Resumable[Value]:
        def watched(scope: Scope) -> Steps[Value]:
            begun = self.history.current
            return run(begun, scope) if begun and begun.call else proceed(scope)

        def run(begun: Evaluation, scope: Scope) -> Steps[Value]:
            inner = Evaluation(begun.node, scope, begun, begun.time)
            result = yield from self._resume(inner, proceed(scope))
            if begun.call:
                calls.note_end(begun.call)
            return result

        return watched

    # What the run reports

    def converted(self, source: JSObject, result: Value) -> None:
        if current := self.history.current:
            current.conversions = [*current.conversions[-MOST_PARTS:], (source, result)]

    def _shown(self, operands: list[Evaluation]) -> Reasons:
        inside = (properties.contents(self.history, each, is_listed=True) for each in operands)
        return merged(reasons_of(operands), *inside)

    def printed(self, positions: range, arguments: Arguments) -> None:
        history, site = self.history, self.history.current
        self._printed_at = history.time
        if site and site.arguments is not None:
            reasons = merged(
                *(promises.of_printed(history, each.value) for each in site.parts[1:]),
                calls.try_reasons(site),
                self._shown(site.parts[1:]),
                calls.branch_reasons(site),
                site.call.chosen if site.call else (),
            )
        elif site is None:  # a builtin such as console.log is itself a promise's handler
            handlers = [each for each in history.waiting_links if isinstance(each, NativeFunction)]
            links = filter(None, (promises.take_link(history, each, arguments) for each in handlers))
            reasons = merged(*(promises.settled_because(history, link.source) for link in links))
        else:
            return
        for position in positions if reasons else ():
            self.provenance.lines[position] = merged(self.provenance.lines.get(position, ()), reasons)

    def reported(self, position: int, text: str) -> None:
        for thrown, reasons in reversed(self.history.throws):
            if thrown.made is not None and text.endswith(to_text(describe(thrown.made)).partition("\n")[0]):
                self.provenance.errors[position] = reasons
                return
