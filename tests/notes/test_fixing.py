import itertools
import os
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whatlogs.notes.checking import Fixing, Setup, check_file, check_text

CODE = "setTimeout(() => console.log('c'));\nqueueMicrotask(() => console.log('b'));\nconsole.log('a');\n"
FENCE = f"```js\n{CODE}```\n\n"
BIG = "console.log({ first: 'x'.repeat(3), second: [1, 2], third: { deep: true }, fourth: 'a long enough text' });\n"
BIG_LINES = "{\n  first: 'xxx',\n  second: [ 1, 2 ],\n  third: { deep: true },\n  fourth: 'a long enough text'\n}"
BIG_NOTE = f"```js\nprocess.nextTick(() => console.log('z'));\n{BIG}console.log('y');\n```\n\nNode prints:\n\n"


ADDING = Fixing.WRITE | Fixing.ADD_OUTPUT | Fixing.UNSAFE


def fixed(text, name="note.md"):
    report = check_text(text, name, ADDING)
    if not report.rewritten:
        return text
    assert {each.status for each in report.verdicts} <= {"ok", "racy"}
    assert check_text(report.rewritten[1], name, ADDING).rewritten is None
    return report.rewritten[1]


def logging(*values):
    return "".join(f"console.log({value});\n" for value in values)


