import random
from pathlib import Path

import pytest

from whatlogs.model.notices import Problem
from whatlogs.notes.checking import check_text

CODE = "setTimeout(() => console.log('cat'));\nPromise.resolve().then(() => console.log('bee'));\nconsole.log('ant');\n"
FENCE = f"```js\n{CODE}```\n\n"

# Each style is tried with the right order, and with the last two swapped.
STYLES = {
    "closing comments": "```js\n" + CODE + "// {0}\n// {1}\n// {2}\n```",
    "one comment": "```js\n" + CODE + "// 输出：{0} {1} {2}\n```",
    "a block comment": "```js\n" + CODE + "/**\n * {0}\n * {1}\n * {2}\n */\n```",
    "bare text in the fence": "```js\n" + CODE + "\n输出结果：\n{0}\n{1}\n{2}\n```",
    "bare text after a comment": "```js\n" + CODE + "//输出\n{0}\n{1}\n{2}\n```",
    "a remark in bare text": "```js\n" + CODE + "// Output:\n{0}\n// 注意这里发生了变化\n{1}\n{2}\n```",
    "a conclusion": FENCE + "于是得到输出结论`{0}、{1}、{2}`。",
    "a fence": FENCE + "```\n{0}\n{1}\n{2}\n```",
    "a comment above the code": "```js\n// Output: {0}, {1}, {2}\n" + CODE + "```",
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
    "an option, with another question": "How does it go?\n\n"
    + FENCE
    + "A. {0}, {1}, {2}\nB. ant, bee, cat\n\nAnswer: A",
    "an option, with no question": "## Q1\n\n" + FENCE + "A. {0}, {1}, {2}\nB. ant, bee, cat\n\nAnswer: A",
    "no fence": CODE + "\n运行结果如下：\n\n{0}\n{1}\n{2}\n",
    "Japanese": FENCE + "実行結果は次のとおりです。\n\n```\n{0}\n{1}\n{2}\n```",
    "a Japanese sentence": FENCE + "出力は {0}、{1}、{2} の順になります。",
    "Japanese brackets": FENCE + "答え：「{0}」→「{1}」→「{2}」",
    "Korean": FENCE + "실행 결과:\n\n1. {0}\n2. {1}\n3. {2}",
    "a Korean sentence": FENCE + "출력 순서는 {0}, {1}, {2} 입니다.",
    "a Korean comment": "```js\n" + CODE + "// 결과 : {0} → {1} → {2}\n```",
    "Russian": FENCE + "В консоли будет: {0}, {1}, {2}.",
    "a Russian sentence": FENCE + "Код выведет `{0}`, затем `{1}` и `{2}`.",
    "a Russian heading": FENCE + "#### Ответ\n\n- {0}\n- {1}\n- {2}",
    "Spanish": FENCE + "La salida es `{0}`, `{1}` y `{2}`.",
    "a Spanish sentence": FENCE + "Este código imprime {0}, luego {1} y finalmente {2}.",
    "a Chinese sentence": FENCE + "所以先输出 {0}，然后输出 {1}，最后输出 {2}。",
    "timed fences": FENCE + "Output:\n\n```\n{0}\n{1}\n```\n\nOne second later:\n\n```\n{2}\n```",
    "a fence for each moment": FENCE + "立即输出：\n```\n{0}\n```\n然后输出：\n```\n{1}\n```\n1 秒后：\n```\n{2}\n```",
    "timed sections": FENCE + "```\n{0}\n(after 1 second)\n{1}\n{2}\n```",
    "a remark in a list": FENCE + "Output:\n\n- {0}\n\nThe script has come to its end by now, so:\n\n- {1}\n- {2}",
    "a rule in a fence": FENCE + "```\n{0}\n--- end of script ---\n{1}\n{2}\n```",
    "a comment in a fence": FENCE + "Output:\n```\n{0}\n{1}\n// next turn\n{2}\n```",
    "a remark among comments": "```js\n" + CODE + "// 输出：\n// {0}\n// 到这里第一轮事件循环结束\n// {1}\n// {2}\n```",
    "a heading for each runtime": FENCE
    + "### Browser\n\n```\nant\nbee\ncat\n```\n\n### Node 18\n\n```\n{0}\n{1}\n{2}\n```",
    "a Chinese runtime heading": FENCE + "#### 浏览器环境\n\n{0} {1} {2}",
    "a label for each runtime": FENCE + "Node:\n```\nant\nbee\ncat\n```\nBrowser:\n```\n{0}\n{1}\n{2}\n```",
    "a column for each runtime": FENCE + "| Browser | Node |\n|-|-|\n| ant | {0} |\n| bee | {1} |\n| cat | {2} |",
    "a cell for each runtime": FENCE + "| Browser | Node |\n|-|-|\n| {0}, {1}, {2} | ant, bee, cat |",
    "a guess, then the answer": FENCE + "I thought it would print cat, bee, ant.\n\nThe actual output: {0}, {1}, {2}",
    "what really happens": FENCE + "Timers seem quick.\n\nBut the observed behavior is:\n```\n{0}\n{1}\n{2}\n```",
    "both in one sentence": FENCE + "我以为输出是 cat bee ant，但实际输出是 {0} {1} {2}。",
    "the end of a script": "```html\n<body><script>\n" + CODE + "// 输出：{0}、{1}、{2}\n</script></body>\n```",
    "a quoted answer": FENCE + "> **Output:**\n> {0}\n> {1}\n> {2}",
    "a container": FENCE + "::: details 答案\n{0}\n{1}\n{2}\n:::",
    "a pre element": FENCE + "<details><summary>Output</summary>\n<pre>\n{0}\n{1}\n{2}\n</pre>\n</details>",
    "DevTools' locations": FENCE + "```\nVM12:3 {0}\nVM12:2 {1}\nundefined\nVM12:1 {2}\n```",
    "a list with dashes": FENCE + "Output:\n\n1. `{0}` - runs at once\n2. `{1}` - comes next\n3. `{2}` - comes last",
    "a walk-through, then the answer": FENCE + "1. The timer is set.\n2. A job is queued.\n\nFinal output: {0} {1} {2}",
}


