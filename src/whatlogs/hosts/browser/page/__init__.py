"""Loads a puzzle's HTML, runs its scripts, and then clicks what a person clicks."""

from __future__ import annotations

from functools import partial

from whatlogs.hosts.browser.dom import api  # noqa: F401
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.hosts.browser.host import BrowserHost
from whatlogs.hosts.browser.page.loading import Loader
from whatlogs.hosts.browser.page.mouse import Mouse


def load(host: BrowserHost) -> None:
    puzzle, document = host.puzzle, document_of(host.realm)
    markup = puzzle.source if puzzle.is_page else puzzle.page
    if not puzzle.is_page:
        run = partial(host.run_script, puzzle.source.whole(), puzzle.is_module)
        if markup:
            host.loop.when_idle.append(run)
        else:
            run()
    mouse = Mouse(document)
    host.loop.when_idle.extend(partial(mouse.click, selector) for selector in puzzle.clicks)
    if markup:
        Loader(document, markup).proceed()
