"""Targets of bindings and assignments.

`bound` collects the names of a binding pattern. It is None for an assignment, whose targets may be members.
"""

from __future__ import annotations

from whatlogs.frontend import ir
from whatlogs.frontend.lowering.context import Context
from whatlogs.frontend.lowering.lists import items, with_holes
from whatlogs.frontend.lowering.literals import property_key
from whatlogs.frontend.lowering.names import binding, check_assignable, reference
from whatlogs.frontend.nodes import field, parts
from whatlogs.native.syntax import Node

Bound = list[ir.Identifier] | None
NAMES = ("identifier", "undefined", "shorthand_property_identifier_pattern")
MEMBERS = (ir.Member, ir.PrivateMember, ir.SuperMember)
BAD_TARGET = "Invalid destructuring assignment target"


def simple_target(context: Context, node: Node, message: str, allow_call: bool = True) -> ir.Expression:
    """https://tc39.es/ecma262/#sec-static-semantics-assignmenttargettype"""
    if node.type in ("object_pattern", "array_pattern"):
        raise context.error(node, message)
    found = context.expression(node)
    if isinstance(found, ir.Identifier):
        check_assignable(context, found)
    elif not isinstance(found, MEMBERS) and not (allow_call and _is_plain_call(found)):
        raise context.error(node, message)
    elif context.strict and isinstance(found, ir.Call):
        context.strict_call_targets.append((found.span, message))
    return found


def _is_plain_call(found: ir.Expression) -> bool:
    # V8 leaves `f() = 1` to run time, in strict code too.
    return isinstance(found, ir.Call) and not (found.arguments and isinstance(found.arguments[0], ir.TemplateObject))


def assignment_target(context: Context, node: Node, message: str) -> ir.Target:
    if node.type in ("object_pattern", "array_pattern"):
        return target(context, node, None)
    return simple_target(context, node, message)


def target(context: Context, node: Node, bound: Bound) -> ir.Target:
    kind = node.type
    if kind in NAMES:
        if bound is None:
            check_assignable(context, name := reference(context, node))
        else:
            bound.append(name := binding(context, node))
        return name
    if kind == "array_pattern":
        listed, rest = split_rest(context, with_holes(node), "Rest element must be last element")
        elements = [element(context, item, bound) if item.is_named else None for item in listed]
        return ir.ArrayPattern(context.span(node), elements, rest and target(context, rest, bound), bound is not None)
    if kind == "object_pattern":
        return _object_pattern(context, node, bound)
    if bound is not None:
        raise context.error(node, "Illegal property in declaration context")
    return simple_target(context, node, BAD_TARGET, allow_call=False)


def split_rest(context: Context, listed: list[Node], message: str) -> tuple[list[Node], Node | None]:
    """The items before `...`, and the target after it."""
    for item in listed:
        if item.type == "rest_pattern":
            if context.edited.data.startswith(b",", context.edited.skip_trivia(item.end_byte)):
                raise context.error(item, message)
            return listed[:-1], parts(item)[0]
    return listed, None


def element(context: Context, node: Node, bound: Bound) -> ir.Element:
    if node.type in ("assignment_pattern", "object_assignment_pattern"):
        left = target(context, field(node, "left"), bound)
        return ir.Element(context.span(node), left, context.expression(field(node, "right")))
    found = target(context, node, bound)
    return ir.Element(found.span, found, None)


def _object_pattern(context: Context, node: Node, bound: Bound) -> ir.ObjectPattern:
    listed, rest = split_rest(context, items(context, node), "Rest element must be last element")
    properties = [_property(context, item, bound) for item in listed]
    if rest and rest.type in ("object_pattern", "array_pattern"):
        what = "an assignable reference in assignment" if bound is None else "an identifier in declaration"
        raise context.error(rest, f"`...` must be followed by {what} contexts")
    return ir.ObjectPattern(context.span(node), properties, rest and target(context, rest, bound))


def _property(context: Context, node: Node, bound: Bound) -> ir.PatternProperty:
    if node.type == "pair_pattern":
        key = property_key(context, field(node, "key"))
        return ir.PatternProperty(context.span(node), key, element(context, field(node, "value"), bound))
    shorthand = element(context, node, bound)
    if not isinstance(name := shorthand.target, ir.Identifier):
        raise context.error(node, BAD_TARGET)
    return ir.PatternProperty(shorthand.span, ir.Constant(name.span, name.name), shorthand)
