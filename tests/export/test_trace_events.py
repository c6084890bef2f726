import json
from itertools import combinations

import pytest

RUNS = {
    "calls": "function f() { g() } function g() { console.log(1) } f(); setTimeout(f, 50); queueMicrotask(f)",
    "await": "(async () => { await 0; await new Promise(r => setTimeout(r, 5)); console.log(1) })()",
    "a click": "// @click body\ndocument.body.onclick = () => queueMicrotask(() => {}); document.onclick = () => {}",
    "a throw": "setTimeout(() => { (() => { throw 1 })() }); setTimeout(() => {})",
    "an exit": "setImmediate(() => { (() => process.exit())() })",
    "a race": "setTimeout(() => console.log(1)); setImmediate(() => console.log(2))",
}


@pytest.fixture
def trace(export):
    return lambda code: json.loads(export(code, ".json").read_text(encoding="utf-8"))["traceEvents"]


def end(record):
    return record["ts"] + record["dur"]


@pytest.mark.parametrize("code", RUNS.values(), ids=RUNS)
def test_slices_have_a_width_and_nest(trace, code):
    slices = [record for record in trace(code) if record["ph"] == "X"]
    assert len(slices) > 2
    assert all(each["dur"] > 0 and each["ts"] >= each["args"]["virtual_ms"] * 1000 - 1 for each in slices)
    for first, second in combinations(slices, 2):
        if first["pid"] == second["pid"]:
            assert first["ts"] < second["ts"]
            assert end(second) <= end(first) or end(first) <= second["ts"]


def test_a_printed_line_lies_in_its_calls_and_task_on_the_clock(trace):
    records = trace(RUNS["calls"])
    printed = [record for record in records if record["ph"] == "I"][-1]
    around = [each for each in records if each["ph"] == "X" and each["ts"] < printed["ts"] < end(each)]
    assert [(each["cat"], each["name"]) for each in around] == [
        ("task", "T1 ‹setTimeout(f)›"),
        ("call", "f"),
        ("call", "g"),
    ]
    assert (printed["name"], printed["ts"] // 1000) == ("1", 50)


def test_an_arrow_leads_from_the_script_to_each_job(trace):
    records = trace(RUNS["calls"])
    script, *jobs = (each for each in records if each["ph"] == "X" and each["cat"] != "call")
    starts, ends = ({each["id"]: each["ts"] for each in records if each["ph"] == phase} for phase in "sf")
    assert list(ends.values()) == [job["ts"] for job in jobs]
    assert all(script["ts"] < starts[flow] < end(script) for flow in ends)


def test_each_order_of_a_race_is_a_process(trace):
    printed = [record for record in trace(RUNS["a race"]) if record["ph"] == "I"]
    assert {"".join(each["name"] for each in printed if each["pid"] == pid) for pid in (1, 2)} == {"12", "21"}


# The flame chart is a canvas, so this asks the panel for the title of each entry that it draws.
FLAME_CHART_TITLES = """async () => {
    const { TimelinePanel } = await import('./panels/timeline/timeline.js')
    const chart = TimelinePanel.TimelinePanel.instance().getFlameChart().getMainDataProvider()
    for (let tries = 0; tries < 600 && !chart.timelineData().entryLevels.length; tries++) {
        await new Promise(resolve => setTimeout(resolve, 100))
    }
    return Array.from(chart.timelineData().entryLevels, (_, index) => chart.entryTitle(index))
}"""


def test_the_performance_panel_of_devtools_draws_every_slice_and_printed_line(export, page):
    path = export("// @runtime node\n" + RUNS["a race"] + "; setTimeout(() => { throw 3 }, 50)", ".json")
    page.goto("devtools://devtools/bundled/devtools_app.html?panel=timeline")
    page.locator(".timeline input[type=file]").first.set_input_files(path)
    titles = page.evaluate(FLAME_CHART_TITLES)
    records = json.loads(path.read_text(encoding="utf-8"))["traceEvents"]
    assert {"1", "2"} <= set(titles)
    assert sorted(titles) == sorted(each["name"] for each in records if each["cat"] not in ("__metadata", "scheduling"))
