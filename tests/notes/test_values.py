"""Claims that a comment makes about one statement."""

import pytest

from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.finding.collecting import find_snippets
from whatlogs.notes.judging.findings import Finding, WrongValue
from whatlogs.notes.judging.judge import judge
from whatlogs.notes.values import guards

# Each has a gap for the claim, then a true claim and a false one.
FORMS = {
    "beside an expression": ("2 * 21 // @", "42", "43"),
    "below an expression": ("'pear'.length\n// => @", "4", "5"),
    "above each log": ("// 'number'\nconsole.log(typeof 1)\n// @\nconsole.log(typeof f)", "'undefined'", "'number'"),
    "above, after a declaration": ("const n = 6;\n// 36\nconsole.log(n * n);\n// @\nconsole.log(n * 7);", "42", "36"),
    "above, with gaps": ("// true\n[1].includes(1);\n\n// @\n[1].includes(2);", "false", "true"),
    "below a loop": ("for (const n of [6]) alert(n * 7);\n// @\nalert(6 * 8);\n// 48\nalert(6 * 9);", "42", "48"),
    "below each expression": ("'a'.repeat(2)\n// 'aa'\n'b'.repeat(2)\n// @\n'c'.repeat(2)", "'bb'", "'cc'"),
    "beside a declaration": ("const n = 6 * 7; // @", "42", "43"),
    "beside alert": ("alert(6 * 7); // @", "42", "43"),
    "beside a call that prints": ("const f = (n) => { console.log(n * 2) };\nf(21); // @", "42", "43"),
    "in a callback": ("Promise.resolve(21).then((n) => {\n  console.log(n * 2); // @\n});", "42", "43"),
    "in a chain": ("Promise.resolve(21)\n  .then((n) => console.log(n * 2)) // @\n  .catch(() => {});", "42", "43"),
    "in a loop": ("for (const n of [5, 6]) {\n  console.log(n * n); // @\n}", "25, 36", "25, 37"),
    "several arguments": ("console.log(6 * 7, 'a' + 'b'); // @", "42 'ab'", "42 'ba'"),
    "a small number for undefined": ("console.log(early); // @\nvar early = 2;", "undefined", "2"),
    "items without brackets": ("console.log('go');\nconsole.log([30, 40]); // @", "[30, 40]", "30,40,50"),
    "an extra value": ("console.log(6 * 7); // @", "42", "42, 43"),
    "a label": ("console.log('sum:', 40 + 2); // @", "42", "43"),
    "a remark": ("6 * 7 // @ (the answer)", "42", "43"),
    "Twoslash": ("console.log(6 * 7);\n// @log: @", "42", "43"),
    "Chinese": ("console.log(6 * 7); // 输出：@，乘法", "42", "43"),
    "an escape": ("'😀'[0] // @", r'"\uD83D"', r'"\uD83E"'),
    "unquoted": ("const names = ['Ann', 'Bob'];\nconsole.log(names[0]); // @", "Ann", "Bob"),
    "an object in quotes": ('console.log({ b: 2, a: 1 }); // "{ a: 1, b: @ }"', "2", "3"),
    "nested": ("[{ a: [1, 2] }].concat() // @", "[{a: [1, 2]}]", "[{a: [1, '2']}]"),
    "on several lines": ("Object.assign({ a: 1 }, { b: 2 })\n// {\n//   a: 1,\n//   b: @\n// }", "2", "3"),
    "a map": ("new Map([['a', 1]]) // @", "Map(1) {'a' => 1}", "Map(1) {'a' => 2}"),
    "a promise": ("Promise.resolve(1) // @", "Promise {<fulfilled>: 1}", "Promise {<rejected>: 1}"),
    "holes": ("[1, , 3].concat() // @", "[1, <1 empty item>, 3]", "[1, <2 empty items>, 3]"),
    "abbreviated": ("[...'abcd'] // @", "['a', ..., 'd']", "['a', ..., 'c']"),
    "rounded": ("Math.PI // @", "3.14", "3.15"),
    "beyond safe integers": ("2 ** 53 + 1 // @", "9007199254740992", "9007199254740993"),
    "bits": ("12 | 1 // @", "1101", "1100"),
    "an error": ("null.size; // @", "TypeError: no size", "RangeError"),
    "no semicolons": ("[1].length // 1\n[1, 2].includes(2) // @", "true", "false"),
    "prints and then a value": (
        "const f = () => { console.log('a'); return 42 };\nf();\n// 'a'\n// @\n\nf();",
        "42",
        "43",
    ),
    "an array as alert shows it": ("console.log(['a'].concat('b')); // @", '"a,b"', '"a,c"'),
    "a function's source": ("String(function () { go('x') }) // @", "'function(){ go('x') }'", "'function(){}'"),
    "a picture of holes": ("Array(3) // @", "[ , , ]", "[ , ]"),
    "several labels": ("console.log('x:', 20 + 1, 'y:', 21 * 2); // @", "21 42", "21 43"),
    "a template's value": ("console.log(`I have ${6 * 7} cups`); // @", "42", "43"),
    "a label joined on": ("console.log('equal = ' + (1 < 2)); // @", "true", "false"),
    "JSON in quotes": ("JSON.stringify({ a: 'x', b: 2 }) // @", '"{"a": "x", "b": 2}"', '"{"a": "x", "b": 3}"'),
    "a string as JSON": ("JSON.stringify('a') // @", '""a""', "'a'"),
    "values that look like steps": ("const a = [7, 8];\na.length // @\na.pop();\na.length // 1", "2", "30"),
    "a variable called result": ("var result = 6 * 7;\n\nresult\n// @", "42", "43"),
    "the state after splice": ("const a = [1, 2, 3];\na.splice(1); // @", "[1]", "[3]"),
    "signs on several lines": ("+ '1' // 1\n- '42' // @", "-42", "-41"),
    "after a variant in comments": ("var a = [42];\n// same as\n// var a = Array.of(42);\na[0] // @", "42", "43"),
    "a setter that prints": ("const o = { set a(n) { console.log(n * 2) } };\no.a = 21; // 输出：@", "42", "43"),
    "a sign after a remark": ("+ 1 + 2 // adds\n+ '42' // @", "42", "43"),
    "three slashes": ("console.log(6 * 7); /// @", "42", "43"),
    "a capital": ("console.log(1 < 2); // @", "True", "False"),
    "a sentence after it": ("console.log(6 * 7); // @. That is the answer", "42", "43"),
    "a link that passes a printer": (
        "const show = (n) => console.log(n);\nPromise.resolve(42)\n  .then(show) // @\n  .then(show);",
        "42",
        "43",
    ),
    "below a declaration that prints": (
        "function Tea() { console.log(42) }\nconst tea = new Tea();\n// @\nconsole.log(tea);",
        "42",
        "43",
    ),
    "a rare error in Firefox": ("// @runtime firefox\nnew Array(1).with(5, 0); // @", "RangeError", "TypeError"),
    "at a prompt": ("> let n = 6\nundefined\n> n * 7\n@", "42", "43"),
    "printed at a prompt": ("> console.log(6 * 7)\n@\nundefined\n>", "42", "43"),
    "several lines at a prompt": ("> [1, 2].map((n) => {\n...   return n * 2\n... })\n< @", "[2, 4]", "[2, 5]"),
    "an error at a prompt": ("> null.size\nUncaught @: no size", "TypeError", "RangeError"),
    "digits together": ("console.log('4' + 2); // @", "42", "4 2"),
    "named by braces": ("const sum = 6 * 7;\nconsole.log({ sum }); // @", "42", "43"),
    "folded by an old console": ("({ a: [1, 2], b: {} }) // Object {a: Array[@], b: Object}", "2", "3"),
    "members left out": ("Object({ a: 42, b: 2 })\n// {\n//   a: @,\n//   // ...\n// }", "42", "43"),
    "as JS Bin shows it": ("Object({ a: 42 }) // [object Object] { a: @ }", "42", "43"),
    "a remark in brackets": ("'a' in {}; // @ [Not inherited]", "false", "true"),
    "after a sentence": ("console.log(Math.floor(42.5)); // 取整。输出：@", "42", "43"),
    "after a wait": ("const f = () => setTimeout(console.log, 50, 42);\nf(); // Output: (after 50ms) @", "42", "43"),
    "in a sentence": ("console.log(6 * 7); // This will print @", "42", "43"),
    "an error in two words": ("null.size; // @ error", "Type", "reference"),
    "an error after 报错": ("null.size; // 报错：Uncaught @", "TypeError", "RangeError"),
    "a promise is not its value": ("const f = async () => 1;\nconsole.log(f()); // @", "Promise { 1 }", "1"),
    "once the page has loaded": ("window.onload = () => {\n  console.log(6 * 7); // @\n};", "42", "43"),
    "for several logs, under titles": (
        "console.log('=== Sums');\nalert(40 + 1);\nalert(40 + 2);\n// Sums\n// Output: 41 @\nconsole.log(0);",
        "42",
        "43",
    ),
    "a set's members": ("new Set([41]).add(42); // 41, @", "42", "43"),
    "a symbol for a key": ("Object({ a: 1, [Symbol('id')]: 42 }) // { a: 1, [Symbol(id)]: @ }", "42", "43"),
    "between bars": ("for (const n of [41, 42]) console.log(n); // 41 | @", "42", "43"),
    "after a tick": ("console.log(6 * 7); // ✅ @", "42", "43"),
    "after a delay": ("setTimeout(() => console.log(6 * 7), 200); // 200ms 输出 @", "42", "43"),
    "a remark that starts with a name": ("console.log(6 * 7); // @    Math不参与", "42", "43"),
    "what happens then": ("console.log(6 * 7); // logs @, then stops", "42", "43"),
    "strict mode": ("Object.freeze({ a: 1 }).a = 2; // @", "TypeError", "RangeError"),
}
PROSE = (
    "const f = () => {};\nf(); // {1}",
    "'use strict';\n// 1234567",
    "const ask = (mark) => console.log('tea' + mark);\nask('?');\nask('!'); // ?",
    "console.log(String(1));\n\n// What does String do?\n// 👉 It makes a text.",
    "// null\nconsole.log(typeof null);\n// NaN\nconsole.log(typeof NaN);",
    "// 3\nconsole.log(6 * 7);\n// 4\nconsole.log(6 * 8);",
    "const steps = [];\nsteps.push('boil'); // 1. heat the water",
    "setTimeout(() => {}, 60000); // 1 minute",
    "const ratio = 0.5; // 50%",
    "let n = 1;\nn + 1;\n// n = n + 2;",
    "Math.random(); // 0.42",
    '// first\n<div id="app"> <!-- empty -->\n  \n// then\n<div id="app">\n  <p class="a">茶</p> <!-- filled -->',
    "const tea = { f() { console.log(this) } };\ntea.f(); // 'this' 指向 tea",
    "const n = 5 * 5; // 1 入栈\nconsole.log(n); // 2 入栈，3 出栈\nconsole.log(n); // 4 入栈",
    "[].includes(); // returns true if it is there",
    "String(1);\n// ==>\nString(2);",
    "console.log('red'); // 1. runs at once\nconsole.log(3 + 4); // 2、同步执行",
    "[1].forEach((n) => {\n  console.log(n);\n  // return 456\n});",
    "[1].forEach((n) => {\n  console.log(n);\n  // returns true to go on\n  return true;\n});",
    "const heights = [3, -1, 2];\n// output: [3, 2]\n\nconst tallest = Math.max(...heights);",
    "console.log(String(1));\n\n// Input: [1, 2]\n// Output: 3\n\nconst sum = (list) => list[0] + list[1];",
    "// console.log(sum([1, 2])); // Output: 3\nconsole.log(String(1));",
    "/**\n * @returns {number}\n */\nconst one = () => 1;\nconsole.log(one());",
    "// 如果可以枚举，返回true\nObject.propertyIsEnumerable();",
    "console.log(String(1));\n\n// function one() {\n//   return 1;\n// }",
)


