"""Invalid code: what is said, and where the caret goes."""

import random

import pytest

from whatlogs.frontend import ir, parse, survey, tokens
from whatlogs.model import limits
from whatlogs.model.notices import EarlyError, Problem, Refusal
from whatlogs.model.source import Source


def refusal(code, goal=ir.Goal.SCRIPT):
    with pytest.raises(Refusal) as caught:
        parse(Source(code, "a.js").whole(), goal)
    return caught.value


# The messages are those of Node 24.
SYNTAX_ERRORS = {
    "let a; { var a }": "Identifier 'a' has already been declared",
    "function f(a) { let a }": "Identifier 'a' has already been declared",
    "try {} catch (e) { let e }": "Identifier 'e' has already been declared",
    "(a, a) => {}": "Duplicate parameter name not allowed in this context",
    "const a;": "Missing initializer in const declaration",
    "var {a};": "Missing initializer in destructuring declaration",
    "class A { m() { this.#x } }": "Private field '#x' must be declared in an enclosing class",
    "class A { constructor() {} constructor() {} }": "A class may only have one constructor",
    "class A { constructor() { super() } }": "'super' keyword unexpected here",
    "function f() { await x }": "await is only valid in async functions and the top level bodies of modules",
    "function f() { g(await x) }": "missing ) after argument list",
    "function f() { [await x] }": "Unexpected identifier 'x'",
    "function f() { yield x }": "Unexpected identifier 'x'",
    "for await (a of b);": "Unexpected reserved word",
    "for (;;) () => { break }": "Illegal break statement",
    "a: a: ;": "Label 'a' has already been declared",
    "return": "Illegal return statement",
    "import a from 'm'": "Cannot use import statement outside a module",
    "export {}": "Unexpected token 'export'",
    "'use strict'; with (a);": "Strict mode code may not include a with statement",
    "'use strict'; 010": "Octal literals are not allowed in strict mode.",
    "function eval() { 'use strict' }": "Unexpected eval or arguments in strict mode",
    "if (a) let b": "Lexical declaration cannot appear in a single-statement context",
    "a ?? b || c": "Unexpected token '||'",
    "a?.b = 1": "Invalid left-hand side in assignment",
    "a || b = c": "Invalid left-hand side in assignment",
    "1 = 2": "Invalid left-hand side in assignment",
    "1++": "Invalid left-hand side expression in postfix operation",
    "a || x => x": "Malformed arrow function parameter list",
    "x => {}()": "Unexpected token '('",
    "a\n=> b": "Unexpected token '=>'",
    "throw\na": "Illegal newline after throw",
    "function () {}": "Function statements require a function name",
    "function f() {}()": "Unexpected token ')'",
    "try {}": "Missing catch or finally after try",
    "switch (a) { default: default: }": "More than one default clause in switch statement",
    "f(a,,b)": "Unexpected token ','",
    "function f(...a, b) {}": "Rest parameter must be last formal parameter",
    "/(/": "Invalid regular expression: /(/: Unterminated group",
    "/a/gg": "Invalid regular expression flags",
    "a = <div/>": "Unexpected token '<'",
    "@d class A {}": "Invalid or unexpected token",
    "f(() => {}": "missing ) after argument list",
    "f(a\nb)": "missing ) after argument list",
    "x = {a: 1\nb: 2}": "Unexpected identifier 'b'",
    "function f() {": "Unexpected end of input",
    "a = 1 }": "Unexpected token '}'",
    "a = ;": "Unexpected token ';'",
    "var if = 1": "Unexpected token 'if'",
    "if (a)\nelse b": "Unexpected token 'else'",
    "if (a) {};\nelse {}": "Unexpected token 'else'",
    "a = 'b": "Invalid or unexpected token",
    "a = '\n'": "Invalid or unexpected token",
    "a = `b": "Unexpected end of input",
    "render() { a }": "Unexpected token '{'",
    "Child { a: 1 }": "Unexpected token '{'",
    "{ a: 1, b: 2 }": "Unexpected token ':'",
    '{ "a": 1 }': "Unexpected token ':'",
    "f('a': 1)": "missing ) after argument list",
    "a()\n...\nb()": "Unexpected token '...'",
    "f(a[, b])": "Unexpected token ','",
    "f()\n[] == 0": "Unexpected token ']'",
    "if (/* a */) b": "Unexpected token ')'",
    "{}.a": "Unexpected token '.'",
    "static function m() {}": "Unexpected token 'function'",
    "f();\n------\nconst a = 1": "Unexpected token 'const'",
    "const f(a) = {}": "Missing initializer in const declaration",
    "function f() { for (;; i++ { g() } }": "Unexpected token '{'",
    "f(i++ {})": "missing ) after argument list",
    "static m() {}": "Unexpected identifier 'm'",
    "a /* b": "Invalid or unexpected token",
}


@pytest.mark.parametrize(("code", "message"), SYNTAX_ERRORS.items())
def test_syntax_error(code, message):
    error = refusal(code)
    assert isinstance(error, EarlyError)
    assert error.notice.details["message"] == message


def test_commonjs_has_parameters():
    assert "'module' has already" in refusal("return; let module", ir.Goal.COMMONJS).notice.details["message"]


@pytest.mark.parametrize(
    ("code", "character", "replacement"),
    [
        ("f(“a b”)", "“", '"'),
        ("f('a’)", "’", "'"),
        ("f（a）", "（", "("),
        ("f(1，2)", "，", ","),
        ("f('；')；", "；", ";"),
        ("名。b", "。", "."),
        ("f(…a)", "…", "..."),
        ("a = \u200b1", "\u200b", ""),
    ],
)
def test_wrong_character(code, character, replacement):
    notice = refusal(code).notice
    assert notice.code is Problem.WRONG_CHARACTER
    assert (notice.span.start, notice.details["replacement"]) == (code.rindex(character), replacement)


def test_the_caret_finds_the_culprit_inside_a_large_error():
    error = refusal("f(() => {\n  g(1)\n  let a: number = 1\n})")
    assert not isinstance(error, EarlyError)
    assert (error.notice.code, error.notice.span.line, error.notice.span.text) == (Problem.CANNOT_PARSE, 3, ":")


REFUSALS = {
    "using in a case": ("switch (a) { case 1: using b = c }", Problem.NOT_MODELLED),
    "size": (" " * (limits.SOURCE_BYTES + 1), Problem.SOURCE_TOO_LARGE),
    "depth": ("[" * limits.NESTING + "]" * limits.NESTING, Problem.NESTED_TOO_DEEPLY),
}


@pytest.mark.parametrize(("code", "problem"), REFUSALS.values(), ids=REFUSALS)
def test_refusal(code, problem):
    assert refusal(code).notice.code is problem


def test_mangled_code_is_lowered_or_refused_inside_the_text():
    chance = random.Random(1)
    pieces = [piece for code in SYNTAX_ERRORS for piece in code.split(" ")] + list("\n\0\ud800\u2028中\\#")
    for _ in range(500):
        source = Source(chance.choice(["", " "]).join(chance.choices(pieces, k=chance.randint(1, 6))))
        survey(source)
        tokens(source)
        try:
            span = parse(source.whole(), chance.choice(list(ir.Goal))).span
        except Refusal as error:
            span = error.notice.span
        assert 0 <= span.start <= span.end <= len(source.text)
