import random
from pathlib import Path

import pytest

from whatlogs.notes.checking import check_text
from whatlogs.notices import Problem

CODE = "setTimeout(() => console.log('cat'));\nPromise.resolve().then(() => console.log('bee'));\nconsole.log('ant');\n"
FENCE = f"```js\n{CODE}```\n\n"

# Each style is tried with the right order, and with the last two swapped.
STYLES = {
    "closing comments": "```js\n" + CODE + "// {0}\n// {1}\n// {2}\n```",
    "one comment": "```js\n" + CODE + "// 输出：{0} {1} {2}\n```",
    "a block comment": "```js\n" + CODE + "/**\n * {0}\n * {1}\n * {2}\n */\n```",
    "bare text in the fence": "```js\n" + CODE + "\n输出结果：\n{0}\n{1}\n{2}\n```",
    "a fence": FENCE + "```\n{0}\n{1}\n{2}\n```",
    "a transcript": FENCE + "```sh\n$ node a.js\n{0}\n{1}\n{2}\n```",
    "a sentence": FENCE + "So the output is `{0}`, `{1}` and `{2}`.",
    "arrows": FENCE + "结果为：{0} -> {1} -> {2}。",
    "a bracketed list": FENCE + "Output: [{0}, {1}, {2}]",
    "numbers in a sentence": FENCE + "Output: 1. {0} 2. {1} 3. {2}",
    "another language": FENCE + "Kết cục: «{0}», «{1}», «{2}»",
    "bullets with remarks": FENCE + "Output:\n\n- {0}: runs first\n- {1}: runs next\n- {2}: runs last",
    "under a heading": FENCE + "### 过程分析\n\n先同步，后异步。\n\n- 结果: `{0} {1} {2}`",
    "details": FENCE + "<details>\n<summary>Answer</summary>\n\n{0} {1} {2}\n\n</details>",
    "a table": FENCE + "| Runtime | Output |\n|---|---|\n| Browser | {0}, {1}, {2} |",
    "before the code": "This prints {0}, {1}, {2}:\n\n" + FENCE,
    "an option": FENCE + "The output?\n\nA. {0}, {1}, {2}\nB. ant, bee, cat\n\nOption A is correct.",
    "no fence": CODE + "\n运行结果如下：\n\n{0}\n{1}\n{2}\n",
}


def statuses(text, path="note.md"):
    return [verdict.status for verdict in check_text(text, path).verdicts]


def filled(style, *values):
    for index, value in enumerate(values):
        style = style.replace(f"{{{index}}}", value)
    return style


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_a_style_is_read(style):
    assert statuses(filled(style, "ant", "bee", "cat")) == ["ok"]
    assert statuses(filled(style, "ant", "cat", "bee")) == ["wrong"]


NEVER_WRONG = {
    "a guess": FENCE + "You might expect the output to be ant, cat, bee.",
    "a wish": FENCE + "理想结果：cat -> bee -> ant",
    "a question": FENCE + "Is the output ant, cat, bee?",
    "a variant": FENCE + "If the timer were a microtask, the output is cat, bee, ant.",
    "a queue": FENCE + "注册顺序：cat、bee、ant",
    "part of the output": FENCE + "The output begins with:\n\n```\nant\nbee\n```",
    "the rest told later": FENCE + "Output:\n\n```\nant\nbee\n```\n\nAnd cat follows.",
    "another engine": FENCE + "Safari output: ant, cat, bee",
    "an undefined helper": "```js\nconsole.log('a'); sleep(); console.log('b');\n// Output: b, a\n```",
    "an exercise": "```js\nfunction add(a, b) {\n  // your code\n}\nconsole.log(add(1, 2)); // => 3\n```",
    "numbered lines": "```js\nsetTimeout(() => console.log('a')); // 1\nconsole.log('b'); // 2\n```",
    "a random value": "```js\nconsole.log(Math.random() > 2 ? 1 : 2); console.log(3)\n// Output: 3, 2\n```",
    "what the inner call prints": "```js\nconst f = () => console.log(7);\nconsole.log(f()); // 7\n```",
    "a title left out": "```js\nconsole.log('Sum:'); console.log(1); console.log(2);\n// Output: 1, 2\n```",
    "two forms in one fence": "```js\nvar a = 1;\n// 等价于：\nvar a;\nconsole.log(a); // undefined\n```",
    "commented-out code": "```js\n" + CODE + "// console.log('old');\n// cat bee ant\n```",
}