def findings(code: str, path: str = "note.md") -> list[Finding]:
    return judge(find_snippets(f"```js\n{code}\n```\n" if path == "note.md" else code, path)[-1])


def statuses(template: str, claim: str) -> set[Status]:
    before, _, after = template.rpartition("@")
    return {each.status for each in findings(before + claim + after)}


@pytest.mark.parametrize(("template", "true", "false"), FORMS.values(), ids=FORMS)
def test_each_form_can_be_right_or_wrong(template: str, true: str, false: str) -> None:
    assert statuses(template, true) == {Status.OK}
    assert Status.WRONG in statuses(template, false)


@pytest.mark.parametrize("code", PROSE)
def test_prose_is_not_a_claim(code: str) -> None:
    assert [each.status for each in findings(code)] == [Status.UNCLAIMED]


@pytest.mark.parametrize("guard", guards.GUARDS, ids=lambda guard: guard.applies.__name__)
def test_each_guard_is_needed_by_its_example(guard: guards.Guard, monkeypatch: pytest.MonkeyPatch) -> None:
    assert [(each.status, each.ground) for each in findings(guard.example)] == [(Status.UNCHECKED, guard.ground)]
    monkeypatch.setattr(guards, "GUARDS", [each for each in guards.GUARDS if each is not guard])
    assert [each.status for each in findings(guard.example)] == [Status.WRONG]


