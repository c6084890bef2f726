"""Each guard against false alarms has a note that is called wrong without it."""

import pytest

from whatlogs.notes.checking import check_text
from whatlogs.notes.judging.false_alarms import GUARDS

CODE = "setTimeout(() => console.log('cat'));\nPromise.resolve().then(() => console.log('bee'));\nconsole.log('ant');\n"
FENCE = f"```js\n{CODE}```\n\n"


def answered(code, *lines):
    return f"```js\n{code}\n```\n\nOutput:\n\n```\n" + "".join(f"{line}\n" for line in lines) + "```\n"


TWICE = "console.log(f(1));\nconsole.log(f(2));"
EXAMPLES = {
    "an exercise": answered("function f(n) {\n  // your code\n}\n" + TWICE, 10, 20),
    "code left out": answered("function f(n) {\n  // ...\n}\n" + TWICE, 10, 20),
    "stored earlier": answered("const f = (key) => localStorage.getItem(key);\n" + TWICE, 10, 20),
    "hedged": FENCE + "Output: cat, bee, ant (if timers came first)",
    "after a guess": FENCE + "You might expect this.\n\nOutput:\n\n```\ncat\nbee\nant\n```",
    "taken back": FENCE + "Output: cat, bee, ant. Right? Wrong!",
    "not output": FENCE + "注册顺序：cat、bee、ant",
    "another engine": FENCE + "Safari output: ant, cat, bee",
    "about other code": FENCE + "| Line | Output |\n|-|-|\n| 1 | cat |\n| 2 | bee |\n| 3 | ant |",
    "in no order": "```js\nfor (const key in { pot: 1, cup: 2 }) {\n  console.log(key); // cup 和 pot\n}\n```",
    "no clear end": FENCE + "Remember: ant, bee",
    "too long": answered("console.log(1); console.log('x'.repeat(2500)); console.log(2);", 1, "x" * 2500, 2),
    "said to be partial": FENCE + "The output begins with:\n\n```\nant\nbee\n```",
    "one line of many": answered("console.log('go'); for (const n of [1, 2, 3]) console.log('tick');", "go", "tick"),
    "several demonstrations": "```js\nconsole.log('ant');\n// ant\n\n"
    "setTimeout(() => console.log('cat'));\nconsole.log('bee');\n```\n\nOutput: bee, cat",
    "titles left out": answered("console.log('Sum:'); console.log(1); console.log(2);", 1, 2),
    "dialogs left out": answered("alert('ant'); console.log('bee'); console.log('cat');", "bee", "cat"),
    "unfolded later": answered(
        "const p = Promise.resolve(1).then();\nconsole.log('ant');\nconsole.log(p);\np.then(console.log);",
        *("ant", "Promise {", '[[PromiseState]]: "fulfilled"', "}", 1),
    ),
    "the rest told elsewhere": answered(CODE, "ant", "bee") + "\nAnd cat follows.",
    "the console's echo": answered(CODE, "ant", "bee", "undefined", "cat"),
}


def statuses(note):
    return {verdict.status for verdict in check_text(note, "note.md").verdicts}


@pytest.mark.parametrize("name", GUARDS)
def test_a_guard_is_needed(name, monkeypatch):
    assert statuses(EXAMPLES[name]) - {"ok"} == {"unchecked"}
    monkeypatch.setitem(GUARDS, name, GUARDS[name]._replace(applies=lambda mismatch: False))
    assert "wrong" in statuses(EXAMPLES[name])


RACE = "setTimeout(() => console.log('cat'));\nsetImmediate(() => console.log('dog'));"


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (answered(RACE, "cat", "dog", "OR", "dog", "cat"), {"racy"}),
        (answered(RACE, "// Either:", "cat", "dog", "// or", "dog", "cat"), {"racy"}),
        (answered("for (const word of ['and', 'or', 'not']) console.log(word);", "and", "or", "not"), {"ok"}),
        (answered("for (const word of ['and', 'or', 'not']) console.log(word);", "not", "or", "and"), {"wrong"}),
        (FENCE + "Output: ant, bee, cat — queued from the top: `cat` → `bee` → `ant`.", {"ok"}),
        (FENCE + "Output: ant, bee, cat — Node prints: cat, bee, ant.", {"ok", "wrong"}),
        (f"```js\n{CODE}// Output (if timers came first, that is):\n// cat → ant → bee\n```", {"unchecked"}),
        (FENCE + "Output (inside an I/O callback): ant, cat, bee", {"unchecked"}),
    ],
)
def test_what_stands_around_an_answer_is_not_part_of_it(note, expected):
    assert statuses(note) == expected


@pytest.mark.parametrize(("answer", "expected"), [("2) ant bee cat", {"ok"}), ("1) cat bee ant", {"wrong"})])
def test_numbered_options_are_not_claims(answer, expected):
    question = "### What is the output?\n\n" + FENCE + "1. cat bee ant\n2. ant bee cat\n3. bee ant cat\n\n"
    assert statuses(f"{question}<details><summary>Answer</summary>\n\n{answer}\n\n</details>\n") == expected


def test_an_answer_in_brackets_ends_with_them():
    assert statuses(
        "```js\n// With var (prints 2, 2)\nfor (var i = 0; i < 2; i++) setTimeout(() => alert(i));\n```"
    ) == {"ok"}


def test_a_closing_answer_may_cover_only_the_code_after_the_last_one():
    code = "console.log('ant!');\n// Output: an ant\nsetTimeout(() => console.log('cat'));\nconsole.log('bee');"
    assert "wrong" not in statuses(f"```js\n{code}\n// Output: bee, cat\n```")


@pytest.mark.parametrize(
    ("lines", "expected"), [("cup 1\ncup 2", "ok"), ("cup 2\ncup 2", "unchecked"), ("npm install", "unclaimed")]
)
def test_a_fence_that_nothing_announces_is_reported_if_it_is_like_the_output(lines, expected):
    code = "```js\nfor (const n of [1, 2]) console.log(`cup ${n}`);\n```\n\n"
    assert statuses(f"{code}The loop takes each number in its turn.\n\n```\n{lines}\n```") == {expected}


ONE_LINE = "```js\nconst cups = [30];\ncups.push(40);\nconsole.log(cups);\n```\n\n"


@pytest.mark.parametrize(
    "sentence",
    [
        "The output will be `@`.",
        "Explanation:\nThe code above will output `@` because push adds an item. `cups` is still a constant.",
        "解析：最终输出 `@`，因为数组变了。",
    ],
)
def test_a_sentence_may_quote_the_only_line(sentence):
    verdicts = [statuses(ONE_LINE + sentence.replace("@", value)) for value in ("[30, 40]", "[30]", "[40, 50]")]
    assert verdicts == [{"ok"}, {"wrong"}, {"wrong"}]


def test_another_value_after_the_true_answer_is_about_other_code():
    assert statuses(ONE_LINE + "The output is `[30, 40]`.\n\nPush 50 and the output is `[30, 50]`.") == {
        "ok",
        "unchecked",
    }


def test_the_result_of_a_step_is_not_the_output():
    assert "wrong" not in statuses(ONE_LINE + "Steps:\n\n* The array literal is evaluated first and results in `[30]`.")