@pytest.mark.parametrize("note", NEVER_WRONG.values(), ids=NEVER_WRONG)
def test_what_is_no_answer_is_never_wrong(note):
    assert statuses(note) in (["unchecked"], ["unclaimed"])


SPELLINGS = {
    "DevTools' promise": ("console.log(Promise.resolve(1))", "Promise {<resolved>: 1}"),
    "a method": ("console.log({ a: 1, f() {} })", "{ a: 1, f: function () {} }"),
    "no class name": ("console.log(new Set([1, 2]))", "{1, 2}"),
    "an elided object": ("console.log(globalThis)", "Window {...}"),
    "holes": ("console.log([1, , , 2])", "[1, empty x 2, 2]"),
    "another engine's error": ("try { null.a } catch (e) { console.log(e) }", "TypeError: null has no properties"),
    "a repeat": ("for (var i = 0; i < 5; i++) setTimeout(() => console.log(i))", "5个5"),
    "digits run together": ("console.log(1); setTimeout(() => console.log(2)); console.log(3)", "132"),
    "shortened labels": ("console.log('1: sync'); setTimeout(() => console.log('2: timer'))", "1\n2"),
}


@pytest.mark.parametrize(("code", "claim"), SPELLINGS.values(), ids=SPELLINGS)
def test_another_spelling_is_right(code, claim):
    assert statuses(f"```js\n{code}\n```\n\nOutput:\n\n```\n{claim}\n```") == ["ok"]


def test_a_margin_may_leave_out_the_call_s_label():
    assert statuses("```js\nconsole.log('sum:', 1 + 2); // 3\n```") == ["ok"]


def test_the_last_answer_of_several_demonstrations_is_not_the_whole_output():
    demos = "console.log('a');\n// Output:\n// a\nconsole.log('b');\n// Output:\n// b\n\n// NOTES\n"
    assert statuses(demos, "a.js") == ["ok"]


def test_an_answer_may_stand_before_its_snippet():
    other = "```js\nconsole.log('cat'); console.log('bee'); console.log('ant');\n```"
    assert statuses(f"{FENCE}输出顺序为 cat bee ant\n{other}") == ["unclaimed", "ok"]


def test_a_bare_list_of_other_values_is_wrong():
    assert statuses("```js\nfor (var i = 0; i < 3; i++) setTimeout(() => console.log(i));\n// 0 1 2\n```") == ["wrong"]


def test_a_line_that_is_never_printed_is_wrong_beside_an_error_too():
    puzzle = "console.log('a'); throw new Error('x');\n// Output:\n// a\n// b\n// Uncaught Error: x\n"
    assert statuses(puzzle, "a.js") == ["wrong"]


def test_no_mutated_note_makes_a_reader_fail():
    chance = random.Random(0)
    notes = sorted((Path(__file__).parents[1] / "conformance" / "notes").glob("*.[mt][dx]*"))
    debris = [
        "```",
        "\n",
        "//",
        "/*",
        "*/",
        "输出：",
        "Output:",
        "|",
        "(",
        ")",
        "'",
        "`",
        "…",
        "- A: ",
        "1.",
        "²",
        "\t",
        "<br>",
    ]
    for _ in range(150):
        path = chance.choice(notes)
        lines = path.read_text("utf-8").split("\n")
        start = chance.randrange(len(lines))
        text = "\n".join(lines[start : start + 40])
        for _ in range(chance.randrange(1, 6)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(debris) + text[at + chance.randrange(4) :]
        for verdict in check_text(text, path.name).verdicts:
            assert not verdict.notice or verdict.notice.code is not Problem.INTERNAL_ERROR, (
                verdict.notice.details,
                text,
            )