def test_a_claim_that_rests_on_an_assumption_is_not_judged() -> None:
    assert [each.ground for each in findings("console.log(Date.now()); // 1700000000000")] == [Ground.ASSUMES]


def test_a_statement_with_a_value_beside_it_has_no_other_further_down() -> None:
    assert [each.status for each in findings("console.log(6 * 7); // 42\n\n// [1, 2]")] == [Status.OK]


def test_a_comment_may_give_only_the_last_argument() -> None:
    assert [each.ground for each in findings("console.log('a', 6 * 7, 'b', 6 * 8); // 48")] == [Ground.PARTIAL]


def test_an_indented_block_is_read_whole() -> None:
    note = "Compare:\n\n    var tea = { cups: 1 };\n    'cups' in tea; // true\n\n    0 == '' // false\n\nThat is all."
    assert [[each.status for each in judge(snippet)] for snippet in find_snippets(note, "a.md")] == [
        [Status.OK, Status.WRONG]
    ]


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("(function () { console.log(this) })(); // window", Status.OK),
        ("({ f() { console.log(this) } }).f(); // window", Status.UNCHECKED),
        ("const sum = () => sum;\nsum.toString = () => 42;\nconsole.log(sum()); // 42", Status.UNCHECKED),
        ("var a = [1];\na.push(2); // [1, 2]", Status.OK),
        ("var a = [1];\na.push(2); // => [1, 2]", Status.WRONG),
        ("new Array(3); // []", Status.UNCHECKED),
        ("var tea;\ntea; // 'undefined'", Status.UNCHECKED),
        ("> var tea = 42\n\n# now it is global\n> global.tea\n42", Status.UNCHECKED),
        ("console.log(typeof 1, typeof 'a'); // 'string'", Status.UNCHECKED),
        ("const f = (n) => { alert(n); return 41 };\nPromise.resolve(1)\n.then(f) // 41\n.then(f);", Status.UNCLAIMED),
        ("console.log(6 * 7, 6 * 8, 'are the sums'); // 42 48", Status.UNCHECKED),
        ("console.log(6 * 7, 6 * 8, 'are the sums'); // 42 49", Status.WRONG),
        ("var n = 5;\n// In effect this becomes:\nvar n;\nconsole.log(n); // undefined", Status.UNCHECKED),
        ("let n = 41;\nn++; // 42", Status.OK),
        ("console.log(isFinite(42)); // true，42 是有限的", Status.OK),
        ("console.log(isFinite(42)); // false，42 是无限的", Status.WRONG),
        ("console.log(`cups = [${[41, 42]}]`); // [41,42]", Status.OK),
        ("console.log(new String(42)); // String{42}", Status.OK),
        ("console.log('cups', 6 * 7); // ['cups', 42]", Status.UNCHECKED),
        ("console.log('cups', 6 * 7); // ['cups', 43]", Status.WRONG),
        ("'tea 42'.split(' '); // [tea, 42]", Status.UNCHECKED),
        ("'41 42'.split(' '); // [41, 42]", Status.WRONG),
        ("'='.repeat(80); // '===================='", Status.UNCHECKED),
        ("const f = () => { setTimeout(() => alert(42)) };\nconsole.log(f()); // 42", Status.UNCHECKED),
        ("Math.abs(41);\nMath.abs(42);\n// => 41\n// => 42", Status.UNCHECKED),
        ("String(42);\n\n/* 12.31\nStrings */", Status.UNCHECKED),
        ("console.log('The tea is ready.'); // Now the tea is ready", Status.UNCLAIMED),
        ("console.log(tea); // RefrenceError: tea is not defined", Status.UNCHECKED),
        ("console.log(3 + 1, 1 + 1); // 42", Status.UNCHECKED),
        ("const f = () => { alert(41); alert(42) };\nf(); // 41 // 42", Status.OK),
        ("console.log('type: ' + typeof tea); // Undefined", Status.UNCHECKED),
        ("let cups = 30;\nconsole.log(this.cups); // 30", Status.WRONG),
        ("Object.defineProperty({ a: 1 }, 'b', { value: 'x' }) // { a: 1, b: \"x\" }", Status.OK),
        ("Object.defineProperty({ a: 1 }, 'b', { value: 'x' }) // { a: 1, b: \"y\" }", Status.UNCHECKED),
        ("console.log(0.1 + 0.2); // 0.3", Status.UNCHECKED),
        ("function sum() {\n  // 请补全\n}\nconsole.log(sum()); // 42", Status.UNCHECKED),
        ("console.log('✅ ' + 'tea is ready'); // ✅ tea is ready", Status.OK),
        ("var a = 40, b = 30;\nb = a + 2; // 40   42", Status.UNCHECKED),
        ("console.log({ pot: { cups: 42 } }); // 42", Status.UNCHECKED),
        ("console.log(typeof arguments); // 'object'", Status.OK),
        ("for (const n of [42, 42]) console.log(n); // 42 (3 times)", Status.UNCHECKED),
        ("let a;\nlet a;\nconsole.log(a); // SyntaxError: Identifier 'a' has already been declared", Status.OK),
        ("console.log([42], 'is the list'); // [42]", Status.UNCHECKED),
        ('console.log(function () {}); // "f() {}"', Status.UNCHECKED),
        ("const a = [];\na.push(1);\n// or\na[a.length] = 1;\na // [1]", Status.UNCHECKED),
    ],
)
def test_a_comment_may_describe_a_value_or_give_a_state(code: str, status: Status) -> None:
    assert [each.status for each in findings(code)] == [status]


