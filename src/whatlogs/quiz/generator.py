"""Random puzzles that a seed repeats."""

from __future__ import annotations

import re
from string import ascii_uppercase

from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple
from whatlogs.quiz.constructs import CONSTRUCTS
from whatlogs.quiz.dice import Dice
from whatlogs.quiz.layout import program
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import LABEL, Construct, PuzzleWriter

TOPICS = tuple(dict.fromkeys(construct.topic for construct in CONSTRUCTS))
WIDEST_LINE = 88
ON_TOPIC_CHANCE, PLAIN_LOG_LAST_CHANCE = 0.6, 0.7


class Size(NamedTuple):
    labels: int  # writing stops once there are this many
    most_labels: int
    most_lines: int
    depth: int  # of callbacks inside callbacks


SIZES = {
    Level.WARM_UP: Size(3, 6, 20, 0),
    Level.EASY: Size(5, 8, 28, 1),
    Level.MEDIUM: Size(8, 11, 38, 1),
    Level.HARD: Size(11, 15, 50, 2),
    Level.BRUTAL: Size(15, 20, 64, 2),
}


def topics_for(runtime: Runtime) -> tuple[str, ...]:
    return tuple(dict.fromkeys(construct.topic for construct in CONSTRUCTS if construct.runs_in(runtime)))


def generate(seed: int, runtime: Runtime, level: Level, topic: str | None = None) -> str:
    """The text of a puzzle file, without its answer. Raises ValueError unless `topic` is in `topics_for(runtime)`."""
    topics = topics_for(runtime)
    if topic is not None and topic not in topics:
        raise ValueError(f"topic for {runtime} must be one of {', '.join(topics)}, not {topic!r}")
    dice = Dice(f"{seed} {runtime} {level} {topic}")
    available = [construct for construct in CONSTRUCTS if construct.runs_in(runtime)]
    while True:
        text = _attempt(dice, runtime, level, topic, available)
        if _fits(text, SIZES[level]):
            return _lettered(text)


def _attempt(dice: Dice, runtime: Runtime, level: Level, topic: str | None, available: list[Construct]) -> str:
    allowed = [construct for construct in available if construct.level.rank <= level.rank]
    themed = _on_topic(topic, level, available) if topic else allowed
    # The other jobs in the queues come from the basic constructs, so that the puzzle stays on its topic.
    basics = [construct for construct in allowed if construct.topic == "basics"]
    inner = [construct for construct in themed if construct.nests] + basics
    writer = PuzzleWriter(dice, runtime, level, inner, SIZES[level].labels, SIZES[level].depth)

    used = [dice.pick(_hardest(themed))]
    paragraphs = [used[0].write(writer), [writer.log()]]
    while len(used) < 2 or writer.labels < writer.labels_wanted:
        usable = [construct for construct in themed if not (construct.once and construct in used)]
        used.append(dice.pick(usable if usable and dice.chance(ON_TOPIC_CHANCE) else basics))
        paragraphs.append(used[-1].write(writer))
    # The plain log never comes first, where it would test nothing.
    plain = paragraphs.pop(1)
    paragraphs = dice.shuffled(paragraphs)
    place = len(paragraphs) if dice.chance(PLAIN_LOG_LAST_CHANCE) else dice.between(1, len(paragraphs))
    paragraphs.insert(place, plain)

    header = [f"// @runtime {runtime}", f"// @level {level}", *sorted(set(writer.header))]
    return program([header, *([declaration] for declaration in writer.declarations), *paragraphs])


def _on_topic(topic: str, level: Level, available: list[Construct]) -> list[Construct]:
    """The topic's constructs up to `level`, or its easiest ones if it starts above that."""
    constructs = [construct for construct in available if construct.topic == topic]
    limit = max(level.rank, min(construct.level.rank for construct in constructs))
    return [construct for construct in constructs if construct.level.rank <= limit]


def _hardest(constructs: list[Construct]) -> list[Construct]:
    """The constructs of the top two levels."""
    top = max(construct.level.rank for construct in constructs)
    return [construct for construct in constructs if construct.level.rank >= top - 1]


def _fits(text: str, size: Size) -> bool:
    lines = [line for line in text.splitlines() if line and not line.startswith("//")]
    return (
        text.count(LABEL) <= size.most_labels and len(lines) <= size.most_lines and max(map(len, lines)) <= WIDEST_LINE
    )


def _lettered(text: str) -> str:
    """Replaces the labels by letters, from the top down, so that they say nothing about when a line prints."""
    letters = iter(ascii_uppercase)
    return re.sub(LABEL, lambda _: next(letters), text)
