"""The built site in real browsers. Starting the engine is slow, so most tests share one tab."""

import shutil
import subprocess
import sys
from contextlib import closing
from urllib.parse import quote

import pytest
from differential.firefox import Firefox
from playground.serving import serving

PATIENCE_MS = 120_000  # a busy machine must not fail a test
ORDER = "setTimeout(() => console.log('甲+'));\nPromise.resolve().then(() => console.log('B'));\nconsole.log('C');"
ORDER_LINES = ["C", "B", "甲+"]
PRINTED = "#output .console li"
SCHEMES = ("light", "dark")


def link(code):
    return f"#code={quote(code, safe='')}"


def new_tab(context):
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


@pytest.fixture(scope="module")
def shared_tab(chromium, address):
    with chromium.new_context(locale="en-US", reduced_motion="reduce") as context:
        page = new_tab(context)
        page.goto(address)
        page.wait_for_selector("body[data-engine=ready]")
        yield page


@pytest.fixture
def tab(shared_tab, address):
    """The playground with its engine ready. An uncaught error, or a request that leaves the site, fails the test."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda request: request.url.startswith((address, "data:")) or faults.append(request.url),
    }
    shared_tab.click("#mode-solve")
    shared_tab.click("#view-output")
    for event, listener in listeners.items():
        shared_tab.on(event, listener)
    yield shared_tab
    for event, listener in listeners.items():
        shared_tab.remove_listener(event, listener)
    assert faults == []


def follow(page, code):
    """Goes to a puzzle's link in the same tab, and returns once the page has taken it up."""
    page.evaluate(
        """(hash) => new Promise((done) => {
            history.replaceState(null, "", location.pathname);
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = hash;
        })""",
        link(code),
    )


def printed(page):
    page.wait_for_selector("#result:not([data-state=busy])")
    return page.locator(PRINTED).all_text_contents()


def type_in(page, editor, text):
    page.click(f"{editor} .cm-content")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def test_the_answer_and_errors_follow_the_typing(tab):
    type_in(tab, "#editor", "let a;\nlet a;")
    assert printed(tab) == [] and "'a' has already been declared" in tab.inner_text("#output .problem")
    assert tab.inner_text("#editor .cm-lintRange-error") == "a"
    type_in(tab, "#editor", ORDER)
    assert printed(tab) == ORDER_LINES


def test_a_shared_puzzle_stays_text_and_reaches_nothing(tab, tmp_path):
    with serving(tmp_path) as elsewhere:
        markup = f'</script><img id="planted" src="{elsewhere.origin}/image" onerror="document.title=1">'
        title = tab.title()
        follow(tab, f"console.log('{markup}');\ndocument.title = 'taken';\nfetch('{elsewhere.origin}/fetch');")
        assert printed(tab) == [markup]
        for view in ("steps", "compare"):
            tab.click(f"#view-{view}")
            tab.wait_for_selector("#viewer *" if view == "steps" else "#comparison .outcome")
            assert (tab.locator("#planted").count(), tab.title()) == (0, title)
        assert elsewhere.asked == []


def test_an_endless_puzzle_is_cut_off(tab):
    follow(tab, "console.log('once'); for (;;);")
    assert printed(tab) == ["once"]


def test_a_slow_regular_expression_can_be_stopped(tab):
    follow(tab, f"console.log(/(a+)+$/.test('{'a' * 60}!'))")
    tab.click("#stop")
    tab.wait_for_selector("#result[data-state=stopped]")
    follow(tab, ORDER)
    assert printed(tab) == ORDER_LINES


def test_checks_a_note(tab):
    tab.click("#mode-check")
    type_in(tab, "#note-editor", "```js\n1 + 1; // 2\n[] + 1; // 2\n```\n")
    tab.wait_for_selector("#check[data-state=done]")
    statuses = tab.locator("#verdicts li").evaluate_all("(items) => items.map((item) => item.dataset.status)")
    assert statuses == ["ok", "wrong"]


