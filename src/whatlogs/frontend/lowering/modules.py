"""Imports and exports."""

from __future__ import annotations

from tree_sitter import Node

from whatlogs.frontend import ir
from whatlogs.frontend.errors import syntax_error
from whatlogs.frontend.lowering.context import DECLARATIONS, Context, lowers
from whatlogs.frontend.lowering.functions import reject_decorators
from whatlogs.frontend.lowering.lists import items
from whatlogs.frontend.lowering.literals import string_value
from whatlogs.frontend.lowering.names import binding, identifier, name_of
from whatlogs.frontend.nodes import FUNCTION_DECLARATIONS, field, modifiers, parts
from whatlogs.model.utf16 import to_text, to_units


def _check_place(context: Context, node: Node, keyword: str) -> None:
    at_top = context.frame is context.top and context.scope.parent is None
    if at_top:
        context.note_module_syntax(keyword, node)
    if keyword == "import" and not context.module:
        raise context.error(node.children[0], "Cannot use import statement outside a module")
    if not (at_top and context.module):
        raise context.unexpected(node.start_byte + len(keyword) if keyword == "import" else node.start_byte)


def _export_name(context: Context, node: Node) -> str:
    if node.type != "string":
        return name_of(context, node)
    name = string_value(context, node)
    if to_units(to_text(name)) != name:
        raise context.error(node, "Invalid module export name: contains unpaired surrogate")
    return name


@lowers(DECLARATIONS, "import_statement")
def import_(context: Context, node: Node, out: list[ir.Statement]) -> None:
    _check_place(context, node, "import")
    names = {}
    clause = parts(node)[0]
    for part in parts(clause) if clause.type == "import_clause" else ():
        for local, exported in _imported(context, part):
            if local.type != "identifier":
                raise context.unexpected(local.start_byte)
            context.scope.reserve(name := binding(context, local))
            names[name.name] = exported
    context.imports.append(ir.Import(context.span(node), string_value(context, field(node, "source")), names))


def _imported(context: Context, node: Node) -> list[tuple[Node, str]]:
    if node.type == "identifier":
        return [(node, "default")]
    if node.type == "namespace_import":
        return [(parts(node)[0], "*")]
    return [(_alias(item), _export_name(context, field(item, "name"))) for item in items(context, node)]


def _alias(specifier: Node) -> Node:
    return specifier.child_by_field_name("alias") or field(specifier, "name")


@lowers(DECLARATIONS, "export_statement")
def export(context: Context, node: Node, out: list[ir.Statement]) -> None:
    reject_decorators(context, node)
    _check_place(context, node, "export")
    declaration, value = node.child_by_field_name("declaration"), node.child_by_field_name("value")
    source, before = node.child_by_field_name("source"), len(out)
    if declaration:
        context.statement(declaration, out)
    elif value:
        out.append(ir.ExpressionStatement(context.span(node), context.expression(value)))
    elif source:
        context.imports.append(ir.Import(context.span(node), string_value(context, source), {}))

    if "default" in modifiers(node):
        if declaration and declaration.type in ("variable_declaration", "lexical_declaration"):
            raise context.unexpected(declaration.start_byte)
        names = ["default"]
    elif declaration and declaration.type in FUNCTION_DECLARATIONS:
        names = [name_of(context, field(declaration, "name"))]
    elif declaration:
        targets = (made.target for made in out[before:] if isinstance(made, ir.VariableDeclaration))
        names = [name for target in targets for name in ir.bound_names(target)]
    else:
        names = _listed_exports(context, parts(node)[0], local=source is None)
    for name in names:
        if name in context.exports:
            raise context.error(node, f"Duplicate export of '{name}'")
        context.exports.add(name)


def _listed_exports(context: Context, clause: Node, local: bool) -> list[str]:
    if clause.type == "namespace_export":
        return [_export_name(context, [child for child in clause.children if not child.is_extra][-1])]
    specifiers = items(context, clause) if clause.type == "export_clause" else []
    for specifier in specifiers:
        name = field(specifier, "name")
        _export_name(context, name)
        if local and name.type == "string":
            raise context.error(name, "Invalid module export name without 'from' clause")
        if local and context.text(name) not in context.edited.type_names:
            context.exported_locals.append(identifier(context, name))
    return [_export_name(context, _alias(specifier)) for specifier in specifiers]


def check_exports(context: Context) -> None:
    """Rejects exports of undeclared names. Call it at the end of a module."""
    for name in context.exported_locals:
        if name.name not in context.scope.lexical and name.name not in context.scope.vars:
            raise syntax_error(name.span, f"Export '{name.name}' is not defined in module")
