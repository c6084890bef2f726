"""Puts a race into words."""

from __future__ import annotations

from whatlogs.analysis.races import Race, race_between
from whatlogs.analysis.state import LoopState
from whatlogs.model.results import Solution
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording

QUOTED_LENGTH = 32


def race_sentences(solution: Solution, words: Wording) -> list[str]:
    """What sets each output after the first apart. Of two that leave the first alike, one is told against the other."""
    runs, told = solution.runs, dict[str, int]()
    sentences = []
    for index, run in enumerate(runs[1:], 1):
        race = race_between(runs[0], run)
        sentence = worded_race(race, words)
        while not race.sampled and (like := told.setdefault(sentence, index)) != index:
            sentence = words("races.like", number=like + 1, race=worded_race(race_between(runs[like], run), words))
        sentences.append(sentence)
    return sentences


def cause_of(solution: Solution, words: Wording) -> str:
    """What decides between the two likeliest outputs."""
    return _cause(race_between(solution.runs[0], solution.runs[1]), words)


def _cause(race: Race, words: Wording) -> str:
    return words("races.and").join(words(f"races.variation.{variation}") for variation in race.variations)


def worded_race(race: Race, words: Wording, *, elsewhere: bool = False) -> str:
    """Names the jobs that compete, or else two printed lines. `elsewhere` is for when the other run is not shown."""
    if race.sampled:
        return words(f"races.example.{race.sampled}")
    cause = _cause(race, words)
    name = Names(words, LoopState()).placed_job
    for loser, winner in race.rivals:
        if name(loser.job) != name(winner.job):
            key = "races.rivals/elsewhere" if elsewhere else "races.rivals"
            return words(key, winner=name(winner.job), loser=name(loser.job), cause=cause)
    if race.lines and not elsewhere:
        second, first = (shortened(line, QUOTED_LENGTH) for line in race.lines)
        return words("races.lines", first=first, second=second, cause=cause)
    return words("races.unnamed", cause=cause)
