import json
import re
import subprocess
import sys

import pytest

from whatlogs.model.source import Source
from whatlogs.render.export.viewer_data import viewer_data
from whatlogs.render.wording import Wording
from whatlogs.runtimes import runtime_named
from whatlogs.solver import Options, solve_source

CLASSIC = (
    "setTimeout(() => console.log('timer'), 50)\nPromise.resolve().then(() => console.log('then'))\nconsole.log('now')"
)
TIMERS = """console.log('start')
setTimeout(() => { console.log('a'); Promise.resolve().then(() => console.log('b')) })
setTimeout(() => console.log('c'))"""


def data_of(code, *runtimes, language="en", path="puzzle.js"):
    options = [Options(runtime_named(name), trace=True) for name in runtimes or ["browser"]]
    first, *others = (solve_source(Source(code, path), each) for each in options)
    return json.loads(json.dumps(viewer_data(first, options[0], others, Wording(language))))


def text_at(data, place):
    file, line, column, end_line, end_column = place
    text = "".join(text for text, _ in data["files"][file]["lines"][line]["tokens"])
    return text[column : end_column if end_line == line else None]


def code_before_the_answer(data):
    lines = (line["tokens"] for file in data["files"] for line in file["lines"] if "hidden" not in line)
    return ["".join(text for text, kind in line if kind not in ("spoiler", "directive")).rstrip() for line in lines]


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("// @runtime browser\n\nconsole.log(1)", ["console.log(1)"]),
        ("/* prints\n\n1 */\n\nconsole.log(1)\n\n// 1", ["console.log(1)"]),
        ("let a = 1 // 1\n\n// 1\n\nconsole.log(a)", ["let a = 1", "", "console.log(a)"]),
        ("<p>a</p><!-- 1 -->\n<script>console.log(1)/* 1 */</script>", ["<p>a</p>", "<script>console.log(1)</script>"]),
    ],
)
def test_no_comment_shows_before_the_answer(code, shown):
    assert code_before_the_answer(data_of(code)) == shown


def test_a_job_keeps_its_id_from_waiting_to_the_stack():
    tab = data_of(CLASSIC)["tabs"][0]
    timer = next(step["job"] for step in tab["steps"] if step["kind"] == "waiting")
    names = ["stack", *(queue["kind"] for queue in tab["queues"]), "waiting"]
    places = (
        name
        for step in tab["steps"]
        for name, listed in zip(names, step["lanes"][0], strict=True)
        if any(item[0] == timer for item in tab["lists"][listed]["items"])
    )
    assert [*dict.fromkeys(places)] == ["waiting", "task", "stack"]


def test_a_step_has_the_variables_in_sight():
    data = data_of("let count = 7\nconsole.log(count)")
    tab = data["tabs"][0]
    scope = tab["scopes"][tab["steps"][tab["lines"][0]["step"]]["scope"]]
    assert [(data["texts"][name], data["texts"][value]) for name, value, _ in scope["variables"]] == [("count", "7")]


def test_written_text_appears_at_its_own_step():
    code = "process.stdout.write('a')\nsetTimeout(() => process.stdout.write('b\\nc'))"
    data = data_of(code, "node")
    tab = data["tabs"][0]
    pieces = [[(text, tab["steps"][step]["place"][1]) for step, text in line["pieces"]] for line in tab["lines"]]
    assert pieces == [[("a", 0), ("b", 1)], [("c", 1)]]


def test_a_line_has_its_reasons_with_their_code_and_rules():
    data = data_of("for (var i = 0; i < 2; i++) setTimeout(() => console.log(i))\nconsole.log('first')")
    sections = {each["kind"]: each["links"] for each in data["tabs"][0]["lines"][1]["why"]["sections"]}
    assert list(sections) == ["value", "chain", "order"]
    assert text_at(data, sections["chain"][-1]["place"]).startswith("setTimeout(")
    assert data["rules"][sections["value"][0]["rule"]] != data["rules"][sections["order"][-1]["rule"]]


def test_tabs_part_at_the_first_job_that_differs_and_share_keys():
    data = data_of(TIMERS, "browser", "node10")
    first, second = data["tabs"][:2]
    parting = second["parting"]
    assert (first["parting"], parting["from"], parting["rule"] in data["rules"]) == (None, 0, True)
    assert "'b'" in text_at(data, first["steps"][parting["fromStep"]]["place"])
    assert "'c'" in text_at(data, second["steps"][parting["step"]]["place"])
    printing = [
        {line["pieces"][0][1]: tab["steps"][line["step"]]["key"] for line in tab["lines"]} for tab in (first, second)
    ]
    assert printing[0] == printing[1]
    assert len({step["key"] for step in first["steps"]}) == len(first["steps"])


def test_a_guess_is_compared_with_words_and_every_order_is_right():
    code = "setImmediate(() => console.log('A', [1, 2]))\nsetTimeout(() => console.log('好'))"
    expected = data_of(code, "node")["tabs"][0]["expected"]
    assert [line["words"] for line in expected["lines"]] == [["a", "[", "1", "2", "]"], ["好"]]
    assert (expected["alsoRight"], expected["certain"]) == ([["好", "a", "[", "1", "2", "]"]], True)


def test_a_guess_may_name_the_error_and_is_not_wrong_about_chance():
    assert data_of("console.log(1); null.a")["tabs"][0]["expected"]["error"] == {"line": 1, "words": ["typeerror"]}
    assert not data_of("console.log(Math.random())")["tabs"][0]["expected"]["certain"]


def test_on_a_long_run_a_line_goes_to_its_own_step_or_to_none():
    data = data_of("(async () => { for (let i = 0; i < 450; i++) { await 0; await 0; console.log(i) } })()")
    tab = data["tabs"][0]
    kept = [line for line in tab["lines"] if line["step"] is not None]
    assert 0 < len(kept) < len(tab["lines"])
    told = [data["texts"][tab["steps"][line["step"]]["what"]] for line in kept]
    assert told == [f'prints "{line["pieces"][0][1]}"' for line in kept]


def test_an_order_without_a_tab_is_still_told(monkeypatch):
    monkeypatch.setattr("whatlogs.render.export.tabs.EVENTS_PER_GROUP", 1)
    [tab] = data_of("setTimeout(() => console.log('a'))\nsetImmediate(() => console.log('b'))", "node")["tabs"]
    assert tab["notes"][-1] in (f"Output 2 of 2, shown without its steps: {order}" for order in ("a → b", "b → a"))


def test_a_worker_has_a_lane_of_its_own():
    code = "new Worker(URL.createObjectURL(new Blob(['console.log(1)'])))"
    tab = data_of(code)["tabs"][0]
    step = tab["steps"][tab["lines"][0]["step"]]
    assert (len(tab["agents"]), step["agent"]) == (2, 1)
    assert tab["lists"][step["lanes"][1][0]]["items"]


def test_chinese_tabs_are_named_in_chinese():
    tabs = data_of(TIMERS, "browser", "node10", language="zh")["tabs"]
    assert (tabs[0]["runtime"], re.findall("browser|node10", tabs[1]["parting"]["text"])) == ("Chromium", [])


def test_it_loads_nothing_of_the_terminal():
    code = "import sys, whatlogs.render.export.viewer_data; print({'rich', 'typer', 'prompt_toolkit'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
