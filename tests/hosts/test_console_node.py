"""The expected lines were recorded from Node 24 and Node 10."""

import re

import pytest

from whatlogs import solve

NODE24 = {
    "nested strings are quoted": ("console.log('a', ['b', \"it's\", -0, 1n])", ["a [ 'b', \"it's\", -0, 1n ]"]),
    "a string after a number": ("console.log(1, 'a')", ["1 a"]),
    "a function after a string": ("console.log('f', function f() {})", ["f [Function: f]"]),
    "depth stops at two": ("console.log({a: {b: {c: {d: 1}, e: []}}})", ["{ a: { b: { c: [Object], e: [] } } }"]),
    "long objects break": (
        "console.log({first: 'x'.repeat(40), second: 'y'.repeat(40)})",
        [
            "{",
            "  first: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx',",
            "  second: 'yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy'",
            "}",
        ],
    ),
    "numbers line up in columns": (
        "console.log(Array.from({length: 12}, (_, i) => i * 9))",
        ["[", "   0,  9, 18, 27, 36,", "  45, 54, 63, 72, 81,", "  90, 99", "]"],
    ),
    "wide characters count twice": (
        "console.log(['一', '二二', 'c', 'd', 'eee', '六', 'g'])",
        ["[", "  '一',  '二二',", "  'c',   'd',", "  'eee', '六',", "  'g'", "]"],
    ),
    "holes and extra keys": (
        "console.log(Object.assign([1, , , 2], {k: 1}), Array(1e9))",
        ["[ 1, <2 empty items>, 2, k: 1 ] [ <1000000000 empty items> ]"],
    ),
    "circular references": ("const a = {}; a.a = [a]; console.log(a)", ["<ref *1> { a: [ [Circular *1] ] }"]),
    "classes and instances": (
        "class A {} class B extends A {} console.log(B, new B(), () => {})",
        ["[class B extends A] B {} [Function (anonymous)]"],
    ),
    "accessors are not called": (
        "console.log({get a() { throw 1 }, set b(v) {}, [Symbol('s')]: 1})",
        ["{ a: [Getter], b: [Setter], Symbol(s): 1 }"],
    ),
    "collections": (
        "console.log(new Map([[1, {}]]), new Set('a'), new WeakSet())",
        ["Map(1) { 1 => {} } Set(1) { 'a' } WeakSet { <items unknown> }"],
    ),
    "promises": ("console.log(Promise.resolve('a'), new Promise(() => {}))", ["Promise { 'a' } Promise { <pending> }"]),
    "boxed values": (
        "console.log(Object('a'), Object(1), Object(Symbol('s')))",
        ["[String: 'a'] [Number: 1] [Symbol: Symbol(s)]"],
    ),
    "errors lose their frames": ("console.log(new TypeError('x'))", ["TypeError: x"]),
    "errors keep their keys": (
        "console.log(Object.assign(Error('x', {cause: 1}), {code: 2}))",
        ["Error: x {", "  code: 2,", "  [cause]: 1", "}"],
    ),
    "null prototypes": ("console.log(Object.create(null))", ["[Object: null prototype] {}"]),
    "proxies": ("console.log(new Proxy({a: 1}, {}))", ["{ a: 1 }"]),
    "arguments and generators": (
        "(function () { console.log(arguments, (function* () {})()) })(1)",
        ["[Arguments] { '0': 1 } Object [Generator] {}"],
    ),
    "dates and patterns": ("console.log([new Date(0), /a/g])", ["[ 1970-01-01T00:00:00.000Z, /a/g ]"]),
    "custom inspection": ("console.log([{[Symbol.for('nodejs.util.inspect.custom')]: (d) => d}])", ["[ 1 ]"]),
    "specifiers": ("console.log('%s %d %i %j %% %s', [1], '2.5', '3px', {a: 1})", ['[ 1 ] 2.5 3 {"a":1} % %s']),
    "groups indent": (
        "console.group('a'); console.log('b\\nc'); console.groupEnd(); console.log('d')",
        ["a", "  b", "  c", "d"],
    ),
    "counters": (
        "console.count(); console.count(); console.countReset(); console.count()",
        ["default: 1", "default: 2", "default: 1"],
    ),
    "assert and trace": (
        "console.assert(1, 'a'); console.assert(0, 'b', 1); console.trace('c')",
        ["Assertion failed: b 1", "Trace: c"],
    ),
    "dir takes options": ("console.dir({a: {b: 1}}, {depth: 0})", ["{ a: [Object] }"]),
    "tables": (
        "console.table([{a: 1}, 'b'])",
        [
            "┌─────────┬───┬────────┐",
            "│ (index) │ a │ Values │",
            "├─────────┼───┼────────┤",
            "│ 0       │ 1 │        │",
            "│ 1       │   │ 'b'    │",
            "└─────────┴───┴────────┘",
        ],
    ),
    "methods work detached": ("Promise.resolve([1]).then(console.log)", ["[ 1 ]"]),
}
NODE10_DIFFERS = {
    "nested strings are quoted": ["a [ 'b', 'it\\'s', -0, 1n ]"],
    "a string after a number": ["1 'a'"],
    "a function after a string": ["f function f() {}"],
    "long objects break": [
        "{ first: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx',",
        "  second: 'yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy' }",
    ],
    "numbers line up in columns": ["[ 0, 9, 18, 27, 36, 45, 54, 63, 72, 81, 90, 99 ]"],
    "wide characters count twice": ["[ '一', '二二', 'c', 'd', 'eee', '六', 'g' ]"],
    "circular references": ["{ a: [ [Circular] ] }"],
    "classes and instances": ["[Function: B] B {} [Function]"],
    "accessors are not called": ["{ a: [Getter], b: [Setter], [Symbol(s)]: 1 }"],
    "collections": ["Map { 1 => {} } Set { 'a' } WeakSet { [items unknown] }"],
    "errors keep their keys": ["{ Error: x"],
    "specifiers": ['1 2.5 3 {"a":1} % %s'],
    "tables": [
        "┌─────────┬───┬────────┐",
        "│ (index) │ a │ Values │",
        "├─────────┼───┼────────┤",
        "│    0    │ 1 │        │",
        "│    1    │   │  'b'   │",
        "└─────────┴───┴────────┘",
    ],
}


@pytest.mark.parametrize("rule", NODE24)
def test_node24(rule):
    code, expected = NODE24[rule]
    assert solve(code, runtime="node").outcomes[0].lines == expected


@pytest.mark.parametrize("rule", NODE24)
def test_node10(rule):
    code, expected = NODE24[rule]
    assert solve(code, runtime="node10").outcomes[0].lines == NODE10_DIFFERS.get(rule, expected)


def test_the_global_object_lists_nodes_names_before_the_puzzles():
    lines = solve("mine = 1; console.log(globalThis)", runtime="node").outcomes[0].lines
    assert lines[:2] == ["<ref *1> Object [global] {", "  global: [Circular *1],"]
    assert lines[-3:] == ["  navigator: [Getter],", "  mine: 1", "}"]


def test_a_timer_prints_once():
    code = "console.time('t'); setTimeout(() => { console.timeEnd('t'); console.timeEnd('t') }, 1500)"
    (line,) = solve(code, runtime="node").outcomes[0].lines
    assert re.fullmatch(r"t: 1\.5\d\ds", line)


@pytest.mark.parametrize(
    "code", ["console.log(process)", "console.log(performance)", "console.dir({}, {colors: true})"]
)
def test_what_cannot_be_printed_truthfully_is_refused(code):
    answer = solve(code, runtime="node")
    assert answer.outcomes == []
    assert "internal" not in answer.message.lower()
