"""Numbers, strings, templates, regexes and property names."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from typing import TYPE_CHECKING

from whatlogs.frontend import ir
from whatlogs.frontend.errors import INVALID_TOKEN, syntax_error
from whatlogs.frontend.lowering.context import EXPRESSIONS, Context, lowers
from whatlogs.frontend.lowering.names import name_of
from whatlogs.frontend.nodes import field, parts
from whatlogs.model.lazy import lazy_module
from whatlogs.model.messages import Message
from whatlogs.model.notices import EarlyError
from whatlogs.model.utf16 import to_units
from whatlogs.native.syntax import Node

if TYPE_CHECKING:
    from whatlogs.frontend.lowering import regexes
else:
    regexes = lazy_module("frontend.lowering.regexes")

ESCAPE = r"(?s)\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|u\{([0-9a-fA-F]+)\}|([0-3][0-7]{0,2}|[4-7][0-7]?)|(.))"
ESCAPED = dict(zip("bfnrtv", "\b\f\n\r\t\v", strict=True)) | dict.fromkeys("\n\u2028\u2029", "")
BAD_ESCAPES = {"x": "Invalid hexadecimal escape sequence", "u": "Invalid Unicode escape sequence"}


@lowers(EXPRESSIONS, "true", "false")
def boolean(context: Context, node: Node) -> ir.Expression:
    return ir.Constant(context.span(node), node.type == "true")


@lowers(EXPRESSIONS, "null")
def null(context: Context, node: Node) -> ir.Expression:
    return ir.Null(context.span(node))


@lowers(EXPRESSIONS, "number")
def number(context: Context, node: Node) -> ir.Expression:
    return ir.Constant(context.span(node), _numeric_value(context, node))


def _numeric_value(context: Context, node: Node) -> float | int:
    text = context.text(node)
    if context.edited.data[node.end_byte : node.end_byte + 1].isalnum():
        raise context.error(node, INVALID_TOKEN)
    if text[0] == "0" and len(text) > 1:
        if text[1] in "xXoObB":
            return int(text[:-1], 0) if text[-1] == "n" else _to_float(int(text, 0))
        if text[1] in "0123456789_":
            return _legacy_number(context, node, text)
    if text[-1] == "n":
        return _big_integer(text[:-1].replace("_", ""))
    return float(text)


def _big_integer(digits: str) -> int:
    """Parses in halves, since `int` refuses very many digits."""
    half = len(digits) // 2
    return int(digits) if half < 300 else _big_integer(digits[:-half]) * 10**half + _big_integer(digits[-half:])


def _legacy_number(context: Context, node: Node, text: str) -> float:
    if "_" in text:
        raise context.error(node, "Numeric separator can not be used after leading 0.")
    octal = not text.strip("01234567")
    if text[-1] == "n":
        raise context.error(node, INVALID_TOKEN)
    if context.strict:
        what = "Octal literals" if octal else "Decimals with leading zeros"
        raise context.error(node, Message.STRICT_OCTAL(what=what))
    return _to_float(int(text, 8)) if octal else float(text)


def _to_float(integer: int) -> float:
    try:
        return float(integer)
    except OverflowError:
        return math.inf


@lowers(EXPRESSIONS, "string")
def string(context: Context, node: Node) -> ir.Expression:
    return ir.Constant(context.span(node), string_value(context, node))


def string_value(context: Context, node: Node) -> str:
    # The grammar skips a line break at the edge of a string as white space.
    if "\n" in (text := context.text(node)) and "\n" in re.sub(ESCAPE, "", text):
        raise context.error(node, INVALID_TOKEN)
    return _cook(context, node.start_byte + 1, node.end_byte - 1, "strict mode" if context.strict else None)


def _cook(context: Context, start: int, end: int, bans_octal: str | None) -> str:
    """Decodes the escapes in a stretch of a string or template."""
    text = context.edited.text[start:end]

    def decode(match: re.Match[str]) -> str:
        def error(message: str) -> EarlyError:
            return syntax_error(context.edited.span(start + match.start(), start + match.end()), message)

        if digits := match[1] or match[2] or match[3]:
            if int(digits, 16) > 0x10FFFF:
                raise error("Undefined Unicode code-point")
            return chr(int(digits, 16))
        if octal := match[4]:
            if bans_octal and (octal != "0" or text.startswith(("8", "9"), match.end())):
                raise error(f"Octal escape sequences are not allowed in {bans_octal}.")
            return chr(int(octal, 8))
        if match[5] in BAD_ESCAPES:
            raise error(BAD_ESCAPES[match[5]])
        if bans_octal and match[5] in "89":
            raise error(f"\\8 and \\9 are not allowed in {bans_octal}.")
        return ESCAPED.get(match[5], match[5])

    return to_units(re.sub(ESCAPE, decode, text) if "\\" in text else text)


def _split_template(context: Context, node: Node) -> tuple[list[tuple[int, int]], list[ir.Expression]]:
    stretches, expressions = [], []
    start = node.start_byte + 1
    for child in node.named_children:
        if child.type == "template_substitution":
            stretches.append((start, child.start_byte))
            expressions.append(context.expression(parts(child)[0]))
            start = child.end_byte
    return [*stretches, (start, node.end_byte - 1)], expressions


@lowers(EXPRESSIONS, "template_string")
def template(context: Context, node: Node) -> ir.Expression:
    stretches, expressions = _split_template(context, node)
    strings = [_cook(context, start, end, "template strings") for start, end in stretches]
    return ir.Template(context.span(node), strings, expressions)


def tag_arguments(context: Context, node: Node) -> list[ir.Expression]:
    stretches, expressions = _split_template(context, node)
    cooked: list[str | None] = [None] * len(stretches)
    for index, (start, end) in enumerate(stretches):
        with suppress(EarlyError):
            cooked[index] = _cook(context, start, end, "template strings")
    raw = [to_units(context.edited.text[start:end]) for start, end in stretches]
    return [ir.TemplateObject(context.span(node), cooked, raw), *expressions]


@lowers(EXPRESSIONS, "regex")
def regex(context: Context, node: Node) -> ir.Expression:
    pattern = context.text(field(node, "pattern"))
    literal = ir.RegExpLiteral(context.span(node), to_units(pattern), context.text(node).rpartition("/")[2])
    regexes.check_regex(literal)
    return literal


def property_key(context: Context, node: Node) -> ir.Expression:
    kind = node.type
    if kind == "computed_property_name":
        return context.expression(parts(node)[0])
    if kind == "private_property_identifier":
        raise context.unexpected(node.start_byte)
    if kind == "number":
        value = _numeric_value(context, node)
        return ir.Constant(context.span(node), str(int(value)) if value < 2**53 and value % 1 == 0 else value)
    return ir.Constant(context.span(node), string_value(context, node) if kind == "string" else name_of(context, node))


def literal_key(node: Node, key: ir.Expression) -> str | None:
    """The name of a property, unless it is computed."""
    if node.type != "computed_property_name" and isinstance(key, ir.Constant) and isinstance(key.value, str):
        return key.value
    return None