def test_the_quiz_marks_a_guess(tab):
    tab.click("#mode-quiz")
    tab.fill("#guess", "surely-never-printed")
    tab.click("#quiz-check")
    tab.wait_for_selector("#feedback[data-grade]")
    assert "surely-never-printed" in tab.inner_text("#feedback")


def violations(page, axe):
    """What axe finds wrong with the page as it stands, in both colour schemes."""
    page.evaluate(axe)
    found = []
    for scheme in SCHEMES:
        page.emulate_media(color_scheme=scheme)
        results = page.evaluate(
            """async () => {
                await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
                return (await axe.run({ preload: false })).violations;
            }"""
        )
        found += [
            f"{scheme}: {each['id']} at {node['target']}: {node['failureSummary']}"
            for each in results
            for node in each["nodes"]
        ]
    return found


@pytest.mark.parametrize(
    ("button", "shown"),
    [
        ("#view-output", PRINTED),
        ("#view-steps", "#viewer *"),
        ("#view-compare", "#comparison .outcome"),
        ("#mode-check", "#check[data-state=done]"),
    ],
)
def test_the_playground_is_accessible(tab, axe, button, shown):
    follow(tab, ORDER)
    tab.click(button)
    tab.wait_for_selector(shown)
    assert not (found := violations(tab, axe)), "\n".join(found)


def test_an_export_is_accessible(page, axe, tmp_path):
    (tmp_path / "order.js").write_text(ORDER, "utf-8")
    subprocess.run([sys.executable, "-m", "whatlogs", "export", "order.js", "-o", "a.html"], cwd=tmp_path, check=True)
    page.emulate_media(reduced_motion="reduce")
    page.goto((tmp_path / "a.html").as_uri())
    found = violations(page, axe)
    page.keyboard.press("End")
    found += violations(page, axe)
    assert not found, "\n".join(found)


def test_the_first_puzzle_needs_no_engine(chromium, address):
    with chromium.new_context(locale="zh-CN") as context:
        context.route("**/engine/**", lambda route: route.fulfill(body="", content_type="text/javascript"))
        page = new_tab(context)
        page.goto(address)
        assert printed(page) == ["C", "B", "A"]
        page.click("#view-steps")
        page.wait_for_selector("#viewer *")
        assert page.get_attribute("body", "data-engine") == "loading"
        assert "微任务" in page.inner_text("#viewer")


def test_a_link_opens_offline_after_one_visit(tab, host, address):
    tab.evaluate("Promise.race([navigator.serviceWorker.ready, new Promise((_, fail) => setTimeout(fail, 120_000))])")
    with host.down(), tab.context.new_page() as later:
        later.goto(f"{address}index.html{link(ORDER)}")
        assert printed(later) == ORDER_LINES


def test_a_link_opens_in_firefox(address):
    executable = shutil.which("firefox-esr") or pytest.skip("needs firefox-esr; see scripts/install-runtimes")
    wait_for_texts = """
        const [selector, done] = arguments;
        setInterval(() => {
            const texts = [...document.querySelectorAll(selector)].map((item) => item.textContent);
            if (texts.length) done(texts);
        }, 100);
    """
    with closing(Firefox(executable, {"network.proxy.allow_hijacking_localhost": False})) as firefox:
        firefox.start(seconds=300)
        send = firefox.send
        send("WebDriver:Navigate", url=f"{address}index.html{link(ORDER)}")
        assert send("WebDriver:ExecuteAsyncScript", script=wait_for_texts, args=[PRINTED]) == ORDER_LINES
        send("WebDriver:ExecuteScript", script="document.querySelector('#view-steps').click()", args=[])
        assert "setTimeout" in "".join(
            send("WebDriver:ExecuteAsyncScript", script=wait_for_texts, args=["#viewer > *"])
        )