def statuses(text, path="note.md"):
    return [verdict.status for verdict in check_text(text, path).verdicts]


def filled(style, *values):
    for index, value in enumerate(values):
        style = style.replace(f"{{{index}}}", value)
    return style


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_a_style_is_read(style):
    others = ["ok"] if "Browser" in style and "Node" in style else []  # the other runtime's answer is right
    assert statuses(filled(style, "ant", "bee", "cat")) == [*others, "ok"]
    assert sorted(statuses(filled(style, "ant", "cat", "bee"))) == [*others, "wrong"]


NEVER_WRONG = {
    "a guess": FENCE + "You might expect the output to be ant, cat, bee.",
    "a general rule": "```js\nconsole.log(2 + 3);\n```\n\n没有写的时候，默认返回 undefined。",
    "a wish": FENCE + "理想结果：cat -> bee -> ant",
    "a question": FENCE + "Is the output ant, cat, bee?",
    "a variant": FENCE + "If the timer were a microtask, the output is cat, bee, ant.",
    "another order": "```js\n" + CODE + "```\n\n释放的顺序是为 cat, bee, ant",
    "a task's sample": "```js\n// Sample input: 3\n// Sample output: cat, bee, ant\n" + CODE + "```",
    "a queue": FENCE + "注册顺序：cat、bee、ant",
    "part of the output": FENCE + "The output begins with:\n\n```\nant\nbee\n```",
    "the rest told later": FENCE + "Output:\n\n```\nant\nbee\n```\n\nAnd cat follows.",
    "another engine": FENCE + "Safari output: ant, cat, bee",
    "an undefined helper": "```js\nconsole.log('a'); sleep(); console.log('b');\n// Output: b, a\n```",
    "an exercise": "```js\nfunction add(a, b) {\n  // your code\n}\nconsole.log(add(1, 2)); // => 3\n```",
    "numbered lines": "```js\nsetTimeout(() => console.log('a')); // 1\nconsole.log('b'); // 2\n```",
    "numbered blanks": "```js\nconsole.log('ant'); // 输出1\nconsole.log(typeof 1); // 输出2\n```",
    "numbered calls": "```js\nconst f = () => 7;\nf(); //1\nconsole.log(f()); //2\nconsole.log(f() + 1); //3\n```",
    "the hoisted form": "```js\na = 1;\n// 变量提升之后：\nvar a;\nconsole.log(a); // undefined\n```",
    "a random value": "```js\nconsole.log(Math.random() > 0.5 ? 1 : 2); console.log(3)\n// Output: 3, 2\n```",
    "what the inner call prints": "```js\nconst f = () => console.log(7);\nconsole.log(f()); // 7\n```",
    "a title left out": "```js\nconsole.log('Sum:'); console.log(1); console.log(2);\n// Output: 1, 2\n```",
    "two forms in one fence": "```js\nvar a = 1;\n// 等价于：\nvar a;\nconsole.log(a); // undefined\n```",
    "commented-out code": "```js\n" + CODE + "// console.log('old');\n// cat bee ant\n```",
    "a Japanese guess": FENCE + "出力は cat、bee、ant だと思うかもしれません。",
    "a Korean guess": FENCE + "결과가 cat, bee, ant 라고 생각할 수 있습니다.",
    "a Russian guess": FENCE + "Кажется, что вывод будет: cat, bee, ant.",
    "a Spanish guess": FENCE + "Podrías pensar que la salida es cat, bee, ant.",
    "a Spanish denial": FENCE + "El resultado no es: cat, bee, ant.",
    "a Russian denial": FENCE + "Неправильный ответ: cat, bee, ant.",
    "a Japanese wish": FENCE + "期待する出力：cat, bee, ant",
    "a Korean mistake": FENCE + "틀린 결과: cat, bee, ant",
    "a Chinese guess after the values": FENCE + "输出 cat、bee、ant 是很多人的错误答案。",
    "a common belief": FENCE + "Many people answer: cat, bee, ant.",
    "a first attempt": FENCE + "My answer: cat, bee, ant",
    "a prediction": FENCE + "Predicted output:\n\n```\ncat\nbee\nant\n```",
    "an answer struck out": FENCE + "Output: ~~cat, bee, ant~~",
    "a guess taken back": FENCE + "Output: cat, bee, ant. Right? Wrong!",
    "a guess under a heading": FENCE + "### Wrong answer\n\n```\ncat\nbee\nant\n```",
    "a guess above its label": FENCE + "You might expect this.\n\nOutput:\n\n```\ncat\nbee\nant\n```",
    "a variant above its label": FENCE + "如果把定时器换成同步调用：\n\n输出：cat ant bee",
    "a Japanese queue": FENCE + "キューに登録される順番：cat、bee、ant",
    "a Spanish source order": FENCE + "Orden en el código: cat, bee, ant",
    "lines by kind": FENCE + "Sync:\n\n- ant\n\nMacrotasks:\n\n- cat\n\nMicrotasks:\n\n- bee",
    "kinds under one label": FENCE + "分析结果：\n\nant\n\n放入宏任务队列的是：\n\ncat\n\n放入微任务队列的是：\n\nbee",
    "a table in source order": FENCE + "| Line | Output |\n|-|-|\n| 1 | cat |\n| 2 | bee |\n| 3 | ant |",
    "options with no letters": FENCE + "Which output is right?\n\n1. cat, bee, ant\n2. bee, ant, cat",
    "one position": "```js\nlet n = 7;\nsetTimeout(() => console.log(n)); // 2\nconsole.log('a');\n```",
    "more lines than are read": "```js\nfor (let i = 0; i < 450; i++) console.log(i);\n```\nOutput:\n```\n"
    + "".join(f"{number}\n" for number in range(450))
    + "```",
}