@pytest.mark.parametrize(
    ("length", "expected"), [(31, [Status.OK, Status.WRONG]), (32, [Status.UNCHECKED, Status.UNCHECKED])]
)
def test_the_data_of_an_earlier_fence_counts_if_some_claim_bears_it_out(length: int, expected: list[Status]) -> None:
    code = f"const list = Array(31).fill(0);{guards.NEXT_FENCE}list.length // {length}\nlist[0] // 'tea'"
    assert [each.status for each in findings(code)] == expected


def test_a_closing_comment_may_name_the_error_of_an_earlier_line() -> None:
    code = "brew();\nvar brew = function () {};\n// @"
    assert (statuses(code, "TypeError"), statuses(code, "ReferenceError")) == ({Status.OK}, {Status.UNCHECKED})


def test_a_fence_without_a_tag_is_code_if_it_states_values() -> None:
    (snippet,) = find_snippets("```\nMath.max(true, 0) // 1\n```\n\n```\ntimer // 1 second later\n```\n", "a.md")
    assert [each.status for each in judge(snippet)] == [Status.OK]


def test_the_last_logs_may_share_one_comment() -> None:
    code = "function Tea() { console.log('hot') }\nvar tea = new Tea();\n// 'hot'\n"
    code += "console.log('a');\nconsole.log('b');\n// a\n// b"
    assert [each.status for each in findings(code)] == [Status.OK] * 2


