"""Imports and exports."""

from __future__ import annotations

from whatlogs.frontend import ir
from whatlogs.frontend.errors import syntax_error
from whatlogs.frontend.lowering.context import DECLARATIONS, Context, lowers
from whatlogs.frontend.lowering.functions import reject_decorators
from whatlogs.frontend.lowering.lists import items
from whatlogs.frontend.lowering.literals import string_value
from whatlogs.frontend.lowering.names import binding, identifier, name_of
from whatlogs.frontend.nodes import FUNCTION_DECLARATIONS, field, modifiers, parts
from whatlogs.model.messages import Message
from whatlogs.model.records import replace
from whatlogs.model.utf16 import to_text, to_units
from whatlogs.native.syntax import Node


def _check_place(context: Context, node: Node, keyword: str) -> None:
    at_top = context.frame is context.top and context.scope.parent is None
    if at_top:
        context.note_module_syntax(keyword, node)
    if keyword == "import" and not context.module:
        raise context.error(node.children[0], Message.IMPORT_OUTSIDE_MODULE())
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
    context.imports.append(_request(context, node, names))


def _request(context: Context, node: Node, names: dict[str, str]) -> ir.Import:
    is_json = any(part.type == "import_attribute" and "json" in context.text(part) for part in parts(node))
    return ir.Import(context.span(node), string_value(context, field(node, "source")), names, is_json)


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
    span, specifier = context.span(node), string_value(context, source) if source else None
    if declaration:
        context.statement(declaration, out)
    elif source:
        context.imports.append(_request(context, node, {}))

    names: list[tuple[str | None, str]]
    if declaration and declaration.type in FUNCTION_DECLARATIONS:
        names = [(name := name_of(context, field(declaration, "name")), name)]
    elif declaration:
        targets = (made.target for made in out[before:] if isinstance(made, ir.VariableDeclaration))
        names = [(name, name) for target in targets for name in ir.bound_names(target)]
    elif value:
        names = [("default", "default")]
    elif parts(node)[0] == source:
        names = [(None, "*")]
    else:
        names = _listed_exports(context, parts(node)[0], local=source is None)
    if declaration and "default" in modifiers(node):
        if declaration.type in ("variable_declaration", "lexical_declaration"):
            raise context.unexpected(declaration.start_byte)
        names = [("default", local) for _, local in names]
    for exported, local in names:
        if exported is not None and any(each.name == exported for each in context.exports):
            raise context.error(node, f"Duplicate export of '{exported}'")
        context.exports.append(ir.Export(span, exported, local, specifier))
    if value:
        _default_value(context, node, value, out)


def _default_value(context: Context, node: Node, value: Node, out: list[ir.Statement]) -> None:
    """Keeps it in a variable called `default`, which no code can name and which names an anonymous function."""
    lowered, variable = context.expression(value), ir.Identifier(context.span(node), "default")
    if isinstance(lowered, ir.Function) and value.type in ("function_expression", "generator_function"):
        context.scope.declarations.functions.append(replace(lowered, kind="declaration", name="default"))
    else:
        context.scope.declare("const", variable)
        out.append(ir.VariableDeclaration(variable.span, "const", variable, lowered))


def _listed_exports(context: Context, clause: Node, local: bool) -> list[tuple[str | None, str]]:
    """Each exported name, with the name that it stands for."""
    if clause.type == "namespace_export":
        return [(_export_name(context, [child for child in clause.children if not child.is_extra][-1]), "*")]
    names: list[tuple[str | None, str]] = []
    for specifier in items(context, clause) if clause.type == "export_clause" else []:
        name = field(specifier, "name")
        original = _export_name(context, name)
        if local and name.type == "string":
            raise context.error(name, "Invalid module export name without 'from' clause")
        if local and context.text(name) in context.edited.type_names:
            continue
        if local:
            context.exported_locals.append(identifier(context, name))
        names.append((_export_name(context, _alias(specifier)), original))
    return names


def check_exports(context: Context) -> None:
    """Rejects exports of undeclared names. Call it at the end of a module."""
    for name in context.exported_locals:
        if name.name not in context.scope.lexical and name.name not in context.scope.vars:
            raise syntax_error(name.span, f"Export '{name.name}' is not defined in module")
