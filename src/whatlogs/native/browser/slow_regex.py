"""Nothing inside a web worker can stop a search. The page ends the whole worker instead."""

from collections.abc import Callable

from whatlogs.native.browser.regex import Reply, find


def searcher() -> Callable[[str, str, int, str | None], Reply]:
    return find
