"""Runs a puzzle in real Node or Chromium, for the differential tests and for scripts/record.py."""

import os
import re
import subprocess
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from whatlogs.frontend.puzzle_file import listed_clicks
from whatlogs.model.results import Outcome
from whatlogs.model.source import Source

HERE = Path(__file__).resolve().parent
NODES = {  # the executable, and the file name that selects the kind of module
    "node": ("node24", "puzzle.cjs"),
    "node-esm": ("node24", "puzzle.mjs"),
    "node26": ("node26", "puzzle.cjs"),
    "node26-esm": ("node26", "puzzle.mjs"),
    "node10": ("node10", "puzzle.js"),
}
MOST_LINES = 3000  # a run that prints more counts as endless
ENDLESS_LINES_KEPT = 40
UNCAUGHT_MARK = "\x01uncaught "  # written by node_preload.js
STACK_FRAME = re.compile(r"\n +(?:at .*?|\.\.\. \d+ lines matching cause stack trace \.\.\.)( \{|,)?(?=\n|$)")
ORIGIN = "http://localhost/"
EMPTY_PAGE = "<!doctype html><html><head></head><body></body></html>"
# A script with a `src` runs in a task of its own, on an empty stack.
ADD_SCRIPT = """type => new Promise(done => document.head.append(
    Object.assign(document.createElement('script'), {type, src: '/puzzle.js', onload: () => done(true)})))"""


def run_in_node(executable, file_name, text, *, seconds):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        (folder / file_name).write_bytes(text.encode())
        with subprocess.Popen(
            [Path(executable).absolute(), "--no-warnings", "-r", HERE / "node_preload.js", file_name],
            cwd=folder,
            env={"TZ": "UTC", "NO_COLOR": "1", "HOME": scratch},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            deadline = threading.Timer(seconds, process.kill)
            deadline.start()
            rows = list(islice(process.stdout, MOST_LINES))
            if len(rows) == MOST_LINES:
                process.kill()
            process.wait()
            deadline.cancel()
    printed, _, crash = (
        b"".join(rows).decode(errors="replace").replace(f"{folder}{os.sep}", "").partition(UNCAUGHT_MARK)
    )
    messages = [printed.removesuffix("\n")] if printed else []
    return outcome_of(messages, crash.split("\n")[:1] if crash else [], endless=process.returncode < 0)


@contextmanager
def launch_chromium(executable):
    """A headless Playwright `Browser`."""
    from playwright.sync_api import sync_playwright  # an optional dependency, which Node does without

    is_root = os.name == "posix" and os.geteuid() == 0  # Chromium's sandbox refuses to start as root
    with sync_playwright() as playwright:
        options = {"executable_path": executable, "chromium_sandbox": not is_root, "args": ["--disable-gpu"]}
        with closing(playwright.chromium.launch(**options)) as browser:
            yield browser


class Tab:
    """A Chromium tab that runs one puzzle after another. Storage lasts from one to the next.

    No request reaches the network: any other than for the puzzle gets an empty JSON object.
    """

    def __init__(self, browser):
        self.context = browser.new_context(timezone_id="UTC")
        self.context.route("**/*", self._serve)
        self.page = self.context.new_page()
        self.page.add_init_script(path=HERE / "page_preload.js")
        session = self.context.new_cdp_session(self.page)
        session.on("Runtime.consoleAPICalled", self._on_console)
        session.on("Runtime.exceptionThrown", self._on_exception)
        session.send("Runtime.enable")

    def close(self):
        self.context.close()

    def run(self, text, suffix=".js", *, seconds, pause, files=None):
        """Runs a script or page until it has no timers and has printed nothing for `pause` seconds."""
        from playwright.sync_api import TimeoutError as PageTimeout

        self.scripts, self.html = {"/puzzle.js": text, **(files or {})}, text if suffix == ".html" else EMPTY_PAGE
        self.messages, self.uncaught = [], []
        self.deadline = time.monotonic() + seconds
        try:
            self.page.goto(ORIGIN, timeout=self._ms_left())
            if suffix != ".html":
                self.page.wait_for_timeout(pause * 1000)  # past the first frame, as when pasting into an open page
                self._evaluate(ADD_SCRIPT, "module" if suffix == ".mjs" else "")
            self._settle(pause)
            for selector in listed_clicks(Source(text, f"puzzle{suffix}")):
                self.page.click(selector, force=True, timeout=self._ms_left())
                self._settle(pause)
        except (PageTimeout, TimeoutError):
            return outcome_of(self.messages, self.uncaught, endless=True)
        return outcome_of(self.messages, self.uncaught, endless=False)

    def _settle(self, pause):
        seen = None
        while self._evaluate("() => __state()") != "idle" or seen != len(self.messages):
            seen = len(self.messages)
            self.page.wait_for_timeout(pause * 1000)

    def _evaluate(self, function, argument=None):
        # Unlike `page.evaluate`, this gives up on a page that hangs.
        return self.page.wait_for_function(function, arg=argument, timeout=self._ms_left()).json_value()

    def _ms_left(self):
        if len(self.messages) >= MOST_LINES or (left := self.deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left * 1000

    def _serve(self, route):
        if route.request.url == ORIGIN:
            route.fulfill(body=self.html, content_type="text/html; charset=utf-8")
        elif (path := route.request.url.replace(ORIGIN, "/")) in self.scripts:
            route.fulfill(body=self.scripts[path], content_type="text/javascript; charset=utf-8")
        else:
            route.fulfill(json={}, headers={"access-control-allow-origin": "*"})

    def _on_console(self, event):
        if event["type"] in ("log", "count", "assert", "startGroup") and event["args"]:
            self.messages.append(str(event["args"][0].get("value", "⟨object⟩")))

    def _on_exception(self, event):
        details = event["exceptionDetails"]
        thrown = details.get("exception", {})
        text = thrown.get("description", thrown.get("value", "undefined"))
        self.uncaught.append(f"{details['text']} {text}".split("\n")[0])


def run_in_new_tab(browser, text, suffix, **options):
    with closing(Tab(browser)) as tab:
        return tab.run(text, suffix, **options)


def outcome_of(messages, uncaught, *, endless):
    lines = [line for message in messages for line in STACK_FRAME.sub(r"\1", message).split("\n")]
    kept = ENDLESS_LINES_KEPT if endless else None
    return Outcome(lines[:kept], uncaught[:kept], endless)
