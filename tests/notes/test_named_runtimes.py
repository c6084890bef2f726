"""Claims about Firefox and about the versions of Node. The outputs are those of the real runtimes."""

import pytest

from whatlogs.notes.checking import check_text
from whatlogs.render.checks.sentences import reason
from whatlogs.render.wording import Wording


def fence(code):
    return f"```js\n{code}\n```\n\n"


def statuses(note, name="note.md"):
    return [str(each.status) for each in check_text(note, name).verdicts]


# Node 18 to 24 print `promise, tick`, and Node 26 `tick, promise`.
MODULE = fence(
    "import 'node:os';\nprocess.nextTick(() => console.log('tick'));\n"
    "Promise.resolve().then(() => console.log('promise'));"
)
# Node 18 and 20 print `immediate, timeout` for a module, and later ones `timeout, immediate`.
OVERDUE = fence(
    "import 'node:os';\nsetTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));\n"
    "for (const start = Date.now(); Date.now() - start < 20;);"
)
GROUPS = "console.log('start');\nconsole.log(Object.groupBy ? 'found' : 'gone');\nconsole.log('end');"
# Chromium prints `start, gone, end`, and Firefox `start, found, end`.
PROBE = fence("console.log('start');\nconsole.log(globalThis.InternalError ? 'found' : 'gone');\nconsole.log('end');")
CHROME, FIREFOX, NEITHER = "start, gone, end", "start, found, end", "end, gone, start"

