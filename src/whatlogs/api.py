"""whatlogs from Python."""

import os
from collections.abc import Iterable

from whatlogs.model import limits
from whatlogs.model.source import Source, Surroundings
from whatlogs.render.answer_data import Answer, answer_of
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
    files: str | os.PathLike[str] | None = None,
    fuel: float = 1,
    lang: str = "en",
) -> Answer:
    """What `whatlogs solve --json` prints for this JavaScript.

    `path` names the puzzle in messages, and its extension counts when `runtime` is "auto". `page` is HTML for it to run
    in, `prelude` is code that runs first, and `clicks` are selectors that a person clicks. `files` is the folder
    that holds the puzzle's other source files; without it, only installed packages are read. `fuel` multiplies the
    budget of work. A puzzle with no answer gives no outcomes and a message. An unknown `runtime` or `lang` raises
    ValueError, and so does a `fuel` that is not above 0 and at most 1000.

    Python's recursion limit and a few other settings of the process are raised during the call, and restored after it.
    """
    if not limits.is_fuel_factor(fuel):
        raise ValueError(f"fuel must be a number above 0 and at most {limits.MOST_FUEL_FACTOR}, not {fuel!r}")
    words = Wording(lang)
    options = Options(
        runtime=None if runtime == "auto" else runtime_named(runtime),
        page=None if page is None else Source(page, "<page>"),
        prelude=None if prelude is None else Source(prelude, "<prelude>"),
        clicks=(clicks,) if isinstance(clicks, str) else tuple(clicks),
        surroundings=None if files is None else Surroundings(os.fspath(files), os.fspath(files)),
        fuel=fuel,
    )
    return answer_of(solve_source(Source(source, path), options), words)
