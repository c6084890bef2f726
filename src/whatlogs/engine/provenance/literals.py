"""Tells when a run has no value to explain. Many puzzles about order are like that, and are spared the recorder."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from whatlogs.frontend import ir
from whatlogs.model.results import Outcome

# Code made of these has no test, and cannot change which function a name or a property holds.
STRAIGHT = (
    *(ir.Body, ir.Function, ir.Element, ir.ExpressionStatement, ir.VariableDeclaration, ir.Return),
    *(ir.Await, ir.Call, ir.New, ir.Member, ir.Identifier, ir.Constant),
)


def prints_only_literals(bodies: Iterable[ir.Body], outcome: Outcome) -> bool:
    """Whether each line is written out in a `console.log`, and no surprising rule decides that it is reached."""
    nodes: list[ir.Node] = []
    for body in bodies:
        last = body.statements[-1] if body.statements else None
        if isinstance(last, ir.ExpressionStatement) and _method(last.expression) not in ("log", "then", "catch"):
            return False  # its value may be shown
        for node in _everything_in(body):
            if type(node) not in STRAIGHT or (type(node) is ir.Body and node.var_names):
                return False
            nodes.append(node)
    names = [name for node in nodes for name in _declared_by(node)]
    logged = (node.arguments for node in nodes if type(node) is ir.Call and _method(node) == "log")
    literals = {each[0].span.text.strip("'\"`") for each in logged if len(each) == 1 and type(each[0]) is ir.Constant}
    return len(names) == len(set(names)) and not outcome.uncaught and literals.issuperset(outcome.lines)


def _everything_in(root: ir.Node) -> Iterator[ir.Node]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += ir.children(node)
        if type(node) is ir.Body:
            pending += node.declarations.functions


def _method(node: ir.Expression) -> object:
    """The name of the method that this calls, if it is such a call."""
    match node:
        case ir.Call(callee=ir.Member(key=ir.Constant(value=name))):
            return name
    return None


def _declared_by(node: ir.Node) -> list[str]:
    """A parameter is left out: what it holds is chosen by a call, which is plain to see."""
    if type(node) is not ir.Body:
        return []
    return [*node.declarations.lexical, *(function.name for function in node.declarations.functions)]