NOTES = {
    "Node 26": (MODULE + "Node 26 prints: tick, promise", ["ok"]),
    "Node 26, with 24's order": (MODULE + "Node 26 prints: promise, tick", ["wrong"]),
    "Node 24, with 26's order": (MODULE + "Node 24 prints: tick, promise", ["wrong"]),
    "a full version": (MODULE + "Output (v26.1.0): tick, promise", ["ok"]),
    "in Chinese": (MODULE + "在 Node.js 26 中输出：promise, tick", ["wrong"]),
    "one answer for each": (MODULE + "Node 22 prints: promise, tick\n\nNode 26 prints: tick, promise", ["ok", "ok"]),
    "swapped answers": (MODULE + "Node 22 prints: tick, promise\n\nNode 26 prints: promise, tick", ["wrong", "wrong"]),
    "a later version": (MODULE + "Node 18+ prints: promise, tick", ["ok"]),
    "an earlier version": (MODULE + "Before Node 26 it prints: promise, tick", ["ok"]),
    "an earlier version, wrong": (MODULE + "Before Node 26 it prints: tick, promise", ["wrong"]),
    "a mention adds a version": (MODULE + "Output: tick, promise\n\nI ran it with Node 26.", ["ok"]),
    "a mention takes none away": (MODULE + "Output: promise, tick\n\nNode 26 changed this.", ["ok"]),
    "a heading": ("## In Node 26\n\n" + MODULE + "Output: promise, tick", ["wrong"]),
    "a heading, and plain Node": ("## Node 26\n\n" + MODULE + "Node prints: promise, tick", ["wrong"]),
    "a heading that only mentions it": ("## What Node 26 changed\n\n" + MODULE + "Output: promise, tick", ["ok"]),
    "a lead": ("Run this in Node 26:\n\n" + MODULE + "Output: promise, tick", ["wrong"]),
    "a directive": ("<!-- whatlogs: runtime=node20-esm -->\n" + OVERDUE + "Output: immediate, timeout", ["ok"]),
    "a module in Node 20": (OVERDUE + "Node 20 prints: immediate, timeout", ["ok"]),
    "a module in Node 20, wrong": (OVERDUE + "Node 20 prints: timeout, immediate", ["wrong"]),
    "a module in Node 22": (OVERDUE + "Node 22 prints: timeout, immediate", ["ok"]),
    "a list of versions": (OVERDUE + "Node 18/20 print: immediate, timeout", ["ok"]),
    "a builtin that Node 20 lacks": (fence(GROUPS) + "Node 20 prints: start, gone, end", ["ok"]),
    "a builtin that Node 20 lacks, wrong": (fence(GROUPS) + "Node 20 prints: start, found, end", ["wrong"]),
    "what is not modelled there": (
        fence("import('node:os').then(() => console.log('os'));\nconsole.log('end');") + "Node 20 prints: end, os",
        ["unchecked"],
    ),
    "a value under a heading": ("# Node 18\n\n" + fence("typeof [].toSorted // 'undefined'"), ["ok"]),
    "a value under a heading, wrong": ("# Node 18\n\n" + fence("typeof [].toSorted // 'function'"), ["wrong"]),
    "a value that names it": (fence("typeof [].toSorted // 'undefined' in Node 18"), ["ok"]),
    "a value that names it, wrong": (fence("typeof [].toSorted // 'function' in Node 18"), ["wrong"]),
    "a page under a heading about Node": (
        "# Node 20\n\n" + fence("console.log(window === self);\nconsole.log('end');") + "Output: true, end",
        ["ok"],
    ),
    "Firefox": (PROBE + f"Firefox prints: {FIREFOX}", ["ok"]),
    "Firefox, with Chromium's output": (PROBE + f"In Firefox this prints: {CHROME}", ["wrong"]),
    "火狐": (PROBE + f"火狐浏览器输出：{CHROME}", ["wrong"]),
    "SpiderMonkey": (PROBE + f"SpiderMonkey prints: {FIREFOX}", ["ok"]),
    "Chrome and Firefox": (PROBE + f"Chrome prints: {CHROME}\n\nFirefox prints: {FIREFOX}", ["ok", "ok"]),
    "Chrome and Firefox, swapped": (PROBE + f"Chrome prints: {FIREFOX}\n\nFirefox prints: {CHROME}", ["wrong"] * 2),
    "a heading for each": (PROBE + f"### Chrome\n\n{FIREFOX}\n\n### Firefox\n\n{FIREFOX}", ["wrong", "ok"]),
    "a column for each": (PROBE + f"| Chrome | Firefox |\n|-|-|\n| {CHROME} | {FIREFOX} |", ["ok", "ok"]),
    "the usual answer, then Firefox's": (PROBE + f"Output: {CHROME}\n\nIn Firefox: {FIREFOX}", ["ok", "ok"]),
    "a list of browsers": (PROBE + f"Chrome, Firefox and Edge print: {CHROME}", ["ok"]),
    "a list of browsers, wrong": (PROBE + f"Chrome and Firefox print: {NEITHER}", ["wrong"]),
    "unlike Firefox": (PROBE + f"Unlike Firefox, it prints: {CHROME}", ["ok"]),
    "a remark in brackets": (PROBE + f"Output (Firefox differs): {CHROME}", ["ok"]),
    "和火狐不同": (PROBE + f"和火狐不同，这里输出：{CHROME}", ["ok"]),
    "a mention": ("Firefox has tools for this too.\n\n" + PROBE + f"Output: {CHROME}", ["ok"]),
    "a heading about Firefox": ("## 在火狐中\n\n" + PROBE + f"输出：{CHROME}", ["wrong"]),
    "a Firefox of long ago": (PROBE + f"Firefox 40 prints: {NEITHER}", ["unchecked"]),
    "Firefox and Safari": (PROBE + f"Firefox and Safari print: {CHROME}", ["unchecked"]),
    "a value in Firefox": (fence("typeof InternalError // 'function' in Firefox"), ["ok"]),
    "a value in Firefox, wrong": (fence("typeof InternalError // 'undefined' in Firefox"), ["wrong"]),
    "Firefox's way to print": (fence("console.log([1, 2]); // Array [ 1, 2 ] in Firefox"), ["ok"]),
    "its name as a value": (fence("['Firefox'][0] // 'Firefox'"), ["ok"]),
}


@pytest.mark.parametrize(("note", "expected"), NOTES.values(), ids=NOTES)
def test_a_claim_is_judged_in_the_runtime_that_it_names(note, expected):
    assert statuses(note) == expected


@pytest.mark.parametrize(("runtime", "status"), [("node20", "ok"), ("node22", "wrong")])
def test_a_puzzle_file_can_name_an_older_node(runtime, status):
    puzzle = f"// @runtime {runtime}\n{GROUPS}\n// Output:\n// start\n// gone\n// end\n"
    assert statuses(puzzle, "puzzle.js") == [status]


HINTS = {
    MODULE + "Node 26 prints: promise, tick": "true in Node 24 (ES module)",
    PROBE + f"Output: {FIREFOX}": "true in Firefox",
    "<!-- whatlogs: runtime=node-esm -->\n" + MODULE + "Output: tick, promise": "in Node 26 (ES module)",
}


@pytest.mark.parametrize(("note", "hint"), HINTS.items(), ids=HINTS.values())
def test_a_wrong_claim_says_where_it_is_true(note, hint):
    (verdict,) = check_text(note, "note.md").verdicts
    assert verdict.status == "wrong"
    assert hint in reason(verdict, Wording("en"))
