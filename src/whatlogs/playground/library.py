"""The puzzle library as the page lists it."""

import re
from collections.abc import Callable
from pathlib import Path

from whatlogs.frontend.puzzle_file import (
    OUTPUT_LABEL,
    directives,
    is_page,
    listed_runtimes,
    read_source,
    without_answer,
)
from whatlogs.model.source import Source
from whatlogs.notes.finding.snippets import PUZZLE_EXTENSIONS
from whatlogs.quiz.levels import Level
from whatlogs.quiz.questions import library
from whatlogs.render.wording import Wording, languages
from whatlogs.runtimes import RUNTIMES

# In the order of learning. `frameworks` is left out, since its puzzles need packages.
TOPICS = (
    *("basics", "promises", "async-await", "timers", "generators", "errors", "node", "browser", "dom", "modules"),
    *("races", "workers", "scope", "this", "objects", "conversion"),
)
FIRST = "basics/timer-and-promise"
# What the page shows in its own way. In a puzzle of several files, the answer is not at the end.
LEFT_OUT = re.compile(
    rf"(?m)^(?:(?://|<!--) @(?:runtime|level) .*\n"
    rf"|// {OUTPUT_LABEL}\n(?://.*\n)*|<!-- {OUTPUT_LABEL}(?s:.*?)-->\n)"
)


def puzzle_files(topic: str) -> list[Path]:
    return sorted(file for file in (library() / topic).iterdir() if file.suffix in PUZZLE_EXTENSIONS)


def language_of(source: Source) -> str:
    return "html" if is_page(source) else "ts" if source.path.endswith(".ts") else "js"


def listing() -> dict[str, list[dict[str, object]]]:
    """What `library.json` holds. The puzzles have no answers, and the easiest of each topic come first."""
    puzzles = [_entry(file) for topic in TOPICS for file in puzzle_files(topic)]
    ranks: dict[object, int] = {level: level.rank for level in Level}
    puzzles.sort(key=lambda each: (each["id"] != FIRST, TOPICS.index(str(each["topic"])), ranks[each["level"]]))
    return {
        "puzzles": puzzles,
        "topics": [_titled(topic, lambda words, name: words(f"playground.topic.{name}")) for topic in TOPICS],
        "levels": [_titled(level, lambda words, name: words(f"quiz.level.{name}")) for level in Level],
        "runtimes": [_titled(runtime, lambda words, name: words.runtime(RUNTIMES[name])) for runtime in RUNTIMES],
    }


def _entry(file: Path) -> dict[str, object]:
    source = read_source(file)
    return {
        "id": f"{file.parent.name}/{file.stem}",
        "title": file.stem.replace("-", " ").capitalize(),
        "topic": file.parent.name,
        "level": directives(source, "level")[0].text,
        "language": language_of(source),
        "code": LEFT_OUT.sub("", without_answer(source)) + "\n",
        "clicks": [],  # its `@click` directives stay in the code, where they can be edited
        "runtime": str(listed_runtimes(source)[0]),
    }


def _titled(name: str, title: Callable[[Wording, str], str]) -> dict[str, object]:
    return {"id": str(name), "title": {language: title(Wording(language), name) for language in languages()}}
