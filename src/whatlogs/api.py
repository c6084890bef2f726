"""whatlogs from Python."""

from collections.abc import Iterable

from whatlogs.model.results import Answer
from whatlogs.model.source import Source
from whatlogs.render.answer import answer_of
from whatlogs.render.wording import Wording
from whatlogs.runtimes import runtime_named
from whatlogs.solver import Options, solve_source


def solve(
    source: str,
    runtime: str = "auto",
    *,
    path: str = "<string>",
    page: str | None = None,
    prelude: str | None = None,
    clicks: Iterable[str] = (),
    lang: str = "en",
) -> Answer:
    """What `whatlogs solve --json` prints for this JavaScript.

    `path` names the puzzle in messages, and its extension counts when `runtime` is "auto". `page` is HTML for it to run
    in, `prelude` is code that runs first, and `clicks` are selectors that a person clicks. A puzzle with no answer
    gives no outcomes and a message. An unknown `runtime` or `lang` raises ValueError.

    Python's recursion limit and a few other settings of the process are raised during the call, and restored after it.
    """
    words = Wording(lang)
    options = Options(
        runtime=None if runtime == "auto" else runtime_named(runtime),
        page=None if page is None else Source(page, "<page>"),
        prelude=None if prelude is None else Source(prelude, "<prelude>"),
        clicks=(clicks,) if isinstance(clicks, str) else tuple(clicks),
    )
    return answer_of(solve_source(Source(source, path), options), words)
