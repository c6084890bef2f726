"""whatlogs from Python."""

from whatlogs.render.answer import answer_of
from whatlogs.render.wording import Wording
from whatlogs.results import Answer, Runtime
from whatlogs.solver import Options, solve_source
from whatlogs.source import Source


def solve(source: str, runtime: str = "auto", *, path: str = "<string>", lang: str = "en") -> Answer:
    """What `whatlogs solve --json` prints for this JavaScript.

    `path` names the puzzle in messages, and its extension counts when `runtime` is "auto". A puzzle with no answer
    gives no outcomes and a message. An unknown `runtime` or `lang` raises ValueError.
    """
    words = Wording(lang)
    options = Options(runtime=None if runtime == "auto" else Runtime(runtime))
    return answer_of(solve_source(Source(source, path), options), words)
