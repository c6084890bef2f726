"""Puts a race into words."""

from __future__ import annotations

from whatlogs.analysis.races import Race, race_between
from whatlogs.analysis.state import LoopState
from whatlogs.model.results import Run
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording

QUOTED_LENGTH = 32


def race_sentence(shown: Run, other: Run, words: Wording) -> str:
    return worded_race(race_between(shown, other), words)


def worded_race(race: Race, words: Wording, *, elsewhere: bool = False) -> str:
    """Names the jobs that compete, or else two printed lines. `elsewhere` is for when the other run is not shown."""
    if race.sampled:
        return words(f"races.example.{race.sampled}")
    cause = words("races.and").join(words(f"races.variation.{variation}") for variation in race.variations)
    name = Names(words, LoopState()).placed_job
    for loser, winner in race.rivals:
        if name(loser.job) != name(winner.job):
            key = "races.rivals/elsewhere" if elsewhere else "races.rivals"
            return words(key, winner=name(winner.job), loser=name(loser.job), cause=cause)
    if race.lines and not elsewhere:
        second, first = (shortened(line, QUOTED_LENGTH) for line in race.lines)
        return words("races.lines", first=first, second=second, cause=cause)
    return words("races.unnamed", cause=cause)
