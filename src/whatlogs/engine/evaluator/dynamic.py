"""Code made at run time, by `eval` and the `Function` constructors. It goes through the same front end."""

from __future__ import annotations

from collections.abc import Mapping

from whatlogs.engine.core import Realm, Value
from whatlogs.engine.core.costs import COST_PER_CHARACTER, COST_PER_PARSE
from whatlogs.engine.core.errors import syntax_error
from whatlogs.engine.evaluator.compiler import LOCATABLE, Compiler
from whatlogs.engine.evaluator.declarations import declare_lexical
from whatlogs.engine.evaluator.editions import check_edition
from whatlogs.engine.evaluator.functions import FunctionCode, ScriptFunction
from whatlogs.engine.evaluator.global_declarations import already_declared, declare_globals
from whatlogs.engine.evaluator.scopes import Kind, Layout, Scope, new_context, new_scope, values_at
from whatlogs.engine.evaluator.statements import statement_list
from whatlogs.engine.evaluator.temporaries import new_temporary
from whatlogs.engine.evaluator.variables import EvalVariables
from whatlogs.frontend import EvalContext, ir, parse_eval
from whatlogs.frontend.errors import message_of
from whatlogs.model.messages import Message
from whatlogs.model.notices import EarlyError, Refusal
from whatlogs.model.source import Source


def direct_eval(caller: Compiler, scope: Scope, text: Value) -> Value:
    return _perform_eval(text, caller.layout, scope, caller.allows) if isinstance(text, str) else text


def indirect_eval(realm: Realm, text: str) -> Value:
    return _perform_eval(text, Layout(None), _global_scope(realm), EvalContext())


def create_function(realm: Realm, prefix: str, parameters: str, body: str) -> ScriptFunction:
    """https://tc39.es/ecma262/#sec-createdynamicfunction"""
    program = _parse(realm, f"{prefix} anonymous({parameters}\n) {{\n{body}\n}}", EvalContext())
    functions = program.body.declarations.functions
    if len(functions) != 1 or program.body.statements:
        raise syntax_error(Message.UNEXPECTED_TOKEN(token="}"))
    compiler = Compiler(Layout(None), program.body, EvalContext(), can_suspend=False)
    return ScriptFunction(FunctionCode(compiler, functions[0]), _global_scope(realm), "anonymous")


def _global_scope(realm: Realm) -> Scope:
    return new_scope([], None, new_context(realm, realm.global_object))


def _parse(realm: Realm, text: str, allows: EvalContext) -> ir.Program:
    realm.spend(COST_PER_PARSE + COST_PER_CHARACTER * len(text))
    try:
        program = parse_eval(Source(text, "eval"), allows)
        check_edition(program, realm.engine)
        return program
    except EarlyError as error:
        raise syntax_error(message_of(error.notice)) from None
    except Refusal as refusal:
        refusal.notice.span = realm.world.site
        raise


def _perform_eval(text: str, outer: Layout, outer_scope: Scope, allows: EvalContext) -> Value:
    """https://tc39.es/ecma262/#sec-performeval"""
    realm = outer_scope.context.realm
    program, site = _parse(realm, text, allows), realm.world.site
    body, layout = program.body, Layout(outer, holds_vars=program.strict)
    compiler = Compiler(layout, body, allows._replace(strict=program.strict or allows.strict), can_suspend=False)
    declare_lexical(layout, body.declarations)
    codes = [FunctionCode(compiler, node) for node in body.declarations.functions]
    if compiler.strict:
        layout.holds_vars = True
        for name in (*body.var_names, *(code.node.name for code in codes)):
            layout.declare_var(name)
    compiler.completion = new_temporary(compiler, ir.Null(body.span))
    execute, result = statement_list(compiler, body.statements), compiler.expression(compiler.completion)
    scope = outer_scope.enter(layout)
    functions = {code.node.name: ScriptFunction(code, scope, code.node.name) for code in codes}
    _declare(layout, scope, body.var_names, functions)
    realm.agent.depth += 1
    try:
        execute(scope)
    except LOCATABLE as error:
        # People cannot see the evaluated text, so an error in it is placed at the call.
        (error.notice if isinstance(error, Refusal) else error).span = site
        raise
    finally:
        realm.agent.depth -= 1
    return result(scope)


def _declare(innermost: Layout, scope: Scope, var_names: list[str], functions: Mapping[str, Value]) -> None:
    """https://tc39.es/ecma262/#sec-evaldeclarationinstantiation"""
    names = [*var_names, *functions]
    for hops, layout in enumerate(innermost.chain()):
        for name in names:
            if name in layout.variables and layout.variables[name].kind in (Kind.LET, Kind.CONST, Kind.USING):
                raise already_declared(name)
        if not layout.holds_vars:
            continue
        values = values_at(hops)(scope)
        for name in names:
            if name in layout.variables:
                slot = layout.variables[name].slot
                values[slot] = functions.get(name, values[slot])
            elif layout.object_slot is not None:
                added = values[layout.object_slot]
                if not isinstance(added, EvalVariables):
                    added = values[layout.object_slot] = EvalVariables(None)
                added.slots[name] = functions.get(name, added.slots.get(name))
        return
    declare_globals(scope.context.realm, {}, var_names, functions, deletable=True)