@pytest.mark.parametrize("note", NEVER_WRONG.values(), ids=NEVER_WRONG)
def test_what_is_no_answer_is_never_wrong(note):
    assert statuses(note) in (["unchecked"], ["unclaimed"])


OTHER = "```js\nconsole.log('cat'); console.log('bee'); console.log('ant');\n```\n\n"
RANKED = (
    "```js\nsetTimeout(() => console.log('c')); {}\nqueueMicrotask(() => console.log('b'));\nconsole.log('a'); {}\n```"
)
DIGITS = "console.log(1); setTimeout(() => console.log(2)); console.log(3)"
VERSIONS = "```js\nsetImmediate(() => { console.log('a'); process.nextTick(() => console.log('b')); });\n"
VERSIONS += "setImmediate(() => console.log('c'));\n```\n\n"
NOTES = {
    "some ranks": (RANKED.format("// 3rd", "// 1st"), ["ok"]),
    "some ranks, wrong": (RANKED.format("// 2nd", "// 3rd"), ["wrong"]),
    "digits run together, wrong": (f"```js\n{DIGITS}\n// 123\n```", ["wrong"]),
    "some other number": (f"```js\n{DIGITS}\n// Written in 2021\n```", ["unclaimed"]),
    "a link back to the contents": (FENCE + "**[返回目录](#目录)**", ["unclaimed"]),
    "the next section's title has a cue": (f"## One\n\n{FENCE}## Console methods\n\nThey print", ["unclaimed"]),
    "the same in Chinese": (f"## 一\n\n{FENCE}## 函数的返回值\n\n- 数字\n- 对象", ["unclaimed"]),
    "a subsection's title has a cue": (
        f"## One\n\n{FENCE}### Output order\n\nTimers are last, as we saw.",
        ["unclaimed"],
    ),
    "the next section is the answer": (f"## One\n\n{FENCE}## Expected output\n\nant, cat, bee", ["wrong"]),
    "code after a label": ("```js\nlet n = 1;\n// output\nconsole.log(n); // 1\n```", ["ok"]),
    "a margin that is also the whole output": ("```js\nconsole.log(1)\n// Output: 2\n```", ["wrong"]),
    "a heading for each version": (VERSIONS + "### Node 10\n\na c b\n\n### Node 11+\n\na b c", ["ok", "ok"]),
    "versions mixed up": (VERSIONS + "### Node 10\n\na c b\n\n### Node 11+\n\na c b", ["ok", "wrong"]),
    "a column for each version": (
        VERSIONS + "| Node 10 | Node 12 |\n|-|-|\n| a | a |\n| c | b |\n| b | c |",
        ["ok", "ok"],
    ),
    "two snippets, two answers": (FENCE + OTHER + "First: ant, bee, cat\n\nSecond: cat, bee, ant", ["ok", "ok"]),
    "two snippets, two fences": (FENCE + OTHER + "```\nant\nbee\ncat\n```\n\n```\ncat\nbee\nant\n```", ["ok", "ok"]),
    "a line left out, then explained": (
        FENCE.replace("'ant');", "'ant'); console.log('ape');") + "Output: ant, bee, cat.\n\nFirst come ant and ape.",
        ["wrong"],
    ),
    "a line left out, then a title": (
        FENCE + "Output:\nbee\ncat\n</details><details><summary>Explanation</summary>",
        ["wrong"],
    ),
    "two snippets, the first answer wrong": (
        FENCE + OTHER + "```\nant\ncat\nbee\n```\n\n```\ncat\nbee\nant\n```",
        ["wrong", "ok"],
    ),
    "two snippets, the second answer wrong": (
        FENCE + OTHER + "```\nant\nbee\ncat\n```\n\n```\ncat\nant\nbee\n```",
        ["ok", "wrong"],
    ),
    "a true answer, then a false one": (FENCE + "```\nant\nbee\ncat\n```\n\nOutput: ant, cat, bee", ["ok", "wrong"]),
    "a true value and a false order": (
        FENCE.replace("('ant');", "('ant'); // 'ant'") + "Output: ant, cat, bee",
        ["ok", "wrong"],
    ),
    "one word too many": (FENCE + "Output: ant, bee, cat, dog", ["wrong"]),
    "one line too many": (f"```js\n{CODE}// ant\n// bee\n// cat\n// dog\n```", ["wrong"]),
    "a first line too many": (FENCE + "```\nant\nant\nbee\ncat\n```", ["wrong"]),
    "a word that ends the sentence": (FENCE + "It prints ant bee cat respectively.", ["ok"]),
    "tags swapped": ("```js\nconsole.log('<br>'); console.log('<b>a</b>');\n```\n```\n<b>a</b>\n<br>\n```", ["wrong"]),
    "a clock's reading": ("```js\nconsole.log('at', Date.now());\n```\nOutput: at 17", ["unchecked"]),
    "a match that a missing name cut short": (
        "```js\nconsole.log('a'); console.log('b'); helper(); console.log('c');\n```\nOutput: a, b",
        ["unchecked"],
    ),
    "a right guess, then a wrong answer": (
        FENCE + "You might expect the output ant, bee, cat.\n\nThe actual output: ant, cat, bee",
        ["wrong"],
    ),
}


