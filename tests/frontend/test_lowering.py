"""Valid code gets the tree that JavaScript means, also where the grammar reads it otherwise."""

import pytest

from whatlogs.frontend import EvalContext, ir, parse, parse_eval
from whatlogs.model.source import Source, Span


def lower(code, goal=ir.Goal.SCRIPT):
    return parse(Source(code).whole(), goal)


def shape(value):
    """A tree as plain data, without its spans."""
    if isinstance(value, ir.Node | ir.Declarations):
        fields = (getattr(value, name) for name in value.__match_args__)
        return [type(value).__name__, *(shape(field) for field in fields if not isinstance(field, Span))]
    return [shape(item) for item in value] if isinstance(value, list) else value


def expression(code):
    return lower(code).body.statements[-1].expression


# Each text, and a way to write the same program that leaves the grammar no room for doubt.
SAME_PROGRAM = {
    "await before a parenthesised callee": ("async () => await (f)()", "async () => await f()"),
    "await inside await": ("async () => await (await (f)()).g()", "async () => await ((await f()).g())"),
    "await before an array": ("async () => await [1].map(g)", "async () => await ([1].map(g))"),
    "await before a line break": ("async () => { await\nf() }", "async () => { await f() }"),
    "an arrow's block ends the statement": ("f = () => {}\n(g)()", "f = () => {}; g()"),
    "even with a comment between": ("f = () => {} // c\n++a", "f = () => {}; ++a"),
    "a postfix update ends the statement": ("n++\n[a].b", "n++; [a].b"),
    "braces with a label are a block": ("x => { a: 1 }", "x => { a: 1; }"),
    "so is a statement": ("{ a: { b: 1 } }", "{ a: { b: 1; } }"),
    "return ends at the line break": ("() => { return\n(a) }", "() => { return; a }"),
    "yield ends at the line break": ("function* g() { yield\n[a] }", "function* g() { yield; [a] }"),
    "new new": ("new new A().b()", "new ((new A()).b)()"),
    "let before a line break": ("let\na = 1", "let a = 1"),
    "modifiers before a line break": ("class A { static\nm() {} get\nx() {} }", "class A { static m() {} get x() {} }"),
    "yield as a name": ("yield[0]; yield * 2; yield = 1", r"\u0079ield[0]; \u0079ield * 2; \u0079ield = 1"),
    "await as a name": ("await + 1; await(x);", r"\u0061wait + 1; \u0061wait(x);"),
    "using as a name": ("using[0] = 1; using(a)", r"\u0075sing[0] = 1; \u0075sing(a)"),
    "no-break spaces": ("a\n\u00a0\u00a0.then(b)\n\u00a0(c)", "a.then(b)(c)"),
    "a line separator": ("a\u2028b = '\u2028'", r"a; b = '\u2028'"),
    "HTML comments": ("x = a<!--b\n--> c", "x = a"),
    "a decrement before a comparison": ("while (x --> 0);", "while (x-- > 0);"),
    "a bare declaration before a bracket": ("let a\n[b] = c", "let a; [b] = c"),
    "break before a parenthesis": ("for (;;) { break\n(a) }", "for (;;) { break; a }"),
    "a prefix update beside a retry": ("let a\n[b] = c\n++d", "let a; [b] = c; ++d"),
    "a line break in a comment": ("a /*\n*/ b", "a; b"),
    "names that start with in": ("a\nin_x\nin2", "a; in_x; in2"),
    "a field before a generator": ("class A { x\n*g() {}\ny\n[k] }", "class A { x; *g() {} y; [k] }"),
    "a declaration before a parenthesis": ("function f() {}(1)", "function f() {} 1"),
    "undefined as a target": ("undefined += 1", r"\u0075ndefined += 1"),
    "a call as a target": ("f() = 1", "(f()) = 1"),
    "parentheses in a pattern": ("[(a)] = b", "[a] = b"),
    "an optional call of new": ("new A()?.()", "(new A())?.()"),
    "a raw NUL in a string": ("'\0'", r"'\0'"),
    "a hashbang": ("#!/usr/bin/env node\na", "a"),
    "comments anywhere": ("if (a /**/) f(/**/ b, /**/) /**/ ; /**/ else /**/ c", "if (a) f(b); else c"),
    "numeric keys": ("({1.0: a, 0x10: b, 2n: c})", "({'1': a, '16': b, '2': c})"),
    "a function as a branch": ("if (a) function f() {}", "if (a) { function f() {} }"),
}


