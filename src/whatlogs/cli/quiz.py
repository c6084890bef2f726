"""`whatlogs quiz`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from whatlogs.cli import common, parameters
from whatlogs.quiz.levels import Level
from whatlogs.render.wording import Wording
from whatlogs.runtimes import runtime_named

if TYPE_CHECKING:
    from whatlogs.quiz.questions import Question, Wanted

SEEDS = 100_000


def quiz(
    path: Annotated[str | None, typer.Argument(metavar="[PATH]")] = None,
    generate: Annotated[bool, typer.Option("--generate")] = False,
    topic: Annotated[str | None, typer.Option("--topic", metavar="NAME")] = None,
    level: Annotated[Level | None, typer.Option("--level", metavar="NAME")] = None,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1)] = 5,
    seed: Annotated[int | None, typer.Option("--seed", metavar="N")] = None,
    runtime: parameters.RuntimeOption = common.AUTO,
    language: parameters.LanguageOption = None,
) -> None:
    from random import randrange

    from whatlogs.cli.sitting import Sitting
    from whatlogs.quiz.questions import Wanted

    if generate and path:
        raise typer.BadParameter("it cannot be combined with a PATH.", param_hint="--generate")
    words = common.wording(language)
    seed = randrange(SEEDS) if seed is None else seed
    wanted = Wanted(topic, level, None if runtime == common.AUTO else runtime_named(runtime))
    questions = _generated(wanted, seed, words) if generate else _from_files(path, wanted, seed, words)
    Sitting(words).run(questions, 1 if path and Path(path).is_file() else count, seed)


def _generated(wanted: Wanted, seed: int, words: Wording) -> Iterator[Question]:
    from whatlogs.quiz.generator import TOPICS, topics_for
    from whatlogs.quiz.questions import generated, generator_runtimes

    if not generator_runtimes(wanted):
        _unknown_topic(wanted, topics_for(wanted.runtime) if wanted.runtime else TOPICS, words)
    return generated(wanted, seed)


def _from_files(path: str | None, wanted: Wanted, seed: int, words: Wording) -> Iterator[Question]:
    from whatlogs.notes.discovery import files_under
    from whatlogs.notes.finding.snippets import PUZZLE_EXTENSIONS
    from whatlogs.quiz.questions import MOST_LINES_PRINTED, from_files, library, topics_of

    root = Path(path) if path else library()
    if root.is_dir():
        found = map(Path, files_under([path])) if path else root.rglob("*")
        files = [file for file in found if file.suffix.lower() in PUZZLE_EXTENSIONS]
    else:
        common.required_source(str(root.absolute()) if path == common.STANDARD_INPUT else str(root), words)
        files = [root]
    topics = sorted({topic for file in files for topic in topics_of(file, root)})
    if wanted.topic not in (None, *topics):
        _unknown_topic(wanted, topics, words)
    questions = from_files(files, root, wanted, seed)
    if (first := next(questions, None)) is None:
        common.fail(words("quiz.nothing" if path else "quiz.nothing/library", path=path, most=MOST_LINES_PRINTED))
    return chain([first], questions)


def _unknown_topic(wanted: Wanted, topics: Sequence[str], words: Wording) -> NoReturn:
    key = "quiz.unknown-topic" if topics else "quiz.unknown-topic/none"
    common.fail(words(key, topic=wanted.topic, topics=", ".join(topics)), common.Status.BAD_USAGE)