@pytest.mark.parametrize(("note", "expected"), NOTES.values(), ids=NOTES)
def test_which_answer_is_whose(note, expected):
    assert statuses(note) == expected


SCRAPED = {
    "glued to the code": "js\n" + CODE.strip() + "输出：{0} → {1} → {2}下一节讲定时器",
    "after a copy button": CODE + "复制代码\n打印顺序是：{0}、{1}、{2}。为什么呢",
    "a line each": "Try this\n" + CODE + "Output\n{0}\n{1}\n{2}\nWhy does that happen?",
}


@pytest.mark.parametrize("style", SCRAPED.values(), ids=SCRAPED)
def test_scraped_text_is_read(style):
    assert statuses(filled(style, "ant", "bee", "cat"), "a.txt") == ["ok"]
    assert statuses(filled(style, "ant", "cat", "bee"), "a.txt") == ["wrong"]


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


LONG = "{ tea: 'a long enough name for Node to wrap', pot: { cups: [1, 2] }, lid: 'and some more text' }"
SHORT = "{ tea: 'a long enough name for Node to wrap', pot: { cups: [1, @] }, lid: 'and some more text' }"
# What is logged before "end", a claim with a gap, and what makes it true and false.
MEMBERS = {
    "a member less": ("[1, 2, 3]", "[1, 2@]", ", 3", ""),
    "an empty string less": ("'a,b,'.split(',')", '["a", "b"@]', ', ""', ""),
    "strings for numbers": ("[1, 2]", "[1, @]", "2", "'2'"),
    "numbers for strings": ("Object.keys([5])", "[@]", '"0"', "0"),
    "spread by the author": ("{ a: { b: 1 } }", "{\n  a: {\n    b: @\n  }\n}", "1", "2"),
    "spread by Node": (LONG, SHORT, "2", "3"),
    "after a dash": ("'cups - ' + 2", "cups - @", "2", "3"),
    "an error for a value": ("undefined", "@", "undefined", "ReferenceError: cups is not defined"),
}


