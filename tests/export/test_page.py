"""The viewer, driven in Chromium as part of an exported page."""

import pytest

BASIC = """\
// @runtime browser
// The promise wins.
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
    return texts(page, ".console samp")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def marked(page):
    return "".join(texts(page, "mark"))


def test_stepping_shows_the_stack_the_queues_and_the_console(visit):
    page = visit(BASIC)
    assert (texts(page, "[data-kind=stack] li"), printed(page)) == (["the script"], [])
    click(page, "Next print")
    assert (printed(page), marked(page)) == (["start"], "log('start')")
    assert texts(page, "[data-kind=microtask] li") == ['M1 ‹then "job"›']
    assert texts(page, "[data-kind=task] li") == ['T1 ‹setTimeout "timer"›']
    click(page, "Back")
    assert printed(page) == []
    page.get_by_role("slider").fill(page.get_by_role("slider").get_attribute("max"))
    assert (printed(page), texts(page, ".place li")) == (["start", "job", "timer"], [])
    assert "In short" in page.locator(".sheet").inner_text()


def test_keys(visit):
    page = visit(BASIC)
    for keys, expected in {
        "End": ["start", "job", "timer"],
        "End Home": [],
        "n n n p": ["start", "job"],
        "]": ["start", "job"],
        "] [": [],
        "n ArrowLeft h l ArrowRight": ["start"],
    }.items():
        press(page, f"Home {keys}")
        assert printed(page) == expected, keys


def test_it_plays_and_pauses(visit, page):
    page.clock.install()
    visit(BASIC)
    click(page, "Play")
    click(page, "Pause")
    paused_at = texts(page, ".position")
    page.clock.run_for(60_000)
    assert texts(page, ".position") == paused_at
    click(page, "Play")
    page.clock.run_for(60_000)
    assert printed(page) == ["start", "job", "timer"]
    assert page.get_by_role("button", name="Play").is_visible()


@pytest.mark.parametrize(("motion", "places"), [("no-preference", ["task", "stack"]), ("reduce", [])])
def test_a_job_travels_unless_motion_is_reduced(visit, page, motion, places):
    page.emulate_media(reduced_motion=motion)
    visit("setTimeout(() => console.log(1), 9);", "-r", "browser")
    arrivals = page.evaluate("""() => Array.from({ length: 12 }).flatMap(() => {
        document.querySelector('[data-action=forward]').click();
        return document.getAnimations()
            .filter(({ effect }) => effect.getKeyframes()[0].translate && effect.target.matches('.moved'))
            .map(({ effect }) => effect.target.closest('.place').dataset.kind);
    })""")
    assert arrivals == places


def test_variables_follow_the_step(visit):
    page = visit("let n = 1;\nconsole.log(n);\nn++;\nconsole.log(n);", "-r", "browser")
    for value in (1, 2):
        press(page, "n")
        assert texts(page, ".variable") == [f"n = {value}"]


def test_each_agent_has_a_lane_and_each_file_a_tab(visit, tmp_path):
    (tmp_path / "helper.js").write_text("console.log('in the worker');")
    page = visit("new Worker('./helper.js');", "-r", "browser")
    press(page, "n")
    assert page.locator(".lane").count() == 2
    assert page.locator(".lane").last.locator("[data-kind=stack] li").count() > 0
    assert (texts(page, ".files [aria-pressed=true]"), marked(page)) == (["helper.js"], "log('in the worker')")


def test_the_fragment_keeps_the_tab_and_the_step(visit):
    page = visit(RACE, fragment="#tab=nonsense&step=-4")
    click(page, "Output 2 of 2")
    press(page, "n")
    shown = ".position, .console samp, [aria-pressed=true]"
    before = texts(page, shown)
    page.wait_for_url(lambda url: "tab=node-2" in url and not url.endswith("step=1"))
    page.reload()
    assert texts(page, shown) == before
    assert len(printed(page)) == 1


def test_changing_tab_keeps_the_place_and_the_arrow_keys(visit):
    page = visit(DIFFERS)
    assert texts(page, ".tabs button:visible") == ["Chromium, Node 24, Node 24 ESM", "Node 10"]
    press(page, "ArrowRight")
    place = marked(page)
    click(page, "Node 10")
    assert (marked(page), page.get_by_role("slider").input_value()) == (place, "1")
    press(page, "ArrowRight")
    assert (texts(page, ".tabs [aria-pressed=true]:not(.order)"), page.get_by_role("slider").input_value()) == (
        ["Node 10"],
        "2",
    )
    assert page.locator(".fork").is_visible()
    page.get_by_role("button", name="The runs part at step").click()
    assert "Node 10" in page.locator(".sheet").inner_text()
    press(page, "End")
    assert printed(page) == ["b", "a"]


def test_a_printed_line_says_why_and_escape_returns_the_focus(visit):
    code = "for (var i = 0; i < 2; i++) setTimeout(() => {\n  queueMicrotask(() => console.log('deep', i));\n}, 9);"
    page = visit(code, "-r", "browser", fragment="#step=99")
    page.locator(".console button").last.press("Enter")
    page.locator("button.link", has_text="queueMicrotask").first.focus()
    assert "queueMicrotask" in page.locator(".row[aria-current]").inner_text()
    page.locator(".sheet summary").first.click()
    assert page.locator(".sheet details p").first.is_visible()
    press(page, "Escape")
    assert (page.locator(".sheet").is_hidden(), texts(page, ":focus .number")) == (True, ["#2"])
    press(page, "Enter")
    click(page, "Go to this step")
    assert texts(page, ".what") == ['prints "deep 2"']


THROWS = "console.log(1);\nconsole.log(2);\nnull.x;"
GUESSES = {
    "in order": (
        BASIC,
        {
            "start, job → 'timer'": ("right", ["start", "job", "timer"]),
            "start timer job": ("wrong", ["start", "job"]),
            "start": ("wrong", ["start", "job"]),
            "start job timer help": ("wrong", ["start", "job", "timer"]),
        },
    ),
    "no output": ("setTimeout(() => {}, 9);", {"nothing": ("right", []), "1": ("wrong", [])}),
    "a race": (
        RACE,
        {"timer immediate": ("right", ["timer", "immediate"]), "immediate timer": ("right", ["immediate", "timer"])},
    ),
}


def guess(page, text):
    click(page, "Guess")
    page.keyboard.press("Control+a")
    page.keyboard.type(text)
    press(page, "Enter")
    return page.locator(".verdict").get_attribute("data-grade")


@pytest.mark.parametrize(("code", "guesses"), GUESSES.values(), ids=GUESSES)
def test_a_guess_leads_to_where_it_went_wrong(visit, code, guesses):
    page = visit(code)
    assert {text: (guess(page, text), printed(page)) for text in guesses} == guesses


def test_a_guess_that_suits_another_runtime_is_told_so(visit):
    page = visit(DIFFERS)
    assert guess(page, "b a") == "wrong"
    assert "right for Node 10" in page.locator(".verdict").inner_text()


def test_a_guess_may_end_with_the_error(visit):
    page = visit(THROWS, "-r", "browser")
    grades = {"12": "right", "1 2 Uncaught TypeError": "right", "1 2 RangeError": "wrong", "1 2 3 TypeError": "wrong"}
    assert {text: guess(page, text) for text in grades} == grades


def test_nothing_leaks_before_it_is_asked_for(visit):
    page = visit(BASIC)
    shown = page.locator("body").inner_text()
    assert [text for text in ("@runtime", "wins", "comes first", "// job") if text in shown] == []
    assert (page.locator("samp").count(), page.locator(".block").count()) == (0, 1)
    press(page, "a")
    assert texts(page, ".sheet samp") == ["start", "job", "timer"]
    assert "comes first" in page.locator("body").inner_text()


def test_a_line_shows_only_what_has_been_written(visit):
    page = visit("process.stdout.write('a');\nsetTimeout(() => console.log('b'), 9);", "-r", "node")
    seen = set()
    for _ in range(int(page.get_by_role("slider").get_attribute("max"))):
        press(page, "l")
        seen.update(printed(page))
    assert seen == {"a", "ab"}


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
    assert texts(page, ".row")[: len(HOSTILE)] == code.split("\n")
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
    assert marked(page) == "log('😀')"


def test_the_policy_forbids_the_network(visit):
    policy = visit(BASIC).locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'none'; script-src 'sha256-")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_fits_one_screen_with_targets_big_enough_to_touch(visit, language):
    page = visit(f"{RACE}\nconst n = 1;\nconsole.log('{'long' * 200}');" + "\nn;" * 60, "--lang", language)
    press(page, "n")
    for width, height in ((1366, 650), (390, 720), (320, 640)):
        page.set_viewport_size({"width": width, "height": height})
        size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert size == [width, height]
        for pane in (".listing", ".loop", ".console", ".narration"):
            box = page.locator(pane).bounding_box()
            assert 60 < box["height"] <= height - box["y"], pane
        boxes = [target.bounding_box() for target in page.locator(":is(button, input):visible").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        page.locator(".listing[data-more~=down]").wait_for()


def test_a_long_run_says_what_it_leaves_out(visit, tmp_path):
    page = visit("for (let i = 0; i < 10000; i++) queueMicrotask(() => console.log(i));", "-r", "browser")
    page.keyboard.press("End")
    assert "are left out of this page" in page.locator(".sheet").inner_text()
    assert {"0", "⋮ 9,500 lines are left out", "9999"} <= set(printed(page))
    assert (tmp_path / "exported.html").stat().st_size < 1_000_000
