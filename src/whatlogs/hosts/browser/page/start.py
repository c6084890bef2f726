"""Loads a puzzle's HTML, runs its scripts, and then clicks what a person clicks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.hosts.browser.api.protocol import Browser
from whatlogs.hosts.browser.dom import api, hints  # noqa: F401
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.hosts.browser.page.loading import Loader
from whatlogs.hosts.browser.page.mouse import Mouse
from whatlogs.model.source import Source, Span


def load(host: Browser, run_script: Callable[[Span, bool], None]) -> None:
    puzzle, document = host.puzzle, document_of(host.realm)
    markup = puzzle.source if puzzle.is_page else None if puzzle.cells else puzzle.page
    if not puzzle.is_page:
        run = partial(run_script, puzzle.source.whole(), puzzle.is_module)
        if markup:
            host.loop.user_actions.append(run)
        else:
            run()
    mouse = Mouse(document)
    host.loop.user_actions.extend(partial(mouse.click, selector) for selector in puzzle.clicks)
    if markup:
        Loader(document, markup).proceed()


def load_for_cells(host: Browser, page: Source) -> None:
    Loader(document_of(host.realm), page).proceed()


def suggest_a_click(host: Browser) -> None:
    hints.suggest_a_click(document_of(host.realm))