@pytest.mark.parametrize(("logged", "claim", "true", "false"), MEMBERS.values(), ids=MEMBERS)
def test_every_part_of_a_line_counts(logged, claim, true, false):
    note = f"```js\nconsole.log({logged});\nconsole.log('end');\n```\n\nOutput:\n\n```\n{claim}\nend\n```"
    assert (statuses(note.replace("@", true)), statuses(note.replace("@", false))) == (["ok"], ["wrong"])


@pytest.mark.parametrize(
    ("logged", "claim"),
    [
        ("-1", "1"),
        ("[1, 2]", "2"),
        ("true", "not true"),
        ("Promise.resolve(1)", "1"),
        ("{} + ''", "object"),
        ("{ a: 1, b: 2 }", "{ a: 1, ... b: 3 }"),
        ("{ a: 1, b: [2] }", "{ b: [2], a: 1 }"),
    ],
)
def test_a_line_that_only_resembles_the_printed_one_is_not_passed(logged, claim):
    note = f"```js\nconsole.log({logged});\nconsole.log('end');\n```\n\nOutput:\n\n```\n{claim}\nend\n```"
    assert statuses(note) == ["unchecked"]


@pytest.mark.parametrize(
    "answer", ["When we run all of this code, the output will be:\n\n```\n@\n```", "输出：\n\n```js\n@;\n```"]
)
def test_a_fence_with_one_value_is_read(answer):
    note = f"```js\nconsole.log(6 * 7);\n```\n\n{answer}"
    assert (statuses(note.replace("@", "42")), statuses(note.replace("@", "43"))) == (["ok"], ["wrong"])


@pytest.mark.parametrize(
    ("code", "options", "expected"),
    [
        ("console.log('1' + 2)", ('"12"', "12"), ["ok", "unchecked"]),
        ("console.log(['a'.toUpperCase()])", ('["A"]', '["a"]'), ["ok", "unchecked"]),
        ("console.log(typeof tea)", ("undefined", "ReferenceError"), ["ok", "wrong"]),
        ("console.log(tea); let tea", ("ReferenceError", "undefined"), ["ok", "wrong"]),
    ],
)
def test_only_one_option_is_right(code, options, expected):
    note = f"What is the output?\n\n```js\n{code}\n```\n\n- A: `{options[0]}`\n- B: `{options[1]}`\n\nAnswer: "
    assert statuses(note + "A") + statuses(note + "B") == expected


def test_a_margin_may_leave_out_the_call_s_label():
    assert statuses("```js\nconsole.log('sum:', 1 + 2); // 3\n```") == ["ok"]


def test_the_last_answer_of_several_demonstrations_is_not_the_whole_output():
    demos = "console.log('a');\n// Output:\n// a\nconsole.log('b');\n// Output:\n// b\n\n// NOTES\n"
    assert statuses(demos, "a.js") == ["ok", "ok"]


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