# Each is a note with a gap for the claim, the wrong claim, and the right one.
AFTER = FENCE + "Output:\n\n§\n"
INSIDE = f"```js\n{CODE}§\n```\n"
FOUR = f"```js\n{CODE}setTimeout(() => console.log('d'));\nif (false) console.log('e');\n```\n\n§\n"
STYLES = {
    "mixed arrows": (INSIDE, "// a -> c => b", "// a -> b => c"),
    "a wrapped list": (INSIDE, "// Output: c ->\n//   a -> b", "// Output: a ->\n//   b -> c"),
    "a block comment": (INSIDE, "/**\n * c\n * a\n * b\n */", "/**\n * a\n * b\n * c\n */"),
    "bare text": (INSIDE, "输出：\nc\na\nb", "输出：\na\nb\nc"),
    "asides": (INSIDE, "// a, c (after 0 ms), b", "// a, b, c (after 0 ms)"),
    "remarks": (AFTER, "```\nc, // timer\na, // sync\nb\n```", "```\na, // sync\nb,\nc // timer\n```"),
    "Chinese remarks": (INSIDE, "// c 宏任务\n// a 同步\n// b（微任务）", "// a 同步\n// b（微任务）\n// c 宏任务"),
    "a wait before a value": (AFTER, "```\na\n(after 1s) c\nb\n```", "```\na\nb\n(after 1s) c\n```"),
    "circled numbers": (FOUR, "输出：\n① a\n② c\n③ d", "输出：\n① a\n② b\n③ c\n④ d"),
    "a transcript": (AFTER, "```sh\n$ node a.js\nb\na\nc\n```", "```sh\n$ node a.js\na\nb\nc\n```"),
    "a quoted fence": (FOUR, "> Output:\n> ```\n> a\n> b\n> c\n> ```", "> Output:\n> ```\n> a\n> b\n> c\n> d\n> ```"),
    "an indented fence": (
        FOUR,
        "- Output:\n  ~~~\n  a\n  c\n  d\n  ~~~",
        "- Output:\n  ~~~\n  a\n  b\n  c\n  d\n  ~~~",
    ),
    "numbers go on": (FOUR, "Output:\n1. `a`\n2. `c`\n3. `d`", "Output:\n1. `a`\n2. `b`\n3. `c`\n4. `d`"),
    "lazy numbers": (FOUR, "Output:\n1. a\n1. c\n1. d", "Output:\n1. a\n1. b\n1. c\n1. d"),
    "numbers end early": (FOUR, "Output:\n1) a\n2) e\n3) b\n4) c\n5) d", "Output:\n1) a\n2) b\n3) c\n4) d"),
    "bullets": (AFTER, "- **c**\n- **a**\n- **b**", "- **a**\n- **b**\n- **c**"),
    "paragraphs": (FOUR, "Output:\n\na\n\nc\n\nd", "Output:\n\na\n\nb\n\nc\n\nd"),
    "line breaks": (FOUR, "<p>Output:<br>a<br>c<br>d</p>", "<p>Output:<br>a<br>b<br>c<br>d</p>"),
    "list tags": (
        FOUR,
        "Output:\n<li>a</li>\n<li>b</li>\n<li>c</li>",
        "Output:\n<li>a</li>\n<li>b</li>\n<li>c</li>\n<li>d</li>",
    ),
    "a longer sentence": (FOUR, "Output: `a`, `c` and `d`. Easy.", "Output: `a`, `b`, `c` and `d`. Easy."),
    "a shorter sentence": (FOUR, "Output: a, e, b, c and d.", "Output: a, b, c and d."),
    "one code span": (FOUR, "Output: `a, c, d`", "Output: `a, b, c, d`"),
    "full-width marks": (FOUR, "结果为：“a”、“c”、“d”。", "结果为：“a”、“b”、“c”、“d”。"),
    "a table": (
        FENCE + "| Runtime | Output |\n|---|---|\n| Node | § |\n",
        "`a`, `c`, `b`",
        "`a`, `b`, `c`",
    ),
    "a column": (FENCE + "| Browser | Node |\n|-|-|\n| a | a |\n§\n", "| b | c |\n| c | b |", "| b | b |\n| c | c |"),
    "a remark stays": (AFTER, "```\na\n-- the end --\nc\nb\n```", "```\na\n-- the end --\nb\nc\n```"),
    "timed fences": (AFTER, "```\na\nc\n```\nLater:\n```\nb\n```", "```\na\nb\n```\nLater:\n```\nc\n```"),
    "a letter": (FENCE + "What is the output?\n\n- A: a c b\n- B: a b c\n\nAnswer: §\n", "A", "B"),
    "digits run together": (f"```js\n{logging(1, 2, 3)}// 输出 §\n```\n", "132", "123"),
    "bare text after a comment": (f"```js\n{logging(1, 2, 3)}// 输出\n§\n```\n", "1\n3\n2", "1\n2\n3"),
    "an inline value": ("```js\nconsole.log(1 + 1); // => §\n```\n", "3", "2"),
    "a line break is escaped": ("```js\nconsole.log('a\\nb'); // => §\n```\n", "'c'", "'a\\nb'"),
    "half a surrogate pair is escaped": ("```js\nconsole.log('😀'[0]); // => §\n```\n", "'x'", "'\\ud83d'"),
    "ranks": (
        "```js\nsetTimeout(() => console.log('b')); §\n```\n",
        "// 1st\nconsole.log('a'); // 2nd",
        "// 2nd\nconsole.log('a'); // 1st",
    ),
    "a corrected value keeps its remark": (
        f"```js\n{logging(1, '1 + 1', 3)}```\n\nOutput:\n\n```\n1\n§ // the sum\n3\n```\n",
        "11",
        "2",
    ),
    "a value keeps its own marks": (
        "```js\n" + logging("'x:'", "'y'", "'z'") + "```\n\nOutput:\n\n```\n§\nz\n```\n",
        "y\nx:",
        "x:\ny",
    ),
    "an object moves whole": (BIG_NOTE + "```\n§\n```\n", f"z\n{BIG_LINES}\ny", f"{BIG_LINES}\ny\nz"),
    "an object stays on one line": (
        BIG_NOTE + "```\n§\n```\n",
        "z\n{first: 'xxx', second: [1, 2], third: {deep: true}, fourth: 'a long enough text'}\ny",
        "{first: 'xxx', second: [1, 2], third: {deep: true}, fourth: 'a long enough text'}\ny\nz",
    ),
}