@pytest.mark.parametrize(("code", "plain"), SAME_PROGRAM.values(), ids=SAME_PROGRAM)
def test_same_program(code, plain):
    assert shape(lower(code)) == shape(lower(plain))


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ("1_000", 1000.0),
        ("010", 8.0),
        ("089", 89.0),
        (".5e1", 5.0),
        ("0b11n", 3),
        ("0x" + "f" * 300, float("inf")),
        (r"'\x41\u0042\u{43}\104\q'", "ABCDq"),
        ("'a\\\nb'", "ab"),
        ("'😀'", "\ud83d\ude00"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_literal(code, value):
    found = expression(code).value
    assert (found, type(found)) == (value, type(value))


def test_a_tag_gets_no_cooked_text_for_a_bad_escape():
    assert shape(expression(r"t`\u${a}\n`").arguments[0]) == ["TemplateObject", [None, "\n"], [r"\u", r"\n"]]


def test_for_await_declares_a_let_pattern():
    (loop,) = lower("for await (let [a] of b);", ir.Goal.MODULE).body.statements
    assert (loop.kind, type(loop.target), loop.declarations.lexical) == ("await", ir.ArrayPattern, {"a": False})


def test_parentheses_end_an_optional_chain():
    assert isinstance(expression("a?.b.c()"), ir.OptionalChain)
    assert isinstance(expression("(a?.b).c").object, ir.OptionalChain)


def test_spans_survive_repairs_and_wide_characters():
    source = Source("<p>😀</p><script>名 = () => {} // 注\n(g)\n.then(x => { a: 1 })</script>")
    first, second = parse(Span(source, 16, len(source.text) - 9), ir.Goal.SCRIPT).body.statements
    assert first.expression.value.span.text == "() => {}"
    assert second.expression.site.text == "then(x => { a: 1 })"


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("x = function () {} // c\ny", "function () {}"),
        ("x = class {} /* c */\ny", "class {}"),
        ("x = a => b => {} // c\ny", "a => b => {}"),
        ("x = a => ' '", "a => ' '"),
    ],
)
def test_a_function_spans_its_own_text(code, text):
    assert lower(code).body.statements[0].expression.value.span.text == text


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("var a; { var b, a } function f() { var c }", ["a", "b"]),
        ("{ function f() {} }", ["f"]),
        ("'use strict'; { function f() {} }", []),
        ("{ async function f() {} }", []),
        ("{ function f() {} } let f", []),
        ("try {} catch (f) { { function f() {} } }", ["f"]),
        ("try {} catch ([f]) { { function f() {} } }", []),
    ],
)
def test_var_names(code, names):
    body = lower(code).body
    assert body.var_names == names
    assert any(isinstance(node, ir.CopyFunctionOut) for node in ir.walk(body)) == ("f" in names)


@pytest.mark.parametrize(
    ("code", "uses_arguments", "has_direct_eval"),
    [
        ("a.arguments", False, False),
        ("() => arguments", True, False),
        ("eval(a)", True, True),
        ("() => eval(a)", True, False),
        ("(function () { arguments })", False, False),
    ],
)
def test_function_flags(code, uses_arguments, has_direct_eval):
    function = expression(f"(function () {{ {code} }})")
    assert (function.uses_arguments, function.has_direct_eval) == (uses_arguments, has_direct_eval)


def test_a_module_keeps_imports_and_declarations():
    program = lower("import a, {b as c} from 'm'; export\nconst d = await (a); export default 1", ir.Goal.MODULE)
    assert shape(program.imports) == [["Import", "m", {"a": "default", "c": "b"}, False]]
    assert program.body.declarations.lexical == {"d": True, "default": True}
    assert program.has_await


def test_eval_sees_what_its_caller_allows():
    context = EvalContext(in_function=True, in_method=True, private_names=frozenset({"#a"}))
    statements = parse_eval(Source("new.target; super.b; this.#a; '\ud800'"), context).body.statements
    kinds = [type(statement.expression) for statement in statements]
    assert kinds == [ir.NewTarget, ir.SuperMember, ir.PrivateMember, ir.Constant]


@pytest.mark.parametrize(
    ("values", "named"),
    [
        (({},), {}),
        (({}, [], []), {}),
        (({},), {"function": []}),
        (({}, []), {"lexical": {}}),
    ],
    ids=["missing", "extra", "misspelt", "twice"],
)
def test_a_record_takes_exactly_its_fields(values: tuple[object, ...], named: dict[str, object]) -> None:
    with pytest.raises(TypeError, match="Declarations takes"):
        ir.Declarations(*values, **named)  # type: ignore[arg-type]
