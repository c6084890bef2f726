"""Reads an input to the console statement by statement, so that a fault in one leaves the others to run."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from whatlogs.frontend import ir
from whatlogs.frontend.chunks import chunks, joined_lines, missing_semicolons
from whatlogs.frontend.edited_text import Edit, EditedText, insert
from whatlogs.frontend.lowering.classes import check_private_names
from whatlogs.frontend.lowering.context import Context, Frame, Home
from whatlogs.frontend.lowering.functions import use_strict
from whatlogs.frontend.lowering.scopes import Scope, redeclared
from whatlogs.frontend.nodes import parts
from whatlogs.frontend.parsing import syntax_tree
from whatlogs.model import limits
from whatlogs.model.notices import Notice, Problem, Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.model.transcript import Cell
from whatlogs.native.syntax import Node

MODULE_SYNTAX = ("import_statement", "export_statement")


class Unreadable(NamedTuple):
    """A top-level statement that cannot be run."""

    span: Span
    why: Notice


@dataclass
class Part:
    """Statements that are hoisted together. Each is a program of its own. A repeated declaration starts a new part."""

    is_module: bool
    statements: list[ir.Program | Unreadable] = field(default_factory=list)


class _Parsed(NamedTuple):
    span: Span
    edited: EditedText
    nodes: list[Node]


class _Lowered(NamedTuple):
    span: Span
    context: Context
    statements: list[ir.Statement]


def read_cell(cell: Cell, *, strict: bool, is_module: bool) -> list[Part]:
    """Raises `Refusal` only if the cell is beyond a limit."""
    found = list(_statements(cell))
    is_module = is_module or any(isinstance(each, _Parsed) and each.nodes[0].type in MODULE_SYNTAX for each in found)
    goal = ir.Goal.MODULE if is_module else ir.Goal.SCRIPT
    if found and isinstance(first := found[0], _Parsed):
        strict = strict or use_strict(_context(first, goal, awaits=False), first.nodes) is not None
    lowered = [_lower(each, goal, strict) if isinstance(each, _Parsed) else each for each in found]
    return [_part(group, goal) for group in _split_at_redeclarations(lowered, cell)]


def _statements(cell: Cell) -> Iterator[_Parsed | Unreadable]:
    probed = [probe.span for probe in cell.probes]
    semicolons = missing_semicolons(cell.span, probed)

    def parse(span: Span, *more: Edit) -> list[_Parsed]:
        edits = [insert(offset - span.start) for offset in semicolons if span.start < offset < span.end]
        return _top_level(*syntax_tree(span, True, (*edits, *more)), probed)

    try:
        yield from parse(cell.span)
        return
    except Refusal as refusal:
        if refusal.notice.code in (Problem.SOURCE_TOO_LARGE, Problem.NESTED_TOO_DEEPLY):
            raise
    for chunk in chunks(cell.span, {span.start for span in probed}):
        faults = []
        for edits in _readings(chunk, probed):
            try:
                yield from parse(chunk, *edits)
                break
            except Refusal as refusal:
                faults.append(refusal.notice)
        else:
            yield Unreadable(chunk, faults[0])


def _readings(chunk: Span, probed: list[Span]) -> Iterator[list[Edit]]:
    """The edits that may make a statement parse. At first there are none."""
    yield []
    if chunk.text.startswith("{"):  # a console takes this for an object literal
        yield [insert(0, b"("), insert(len(chunk.text.rstrip(";")), b")")]
    if ends := [end for end in joined_lines(chunk) if not any(each.start < end < each.end for each in probed)]:
        yield [insert(end - chunk.start) for end in ends]


def _top_level(edited: EditedText, root: Node, probed: list[Span]) -> list[_Parsed]:
    """The statements of a tree. Those that share a probe, as the two of `{} + []` may, count as one."""
    found: list[_Parsed] = []
    for node in parts(root):
        span = edited.span(node.start_byte, node.end_byte)
        if node.type in ("hash_bang_line", "empty_statement"):
            continue
        if found and any(each.start <= found[-1].span.start and span.start < each.end for each in probed):
            before = found.pop()
            found.append(_Parsed(before.span._replace(end=span.end), edited, [*before.nodes, node]))
        else:
            found.append(_Parsed(span, edited, [node]))
    return found


def _context(parsed: _Parsed, goal: ir.Goal, *, awaits: bool) -> Context:
    return Context(parsed.edited, goal, Frame(Home(new_target=False), awaits=awaits, returns=False), Scope(None))


def _lower(parsed: _Parsed, goal: ir.Goal, strict: bool, *, awaits: bool = True) -> _Lowered | Unreadable:
    lowered = _Lowered(parsed.span, context := _context(parsed, goal, awaits=awaits), [])
    context.strict = context.strict or strict
    try:
        for node in parsed.nodes:
            context.statement(node, lowered.statements)
        check_private_names(context, frozenset())
    except Refusal as refusal:
        if awaits and "await" in parsed.span.text:  # in a script it may be a name
            second = _lower(parsed, goal, strict, awaits=False)
            if isinstance(second, _Lowered):
                return second
        return Unreadable(parsed.span, refusal.notice)
    except RecursionError:
        raise Refusal(Problem.NESTED_TOO_DEEPLY, limit=limits.NESTING) from None
    return lowered


def _split_at_redeclarations(statements: list[_Lowered | Unreadable], cell: Cell) -> list[list[_Lowered | Unreadable]]:
    groups: list[list[_Lowered | Unreadable]] = [[]]
    lexical: set[str] = set()
    declared: set[str] = set()
    for statement in statements:
        if isinstance(statement, _Lowered):
            span, scope = statement.span, statement.context.scope
            names = scope.lexical | scope.hoisted | scope.vars.keys()
            if repeated := (names & lexical) | (scope.lexical & declared):
                claimed = (probe.error for probe in cell.probes if probe.may_throw and probe.span.start == span.start)
                if any(error in (None, "Error", "SyntaxError") for error in claimed):
                    groups[-1].append(Unreadable(span, redeclared(ir.Identifier(span, min(repeated))).notice))
                    continue
                groups.append([])
            lexical = (lexical - names) | scope.lexical
            declared |= names
        groups[-1].append(statement)
    return groups


def _part(group: list[_Lowered | Unreadable], goal: ir.Goal) -> Part:
    part = Part(goal is ir.Goal.MODULE)
    lexical = {name for each in group if isinstance(each, _Lowered) for name in each.context.scope.lexical}
    for each in group:
        if isinstance(each, Unreadable):
            part.statements.append(each)
            continue
        context, frame = each.context, each.context.frame
        context.scope.lexical = lexical  # a function in a block does not become a `var` that would clash with these
        body = ir.Body(each.span, each.statements, context.scope.var_names(), context.scope.declarations)
        flags = context.strict, frame.has_await, frame.has_direct_eval
        part.statements.append(
            ir.Program(each.span, goal, body, context.imports, *flags, (), tuple(context.strict_call_targets))
        )
    return part