@pytest.mark.parametrize(("note", "wrong", "right"), STYLES.values(), ids=STYLES)
def test_a_fix_keeps_the_style(note, wrong, right):
    assert fixed(note.replace("§", wrong)) == note.replace("§", right)


RACE = "setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));\n"
VERSIONS = (
    "// @runtime node node10\n"
    "setImmediate(() => { console.log('a'); process.nextTick(() => console.log('b')); });\n"
    "setImmediate(() => console.log('c'));\n"
)
BOTH = "// Output:\n// a\n// b\n// c\n// Output (node10):\n// a\n// c\n// b\n"
PUZZLES = {
    "no answer": ("a.js", CODE, "", "// Output:\n// a\n// b\n// c\n"),
    "an empty block": ("a.js", CODE, "// Output:\n", "// Output:\n// a\n// b\n// c\n"),
    "a short block": ("a.js", CODE, "// Output:\n// b\n", "// Output:\n// a\n// b\n// c\n"),
    "two runtimes": ("a.js", VERSIONS, "", BOTH),
    "one runtime lacks its block": ("a.js", VERSIONS, "// Output:\n// a\n// b\n// c\n", BOTH),
    "both runtimes are wrong": (
        "a.js",
        VERSIONS,
        "// Output:\n// c\n// b\n// a\n",
        "// Output:\n// a\n// c\n// b\n// Output (node):\n// a\n// b\n// c\n",
    ),
    "a race": ("a.js", RACE, "", "// Output:\n// i\n// t\n// Or:\n// t\n// i\n"),
    "an error": ("a.js", "console.log(1);\nthrow new Error('x');\n", "", "// Output:\n// 1\n// Uncaught Error: x\n"),
    "a TypeError in a named runtime": (
        "a.js",
        "// @runtime node\nconsole.log(1);\nconst f = 1;\nf();\n",
        "",
        "// Output:\n// 1\n// Uncaught TypeError: f is not a function\n",
    ),
    "an object": (
        "a.cjs",
        BIG + logging(1),
        "// Output:\n// 2\n// 1\n",
        "// Output:\n" + "".join(f"// {line}\n" for line in BIG_LINES.split("\n")) + "// 1\n",
    ),
    "another case": ("a.js", logging("'a'", "'A'"), "// Output:\n// A\n// a\n", "// Output:\n// a\n// A\n"),
    "an error left out": (
        "a.js",
        "console.log(1);\r\nthrow new Error('x');\r\n",
        "// Output:\r\n// 1\r\n",
        "// Output:\r\n// 1\r\n// Uncaught Error: x\r\n",
    ),
    "a page": ("a.html", f"<script>\n{CODE}</script>\n", "", "<!--\nOutput:\na\nb\nc\n-->\n"),
}


@pytest.mark.parametrize(("name", "code", "before", "after"), PUZZLES.values(), ids=PUZZLES)
def test_a_puzzle_file_gets_its_answer(name, code, before, after):
    assert fixed(code + before, name) == code + after


def printing(text, claim):
    return "```js\n" + logging("'a'", "'b'", "'c'", text) + claim


