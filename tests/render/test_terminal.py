import re

import pytest
from rich.cells import cell_len

from whatlogs.analysis.state import LoopState
from whatlogs.frontend.highlight import tokens
from whatlogs.model import limits
from whatlogs.model.results import Outcome, Run
from whatlogs.model.source import Source
from whatlogs.render.answer import caveats
from whatlogs.render.terminal.solution import Terminal
from whatlogs.render.wording import Wording, languages
from whatlogs.solver import Options, solve_source

MIXED = """\
async function main() {
  console.log('开始');
  await new Promise(resolve => setTimeout(resolve, 100));
  console.log('一行很长的中文输出，'.repeat(12));
  return Promise.resolve();
}
main().catch(() => {}).finally(() => console.log({ a: 1 }));
setTimeout(() => console.log('timeout'));
console.log('[red]a[/red] \\x1b[2J \\x9b \\u202e'); // \x1b]0;title\x07
"""


def solved(code):
    return solve_source(Source(code, "a.js"), Options(trace=True))


@pytest.fixture
def show(capsys, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def show(puzzle, language="en"):
        Terminal(Wording(language), tokens).show(solved(puzzle) if isinstance(puzzle, str) else puzzle)
        return "".join(capsys.readouterr())

    return show


def prose(page):
    """The page without its printed column, rules and line breaks."""
    return " ".join(re.sub(r"(?m)(?<=.{50})│.*$", "", page).split())


def printed_column(page):
    return re.findall(r"(?m)│ (.*)$", page.partition("┬")[2])


SAYS = {
    "the runtime and why": ("process.nextTick(() => {})", "Node 24 (CommonJS) · because the code uses process"),
    "a callback's hint": ("setTimeout(() => console.log('x'))", 'queues task T1 ‹setTimeout "x"›'),
    "a callback's name": ("function f() {}\nqueueMicrotask(f)", "▸ microtask M1 ‹queueMicrotask(f)›"),
    "the virtual time": ("setTimeout(() => {}, 3_600_000)", "Iteration 2 · at 3,600,000 ms"),
    "Node's phase": ("setImmediate(() => {})", "check phase"),
    "queued apart from waiting": (
        "Promise.resolve().then(() => {}).then(() => {})",
        "queued: microtasks M1 · waiting: M2",
    ),
    "a continuation's lines": (
        "async function f() {\n  await 0\n  console.log(1)\n  console.log(2)\n}\nf()",
        "await pauses f; its rest (lines 3–4)",
    ),
    "adoption": ("(async () => Promise.resolve())()", "microtask M2 ‹finish adopting›"),
    "a skipped link": ("Promise.resolve().catch(() => console.log('x'))", 'M1 ‹skipped catch "x"›'),
    "a timer after slow output": ("console.log(1); setTimeout(() => {}); process", "waits 1 ms, until"),
    "a timer with no function": ("setTimeout(console.log(1), 9)", "T1 ‹setTimeout with no function›"),
    "a cancelled timer": ("clearTimeout(setTimeout(() => {}, 5))", "cancels T1"),
    "a promise that never settles": ("new Promise(() => {}).then(() => {})", "still waiting at the end: M1"),
    "an uncaught error": ("throw new Error('boom')", "✗ Uncaught Error: boom"),
    "what an exit drops": ("setImmediate(() => {}); throw 1", "because the process exited: I1"),
    "an endless loop": ("setTimeout(() => {})\nwhile (true) console.log(1)", "line 2 was still running"),
    "microtask starvation": ("setTimeout(() => {}); (function f() { queueMicrotask(f) })()", "if it never is, that is"),
    "tick starvation": ("(function f() { process.nextTick(f) })()", "if they never do, that is tick starvation"),
    "an endless interval": ("setInterval(() => console.log(1), 10)", "The setInterval at line 1 had fired"),
    "the output before a refusal": ("console.log('a'); new WebSocket('')", "Output before it stopped a a.js:1:"),
    "where a syntax error is": ("let a\nlet b = 1；", "a.js:2:10:"),
}


@pytest.mark.parametrize(("code", "phrase"), SAYS.values(), ids=SAYS)
def test_the_page_tells(show, monkeypatch, code, phrase):
    monkeypatch.setattr(limits, "FUEL", 100_000)  # so that the endless ones are cut off soon
    assert phrase in prose(show(code))


def test_the_printed_column_reads_downwards(show):
    page = show("setTimeout(() => console.log('c')); queueMicrotask(() => console.log('b')); console.log('a')")
    assert printed_column(page) == ["a", "b", "c"]


def test_a_rule_is_explained_once(show):
    trace, _ = show("Promise.resolve().then(); Promise.resolve().then()").split("In short")
    assert trace.count("[skipped-link]") == 1


@pytest.mark.parametrize("language", languages())
def test_the_page_fits_and_holds_no_control_characters(show, language):
    page = show(MIXED, language)
    assert max(map(cell_len, page.split("\n"))) <= 80
    assert len({cell_len(line.rpartition("│")[0]) for line in page.partition("┬")[2].split("\n") if "│" in line}) == 1
    assert page.replace("\n", "").isprintable()
    assert r"[red]a[/red] \x1b[2J \x9b \u202e" in page


@pytest.mark.parametrize(("no_color", "styled"), [("", True), ("1", False)])
def test_no_color(show, monkeypatch, no_color, styled):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": no_color}.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b" in show("console.log(1)")) is styled


