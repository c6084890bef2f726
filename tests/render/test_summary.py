import pytest

from whatlogs.model.source import Source
from whatlogs.render.races import race_sentences
from whatlogs.render.summary import short_answer
from whatlogs.render.wording import Wording, languages
from whatlogs.solver import Options, solve_source

CLASSIC = """async function one() { log('one'); await two(); log('one end') }
async function two() { log('two') }
setTimeout(() => log('timer'));
one();
new Promise(resolve => { log('executor'); resolve() }).then(() => log('then'));
log('end')"""
TRAPS = {
    "await-suspends": "(async () => { await 0; log(1) })(); log(2)",
    "executor-is-synchronous": "new Promise(() => log(1)); log(2)",
    "first-settlement-wins": "new Promise((yes, no) => { yes(1); no(2) }).then(value => log(value))",
    "then-on-pending": "new Promise(() => {}).then(() => log(1)); log(2)",
    "microtasks-before-tasks": "setTimeout(() => log(1)); Promise.resolve().then(() => log(2))",
    "ticks-before-microtasks": "Promise.resolve().then(() => log(1)); process.nextTick(() => log(2))",
    "timers-by-deadline": "setTimeout(() => log(1), 900); setTimeout(() => log(2), 100)",
    "closure-shares-variable": "for (var i = 0; i < 2; i++) setTimeout(() => log(i))",
    "temporal-dead-zone": "log(x); let x",
    "loose-equality": "[] == false",
    "skipped-link": "Promise.reject(1).then(() => log(2)).catch(() => log(3))",
    "process-exit-drops-work": "setTimeout(() => log(1)); process.exit()",
    "capture-then-bubble": (
        "document.body.onclick = () => log(1); addEventListener('click', () => log(2), true); document.body.click()"
    ),
}


def solved(code):
    return solve_source(Source(path="a.js", text=code.replace("log(", "console.log(")), Options(trace=True))


def said(code, language="en"):
    return short_answer(solved(code), Wording(language))


def test_it_tells_the_script_then_microtasks_then_tasks():
    *stages, trap, sequel = (point.text for point in said(CLASSIC))
    assert stages == [
        "Synchronous code: one → two → executor → end",
        "Microtasks: one end → then",
        "Task, the setTimeout on line 3: timer",
    ]
    assert '"end" comes before "one end"' in trap
    assert '"then" comes before "timer"' in sequel


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rule", TRAPS)
def test_it_names_one_trap(rule, language):
    assert [point.rule for point in said(TRAPS[rule], language) if point.kind == "trap"] == [rule]


INPUTS = "[new Promise(yes => setTimeout(yes, 50, 1)), new Promise((_, no) => setTimeout(no, 10, 2))]"


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("code", "rules"),
    [
        ("(async () => { await Promise.reject(1); log(2) })().catch(e => log(e))", ["await-throws"]),
        ("Promise.resolve(1).then(v => log(v)).catch(e => log(e))", []),
        ("setTimeout(() => { log(1); setTimeout(() => log(2)) })", []),
        ("log([] == false); log([] == true); log('' == 0)", ["loose-equality", "loose-equality"]),
        (
            "setTimeout(() => log(1), 99); new Promise(() => log(2)); log(3); setTimeout(() => log(4))",
            ["timers-by-deadline"],
        ),
        (
            "Promise.resolve().finally(() => {}).then(() => log(1));"
            "Promise.resolve().then(() => {}).then(() => log(2))",
            ["finally-waits"],
        ),
        ("(async () => { try { await Promise.reject(1) } catch { log(2) } })(); log(3)", ["await-throws"]),
        (
            "setTimeout(() => queueMicrotask(() => log(1))); setTimeout(() => log(2)); "
            "new Promise(() => log(3)); log(4)",
            ["microtasks-before-tasks"],
        ),
    ],
)
def test_it_names_the_point_of_the_puzzle(code, rules, language):
    assert [point.rule for point in said(code, language) if point.kind == "trap"] == rules


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("all", "fails with the first rejection"),
        ("allSettled", "waits for every input"),
        ("any", "takes the first success"),
        ("race", "though it is a rejection"),
    ],
)
def test_it_says_what_settled_a_combinator(name, fact):
    assert fact in said(f"Promise.{name}({INPUTS}).then(() => log('yes'), () => log('no'))")[-1].text


@pytest.mark.parametrize(
    "code",
    [
        "setInterval(() => log(1), 5)",
        "for (let i = 0; i < 500; i++) log(i)",
        "for (let i = 0; i < 99; i++) setTimeout(() => { log(i); queueMicrotask(() => log(-i)) })",
        "let n = 0; const go = () => { log(n); if (n++ < 50) queueMicrotask(() => process.nextTick(go)) }; go()",
    ],
)
def test_it_stays_short(code):
    points = said(code)
    assert len(points) <= 6
    assert sum(len(point.text) for point in points) < 700


def test_a_race_comes_first():
    assert said("setTimeout(() => log(1)); setImmediate(() => log(2))")[0].text.startswith("The order is not")


@pytest.mark.parametrize(
    ("callback", "sentence"),
    [
        ("(error) => log(error ? 'no' : 'yes')", "If the file existed, it would print: yes"),
        ("(error, text) => log(text)", 'If the file existed and held, say, "hello", it would print: hello'),
    ],
)
def test_it_says_what_a_missing_file_would_change(callback, sentence):
    assumed, otherwise, *_ = said(f"require('fs').readFile('a.txt', 'utf8', {callback})")
    assert (assumed.text, otherwise.text) == ("Assumed: The file a.txt does not exist.", sentence)


def test_it_does_not_guess_at_a_file_that_is_parsed():
    points = said("log(JSON.parse(require('fs').readFileSync('a.json')).name)")
    assert not any("existed" in point.text for point in points)


def test_each_output_of_a_race_has_its_own_explanation():
    solution = solved("setTimeout(() => log(1)); setTimeout(() => log(2)); setImmediate(() => log(3))")
    sentences = race_sentences(solution, Wording())
    assert len(set(sentences)) == len(solution.runs) - 1 > 1
