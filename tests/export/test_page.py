import pytest

BASIC = """\
setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('job'));
console.log('start'); // comes first
// Output:
// start
// job
// timer
"""
RACE = "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('immediate'));"
DIFFERS = """\
setTimeout(() => Promise.resolve().then(() => console.log('a')));
setTimeout(() => console.log('b'));"""
HOSTILE = [
    "</script><img src=x onerror=alert(1)>",
    "<!-- <script>",
    "$script ${data} $$ {text}",
    '"></style>&amp;',
    "whatlogs-export:0000000000000000",
]


@pytest.fixture
def visit(page, export):
    """Opens an export. It may cause no error, break no policy and ask for nothing."""
    troubles = []
    page.on("pageerror", troubles.append)
    page.on("console", lambda message: troubles.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or troubles.append(request.url))
    page.set_default_timeout(20_000)

    def open_page(code, *options, fragment="", name="puzzle.js"):
        page.goto(export(code, ".html", *options, name=name).as_uri() + fragment)
        return page

    yield open_page
    assert troubles == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def printed(page):
    return texts(page, "#console samp")


def test_stepping_shows_the_stack_the_queues_and_the_console(visit):
    page = visit(BASIC)
    assert (texts(page, "#state [data-kind=script] li"), printed(page)) == (["the script"], [])
    page.get_by_role("button", name="Next print").click()
    assert printed(page) == ["start"]
    assert texts(page, ".queue[data-kind=microtask] li") == ['M1 ‹then "job"›']
    assert texts(page, ".queue[data-kind=task] li") == ['T1 ‹setTimeout "timer"›']
    assert "".join(texts(page, "mark")) == "log('start')"
    page.get_by_role("button", name="Back").click()
    assert printed(page) == []
    page.get_by_role("slider").fill(page.get_by_role("slider").get_attribute("max"))
    assert (printed(page), texts(page, ".place li")) == (["start", "job", "timer"], [])


KEYS = {
    "to the end": ("End", ["start", "job", "timer"]),
    "and home": ("End Home", []),
    "by printed line": ("n n n p", ["start", "job"]),
    "by iteration": ("]", ["start", "job"]),
    "by step": ("n ArrowLeft h l ArrowRight", ["start"]),
}


@pytest.mark.parametrize(("keys", "expected"), KEYS.values(), ids=KEYS)
def test_keys(visit, keys, expected):
    page = visit(BASIC)
    for key in keys.split():
        page.keyboard.press(key)
    assert printed(page) == expected


def test_the_fragment_keeps_the_tab_and_the_step(visit):
    page = visit(RACE, fragment="#tab=nonsense&step=-4")
    page.get_by_role("tab", name="Output 2 of 2").click()
    page.keyboard.press("n")
    before = texts(page, "#position, #console samp, [aria-selected=true]")
    page.wait_for_url(lambda url: "tab=node-2" in url and not url.endswith("step=1"))
    page.reload()
    assert texts(page, "#position, #console samp, [aria-selected=true]") == before
    assert len(printed(page)) == 1


def test_runtimes_that_agree_share_a_tab(visit):
    page = visit(DIFFERS)
    assert texts(page, "#runtimes [role=tab]") == ["browser, node, node-esm", "node10"]
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    assert texts(page, ":focus[aria-selected=true]") == ["node10"]
    page.get_by_role("button", name="Last step").click()
    assert printed(page) == ["b", "a"]


def test_a_given_runtime_is_the_only_one(visit):
    assert texts(visit(DIFFERS, "-r", "node10"), "#runtimes [role=tab]") == ["node10"]


def test_a_printed_line_shows_its_chain(visit):
    page = visit("setTimeout(() => {\n  queueMicrotask(() => console.log('deep'));\n}, 9);", fragment="#step=99")
    page.locator("#console button").press("Enter")
    chain = texts(page, "#chain li")
    assert [link.split()[0] for link in chain] == ["the", "T1", "M1"]
    page.get_by_role("button", name="Go to this step").click()
    assert texts(page, "#what") == ['prints "deep"']
    page.keyboard.press("ArrowLeft")
    assert page.locator("#chain").is_hidden()


def test_the_timeline_has_a_lane_for_each_queue(visit):
    page = visit(BASIC)
    assert texts(page, ".lane[data-kind=microtask] .block") == ["M1"]
    page.locator(".lane[data-kind=task] .block").click()
    assert texts(page, "#state [data-kind=script] li")[-1] == 'T1 ‹setTimeout "timer"›'


def test_the_answer_is_hidden_until_asked_for(visit):
    page = visit(BASIC)
    shown = page.locator("body").inner_text()
    assert (shown.count("timer'"), "// job" in shown, "comes first" in shown) == (1, False, False)
    assert page.locator("samp:visible").count() == 0
    page.keyboard.press("a")
    assert texts(page, "samp:visible") == ["start", "job", "timer"]
    assert "comes first" in page.locator("body").inner_text()


def test_it_reads_as_text_with_scripts_off(chromium, export):
    with chromium.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        page.goto(export(RACE, ".html", "-r", "node").as_uri())
        for summary in page.locator("summary").all():
            summary.click()
        shown = page.locator("body").inner_text()
        assert page.locator("button:visible").count() == 0
    for expected in (RACE, "Output 1 of 2", "Output 2 of 2", "check phase", "prints timer line 1"):
        assert expected in shown


def test_hostile_text_stays_text(visit):
    code = "\n".join(f"setTimeout(() => console.log({text!r}));" for text in HOSTILE)
    page = visit(f"{code}\nconsole.log('a\u202eb\\ud800');", fragment="#step=999", name="$name&lt;.js")
    assert printed(page)[1:] == HOSTILE
    assert printed(page)[0].startswith("a\\u202eb")
    assert texts(page, ".listing li")[: len(HOSTILE)] == code.split("\n")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.title().endswith("$name&lt;.js")
    assert "\u202e" not in page.content()


MARKS = {
    "after astral and escaped characters": ("puzzle.js", "'😀😀\u202e中'; console.log('😀'); 1"),
    "in a page": ("puzzle.html", "<p>😀</p>\n<script>\n  1; console.log('😀'); 1\n</script>"),
    "in a fence": ("puzzle.js", "```js\n1; console.log('😀'); 1\n```"),
}


@pytest.mark.parametrize(("name", "code"), MARKS.values(), ids=MARKS)
def test_the_mark_covers_the_expression(visit, name, code):
    page = visit(code, name=name)
    page.keyboard.press("n")
    assert "".join(texts(page, "mark")) == "log('😀')"


def test_the_policy_forbids_the_network(visit):
    policy = visit(BASIC).locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'none'; script-src 'sha256-")


def test_it_fits_a_phone(visit, page):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(f"{RACE}\nconsole.log('{'long' * 80}');", fragment="#step=99")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_long_run_says_what_it_leaves_out(visit, tmp_path):
    page = visit("for (let i = 0; i < 10000; i++) queueMicrotask(() => console.log(i));", "-r", "browser")
    page.keyboard.press("End")
    assert "are left out" in page.locator("#gap").inner_text()
    assert {"0", "⋮ 9,500 lines are left out", "9999"} <= set(printed(page))
    assert (tmp_path / "exported.html").stat().st_size < 1_000_000
