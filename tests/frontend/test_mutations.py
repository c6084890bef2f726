"""Damaged programs are lowered or refused, with a place inside the text."""

import random
import re

import pytest

from whatlogs.frontend import ir, parse, survey, tokens
from whatlogs.model.notices import Refusal
from whatlogs.model.source import Source

PROGRAMS = [
    "async function f({ a = 1 }, ...b) { for await (const [c] of b) await g(`${c}`, /a/g) }\nf().then(a => a?.b)",
    "class A extends B { static #a = 1; get b() { return super.b } *c() { yield* d } }\nl: do break l; while (a)",
    "import a, { type B } from 'a'; export const enum E { F = 1, 'g' }\ninterface I<T> { a?: T[] }\nlet b = <T>a! as U",
    "abstract class A<T> implements I { abstract a: T; constructor(private b?: T) {} m<U>(this: A): U { f<T>(a) } }",
]


@pytest.mark.parametrize("path", ["a.js", "a.ts", "<stdin>"])
def test_mutants(path):
    chance = random.Random(path)
    programs = [re.findall(r"\w+|\W", program) for program in PROGRAMS]
    for _ in range(200):
        pieces = list(chance.choice(programs))
        start = chance.randrange(len(pieces))
        pieces[start : start + chance.randint(0, 3)] = chance.choices(chance.choice(programs), k=chance.randint(0, 2))
        source = Source("".join(pieces), path)
        survey(source)
        tokens(source)
        try:
            span = parse(source.whole(), chance.choice(list(ir.Goal))).span
        except Refusal as error:
            span = error.notice.span
        assert 0 <= span.start <= span.end <= len(source.text)
