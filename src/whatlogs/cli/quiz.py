"""Runs `whatlogs quiz`, which asks a learner what puzzles print."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import randrange
from typing import NoReturn

from whatlogs.cli import common
from whatlogs.cli.quiz_session import QuizSession
from whatlogs.notes.discovery import files_under
from whatlogs.notes.finding.snippets import PUZZLE_EXTENSIONS
from whatlogs.quiz.generator import TOPICS, topics_for
from whatlogs.quiz.questions import (
    MOST_LINES_PRINTED,
    Question,
    Wanted,
    from_files,
    generated,
    generator_runtimes,
    library,
    topics_of,
)
from whatlogs.render.wording import Wording

SEEDS = 100_000


def run(path: str | None, wanted: Wanted, count: int, seed: int | None, words: Wording, *, generate: bool) -> None:
    seed = randrange(SEEDS) if seed is None else seed
    questions = _generated(wanted, seed, words) if generate else _from_files(path, wanted, seed, words)
    QuizSession(words).run(questions, 1 if path and Path(path).is_file() else count, seed)


def _generated(wanted: Wanted, seed: int, words: Wording) -> Iterator[Question]:
    if not generator_runtimes(wanted):
        _unknown_topic(wanted, topics_for(wanted.runtime) if wanted.runtime else TOPICS, words)
    return generated(wanted, seed)


def _from_files(path: str | None, wanted: Wanted, seed: int, words: Wording) -> Iterator[Question]:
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
