"""Runs `whatlogs quiz`, which asks a learner what puzzles print."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import randrange
from typing import NoReturn

from whatlogs.cli import common
from whatlogs.cli.quiz_files import is_note, puzzle_from, puzzles_in
from whatlogs.cli.quiz_session import QuizSession
from whatlogs.notes.discovery import files_under
from whatlogs.notes.finding.snippets import PUZZLE_EXTENSIONS
from whatlogs.quiz.generator import TOPICS, topics_for
from whatlogs.quiz.questions import (
    MOST_LINES_PRINTED,
    Puzzle,
    Question,
    Wanted,
    from_puzzles,
    generated,
    generator_runtimes,
    library,
    topics_of,
)
from whatlogs.render.wording import Wording
from whatlogs.solver import Options

SEEDS = 100_000


def run(path: str | None, wanted: Wanted, count: int, seed: int | None, words: Wording, *, generate: bool) -> None:
    seed = randrange(SEEDS) if seed is None else seed
    if generate:
        questions = _generated(wanted, seed, words)
    else:
        puzzles = _puzzles(path, wanted, words)
        questions = from_puzzles(puzzles, wanted, seed)
        count = 1 if len(puzzles) == 1 and path and not Path(path).is_dir() else count
    if (first := next(questions, None)) is None:
        key = "quiz.nothing/generated" if generate else "quiz.nothing" if path else "quiz.nothing/library"
        common.fail(words(key, path=path, most=MOST_LINES_PRINTED))
    QuizSession(words).run(chain([first], questions), count, seed)


def _generated(wanted: Wanted, seed: int, words: Wording) -> Iterator[Question]:
    if not generator_runtimes(wanted):
        _unknown_topic(wanted, topics_for(wanted.runtime) if wanted.runtime else TOPICS, words)
    return generated(wanted, seed)


def _puzzles(path: str | None, wanted: Wanted, words: Wording) -> list[Puzzle]:
    root = Path(path) if path else library()
    if not root.is_dir():
        name = str(root.absolute()) if path == common.STANDARD_INPUT else str(root)
        source, options = common.required_puzzle(name, Options(), words)
        if wanted.topic:
            _unknown_topic(wanted, [], words)
        if root.is_file() and is_note(root):
            return list(puzzles_in([root]))
        return [] if options.page else [puzzle_from(source, options, name)]
    found = map(Path, files_under([path])) if path else root.rglob("*")
    files = [file for file in found if file.suffix.lower() in PUZZLE_EXTENSIONS or (path and is_note(file))]
    topics = sorted({topic for file in files for topic in topics_of(file, root)})
    if wanted.topic not in (None, *topics):
        _unknown_topic(wanted, topics, words)
    return list(puzzles_in(file for file in files if wanted.topic in (None, *topics_of(file, root))))


def _unknown_topic(wanted: Wanted, topics: Sequence[str], words: Wording) -> NoReturn:
    key = "quiz.unknown-topic" if topics else "quiz.unknown-topic/none"
    common.fail(words(key, topic=wanted.topic, topics=", ".join(topics)), common.Status.BAD_USAGE)