def test_a_script_in_a_page_is_judged() -> None:
    page = "<p>Hi</p>\n<script>\nconsole.log(document.querySelector('p').textContent); // 'Ho'\n</script>"
    assert [each.status for each in findings(page, "page.html")] == [Status.WRONG]


@pytest.mark.parametrize(
    ("code", "truth"),
    [
        ("'a' + 'b' // \"x\"", '"ab"'),
        ("[1, 2].concat(3) // [1,2]", "[1,2,3]"),
        ("Object({ a: 1 }) // { a: 2 }", "{ a: 1 }"),
    ],
)
def test_the_truth_is_spelt_like_the_claim(code: str, truth: str) -> None:
    (finding,) = findings(code)
    assert finding.place
    assert finding.mistakes == [WrongValue(finding.place, truth)]


def test_a_match_is_reported_with_its_properties():
    (finding,) = findings("/b/.exec('ab') // ['b', index: 0]")
    assert "index: 1" in finding.actual[0]


def test_prose_may_retell_some_of_the_values_that_the_comments_give():
    code = "console.log(1 < 2); // true\nconsole.log(6 * 7); // 42\nconsole.log(43); // 43\nconsole.log(44); // 44"
    (snippet,) = find_snippets(f"```js\n{code}\n```\n\nThe result is: 42, 43, and 44.", "a.md")
    assert [each.status for each in judge(snippet)] == [*[Status.OK] * 4, Status.UNCHECKED]


