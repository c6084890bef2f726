"""TypeScript runs with its types skipped."""

import pytest

import whatlogs
from whatlogs.frontend import ir, parse, survey, tokens
from whatlogs.model.notices import EarlyError, Problem, Refusal
from whatlogs.model.source import Source

PRINTS = {
    "annotations": ("let a!: number; a = 1; const f = (b?: 名, ...c: T[]): b is T => c; log(a, f(1, 2))", "1 [ 2 ]"),
    "generics": ("function f<T>(a: T) { return a }; log(f<number>(1), new Set<T>([1]).size, f<T>`a`[0])", "1 1 a"),
    "generic arrow": ("function f() { return <T,>\n(a: T): {\n} => a }; log(f()(1))", "1"),
    "awaited generic call": ("(async () => log(await Promise.resolve<number[]>(1)))()", "1"),
    "declarations": ("interface A { a: 1 }\ntype B = A\ndeclare const c: B\nlog(typeof c)", "undefined"),
    "namespace of types": ("namespace N { export type A = 1 }\nlog(typeof N)", "undefined"),
    "casts": ("const a = { b: 1 } satisfies T; (a.b as any) = 2; log(a!.b!, <T>a.b + 1, [1] as const)", "2 3 [ 1 ]"),
    "asserted object": ("const f = () => <T>{ a: 1 }; log(f())", "{ a: 1 }"),
    "a cast ends its line": ("const a = 1 as T\n(log)(a)", "1"),
    "a type ends its line": ("let b: T\n[b] = [2]\nlog(b)", "2"),
    "a type between lines": ("const a = 1\ntype T = 1\n(log)(a)", "1"),
    "negation on a new line": ("const a: T = 1\n!function () { log(a) }()", "1"),
    "overloads": ("function f(a: 1): 1\nfunction f(this: T, a: any) { return a }\nlog(f(1), f.length)", "1 1"),
    "braces on their own lines": (
        "class A\n{\nm(): T\n{\nreturn 1\n}\n}\nfunction f()\n{\nlog(new A().m())\n}\nf()",
        "1",
    ),
    "members": (
        """abstract class A<T> implements I { abstract a: T; declare b: T; abstract m(): T; [k: string]: T
        private static readonly c?: T = 1; d!: T
        protected e = 2
        public ['f'] = 3 }
        class B extends A<T> { m(): T; override m?<U>() { return A.c } }; log(new B(), new B().m())""",
        "B { d: undefined, e: 2, f: 3 } 1",
    ),
    "parameter properties": (
        """class A { constructor(readonly a: T) {} }
        class B extends A { c = 3; constructor(private b = 2, d?: T) { super(1); log(this) } }; new B()""",
        "B { a: 1, b: 2, c: 3 }",
    ),
    "numeric enum": ("enum E { A, B = A + 5, C }; log(E)", "{ '0': 'A', '5': 'B', '6': 'C', A: 0, B: 5, C: 6 }"),
    "string enum": ("{ const enum 色 { 红 = 'r', 'a b' = 红, } log(色) }", "{ '红': 'r', 'a b': 'r' }"),
    "modules": (
        """import type A from 'a'; import { type B, setTimeout } from 'timers'
        export type { A }; type C = 1; export { C }; export enum E { F }; log(E.F)""",
        "0",
    ),
    "catch": ("try { throw 1 } catch (error: unknown) { log(error) }", "1"),
    "source text": ("log(String((a: T) => a))", "(a: T) => a"),
}


@pytest.mark.parametrize("path", ["a.TS", "<stdin>"])
@pytest.mark.parametrize(("code", "line"), PRINTS.values(), ids=PRINTS)
def test_prints(code, line, path):
    runtime = "node-esm" if "import" in code else "node"
    answer = whatlogs.solve("const log = console.log;\n" + code, runtime, path=path)
    assert [outcome.lines for outcome in answer.outcomes] == [[line]]


@pytest.mark.parametrize(
    ("code", "path", "problem"),
    [
        ("namespace N { export const a = 1 }", "a.ts", Problem.NOT_MODELLED),
        ("@d class A { a: T }", "<stdin>", Problem.NOT_MODELLED),
        ("enum E { A }; enum E { B = 1 }", "a.ts", Problem.NOT_MODELLED),
        ("class A { b = this.a; constructor(public a) {} }", "a.ts", Problem.NOT_MODELLED),
        ("type A = 1; let b: = 1", "a.ts", Problem.CANNOT_PARSE),
        ("let a: T; let a", "a.ts", Problem.SYNTAX_ERROR),
        ("interface A {}", "a.js", Problem.SYNTAX_ERROR),
        ("interface A {}", "eval", Problem.SYNTAX_ERROR),
    ],
)
def test_refusal(code, path, problem):
    with pytest.raises(Refusal) as caught:
        parse(Source(code, path).whole(), ir.Goal.SCRIPT)
    assert caught.value.notice.code is problem
    assert isinstance(caught.value, EarlyError) == (problem is Problem.SYNTAX_ERROR)


def test_types_are_not_free_names():
    assert list(survey(Source("enum E { A, B = A }; let a: Buffer = process as Window")).free_names) == ["process"]


def test_tokens():
    code = "let a: Array<'b'> = c! / 2 // d"
    assert [code[start:end] for start, end, _ in tokens(Source(code))] == ["let", "'b'", "2", "// d"]
