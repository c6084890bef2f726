"""Pages, a person's clicks, and what the trace says about them."""

import pytest

from whatlogs import solve
from whatlogs.events import PageChanged, Painted, Printed
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER
from whatlogs.scheduler import running

LOG = "<script>const log = console.log</script>"
ORDERS = {
    "no timer, no race": ("<script>log('a')</script><script>log('b')</script>", ["a b"]),
    "a far timer": ("<script>setTimeout(log, 100, 't')</script><script>log('b')</script>", ["b t"]),
    "a near timer": ("<script>setTimeout(log, 5, 't')</script><script>log('b')</script>", ["b t", "t b"]),
    "a frame": ("<script>requestAnimationFrame(() => log('f')); onload = () => log('l')</script>", ["l f", "f l"]),
    "between two timers": (
        "<script>setTimeout(log, 0, 'a'); setTimeout(log, 0, 'b')</script><script>log('s')</script>",
        ["s a b", "a b s", "a s b"],
    ),
    "a commented script": ("<!-- <script>log('a')</script> --><SCRIPT>log('b')</SCRIPT >", ["b"]),
    "a script in a template": ("<template><script>log('a')</script></template><script>log('b')</script>", ["b"]),
    "a script with no end": ("<script>log('a')</script><script>log('b')", ["a"]),
}
CHANGES = {
    "document.body.style.background = 'red'": ["body.style.background = red"],
    "document.body.append(document.createElement('li'))": ["body + li"],
    "document.body.className = 'dark'": ['body[class="dark"]'],
    "document.body.dataset.step = 1": [],
    "document.createElement('p').textContent = 'detached'": [],
}
RULES = {
    DomRule.MUTATIONS_SHARE_ONE_MICROTASK: "new MutationObserver(f).observe(b, { attributes: true }); b.title = 1",
    DomRule.OBSERVERS_IN_CREATION_ORDER: (
        "for (_ of 'ab') new MutationObserver(f).observe(b, { attributes: true }); b.title = 1"
    ),
    DomRule.RESIZE_AFTER_FRAME_CALLBACKS: "new ResizeObserver(f).observe(b)",
    DomRule.DEFAULT_ACTION_FOLLOWS_LISTENERS: "b.onchange = f; b.click()",
    DomRule.INSERTED_SCRIPT_RUNS_AT_ONCE: "b.after(Object.assign(document.createElement('script'), { text: 'f()' }))",
    DomRule.ELEMENT_CALLBACKS_RUN_AT_ONCE: (
        "customElements.define('a-b', class extends HTMLElement { connectedCallback() { f() } });"
        "b.after(document.createElement('a-b'))"
    ),
    DomRule.HASHCHANGE_IS_A_TASK: "onhashchange = f; location.hash = 1",
    DomRule.GOING_BACK_TAKES_A_MOMENT: "onpopstate = f; history.pushState(1, ''); history.back()",
    DomRule.MODULES_WAIT_FOR_THE_PARSER: "</script><script type=module>f()",
    DomRule.LOAD_EVENTS_IN_ORDER: "onload = f",
    DomRule.PARSER_MAY_YIELD: "setTimeout(f); while (performance.now() < 50);</script><script>f()",
    DomRule.CAPTURE_THEN_BUBBLE: "document.onclick = f; b.click()",
    DomRule.REAL_CLICK_IS_A_TASK: "b.onclick = f",
}


def orders(answer):
    assert answer.outcomes, answer.message
    return [" ".join(outcome.lines) for outcome in answer.outcomes]


def events_of(text, **options):
    return running.run(Puzzle(Source(text), BROWSER, is_module=False, **options), Choices(), traced=True).events


@pytest.mark.parametrize(("page", "expected"), ORDERS.values(), ids=ORDERS)
def test_orders_while_loading(page, expected):
    found = orders(solve(LOG + page, path="page.html"))
    assert (found[0], set(found)) == (expected[0], set(expected))


def test_a_script_runs_once_its_page_has_loaded():
    page = "<p id=a>text</p><script>onload = () => console.log('load')</script>"
    assert orders(solve("console.log(a.textContent, document.readyState)", page=page)) == ["load text complete"]


def test_a_message_points_into_the_html():
    assert "page.html:3:" in solve("<p>😀</p>\n<script>\ndocument.body.animate()</script>", path="page.html").message


def test_a_name_may_come_from_an_external_script():
    page = "<script src='jquery.js'></script><script>console.log('a'); %s</script>"
    assert "jquery.js" in solve(page % "", path="page.html").assumptions[0]
    for code in ("$(() => {})", "new Vue()", "$.ajax()", "console.log(typeof $)"):
        assert not solve(page % code, path="page.html").outcomes


@pytest.mark.parametrize("selector", ["#missing", "[hidden]", "##"])
def test_nothing_to_click(selector):
    answer = solve("0", page="<p hidden></p>", clicks=[selector])
    assert not answer.outcomes
    assert selector in answer.message


def test_the_suggested_click_reaches_the_listener():
    code, page = "document.querySelectorAll('li')[1].onclick = () => console.log('hit')", "<ul><li>a<li>b</ul>"
    run = running.run(Puzzle(Source(code), BROWSER, False, page=Source(page)), Choices(), traced=False)
    clicked = solve(code, page=page, clicks=[run.remarks[0].details["selector"]])
    assert (orders(clicked), clicked.remarks) == (["hit"], [])


@pytest.mark.parametrize("target", ["window", "document"])
def test_a_click_is_suggested_for_listeners_above_the_elements(target):
    code = f"{target}.addEventListener('click', () => console.log('hit'))"
    assert "--click 'body'" in solve(code, "browser").remarks[0]
    assert orders(solve(code, clicks=["body"])) == ["hit"]


def test_a_page_that_stays_busy_is_clicked_at_an_assumed_moment():
    code = "const id = setInterval(() => {}, 700); onclick = () => { console.log('hit'); clearInterval(id) }"
    answer = solve(code, clicks=["body"])
    assert (orders(answer), len(answer.assumptions)) == (["hit"], 1)


def test_a_page_is_suggested_only_when_there_is_none():
    code = "document.querySelector('.outer')"
    assert "--page" in solve(code).remarks[0]
    assert not solve(code, page="<p>").remarks


@pytest.mark.parametrize("code", CHANGES)
def test_changes_that_could_be_seen(code):
    assert [event.change for event in events_of(code) if isinstance(event, PageChanged)] == CHANGES[code]


def test_the_page_turns_red_after_the_script_ends():
    kinds = [type(event) for event in events_of("document.body.style.color = 'red'; console.log('End')")]
    assert kinds.index(PageChanged) < kinds.index(Printed) < kinds.index(Painted)


@pytest.mark.parametrize("rule", DomRule)
def test_a_rule_is_named_where_it_decides(rule):
    page = f"<input type=checkbox id=b><script>function f() {{}} {RULES[rule]}</script>"
    assert rule in [event.rule for event in events_of(page, is_page=True, clicks=("#b",))]
