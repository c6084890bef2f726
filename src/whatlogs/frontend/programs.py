"""Whole scripts, modules and eval texts."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from whatlogs.frontend import ir
from whatlogs.frontend.components import is_vue_file
from whatlogs.frontend.edited_text import Edit
from whatlogs.frontend.errors import INVALID_TOKEN
from whatlogs.frontend.lowering.classes import check_private_names
from whatlogs.frontend.lowering.context import Context, Frame, Home
from whatlogs.frontend.lowering.functions import body, use_strict
from whatlogs.frontend.lowering.modules import check_exports
from whatlogs.frontend.lowering.scopes import Scope
from whatlogs.frontend.lowering.using import check_script
from whatlogs.frontend.nodes import parts
from whatlogs.frontend.parsing import syntax_tree
from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span
from whatlogs.native.syntax import Node


class EvalContext(NamedTuple):
    """What the code around a direct eval allows."""

    strict: bool = False
    in_function: bool = False  # new.target
    in_method: bool = False  # super.x
    in_derived_constructor: bool = False
    in_field_initialiser: bool = False
    private_names: frozenset[str] = frozenset()


class Survey(NamedTuple):
    """Hints about which runtime a text was written for."""

    module_syntax: tuple[str, Span] | None  # the first "import", "export" or top-level "await"
    free_names: dict[str, Span]  # the first use of each name that is never declared or put under `typeof`


def parse(span: Span, goal: ir.Goal, edits: tuple[Edit, ...] = ()) -> ir.Program:
    """Raises `EarlyError` where the engine would throw a SyntaxError, and `Refusal` where we cannot tell."""
    _, program = _lower(span, goal, edits)
    return program


def parse_eval(source: Source, context: EvalContext) -> ir.Program:
    home = Home(context.in_function, context.in_method, context.in_derived_constructor, context.in_field_initialiser)
    lowering, root = _start(source.whole(), ir.Goal.SCRIPT, home)
    lowering.strict = context.strict
    return _program(lowering, root, ir.Goal.SCRIPT, context.private_names)


def survey(source: Source) -> Survey:
    """Never raises: for broken code it reports what came before the fault."""
    found, complete = _survey_as(source, ir.Goal.SCRIPT)
    # A script takes `await (x)` for a call to a function that nobody declared.
    may_be_module = not complete and any(word in source.text for word in ("import", "export", "await"))
    if may_be_module or is_vue_file(source) or "await" in found.free_names:
        as_module, _ = _survey_as(source, ir.Goal.MODULE)
        if as_module.module_syntax:
            return as_module
    return found


def _survey_as(source: Source, goal: ir.Goal) -> tuple[Survey, bool]:
    """Surveys the text as one kind of program, and says whether it got to the end."""
    with suppress(Refusal):
        context, _ = _lower(source.whole(), goal, ())
        return _findings(context), True
    # Again, to keep what comes before the fault, and allowing the top-level `return` of CommonJS.
    try:
        context, root = _start(source.whole(), goal, Home())
    except Refusal:
        return Survey(None, {}), False
    context.frame.returns = True
    try:
        _program(context, root, goal)
    except Refusal:
        return _findings(context), False
    return _findings(context), True


def _findings(context: Context) -> Survey:
    uses = sorted(context.references.items(), key=lambda use: use[1].start)
    return Survey(context.module_syntax, {name: span for name, span in uses if name not in context.not_free})


@lru_cache(maxsize=2)  # a run usually wants what the survey has just lowered, and another runtime a second goal
def _lower(span: Span, goal: ir.Goal, edits: tuple[Edit, ...]) -> tuple[Context, ir.Program]:
    context, root = _start(span, goal, Home(new_target=goal is ir.Goal.COMMONJS), edits)
    return context, _program(context, root, goal)


def _start(span: Span, goal: ir.Goal, home: Home, edits: tuple[Edit, ...] = ()) -> tuple[Context, Node]:
    module, commonjs = goal is ir.Goal.MODULE, goal is ir.Goal.COMMONJS
    edited, root = syntax_tree(span, module, edits)
    scope = Scope(None, ir.COMMONJS_PARAMETERS if commonjs else ())
    return Context(edited, goal, Frame(home, awaits=module, returns=commonjs), scope), root


def _program(context: Context, root: Node, goal: ir.Goal, private_names: frozenset[str] = frozenset()) -> ir.Program:
    span, frame = context.edited.region, context.frame
    statements = parts(root)
    if statements and statements[0].type == "hash_bang_line" and (hashbang := statements.pop(0)).start_byte:
        raise context.error(hashbang, INVALID_TOKEN)
    context.strict = context.strict or use_strict(context, statements) is not None
    try:
        lowered = body(context, span, statements)
    except RecursionError:
        raise Refusal(Problem.NESTED_TOO_DEEPLY, limit=limits.NESTING) from None
    if goal is ir.Goal.SCRIPT:
        check_script(lowered)
    check_private_names(context, private_names)
    check_exports(context)
    flags = context.strict, frame.has_await, frame.has_direct_eval
    return ir.Program(
        span, goal, lowered, context.imports, *flags, tuple(context.exports), tuple(context.strict_call_targets)
    )