UNTOUCHED = {
    "a module": ("a.js", "export const f = () => console.log(1);\n"),
    "a script": ("a.js", "#!/usr/bin/env node\nconsole.log('usage');\n"),
    "a fragment": ("a.js", "console.log(1);\nhelper();\n"),
    "chance": ("a.js", "console.log(Math.random());\n"),
    "a wrong block under an assumption": ("a.js", logging("Date.now()", 1) + "// Output:\n// 1\n"),
    "a run that is cut off": ("a.js", logging(1, 2) + "while (true);\n// Output:\n// 2\n// 1\n"),
    "a note with no answer": ("a.md", FENCE),
    "a guess": ("a.md", FENCE + "You might expect the output: c, b, a\n"),
    "a race": ("a.md", f"```js\n{RACE}setImmediate(() => console.log('j'));\n// j, i, t\n```\n"),
    "a race that is none": ("a.js", logging(1, 2) + "// Output:\n// 1\n// 2\n// Or:\n// 2\n// 1\n"),
    "the end of a comment": ("a.md", printing("'d */ e'", "/* Output: a, b, c */\n```\n")),
    "a fence marker": ("a.md", printing("'`'.repeat(3) + 'd'", "```\nOutput:\n```\na\nb\nc\n```\n")),
    "a tag in prose": ("a.md", printing("'d <img> e'", "```\nOutput: a, b, c\n")),
    "the end of an HTML comment": ("a.html", "<script>console.log('a --' + '> b')</script>\n"),
    "a carriage return": ("a.js", "console.log('a\\rb');\n"),
    "a line separator": ("a.js", "console.log('a\\u2028b');\n// Output:\n// c\n"),
    "half a surrogate pair in a block": ("a.js", "console.log('😀'[0]);\n// Output:\n// x\n"),
    "a clock reading as a value": ("a.md", "```js\nconsole.log(Date.now()); // => 5\n```\n"),
    "a clock reading that is left out": ("a.md", printing("Date.now()", "// Output: a, b, c\n```\n")),
    "a duration": ("a.js", "console.time('t');\nconsole.log(1);\nconsole.timeEnd('t');\n// Output:\n// 2\n"),
    "a directive": ("a.js", "console.log('@run' + 'time node10');\n"),
}


@pytest.mark.parametrize(("name", "text"), UNTOUCHED.values(), ids=UNTOUCHED)
def test_what_is_left_alone(name, text):
    assert check_text(text, name, ADDING).rewritten is None


TYPO = "```js\nconst word = 'stop';\nconst backwards = 'pots';\nconsole.log(word); // => 'pots'\n```\n"
BY_DEFAULT = {
    "an order": ("a.md", INSIDE.replace("§", "// a, c, b"), True),
    "positions": ("a.md", STYLES["ranks"][0].replace("§", STYLES["ranks"][1]), True),
    "a puzzle file's block": ("a.js", logging(1, 2) + "// Output:\n// 1\n// 3\n", True),
    "a value": ("a.md", TYPO, False),
    "a value in a puzzle file": ("a.js", "console.log(1 + 1); // => 3\n", False),
    "a missing line": ("a.md", FOUR.replace("§", "Output: a, c, d"), False),
    "a letter": ("a.md", STYLES["a letter"][0].replace("§", "A"), False),
}


@pytest.mark.parametrize(("name", "text", "is_fixed"), BY_DEFAULT.values(), ids=BY_DEFAULT)
def test_values_change_only_on_request(name, text, is_fixed):
    assert bool(check_text(text, name, Fixing.WRITE).rewritten) is is_fixed
    assert check_text(text, name, Fixing.WRITE | Fixing.UNSAFE).rewritten


def test_each_value_is_confirmed_by_itself():
    def confirm(verdict, lines):
        asked.append((verdict.claim_line, lines))
        return verdict.claim_line == 3

    asked, note = [], "```js\nconsole.log(1 + 1); // => 3\nconsole.log(2 + 2); // => §\nconsole.log(0); // => 0\n```\n"
    report = check_text(note.replace("§", "5"), "a.md", Fixing.WRITE, Setup(confirm=confirm))
    assert asked == [(2, ["console.log(1 + 1); // => 2"]), (3, ["console.log(2 + 2); // => 4"])]
    assert report.rewritten[1] == note.replace("§", "4")


def test_a_fence_and_its_continuation_are_fixed_together():
    note = "```js\nconst cups = [1];\nconsole.log(cups.length); // => {}\n```\n\n"
    note += "```js\nconsole.log(cups[0] + 1); // => {}\n```\n"
    assert fixed(note.format(7, 8)) == note.format(1, 2)


