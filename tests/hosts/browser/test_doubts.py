"""What the browser's model cannot know is named as an assumption, or stops the run."""

import pytest

from whatlogs import solve
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import OTHER_MACHINES, Choices, Variation, setting
from whatlogs.model.notices import Assumption
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER
from whatlogs.scheduler import running

READS_THE_CLOCK = {
    "requestAnimationFrame(time => console.log(time))": True,
    "requestAnimationFrame(console.log)": True,
    "requestAnimationFrame((...all) => console.log(all[0]))": True,
    "requestAnimationFrame(function () { console.log(arguments[0]) })": True,
    "requestAnimationFrame(((a, time) => console.log(time)).bind(null, 1))": True,
    "requestAnimationFrame((a => console.log(a)).bind(null, 1))": False,
    "requestAnimationFrame(() => console.log(1))": False,
    "console.log(new Event('x').timeStamp)": True,
    "console.log(new Event('x').type)": False,
}
CERTAIN = {
    "requestAnimationFrame(a => requestAnimationFrame(b => console.log(b > a)))": "true",
    "let a; requestAnimationFrame(t => a = t); requestAnimationFrame(b => console.log(a === b))": "true",
    "const e = new Event('x'); console.log(e.timeStamp === e.timeStamp, e.timeStamp <= performance.now())": "true true",
    "const e = new Event('x'); setTimeout(() => console.log(performance.now() - e.timeStamp > 50), 100)": "true",
}
OF_THE_MACHINE = [
    "requestIdleCallback(deadline => console.log(deadline.timeRemaining() > 1))",
    "requestIdleCallback(deadline => console.log(deadline.timeRemaining() > 30)); setTimeout(() => {}, 10)",
    "console.log(navigator.onLine)",
]
HIDES = "<!-- @click p --><div><p onmousedown='this.hidden = true'>a</p></div>"
STOPS = {
    "a release that an ancestor hears": f"{HIDES}<script>document.onmouseup = () => {{}}</script>",
    "a click on a common ancestor": f"{HIDES}<script>document.body.onclick = () => {{}}</script>",
    "leaving the hidden element": f"{HIDES}<script>document.querySelector('p').onmouseout = () => {{}}</script>",
    "removed as it is pressed": "<!-- @click p --><p onpointerdown='this.remove()'>a</p>",
    "an inert target": "<!-- @click p --><p inert>a</p>",
    "a quirky length": "<p id=p></p><script>p.style.width = 5; console.log(p.style.width)</script>",
    "a quirky colour": "<p id=p style=color:ff0000><script>console.log(getComputedStyle(p).color)</script>",
    "an SVG class": "<svg id=s></svg><script>console.log(s.className)</script>",
    "markup inside SVG": "<svg id=s></svg><script>s.innerHTML = '<g></g>'</script>",
}
MODES = {
    "": "BackCompat",
    "<!-- <!doctype html> -->": "BackCompat",
    "<!DOCTYPE html>": "CSS1Compat",
    '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">': "BackCompat",
}


def run(code, *deviations):
    return running.run(Puzzle(Source(code, "a.js"), BROWSER, is_module=False), Choices(deviations), traced=False)


@pytest.mark.parametrize(("code", "reads"), READS_THE_CLOCK.items())
def test_the_clock_is_assumed_where_it_can_be_read(code, reads):
    assert [notice.code for notice in run(code).assumptions] == [Assumption.CLOCK] * reads
    assert bool(solve(code, "browser").assumptions) == reads


@pytest.mark.parametrize(("code", "line"), CERTAIN.items())
def test_what_every_clock_prints_is_certain(code, line):
    answer = solve(code, "browser")
    assert ([outcome.lines for outcome in answer.outcomes], answer.assumptions) == ([[line]], [])


@pytest.mark.parametrize("code", OF_THE_MACHINE)
def test_another_machine_prints_something_else(code):
    usual = run(code)
    assert [notice.code for notice in usual.assumptions] == [Assumption.MACHINE]
    assert any(run(code, setting(Variation.MACHINE, each)).outcome != usual.outcome for each in OTHER_MACHINES)


@pytest.mark.parametrize("page", STOPS.values(), ids=STOPS)
def test_stops(page):
    answer = solve(page, "browser", path="a.html")
    assert not answer.outcomes
    assert answer.message


@pytest.mark.parametrize(("doctype", "mode"), MODES.items())
def test_the_doctype_sets_the_mode(doctype, mode):
    answer = solve(f"{doctype}<script>console.log(document.compatMode)</script>", "browser", path="a.html")
    assert answer.outcomes[0].lines == [mode]


def test_a_press_that_ends_in_no_click_is_not_called_nobody_clicking():
    page = "<!-- @click input --><input onpointerdown='this.disabled = true' onclick='console.log(1)'>"
    answer = solve(page, "browser", path="a.html")
    assert (answer.outcomes[0].lines, answer.remarks) == ([], [])