LONG_RUNS = {
    "microtasks": "for (let i = 0; i < 2000; i++) queueMicrotask(() => console.log(i))",
    "timers": "for (let i = 0; i < 2000; i++) setTimeout(() => console.log(i), i)",
    "a cycle of three": "(async () => { for (let i = 0; i < 2000; i++) { await 0; await 0; await console.log(i) } })()",
    "one long print": "console.log(Array.from({ length: 2000 }, (_, i) => i).join('\\n'))",
}


@pytest.mark.parametrize("code", LONG_RUNS.values(), ids=LONG_RUNS)
def test_a_long_run_is_a_page_that_accounts_for_every_line(show, code):
    page = show(code)
    assert page.count("\n") < 120
    counts = (int(cell[3:].replace(",", "")) if cell.startswith("⋮ +") else 1 for cell in printed_column(page))
    assert sum(counts) == 2000


def test_a_long_run_with_no_pattern_is_cut_short(show):
    page = show("""let x = 1
        for (let i = 0; i < 3000; i++) {
          x = x * 75 % 65537
          if (x % 3) setTimeout(() => {})
          else queueMicrotask(() => {})
        }""")
    assert "left out" in page
    assert page.count("\n") < 700


def test_a_long_source_shows_the_lines_that_matter(show):
    page = show("let a = 0\n" + "a++\n" * 500 + "console.log(a)")
    assert "502 │ console.log(a)" in page
    assert "a++" not in page


def test_every_outcome_is_listed(show):
    solution = solved("console.log('a')")
    solution.runs.append(Run(Outcome(["b"], [], endless=False)))
    assert "Output 1 of 2 (the likeliest) a Output 2 of 2 b" in prose(show(solution))


def test_the_state_is_empty_once_everything_has_run():
    run, state = solved(MIXED).runs[0], LoopState()
    for event in run.events:
        state.apply(event)
    assert state.console == run.outcome.lines
    assert not any((state.stack, state.waiting, *state.queues.values()))


def test_code_in_a_prelude_is_placed_at_the_call_into_it(show):
    prelude = Source("const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));")
    page = show(solve_source(Source("\n\n\nsleep(5).then(() => console.log(1))"), Options(prelude=prelude, trace=True)))
    assert re.findall(r"(?m)^ +(\d+) .*setTimeout", page) == ["4", "4"]


def test_a_listening_port_is_no_endless_loop(show):
    page = show("// @runtime node\nnew MessageChannel().port1.onmessage = () => {}")
    assert "a listening port keeps the process alive" in prose(page)


@pytest.mark.parametrize(("code", "is_suggested"), [("sleep(1)", True), ("{ let a = 1 } console.log(a)", False)])
def test_a_prelude_is_suggested_only_for_a_name_that_may_be_a_helper(code, is_suggested):
    said = caveats(solve_source(Source(code, "a.js"), Options(trace=True)), Wording())
    assert any("--prelude" in sentence for sentence in said) == is_suggested
