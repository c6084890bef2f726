"""The real runtimes, for tests that need one. Such a test is skipped where its runtime is not installed."""

import os
import shutil
from contextlib import closing

import pytest
from differential.firefox import Firefox

HOW_TO_INSTALL = "see scripts/install-runtimes in docs/testing.md"


def pytest_configure():
    os.environ.pop("GITHUB_ACTIONS", None)  # or typer would colour the help that tests read


def pytest_addoption(parser):
    group = parser.getgroup("differential", "generated puzzles in real runtimes")
    group.addoption("--puzzles", type=int, help="how many to run in each runtime (default: a quick round)")
    group.addoption("--first-seed", type=int, default=0, help="the seed of the first one")


def pytest_terminal_summary(terminalreporter):
    """Shows what tests recorded as their `summary` property, which unlike a print also comes through xdist."""
    for report in terminalreporter.getreports("passed") + terminalreporter.getreports("failed"):
        if summary := dict(report.user_properties).get("summary"):
            terminalreporter.write_line(summary)


@pytest.fixture(scope="session")
def find_node():
    """Gives the path of `node24` or `node10`."""

    def find(name):
        folder = os.environ.get("WHATLOGS_RUNTIMES")
        path = folder and shutil.which(name, path=folder)
        return path or pytest.skip(f"needs {name} in the folder WHATLOGS_RUNTIMES; {HOW_TO_INSTALL}")

    return find


@pytest.fixture
def packages(monkeypatch):
    """Lets puzzles import the real Vue and React, by setting NODE_PATH for this test.

    Call `packages()` for Vue 3 and React 19, or `packages("previous")` for Vue 2.7 and React 18, and then solve as
    usual. It returns the node_modules folder, and skips the test if that is not installed.
    """

    def use(generation="current"):
        folder = os.path.join(os.environ.get("WHATLOGS_RUNTIMES", ""), f"packages-{generation}", "node_modules")
        if not os.path.isdir(folder):
            pytest.skip(f"needs Vue and React in the folder WHATLOGS_RUNTIMES; {HOW_TO_INSTALL}")
        monkeypatch.setenv("NODE_PATH", folder)
        return folder

    return use


@pytest.fixture(scope="session")
def chromium():
    """One headless Playwright `Browser` for the whole run."""
    executable = shutil.which("chromium")
    if not (executable and os.environ.get("WHATLOGS_RUNTIMES")):
        pytest.skip(f"needs chromium on PATH, and WHATLOGS_RUNTIMES set; {HOW_TO_INSTALL}")
    api = pytest.importorskip("playwright.sync_api", reason='needs playwright: pip install -e ".[browser]"')
    is_root = os.name == "posix" and os.geteuid() == 0  # Chromium's sandbox refuses to start as root
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=executable, chromium_sandbox=not is_root, args=["--disable-gpu"]
        )
        yield browser
        browser.close()


@pytest.fixture
def firefox():
    """A headless Firefox, which starts when it is first used."""
    executable = shutil.which("firefox-esr")
    if not (executable and os.environ.get("WHATLOGS_RUNTIMES")):
        pytest.skip(f"needs firefox-esr on PATH, and WHATLOGS_RUNTIMES set; {HOW_TO_INSTALL}")
    with closing(Firefox(executable)) as browser:
        yield browser


@pytest.fixture
def page(chromium):
    """A blank tab with no network."""
    context = chromium.new_context(offline=True)
    yield context.new_page()
    context.close()
