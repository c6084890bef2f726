"""`using` and `await using`: a `const`, and a statement that hands its value to the enclosing scope."""

from __future__ import annotations

from whatlogs.frontend import ir
from whatlogs.frontend.errors import unexpected
from whatlogs.frontend.lowering.context import DECLARATIONS, Context, lowers
from whatlogs.frontend.lowering.names import identifier
from whatlogs.frontend.lowering.operators import note_await
from whatlogs.frontend.nodes import field, parts
from whatlogs.model.notices import not_modelled
from whatlogs.native.syntax import Node

SCOPES = ("statement_block", "program")


def with_disposal(statements: list[ir.Statement]) -> list[ir.Statement]:
    """The statements of a block or body, inside a `DisposalScope` if they need one."""
    if ir.Using not in map(type, statements):
        return statements
    return [ir.DisposalScope(statements[0].span._replace(end=statements[-1].span.end), statements)]


def check_script(body: ir.Body) -> None:
    """The scope of a script or of `eval` has no end at which to dispose of anything."""
    if body.statements and isinstance(scope := body.statements[0], ir.DisposalScope):
        raise unexpected(next(each for each in scope.statements if isinstance(each, ir.Using)).name.span)


def disposing_each_round(context: Context, loop: Node, target: ir.Target, body: ir.Statement) -> ir.Statement:
    """The body of `for (using x of …)`."""
    keyword = field(loop, "kind")
    if not isinstance(target, ir.Identifier) or field(loop, "operator").type == "in":
        raise not_modelled("using", context.span(keyword))
    if is_async := keyword.type == "await":
        note_await(context, loop)
    return ir.DisposalScope(body.span, [ir.Using(target.span, target, is_async), body])


@lowers(DECLARATIONS, "using_declaration")
def using(context: Context, node: Node, out: list[ir.Statement]) -> None:
    declarators, span = parts(node), context.span(node)
    names = [field(declarator, "name") for declarator in declarators]
    if not node.parent or node.parent.type not in SCOPES or any(name.type != "identifier" for name in names):
        raise not_modelled("using", span)
    if is_async := node.children[0].type == "await":
        note_await(context, node)
    for declarator, name_node in zip(declarators, names, strict=True):
        context.scope.declare("const", name := identifier(context, name_node))
        context.scope.kinds[name.name] = ""  # no error calls it a `const`
        if (value := declarator.child_by_field_name("value")) is None:
            what = "await using" if is_async else "using"
            raise context.error(declarator, f"Missing initializer in {what} declaration")
        place = span if len(declarators) == 1 else context.span(declarator)
        out += ir.VariableDeclaration(place, "const", name, context.expression(value)), ir.Using(place, name, is_async)