@pytest.mark.parametrize(
    "rest",
    [
        "while (true) {}\nconsole.log(2); // 2",
        "while (true) {}\nconsole.log('end'); // end",
        "let n = 1;\nwhile (true) {}\nlet n = 42;\nconsole.log(n); // 42",
        "setTimeout(() => console.log(42)); // 42\nwhile (true) {}",
        "const later = () => queueMicrotask(() => console.log(42));\nlater(); // 42\nwhile (true) {}",
        "await 0;\nfor (;;) {}\nconsole.log(42); // 42",
        "queueMicrotask(() => { while (true) {} });\nsetTimeout(() => console.log(42)); // 42",
    ],
)
def test_nothing_is_known_to_run_after_code_that_was_cut_off(rest: str) -> None:
    found = judge(find_snippets(f"```js\nconsole.log(1); // 1\n{rest}\n```\n", "note.md", fuel=0.05)[0])
    assert [(each.status, each.ground) for each in found] == [(Status.OK, None), (Status.UNCHECKED, Ground.CUT_OFF)]


def test_a_very_long_word_in_a_comment_is_read_at_once():
    assert statuses("console.log(6 * 7); // @\n// " + "A" * 300_000, "42") == {Status.OK}


def test_a_value_after_the_process_exits_is_not_passed():
    assert statuses("process.exit(0);\nconsole.log(6 * 7); // @", "42") == {Status.UNCHECKED}


def test_an_example_that_repeats_two_names_runs_as_one():
    code = """const slow = 1, fast = 2;
const slow = new Promise((resolve) => setTimeout(resolve, 500, 'slow'));
const fast = new Promise((resolve) => setTimeout(resolve, 100, 'fast'));
Promise.race([slow, fast]).then((first) => console.log(first)); // '@'"""
    assert statuses(code, "fast") == {Status.OK}
    assert statuses(code, "slow") == {Status.WRONG}
