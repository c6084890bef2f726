"""Probes: nodes put into a cell's IR to tell a `Watcher` what its statements do. An ordinary puzzle has none."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar, cast

from whatlogs.engine.core import Throw, Value
from whatlogs.engine.core.coroutines import ForcedReturn, Steps
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.evaluator.compiler import Compiler, Completion, Evaluate, Execute, Resumable, compiles
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.engine.evaluator.statements import resumable_statement_list, statement_list
from whatlogs.engine.evaluator.suspension import FILLER
from whatlogs.frontend import ir
from whatlogs.model.notices import Refusal
from whatlogs.model.source import Span
from whatlogs.model.transcript import Execution, Probe

T = TypeVar("T")


@dataclass(eq=False)
class Frame:
    """Code that is running: a probe, or with no probe something that catches errors."""

    probe: Probe | None
    execution: Execution | None = None  # None once the probe has run too often


class Watcher(Protocol):
    frames: list[Frame]

    def begin(self, probe: Probe | None) -> Frame: ...

    def gave(self, value: Value, *, is_update: bool) -> None:
        """The innermost probe has this value."""

    def interrupted(self, frame: Frame) -> None:
        """It was refused or cut off."""

    def threw(self, frame: Frame, thrown: Throw, *, can_go_on: bool) -> bool:
        """Says whether the program is to go on after the probe."""


class Watched(ir.Statement):
    probe: Probe | None
    statements: list[ir.Statement]


class WatchedExpression(ir.Expression):
    probe: Probe | None
    expression: ir.Expression


class Result(ir.Expression):
    """The value of the probe around it, or what `x++` left in `x`."""

    expression: ir.Expression
    is_update: bool


def add_probes(parent: ir.Node, probes: Sequence[Probe]) -> None:
    """Puts them into the tree in place, and marks the code whose errors the program catches."""
    probes = [probe for probe in probes if probe.span.start < parent.span.end and parent.span.start < probe.span.end]
    names: tuple[str, ...] = parent.__match_args__
    for name in names:
        field = getattr(parent, name)
        if isinstance(field, ir.Declarations):
            for function in field.functions:
                add_probes(function, probes)
        elif name == "statements":
            field[:] = _in_statements(field, probes)
        elif isinstance(field, ir.Node):
            setattr(parent, name, _in_child(parent, name, field, probes))
        elif isinstance(field, list):
            field[:] = [_in_child(parent, name, each, probes) if isinstance(each, ir.Node) else each for each in field]
    if isinstance(parent, ir.Try) and parent.handler:
        parent.block.statements = [Watched(parent.block.span, None, parent.block.statements)]
    elif isinstance(parent, ir.Function) and parent.is_async and parent.body.statements:
        parent.body.statements = [Watched(parent.body.statements[-1].span, None, parent.body.statements)]


def covers(probe: Span, statement: Span) -> bool:
    """Whether the statement is part of the probe, apart from a semicolon and comments at its end."""
    if not probe.start <= statement.start < probe.end:
        return False
    return statement.end <= probe.end or bool(FILLER.fullmatch(probe.source.text, probe.end, statement.end))


def _in_statements(statements: list[ir.Statement], probes: Sequence[Probe]) -> list[ir.Statement]:
    result: list[ir.Statement] = []
    for statement in statements:
        probe = next((probe for probe in probes if covers(probe.span, statement.span)), None)
        add_probes(statement, [each for each in probes if each is not probe])
        if probe is None:
            result.append(statement)
        elif result and isinstance(last := result[-1], Watched) and last.probe is probe:
            last.statements += _giving_result(statement)
        else:
            result.append(Watched(statement.span, probe, _giving_result(statement)))
    return result


def _giving_result(statement: ir.Statement) -> list[ir.Statement]:
    def then_read(name: ir.Identifier, *, is_update: bool) -> ir.Statement:
        return ir.ExpressionStatement(statement.span, Result(name.span, name, is_update))

    match statement:
        case ir.VariableDeclaration(target=ir.Identifier() as name):
            return [statement, then_read(name, is_update=False)]
        case ir.VariableDeclaration(value=ir.Expression() as value):
            statement.value = Result(value.span, value, False)
        case ir.Return(argument=ir.Expression() as value):
            statement.argument = Result(value.span, value, False)
        case ir.ExpressionStatement(expression=value):
            statement.expression = Result(value.span, value, False)
            if isinstance(value, ir.Update) and isinstance(value.target, ir.Identifier):
                return [statement, then_read(value.target, is_update=True)]
    return [statement]


def _in_child(parent: ir.Node, role: str, node: ir.Node, probes: Sequence[Probe]) -> ir.Node:
    # A label has to stay next to its loop, and a `try` needs its blocks.
    if isinstance(node, ir.Statement) and isinstance(parent, ir.If | ir.Loop | ir.ForEach | ir.With):
        return _in_statements([node], probes)[0]
    is_expression = isinstance(node, ir.Expression)
    probe = next((probe for probe in probes if is_expression and _is_expression(probe.span, node.span)), None)
    add_probes(node, [each for each in probes if each is not probe])
    match node:
        case ir.New(callee=ir.Identifier(name="Promise")):
            node = WatchedExpression(node.span, None, node)
    # These mean something else once they are wrapped.
    is_reference = role in ("callee", "target", "rest") or isinstance(parent, ir.Unary)
    if probe is None or is_reference or isinstance(node, ir.Spread | ir.OptionalBase | ir.Function | ir.Class):
        return node
    assert isinstance(node, ir.Expression)
    return WatchedExpression(node.span, probe, Result(node.span, node, False))


def _is_expression(probe: Span, node: Span) -> bool:
    if not (probe.start <= node.start and node.end <= probe.end):
        return False
    text = probe.source.text
    return not (text[probe.start : node.start].strip("( \n") or text[node.end : probe.end].strip(") \n"))


def _watcher(scope: Scope) -> Watcher:
    return cast(Watcher, scope.context.realm.world.supervisor)


def _watching(probe: Probe | None, run: Callable[[Scope], T], *, can_go_on: bool) -> Callable[[Scope], T | None]:
    def watch(scope: Scope) -> T | None:
        watcher = _watcher(scope)
        watcher.frames.append(frame := watcher.begin(probe))
        try:
            return run(scope)
        except Throw as thrown:
            if watcher.threw(frame, thrown, can_go_on=can_go_on):
                return None
            raise
        except (Refusal, OutOfFuel):
            watcher.interrupted(frame)
            raise
        finally:
            watcher.frames.pop()

    return watch


def _can_go_on(node: Watched) -> bool:
    """The code after a `throw` or a `return` was never meant to run."""
    return not isinstance(node.statements[-1], ir.Throw | ir.Return) if node.probe else False


@compiles(Watched)
def watched(compiler: Compiler, node: Watched) -> Execute:
    return _watching(node.probe, statement_list(compiler, node.statements), can_go_on=_can_go_on(node))


@compiles(WatchedExpression)
def watched_expression(compiler: Compiler, node: WatchedExpression) -> Evaluate:
    return _watching(node.probe, compiler.expression(node.expression), can_go_on=False)


@compiles(Watched, resumable=True)
def resumable_watched(compiler: Compiler, node: Watched) -> Resumable[Completion | None]:
    body = resumable_statement_list(compiler, node.statements)

    def proceed(scope: Scope) -> Steps[Completion | None]:
        watcher, steps = _watcher(scope), body(scope)
        frame = watcher.begin(node.probe)
        sent: Value | Exception = None
        while True:
            watcher.frames.append(frame)  # not while it is suspended, when other code runs
            try:
                request = steps.throw(sent) if isinstance(sent, Exception) else steps.send(sent)
            except StopIteration as end:
                return cast(Completion | None, end.value)
            except Throw as thrown:
                if watcher.threw(frame, thrown, can_go_on=_can_go_on(node)):
                    return None
                raise
            except (Refusal, OutOfFuel):
                watcher.interrupted(frame)
                raise
            finally:
                watcher.frames.pop()
            try:
                sent = yield request
            except (Throw, ForcedReturn) as abrupt:
                sent = abrupt

    return proceed


@compiles(Result)
def result(compiler: Compiler, node: Result) -> Evaluate:
    evaluate = compiler.expression(node.expression)

    def report(scope: Scope) -> Value:
        value = evaluate(scope)
        _watcher(scope).gave(value, is_update=node.is_update)
        return value

    return report