def test_lines_are_those_of_the_fixed_file():
    note = "".join(f"# {title}\n" + FOUR.replace("§", "Output:\n- a\n- c\n- d") for title in ("One", "Two"))
    report = check_text(note, "a.md", ADDING)
    firsts = [number for number, line in enumerate(report.rewritten[1].split("\n"), 1) if line == "- a"]
    assert report.fixed_lines == firsts


@pytest.mark.skipif(sys.platform == "win32", reason="needs symlinks and modes")
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_links_and_permissions_stay(tmp_path, link):
    file, other = tmp_path / "a.js", tmp_path / "b.js"
    file.write_text("console.log(1)")
    file.chmod(0o751)
    link(file, other)
    check_file(str(other), ADDING)
    assert file.read_text() == "console.log(1)\n// Output:\n// 1"
    assert other.samefile(file)
    assert file.stat().st_mode & 0o777 == 0o751
    assert sorted(tmp_path.iterdir()) == [file, other]


@pytest.mark.parametrize("failing_write", [1, 2])
@pytest.mark.parametrize("claim", ["a, b", "c, b, a", "a, b, c, a"])
def test_a_late_failure_restores_a_hard_linked_note(tmp_path, monkeypatch, claim, failing_write):
    def fsync(handle):
        if next(writes) == failing_write:
            raise OSError(28, "No space left on device")

    file, text, writes = tmp_path / "a.md", f"{FENCE}Output: {claim}\n\n# The end\n", itertools.count(1)
    file.write_text(text)
    os.link(file, tmp_path / "b.md")
    monkeypatch.setattr(os, "fsync", fsync)
    assert check_file(str(file), ADDING).write_error == "No space left on device"
    assert file.read_text() == text


MARKS = {
    "a plain script": (CODE, False),
    "a runtime": ("// @runtime node\n" + CODE, True),
    "an empty block": (CODE + "// Output:\n", True),
    "the word in a string": ("const scope = '@runtime';\n" + CODE, False),
}


@pytest.mark.parametrize(("text", "is_added"), MARKS.values(), ids=MARKS)
def test_only_a_marked_puzzle_gets_a_block_unasked(text, is_added):
    assert check_text(text, "a.js", Fixing.WRITE).added_output is is_added


SCHEDULERS = ["{};", "queueMicrotask(() => {});", "setTimeout(() => {});"]  # in the order that they run
FORMS = [  # what stands before, between and after the values
    ("// Output: ", ", ", "\n```"),
    ("// ", "\n// ", "\n```"),
    ("/*\n * ", "\n * ", "\n */\n```"),
    ("```\n\nOutput:\n\n```text\n", "\n", "\n```"),
    ("```\n\nOutput:\n\n- ", "\n- ", ""),
    ("```\n\n结果为：", " → ", "。"),
    ("```\n\n<p>Output:<br>", "<br>", "</p>"),
]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_a_fix_passes_and_changes_only_the_claim(data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    words = st.sampled_from(["tea", "jam 2", "苹果", "чай", "42", "x-ray", "ok!"])
    labels = data.draw(st.lists(words, min_size=3, max_size=6, unique=True))
    calls = {label: pick(*SCHEDULERS) for label in labels}
    real = sorted(labels, key=lambda label: SCHEDULERS.index(calls[label]))
    claimed = data.draw(st.permutations(labels))
    (opening, separator, closing), quote, line_end = pick(*FORMS), pick("", "'", "`"), pick("\n", "\r\n")
    code = "".join(call.format(f"console.log('{label}')") + "\n" for label, call in calls.items())
    head = pick("", "\ufeff") + pick("# Title\n\n", "#\xa0Title \r\n\r\n", "𝒳\r\r")
    foot = pick("", "\n", "\r\n\n## Next\xa0one  \r\n")

    def note(order):
        claim = separator.join(f"{quote}{label}{quote}" for label in order)
        return head + f"```js\n{code}{opening}{claim}{closing}".replace("\n", line_end) + foot

    assert fixed(note(claimed)) == note(real)
